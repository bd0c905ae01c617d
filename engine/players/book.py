"""Which of a seat's cards would leave a club convention.

`breaches` binds the partner and the coaching. `thresholds_for` is the looser test that Hard uses.
"""

from collections.abc import Iterator

from engine.game.moves import Move
from engine.game.view import View
from engine.players import medium
from engine.players.choice import Choice
from engine.players.conventions import DEFAULT, Agreement, Convention
from engine.players.selection import CLEAR, OVERWHELMING, SLIGHT
from engine.search import bits
from engine.search.bits import above, beating, has, is_trump, points_as, under
from engine.search.compiling import record
from engine.search.conventions import looks_safe
from engine.search.following import CAPOT_THREAT, FEWEST_TO_SIGNAL, exposed_tens, false_signals
from engine.search.knowledge import NUMBERS, to_bits, to_cards, trumps_of
from engine.search.leading import partner_expects_trump, suit_asked_for
from engine.search.position import (
    Position,
    is_defending,
    opponents_may_hold,
    partner_is_winning,
    signal_suits,
)
from engine.search.reasons import Reason

_HIGH_CARDS = [
    sum(1 << card for card in range(32) if points_as(kind, card) >= bits.HIGH_POINTS)
    for kind in range(3)
]
"""The cards of ten points or more, in each kind of contract."""

Forbidden = Iterator[tuple[Convention, int]]
"""Conventions, each with the cards that would leave it."""


def breach(view: View, move: Move, agreement: Agreement = DEFAULT) -> Convention | None:
    """Return the convention that a legal card of the seat to move would leave, if any."""
    if not view.contract:
        return None
    position = record(Position)
    usual = medium.choose(view, medium.know(view, agreement), position)
    return breaches(view, position, usual).get(move)


def breaches(view: View, position: Position, usual: Choice) -> dict[Move, Convention]:
    """Return the legal cards that would leave a convention.

    Conventions can clash, or be impossible to keep. So a convention that Medium's own card
    leaves is ignored for every card.
    """
    trumps = trumps_of(view)
    numbers, hand = NUMBERS[trumps], to_bits(view.hand, trumps)
    forbidden = _to_follow if position.placed else _to_lead
    found: dict[Move, Convention] = {}
    for convention, cards in forbidden(position, hand, usual.reason, to_bits(usual.cards, trumps)):
        if not has(cards, numbers[usual.move]):
            found = {card: convention for card in view.legal if has(cards, numbers[card])} | found
    return found


def oddities(view: View, position: Position, usual: Choice) -> set[Move]:
    """Return the cards that leave no convention, but would puzzle a partner for next to nothing.

    They are a lesser master trump when drawing, a small honour wasted on a lost trick, and the
    only master trump thrown under partner's while the opponents may still hold one.
    """
    trumps = trumps_of(view)
    hand, card, odd = to_bits(view.hand, trumps), NUMBERS[trumps][usual.move], 0
    if usual.reason is Reason.DRAW_TRUMPS:
        odd = bits.TRUMPS & ~under(opponents_may_hold(position, hand)) ^ 1 << card
    elif usual.reason is Reason.GIVE_NOTHING and hand & position.led:
        odd = above(card) & ~_HIGH_CARDS[position.rules.kind]
    elif position.placed and partner_is_winning(position):
        theirs = opponents_may_hold(position, hand) & position.rules.trumps
        masters = hand & bits.TRUMPS & ~under(theirs)
        if theirs and masters.bit_count() == 1 and is_trump(position.best):
            odd = masters & ~above(position.best) & ~(1 << card)
    return set(to_cards(hand & odd, trumps))


def _to_lead(position: Position, hand: int, reason: Reason, _reason_cards: int) -> Forbidden:
    theirs, trumps = opponents_may_hold(position, hand), position.rules.trumps
    masters, defending = hand & ~under(theirs), is_defending(position)
    if reason is Reason.KEEP_LAST_TRUMP:
        yield Convention.KEEP_LAST_TRUMP, trumps
    if defending:
        yield Convention.NO_TRUMP_LEAD, trumps
    elif not theirs & trumps:
        yield Convention.STOP_DRAWING, trumps
    elif partner_expects_trump(position, hand):
        returned = position.invited[position.turn] & bits.TRUMPS
        yield (
            Convention.RETURN_TRUMPS if returned else Convention.DRAW_TRUMPS,
            bits.PACK ^ bits.TRUMPS,
        )
    if (
        not defending
        and theirs & trumps
        and masters & trumps
        and _has_trumps_to_draw(position, hand)
    ):
        yield Convention.DRAW_TRUMPS, bits.PACK ^ masters & trumps
    asked_for = suit_asked_for(position, hand)
    if asked_for & hand:
        # Sure winners keep the lead, and the takers may draw trumps first.
        first = masters & trumps if theirs & trumps else masters
        first |= trumps if theirs & trumps and not defending else 0
        yield Convention.ANSWER_CALL, bits.PACK & ~asked_for & ~first
    yield Convention.PROTECT_HONOUR, bits.SECONDS & under(theirs) & ~asked_for


