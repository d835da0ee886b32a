"""An ability in plain English, generated from its data so that the two can't disagree."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.ui import ability_terms as terms
from bot.ui.ability_terms import Voice, capitalised, change_words, either, given_words
from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.ability import Ability, stock
from mechanics.core.abilities.changes import Change
from mechanics.core.abilities.effects import Effect, Ending, Rule
from mechanics.core.abilities.terms import Cost, Per, When, Whom, Whose
from mechanics.core.stats import Until
from mechanics.core.text import listed

_NOUNS = {"hp": ("HP",), "armor": ("Armor Slot", "Armor Slots"), "tokens": ("token", "tokens")}
_PICKS = {"one": "one target", "several": "chosen targets", "ally": "one ally", "allies": "chosen allies"}
_COUNTS = {"kin": "how many of {my} kind stand", "stress": "{my} free Stress", "fear": "the GM's Fear"}
_WATCHED = {Whose.SOURCE: "the source", Whose.PC: "a character", Whose.ALLY: "an ally"}
_WHOM = {
    Whom.SOURCE: "the source", Whom.ATTACKER: "the attacker", Whom.PARTY: "each character",
    Whom.ALLIES: "each ally", Whom.KIN: "each other of {my} kind", Whom.SELF: "{me}",
}  # fmt: skip
_UNTIL = {
    Until.REST: "its bearer rests", Until.SCENE: "the scene ends", Until.HEALED: terms.ENDINGS["clears hp"],
    Until.HOPE_SPENT: "its bearer spends Hope", Until.DAMAGED: terms.ENDINGS["damaged"],
    Until.SEVERE_DAMAGE: "its bearer takes Severe damage",
}  # fmt: skip
_TICKS = {"by rule": "", "standard": "ticks on each action roll"}
_ENDED = {"this": "this condition", "all": "every condition", "newest": "the newest condition"}
_AT_IT = {When.ATTACKED, When.IS_HIT, When.IS_MISSED, When.DAMAGED, When.MARKS_HP, When.DEFEATED}


class _Said(NamedTuple):
    head: str
    branches: Sequence[tuple[str, Sequence[Effect]]] = ()
    them: str = ""  # what the branches call the target, if the head has not made that plain


def describe(ability: Ability, amount: str = "") -> str:
    shared = stock()[ability.like].note if ability.like else ""
    rules = [describe_rule(rule, amount or ability.amount) for rule in ability.rules]
    return _sentences([*rules, shared, ability.note, ability.manual and f"By hand: {ability.manual}"])


def describe_rule(rule: Rule, amount: str = "", *, me: str = "it") -> str:
    """For a rule of a condition, `me` may be its bearer's name."""
    return _sentences([_rule(rule, Voice(amount, me), nested=False)])


def describe_effects(effects: Sequence[Effect], amount: str = "") -> str:
    return _sentences([_effects(effects, Voice(amount), nested=False)])


def cost_words(cost: Cost, amount: str = "") -> str:
    paid = [(getattr(cost, field), field) for field in ("stress", "hp", "hope", "fear", "tokens")]
    return ", ".join(_some(Voice(amount), number, field) for number, field in paid if number != "0")


def ending_words(ending: Ending) -> str:
    return terms.ENDINGS[ending]


def _sentences(parts: Iterable[str]) -> str:
    return " ".join(_opened(part) + "." * (part.rstrip("”")[-1:] not in ".!?") for part in parts if part)


def _opened(words: str) -> str:
    return words if words[:1] == "d" and words[1:2].isdigit() else words[:1].upper() + words[1:]


def _joined(*parts: object, by: str = ", ") -> str:
    return by.join(part for part in parts if part and isinstance(part, str))


def _some(voice: Voice, amount: str, what: str) -> str:
    return voice.some(amount, *_NOUNS.get(what, (what.title(),)))


def _trigger(rule: Rule, voice: Voice) -> str:
    """Tests on the damage or the countdown read best inside the trigger."""
    given, said, events = rule.given, {"ask"}, [terms.TRIGGERS[when] for when in rule.when]
    if all("{damage}" in event for event in events):
        said |= {"severity", "type"}
    severity = "severity" in said and given.severity and terms.severity_words(given.severity)
    damage = _joined(severity, "type" in said and given.type, "damage", by=" ")
    if rule.when == [When.COUNTDOWN]:
        said.add("countdown")
    happens = either(
        event.format(damage=damage, countdown=given.countdown or "countdown") for event in events
    )
    who = voice.my if rule.when[0] is When.COUNTDOWN else _WATCHED.get(rule.whose, voice.me)
    trigger = f"when {happens}" if "countdown" in said and given.countdown else f"when {who} {happens}"
    if rule.when == [When.ROLLS] and given.result:
        said.add("result")
        trigger = f"when {who} rolls {terms.result_words(given.result)}"
    tests = given_words(given, voice, said)
    if rule.when in ([When.USED], [When.ALWAYS]):
        return tests and f"{'while' if rule.when == [When.ALWAYS] else 'only if'} {tests}"
    return _joined(trigger, tests and f"if {tests}")


