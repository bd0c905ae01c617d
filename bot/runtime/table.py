"""A table in motion. Clicks, timers and computers change it one at a time, under its lock."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Protocol

from bot import clock
from bot.runtime.background import Background
from bot.runtime.outages import Outages
from bot.runtime.pool import Pool
from bot.runtime.thinking import think
from bot.messages.message import Message
from bot.store.addresses import Addresses, HandAddress, Post
from bot.store.notices import NoticeStore
from bot.store.tables import TableStore
from bot.table import pacing, play, presence
from bot.table.pacing import AutoStep, Timing
from bot.table.view import TableView
from bot.table.state import TableState
from bot.table.terms import Stage

log = logging.getLogger(__name__)

RETRY_SECONDS: tuple[float, ...] = (1, 2, 4, 8, 15, 30)
"""The waits after a timer's step has failed. The last is repeated."""

_HARMLESS_LAG_SECONDS = 0.05
_PAUSE_PER_SECOND_LATE = 5
_LONGEST_EXTRA_PAUSE_SECONDS = 2

Step = Callable[[TableState], TableState]


class Audience(Protocol):
    """The messages that show a table."""

    @property
    def attended(self) -> bool:
        """Whether anyone has a hand that can still be edited."""

    @property
    def lag(self) -> float:
        """The seconds that hands, at any table, have lately waited to be drawn."""

    def show(self, before: TableState) -> None:
        """Bring every message up to date, after a step from this state."""

    async def post(self, send: Callable[[Message], Awaitable[Post]]) -> None:
        """Send a new table's first frame, and keep that message up to date."""

    def chatter(self, message_id: int) -> None:
        """Note one more message in the table's channel."""

    def deleted(self, message_id: int) -> None:
        """Note that a message of the table's channel has been deleted."""

    def lose_channel(self) -> None:
        """Note that the table's channel is out of reach."""

    def hold_hand(
        self, address: HandAddress, shown: int | None = None, clicked: str | None = None
    ) -> None:
        """Keep a private message up to date, given the hash of what it holds or a click on it."""

    def redraw_hand(self, user_id: int) -> None:
        """Bring one hand up to date, though the table has not changed."""

    def has_hand(self, user_id: int, channel_id: int) -> bool:
        """Tell whether a person has a hand in this channel that can still be edited."""


@dataclass(frozen=True)
class Surroundings:
    """What every table relies on."""

    store: TableStore
    thinkers: Pool
    background: Background
    timing: Callable[[int], Timing]
    """A server's pace and clock."""
    audience: "Callable[[Table, Addresses, NoticeStore], Audience]"
    outages: Outages = field(default_factory=Outages)


