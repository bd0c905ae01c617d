"""A tournament's standings as a CSV file, one row a person."""

from collections.abc import Callable, Iterator, Sequence

from bot.messages.message import Download
from bot.messages.spreadsheet import Cell, spreadsheet
from engine.tournament.standings import Standing
from render.style import Say


def standings_csv(
    say: Say, title: str, lines: Sequence[Standing], name: Callable[[int], str]
) -> Download:
    """`name` gives an entrant's plain name, a computer's too."""
    rows = list(_rows(lines, name))
    columns = ["rank", "player", "points", "wins", "margin", "rounds"]
    for column in ("percentage", "partner", "away", "voided"):
        if any(row[column] is not None for row in rows):
            columns.append(column)
    cells = ([row[column] for column in columns] for row in rows)
    return spreadsheet(say, title, columns, cells)


def _rows(lines: Sequence[Standing], name: Callable[[int], str]) -> Iterator[dict[str, Cell]]:
    for line in lines:
        for person in line.people:
            yield {
                "rank": line.rank,
                "player": name(person),
                "points": line.points,
                "wins": line.wins,
                "margin": line.margin,
                "rounds": line.rounds,
                "percentage": line.percentage,
                "partner": next((name(one) for one in line.entrants if one != person), None),
                "away": 1 if line.away else None,
                "voided": line.voided or None,
            }
