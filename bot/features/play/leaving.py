"""Leaving a seat, stopping a table, and stopping those that nobody came back to finish."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.messages.ids import Action
from bot.messages.message import LABEL_LENGTH, Button, Message, Tone, message, note, row
from bot.messages.names import Names
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.table import lobby, play, presence
from bot.table.outcome import Result, verdicts
from bot.table.state import TableState
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.seats import Seat
from render.style import Say

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()

_MOST_CHOICES = 5
"""A plain message holds five rows."""


@routes.command("leave")
async def leave(env: "Env", request: Request) -> None:
    own = await _own_tables(request, env.tables)
    in_play = [table for table in own if table.state.stage.open]
    here = [table for table in in_play if table.state.venue.channel_id == request.channel_id]
    # A seat that is only promised can be given up even at a table that is aside.
    promised = [table for table in own if table.view_for(request.user_id).promised]
    if len(candidates := here or in_play or promised) == 1:
        await _leave(env, request, candidates[0])
    else:
        # A rated match that is aside can't be resumed alone. It can be given up, but never unasked.
        rated = [table for table in own if table.state.needs_both_teams]
        await ask_which_table(env, request, candidates or rated, leave_table)


@routes.click("stand-up")
async def stand_up(env: "Env", request: Request, table: Table) -> None:
    """Leave a lobby, and only a lobby: a click that comes after the deal must forfeit nothing."""
    if request.on_private_message and not table.state.seat_of(request.user_id):
        # The second half of a double tap.
        await request.replace(message(request.say("lobby-left")))
        return
    await table.change(lambda state: lobby.stand_up(state, request.user_id))
    if not env.hands.held(request, table):
        await request.tell(note(request.say("lobby-left")))


@routes.command("stop")
async def stop(env: "Env", request: Request) -> None:
    here, own = env.tables.shown_in(request.channel_id), await _own_tables(request, env.tables)
    scheduled = [table for table in own if table.state.policy.scheduled]
    unseated = [table for table in env.tables.public if not table.state.sitters]
    hosted = [
        table
        for table in (*own, *unseated)
        if table.state.host == request.user_id
        and table.state.policy.takes_clicks(table.state.venue, request.venue)
        and table is not here
    ]
    if here and _may_stop(request, here.state):
        if not any(table.state.stage.open for table in hosted + scheduled):
            await _stop(env, request, here)
            return
        hosted.insert(0, here)
    elif not hosted and (table := next(iter(scheduled), here)):
        raise _not_host(table.state)
    # Stopping can't be undone, so ask whenever it is unclear which table is meant.
    await ask_which_table(env, request, hosted, stop_table)


@routes.click("play-on")
async def play_on(env: "Env", request: Request) -> None:
    env.questions.answered(request)
    await request.show(note(request.say("stop-cancelled")))


async def _leave(env: "Env", request: Request, table: Table) -> None:
    def step(state: TableState) -> TableState:
        if not _may_leave(request, state):
            raise Refusal("refuse-no-table")
        left = presence.leave(state, request.user_id)
        env.questions.answered(request)
        return left

    state = await table.change(step)
    if state.stage in (Stage.LOBBY, Stage.CLOSED) and not state.policy.scheduled:
        # Their hand says that they have left, so the answer takes its place.
        if request.on_private_message:
            env.hands.adopt(request, table, seated=False)
        else:
            await env.hands.give(request, table)
        return
    if (seat := state.seat_of(request.user_id)) is None:
        await request.show(note(request.say("lobby-left")))
        return
    told = request.say("left-aside" if state.stage is Stage.ASIDE else state.policy.left_note)
    if seat in state.walked_out and state.stage is not Stage.PLAYING:
        told = request.say("lobby-left")
    await request.show(note(told, request.say("left-forfeit") if seat in state.leavers else ""))


async def _stop(env: "Env", request: Request, table: Table, confirmed: bool = False) -> None:
    def step(state: TableState) -> TableState:
        if not _may_stop(request, state):
            raise _not_host(state)
        stopped = play.stop(state, request.user_id)
        env.questions.answered(request)
        # After a walk-out the result is settled, so stopping changes it for nobody.
        return stopped if confirmed or not state.rated or state.walked_out else state

    if table.state.stage.ended and request.on_private_message:
        await request.show(note(request.say("refuse-ended")))
        return
    state = await table.change(step)
    if state.stage.ended:
        await request.show(note(request.say("stopped")))
        return
    results = verdicts(play.stop(state, request.user_id))
    losers = [seat for seat, result in results.items() if result is Result.LOST]
    question = stop_question(request.say, table.view_for(request.user_id), losers)
    await env.questions.ask(request, question, [state.id])


leave_table = routes.click("leave")(_leave)
stop_table = routes.click("stop")(_stop)


async def clear_leftovers(env: "Env") -> None:
    """Stop the tables that have closed, and the rated matches left aside, which are forfeited."""
    now = clock.now()
    await env.addresses.drop_expired_tokens(now)
    for table_id, guild_id in await env.leftovers.overdue(now):
        if env.shards.owns(guild_id) and (table := await env.tables.get_unless_damaged(table_id)):
            await table.change(partial(presence.stop_if_overdue, now=now))


def stop_question(say: Say, table: TableView, losers: Iterable[Seat]) -> Message:
    """Say whom stopping a rated match would cost, and ask."""
    names, costs = Names(say, table), list(losers)
    others = ", ".join(names.seat(seat) for seat in costs if seat is not table.seat)
    if table.seat in costs:
        cost = say("stop-costs-both", names=others) if others else say("stop-costs-you")
    else:
        cost = say("stop-costs-leavers", names=others) if others else say("stop-costs-nobody")
    return note(
        say("stop-question"),
        cost,
        row(
            Button(say("button-stop-match"), stop_table.id(table.id, confirmed=True), Tone.DANGER),
            Button(say("button-play-on"), play_on.id()),
        ),
    )


async def ask_which_table(
    env: "Env", request: Request, tables: list[Table], action: Action[[int]]
) -> None:
    """Ask which of a person's tables they mean, with a button for each."""
    if not tables:
        own = await env.tables.unfinished(request.scope, request.user_id, request.venue)
        attempt = any(not (one.state.policy.public or one.state.policy.scheduled) for one in own)
        raise Refusal("refuse-attempt-waits" if attempt else "refuse-no-table")
    views = (table.view_for(request.user_id) for table in tables[:_MOST_CHOICES])
    rows = (row(Button(_label(request.say, view), action.id(view.id))) for view in views)
    question = note(request.say(f"which-{action.name}"), *rows)
    await env.questions.ask(request, question, (table.state.id for table in tables))


async def _own_tables(request: Request, tables: Tables) -> list[Table]:
    own = await tables.unfinished(request.scope, request.user_id, request.venue)
    return [table for table in own if _may_leave(request, table.state)]


def _may_leave(request: Request, state: TableState) -> bool:
    if state.policy.scheduled:
        return state.require_seat(request.user_id) not in state.policy.seating.locked_out
    return state.policy.seating.open


def _may_stop(request: Request, state: TableState) -> bool:
    return state.policy.public and (request.user_id == state.host or request.moderator)


def _not_host(state: TableState) -> Refusal:
    return Refusal(state.policy.stop_refusal, host=f"<@{state.host}>")


def _label(say: Say, table: TableView) -> str:
    kind = say(table.policy.title or f"choice-{table.stage}")
    names = Names(say, table, plain=True)
    score = [names.score(table.view.sheet.total)] if table.view else []
    people = ", ".join(map(names.seat, table.sitters))
    return " · ".join(filter(None, (kind, *score, people)))[:LABEL_LENGTH]
