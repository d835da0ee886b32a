"""Every process knows the ids that make a command clickable."""

from bot import create_bot
from bot.demo.table import open_table


async def test_ids_are_known_after_a_sync_and_when_none_is_needed(tmp_path, monkeypatch):
    async with open_table(tmp_path) as table:
        synced = table.env.bot.tree.ids
        assert synced.keys() == {name.split()[0] for name in table.commands}
        monkeypatch.setattr("bot.pipeline.tree.Tree.sync", None)
        await table.restart()
        assert table.env.bot.tree.ids == synced


async def test_a_process_without_shard_0_reads_them_and_starts_even_if_it_cannot(server, monkeypatch):
    monkeypatch.setattr("bot.client.register", None)
    first = server.env.bot
    for known in (first.tree.ids, {}):
        other = create_bot(server.config.model_copy(update={"shard_count": 2, "shard_ids": [1]}))
        other.http, other._connection.application_id = first.http, first.application_id
        if not known:
            server.env.inject_error("GET", "/applications/*/commands", status=403)
        await other.setup_hook()
        await other.database.close()
        assert other.tree.ids == known
