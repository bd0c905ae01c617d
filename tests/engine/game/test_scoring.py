"""Whole deals with hearts as trumps and South leading, each legal under all three rule sets.

Each is named for the trick points of North-South and East-West, the last trick included.
"""

import pytest

from engine.game.rules import CASUAL, CLASSIC, FEDERATION
from engine.game.seats import Points
from tests.engine.positions import TURNED_CARD_SETS, label, played

NS_81_EW_81 = """KD JD QD 9D, AC JC 8C 9C, JS KS 7S 9S, AH JH KH QH,
                 7C TH TC KC, AD 7H 7D TD, QS 9H TS AS, 8H QC 8D 8S"""
NS_82_EW_80 = """QS AS KS 8S, 9D AD 8D TD, TH 9H 7S JH, QH AH 7H KD,
                 9C QC KC AC, 8H KH JD 7D, QD 9S 7C JC, TS JS TC 8C"""
NS_74_BELOTE_EW_88 = """7C TC KC 9C, JD 9D TD 8H, 8C QC KH JC, QH JH AH 7S,
                        AC 7H 7D 9H, TS 9S JS AS, QD KD AD TH, QS 8D 8S KS"""
NS_71_BELOTE_EW_91 = """AD KD 7D JD, AH TH QH JH, 8S JS AC QS, 8D TD 9D QD,
                        7H 9H QC KH, 9S JC AS KS, 7S TS KC 9C, 8H TC 8C 7C"""
NS_50_BELOTE_EW_112 = """8C 9C 7C QC, 7S 9S TS QH, KD 7H 8D JD, JS KS 8S KH,
                         KC AC TC 9H, QS JC AS AH, QD AD 9D 8H, JH 7D TH TD"""
NS_70_QUARTE_EW_92_TIERCE = """QH KH 9H 7H, 7D QD JD TH, KC TC 7C JC, QS TS JH 8S,
                               8D 7S AD AH, 8H TD QC 9C, KS 9D 8C JS, AS KD AC 9S"""
NS_30_QUARTE_EW_132_TIERCE = """QH TH KH 9H, QC KC 8C TC, TS QS 9S AS, KS 7D 8S 7S,
                                9C JC AC 7H, QD AD 8D JD, 7C TD JH AH, 8H JS KD 9D"""
NS_CAPOT_TIERCE_EW_QUARTE_BELOTE = """JH QH TH 8D, 9H KH 7D TD, AH 7C 9D QD, 8H 8C AD KD,
                                      7H 9C QC JC, AS 7S 8S 9S, TS TC QS JS, KS JD AC KC"""
NS_CAPOT_BELOTE = """JH 7S 7D 7C, 9H 8S 8D 8C, AH 9S 9D 9C, TH TS TD TC,
                     KH JS JD JC, QH QS QD QC, 8H KS KD KC, 7H AS AD AC"""
NS_CAPOT_EW_220_DECLARED_BELOTE = """JH QH 8D 7D, 9H KH TD 9D, AH QD KD JD, TH QC AD 7C,
                                     8H 7S KC 8C, 7H 8S AC 9C, AS 9S JS TC, TS QS KS JC"""

everywhere = pytest.mark.parametrize("rules", TURNED_CARD_SETS, ids=label)
classic_and_federation = pytest.mark.parametrize("rules", [CLASSIC, FEDERATION], ids=label)


def result(tricks, rules, taker, declarations=False):
    """Return the outcome, then North-South's score and East-West's."""
    count = played(tricks, rules.with_options(declarations=declarations), taker=taker).count
    return count.outcome, count.score.ns, count.score.ew


def test_the_last_trick_adds_ten_for_162_in_all():
    count = played(NS_82_EW_80).count
    assert (count.cards, count.last_trick, count.totals) == (Points(72, 80), "NS", Points(82, 80))


@everywhere
def test_the_king_and_queen_of_trumps_in_one_hand_are_worth_20(rules):
    count = played(NS_74_BELOTE_EW_88, rules).count
    assert (count.belote, count.belote_points) == ("N", Points(20, 0))


@everywhere
def test_on_success_each_team_scores_its_total(rules):
    assert result(NS_82_EW_80, rules, "S") == ("made", 82, 80)
    assert result(NS_50_BELOTE_EW_112, rules, "E") == ("made", 70, 112)


@everywhere
def test_takers_with_74_and_belote_beat_defenders_with_88(rules):
    assert result(NS_74_BELOTE_EW_88, rules, "S") == ("made", 94, 88)


@classic_and_federation
def test_takers_succeed_only_with_a_higher_total_than_the_defenders(rules):
    assert result(NS_74_BELOTE_EW_88, rules, "E") == ("dedans", 182, 0)


