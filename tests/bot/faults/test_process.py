"""The `belote` command as a host runs it: started, killed, stopped, sharded and backed up."""

import asyncio
import os
import shutil
import signal
import sqlite3
import stat
import sys
from contextlib import closing

import pytest

from benchmarks.crashes import Crashes
from bot.delivery.venues import PERMISSIONS
from tests.loopback.audit import Audit, query
from tests.loopback.party import Party
from tests.loopback.process import ROOT, BotProcess, ForkedBot, is_running

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and file modes")
linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

# A second process draws only for a busy bot on a roomy machine.
BUSY_BOT = """
from bot import machine
machine.has_room_for_two = lambda: True
from bot.runtime import pool, table
pool.BUSY_SECONDS = pool._BUSY_FOR_SECONDS = -1
from bot.cli import app
app()
"""


@pytest.fixture
async def bot(loopback):
    async with ForkedBot(loopback) as process:
        yield process


async def dealt(guild, size=2):
    party = Party(guild.channel, size)
    assert await party.deal(within=60)
    await party.play(moves=2)
    return party


async def logged(bot, words, times=1):
    async with asyncio.timeout(60):
        while bot.log.count(words) < times:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def refusal(bot, *arguments):
    """Run a command that must fail with one plain line."""
    code, output = await bot.run(*arguments)
    assert (code, output.count("\n")) == (1, 1), output
    return output


@posix
async def test_belote_connects_logs_its_invite_plays_and_stops_on_sigterm(loopback):
    guild = loopback.add_guild()
    async with BotProcess(loopback, env={"DISCORD_TOKEN": None}) as bot:
        saved = f'\ufeff# Réglages\r\nexport DISCORD_TOKEN = "Bot {loopback.token}" \r\n'
        (bot.folder / ".env").write_bytes(saved.encode())
        await bot.start(within=300)
        party = await dealt(guild)
        modes = {stat.S_IMODE(file.stat().st_mode) for file in bot.folder.glob("belote.db*l")}
        assert modes | {stat.S_IMODE(bot.db.stat().st_mode)} == {0o600}
        # It stops though Discord no longer answers.
        mover = await party.turn()
        hang = loopback.faults.add("PATCH *", hang=True, rate=1)
        mover.click(mover.hand, next(iter(mover.hand.moves.values())))
        async with asyncio.timeout(30):
            while not hang.hits:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert await bot.terminate(within=30) == 0
        assert f"client_id={loopback.application_id}" in bot.log
        assert f"permissions={PERMISSIONS.value}" in bot.log
        assert "table 1: opened" in bot.log
        assert all(" INFO " in line for line in bot.log.splitlines()), bot.log
        assert not (bot.folder / "belote.db-backups").exists()
        assert bot.log.endswith("Stopped\n")
        audit = Audit(loopback, bot.db)
        audit.check()
        audit.check_log(bot.log)


@linux
async def test_a_bot_that_keeps_up_has_no_second_process(loopback, bot):
    await bot.start()
    assert bot.children == []


@pytest.fixture
async def busy_bot(loopback):
    async with BotProcess(loopback, program=("-c", BUSY_BOT)) as process:
        yield process


@linux
async def test_the_process_that_draws_ends_with_the_bot_and_the_bot_outlives_it(loopback, busy_bot):
    bot, guild = busy_bot, loopback.add_guild()
    await bot.start(within=300)
    party = await dealt(guild)
    await logged(bot, "The process that draws is ready")
    [studio] = bot.children
    await bot.kill()
    async with asyncio.timeout(30):
        while is_running(studio):  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    await bot.start()
    await logged(bot, "The process that draws is ready", times=2)
    [studio] = bot.children
    os.kill(studio, signal.SIGKILL)
    await party.play(moves=2)
    assert (await party.turn()).hand.attachments
    troubles = bot.troubles
    assert len(troubles) == 1 and "The process that draws has ended" in troubles[0]
    await logged(bot, "The process that draws is ready", times=3)

    [studio] = bot.children
    os.kill(studio, signal.SIGSTOP)
    mover = await party.turn()
    mover.click(mover.hand, next(iter(mover.hand.moves.values())))
    await logged(bot, "The process that draws stopped answering")
    assert not is_running(studio)
    shown = mover.hand.alt_texts
    await party.play(moves=2)
    await loopback.until(lambda: mover.hand.attachments and mover.hand.alt_texts != shown, 30)


async def test_kills_at_random_moments_lose_nothing(loopback, bot):
    crashes = Crashes(loopback, bot, seed=1, sizes=(1, 3), target=101)
    for _ in range(3):
        await crashes.kill_once()
    await crashes.finish()
    assert crashes.audit.frames > 50


