import itertools
import logging
import pickle
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PIL import Image

from bot import create_bot
from bot.demo.simulation import Simulation
from bot.languages import mention_commands
from bot.messages.message import Illustration
from bot.runtime.pool import Painters
from bot.store.schema import migrate
from engine.game.match import Match
from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from engine.game.seed import SEED_BYTES, Seed
from render.drawing.jpeg import fine_jpeg
from tests.bot.one_thread import use_one_thread
from tests.bot.simulated import World, fix_seeds

_DRAWN = Painters._drawn


@pytest.fixture(autouse=True)
def _no_mentions_left():
    """A client gives the catalogues its command's id, which must not reach the next test."""
    yield
    mention_commands(0, ())


@pytest.fixture
def pace():
    """Override this, or parametrize it, to play with pauses."""
    return 0


@pytest.fixture
def errors_expected():
    """Override this, or parametrize it, in a test that makes the bot log an error."""
    return False


@pytest.fixture
def every_picture():
    """Override this, or parametrize it, in a long test that needs each frame really drawn."""
    return False


def draw_only_the_first(monkeypatch, count):
    """Put one stock picture in the place of the later ones, which take a third of a match."""
    frames, stock = itertools.count(), fine_jpeg(Image.new("RGB", (8, 8)))

    async def drawn(painters, part):
        if isinstance(part, Illustration):
            # The real bot sends it to another process.
            pickle.dumps(part.draw)
            part = part if next(frames) < count else replace(part, draw=lambda: stock)
        return await _DRAWN(painters, part)

    monkeypatch.setattr(Painters, "_drawn", drawn)


@cache
def _empty_database():
    """Migrating one takes longer than many a test."""
    with TemporaryDirectory() as folder:
        migrate(path := Path(folder, "belote.db"))
        return path.read_bytes()


@pytest.fixture
async def world(tmp_path, monkeypatch, caplog, pace, errors_expected, every_picture):
    """The real client, logged in to a simulated server with one channel."""
    (tmp_path / "belote.db").write_bytes(_empty_database())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BELOTE_DB", str(tmp_path / "belote.db"))
    monkeypatch.setenv("BELOTE_PACE", str(pace))
    monkeypatch.setenv("BELOTE_SECRET", "a secret for the tests")
    fix_seeds(monkeypatch)
    if not every_picture:
        use_one_thread(monkeypatch)
        draw_only_the_first(monkeypatch, 12)
    env = Simulation(create_bot())
    await env.start()
    yield World(env, tmp_path / "belote.db")
    await env.bot.app.close()
    await env.shutdown()
    env.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert errors_expected or not errors, [record.getMessage() for record in errors]


@pytest.fixture
def first_to_bid(world, monkeypatch):
    """Deal so that the host speaks first, whatever the computers would have bid."""
    first = next(
        number
        for number in itertools.count(1)
        if Match.start(CLASSIC, Seed(number.to_bytes(SEED_BYTES))).deal.turn is Seat.SOUTH
    )
    fix_seeds(monkeypatch, first)
