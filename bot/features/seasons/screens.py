"""A season's board and podium, the hall of fame, and closing a season."""

import asyncio
import math
import zlib
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot import clock
from bot.delivery.request import Request
from bot.delivery.venues import require_postable
from bot.errors import Refusal
from bot.features.boards.board import MAX_PODIUM_LINES, Board, medallists, podium_lines
from bot.features.boards.leaderboard import turn_page
from bot.features.boards.podiums import Compose, channel_fault, final_podium
from bot.features.league.screens import champions_button
from bot.features.rankings.standing_store import BoardStanding
from bot.features.routes import Routes
from bot.features.seasons.store import SEASON, Season, podium_key
from bot.messages.ids import CHOSEN
from bot.messages.message import Button, Menu, MenuOption, Message, Tone, lines, message, row, small
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.seasons.env import Env

routes = Routes(needs_server=True)
_MOST_DIGITS = 9
_SEASONS_PER_PAGE = 4
_NAMES_PER_SEASON = 6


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
    return Button(say("button-hall"), hall_of_fame.id(1))


def repost_button(say: Say, season: Season) -> Button:
    return Button(say("button-season-podium"), post_lost_podium.id(season.number), Tone.MAIN)


async def find_board(env: "Env", request: Request, at: str | None, copy_in: Say | None) -> Board:
    if at is not None and not (at.isdecimal() and len(at) <= _MOST_DIGITS):
        raise Refusal("refuse-unknown-button")
    latest = await env.seasons.open_number(request.scope)
    season = await env.seasons.find(request.scope, latest if at is None else int(at))
    if copy_in:
        return season_board(copy_in, season)
    say = request.say
    close = Button(say("button-close-season"), ask_to_close.id(season.number))
    closable = request.manager and season.tournaments and not season.closed_at
    lost = request.manager and await env.posts.store.is_lost(
        podium_key(request.scope, season.number)
    )
    buttons = row(
        hall_button(say) if latest > 1 or await env.league.weeks_closed(request.scope) else None,
        close if closable else None,
        repost_button(say, season) if lost else None,
    )
    return season_board(say, season)._replace(buttons=buttons)


async def prepare_podium(env: "Env", guild: discord.Guild, at: str, style: Style) -> Compose:
    say, season = style.say, await env.seasons.find(guild.id, int(at))
    best, players = await env.posts.top(guild, season.board)
    board = season_board(say, season)._replace(buttons=row(hall_button(say)))
    heading = say("season-podium", number=season.number)
    return partial(final_podium, board, heading, best, players, style)


@routes.click("hall-of-fame")
async def hall_of_fame(env: "Env", request: Request, page: int) -> None:
    scope, guild = request.scope, request.interaction.guild
    numbers = range(await env.seasons.open_number(scope) - 1, 0, -1)
    pages = max(1, math.ceil(len(numbers) / _SEASONS_PER_PAGE))
    page = min(max(page, 1), pages)
    page_numbers = numbers[(page - 1) * _SEASONS_PER_PAGE :][:_SEASONS_PER_PAGE]
    seasons = [await env.seasons.find(scope, number) for number in page_numbers]
    await env.members.note_present(scope, request.person)
    await asyncio.gather(*(env.members.refresh_page(guild, one.board) for one in seasons))
    best = {
        one: await env.standings.standings(scope, one.board, 0, MAX_PODIUM_LINES) for one in seasons
    }
    removed = await env.bars.is_removed(scope, request.user_id)
    league = champions_button(request.say) if await env.league.weeks_closed(scope) else None
    await request.show(_hall_message(request.say, best, page, pages, removed, league))


@routes.click("past-season")
async def past_season(env: "Env", request: Request, number: int) -> None:
    await request.show(await env.leaderboard.page(request, SEASON, 1, str(number)))


def _hall_message(
    say: Say,
    best: Mapping[Season, Sequence[BoardStanding]],
    page: int,
    pages: int,
    removed: bool,
    league: Button | None,
) -> Message:
    options = tuple(
        MenuOption(say("season-title", number=one.number), str(one.number)) for one in best
    )
    previous = Button(say("board-previous"), hall_of_fame.id(page - 1), disabled=page < 2)
    later = Button(say("board-next"), hall_of_fame.id(page + 1), disabled=page == pages)
    return message(
        f"### {say('hall-title')}",
        *([_entry(say, one, top) for one, top in best.items()] or [say("hall-empty")]),
        small(say("board-page", page=page, pages=pages)) if pages > 1 else None,
        say("board-removed") if removed else None,
        row(previous, later) if pages > 1 else None,
        Menu(say("hall-choose"), past_season.id(CHOSEN), options) if options else None,
        row(Button(say("choice-season"), turn_page.id(SEASON, 1)), league),
    )


