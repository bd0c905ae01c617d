from itertools import pairwise

import pytest

from engine.game.cards import Trumps
from engine.game.declarations import counted_declarations, find_declarations
from engine.game.rules import CASUAL, CLASSIC, FEDERATION
from engine.game.seats import Seat
from tests.engine.positions import cards, label

classic_and_federation = pytest.mark.parametrize("rules", [CLASSIC, FEDERATION], ids=label)


def found(hand):
    return [(one.kind, one.points) for one in find_declarations(Seat.SOUTH, cards(hand))]


def counted(rules, **hands):
    """Return the points that each seat counts, with hearts as trumps."""
    held = {seat: cards(hands.get(seat, "")) for seat in Seat}
    points = {}
    for one in counted_declarations(rules.with_options(declarations=True), held, Trumps.HEARTS):
        points[one.seat] = points.get(one.seat, 0) + one.points
    return points


@pytest.mark.parametrize(
    ("hand", "run"),
    [
        ("7S 8S 9S", ("tierce", 20)),
        ("9S TS JS QS", ("quarte", 50)),
        ("TS JS QS KS AS", ("quinte", 100)),
        ("7S 8S 9S TS JS QS", ("quinte", 100)),
        ("7S 8S 9S TS JS QS KS AS", ("quinte", 100)),
    ],
)
def test_runs_are_20_for_three_50_for_four_and_100_for_five_or_more(hand, run):
    assert found(hand) == [run]


@pytest.mark.parametrize("hand", ["AS TS KS", "JH 9H AH", "KS AS 7S", "7S 8S 9C", "7S 8S TS JS"])
def test_a_run_is_in_one_suit_and_in_the_order_seven_to_ace(hand):
    assert found(hand) == []


def test_one_suit_can_hold_two_runs():
    assert found("7S 8S 9S JS QS KS AS") == [("tierce", 20), ("quarte", 50)]


@pytest.mark.parametrize(
    ("rank", "points"), [("J", 200), ("9", 150), ("A", 100), ("T", 100), ("K", 100), ("Q", 100)]
)
def test_fours_are_200_for_jacks_150_for_nines_and_100_for_the_other_honours(rank, points):
    assert found(f"{rank}S {rank}H {rank}D {rank}C") == [("carre", points)]


def test_fours_of_sevens_and_eights_are_worth_nothing_and_break_no_run():
    assert found("7S 7H 7D 7C 8S 8H 8D 8C") == []
    assert found("8S 8H 8D 8C 7S 9S") == [("tierce", 20)]


def test_a_card_serves_in_one_declaration_only_fours_first():
    assert found("QS QH QD QC TS JS KS AS") == [("carre", 100)]
    assert found("AS AH AD AC TS JS QS KS") == [("carre", 100), ("quarte", 50)]


@classic_and_federation
def test_any_four_beats_any_run(rules):
    assert counted(rules, S="7H 8H 9H TH JH", E="QS QH QD QC") == {"E": 100}


@classic_and_federation
def test_then_the_points_decide(rules):
    assert counted(rules, S="QH KH AH", E="7S 8S 9S TS") == {"E": 50}


@classic_and_federation
def test_then_the_top_card_decides(rules):
    assert counted(rules, S="8H 9H TH", E="9S TS JS") == {"E": 20}


@classic_and_federation
def test_a_longer_quinte_is_no_stronger_than_its_top_card(rules):
    assert counted(rules, S="7H 8H 9H TH JH QH", E="9S TS JS QS KS") == {"E": 100}


@pytest.mark.parametrize(("better", "worse"), [*pairwise("J9ATKQ")])
def test_fours_rank_jacks_nines_aces_tens_kings_queens(better, worse):
    south, east = (" ".join(rank + suit for suit in "SHDC") for rank in (worse, better))
    assert counted(CLASSIC, S=south, E=east).keys() == {"E"}


@classic_and_federation
def test_then_the_trump_suit_decides(rules):
    assert counted(rules, S="QS KS AS", E="QH KH AH") == {"E": 20}


@classic_and_federation
def test_the_team_with_the_strongest_counts_all_of_both_partners_and_the_other_none(rules):
    hands = {"S": "JS QS KS AS 7S 8S 9S", "N": "7D 8D 9D", "E": "7C 8C 9C TC", "W": "7H 8H 9H TH"}
    assert counted(rules, **hands) == {"S": 70, "N": 20}


@classic_and_federation
def test_two_tierces_to_the_ace_in_plain_suits_cancel_between_opponents(rules):
    assert counted(rules, S="QS KS AS", E="QD KD AD") == {}


@classic_and_federation
def test_two_tierces_to_the_ace_in_plain_suits_add_up_to_40_between_partners(rules):
    assert counted(rules, S="QS KS AS", N="QD KD AD") == {"S": 20, "N": 20}


@classic_and_federation
def test_when_the_teams_best_are_equal_nobody_counts_even_a_lesser_one(rules):
    assert counted(rules, S="QS KS AS 7H 8H 9H", E="QD KD AD", N="7C 8C 9C") == {}


def test_in_casual_each_player_counts_their_single_strongest():
    hands = {"S": "JS QS KS AS 7S 8S 9S", "N": "7D 8D 9D", "E": "JC QC KC AC"}
    assert counted(CASUAL, **hands) == {"S": 50, "N": 20, "E": 50}
