"""`belote demo`: the real bot on a simulated Discord, in the browser."""

import asyncio
import locale
import webbrowser
from contextlib import suppress
from enum import StrEnum
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.errors import CannotStart

app = typer.Typer()


class LanguageCode(StrEnum):
    EN = "en"
    FR = "fr"


@app.command()
def demo(
    language: Annotated[
        LanguageCode | None,
        typer.Option(help="The players' language. By default, this computer's."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The page's port. By default, a free one.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in the browser.")] = True,
    tournament: Annotated[
        bool, typer.Option("--tournament", help="Open on a short tournament, not on a lobby.")
    ] = False,
    duel: Annotated[
        bool, typer.Option("--duel", help="Open on a short duel against a simulated member.")
    ] = False,
) -> None:
    """Play against the real bot on a simulated Discord, in the browser. It needs no token."""
    if find_spec("simcord") is None:
        raise CannotStart(
            "The demo needs the `demo` extra: run `uv run belote demo` in a checkout, or install"
            " `.[demo]` instead of `.`."
        )
    system = (locale.getlocale()[0] or "").lower()
    french = language is LanguageCode.FR if language else system.startswith("fr")
    typer.echo("Shuffling…")
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve("fr" if french else "en-US", port, browser, tournament, duel))


async def _serve(
    discord_locale: str, port: int | None, browser: bool, tournament: bool, duel: bool
) -> None:
    from bot.demo.session import demo
    from bot.languages import language
    from bot.settings import load_settings

    say = language(discord_locale[:2])
    try:
        async with demo(discord_locale, load_settings().pace, port, tournament, duel) as page:
            typer.echo(f"The table is at {page.url}")
            if tournament:
                join, start = say("evening-button-join"), say("evening-button-start")
                table = say("evening-button-table")
                typer.echo(f"Press {join}, then {start}, then {table} as each round begins.")
            elif duel:
                typer.echo("Play your two deals. Your rival is playing the same cards.")
            else:
                typer.echo(f"Press {say('button-deal')}, then play from your hand, lower down.")
                typer.echo("To play simulated members, run with --duel or --tournament.")
            typer.echo(
                "The top bar switches players. Type / for the commands. Ctrl-C ends the demo."
            )
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await page.keep_time()
    except OSError as error:
        raise CannotStart(
            f"The demo's page can't be served ({error}): try another --port."
        ) from None
