"""Valuing candidate moves by playing them out in imagined deals."""

from collections.abc import Collection, Iterator, Mapping

import numpy as np

from engine.game.moves import Move
from engine.game.view import View
from engine.players.choice import dice_seed
from engine.players.learned import Opinion
from engine.players.selection import Judge, StoppingRule, Thresholds
from engine.players.strategy import Candidates, Situation, Valued
from engine.search.auction_trials import BidScratch, try_open_bids
from engine.search.compiling import record
from engine.search.imagining import DEALS, Imagination, imagine_play
from engine.search.knowledge import CARDS, NUMBERS, OPEN_NUMBERS, to_bits, trumps_of
from engine.search.playouts import MoveStats, Scratch, try_batch

_MOST_DEALS, _MOST_AUCTIONS = 10 * DEALS, 8 * DEALS
"""The most deals that a thorough search tries: in general, and for a bid in an open auction."""
_MOST_RIVALS = 31
"""How many bids one search holds beside the baseline."""
_SOLVER_SLOTS = 1 << 12
_TURNED_CARD_STOPPING = StoppingRule(first=64, most=2000, price=4, surprise=5000)
# Scores are about twice as large after an auction.
_AUCTION_STOPPING = StoppingRule(first=64, most=2000, price=5, surprise=12_000)
_BIDS_STOPPING = StoppingRule(first=100, most=1600, price=8, surprise=12_000)


class _Search:
    """One comparison of some candidates, in deals that don't depend on which they are."""

    def __init__(
        self, situation: Situation, candidates: Candidates, opinion: Opinion | None = None
    ) -> None:
        self._situation, self._opinion = situation, opinion
        self.stats, self._scratch = record(MoveStats), record(Scratch)
        self._scratch.deep = opinion is not None
        view, baseline = situation.view, candidates.baseline
        rivals = [move for move in candidates.handicaps if move != baseline]
        self._bids, self._imagination = record(BidScratch), record(Imagination)
        self._bids.dice.state = self._imagination.dice.state = dice_seed(view, situation.key)
        self._cache = np.zeros(_SOLVER_SLOTS, np.int64)
        if situation.in_open_auction:
            moves = [baseline, *rivals[-_MOST_RIVALS:]]
            self.numbers = {move: number for number, move in enumerate(moves)}
            self._bids.bids[: len(moves)] = [OPEN_NUMBERS[move] for move in moves]
        else:
            self.numbers = {move: NUMBERS[trumps_of(view)][move] for move in (baseline, *rivals)}
        self.stats.baseline = self.numbers[baseline]
        self._needed: Thresholds = {
            number: candidates.handicaps.get(move, 0) for move, number in self.numbers.items()
        }

    def _imagine(self, imagination: Imagination) -> None:
        if self._opinion:
            self._opinion.imagine(imagination)
        elif not imagine_play(imagination, self._situation.knowledge):
            raise ValueError("no deal fits this view")

    def _try(self, deals: int = 0) -> None:
        """Try the candidates in so many more deals, or in a full batch."""
        knowledge, self._imagination.short_batch = self._situation.knowledge, deals
        if self._situation.in_open_auction:
            try_open_bids(self._bids, knowledge, self._scratch, self.stats, deals or DEALS)
            return
        if not knowledge.bidding:
            self._imagine(self._imagination)
        try_batch(self._imagination, knowledge, self._scratch, self._cache, self.stats)

    def run_thoroughly(self) -> None:
        judge = Judge(self.stats, self._needed)
        most = _MOST_AUCTIONS if self._situation.in_open_auction else _MOST_DEALS
        self._try()
        while not judge.is_sure() and judge.deals < most:
            self._try()

    def run_quickly(self, to_prove: Collection[Move]) -> Move:
        """Stop when more deals aren't worth their time. A move `to_prove` takes a full batch."""
        view, needed = self._situation.view, self._needed
        stopping = _TURNED_CARD_STOPPING if view.auction.turned else _AUCTION_STOPPING
        if view.contract:
            needed = _without_equals(view, needed, self.stats.baseline)
        judge = Judge(self.stats, needed, bold=bool(self._scratch.deep))
        unproven = {self.numbers[move] for move in to_prove}
        settled = not judge.rivals
        while not settled:
            if self._situation.in_open_auction:
                stopping = _BIDS_STOPPING
                self._try(stopping.first)
            else:
                # Half as many deals again, in fours: the kinds of playout rotate every four deals.
                self._try(min(max(judge.deals // 8 * 4, stopping.first), DEALS))
            proven = judge.deals >= DEALS
            settled = judge.has_seen_enough(stopping) and (proven or judge.best not in unproven)
        return next(move for move, number in self.numbers.items() if number == self.stats.best)

    def gain(self, move: Move) -> float:
        """Return how much more a move scored than the baseline, on average."""
        number = self.numbers[move]
        return int(self.stats.gains[number]) / max(int(self.stats.deals[number]), 1)

    def loses_too_often(self, move: Move, most_losses: Mapping[Move, int]) -> bool:
        losses, deals = (one[self.numbers[move]] for one in (self.stats.losses, self.stats.deals))
        return 100 * losses > most_losses.get(move, 100) * deals


def by_search(
    situation: Situation, candidates: Candidates, opinion: Opinion | None = None
) -> Valued:
    """Find the best move. Given the network's opinion, search deeply in the deals it guesses."""
    search = _Search(situation, candidates, opinion)
    best = search.run_quickly(candidates.most_losses)
    if search.loses_too_often(best, candidates.most_losses):
        return by_search(situation, candidates.without(candidates.most_losses), opinion)
    return Valued(best, search.gain(best))


def margins(situation: Situation, candidates: Candidates) -> dict[Move, float]:
    """Return each candidate's mean margin, in a thorough search: `by_search` only ranks them."""
    found: dict[Move, float] = {}
    for some in _in_groups(candidates):
        search = _Search(situation, some)
        search.run_thoroughly()
        mean = int(search.stats.margin_sum) / int(search.stats.unbiased_deals)
        base = found.get(candidates.baseline, mean)
        found |= {move: base + search.gain(move) for move in search.numbers}
    return {move: found[move] for move in situation.view.legal if move in found}


def _in_groups(candidates: Candidates) -> Iterator[Candidates]:
    rivals = [one for one in candidates.handicaps.items() if one[0] != candidates.baseline]
    for first in range(0, len(rivals) or 1, _MOST_RIVALS):
        yield Candidates(candidates.baseline, dict(rivals[first : first + _MOST_RIVALS]))


def _without_equals(view: View, thresholds: Thresholds, usual: int) -> Thresholds:
    """Of cards with the same points and no card between them that is out, keep only one."""
    trumps = trumps_of(view)
    cards, survivors = CARDS[trumps], {usual: 0}
    in_finished_tricks = len(view.plays) // 4 * 4
    ours_or_played = to_bits(
        (*view.hand, *(play.card for play in view.plays[:in_finished_tricks])), trumps
    )
    for card in sorted(thresholds.keys() - {usual}, key=lambda card: (thresholds[card], card)):
        if not any(
            cards[card].suit is cards[other].suit
            and cards[card].points(trumps) == cards[other].points(trumps)
            # The difference of two bits is the lower card and all those between the two.
            and not abs((1 << card) - (1 << other)) & ~ours_or_played
            for other in survivors
        ):
            survivors[card] = thresholds[card]
    return survivors
