"""Starting a table: `/belote start`, and the lobby's buttons."""

from collections.abc import Mapping
from dataclasses import replace

from bot import clock
from bot.delivery.hands import Hands
from bot.delivery.request import Request
from bot.features.play.invitations import Guest, seats_for, seats_offered
from bot.features.play.opening import TableStarter, blank_table
from bot.features.play.options import (
    LevelName,
    RulesName,
    chosen_rules,
    clicked_rules,
    with_rule_options,
)
from bot.features.play.policy import OrdinaryPolicy
from bot.features.play.seating import take_seat, tell_of_bar
from bot.features.rankings.sanction_store import Bars
from bot.features.routes import Routes
from bot.messages.ids import button_id, rules_argument
from bot.rule_parameters import NO_OPTIONS, RuleOptions
from bot.runtime.registry import Tables
from bot.runtime.table import Step, Table
from bot.table import lobby
from bot.table.people import Person, Sitter
from bot.table.state import Setup, TableState
from engine.game.rules import Rules
from engine.game.seats import Seat, Team
from engine.players import Level

routes = Routes()


@routes.command("start", acknowledges=True)
@with_rule_options
async def start(
    request: Request,
    level: LevelName | None = None,
    rules: RulesName | None = None,
    partner: Guest | None = None,
    opponent: Guest | None = None,
    other_opponent: Guest | None = None,
    friendly: bool = False,
    options: RuleOptions = NO_OPTIONS,
    tutor: bool = False,
    *,
    hands: Hands,
    starter: TableStarter,
    tables: Tables,
    bars: Bars,
) -> None:
    chosen, computers = chosen_rules(request, rules, options), Level(level or request.server.level)
    invited = seats_for(request, partner, (opponent, other_opponent), tables)
    await open_lobby(request, chosen, computers, tutor, hands, starter, friendly, invited)
    await tell_of_bar(request, bars)


async def open_lobby(
    request: Request,
    rules: Rules,
    level: Level,
    tutor: bool,
    hands: Hands,
    starter: TableStarter,
    friendly: bool = False,
    invited: Mapping[Seat, Person] | None = None,
) -> None:
    """Seat the asker at a new table here, or offer them a thread if the channel is taken."""
    state = replace(_lobby(request, rules, level, tutor), friendly=friendly, held=invited or {})
    more = (int(friendly), "".join(state.held)) if friendly or invited else ()
    offer = button_id("thread", level, rules_argument(rules), int(tutor), *more)
    if table := await starter.open_here(request, state, offer):
        await hands.give(request, table)


@routes.click("thread")
async def start_in_thread(
    request: Request,
    level: LevelName,
    rules: str,
    tutor: bool,
    friendly: bool = False,
    seats: str = "",
    *,
    hands: Hands,
    starter: TableStarter,
    tables: Tables,
) -> None:
    state = _lobby(request, clicked_rules(rules), Level(level), tutor)
    state = replace(state, friendly=friendly, held=await seats_offered(request, seats, tables))
    table = await starter.open_in_thread(request, state)
    # The offer becomes the hand, so that it can't be clicked for a second thread.
    hands.adopt(request, table)


@routes.click("partner")
async def sit_as_partner(
    request: Request, table: Table, *, starter: TableStarter, bars: Bars
) -> None:
    await take_seat(request, table, _by_host(request, partner=True), starter, bars)


@routes.click("opponent")
async def sit_as_opponent(
    request: Request, table: Table, *, starter: TableStarter, bars: Bars
) -> None:
    await take_seat(request, table, _by_host(request, partner=False), starter, bars)


@routes.click("deal")
async def deal(request: Request, table: Table, *, hands: Hands, bars: Bars) -> None:
    def step(state: TableState) -> TableState:
        dealt = lobby.deal(state, request.user_id, clock.now())
        # The table says that it is unrated, and never because of whom.
        if dealt is not state and any(barred(one.person.id) for one in state.sitters.values()):
            return replace(dealt, rated=False)
        return dealt

    if request.on_private_message:
        hands.keep(request, table)
    barred = await bars.recogniser(table.state.scope)
    await table.change(step)
    if not hands.held(request, table):
        await hands.give(request, table)


def _by_host(request: Request, partner: bool) -> Step:
    return lambda state: lobby.sit_by_host(state, request.person, partner, clock.now())


def _lobby(request: Request, rules: Rules, level: Level, tutor: bool) -> TableState:
    setup = Setup(clock.now(), dict.fromkeys(Team, level), tutor)
    state = blank_table(request, OrdinaryPolicy(), rules, setup)
    return replace(state, sitters={Seat.SOUTH: Sitter(request.person, tutor=tutor)})
