"""The lobby's Host button, and the private panel that it opens."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.gathering.finding_players import pingable_role
from bot.features.play.table_message import teams_line
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.ids import CHOSEN, Action
from bot.messages.message import Button, Menu, MenuOption, Message, lines, message, row, small
from bot.messages.names import Names
from bot.messages.text import countdown
from bot.runtime.table import Step, Table
from bot.table import lobby
from bot.table.people import Person
from bot.table.state import TableState
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.seats import Seat
from render.style import Say

if TYPE_CHECKING:
    from bot.features.gathering.env import Env

routes = Routes()

_MOST_OPTIONS = 25


@routes.answer(ids.HOST)
async def open_tools(env: "Env", request: Request, table: Table) -> None:
    await _change(env, request, table, lambda state: state)


# Each control carries the value that it sets, so a second tap doesn't undo the first.
@routes.click("host-friendly")
async def set_friendly(env: "Env", request: Request, table: Table, on: bool) -> None:
    await _change(env, request, table, lambda state: replace(state, friendly=on))


@routes.click("host-wait")
async def wait_long(env: "Env", request: Request, table: Table, on: bool) -> None:
    await _change(env, request, table, lambda state: lobby.wait_long(state, on, clock.now()))


@routes.click("host-draw")
async def draw_teams(env: "Env", request: Request, table: Table, number: int) -> None:
    await _change(env, request, table, lambda state: lobby.draw_teams(state, number))


@routes.click("host-free")
async def free_seats(env: "Env", request: Request, table: Table) -> None:
    await _change(env, request, table, lambda state: lobby.free_held_seats(state, request.user_id))


@routes.click("host-remove")
async def remove(env: "Env", request: Request, table: Table, user_id: int) -> None:
    await _change(env, request, table, lambda state: lobby.remove(state, user_id))


@routes.click("host-let-back")
async def let_back(env: "Env", request: Request, table: Table, user_id: int) -> None:
    await _change(env, request, table, lambda state: lobby.let_back(state, user_id))


@routes.click("host-call", needs_server=True)
async def ping_players(env: "Env", request: Request, table: Table) -> None:
    def step(state: TableState) -> TableState:
        return lobby.ping_players(lobby.attend(state, request.user_id, now), role.id, now)

    now = clock.now()
    try:
        # Checked before the rate limit, whose refusal would be less useful.
        lobby.require_room(lobby.attend(table.state, request.user_id, now))
        role = pingable_role(request)
        async with env.cooldowns.spend(request.scope, now):
            await table.change(step)
    except Refusal as refusal:
        await _show(env, request, table, refusal)
    else:
        await _show(env, request, table)


async def _change(env: "Env", request: Request, table: Table, step: Step) -> None:
    try:
        await table.change(lambda state: step(lobby.attend(state, request.user_id, clock.now())))
    except Refusal as refusal:
        await _show(env, request, table, refusal)
    else:
        await _show(env, request, table)


async def _show(env: "Env", request: Request, table: Table, refusal: Refusal | None = None) -> None:
    """Show the tools as they are now, or else why the asker has none."""

    def tools_unavailable(state: TableState) -> bool:
        return state.stage is not Stage.LOBBY or state.host != request.user_id

    state, say = table.state, request.say
    why = say(refusal.key, **refusal.values) if refusal else None
    if tools_unavailable(state):
        await request.show(message(why or say("host-tools-over")))
        return
    panel = host_message(say, table.view_for(request.user_id), list(state.removed.values()), why)
    await env.questions.ask(request, panel, [state.id], tools_unavailable)


def host_message(say: Say, table: TableView, removed: Sequence[Person], why: str | None) -> Message:
    """Offer what can be done to a lobby, under the reason why the last click did nothing."""
    gathering, friendly = table.gathering, table.friendly
    people = [one.person for one in table.sitters.values()] + list(table.awaited_guests.values())
    guests = [one for one in people if one.id != table.host]
    waits = gathering.waits_until is not None
    can_ping = len(people) < len(Seat) and table.venue.can_post
    rateable = table.venue.has_ratings
    draw = Button(say("button-draw"), draw_teams.id(table.id, gathering.draws + 1))
    rating = say("button-make-rated" if friendly else "button-make-friendly")
    wait = say("button-stop-waiting" if waits else "button-wait")
    return message(
        lines(
            f"### {say('host-title')}",
            teams_line(say, table) if gathering.as_drawn else None,
            say("host-friendly" if friendly else "host-may-be-rated") if rateable else None,
            _waiting(say, table),
            say("host-called") if gathering.call else None,
        ),
        why and f"⚠️ {why}",
        row(
            Button(say("button-call-players"), ping_players.id(table.id)) if can_ping else None,
            Button(wait, wait_long.id(table.id, not waits)),
        ),
        row(
            draw if guests else None,
            Button(rating, set_friendly.id(table.id, not friendly)) if rateable else None,
        ),
        row(
            Button(say("button-free-seats"), free_seats.id(table.id))
            if table.awaited_guests
            else None
        ),
        _menu(say, table, say("host-remove"), remove, guests),
        _menu(say, table, say("host-let-back"), let_back, removed[-_MOST_OPTIONS:]),
        small(say("host-note")),
    )


def _waiting(say: Say, table: TableView) -> str:
    if (until := table.gathering.waits_until) and until > table.now:
        return say("host-waits", countdown=countdown(until))
    return say("host-closes")


def _menu(
    say: Say, table: TableView, prompt: str, action: Action[[int, int]], people: Sequence[Person]
) -> Menu | None:
    names = Names(say, table, plain=True)
    options = tuple(
        MenuOption(one.name or names.person(one), str(one.id), one.username or None)
        for one in people
    )
    return Menu(prompt, action.id(table.id, CHOSEN), options) if options else None
