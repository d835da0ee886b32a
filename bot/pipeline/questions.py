"""The one way to ask before destroying work, or before acting on a second tap."""

from bot.pipeline.calls import Call
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Accent, Button, Card, Style, note
from mechanics.core.errors import RuleError, UnconfirmedError
from mechanics.core.state.history import UNDO_DEPTH
from storage.questions import Questions

SECOND_TAP_SECONDS = 30
AGAIN = "You did that a moment ago, and it worked. Do it a second time?"

handlers = Handlers("")


def _questions(ctx: Context) -> Questions:
    return Questions(ctx.session, ctx.campaign.id, ctx.user)


def ask(ctx: Context, call: Call, question: UnconfirmedError, interaction: int) -> Card:
    agreed = call.model_copy(update={"confirmed": [*call.confirmed, str(question)]})
    _questions(ctx).hold(interaction, agreed.kept())
    buttons = [
        Button(question.go, "question.yes", interaction, style=Style.DANGER),
        Button("Never mind", "question.no", interaction),
    ]
    return Card("", str(question), buttons, accent=Accent.HARM, private=True)


def is_second_tap(ctx: Context, call: Call, now: int) -> bool:
    """Whether the caller's last action was this same tap, moments ago."""
    if not call.tap or not ctx.located or AGAIN in call.confirmed:
        return False
    last = ctx.journal.latest_by(ctx.user, since=ctx.here.last_step - UNDO_DEPTH)
    return bool(last and last.tap == call.tap and not last.undone and now - last.at <= SECOND_TAP_SECONDS)


@handlers.action("question.yes", Access.TABLE)
def yes(ctx: Context, asked: int) -> Call:
    if (kept := _questions(ctx).take(asked)) is None:
        raise RuleError("That has been answered, or a newer question has taken its place.")
    ctx.use_up("question.yes", "question.no")
    return Call.model_validate_json(kept)


@handlers.action("question.no", Access.TABLE)
def no(ctx: Context, asked: int) -> Card:
    if _questions(ctx).take(asked) is None:
        raise RuleError("That has been answered, or a newer question has taken its place.")
    ctx.passing = True
    return note("Nothing was changed.", private=True).in_place()
