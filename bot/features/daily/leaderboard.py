"""`/belote leaderboard`. A button's `at` keeps it on the board that it was made for."""

from dataclasses import dataclass
from functools import partial

from bot.delivery.request import Request
from bot.features.daily.board_lines import anonymous_page
from bot.features.daily.boards import Boards
from bot.features.daily.day_store import DayStore
from bot.features.daily.leaderboard_messages import OWN_PAGE, board_message
from bot.features.daily.periods import Period
from bot.features.rankings.members import Members
from bot.features.rankings.sanction_store import Bars
from bot.features.rankings.standing_store import Page, StandingStore
from bot.features.routes import Routes
from bot.messages.message import Message

routes = Routes()


@dataclass
class Leaderboard:
    boards: Boards
    standings: StandingStore
    members: Members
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
async def leaderboard(request: Request, period: str = "today", *, boards: Leaderboard) -> None:
    await request.tell(await boards.page(request, period, 1, None))


@routes.click("open-board")
async def open_board(
    request: Request, kind: str, at: str | None = None, *, boards: Leaderboard, days: DayStore
) -> None:
    clicked = request.interaction.message
    if at is None and kind == Period.WEEK and clicked:
        # An old podium, which was posted just after its day.
        day = await days.ended_by(request.scope, clicked.created_at)
        at = str(day) if day else None
    await request.tell(await boards.page(request, kind, 1, at))


@routes.click("choose-board")
async def choose_board(request: Request, kind: str, *, boards: Leaderboard) -> None:
    await request.show(await boards.page(request, kind, 1, None))


@routes.click("board")
async def turn_page(
    request: Request, kind: str, number: int, at: str | None = None, *, boards: Leaderboard
) -> None:
    await request.show(await boards.page(request, kind, number, at))
