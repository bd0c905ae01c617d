"""The `belote` command. Each subcommand imports what is slow to load only when it runs."""

from importlib import metadata
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bot.cli import arena, demo, maintenance, records, status
from bot.cli.compile import compile_players
from bot.cli.run import run
from bot.errors import CannotStart


class _PlainErrors(TyperGroup):
    """Gives the host one sentence, and no traceback, when there is something to put right."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except CannotStart as problem:
            typer.echo(problem, err=True)
            raise typer.Exit(1) from None


# Typer's own tracebacks print local variables, which may hold the token.
app = typer.Typer(cls=_PlainErrors, add_completion=False, pretty_exceptions_enable=False)
for commands in (demo, status, maintenance, records, arena):
    app.add_typer(commands.app)
app.command("compile")(compile_players)


@app.callback(invoke_without_command=True)
def belote(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """French belote for Discord. With no command, connect with DISCORD_TOKEN and play."""
    if version:
        typer.echo(f"belote {metadata.version('belote-discord')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        run()
