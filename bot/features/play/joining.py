"""An onlooker takes a computer's seat, if the host agrees."""

from bot import clock
from bot.delivery.hands import Hands
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.messages.message import note
from bot.runtime.table import Table
from bot.table import joining
from engine.game.seats import Seat

routes = Routes()


@routes.click("join")
async def join(request: Request, table: Table, *, hands: Hands) -> None:
    seats = joining.seats_on_offer(table.state, request.user_id, clock.now())
    if len(seats) == 1:
        await _ask(request, table, seats[0])
    # An onlooker's hand offers the seats, and then tells what became of the request.
    await hands.give(request, table)


@routes.click("ask-seat")
async def ask_seat(request: Request, table: Table, seat: Seat, *, hands: Hands) -> None:
    await _ask(request, table, seat)
    hands.adopt(request, table, seated=False)


@routes.click("admit")
async def admit(request: Request, table: Table, user_id: int, number: int | None = None) -> None:
    await _answer(request, table, user_id, number, accepted=True)


@routes.click("decline")
async def decline(request: Request, table: Table, user_id: int, number: int | None = None) -> None:
    await _answer(request, table, user_id, number, accepted=False)


async def _ask(request: Request, table: Table, seat: Seat) -> None:
    await table.change(lambda state: joining.ask(state, request.person, seat, clock.now()))


async def _answer(
    request: Request, table: Table, user_id: int, number: int | None, accepted: bool
) -> None:
    try:
        await table.change(
            lambda state: joining.answer(state, request.user_id, user_id, number, accepted)
        )
    except Refusal as refusal:
        # A request with no number was posted before notices were stored: nothing else closes it.
        if number is None and refusal.key == "refuse-request-gone":
            await request.replace(note(request.public_say("join-lapsed")))
        raise
