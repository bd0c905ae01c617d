"""Count a computer's bad habits beside some partner, and measure how the two do together.

Run with `python -m benchmarks.habits MATE PAIRS`, as in `easy 300 --rules coinche`. The partner,
Medium and Hard each take the same seat in turn, on the same cards, against two Mediums. MATE is a
level, or `rule` for colver's rule player, for which Medium bids. It uses one core.
Cashing a sure winner, or drawing trumps, before answering a call doesn't count as ignoring it.
"""

import argparse
from collections import Counter
from collections.abc import Mapping
from statistics import fmean

from benchmarks import peer
from benchmarks.bid_habits import BID_HABITS, Calling
from benchmarks.card_habits import HABITS, Reading
from engine.arena.duplicate import pair_seed
from engine.arena.standings import mean
from engine.game.cards import Card
from engine.game.match import Match
from engine.game.moves import Move
from engine.game.rules import RULE_SETS, Rules
from engine.game.scoring import Count
from engine.game.seats import Points, Seat
from engine.game.sheet import Sheet
from engine.game.view import View
from engine.players import Choice, Level, choose, warm_up

BREAKS = "A card says that it leaves a convention"
Tally = Counter[tuple[str, bool]]
"""How many chances of each habit were taken, and how many weren't."""


def note(tally: Tally, view: View, choice: Choice) -> None:
    """Count one move that had a choice."""
    move = choice.move
    if isinstance(move, Card):
        seen = Reading(view)
        tally[BREAKS, choice.breaks is not None] += 1
        for name, habit in HABITS.items():
            if (happened := habit(seen, move)) is not None:
                tally[name, happened] += 1
    elif view.auction.turned is None:
        heard = Calling(view)
        for name, bid_habit in BID_HABITS.items():
            if (happened := bid_habit(heard, move)) is not None:
                tally[name, happened] += 1


def play(match: Match, seat: Seat, level: Level, mate: str, tally: Tally) -> int:
    """Play a deal with a level in one seat, and return its team's margin."""
    levels = dict.fromkeys(Seat, Level.MEDIUM) | {seat: level}
    if mate != "rule":
        levels[seat.partner] = Level(mate)

    def move() -> Move:
        view = match.view(match.deal.turn)
        assert view.seat
        choice = choose(levels[view.seat], view, match.seed.key)
        if view.seat is seat and len(view.legal) > 1:
            note(tally, view, choice)
        return choice.move

    while match.deal.auction.turn or (mate != "rule" and match.deal.turn):
        match = match.play(move())
    if match.deal.turn:
        env = peer.table(match.deal)
        agent = peer.agent("rule", match.deal.auction.order.index(seat.partner), 0, env)
        while turn := match.deal.turn:
            card = peer.CARDS[agent.action(env)] if turn is seat.partner else move()
            assert isinstance(card, Card)
            agent.observe(env, peer.CARDS.index(card))
            env.step(peer.CARDS.index(card))
            match = match.play(card)
    return match.sheet.total.margin(seat.team)


def report(tallies: Mapping[Level, Tally], margins: Mapping[Level, list[float]]) -> None:
    print(f"{'':52}", *(f"{level:>20}" for level in tallies))
    for name in (*HABITS, *BID_HABITS, BREAKS):
        counts = [(one[name, True], one[name, True] + one[name, False]) for one in tallies.values()]
        cells = [f"{n} of {of} {n / of:6.1%}" if of else "no chance" for n, of in counts]
        print(f"{name:52}", *(f"{cell:>20}" for cell in cells))
    series: dict[str, list[float]] = {str(level): one for level, one in margins.items()}
    if Level.PARTNER in margins and Level.HARD in margins:
        both = zip(margins[Level.PARTNER], margins[Level.HARD], strict=True)
        series["partner less hard"] = [ours - theirs for ours, theirs in both]
    for name, values in series.items():
        print("{}: {:+.1f} points a deal ({:+.1f} to {:+.1f})".format(name, *mean(values)))


def _for_colver(rules: Rules) -> Rules:
    """colver never undertrumps, and plays only in a suit."""
    options = {"sans_tout_atout": False} if rules.sans_tout_atout else {}
    return rules.with_options(undertrump=False, **options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mate", choices=(*Level, "rule"))
    parser.add_argument("pairs", type=int)
    parser.add_argument("--rules", choices=list(RULE_SETS), default="classic")
    parser.add_argument("--seed", default="strength")
    parser.add_argument("--score", type=int, default=0, help="what both teams start from")
    levels = [Level.PARTNER, Level.MEDIUM, Level.HARD]
    parser.add_argument("--levels", type=Level, nargs="+", default=levels)
    options = parser.parse_args()
    rules = RULE_SETS[options.rules]
    rules = _for_colver(rules) if options.mate == "rule" else rules
    score = Points(options.score, options.score)
    sheet = Sheet((Count(score=score),) if options.score else ())
    warm_up()
    tallies: dict[Level, Tally] = {level: Counter() for level in options.levels}
    margins: dict[Level, list[float]] = {level: [] for level in options.levels}
    for number in range(options.pairs):
        match = Match.start(rules, pair_seed(options.seed, number), sheet)
        seats = match.deal.auction.order[number % 2 * 2 :][:2]
        for level, tally in tallies.items():
            games = (play(match, seat, level, options.mate, tally) for seat in seats)
            margins[level].append(fmean(games))
    report(tallies, margins)


if __name__ == "__main__":
    main()
