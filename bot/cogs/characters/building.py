"""Building a whole character, and giving abilities to one that was typed in."""

from bot.cogs.characters.cards import building as cards
from bot.cogs.characters.cards.character import sheet
from bot.cogs.characters.character import new_sheet, require_welcome
from bot.cogs.characters.drafts import require_own, shown
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.buttons import mark
from bot.ui.card import Card, Form, note
from bot.ui.markup import bold, dotted, small
from mechanics.core.characters.character import Character
from mechanics.core.text import listed, tidy_name
from mechanics.play.growth import adopting, building
from mechanics.play.growth.adopting import Adoption
from mechanics.play.growth.building import POTIONS, Build

handlers = Handlers("Characters")


@handlers.command("character build", Access.TABLE)
@handlers.action("build.start", Access.TABLE)
def build(ctx: Context) -> Card:
    """Make a whole character step by step, or play a ready-made one."""
    require_welcome(ctx)
    return shown(ctx, building.build_of(ctx.world, ctx.user))


def _joined(ctx: Context, character: Character) -> Card:
    ctx.announce(new_sheet(ctx, character))
    return note(
        f"{bold(character.name)} is ready, and carries {listed(character.kit.items)}.",
        small("/character set changes their name or any number."),
        private=True,
    ).in_place()


@handlers.action("build.ready", Access.TABLE, once=True)
def ready_made(ctx: Context, build: Build, menu: int, values: list[str]) -> Card:
    require_welcome(ctx)
    require_own(ctx, build)
    names = {mark(lore.name): lore.name for lore, _ in building.ready_made(ctx.world)}
    return _joined(ctx, building.make_ready(ctx.world, build, names.get(values[0], "")))


@handlers.action("build.name", Access.TABLE, reads=True, once=True)
def ask_for_name(ctx: Context, build: Build) -> Form:
    require_welcome(ctx)
    require_own(ctx, build)
    return cards.naming_form(ctx.world, build)


@handlers.action("build.made", Access.TABLE, once=True)
def made(ctx: Context, build: Build, answers: dict[str, str]) -> Card:
    require_welcome(ctx)
    require_own(ctx, build)
    name, *experiences = (tidy_name(answers.get(field, "")) for field in ("name", "first", "second"))
    return _joined(
        ctx, building.make(ctx.world, build, name, experiences, answers.get("potion") or POTIONS[0])
    )


@handlers.action("build.adopt", Access.PLAYER)
def adopt(ctx: Context, character: Character) -> Card:
    return shown(ctx, adopting.adoption_of(ctx.world, ctx.act_for(character)))


@handlers.action("build.adopted", Access.PLAYER, once=True)
def adopted(ctx: Context, adoption: Adoption, keep: bool) -> Card:
    require_own(ctx, adoption)
    before = ctx.world.need(Character, adoption.owner).model_copy(deep=True)
    character = adopting.adopt(ctx.world, adoption, keep)
    told = f"{bold(character.name)} takes up their abilities."
    changes = cards.changes(ctx.world, before, character)
    ctx.announce(sheet(ctx.world, character).journalled_as(dotted(told, changes)))
    return note(told, changes or "Every total is as it was.", private=True).in_place()
