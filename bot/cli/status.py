"""`belote status`, and the report that each running process writes for it beside its locks.

It is a container's health check, so it loads neither discord.py, numba nor Pillow.
"""

import asyncio
import json
import os
import sqlite3
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import typer

from bot.cli.maintenance import print_line

if TYPE_CHECKING:
    from bot.client.client import BeloteClient
    from bot.settings import Settings

app = typer.Typer()

_REPORT_SECONDS = 2
_REPORTS_BETWEEN_TEST_WRITES = 5
_HUNG_SECONDS = 30
# Discord gives up on a click after this long.
_MOST_LAG_SECONDS = 3
_LAG_SAMPLES = 15
_OVERDUE = timedelta(hours=26)
# A file that is overwritten and never grows can still be written on most full disks.
_REPORT_BYTES = 4096

Line = tuple[str, Literal["ok", "warn", "FAIL"], str]


class Report(NamedTuple):
    at: float
    """By the monotonic clock, which all of a machine's processes share."""
    claims: Sequence[str]
    ready: bool = False
    offline_shards: Sequence[int] = ()
    tables: int = 0
    lag: float = 0
    write_error: str | None = None
    compiling: bool = False
    compile_error: str | None = None


@app.command()
def status() -> None:
    """Say if the bot is connected, its tables, lag and last backup. Exit with 1 if it is unwell."""
    from bot.settings import load_settings

    database = load_settings().db
    lines = [*_about_processes(database), _about_backups(database)]
    for line in lines:
        print_line(*line)
    if any(verdict == "FAIL" for _, verdict, _ in lines):
        raise typer.Exit(1)


def _about_processes(database: Path) -> Iterator[Line]:
    from bot.store.claims import describe, held_claims, missing_claims

    if not (held := held_claims(database)):
        advice = "" if os.access(database, os.F_OK) else ", which isn't there: is its .env here?"
        yield "Bot", "FAIL", f"It is not running on {database}{advice or '.'}"
        return
    reported: set[str] = set()
    for claim in held:
        if claim in reported:
            continue
        report = _read(database, claim)
        claims = report.claims if report else [claim]
        reported.update(claims)
        if len(claims) < len(held) or missing_claims(held):
            yield "Process", "ok", f"It runs {describe(claims)}."
        yield from _about_process(report)
    if missing := missing_claims(held):
        yield "Process", "FAIL", f"None runs {describe(missing)}."


def _about_process(report: Report | None) -> Iterator[Line]:
    if report is None:
        yield "Bot", "FAIL", "It is running, but has written no report: is its disk full?"
        return
    age = time.monotonic() - report.at
    if not report.ready:
        yield "Bot", "FAIL", "It is starting, and not yet connected to Discord."
        return
    if abs(age) > _HUNG_SECONDS:
        yield "Bot", "FAIL", f"It is hung, or its disk is: its last report is {age:.0f} s old."
        return
    if offline := ", ".join(map(str, report.offline_shards)):
        yield "Bot", "FAIL", f"It has lost Discord (shard {offline}), and is reconnecting."
    else:
        yield "Bot", "ok", "It is connected to Discord."
    yield "Tables", "ok", f"{report.tables} open."
    if report.compile_error:
        yield "Players", "FAIL", f"Compiling failed, and is tried again: {report.compile_error}"
    elif report.compiling:
        yield "Players", "warn", "They are being compiled, and tables wait for theirs."
    lag = f"{report.lag * 1000:.0f} ms at worst in the last {_LAG_SAMPLES * _REPORT_SECONDS} s."
    yield "Lag", "FAIL" if report.lag > _MOST_LAG_SECONDS else "ok", lag
    if report.write_error:
        yield "Database", "FAIL", f"The bot can't write to it ({report.write_error})."
    else:
        yield "Database", "ok", "The bot can write to it."


def _about_backups(database: Path) -> Line:
    """A missed backup is only a warning: the game goes on, and a restart wouldn't mend it."""
    from bot.store.automatic_backups import latest

    now = datetime.now(UTC)
    if (last := latest(database, now)) is None:
        return (
            "Backup",
            "warn",
            "None yet: a running bot takes one in an hour, or logs why not.",
        )
    age = now - last.taken_at
    verdict: Literal["ok", "warn"] = "warn" if age > _OVERDUE else "ok"
    return "Backup", verdict, f"{age // timedelta(hours=1)} h ago: {last.file}"


def report_start(settings: "Settings") -> None:
    """Replace the report of the last process that had these shards."""
    _write(settings.db, Report(time.monotonic(), _claims(settings)))


async def keep_reporting(settings: "Settings", client: "BeloteClient") -> None:
    """Report from the event loop, so that the reports stop if it does."""
    from bot.runtime.compiler import Compiler
    from bot.runtime.pool import Painters
    from bot.store.database import Database

    services, write_error = client.app.services, None
    lags = deque([0.0], _LAG_SAMPLES)
    await client.wait_until_ready()
    for number in count():
        due_at = time.monotonic() + _REPORT_SECONDS
        if number % _REPORTS_BETWEEN_TEST_WRITES == 0:
            try:
                await services[Database].test_write()
                write_error = None
            except sqlite3.Error as error:
                write_error = str(error)
        report = Report(
            at=time.monotonic(),
            claims=_claims(settings),
            ready=True,
            offline_shards=[shard.id for shard in client.shards.values() if shard.is_closed()],
            tables=sum(table.state.stage.open for table in client.app.tables.loaded),
            lag=max(lags),
            write_error=write_error,
            compiling=not services[Compiler].done,
            compile_error=services[Compiler].fault,
        )
        await asyncio.to_thread(_write, settings.db, report)
        await asyncio.sleep(_REPORT_SECONDS)
        # What a click waits for: the event loop, the disk, and its turn to be drawn.
        lags.append(max(time.monotonic() - due_at, services[Painters].delay))


def _claims(settings: "Settings") -> list[str]:
    from bot.store.claims import claim_names

    return claim_names(settings.shard_count, settings.shard_ids)


def _file(database: Path, first_claim: str) -> Path:
    from bot.store.claims import claims_folder

    return claims_folder(database) / f"{first_claim}.report"


def _write(database: Path, report: Report) -> None:
    # `belote status` tells of a report that is missing or old.
    with suppress(OSError):
        descriptor = os.open(_file(database, report.claims[0]), os.O_WRONLY | os.O_CREAT, 0o600)
        with os.fdopen(descriptor, "wb") as file:
            file.write(json.dumps(report._asdict()).encode().ljust(_REPORT_BYTES))


def _read(database: Path, first_claim: str) -> Report | None:
    try:
        return Report(**json.loads(_file(database, first_claim).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
