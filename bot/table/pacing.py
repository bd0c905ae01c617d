"""What a table does next by itself, and when."""

from datetime import datetime, timedelta
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from bot.table import lobby_clock, scheduled
from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.moves import PASS
from engine.game.seats import Seat
from engine.game.view import View

IDLE = timedelta(minutes=10)
"""Under a token's 15 minutes, so that the hand can still be told what became of its table."""

# Pauses, in multiples of the pace.
_UNSHOWN_PAUSE = 0.2
"""Long enough for a computer to think in, so that its thinking time tells nothing."""
_ROUTINE_PAUSE = 0.7
_DEALT_PAUSE = 1
_TRICK_PAUSE = 2
_DECLARATIONS_PAUSE = 4
_PASSED_PAUSE = 2.5
_COUNT_PAUSE = 7
_TUTORED_COUNT_PAUSE = 14
_UNATTENDED = 0.3
"""The share of each pause that is kept with nobody there: a latecomer still finds some deals."""


class Timing(NamedTuple):
    pace: float
    """Seconds between shown computer moves."""
    clock: float
    """Seconds that a person has for a move, when others are waiting."""
    hurried: bool = False
    """Moves are shown together, up to the end of a trick or a person's turn."""
    forced: frozenset[Seat] = frozenset()
    """The people who have asked that their only legal move be played for them."""


class AutoStep(Enum):
    DEAL = auto()
    TIME_HOST = auto()
    HAND_OVER = auto()
    COMPUTER_MOVE = auto()
    LAST_CARD = auto()
    FORCED_MOVE = auto()
    CLAIMED_CARD = auto()
    LIGHT_CARDS = auto()
    SHOW_COUNT = auto()
    NEXT_DEAL = auto()
    NUDGE = auto()
    PUT_ASIDE = auto()
    STOP = auto()


class NextStep(NamedTuple):
    at: datetime
    step: AutoStep


def after_clock_change(state: TableState, now: datetime) -> TableState:
    """Start the wait again if the host's clock has been put back to before it began."""
    return state.waiting_from(now) if state.transient.since > now else state


def next_step(state: TableState, timing: Timing, now: datetime) -> NextStep | None:
    """Return the next thing that happens if nobody clicks."""
    if overdue := overdue_step(state):
        return NextStep(now, overdue)
    if state.stage is Stage.LOBBY and (start := deadline(state, timing)):
        return NextStep(start, AutoStep.DEAL)
    if state.stage is Stage.LOBBY and (due_at := lobby_clock.host_due(state)):
        return NextStep(due_at, AutoStep.TIME_HOST)
    if state.stage is Stage.LOBBY:
        return NextStep(lobby_clock.closes_at(state, IDLE), AutoStep.STOP)
    if state.stage is Stage.FINISHED and not state.transient.counted:
        return play_step(state, timing)
    if state.stage is not Stage.PLAYING:
        return None
    if state.expired(now):
        return NextStep(now, AutoStep.STOP)
    if stops_at := state.policy.stops_at(state.transient.since):
        left_alone = state.policy.on_hold() or stops_at <= now
        return NextStep(stops_at, AutoStep.STOP) if left_alone else play_step(state, timing)
    if not (state.present or state.policy.scheduled):
        return NextStep(now, AutoStep.PUT_ASIDE)
    due = play_step(state, timing) or _waiting_step(state, timing)
    if state.policy.closes_at and (due is None or due.at > state.policy.closes_at):
        return NextStep(state.policy.closes_at, AutoStep.STOP)
    return due


def overdue_step(state: TableState) -> AutoStep | None:
    """Return what a scheduled table has to do at once, whoever it was waiting for."""
    if not (state.policy.scheduled and state.stage.open):
        return None
    if state.policy.called_off:
        return AutoStep.STOP
    if scheduled.overstaying(state):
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
    elif lead_held(state, timing):
        at = state.transient.since + timedelta(seconds=timing.pace)
        return NextStep(at, AutoStep.LIGHT_CARDS)
    elif len(deal.tricks) == 7:
        step = AutoStep.LAST_CARD
    elif _forced(state, timing) and (len(state.sitters) == 1 or not deal.contract):
        # Nobody is there to learn from its speed, or all can see that the bidding forces it.
        step = AutoStep.FORCED_MOVE
    else:
        return None
    view = state.match.view(None)
    pause = _UNSHOWN_PAUSE if _grouped(state, timing) else _pause(view, counted)
    if counted and deal.contract and any(one.tutor for one in state.present.values()):
        pause = _TUTORED_COUNT_PAUSE
    if counted and state.present and not state.still_reading:
        pause = 0
    if state.policy.scheduled and not state.present:
        pause *= _UNATTENDED if state.sitters and not state.policy.overtime else 0
    seconds = state.policy.pause(pause * timing.pace) if timing.pace else 0
    return NextStep(state.transient.since + timedelta(seconds=seconds), step)


