"""Giving a player their hand, and playing from it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from pydantic import PlainValidator

from bot import clock
from bot.features.play import limits
from bot.delivery import venues
from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.errors import Refusal
from bot.runtime.table import Table
from bot.features.play.hand_message import hand_message
from bot.features.play.questions import table_choice
from bot.table import play, presence
from bot.table.view import Progress
from bot.table.terms import Stage
from engine.game.moves import Move, parse_move

routes = Routes()

ClickedMove = Annotated[Move, PlainValidator(parse_move)]


async def give_hand(request: Request, table: Table) -> None:
    """Answer with a new private hand, which then updates in place."""
    before, style = table.state, request.style
    message = await request.draw(lambda: hand_message(table.view_for(request.user_id), style))
    address = request.hand_address(await request.tell(message))
    table.audience.hold_hand(address, shown=hash(message))
    if table.state is not before:
        table.audience.redraw_hand(request.user_id)


def keep_hand(request: Request, table: Table) -> None:
    """Take the fresh token that a click on a hand brings."""
    table.state.require_seat(request.user_id)
    take_token(request, table)


def take_token(request: Request, table: Table) -> None:
    """Make the private message that was clicked the asker's hand, seated or not."""
    clicked = request.interaction.message
    # A hand is never written to a public message, whatever id the click claims.
    if clicked is None or not request.on_private_message:
        raise Refusal("refuse-unknown-button")
    table.audience.hold_hand(request.hand_address(clicked.id), clicked=request.custom_id)


@asynccontextmanager
async def on_hand(request: Request, table_id: int) -> AsyncIterator[Table]:
    """Handle a click on a hand: take its fresh token, and leave it current whatever happens."""
    table = await request.table(table_id)
    keep_hand(request, table)
    try:
        yield table
    finally:
        table.audience.redraw_hand(request.user_id)


@routes.click("move")
async def move(request: Request, table_id: int, deal: int, moves: int, chosen: ClickedMove) -> None:
    position = Progress(deal, moves)
    async with on_hand(request, table_id) as table:
        await table.change(
            lambda state: play.person_plays(state, request.user_id, position, chosen, clock.now())
        )
    request.club.room.rations.requests.give_back(request.user_id)


@routes.click("refresh")
async def refresh(request: Request, table_id: int) -> None:
    table = await request.table(table_id)
    if table.state.public and not table.state.seat_of(request.user_id):
        # An onlooker, or someone who has stood up, has a hand too: it says where they stand.
        take_token(request, table)
        table.audience.redraw_hand(request.user_id)
        return
    async with on_hand(request, table_id):
        await _return_to(request, table)


@routes.click("hand")
async def my_hand(request: Request, table_id: int) -> None:
    await rejoin(request, await request.table(table_id))


@routes.command("hand")
async def hand(request: Request) -> None:
    tables = await request.club.room.unfinished(request.guild_id, request.user_id)
    if not tables:
        raise Refusal("refuse-no-game")
    if len(tables) == 1:
        await rejoin(request, tables[0])
    else:
        tables = (table.view_for(request.user_id) for table in tables)
        await request.tell(table_choice(request.say, "which-hand", "hand", tables))


async def rejoin(request: Request, table: Table) -> None:
    """Bring a person back to their seat, and give them their hand."""
    table.state.require_seat(request.user_id)
    await _return_to(request, table)
    await give_hand(request, table)


async def _return_to(request: Request, table: Table) -> None:
    """Take the seat back from its stand-in, and resume a table that was put aside."""

    async def resume(channel_id: int) -> None:
        await table.change(
            lambda state: presence.resume(state, request.user_id, channel_id, clock.now())
        )

    async with table.resuming:
        if table.state.stage is Stage.ASIDE and table.state.public:
            venues.require_postable(request)
            limits.require_space(request, table.state.kind)
            limits.count_opening(request)
            if request.club.room.in_channel(request.channel_id):
                thread_id = await venues.open_thread(request)
                async with venues.closing_if_unused(request, thread_id):
                    await resume(thread_id)
                return
        await resume(request.channel_id)
