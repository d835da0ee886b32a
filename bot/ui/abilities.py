"""An ability in plain English, generated from its data so that the two can't disagree."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.ui import ability_terms as terms
from bot.ui.ability_changes import change_words
from bot.ui.ability_terms import given_words
from bot.ui.ability_voice import Voice, agreed, capitalised, either, joined, whom
from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.ability import Ability, stock
from mechanics.core.abilities.changes import Change
from mechanics.core.abilities.effects import Effect, Ending, Rule
from mechanics.core.abilities.terms import Cost, Per, When, Whom, Whose
from mechanics.core.stats import Until
from mechanics.core.text import listed

_PICKS = {"one": "one target", "several": "chosen targets", "ally": "one ally", "allies": "chosen allies"}
_COUNTS = {
    "kin": "how many of {my} kind stand", "stress": "{my} free Stress", "fear": "the GM's Fear",
    "tokens": "{my} {tokens}", "hope": "{my} Hope", "armor": "{my} free Armor Slots",
}  # fmt: skip
_CHOICES = {
    "beastform": "a beastform of {my} tier or lower", "card": "a card in {my} loadout",
    "vaulted card": "a card in {my} vault", "experience": "one of {my} Experiences",
}  # fmt: skip
_WATCHED = {
    Whose.SOURCE: "{source}",
    Whose.PC: "a character",
    Whose.ALLY: "an ally",
    Whose.FOE: "an adversary",
}
_THEM = {Whose.PC: "that character", Whose.ALLY: "that ally", Whose.FOE: "that adversary"}
_OF_THE_TABLE = {When.SCENE_ENDS, When.SESSION_STARTS, When.SESSION_ENDS}
_WHOM = {
    Whom.SOURCE: "{source}", Whom.ATTACKER: "the attacker", Whom.PARTY: "each character",
    Whom.ALLIES: "each ally", Whom.KIN: "each other of {my} kind", Whom.SELF: "{me}",
}  # fmt: skip
_UNTIL = {
    Until.REST: "{me} rests", Until.SCENE: "the scene ends", Until.HEALED: terms.ENDINGS["clears hp"],
    Until.HOPE_SPENT: "{me} spends Hope", Until.DAMAGED: terms.ENDINGS["damaged"],
    Until.SEVERE_DAMAGE: "{me} takes Severe damage",
}  # fmt: skip
_TICKS = {"by rule": "", "standard": "ticks on each action roll"}
_SELVES = {"it": "itself", "you": "yourself"}
_ENDED = {"this": "this condition", "all": "every condition", "newest": "the newest condition"}
_AT_IT = {
    When.ATTACKED,
    When.IS_HIT,
    When.IS_MISSED,
    When.DAMAGED,
    When.MARKS_HP,
    When.DEFEATED,
    When.BEING_HIT,
}


class _Said(NamedTuple):
    head: str
    branches: Sequence[tuple[str, Sequence[Effect]]] = ()
    them: str = ""  # what the branches call the target, if the head has not made that plain


def describe(ability: Ability, amount: str = "", *, me: str = "it", name: str = "") -> str:
    """A character's is told with `me="you"`. Its `name` is that of any condition that is named after it."""
    shared = stock()[ability.like].note if ability.like else ""
    by_tier = "" if amount else _by_tier(ability)
    amount = amount or ("" if by_tier else ability.amount)
    rules = [describe_rule(rule, amount, me=me, pile=ability.pile, name=name) for rule in ability.rules]
    return _sentences(
        [
            ability.replaces and f"Replaces {ability.replaces}", _improvement(ability, Voice(amount, me)),
            (ability.strike and Voice(me=me).fill("{my} attack when {me} names no weapon")) or "",
            *rules, by_tier, shared, ability.note, ability.manual and f"By hand: {ability.manual}",
        ]
    )  # fmt: skip


def describe_rule(rule: Rule, amount: str = "", *, me: str = "it", pile: str = "", name: str = "") -> str:
    """`me` is "it", "you", or for a rule of a condition its bearer's name."""
    return _sentences([_rule(rule, Voice(amount, me, pile=pile, name=name), nested=False)])


def describe_effects(
    effects: Sequence[Effect], amount: str = "", *, me: str = "it", pile: str = "", name: str = ""
) -> str:
    return _sentences([_effects(effects, Voice(amount, me, pile=pile, name=name), nested=False)])


def cost_words(cost: Cost, amount: str = "", pile: str = "") -> str:
    return ", ".join(_costs(cost, Voice(amount, pile=pile)))


