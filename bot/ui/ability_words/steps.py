"""Words for each effect that happens once, apart from whatever its branches hold."""

import re

from bot.ui.ability_words.voice import Voice, a, agreed, capitalised, either, joined, whom
from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.terms import Whom
from mechanics.core.stats import Trait
from mechanics.core.text import listed

_WHOM = {
    Whom.SOURCE: "{source}", Whom.ATTACKER: "the attacker", Whom.PARTY: "each character",
    Whom.ALLIES: "each ally", Whom.KIN: "each other of {my} kind", Whom.SELF: "{me}",
}  # fmt: skip
_TICKS = {"by rule": "", "standard": "ticks on each action roll"}
_SELVES = {"it": "itself", "you": "yourself"}
_ENDED = {"this": "this condition", "all": "every condition", "newest": "the newest condition"}


def who_of(step: fx.Step, voice: Voice) -> str:
    """It is empty where the target goes without saying."""
    if step.to is not Whom.TARGET:
        return voice.fill(_WHOM[step.to])
    return voice.them or "the target" * isinstance(step, fx.OwnStep)


def step_words(step: fx.Step, voice: Voice) -> str:
    who = who_of(step, voice)

    def does(verb: str, what: str) -> str:
        return f"{who} {agreed(who, f'{verb}s')} {what}" if who else f"{verb} {what}"

    def to(word: str) -> str:
        return who and f" {word} {_SELVES.get(who, whom(who))}"

    match step:
        case fx.Attack():
            details = joined(
                step.modifier is not None and f"at {step.modifier:+}", step.plus and f"{step.plus:+} to hit",
                step.edge and f"with {step.edge}", step.extra != "0" and voice.signed(step.extra, "damage"),
                step.times != "1" and voice.some(step.times, "times"), step.combine and "damage combined",
            )  # fmt: skip
            attack = ("standard attack" if step.attack == "standard" else "attack") + to("against")
            return joined(attack, details and f"[{details}]", by=" ")
        case fx.Try():
            return _attempt(step, voice, whom(who))
        case fx.Call():
            roll = joined(
                capitalised(either(step.call)), "action roll" if step.action else "reaction roll",
                step.difficulty and f"({step.difficulty})", step.edge and f"with {step.edge}", by=" ",
            )  # fmt: skip
            return does("make", a(roll)) if voice.to_a_player else roll + to("for")
        case fx.Damage():
            times = f" × {voice.some(step.times)}" * (step.times != "1")
            damage = "half of " * step.half + voice.damage(step.damage) + times
            return does("take", damage) if voice.to_a_player else damage + to("to")
        case fx.Mark():
            return does("mark", voice.of(step.amount, step.mark))
        case fx.LoseHope():
            return does("lose", voice.some(step.lose_hope, "Hope"))
        case fx.Clear():
            return does("clear", voice.of(step.amount, step.clear))
        case fx.GainHope():
            return does("gain", voice.some(step.gain_hope, "Hope"))
        case fx.GainFear():
            return f"the GM gains {voice.some(step.gain_fear, 'Fear')}"
        case fx.LoseFear():
            return f"the GM loses {voice.some(step.lose_fear, 'Fear')}"
        case fx.End(end=["this"]) if voice.to_a_player and who == voice.me:
            return "the effect ends"
        case fx.End() if voice.to_a_player:
            ended = listed(_ENDED.get(name, name) for name in step.end)
            return f"{ended} end{'s' * (len(step.end) == 1)}" + f" for {whom(who)}" * (who != "you")
        case fx.End():
            return f"end {listed(_ENDED.get(name, name) for name in step.end)}{to('on')}"
        case fx.AddTokens():
            most = f" (at most {voice.some(step.most)})" * (step.most != "99")
            return does("gain", voice.of(step.add_tokens, "tokens") + most)
        case fx.RemoveTokens():
            return does("lose", voice.of(step.remove_tokens, "tokens"))
        case fx.Start():
            loop = step.loop and ("loops" if step.loop == "same" else f"loops, {step.loop}")
            details = joined(voice.some(step.start), _TICKS.get(step.ticks, step.ticks), loop)
            return f"start the countdown {step.countdown} ({details})"
        case fx.Tick():
            return f"tick {step.tick} {'up' if step.up else 'down'} {voice.some(step.amount)}"
        case fx.Stop():
            return f"stop the countdown {step.stop}"
        case fx.Summon():
            summoned = voice.some(step.amount, f"× {step.summon}").removeprefix("× ").removeprefix("1 × ")
            return f"summon {summoned}{' into the spotlight' * step.spotlit}"
        case fx.Spotlight():
            return does("take", "a free spotlight")
        case fx.Leave():
            return does("leave", "the scene")
        case fx.DeathMove():
            return does("make", "a death move")
        case fx.Soften(soften="all" | "{marked}"):
            return does("mark", "no HP from that hit")
        case fx.Soften():
            return does("mark", voice.some(step.soften, "HP fewer") + " from that hit")
        case fx.Regain():
            return (
                "it doesn't count as a use"
                if step.regain == "this"
                else does("regain", f"a use of {step.regain}")
            )
        case fx.Gold():
            return does("gain", voice.of(step.gain_gold, "gold"))
        case fx.Give():
            return does("gain", voice.some(step.amount, f"× {step.give}").removeprefix("1 × "))
        case fx.Vault():
            return f"put {'this' if step.vault == 'this' else 'that'} card in {voice.my} vault"
        case fx.Recall():
            return f"bring that card into {voice.my} loadout"
        case fx.Become():
            return does("take", "that form") if step.become == "picked" else does("leave", "the beastform")
        case fx.Hone():
            return f"that Experience gains {voice.signed(step.hone)} for good"
        case fx.Move():
            return f"{who or 'the target'} {agreed(who, step.move.rstrip('.'))}"
        case fx.Chance():
            return re.sub(
                r"the highest of (\w+)", r"\1 and keep the highest", f"roll {voice.some(step.roll)}"
            )
    raise NotImplementedError(type(step))


def _attempt(step: fx.Try, voice: Voice, target: str) -> str:
    ways = [way for way in step.attempt if way != "weapon"]
    if ways:
        kind, free = joined("Reaction" * step.reaction, "Roll", by=" "), {*ways} >= {*Trait}
        roll = f"{kind} with any trait" if free else f"{capitalised(either(ways))} {kind}"
        aim = f"({step.difficulty}) for" if step.difficulty else "against"
        roll = joined(
            "make",
            a(roll),
            f"{aim} {target}" if target else step.difficulty and f"({step.difficulty})",
            f"with {voice.my} weapon" * ("weapon" in step.attempt),
            by=" ",
        )
    else:
        roll = joined("attack", target, f"with {voice.my} weapon", by=" ")
    plus = step.plus != "0" and f"at {voice.signed(step.plus)}"
    return joined(roll, step.edge and f"with {step.edge}", plus, by=" ")
