"""The auction and the count of contrée and coinche, a test for each clause."""

import pytest

from engine.game.auction import Contract
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.declarations import Declaration, find_declarations
from engine.game.moves import DOUBLE, PASS, REDOUBLE, Breach, IllegalMove, Offer, parse_move
from engine.game.rules import CLASSIC, COINCHE, CONTREE
from engine.game.scoring import Count, Outcome, total
from engine.game.seats import Points, Seat, Team
from engine.game.variants import VARIANTS, settlement
from tests.engine.positions import cards, moves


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


EXACT = COINCHE.with_options(rounding=False)
TIERCE = (Declaration(Seat.EAST, cards("7S 8S 9S")),)


def score(rules, bid, won, doubling=0, **more):
    """Return the takers' score then the defenders', given the takers' share of the 162."""
    last = Team.NS if won else Team.EW
    facts = {
        "contract": Contract(Seat.SOUTH, Trumps.HEARTS, bid, doubling),
        "cards": Points(won, 162 - won) + Points.to(last, -10),
        "last_trick": last,
        "capot": {0: Team.EW, 162: Team.NS}.get(won),
        **more,
    }
    count = Count(outcome=VARIANTS[rules.variant].outcome(rules, Count(**facts), Team.NS), **facts)
    points = count.totals + total(settlement(rules, count))
    assert (count.outcome is Outcome.MADE) == (points.ns > points.ew)
    return points.ns, points.ew


@pytest.mark.parametrize("rules", [CONTREE, EXACT])
def test_takers_who_reach_their_bid_add_it_to_their_total(rules):
    assert score(rules, 100, 100) == (200, 62)
    assert score(rules, 100, 80, belote=Seat.NORTH) == (200, 82)


def test_only_coinche_also_needs_more_than_the_defenders():
    assert score(CONTREE, 80, 81) == (161, 81)
    assert score(EXACT, 80, 81) == (0, 240)


@pytest.mark.parametrize(("doubling", "points"), [(0, 302), (1, 402), (2, 502)])
def test_contree_multiplies_the_bid_and_gives_the_winners_every_belote(doubling, points):
    assert score(CONTREE, 100, 50, doubling, belote=Seat.SOUTH, declarations=TIERCE) == (0, points)


@pytest.mark.parametrize(("doubling", "points"), [(0, 280), (1, 560), (2, 1120)])
def test_coinche_multiplies_everything_and_leaves_the_losers_their_belote(doubling, points):
    assert score(EXACT, 100, 50, doubling, belote=Seat.SOUTH, declarations=TIERCE) == (20, points)


def test_a_doubled_contract_that_is_made_gives_the_takers_all():
    assert score(CONTREE, 90, 100, 1) == (342, 0)
    assert score(EXACT, 90, 100, 1, belote=Seat.SOUTH) == (540, 0)


def test_the_takers_capot_counts_252_and_wins_the_declarations():
    assert score(EXACT, 80, 162, declarations=TIERCE) == (352, 0)
    assert score(CONTREE, 250, 162, 1) == (752, 0)
    assert score(EXACT, 250, 162, 1) == (1000, 0)


def test_a_capot_bid_needs_every_trick_and_the_defenders_capot_changes_nothing():
    jacks = (Declaration(Seat.SOUTH, cards("JS JH JD JC")),)
    assert score(CONTREE, 250, 150, declarations=jacks) == (0, 612)
    assert score(CONTREE, 80, 0, declarations=jacks) == (0, 442)


def test_rounding_goes_to_the_nearest_ten_five_upwards_and_decides_no_contract():
    assert score(COINCHE, 80, 85) == (170, 80)
    assert score(COINCHE, 80, 84) == (160, 80)
    assert score(COINCHE, 90, 89) == (0, 250)


@pytest.mark.parametrize("trumps", Trumps)
def test_the_cards_hold_152_in_any_trumps(trumps):
    assert sum(card.points(trumps) for card in PACK) == 152


def test_fours_have_their_own_values_in_sans_atout():
    hand = cards("AS AH AD AC JS JH JD JC")
    for trumps, aces, jacks in ((Trumps.NONE, 200, 100), (Trumps.ALL, 100, 200)):
        fours = find_declarations(Seat.SOUTH, hand, trumps)
        assert {four.top.rank.letter: four.points for four in fours} == {"A": aces, "J": jacks}
