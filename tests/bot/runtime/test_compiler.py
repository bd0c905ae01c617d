"""A first start. The players are compiled already, so stand-ins say which tiers can be loaded."""

import asyncio
import logging
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from filelock import FileLock
from numba.core.dispatcher import Dispatcher

from bot import clock, player_cache
from bot.events import Events
from bot.languages import language
from bot.player_cache import NotCompiled
from bot.runtime import compiler as module
from bot.runtime.background import Background
from bot.runtime.compiler import Compiler
from bot.runtime.outages import Outages
from bot.runtime.thinking import think
from bot.table.pacing import IDLE
from engine import players
from engine.arena.duplicate import pair_seed
from engine.game.match import Match
from engine.game.rules import RULE_SETS
from engine.players import Level, Tier, choose, tier_for
from tests.bot.features.tournaments.directing import Directed
from tests.bot.shortcuts import HOUR, live_table
from tests.bot.simulated import fix_seeds
from tests.loopback.process import is_running

WAITING, REFUSED = (language("en")(key) for key in ("turn-warming", "refuse-warming-up"))
MOVES = "SELECT move, author FROM moves WHERE table_id = ? ORDER BY deal, number"


async def compiled_up_to(world, last):
    """Have the running bot believe that it has these tiers and no others."""
    compiler = world.env.bot.app.services[Compiler]
    compiler._to_load = [tier for tier in Tier if last is None or tier.value > last.value]
    compiler._outages.compiling |= Tier.EXPERT in compiler._to_load
    with world.env._bot_scope():
        compiler._announce()
    await world.env.settle()


@pytest.mark.parametrize("pace", [0, 1.1])
async def test_a_table_says_that_it_waits_and_goes_on_with_the_same_moves(world, monkeypatch):
    async def play_on(person):
        for _ in range(3):
            await world.wait(30)
            await person.play()
        await world.wait(30)

    await compiled_up_to(world, None)
    [ada] = await world.deal(1)
    await world.wait(30)
    await world.play([ada])
    await world.wait(IDLE.total_seconds())
    for tier in (Tier.MEDIUM, Tier.BID_SEARCH):
        assert WAITING in ada.hand.text and WAITING in world.table.text and not ada.hand.moves
        await compiled_up_to(world, tier)
        await world.wait(30)
    await compiled_up_to(world, Tier.TEACHER)
    await play_on(ada)
    assert WAITING not in ada.hand.text + world.table.text

    fix_seeds(monkeypatch)
    world.channel = world.guild.create_text_channel("later")
    [other] = await world.deal(1)
    await play_on(other)
    waited, usual = world.sql(MOVES, 1), world.sql(MOVES, 2)
    assert len(usual) > 6 and waited[: len(usual)] == usual


@pytest.mark.parametrize("pace", [1.1])
async def test_no_turn_clock_runs_until_a_computer_could_stand_in(world):
    await compiled_up_to(world, None)
    people = await world.deal(4)
    await world.wait(HOUR / 5)
    assert world.sql(MOVES, 1) == [] and world.to_move(people)
    assert WAITING not in world.table.text
    await compiled_up_to(world, Tier.EXPERT)
    await world.wait(150)
    assert world.sql(MOVES, 1)[0][1] == "stand-in"


async def test_a_round_is_extended_by_the_wait(world):
    tournament = await Directed.create(world, 2)
    limit = (await tournament.start()).round.ends_at
    await compiled_up_to(world, None)
    await world.wait(150)
    await compiled_up_to(world, Tier.TEACHER)
    await world.wait(30)
    assert 149 <= ((await tournament.now()).round.ends_at - limit).total_seconds() <= 180


async def test_a_watched_game_waits_for_its_teacher(world):
    ada = await world.person("Ada")
    await ada.slash("watch")
    await ada.act(world.table, "watch-next")
    await compiled_up_to(world, Tier.EXPERT)
    await ada.act(world.table, "watch-next")
    assert ada.last.text == REFUSED and WAITING in world.table.text
    assert len(world.sql(MOVES, 1)) == 1
    await compiled_up_to(world, Tier.TEACHER)
    assert WAITING not in world.table.text
    await ada.act(world.table, "watch-next")
    assert len(world.sql(MOVES, 1)) == 2


async def test_a_puzzle_keeps_its_answer_for_later_and_the_par_waits(world):
    ada, asked = await world.person("Ada"), "SELECT par FROM days WHERE par IS NOT NULL"
    await compiled_up_to(world, Tier.EXPERT)
    await ada.slash("puzzle")
    enabled = next(one for one in ada.last.buttons if not one.get("disabled"))
    await ada.forge(ada.last, enabled["custom_id"])
    assert ada.last.text == REFUSED
    assert world.sql("SELECT move FROM puzzle_answers") == [(None,)]
    await ada.slash("daily")
    await world.wait(5)
    assert not world.sql(asked)
    await compiled_up_to(world, Tier.TEACHER)
    await world.wait(5)
    assert world.sql(asked)