def ending_words(ending: Ending, *, me: str = "its bearer") -> str:
    return Voice(me=me, source="its source").fill(terms.ENDINGS[ending])


def _costs(cost: Cost, voice: Voice) -> list[str]:
    fields = ("stress", "hp", "hope", "fear", "tokens", "armor", "gold")
    return [voice.of(getattr(cost, field), field) for field in fields if getattr(cost, field) != "0"]


def _by_tier(ability: Ability) -> str:
    return f"X by tier: {', '.join(ability.amounts)}" if ability.amounts else ""


def _improvement(ability: Ability, voice: Voice) -> str:
    if not ability.improves:
        return ""
    amount = voice.amount != "0" and f"uses {voice.some('{amount}')}"
    uses = ability.uses and f"can be used {_times(ability.uses)} before it must return"
    better = joined(amount, uses, by=" and ")
    return f"{ability.improves} now {better}" if better else f"Improves {ability.improves}"


def _times(uses: int) -> str:
    return {0: "", 1: "once", 2: "twice"}.get(uses, f"{uses} times")


def _picked(targets: fx.Picks, most: str, voice: Voice) -> str:
    if targets in ("several", "allies") and most != "all":
        return f"up to {voice.some(most, 'targets' if targets == 'several' else 'allies')}"
    return _PICKS[targets]


def _count(count: fx.Count, voice: Voice, up_to: str = "all") -> str:
    most = f" (at most {voice.some(up_to)})" * (up_to != "all")
    return f"pick N up to {voice.fill(_COUNTS[count])}{most}"


def _sentences(parts: Iterable[str]) -> str:
    return " ".join(_opened(part) + "." * (part.rstrip("”")[-1:] not in ".!?") for part in parts if part)


def _opened(words: str) -> str:
    return words if words[:1] == "d" and words[1:2].isdigit() else words[:1].upper() + words[1:]


def _trigger(rule: Rule, voice: Voice) -> str:
    """Tests on the damage or the countdown read best inside the trigger."""
    given, said, events = rule.given, {"ask"}, [terms.TRIGGERS[when] for when in rule.when]
    if all("{damage}" in event for event in events):
        said |= {"severity", "type"}
    severity = "severity" in said and given.severity and terms.severity_words(given.severity)
    damage = joined(severity, "type" in said and given.type, "damage", by=" ")
    if rule.when == [When.COUNTDOWN]:
        said.add("countdown")
    who = voice.fill(_WATCHED.get(rule.whose, "{me}"))
    happens, named = [], False
    for when, event in zip(rule.when, events, strict=True):
        event = event.format(damage=damage, countdown=given.countdown or "countdown")
        if when is When.TAKING_DAMAGE and voice.to_a_player:
            event = event.replace("would take", "takes")
        if when is When.COUNTDOWN:
            happens.append(event if given.countdown and "countdown" in said else f"{voice.my} {event}")
        elif when in _OF_THE_TABLE:
            happens.append(event)
        else:
            happens.append(f"{who} " * (not named) + agreed(who, event))
        named = when not in {*_OF_THE_TABLE, When.COUNTDOWN}
    trigger = f"when {either(happens)}"
    if rule.when in ([When.ROLLS], [When.ROLLING]) and given.result:
        said.add("result")
        trigger = f"when {who} {agreed(who, 'rolls')} {terms.result_words(given.result)}"
    tests = given_words(given, voice, said)
    if rule.when in ([When.USED], [When.ALWAYS]):
        return tests and f"{'while' if rule.when == [When.ALWAYS] else 'only if'} {tests}"
    return joined(trigger, tests and f"if {tests}")


def _rule(rule: Rule, voice: Voice, *, nested: bool) -> str:
    other = "the attacker" if {*rule.when} <= {*_AT_IT, When.TAKING_DAMAGE} else "the target"
    them = "" if rule.targets else _THEM.get(rule.whose, other)
    voice = voice._replace(them=them, pile=rule.pile or voice.pile)
    picked = rule.targets and _picked(rule.targets, rule.most, voice)
    uses, cost = _times(rule.uses), " and ".join(_costs(rule.cost, voice))
    head = joined(
        joined(_trigger(rule, voice), rule.given.ask and f"[{rule.given.ask}]", by=" "),
        uses and (f"{uses} only" if rule.per is Per.EVER else f"{uses} per {rule.per}"),
        rule.optional and not cost and "optionally",
        rule.count and _count(rule.count, voice, rule.up_to),
        rule.picks and voice.fill(f"pick {_CHOICES[rule.picks]}"),
        cost and f"{'for' if rule.do else 'costs'} {cost}",
        picked and f"{'for' if rule.targets in ('ally', 'allies') else 'at'} {picked}",
    )
    bearer = Voice(me=voice.fill(_WATCHED[rule.whose])) if rule.whose in _WATCHED else voice
    done = _effects(rule.do, voice, nested=nested, bearer=bearer, evading=When.BEING_HIT in rule.when)
    return joined(head, done, by=": ")


