"""`/belote watch`: its kind of table, the buttons that drive the computers, and its message."""

import sqlite3
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from bot import clock
from bot.delivery.request import Request
from bot.delivery.table_messages import Presenter
from bot.errors import Refusal
from bot.features.learning.commentary import departure_text, reason_sentence
from bot.features.play.hand_message import hand_message
from bot.features.play.leaving import stop_table
from bot.features.play.opening import blank_table
from bot.features.play.options import (
    LevelName,
    RulesName,
    chosen_rules,
    clicked_rules,
    with_rule_options,
)
from bot.features.play.table_message import log_and_review_buttons, public_frame, table_message
from bot.features.routes import Routes
from bot.messages.count import count_text
from bot.messages.deal_text import news, situation_lines, turn_line
from bot.messages.ids import rules_argument
from bot.messages.message import Button, Message, Row, Tone, lines, note, row, small
from bot.messages.names import ShortNames
from bot.messages.status import over
from bot.messages.text import mention
from bot.rule_parameters import NO_OPTIONS, RuleOptions
from bot.runtime.table import Table
from bot.table import pacing, play
from bot.table.pacing import AutoStep
from bot.table.policy import Cap, Exhibition, Policy, Seating, Visibility
from bot.table.state import Progress, Setup, TableState
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.coaching.comparison import compare_usual
from engine.game.rules import Rules
from engine.game.seats import Team
from engine.game.view import View
from engine.players import Level
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.watch.env import Env

routes = Routes()

SPEEDS = (1.0, 2.0, 3.0, 0.5)
"""In the order that the button goes through them."""
PLAYS_UNATTENDED_FOR = timedelta(minutes=30)
"""How long the computers play on after the last press on a control: enough for a match to 501."""
WATCHED_A_PERSON = 2
WATCHED_A_SERVER = 5
WATCHED_OVERALL = 20
# A channel takes five edits in 5.2 s. The top speed needs four, which leaves one for a click.
_SHORTEST_PAUSE_SECONDS = 1.35 * max(SPEEDS)


@dataclass(frozen=True, kw_only=True)
class WatchPolicy(Policy):
    """None of its values is stored: a restart pauses the game."""

    kind = "watch"
    title = "choice-watch"
    seating = Seating(open=False)
    visibility = Visibility(face_up=True)
    caps = (
        Cap(WATCHED_A_PERSON, "person", "refuse-own-watched"),
        Cap(WATCHED_A_SERVER, "scope", "refuse-server-watched"),
        Cap(WATCHED_OVERALL, "process", "refuse-all-watched"),
    )

    paused: bool = True
    speed: float = 1.0
    last_control_at: datetime | None = None
    """When one of its controls was last pressed."""

    @property
    def time_control(self) -> Exhibition:
        return Exhibition(
            paused=self.paused,
            speed=self.speed,
            shortest_pause=_SHORTEST_PAUSE_SECONDS,
            last_control_at=self.last_control_at,
            stops_after=pacing.IDLE if self.paused else PLAYS_UNATTENDED_FOR,
        )


def run(state: TableState, playing: bool, now: datetime) -> TableState:
    """Play on, or pause."""
    return _with_controls(state, now, paused=not playing)


def set_speed(state: TableState, speed: float, now: datetime) -> TableState:
    if speed not in SPEEDS:
        raise Refusal("refuse-unknown-button")
    return _with_controls(state, now, speed=speed)


def _with_controls(state: TableState, now: datetime, **changes: Any) -> TableState:
    play.require_playing(state, now)
    assert isinstance(state.policy, WatchPolicy)
    return replace(state, policy=replace(state.policy, last_control_at=now, **changes))


@routes.command("watch", acknowledges=True)
@with_rule_options
async def start(
    env: "Env",
    request: Request,
    north_south: LevelName = "hard",
    east_west: LevelName = "hard",
    rules: RulesName | None = None,
    options: RuleOptions = NO_OPTIONS,
) -> None:
    chosen = chosen_rules(request, rules, options)
    state = _table(request, chosen, Level(north_south), Level(east_west))
    offer = start_in_thread.id(north_south, east_west, rules_argument(chosen))
    await env.starter.open_here(request, state, offer)


@routes.click("watch-thread")
async def start_in_thread(
    env: "Env", request: Request, north_south: LevelName, east_west: LevelName, rules: str
) -> None:
    state = _table(request, clicked_rules(rules), Level(north_south), Level(east_west))
    thread_id = (await env.starter.open_in_thread(request, state)).state.venue.channel_id
    await request.replace(note(request.say("watch-opened", channel=f"<#{thread_id}>")))


