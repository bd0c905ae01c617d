from itertools import pairwise

import pytest

from engine.game.cards import Trumps
from engine.game.declarations import counted_declarations, find_declarations
from engine.game.rules import CASUAL, CLASSIC, FEDERATION
from engine.game.seats import Seat
from tests.engine.positions import TURNED_CARD_SETS, cards, label, taken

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


HANDS = {
    "S": "QH KH AH AS 7D 8D 9D JC",
    "E": "7S 8S 9S TS 7H AD 7C KC",
    "N": "JH 9H JS KS TD QD 8C AC",
    "W": "8H TH QS JD KD 9C TC QC",
}
DECLARING = CLASSIC.with_options(declarations=True)


def after(plays, rules=CLASSIC, trumps="H", hands=HANDS):
    return taken(rules, trumps=trumps, **hands).replay(cards(plays))


def said(deal):
    return [f"{seat} {call} {card}" for seat, call, card in deal.announcements]


def shown(deal):
    return {(one.seat, " ".join(map(str, one.cards))) for one in deal.shown}


def test_nobody_learns_of_belote_before_one_of_its_cards_is_played():
    assert said(after("AS 7S JS QS")) == []


@pytest.mark.parametrize(("first", "second"), [("KH", "QH"), ("QH", "KH")])
def test_belote_is_said_with_the_first_of_the_two_and_rebelote_with_the_second(first, second):
    assert said(after(first)) == [f"S belote {first}"]
    deal = after(f"{first} 7H JH 8H, 9H TH {second}")
    assert said(deal) == [f"S belote {first}", f"S rebelote {second}"]


def test_the_king_and_queen_of_trumps_in_two_hands_are_no_belote():
    assert said(after("AS 9S JS QS, KS", trumps="S")) == []


def test_the_king_and_queen_of_a_plain_suit_are_no_belote():
    assert said(after("KH", trumps="C")) == []


@pytest.mark.parametrize("rules", TURNED_CARD_SETS, ids=label)
def test_without_the_option_nothing_is_declared_or_shown(rules):
    deal = after("AS QS JS 7S" if rules.clockwise else "AS 7S JS QS", rules)
    assert (said(deal), shown(deal)) == ([], set())


@pytest.mark.parametrize("rules", [CLASSIC, FEDERATION], ids=label)
def test_players_announce_the_kind_with_their_first_card(rules):
    rules = rules.with_options(declarations=True)
    south = ["S tierce AS", "S tierce AS"]
    assert said(after("", rules)) == []
    assert said(after("AS", rules)) == south
    assert said(after("AS 7S", rules)) == [*south, "E quarte 7S"]
    assert said(after("AS 7S JS QS, JC 7C", rules)) == [*south, "E quarte 7S"]


def test_the_order_of_a_players_announcements_tells_nothing_of_their_suits():
    others = {"N": "7H 8H TH JH KH 7D 8D TD", "W": "9H QH AH 9D JD QD KD AD"}
    spades = {"S": "7S 8S 9S TS 7C 8C 9C AS", "E": "JS QS KS TC JC QC KC AC", **others}
    clubs = {"S": "7S 8S 9S TC 7C 8C 9C AS", "E": "JS QS KS TS JC QC KC AC", **others}
    assert said(after("AS", DECLARING, hands=spades)) == ["S tierce AS", "S quarte AS"]
    assert said(after("AS", DECLARING, hands=clubs)) == ["S tierce AS", "S quarte AS"]


def test_the_strongest_team_shows_after_the_first_trick_and_no_earlier():
    assert shown(after("AS 7S JS", DECLARING)) == set()
    assert shown(after("AS 7S JS QS", DECLARING)) == {("E", "7S 8S 9S TS")}


def test_belote_may_share_its_cards_with_a_declaration():
    assert said(after("KH", DECLARING)) == ["S tierce KH", "S tierce KH", "S belote KH"]


def test_in_casual_each_player_shows_their_strongest_once_trumps_are_set():
    rules = CASUAL.with_options(declarations=True)
    deal = after("", rules)
    assert shown(deal) == {("S", "QH KH AH"), ("E", "7S 8S 9S TS")}
    assert deal.start(rules, deal.dealer, deal.deck).shown == ()
    assert said(after("AS QS JS 7S", rules)) == []
