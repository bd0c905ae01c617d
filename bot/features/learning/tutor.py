"""The tutor's controls on a hand: its switch, the hint, and asking about a move."""

from functools import partial

from bot import clock
from bot.features.play.hand import ClickedMove, on_hand
from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.features.learning import tutor_steps as tutoring
from bot.table import play
from bot.table.view import Progress, Question
from engine.players import Level, choose

routes = Routes()


@routes.click("tutor")
async def switch(request: Request, table_id: int, on: bool) -> None:
    async with on_hand(request, table_id) as table:
        await table.change(lambda state: play.set_tutor(state, request.user_id, on))


@routes.click("hint")
async def hint(request: Request, table_id: int, deal: int, moves: int) -> None:
    position = Progress(deal, moves)
    async with on_hand(request, table_id) as table:
        view = tutoring.view_to_advise(table.state, request.user_id, position, clock.now())
        think = partial(choose, Level.HARD, view, table.state.match.seed.key)
        choice = await request.club.thinkers.run(think)
        asked = Question(position, choice.move, choice)
        await table.change(lambda state: tutoring.ask(state, request.user_id, asked, clock.now()))


@routes.click("what-if")
async def what_if(
    request: Request, table_id: int, deal: int, moves: int, move: ClickedMove
) -> None:
    asked = Question(Progress(deal, moves), move)
    async with on_hand(request, table_id) as table:
        await table.change(lambda state: tutoring.ask(state, request.user_id, asked, clock.now()))
