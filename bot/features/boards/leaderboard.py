"""`/belote leaderboard`: browsing a board, posting it in the channel, and exporting it.

A button's `at` keeps it on the board that it was made for.
"""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING

import discord

from bot import clock
from bot.delivery.pictures import Illustrator
from bot.delivery.request import Request
from bot.delivery.venues import require_postable
from bot.errors import Refusal
from bot.features.boards.board import (
    Board,
    Boards,
    alt_text,
    anonymous_page,
    picture_row,
    shown_lines,
    text_line,
)
from bot.features.rankings.members import MemberChecker
from bot.features.rankings.sanction_store import Bars
from bot.features.rankings.standing_store import RATING, Page, StandingStore, read_whole_board
from bot.features.routes import Routes
from bot.messages.ids import CHOSEN
from bot.messages.message import (
    Button,
    Illustration,
    Menu,
    MenuOption,
    Message,
    Row,
    lines,
    message,
    row,
    small,
)
from bot.messages.spreadsheet import spreadsheet
from bot.messages.text import escape
from bot.runtime.pool import Urgency
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.timings import Pauses
from bot.store.database import Database
from render.boards import board_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.boards.env import Env

routes = Routes()
OWN_PAGE = 0
"""In a button's id, the page that the reader is on."""
MOST_EXPORTED = 50_000
"""Even with the longest names, this many lines stay under Discord's 10 MB."""


@dataclass
class Leaderboard:
    boards: Boards
    standings: StandingStore
    members: MemberChecker
    bars: Bars

    async def page(self, request: Request, kind: str, number: int, at: str | None) -> Message:
        scope, reader, standings = request.scope, request.user_id, self.standings
        board = await self.boards.find(request, kind, at)
        await self.members.seen(scope, request.person)

        async def read() -> Page:
            own = number == OWN_PAGE
            wanted = await standings.page_of(scope, board.stored, reader) if own else number
            return await standings.page(scope, board.stored, wanted, reader)

        if not board.anonymous:
            await self.members.check(request.interaction.guild, board.stored, (await read()).number)
        page, removed = await read(), await self.bars.is_removed(scope, reader)
        if removed or await self.bars.barred(scope, reader):
            # Playing won't put them on it, so an empty board doesn't invite them to.
            board = board._replace(closed=True, empty=request.say("board-empty-past"))
        if board.anonymous:
            page = anonymous_page(request.say, page, request.person)
        compose = partial(
            board_message, board, page, self.boards.offered(scope), request.style, removed
        )
        return await request.draw(compose)


@routes.command("leaderboard")
async def leaderboard(env: "Env", request: Request, period: str = "today") -> None:
    await request.tell(await env.leaderboard.page(request, period, 1, None))


@routes.click("open-board")
async def open_board(env: "Env", request: Request, kind: str, at: str | None = None) -> None:
    await request.tell(await env.leaderboard.page(request, kind, 1, at))


@routes.click("choose-board")
async def choose_board(env: "Env", request: Request, kind: str) -> None:
    await request.show(await env.leaderboard.page(request, kind, 1, None))


@routes.click("board")
async def turn_page(
    env: "Env", request: Request, kind: str, number: int, at: str | None = None
) -> None:
    await request.show(await env.leaderboard.page(request, kind, number, at))


def board_message(
    board: Board, page: Page, kinds: Iterable[str], style: Style, removed: bool = False
) -> Message:
    """Show a page with the reader's line, unless they have been `removed` from the boards."""
    say, own = style.say, None if removed else page.own
    apart = [own] if own and own not in page.standings else []
    standings = shown_lines(say, board, [*page.standings, *apart])
    reader = own.person.id if own else None
    rows = [picture_row(board, one, own=one.person.id == reader) for one in standings]
    text = [text_line(say, one, own=one.person.id == reader) for one in standings]
    if apart:
        text.insert(-1, "⋯")
    pages = say("board-page", page=page.number, pages=page.pages) if page.pages > 1 else None
    footer = small(board.subtitle, say("board-players", count=page.players), pages)
    options = (MenuOption(say(f"choice-{one}"), one, chosen=one == board.choice) for one in kinds)
    draw = partial(board_picture, board.title, board.subtitle, rows, style)
    heading = lines(f"**{board.title}**", small(board.subtitle))
    alt = alt_text(say, board.title, standings)
    picture = Illustration(say, draw, alt, None if standings else lambda: heading)
    return message(
        # An empty board's picture invites one to take first place.
        heading if board.closed and not standings else picture,
        lines(
            lines(f"**{board.title}**", *text, footer) if standings else board.empty,
            small(board.scale) if board.scale else None,
            say("board-removed") if removed else None,
        ),
        _page_buttons(say, board, page, own_page_differs=bool(apart)),
        Menu(say("board-choose"), choose_board.id(CHOSEN), tuple(options)),
        row(*(_sharing_buttons(say, board) if standings else ()), board.play),
        board.buttons,
    )


