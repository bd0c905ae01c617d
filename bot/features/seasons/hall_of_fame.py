"""The closed seasons and their podiums, newest first."""

import asyncio
from collections.abc import Mapping, Sequence

from bot.delivery.request import Request
from bot.features.daily.board_lines import MOST_LEVEL, medallists, podium_lines
from bot.features.daily.leaderboard import Leaderboard
from bot.features.rankings.members import Members
from bot.features.rankings.sanction_store import Bars
from bot.features.rankings.standing_store import Standing, StandingStore
from bot.features.routes import Routes
from bot.features.seasons.store import SEASON, Season, SeasonStore
from bot.messages.ids import button_id
from bot.messages.message import Button, Menu, Message, Option, lines, message, row, small
from render.style import Say

routes = Routes(needs_server=True)

_SEASONS_A_PAGE = 4
_NAMES_A_SEASON = 6


@routes.click("hall-of-fame")
async def hall_of_fame(
    request: Request,
    page: int,
    *,
    seasons: SeasonStore,
    standings: StandingStore,
    members: Members,
    bars: Bars,
) -> None:
    scope, guild = request.scope, request.interaction.guild
    numbers = range(await seasons.open_number(scope) - 1, 0, -1)
    pages = max(1, -(-len(numbers) // _SEASONS_A_PAGE))
    page = min(max(page, 1), pages)
    wanted = numbers[(page - 1) * _SEASONS_A_PAGE :][:_SEASONS_A_PAGE]
    shown = [await seasons.find(scope, number) for number in wanted]
    await members.seen(scope, request.person)
    await asyncio.gather(*(members.check(guild, one.board) for one in shown))
    best = {one: await standings.standings(scope, one.board, 0, MOST_LEVEL) for one in shown}
    removed = await bars.is_removed(scope, request.user_id)
    await request.show(_hall_message(request.say, best, page, pages, removed))


@routes.click("past-season")
async def past_season(request: Request, number: int, *, boards: Leaderboard) -> None:
    await request.show(await boards.page(request, SEASON, 1, str(number)))


def _hall_message(
    say: Say, best: Mapping[Season, Sequence[Standing]], page: int, pages: int, removed: bool
) -> Message:
    options = tuple(Option(say("season-title", number=one.number), str(one.number)) for one in best)
    previous = Button(say("board-previous"), button_id("hall-of-fame", page - 1), disabled=page < 2)
    later = Button(say("board-next"), button_id("hall-of-fame", page + 1), disabled=page == pages)
    return message(
        f"### {say('hall-title')}",
        *([_entry(say, one, top) for one, top in best.items()] or [say("hall-empty")]),
        small(say("board-page", page=page, pages=pages)) if pages > 1 else None,
        say("board-removed") if removed else None,
        row(previous, later) if pages > 1 else None,
        Menu(say("hall-choose"), button_id("past-season"), options) if options else None,
        row(Button(say("choice-season"), button_id("board", SEASON, 1))),
    )


def _entry(say: Say, season: Season, best: Sequence[Standing]) -> str:
    assert season.closed_at
    day = f"<t:{int(season.closed_at.timestamp())}:D>"
    return lines(
        f"**{say('season-title', number=season.number)}**",
        small(say("season-played", count=season.tournaments), say("hall-closed", date=day)),
        podium_lines(say, medallists(say, best), _NAMES_A_SEASON) or say("board-empty-past"),
    )
