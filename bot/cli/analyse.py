"""`belote analyse`: one line of JSON for each deal record."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot import player_cache
from bot.cli.record_errors import describe
from bot.cli.record_files import STANDARD_INPUT, record_lines
from engine import search
from engine.game.deal import Deal
from engine.game.seats import Team
from engine.game.view import view_of
from engine.players import Level, choose
from engine.records import IllegalRecord, UnreadableRecord, read_record

app = typer.Typer()

# Fixed, so that a record always gets the same move.
_KEY = bytes(32)


@app.command()
def analyse(
    file: Annotated[
        Path, typer.Argument(help="Deal records, one a line.", show_default="standard input")
    ] = STANDARD_INPUT,
    level: Annotated[
        Level | None,
        typer.Option(case_sensitive=False, help="Add the move that this computer would choose."),
    ] = None,
    solve: Annotated[
        bool,
        typer.Option(
            "--solve",
            help="Add North-South's trick points after each legal card, under perfect play.",
        ),
    ] = False,
) -> None:
    """Give the legal moves or the score of each deal record, as a line of JSON."""
    if level or solve:
        player_cache.mend()
    failed = False
    for _, line in record_lines(file):
        try:
            deal = read_record(line).replay()
        except (UnreadableRecord, IllegalRecord) as error:
            failed = True
            print(json.dumps({"error": describe(error)}), flush=True)
        else:
            print(json.dumps(_answer(deal, level, solve=solve)), flush=True)
    if failed:
        raise typer.Exit(1)


def _answer(deal: Deal, level: Level | None, *, solve: bool) -> dict[str, object]:
    if count := deal.count:
        score = {team: count.score[team] for team in Team}
        return {"outcome": count.outcome, "score": score, "held": count.held}
    answer: dict[str, object] = {"turn": deal.turn, "legal": sorted(map(str, deal.legal))}
    if level:
        answer["move"] = str(choose(level, view_of(deal, deal.turn), _KEY).move)
    if solve and deal.contract:
        values = search.solve(deal)
        answer["values"] = {str(card): values[card] for card in sorted(values, key=str)}
    return answer
