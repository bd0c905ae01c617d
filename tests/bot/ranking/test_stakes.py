import pytest

from bot.ranking.stakes import cost_of_leaving, cost_of_stopping
from bot.table import play, presence
from tests.bot.shortcuts import IDS, live_table


@pytest.mark.parametrize(
    ("seats", "left", "stopping", "leaving"),
    [
        pytest.param("SE", "", "S", "S", id="one against one"),
        pytest.param("SEN", "", "NS", "S", id="only stopping costs the partner"),
        pytest.param("SEN", "N", "S", "S", id="a partner who left has lost already"),
        pytest.param("SEN", "S", "N", "", id="nobody loses twice"),
        pytest.param("SE", "E", "", "", id="free once the other team has left"),
        pytest.param("SEW", "E", "S", "S", id="not while one of them stays"),
        pytest.param("NE", "", "", "", id="a moderator takes no side"),
    ],
)
def test_what_stopping_or_leaving_would_cost(seats, left, stopping, leaving):
    state = live_table(seats)
    for seat in left:
        state = presence.leave(state, IDS[seat])
    assert set(cost_of_stopping(state, IDS["S"])) == set(stopping)
    assert set(cost_of_leaving(state, IDS["S"])) == set(leaving)


@pytest.mark.parametrize("state", [live_table(rated=False), play.stop(live_table(), None)])
def test_an_unrated_or_ended_match_costs_nothing(state):
    assert cost_of_stopping(state, 1) == cost_of_leaving(state, 1) == ()
