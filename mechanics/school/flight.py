"""Each character's flight artifact, and what may bring them down."""

from collections.abc import Iterable
from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import ConditionGained
from mechanics.core.characters.resources import Dying, StressFull
from mechanics.core.errors import RuleError
from mechanics.core.fights.damage import SEVERE, Hit
from mechanics.core.state.entities import Belonging
from mechanics.core.state.world import Fact, World
from mechanics.core.text import Text, spelling
from mechanics.school.remedies import Remedy

_GROUNDING = {"restrained": "is Restrained", "vulnerable": "is Vulnerable"}


class Artifact(Belonging, kind="flight_artifact"):
    """Nameless until the character has made one."""

    description: Text = ""
    lost: bool = False
    flying: bool = False


@dataclass(frozen=True)
class Faltered(Fact):
    """What the table sees while the GM decides."""

    character: Character


@dataclass(frozen=True)
class MayBeGrounded(Fact):
    character: Character
    causes: list[str]

    @property
    def for_gm(self) -> bool:
        return True


def artifact_of(world: World, character: Character) -> Artifact:
    artifact = world.of(Artifact, character)
    if not artifact.name:
        raise RuleError(f"{character.name} has nothing to fly with.", Remedy.MAKE_ARTIFACT)
    return artifact


def make_artifact(world: World, character: Character, name: str, description: str | None) -> Artifact:
    artifact = world.of(Artifact, character)
    if artifact.name and spelling(name) == spelling(artifact.name):
        artifact.name = name
    else:
        if artifact.description:
            world.confirm(f"{name} replaces {artifact.name} and its description.", go="Replace it")
        artifact.name, artifact.description, artifact.lost = name, "", False
    artifact.description = description or artifact.description
    return artifact


def take_off(world: World, character: Character) -> Artifact:
    artifact = artifact_of(world, character)
    world.limit(
        artifact.flying or not artifact.lost,
        f"{character.name} has lost {artifact.name}.",
        Remedy.RECOVER_ARTIFACT,
    )
    artifact.flying = True
    return artifact


def lose(world: World, character: Character) -> Artifact:
    artifact = artifact_of(world, character)
    if artifact.lost:
        raise RuleError(f"{artifact.name} is already lost.", Remedy.RECOVER_ARTIFACT)
    artifact.lost = True
    _threaten(world, character, [f"has lost {artifact.name}"])
    return artifact


def _threaten(world: World, character: Character, causes: list[str]) -> None:
    if causes and world.of(Artifact, character).flying:
        world.report(Faltered(character))
        world.report(MayBeGrounded(character, causes))


def _threats(fact: Fact) -> list[tuple[Character, str]]:
    if isinstance(fact, Dying):
        return [(fact.character, "must make a death move")]
    if isinstance(fact, StressFull):
        return [(fact.character, _GROUNDING["vulnerable"])]
    if isinstance(fact, ConditionGained) and isinstance(fact.creature, Character):
        return [(fact.creature, _GROUNDING[e]) for e in fact.condition.effects if e in _GROUNDING]
    if (
        isinstance(fact, Hit)
        and isinstance(fact.creature, Character)
        and fact.severity - fact.armored >= SEVERE
    ):
        reducible = fact.id and fact.severity == SEVERE
        return [(fact.creature, "took Severe damage" + (" (before any Armor Slot)" if reducible else ""))]
    return []


def watch_fliers(world: World, facts: Iterable[Fact]) -> None:
    """Tell the GM once for each flier, however much befell them."""
    threats = [threat for fact in facts for threat in _threats(fact)]
    for character in {who.key: who for who, _ in threats}.values():
        _threaten(world, character, list(dict.fromkeys(cause for who, cause in threats if who is character)))
