"""Rematch: the same people in the same seats, at one table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot import clock
from bot.features.play.hand import keep_hand, rejoin
from bot.features.play.opening import blank_table, open_here, open_in_thread, open_table
from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.errors import Refusal
from bot.runtime.table import Table
from bot.messages.ids import button_id
from bot.table import lobby
from bot.table.state import TableState
from bot.table.terms import Kind, Stage

routes = Routes()


@routes.click("rematch")
async def rematch(request: Request, table_id: int) -> None:
    async with _latest(request, table_id) as (old, table):
        if table:
            await _sit(request, table)
        else:
            table = await _open(request, old)
    if table:
        await rejoin(request, table)


@routes.click("rematch-thread")
async def rematch_in_thread(request: Request, table_id: int) -> None:
    async with _latest(request, table_id) as (old, table):
        if table:
            await _sit(request, table)
        else:
            table = await open_in_thread(request, _lobby(request, old))
    # The offer becomes the hand.
    keep_hand(request, table)
    table.audience.redraw_hand(request.user_id)


@routes.click("free-seats")
async def free_seats(request: Request, table_id: int) -> None:
    table = await request.table(table_id)
    await table.change(lambda state: lobby.free_held_seats(state, request.user_id))


@asynccontextmanager
async def _latest(
    request: Request, table_id: int
) -> AsyncIterator[tuple[TableState, Table | None]]:
    """Give the asker's last match in a run of rematches, and its rematch if one is under way."""
    old = await request.table(table_id)
    if not old.state.stage.ended or old.state.kind is not Kind.LIVE:
        raise Refusal("refuse-not-over")
    while True:
        async with old.resuming:
            new = await request.club.room.rematch_of(old.state)
            if new and old.state.seat_of(request.user_id) and _taken_over(old.state, new.state):
                new = None
            if not (new and new.state.stage.ended and new.state.seat_of(request.user_id)):
                yield old.state, new if new and not new.state.stage.ended else None
                return
        old = new


def _taken_over(old: TableState, new: TableState) -> bool:
    """Tell whether onlookers dealt a rematch, or freed its seats, before any player came."""
    return not new.held and not any(new.seat_of(one.person.id) for one in old.sitters.values())


async def _sit(request: Request, table: Table) -> None:
    def step(state: TableState) -> TableState:
        if state.seat_of(request.user_id):
            return state
        if state.stage in (Stage.PLAYING, Stage.ASIDE):
            key = "refuse-rematch-dealt-room" if state.open_seats else "refuse-rematch-dealt"
            raise Refusal(key, channel=f"<#{state.channel_id}>")
        return lobby.sit_again(state, request.person, clock.now())

    await table.change(step)


async def _open(request: Request, old: TableState) -> Table | None:
    """Open it where the match was played, which is a thread if the hand came from an offer."""
    state, guild = _lobby(request, old), request.interaction.guild
    thread = guild and guild.get_thread(old.channel_id)
    beside = thread and thread.parent_id == request.channel_id and not thread.locked
    if beside and not request.club.room.in_channel(old.channel_id):
        return await open_table(request, state, thread_id=old.channel_id)
    return await open_here(request, state, button_id("rematch-thread", old.id))


def _lobby(request: Request, old: TableState) -> TableState:
    held = lobby.seats_to_hold(old)
    if len(held) == 4 and not old.seat_of(request.user_id):
        raise Refusal("refuse-not-your-rematch")
    empty = blank_table(request, old.match.rules.corrected(), old.levels)
    empty = replace(empty, tutor=old.tutor, rematch_of=old.id, held=held)
    return lobby.sit_again(empty, request.person, clock.now())
