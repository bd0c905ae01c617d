"""`/belote league`: a division's table, the week's public message, and the champions."""

import math
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from bot.delivery.request import Request
from bot.delivery.table_messages import Presenter
from bot.errors import Refusal
from bot.features.challenges.challenge import Challenge, Contender, ranking
from bot.features.challenges.comparison import compare_button
from bot.features.challenges.reminders import reminders_button
from bot.features.challenges.results import (
    FieldNames,
    board_rows,
    closing_line,
    game_of,
    own_deal_lines,
    plain_text,
    playing_hand,
    progress_mark,
    reading_row,
    set_aside_line,
    standing_line,
)
from bot.features.league.ladder import BENCH, DEALS, MISSED_FOR_BENCH, MOVED, LeaguePolicy, podium
from bot.features.league.store import MOVES, join
from bot.features.play.table_message import table_message
from bot.features.routes import Routes
from bot.messages.message import Button, Illustration, Message, Tone, lines, message, row, small
from bot.messages.status import over
from bot.messages.terms import house_line
from bot.messages.text import timestamp
from bot.store.database import Transaction
from bot.table.policy import Policy
from bot.table.state import TableState
from bot.table.view import TableView
from render.boards import board_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.league.env import Env

routes = Routes(needs_server=True)

_PUBLIC_DIVISIONS = 3
_MOVERS_NAMED = 6
_WEEKS_PER_PAGE = 4


@routes.command("league")
async def league(env: "Env", request: Request) -> None:
    week, new = await env.league.join(request)
    await request.tell(await _division_page(env, request, week, None, welcome=new))


@routes.click("league-play")
async def play(env: "Env", request: Request) -> None:
    """Play the week under way, whichever week's message this is."""
    week, _ = await env.league.join(request)

    async def require_member(transaction: Transaction, state: TableState) -> None:
        await join(transaction, week, request.person)

    await env.attempts.play(request, LeaguePolicy, week, require_member)
    env.schedule.wake()


async def _week(env: "Env", request: Request, week_id: int) -> Challenge:
    return await env.challenges.find(week_id, request.venue, LeaguePolicy.kind)


@routes.click("league-table")
async def open_table(env: "Env", request: Request, week_id: int) -> None:
    await request.tell(await _division_page(env, request, await _week(env, request, week_id), None))


@routes.click("league-division")
async def turn_table(
    env: "Env", request: Request, week_id: int, division: int | None = None
) -> None:
    week = await _week(env, request, week_id)
    await request.show(await _division_page(env, request, week, division))


async def _open_week(env: "Env", request: Request, week_id: int) -> Challenge:
    if (week := await _week(env, request, week_id)).closed:
        raise Refusal("refuse-league-week-over")
    return week


@routes.click("league-leave")
async def ask_to_leave(env: "Env", request: Request, week_id: int) -> None:
    say, week = request.say, await _open_week(env, request, week_id)
    buttons = row(
        Button(say("button-league-stay"), turn_table.id(week.id)),
        Button(say("button-league-leave"), leave.id(week.id), Tone.DANGER),
    )
    await request.show(message(say("league-leave-question"), buttons))


@routes.click("league-quit")
async def leave(env: "Env", request: Request, week_id: int) -> None:
    week = await _open_week(env, request, week_id)
    await env.store.leave(week, request.user_id)
    env.schedule.wake()
    await request.show(message(request.say("league-left")))


async def _heading(env: "Env", say: Say, week: Challenge) -> str:
    title = say("league-week", number=await env.store.number(week))
    return lines(f"### 🏅 {title}", small(game_of(say, week)))


async def _week_button(env: "Env", say: Say, week: Challenge | None, way: str) -> Button | None:
    if week is None:
        return None
    label = say("button-league-week", way=way, number=await env.store.number(week))
    return Button(label, turn_table.id(week.id))


def _scale(say: Say, week: Challenge, field: Sequence[Contender]) -> str:
    """Explain the points, or why someone who has finished alone has none yet."""
    alone = not week.closed and sum(one.ended and one.counts for one in field) < 2
    return say("league-first" if alone else "league-scale")


