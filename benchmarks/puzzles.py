"""Measure how soon a puzzle is on screen, and how fair the puzzles are.

Run with `python -m benchmarks.puzzles [screen | PUZZLES]`; with no argument it does both.
It fails if one of 30 puzzles takes over 300 ms to show, if longer searches agree with fewer than
98% of them, or if Medium solves more than half.
"""

import asyncio
import sys
from collections import Counter
from itertools import count, cycle, islice
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import perf_counter

from benchmarks.stopwatch import Stopwatch
from bot.client.client import BeloteClient
from bot.delivery.request import Request
from bot.demo.simulation import Simulation
from bot.features.puzzles.starter import fresh_seeds
from bot.features.puzzles.stock import RESERVE
from bot.runtime.studio import warm_up as warm_pictures
from bot.settings import Settings
from engine.coaching.puzzles import Puzzle, search
from engine.game.rules import RULE_SETS
from engine.game.seed import SEED_BYTES, Seed
from engine.players import Level, appraise, choose, second_opinion, warm_up
from tests.bot.simulated import World

FIRST_SEED = 5_000_000
SEARCHES, PLAYOUTS = 30, 960
"""Against the one search and the 96 playouts that choose a puzzle."""
SERVERS, MOST_SECONDS = 30, 0.3


async def time_answers() -> dict[str, list[float]]:
    """Time commands from the request to Discord's receipt of the answer, each on a new server.

    The first finds an empty database.
    """
    laps: dict[str, list[float]] = {"puzzle": [], "learn": []}
    tell, told_at = Request.tell, []

    async def timed(request, message):
        sent = await tell(request, message)
        told_at.append(perf_counter())
        return sent

    Request.tell = timed
    with TemporaryDirectory() as folder:
        path = Path(folder, "belote.db")
        client = BeloteClient(Settings.model_construct(db=path))
        env = Simulation(client)
        await env.start()
        people = [await World(env, path).person("Ada") for _ in range(SERVERS)]
        for person in people:
            for command, taken in laps.items():
                start = perf_counter()
                await person.slash(command)
                taken.append(told_at[-1] - start)
                assert person.last.stored.attachments
        await client.app.close()
        await env.shutdown()
    return laps


def screen() -> bool:
    warm_pictures()
    done = Event()

    def make_puzzles() -> None:
        """The simulation lets a top-up end between two commands, so this keeps one running."""
        for _ in search(RULE_SETS["coinche"], fresh_seeds(), trap=True):
            if done.is_set():
                return

    Thread(target=make_puzzles, daemon=True).start()
    laps = asyncio.run(time_answers())
    done.set()
    for command, taken in laps.items():
        first, middle, worst = (1000 * one for one in (taken[0], median(taken), max(taken)))
        print(f"/belote {command}: first {first:.0f} ms, median {middle:.0f}, worst {worst:.0f}")
    return max(laps["puzzle"]) <= MOST_SECONDS


def verdicts(puzzle: Puzzle) -> dict[str, bool]:
    """Tell whether each judge, searching much longer in other deals, picks a right move."""
    view, moves = puzzle.view, list(puzzle.costs)
    searches = [appraise(view, b"again %d" % one, moves) for one in range(SEARCHES)]
    by_search = max(moves, key=lambda move: fmean(one[move] for one in searches))
    played = second_opinion(view, b"again").play_out(moves, PLAYOUTS)
    by_network = moves[max(range(len(moves)), key=lambda one: played[one].margins.mean())]
    return {
        "the search agrees": by_search in puzzle.right,
        "the network agrees": by_network in puzzle.right,
        "both agree": {by_search, by_network} <= set(puzzle.right),
        "Medium fails": choose(Level.MEDIUM, view, b"").move not in puzzle.right,
        "Easy fails": choose(Level.EASY, view, b"").move not in puzzle.right,
        "is a bid": not view.contract,
    }


def fairness(total: int) -> bool:
    """Make puzzles of every rule set in turn, with traps in the stock's proportion."""
    seeds = (Seed(number.to_bytes(SEED_BYTES)) for number in count(FIRST_SEED))
    kinds = cycle(trap for trap, many in RESERVE.items() for _ in range(many))
    jobs, found = {name: Stopwatch() for name in RULE_SETS}, Counter[str]()
    for rules in islice(cycle(RULE_SETS.values()), total):
        work, puzzle = search(rules, seeds, next(kinds)), None
        while not puzzle:
            with jobs[rules.name]:
                puzzle = next(work)
        found.update(name for name, holds in verdicts(puzzle).items() if holds)
    for name, watch in jobs.items():
        print(f"{name}: {sum(watch.laps) * len(jobs) / total:.2f} s a puzzle; a job: {watch}")
    print(f"Of {total}:", ", ".join(f"{name} {many}" for name, many in found.items()))
    return found["both agree"] >= 0.98 * total and 2 * found["Medium fails"] >= total


if __name__ == "__main__":
    warm_up()
    asked = sys.argv[1:] or ["screen", "200"]
    met = [screen() if one == "screen" else fairness(int(one)) for one in asked]
    if not all(met):
        raise SystemExit("An aim was missed")
