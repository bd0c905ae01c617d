import asyncio
from datetime import UTC, datetime

import pytest

from bot import clock
from bot.delivery.sender import Budget, edit_window
from bot.runtime.rate_limiter import Window
from bot.runtime.timings import Pauses
from bot.settings import Settings

PAUSES = Pauses(Settings.model_construct())


def budget_of(processes):
    return Budget(Settings.model_construct(shard_count=processes, shard_ids=(0,)), PAUSES)


@pytest.fixture
def now(monkeypatch):
    """The time, which moves only when the test or a sleep moves it."""
    seconds = [1_000_000.0]

    async def sleep(delay):
        seconds[0] += delay

    monkeypatch.setattr(clock, "monotonic", lambda: seconds[0])
    monkeypatch.setattr(asyncio, "sleep", sleep)
    return seconds


def test_a_window_keeps_its_last_edit_for_a_pressing_frame(now):
    window = edit_window(PAUSES)
    for _ in range(4):
        window.spend()
        now[0] += 1
    assert (window.wait(), window.wait(spare=1)) == (0, pytest.approx(1.2, abs=0.002))


@pytest.mark.parametrize("processes", [1, 2, 16, 64])
async def test_processes_together_stay_under_fifty_requests_a_second(now, processes):
    budget, began = budget_of(processes), now[0]
    for _ in range(900):
        await budget.spend()
    assert 30 < 900 * processes / (now[0] - began) < 50


def test_public_frames_take_turns_and_survive_a_clock_that_is_put_back(now, monkeypatch):
    budget, window = budget_of(1), Window(1, 5)
    window.spend()
    assert [round(budget.reserve() * 36) for _ in range(3)] == [0, 1, 2]
    monkeypatch.setattr(clock, "now", lambda: datetime(2000, 1, 1, tzinfo=UTC))
    assert budget.reserve() < 1
    assert window.wait() < 6
