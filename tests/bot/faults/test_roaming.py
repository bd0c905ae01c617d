"""One attempt at the worldwide daily, whose clicks reach two processes on one database."""

import asyncio

from tests.loopback.audit import query
from tests.loopback.forked import ForkedBot


async def open_daily(person, where):
    person.slash("belote daily", where)
    return await person.until(lambda: next((m for m in person.sees(where) if m.moves), None), 60)


async def play(person, hand):
    *_, button = hand.moves.values()
    person.click(hand, button)
    await person.until(lambda: hand.moves and button not in hand.moves.values(), 30)


async def test_an_attempt_follows_its_player_between_processes_and_is_erased(loopback):
    loopback.shards = 2
    loopback.application["integration_types_config"]["1"] = {}
    guild = loopback.add_guild(shard=1, bot=False, commands=False)
    ada = guild.add_person("Ada")
    ada.installed = True
    env = {"BELOTE_SHARD_COUNT": 2, "BELOTE_SHARD_IDS": 0}
    async with (
        ForkedBot(loopback, env=env) as first,
        ForkedBot(loopback, db=first.db, env=env | {"BELOTE_SHARD_IDS": 1}) as second,
    ):
        await asyncio.gather(first.start(shards=2), second.start(shards=2))
        hand = await open_daily(ada, ada.dm)
        for where in (guild.channel, ada.dm, guild.channel):
            await play(ada, hand)
            offered, left, hand = set(hand.moves), hand, await open_daily(ada, where)
            assert set(hand.moves) == offered
            await loopback.until(lambda left=left: left.gone)
        assert query(first.db, "SELECT count(*) FROM moves WHERE author = 'person'") == [(3,)]
        assert query(first.db, "SELECT guild_id, venue_guild_id FROM tables") == [(0, guild.id)]

        ada.slash("belote forget", ada.dm)
        erase = "Erase my data"
        ada.click(await ada.until(lambda: ada.find(erase, ada.dm)), erase)
        await loopback.until(lambda: not query(first.db, "SELECT * FROM tables"))
        await ada.until(lambda: hand.gone)
        ada.slash("belote daily", guild.channel)
        await ada.until(lambda: "already had" in "".join(one.text for one in ada.sees()))
        assert "ERROR" not in first.log + second.log
    assert not loopback.violations
