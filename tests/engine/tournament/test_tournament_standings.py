import random
from fractions import Fraction

import pytest

from engine.game.seats import Points, Team
from engine.tournament.seating import COMPUTERS_TABLE, RoundSeating
from engine.tournament.standings import (
    Moves,
    Ranking,
    TableResult,
    deal_shares,
    round_shares,
    standings,
)

A, B, C, D, COMPUTERS = (1, 2), (3, 4), (5, 6), (7, 8), (-1, -2)


def table(ns, ew, *deals, moves=None):
    return TableResult(RoundSeating(ns, ew), tuple(Points(*deal) for deal in deals), moves or {})


def ranks(rounds, ranking=Ranking.POINTS, pairs=True, **options):
    return [(s.rank, s.entrants) for s in standings(rounds, ranking, pairs=pairs, **options)]


def test_points_and_wins_rank_differently():
    rounds = [
        [table(A, B, (90, 72)), table(C, D, (252, 0))],
        [table(A, C, (82, 80)), table(B, D, (100, 62))],
    ]
    assert ranks(rounds) == [(1, C), (2, A), (2, B), (4, D)]
    assert ranks(rounds, Ranking.WINS) == [(1, A), (2, C), (3, B), (4, D)]
    first = standings(rounds, Ranking.WINS, pairs=True)[0]
    assert (first.points, first.wins, first.margin, first.rounds) == (172, 2, 20, 2)


def test_individuals_share_ranks_and_a_draw_is_no_win():
    rounds = [[table(A, B, (100, 62))]]
    assert ranks(rounds, pairs=False) == [(1, (1,)), (1, (2,)), (3, (3,)), (3, (4,))]
    assert {s.wins for s in standings([[table(A, B, (81, 81))]], Ranking.WINS, pairs=True)} == {0}


def test_computers_are_listed_and_take_no_rank():
    assert ranks([[table((1, -3), COMPUTERS, (0, 162))]]) == [(None, COMPUTERS), (1, (1, -3))]


@pytest.mark.parametrize("ranking", Ranking)
def test_someone_whose_stand_in_made_most_moves_is_below_all_who_played(ranking):
    moves = {1: Moves(9, 10), 2: Moves(10, 10), 3: Moves(20, 0)}
    rounds = [[table(A, B, (162, 0), moves=moves), table(*COMPUTERS_TABLE, (0, 0))]]
    people = [line for line in ranks(rounds, ranking) if line[0]]
    assert people == [(1, (2,)), (2, B), (3, (1,))]


def test_leaving_while_ahead_does_not_pay():
    rounds = [
        [table(A, B, (162, 0)), table(C, D, (150, 12))],
        [table(C, B, (62, 100)), table(D, COMPUTERS, (20, 142))],
    ]
    assert ranks(rounds, Ranking.WINS)[0] == (1, C)
    scores = {s.entrants: s.percentage for s in standings(rounds, Ranking.PERCENTAGE, pairs=True)}
    assert scores[A] == scores[C] == 50


def test_people_who_change_partners_keep_their_own_scores():
    rounds = [[table((1, -3), B, (100, 62))], [table(A, B, (90, 72))]]
    assert ranks(rounds) == [(1, (1,)), (2, B), (None, (-3,)), (3, (2,))]


def test_the_ranks_close_up_over_someone_left_out():
    rounds = [[table(A, B, (100, 62)), table(C, D, (90, 72))]]
    assert ranks(rounds, left_out={1, 2, 5}) == [(1, (6,)), (2, D), (3, B)]


def test_a_deal_is_compared_by_its_margin_whatever_its_size():
    assert deal_shares([252, 2, 2, -162, 0]) == [1, *[Fraction(5, 8)] * 2, 0, Fraction(1, 4)]
    assert deal_shares([40]) == [Fraction(1, 2)]


def test_duplicate_ranks_the_pair_that_did_best_with_its_cards():
    rounds = [[table(A, B, (100, 62), (0, 0)), table(*COMPUTERS_TABLE, (162, 0), (0, 0))]]
    lines = standings(rounds, Ranking.PERCENTAGE, pairs=True)
    assert [(s.rank, s.entrants, s.percentage) for s in lines if s.rank] == [(1, B, 75), (2, A, 25)]


@pytest.mark.parametrize("seed", range(20))
def test_each_sides_shares_average_a_half_and_match_a_plain_count(seed):
    chance = random.Random(seed)
    size, scores = chance.randint(2, 33), [(0, 0), (162, 0), (100, 62), (120, 82), (0, 252)]
    results = [table(A, B, *chance.choices(scores, k=3)) for _ in range(size)]
    shares = round_shares(results)
    for team in Team:
        assert sum(share[team] for share in shares) == Fraction(size, 2)
        halves = sum(
            (ours.margin(team) > theirs.margin(team)) + (ours.margin(team) >= theirs.margin(team))
            for other in results[1:]
            for ours, theirs in zip(results[0].deals, other.deals, strict=True)
        )
        assert shares[0][team] == Fraction(halves, 2 * 3 * (size - 1))


def test_a_voided_duplicate_round_is_left_out_of_its_players_average():
    computers = TableResult(COMPUTERS_TABLE, (Points(81, 81),))
    rounds = [
        [table(A, B, (162, 0)), table(C, D, (100, 62)), computers],
        [table(C, D, (100, 62)), computers],
    ]
    lines = standings(rounds, Ranking.PERCENTAGE, pairs=True, voided=[[], [table(A, B)]])
    assert [(s.entrants, s.percentage, s.voided) for s in lines if s.people] == [
        (A, 100, 1),
        (C, 75, 0),
        (D, 25, 0),
        (B, 0, 1),
    ]


@pytest.mark.parametrize("ranking", [Ranking.POINTS, Ranking.WINS])
def test_a_voided_round_counts_as_its_players_average(ranking):
    rounds = [[table(A, B, (120, 42)), table(C, D, (100, 62))], [table(C, D, (100, 62))]]
    voided = [[], [table(A, B)]]
    assert ranks(rounds, ranking, voided=voided) == [(1, A), (2, C), (3, D), (4, B)]
    first = standings(rounds, ranking, pairs=True, voided=voided)[0]
    assert (first.points, first.margin, first.wins, first.rounds) == (240, 156, 2, 1)


def test_a_round_with_every_table_voided_counts_for_nobody():
    rounds, voided = [[table(A, B, (120, 42))], []], [[], [table(A, B)]]
    assert [s.points for s in standings(rounds, Ranking.POINTS, pairs=True, voided=voided)] == [
        120,
        42,
    ]
