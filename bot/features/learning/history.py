"""`/belote history`: a person's past matches, a page at a time."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.features.learning.review import show_match_review
from bot.features.learning.store import PastMatch
from bot.features.routes import Routes
from bot.messages.ids import CHOSEN
from bot.messages.message import Button, Menu, MenuOption, Message, lines, message, row, small
from bot.messages.names import recalled_names
from bot.messages.text import game_name, margin_text, occasion_name, points_text, signed, timestamp
from bot.runtime.table import Table
from bot.table.outcome import Result, result_of
from bot.table.policy import Placing
from engine.game.seats import Team
from render.style import Say

if TYPE_CHECKING:
    from bot.features.learning.env import Env

routes = Routes()

PAGE = 8
_MOST_PAGES = 10**6


def history_message(say: Say, matches: Sequence[PastMatch], page: int, more: bool) -> Message:
    """List one page of matches, newest first, to choose one to review."""
    if not matches:
        return message(say("history-none"))
    told, options = [f"### {say('history-title')}"], []
    for number, match in enumerate(matches, page * PAGE + 1):
        told += match_lines(say, number, match)
        if match.sheet.counts:
            game = game_name(say, match.game, match.deal_limit)
            label = f"{number}. {result_text(say, match)} · {game}"
            options.append(MenuOption(label, str(match.table)))
    return message(
        lines(*told),
        Menu(say("history-choose"), open_past_match.id(CHOSEN), tuple(options))
        if options
        else None,
        row(
            Button(say("button-newer"), turn_history.id(page - 1)) if page else None,
            Button(say("button-older"), turn_history.id(page + 1)) if more else None,
        ),
    )


def match_lines(say: Say, number: int, match: PastMatch) -> Iterator[str]:
    date = timestamp(match.opened_at, "f")
    yield say("history-line", number=number, result=result_text(say, match), date=date)
    if occasion := match.occasion:
        name = occasion_name(say, occasion)
        yield small(say("history-occasion", name=name, round=occasion.round))
    yield small(game_name(say, match.game, match.deal_limit), _details_text(say, match))


def result_text(say: Say, match: PastMatch) -> str:
    if match.secret:
        return say("history-secret-voided" if match.voided else "history-secret")
    total, team = match.sheet.total, match.seat.team
    if match.placing and not match.voided:
        return _placing_text(say, match.placing, margin_text(total.margin(team)))
    team_ahead = next((one for one in Team if total.margin(one) > 0), None)
    outcome: str = match.result or ("finished" if match.finished else "stopped")
    if match.voided:
        outcome = "voided"
    elif match.result and not (match.finished and match.result is result_of(team, team_ahead)):
        outcome += "-by-forfeit"
    return say(f"history-{outcome}", score=f"{total[team]}–{total[team.other]}")


def _placing_text(say: Say, placing: Placing, margin: str) -> str:
    if placing.rank is None:
        return say("history-unranked" if placing.final else "history-awaited", margin=margin)
    if len(placing.points) > 2:
        return say("history-placed", rank=placing.rank, players=len(placing.points))
    result = Result.DRAWN if placing.drawn else Result.WON if placing.won else Result.LOST
    return say(f"history-{result}", score="–".join(map(points_text, placing.points)))


def _details_text(say: Say, match: PastMatch) -> str:
    company, change = _company(say, match), None if match.voided else match.rating_change
    return say("history-rated", company=company, change=signed(change)) if change else company


def _company(say: Say, match: PastMatch) -> str:
    if match.title:
        return say(match.title)
    names = recalled_names(say, match.people)
    first, second = (names[seat] for seat in match.seat.team.other.seats)
    opponents = say("name-pair", first=first, second=second)
    return say("history-company", partner=names[match.seat.partner], opponents=opponents)


@routes.command("history")
async def history(env: "Env", request: Request) -> None:
    await request.tell(await _history(env, request, 0))


@routes.click("history")
async def turn_history(env: "Env", request: Request, page: int) -> None:
    await request.show(await _history(env, request, min(page, _MOST_PAGES)))


async def _history(env: "Env", request: Request, page: int) -> Message:
    # One more than a page tells whether there is another.
    offsets = range(page * PAGE, (page + 1) * PAGE + 1)
    matches = await env.history_store.past_matches(
        request.scope, request.user_id, clock.now(), offsets
    )
    return history_message(request.say, matches[:PAGE], page, more=len(matches) > PAGE)


@routes.click("history-open")
async def open_past_match(env: "Env", request: Request, table: Table) -> None:
    await show_match_review(env, request, await env.archive.reviewable(request, table))
