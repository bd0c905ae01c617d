"""The conventional lead in sans atout and tout atout, where nothing can ruff."""

from engine.search.bits import above, highest, lowest, points_as, size, suit_of, under
from engine.search.compiling import compiled
from engine.search.counting import against, chance
from engine.search.position import Position, capot_at_stake
from engine.search.reasons import Advice, Reason


@compiled
def lead_without_ruffs(position: Position, hand: int) -> Advice:
    """Choose a lead from a hand of several cards. The merits were tuned by self-play."""
    theirs = against(position, hand)
    choice, why, best = -1, Reason.LEAD_LOW, -1000
    for first in range(0, 32, 8):
        if hand & suit_of(first):
            card, reason, merit = _suit_lead(position, hand, theirs, suit_of(first))
            if merit > best:
                choice, why, best = card, reason, merit
    if why == Reason.ESTABLISH_SUIT:
        return choice, why, theirs & above(highest(hand & suit_of(choice)))
    return choice, why, 1 << choice


@compiled
def _suit_lead(position: Position, hand: int, theirs: int, suit: int) -> tuple[int, Reason, int]:
    """Return the card to lead in a suit, why, and how good a lead that is."""
    seat, cards, kind = position.turn, hand & suit, position.law.kind
    top, low, length = highest(cards), lowest(cards), size(cards)
    better, unseen = theirs & above(top), position.left & suit & ~hand
    taking = 1 - ((seat ^ position.taker) & 1)
    if not better:
        masters = size(cards & ~under(theirs))
        # A lone master is also a stopper, and cashing it sets up the opponents' cards.
        runs = masters == length > 1 or 2 * masters >= size(theirs & suit)
        merit = 20 + 60 * runs + 10 * masters + 5 * length + 10 * taking - 5 * size(hand)
        return top, Reason.LEAD_MASTER, merit + 500 * capot_at_stake(position)
    if position.calls[seat ^ 2] & unseen:
        return low, Reason.ANSWER_CALL, 150
    sequence = cards & ~under(theirs & ~better)
    if size(sequence) > size(better):
        merit = 60 + 15 * length - 20 * size(better) + 10 * taking
        return lowest(sequence), Reason.ESTABLISH_SUIT, merit
    merit = 12 * length - points_as(kind, low)
    support = chance(position, hand, seat ^ 2, suit & ~under(theirs))
    merit += support * (3 if seat ^ 2 == position.opener else 2) // 5
    if position.named[seat ^ 2] & unseen:
        return low, Reason.LEAD_BID_SUIT, merit + 40
    opponents_suit = (position.named[seat ^ 1] | position.named[seat ^ 3]) & suit != 0
    return low, Reason.LEAD_LOW, merit - 20 * opponents_suit
