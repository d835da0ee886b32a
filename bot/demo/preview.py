"""SimCord's page, with what a newcomer expects of it added.

SimCord has no hooks for this, so these classes override its private methods. Its version is pinned exactly:
run the browser tests before moving it.
"""

import asyncio
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.demo import lines
from bot.demo.table import Table
from mechanics.core.errors import RuleError

_STATIC = Path(__file__).with_name("static")
_PROGRESS_SECONDS = 1.0


class _Server(PreviewServer):
    """Serves SimCord's own files, on loopback, with our style and script after them."""

    _STATIC_FILES: ClassVar = PreviewServer._STATIC_FILES | {"/demo.js": str(_STATIC / "demo.js")}

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/":
            script = '<script type="module" src="/demo.js"></script>'
            response.text = response.text.replace("</body>", f"{script}</body>")
        elif request.path == "/preview.css":
            response.text += (_STATIC / "demo.css").read_text(encoding="utf-8")
        return response


class TablePreview(Preview):
    def __init__(self, table: Table, port: int) -> None:
        self._table = table
        self._members = {name: person.member for name, person in table.people.items()}
        self._last_viewer = table.gm.member
        super().__init__(
            table.env,
            table.channel,
            tuple(self._members.values()),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        """A reload is a new page, which would start as the first viewer at the run's first message."""
        viewer = self._last_viewer if viewer_id is None else self._viewer(viewer_id)
        return super()._open_page(viewer.id, target_id or self._initial_target(viewer, self.channel.id))

    def _initial_target(self, viewer: Any, channel_id: int) -> int | None:
        """The newest message that they can see. SimCord takes the bot's newest, however much came after."""
        messages = self.env.backend.messages[channel_id].values()
        return max((message.id for message in messages if message.visible_to(viewer.id)), default=None)

    def _close_page(self, context_id: str) -> None:
        if page := self._pages.get(context_id):  # with several tabs open, this is the one being reloaded
            self._last_viewer = page.viewer
        super()._close_page(context_id)

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        plan = super()._prepare_action(page, kind, body)

        async def run(action: Any, cursor: int) -> Any:
            self._table.catch_up()
            newest = self._initial_target(page.viewer, page.channel_id)
            progress = asyncio.create_task(self._show_progress(page))
            try:
                if kind == "send_message" and lines.is_command(body["content"]):
                    result = await self._run_line(page, action, cursor, body["content"])
                else:
                    result = await plan(action, cursor)
            finally:
                progress.cancel()
            if kind == "viewer":
                self._last_viewer = page.viewer
            elif page.window_end_id and newest != self._initial_target(page.viewer, page.channel_id):
                page.window_end_id = None  # they were reading older messages, and the reply is past those
                self._publish(page)
            if kind in ("click", "select", "modal_submit"):  # which SimCord shows only in their own tab
                for other in list(self._pages.values()):
                    if other not in (page, self._python) and other.id in self._pages:
                        self._publish(other)
            return result

        return run

    async def _show_progress(self, page: Any) -> None:
        """SimCord shows nothing until the bot is idle, and the odds of a fight take a while."""
        requests = self.env.backend.http_requests
        shown = len(requests)
        while True:
            await asyncio.sleep(_PROGRESS_SECONDS)
            if len(requests) > shown:
                shown = len(requests)
                self._publish(page)

    async def _run_line(self, page: Any, action: Any, cursor: int, line: str) -> Any:
        try:
            name, options = lines.read(line, self._table.commands, self._members)
        except RuleError as slip:
            self._table.announce(str(slip), only_to=page.viewer)
            result = self._finish_action(page, action, "failed", cursor)  # which leaves the line in its box
            self._publish(page)
            return result
        used = page.viewer.slash(self.channel, name, **options)
        return await self._run_interaction_action(page, action, cursor, used, republish_all=True)
