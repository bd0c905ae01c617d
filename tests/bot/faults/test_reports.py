"""What a running bot tells `belote status`."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from bot.cli import status
from bot.runtime.compiler import Compiler
from bot.settings import load_settings
from engine.players import Tier
from tests.loopback.audit import query


@pytest.fixture
async def reported(venue, monkeypatch):
    """Give a function that waits for a report that passes a test."""
    monkeypatch.setattr(status, "_REPORT_SECONDS", 0.02)
    reporting = asyncio.create_task(status.keep_reporting(load_settings(), venue.client))
    yield lambda test: venue.until(lambda: (one := status._read(venue.db, "all")) and test(one))
    reporting.cancel()
    await asyncio.wait([reporting])


async def test_tables_and_a_blocked_loop_are_reported(venue, reported):
    await reported(lambda one: one.ready and one.tables == 0)
    await venue.deal()
    await reported(lambda one: one.tables == 1 and one.lag < 0.2)
    time.sleep(0.3)  # noqa: ASYNC251
    await reported(lambda one: one.lag > 0.2)


async def test_players_that_cannot_be_compiled_are_reported(venue, reported):
    await reported(lambda one: one.ready and not one.compiling)
    compiler = venue.app.services[Compiler]
    compiler._missing, compiler.fault = (Tier.TEACHER,), "No space left"
    await reported(lambda one: one.compiling and one.compile_error == "No space left")


async def test_a_lost_gateway_is_reported_until_it_is_back(venue, reported, monkeypatch):
    gateway, back = venue.loopback.gateway, asyncio.Event()

    async def serve_later(request, serve=gateway.serve):
        await back.wait()
        return await serve(request)

    await reported(lambda one: one.ready and not one.offline_shards)
    monkeypatch.setattr(gateway, "serve", serve_later)
    gateway.drop()
    await reported(lambda one: one.offline_shards == [0])
    back.set()
    await reported(lambda one: not one.offline_shards)


@pytest.mark.parametrize("errors_expected", [True])
async def test_an_idle_bot_finds_out_that_it_cannot_write(venue, reported):
    version = query(venue.db, "PRAGMA user_version")
    with closing(sqlite3.connect(venue.db, check_same_thread=False)) as other:
        # The bot may hold the lock, and needs the loop to give it up.
        await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
        await reported(lambda one: one.write_error == "database is locked")
    await reported(lambda one: one.write_error is None)
    assert query(venue.db, "PRAGMA user_version") == version