def _rule(rule: Rule, voice: Voice, *, nested: bool) -> str:
    other = "the attacker" if {*rule.when} <= {*_AT_IT, When.TAKING_DAMAGE} else "the target"
    them = {Whose.PC: "that character", Whose.ALLY: "that ally"}.get(rule.whose, other)
    voice = voice._replace(them="" if rule.targets else them)
    picked = rule.targets and _PICKS[rule.targets]
    if rule.targets in ("several", "allies") and rule.most != "all":
        picked = f"up to {voice.some(rule.most, 'targets' if rule.targets == 'several' else 'allies')}"
    uses = {0: "", 1: "once", 2: "twice"}.get(rule.uses, f"{rule.uses} times")
    cost = cost_words(rule.cost, voice.amount)
    head = _joined(
        _joined(_trigger(rule, voice), rule.given.ask and f"[{rule.given.ask}]", by=" "),
        uses and (f"{uses} only" if rule.per is Per.EVER else f"{uses} per {rule.per}"),
        rule.optional and not cost and "optionally",
        rule.count and voice.fill(f"pick N up to {_COUNTS.get(rule.count, '{my} tokens')}"),
        cost and f"{'for' if rule.do else 'costs'} {cost.replace(', ', ' and ')}",
        picked and f"{'for' if rule.targets in ('ally', 'allies') else 'at'} {picked}",
    )
    bearer = Voice(me=_WATCHED[rule.whose]) if rule.whose in _WATCHED else voice
    return _joined(head, _effects(rule.do, voice, nested=nested, bearer=bearer), by=": ")


def _effects(effects: Sequence[Effect], voice: Voice, *, nested: bool, bearer: Voice | None = None) -> str:
    """The outermost branches are sentences, and any within them are in brackets."""
    words, joint = "", ""
    for effect in effects:
        if isinstance(effect, Change):
            said = _Said(change_words(effect, voice, bearer or voice))
        else:
            said = _step(effect, voice)
        inner = voice._replace(them=said.them)
        worded = [(label, _effects(held, inner, nested=True)) for label, held in said.branches]
        branches = [f"{label}: {held}" for label, held in worded if held]
        if not (said.head or branches):
            continue
        if not branches:
            words, joint = words + joint + said.head, ", "
        elif nested or isinstance(effect, fx.Damage | fx.Mark | fx.LoseHope):
            words, joint = words + joint + _joined(said.head, f"({'; '.join(branches)})", by=" "), ", "
        else:
            first, *rest = filter(None, [said.head, *branches])
            words += (". Then " if joint == ", " else joint) + ". ".join([first, *map(_opened, rest)])
            joint = ". In any case, "
    return words