def _has_trumps_to_draw(position: Position, hand: int) -> bool:
    """A last trump may be kept for a ruff, except by a partner before the first round."""
    first_round = not position.opened & bits.TRUMPS and position.turn != position.opener
    return first_round or (hand & bits.TRUMPS).bit_count() > 1


def _to_follow(position: Position, hand: int, reason: Reason, reason_cards: int) -> Forbidden:
    rules, partners = position.rules, partner_is_winning(position)
    safe = partners and looks_safe(position, hand)
    discards = partners and not hand & position.led
    if reason is Reason.KEEP_GUARD and hand.bit_count() <= CAPOT_THREAT:
        yield Convention.KEEP_GUARD, reason_cards
    if discards and safe:
        yield Convention.SPARE_PARTNER, rules.trumps
    if not safe:
        yield (
            Convention.GIVE_NOTHING,
            _HIGH_CARDS[rules.kind] & ~beating(position.best, rules.trumps),
        )
    if discards and hand.bit_count() >= FEWEST_TO_SIGNAL:
        yield Convention.TRUE_CALL, false_signals(position, hand)
    if reason in _SIGNALS:
        signals = rules.worthless & signal_suits(position, bits.PACK)
        yield Convention.GIVE_CALL, bits.PACK & ~signals & ~(bits.ACES if rules.trumps else 0)
    if rules.trumps:
        yield Convention.PROTECT_HONOUR, exposed_tens(position, hand)


_SIGNALS = (Reason.CALL_SUIT, Reason.CALL_OTHER_SUIT, Reason.SHOW_TEN, Reason.ANSWER_CALL)
_RELIED_ON = (
    Reason.DRAW_TRUMPS,
    Reason.TRUMPS_FOR_PARTNER,
    Reason.FORCE_RUFF,
    Reason.KEEP_LAST_TRUMP,
    Reason.KEEP_GUARD,
)


def thresholds_for(position: Position, hand: int, usual: int, reason: Reason) -> list[int]:
    """Return the advantage over Medium's card that Hard needs to play each card instead.

    It is greater the more a partner relies on Medium's rule.
    """
    threshold = OVERWHELMING if reason in _SIGNALS else CLEAR if reason in _RELIED_ON else SLIGHT
    discouraged = _discouraged(position, hand)
    if has(discouraged, usual):
        discouraged = 0
    return [max(threshold, CLEAR) if has(discouraged, card) else threshold for card in range(32)]


def _discouraged_without_ruffs(position: Position, hand: int, theirs: int) -> int:
    if position.placed == 0:
        return bits.SECONDS & under(theirs)
    gifts = (bits.TOPS | bits.SECONDS) & ~above(position.best)
    if not partner_is_winning(position):
        return gifts
    cards = 0 if looks_safe(position, hand) else gifts
    if not position.signalled[position.turn]:
        cards |= position.rules.worthless & _false_signal_suits(position, hand, theirs)
    return cards


def _discouraged(position: Position, hand: int) -> int:
    """Return the cards of a hand that Hard plays only with a clear advantage."""
    theirs = opponents_may_hold(position, hand)
    if not position.rules.trumps:
        return hand & _discouraged_without_ruffs(position, hand, theirs)
    if position.placed == 0:
        cards = (bits.TENS | bits.TRUMP_NINE) & under(theirs)
        if is_defending(position) or not theirs & bits.TRUMPS:
            cards |= bits.TRUMPS
        return hand & cards
    cards = exposed_tens(position, hand)
    gifts = (bits.ACES | bits.TENS) & ~beating(position.best, bits.TRUMPS)
    if not partner_is_winning(position):
        return hand & (cards | gifts)
    if not looks_safe(position, hand):
        cards |= gifts
    if not hand & position.led:
        cards |= bits.TRUMPS | (bits.ACES & ~(hand << 1) & theirs << 1)
        if not position.signalled[position.turn]:
            cards |= bits.LOW & _false_signal_suits(position, hand, theirs)
    return hand & cards


def _false_signal_suits(position: Position, hand: int, theirs: int) -> int:
    """Return the suits in which a low discard would ask for one that has no master."""
    return signal_suits(position, bits.PACK) & ~signal_suits(position, hand & ~under(theirs))
