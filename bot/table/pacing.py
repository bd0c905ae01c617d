"""What a table does next by itself, and when.

`next_step` hands over to one function for a lobby and one for each kind of time control. They
share `play_step`, for the moves that no person makes, and `_turn_step`, for a person's turn.
"""

from datetime import datetime, timedelta
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from bot.table import lobby_clock, scheduled
from bot.table.policy import Exhibition, Scheduled
from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.moves import PASS
from engine.game.seats import Seat
from engine.game.view import View

IDLE = timedelta(minutes=10)
"""How long a table waits for any click. Under a token's 15 minutes, so hands can be told."""

_TRICKS_BEFORE_LAST = 7

# Pauses, in multiples of the pace.
_UNSHOWN_PAUSE = 0.2
"""Long enough for a computer to think in, so that its thinking time gives nothing away."""
_ROUTINE_PAUSE = 0.7
_MOVE_PAUSE = 1
_DEALT_PAUSE = 1
_TRICK_PAUSE = 2
_DECLARATIONS_PAUSE = 4
_PASSED_PAUSE = 2.5
_COUNT_PAUSE = 7
_TUTORED_COUNT_PAUSE = 14
_UNATTENDED_SHARE = 0.3
"""The share of each pause that an empty scheduled table keeps, so a latecomer still plays."""

_USUAL_THINKING_TIMES = (1.5, 2.5, 3.5, 5.0)
"""Seconds taken to choose a card, used until as many of a person's own times are known."""
_THINKING_TIME_SPREAD = 0.2


class Timing(NamedTuple):
    pace: float
    """Seconds between shown computer moves."""
    clock: float
    """Seconds that a person has for a move, when others are waiting."""
    hurried: bool = False
    """Moves are shown together, up to the end of a trick or a person's turn."""
    forced: frozenset[Seat] = frozenset()
    """The people who have asked that their only legal move be played for them."""
    warming: bool = False
    """The computer that the table needs next is still being compiled."""


class AutoStep(Enum):
    DEAL = auto()
    TIME_HOST = auto()
    HAND_OVER = auto()
    COMPUTER_MOVE = auto()
    LAST_CARD = auto()
    FORCED_MOVE = auto()
    CLAIMED_CARD = auto()
    ENABLE_CARDS = auto()
    SHOW_COUNT = auto()
    NEXT_DEAL = auto()
    NUDGE = auto()
    PUT_ASIDE = auto()
    STOP = auto()


class NextStep(NamedTuple):
    at: datetime
    step: AutoStep


def after_clock_change(state: TableState, now: datetime) -> TableState:
    """Start the wait again if the system clock has been put back to before it began."""
    return state.waiting_from(now) if state.transient.since > now else state


def next_step(state: TableState, timing: Timing, now: datetime) -> NextStep | None:
    """Return the next thing that happens if nobody clicks."""
    due = _next_step(state, timing, now)
    return None if timing.warming and due and due.step is AutoStep.COMPUTER_MOVE else due


def _next_step(state: TableState, timing: Timing, now: datetime) -> NextStep | None:
    if state.stage is Stage.FINISHED and not state.transient.counted:
        return play_step(state, timing)
    if not state.stage.open:
        return None
    match state.policy.time_control:
        case Scheduled():
            return _scheduled_step(state, timing, now)
        case _ if state.stage is Stage.LOBBY:
            return _lobby_step(state)
        case Exhibition() as exhibition:
            return _exhibition_step(state, exhibition, timing, now)
        case _:
            return _self_paced_step(state, timing, now)


def overdue_step(state: TableState) -> AutoStep | None:
    """Return what a scheduled table has to do at once, whoever it was waiting for."""
    control = state.policy.time_control
    if not (isinstance(control, Scheduled) and state.stage.open):
        return None
    if control.cancelled:
        return AutoStep.STOP
    if scheduled.seats_to_hand_over(state):
        return AutoStep.HAND_OVER
    return AutoStep.DEAL if state.stage is Stage.LOBBY and not scheduled.awaited(state) else None


