from random import Random

import pytest

from engine.game.cards import PACK
from engine.game.deal import Deal
from engine.game.declarations import belote_cards, belotes, counted_declarations, find_declarations
from engine.game.moves import IllegalMove
from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from engine.game.view import open_view, view_of
from tests.engine.positions import TABLE_RULES, label, random_deal


def told(deal):
    """Return what the rules have made the players tell of their hands so far."""
    if deal.contract is None:
        return None
    rules, trumps, hands = deal.rules, deal.contract.trumps, deal.dealt
    opened = {card.suit for _, card in deal.plays if card in belote_cards(card.suit)}
    announcing = rules.declarations and not rules.everyone_declares
    return (
        {suit: seat for suit, seat in belotes(hands, trumps).items() if suit in opened},
        [
            sorted(one.kind for one in find_declarations(seat, hands[seat]))
            for seat, _ in deal.plays[:4]
            if announcing
        ],
        (rules.everyone_declares or len(deal.plays) >= 4)
        and counted_declarations(rules, hands, trumps),
    )


def redealt(deal, seat, random):
    """Move some cards that a seat can't see, or return None if that would have shown."""
    seen = {deal.auction.turned, *deal.moves, *(deal.hand(seat) if seat else ())}
    hidden = [card for card in PACK if card not in seen]
    moved = random.sample(hidden, min(len(hidden), random.choice((2, 4, 32))))
    swaps = dict(zip(moved, moved[1:] + moved[:1], strict=True))
    deck = [swaps.get(card, card) for card in deal.deck]
    try:
        other = Deal.start(deal.rules, deal.dealer, deck).replay(deal.moves)
    except IllegalMove:
        return None
    return other if other.dealt != deal.dealt and told(other) == told(deal) else None


@pytest.mark.parametrize("rules", TABLE_RULES, ids=label)
def test_redealing_hidden_cards_leaves_a_view_unchanged(rules):
    random, compared = Random(label(rules)), 0
    for _ in range(5):
        for deal in random_deal(rules, random):
            seat = random.choice([*Seat, None])
            if other := redealt(deal, seat, random):
                assert view_of(other, seat) == view_of(deal, seat)
                compared += 1
    assert compared >= 20


@pytest.mark.parametrize("rules", TABLE_RULES, ids=label)
def test_only_the_seat_to_move_has_legal_moves_and_they_are_the_deals(rules):
    for deal in random_deal(rules, Random(label(rules))):
        for seat in (*Seat, None):
            assert view_of(deal, seat).legal == (deal.legal if seat is deal.turn else ())


def test_a_seat_sees_its_own_hand_a_spectator_none_and_an_open_view_all_four():
    deal = random_deal(CLASSIC, Random(1))[15]
    assert view_of(deal, Seat.EAST).hand == deal.hand(Seat.EAST)
    assert (view_of(deal, None).hand, view_of(deal, None).face_up) == ((), None)
    assert open_view(deal, None).face_up == {seat: deal.hand(seat) for seat in Seat}
