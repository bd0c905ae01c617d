"""Starting a table: `/belote start`, and the lobby's buttons."""

from dataclasses import replace

from bot import clock
from bot.features.play.hand import give_hand, keep_hand
from bot.features.play.opening import (
    LevelName,
    RulesName,
    Target,
    blank_table,
    chosen_rules,
    open_here,
    open_in_thread,
    rules_arguments,
)
from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.messages.ids import button_id
from bot.table import lobby
from bot.table.people import Sitter
from bot.table.state import TableState
from engine.game.rules import Rules
from engine.game.seats import Seat, Team
from engine.players import Level

routes = Routes()


@routes.command("start", acknowledges=True)
async def start(
    request: Request,
    level: LevelName | None = None,
    rules: RulesName | None = None,
    target: Target | None = None,
    declarations: bool | None = None,
    undertrump: bool | None = None,
    tutor: bool = False,
) -> None:
    chosen = chosen_rules(rules or request.server.rules, target, declarations, undertrump)
    opponents = Level(level or request.server.level)
    offer = button_id("thread", opponents, *rules_arguments(chosen), int(tutor))
    if table := await open_here(request, _lobby(request, chosen, opponents, tutor), offer):
        await give_hand(request, table)


@routes.click("thread")
async def start_in_thread(
    request: Request,
    level: Level,
    rules: str,
    target: int,
    declarations: bool,
    undertrump: bool,
    tutor: bool,
) -> None:
    chosen = chosen_rules(rules, target, declarations, undertrump)
    state = _lobby(request, chosen, level, tutor)
    table = await open_in_thread(request, state)
    # The offer becomes the hand, so that it can't be clicked for a second thread.
    keep_hand(request, table)
    table.audience.redraw_hand(request.user_id)


@routes.click("partner")
async def partner(request: Request, table_id: int) -> None:
    await _sit(request, table_id, partner=True)


@routes.click("opponent")
async def opponent(request: Request, table_id: int) -> None:
    await _sit(request, table_id, partner=False)


@routes.click("deal")
async def deal(request: Request, table_id: int) -> None:
    table = await request.table(table_id)
    if request.on_private_message:
        keep_hand(request, table)
    await table.change(lambda state: lobby.deal(state, request.user_id, clock.now()))
    if not table.audience.has_hand(request.user_id, request.channel_id):
        await give_hand(request, table)


async def _sit(request: Request, table_id: int, partner: bool) -> None:
    table = await request.table(table_id)
    await table.change(lambda state: lobby.sit_by_host(state, request.person, partner, clock.now()))
    await give_hand(request, table)


def _lobby(request: Request, rules: Rules, level: Level, tutor: bool) -> TableState:
    state = blank_table(request, rules, dict.fromkeys(Team, level))
    return replace(state, tutor=tutor, sitters={Seat.SOUTH: Sitter(request.person, tutor=tutor)})
