from bot.runtime.background import Backoff


def test_waits_double_up_to_half_a_minute_and_end_after_a_quarter_of_an_hour():
    backoff, waits = Backoff(), []
    while not backoff.exhausted:
        waits.append(backoff.fail())
    assert waits[:7] == [1, 2, 4, 8, 16, 30, 30]
    assert round(sum(waits) / 60) == 15


def test_a_timer_that_fails_for_days_still_waits_half_a_minute():
    backoff = Backoff()
    backoff.failures = 10_000
    assert backoff.fail() == 30
