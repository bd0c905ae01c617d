"""The conventional lead."""

from engine.search import bits
from engine.search.bits import above, has, highest, lowest, points, size, suit_of, under
from engine.search.compiling import compiled
from engine.search.position import (
    Position,
    capot_at_stake,
    chance,
    is_defending,
    may_hold,
    opponents_may_hold,
    partner_of,
    ruff_chance,
)
from engine.search.reasons import Advice, Reason

# The merits of leads, tuned by self-play. The highest is played.
_ALWAYS, _NEVER = 1000, -1000
_RUN_MASTER, _CASH_MASTER, _FOR_CAPOT = 500, 80, 400
_ANSWER, _ANSWER_BEFORE_DRAWING = 450, 130
_DOUBTFUL_ANSWER, _DOUBTFUL_ANSWER_BEFORE_DRAWING = 400, 115
_FORCE_OUT_TRUMP, _FORCE_OUT_LAST_TRUMP, _TRUMPS_AGAIN = 120, -200, -30
_FORCE_RUFF, _GIVE_RUFF, _GIVE_RUFF_IN_DEFENCE = 65, 20, 40
_RETURN_LEAD, _PARTNERS_BID_SUIT, _SINGLETON = 20, 15, 7
_EXPOSES_TEN, _UNDERLEADS_HONOUR = -200, -15

# The chances in 100 of an opponent's ruff from which each kind of lead is given up.
_MAX_RUFF_TO_CASH, _MAX_RUFF_TO_ANSWER, _MAX_RUFF_TO_GIVE_RUFF = 90, 60, 45
_LED_TO_PARTNER = bits.TRUMPS ^ bits.TRUMP_NINE


@compiled
def lead(position: Position, hand: int) -> Advice:
    """Choose a lead from a hand of several cards."""
    theirs = opponents_may_hold(position, hand)
    masters = hand & ~under(theirs)
    trumps, plain = hand & bits.TRUMPS, hand & bits.PLAIN
    if not plain:
        card = highest(trumps) if masters and theirs & bits.TRUMPS else lowest(trumps)
        return card, Reason.ONLY_TRUMPS, 1 << card
    if (
        size(hand) == 2
        and masters & bits.TRUMPS
        and not (masters & bits.PLAIN and theirs & bits.TRUMPS)
    ):
        return lowest(plain), Reason.KEEP_LAST_TRUMP, trumps
    choice, why, best = -1, Reason.LEAD_LOW, _NEVER
    if trumps and theirs & bits.TRUMPS and not is_defending(position):
        choice, why, best = _trump_lead(position, hand, theirs)
    for first in range(8, 32, 8):
        if hand & suit_of(first) and best < _ALWAYS:
            card, reason, merit = _plain_lead(position, hand, theirs, suit_of(first))
            if merit > best:
                choice, why, best = card, reason, merit
    if why == Reason.FORCE_OUT_TRUMP:
        return choice, why, theirs & above(highest(trumps))
    return choice, why, 1 << choice


@compiled
def partner_expects_trump(position: Position, hand: int) -> bool:
    """Tell whether the partner who named the trumps expects one: the first round, or a return."""
    seat = position.turn
    expected = (~position.opened | position.invited[seat]) & may_hold(
        position, hand, partner_of(seat)
    )
    return (
        partner_of(seat) == position.opener
        and expected & bits.TRUMPS != 0
        and hand & _LED_TO_PARTNER != 0
    )


@compiled
def suit_asked_for(position: Position, hand: int) -> int:
    """Return the suit that partner asked for, if it may hold the master and no ruff is known."""
    seat, trumps = position.turn, position.rules.trumps
    suit = position.asks_for[partner_of(seat)]
    for step in range(1, 4, 2):
        cards = may_hold(position, hand, seat + step)
        if cards & trumps and not cards & suit:
            return 0
    return suit if may_hold(position, hand, partner_of(seat)) & suit & ~under(position.left) else 0


