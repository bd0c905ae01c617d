"""Dealing the unseen cards at random, in a way that contradicts nothing a seat knows."""

from typing import Annotated

import numpy as np

from engine.search.bits import PACK, has, highest, kind_of, lowest, size, without_lowest
from engine.search.compiling import BySeat, compiled
from engine.search.declarations import declared, in_run_order, possible_declaration
from engine.search.knowledge import EVERYONE_DECLARES, NO_DECLARATIONS, Knowledge
from engine.search.position import Position, seat_after, team_of

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


class Dice:
    """Random numbers that are the same on every machine: SplitMix64."""

    state: int


@compiled
def roll(dice: Dice, sides: int) -> int:
    """Return a number from 0 to one less than `sides`."""
    mixed = np.uint64(dice.state) + _STEP
    dice.state = int(np.int64(mixed))
    mixed = (mixed ^ mixed >> np.uint64(30)) * _FIRST
    mixed = (mixed ^ mixed >> np.uint64(27)) * _SECOND
    return int(np.int64((mixed ^ mixed >> np.uint64(31)) % np.uint64(sides)))


@compiled
def draw(dice: Dice, cards: int, count: int) -> int:
    """Return some cards of a set, at random."""
    drawn = 0
    for _ in range(count):
        rest = cards & ~drawn
        for _skipped in range(roll(dice, size(rest))):
            rest = without_lowest(rest)
        drawn |= 1 << lowest(rest)
    return drawn


@compiled
def two_other_seats(dice: Dice, seat: int) -> tuple[int, int]:
    """Return two of the three other seats, at random."""
    step = roll(dice, 3)
    return seat_after(seat, 1 + step), seat_after(seat, 1 + (step + 1) % 3)


_ROOMS = 9
"""A seat has room for 0 to 8 more cards."""
_MOST_UNASSIGNED = 24


class Dealer:
    """What is certain of each hand, and how many ways there are to deal the rest."""

    seat: int
    certain: BySeat
    """The cards that each seat is known to have been dealt."""
    possible: BySeat
    """The unseen cards that each other seat may hold."""
    given: BySeat
    """`certain`, and the cards supposed for declarations that were announced but never shown."""
    ways: Annotated[list[int], (_MOST_UNASSIGNED + 1) * _ROOMS * _ROOMS]
    """Indexed by `_cell`."""


@compiled
def _cell(unassigned: int, first: int, second: int) -> int:
    """Index `ways` by how many cards have no holder yet, and how many the next two seats take."""
    return (unassigned * _ROOMS + first) * _ROOMS + second


@compiled
def prepare(dealer: Dealer, knowledge: Knowledge, position: Position) -> None:
    """Gather what a seat knows of the hands."""
    dealer.seat = knowledge.seat
    unseen = position.left & ~knowledge.hand
    for seat in range(4):
        dealer.possible[seat] = 0 if seat == dealer.seat else unseen & ~position.barred[seat]
    for seat in range(4):
        only = knowledge.hand if seat == dealer.seat else dealer.possible[seat]
        for step in range(1, 4):
            only &= ~dealer.possible[seat_after(seat, step)]
        dealer.certain[seat] = dealer.given[seat] = only | position.played[seat]
    _count_ways(dealer)


@compiled
def _unassigned(dealer: Dealer) -> int:
    """Return the cards that are in no seat's `given`."""
    return PACK ^ (dealer.given[0] | dealer.given[1] | dealer.given[2] | dealer.given[3])


@compiled
def _room(dealer: Dealer, step: int) -> int:
    """Return how many more cards the seat that many steps on must be dealt."""
    return 8 - size(dealer.given[seat_after(dealer.seat, step)])


@compiled
def _ways_with(
    dealer: Dealer, card: int, step: int, unassigned: int, first: int, second: int
) -> int:
    """Count the ways that give the highest unassigned card to the seat that many steps on."""
    first, second = first - (step == 1), second - (step == 2)
    if min(first, second) < 0 or not has(dealer.possible[seat_after(dealer.seat, step)], card):
        return 0
    return dealer.ways[_cell(unassigned - 1, first, second)]