async def test_medium_never_plays_for_a_computer_that_is_not_compiled():
    class Pool:
        jobs = 0

        async def run(self, job, urgency):
            self.jobs += 1
            raise NotCompiled

    pool, state = Pool(), live_table("", rated=False)
    with pytest.raises(NotCompiled):
        await think(pool, state, state.match.deal.turn)
    assert pool.jobs == 1


def test_each_move_needs_only_its_tiers_and_they_hold_all_the_entries(monkeypatch):
    players.warm_up()
    called, entries = set(), set()

    def spy(entry):
        def call(*arguments):
            called.add(entry)
            return entry(*arguments)

        return call

    for name, source in list(sys.modules.items()):
        for key, value in list(vars(source).items()) if name.startswith("engine.") else ():
            if isinstance(value, Dispatcher):
                entries.add(value)
                monkeypatch.setattr(source, key, spy(value))
    loaded = {}
    for tier in Tier:
        players.warm_up(tier)
        loaded[tier] = set(called)
    assert {one for one in entries if "network.table" not in one.py_func.__module__} == called
    for name, rules in RULE_SETS.items():
        match = Match.start(rules, pair_seed(name, 1))
        while (seat := match.deal.turn) and len(match.deal.plays) < 6:
            for level in Level:
                called.clear()
                move = choose(level, match.view(seat), b"").move
                assert called <= loaded[tier_for(level, match.view(None))], (name, level)
            match = match.play(move)


class Cache:
    """A folder with a file for each tier. Each run of the process follows the next script."""

    def __init__(self, folder, monkeypatch):
        self.folder, self._monkeypatch = folder, monkeypatch
        monkeypatch.setattr(player_cache, "load_at_start", lambda: list(Tier))
        monkeypatch.setattr(player_cache, "load", lambda tier: (folder / tier.name).exists())
        monkeypatch.setattr(player_cache, "lock", lambda: FileLock(folder / "lock"))
        monkeypatch.setattr(module, "_POLL_SECONDS", 0.01)
        monkeypatch.setattr(module, "_FIRST_PAUSE_SECONDS", 0.01)

    def scripts(self, *scripts):
        code = (
            f"import os, sys, time; os.chdir({str(self.folder)!r})\n"
            "print(os.getpid(), file=open('runs', 'a'), flush=True)\n"
            f"def make(count): [open(one, 'w') for one in {[one.name for one in Tier]}[:count]]\n"
            f"exec({scripts!r}[len(open('runs').readlines()) - 1])"
        )
        self._monkeypatch.setattr(module, "_COMMAND", (sys.executable, "-S", "-c", code))

    @property
    def runs(self):
        return [int(pid) for pid in (self.folder / "runs").read_text().split()]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    return Cache(tmp_path, monkeypatch)


@asynccontextmanager
async def started():
    compiler = Compiler(Events(), Background(), Outages())
    await compiler.open()
    try:
        yield compiler
    finally:
        await compiler.close()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_bots_that_start_together_compile_once(cache):
    cache.scripts("make(1); time.sleep(0.2); make(6)")
    async with started() as one, started() as other:
        assert not one.has(Tier.MEDIUM) and one._outages.interrupted(1, clock.now())
        await until(lambda: one.done and other.done)
        assert not one._outages.interrupted(1, clock.now())
    assert len(cache.runs) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
async def test_a_process_that_is_killed_or_fails_is_reported_and_replaced(cache, caplog):
    cache.scripts("make(2); os.kill(os.getpid(), 9)", "sys.exit('No space left')", "", "make(6)")
    async with started() as compiler:
        await until(lambda: compiler.done)
    killed, full, idle = (one.message for one in caplog.records if one.levelno == logging.ERROR)
    assert "for memory" in killed and "No space left" in full and "incomplete" in idle


async def test_a_failure_is_remembered_until_compiling_gets_further(cache):
    cache.scripts("sys.exit('No space left')", "time.sleep(600)")
    async with started() as compiler:
        await until(lambda: compiler.fault == "No space left")
        (cache.folder / Tier.MEDIUM.name).touch()
        await until(lambda: compiler.has(Tier.MEDIUM))
        assert compiler.fault is None


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_tiers_are_loaded_as_they_come_and_the_process_ends_with_the_bot(cache):
    cache.scripts("make(1); time.sleep(600)")
    async with started() as compiler:
        await until(lambda: compiler.has(Tier.MEDIUM))
        assert is_running(cache.runs[0]) and not compiler.has(Tier.BID_SEARCH)
    assert not is_running(cache.runs[0])


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_the_real_process_gives_way_and_ends_when_its_bot_is_killed(tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    process = await asyncio.create_subprocess_exec(
        *module._COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
    )
    await until(lambda: Path(f"/proc/{process.pid}/oom_score_adj").read_text() == "1000\n")
    assert os.getpriority(os.PRIO_PROCESS, process.pid) >= 10
    process.send_signal(signal.SIGINT)
    process.stdin.close()
    # The output ends only with the last of its processes.
    assert await process.stdout.read() == b""
    assert await process.wait() == 1
    assert not list(tmp_path.rglob("*try_batch*"))
