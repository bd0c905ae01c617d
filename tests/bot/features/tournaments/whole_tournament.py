"""A tournament from its command to its podium, run by people who go by what they see."""

import csv
import io
import itertools
import re
from types import SimpleNamespace

import pytest

from bot.demo.simulation import Simulation
from bot.features.tournaments.running import rounds as round_runner
from bot.features.tournaments.running.director import Director
from bot.messages.message import ALT_LENGTH
from bot.table.people import Person
from engine.players import Level
from tests.bot.conftest import draw_only_the_first
from tests.bot.features.tournaments.directing import Directed, service
from tests.bot.features.tournaments.recount import recount

_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3}
_LINE = re.compile(r"^(?:([🥇🥈🥉])|` ?(\d+)`) (.+) · (.+)$", re.MULTILINE)
_NAME = re.compile(r"Player\d+")


@pytest.fixture
def cheap(monkeypatch, _prompt_timers, world, quick_hard):
    """Draw nothing and search nothing, with the same pairings and cards in every run."""
    draw_only_the_first(monkeypatch, 0)
    numbers = itertools.count(1009)
    secrets = SimpleNamespace(token_bytes=lambda length: next(numbers).to_bytes(length))
    monkeypatch.setattr(round_runner, "secrets", secrets)


@pytest.fixture
def _prompt_timers(monkeypatch):
    """Run a timer with no delay at once. simcord would poll for it, for up to seconds a test."""
    schedule = Simulation._schedule_timer

    def promptly(env, record, *rest, **named):
        if record.when - env._virtual_time < 1.5e-6:
            record.when = env._virtual_time
        schedule(env, record, *rest, **named)

    monkeypatch.setattr(Simulation, "_schedule_timer", promptly)


class WholeTournament:
    def __init__(self, world, organiser, options):
        self.world, self.organiser = world, organiser
        self.options = {"rounds": 2, "deals": 1, "format": "concours"} | options
        self.people = []
        self.directed = Directed(world, 1)

    @classmethod
    async def start(cls, world, count, **options):
        """The first two press Join. The director signs up the others, at a tenth of the cost."""
        it = cls(world, await world.person("Olga", moderator=True), options)
        await it.organiser.slash("tournament create", **it.options)
        for _ in range(2):
            await it.press(await it.newcomer(), "Join")
        others = [await it.newcomer() for _ in range(count - 2)]
        director = service(world, Director)
        with world.env._bot_scope():
            for one in others:
                await director.join(1, Person(one.id, one.actor.name, one.actor.name))
        await world.env.settle()
        assert f"**{count} players**" in it.message.text
        await it.press(it.organiser, "Start")
        return it

    async def newcomer(self):
        self.people.append(await self.world.person(f"Player{len(self.people) + 1}"))
        return self.people[-1]

    @property
    def message(self):
        [screen] = [one for one in self.world.public() if "### 🏆" in one.text]
        return screen

    @property
    def called(self):
        """Those whom a message of the channel mentions."""
        pinged = [key for one in self.world.public() for key in one.stored.ping_user_ids]
        assert len(pinged) == len(set(pinged))
        return [one for one in self.people if one.id in pinged]

    async def press(self, person, label):
        await person.press(self.message, label)

    async def come(self, people):
        for person in people:
            await self.press(person, "My table")

    async def play(self, absent=()):
        """Play out the round's tables, a deal at a step. They differ, or a duplicate would tie."""
        absent = [one.id for one in absent]
        for table in (await self.directed.now()).round.tables:
            if table.seating.people:
                level = Level.MEDIUM if table.number % 3 == 2 else Level.EASY
                await self.directed.play(table.number, absent, level)

    async def play_round(self, number):
        """Have the last who was called press My table, play every table, and return the called."""
        assert f"**Round {number} of" in self.message.text
        called = self.called
        await self.come(called[-1:])
        assert f"round {number}" in called[-1].hand.text.lower()
        await self.play()
        return called

    def recount(self, rounds=None):
        """Return what the standings should be, by name."""
        options = self.options
        tallies = recount(
            self.world.sql,
            rounds or options["rounds"],
            pairs=options["format"] == "concours",
            ranking="percentage" if options.get("duplicate") else options.get("ranking", "points"),
        )
        return {one.actor.name: tallies[one.id] for one in self.people if one.id in tallies}

    async def check_the_end(self):
        """Hold all that is shown and stored to the recount, and return that."""
        sql, expected = self.world.sql, self.recount()
        assert [one.id for one in self.world.public()] == [self.message.id]
        assert "The tournament is over" in self.message.text and "podium" in self.message.alt
        winners = {name for name, one in expected.items() if one.rank == 1}
        first = " ".join(re.findall(r" 1\. ([^,]+),", self.message.alt))
        assert set() < set(_NAME.findall(first)) <= winners
        assert set(_NAME.findall(first)) == winners or len(self.message.alt) == ALT_LENGTH

        assert sql("SELECT count(*) FROM tournament_rounds") == [(self.options["rounds"],)]
        settled = sql("SELECT table_id, 'finished' FROM tournament_tables WHERE result NOT NULL")
        assert sorted(settled) == sql("SELECT id, stage FROM tables ORDER BY id")
        assert dict(
            sql(
                "SELECT name, rank FROM tournament_placings JOIN tournament_people"
                " USING (tournament_id, entrant)"
            )
        ) == {name: one.rank for name, one in expected.items()}
        played = {name: one.attended for name, one in expected.items() if one.attended}
        assert dict(sql("SELECT name, matches FROM careers")) == played

        assert self._check_lines(self.message.text, expected)
        await self.check_standings(expected)
        return expected

    async def check_standings(self, expected):
        reader = self.organiser
        await self.press(reader, "Standings")
        listed = self._check_lines(reader.last.text, expected)
        while onward := [
            one["label"]
            for one in reader.last.buttons
            if "Next" in one["label"] and not one.get("disabled")
        ]:
            await reader.press(reader.last, onward[0])
            listed += self._check_lines(reader.last.text, expected)
        assert sorted(listed) == sorted(expected)
        ranks = [expected[name].rank for name in listed]
        assert ranks == sorted(ranks)

        await reader.press(reader.last, "Export")
        rows = list(csv.DictReader(io.StringIO(self.world.file(reader.last).decode("utf-8-sig"))))
        assert [row["player"] for row in rows] == listed
        for row in rows:
            tally = expected[row["player"]]
            for column in ("rank", "points", "wins", "margin", "rounds"):
                assert int(row[column]) == getattr(tally, column), (column, row)
            assert float(row.get("percentage", 0)) == pytest.approx(tally.percentage, abs=0.01)
            assert bool(row.get("away")) == tally.away

    def _check_lines(self, text, expected):
        """Check each ranked line of a message, and return its names in order."""
        listed = []
        for medal, rank, names, score in _LINE.findall(text):
            figure = float(re.search(r"[\d.]+", score)[0])
            for name in _NAME.findall(names):
                tally = expected[name]
                right = tally.wins if "win" in score else tally.points
                right = tally.percentage if self.options.get("duplicate") else right
                assert figure == pytest.approx(right, abs=0.051), (name, text)
                assert (_MEDALS.get(medal) or int(rank), "💤" in names) == (tally.rank, tally.away)
                listed.append(name)
        return listed