@routes.click("watch-next")
async def next_move(env: "Env", request: Request, table: Table, deal: int, moves: int) -> None:
    _require_host_or_moderator(request, table)
    clicked = Progress(deal, moves)
    due: Progress | None = None

    def pause_before_a_move(state: TableState) -> TableState:
        nonlocal due
        # The second half of a double click finds the game moved on, and does nothing.
        if state.position == clicked or state.stage is not Stage.PLAYING:
            state = _with_controls(state, clock.now(), paused=True)
            if state.match.deal.over:
                state = play.next_deal(state, clock.now())
            due = state.position
        return state

    await table.change(pause_before_a_move)
    # A move is dropped if any click changes the table while it is being thought of.
    while table.state.position == due and table.state.stage is Stage.PLAYING:
        await table.perform(AutoStep.COMPUTER_MOVE, table.state)


@routes.click("watch-run")
async def play_or_pause(env: "Env", request: Request, table: Table, playing: bool) -> None:
    _require_host_or_moderator(request, table)
    await table.change(lambda state: run(state, playing, clock.now()))


@routes.click("watch-speed")
async def choose_speed(env: "Env", request: Request, table: Table, speed: float) -> None:
    _require_host_or_moderator(request, table)
    await table.change(lambda state: set_speed(state, speed, clock.now()))


def _table(request: Request, rules: Rules, north_south: Level, east_west: Level) -> TableState:
    setup = Setup(clock.now(), {Team.NS: north_south, Team.EW: east_west})
    return replace(blank_table(request, WatchPolicy(), rules, setup), stage=Stage.PLAYING)


def _require_host_or_moderator(request: Request, table: Table) -> None:
    if not isinstance(table.state.policy, WatchPolicy):
        raise Refusal("refuse-unknown-button")
    if request.user_id != table.state.host and not request.moderator:
        raise Refusal("refuse-not-driver", host=mention(table.state.host))


def watched_table(table: TableView, style: Style) -> Message:
    """Show the game to its channel. Its end is shown as any table's is."""
    say, view = style.say, table.view
    if view is None or over(table):
        return table_message(table, style)
    stop = Button(say("button-stop"), stop_table.id(table.id), Tone.DANGER)
    rows = [controls(say, table), row(*log_and_review_buttons(say, table), stop)]
    return public_frame(table, view, style, watch_text(say, table, view), rows)


def watch_text(say: Say, table: TableView, view: View) -> str:
    """Tell the last move, and why it was made."""
    names = ShortNames(say, table)
    if (choice := table.last_choice) and (before := table.last_view) and before.seat:
        agreement = table.agreement_of(before.seat)
        reason = reason_sentence(say, before, choice, agreement.call)
        if usual := compare_usual(before, choice, agreement):
            reason = f"{reason} {departure_text(say, before, usual)}".rstrip()
        why = say("watch-reason", reason=reason)
    else:
        why = say("watch-start") if table.position == (1, 0) else ""
    # "Next" goes from the last card straight to the next bid, so the count comes with that card.
    if view.count:
        count = count_text(names, view.sheet.lines[-1])
        return lines(news(names, view), why, count, small(names.score(view.sheet.total)))
    return lines(
        news(names, view), why, small(turn_line(names, table, view)), situation_lines(names, view)
    )


def controls(say: Say, table: TableView) -> Row:
    """Make Next, Play or Pause, and the speed. Ids name outcomes, so a double tap acts once."""
    assert isinstance(table.policy, WatchPolicy)
    paused, current = table.policy.paused, table.policy.speed
    faster = SPEEDS[(SPEEDS.index(current) + 1) % len(SPEEDS)]
    speed = "½" if current < 1 else f"{current:g}"
    step = next_move.id(table.id, *table.position)
    return row(
        Button(say("button-next-move"), step, Tone.MAIN, disabled=not paused),
        Button(
            say("button-play" if paused else "button-pause"),
            play_or_pause.id(table.id, paused),
            Tone.GO,
        ),
        Button(say("button-speed", speed=speed), choose_speed.id(table.id, faster)),
    )


@routes.table_kind(WatchPolicy, Presenter(hand_message, watched_table))
async def read_policy(env: "Env", row: sqlite3.Row) -> Policy:
    return WatchPolicy()
