"""A help card's answers, as someone reads them."""

import re

from bot.cogs.help import rulings

MENTION = re.compile(r"</([^:>]+):([0-9]+)>")
PAGES = {rulings.passages(page)[0].page_title: page for page in rulings.page_names()}


def commands_on(markdown):
    return list(dict.fromkeys(name for name, _ in MENTION.findall(markdown)))


def answers_on(card):
    """Commands and `rules/page`, in order. A ruling counts once, whatever commands it names."""
    title, *blocks = [part["content"] for part in card.components if "content" in part]
    if not title.startswith("### “"):
        return commands_on(card.markdown)
    found = []
    for block in blocks:
        if source := re.search("(?m)^-# From the rules: (.+)", block):
            found.append(f"rules/{PAGES[source[1]]}")
        else:
            found += commands_on(block)[:1] or re.findall("^`Apps → (.+?)`", block)
    return found
