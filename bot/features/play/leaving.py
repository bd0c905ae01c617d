"""Leaving a seat, and stopping a table."""

from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.errors import Refusal
from bot.runtime.table import Table
from bot.messages.message import message, note
from bot.features.play.questions import stop_question, table_choice
from bot.table.outcome import verdicts
from bot.table import lobby, play, presence
from bot.table.state import TableState
from bot.table.terms import Kind, Stage

routes = Routes()


@routes.command("leave")
async def leave(request: Request) -> None:
    tables = await _own_tables(request)
    in_play = [table for table in tables if table.state.stage.open]
    here = [table for table in in_play if table.state.channel_id == request.channel_id]
    # A seat that is only promised is worth giving up even at a table that is aside.
    promised = [table for table in tables if table.view_for(request.user_id).promised]
    if len(meant := here or in_play or promised) == 1:
        await _leave(request, meant[0])
    else:
        await _ask_which(request, meant, "leave")


@routes.click("leave")
async def leave_table(request: Request, table_id: int) -> None:
    await _leave(request, await request.table(table_id))


@routes.click("stand-up")
async def stand_up(request: Request, table_id: int) -> None:
    """Leave a lobby, and only a lobby: a click that comes after the deal must forfeit nothing."""
    table = await request.table(table_id)
    if request.on_private_message and not table.state.seat_of(request.user_id):
        # The second half of a double tap.
        await request.replace(message(request.say("lobby-left")))
        return
    await table.change(lambda state: lobby.stand_up(state, request.user_id))
    if not table.audience.has_hand(request.user_id, request.channel_id):
        await request.tell(note(request.say("lobby-left")))


@routes.command("stop")
async def stop(request: Request) -> None:
    room = request.club.room
    here = room.in_channel(request.channel_id)
    watched = [table for table in room.public_tables if table.state.kind is Kind.WATCH]
    hosted = [
        table
        for table in (*await _own_tables(request), *watched)
        if (table.state.guild_id, table.state.host) == (request.guild_id, request.user_id)
        and table is not here
    ]
    if here and _may_stop(request, here.state):
        if not any(table.state.stage.open for table in hosted):
            await _stop(request, here)
            return
        hosted.insert(0, here)
    elif here and not hosted:
        raise _not_host(here.state)
    # Stopping is for good, so any doubt about which table is meant is put to the asker.
    await _ask_which(request, hosted, "stop")


@routes.click("stop")
async def stop_table(request: Request, table_id: int, confirmed: bool = False) -> None:
    await _stop(request, await request.table(table_id), confirmed)


@routes.click("play-on")
async def play_on(request: Request) -> None:
    await request.show(note(request.say("stop-cancelled")))


async def _own_tables(request: Request) -> list[Table]:
    tables = await request.club.room.unfinished(request.guild_id, request.user_id)
    return [table for table in tables if table.state.kind is Kind.LIVE]


async def _ask_which(request: Request, tables: list[Table], action: str) -> None:
    if not tables:
        raise Refusal("refuse-no-table")
    tables = (table.view_for(request.user_id) for table in tables)
    await request.tell(table_choice(request.say, f"which-{action}", action, tables))


async def _leave(request: Request, table: Table) -> None:
    def step(state: TableState) -> TableState:
        if state.kind is not Kind.LIVE:
            raise Refusal("refuse-no-table")
        going = lobby.stand_up if state.stage is Stage.LOBBY else presence.leave
        return going(state, request.user_id)

    state = await table.change(step)
    if (seat := state.seat_of(request.user_id)) is None:
        await request.show(note(request.say("lobby-left")))
        return
    told = request.say("left-aside" if state.stage is Stage.ASIDE else "left-match")
    await request.show(note(told, request.say("left-forfeit") if seat in state.leavers else ""))


async def _stop(request: Request, table: Table, confirmed: bool = False) -> None:
    def step(state: TableState) -> TableState:
        if not _may_stop(request, state):
            raise _not_host(state)
        stopped = play.stop(state, request.user_id)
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
    losers = [seat for seat, won in results.items() if not won]
    await request.show(stop_question(request.say, table.view_for(request.user_id), losers))


def _may_stop(request: Request, state: TableState) -> bool:
    return state.public and (request.user_id == state.host or request.moderator)


def _not_host(state: TableState) -> Refusal:
    return Refusal("refuse-host-stops", host=f"<@{state.host}>")
