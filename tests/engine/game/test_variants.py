"""The shared play of the cards, under a variant that turns no card and has no trump suit."""

from random import Random

import pytest

from engine.coaching.counting import possible
from engine.game.auction import Auction, Contract
from engine.game.cards import Rank, Trumps
from engine.game.deal import Phase
from engine.game.moves import PASS, Breach
from engine.game.rules import CASUAL, CLASSIC, Rules
from engine.game.variants import VARIANTS
from engine.game.view import view_of
from tests.engine.positions import random_deal


def all_dealt(monkeypatch, trumps):
    """Add a variant that deals every card, and whose dealer takes once the others have passed."""

    class DealerTakes(Auction):
        @property
        def contract(self):
            return Contract(self.order[-1], trumps) if len(self.bids) == 3 else None

        @property
        def legal(self):
            return () if self.contract else (PASS,)

        def breach(self, bid):
            return Breach.BID_EXPECTED

    variant = VARIANTS[CLASSIC.variant]._replace(
        begin=lambda rules, order, deck: DealerTakes(order, None),
        hands=lambda deck, auction: (deck[place::4] for place in range(4)),
    )
    monkeypatch.setitem(VARIANTS, "all-dealt", variant)
    return Rules(variant="all-dealt")


@pytest.mark.parametrize("trumps", [Trumps.NONE, Trumps.ALL])
def test_a_deal_with_no_trump_suit_is_played_out(monkeypatch, trumps):
    rules, random = all_dealt(monkeypatch, trumps), Random(1)
    for _ in range(10):
        *states, end = random_deal(rules, random)
        assert [deal.phase for deal in states] == [Phase.BIDDING] * 3 + [Phase.PLAYING] * 32
        for deal in states:
            view = view_of(deal, deal.turn)
            assert (view.trumps, view.phase, view.legal) == (None, deal.phase, deal.legal)
            assert all(cards >= set(deal.hand(seat)) for seat, cards in possible(view).items())
            if trick := deal.trick:
                following = [card for card in view.hand if card.suit is trick.led]
                best = trick.best.card.strength(trumps)
                higher = [card for card in following if card.strength(trumps) > best]
                raising = higher if trumps is Trumps.ALL else []
                assert list(deal.legal) == (raising or following or list(view.hand))
        assert all(trick.best.card.suit is trick.led for trick in end.tricks)
        assert end.count.cards.ns + end.count.cards.ew == 152
        honours = [
            (seat, card.suit) for seat, card in end.plays if card.rank in (Rank.KING, Rank.QUEEN)
        ]
        paired = sum(honours.count(one) == 2 for one in honours)
        assert len(end.announcements) == (paired if trumps is Trumps.ALL else 0)


def test_a_deal_ends_played_or_passed():
    states = random_deal(CLASSIC, Random(1))
    assert states[-1].phase is Phase.PLAYED
    assert states[0].replay([PASS] * 7).phase is Phase.BIDDING
    assert states[0].replay([PASS] * 8).phase is Phase.PASSED


@pytest.mark.parametrize(("rules", "plays"), [(CLASSIC, 4), (CASUAL, 0)])
def test_declarations_are_due_at_one_moment_and_open_from_then_on(rules, plays):
    states = random_deal(rules, Random(1))
    (due,) = (place for place, deal in enumerate(states) if deal.declarations_due)
    assert (states[due].phase, len(states[due].plays)) == (Phase.PLAYING, plays)
    assert [deal for deal in states if deal.declarations_open] == states[due:]
