"""A table's own lore: its fields, and its text read once into abilities."""

from dataclasses import dataclass, fields
from typing import Any, Literal

from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.prose.own import read_own
from mechanics.core.errors import RuleError
from mechanics.core.lore.library import CustomLore, browse
from mechanics.core.lore.lore import Lore, Sort
from mechanics.core.lore.wording import divided, is_data, joined, texts_of, typed_texts
from mechanics.core.lore.written import as_yaml, from_yaml
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.core.text import find, fold, listed, namesake, spelling, tidy_name, tidy_text

STAGES = ("features", "specialization", "mastery")
MOST_FEATURES = 12

_FIELDS = {
    Sort.CLASS: ("domains", "hp", "evasion"),
    Sort.SUBCLASS: ("of", "spellcast", "specialization", "mastery"),
    Sort.CARD: ("domain", "level", "recall", "type"),
    Sort.BEASTFORM: ("tier",),
    Sort.STANCE: ("tier",),
}
_NEEDED = {Sort.CLASS: "domains", Sort.SUBCLASS: "of", Sort.CARD: "domain"}
_OF_ONE_PIECE = (Sort.CARD, Sort.ITEM, Sort.CONSUMABLE, Sort.STANCE, Sort.TRAINING)


@dataclass(frozen=True, kw_only=True)
class Typed:
    """What the GM gave. None leaves a field as it was."""

    text: str | None = None
    specialization: str | None = None
    mastery: str | None = None
    domain: str | None = None
    level: int | None = None
    recall: int | None = None
    type: Literal["ability", "spell", "grimoire"] | None = None
    domains: str | None = None
    hp: int | None = None
    evasion: int | None = None
    of: str | None = None
    spellcast: Trait | None = None
    tier: int | None = None


def _domain(world: World, typed: str) -> str:
    """As it is already spelled, if any card has it."""
    known = (lore.domain for lore in browse(world, Sort.CARD))
    return next((domain for domain in known if fold(domain) == fold(typed)), tidy_name(typed))


def _facts(world: World, sort: Sort, typed: Typed) -> dict[str, Any]:
    given = {f.name: value for f in fields(typed) if (value := getattr(typed, f.name)) is not None}
    if strays := [f"“{field}”" for field in given if field not in ("text", *_FIELDS.get(sort, ()))]:
        raise RuleError(
            f"The sort “{sort}” has no {listed(strays, 'or')}. Leave that out, or pick another sort."
        )
    if typed.domain:
        given["domain"] = _domain(world, typed.domain)
    if typed.domains:
        names = typed.domains.replace(" and ", ",").replace("&", ",").split(",")
        given["domains"] = list(dict.fromkeys(_domain(world, name) for name in names if fold(name)))
    if typed.of:
        given["of"] = find(typed.of, browse(world, Sort.CLASS), "class").name
    return {field: value for field, value in given.items() if field not in ("text", *STAGES)}


def _pieces(name: str, sort: Sort, stage: str, text: str) -> list[tuple[str, str]]:
    """Each feature's name and text. The entry's own ability has no name."""
    pieces = divided(text)
    if stage == "features" and len(pieces) == 1:
        if fold(pieces[0][0]) == fold(name) or (is_data(pieces[0][1]) and sort in _OF_ONE_PIECE):
            return [("", pieces[0][1])]
        if sort in _OF_ONE_PIECE:
            return [("", text)]
    elif not all(feature for feature, _ in pieces):
        raise RuleError("Give each feature a name, like “Spark: Spend a Hope to… | Glow: Mark a Stress to…”.")
    if len(pieces) > MOST_FEATURES:
        raise RuleError(f"There is room for {MOST_FEATURES} features.")
    return [(tidy_name(feature), words) for feature, words in pieces]


def _read(lore: Lore, sort: Sort, stage: str, text: str) -> Lore:
    """The entry with one stage written afresh."""
    gone = {*getattr(lore, stage), *[lore.name] * (stage == "features")}
    texts = {name: words for name, words in typed_texts(lore).items() if name not in gone}
    wording = {name: words for name, words in lore.wording.items() if name not in gone}
    taken, read = {spelling(name) for name in lore.abilities().keys() - gone}, {}
    for feature, words in _pieces(lore.name, sort, stage, text):
        name = feature or lore.name
        if spelling(name) in taken:
            raise RuleError(f"Two features are called {name}. Give each its own name.")
        if not fold(words):
            raise RuleError(f"{name} needs some text after its name.")
        taken.add(spelling(name))
        if is_data(words):
            read[feature] = from_yaml(name, words)
        elif lore.wording.get(name) == tidy_text(words) and name in lore.abilities():
            # Imported words may run as a built-in ability, which reading them again would lose.
            wording[name], read[feature] = lore.wording[name], lore.abilities()[name]
        else:
            texts[name] = tidy_text(words)
            read[feature] = read_own(texts[name], spent=sort is Sort.CONSUMABLE).ability
    changes: dict[str, Any] = {"does": read.pop("", None)} if stage == "features" else {}
    lore = lore.model_copy(update=changes | {stage: read} | ({"wording": wording} if lore.wording else {}))
    alone = lore.does and len(lore.abilities()) == 1
    return lore.model_copy(update={"text": texts.get(lore.name, "") if alone else joined(texts)})


