"""`belote backup` and `belote restore`."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Copy the database to FILE. The bot can go on running."""
    from bot.settings import load_settings
    from bot.store.backups import back_up

    database = load_settings().db
    _tidy_up_if_terminated()
    kept = back_up(database, file)
    typer.echo(f"{database} has been copied to {file}.")
    if kept:
        typer.echo(f"The backup that was there is of another database, so it is kept as {kept}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A file from `belote backup`.")]) -> None:
    """Put a backup in place of the database, which is kept. The bot must be stopped."""
    from bot.settings import load_settings
    from bot.store import backups

    database = load_settings().db
    _tidy_up_if_terminated()
    kept = backups.restore(database, file)
    typer.echo(f"{database} has been restored from {file}.")
    if kept:
        typer.echo(f"The database that was there is now {kept}.")


def _tidy_up_if_terminated() -> None:
    """Unwind on SIGTERM as on Ctrl-C, so that the partial copy is removed."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
