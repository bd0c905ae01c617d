"""Measure the analysis of a deal: its time, and how many of its marks are noise.

Run with `python -m benchmarks.review [DEALS]`, under the rule sets with a turned card, or add
`auctions` after DEALS for contrée and coinche. The reader plays as Easy does, among Medium
computers, so that there are mistakes to confirm. The baseline is the partner choosing the reader's
moves in the same positions. Each mark that gives a margin is then measured again, by Hard's search.
"""

import os
import platform
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import count, islice

from engine.coaching.review import ReviewedMove, findings
from engine.game.match import Match
from engine.game.rules import AUCTIONED, RULE_SETS
from engine.game.seats import Seat
from engine.game.seed import SEED_BYTES, Seed
from engine.game.view import View
from engine.players import Level, appraise, choose, warm_up

READER = Seat.SOUTH
FIRST_SEED = 1_000_000
LIMIT_SECONDS = 2
RECHECKS = 10


def played_deals(auctions: bool) -> Iterator[tuple[Match, Match, list[View]]]:
    """Yield the start and end of deals that someone took, with the reader's view at each turn."""
    rule_sets = [one for one in RULE_SETS.values() if (one.variant in AUCTIONED) == auctions]
    for number in count(FIRST_SEED):
        rules = rule_sets[number % len(rule_sets)]
        seed = Seed(number.to_bytes(SEED_BYTES))
        match = start = Match.start(rules.with_options(declarations=number % 2 == 0), seed)
        turns = []
        while seat := match.deal.turn:
            view = match.view(seat)
            turns += [view] * (seat is READER)
            level = Level.EASY if seat is READER else Level.MEDIUM
            match = match.play(choose(level, view, seed.key).move)
        if match.deal.contract:
            yield start, match, turns


def recheck(finding: ReviewedMove) -> float:
    """Return what a marked move gives up, with keys that had no part in marking it."""
    assert finding.mistake
    view, better = finding.mistake.view, finding.mistake.better.move
    estimates = (appraise(view, bytes([key]), (better, finding.move)) for key in range(RECHECKS))
    return statistics.fmean(one[better] - one[finding.move] for one in estimates)


def spread(seconds: list[float]) -> str:
    p99 = statistics.quantiles(seconds, n=100, method="inclusive")[-1]
    figures = {"median": statistics.median(seconds), "p99": p99, "worst": max(seconds)}
    return ", ".join(f"{name} {1000 * value:.0f} ms" for name, value in figures.items())


def main(deals: int, auctions: bool) -> None:
    warm_up()
    wall, cpu, jobs, baseline, found = [], [], [], [], []
    for start, end, turns in islice(played_deals(auctions), deals):
        moves, began, ticks = end.deal.moves, time.perf_counter(), [time.process_time()]
        for finding in findings(start, moves, READER, range(len(moves))):
            jobs.append(time.process_time() - ticks[-1])
            ticks.append(time.process_time())
            found.append(finding)
        wall.append(time.perf_counter() - began)
        cpu.append(ticks[-1] - ticks[0])
        for view in turns:
            choose(Level.PARTNER, view, start.seed.key)
        baseline.append(time.process_time() - ticks[-1])
    marks = [
        (one.mistake.points, recheck(one))
        for one in found
        if one.mistake and not one.mistake.in_tricks
    ]
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"{deals} deals")
    print(f"analysis, elapsed:  {spread(wall)} (limit {LIMIT_SECONDS} s)")
    print(f"analysis, CPU:      {spread(cpu)}")
    print(f"one job, CPU:       {spread(jobs)}")
    print(f"the hints, CPU:     {spread(baseline)}")
    judged = [one.judgement for one in found if one.judgement]
    marked, sound = sum(bool(one.mistake) for one in judged), sum(one.sound for one in judged)
    print(f"{len(judged)} choices: {marked} marked, {sound} approved")
    if marks:
        error = statistics.fmean(abs(shown - again) for shown, again in marks)
        print(f"measured again: the least costs {min(again for _, again in marks):.1f} points")
        print(f"the points shown are off by {error:.1f} on average")
    sys.exit(max(wall) > LIMIT_SECONDS)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200, "auctions" in sys.argv[2:])