@compiled
def _count_ways(dealer: Dealer) -> int:
    cards, unassigned = _unassigned(dealer), 0
    for cell in range(_ROOMS * _ROOMS):
        dealer.ways[cell] = cell == 0
    while cards:
        card, unassigned = lowest(cards), unassigned + 1
        cards = without_lowest(cards)
        for first in range(_room(dealer, 1) + 1):
            for second in range(_room(dealer, 2) + 1):
                ways = 0
                for step in range(1, 4):
                    ways += _ways_with(dealer, card, step, unassigned, first, second)
                dealer.ways[_cell(unassigned, first, second)] = ways
    return dealer.ways[_cell(unassigned, _room(dealer, 1), _room(dealer, 2))]


@compiled
def _unshown(knowledge: Knowledge, seat: int) -> int:
    """Return the declarations that another seat announced, and has not laid down."""
    if seat == knowledge.seat or knowledge.shown[seat] > 0:
        return 0
    return max(knowledge.announced[seat], 0)


@compiled
def _suppose_declarations(dealer: Dealer, knowledge: Knowledge, dice: Dice) -> bool:
    """Choose cards for the unshown declarations, which chance alone would seldom deal."""
    supposed = False
    for seat in range(4):
        dealer.given[seat] = dealer.certain[seat]
    for seat in range(4):
        announced, used = _unshown(knowledge, seat), 0
        while announced:
            # Each kind is counted in two bits, so round the highest bit down to an even one.
            declaration = 1 << (highest(announced) & ~1)
            announced -= declaration
            known_cards = dealer.given[seat]
            within = (known_cards | (dealer.possible[seat] & _unassigned(dealer))) & ~used
            chosen = total = 0
            for number in range(32):
                cards = possible_declaration(declaration, number, kind_of(knowledge.trumps))
                if cards and not cards & ~within and size(cards | known_cards) <= 8:
                    # Each card that isn't yet known to be there makes it three times less likely.
                    odds = 3 ** size(cards & known_cards)
                    total += odds
                    if roll(dice, total) < odds:
                        chosen = cards
            if not chosen:
                return False
            dealer.given[seat] |= chosen
            used, supposed = used | chosen, True
    return not supposed or _count_ways(dealer) > 0


@compiled
def fits_declarations(knowledge: Knowledge, dealt: BySeat) -> bool:
    """Tell whether four hands would have announced and shown the declarations that were."""
    if knowledge.terms.declaring == NO_DECLARATIONS:
        return True
    best_only = knowledge.terms.declaring == EVERYONE_DECLARES
    kind = kind_of(knowledge.trumps)
    ours = theirs = 0
    for seat in range(4):
        found = declared(dealt[seat], best_only, kind)
        announced, shown = knowledge.announced[seat], knowledge.shown[seat]
        if announced >= 0 and found.kinds != announced:
            return False
        if (shown > 0 or best_only) and found.cards != in_run_order(shown, kind):
            return False
        if team_of(seat):
            theirs = max(theirs, found.strength)
        else:
            ours = max(ours, found.strength)
    if best_only or knowledge.shown[0] < 0:
        return True
    we_showed = knowledge.shown[0] | knowledge.shown[2] != 0
    they_showed = knowledge.shown[1] | knowledge.shown[3] != 0
    return we_showed == (ours > theirs) and they_showed == (theirs > ours)


@compiled
def deal(dealer: Dealer, knowledge: Knowledge, dice: Dice, dealt: BySeat) -> bool:
    """Deal four hands of eight, played cards included. Tell whether they fit the declarations."""
    declarations = knowledge.terms.declaring
    if declarations and not _suppose_declarations(dealer, knowledge, dice):
        return False
    for seat in range(4):
        dealt[seat] = dealer.given[seat]
    cards, first, second = _unassigned(dealer), _room(dealer, 1), _room(dealer, 2)
    # Number every possible deal, and draw one number.
    number = roll(dice, dealer.ways[_cell(size(cards), first, second)])
    while cards:
        card, unassigned = highest(cards), size(cards)
        cards ^= 1 << card
        to_first = _ways_with(dealer, card, 1, unassigned, first, second)
        to_second = _ways_with(dealer, card, 2, unassigned, first, second)
        step = 1 + (number >= to_first) + (number >= to_first + to_second)
        number -= to_first * (step > 1) + to_second * (step > 2)
        first, second = first - (step == 1), second - (step == 2)
        dealt[seat_after(dealer.seat, step)] |= 1 << card
    return fits_declarations(knowledge, dealt)
