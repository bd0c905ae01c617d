"""Dealing the unseen cards at random, in a way that contradicts nothing a seat knows."""

from typing import Annotated

from engine.search.bits import PACK, highest, lowest, size
from engine.search.compiling import BySeat, compiled
from engine.search.declarations import declared, in_run_order, possible_declaration
from engine.search.dice import Dice, roll
from engine.search.knowledge import EVERYONE_DECLARES, NO_DECLARATIONS, Knowledge
from engine.search.layout import kind_of
from engine.search.position import Position


class Dealer:
    """What is certain of each hand, and how many ways there are to deal the rest."""

    seat: int
    certain: BySeat
    """The cards that each seat is known to have been dealt."""
    possible: BySeat
    given: BySeat
    """`certain`, and the cards supposed for declarations that were announced but never shown."""
    ways: Annotated[list[int], 25 * 81]
    """By how many cards are loose, and how many of them the next two seats take."""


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
            only &= ~dealer.possible[(seat + step) & 3]
        dealer.certain[seat] = dealer.given[seat] = only | position.played[seat]
    _count_ways(dealer)


@compiled
def _loose(dealer: Dealer) -> int:
    return PACK ^ (dealer.given[0] | dealer.given[1] | dealer.given[2] | dealer.given[3])


@compiled
def _room(dealer: Dealer, step: int) -> int:
    return 8 - size(dealer.given[(dealer.seat + step) & 3])


@compiled
def _ways_with(dealer: Dealer, card: int, step: int, loose: int, first: int, second: int) -> int:
    """Count the ways that give the highest loose card to the seat that many steps on."""
    first, second = first - (step == 1), second - (step == 2)
    if min(first, second) < 0 or not dealer.possible[(dealer.seat + step) & 3] >> card & 1:
        return 0
    return dealer.ways[(loose - 1) * 81 + first * 9 + second]


@compiled
def _count_ways(dealer: Dealer) -> int:
    cards, loose = _loose(dealer), 0
    for cell in range(81):
        dealer.ways[cell] = cell == 0
    while cards:
        card, loose = lowest(cards), loose + 1
        cards &= cards - 1
        for first in range(_room(dealer, 1) + 1):
            for second in range(_room(dealer, 2) + 1):
                ways = 0
                for step in range(1, 4):
                    ways += _ways_with(dealer, card, step, loose, first, second)
                dealer.ways[loose * 81 + first * 9 + second] = ways
    return dealer.ways[loose * 81 + _room(dealer, 1) * 9 + _room(dealer, 2)]


@compiled
def _unshown_calls(knowledge: Knowledge, seat: int) -> int:
    """Return the declarations that another seat announced, and has not laid down."""
    if seat == knowledge.seat or knowledge.shown[seat] > 0:
        return 0
    return max(knowledge.calls[seat], 0)


@compiled
def _suppose_declarations(dealer: Dealer, knowledge: Knowledge, dice: Dice) -> bool:
    """Choose cards for the unshown declarations, which chance alone would seldom deal."""
    supposed = False
    for seat in range(4):
        dealer.given[seat] = dealer.certain[seat]
    for seat in range(4):
        calls, used = _unshown_calls(knowledge, seat), 0
        while calls:
            call = 1 << (highest(calls) & ~1)
            calls -= call
            held = dealer.given[seat]
            within = (held | (dealer.possible[seat] & _loose(dealer))) & ~used
            chosen = total = 0
            for number in range(32):
                cards = possible_declaration(call, number, kind_of(knowledge.trumps))
                if cards and not cards & ~within and size(cards | held) <= 8:
                    # Each card that isn't yet known to be there makes it three times less likely.
                    odds = 3 ** size(cards & held)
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
    """Tell whether four hands would have announced and shown just what was."""
    if knowledge.terms.declaring == NO_DECLARATIONS:
        return True
    best_only = knowledge.terms.declaring == EVERYONE_DECLARES
    kind = kind_of(knowledge.trumps)
    ours = theirs = 0
    for seat in range(4):
        found = declared(dealt[seat], best_only, kind)
        calls, shown = knowledge.calls[seat], knowledge.shown[seat]
        if calls >= 0 and found.calls != calls:
            return False
        if (shown > 0 or best_only) and found.cards != in_run_order(shown, kind):
            return False
        if seat & 1:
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
    cards, first, second = _loose(dealer), _room(dealer, 1), _room(dealer, 2)
    # Number every possible deal, and draw one number.
    number = roll(dice, dealer.ways[size(cards) * 81 + first * 9 + second])
    while cards:
        card, loose = highest(cards), size(cards)
        cards ^= 1 << card
        to_first = _ways_with(dealer, card, 1, loose, first, second)
        to_second = _ways_with(dealer, card, 2, loose, first, second)
        step = 1 + (number >= to_first) + (number >= to_first + to_second)
        number -= to_first * (step > 1) + to_second * (step > 2)
        first, second = first - (step == 1), second - (step == 2)
        dealt[(dealer.seat + step) & 3] |= 1 << card
    return fits_declarations(knowledge, dealt)
