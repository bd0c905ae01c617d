"""After any measures, a server is as one on which the voided matches were never played."""

import asyncio
import random
import sqlite3
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from functools import cache

import pytest

from bot import clock
from bot.features.moderation import log_store
from bot.features.moderation.log_store import Measure, MeasureKind
from bot.features.moderation.moderator import Decision, Moderator
from bot.features.privacy.store import Erasures
from bot.features.rankings import recomputing
from bot.features.rankings.rating_store import read_lines
from bot.features.rankings.recomputing import Recomputer
from bot.features.rankings.replay import Rulings
from bot.store.database import Database
from bot.store.schema import migrations
from bot.store.tables import TableStore
from bot.table import play, presence
from bot.table.people import Person, Sitter
from engine.game.match import Match
from engine.game.rules import CLASSIC, CONTREE
from engine.game.seats import Seat
from tests.bot.conftest import _empty_database
from tests.bot.features.rankings.test_results import no_newcomers  # noqa: F401
from tests.bot.parts import part
from tests.bot.shortcuts import NOON, live_table, play_deal, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")

SCOPE, BOSS = 7, Person(99, "Boss", "boss")
TOTALS = {
    "careers": "SELECT * FROM careers WHERE matches",
    "partners": "SELECT * FROM partners",
    "standings": "SELECT * FROM standings",
    "ranks": "SELECT * FROM score_counts",
    # A table's channel is its seed, which is the same on both servers.
    "seats": "SELECT channel_id, seat, rating, rating_change, rating_share, rating_reason,"
    " mu_before, sigma_before, record FROM sitters JOIN tables ON id = table_id WHERE NOT voided",
}


@cache
def match(seed):
    """Return the time and the steps of a match of one deal among five people, however it ends."""
    chance = random.Random(seed)
    seats = chance.choice(["SE", "SEN", "SENW", "SENW"])
    sitters = {
        Seat(seat): Sitter(Person(key, f"P{key}", ""), away=seat != "S" and chance.random() < 0.15)
        for seat, key in zip(seats, chance.sample(range(1, 6), 4), strict=False)
    }
    state = live_table(seed=seed, sitters=sitters, rated=chance.random() < 0.9)
    rules = chance.choice([CLASSIC, CONTREE]).with_options(deal_limit=1)
    state = replace(state, host=sitters["S"].person.id, match=Match.start(rules, state.match.seed))
    steps = [state]
    if chance.random() < 0.15:
        steps.append(presence.leave(state, sitters["E"].person.id))
    if chance.random() < 0.15:
        steps.append(play.stop(steps[-1], state.host))
    while not (state := steps[-1]).stage.ended:
        steps.append((play.next_deal if state.match.deal.over else play_deal)(state, NOON))
    return NOON + timedelta(hours=seed % 1000 * 4), steps


class Server:
    def __init__(self, database, monkeypatch):
        self.database, self._monkeypatch = database, monkeypatch
        self.store, self.moderator = part(database, TableStore), part(database, Moderator)

    async def play(self, seed):
        at, (first, *steps) = match(seed)
        self._monkeypatch.setattr(clock, "now", lambda: at)
        state = await self.store.add(first)
        for step in steps:
            state = await self.store.save(state, replace(step, id=state.id))
        return state.id

    async def take(self, kind, target):
        seen = await log_store.last_number(self.database.read, SCOPE)
        outcome = await self.moderator.decide(SCOPE, Decision(Measure(kind, target, 1), seen), BOSS)
        assert outcome.acted
        return outcome.entry

    async def undo(self, entry):
        assert (await self.moderator.decide(SCOPE, Decision(entry.measure, 0, entry.number), BOSS))[
            1
        ]

    async def totals(self):
        read = self.database.read
        return {name: set(map(tuple, await read(query))) for name, query in TOTALS.items()}


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(recomputing, "_MATCHES_AT_ONCE", 5)
    monkeypatch.setattr(recomputing, "_PAUSE_SECONDS", 0)

    @asynccontextmanager
    async def opened(name="belote"):
        if not (path := tmp_path / name).exists():
            path.write_bytes(_empty_database())
        database = await Database.open(path)
        try:
            yield Server(database, monkeypatch)
        finally:
            await database.close()

    return opened


async def from_scratch(server, name, story):
    """Count each match as it ends, with no replay. `None` starts the ratings afresh."""
    async with server(name) as fresh:
        for seed in story:
            if seed:
                await fresh.play(seed)
            else:
                await fresh.database.run("DELETE FROM standings")
                await fresh.database.run(
                    "UPDATE careers SET mu = NULL, sigma = NULL, rating_change = 0"
                )
        return await fresh.totals()


