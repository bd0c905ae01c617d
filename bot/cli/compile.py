"""`belote compile`: compile the computer players ahead of the first start."""

import typer

from bot import player_cache
from bot.errors import CannotStart


def compile_players() -> None:
    """Compile the computer players now, so that no table waits for them. It needs no token."""
    if (folder := player_cache.folder()) is None:
        raise CannotStart(f"No folder can keep the compiled players: {player_cache.ELSEWHERE}.")
    player_cache.compile_all()
    typer.echo(f"The computer players are compiled, in {folder}.")
