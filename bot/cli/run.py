"""`belote`: connect to Discord and play."""

import asyncio
import gc
import logging
import os
import signal
import sqlite3
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.cli.status import keep_reporting, report_start
from bot.errors import CannotStart
from bot.machine import has_room_for_two, use_one_heap

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

if TYPE_CHECKING:
    from bot.settings import Settings

log = logging.getLogger(__name__)

_STOP_SECONDS = 4
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_OBJECTS_BETWEEN_COLLECTIONS_AT_START = 100_000
_AUTHENTICATION_FAILED = 4004
_WRONG_SHARDS = (4010, 4011)


def run() -> None:
    """Run the bot until it is stopped."""
    # Nearly all that start-up makes is kept, so looking for garbage only slows it down.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS_AT_START)
    use_one_heap()
    from bot.cli.logs import start_logging
    from bot.client.connection import require_token
    from bot.settings import load_settings
    from bot.store.claims import claim_shards

    settings = load_settings()
    token = require_token(settings)
    start_logging(token)
    with claim_shards(settings.db, settings.shard_count, settings.shard_ids):
        report_start(settings)
        with suppress(asyncio.CancelledError):
            run_loop(_play(settings, token))
        log.info("Stopped")


async def _play(settings: "Settings", token: str) -> None:
    import aiohttp
    import discord

    from bot.client.client import BeloteClient
    from bot.client.connection import TOKEN_REFUSED, check_token, refused, unreachable
    from bot.delivery.failures import describe, is_temporary
    from bot.store.automatic_backups import upgrade

    _stop_on_signals()
    await check_token(settings)
    is_new = not os.access(settings.db, os.F_OK)
    await asyncio.to_thread(upgrade, settings.db)
    # It has no voice, and needs no warning that it can't speak.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with BeloteClient(settings, studio=has_room_for_two()) as client:
            client.warmed = _freeze
            await client.login(token)
            client.app.background.start(keep_reporting(settings, client), "reporting")
            client.app.background.start(_keep_backing_up(settings, is_new), "backing up")
            _tune_interpreter()
            await client.connect()
    except sqlite3.Error as error:
        raise CannotStart(f"The database {settings.db} can't be used ({error}).") from None
    except discord.LoginFailure:
        raise CannotStart(TOKEN_REFUSED) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise CannotStart(TOKEN_REFUSED) from None
        if error.code in _WRONG_SHARDS:
            raise CannotStart(
                "Discord refused BELOTE_SHARD_COUNT: `belote doctor` gives the number it advises."
            ) from None
        raise unreachable(settings, f"it closed the gateway with {error.code}") from None
    except (
        discord.HTTPException,
        discord.GatewayNotFound,
        aiohttp.ClientError,
        ConnectionError,
        TimeoutError,
    ) as error:
        if isinstance(error, discord.HTTPException) and not is_temporary(error):
            raise refused("to start the bot", error) from None
        raise unreachable(settings, describe(error)) from None
    except OSError as error:
        # aiohttp wraps the network's other errors, so this one is of a file or a disk.
        raise CannotStart(
            f"A file that the bot needs can't be used ({error}): `belote doctor` may say more."
        ) from None


async def _keep_backing_up(settings: "Settings", is_new: bool) -> None:
    from bot.store.automatic_backups import CHECKED_EVERY, back_up_if_due

    await asyncio.sleep(CHECKED_EVERY.total_seconds() if is_new else 0)
    while True:
        await asyncio.to_thread(back_up_if_due, settings.db)
        await asyncio.sleep(CHECKED_EVERY.total_seconds())


def _stop_on_signals() -> None:
    """Stop on SIGTERM and Ctrl-C: in good order, or after a few seconds regardless."""
    loop, playing = asyncio.get_running_loop(), asyncio.current_task()
    # Every move is already committed, so a stuck socket or a compiling thread can be left behind.
    last_resort = threading.Timer(_STOP_SECONDS, os._exit, (0,))
    last_resort.daemon = True

    def stop(*_: object) -> None:
        if playing and not last_resort.is_alive() and not loop.is_closed():
            last_resort.start()
            loop.call_soon_threadsafe(playing.cancel)

    for number in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # Windows
            signal.signal(number, stop)


def _freeze() -> None:
    """Spare every later collection a walk through the libraries and the deck."""
    gc.collect()
    gc.freeze()


def _tune_interpreter() -> None:
    """Keep the event loop's pauses short."""
    # By default, the garbage of every frame is walked just before it would have freed itself.
    # An ended table's messages are old garbage, which would wait half an hour for a collection.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 2, 2)
    # The loop gives the GIL up at each socket call, and waits this long to get it back.
    sys.setswitchinterval(0.001)
