"""Racing moves: trying them in the same imagined deals until one is clearly best.

A move's lead is its mean gain over the conventional move. The statistics are in integers, so that
every machine decides alike.
"""

from collections.abc import Collection, Mapping
from math import isqrt
from typing import NamedTuple

import numpy as np

from engine.game.cards import Card
from engine.game.moves import Move
from engine.game.view import View
from engine.players.choice import Choice, dice_seed
from engine.search.compiling import record
from engine.search.imagining import DEALS, Imagination, imagine_play
from engine.search.knowledge import CARDS, NUMBERS, Knowledge, to_bits, trumps_of
from engine.search.playouts import SLIGHT, Race, Trial, think
from engine.search.reasons import Reason

LeadsNeeded = Mapping[int, int]
"""The moves of a race, by number, with the lead that each needs, in hundredths of a point."""


class Pace(NamedTuple):
    """When a quick race stops. Figures are in hundredths of a point."""

    first: int
    """How many deals are tried before the first look."""
    most: int
    price: int
    """What 1,000 more trials of a move must be expected to gain."""
    surprise: int
    """A swing in one deal that is added to the variance, in case a rare one was not drawn."""


_TAIL = (399, 286, 198, 131, 83, 51, 29, 16, 8, 4, 2, 1)
"""The unit normal loss function in thousandths, at each quarter of a standard deviation."""


class Judge:
    """Names the best move of a race so far, and drops those that needn't be tried again."""

    def __init__(self, race: Race, needed: LeadsNeeded) -> None:
        self._race, self._usual = race, int(race.usual)
        self._needed = dict(sorted({**needed, self._usual: 0}.items()))
        self._deals, self._leads = np.asarray(race.deals), np.asarray(race.leads)
        self._products = np.asarray(race.products)
        self.best = self._usual
        self._keep(list(self._needed))

    @property
    def deals(self) -> int:
        return int(self._deals[self._usual])

    def _keep(self, moves: list[int]) -> None:
        self.rivals = [move for move in moves if move != self._usual]
        self._race.running = sum(1 << move for move in (self._usual, *self.rivals))
        self._race.best = self.best

    def _sums(self, move: int) -> tuple[int, int]:
        return self._leads.item(move), self._products.item(32 * move + move)

    def _scatter(self, move: int, other: int) -> int:
        """Return the summed squares of two moves' difference about its mean."""
        (lead, squares), (other_lead, other_squares) = self._sums(move), self._sums(other)
        crossed: int = self._products.item(32 * max(move, other) + min(move, other))
        return squares + other_squares - 2 * crossed - (lead - other_lead) ** 2 // self.deals

    def _standings(self) -> dict[int, tuple[int, int]]:
        """Set `best`. Return by how much each move passes its needed lead, with its error."""
        standings, deals = {self._usual: (0, 0)}, self.deals
        for move in self.rivals:
            error, needed = (
                100 * isqrt(self._scatter(move, self._usual)) // deals,
                self._needed[move],
            )
            needed += error if needed > SLIGHT else error // 3
            standings[move] = 100 * self._sums(move)[0] // deals - needed, error
        self.best = max(standings, key=lambda move: standings[move][0])
        return standings

    def _has_equal(self, move: int, among: list[int]) -> bool:
        """Tell whether a move that wins ties with this one has done exactly as well so far."""
        return any(
            self._sums(other) == self._sums(move)
            and (other == self._usual or (self._needed[other], other) < (self._needed[move], move))
            for other in (self._usual, *among)
        )

    def is_sure(self) -> bool:
        """Drop the moves that are clearly behind, and tell whether one is clearly best."""
        standings, kept = self._standings(), list(self.rivals)
        clearance_of_best, error_of_best = standings[self.best]
        for move in self.rivals:
            clearance, error = standings[move]
            hopeless = clearance + 5 * error // 2 < max(clearance_of_best - error_of_best // 2, 0)
            if hopeless or self._has_equal(move, kept):
                kept.remove(move)
        self._keep(kept)
        return not kept or (len(kept) == 1 and clearance_of_best > 2 * error_of_best)

    def has_seen_enough(self, pace: Pace) -> bool:
        """Drop the moves that aren't worth more deals, and tell whether only the best is left.

        A move is worth what would be gained, on average, by learning that it beats the best. That
        is little if it is far behind, but also if the two nearly always come to the same.
        """
        standings, deals = self._standings(), self.deals
        kept = [self.best]
        for move in standings.keys() - {self.best}:
            error = isqrt(10_000 * self._scatter(move, self.best) + pace.surprise**2) // deals + 1
            quarters = 4 * (standings[self.best][0] - standings[move][0]) // error
            if quarters < len(_TAIL) and error * _TAIL[quarters] > pace.price * deals:
                kept.append(move)
        self._keep(sorted(kept))
        return len(kept) == 1 or deals >= pace.most