def lead_held(state: TableState, timing: Timing) -> bool:
    """Tell whether a person who ended the bidding has a moment to wait before they lead.

    Their cards take the place of the bids, so a second or a late tap would play one.
    """
    deal = state.match.deal
    spoke_last = any(entry.seat is deal.turn for entry in state.entries[-1:])
    to_lead = spoke_last and deal.contract and not deal.plays
    return bool(timing.pace and to_lead and state.transient.cards_lit != state.match.number)


def unshown(state: TableState, timing: Timing) -> bool:
    """Tell whether the last move gets no frame of its own, as the next one follows at once."""
    return bool(timing.pace and _grouped(state, timing) and play_step(state, timing))


def deadline(state: TableState, timing: Timing) -> datetime | None:
    """Return when the computer plays for the person whose turn it is, or a table deals itself."""
    if state.stage is Stage.LOBBY and state.policy.scheduled:
        return state.transient.since + scheduled.TIME_TO_COME
    if state.stage is not Stage.PLAYING or not state.timed or play_step(state, timing):
        return None
    return state.transient.since + timedelta(seconds=timing.clock) + lobby_clock.extra_time(state)


def _waiting_step(state: TableState, timing: Timing) -> NextStep | None:
    if seat := _forced(state, timing):
        # Until then it is a turn like any other, with its countdown.
        seconds = feigned_thought(state, seat) if timing.pace else 0
        return NextStep(state.transient.since + timedelta(seconds=seconds), AutoStep.FORCED_MOVE)
    if (end := deadline(state, timing)) is None:
        idle = NextStep(state.transient.since + IDLE, AutoStep.PUT_ASIDE)
        return idle if state.policy.public else None
    if state.transient.nudged:
        return NextStep(end, AutoStep.COMPUTER_MOVE)
    return NextStep(end - timedelta(seconds=timing.clock / 2), AutoStep.NUDGE)


def _forced(state: TableState, timing: Timing) -> Seat | None:
    """Return the person to move, if they have one legal move and want it played for them."""
    deal = state.match.deal
    return deal.turn if deal.turn in timing.forced and len(deal.legal) == 1 else None


def _grouped(state: TableState, timing: Timing) -> bool:
    """Tell whether the last move can be shown with the next: all know that no choice is left,
    or the only player is in a hurry. One that is worth a word never is."""
    deal = state.match.deal
    if state.policy.face_up or deal.over:
        return False
    if deal.trick is None:
        return timing.hurried and not deal.contract and deal.auction.bids[-1:] == (PASS,)
    no_choice = len(deal.tricks) == 7 or state.claimer is not None
    return (no_choice or timing.hurried) and not _just_announced(state.match.view(None))


def _pause(view: View, counted: bool) -> float:
    """Return how long what is on the table needs to be seen.

    It has only a spectator's view. Were a card quicker for being its player's only legal one,
    its speed would tell of a singleton. So what goes faster is what all can see to be routine:
    a pass, and a card that follows suit.
    """
    if counted:
        return _COUNT_PAUSE if view.contract else _PASSED_PAUSE
    if view.trick:
        follows = len(view.trick.plays) > 1 and view.trick.cards[-1].suit is view.trick.led
        return _ROUTINE_PAUSE if follows and not _just_announced(view) else 1
    if not view.auction.bids:
        return _DEALT_PAUSE
    if view.contract is None:
        return _ROUTINE_PAUSE if view.auction.bids[-1] is PASS else 1
    just_shown = view.shown and view.declarations_due
    return _DECLARATIONS_PAUSE if just_shown else _TRICK_PAUSE


def _just_announced(view: View) -> bool:
    return any(said.card == view.plays[-1].card for said in view.announcements)


_USUAL_SECONDS = (1.5, 2.5, 3.5, 5.0)
"""They stand in for a person's own times, until there are as many of those."""


_SPREAD = 0.2


def feigned_thought(state: TableState, seat: Seat) -> float:
    """Return the seconds before a forced card: about those of one of its player's real choices.

    Any fixed pause would come to be known for a singleton. The draw takes the match's secret key,
    so nobody can foresee it, and the position, so a click elsewhere doesn't draw again.
    """
    own = state.transient.tempos.get(seat, ())
    chance = Random(state.match.seed.key + b"tempo %d %d" % state.position)
    seconds = chance.choice((*own, *_USUAL_SECONDS[len(own) :]))
    return seconds * chance.uniform(1 - _SPREAD, 1 + _SPREAD)
