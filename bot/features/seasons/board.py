"""A season as one of the leaderboard's boards."""

from functools import partial

import discord

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.events import Starting
from bot.features.daily.boards import Board, Boards
from bot.features.daily.podium_messages import final_podium
from bot.features.daily.podium_posts import Compose, PodiumPosts
from bot.features.daily.podium_store import PodiumStore
from bot.features.routes import Routes
from bot.features.seasons.store import SEASON, Season, SeasonStore, podium_key
from bot.messages.ids import button_id
from bot.messages.message import Button, Tone, row
from render.style import Say, Style

routes = Routes(choices={("leaderboard", "period"): [SEASON]})

_MOST_DIGITS = 9


@routes.on(Starting)
async def offer_season(
    _: Starting, *, boards: Boards, seasons: SeasonStore, posts: PodiumPosts
) -> None:
    boards.kinds[SEASON] = partial(_find_board, seasons, posts.store)
    posts.kinds[SEASON] = partial(_prepare_podium, seasons, posts)


def season_board(say: Say, season: Season) -> Board:
    closed = season.closed_at is not None
    return Board(
        SEASON,
        str(season.number),
        season.board,
        title=say("season-title", number=season.number),
        subtitle=say("season-final" if closed else "season-so-far", count=season.tournaments),
        detail=lambda line: say("season-played", count=line.played),
        empty=say("board-empty-past" if closed else "season-empty"),
        choice=None if closed else SEASON,
        scale=say("season-scale"),
        closed=closed,
    )


def hall_button(say: Say) -> Button:
    return Button(say("button-hall"), button_id("hall-of-fame", 1))


def repost_button(say: Say, season: Season) -> Button:
    return Button(say("button-season-podium"), button_id("season-podium", season.number), Tone.MAIN)


async def _find_board(
    seasons: SeasonStore,
    podiums: PodiumStore,
    request: Request,
    at: str | None,
    copy_in: Say | None,
) -> Board:
    if at is not None and not (at.isdecimal() and len(at) <= _MOST_DIGITS):
        raise Refusal("refuse-unknown-button")
    latest = await seasons.open_number(request.scope)
    season = await seasons.find(request.scope, latest if at is None else int(at))
    if copy_in:
        return season_board(copy_in, season)
    say = request.say
    close = Button(say("button-close-season"), button_id("close-season", season.number))
    closable = request.manager and season.tournaments and not season.closed_at
    lost = request.manager and await podiums.is_lost(podium_key(request.scope, season.number))
    buttons = row(
        hall_button(say) if latest > 1 else None,
        close if closable else None,
        repost_button(say, season) if lost else None,
    )
    return season_board(say, season)._replace(buttons=buttons)


async def _prepare_podium(
    seasons: SeasonStore, posts: PodiumPosts, guild: discord.Guild, at: str, style: Style
) -> Compose:
    say, season = style.say, await seasons.find(guild.id, int(at))
    best, players = await posts.top(guild, season.board)
    board = season_board(say, season)._replace(buttons=row(hall_button(say)))
    heading = say("season-podium", number=season.number)
    return partial(final_podium, board, heading, best, players, style)
