"""Building a character from an outline and the campaign's lore, so that their totals follow."""

from mechanics.core.abilities.effects import Give, Hone
from mechanics.core.abilities.terms import Per
from mechanics.core.characters.character import MOST_SLOTS, Character
from mechanics.core.characters.conditions import STANDARD
from mechanics.core.characters.growth import Growth, LevelUp
from mechanics.core.characters.perks import fit_slots
from mechanics.core.creatures.clauses import clauses_in
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Gain, Perk, held_by
from mechanics.core.state.world import World
from mechanics.core.stats import Stat, Trait, tier_of
from mechanics.core.text import listed, named
from mechanics.library.characters.matching import Matcher
from mechanics.library.characters.nodes import letters
from mechanics.library.characters.outline import Outline, Taken
from mechanics.library.characters.packing import pack
from mechanics.library.characters.parcel import SELF, Parcel
from mechanics.play.growth.advancements import EACH_LEVEL, Advancement
from mechanics.play.growth.levelling import gains_of
from mechanics.play.growth.origins import take_numbers, without_hope_feature
from mechanics.transformation.state import Transformation


def assemble(world: World, outline: Outline) -> Parcel:
    matcher = Matcher(world, notes=outline.notes)
    character = Character(name=outline.name, level=outline.level, experiences=outline.experiences)
    perks = _perks(matcher, outline)
    take_numbers(character, perks)
    character.perks = perks
    growth = Growth(owner=SELF, settled=outline.settled, second_domain=outline.second_domain)
    for taken in sorted({taken.level: taken for taken in outline.levels}.values(), key=lambda t: t.level):
        if 1 < taken.level <= outline.settled:
            growth.levels.append(_record(matcher, character, taken))
            character.gains += gains_of(growth.levels[-1])
    _numbers(character, outline)
    _spellcast(character)
    pack(matcher, character, outline)
    fit_slots(character)
    _marks(character, outline)
    _gifts(character, outline)
    form = next((form for form in Transformation if letters(form) == letters(outline.transformation)), None)
    if outline.transformation and not form:
        outline.left_out.append(f"the transformation {outline.transformation}")
    notes = _notes(matcher, outline, growth)
    return Parcel(character, growth, form, has_inventory=outline.coins is not None, notes=notes)


def _perks(matcher: Matcher, outline: Outline) -> list[Perk]:
    perks, loose = [], list(outline.features)
    for place, mention in enumerate(outline.ancestries):
        parts = matcher.ancestry(mention, place if outline.ancestries[1:] else None)
        perks += parts
        loose += matcher.additions(mention, parts)
    for sort, mentions in (
        (Sort.CLASS, outline.classes),
        (Sort.SUBCLASS, outline.subclasses),
        (Sort.COMMUNITY, outline.communities),
        (Sort.CARD, outline.cards),
    ):
        for place, mention in enumerate(mentions):
            perk = matcher.perk(sort, mention)
            perks.append(without_hope_feature(perk) if sort is Sort.CLASS and place else perk)
            loose += matcher.additions(mention, [perk])
    taught = [Sort(perk.lore.learns) for perk in perks if perk.lore.learns]
    # Training is the sort that is always in play and takes no place in the loadout.
    perks += [matcher.known(m.name, *taught) or matcher.as_own(Sort.TRAINING, m) for m in loose]
    return list({(perk.sort, perk.name, bool(perk.own)): perk for perk in perks}.values())


def _record(matcher: Matcher, character: Character, taken: Taken) -> LevelUp:
    """Enough to take the level back, and to know which slots are used."""
    subclasses, cards = character.perks_of(Sort.SUBCLASS), set(map(letters, taken.cards))
    learned = [card for card in character.perks_of(Sort.CARD) if letters(card.name) in cards][:10]
    if Advancement.MULTICLASS in taken.advancements:
        learned += character.perks_of(Sort.CLASS)[1:2] + subclasses[1:2]
    for perk in learned:
        perk.level = taken.level
    if taken.advancements[EACH_LEVEL:]:
        matcher.notes.append(
            f"Level {taken.level} has more than two advancements. All count, and two are recorded."
        )
    return LevelUp(
        level=taken.level,
        advancements=[kind.value for kind in taken.advancements[:EACH_LEVEL]],
        traits=taken.traits[:4],
        experience=taken.experience,
        honed=taken.honed[:4],
        upgraded=[subclasses[place].name for place in taken.upgraded if place < len(subclasses)][:2],
        spellcast=character.spellcast,
        learned=[perk.name for perk in learned],
        traded=matcher.known(taken.traded, Sort.CARD),
    )


def _gained(gains: list[Gain], stat: str) -> int:
    return sum(gain.amount for gain in gains if gain.stat == stat)


