"""`belote arena`: two players on duplicate cards."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from enum import StrEnum
from functools import partial
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot import player_cache
from bot.house_rules import ignored
from bot.rule_parameters import NO_OPTIONS, RuleOptions, rule_parameters
from engine.arena.duplicate import Pair, Side, Unplayable, level_player, pair_seed, play_pair
from engine.arena.standings import FEWEST_PAIRS, Standings, standings
from engine.game.rules import OPTIONS, RULE_SETS, BadOption, Option, Rules
from engine.players import Level, Player

app = typer.Typer()

RuleSet = StrEnum("RuleSet", list(RULE_SETS))  # type: ignore[misc]
_PLAYERS = f"{', '.join(Level)} or package.module:function"
_SIDE = f"{_PLAYERS}. Join two with + for a mixed pair."


def _flag(option: Option) -> object:
    least, most = option.limits or (None, None)
    names = ("--deals", "--deal-limit") if option is OPTIONS["deal_limit"] else ()
    flag = typer.Option(
        *names, min=least, max=most, case_sensitive=False, show_default="the rule set's"
    )
    if option.choices:
        return Annotated[Literal[*map(str, option.choices)] | None, flag]
    return Annotated[int | None, flag] if option.limits else Annotated[bool | None, flag]


@app.command()
@rule_parameters(_flag)
def arena(
    first: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    second: Annotated[str, typer.Argument(metavar="B", help="The other side, likewise.")],
    pairs: Annotated[
        int, typer.Option(min=FEWEST_PAIRS, help="How many times to deal. Each is played twice.")
    ] = 200,
    matches: Annotated[bool, typer.Option("--matches", help="Play whole matches.")] = False,
    rules: Annotated[RuleSet, typer.Option(case_sensitive=False)] = RuleSet["classic"],
    options: RuleOptions = NO_OPTIONS,
    seed: Annotated[str, typer.Option(help="The same seed deals the same cards.")] = "0",
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes to play in.", show_default="all cores")
    ] = None,
) -> None:
    """Play A against B on the same cards from both sides, and print who is ahead."""
    from rich.console import Console
    from rich.progress import track

    for name in (first, second):
        _side(name)
    try:
        table = RULE_SETS[rules].with_options(**options)
    except BadOption as error:
        raise typer.BadParameter(str(error)) from None
    if idle := ignored(table, options):
        raise typer.BadParameter(f"{idle} has no effect together with --deals")
    console = Console(stderr=True)
    with console.status("Compiling the computers (slow only the first time)"):
        player_cache.compile_all()
    play = partial(_play, first, second, table, seed, matches)
    results = _in_parallel(play, pairs, min(jobs or os.cpu_count() or 1, pairs))
    try:
        played = list(track(results, "Playing", pairs, console=console, transient=True))
    except (Unplayable, BrokenProcessPool) as error:
        typer.echo(f"The arena stopped: {error}", err=True)
        raise typer.Exit(1) from None
    game = "match" if matches else "deal"
    typer.echo(f"{first} against {second}: {pairs} {game} pairs, {rules} rules, 95% intervals")
    typer.echo("\n".join(_report(standings(played), first, second, game)))


def _side(name: str) -> Side:
    one, plus, other = name.partition("+")
    return _player(one), _player(other if plus else one)


def _player(name: str) -> Player:
    if name.lower() in tuple(Level):
        return level_player(Level(name.lower()))
    module, _, function = name.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), function)):
        raise typer.BadParameter(f"{name!r} is not {_PLAYERS}")
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        player: Player | None = getattr(import_module(module), function, None)
    except ImportError as error:
        raise typer.BadParameter(f"can't import {module}: {error}") from None
    if not callable(player):
        raise typer.BadParameter(f"{module} has no function {function}")
    return player


def _play(first: str, second: str, rules: Rules, series: str, matches: bool, number: int) -> Pair:
    return play_pair(_side(first), _side(second), rules, pair_seed(series, number), matches=matches)


def _in_parallel(play: "partial[Pair]", pairs: int, jobs: int) -> Iterator[Pair]:
    if jobs == 1:
        yield from map(play, range(pairs))
        return
    # Forking is unsafe once threads run, as the progress bar's does, and Windows has no fork.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        yield from pool.map(play, range(pairs))
    finally:
        pool.shutdown(cancel_futures=True)


def _report(result: Standings, first: str, second: str, game: str) -> Iterator[str]:
    margin, wins = result.margin, result.wins
    yield f"Margin    {margin.value:+.1f} points a {game} ({margin.low:+.1f} to {margin.high:+.1f})"
    yield f"Win rate  {wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%})"
    yield f"Passed    {result.passed / result.deals:.1%} of {result.deals} deals"
    for name, (taken, made) in zip((first, second), result.contracts, strict=True):
        share = f", and made {made / taken:.1%} of them" if taken else ""
        yield f"Took      {name}: {taken} contracts{share}"
