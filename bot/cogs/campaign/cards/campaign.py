from bot.ui.card import Card, page_of
from bot.ui.markup import bold, channel_link, dotted, lines, mention, raw, small
from mechanics.core.characters.party import party
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.settings import SETTINGS, Settings
from mechanics.core.state.world import World
from mechanics.core.text import counted
from storage.campaigns import WHOLE_SERVER, Campaign, Roster, Server


def gm_line(roster: Roster) -> str:
    return "GM: " + ", ".join([*map(mention, roster.gms), *(raw(f"<@&{role}>") for role in roster.gm_roles)])


def _places(places: dict[int, bool]) -> str:
    shown = [
        "the whole server" if p == WHOLE_SERVER else channel_link(p) for p, prep in places.items() if not prep
    ]
    return "Played in " + (", ".join(shown) or "no channel")


def setting_line(settings: Settings, setting: str) -> str:
    value = settings.shown(setting)
    return lines(f"{setting}: {bold(value)}", small("When on: " * (value == "off") + SETTINGS[setting]))


def overview(world: World, campaign: Campaign, places: dict[int, bool]) -> Card:
    return Card(
        campaign.name,
        lines(
            gm_line(campaign.roster),
            _places(places),
            dotted(counted(len(party(world)), "character"), f"Week {world.one(Calendar).week}"),
        ),
        lines(*(setting_line(world.one(Settings), setting) for setting in SETTINGS)),
        private=True,
    )


def directory(server: Server, page: int) -> Card:
    campaigns, turns = page_of(server.campaigns(), page, 8, "campaign.page")
    entries = [
        lines(bold(c.name), small(dotted(gm_line(c.roster), _places(server.places(c))))) for c in campaigns
    ]
    return Card(
        "Campaigns", lines(*entries) or "None yet. Start one with /campaign create.", turns, private=True
    )