def posted_message(board: Board, page: Page, poster: str, now: datetime, style: Style) -> Message:
    """Show the top of a board to the channel. It is never edited, so it says when it was taken."""
    # On an anonymous board, add the poster's line: it is the only one with a name.
    say, own = style.say, page.own if board.anonymous else None
    apart = [own] if own and own not in page.standings else []
    standings = shown_lines(say, board, [*page.standings, *apart])
    rows = [picture_row(board, one, own=one == own) for one in standings]
    draw = partial(board_picture, board.title, board.subtitle, rows, style)
    taken = say("board-taken", time=f"<t:{int(now.timestamp())}:f>", name=escape(poster))
    return message(
        Illustration(say, draw, alt_text(say, board.title, standings)),
        lines(
            f"**{board.title}**",
            *(text_line(say, one) for one in standings),
            small(board.subtitle, say("board-players", count=page.players)),
            small(board.scale) if board.scale else None,
            small(taken),
        ),
        row(open_button(say, board)),
    )


def open_button(say: Say, board: Board) -> Button:
    return Button(say("button-leaderboard"), open_board.id(board.kind, board.at))


def _sharing_buttons(say: Say, board: Board) -> Row:
    return row(
        Button(say("button-post-board"), post_board.id(board.kind, board.at)),
        Button(say("button-export-board"), export_board.id(board.kind, board.at)),
    )


def _page_buttons(say: Say, board: Board, page: Page, own_page_differs: bool) -> Row:
    if page.pages == 1:
        return ()

    def turn(label: str, number: int) -> Button:
        # A disabled button keeps this page's number, so that no two ids are the same.
        exists = 1 <= number <= page.pages
        custom_id = turn_page.id(board.kind, number if exists else page.number, board.at)
        return Button(say(label), custom_id, disabled=not exists)

    mine = Button(say("button-my-page"), turn_page.id(board.kind, OWN_PAGE, board.at))
    return row(
        turn("board-previous", page.number - 1),
        turn("board-next", page.number + 1),
        mine if own_page_differs else None,
    )


class SharingLimits:
    def __init__(self, pauses: Pauses) -> None:
        self.same_post = RateLimiter(burst=1, seconds=pauses.of(60))
        self.posts = RateLimiter(burst=3, seconds=pauses.of(120))
        self.exports = RateLimiter(burst=5, seconds=pauses.of(30))


@dataclass
class BoardSharing:
    database: Database
    standings: StandingStore
    members: MemberChecker
    illustrator: Illustrator
    limits: SharingLimits

    async def post(self, request: Request, board: Board) -> None:
        held = request.interaction.permissions
        in_thread = isinstance(request.interaction.channel, discord.Thread)
        writes = held.send_messages_in_threads if in_thread else held.send_messages
        # A DM has no permissions.
        if request.interaction.guild_id and not writes:
            raise Refusal("refuse-board-muted")
        require_postable(request)
        limits, same = self.limits, hash((request.channel_id, board.stored))
        if not limits.same_post.take(same):
            raise Refusal("refuse-board-just-posted")
        if not limits.posts.take(request.user_id):
            limits.same_post.give_back(same)
            raise Refusal("refuse-board-many-posts")
        try:
            await self._announce(request, board)
        except Exception:
            limits.same_post.give_back(same)
            limits.posts.give_back(request.user_id)
            raise

    async def export(self, request: Request, board: Board) -> None:
        if not request.interaction.app_permissions.attach_files:
            raise Refusal("refuse-board-attach")
        if not self.limits.exports.take(request.user_id):
            raise Refusal("refuse-board-many-exports")
        await self._check_members(request, board)
        rows = await read_whole_board(self.database, request.scope, board.stored, MOST_EXPORTED)
        if not rows:
            raise Refusal("board-empty-past")
        score = "rating" if board.stored == RATING else "points"
        columns = ("rank", "player", "username", score, "played", "wins")
        kept = itemgetter(0, 3, 4, 5) if board.anonymous else itemgetter(slice(None))
        title = f"{board.title} · {board.subtitle}"
        file = await asyncio.to_thread(
            spreadsheet, request.say, title, kept(columns), map(kept, rows)
        )
        players = await self.standings.players(request.scope, board.stored)
        cut = len(rows) == MOST_EXPORTED < players
        text = request.say("board-export-cut", most=MOST_EXPORTED, count=players) if cut else None
        try:
            await request.tell(message(f"**{title}**", text, file))
        except Refusal:
            # The refusal of a failed upload speaks of a match's file.
            raise Refusal("refuse-board-upload") from None

    async def _check_members(self, request: Request, board: Board) -> None:
        if not board.anonymous:
            await self.members.check(request.interaction.guild, board.stored)

    async def _announce(self, request: Request, board: Board) -> None:
        await self._check_members(request, board)
        page = await self.standings.page(request.scope, board.stored, 1, request.user_id)
        if not page.standings:
            raise Refusal("board-empty-past")
        style = Style(request.public_say)
        if board.anonymous:
            page = anonymous_page(style.say, page, request.person)
        compose = partial(posted_message, board, page, request.person.name, clock.now(), style)
        posted = await self.illustrator.draw(compose, Urgency.AWAITED, request.channel_id)
        await request.announce(posted)


@routes.click("post-board")
async def post_board(env: "Env", request: Request, kind: str, at: str) -> None:
    await env.sharing.post(request, await env.boards.find(request, kind, at, request.public_say))


@routes.click("export-board")
async def export_board(env: "Env", request: Request, kind: str, at: str) -> None:
    await env.sharing.export(request, await env.boards.find(request, kind, at, request.say))
