"""Medium's move: its bid on a turned card, and its card."""

import numpy as np

from engine.game.cards import PLAIN_POINTS, TRUMP_POINTS, Rank
from engine.search import bits
from engine.search.bits import lowest, size, suit_of, with_trumps, without_lowest
from engine.search.compiling import compiled, entry
from engine.search.declarations import declared, from_run_order
from engine.search.following import follow, honest_discards, last_stopper
from engine.search.knowledge import EVERYONE_DECLARES, NO_DECLARATIONS, Knowledge, replay
from engine.search.leading import lead
from engine.search.position import (
    SAFE_RISK,
    Position,
    has_no_trick,
    legal,
    partner_is_winning,
    risk,
)
from engine.search.reasons import Advice, Reason
from engine.search.without_ruffs import follow_without_ruffs, lead_without_ruffs

PASS = 4
"""A bid is a suit, 0 to 3, or this."""
LAST_BID = 7
"""How many bids come before the dealer's second, which is the last on a turned card."""
STRENGTH_TO_TAKE = 85
"""The strength, by `hand_strength`, from which Medium takes."""

_TRUMP_STRENGTH = dict(zip(TRUMP_POINTS, (15, 15, 16, 17, 20, 23, 33, 50), strict=True))
"""From the seven up to the jack."""
_BELOTE_STRENGTH, _ACE_STRENGTH = 14, 16
_TEN_WITH_ACE, _GUARDED_TEN, _BARE_TEN = 10, 5, 2


def _trump_strength(ranks: set[Rank]) -> int:
    belote = {Rank.KING, Rank.QUEEN} <= ranks
    return sum(_TRUMP_STRENGTH[rank] for rank in ranks) + _BELOTE_STRENGTH * belote


def _plain_strength(ranks: set[Rank]) -> int:
    ace, ten = Rank.ACE in ranks, Rank.TEN in ranks
    ten_strength = _TEN_WITH_ACE if ace else _GUARDED_TEN if len(ranks) > 1 else _BARE_TEN
    return _ACE_STRENGTH * ace + ten_strength * ten


_SUIT_STRENGTHS = np.array(
    [
        strength({rank for index, rank in enumerate(ranks) if cards >> index & 1})
        for strength, ranks in ((_trump_strength, TRUMP_POINTS), (_plain_strength, PLAIN_POINTS))
        for cards in range(256)
    ],
    np.int64,
)


@compiled
def hand_strength(cards: int, declarations: int) -> int:
    """Return the strength of five cards and the turned one, in the contract's card numbering."""
    strength: int = _SUIT_STRENGTHS[cards & bits.SUIT]
    for first in range(8, 32, 8):
        strength += _SUIT_STRENGTHS[256 + (cards >> first & bits.SUIT)]
    if declarations:
        strength += declared(cards, declarations == EVERYONE_DECLARES, bits.IN_SUIT).points // 2
    return strength


@compiled
def best_suit(hand: int, turned: int, spoken: int, declarations: int) -> tuple[int, int]:
    """Return the best suit to name after that many bids, and the hand's strength in it."""
    choice, best = 0, -1000
    for suit in range(4):
        is_turned_suit, first_round = suit == turned // 8, spoken < 4
        if is_turned_suit == first_round:
            strength = hand_strength(with_trumps(hand | 1 << turned, suit), declarations)
            if strength > best:
                choice, best = suit, strength
    return choice, best


@compiled
def conventional_card(position: Position, hand: int) -> Advice:
    """Choose a card for the seat to move. Medium plays it, as does every seat in a playout."""
    cards = legal(position, hand)
    if not without_lowest(cards):
        return lowest(cards), Reason.ONLY_CARD, cards
    if not position.placed:
        return lead(position, hand) if position.rules.trumps else lead_without_ruffs(position, hand)
    honest_cards = cards
    if not hand & position.led:
        if partner_is_winning(position):
            honest_cards = honest_discards(position, hand, cards)
        elif size(hand) == 2 and _faces_capot(position, hand):
            stopper = last_stopper(position, hand)
            if stopper >= 0:
                return lowest(hand ^ 1 << stopper), Reason.KEEP_GUARD, 1 << stopper
    if position.rules.trumps:
        card, reason, reason_cards = follow(position, hand, honest_cards)
    else:
        card, reason, reason_cards = follow_without_ruffs(position, hand, honest_cards)
    low = position.rules.worthless & ~position.rules.trumps
    if reason == Reason.PARTNER_UNSAFE and cards & low and not honest_cards & low:
        return card, Reason.AVOID_FALSE_CALL, reason_cards
    if reason == Reason.CALL_SUIT and not reason_cards & suit_of(card):
        return card, Reason.CALL_OTHER_SUIT, reason_cards
    return card, reason, reason_cards


@compiled
def _faces_capot(position: Position, hand: int) -> bool:
    return has_no_trick(position) and hand & position.rules.trumps == 0


@compiled
def conventional_bid(knowledge: Knowledge) -> Advice:
    """Choose a take or a pass, with a turned card."""
    declarations = knowledge.terms.declaring
    suit, strength = best_suit(knowledge.hand, knowledge.turned, knowledge.spoken, declarations)
    hand = with_trumps(knowledge.hand | 1 << knowledge.turned, suit)
    if strength < STRENGTH_TO_TAKE:
        if knowledge.terms.forced_take and knowledge.spoken == LAST_BID:
            return suit, Reason.TAKE_FORCED, hand & bits.TRUMPS
        return PASS, Reason.PASS_WEAK_HAND, 0
    if hand_strength(hand, NO_DECLARATIONS) >= STRENGTH_TO_TAKE:
        return suit, Reason.TAKE_STRONG_HAND, hand & (bits.TRUMPS | bits.ACES)
    cards = from_run_order(
        declared(hand, declarations == EVERYONE_DECLARES, bits.IN_SUIT).cards, bits.IN_SUIT
    )
    return suit, Reason.TAKE_WITH_DECLARATION, cards


@entry
def advise(knowledge: Knowledge, position: Position) -> tuple[int, int, int]:
    """Return the conventional bid or card, its reason, and the cards that the reason is about."""
    if knowledge.bidding:
        move, reason, cards = conventional_bid(knowledge)
    else:
        replay(knowledge, position, knowledge.played)
        move, reason, cards = conventional_card(position, knowledge.hand)
    return move, reason.value, cards


@entry
def looks_safe(position: Position, hand: int) -> bool:
    """Tell whether the card that heads the trick is likely to outlast the next player's."""
    return risk(position, hand, position.best) <= SAFE_RISK
