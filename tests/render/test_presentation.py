from itertools import combinations, pairwise

import pytest

from engine.game.cards import Card, Rank, Suit, Trumps
from engine.game.moves import parse_card
from render.presentation import sort_hand


def cards(text):
    return tuple(map(parse_card, text.split()))


@pytest.mark.parametrize("trumps", [None, *Suit, *Trumps])
def test_colours_alternate_whenever_they_can(trumps):
    for suits in (one for size in range(5) for one in combinations(Suit, size)):
        hand = sort_hand((Card(suit, Rank.ACE) for suit in suits), trumps)
        reds = sum(suit.red for suit in suits)
        alternate = all(left.suit.red != right.suit.red for left, right in pairwise(hand))
        assert alternate is (abs(2 * reds - len(suits)) <= 1)
        assert {card.suit for card in hand} == set(suits)


def test_trumps_come_first_unless_they_must_part_two_suits_of_a_colour():
    assert sort_hand(cards("AH 7S AC JC TD"), Suit.CLUBS) == cards("JC AC AH 7S TD")
    assert sort_hand(cards("AH AC JC TD"), Suit.CLUBS) == cards("AH JC AC TD")
    assert sort_hand(cards("AH AC JC TD"), Trumps.DIAMONDS) == cards("TD AC JC AH")
