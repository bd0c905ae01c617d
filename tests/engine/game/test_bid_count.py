"""The counts of contrée and coinche. South takes in each."""

import pytest

from engine.game.auction import Contract
from engine.game.cards import PACK, Trumps
from engine.game.declarations import Declaration, find_declarations
from engine.game.rules import COINCHE, CONTREE
from engine.game.scoring import Count, Outcome, total
from engine.game.seats import Points, Seat, Team
from engine.game.variants import VARIANTS, settlement
from tests.engine.positions import cards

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
