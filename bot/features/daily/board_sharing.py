"""Posting any board in the channel, and exporting it."""

import asyncio
from dataclasses import dataclass
from functools import partial
from operator import itemgetter

import discord

from bot import clock
from bot.delivery.illustrator import Illustrator
from bot.delivery.request import Request
from bot.delivery.venues import require_postable
from bot.errors import Refusal
from bot.features.daily.board_lines import anonymous_page
from bot.features.daily.boards import Board, Boards
from bot.features.daily.leaderboard_messages import posted_message
from bot.features.daily.periods import Period
from bot.features.rankings.members import Members
from bot.features.rankings.standing_store import StandingStore, read_whole_board
from bot.features.routes import Routes
from bot.messages.message import message
from bot.messages.spreadsheet import spreadsheet
from bot.runtime.pool import Urgency
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.timings import Pauses
from bot.store.database import Database
from render.style import Style

routes = Routes()

MOST_EXPORTED = 50_000
"""Even with the longest names, so many lines stay under Discord's 10 MB."""


class SharingLimits:
    def __init__(self, pauses: Pauses) -> None:
        self.same_post = RateLimiter(burst=1, seconds=pauses.of(60))
        self.posts = RateLimiter(burst=3, seconds=pauses.of(120))
        self.exports = RateLimiter(burst=5, seconds=pauses.of(30))


@dataclass
class BoardSharing:
    database: Database
    standings: StandingStore
    members: Members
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
        score = "rating" if board.kind == Period.RATING else "points"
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
            # Its own words are about a match.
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
async def post_board(
    request: Request, kind: str, at: str, *, boards: Boards, sharing: BoardSharing
) -> None:
    await sharing.post(request, await boards.find(request, kind, at, request.public_say))


@routes.click("export-board")
async def export_board(
    request: Request, kind: str, at: str, *, boards: Boards, sharing: BoardSharing
) -> None:
    await sharing.export(request, await boards.find(request, kind, at, request.say))
