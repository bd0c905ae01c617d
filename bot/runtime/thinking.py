"""Asking a computer for its move."""

import asyncio
import logging
from functools import partial

from bot.runtime.background import Background
from bot.runtime.pool import Pool, Urgency
from bot.table.computers import Computer, computer_at
from bot.table.state import Progress, TableState
from engine.game.seats import Seat
from engine.players import Choice, Level, choose

log = logging.getLogger(__name__)


class Thinker:
    """A table's computers. They think during the pause before their move.

    If they thought after it, a forced card would come sooner than others, and so give a hand away.
    """

    def __init__(self, pool: Pool, background: Background) -> None:
        self._pool = pool
        self._background = background
        self._question: tuple[Progress, Computer] | None = None
        self._task: asyncio.Task[None] | None = None
        self._answer: tuple[Choice, Level] | None = None

    def begin(self, state: TableState, seat: Seat) -> None:
        """Start on a move that will be asked for."""
        if (question := (state.position, computer_at(state, seat))) != self._question:
            self._question, self._answer = question, None
            self._task = self._background.start(self._think(state, seat), f"table {state.id}")

    async def choose(self, state: TableState, seat: Seat) -> tuple[Choice, Level]:
        """Return a seat's move, and who chose it."""
        if self._task and self._is_thinking_about(state, seat):
            await asyncio.wait([self._task])
        if self._answer and self._is_thinking_about(state, seat):
            return self._answer
        return await think(self._pool, state, seat)

    async def _think(self, state: TableState, seat: Seat) -> None:
        answer = await think(self._pool, state, seat)
        if self._is_thinking_about(state, seat):
            self._answer = answer

    def _is_thinking_about(self, state: TableState, seat: Seat) -> bool:
        return self._question == (state.position, computer_at(state, seat))


async def think(pool: Pool, state: TableState, seat: Seat) -> tuple[Choice, Level]:
    """Choose a seat's move from its view alone, and say who did: Medium, if its own fails."""
    view, key = state.match.view(seat), state.match.seed.key
    level, agreement = computer_at(state, seat)
    urgency = Urgency.AWAITED if state.present else Urgency.LEISURE
    try:
        choice = await pool.run(partial(choose, level, view, key, agreement), urgency)
        if choice.move not in view.legal:
            raise ValueError("the chosen move is not legal")
    except Exception:
        log.exception("table %d: %s failed to choose, so medium plays", state.id, level)
        level = Level.MEDIUM
        choice = await pool.run(partial(choose, level, view, key, agreement), urgency)
    return choice, level