def play_step(state: TableState, timing: Timing) -> NextStep | None:
    """Return the next step of the play, or None if it is a person's to make."""
    deal, counted = state.match.deal, state.transient.counted
    if state.count_waits and timing.pace:
        return None
    if deal.turn is None:
        step = AutoStep.NEXT_DEAL if counted else AutoStep.SHOW_COUNT
    elif state.claimer and (deal.turn is state.claimer or deal.turn in state.present):
        step = AutoStep.CLAIMED_CARD
    elif deal.turn not in state.present:
        step = AutoStep.COMPUTER_MOVE
    elif first_lead_delayed(state, timing):
        return _after(state, timing.pace, AutoStep.ENABLE_CARDS)
    elif len(deal.tricks) == _TRICKS_BEFORE_LAST:
        step = AutoStep.LAST_CARD
    elif _forced_seat(state, timing) and (len(state.sitters) == 1 or not deal.contract):
        # Its speed gives nothing away: nobody else is seated, or all can see the bid is forced.
        step = AutoStep.FORCED_MOVE
    else:
        return None
    return _after(state, _pause_seconds(state, timing) if timing.pace else 0, step)


def first_lead_delayed(state: TableState, timing: Timing) -> bool:
    """Tell whether a person who ended the bidding must wait a moment to lead the first trick.

    The cards' buttons replace the bids', so a second or a late tap on a bid would play a card.
    """
    deal = state.match.deal
    spoke_last = any(entry.seat is deal.turn for entry in state.entries[-1:])
    to_lead = spoke_last and deal.contract and not deal.plays
    return bool(
        timing.pace and to_lead and state.transient.cards_enabled_in_deal != state.match.number
    )


def unshown(state: TableState, timing: Timing) -> bool:
    """Tell whether the last move gets no frame of its own, as the next one follows at once."""
    follows = timing.pace and not timing.warming and _shares_next_frame(state, timing)
    return bool(follows and play_step(state, timing))


def deadline(state: TableState, timing: Timing) -> datetime | None:
    """Return when the computer plays for the person whose turn it is, or a table deals itself."""
    if state.stage is Stage.LOBBY and state.policy.scheduled:
        return scheduled.deals_at(state)
    if state.stage is not Stage.PLAYING or not state.timed or play_step(state, timing):
        return None
    extra = lobby_clock.TIME_TO_COME_BACK if state.match.deal.turn in state.late else timedelta()
    return state.transient.since + timedelta(seconds=timing.clock) + extra


def _forced_card_delay(state: TableState, seat: Seat) -> float:
    """Return the seconds before a forced card: about as long as its player takes to choose.

    Players would learn that a fixed pause means a singleton. The draw takes the match's secret key,
    so nobody can foresee it, and the position, so a click elsewhere doesn't draw again.
    """
    own = state.transient.thinking_times.get(seat, ())
    chance = Random(state.match.seed.key + b"tempo %d %d" % state.position)
    seconds = chance.choice((*own, *_USUAL_THINKING_TIMES[len(own) :]))
    return seconds * chance.uniform(1 - _THINKING_TIME_SPREAD, 1 + _THINKING_TIME_SPREAD)


def _after(state: TableState, seconds: float, step: AutoStep) -> NextStep:
    return NextStep(state.transient.since + timedelta(seconds=seconds), step)


def _lobby_step(state: TableState) -> NextStep:
    if due_at := lobby_clock.host_timer_due_at(state):
        return NextStep(due_at, AutoStep.TIME_HOST)
    idle_at = state.transient.since + IDLE
    return NextStep(max(idle_at, state.gathering.waits_until or idle_at), AutoStep.STOP)


def _self_paced_step(state: TableState, timing: Timing, now: datetime) -> NextStep | None:
    if state.expired(now):
        return NextStep(now, AutoStep.STOP)
    if not state.present:
        return NextStep(now, AutoStep.PUT_ASIDE)
    due = play_step(state, timing) or _turn_step(state, timing)
    if state.closes_at and (due is None or due.at > state.closes_at):
        return NextStep(state.closes_at, AutoStep.STOP)
    return due


def _scheduled_step(state: TableState, timing: Timing, now: datetime) -> NextStep | None:
    if overdue := overdue_step(state):
        return NextStep(now, overdue)
    if state.stage is Stage.LOBBY:
        return NextStep(scheduled.deals_at(state), AutoStep.DEAL)
    return play_step(state, timing) or _turn_step(state, timing)


