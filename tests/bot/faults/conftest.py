"""Every test here ends with an audit of all that was shown, stored and logged."""

import logging
import os

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli.logs import DiscreetFormatter
from bot.runtime.background import Backoff
from tests.bot.faults.venue import Venue
from tests.bot.simulated import fix_seeds
from tests.loopback.server import Loopback


@pytest.fixture
async def loopback(pace):
    # A bot with no pauses makes no attempt to stay within the rate limits.
    async with Loopback(history=True, limits=pace > 0) as server:
        # A busy machine must not fail a test: benchmarks/load.py holds the bot to three seconds.
        server.deadline = 30
        yield server


@pytest.fixture
def settings():
    """Override this, or parametrize it, for more of the host's settings."""
    return {}


@pytest.fixture
async def venue(loopback, tmp_path, monkeypatch, caplog, pace, settings, errors_expected):
    for name in [name for name in os.environ if name.startswith("BELOTE_")]:
        monkeypatch.delenv(name)
    addresses = {"BELOTE_API_URL": loopback.api_url, "BELOTE_GATEWAY_URL": loopback.gateway_url}
    usual = {"BELOTE_DB": tmp_path / "belote.db", "BELOTE_PACE": pace, "BELOTE_SECRET": "tests"}
    for name, value in (usual | settings | addresses).items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir(tmp_path)
    # The client sets these two for the whole process: have them put back afterwards.
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    monkeypatch.setattr(Backoff, "RETRIES", 3000)
    monkeypatch.setattr(Backoff, "LONGEST_SECONDS", 0.02)
    fix_seeds(monkeypatch)
    caplog.set_level(logging.INFO, "bot")
    caplog.handler.setFormatter(formatter := DiscreetFormatter(loopback.token))
    venue = Venue(loopback, tmp_path / "belote.db")
    await venue.start()
    yield venue
    await venue.stop()
    records = caplog.get_records("call")
    venue.audit.check()
    venue.audit.check_log("\n".join(map(formatter.format, records)))
    errors = [formatter.format(record) for record in records if record.levelno >= logging.ERROR]
    assert errors_expected or not errors, errors
