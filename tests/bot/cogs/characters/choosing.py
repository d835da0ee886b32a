"""Driving the builder's and the level-up's menus."""

from mechanics.core.characters.character import Character
from tests.helpers import state


def offered(post):
    return [option["label"] for menu in post.menus for option in menu["options"]]


async def pick(person, post, *labels):
    """From whichever menu holds them."""
    holding = (n for n, menu in enumerate(post.menus) if labels[0] in [o["label"] for o in menu["options"]])
    return await person.pick(post, *labels, menu=next(holding))


async def choose(person, post, *steps):
    """Each step is a menu's entry, several of them, or a button."""
    for step in steps:
        labels = (step,) if isinstance(step, str) else step
        post = await (pick(person, post, *labels) if labels[0] in offered(post) else person.tap(post, step))
    return post


async def take_level(person, *steps, experience="Wanderer"):
    """The suggestions fill in whatever `steps` leaves."""
    card = await choose(person, await person("/character advance"), *steps)
    if "Suggest the rest" in card.buttons:
        card = await person.tap(card, "Suggest the rest")
    taken = await person.tap(card, "Take level")
    return taken if taken.posts else await person.fill(taken, experience=experience)


def stored(table, name):
    sheets = (body for (_, key), body in state(table).items() if key.startswith("character:"))
    return next(c for c in map(Character.model_validate_json, sheets) if c.name == name)
