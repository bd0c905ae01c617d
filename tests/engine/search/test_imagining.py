from collections import Counter
from random import Random

import pytest

from engine.game.cards import PACK
from engine.game.deal import Deal
from engine.game.rules import CLASSIC
from engine.game.view import view_of
from engine.search.compiling import record
from engine.search.imagining import Imagination, imagine_play
from engine.search.knowledge import encode, to_cards
from tests.engine.positions import TABLE_RULES, cards, label, random_deal, taken


def imagine(view, seed=0, step=1):
    """Return the imagined hands of eight, by seat."""
    imagination, order = record(Imagination), view.auction.order
    imagination.dice.state = seed
    assert imagine_play(imagination, encode(view))
    return [
        {
            seat: to_cards(int(hand), view.contract.trumps)
            for seat, hand in zip(order, dealt, strict=True)
        }
        for dealt in imagination.deals["dealt"][::step]
    ]


def redeal(view, hands):
    """Deal some hands for real, and replay the view's bids and cards, which must be legal."""
    turned, order = view.auction.turned, view.auction.order
    assert turned is None or turned in hands[view.taker]
    held = [[card for card in hands[seat] if card != turned] for seat in order]
    deck = [card for hand in held for card in hand[:3]]
    deck += [card for hand in held for card in hand[3:5]]
    deck += [turned] if turned else []
    deck += [card for hand in held for card in hand[5:]]
    deal = Deal.start(view.rules, view.dealer, deck)
    return deal.replay((*view.auction.bids, *(play.card for play in view.plays)))


def check(deal, random):
    view = view_of(deal, deal.turn)
    for hands in imagine(view, random.getrandbits(60), step=40):
        assert view_of(redeal(view, hands), view.seat) == view


@pytest.mark.parametrize("rules", TABLE_RULES, ids=label)
def test_imagined_deals_give_the_very_same_view(rules):
    random = Random(label(rules))
    for _ in range(4):
        states = [deal for deal in random_deal(rules, random) if deal.contract and not deal.over]
        for deal in states[1:4:2] + states[random.randrange(4, 9) :: 6]:
            check(deal, random)


def test_rare_declarations_that_were_never_shown_are_imagined():
    random = Random(1)
    deal = taken(
        CLASSIC.with_options(declarations=True),
        S="JH JS JD JC 7H 8H 7S 7D",
        E="9H 9S 9D 9C QH KH AH 8S",
        N="TH TS QS KS AS 8D 7C 8C",
        W="TD QD KD AD TC QC KC AC",
    )
    while not deal.over:
        check(deal, random)
        deal = deal.play(random.choice(deal.legal))


HANDS = {
    "S": "7H 8H AS 9S AD 7D 7C 8C",
    "E": "TH QH KS 8S KD 8D 9C JC",
    "N": "KH JS 7S QD JD AC QC KC",
    "W": "AH JH 9H TS QS TD 9D TC",
}


def holders(view, card):
    (card,) = cards(card)
    deals = [hands for seed in range(5) for hands in imagine(view, seed)]
    seats = Counter(seat for hands in deals for seat in hands if card in hands[seat])
    return {seat: count / len(deals) for seat, count in seats.items()}


def test_the_taker_is_imagined_with_the_jack():
    assert holders(view_of(deal := taken(taker="W", **HANDS), deal.turn), "JH")["W"] > 0.55


def test_a_player_who_let_a_trick_go_is_seldom_imagined_with_its_ace():
    deal = taken(taker="W", leader="N", **HANDS).replay(cards("7S QS 9S"))
    assert holders(view_of(deal, deal.turn), "AS")["S"] < 0.33


def test_every_unseen_card_goes_to_every_seat_that_may_hold_it():
    deal = taken(taker="W", **HANDS)
    view = view_of(deal, deal.turn)
    deals = imagine(view)
    for card in set(PACK) - {*view.hand, view.auction.turned}:
        assert {seat for hands in deals for seat in hands if card in hands[seat]} == set("ENW")
