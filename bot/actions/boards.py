"""`/belote leaderboard`."""

from functools import partial
from typing import Literal

from bot.actions.request import Request
from bot.actions.routes import Routes
from bot.messages.boards import OWN_PAGE, board_message
from bot.messages.message import Message
from bot.ranking.boards import Period
from bot.store.boards import BoardStore

routes = Routes()

PeriodName = Literal["today", "yesterday", "week", "month", "all-time", "rating"]


@routes.command("leaderboard")
async def leaderboard(request: Request, period: PeriodName = "today") -> None:
    await open_board(request, Period(period))


@routes.click("open-board")
async def open_board(request: Request, period: Period) -> None:
    await request.tell(await _board(request, period, 1))


@routes.click("choose-board")
async def choose_board(request: Request, period: Period) -> None:
    await turn_page(request, period, 1)


@routes.click("board")
async def turn_page(request: Request, period: Period, number: int) -> None:
    await request.show(await _board(request, period, number))


async def _board(request: Request, period: Period, number: int) -> Message:
    today = (await request.club.challenge.today(request.guild_id, request.guild_locale)).date
    boards, board = BoardStore(request.club.database), period.board(today)
    if number == OWN_PAGE:
        number = await boards.page_of(request.guild_id, board, request.user_id)
    page = await boards.page(request.guild_id, board, number, request.user_id)
    return await request.draw(partial(board_message, period, today, page, request.style))