@pytest.mark.parametrize("seed", [1, 3])
async def test_any_measures_and_undoings_give_what_a_server_without_the_results_has(server, seed):
    chance, story, standing = random.Random(seed), {}, []
    async with server() as real:

        async def compare(name):
            voided = {one.measure[:2] for one in standing if one.measure.kind is MeasureKind.RESULT}
            resets = {one.measure[:2] for one in standing} - voided
            kept = [
                one for key, one in story.items() if (key not in voided if one else key in resets)
            ]
            found, expected = await real.totals(), await from_scratch(server, name, kept)
            for table in TOTALS:
                assert found[table] == expected[table], (name, table)

        for number in range(1, 25):
            story[MeasureKind.RESULT, await real.play(1000 * seed + number)] = 1000 * seed + number
            taken = {one.measure[:2] for one in standing}
            if number in (9, 15):
                story[MeasureKind.RESET, number] = None
                standing.append(await real.take(MeasureKind.RESET, number))
            elif chance.random() < 0.4:
                free = [key for key, one in story.items() if one and key not in taken]
                standing.append(await real.take(*chance.choice(free)))
            if standing and chance.random() < 0.15:
                await real.undo(standing.pop(chance.randrange(len(standing))))
        assert len(standing) > 3
        await compare("all")
        chance.shuffle(standing)
        for entry in [one for one in standing if one.measure.kind is MeasureKind.RESET]:
            standing.remove(entry)
            await real.undo(entry)
        await compare("voids")
        while standing:
            await real.undo(standing.pop())
        await compare("none")
        reasons = {row[5] for row in (await real.totals())["seats"]}
        assert {"repeat", "stand-in", "newcomer"} <= reasons


async def test_a_forgotten_persons_seats_still_serve_the_others_ratings(server):
    async with server() as real:
        tables = [await real.play(seed) for seed in range(1001, 1013)]
        await part(real.database, Erasures).erase(2)
        before = await real.totals()
        entry = await real.take(MeasureKind.RESULT, tables[1])
        assert (await real.totals())["careers"] != before["careers"]
        await real.undo(entry)
        assert await real.totals() == before
        assert not await real.database.read(
            "SELECT 1 FROM sitters WHERE user_id < 0 AND coalesce(rating, mu_after, rating_facts)"
        )


@pytest.mark.usefixtures("no_newcomers")
async def test_matches_stored_by_an_earlier_release_are_voided_and_restored(server, tmp_path):
    # Over a day apart, as the release knew nothing of repeats, or of newcomers.
    *seeds, later = range(1001, 1060, 7)
    async with server("new") as new:
        tables = [await new.play(seed) for seed in seeds]
        # As the release's own rules left it: not quite what a replay makes of its matches.
        await new.database.run("UPDATE careers SET mu = mu + 0.001")
    old = sqlite3.connect(tmp_path / "belote", isolation_level=None)
    earlier = migrations()[:5]
    old.executescript("".join(earlier) + "PRAGMA user_version = 5")
    old.execute("ATTACH ? AS new", (str(tmp_path / "new"),))
    for table in (
        "tables",
        "sitters",
        "counts",
        "rated_matches",
        "careers",
        "standings",
        "partners",
    ):
        names = "SELECT name FROM pragma_table_info(?1, '{}')".format
        shared = old.execute(f"{names('main')} INTERSECT {names('new')}", (table,))
        columns = ", ".join(name for (name,) in shared)
        old.execute(f"INSERT INTO main.{table} ({columns}) SELECT {columns} FROM new.{table}")
    old.close()
    async with server() as real:
        await real.play(later)
        before = await real.totals()
        replay = await part(real.database, Recomputer).replay(SCOPE, Rulings(set(), set()))
        assert replay.lines() == await read_lines(real.database.read, SCOPE)
        assert not replay.changed
        entry = await real.take(MeasureKind.RESULT, tables[1])
        expected = await from_scratch(server, "fresh", [seeds[0], *seeds[2:], later])
        found = {row[2]: row[3:] for row in (await real.totals())["standings"]}
        assert found != {row[2]: row[3:] for row in before["standings"]}
        for _, _, user_id, score, played, wins in expected["standings"]:
            assert found[user_id] == (pytest.approx(score, abs=5), played, wins)
        await real.undo(entry)
        assert await real.totals() == before


@pytest.mark.parametrize("meanwhile", ["a match ends", "someone is forgotten"])
async def test_what_happens_during_a_replay_is_taken_in(server, monkeypatch, meanwhile):
    async def happen(one):
        if meanwhile == "someone is forgotten":
            await part(one.database, Erasures).erase(2)
        for seed in (1011, 1012):
            await one.play(seed)

    async with server() as real, server("in turn") as in_turn:
        for one in (real, in_turn):
            tables = [await one.play(seed) for seed in range(1001, 1009)]
        await happen(in_turn)
        await in_turn.take(MeasureKind.RESULT, tables[1])
        replay, pending = Recomputer.replay, [happen]

        async def interrupted(*arguments):
            found = await replay(*arguments)
            if pending:
                await asyncio.wait_for(pending.pop()(real), 30)
            return found

        monkeypatch.setattr(Recomputer, "replay", interrupted)
        await real.take(MeasureKind.RESULT, tables[1])
        assert await real.totals() == await in_turn.totals()


async def test_a_replay_that_is_killed_is_finished_at_the_next_start(server, monkeypatch):
    async def die(*_):
        raise InterruptedError

    async with server() as real:
        tables = [await real.play(seed) for seed in range(1001, 1013)]
        with monkeypatch.context() as patch, pytest.raises(InterruptedError):
            patch.setattr(Recomputer, "finish", die)
            await real.take(MeasureKind.RESULT, tables[1])
    expected = await from_scratch(server, "fresh", [1001, *range(1003, 1013)])
    async with server() as real:
        assert await real.totals() != expected
        recomputer = part(real.database, Recomputer)
        await recomputer.resume(*await recomputer.unfinished())
        assert await real.totals() == expected
        assert await recomputer.unfinished() == []
