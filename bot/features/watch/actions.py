"""`/belote watch`, and the buttons that drive the computers."""

from bot import clock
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
from bot.errors import Refusal
from bot.runtime.table import Table
from bot.messages.ids import button_id
from bot.messages.message import note
from bot.messages.text import mention
from bot.features.watch import policy as watch
from bot.table.pacing import AutoStep
from bot.table.view import Progress
from bot.table.state import TableState
from bot.table.terms import Kind, Stage
from engine.game.rules import Rules
from engine.game.seats import Team
from engine.players import Level

routes = Routes()


@routes.command("watch", acknowledges=True)
async def start(
    request: Request,
    north_south: LevelName = "hard",
    east_west: LevelName = "hard",
    rules: RulesName | None = None,
    target: Target | None = None,
    declarations: bool | None = None,
    undertrump: bool | None = None,
) -> None:
    chosen = chosen_rules(rules or request.server.rules, target, declarations, undertrump)
    state = _table(request, chosen, Level(north_south), Level(east_west))
    offer = button_id("watch-thread", north_south, east_west, *rules_arguments(chosen))
    await open_here(request, state, offer)


@routes.click("watch-thread")
async def start_in_thread(
    request: Request,
    north_south: Level,
    east_west: Level,
    rules: str,
    target: int,
    declarations: bool,
    undertrump: bool,
) -> None:
    chosen = chosen_rules(rules, target, declarations, undertrump)
    state = _table(request, chosen, north_south, east_west)
    thread_id = (await open_in_thread(request, state)).state.channel_id
    await request.replace(note(request.say("watch-opened", channel=f"<#{thread_id}>")))


@routes.click("watch-next")
async def next_move(request: Request, table_id: int, deal: int, moves: int) -> None:
    table, clicked = await _driven(request, table_id), Progress(deal, moves)
    due: Progress | None = None

    def get_ready(state: TableState) -> TableState:
        nonlocal due
        # The second half of a double click finds the game moved on, and does nothing.
        if state.position == clicked or state.stage is not Stage.PLAYING:
            state = watch.ready_for_one_move(state, clock.now())
            due = state.position
        return state

    await table.change(get_ready)
    # A move is dropped if any click changes the table while it is being thought of.
    while table.state.position == due and table.state.stage is Stage.PLAYING:
        await table.perform(AutoStep.COMPUTER_MOVE, table.state)


@routes.click("watch-run")
async def run(request: Request, table_id: int, playing: bool) -> None:
    table = await _driven(request, table_id)
    await table.change(lambda state: watch.run(state, playing, clock.now()))


@routes.click("watch-speed")
async def set_speed(request: Request, table_id: int, speed: float) -> None:
    table = await _driven(request, table_id)
    await table.change(lambda state: watch.set_speed(state, speed, clock.now()))


def _table(request: Request, rules: Rules, north_south: Level, east_west: Level) -> TableState:
    return watch.begin(blank_table(request, rules, {Team.NS: north_south, Team.EW: east_west}))


async def _driven(request: Request, table_id: int) -> Table:
    """Return a watched game, or refuse someone who may not drive it."""
    table = await request.table(table_id)
    if table.state.kind is not Kind.WATCH:
        raise Refusal("refuse-unknown-button")
    if request.user_id != table.state.host and not request.moderator:
        raise Refusal("refuse-not-driver", host=mention(table.state.host))
    return table
