"""The auction of contrée and coinche, a test for each clause."""

import pytest

from engine.game.auction import Contract
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.moves import DOUBLE, PASS, REDOUBLE, Breach, IllegalMove, Offer, parse_move
from engine.game.rules import CLASSIC, COINCHE, CONTREE
from engine.game.scoring import Outcome
from engine.game.seats import Seat
from tests.engine.positions import moves


def after(bids, rules=CONTREE):
    """South speaks first, then East, North and West."""
    return Deal.start(rules, Seat.WEST, PACK).replay(moves(bids))


def breach(bids, bid, rules=CONTREE):
    deal = after(bids, rules)
    with pytest.raises(IllegalMove) as refusal:
        deal.play(bid)
    return refusal.value.breach


def test_three_cards_each_then_two_then_three_and_none_is_turned():
    assert set(after("").hand("E")) == {*PACK[3:6], *PACK[14:16], *PACK[23:26]}
    assert after("").auction.turned is None


def test_values_are_80_to_160_in_tens_then_capot():
    values = {bid.value for bid in after("").legal if bid is not PASS}
    assert values == {80, 90, 100, 110, 120, 130, 140, 150, 160, 250}


def test_a_bid_must_be_of_a_higher_value_as_suits_have_no_order():
    assert {breach("90H", f"90{suit}") for suit in "SHDC"} == {Breach.BID_TOO_LOW}
    assert after("250H").legal == (DOUBLE, PASS)


def test_a_bid_has_a_value_only_where_no_card_is_turned():
    assert breach("", "H") is Breach.VALUE_EXPECTED
    assert breach("", "80H", CLASSIC) is Breach.NO_AUCTION


def test_one_may_raise_partner_and_speak_again_after_passing():
    deal = after("pass pass 80H pass 90H pass pass pass")
    assert deal.contract == Contract(Seat.SOUTH, Trumps.HEARTS, 90)


@pytest.mark.parametrize("bids", ["", "80H pass", "80H double pass"])
def test_only_the_opponents_bid_may_be_doubled_and_only_once(bids):
    assert breach(bids, "double") is Breach.NOTHING_TO_DOUBLE


def test_no_bid_follows_a_double_and_only_the_bidders_team_may_redouble():
    assert breach("80H double", "90H") is Breach.BID_AFTER_DOUBLE
    assert breach("80H", "redouble") is Breach.NOTHING_TO_REDOUBLE
    assert after("80H double pass").legal == (PASS,)
    assert after("80H double pass pass").legal == (REDOUBLE, PASS)


@pytest.mark.parametrize(
    ("bids", "doubling"),
    [("80H pass pass pass", 0), ("80H double pass pass pass", 1), ("80H double redouble", 2)],
)
def test_three_passes_or_a_redouble_end_the_auction(bids, doubling):
    assert after(bids.rpartition(" ")[0]).contract is None
    assert after(bids).contract == Contract(Seat.SOUTH, Trumps.HEARTS, 80, doubling)


def test_four_passes_at_the_start_pass_the_deal():
    assert not after("pass pass pass").over
    assert after("pass pass pass pass").count.outcome is Outcome.PASSED


def test_the_last_bidder_takes_and_the_first_player_leads():
    deal = after("80H 90S pass pass pass")
    assert (deal.contract.taker, deal.turn) == (Seat.EAST, Seat.SOUTH)


def test_sans_atout_and_tout_atout_are_bid_only_with_their_option():
    assert {breach("", "80N"), breach("", "80A")} == {Breach.SUITS_ONLY}
    assert after("80N 90A pass pass pass", COINCHE).contract.trumps is Trumps.ALL


@pytest.mark.parametrize(
    ("texts", "bid"),
    [
        ("90H 90h 90♥", Offer(90, "H")),
        ("100N 100sa", Offer(100, "N")),
        ("250A capotTA", Offer(250, "A")),
        ("double Coinche contre", DOUBLE),
        ("redouble surcoinche SURCONTRE", REDOUBLE),
    ],
)
def test_notation_reads_what_people_type(texts, bid):
    assert {parse_move(text) for text in texts.split()} == {bid}
    assert str(bid) == texts.split()[0]
