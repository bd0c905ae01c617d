import pytest

from bot.delivery.sender import edit_window
from bot.features.settings.server import PACES
from bot.features.watch import game as watch
from bot.runtime import rate_limiter
from bot.runtime.timings import Pauses
from bot.settings import Settings
from bot.table.pacing import Timing, next_step
from tests.bot.shortcuts import NOON, live_table


@pytest.mark.parametrize("pace", [0.1, PACES["quick"], 1.1])
@pytest.mark.parametrize("speed", watch.SPEEDS)
def test_no_speed_outruns_the_edits_of_a_channel_even_with_a_click(monkeypatch, pace, speed):
    state = watch.run(live_table(seats="", policy=watch.WatchPolicy()), True, NOON)
    due = next_step(watch.set_speed(state, speed, NOON), Timing(pace, 60), NOON)
    window, now = edit_window(Pauses(Settings.model_construct(pace=pace))), 0
    monkeypatch.setattr(rate_limiter.clock, "monotonic", lambda: now)
    window.spend()
    for _ in range(12):
        assert window.spend() == 0
        now += (due.at - NOON).total_seconds()


@pytest.mark.parametrize("pace", [0.1, PACES["quick"], 1.1, PACES["slow"]])
def test_each_speed_is_as_fast_as_it_says(pace):
    state = watch.run(live_table(seats="", policy=watch.WatchPolicy()), True, NOON)

    def seconds(speed):
        due = next_step(watch.set_speed(state, speed, NOON), Timing(pace, 60), NOON)
        return (due.at - NOON).total_seconds()

    for speed in watch.SPEEDS:
        assert seconds(speed) * speed == pytest.approx(seconds(1))
