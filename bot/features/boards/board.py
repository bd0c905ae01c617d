"""A board, the registry of its kinds, and its lines as text, picture rows and alt text."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.rankings.standing_store import PAGE, BoardStanding, Page
from bot.messages.message import ALT_LENGTH, Button, Row, lines
from bot.messages.text import escape
from bot.table.people import NOBODY, Person
from bot.table.terms import NO_SERVER
from render.boards import BoardRow
from render.names import told_apart
from render.style import Nameplate, Say

MAX_PODIUM_LINES = 100
"""How many lines to read for a podium: ties can put far more than three on it."""
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Board(NamedTuple):
    """One ranking in `standings`, with its texts in the reader's language."""

    kind: str
    """A value of the command's `period` option, such as "week" or "season"."""
    period_id: str
    """Which day, week or season, as written in button ids: a date in it, or its number."""
    standings_key: str
    """Its rows' value in the column `standings.board`."""
    title: str
    subtitle: str
    detail: Callable[[BoardStanding], str]
    """Makes the small text beside a score, such as the number of days played."""
    empty: str
    """What to say when nobody is on it."""
    choice: str | None = None
    """The kind to preselect in the menu: a "today" board is "yesterday" a day later."""
    scale: str | None = None
    """How it is scored, if its subtitle doesn't say."""
    closed: bool = False
    """Playing can't put anyone on it any more."""
    play: Button | None = None
    """Starts a game that would put the reader on it."""
    buttons: Row = ()
    anonymous: bool = False
    """It spans servers, so only the reader's own line shows a name."""


FindBoard = Callable[[Request, str | None, Say | None], Awaitable[Board]]
"""Takes a board's `period_id`, or None for the present one, and the language of a copy.

A copy is posted or exported, so its title gives dates, never "today". With no language, the board
is for the asker to browse.
"""


class Boards:
    """A feature adds its kinds as the bot starts. Each is named by the phrase `choice-<kind>`."""

    def __init__(self) -> None:
        self.kinds: dict[str, FindBoard] = {}
        self.worldwide: list[str] = []
        """The kinds that also exist outside a server."""

    def offered(self, scope: int) -> list[str]:
        return self.worldwide if scope == NO_SERVER else list(self.kinds)

    async def find(
        self,
        request: Request,
        kind: str,
        period_id: str | None = None,
        copy_language: Say | None = None,
    ) -> Board:
        if kind not in self.kinds:
            raise Refusal("refuse-unknown-button")
        if kind not in self.offered(request.scope):
            raise Refusal("refuse-worldwide-board")
        return await self.kinds[kind](request, period_id, copy_language)


def with_distinct_names(say: Say, standings: Sequence[BoardStanding]) -> list[BoardStanding]:
    """Give namesakes distinct names, and forgotten people a placeholder."""
    former, people = say("name-forgotten"), [one.person for one in standings]
    plates = told_apart(
        [Nameplate(former if one.forgotten else one.name, one.username) for one in people]
    )
    return [
        one._replace(person=Person(one.person.id, plate.name, plate.username))
        for one, plate in zip(standings, plates, strict=True)
    ]


def anonymous_page(say: Say, page: Page, reader: Person) -> Page:
    """Replace everyone on a page but the reader with the same anonymous person."""
    stranger = Person(NOBODY, say("worldwide-anonymous"), "")

    def named(line: BoardStanding) -> BoardStanding:
        return line._replace(person=reader if line.person.id == reader.id else stranger)

    standings = tuple(map(named, page.standings))
    return replace(page, standings=standings, own=named(page.own) if page.own else None)


def with_display_names(
    say: Say, board: Board, standings: Sequence[BoardStanding]
) -> list[BoardStanding]:
    return list(standings) if board.anonymous else with_distinct_names(say, standings)


def medallists(say: Say, best: Sequence[BoardStanding]) -> list[BoardStanding]:
    return with_distinct_names(say, [one for one in best if one.rank in _MEDALS])


def podium_lines(say: Say, top: Sequence[BoardStanding], max_lines: int = PAGE) -> str:
    more = say("podium-more", count=len(top) - max_lines) if len(top) > max_lines else None
    return lines(*(text_line(say, one) for one in top[:max_lines]), more)


def picture_row(board: Board, standing: BoardStanding, own: bool = False) -> BoardRow:
    plate = Nameplate(standing.person.name, standing.person.username)
    score, detail = str(standing.score), board.detail(standing)
    return BoardRow(standing.rank, plate, score, detail, own, board.anonymous and not own)


def text_line(say: Say, standing: BoardStanding, own: bool = False) -> str:
    rank = _MEDALS.get(standing.rank, f"`{standing.rank}`")
    line = f"{rank} {escape(standing.person.name)} · **{standing.score}**"
    return f"{line} {say('board-you')}" if own else line


def alt_text(say: Say, title: str, standings: Sequence[BoardStanding]) -> str:
    told = " ".join(
        say("board-alt-line", rank=one.rank, name=one.person.name, score=one.score)
        for one in standings
    )
    return say("board-alt", title=title, lines=told or say("picture-board-empty"))[:ALT_LENGTH]
