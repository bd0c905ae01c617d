"""Rematch: the same people in the same seats, at one table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.play.opening import blank_table
from bot.features.routes import Routes
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.table import lobby
from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.seats import Seat

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()


@routes.click("rematch")
async def rematch(env: "Env", request: Request, table: Table) -> None:
    async with _latest_match(request, table, env.tables) as (old, new):
        if new:
            await _sit(request, old, new)
        else:
            new = await _open(env, request, old)
    if new:
        await env.starter.rejoin(request, new)


@routes.click("rematch-thread")
async def rematch_in_thread(env: "Env", request: Request, table: Table) -> None:
    async with _latest_match(request, table, env.tables) as (old, new):
        if new:
            await _sit(request, old, new)
        else:
            new = await env.starter.open_in_thread(request, _lobby(request, old))
    # The offer becomes the hand.
    env.hands.adopt(request, new)


@routes.click("free-seats")
async def free_seats(env: "Env", request: Request, table: Table) -> None:
    def step(state: TableState) -> TableState:
        freed = lobby.free_held_seats(state, request.user_id)
        return lobby.note_host_click(freed, request.user_id, clock.now())

    await table.change(step)


@asynccontextmanager
async def _latest_match(
    request: Request, old: Table, tables: Tables
) -> AsyncIterator[tuple[TableState, Table | None]]:
    """Give the asker's last match in a run of rematches, and its rematch if one is under way."""
    if not old.state.stage.ended or not old.state.policy.seating.open:
        raise Refusal("refuse-not-over")
    while True:
        async with old.resuming:
            new = await tables.rematch_of(old.state)
            if (
                new
                and old.state.seat_of(request.user_id)
                and _left_to_onlookers(old.state, new.state)
            ):
                new = None
            if not (new and new.state.stage.ended and new.state.seat_of(request.user_id)):
                yield old.state, new if new and not new.state.stage.ended else None
                return
        old = new


def _left_to_onlookers(old: TableState, new: TableState) -> bool:
    return not new.held and not any(new.seat_of(one.person.id) for one in old.sitters.values())


async def _sit(request: Request, old: TableState, table: Table) -> None:
    def step(state: TableState) -> TableState:
        if state.seat_of(request.user_id):
            return state
        if state.stage in (Stage.PLAYING, Stage.ASIDE):
            key = "refuse-rematch-dealt-room" if state.open_seats else "refuse-rematch-dealt"
            raise Refusal(key, channel=f"<#{state.venue.channel_id}>")
        return lobby.sit_again(state, request.person, clock.now(), old.seat_of(request.user_id))

    await table.change(step)


async def _open(env: "Env", request: Request, old: TableState) -> Table | None:
    """Open the rematch where the match was played: a thread, if the hand came from an offer."""
    state, guild = _lobby(request, old), request.interaction.guild
    thread = guild and guild.get_thread(old.venue.channel_id)
    beside = thread and thread.parent_id == request.channel_id and not thread.locked
    if beside and not env.tables.in_channel(old.venue.channel_id):
        return await env.starter.open(request, state.in_channel(old.venue.channel_id))
    return await env.starter.open_here(request, state, rematch_in_thread.id(old.id))


def _lobby(request: Request, old: TableState) -> TableState:
    held = lobby.seats_to_hold(old)
    if not old.seat_of(request.user_id):
        # Whoever opens it is its host.
        raise Refusal(
            "refuse-not-your-rematch" if len(held) == len(Seat) else "refuse-rematch-unopened"
        )
    setup = old.setup._replace(opened_at=clock.now(), rematch_of=old.id)
    blank = blank_table(request, old.policy, old.match.rules.corrected(), setup)
    empty = replace(blank, held=held, friendly=old.friendly)
    return lobby.sit_again(empty, request.person, clock.now())
