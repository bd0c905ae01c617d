"""A running table. Clicks, timers and computers change it one at a time, under its lock."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from bot import clock
from bot.player_cache import NotCompiled
from bot.runtime.background import Background, Backoff
from bot.runtime.outages import Outages
from bot.runtime.pool import BUSY_SECONDS, Painters, Thinkers
from bot.runtime.thinking import Thinker
from bot.runtime.timings import Pauses, Timings
from bot.store.preferences import Preferences
from bot.store.tables import TableStore, TakenOver
from bot.table import lobby_clock, pacing, play, presence, scheduled
from bot.table.pacing import AutoStep, Timing
from bot.table.play import agree_if_dealt
from bot.table.state import TableState
from bot.table.terms import Stage
from bot.table.view import TableView

log = logging.getLogger(__name__)

_PAUSE_PER_SECOND_LATE = 5
_LONGEST_EXTRA_PAUSE_SECONDS = 2

Step = Callable[[TableState], TableState]


@dataclass
class TableServices:
    store: TableStore
    thinkers: Thinkers
    painters: Painters
    background: Background
    timings: Timings
    pauses: Pauses
    outages: Outages
    preferences: Preferences


class Table:
    def __init__(
        self,
        state: TableState,
        services: TableServices,
        changed: "Callable[[Table, TableState], Awaitable[None]]",
    ) -> None:
        self.state = state
        self._services = services
        self._on_change = changed
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._backoff = Backoff()
        self._thinker = Thinker(services.thinkers, services.background)
        self._save_failed_at: datetime | None = None
        self._warming = False
        self.asleep = False
        """It has been read from the store, and its clock has not started yet."""
        self.released = False
        """Another process has taken it over, so this copy is out of date and takes no step."""
        self.resuming = asyncio.Lock()
        """Held while a channel is found for it or its rematch, so that two clicks get one."""

    @property
    def timing(self) -> Timing:
        return self._services.timings.at(self.state)

    def view_for(self, user_id: int | None) -> TableView:
        return self._services.timings.view_for(self.state, user_id)

    async def change(self, step: Step) -> TableState:
        """Take a step, commit it, then show it. If it raises, nothing has changed."""
        async with self._lock:
            if self.released:
                return self.state
            await self.carry_on()
            before = self.state
            after = agree_if_dealt(before, step(before), self._services.preferences.agreement)
            if after is not before:
                try:
                    after = await self._services.store.save(before, after)
                except TakenOver:
                    await self._release()
                    return before
                except sqlite3.Error:
                    self._save_failed_at = clock.now()
                    raise
                self.state = after
                self.start_timer()
                await self._on_change(self, before)
            return after

    async def release(self) -> None:
        """Hand the table over to another process, after any step that is being saved."""
        async with self._lock:
            await self._release()

    async def _release(self) -> None:
        if not self.released:
            self.released, self.asleep = True, False
            self.stop_timer()
            await self._on_change(self, self.state)

    async def perform(self, due: AutoStep, due_in: TableState) -> None:
        """Take an automatic step, unless the table has left the state that it was `due_in`."""
        outage = self._waited_during_outage(due_in)
        step = TableState.interrupted if outage else await self._step_for(due, due_in)
        await self.change(lambda state: step(state, now=clock.now()) if state is due_in else state)

    async def carry_on(self) -> None:
        """Start a restored table's clock afresh, and bring its messages up to date."""
        if self.asleep:
            self.asleep = False
            before = self.state
            self.state = before.interrupted(clock.now())
            self.start_timer()
            await self._on_change(self, before)

    async def go_on_if_compiled(self) -> None:
        """Play on, if the table was waiting for a computer that has now been compiled."""
        if self._warming and not self.timing.warming:
            # A copy counts as a change, which sets the timer and updates the messages.
            await self.change(replace)

    def start_timer(self) -> None:
        """Set the timer for the next thing that happens by itself."""
        self.stop_timer()
        now = clock.now()
        self.state = pacing.after_clock_change(self.state, now)
        timing = self.timing
        self._warming = timing.warming
        if due := pacing.next_step(self.state, timing, now):
            delay = (due.at - now).total_seconds()
            seat, present = self.state.match.deal.turn, self.state.present
            shown_to_people = delay > 0 and present and seat not in present
            if due.step is AutoStep.COMPUTER_MOVE and seat and shown_to_people:
                self._thinker.begin(self.state, seat)
            self._call_after(delay, partial(self._begin_step, due.step, self.state))

    def stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _call_after(self, delay: float, callback: Callable[[], None]) -> None:
        if delay > 0:
            self._timer = asyncio.get_running_loop().call_later(delay, callback)
        else:
            callback()

    def _begin_step(self, due: AutoStep, due_in: TableState) -> None:
        self._services.background.start(self._perform_or_retry(due, due_in), f"table {due_in.id}")

    async def _perform_or_retry(self, due: AutoStep, due_in: TableState) -> None:
        try:
            await self._pause_for_drawing_lag(due)
            await self.perform(due, due_in)
            self._backoff.failures = 0
        except Exception:
            delay = self._backoff.fail()
            if self._backoff.failures == 1:
                log.exception("table %d: %s failed, and will be tried again", due_in.id, due.name)
            if self.state is due_in:
                self.stop_timer()
                self._call_after(delay, self.start_timer)

    async def _pause_for_drawing_lag(self, due: AutoStep) -> None:
        """Lengthen pauses while drawing lags: players notice that less than a slow click."""
        lag = self._services.pauses.of(self._services.painters.delay) - BUSY_SECONDS
        if lag > 0 and due in (AutoStep.COMPUTER_MOVE, AutoStep.NEXT_DEAL, *_MOVES):
            await asyncio.sleep(min(lag * _PAUSE_PER_SECOND_LATE, _LONGEST_EXTRA_PAUSE_SECONDS))

    def _waited_during_outage(self, state: TableState) -> bool:
        """Tell whether the table has been waiting for a click that the bot could not take."""
        if pacing.overdue_step(state):
            return False
        waiting = state.stage is Stage.LOBBY or (
            state.stage is Stage.PLAYING
            and state.present
            and not state.expired(clock.now())
            and not pacing.play_step(state, self.timing)
        )
        since = state.transient.since
        save_failed = (
            self._save_failed_at is not None and since < self._save_failed_at <= clock.now()
        )
        outages, turn = self._services.outages, state.match.deal.turn
        mover = state.present.get(turn) if turn else None
        turn_unseen = mover and outages.turn_delays.any_since((state.id, mover.person.id), since)
        cut_off = outages.cut_off(state.venue, since)
        return bool(waiting and (save_failed or turn_unseen or cut_off))

    async def _step_for(self, due: AutoStep, due_in: TableState) -> Callable[..., TableState]:
        seat = due_in.match.deal.turn
        if due is AutoStep.COMPUTER_MOVE and due_in.deserted:
            return _STEPS[AutoStep.PUT_ASIDE]
        if due is AutoStep.COMPUTER_MOVE and seat:
            if self._services.timings.at(due_in).warming:
                raise NotCompiled
            # Thinking takes time, so it is done before the lock is taken.
            choice, level = await self._thinker.choose(due_in, seat)
            return partial(play.computer_plays, seat=seat, choice=choice, level=level)
        if due in _MOVES:
            return partial(_MOVES[due], seat=seat)
        return _STEPS[due]


_MOVES: dict[AutoStep, Callable[..., TableState]] = {
    AutoStep.LAST_CARD: play.last_card_plays,
    AutoStep.FORCED_MOVE: play.forced_move_plays,
    AutoStep.CLAIMED_CARD: play.claimed_card_plays,
}
_STEPS: dict[AutoStep, Callable[..., TableState]] = {
    AutoStep.DEAL: scheduled.deal,
    AutoStep.TIME_HOST: lobby_clock.advance_host_timer,
    AutoStep.HAND_OVER: lambda state, now: scheduled.hand_over(state),
    AutoStep.ENABLE_CARDS: play.enable_cards,
    AutoStep.SHOW_COUNT: play.show_count,
    AutoStep.NEXT_DEAL: play.next_deal,
    AutoStep.NUDGE: lambda state, now: state.with_transient(nudged=True),
    AutoStep.PUT_ASIDE: lambda state, now: presence.put_aside(state),
    AutoStep.STOP: lambda state, now: play.stop(state, None),
}