def hope_feature(lore: Lore) -> str:
    costly = [name for name, ability in lore.features.items() if ability.cost.hope == "3"]
    return costly[0] if len(costly) == 1 else ""


def own_entry(world: World, sort: Sort, name: str) -> CustomLore | None:
    return namesake(name, (entry for entry in world.all(CustomLore) if entry.sort is sort))


def likely_sort(world: World, name: str, typed: Typed) -> Sort:
    """For when none is given: the one that its fields need, or else that of the entry being changed."""
    needing = [sort for sort, field in _NEEDED.items() if getattr(typed, field)]
    known = [sort for sort in Sort if own_entry(world, sort, name)]
    if not needing and len(known) > 1:
        raise _ambiguous(name, known)
    return next(iter(needing + known), Sort.CARD)


def _ambiguous(name: str, sorts: list[Sort]) -> RuleError:
    return RuleError(f"More than one thing is called {name}. Give its sort: {listed(sorts, 'or')}.")


def define(world: World, sort: Sort, name: str, typed: Typed) -> CustomLore:
    """Add an entry, or change the one of that name and sort."""
    old = own_entry(world, sort, name)
    lore = (old.lore if old else Lore(name=name)).model_copy(update=_facts(world, sort, typed))
    if sort in _NEEDED and not getattr(lore, _NEEDED[sort]):
        raise RuleError(f"A {sort} needs “{_NEEDED[sort]}”. For anything else, give its sort.")
    texts = zip(STAGES, (typed.text, typed.specialization, typed.mastery), strict=True)
    written = {stage: text for stage, text in texts if text is not None}
    for stage, text in [*dict.fromkeys(written, "").items(), *written.items()]:  # a feature may change stage
        lore = _read(lore, sort, stage, text)
    if sort is Sort.CLASS:
        lore = lore.model_copy(update={"hope_feature": hope_feature(lore)})
    entry = CustomLore(name=lore.name, sort=sort, lore=Lore.model_validate(lore.model_dump()))
    return world.put(entry, old.key.id) if old else world.add(entry)


def reword(world: World, entry: CustomLore, texts: dict[str, str]) -> CustomLore:
    """`texts` are by stage."""
    first, second, third = (texts.get(stage) for stage in STAGES)
    return define(world, entry.sort, entry.name, Typed(text=first, specialization=second, mastery=third))


def source(lore: Lore, stage: str) -> str:
    """What would define one stage again, for the GM to edit."""
    texts = texts_of(lore)
    if stage == "features" and lore.does:
        return texts.get(lore.name) or as_yaml(lore.does)
    return joined(
        {name: texts.get(name) or as_yaml(ability) for name, ability in getattr(lore, stage).items()}
    )


def automate(entry: CustomLore, on: bool) -> None:
    """Read its prose afresh, or keep it as text that only pays its cost and counts its uses."""
    lore, texts, spent = entry.lore, texts_of(entry.lore), entry.sort is Sort.CONSUMABLE

    def read(name: str, ability: Ability) -> Ability:
        return read_own(texts[name], spent, as_text=not on).ability if name in texts else ability

    changes: dict[str, Any] = {"does": read(lore.name, lore.does)} if lore.does else {}
    for stage in STAGES:
        changes[stage] = {name: read(name, ability) for name, ability in getattr(lore, stage).items()}
    entry.lore = lore.model_copy(update=changes)


def forget(world: World, name: str, sort: Sort | None = None) -> CustomLore:
    """Characters keep their copies."""
    own = [entry for entry in world.all(CustomLore) if sort in (None, entry.sort)]
    entry = find(name, own, f"{sort or 'card'} of the table's own")
    if len(alike := [other.sort for other in own if spelling(other.name) == spelling(entry.name)]) > 1:
        raise _ambiguous(entry.name, alike)
    world.confirm(
        f"This deletes the {entry.sort} {entry.name}. Characters who have it keep it.", go="Forget it"
    )
    world.remove(entry)
    return entry
