"""An onlooker takes a computer's seat, if the host agrees."""

from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.features.play.rematch import rematch
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.message import LABEL_LENGTH, Button, Message, Tone, lines, message, row
from bot.messages.names import Names
from bot.runtime.table import Table
from bot.table import presence
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.seats import Seat
from render.style import Say

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()


@routes.click("join")
async def join(env: "Env", request: Request, table: Table) -> None:
    seats = presence.seats_on_offer(table.state, request.user_id, clock.now())
    if len(seats) == 1:
        await _ask(request, table, seats[0])
    # An onlooker's hand offers the seats, and then tells what became of the request.
    await env.hands.give(request, table)


@routes.click("ask-seat")
async def ask_seat(env: "Env", request: Request, table: Table, seat: Seat) -> None:
    await _ask(request, table, seat)
    env.hands.adopt(request, table, seated=False)


@routes.answer(ids.ADMIT)
async def admit(env: "Env", request: Request, table: Table, user_id: int, number: int) -> None:
    await _answer(request, table, user_id, number, accepted=True)


@routes.answer(ids.DECLINE)
async def decline(env: "Env", request: Request, table: Table, user_id: int, number: int) -> None:
    await _answer(request, table, user_id, number, accepted=False)


async def _ask(request: Request, table: Table, seat: Seat) -> None:
    await table.change(
        lambda state: presence.ask_for_seat(state, request.person, seat, clock.now())
    )


async def _answer(
    request: Request, table: Table, user_id: int, number: int, accepted: bool
) -> None:
    await table.change(
        lambda state: presence.answer_request(state, request.user_id, user_id, number, accepted)
    )


def onlooker_message(say: Say, table: TableView) -> Message:
    """Tell someone why they have no cards in this deal, and offer any open seats."""
    seat_request = table.request
    if table.promised and table.stage.ended:
        rematch_button = Button(say("button-rematch"), rematch.id(table.id), Tone.GO)
        return message(say("join-too-late"), row(rematch_button))
    if table.promised:
        refresh = Button(say("button-refresh"), ids.REFRESH.id(table.id))
        return message(say("join-waiting"), row(refresh))
    if table.stage.ended:
        return message(say("join-over"))
    if table.asking:
        return message(say("join-asked"))
    if (
        seat_request
        and seat_request.accepted is not None
        and seat_request.deal == table.position.deal
    ):
        return message(say("hand-no-seat" if seat_request.accepted else "join-refused"))
    if table.stage is Stage.ASIDE:
        return message(say("join-aside"))
    overtaken = say("join-overtaken") if seat_request and seat_request.accepted is None else None
    if not table.open_seats:
        return message(overtaken or say("hand-no-seat"))
    names = Names(say, table, plain=True)
    labels = {seat: say("button-seat", name=names.seat(seat.partner)) for seat in table.open_seats}
    return message(
        lines(overtaken, say("join-which")),
        *(
            row(Button(label[:LABEL_LENGTH], ask_seat.id(table.id, seat)))
            for seat, label in labels.items()
        ),
    )
