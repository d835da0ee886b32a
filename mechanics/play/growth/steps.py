"""The steps that making, adopting and levelling a character share."""

from collections.abc import Collection, Generator, Iterable, Sequence

from mechanics.core.lore.library import browse, find_perk
from mechanics.core.lore.lore import Lore, Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.world import World
from mechanics.core.text import fold, listed, named
from mechanics.play.growth.drafts import Option, Progress, Step, Steps
from mechanics.play.growth.learning import Reach, cards_within, comes_after, unknown
from mechanics.play.growth.origins import ancestry_perks, second_class, subclasses_of

CLASS, SUBCLASS, ANCESTRY, MIXED, COMMUNITY = "Class", "Subclass", "Ancestry", "Mixed with", "Community"
SECOND_CLASS, SECOND_DOMAIN, SECOND_SUBCLASS = "Second class", "Its domain", "Its subclass"
CARDS, VAULT = "Domain cards", "To the vault"
LESSONS = {Sort.STANCE: "Stances", Sort.TRAINING: "Companion training"}
FIRST_LESSONS = {Sort.STANCE: 2, Sort.TRAINING: 0}  # that come with the subclass


def options(sort: Sort, entries: Iterable[Lore]) -> list[Option]:
    return [Option(lore.name, sort=sort) for lore in entries]


def one_of(
    title: str, sort: Sort, entries: Sequence[Lore], prefer: str = "", decline: str = ""
) -> Generator[Step, list[Option], Lore | None]:
    taken = yield Step(title, options(sort, entries), [prefer], decline=decline)
    return named(taken[0].name, entries) if taken else None


def subclass_step(
    world: World, calling: Lore, title: str = SUBCLASS
) -> Generator[Step, list[Option], Lore | None]:
    usual = calling.suggested.subclass if calling.suggested else ""
    return one_of(title, Sort.SUBCLASS, subclasses_of(world, calling.name), usual)


def ancestry_steps(world: World, calling: Lore | None) -> Steps:
    whole = options(Sort.ANCESTRY, browse(world, Sort.ANCESTRY))
    halves = [option._replace(group="Or mixed: the first feature of") for option in whole]
    usual = [calling.suggested.ancestry] if calling and calling.suggested else []
    taken = yield Step(ANCESTRY, whole + halves * (len(whole) > 1), usual)
    if taken and taken[0].group:
        others = [option for option in whole if option.name != taken[0].name]
        yield Step(MIXED, others, usual, hint="You take its second feature.")


def community_step(world: World, calling: Lore | None) -> Step:
    usual = [calling.suggested.community] if calling and calling.suggested else []
    return Step(COMMUNITY, options(Sort.COMMUNITY, browse(world, Sort.COMMUNITY)), usual)


def card_options(world: World, within: Reach, known: Collection[str]) -> list[Option]:
    return options(Sort.CARD, unknown(cards_within(world, within), known))


def lesson_step(world: World, sort: Sort, tier: int, count: int, known: Collection[str] = ()) -> Step:
    entries = sorted((lore for lore in browse(world, sort) if lore.tier <= tier), key=lambda lore: -lore.tier)
    if count == 1:  # several at once may include what each comes after
        entries = [lore for lore in entries if not comes_after(lore, known)]
    return Step(LESSONS[sort], options(sort, unknown(entries, known)) * (count > 0), count=max(0, count))


def vault_step(cards: Sequence[str], size: int) -> Step:
    """For when `cards` would overfill the loadout."""
    excess = max(0, len(cards) - size)
    held = [Option(name, sort=Sort.CARD) for name in cards] * bool(excess)
    return Step(VAULT, held, count=excess, hint=f"Your loadout holds {size}.")


def _new_domains(lore: Lore, first: Lore) -> list[str]:
    return [domain for domain in lore.domains if fold(domain) not in map(fold, first.domains)]


def other_classes(world: World, first: Lore) -> list[Lore]:
    return [lore for lore in browse(world, Sort.CLASS) if _new_domains(lore, first)]


def multiclass_steps(
    world: World, first: Lore, decline: str = ""
) -> Generator[Step, list[Option], tuple[str, Lore | None]]:
    """Ends with the new domain and subclass."""
    second = yield from one_of(SECOND_CLASS, Sort.CLASS, other_classes(world, first), decline=decline)
    if second is None:
        return "", None
    hint = f"You keep {listed(first.domains)}. Cards from this one go up to half your level."
    (domain,) = yield Step(SECOND_DOMAIN, [Option(name) for name in _new_domains(second, first)], hint=hint)
    return domain.name, (yield from subclass_step(world, second, SECOND_SUBCLASS))


def perks_in(world: World, chosen: Progress) -> list[Perk]:
    """Fresh perks for whichever of these steps were taken."""

    def found(sort: Sort, title: str) -> list[Perk]:
        return [find_perk(world, sort, name) for name in chosen.names(title)]

    return [
        *found(Sort.CLASS, CLASS),
        *found(Sort.SUBCLASS, SUBCLASS),
        *(second_class(world, name) for name in chosen.names(SECOND_CLASS)),
        *found(Sort.SUBCLASS, SECOND_SUBCLASS),
        *ancestry_perks(world, chosen.names(ANCESTRY) + chosen.names(MIXED)),
        *found(Sort.COMMUNITY, COMMUNITY),
        *found(Sort.CARD, CARDS),
        *(
            perk
            for sort, title in LESSONS.items()
            for perk in sorted(found(sort, title), key=lambda p: p.name)
        ),
    ]
