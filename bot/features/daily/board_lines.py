"""A board's lines, as text, as a picture's rows and as its alt text."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.daily.boards import Board
from bot.features.rankings.standing_store import PAGE, Page, Standing
from bot.messages.message import ALT_LENGTH, lines
from bot.messages.text import escape
from bot.table.people import NOBODY, Person
from render.boards import BoardRow
from render.names import told_apart
from render.style import Nameplate, Say

MOST_LEVEL = 100
"""How many lines to read for a podium, on which many may be level."""

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def named_apart(say: Say, standings: Sequence[Standing]) -> list[Standing]:
    former, people = say("name-forgotten"), [one.person for one in standings]
    plates = told_apart(
        [Nameplate(former if one.forgotten else one.name, one.username) for one in people]
    )
    return [
        one._replace(person=Person(one.person.id, plate.name, plate.username))
        for one, plate in zip(standings, plates, strict=True)
    ]


def anonymous_page(say: Say, page: Page, reader: Person) -> Page:
    """Leave one name on a page, the reader's, and nothing to tell the other people by."""
    stranger = Person(NOBODY, say("worldwide-anonymous"), "")

    def named(line: Standing) -> Standing:
        return line._replace(person=reader if line.person.id == reader.id else stranger)

    standings = tuple(map(named, page.standings))
    return replace(page, standings=standings, own=named(page.own) if page.own else None)


def shown_lines(say: Say, board: Board, standings: Sequence[Standing]) -> list[Standing]:
    return list(standings) if board.anonymous else named_apart(say, standings)


def medallists(say: Say, best: Sequence[Standing]) -> list[Standing]:
    return named_apart(say, [one for one in best if one.rank in _MEDALS])


def podium_lines(say: Say, top: Sequence[Standing], most: int = PAGE) -> str:
    more = say("podium-more", count=len(top) - most) if len(top) > most else None
    return lines(*(text_line(say, one) for one in top[:most]), more)


def picture_row(board: Board, standing: Standing, own: bool = False) -> BoardRow:
    plate = Nameplate(standing.person.name, standing.person.username)
    score, detail = str(standing.score), board.detail(standing)
    return BoardRow(standing.rank, plate, score, detail, own, board.anonymous and not own)


def text_line(say: Say, standing: Standing, own: bool = False) -> str:
    place = _MEDALS.get(standing.rank, f"`{standing.rank}`")
    line = f"{place} {escape(standing.person.name)} · **{standing.score}**"
    return f"{line} {say('board-you')}" if own else line


def alt_text(say: Say, title: str, standings: Sequence[Standing]) -> str:
    told = " ".join(
        say("board-alt-line", rank=one.rank, name=one.person.name, score=one.score)
        for one in standings
    )
    return say("board-alt", title=title, lines=told or say("picture-board-empty"))[:ALT_LENGTH]