def test_takers_succeed_with_a_total_of_82_or_more_in_casual():
    assert result(NS_74_BELOTE_EW_88, CASUAL, "E") == ("made", 94, 88)
    assert result(NS_82_EW_80, CASUAL, "S") == ("made", 82, 80)
    assert result(NS_81_EW_81, CASUAL, "S") == ("dedans", 0, 162)


@classic_and_federation
def test_a_total_includes_the_counted_declarations(rules):
    assert result(NS_70_QUARTE_EW_92_TIERCE, rules, "S") == ("dedans", 0, 162)
    assert result(NS_70_QUARTE_EW_92_TIERCE, rules, "S", declarations=True) == ("made", 120, 92)


def test_a_total_includes_each_teams_declarations_in_casual():
    assert result(NS_70_QUARTE_EW_92_TIERCE, CASUAL, "S", declarations=True) == ("made", 120, 112)


def test_level_totals_are_dedans_in_classic():
    assert result(NS_81_EW_81, CLASSIC, "S") == ("dedans", 0, 162)
    assert result(NS_71_BELOTE_EW_91, CLASSIC, "S") == ("dedans", 20, 162)


@pytest.mark.parametrize(("tricks", "total"), [(NS_81_EW_81, 81), (NS_71_BELOTE_EW_91, 91)])
def test_level_totals_are_a_litige_in_federation_which_holds_the_takers_total(tricks, total):
    assert result(tricks, FEDERATION, "S") == ("litige", 0, total)
    assert result(tricks, FEDERATION, "E") == ("litige", total, 0)
    assert played(tricks, FEDERATION).count.held == total


def test_level_totals_are_decided_by_the_82_in_casual():
    assert result(NS_81_EW_81, CASUAL, "E") == ("dedans", 162, 0)
    assert result(NS_71_BELOTE_EW_91, CASUAL, "E") == ("made", 91, 91)


@everywhere
def test_dedans_gives_the_defenders_162(rules):
    assert result(NS_82_EW_80, rules, "E") == ("dedans", 162, 0)


@classic_and_federation
def test_dedans_leaves_the_takers_their_belote(rules):
    assert result(NS_50_BELOTE_EW_112, rules, "S") == ("dedans", 20, 162)


def test_dedans_gives_the_defenders_either_teams_belote_in_casual():
    assert result(NS_50_BELOTE_EW_112, CASUAL, "S") == ("dedans", 0, 182)


@pytest.mark.parametrize(("rules", "declared"), [(CLASSIC, 50), (FEDERATION, 50), (CASUAL, 70)])
def test_dedans_gives_the_defenders_all_counted_declarations(rules, declared):
    score = result(NS_30_QUARTE_EW_132_TIERCE, rules, "S", declarations=True)
    assert score == ("dedans", 0, 162 + declared)


@classic_and_federation
@pytest.mark.parametrize(("taker", "outcome"), [("S", "made"), ("E", "dedans")])
def test_capot_by_either_team_is_252_and_all_declarations_with_each_belote_kept(
    rules, taker, outcome
):
    tricks = NS_CAPOT_TIERCE_EW_QUARTE_BELOTE
    assert result(tricks, rules, taker) == (outcome, 252, 20)
    assert result(tricks, rules, taker, declarations=True) == (outcome, 252 + 50, 20)
    assert result(NS_CAPOT_BELOTE, rules, taker) == (outcome, 252 + 20, 0)


def test_capot_by_takers_is_250_and_each_team_keeps_declarations_and_belote_in_casual():
    score = result(NS_CAPOT_TIERCE_EW_QUARTE_BELOTE, CASUAL, "S", declarations=True)
    assert score == ("made", 250 + 20, 50 + 20)


def test_capot_by_defenders_is_as_dedans_with_250_for_162_in_casual():
    score = result(NS_CAPOT_TIERCE_EW_QUARTE_BELOTE, CASUAL, "E", declarations=True)
    assert score == ("dedans", 250 + 20 + 50 + 20, 0)


@everywhere
@pytest.mark.parametrize(("taker", "outcome"), [("S", "made"), ("E", "dedans")])
def test_a_capot_decides_the_contract_whatever_the_totals(rules, taker, outcome):
    rules = rules.with_options(declarations=True)
    count = played(NS_CAPOT_EW_220_DECLARED_BELOTE, rules, taker=taker).count
    assert count.totals.ew > (82 if rules.contract_points else count.totals.ns)
    assert (count.capot, count.outcome) == ("NS", outcome)


def test_a_trick_worth_nothing_still_saves_a_team_from_capot():
    tricks = """7S 8S 7D 7C, 9S 8D 8C JH, 9H 7H 9D 9C, AH JS TD TC,
                TH QS JD JC, KH KS QD QC, QH AS KD KC, 8H TS AD AC"""
    deal = played(tricks)
    assert (deal.tricks[0].winner, deal.tricks[0].points) == ("E", 0)
    assert (deal.count.capot, deal.count.score) == (None, Points(182, 0))
