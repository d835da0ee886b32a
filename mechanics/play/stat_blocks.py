"""Changing an adversary in play, which may be part of a colossus."""

from mechanics.colossus import building
from mechanics.colossus.colossus import part_of
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.fights import bestiary
from mechanics.core.fights.adversary import Adversary, StatBlock, bring_on
from mechanics.core.fights.features import AdversaryFeature, understood
from mechanics.core.remedies import Remedy
from mechanics.core.state.world import World
from mechanics.core.text import namesake


def change(
    world: World, foe: Adversary, stats: bestiary.Stats, name: str | None, secret: bool | None
) -> None:
    """A colossus's parts keep their names, tier and secrecy in step."""
    colossus, segment = part_of(world, foe) or (None, None)
    if name and not segment and (twin := namesake(name, world.all(Character))):
        raise RuleError(f"{twin.name} is a character. Pick another name.")
    if not colossus:
        world.rename(foe, name or foe.name)
        bestiary.restat(world, foe, stats)
        if secret is False:
            bring_on(world, foe)
        foe.secret |= bool(secret)
        return
    given = {field for field, value in vars(stats).items() if value is not None}
    shared = {"tier", "major", "severe", "stress"}
    if given & {"type", "horde"} or stats.major == 0:
        raise RuleError("A colossus keeps its type and a Major threshold, and is never a horde.")
    if segment and given & shared:
        raise RuleError(
            f"Tier, thresholds and Stress belong to all of {colossus.name}.", Remedy.EDIT_COLOSSUS
        )
    if not segment and given - shared - {"description", "motives"}:
        raise RuleError(f"That belongs to {colossus.name}'s segments. Edit one of those.")
    if segment:
        bestiary.restat(world, foe, stats)
        if name:
            building.rename_segment(world, colossus, segment, name.removeprefix(f"{colossus.name} "))
    else:
        building.edit_colossus(world, colossus, stats, name)
    if secret is not None:
        building.set_secret(world, colossus, secret)


def require_fitting_prize(world: World, foe: Adversary) -> None:
    world.limit(
        foe.yields_special or not foe.prize, "Only a Leader or a Solo has a prize.", Remedy.DROP_PRIZE
    )


def write_feature(block: StatBlock, name: str, text: str) -> AdversaryFeature:
    """Add a feature, or reword the one of that name and read it afresh."""
    if not (known := namesake(name, block.features)):
        block.features.append(understood(name, text, block.stock_name))
        return block.features[-1]
    known.name = name
    return read_afresh(block, known, text) if text else known


def read_afresh(block: StatBlock, feature: AdversaryFeature, text: str) -> AdversaryFeature:
    block.features[block.features.index(feature)] = read = understood(feature.name, text, block.stock_name)
    return read


def keep_as_text(feature: AdversaryFeature) -> None:
    feature.own, feature.power = None, ""