def _entry(say: Say, season: Season, best: Sequence[BoardStanding]) -> str:
    assert season.closed_at
    day = f"<t:{int(season.closed_at.timestamp())}:D>"
    return lines(
        f"**{say('season-title', number=season.number)}**",
        small(say("season-played", count=season.tournaments), say("hall-closed", date=day)),
        podium_lines(say, medallists(say, best), _NAMES_PER_SEASON) or say("board-empty-past"),
    )


async def _ask(env: "Env", request: Request, number: int, changed: bool = False) -> None:
    await env.recounts.finish_season(request.scope, number)
    season = await env.seasons.find(request.scope, number)
    if season.closed_at:
        await request.show(_already_closed(request.say, season))
        return
    top, channel_id = await _medallists(env, request, season), _podium_channel(request)
    unfinished = await env.seasons.under_way(request.scope)
    await request.show(_question(request.say, season, top, channel_id, unfinished, changed))


async def _post_podium(env: "Env", request: Request, season: Season, channel_id: int) -> None:
    """Post a podium that is queued, and tell the manager how that went."""
    key, store = podium_key(request.scope, season.number), env.posts.store
    await env.posts.backlog.attempt(request.scope)
    owed, lost = key in await store.owed(request.scope), await store.is_lost(key)
    await request.show(_closed(request.say, season, channel_id, lost=lost, owed=owed))


async def _medallists(env: "Env", request: Request, season: Season) -> list[BoardStanding]:
    """Return a season's podium, or refuse to close an empty one."""
    await env.members.refresh_page(request.interaction.guild, season.board)
    if best := await env.standings.standings(request.scope, season.board, 0, MAX_PODIUM_LINES):
        return medallists(request.say, best)
    raise Refusal("refuse-season-empty", number=season.number)


@routes.click("close-season")
async def ask_to_close(env: "Env", request: Request, number: int) -> None:
    request.require_manager("refuse-season-not-manager")
    await _ask(env, request, number)


@routes.click("confirm-season")
async def confirm(env: "Env", request: Request, number: int, fingerprint: int) -> None:
    request.require_manager("refuse-season-not-manager")
    await env.recounts.finish_season(request.scope, number)
    season = await env.seasons.find(request.scope, number)
    if not season.closed_at:
        top, channel_id = await _medallists(env, request, season), _podium_channel(request)
        unchanged = _fingerprint(season, top) == fingerprint
        if unchanged and await env.seasons.close(request.scope, season, clock.now(), channel_id):
            await _post_podium(env, request, season, channel_id)
            return
    await _ask(env, request, number, changed=True)


@routes.click("season-podium")
async def post_lost_podium(env: "Env", request: Request, number: int) -> None:
    request.require_manager("refuse-season-not-manager")
    season = await env.seasons.find(request.scope, number)
    if not season.closed_at:
        raise Refusal("refuse-unknown-button")
    channel_id = _podium_channel(request)
    if await env.posts.store.requeue_lost(podium_key(request.scope, number), channel_id):
        await _post_podium(env, request, season, channel_id)
    else:
        await request.show(_already_closed(request.say, season))


def _podium_channel(request: Request) -> int:
    """Return the results channel if it works, else this one. Refuse if neither does."""
    channel_id = request.server.results_channel
    if channel_id and not channel_fault(request.interaction.guild, channel_id):
        return channel_id
    require_postable(request)
    return request.channel_id


def _fingerprint(season: Season, top: Sequence[BoardStanding]) -> int:
    """Return a checksum of the podium shown, so that confirming closes only what was seen."""
    podium = season.tournaments, [(one.person.id, one.score) for one in top]
    return zlib.crc32(repr(podium).encode())


def _question(
    say: Say,
    season: Season,
    top: Sequence[BoardStanding],
    channel_id: int,
    unfinished: int,
    changed: bool,
) -> Message:
    number, following = season.number, season.number + 1
    confirm_id = confirm.id(number, _fingerprint(season, top))
    return message(
        say("season-changed") if changed else None,
        lines(
            say("season-ask", number=number),
            podium_lines(say, top),
            small(say("season-so-far", count=season.tournaments)),
        ),
        lines(
            say("season-ask-effects", channel=f"<#{channel_id}>", following=following),
            say("season-ask-playing", count=unfinished, following=following)
            if unfinished
            else None,
        ),
        row(
            Button(say("button-close-season"), confirm_id, Tone.DANGER),
            Button(say("button-keep-season"), turn_page.id(SEASON, 1, str(number))),
        ),
    )


def _closed(say: Say, season: Season, channel_id: int, *, lost: bool, owed: bool) -> Message:
    podium = say("season-posting" if owed else "season-posted", channel=f"<#{channel_id}>")
    return message(
        lines(say("season-closed", number=season.number), say("season-lost") if lost else podium),
        row(repost_button(say, season) if lost else None, hall_button(say)),
    )


def _already_closed(say: Say, season: Season) -> Message:
    return message(say("season-already-closed", number=season.number), row(hall_button(say)))
