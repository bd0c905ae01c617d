"""The conventional card in sans atout and tout atout. The weights were tuned by self-play."""

from engine.search import bits
from engine.search.bits import above, has, highest, lowest, size, suit_of, under, without_lowest
from engine.search.compiling import compiled
from engine.search.position import (
    SAFE_RISK,
    Position,
    capot_at_stake,
    chance,
    guards,
    has_no_trick,
    is_defending,
    opponents_may_hold,
    partner_is_winning,
    partner_of,
    risk,
    seat_after,
    signal_suits,
    surest,
)
from engine.search.reasons import Advice, Reason

# Risks are chances in 100 that an opponent takes the trick.
_LOW_RISK, _MAX_RISK = 20, 50
_CHEAP_POINTS = 6
"""A card of fewer points is risked even on a trick that it will probably lose."""

# The costs of parting with a card, in quarter points.
_POINT_GIVEN, _POINT_LOADED = 4, -9
_TRUE_SIGNAL, _FALSE_SIGNAL, _CAPOT_GUARD = -45, 12, 40
_MASTER, _SPARE_MASTER, _STRANDED_MASTER = 90, -30, -75
_IN_RUNNING_SUIT, _UNDER_A_MASTER = 30, 6


@compiled
def follow_without_ruffs(position: Position, hand: int, cards: int) -> Advice:
    """Choose among several legal cards."""
    winners = cards & above(position.best)
    if not partner_is_winning(position) or winners == cards:
        if winners:
            return _try_to_win(position, hand, cards, winners)
        return _least_missed(position, hand, cards, Reason.GIVE_NOTHING)
    safe = risk(position, hand, position.best) <= SAFE_RISK
    if not safe and winners:
        card, risk_after = surest(position, hand, winners)
        if risk_after <= SAFE_RISK:
            return card, Reason.PROTECT_TRICK, 1 << position.best
    return _least_missed(
        position, hand, cards, Reason.LOAD_PARTNER if safe else Reason.PARTNER_UNSAFE
    )


@compiled
def _try_to_win(position: Position, hand: int, cards: int, winners: int) -> Advice:
    """Follow suit, holding a card that can head the trick."""
    kind, cheap, top = position.rules.kind, lowest(winners), highest(winners)
    card, card_risk = surest(position, hand, winners)
    if card_risk <= _LOW_RISK or (card_risk <= _MAX_RISK and card == cheap):
        top_will_fall = (
            size(hand & position.led) <= size(opponents_may_hold(position, hand) & above(top)) + 1
        )
        if top_will_fall and bits.points_as(kind, top) > bits.points_as(kind, card):
            return top, Reason.WIN_AND_BANK, 1 << top
        return card, Reason.WIN_CHEAPLY, 1 << card
    if winners == cards or bits.points_as(kind, cheap) < _CHEAP_POINTS or capot_at_stake(position):
        return cheap, Reason.TRY_TO_WIN, 1 << cheap
    return lowest(cards), Reason.HOLD_BACK, 1 << cheap


@compiled
def _least_missed(position: Position, hand: int, cards: int, reason: Reason) -> Advice:
    """Play the card that is least missed, or that brings most to partner's safe trick."""
    rules, theirs = position.rules, opponents_may_hold(position, hand)
    if reason != Reason.LOAD_PARTNER and hand & position.led:
        return lowest(cards), reason, 1 << lowest(cards)
    signals = true_signals = 0
    if partner_is_winning(position) and not position.signalled[position.turn]:
        signals = cards & rules.worthless & signal_suits(position, bits.PACK)
        true_signals = signals & signal_suits(position, hand & bits.TOPS)
    price = _POINT_LOADED if reason == Reason.LOAD_PARTNER else _POINT_GIVEN
    if capot_at_stake(position):
        price = 0
    fears_capot = has_no_trick(position) and reason != Reason.LOAD_PARTNER
    choice, least, cheapest, cheapest_cost = -1, 1000, -1, 1000
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        cost = price * bits.points_as(rules.kind, card) + _cost_of_losing(
            position, hand, theirs, card
        )
        if has(signals, card):
            cost += _TRUE_SIGNAL if has(true_signals, card) else _FALSE_SIGNAL
        if cost < cheapest_cost:
            cheapest, cheapest_cost = card, cost
        if fears_capot and guards(hand, theirs, card):
            cost += _CAPOT_GUARD
        if cost < least:
            choice, least = card, cost
    if has(true_signals, choice):
        return choice, Reason.CALL_SUIT, bits.TOPS & signal_suits(position, 1 << choice)
    if choice != cheapest:
        return choice, Reason.KEEP_GUARD, hand & suit_of(cheapest)
    if reason == Reason.LOAD_PARTNER and not bits.points_as(rules.kind, choice):
        return choice, Reason.LEAVE_TO_PARTNER, 1 << choice
    return choice, reason, 1 << choice


