import asyncio
import threading
from functools import partial
from types import SimpleNamespace

import pytest

from bot.messages.message import message
from bot.runtime.pool import Painters, Pool, Urgency


@pytest.fixture
def gate():
    event = threading.Event()
    yield event
    event.set()


async def queue(pool, job, urgency):
    task = asyncio.create_task(pool.run(job, urgency))
    await asyncio.sleep(0)
    return task


async def test_a_hand_that_is_awaited_goes_first_and_a_public_table_before_other_hands(gate):
    pool, done = Pool("test", 1), []
    tasks = [await queue(pool, gate.wait, Urgency.AWAITED)]
    for urgency in reversed(Urgency):
        tasks.append(await queue(pool, partial(done.append, urgency), urgency))
    gate.set()
    await asyncio.gather(*tasks)
    assert done == [Urgency[name] for name in ("AWAITED", "TABLE", "MOVE", "HAND", "LEISURE")]


async def test_slow_reviews_leave_a_thread_for_what_is_awaited(gate):
    pool = Pool("test", 2)
    reviews = [await queue(pool, gate.wait, Urgency.LEISURE) for _ in range(3)]
    assert await asyncio.wait_for(pool.run(lambda: "played"), 30) == "played"
    gate.set()
    await asyncio.gather(*reviews)


async def test_jobs_that_are_cancelled_or_fail_give_their_thread_back(gate):
    pool = Pool("test", 1)
    running, waiting = [await queue(pool, gate.wait, Urgency.HAND) for _ in range(2)]
    waiting.cancel()
    running.cancel()
    gate.set()
    with pytest.raises(ZeroDivisionError):
        await pool.run(lambda: 1 / 0, Urgency.HAND)
    assert await asyncio.wait_for(pool.run(lambda: 7, Urgency.HAND), 30) == 7


async def test_the_delay_rises_while_jobs_queue_and_is_forgotten_when_they_stop(monkeypatch):
    pool, now = Pool("test", 1), [100.0]
    monkeypatch.setattr("bot.runtime.pool.time.perf_counter", lambda: now[0])

    def slow():
        now[0] += 0.02

    await asyncio.gather(*(pool.run(slow) for _ in range(100)))
    assert pool.delay > 0.5
    now[0] += 10
    assert pool.delay == 0


async def test_the_second_process_starts_after_five_busy_seconds_in_a_row(monkeypatch):
    now, started_at = 0, []
    monkeypatch.setattr("bot.runtime.pool.time", SimpleNamespace(perf_counter=lambda: now))
    painters = Painters(SimpleNamespace(allowed=True, start=lambda: started_at.append(now)))
    for now in range(11):
        monkeypatch.setattr(Painters, "delay", 0 if now in (0, 5) else 1)
        await painters.paint(partial(message, "A frame"))
    painters.close()
    assert started_at == [10]
