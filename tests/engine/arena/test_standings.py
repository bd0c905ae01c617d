import pytest

from engine.arena.duplicate import Game
from engine.arena.standings import standings
from engine.game.auction import Contract
from engine.game.cards import Trumps
from engine.game.scoring import Count, Outcome
from engine.game.seats import Points, Team
from engine.game.sheet import Sheet


def game(team, margin):
    """A deal that the first side took, or a passed one."""
    if not margin:
        return Game(team, Sheet((Count(),)))
    count = Count(
        outcome=Outcome.MADE if margin > 0 else Outcome.DEDANS,
        contract=Contract(team.seats[0], Trumps.HEARTS),
        score=Points.to(team if margin > 0 else team.other, abs(margin)),
    )
    return Game(team, Sheet((count,)))


def pairs(*margins):
    return [(game(Team.NS, one), game(Team.EW, other)) for one, other in margins]


def test_the_margins_interval_is_students_over_the_pairs():
    result = standings(pairs(*[(100, -80), (100, -40)] * 5))
    assert result.margin == pytest.approx((20, 12.46, 27.54), abs=0.02)


def test_a_clean_sweep_still_has_an_interval():
    wins = standings(pairs(*[(10, 10)] * 100)).wins
    assert wins == pytest.approx((1, 0.962, 1), abs=0.001)


def test_passed_deals_and_contracts_are_counted_by_side():
    result = standings(pairs(*[(10, -162), (0, 10)] * 5))
    assert (result.deals, result.passed, result.contracts) == (20, 5, ((15, 10), (0, 0)))
    assert result.wins.value == 0.625


def test_too_few_pairs_are_refused():
    with pytest.raises(ValueError, match="at least 10 pairs"):
        standings(pairs((1, 1)))
