"""`belote doctor`, which changes nothing, `belote backup` and `belote restore`."""

import asyncio
import os
import shutil
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.errors import CannotStart

if TYPE_CHECKING:
    from bot.settings import Settings

app = typer.Typer()

# The compiled players take about 5 MB.
_LEAST_FREE_CACHE_BYTES = 10_000_000


@app.command()
def doctor() -> None:
    """Check the settings, the database, the fonts, the players, the token and the application."""
    from bot.settings import load_settings

    try:
        settings = load_settings()
    except CannotStart as problem:
        print_line("Settings", "FAIL", problem)
        raise typer.Exit(1) from None
    checks = {
        "Settings": _settings,
        "Database": _database,
        "Fonts": _fonts,
        "Players": _players,
        "Token": _token,
        "Install": _install,
    }
    failed = []
    for name, check in checks.items():
        if name == "Install" and "Token" in failed:
            continue
        try:
            print_line(name, "ok", check(settings))
        except CannotStart as problem:
            print_line(name, "FAIL", problem)
            failed.append(name)
    print_line("Bot", *_running(settings))
    if failed:
        raise typer.Exit(1)


def print_line(name: str, verdict: str, detail: object) -> None:
    typer.echo(f"{name:<9} {verdict:<5} {detail}")


def _running(settings: "Settings") -> tuple[str, str]:
    """A stopped bot is no fault here, as these checks come before the first start."""
    from bot.store.claims import held_claims

    try:
        if held_claims(settings.db):
            return "on", "It is running: `belote status` says if it is well."
    except CannotStart as problem:
        return "?", str(problem)
    return "off", "It is not running: `belote` starts it."


def _settings(settings: "Settings") -> str:
    shards = "as many shards as Discord advises"
    if settings.shard_count:
        ids = ", ".join(map(str, settings.shard_ids or ())) or "all"
        shards = f"shards: {ids} of {settings.shard_count}"
    sentences = [f"A pace of {settings.pace:g} s, at most {settings.max_tables} tables, {shards}."]
    if not settings.contact:
        sentences.append("BELOTE_CONTACT is not set, so players can't report a problem to you.")
    if not settings.privacy_url:
        sentences.append("BELOTE_PRIVACY_URL is not set, so the help links to no policy of yours.")
    return " ".join(sentences)


def _database(settings: "Settings") -> str:
    from bot.store.automatic_backups import SPARE_BYTES
    from bot.store.schema import inspect, migrations, require_not_lost

    path = settings.db.resolve()
    folder = next(parent for parent in path.parents if os.access(parent, os.F_OK))
    exists = os.access(path, os.F_OK)
    writable = folder.is_dir() and os.access(folder, os.W_OK)
    if not writable or (exists and not os.access(path, os.W_OK)):
        raise CannotStart(f"{path} can't be written to by this user: check BELOTE_DB.")
    if shutil.disk_usage(folder).free < SPARE_BYTES:
        raise CannotStart(f"The disk that holds {path} is nearly full: make room on it.")
    if not exists:
        require_not_lost(path)
        return f"{path} will be created at the first start."
    outdated = inspect(path) < len(migrations())
    return f"{path} is sound{', and will be upgraded at the next start' if outdated else ''}."


def _fonts(settings: "Settings") -> str:
    try:
        from bot.languages import CODES, language
        from engine.game.rules import CLASSIC
        from render.rules import rules_picture
        from render.style import Style

        for code in CODES:
            rules_picture(CLASSIC, Style(language(code)))
    except (ImportError, OSError, ValueError) as error:
        raise CannotStart(f"A picture can't be drawn ({error}): install belote again.") from None
    return "A picture was drawn in each language."


def _players(settings: "Settings") -> str:
    from bot.player_cache import ELSEWHERE, damaged, folder, load, require_weights
    from engine.players import Tier

    require_weights()
    if (cache := folder()) is None:
        return f"No folder can keep them, so every start compiles them: {ELSEWHERE}."
    if broken := damaged():
        raise CannotStart(f"{broken[0]} is damaged: start the bot, which will compile it again.")
    if shutil.disk_usage(cache).free < _LEAST_FREE_CACHE_BYTES:
        raise CannotStart(f"The disk that holds {cache} is full: make room on it, or {ELSEWHERE}.")
    if not all(map(load, Tier)):
        return f"The next start will compile them into {cache}, in about a minute."
    return f"Their weights, and their compiled files in {cache}, are whole."


def _token(settings: "Settings") -> str:
    from bot.client.connection import check_token

    shards = asyncio.run(check_token(settings))
    return f"Discord accepts it, and advises {shards} shard{'s' if shards > 1 else ''}."


def _install(settings: "Settings") -> str:
    from bot.client.connection import check_portal

    return check_portal(settings)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Copy the database to FILE. The bot can go on running."""
    from bot.settings import load_settings
    from bot.store.backups import back_up

    database = load_settings().db
    _unwind_on_sigterm()
    kept = back_up(database, file)
    typer.echo(f"{database} has been copied to {file}.")
    if kept:
        typer.echo(f"The backup that was there is of another database, so it is kept as {kept}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup, yours or the bot's.")],
) -> None:
    """Put a backup in place of the database, which is kept. The bot must be stopped."""
    from bot.settings import load_settings
    from bot.store import backups

    database = load_settings().db
    _unwind_on_sigterm()
    kept = backups.restore(database, file)
    typer.echo(f"{database} has been restored from {file}.")
    if kept:
        typer.echo(f"The database that was there is now {kept}.")


def _unwind_on_sigterm() -> None:
    """Unwind on SIGTERM as on Ctrl-C, so that the partial copy is removed."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
