"""Finding a channel's campaign, and entities by name."""

import pytest
from sqlalchemy import bindparam, select

from mechanics.core.state.entities import Key
from mechanics.core.state.world import Edit, Row
from storage.campaigns import WHOLE_SERVER, Roster, Server
from storage.entities import EntityStore
from storage.schema import campaigns

GUILD = 2**62 + 5
THREAD, CHANNEL, CATEGORY = GUILD + 1, GUILD + 2, GUILD + 3


def fear(name):
    return Row("fear:0", 1, 2, f'{{"name":"{name}"}}')


def found(session, guild, place):
    server = Server(session, guild)
    campaign = server.create(f"{guild} {place}", Roster(gms=[7]))
    server.bind(campaign, place)
    EntityStore(session, campaign.id).save([Edit(Key("fear:0"), None, fear(campaign.name))])
    return campaign


@pytest.mark.parametrize(
    ("places", "narrowest"),
    [
        ([THREAD, CHANNEL, CATEGORY, WHOLE_SERVER], CHANNEL),
        ([5, 6, CATEGORY, WHOLE_SERVER], CATEGORY),
        ([5, 6, 7, WHOLE_SERVER], WHOLE_SERVER),
        ([5, WHOLE_SERVER], WHOLE_SERVER),
        ([THREAD], None),
    ],
)
async def test_the_narrowest_binding_wins_and_brings_only_its_own_rows(database, places, narrowest):
    for guild, place in ((1, THREAD), (GUILD, WHOLE_SERVER), (GUILD, CHANNEL), (GUILD, CATEGORY)):
        await database.change(guild, lambda session, guild=guild, place=place: found(session, guild, place))
    here = await database.view(GUILD, lambda session: Server(session, GUILD).locate(places, 1, ["fear"]))
    expected = None if narrowest is None else (narrowest, [fear(f"{GUILD} {narrowest}")])
    assert (here and (here.place, here.preloaded)) == expected


async def test_an_entity_is_found_by_its_name_after_any_edit(database):
    campaign = await database.change(1, lambda session: found(session, 1, 5))
    before = fear(campaign.name)
    for name, other in (("Dread", campaign.name), ("Dread", campaign.name), ("Doom", "Dread")):
        edit = Edit(Key("fear:0"), before, before := fear(name))
        await database.change(1, lambda session, edit=edit: EntityStore(session, campaign.id).save([edit]))
        assert await database.view(
            1,
            lambda session, names=(name, other): [
                EntityStore(session, campaign.id).matching("fear", typed, 5) for typed in names
            ],
        ) == [["fear:0"], []]


async def test_one_statement_takes_lists_of_any_length(database):
    for guild in (1, 2, 3):
        await database.change(guild, lambda session, guild=guild: found(session, guild, 5))
    among = campaigns.c.guild.in_(bindparam("among", expanding=True))
    query = select(campaigns.c.guild).where(among, campaigns.c.guild.in_([2, 3])).order_by(campaigns.c.guild)

    def read(session):
        return [
            [guild for (guild,) in session.read(query, among=given)] for given in ([1, 2], (3, 2), [], [3])
        ]

    assert await database.view(1, read) == [[2], [2, 3], [], [3]]


@pytest.mark.parametrize("count", [1, 8, 21, 585, 1100])
async def test_any_number_of_rows_is_added_changed_and_removed_exactly(database, count):
    campaign, other = [await database.change(n, lambda session, n=n: found(session, n, 5)) for n in (1, 2)]
    keys = [Key(f"{('note', 'deed')[n % 2]}:1.{n}") for n in range(count)]
    first = {key: Row(key, 1, 2, f'{{"name":"{key}"}}') for key in keys}
    fates = (None, '{"name":"Renamed"}', '{"name":"KEY","more":1}')
    second = {
        key: (body := fates[n % 3]) and Row(key, 2, 2, body.replace("KEY", key)) for n, key in enumerate(keys)
    }

    async def saved(id, edits):
        await database.change(1, lambda session: EntityStore(session, id).save(edits))
        return set(await database.view(1, lambda session: EntityStore(session, id).by_kind(["note", "deed"])))

    for id in (campaign.id, other.id):
        assert await saved(id, [Edit(key, None, first[key]) for key in keys]) == set(first.values())
    edits = [Edit(key, first[key], second[key]) for key in keys]
    assert await saved(campaign.id, edits) == set(second.values()) - {None}
    assert await saved(other.id, []) == set(first.values())