def _numbers(character: Character, outline: Outline) -> None:
    """Whatever the recorded level-ups don't explain counts as set by hand."""
    gains, notes = character.gains, outline.notes
    hp, evasion = character.hp.slots, character.base_evasion
    if outline.classes:
        first = outline.classes[0]
        if first.given and (first.given.hp, first.given.evasion) != (hp, evasion):
            hp, character.base_evasion = first.given.hp, first.given.evasion
            notes.append(f"{first.name} differs from the one here, and keeps the file's HP and Evasion.")
        elif not first.given and not character.perks_of(Sort.CLASS)[0].lore.abilities():
            notes.append(
                f"The file has no numbers for {first.name}, so it starts at {hp} HP and Evasion {evasion}."
            )
    character.traits = {trait: score - _gained(gains, trait) for trait, score in outline.traits.items()}
    for track, what, slots in (
        (character.hp, "hp slots", hp + outline.more_hp),
        (character.stress, "stress slots", character.stress.slots + outline.more_stress),
    ):
        if not 1 <= slots <= MOST_SLOTS:
            notes.append(
                f"The file gives {slots} {what.replace('hp', 'HP')}, and a track has 1 to {MOST_SLOTS}."
            )
        track.resize(max(1, min(MOST_SLOTS, slots) - _gained(gains, what)))
    character.hope_slots = outline.hope_slots
    usual = tier_of(outline.settled) + _gained(gains, Stat.PROFICIENCY)
    if outline.proficiency < usual:
        notes.append(f"The file's Proficiency is {outline.proficiency}, but its level gives {usual}.")
    more = {
        Stat.PROFICIENCY: max(0, outline.proficiency - usual),
        Stat.EVASION: outline.more_evasion - _gained(gains, Stat.EVASION),
    }
    character.adjustments = {stat: amount for stat, amount in more.items() if amount}


def _spellcast(character: Character) -> None:
    """Of two, the higher."""
    traits: list[Trait] = [p.lore.spellcast for p in character.perks_of(Sort.SUBCLASS) if p.lore.spellcast]
    character.spellcast = max(traits, key=character.stat, default=character.spellcast)


def _marks(character: Character, outline: Outline) -> None:
    def within(what: str, marks: int, most: int) -> int:
        if marks > most:
            outline.notes.append(f"The file has {what} at {marks}, and there is room for {most}.")
        return min(marks, most)

    character.hp.marked = within("HP", outline.hp, character.hp.slots)
    character.stress.marked = within("Stress", outline.stress, character.stress.slots)
    character.armor_marked = within("Armor", outline.armor_marked, character.stat(Stat.ARMOR_SCORE))
    character.scars = within("scars", outline.scars, character.hope_slots)
    character.hope = within("Hope", outline.hope, character.most_hope)
    character.dying = not character.hp.free
    for name in filter(None, dict.fromkeys(outline.conditions)):
        if not (known := named(name, STANDARD)):
            outline.left_out.append(f"the effect “{name}”")
        elif not character.has([known.name]):  # full Stress makes them Vulnerable by itself
            character.conditions.append(known.model_copy(deep=True))


def _gifts(character: Character, outline: Outline) -> None:
    """What is given once for good must not be given again."""
    chosen, carried = set(map(letters, outline.chosen)), set(map(letters, character.kit.items))
    mixed = bool(chosen & {letters(mention.name) for mention in outline.ancestries})
    for perk in character.perks:
        clauses = list(clauses_in(character, held_by([perk], character.tier)))
        hones = any(isinstance(effect, Hone) for clause in clauses for effect in clause.rule.do)
        counted = hones and (letters(perk.name) in chosen or (mixed and perk.sort is Sort.ANCESTRY))
        for clause in (clause for clause in clauses if clause.rule.uses and clause.rule.per is Per.EVER):
            given = any(isinstance(e, Give) and letters(e.give) in carried for e in clause.rule.do)
            if counted or given:
                character.usage.spent.setdefault(Per.EVER, {})[clause.id] = clause.rule.uses
        if counted:
            outline.notes.append(f"I took {perk.name}'s bonus to be among the Experiences already.")


def _notes(matcher: Matcher, outline: Outline, growth: Growth) -> list[str]:
    recorded = {record.level for record in growth.levels}
    unrecorded = [str(level) for level in range(2, outline.settled + 1) if level not in recorded]
    automated = [name for name in matcher.own if name in outline.automated]
    lists = (
        ("Their own, read from the file's text: {}.", matcher.own),
        ("Only the text of {} is read, and not the effects, so check the totals.", automated),
        ("Not known here, and with no text in the file, so only names: {}.", matcher.bare),
        ("The file has no score for {}.", [trait.title() for trait in Trait if trait not in outline.traits]),
        ("No advancements are recorded for level {}, so those slots stay open.", unrecorded),
        ("Left out: {}.", outline.left_out),
    )
    told = [words.format(listed(dict.fromkeys(names))) for words, names in lists if names]
    return list(dict.fromkeys([*outline.notes, *told]))
