"""The cards that a club partner would frown at, and the rules that one counts on."""

from engine.search.bits import (
    ACES,
    LOW,
    PLAIN,
    SECONDS,
    TENS,
    TOPS,
    TRUMP_NINE,
    TRUMPS,
    above,
    beating,
    suits_of,
    under,
)
from engine.search.compiling import compiled
from engine.search.counting import SAFE, against, risk
from engine.search.following import exposed_tens
from engine.search.position import Position
from engine.search.reasons import Reason

SLIGHT, CLEAR, OVERWHELMING = 20, 200, 700
"""Leads, in hundredths of a point."""


@compiled
def lead_to_overrule(reason: Reason) -> int:
    """Return the lead that overrules a rule: the more a partner relies on it, the greater."""
    if reason in (Reason.CALL_SUIT, Reason.SHOW_TEN, Reason.ANSWER_CALL):
        return OVERWHELMING
    relied_on = reason in (
        Reason.DRAW_TRUMPS,
        Reason.TRUMPS_FOR_PARTNER,
        Reason.FORCE_RUFF,
        Reason.KEEP_LAST_TRUMP,
        Reason.KEEP_GUARD,
    )
    return CLEAR if relied_on else SLIGHT


@compiled
def _frowned_on_without_ruffs(position: Position, hand: int, theirs: int) -> int:
    if position.placed == 0:
        return SECONDS & under(theirs)
    gifts = (TOPS | SECONDS) & ~above(position.best)
    if position.winner != position.turn ^ 2:
        return gifts
    cards = gifts if risk(position, hand, position.best) > SAFE else 0
    if not position.signalled[position.turn]:
        cards |= position.law.worthless & ~position.led & ~suits_of(hand & ~under(theirs))
    return cards


@compiled
def frowned_on(position: Position, hand: int) -> int:
    """Return the cards of a hand that would break a club rule."""
    theirs = against(position, hand)
    if not position.law.trumps:
        return hand & _frowned_on_without_ruffs(position, hand, theirs)
    if position.placed == 0:
        cards = (TENS | TRUMP_NINE) & under(theirs)
        if (position.turn ^ position.taker) & 1 or not theirs & TRUMPS:
            cards |= TRUMPS
        return hand & cards
    cards = exposed_tens(position, hand)
    gifts = (ACES | TENS) & ~beating(position.best, TRUMPS)
    if position.winner != position.turn ^ 2:
        return hand & (cards | gifts)
    if risk(position, hand, position.best) > SAFE:
        cards |= gifts
    if not hand & position.led:
        cards |= TRUMPS | (ACES & ~(hand << 1) & theirs << 1)
        if not position.signalled[position.turn]:
            cards |= LOW & ~suits_of(hand & PLAIN & ~under(theirs))
    return hand & cards
