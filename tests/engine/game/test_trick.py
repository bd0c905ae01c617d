from itertools import product

from engine.game.cards import PACK, Trumps
from engine.game.trick import beats
from tests.engine.positions import trick

# Hearts are trumps, and the cards are South's, East's, North's and West's.


def test_the_highest_card_of_the_suit_led_wins_when_nobody_trumps():
    assert trick("KS TS JS 9S").winner == "E"


def test_the_smallest_trump_beats_an_ace():
    assert trick("AS TS 7H KS").winner == "N"


def test_the_highest_trump_wins():
    assert trick("AS AH TH 9H").winner == "W"


def test_a_plain_card_of_another_suit_never_wins_a_trick():
    assert trick("7S AD AC TD").winner == "S"
    for trumps, card, best in product(Trumps, PACK, PACK):
        if card.suit not in (trumps, best.suit):
            assert not beats(card, best, trumps)


def test_a_trick_is_worth_its_cards():
    assert trick("JS JH 9S 9H").points == 2 + 20 + 0 + 14
