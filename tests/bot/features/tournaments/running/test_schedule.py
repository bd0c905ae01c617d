"""What a tournament does by itself, through restarts, outages and damage."""

import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import timedelta

import pytest

from bot import create_bot
from bot.events import Events, ServerLeft
from bot.features.privacy.forgetting import Forgetter
from bot.features.privacy.store import Erasures
from bot.features.tournaments.model.tournament import EarlyEnd, Format, Presence, Status
from bot.features.tournaments.running.rounds import RoundRunner
from bot.runtime.outages import Outages
from bot.settings import Shards
from bot.store.database import Database
from tests.bot.features.tournaments.directing import Directed, person, service, within
from tests.bot.shortcuts import HOUR, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def test_it_starts_at_its_time_or_is_called_off_with_too_few(world):
    full = await Directed.create(world, 2, minutes=20)
    empty = await Directed.create(world, 0, minutes=20, weekly=True)
    await world.wait(19 * 60)
    assert (await full.now()).status is Status.SIGN_UP
    await world.wait(60)
    assert (await full.now()).round.table(1).table_id
    ended = await empty.now()
    assert (ended.status, ended.early_end) == (Status.CANCELLED, EarlyEnd.TOO_FEW)
    following = await empty.next_week()
    assert following.plan.starts_at == ended.plan.starts_at + timedelta(weeks=1)
    await Directed(world, following.id).cancel(end_series=True)
    assert world.sql("SELECT count(*) FROM tournaments") == [(3,)]


@pytest.mark.parametrize(("people", "minutes_down"), [(2, 40), (1, 21)])
async def test_a_start_that_passes_while_the_bot_is_down_waits(world, people, minutes_down):
    it = await Directed.create(world, people, minutes=20)
    await world.restart(down=minutes_down * 60)
    assert (await it.now()).postponed
    await it.join(person(2))
    await world.wait(11 * 60)
    assert (await it.now()).status is Status.PLAYING


async def test_time_down_or_cut_off_is_added_to_the_round(world):
    it = await Directed.create(world, 2)
    limit = (await it.start()).round.ends_at
    await world.restart(down=HOUR)
    outages = service(world, Outages)
    outages.begin(0)
    await world.wait(150)
    outages.end(0)
    await world.wait(15)
    played = (await it.now()).round
    assert not (played.overtime or played.over)
    assert HOUR + 149 <= (played.ends_at - limit).total_seconds() <= HOUR + 180


async def test_at_the_time_limit_computers_finish_and_those_at_the_table_are_not_blamed(world):
    it = await Directed.create(world, 2, rounds=2)
    await it.start()
    world.sql("UPDATE tournament_rounds SET ends_at = started_at + 20")
    await world.wait(30)
    later = await it.now()
    first = later.rounds[0]
    assert first.overtime
    assert first.table(1).result.total.ns + first.table(1).result.total.ew >= 162
    assert (len(later.rounds), len(later.playing)) == (2, 2)
    assert not any(line.away for line in later.standings)


async def test_if_nobody_comes_it_is_called_off_after_a_wait(world):
    it = await Directed.create(world, 2, rounds=3)
    await it.start()
    await world.wait(150)
    assert {one.presence for one in (await it.now()).entrants.values()} == {Presence.MISSED_ROUND}
    await world.wait(300)
    ended = await it.now()
    assert (ended.status, ended.early_end) == (Status.CANCELLED, EarlyEnd.EVERYBODY_GONE)
    assert len(ended.rounds) == 1


@pytest.mark.parametrize("errors_expected", [True])
async def test_a_damaged_table_holds_up_no_round_and_drops_nobody(world):
    it = await Directed.create(world, 8, rounds=2)
    await it.start()
    await it.play(1)
    world.sql(
        "UPDATE tables SET rules = 'x' WHERE id = ?", (await it.now()).round.table(2).table_id
    )
    await world.restart()
    later = await it.now()
    assert [table.cut_short for table in later.rounds[0].tables] == [False, True]
    assert (len(later.rounds), len(later.playing)) == (2, 8)