@compiled
def _cost_of_losing(position: Position, hand: int, theirs: int, card: int) -> int:
    """Estimate, in quarter points, what is lost by no longer holding a card."""
    kind, cards = position.rules.kind, hand & suit_of(card)
    masters, against_it = size(cards & ~under(theirs)), size(theirs & suit_of(card))
    if not theirs & above(card):
        # A suit that only this hand holds is worth little without a way to gain the lead.
        stranded = not against_it and not hand & ~under(theirs) & bits.suits_of(theirs)
        cost = _MASTER + 6 * bits.points_as(kind, card)
        return cost + _SPARE_MASTER * (masters > 1) + _STRANDED_MASTER * stranded
    if masters:
        return _IN_RUNNING_SUIT if 2 * masters >= against_it else _UNDER_A_MASTER
    top = highest(cards)
    better = size(theirs & above(top))
    if guards(hand, theirs, card) or (card == top and size(cards) > better):
        # The suit's top card may yet win: less likely with each better card against it.
        return (10 + 3 * bits.points_as(kind, top)) // better + 15 * (card == top)
    return size(cards)


# The merits of leads. The highest is played.
_FOR_CAPOT, _ANSWER_SIGNAL, _PARTNERS_SUIT, _OPPONENTS_SUIT = 500, 150, 40, -20


@compiled
def lead_without_ruffs(position: Position, hand: int) -> Advice:
    """Choose a lead from a hand of several cards."""
    theirs = opponents_may_hold(position, hand)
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
    seat, cards, kind = position.turn, hand & suit, position.rules.kind
    top, low, length = highest(cards), lowest(cards), size(cards)
    better, unseen = theirs & above(top), position.left & suit & ~hand
    taking = not is_defending(position)
    if not better:
        masters = size(cards & ~under(theirs))
        # A lone master is also a stopper, and cashing it sets up the opponents' cards.
        runs = masters == length > 1 or 2 * masters >= size(theirs & suit)
        merit = 20 + 60 * runs + 10 * masters + 5 * length + 10 * taking - 5 * size(hand)
        return top, Reason.LEAD_MASTER, merit + _FOR_CAPOT * capot_at_stake(position)
    if position.asks_for[partner_of(seat)] & unseen:
        return low, Reason.ANSWER_CALL, _ANSWER_SIGNAL
    sequence = cards & ~under(theirs & ~better)
    if size(sequence) > size(better):
        merit = 60 + 15 * length - 20 * size(better) + 10 * taking
        return lowest(sequence), Reason.ESTABLISH_SUIT, merit
    merit = 12 * length - bits.points_as(kind, low)
    support = chance(position, hand, partner_of(seat), suit & ~under(theirs))
    merit += support * (3 if partner_of(seat) == position.opener else 2) // 5
    if position.named[partner_of(seat)] & unseen:
        return low, Reason.LEAD_BID_SUIT, merit + _PARTNERS_SUIT
    opponents_suit = (
        position.named[seat_after(seat, 1)] | position.named[seat_after(seat, 3)]
    ) & suit != 0
    return low, Reason.LEAD_LOW, merit + _OPPONENTS_SUIT * opponents_suit