class Table:
    def __init__(
        self,
        state: TableState,
        addresses: Addresses,
        around: Surroundings,
        changed: "Callable[[Table, TableState], None]",
    ) -> None:
        self.state = state
        self._around = around
        self._changed = changed
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._failures = 0
        self._unsaved_at: datetime | None = None
        self.asleep = False
        """It has been read from the store, and its clock has not started yet."""
        self.resuming = asyncio.Lock()
        """Held while it, or its rematch, is found a place, so that two clicks don't find two."""
        self.audience = around.audience(self, addresses, around.store.notices)

    @property
    def timing(self) -> Timing:
        return self._around.timing(self.state.guild_id)

    @property
    def over(self) -> bool:
        """Whether it has nothing more to show."""
        state = self.state
        return state.stage.ended and (state.stage is not Stage.FINISHED or state.counted)

    def view_for(self, user_id: int | None) -> TableView:
        """Return what a person, or anyone in the channel, may know now."""
        state = self.state
        return state.view_for(user_id, clock.now(), pacing.deadline(state, self.timing))

    async def change(self, step: Step) -> TableState:
        """Take a step, commit it, then show it. If it raises, nothing has changed."""
        async with self._lock:
            self.carry_on()
            before = self.state
            after = step(before)
            if after is not before:
                try:
                    after = await self._around.store.save(before, after)
                except sqlite3.Error:
                    self._unsaved_at = clock.now()
                    raise
                self.state = after
                self._changed(self, before)
                self.wake()
                self.audience.show(before)
            return after

    async def perform(self, act: AutoStep, seen: TableState) -> None:
        """Do what was due in a state, unless a click has changed the table since."""
        step = _wait_afresh if self._unfair(seen) else await self._step_for(act, seen)
        await self.change(lambda state: step(state, now=clock.now()) if state is seen else state)

    def carry_on(self) -> None:
        """Start a restored table's clock afresh, and bring its messages up to date."""
        if self.asleep:
            self.asleep = False
            before = self.state
            self.state = _wait_afresh(before, clock.now())
            self.wake()
            self.audience.show(before)

    def wake(self) -> None:
        """Set the timer for the next thing that happens by itself."""
        self.rest()
        now = clock.now()
        self.state = pacing.after_clock_change(self.state, now)
        if cue := pacing.next_step(self.state, self.timing, now):
            self._set_timer(
                (cue.at - now).total_seconds(), partial(self._ring, cue.act, self.state)
            )

    def rest(self) -> None:
        """Stop the timer."""
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _set_timer(self, delay: float, ring: Callable[[], None]) -> None:
        if delay > 0:
            self._timer = asyncio.get_running_loop().call_later(delay, ring)
        else:
            ring()

    def _ring(self, act: AutoStep, seen: TableState) -> None:
        self._around.background.start(self._perform_or_retry(act, seen), f"table {seen.id}")

    async def _perform_or_retry(self, act: AutoStep, seen: TableState) -> None:
        try:
            await self._give_way(act)
            await self.perform(act, seen)
            self._failures = 0
        except Exception:
            delay = RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)]
            self._failures += 1
            if self._failures == 1:
                log.exception("table %d: %s failed, and will be tried again", seen.id, act.name)
            if self.state is seen:
                self.rest()
                self._set_timer(delay, self.wake)

    async def _give_way(self, act: AutoStep) -> None:
        """Slow the play while hands are late: a longer pause is less felt than a slow click."""
        late = self.audience.lag - _HARMLESS_LAG_SECONDS
        if late > 0 and act in (AutoStep.COMPUTER_MOVE, AutoStep.LAST_CARD, AutoStep.NEXT_DEAL):
            await asyncio.sleep(min(late * _PAUSE_PER_SECOND_LATE, _LONGEST_EXTRA_PAUSE_SECONDS))

    def _unfair(self, state: TableState) -> bool:
        """Tell whether the table has been waiting for a click that the bot could not take."""
        waiting = state.stage is Stage.LOBBY or (
            state.stage is Stage.PLAYING
            and state.present
            and not state.expired(clock.now())
            and not pacing.play_step(state, self.timing)
        )
        unsaved = self._unsaved_at is not None and state.since < self._unsaved_at <= clock.now()
        outages, turn = self._around.outages, state.match.deal.turn
        mover = state.present.get(turn) if turn else None
        hidden = mover and outages.turn_hidden(state.id, mover.person.id, state.since)
        cut_off = outages.interrupted(state.guild_id, state.since)
        return bool(waiting and (unsaved or hidden or cut_off))

    async def _step_for(self, act: AutoStep, seen: TableState) -> Callable[..., TableState]:
        seat = seen.match.deal.turn
        if act is AutoStep.COMPUTER_MOVE and seat:
            # Thinking takes time, so it is done before the lock is taken.
            choice = await think(self._around.thinkers, seen, seat)
            return partial(play.computer_plays, seat=seat, choice=choice)
        if act is AutoStep.LAST_CARD and seat:
            return partial(play.last_card_plays, seat=seat)
        return _STEPS[act]


def _wait_afresh(state: TableState, now: datetime) -> TableState:
    return replace(state, since=now, nudged=False)


def _nudge(state: TableState, now: datetime) -> TableState:
    return replace(state, nudged=True)


_STEPS: dict[AutoStep, Callable[..., TableState]] = {
    AutoStep.SHOW_COUNT: play.show_count,
    AutoStep.NEXT_DEAL: play.next_deal,
    AutoStep.NUDGE: _nudge,
    AutoStep.PUT_ASIDE: lambda state, now: presence.put_aside(state),
    AutoStep.STOP: lambda state, now: play.stop(state, None),
}