MOST_DEALS = 10 * DEALS
"""The most deals that a thorough race tries."""
_SOLVER_SLOTS = 1 << 12
_TURNED_CARD = Pace(first=64, most=2000, price=4, surprise=5000)
# Scores are about twice as large after an auction.
_AFTER_AUCTION = Pace(first=64, most=2000, price=5, surprise=12_000)


def run(
    view: View,
    key: bytes,
    knowledge: Knowledge,
    usual: Move,
    leads_needed: Mapping[Move, int],
    *,
    thorough: bool = False,
    to_prove: Collection[Move] = (),
) -> Race:
    """Race some moves against the conventional one, given the lead that each needs.

    A quick race stops as soon as more deals aren't worth their time, but no move of `to_prove`
    wins it on less than a full round. A thorough one tries every move in full rounds.
    """
    imagination, race, numbers = record(Imagination), record(Race), NUMBERS[trumps_of(view)]
    trial, memory = record(Trial), np.zeros(_SOLVER_SLOTS, np.int64)
    imagination.dice.state = dice_seed(view, key)
    race.usual = numbers[usual]
    needed: LeadsNeeded = {numbers[move]: lead for move, lead in leads_needed.items()}
    bidding = knowledge.bidding

    def try_round() -> None:
        if not bidding and not imagine_play(imagination, knowledge):
            raise ValueError("no deal fits this view")
        think(imagination, knowledge, trial, memory, race)

    if thorough:
        judge = Judge(race, needed)
        try_round()
        while not judge.is_sure() and judge.deals < MOST_DEALS:
            try_round()
        return race
    pace = _TURNED_CARD if view.auction.turned else _AFTER_AUCTION
    if not bidding:
        needed = _without_equals(view, needed, numbers[usual])
    judge, unproven = Judge(race, needed), {numbers[move] for move in to_prove}
    settled = not judge.rivals
    while not settled:
        # Half as many deals again, in fours: the kinds of playout rotate every four deals.
        imagination.short_round = min(max(judge.deals // 8 * 4, pace.first), DEALS)
        try_round()
        proven = judge.deals >= DEALS
        settled = judge.has_seen_enough(pace) and (proven or judge.best not in unproven)
    return race


def _without_equals(view: View, leads_needed: LeadsNeeded, usual: int) -> LeadsNeeded:
    """Of cards with the same points and no card between them that is out, keep only one."""
    trumps = trumps_of(view)
    cards, kept = CARDS[trumps], {usual: 0}
    gone = len(view.plays) // 4 * 4
    ours_or_played = to_bits((*view.hand, *(play.card for play in view.plays[:gone])), trumps)
    for card in sorted(leads_needed.keys() - {usual}, key=lambda card: (leads_needed[card], card)):
        if not any(
            cards[card].suit is cards[other].suit
            and cards[card].points(trumps) == cards[other].points(trumps)
            # The difference of two bits is the lower card and all those between the two.
            and not abs((1 << card) - (1 << other)) & ~ours_or_played
            for other in kept
        ):
            kept[card] = leads_needed[card]
    return kept


def final_choice(race: Race, best: Move, usual: Choice) -> Choice:
    """Return the race's best move as a choice, with the gain that it expects."""
    if race.best == race.usual:
        return usual
    points = gain(race, race.best)
    reason = Reason.SEARCH_POINTS if points > 0 else Reason.SEARCH_MATCH
    return Choice(best, reason, (best,) if isinstance(best, Card) else (), usual.move, points)


def margin(race: Race) -> float:
    """Return the conventional move's mean margin."""
    return int(race.margin) / int(race.fair_deals)


def gain(race: Race, move: int) -> float:
    """Return how much more a move scored than the conventional one, on average."""
    return int(race.gains[move]) / int(race.deals[move])
