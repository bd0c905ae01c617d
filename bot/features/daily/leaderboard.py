"""`/belote leaderboard`. A button's `day` is the one that it was made on; old ones have none."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Literal

from bot.delivery.request import Request
from bot.features.daily.challenge import Challenge
from bot.features.daily.day_store import DayStore
from bot.features.daily.leaderboard_messages import OWN_PAGE, board_message
from bot.features.daily.periods import Period
from bot.features.rankings.members import Members
from bot.features.rankings.standings import Page, StandingStore
from bot.features.routes import Routes
from bot.messages.message import Message

routes = Routes()

PeriodName = Literal["today", "yesterday", "week", "month", "all-time", "rating"]


@dataclass
class Leaderboard:
    challenge: Challenge
    standings: StandingStore
    members: Members

    async def page(
        self, request: Request, period: Period, number: int, day: date | None
    ) -> Message:
        challenge, scope, reader = self.challenge, request.scope, request.user_id
        today = await challenge.today(scope, request.venue.locale)
        standings, board = self.standings, period.board(day or today.date)
        await self.members.seen(scope, request.person)

        async def read() -> Page:
            wanted = await standings.page_of(scope, board, reader) if number == OWN_PAGE else number
            return await standings.page(scope, board, wanted, reader)

        await self.members.check(request.interaction.guild, board, (await read()).number)
        page, spent = await read(), await challenge.attempts.spent(today, reader)
        compose = partial(board_message, period, today.date, page, request.style, day, spent)
        return await request.draw(compose)


@routes.command("leaderboard")
async def leaderboard(
    request: Request, period: PeriodName = "today", *, boards: Leaderboard
) -> None:
    await request.tell(await boards.page(request, Period(period), 1, None))


@routes.click("open-board")
async def open_board(
    request: Request,
    period: Period,
    day: date | None = None,
    *,
    boards: Leaderboard,
    days: DayStore,
) -> None:
    clicked = request.interaction.message
    if day is None and period is Period.WEEK and clicked:
        # An old podium, which was posted just after its day.
        day = await days.ended_by(request.scope, clicked.created_at)
    await request.tell(await boards.page(request, period, 1, day))


@routes.click("choose-board")
async def choose_board(request: Request, period: Period, *, boards: Leaderboard) -> None:
    await request.show(await boards.page(request, period, 1, None))


@routes.click("board")
async def turn_page(
    request: Request, period: Period, number: int, day: date | None = None, *, boards: Leaderboard
) -> None:
    await request.show(await boards.page(request, period, number, day))
