"""`/belote leaderboard`: browsing a board, posting it in the channel, and exporting it.

A button's id holds a `period_id`, so one made for "today" still opens that day's board later.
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
from bot.delivery.request import Request
from bot.delivery.venues import require_postable
from bot.errors import Refusal
from bot.features.boards.board import (
    Board,
    Boards,
    alt_text,
    anonymous_page,
    picture_row,
    text_line,
    with_display_names,
)
from bot.features.rankings.members import MemberChecker
from bot.features.rankings.sanction_store import SanctionStore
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
from render.boards import board_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.boards.env import Env

routes = Routes()
OWN_PAGE = 0
"""As a page number in a button's id: whichever page has the reader's own rank."""
MOST_EXPORTED = 50_000
"""Even with the longest names, this many lines stay under Discord's 10 MB."""


@dataclass
class Leaderboard:
    boards: Boards
    standings: StandingStore
    members: MemberChecker
    bars: SanctionStore

    async def page(
        self, request: Request, kind: str, number: int, period_id: str | None
    ) -> Message:
        scope, reader, standings = request.scope, request.user_id, self.standings
        board = await self.boards.find(request, kind, period_id)
        await self.members.note_present(scope, request.person)

        async def read() -> Page:
            own = number == OWN_PAGE
            page_number = (
                await standings.page_of(scope, board.standings_key, reader) if own else number
            )
            return await standings.page(scope, board.standings_key, page_number, reader)

        if not board.anonymous:
            await self.members.refresh_page(
                request.interaction.guild, board.standings_key, (await read()).number
            )
        page, removed = await read(), await self.bars.is_removed(scope, reader)
        if removed or await self.bars.barred(scope, reader):
            # This reader can't be ranked, so an empty board must not invite them to play.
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
async def open_board(env: "Env", request: Request, kind: str, period_id: str | None = None) -> None:
    await request.tell(await env.leaderboard.page(request, kind, 1, period_id))


@routes.click("choose-board")
async def choose_board(env: "Env", request: Request, kind: str) -> None:
    await request.show(await env.leaderboard.page(request, kind, 1, None))


@routes.click("board")
async def turn_page(
    env: "Env", request: Request, kind: str, number: int, period_id: str | None = None
) -> None:
    await request.show(await env.leaderboard.page(request, kind, number, period_id))


def board_message(
    board: Board, page: Page, kinds: Iterable[str], style: Style, removed: bool = False
) -> Message:
    """Show a page with the reader's line, unless they have been `removed` from the boards."""
    say, own = style.say, None if removed else page.own
    own_off_page = [own] if own and own not in page.standings else []
    standings = with_display_names(say, board, [*page.standings, *own_off_page])
    reader = own.person.id if own else None
    rows = [picture_row(board, one, own=one.person.id == reader) for one in standings]
    text = [text_line(say, one, own=one.person.id == reader) for one in standings]
    if own_off_page:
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
        _page_buttons(say, board, page, own_is_off_page=bool(own_off_page)),
        Menu(say("board-choose"), choose_board.id(CHOSEN), tuple(options)),
        row(*(_sharing_buttons(say, board) if standings else ()), board.play),
        board.buttons,
    )


def posted_message(board: Board, page: Page, poster: str, now: datetime, style: Style) -> Message:
    """Show the top of a board to the channel. The post is never edited, so it shows its time."""
    # On an anonymous board, add the poster's line: it is the only one with a name.
    say, own = style.say, page.own if board.anonymous else None
    own_off_page = [own] if own and own not in page.standings else []
    standings = with_display_names(say, board, [*page.standings, *own_off_page])
    rows = [picture_row(board, one, own=one == own) for one in standings]
    draw = partial(board_picture, board.title, board.subtitle, rows, style)
    posted_by = say("board-taken", time=f"<t:{int(now.timestamp())}:f>", name=escape(poster))
    return message(
        Illustration(say, draw, alt_text(say, board.title, standings)),
        lines(
            f"**{board.title}**",
            *(text_line(say, one) for one in standings),
            small(board.subtitle, say("board-players", count=page.players)),
            small(board.scale) if board.scale else None,
            small(posted_by),
        ),
        row(open_button(say, board)),
    )


