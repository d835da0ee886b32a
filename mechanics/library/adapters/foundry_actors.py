"""Foundryborne's adversaries and environments."""

from mechanics.library.adapters.foundry_document import Document, damage_types, formula
from mechanics.library.adapters.values import at, each, is_set, numbered, signed, text, words

_DAMAGE = {"physical": "physical", "magical": "magic"}


def _form(item: object, said: str) -> str:
    """Older files don't say, and mark even a reaction's button as an action."""
    if form := text(item, "system.featureForm"):
        return words(form)
    actions = {text(action, "actionType") for action in each(item, "system.actions")}
    if "reaction" in actions or (actions and said.startswith(("When ", "Whenever ", "After ", "Before "))):
        return "Reaction"
    return "Action" if "action" in actions else "Passive"


def _features(actor: Document, horde_damage: str = "") -> dict[str, str]:
    features = []
    for item in each(actor.document, "items"):
        name, said = text(item, "name"), actor.of(item)
        if text(item, "type") != "feature":
            actor.note("left out the items that it carries.")
            continue
        if not text(item, "system.featureForm") and each(item, "system.actions"):
            actor.note("the file doesn't tell actions from reactions, so I went by their words.")
        if name == "Horde" and horde_damage:
            name = f"Horde ({horde_damage})"
        features.append((f"{name} - {_form(item, said)}", said))
    if not features:
        actor.linked(len(each(actor.system, "features")), "feature")
    return numbered("Feat", features)


def _thresholds(actor: Document) -> str:
    major, severe = (actor.text(f"damageThresholds.{key}") for key in ("major", "severe"))
    return "None" if major in ("", "0") else f"{major}/{'None' if severe in ('', '0') else severe}"


def _resisting(actor: Document, how: str) -> str:
    return ", ".join(ours for key, ours in _DAMAGE.items() if is_set(actor.system, f"resistance.{key}.{how}"))


def adversary(actor: Document) -> dict[str, str]:
    hit, kind = actor.hit(), words(actor.text("type"))
    damage, types = formula(at(hit, "value"), True), damage_types(hit)
    weakened = ""
    if kind == "Horde":
        kind = f"Horde ({actor.text('typeData.hordeHP', 'hordeHp')}/HP)"
        weakened = actor.text("typeData.hordeDamage") or formula(at(hit, "valueAlt"), True)
    actor.known = {"system.attackDamageType": " and ".join(types)}
    if any(actor.text(f"resistance.{key}.reduction") not in ("", "0") for key in _DAMAGE):
        actor.note("left out its damage reduction, unless a feature's text gives it.")
    experiences = [e for e in each(actor.system, "experiences") if text(e, "name")]
    direct = is_set(hit, "direct") or is_set(actor.system, "attack.damage.direct")
    return {
        "Tier": actor.text("tier").removeprefix("tier"),
        "Type": kind,
        "Description": actor.description(),
        "Motives and Tactics": actor.plain(actor.text("motivesAndTactics")),
        "Difficulty": actor.text("difficulty"),
        "Thresholds": _thresholds(actor),
        "HP": actor.text("resources.hitPoints.max"),
        "Stress": actor.text("resources.stress.max"),
        "ATK": signed(actor.text("attack.roll.bonus")),
        "Attack": actor.text("attack.name"),
        "Range": words(actor.text("attack.range")),
        "Damage": damage and f"{damage} {'/'.join(types)}",
        "Direct": "yes" * direct,
        "Experience": ", ".join(f"{text(e, 'name')} {signed(text(e, 'value'))}" for e in experiences),
        "Resists": _resisting(actor, "resistance"),
        "Immune To": _resisting(actor, "immunity"),
    } | _features(actor, weakened)


def environment(actor: Document) -> dict[str, str]:
    groups = each(actor.system, "potentialAdversaries")
    actor.linked(sum(len(each(g, "adversaries")) for g in groups), "adversary", "adversaries")
    difficulty = actor.text("difficulty")
    return {
        "Tier": actor.text("tier").removeprefix("tier"),
        "Type": words(actor.text("type")),
        "Description": actor.description(),
        "Impulses": actor.plain(actor.text("impulses")),
        "Difficulty": "Special" if difficulty == "0" else difficulty,
        "Potential Adversaries": ", ".join(filter(None, (text(group, "label") for group in groups))),
    } | _features(actor)
