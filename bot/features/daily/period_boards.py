"""The boards and podiums of the daily's periods, and the board of the rating."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.boards.board import Board, alt_text, medallists, picture_row, podium_lines
from bot.features.boards.leaderboard import open_board, open_button
from bot.features.boards.podiums import Compose, final_podium
from bot.features.daily.days import GameChange, Period
from bot.features.daily.messages import daily_game, daily_heading, game_change
from bot.features.daily.playing import play_button
from bot.features.rankings.standing_store import BoardStanding
from bot.messages.message import Button, Illustration, Message, lines, message, row, small
from bot.messages.text import day_name, day_name_before, month_name
from bot.table.terms import NO_SERVER
from engine.game.rules import Rules
from render.boards import podium_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.daily.env import Env

_DAYS = (Period.TODAY, Period.YESTERDAY)
_WEEKS = (Period.WEEK, Period.LAST_WEEK)
_MONTHS = (Period.MONTH, Period.LAST_MONTH)


async def find_board(
    env: "Env", period: Period, request: Request, period_id: str | None, copy_language: Say | None
) -> Board:
    today = await env.challenge.today(request.scope, request.venue.locale)
    day = today.date if period_id is None else _read_day(period_id)
    if copy_language:
        board = dated_board(copy_language, period, day)
    else:
        barred = await env.bars.barred(request.scope, request.user_id)
        cannot_play = barred or await env.attempts.spent(today, request.user_id)
        board = period_board(request.say, period, day, today.date, cannot_play)
    return _worldwide(copy_language or request.say, board) if request.scope == NO_SERVER else board


def dated_board(say: Say, period: Period, day: date) -> Board:
    """Describe a period's board by its dates, for a copy that will be read on later days."""
    first = period.first_day(day)
    if period in _DAYS:
        title, subtitle = say("daily-title"), day_name(say, first)
    elif period in _WEEKS:
        title, subtitle = say("board-past-week"), _week_name(say, first, period.last_day(day))
    elif period in _MONTHS:
        title, subtitle = say("board-past-month"), month_name(say, first)
    else:
        title, subtitle = say(f"choice-{period}"), say(f"board-{period}")
    detail, empty = partial(_detail, say, period), say("board-empty-past")
    scale = say("board-sum-of-dailies") if period in (*_WEEKS, *_MONTHS) else None
    key = period.board(day)
    return Board(period.value, str(day), key, title, subtitle, detail, empty, scale=scale)


def period_board(
    say: Say, period: Period, day: date, today: date, cannot_play: bool = False
) -> Board:
    """Describe a period's board relative to today."""
    board = dated_board(say, period, day)
    if not cannot_play and period is not Period.RATING:
        board = board._replace(play=replace(play_button(say), label=say("button-board-daily")))
    # A board opened as "today" may be the menu's "yesterday" by now, or older than any entry.
    current = next((one for one in Period if one.board(today) == board.standings_key), None)
    if current is None:
        return board._replace(closed=True)
    closed = current in (Period.LAST_WEEK, Period.LAST_MONTH)
    board = board._replace(choice=current.value, title=say(f"choice-{current}"), closed=closed)
    if current is Period.WEEK:
        since = say("board-since", date=day_name(say, current.first_day(today)))
        board = board._replace(subtitle=since)
    if closed or (cannot_play and current is not Period.RATING):
        return board
    has_own_text = current in (Period.YESTERDAY, Period.RATING)
    return board._replace(empty=say(f"board-empty-{current}" if has_own_text else "board-empty"))


def _worldwide(say: Say, board: Board) -> Board:
    subtitle = f"{say('worldwide-board')} · {board.subtitle}"
    scale = " · ".join(filter(None, (board.scale, say("worldwide-about"))))
    return board._replace(subtitle=subtitle, scale=scale, anonymous=True)


def _week_name(say: Say, first: date, last: date) -> str:
    return say("board-week-of", first=day_name_before(say, first, last), last=day_name(say, last))


def _detail(say: Say, period: Period, standing: BoardStanding) -> str:
    if period in _DAYS:
        return say("board-won") if standing.wins else ""
    return say("board-matches" if period is Period.RATING else "board-days", count=standing.played)


def _read_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Refusal("refuse-unknown-button") from None
    # The first year has no month before it, and the last has no end to its last week.
    if day.year in (date.min.year, date.max.year):
        raise Refusal("refuse-unknown-button")
    return day


async def prepare_podium(
    env: "Env", period: Period, guild: discord.Guild, period_id: str, style: Style
) -> Compose | None:
    """Read what a period's podium shows. A week or a month with an empty board has none."""
    day, say = date.fromisoformat(period_id), style.say
    best, players = await env.posts.top(guild, period.board(day))
    if period is Period.TODAY:
        rules, change = await env.days.rules(guild.id, day), await env.days.next_game(guild.id, day)
        return partial(podium_message, day, rules, change, best, players, style)
    heading = say("podium-week" if period is Period.WEEK else "podium-month")
    board = dated_board(say, period, day)
    return partial(final_podium, board, heading, best, players, style) if best else None


def podium_message(
    day: date,
    rules: Rules,
    change: GameChange | None,
    best: Sequence[BoardStanding],
    players: int,
    style: Style,
) -> Message:
    """Show a day's podium to the channel, and invite it to the next daily."""
    say, top = style.say, medallists(style.say, best)
    board, heading = dated_board(say, Period.TODAY, day), daily_heading(say, day, rules)
    subtitle = f"{board.subtitle} · {daily_game(say, rules)}"
    rows = [picture_row(board, one) for one in top]
    draw = partial(podium_picture, board.title, subtitle, rows, style)
    return message(
        Illustration(say, draw, alt_text(say, heading, top)) if top else None,
        lines(
            f"**{heading}**",
            podium_lines(say, top),
            small(say("board-players", count=players)) if top else say("podium-empty"),
            say("podium-new-day"),
            game_change(say, change) if change else None,
        ),
        row(
            play_button(say),
            open_button(say, board),
            Button(say("button-week"), open_board.id(Period.WEEK, str(day))),
        ),
    )