@compiled
def _trump_lead(position: Position, hand: int, theirs: int) -> tuple[int, Reason, int]:
    """Return the trump for the takers to lead, why, and how good a lead that is."""
    trumps = hand & bits.TRUMPS
    top = highest(trumps)
    if not theirs & above(top):
        return top, Reason.DRAW_TRUMPS, _ALWAYS
    # The nine is never led into a better trump, and the ten only when partner expects a trump.
    cheap = trumps & ~(bits.TRUMP_NINE | bits.TRUMP_TEN)
    if partner_expects_trump(position, hand):
        return lowest(cheap or trumps), Reason.TRUMPS_FOR_PARTNER, _ALWAYS
    if cheap:
        card = lowest(cheap)
        first = not position.opened & bits.TRUMPS
        if position.turn != position.opener:
            if may_hold(position, hand, position.opener) & bits.TRUMPS & ~under(theirs):
                return card, Reason.TRUMPS_FOR_PARTNER, _ALWAYS if first else _TRUMPS_AGAIN
        elif size(trumps) >= 2 and points(card) < bits.HIGH_POINTS:
            merit = _FORCE_OUT_TRUMP + 40 * (size(trumps) + first) - 10 * points(card)
            last_one_out = size(theirs & bits.TRUMPS) == 1
            return card, Reason.FORCE_OUT_TRUMP, merit + _FORCE_OUT_LAST_TRUMP * last_one_out
    return -1, Reason.DRAW_TRUMPS, _NEVER


@compiled
def _plain_lead(position: Position, hand: int, theirs: int, suit: int) -> tuple[int, Reason, int]:
    """Return the card to lead in a plain suit, why, and how good a lead that is."""
    seat, cards = position.turn, hand & suit
    top, low = highest(cards), lowest(cards)
    ruff_risk = max(
        ruff_chance(position, hand, seat + 1, suit, bits.TRUMPS),
        ruff_chance(position, hand, seat + 3, suit, bits.TRUMPS),
    )
    unseen = position.left & ~hand
    master = not theirs & above(top)
    defending = is_defending(position)
    exposed = (1 << low) & bits.TENS and not master
    # The takers draw trumps before they answer a signal.
    asked_for, drawing = (
        position.asks_for[partner_of(seat)] & suit,
        theirs & bits.TRUMPS != 0 and not defending,
    )
    if asked_for and suit_asked_for(position, hand):
        return low, Reason.ANSWER_CALL, _ANSWER_BEFORE_DRAWING if drawing else _ANSWER
    if asked_for & unseen and ruff_risk < _MAX_RUFF_TO_ANSWER and not exposed:
        merit = _DOUBTFUL_ANSWER_BEFORE_DRAWING if drawing else _DOUBTFUL_ANSWER
        return low if unseen & above(top) else top, Reason.ANSWER_CALL, merit
    if master and not theirs & bits.TRUMPS:
        return top, Reason.RUN_MASTER, _RUN_MASTER + points(top)
    if master and ruff_risk < _MAX_RUFF_TO_CASH:
        backed = 10 if has(cards, top - 1) else -10 if unseen & suit & bits.TENS else 0
        merit = _CASH_MASTER + ruff_risk // 4 + backed + _FOR_CAPOT * capot_at_stake(position)
        return top, Reason.CASH_MASTER, merit
    merit = 2 * size(cards) - 3 * points(low) + defending * ruff_risk // 2
    merit += chance(position, hand, partner_of(seat), suit & ~under(theirs)) * 3 // 4
    if exposed:
        merit += _EXPOSES_TEN
    elif master or (cards & bits.TENS and size(cards) == 2):
        merit += _UNDERLEADS_HONOUR
    partners = may_hold(position, hand, partner_of(seat))
    if (
        not partners & suit
        and partners & bits.TRUMPS
        and ruff_risk < _MAX_RUFF_TO_GIVE_RUFF
        and not exposed
    ):
        return low, Reason.GIVE_RUFF, merit + _GIVE_RUFF + _GIVE_RUFF_IN_DEFENCE * defending
    takers = may_hold(position, hand, position.taker)
    if defending and not takers & suit and takers & bits.TRUMPS and points(low) < bits.HIGH_POINTS:
        return low, Reason.FORCE_RUFF, _FORCE_RUFF - points(low)
    could_ruff = hand & bits.TRUMPS and theirs & bits.TRUMPS and unseen & suit
    if size(cards) == 1 and points(low) < bits.HIGH_POINTS and could_ruff:
        return low, Reason.LEAD_SINGLETON, merit + _SINGLETON
    if position.named[partner_of(seat)] & suit & unseen and not exposed:
        return low, Reason.LEAD_BID_SUIT, merit + _PARTNERS_BID_SUIT
    if position.invited[seat] & suit & unseen and not exposed:
        return low, Reason.RETURN_LEAD, merit + _RETURN_LEAD
    return low, Reason.LEAD_LOW, merit
