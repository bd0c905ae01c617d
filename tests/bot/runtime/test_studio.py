import asyncio
import logging
import os
import re
import signal
import sys
import time
from functools import partial

import pytest

from bot.languages import language
from bot.runtime import studio as module
from bot.runtime.outages import Outages
from bot.runtime.studio import Studio
from engine import CLASSIC, Match, Seat, Seed
from engine.game.cards import PACK
from engine.game.trick import Play, Trick
from render import Nameplate, Style, hand_picture
from tests.loopback.process import is_running

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")


@pytest.fixture
async def studio():
    studio = Studio(Outages())
    await studio.open()
    yield studio
    await studio.close()


async def test_each_asker_gets_their_own_picture_though_one_gives_up(studio):
    match, names = Match.start(CLASSIC, Seed(bytes(32))), dict.fromkeys(Seat, Nameplate("Zoé"))
    jobs = [partial(hand_picture, match.view(seat), names, Style(language("fr"))) for seat in Seat]
    first, *others = [asyncio.create_task(studio.run(job)) for job in jobs]
    await asyncio.sleep(0)
    first.cancel()
    assert await asyncio.gather(*others) == [job() for job in jobs[1:]]
    assert await studio.run(os.getpid) != os.getpid()


async def test_a_job_that_fails_raises_its_own_error_and_the_process_goes_on(studio):
    with pytest.raises(ZeroDivisionError):
        await studio.run(partial(divmod, 1, 0))
    assert await studio.run(os.getpid) != os.getpid()


class Meddler:
    """Does, in the middle of being pickled, what a computer's thread may do at that moment."""

    def __init__(self, meddle):
        self.meddle = meddle

    def __reduce__(self):
        self.meddle()
        return object, ()


async def test_a_job_is_done_though_its_view_fills_a_cache_while_it_is_sent(studio):
    trick = Trick(Meddler(lambda: trick.best), (Play(Seat.SOUTH, PACK[0]),))
    assert await studio.run(partial(getattr, trick, "led")) is PACK[0].suit
    assert "best" in vars(trick)
    assert await studio.run(os.getpid) != os.getpid()


async def process_of(studio):
    async with asyncio.timeout(60):
        while (pid := await studio.run(os.getpid)) == os.getpid():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return pid


@linux
@pytest.mark.parametrize(
    ("name", "size", "words"),
    [
        ("SIGSTOP", 10, "stopped answering"),
        ("SIGSTOP", 3_000_000, "stopped answering"),
        ("SIGKILL", 3_000_000, "has ended"),
    ],
    ids=["stopped", "stopped with a full pipe", "killed"],
)
async def test_a_lost_process_loses_no_job_and_is_replaced(
    studio, monkeypatch, caplog, name, size, words
):
    first = await process_of(studio)
    with monkeypatch.context() as patch:
        patch.setattr(module, "_JOB_SECONDS", 0.3)
        os.kill(first, signal.Signals[name])
        jobs = (studio.run(partial(len, bytes(size + more))) for more in range(3))
        assert await asyncio.wait_for(asyncio.gather(*jobs), 20) == [size, size + 1, size + 2]
    assert await process_of(studio) != first
    assert not is_running(first)
    assert caplog.messages == [f"The process that draws {words}: another starts in 1 s"]


async def test_a_process_that_is_idle_or_has_a_long_queue_is_kept(studio, monkeypatch, caplog):
    first = await process_of(studio)
    monkeypatch.setattr(module, "_JOB_SECONDS", 1)
    await asyncio.gather(*(studio.run(partial(time.sleep, 0.1)) for _ in range(15)))
    await asyncio.sleep(1.2)
    assert (await studio.run(os.getpid), caplog.messages) == (first, [])


@linux
@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("kill -STOP $$", "stopped answering"),
        ("exit 1", "has ended"),
        (r"printf '\0\0\0\1?'; exec sleep 60", r"failed \(UnpicklingError.*"),
        (None, r"failed \(FileNotFoundError.*"),
    ],
    ids=["hangs", "dies", "talks nonsense", "is missing"],
)
async def test_a_process_that_never_starts_is_tried_ever_less_often(
    tmp_path, monkeypatch, caplog, script, words
):
    python, studio = tmp_path / "python", Studio(outages := Outages())
    if script:
        python.write_text(f"#!/bin/sh\n{script}\n")
        python.chmod(0o700)
    monkeypatch.setattr(module, "_FIRST_PAUSE_SECONDS", 0.01)
    # asyncio may warn too, when the kill finds that the process has just ended.
    monkeypatch.setattr(caplog.handler, "filters", [logging.Filter(module.__name__)])
    with monkeypatch.context() as patch:
        patch.setattr(module, "_START_SECONDS", 0.3 if "STOP" in str(script) else 20)
        patch.setattr(sys, "executable", str(python))
        async with asyncio.timeout(20):
            await studio.open()
            while len(caplog.messages) < 3:
                assert await studio.run(os.getpid) == os.getpid()
    for message, pause in zip(caplog.messages, (0.01, 0.02, 0.04), strict=False):
        assert re.fullmatch(f"The process that draws {words}: another starts in {pause} s", message)
    # No picture waited for it, so an absent player's clock must still run out.
    assert outages.drawing_failed_at is None
    await process_of(studio)
    await studio.close()


@linux
async def test_closing_ends_a_stopped_process(studio):
    os.kill(pid := await process_of(studio), signal.SIGSTOP)
    await asyncio.wait_for(studio.close(), 20)
    assert not is_running(pid)