def _step(step: fx.Step, voice: Voice) -> _Said:
    who = voice.them if step.to is Whom.TARGET else voice.fill(_WHOM[step.to])
    if step.to is Whom.TARGET and isinstance(step, fx.OwnStep):  # these are usually about itself
        who = who or "the target"

    def does(verb: str, what: str) -> str:
        return f"{who} {verb}s {what}" if who else f"{verb} {what}"

    def to(word: str) -> str:
        return who and f" {word} {'itself' if who == 'it' else who}"

    match step:
        case fx.Attack():
            details = _joined(
                step.modifier is not None and f"at {step.modifier:+}", step.plus and f"{step.plus:+} to hit",
                step.edge and f"with {step.edge}", step.extra != "0" and voice.signed(step.extra, "damage"),
                step.times != "1" and voice.some(step.times, "times"), step.combine and "damage combined",
            )  # fmt: skip
            attack = ("standard attack" if step.attack == "standard" else "attack") + to("against")
            return _Said(
                _joined(attack, details and f"[{details}]", by=" "), [("hit", step.hit), ("miss", step.miss)]
            )
        case fx.Call():
            roll = _joined(
                capitalised(either(step.call)), "action roll" if step.action else "reaction roll",
                step.difficulty and f"({step.difficulty})", step.edge and f"with {step.edge}", by=" ",
            )  # fmt: skip
            return _Said(roll + to("for"), [("failure", step.fail), ("success", step.success)])
        case fx.Damage():
            times = f" × {voice.some(step.times)}" * (step.times != "1")
            damage = "half of " * step.half + voice.damage(step.damage) + times + to("to")
            return _Said(damage, [("if that marks HP", step.wounded)])
        case fx.Mark():
            return _Said(does("mark", _some(voice, step.amount, step.mark)), [("if unable", step.otherwise)])
        case fx.Clear():
            return _Said(does("clear", _some(voice, step.amount, step.clear)))
        case fx.LoseHope():
            return _Said(does("lose", voice.some(step.lose_hope, "Hope")), [("if unable", step.otherwise)])
        case fx.GainHope():
            return _Said(does("gain", voice.some(step.gain_hope, "Hope")))
        case fx.GainFear():
            return _Said(f"the GM gains {voice.some(step.gain_fear, 'Fear')}")
        case fx.LoseFear():
            return _Said(f"the GM loses {voice.some(step.lose_fear, 'Fear')}")
        case fx.Impose():
            return _Said(does("become", _condition(step, voice)))
        case fx.End():
            return _Said(f"end {listed(_ENDED.get(name, name) for name in step.end)}{to('on')}")
        case fx.AddTokens():
            most = f" (at most {voice.some(step.most)})" * (step.most != "99")
            return _Said(does("gain", _some(voice, step.add_tokens, "tokens") + most))
        case fx.RemoveTokens():
            return _Said(does("lose", _some(voice, step.remove_tokens, "tokens")))
        case fx.Start():
            loop = step.loop and ("loops" if step.loop == "same" else f"loops, {step.loop}")
            details = _joined(voice.some(step.start), _TICKS.get(step.ticks, step.ticks), loop)
            return _Said(f"start the countdown {step.countdown} ({details})")
        case fx.Tick():
            return _Said(f"tick {step.tick} {'up' if step.up else 'down'} {voice.some(step.amount)}")
        case fx.Stop():
            return _Said(f"stop the countdown {step.stop}")
        case fx.Summon():
            summoned = voice.some(step.amount, f"× {step.summon}").removeprefix("× ").removeprefix("1 × ")
            return _Said(f"summon {summoned}{' into the spotlight' * step.spotlit}")
        case fx.Spotlight():
            return _Said(does("take", "a free spotlight"))
        case fx.Leave():
            return _Said(does("leave", "the scene"))
        case fx.DeathMove():
            return _Said(does("make", "a death move"))
        case fx.Move():
            return _Said(f"{who or 'the target'} {step.move.rstrip('.')}")
        case fx.Say():
            return _Said(step.say and f"“{step.say}”")
        case fx.Check():
            tests = given_words(step.check, voice._replace(them=who))
            otherwise = "otherwise" if step.then else f"unless {tests}"
            return _Said("", [(f"if {tests}", step.then), (otherwise, step.otherwise)], who)
        case fx.Chance():
            results = [(f"on {span.replace('-', '–')}", held) for span, held in step.results.items()]
            return _Said(f"roll {voice.some(step.roll)}", results, who)
        case fx.Choose():
            chooser = "the GM" if step.by == "gm" else who or "the target"
            head = f"{chooser} chooses {either(f'“{label}”' for label in step.choose)}"
            labelled = [(f"“{label}”", held) for label, held in step.choose.items()]
            return _Said(f"{chooser} chooses" if all(step.choose.values()) else head, labelled, who)
        case fx.Perhaps():
            cost = cost_words(step.cost, voice.amount).replace(", ", " and ")
            label = _joined(
                f"optional “{step.offer}”",
                cost and f"for {cost}",
                step.targets and f"at {_PICKS[step.targets]}",
            )
            return _Said("" if step.then else label, [(label, step.then)], "" if step.targets else who)
    raise NotImplementedError(type(step))


def _condition(step: fx.Impose, voice: Voice) -> str:
    ends = [*map(ending_words, step.ends), *filter(None, [_UNTIL.get(step.until)])]
    escape = _joined(
        capitalised(either(step.escape)), "roll", step.difficulty and f"({step.difficulty})", by=" "
    )
    bearer = Voice(voice.amount, "the bearer")
    details = _joined(
        step.counts_as and f"counts as {listed(name.title() for name in step.counts_as)}",
        ", ".join(f"{number:+} {capitalised(stat)}" for stat, number in step.modifiers.items()),
        step.stacks != "0" and f"adds {_some(voice, step.stacks, 'tokens')}",
        *(_rule(rule, bearer, nested=True) for rule in step.rules),
        step.until is Until.TEMPORARY and ("temporary" if escape == "roll" else f"escape: {escape}"),
        step.cure and f"cure: {step.cure}",
        f"ends when {either(ends)}" if ends else step.until is Until.LIFTED and "until lifted",
        by="; ",
    )  # fmt: skip
    return f"{step.condition} ({details})"