def _effects(
    effects: Sequence[Effect],
    voice: Voice,
    *,
    nested: bool,
    bearer: Voice | None = None,
    evading: bool = False,
) -> str:
    """The outermost branches are sentences, and any within them are in brackets."""
    words, joint = "", ""
    for effect in effects:
        if isinstance(effect, Change):
            said = _Said(change_words(effect, voice, bearer or voice, evading=evading))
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
            words, joint = words + joint + joined(said.head, f"({'; '.join(branches)})", by=" "), ", "
        else:
            first, *rest = filter(None, [said.head, *branches])
            words += (". Then " if joint == ", " else joint) + ". ".join([first, *map(_opened, rest)])
            joint = ". In any case, "
    return words


def _step(step: fx.Step, voice: Voice) -> _Said:
    who = voice.them if step.to is Whom.TARGET else voice.fill(_WHOM[step.to])
    if step.to is Whom.TARGET and (voice.to_a_player or isinstance(step, fx.OwnStep)):
        who = who or "the target"

    def does(verb: str, what: str) -> str:
        return f"{verb} {what}" if who in ("", "you") else f"{who} {agreed(who, f'{verb}s')} {what}"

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
            return _Said(
                joined(attack, details and f"[{details}]", by=" "), [("hit", step.hit), ("miss", step.miss)]
            )
        case fx.Try():
            return _Said(_attempt(step, voice), [("success", step.success), ("failure", step.fail)])
        case fx.Call():
            roll = joined(
                capitalised(either(step.call)), "action roll" if step.action else "reaction roll",
                step.difficulty and f"({step.difficulty})", step.edge and f"with {step.edge}", by=" ",
            )  # fmt: skip
            return _Said(
                does("make", _a(roll)) if voice.to_a_player else roll + to("for"),
                [("failure", step.fail), ("success", step.success)],
            )
        case fx.Damage():
            times = f" × {voice.some(step.times)}" * (step.times != "1")
            damage = "half of " * step.half + voice.damage(step.damage) + times
            if not voice.to_a_player:
                damage += to("to")
            else:
                damage = f"deal {damage}" if who == "the target" else does("take", damage)
            return _Said(damage, [("if that marks HP", step.wounded)])
        case fx.Mark():
            return _Said(does("mark", voice.of(step.amount, step.mark)), [("if unable", step.otherwise)])
        case fx.Clear():
            return _Said(does("clear", voice.of(step.amount, step.clear)))
        case fx.LoseHope():
            return _Said(does("lose", voice.some(step.lose_hope, "Hope")), [("if unable", step.otherwise)])
        case fx.GainHope():
            return _Said(does("gain", voice.some(step.gain_hope, "Hope")))
        case fx.GainFear():
            return _Said(f"the GM gains {voice.some(step.gain_fear, 'Fear')}")
        case fx.LoseFear():
            return _Said(f"the GM loses {voice.some(step.lose_fear, 'Fear')}")
        case fx.Impose():
            return _Said(does("gain" if step.condition == "this" else "become", _condition(step, voice, who)))
        case fx.End():
            return _Said(
                f"end {listed(_ENDED.get(name, name) for name in step.end)}{to('on') * (who != 'you')}"
            )
        case fx.AddTokens():
            most = f" (at most {voice.some(step.most)})" * (step.most != "99")
            return _Said(does("gain", voice.of(step.add_tokens, "tokens") + most))
        case fx.RemoveTokens():
            return _Said(does("lose", voice.of(step.remove_tokens, "tokens")))
        case fx.Start():
            loop = step.loop and ("loops" if step.loop == "same" else f"loops, {step.loop}")
            details = joined(voice.some(step.start), _TICKS.get(step.ticks, step.ticks), loop)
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
        case fx.Soften():
            return _Said(does("mark", voice.some(step.soften, "HP fewer") + " from that hit"))
        case fx.Regain():
            return _Said(
                "the use is not spent" if step.regain == "this" else does("regain", f"a use of {step.regain}")
            )
        case fx.Gold():
            return _Said(does("gain", voice.of(step.gain_gold, "gold")))
        case fx.Give():
            return _Said(does("gain", voice.some(step.amount, f"× {step.give}").removeprefix("1 × ")))
        case fx.Vault():
            return _Said(f"put {'this' if step.vault == 'this' else 'that'} card in {voice.my} vault")
        case fx.Recall():
            return _Said(f"bring that card into {voice.my} loadout")
        case fx.Become():
            return _Said(
                does("take", "that form") if step.become == "picked" else does("leave", "the beastform")
            )
        case fx.Hone():
            return _Said(f"that Experience gains {voice.signed(step.hone)} for good")
        case fx.Move():
            return _Said(f"{who or 'the target'} {agreed(who, step.move.rstrip('.'))}")
        case fx.Say():
            return _Said(step.say and f"“{step.say}”")
        case fx.Check():
            tests = given_words(step.check, voice._replace(them=who))
            otherwise = "otherwise" if step.then else f"unless {tests}"
            return _Said("", [(f"if {tests}", step.then), (otherwise, step.otherwise)], who)
        case fx.Chance():
            results = [
                (f"{'for each' if step.each else 'on'} {span.replace('-', '–')}", held)
                for span, held in step.results.items()
            ]
            return _Said(f"roll {voice.some(step.roll)}", results, who)
        case fx.Choose():
            own = "you" if voice.to_a_player else "the GM"
            chooser = own if step.by == "gm" else who or "the target"
            chooses = "choose" if chooser == "you" else f"{chooser} {agreed(chooser, 'chooses')}"
            head = f"{chooses} {either(f'“{label}”' for label in step.choose)}"
            labelled = [(f"“{label}”", held) for label, held in step.choose.items()]
            return _Said(chooses if all(step.choose.values()) else head, labelled, who)
        case fx.Perhaps():
            cost = " and ".join(_costs(step.cost, voice))
            label = joined(
                f"optional “{step.offer}”",
                step.count and _count(step.count, voice),
                cost and f"for {cost}",
                step.targets and f"at {_picked(step.targets, step.most, voice)}",
            )
            return _Said("" if step.then else label, [(label, step.then)], "" if step.targets else who)
    raise NotImplementedError(type(step))