def _play_button(say: Say, own: Contender | None = None) -> Button:
    stage = "ended" if own and own.ended else "begun" if own and own.begun else "awaited"
    return Button(say("button-league-play", stage=stage, deals=DEALS), play.id(), Tone.GO)


def champions_button(say: Say) -> Button:
    return Button(say("button-champions"), champions.id(1))


def _move_mark(contender: Contender) -> str:
    if contender.next_division in (None, contender.division):
        return ""
    if contender.next_division == BENCH:
        return "💤"
    return "🔼" if (contender.next_division or 0) < contender.division else "🔽"


def _table_lines(
    say: Say, field: Sequence[Contender], scores: bool, reader: int | None = None
) -> Iterator[str]:
    """List a division: by rank if its scores may be shown, and else by who has played."""
    field = [one for one in field if one.counts]
    names, placed = FieldNames(say, field), ranking(field, DEALS) if scores else []
    for line in placed:
        yield f"{standing_line(say, names, line, reader)} {_move_mark(line.contender)}".rstrip()
    for one in field:
        if not (scores and one.ended):
            mark = progress_mark(one) if one.next_division is None else "➖"
            you = say("board-you") if one.person.id == reader else ""
            yield " ".join(filter(None, (mark, names(one), you, _move_mark(one))))


async def _division_page(
    env: "Env", request: Request, week: Challenge, division: int | None, welcome: bool = False
) -> Message:
    say, divisions = request.say, await env.store.divisions(week)
    own = await env.challenges.contender(week.id, request.user_id)
    number = min(max(division or (own.division if own else 1), 1), divisions)
    field = await env.challenges.contenders(week.id, number)
    scores = week.closed or bool(own and own.ended)
    member = own is not None and not (week.closed or own.declined)

    def turn(key: str, other: int) -> Button | None:
        exists = 1 <= other <= divisions
        return Button(say(key, number=other), turn_table.id(week.id, other)) if exists else None

    stakes = say("league-stakes", moved=MOVED) if divisions > 1 else say("league-stakes-alone")
    before = await env.challenges.get(week.previous_id) if week.previous_id else None
    hall = Button(say("button-league-champions"), champions.id(1))
    return message(
        say("league-welcome", deals=DEALS, missed=MISSED_FOR_BENCH) if welcome else None,
        lines(
            await _heading(env, say, week),
            house_line(say, week.rules, length_stated=True),
            f"**{say('league-division', number=number)}**",
            *_table_lines(say, field, scores, request.user_id),
            set_aside_line(say, own),
        ),
        lines(
            small(_scale(say, week, field) if scores else say("league-hidden")),
            None if week.closed else small(stakes),
            None if week.closed else small(closing_line(say, week)),
        ),
        row(
            _play_button(say, own) if not week.closed and request.server.league else None,
            compare_button(say, week, field)
            if own and own.deals and own.division == number
            else None,
        ),
        row(turn("button-division-up", number - 1), turn("button-division-down", number + 1)),
        row(
            await _week_button(env, say, before, "before"),
            await _week_button(env, say, await env.store.after(week), "after"),
            hall if before or week.closed else None,
        ),
        row(
            reminders_button(say) if member else None,
            Button(say("button-league-leave"), ask_to_leave.id(week.id)) if member else None,
        ),
    )


async def public_message(env: "Env", week: Challenge, style: Style) -> Message:
    """Show the first divisions: who has played and, at the close, how they came out."""
    say, heading = style.say, await _heading(env, style.say, week)
    if not (week.closed or env.preferences.server(week.scope).league):
        return message(heading, say("league-off"))
    divisions = await env.store.divisions(week)
    shown = range(1, min(divisions, _PUBLIC_DIVISIONS) + 1)
    fields = [await env.challenges.contenders(week.id, number) for number in shown]
    tables = [
        lines(
            f"**{say('league-division', number=number)}**", *_table_lines(say, field, week.closed)
        )
        for number, field in zip(shown, fields, strict=True)
    ]
    more = (
        small(say("league-more", count=divisions - len(shown))) if divisions > len(shown) else None
    )
    open_button = Button(say("button-league-table"), open_table.id(week.id))
    if week.closed:
        title = say("league-week", number=await env.store.number(week))
        picture = _picture(style, title, fields[0], tables[0])
        return message(heading, picture or tables[0], *tables[1:], more, row(open_button))
    return message(
        lines(heading, house_line(say, week.rules, length_stated=True)),
        lines(*[one async for one in _news(env, say, week)]),
        *tables,
        lines(more, small(say("league-how")), small(closing_line(say, week))),
        row(_play_button(say), open_button),
    )


