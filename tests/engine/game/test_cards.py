from itertools import combinations, pairwise, permutations

import pytest

from engine.game.cards import PACK, Card, Rank, Suit, Trumps, arrange
from tests.engine.positions import cards


def test_the_pack_is_32_cards_from_seven_to_ace():
    assert sorted(map(str, PACK)) == sorted(rank + suit for rank in "789TJQKA" for suit in "SHDC")


def test_trumps_rank_jack_nine_ace_ten_king_queen_eight_seven():
    trumps = cards("JH 9H AH TH KH QH 8H 7H")
    assert [card.strength(Suit.HEARTS) for card in trumps] == [7, 6, 5, 4, 3, 2, 1, 0]
    assert [card.points(Suit.HEARTS) for card in trumps] == [20, 14, 11, 10, 4, 3, 0, 0]


def test_other_suits_rank_ace_ten_king_queen_jack_nine_eight_seven():
    plain = cards("AS TS KS QS JS 9S 8S 7S")
    assert [card.strength(Suit.HEARTS) for card in plain] == [7, 6, 5, 4, 3, 2, 1, 0]
    assert [card.points(Suit.HEARTS) for card in plain] == [11, 10, 4, 3, 2, 0, 0, 0]


def test_a_hand_is_arranged_trumps_first_then_colours_alternating_best_cards_first():
    hand = cards("7S AH 9C KD AC TS JC TD")
    assert arrange(hand, Suit.CLUBS) == cards("JC 9C AC AH TS 7S TD KD")


def test_before_trumps_are_set_every_suit_is_arranged_in_plain_order():
    assert arrange(cards("JH 9H AH KH TH"), None) == cards("AH TH KH JH 9H")


def test_a_lone_suit_of_its_colour_goes_between_the_other_two():
    assert arrange(cards("AS AH AD"), None) == cards("AH AS AD")


def test_an_empty_hand_is_arranged_as_nothing():
    assert arrange([], Suit.HEARTS) == ()


@pytest.mark.parametrize("trumps", [None, *Suit])
def test_colours_alternate_as_often_as_the_suits_held_allow(trumps):
    def clashes(suits):
        return sum(one.red == other.red for one, other in pairwise(suits))

    for size in range(1, 5):
        for suits in combinations(Suit, size):
            orders = [o for o in permutations(suits) if trumps not in suits or o[0] is trumps]
            hand = arrange((Card(suit, Rank.ACE) for suit in suits), trumps)
            order = tuple(card.suit for card in hand)
            assert order in orders
            assert clashes(order) == min(map(clashes, orders))


@pytest.mark.parametrize(
    ("trumps", "order", "points"),
    [
        (Trumps.NONE, "ATKQJ987", [19, 10, 4, 3, 2, 0, 0, 0]),
        (Trumps.ALL, "J9ATKQ87", [13, 9, 6, 5, 3, 2, 0, 0]),
    ],
)
def test_without_a_trump_suit_all_four_suits_rank_alike(trumps, order, points):
    for suit in Suit:
        ranked = cards(" ".join(rank + suit for rank in order))
        assert arrange(sorted(ranked), trumps) == ranked
        assert [card.points(trumps) for card in ranked] == points


@pytest.mark.parametrize("trumps", Trumps)
def test_the_pack_holds_152_points_whatever_the_trumps(trumps):
    assert sum(card.points(trumps) for card in PACK) == 152
