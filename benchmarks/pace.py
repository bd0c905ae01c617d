"""Measure how long a lone player waits for each played deal, on the simulated clock.

Run with `python -m benchmarks.pace [MATCHES]`. The real client plays matches of 12 classic deals on
a simulated Discord, within the hand's edit limit. The player taps at once, always passes and plays
the first legal card, so many deals are passed: they count in the wait, and not in the deals. The
baseline has a whole pause after every move. No figure depends on the machine.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

from bot.client.client import BeloteClient
from bot.demo.simulation import Simulation
from bot.settings import Settings
from bot.table import pacing
from tests.bot.conftest import draw_only_the_first
from tests.bot.features.play.lone_player import LonePlayer, Sitting
from tests.bot.simulated import World, fix_seeds

DEALS = 12
FIRST_SEED = 1_000_000


class Case(NamedTuple):
    name: str
    pace: str = "server"
    shortcuts: tuple[str, ...] = ("next-deal",)
    forced_cards: bool = False
    aim: float | None = None
    baseline: bool = False


CASES = (
    Case("A whole pause after every move", baseline=True),
    Case("Default pace", aim=40),
    Case("Quickest", "quickest", aim=22),
    Case("Quickest, All mine, forced cards", "quickest", ("next-deal", "all-mine"), True),
)


async def sit(case: Case, seed: int) -> Sitting:
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        fix_seeds(patch, seed)
        draw_only_the_first(patch, 0)
        if case.baseline:
            patch.setattr(pacing, "_ROUTINE_PAUSE", 1)
            patch.setattr(pacing, "_DEALT_PAUSE", 2)
            patch.setattr(pacing, "_shares_next_frame", lambda state, timing: False)
        path = Path(folder, "belote.db")
        client = BeloteClient(Settings.model_construct(db=path))
        env = Simulation(client)
        await env.start()
        try:
            person = await World(env, path).person("Ada")
            await person.slash("preferences", pace=case.pace, **{"forced-cards": case.forced_cards})
            player = LonePlayer(person, patch, case.shortcuts, taps_forced=not case.forced_cards)
            sitting: Sitting = await player.play(DEALS)
            return sitting
        finally:
            await client.app.close()
            await env.shutdown()


async def main(matches: int) -> bool:
    met = True
    for case in CASES:
        sittings = [await sit(case, FIRST_SEED + number) for number in range(matches)]
        played, passed = sum(one.played for one in sittings), sum(one.passed for one in sittings)
        wait = sum(one.waited for one in sittings) / played
        taps = sum(one.taps.total() for one in sittings) / played
        tricks = [seconds for one in sittings for seconds in one.tricks.values()]
        briefest = min(seconds for seconds in tricks if seconds is not None)
        aim = f" (aim {case.aim} s)" if case.aim else ""
        print(
            f"{case.name}: {wait:.1f} s{aim} and {taps:.1f} taps a deal, over {played} played and"
            f" {passed} passed; {len(tricks)} of {8 * played} tricks seen, for {briefest:.1f} s"
            " at least",
            flush=True,
        )
        met &= len(tricks) == 8 * played and wait <= (case.aim or wait)
    return met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 2)))