@posix
async def test_clocks_do_not_run_while_the_bot_is_down(loopback, bot):
    guild = loopback.add_guild()
    await bot.start()
    party = await dealt(guild)
    await party.turn()
    bot.process.send_signal(signal.SIGINT)
    assert await bot.exited() == 0
    with closing(sqlite3.connect(bot.db)) as connection, connection:
        connection.execute("UPDATE moves SET at = at - 3600")
        connection.execute("UPDATE tables SET opened_at = opened_at - 3600")
    edits = party.table.edits
    await bot.start()
    await loopback.until(lambda: party.table.edits > edits, 30)
    await party.play(moves=2)
    assert not query(bot.db, "SELECT * FROM moves WHERE author = 'stand-in'")
    assert party.channel.messages == [party.table]


async def test_a_missing_or_refused_token_gets_one_sentence(loopback, bot):
    bot.env["DISCORD_TOKEN"] = None
    assert (await refusal(bot)).startswith("Set DISCORD_TOKEN")
    bot.env["DISCORD_TOKEN"] = "not-the-token"
    assert (await refusal(bot)).startswith("Discord refused DISCORD_TOKEN")
    assert not bot.db.exists()


@pytest.mark.parametrize("fault", [{"drop": True}, {"status": 503}], ids=str)
async def test_an_unreachable_discord_gets_one_sentence(loopback, bot, fault):
    loopback.faults.add(rate=1, **fault)
    assert (await refusal(bot)).startswith("Discord can't be reached")


async def test_the_bot_starts_with_activities_switched_on_and_leaves_them(loopback, bot):
    guild = loopback.add_guild()
    loopback.enable_activities()
    [launch] = loopback.commands
    await bot.start()
    first = loopback.commands[1]["id"]
    await bot.restart()
    [kept, belote] = loopback.commands
    assert (kept, belote["id"]) == (launch, first)
    assert "fr" in belote["description_localizations"]
    helped = await guild.add_person("Anne").slash("belote help").reply()
    assert f"</belote start:{first}>" in helped.text
    await dealt(guild)


@pytest.mark.parametrize(
    ("route", "code", "words"),
    [
        ("PUT */commands", 50001, "to register /belote (error 50001: Missing Access)"),
        ("PUT */commands", 50035, "to register /belote (error 50035: Invalid Form Body)"),
        ("GET */applications/@me", 50001, "to start the bot (error 50001: Missing Access)"),
    ],
)
async def test_a_refusal_at_the_start_is_named(loopback, bot, route, code, words):
    loopback.faults.add(route, code=code, rate=1)
    status, output = await bot.run()
    assert status == 1 and "Traceback" not in output
    assert output.splitlines()[-1].startswith(f"Discord refused {words}")


async def test_a_token_that_is_reset_meanwhile_stops_the_bot_with_that_sentence(loopback, bot):
    await bot.start()
    loopback.gateway.drop(code=4004)
    assert await bot.exited() == 1
    assert bot.log.splitlines()[-1].startswith("Discord refused DISCORD_TOKEN")
    assert "Traceback" not in bot.log


async def test_a_damaged_database_stops_the_start_and_is_left_untouched(bot):
    bot.db.write_bytes(garbage := b"SQLite format 3\0" + bytes(range(256)) * 40)
    assert "is damaged" in await refusal(bot)
    assert bot.db.read_bytes() == garbage


