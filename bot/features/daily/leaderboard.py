"""`/belote leaderboard`. A button's `day` is the one that it was made on; old ones have none."""

from datetime import date
from functools import partial
from typing import Literal

from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.features.daily.leaderboard_messages import OWN_PAGE, board_message
from bot.messages.message import Message
from bot.features.daily.periods import Page, Period
from bot.features.rankings.standings import StandingStore

routes = Routes()

PeriodName = Literal["today", "yesterday", "week", "month", "all-time", "rating"]


@routes.command("leaderboard")
async def leaderboard(request: Request, period: PeriodName = "today") -> None:
    await request.tell(await _board(request, Period(period), 1, None))


@routes.click("open-board")
async def open_board(request: Request, period: Period, day: date | None = None) -> None:
    clicked = request.interaction.message
    if day is None and period is Period.WEEK and clicked:
        # An old podium, which was posted just after its day.
        day = await request.club.challenge.days.ended_by(request.guild_id, clicked.created_at)
    await request.tell(await _board(request, period, 1, day))


@routes.click("choose-board")
async def choose_board(request: Request, period: Period) -> None:
    await turn_page(request, period, 1)


@routes.click("board")
async def turn_page(request: Request, period: Period, number: int, day: date | None = None) -> None:
    await request.show(await _board(request, period, number, day))


async def _board(request: Request, period: Period, number: int, day: date | None) -> Message:
    challenge, guild_id, reader = request.club.challenge, request.guild_id, request.user_id
    today = await challenge.today(guild_id, request.guild_locale)
    boards, board = StandingStore(request.club.database), period.board(day or today.date)
    await challenge.members.seen(guild_id, request.person)

    async def read() -> Page:
        wanted = await boards.page_of(guild_id, board, reader) if number == OWN_PAGE else number
        return await boards.page(guild_id, board, wanted, reader)

    await challenge.members.check(request.interaction.guild, board, (await read()).number)
    page, spent = await read(), await challenge.attempts.spent(today, reader)
    compose = partial(board_message, period, today.date, page, request.style, day, spent)
    return await request.draw(compose)
