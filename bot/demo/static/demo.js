// Loaded after SimCord's page: a pasted command runs on one Enter, and replies are scrolled into view.

const app = document.getElementById("preview-app");
const timeline = document.getElementById("channel-timeline");

document.addEventListener("input", ({ target, inputType }) => {
  // While the list of commands is open, Enter picks from it and sends nothing.
  if (target.id === "channel-composer-input" && inputType === "insertFromPaste") {
    target.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  }
});

let seen = { viewerId: null, newest: 0n, requestId: null };
// The messages to keep in view, as pictures load and the window settles, until the reader takes over.
let wanted = [];
for (const type of ["wheel", "pointerdown", "keydown"]) {
  document.addEventListener(type, () => { wanted = []; }, { capture: true, passive: true });
}

function noticeReplies() {
  const { viewerId, projectedMessageIds: ids, lastAction } = window.simcordPreview;
  if (!viewerId) return;
  const fresh = ids.filter((id) => BigInt(id) > seen.newest);
  const edit = lastAction?.outcomes.find(({ kind }) => kind === "source_edit");
  if (viewerId !== seen.viewerId) {
    wanted = ids.slice(-1);
    seen.newest = 0n;
  } else if (fresh.length) wanted = fresh;
  else if (edit && lastAction.requestId !== seen.requestId) wanted = [edit.messageId];
  const last = BigInt(ids.at(-1) ?? 0);
  seen = { viewerId, newest: last > seen.newest ? last : seen.newest, requestId: lastAction?.requestId };
}

function reveal() {
  const messages = wanted.map((id) => timeline.querySelector(`[data-message-id="${id}"]`)).filter(Boolean);
  if (!messages.length) return;
  if (document.getElementById("history-newer").hidden) document.getElementById("new-messages").hidden = true;
  const view = timeline.getBoundingClientRect();
  const toTop = messages[0].getBoundingClientRect().top - view.top;
  const toBottom = messages.at(-1).getBoundingClientRect().bottom - view.bottom;
  // What is too tall to fit is read from its start.
  timeline.scrollTop += Math.min(toTop, Math.max(0, toBottom + 16));
  // SimCord puts back the position that it last heard of, and the browser would tell it too late.
  timeline.dispatchEvent(new Event("scroll"));
}

new MutationObserver(() => {
  if (app.getAttribute("aria-busy") !== "false") return;
  noticeReplies();
  reveal();
}).observe(app, { attributeFilter: ["aria-busy"] });