def _picture(
    style: Style, title: str, field: Sequence[Contender], words: str
) -> Illustration | None:
    say, names = style.say, FieldNames(style.say, field)
    rows = board_rows(names, ranking(field, DEALS))
    draw = partial(board_picture, say("league-division", number=1), title, rows, style)
    return Illustration(say, draw, plain_text(words), lambda: words) if rows else None


async def _news(env: "Env", say: Say, week: Challenge) -> AsyncIterator[str]:
    """Say who won the week before, and who moved."""
    if week.previous_id is None:
        return
    top = await env.challenges.contenders(week.previous_id, 1)
    winners = [one.contender for one in podium(top) if one.rank == 1]
    if winners:
        yield say("league-champion", names=", ".join(map(FieldNames(say, top), winners)))
    for way in MOVES:
        movers, count = await env.store.movers(week.previous_id, way, _MOVERS_NAMED)
        if movers:
            names = ", ".join(map(FieldNames(say, movers), movers))
            yield say("league-moved", way=way, names=names, more=count - len(movers))


@routes.click("champions")
async def champions(env: "Env", request: Request, page: int) -> None:
    say, closed = request.say, await env.store.weeks_closed(request.scope)
    pages = max(1, math.ceil(closed / _WEEKS_PER_PAGE))
    page = min(max(page, 1), pages)
    told = []
    for week in await env.store.closed_weeks(
        request.scope, (page - 1) * _WEEKS_PER_PAGE, _WEEKS_PER_PAGE
    ):
        field = await env.challenges.contenders(week.id, 1)
        names = FieldNames(say, field)
        places = [standing_line(say, names, one) for one in podium(field)]
        title = say("league-week", number=await env.store.number(week))
        told.append(
            lines(
                f"**{title}** · {timestamp(week.closes_at, 'd')}",
                *places or [say("board-empty-past")],
            )
        )
    newer = Button(say("board-previous"), champions.id(page - 1), disabled=page == 1)
    older = Button(say("board-next"), champions.id(page + 1), disabled=page == pages)
    await request.show(
        message(
            f"### {say('champions-title')}",
            *told or [say("board-empty-past")],
            row(newer, older) if pages > 1 else None,
            row(await _week_button(env, say, await env.store.latest(request.scope), "after")),
        )
    )


def league_hand(table: TableView, style: Style) -> Message:
    """Show an attempt to its player, and at its end their division as it stands."""
    say, policy = style.say, table.policy
    assert isinstance(policy, LeaguePolicy)
    week, field = policy.challenge, policy.field
    heading = f"🏅 {say('league-title')} · {game_of(say, week)}"
    own = next((one for one in field if one.table_id == table.id), None)
    if not (over(table) and own):
        return playing_hand(table, style, heading)
    return message(
        lines(f"**{heading}**", *own_deal_lines(say, week, own.deals or ())),
        lines(
            f"### {say('league-division', number=own.division)}",
            *_table_lines(say, field, True, own.person.id),
            set_aside_line(say, own),
            small(_scale(say, week, field)),
            None if week.closed else small(closing_line(say, week)),
        ),
        row(
            compare_button(say, week, field),
            Button(say("button-league-table"), open_table.id(week.id)),
        ),
        reading_row(say, table),
    )


@routes.table_kind(LeaguePolicy, Presenter(league_hand, table_message))
async def read_policy(env: "Env", row: sqlite3.Row) -> Policy:
    return await env.attempts.read_policy(LeaguePolicy, row)