async def test_someone_erased_by_another_process_is_in_no_later_round(world):
    it = await Directed.create(world, 5, rounds=2, format=Format.MELEE)
    started = await it.start()
    [alone] = started.round.table(2).seating.people
    await within(world, service(world, Erasures).erase(alone))
    await within(world, service(world, Forgetter).catch_up())
    await it.play(1)
    await world.wait(15)
    later = await it.now()
    assert later.rounds[0].table(2).result.deals
    assert (len(later.round.tables), later.round.table_of(alone)) == (1, None)
    assert world.sql("SELECT 1 FROM sitters WHERE user_id = ?", alone) == []


async def test_leaving_the_server_ends_the_tournament_and_its_series(world):
    it = await Directed.create(world, 2, minutes=20, weekly=True)
    await it.start()
    await within(world, service(world, Events).emit(ServerLeft(world.guild.id)))
    assert world.sql("SELECT status, early_end FROM tournaments") == [("cancelled", "place-lost")]


async def test_only_the_process_that_owns_the_server_runs_it(world, monkeypatch):
    it = await Directed.create(world, 2, minutes=1)
    with monkeypatch.context() as patched:
        patched.setattr(Shards, "owns", lambda self, guild_id: False)
        await world.wait(90)
    assert (await it.now()).status is Status.SIGN_UP
    await world.restart()
    assert (await it.now()).status is Status.PLAYING


@pytest.mark.parametrize("errors_expected", [True])
async def test_a_round_whose_opening_is_cut_short_opens_only_the_rest(world, monkeypatch):
    it, opening = await Directed.create(world, 12), RoundRunner._open

    async def only_the_first(self, tournament, round_number, number):
        if number > 1:
            raise sqlite3.OperationalError("database or disk is full")
        return await opening(self, tournament, round_number, number)

    with monkeypatch.context() as patched:
        patched.setattr(RoundRunner, "_open", only_the_first)
        await it.start()
    assert world.sql("SELECT count(*) FROM tables") == [(1,)]
    await world.restart()
    assert [table.table_id for table in (await it.now()).round.tables] == [1, 2, 3]
    assert world.sql("SELECT count(*) FROM tables") == [(3,)]


async def test_a_kill_after_any_commit_loses_and_doubles_nothing(world, monkeypatch):
    it = await Directed.create(world, 2, minutes=1, rounds=2, weekly=True)
    copies, transaction = {}, Database.transaction
    progress = (
        "SELECT count(*), count(table_id), count(result), (SELECT sum(stale) FROM tournaments)"
        " FROM tournament_tables"
    )

    @asynccontextmanager
    async def copying(self):
        async with transaction(self) as begun:
            yield begun
        if (stage := world.sql(progress)[0]) not in copies:
            copies[stage] = sqlite3.connect(":memory:")
            with closing(sqlite3.connect(world.path)) as live:
                live.backup(copies[stage])

    async def run_to_the_end():
        for _ in range(2):
            await world.wait(15)
            await it.play()
        counted = "tournaments", "tournament_rounds", "tables", "tournament_placings"
        assert [world.sql(f"SELECT count(*) FROM {one}")[0][0] for one in counted] == [2, 2, 2, 2]
        assert world.sql(progress) == [(2, 2, 2, 0)]
        assert {line.rounds for line in (await it.now()).standings if line.people} == {2}

    with monkeypatch.context() as patched:
        patched.setattr(Database, "transaction", copying)
        await world.wait(60)
        await run_to_the_end()
    assert len(copies) >= 8
    for copy in copies.values():
        await world.env.bot.app.close()
        with closing(copy), closing(sqlite3.connect(world.path)) as live:
            copy.backup(live)
        await world.env.restart_bot(create_bot())
        await run_to_the_end()


