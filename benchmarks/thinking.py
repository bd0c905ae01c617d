"""Measure each level's CPU time for a move, over whole matches.

Run with `python -m benchmarks.thinking [RULES...]`: by default, classic and coinche. All are timed
on the same positions, in turn, and Hard's move is played. Moves with no choice are left out.
`benchmarks.strength` times the cards beside colver's, and `benchmarks.review` times a review.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator

from benchmarks.stopwatch import Stopwatch
from engine.arena.duplicate import pair_seed
from engine.game.match import Match
from engine.game.rules import RULE_SETS, Rules
from engine.players import Level, choose, warm_up

Timings = defaultdict[tuple[Level, str], Stopwatch]


def time_match(match: Match, timings: Timings) -> None:
    while not match.winners:
        match = match.next_deal() if match.deal.over else match
        view, key = match.view(match.deal.turn), match.seed.key
        move, kind = view.legal[0], "card" if view.contract else "bid"
        for level in Level if len(view.legal) > 1 else ():
            with timings[level, kind]:
                choice = choose(level, view, key)
            if level is Level.HARD:
                move = choice.move
        match = match.play(move)


def report(rules: Rules, timings: Timings) -> Iterator[str]:
    for level in Level:
        laps = timings[level, "card"].laps + timings[level, "bid"].laps
        yield f"{rules.name}, {level}: {1000 * sum(laps) / len(laps):.2f} ms a move"
        for kind in ("card", "bid"):
            yield f"  A {kind}: {timings[level, kind]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=["classic", "coinche"])
    parser.add_argument("--matches", type=int, default=4, help="under each rule set")
    options = parser.parse_args()
    if unknown := set(options.rules) - RULE_SETS.keys():
        parser.error(f"no rule set is named {min(unknown)!r}: choose from {', '.join(RULE_SETS)}")
    start = Stopwatch()
    with start:
        warm_up()
    print(f"Warm-up: {start.mean:.1f} s")
    for rules in (RULE_SETS[name] for name in options.rules):
        timings: Timings = defaultdict(Stopwatch)
        for number in range(options.matches):
            time_match(Match.start(rules, pair_seed("thinking", number)), timings)
        print(*report(rules, timings), sep="\n", flush=True)


if __name__ == "__main__":
    main()
