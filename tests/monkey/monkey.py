"""The monkey: it draws moves from a seed, and runs every check after each step of a move."""

import asyncio
import gc
import random
from contextlib import ExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest

from tests.monkey import internals
from tests.monkey.frames import Control, Frame
from tests.monkey.parts import all_parts
from tests.monkey.servers import Servers
from tests.monkey.stored import Stored

# Just before a change of the clocks, or the end of a week, a month or a year.
STARTS = ["2026-03-28 20:00", "2026-10-24 20:00", "2026-12-31 20:00", "2026-05-31 19:00"]
PACE = 1.1
_RATE_LIMIT_SECONDS = 7
_TRIES_AT_A_GOAL = 6
_STEPS_SHOWN = 20
_STEPS_TO_COLLECT = 100


@dataclass
class Request:
    """A click or a command of the present step."""

    person: object
    name: str
    frame: Frame | None = None
    control: Control | None = None
    live: bool = False
    """The control was still on its message."""
    in_reach: bool = False
    repeated: bool = False
    record: object = None


class Monkey:
    def __init__(self, seed, env, stored, paced, cleanups):
        self.seed, self.env, self.stored, self.paced = seed, env, stored, paced
        self.cleanups = cleanups
        self.chance = random.Random(seed)
        self.parts = all_parts()
        self.servers = Servers(env, self.chance)
        self.started_at = env.now()
        """When the bot last started."""
        self.steps, self.requests = [], []
        self.faults = {}
        """The first instance of each fault, with the number of steps that led to it."""
        self.goals = set() if paced else set(self.parts.goals)
        """With pauses every move is a frame, so a long match would take most of the run."""
        self.reached = set()
        self.notes = {}
        """What a part remembers between steps, under a name of its own."""
        self._pressed, self._reported = set(), set()
        self._together = False

    async def run(self, moves):
        """Make random moves, and at intervals make for a goal that chance hasn't reached."""
        goals = sorted(self.goals)
        self.chance.shuffle(goals)
        for goal in (*goals, None):
            for _ in range(moves // (len(goals) + 1)):
                await self.any_move()
            for _ in range(_TRIES_AT_A_GOAL):
                if goal and goal not in self.reached:
                    await self.parts.goals[goal][1](self)
        for ending in self.parts.endings:
            await ending(self)

    async def any_move(self):
        (move,) = self.chance.choices(list(self.parts.moves), list(self.parts.moves.values()))
        await move(self)

    def report(self):
        """Word each fault with the steps before it."""
        told = []
        for fault, count in self.faults.values():
            told.append(f"\nSeed {self.seed}, step {count}: {fault.kind}: {fault.what}")
            told += [fault.detail, *self.steps[:count][-_STEPS_SHOWN:]]
        return "\n".join(told)

    def fail(self, fault):
        self._reported.add(fault)
        self.faults.setdefault((fault.kind, fault.what), (fault, len(self.steps)))

    def pick(self, among):
        among = list(among)
        return self.chance.choice(among) if among else None

    def anyone(self):
        return self.pick(self.servers.people)

    def answers(self, request):
        """Return the frames of this step that the person who asked can see."""
        return [one for one in self.servers.changes if self.servers.shown_to(request.person, one)]

    @asynccontextmanager
    async def step(self, what):
        """Note a step, let the bot finish with it, and check everything."""
        if not self._together:
            self.requests, self.servers.changes = [], []
        self.steps.append(f"{len(self.steps) + 1:>6} {self.env.now():%m-%d %H:%M:%S} {what}")
        yield
        if not self._together:
            await self.env.settle()
            await self._check()

    async def together(self, *moves):
        """Make clicks and commands in the same instant."""
        async with self.step(f"{len(moves)} at once:"):
            self._together = True
            await asyncio.gather(*moves)
            self._together = False

    async def click(self, person, frame, control):
        servers, value = self.servers, self.pick(control.values)
        if not servers.exists(frame):
            return
        if control.of_members:
            value = str(self.pick(servers.members(person.guild.id)).id)
        live, tap = servers.is_live(frame, control), (person.id, control.id, value)
        request = Request(person, control.action, frame, control, live, servers.in_reach(frame))
        request.repeated = tap in self._pressed
        self._pressed.add(tap)
        what = f"presses {'' if live else 'the old '}{control.id}{value or ''}"
        async with self.step(f"{self._who(person, frame.channel_id)} {what}"):
            self.requests.append(request)
            request.record = await servers.click(person, frame, control, value)

    async def fill_in(self, asked, text):
        """Send the form that a request was answered with."""
        async with self.step(
            f"{self._who(asked.person, asked.frame.channel_id)} fills in {text!r}"
        ):
            await self.servers.fill_in(asked.person, asked.record, text)

    async def press(self, person, *actions, table=None):
        """Press the newest button in sight for one of these actions. Tell whether there was one."""
        for frame in reversed(self.servers.sees(person)):
            if found := [one for one in frame.offers(*actions) if table in (None, one.table)]:
                await self.click(person, frame, self.pick(found))
                return True
        return False

    async def type(self, person, command, channel=None, **options):
        channel = channel or self.pick(self.servers.channels(person.guild))
        request = Request(person, f"/{command}")
        given = "".join(f" {key}:{getattr(one, 'name', one)!s:.30}" for key, one in options.items())
        async with self.step(f"{self._who(person, channel.id)} types /{command}{given}"):
            self.requests.append(request)
            request.record = await self.servers.type(person, channel, command, options)

    async def wait(self, seconds):
        async with self.step(f"{seconds:g} s pass"):
            await self.env.advance_time(seconds)

    async def restart(self, down=0):
        async with self.step(f"the bot is down for {down} s"):
            await internals.restart(self.env, down)
            self.started_at = self.env.now()

    def _who(self, person, channel_id):
        channel = self.env.backend.get_channel(channel_id)
        return f"{person.name} in {person.guild.name} #{channel.name}"

    async def _check(self):
        if self.stored.sql("SELECT 1 FROM pending_erasures"):
            # A long erasure pauses between its steps.
            await self.env.advance_time(0.2)
        suspected = self._screen_faults()
        if self.paced and (suspected or any(not self.answers(one) for one in self.requests)):
            await self.env.advance_time(_RATE_LIMIT_SECONDS)
            suspected = [fault for fault in self._screen_faults() if fault in suspected]
        for fault in (*suspected, *(one for check in self.parts.checks for one in check(self))):
            self.fail(fault)
        for name, (query, _) in self.parts.goals.items():
            if name not in self.reached and self.stored.sql(query):
                self.reached.add(name)
        self.env.forget_history()
        gc.collect(2 if len(self.steps) % _STEPS_TO_COLLECT == 0 else 0)

    def _screen_faults(self):
        self.stored.refresh()
        found = (fault for check in self.parts.screen_checks for fault in check(self))
        return [fault for fault in found if fault not in self._reported]


@asynccontextmanager
async def let_loose(seed, folder, *, paced=False, real=False):
    """Start the bot on two simulated servers, with its database in a folder, and yield a monkey."""
    with pytest.MonkeyPatch.context() as patch, ExitStack() as cleanups:
        patch.chdir(folder)
        patch.setenv("BELOTE_DB", str(folder / "belote.db"))
        patch.setenv("BELOTE_PACE", str(PACE if paced else 0))
        patch.setenv("BELOTE_SECRET", f"the secret of monkey {seed}")
        internals.make_repeatable(patch, random.Random(f"bot {seed}"))
        internals.caption_pictures(patch, drawn=real)
        if not real:
            internals.make_hard_quick(patch)
        env = internals.start_simulation(patch)
        env.settle_timeout = 600
        start = datetime.fromisoformat(STARTS[seed // 2 % len(STARTS)]).replace(tzinfo=UTC)
        env.backend.advance_clock((start - env.now()).total_seconds())
        await env.start()
        # An idle table leaves memory when it is collected, which must not be left to chance.
        gc.freeze()
        gc.disable()
        cleanups.callback(gc.unfreeze)
        cleanups.callback(gc.enable)
        try:
            stored = cleanups.enter_context(closing(Stored(folder / "belote.db")))
            monkey = Monkey(seed, env, stored, paced, cleanups)
            for setup in monkey.parts.setups:
                setup(monkey)
            await env.settle()
            yield monkey
        finally:
            await internals.stop_bot(env)
            await env.shutdown()