@asynccontextmanager
async def full_disk(world):
    """SQLite itself refuses every write, and reads go on."""
    writer = service(world, Database)._writer
    await within(world, writer.run("PRAGMA query_only = ON"))
    yield
    await within(world, writer.run("PRAGMA query_only = OFF"))


@pytest.mark.parametrize("errors_expected", [True])
@pytest.mark.parametrize("seconds", [100, 230, 35 * 60])
async def test_time_with_a_full_disk_is_added_to_the_round_and_the_time_to_come(world, seconds):
    it = await Directed.create(world, 2)
    limit = (await it.start()).round.ends_at
    async with full_disk(world):
        await world.wait(seconds)
    await world.wait(110)
    played = (await it.now()).round
    assert seconds <= (played.ends_at - limit).total_seconds() <= seconds + 30
    assert world.sql("SELECT stage FROM tables") == [("lobby",)]
    await it.play()
    ended = await it.now()
    assert ended.status is Status.FINISHED
    assert not (ended.round.overtime or ended.round.table(1).cut_short)


@pytest.mark.parametrize("errors_expected", [True])
async def test_a_start_that_passes_with_a_full_disk_waits_for_those_who_could_not_join(world):
    it = await Directed.create(world, 1, minutes=5)
    async with full_disk(world):
        await world.wait(6 * 60)
    await world.wait(15)
    later = await it.now()
    assert (later.status, later.postponed) == (Status.SIGN_UP, True)


@pytest.mark.parametrize("errors_expected", [True])
async def test_a_full_disk_does_not_use_up_the_wait_for_anybody(world):
    it = await Directed.create(world, 2, rounds=2)
    await it.start()
    await it.play(absent=(1, 2))
    async with full_disk(world):
        await world.wait(600)
    await world.wait(240)
    assert (await it.now()).status is Status.PLAYING


@pytest.mark.parametrize("errors_expected", [True])
async def test_a_break_is_not_given_the_time_that_was_lost_before_it(world):
    it = await Directed.create(world, 2, rounds=2)
    await it.start()
    async with full_disk(world):
        await world.wait(600)
    await it.play()
    await world.wait(45)
    assert len((await it.now()).rounds) == 2


@pytest.mark.parametrize("duplicate", [False, True])
async def test_a_last_round_that_nobody_came_to_leaves_no_podium_and_no_season(world, duplicate):
    it = await Directed.create(world, 2, duplicate=duplicate, weekly=True)
    await it.start()
    await world.wait(150)
    assert (await it.now()).status is Status.CANCELLED
    assert any("Nobody came to play." in one.text for one in world.public())
    assert not any(one.alt for one in world.public())
    assert world.sql("SELECT * FROM tournament_placings") == []
    assert world.sql("SELECT * FROM season_tournaments") == []
    assert world.sql("SELECT * FROM careers") == world.sql("SELECT * FROM partners") == []
    assert not any("Standings" in one.labels for one in world.public())
    assert (await it.next_week()).empty_weeks == 1


async def test_absentees_get_no_medal_and_no_step_of_the_podium(world):
    it = await Directed.create(world, 4, format=Format.MELEE)
    await it.start()
    await it.play(absent=(2, 3, 4))
    [shown] = [one for one in world.public() if one.alt]
    assert "1. Person1" in shown.alt and shown.alt.count("Person") == 1
    assert [medal in shown.text for medal in "🥇🥈🥉"] == [True, False, False]
    assert world.sql("SELECT user_id FROM careers WHERE matches") == [(1,)]


@pytest.mark.parametrize("errors_expected", [True])
async def test_a_full_disk_cuts_short_no_table_that_computers_were_finishing(world):
    it = await Directed.create(world, 2)
    await it.start()
    async with full_disk(world):
        world.sql("UPDATE tournament_rounds SET ends_at = started_at, overtime_at = started_at")
        await world.wait(11 * 60)
    await world.wait(60)
    table = (await it.now()).round.table(1)
    assert table.result.deals and not table.cut_short
