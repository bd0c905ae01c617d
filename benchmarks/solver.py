"""Measure the solver beside colver's, on every card of whole deals.

Run with `python -m benchmarks.solver`. It fails if any value differs. colver has no sans atout or
tout atout, so the same cards are then solved in those alone.
"""

from itertools import islice

from benchmarks import peer
from benchmarks.stopwatch import Stopwatch
from engine.game.cards import Trumps
from engine.game.deal import Deal
from engine.game.moves import PASS, Offer
from engine.game.rules import COINCHE
from engine.players import warm_up
from engine.search import solve

DEALS = 400


def main() -> None:
    warm_up()
    ours, theirs = Stopwatch(), Stopwatch()
    others = {Trumps.NONE: Stopwatch(), Trumps.ALL: Stopwatch()}
    for number, match in enumerate(islice(peer.contracts("solver"), DEALS)):
        deal = peer.facing_north_south(match.deal)
        env = peer.table(deal)
        with ours:
            values = solve(deal)
        with theirs:
            expected = peer.values(env)
        if values != expected:
            raise SystemExit(f"Deal {number}: we find {values}, and colver {expected}")
        for trumps, stopwatch in others.items():
            bids = (Offer(80, trumps), PASS, PASS, PASS)
            other = Deal.start(COINCHE, deal.dealer, deal.deck).replay(bids)
            with stopwatch:
                solve(other)
    print(f"Ours:   {ours}\ncolver: {theirs}")
    print(f"Every value is equal, and ours is {theirs.mean / ours.mean:.1f} times as fast.")
    print(f"Sans atout: {others[Trumps.NONE]}\nTout atout: {others[Trumps.ALL]}")


if __name__ == "__main__":
    main()
