"""A board as it is shown, and the boards that the leaderboard offers."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.rankings.standing_store import Standing
from bot.messages.message import Row
from bot.table.terms import NO_SERVER
from render.style import Say


class Board(NamedTuple):
    """One ranking in `standings`, worded for whoever will read it."""

    kind: str
    at: str
    """Which one of its kind, in button ids: a date, a number."""
    stored: str
    title: str
    subtitle: str
    detail: Callable[[Standing], str]
    empty: str
    """What to say when nobody is on it."""
    choice: str | None = None
    """The menu's entry that leads to it today."""
    scale: str | None = None
    """How it is scored, if its subtitle doesn't say."""
    closed: bool = False
    """Playing can't put anyone on it any more."""
    offers_daily: bool = False
    buttons: Row = ()
    anonymous: bool = False
    """Its people are strangers, of no one server. Only the reader's own line has a name."""


FindBoard = Callable[[Request, str | None, Say | None], Awaitable[Board]]
"""Takes a board's `at`, or None for the present one, and the language of a copy.

A copy is to be posted or filed, so its title stays true. Without one, it is the asker's to browse.
"""


class Boards:
    """A feature adds its kinds as the bot starts. Each is named by the phrase `choice-<kind>`."""

    def __init__(self) -> None:
        self.kinds: dict[str, FindBoard] = {}
        self.worldwide: list[str] = []
        """The kinds that are also kept outside a server."""

    def offered(self, scope: int) -> list[str]:
        return self.worldwide if scope == NO_SERVER else list(self.kinds)

    async def find(
        self, request: Request, kind: str, at: str | None = None, copy_in: Say | None = None
    ) -> Board:
        if kind not in self.kinds:
            raise Refusal("refuse-unknown-button")
        if kind not in self.offered(request.scope):
            raise Refusal("refuse-worldwide-board")
        return await self.kinds[kind](request, at, copy_in)