def _a(words: str) -> str:
    return f"{'an' if words[0] in 'AEIOUaeiou' else 'a'} {words}"


def _attempt(step: fx.Try, voice: Voice) -> str:
    traits = capitalised(either(way for way in step.attempt if way != "weapon"))
    roll = (
        f"make {_a(traits)} {'Reaction ' * step.reaction}Roll" if traits else f"attack with {voice.my} weapon"
    )
    return joined(
        roll, step.difficulty and f"({step.difficulty})", step.edge and f"with {step.edge}",
        step.plus != "0" and f"at {voice.signed(step.plus)}", by=" ",
    )  # fmt: skip


def _condition(step: fx.Impose, voice: Voice, who: str) -> str:
    if voice.to_a_player:
        bearer = Voice(voice.amount, "you" if who == "you" else "they", source=voice.me, name=voice.name)
    else:
        bearer = Voice(voice.amount, "the bearer")
    ending = bearer if voice.to_a_player else Voice(me="its bearer", source="its source")
    ends = [ending.fill(end) for end in (*map(terms.ENDINGS.get, step.ends), _UNTIL.get(step.until)) if end]
    temporary = step.until is Until.TEMPORARY
    escape = joined(
        capitalised(either(step.escape)), "roll", step.difficulty and f"({step.difficulty})", by=" "
    )
    details = joined(
        step.counts_as and f"counts as {listed(name.title() for name in step.counts_as)}",
        ", ".join(f"{number:+} {capitalised(stat)}" for stat, number in step.modifiers.items()),
        step.stacks != "0" and f"adds {voice.of(step.stacks, 'tokens')}",
        *(_rule(rule, bearer, nested=True) for rule in step.rules),
        temporary and escape != "roll" and f"escape: {escape}",
        temporary and escape == "roll" and not (voice.to_a_player and ends) and "temporary",
        step.group and "one at a time",
        step.cure and f"cure: {step.cure}",
        f"ends when {either(ends)}" if ends else step.until is Until.LIFTED and "until lifted",
        by="; ",
    )  # fmt: skip
    return f"{(voice.name or 'its effect') if step.condition == 'this' else step.condition} ({details})"