def open_button(say: Say, board: Board) -> Button:
    return Button(say("button-leaderboard"), open_board.id(board.kind, board.period_id))


def _sharing_buttons(say: Say, board: Board) -> Row:
    return row(
        Button(say("button-post-board"), post_board.id(board.kind, board.period_id)),
        Button(say("button-export-board"), export_board.id(board.kind, board.period_id)),
    )


def _page_buttons(say: Say, board: Board, page: Page, own_is_off_page: bool) -> Row:
    if page.pages == 1:
        return ()

    def turn(label: str, number: int) -> Button:
        # A disabled button keeps this page's number, so that no two ids are the same.
        exists = 1 <= number <= page.pages
        custom_id = turn_page.id(board.kind, number if exists else page.number, board.period_id)
        return Button(say(label), custom_id, disabled=not exists)

    mine = Button(say("button-my-page"), turn_page.id(board.kind, OWN_PAGE, board.period_id))
    return row(
        turn("board-previous", page.number - 1),
        turn("board-next", page.number + 1),
        mine if own_is_off_page else None,
    )


@routes.click("post-board")
async def post_board(env: "Env", request: Request, kind: str, period_id: str) -> None:
    board = await env.boards.find(request, kind, period_id, request.public_say)
    permissions = request.interaction.permissions
    in_thread = isinstance(request.interaction.channel, discord.Thread)
    may_write = permissions.send_messages_in_threads if in_thread else permissions.send_messages
    # A DM has no permissions.
    if request.interaction.guild_id and not may_write:
        raise Refusal("refuse-board-muted")
    require_postable(request)
    channel_and_board = hash((request.channel_id, board.standings_key))
    if not env.same_post_limit.take(channel_and_board):
        raise Refusal("refuse-board-just-posted")
    if not env.post_limit.take(request.user_id):
        env.same_post_limit.give_back(channel_and_board)
        raise Refusal("refuse-board-many-posts")
    try:
        await _post_top_page(env, request, board)
    except Exception:
        env.same_post_limit.give_back(channel_and_board)
        env.post_limit.give_back(request.user_id)
        raise


@routes.click("export-board")
async def export_board(env: "Env", request: Request, kind: str, period_id: str) -> None:
    board = await env.boards.find(request, kind, period_id, request.say)
    if not request.interaction.app_permissions.attach_files:
        raise Refusal("refuse-board-attach")
    if not env.export_limit.take(request.user_id):
        raise Refusal("refuse-board-many-exports")
    await _refresh_members(env, request, board)
    rows = await read_whole_board(env.database, request.scope, board.standings_key, MOST_EXPORTED)
    if not rows:
        raise Refusal("board-empty-past")
    score = "rating" if board.standings_key == RATING else "points"
    columns = ("rank", "player", "username", score, "played", "wins")
    pick_columns = itemgetter(0, 3, 4, 5) if board.anonymous else itemgetter(slice(None))
    title = f"{board.title} · {board.subtitle}"
    file = await asyncio.to_thread(
        spreadsheet, request.say, title, pick_columns(columns), map(pick_columns, rows)
    )
    players = await env.standings.players(request.scope, board.standings_key)
    truncated = len(rows) == MOST_EXPORTED < players
    text = request.say("board-export-cut", most=MOST_EXPORTED, count=players) if truncated else None
    try:
        await request.tell(message(f"**{title}**", text, file))
    except Refusal:
        # The usual refusal for a failed upload is worded for a match's record, not a board.
        raise Refusal("refuse-board-upload") from None


async def _refresh_members(env: "Env", request: Request, board: Board) -> None:
    if not board.anonymous:
        await env.members.refresh_page(request.interaction.guild, board.standings_key)


async def _post_top_page(env: "Env", request: Request, board: Board) -> None:
    await _refresh_members(env, request, board)
    page = await env.standings.page(request.scope, board.standings_key, 1, request.user_id)
    if not page.standings:
        raise Refusal("board-empty-past")
    style = Style(request.public_say)
    if board.anonymous:
        page = anonymous_page(style.say, page, request.person)
    compose = partial(posted_message, board, page, request.person.name, clock.now(), style)
    posted = await env.illustrator.draw(compose, Urgency.AWAITED, request.channel_id)
    await request.announce(posted)
