from engine.game.auction import Contract
from engine.game.cards import Trumps
from engine.game.rules import Rules
from engine.game.scoring import Count, Outcome
from engine.game.seats import Points, Seat
from engine.game.sheet import Sheet


def count(outcome, taker, ns, ew, held=0):
    contract = Contract(Seat(taker), Trumps.HEARTS)
    return Count(outcome=Outcome(outcome), contract=contract, score=Points(ns, ew), held=held)


def sheet(*counts):
    return Sheet(counts)


PASSED = Count()
SHORT = Rules(target=101)
LITIGE = count("litige", "S", 0, 81, held=81)


def test_a_new_sheet_is_level_at_nothing():
    assert (sheet().total, sheet().held, sheet().winners(SHORT)) == (Points(), 0, None)


def test_the_match_ends_with_a_team_at_or_past_the_target():
    scores = sheet(count("made", "S", 100, 62), count("made", "S", 101, 61))
    assert [scores.winners(Rules(target=target)) for target in (200, 201, 202)] == [
        "NS",
        "NS",
        None,
    ]


def test_with_both_teams_past_the_target_the_higher_total_wins_whoever_took():
    assert sheet(count("made", "E", 52, 110), count("made", "S", 90, 72)).winners(SHORT) == "EW"


def test_with_both_teams_past_the_target_and_level_another_deal_is_played():
    level = sheet(count("made", "E", 62, 100), count("made", "S", 100, 62))
    assert level.winners(SHORT) is None
    assert level.add(PASSED).winners(SHORT) is None
    assert level.add(count("made", "E", 80, 82)).winners(SHORT) == "EW"


def test_held_points_count_for_nobody_yet():
    assert (sheet(LITIGE).total, sheet(LITIGE).held) == (Points(0, 81), 81)


def test_held_points_go_to_the_next_takers_if_they_succeed():
    scores = sheet(LITIGE, count("made", "E", 62, 100))
    assert (scores.total, scores.held) == (Points(62, 81 + 100 + 81), 0)
    assert (scores.lines[1].released, scores.lines[1].score) == (81, Points(62, 181))


def test_held_points_go_to_the_next_defenders_if_the_takers_fail():
    assert sheet(LITIGE, count("dedans", "E", 162, 20)).total == Points(162 + 81, 81 + 20)


def test_held_points_follow_the_contract_not_the_higher_score():
    assert sheet(LITIGE, count("made", "S", 88, 94)).total == Points(88 + 81, 81 + 94)


def test_held_points_are_paid_once():
    made = count("made", "S", 100, 62)
    assert sheet(LITIGE, made, made).total == Points(281, 205)


def test_held_points_add_up_over_repeated_litiges():
    scores = sheet(LITIGE, count("litige", "E", 91, 0, held=91))
    assert (scores.total, scores.held) == (Points(91, 81), 172)
    assert scores.add(count("made", "S", 100, 62)).total == Points(91 + 100 + 172, 81 + 62)


def test_held_points_wait_through_a_passed_deal():
    scores = sheet(LITIGE, PASSED)
    assert (scores.total, scores.held) == (Points(0, 81), 81)
    assert scores.add(count("made", "S", 100, 62)).total == Points(181, 143)


def test_held_points_lapse_when_the_match_ends():
    scores = sheet(count("made", "S", 100, 62), LITIGE)
    assert (scores.winners(SHORT), scores.total) == ("EW", Points(100, 143))