def _exhibition_step(
    state: TableState, exhibition: Exhibition, timing: Timing, now: datetime
) -> NextStep | None:
    stops_at = (exhibition.last_control_at or state.transient.since) + exhibition.stops_after
    if exhibition.paused or stops_at <= now:
        return NextStep(stops_at, AutoStep.STOP)
    return play_step(state, timing)


def _turn_step(state: TableState, timing: Timing) -> NextStep | None:
    """Return what happens if the person to move doesn't."""
    if seat := _forced_seat(state, timing):
        # Until then it is a turn like any other, with its countdown.
        seconds = _forced_card_delay(state, seat) if timing.pace else 0
        return _after(state, seconds, AutoStep.FORCED_MOVE)
    if (end := deadline(state, timing)) is None:
        idle = NextStep(state.transient.since + IDLE, AutoStep.PUT_ASIDE)
        return idle if state.policy.public else None
    if state.transient.nudged:
        return NextStep(end, AutoStep.COMPUTER_MOVE)
    return NextStep(end - timedelta(seconds=timing.clock / 2), AutoStep.NUDGE)


def _forced_seat(state: TableState, timing: Timing) -> Seat | None:
    """Return the person to move, if they have one legal move and want it played for them."""
    deal = state.match.deal
    return deal.turn if deal.turn in timing.forced and len(deal.legal) == 1 else None


def _shares_next_frame(state: TableState, timing: Timing) -> bool:
    """Tell whether the last move can be shown in one frame with the next.

    It can if all know that no choice is left, or the only player is in a hurry, unless it came
    with an announcement.
    """
    deal = state.match.deal
    if isinstance(state.policy.time_control, Exhibition) or deal.over:
        return False
    if deal.trick is None:
        return timing.hurried and not deal.contract and deal.auction.bids[-1:] == (PASS,)
    no_choice = len(deal.tricks) == _TRICKS_BEFORE_LAST or state.claimer is not None
    return (no_choice or timing.hurried) and not _just_announced(state.match.view(None))


def _pause_seconds(state: TableState, timing: Timing) -> float:
    """Return how long the table stays as it is before the next step of the play."""
    seconds = _pause_in_paces(state, timing) * timing.pace
    match state.policy.time_control:
        case Scheduled(overtime=overtime) if not state.present:
            return seconds * _UNATTENDED_SHARE if state.sitters and not overtime else 0
        case Exhibition(shortest_pause=shortest, speed=speed):
            return max(seconds, shortest) / speed
        case _:
            return seconds


def _pause_in_paces(state: TableState, timing: Timing) -> float:
    """Return the pause that the people present need, in multiples of the pace."""
    counted, present = state.transient.counted, state.present
    if counted and present and not state.still_reading:
        return 0
    if counted and state.match.deal.contract and any(one.tutor for one in present.values()):
        return _TUTORED_COUNT_PAUSE
    return (
        _UNSHOWN_PAUSE
        if _shares_next_frame(state, timing)
        else _reading_pause(state.match.view(None), counted)
    )


def _reading_pause(view: View, counted: bool) -> float:
    """Return how long what is on the table needs to be seen.

    The view is a spectator's. Were a card quicker for being its player's only legal one,
    its speed would tell of a singleton. So what goes faster is what all can see to be routine:
    a pass, and a card that follows suit.
    """
    if counted:
        return _COUNT_PAUSE if view.contract else _PASSED_PAUSE
    if view.trick:
        follows = len(view.trick.plays) > 1 and view.trick.cards[-1].suit is view.trick.led
        return _ROUTINE_PAUSE if follows and not _just_announced(view) else _MOVE_PAUSE
    if not view.auction.bids:
        return _DEALT_PAUSE
    if view.contract is None:
        return _ROUTINE_PAUSE if view.auction.bids[-1] is PASS else _MOVE_PAUSE
    just_shown = view.shown and view.declarations_due
    return _DECLARATIONS_PAUSE if just_shown else _TRICK_PAUSE


def _just_announced(view: View) -> bool:
    return any(said.card == view.plays[-1].card for said in view.announcements)
