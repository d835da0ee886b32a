"""Every kind of entity, so that a stored campaign can be read with nothing else imported."""

from mechanics.colossus.colossus import Colossus
from mechanics.colossus.power import FinalPower
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Rest, RestCount
from mechanics.core.characters.growth import Growth
from mechanics.core.characters.party import Seat
from mechanics.core.characters.resources import Fear
from mechanics.core.fights.adversary import Adversary, BestiaryEntry
from mechanics.core.fights.environment import CustomEnvironment, Environment
from mechanics.core.fights.harm import WaitingHit
from mechanics.core.fights.pending import Call, Offer
from mechanics.core.fights.shapes import Shapes
from mechanics.core.fights.spotlight import Spotlight
from mechanics.core.gear.catalogue import CustomArmor, CustomWeapon
from mechanics.core.lore.library import CustomLore
from mechanics.core.rolls.countdowns import Countdown, LongTermTick, Unjudged
from mechanics.core.rolls.teamwork import GameSession, GroupRoll, HelpCall
from mechanics.core.state.board import Board
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.entities import Kinds
from mechanics.core.state.notes import Note
from mechanics.core.state.settings import Settings
from mechanics.core.state.title import Title
from mechanics.encounter.encounter import Encounter
from mechanics.faction.factions import Faction, Relationship
from mechanics.faction.objectives import Objective
from mechanics.faction.week import Proposal
from mechanics.fairy_tale.curses import Curse
from mechanics.fairy_tale.prompts import PromptList
from mechanics.fairy_tale.villain import Villain
from mechanics.feast.cookbook import Recipe
from mechanics.feast.harvest import Spoils
from mechanics.feast.ingredients import CustomIngredient
from mechanics.feast.meal import Meal
from mechanics.feast.pantry import Pantry
from mechanics.grimdark.bonfires import Bonfire, Torches
from mechanics.hunt.hunt import Hunt
from mechanics.play.abilities.swings import WaitingSwing
from mechanics.play.abilities.throws import WaitingRoll
from mechanics.play.blows import OpenAttack
from mechanics.play.death import Reprieve
from mechanics.play.deeds import Deed
from mechanics.play.encounters import Encountered
from mechanics.play.evening.progress import Evening
from mechanics.play.fight import Fight
from mechanics.play.growth.adopting import Adoption
from mechanics.play.growth.ascent import Ascent
from mechanics.play.growth.building import Build
from mechanics.play.loot import Hoard
from mechanics.play.systems import Picked
from mechanics.play.tag_team import TagTeam
from mechanics.school.flight import Artifact
from mechanics.school.infirmary import Stay
from mechanics.tech.blueprints import Blueprint
from mechanics.tech.iconic import Workshop
from mechanics.tech.merchants import Merchant
from mechanics.tech.piles import Pile
from mechanics.tech.stash import ScrapNames, Stash
from mechanics.transformation.state import Nature
from mechanics.travel.atlas import MapSheet, Region
from mechanics.travel.doom import DoomTrack
from mechanics.travel.encounters import EncountersCalled
from mechanics.travel.expedition import Expedition, TravelTable
from mechanics.travel.hexcrawl import Endurance
from mechanics.travel.journey import Journey
from mechanics.travel.pointcrawl import Trek
from mechanics.travel.points import Path, Point
from mechanics.travel.rumors import RumorList

KINDS = Kinds(
    Adoption,
    Adversary,
    Artifact,
    Ascent,
    BestiaryEntry,
    Blueprint,
    Board,
    Bonfire,
    Build,
    Calendar,
    Call,
    Character,
    Colossus,
    Countdown,
    Curse,
    CustomArmor,
    CustomEnvironment,
    CustomIngredient,
    CustomLore,
    CustomWeapon,
    Deed,
    DoomTrack,
    Encounter,
    Encountered,
    EncountersCalled,
    Endurance,
    Environment,
    Evening,
    Expedition,
    Faction,
    Fear,
    Fight,
    FinalPower,
    GameSession,
    GroupRoll,
    Growth,
    HelpCall,
    Hoard,
    Hunt,
    Journey,
    LongTermTick,
    MapSheet,
    Meal,
    Merchant,
    Nature,
    Note,
    Objective,
    Offer,
    OpenAttack,
    Pantry,
    Path,
    Picked,
    Pile,
    Point,
    PromptList,
    Proposal,
    Recipe,
    Region,
    Relationship,
    Reprieve,
    Rest,
    RestCount,
    RumorList,
    ScrapNames,
    Seat,
    Settings,
    Shapes,
    Spoils,
    Spotlight,
    Stash,
    Stay,
    TagTeam,
    Title,
    Torches,
    TravelTable,
    Trek,
    Unjudged,
    Villain,
    WaitingHit,
    WaitingRoll,
    WaitingSwing,
    Workshop,
)