async def test_a_locked_database_does_not_stop_a_start_with_no_secret_set(loopback, bot):
    guild = loopback.add_guild()
    await bot.start()
    await bot.kill()
    with closing(sqlite3.connect(bot.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        await bot.start()
    await dealt(guild)


async def test_two_processes_share_a_database_and_a_third_is_refused(loopback, bot):
    loopback.shards = 2
    guilds = [loopback.add_guild(shard=shard) for shard in (0, 1)]
    bot.env |= {"BELOTE_SHARD_COUNT": 2, "BELOTE_SHARD_IDS": 0}
    async with ForkedBot(loopback, db=bot.db, env=bot.env | {"BELOTE_SHARD_IDS": 1}) as other:
        await asyncio.gather(bot.start(shards=2), other.start(shards=2))
        first, second = await asyncio.gather(*map(dealt, guilds))
        assert "already running shard 0 of 2" in await refusal(bot)
        await bot.kill()
        await second.play(moves=2)
        await bot.start()
        await asyncio.gather(first.play(moves=2), second.play(moves=2))
        assert "Tables restored: 1" in bot.log
        assert f"table {second.table_id}:" not in bot.log
        assert f"table {first.table_id}:" not in other.log
        assert "ERROR" not in bot.log + other.log
    Audit(loopback, bot.db).check()


async def test_games_outside_servers_are_run_by_the_process_that_hears_them(loopback, bot):
    loopback.shards = 2
    loopback.application["integration_types_config"]["1"] = {}
    group = Party(loopback.add_conversation(), 2, level="easy")
    guild = loopback.add_guild(shard=1, bot=False, commands=False)
    guests = Party(guild.channel, 2, seed=1, level="easy")
    bot.env |= {"BELOTE_SHARD_COUNT": 2, "BELOTE_SHARD_IDS": 0}
    async with ForkedBot(loopback, db=bot.db, env=bot.env | {"BELOTE_SHARD_IDS": 1}) as other:
        await asyncio.gather(bot.start(shards=2), other.start(shards=2))
        assert all(await asyncio.gather(group.deal(60), guests.deal(60)))
        await other.restart()
        await asyncio.gather(group.play(moves=2), guests.play(moves=2))
        assert f"table {guests.table_id}:" not in bot.log
        assert f"table {group.table_id}:" not in other.log

        # Once it has ended, it can be read from the bot's DM, which the other process hears.
        host = guests.host
        stopped = await host.slash("belote stop").reply()
        log = f"belote:log:{guests.table_id}:0."
        assert "Deal 1" in (await host.forge(stopped, log, where=host.dm).reply()).text
        assert "ERROR" not in bot.log + other.log
    assert not loopback.statuses[401] + loopback.statuses[403]


async def test_a_backup_taken_in_mid_play_is_restored_and_the_match_goes_on(loopback, bot):
    guild = loopback.add_guild()
    await bot.start()
    party = await dealt(guild, size=4)
    for player in party.players:
        player.think = 0.05
    playing = asyncio.create_task(party.play())
    assert (await bot.run("backup", "copy.db"))[0] == 0
    saved = query(bot.folder / "copy.db", "SELECT * FROM moves")
    assert "already running" in await refusal(bot, "restore", "copy.db")
    await loopback.until(lambda: len(query(bot.db, "SELECT * FROM moves")) > len(saved), 30)
    await bot.kill()
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    assert (await bot.run("restore", "copy.db"))[0] == 0
    assert query(bot.db, "SELECT * FROM moves") == saved != []
    assert len(query(bot.folder / "belote.db.replaced-1", "SELECT * FROM moves")) > len(saved)
    await bot.start()
    await party.play(moves=6)
    assert len(query(bot.db, "SELECT * FROM moves")) > len(saved)


async def test_status_follows_the_bot_which_backs_up_and_upgrades_an_old_database(loopback, bot):
    async def status_becomes(code):
        async with asyncio.timeout(60):
            while (result := await bot.run("status"))[0] != code:  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        return result[1]

    shutil.copy(ROOT / "tests" / "releases" / "1.0.0" / "daily.sqlite", bot.db)
    loopback.add_guild()
    assert "not running" in await status_becomes(1)
    await bot.start()
    output = await status_becomes(0)
    [backup] = (bot.folder / "belote.db-backups").iterdir()
    assert "before-upgrade" in backup.name and f"0 h ago: {backup}" in output
    await bot.kill()
    code, output = await bot.run("status")
    assert code == 1 and "not running" in output

    backup.rename(backup.with_name("2020-01-01T000000Z.db"))
    await bot.start()
    await logged(bot, "Backed up", times=2)
    [backup] = backup.parent.iterdir()
    assert not backup.name.startswith("2020")


async def test_the_doctor_passes_a_sound_host_and_names_each_fault(loopback, bot):
    code, output = await bot.run("doctor")
    assert code == 0, output
    assert [line.split()[:2] for line in output.splitlines()] == [
        [name, "ok"] for name in ("Settings", "Database", "Fonts", "Players", "Token", "Install")
    ] + [["Bot", "off"]]
    assert "BELOTE_CONTACT is not set" in output
    assert not bot.db.exists()
    loopback.application["interactions_endpoint_url"] = "https://example.org"
    bot.env["BELOTE_CONTACT"] = "ada@example.org"
    code, output = await bot.run("doctor")
    assert (code, output.splitlines()[-2].split()[:2]) == (1, ["Install", "FAIL"])
    assert "BELOTE_CONTACT" not in output
    bot.db.write_text("a shopping list")
    bot.env["DISCORD_TOKEN"] = "not-the-token"
    code, output = await bot.run("doctor")
    assert code == 1
    verdicts = [line.split()[1] for line in output.splitlines()]
    assert verdicts == ["ok", "FAIL", "ok", "ok", "FAIL", "off"]
    assert "not-the-token" not in output
    bot.env["BELOTE_PACE"] = "fast"
    assert "BELOTE_PACE" in await refusal(bot, "doctor")
