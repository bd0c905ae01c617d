import pytest

from engine.game.auction import Contract
from engine.game.cards import Suit
from engine.game.deal import Deal
from engine.game.moves import Breach, IllegalMove
from engine.game.rules import CASUAL, CLASSIC
from engine.game.scoring import Outcome
from engine.game.seats import Points, Seat
from tests.engine.positions import cards, moves

DECK = cards(
    "7S 8S 9S, 7D 8D 9D, 7C 8C 9C, 7H 8H 9H,"
    "TS JS, TD JD, TC JC, TH QH,"
    "JH,"
    "QS KS AS QD KD AD QC KC AC KH AH"
)


def after(bids, rules=CLASSIC):
    return Deal.start(rules, Seat.WEST, DECK).replay(moves(bids))


def hands(deal):
    return {seat: set(deal.hand(seat)) for seat in Seat}


def test_the_first_player_is_the_one_after_the_dealer():
    assert after("", CLASSIC).turn == "S"
    assert after("", CASUAL).turn == "N"


def test_three_cards_each_then_two_each_then_one_is_turned_up():
    assert hands(after("")) == {
        "S": set(cards("7S 8S 9S TS JS")),
        "E": set(cards("7D 8D 9D TD JD")),
        "N": set(cards("7C 8C 9C TC JC")),
        "W": set(cards("7H 8H 9H TH QH")),
    }
    assert str(after("").auction.turned) == "JH"


def test_the_cards_go_round_in_the_direction_of_play():
    deal = after("", CASUAL)
    assert [deal.hand(seat)[0].suit for seat in map(Seat, "NESW")] == list("SDCH")


@pytest.mark.parametrize(("passes", "seat"), [*enumerate("SENW")])
def test_in_round_one_each_in_turn_takes_the_turned_suit_or_passes(passes, seat):
    deal = after("pass " * passes)
    assert (deal.turn, deal.legal) == (seat, moves("H pass"))
    assert deal.play(Suit.HEARTS).contract == Contract(seat, "H")


@pytest.mark.parametrize(("passes", "seat"), [*enumerate("SENW", 4)])
def test_in_round_two_each_in_turn_names_another_suit_or_passes(passes, seat):
    deal = after("pass " * passes)
    assert (deal.turn, deal.legal) == (seat, moves("S D C pass"))
    assert deal.play(Suit.CLUBS).contract == Contract(seat, "C")


def test_after_eight_passes_nothing_is_scored():
    deal = after("pass " * 8)
    assert (deal.over, deal.turn, deal.legal) == (True, None, ())
    assert (deal.count.outcome, deal.count.score, deal.count.held) == (Outcome.PASSED, Points(), 0)


@pytest.mark.parametrize("bids", ["pass H", "pass pass pass pass pass D"])
def test_in_either_round_the_taker_gets_the_turned_card_and_two_more_the_others_three(bids):
    assert hands(after(bids)) == {
        "S": set(cards("7S 8S 9S TS JS  QS KS AS")),
        "E": set(cards("7D 8D 9D TD JD  JH QD KD")),
        "N": set(cards("7C 8C 9C TC JC  AD QC KC")),
        "W": set(cards("7H 8H 9H TH QH  AC KH AH")),
    }


@pytest.mark.parametrize(
    ("bids", "breach"),
    [
        ("pass pass pass S", Breach.TURNED_SUIT_ONLY),
        ("pass pass pass pass H", Breach.ANOTHER_SUIT_ONLY),
        ("7S", Breach.BID_EXPECTED),
        ("H pass", Breach.CARD_EXPECTED),
        ("pass " * 9, Breach.DEAL_OVER),
    ],
)
def test_a_refused_bid_says_which_rule_forbids_it(bids, breach):
    with pytest.raises(IllegalMove) as refusal:
        after(bids)
    assert (refusal.value.move, refusal.value.breach) == (moves(bids)[-1], breach)
