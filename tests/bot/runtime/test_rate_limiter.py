from datetime import timedelta

import pytest

from bot import clock
from bot.runtime.rate_limiter import RateLimiter


@pytest.fixture
def seconds(monkeypatch):
    passed = [1000.0]
    monkeypatch.setattr(clock, "monotonic", lambda: passed[0])
    return passed


def test_a_ration_allows_a_burst_then_a_trickle_and_forgets_the_idle(seconds):
    ration = RateLimiter(burst=3, seconds=10)
    assert [ration.take(1) for _ in range(4)] == [True, True, True, False]
    assert ration.take(2)
    seconds[0] += 10
    assert [ration.take(1) for _ in range(2)] == [True, False]
    seconds[0] += 60
    assert ration.take(3)
    assert list(ration._full_at) == [3]


@pytest.mark.parametrize("hours", [-1, 1])
def test_setting_the_hosts_clock_neither_spends_nor_fills_a_ration(seconds, monkeypatch, hours):
    ration, moved = RateLimiter(burst=3, seconds=10), clock.now() + timedelta(hours=hours)
    assert ration.take(1)
    monkeypatch.setattr(clock, "now", lambda: moved)
    assert [ration.take(1) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize("pace", [1])
async def test_a_player_is_still_answered_after_the_clock_goes_back_an_hour(world, monkeypatch):
    ada, now = await world.person("Ada"), clock.now
    await ada.slash("rules")
    first = ada.last.text
    monkeypatch.setattr(clock, "now", lambda: now() - timedelta(hours=1))
    await ada.slash("rules")
    assert [screen.text for screen in ada.sees()] == [first, first]
