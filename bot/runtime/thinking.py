"""Asking a computer for its move."""

import asyncio
import logging
from functools import partial

from bot.player_cache import NotCompiled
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
        self._task: asyncio.Task[tuple[Choice, Level]] | None = None

    def begin(self, state: TableState, seat: Seat) -> None:
        """Start choosing a move that `choose` will be asked for."""
        if (question := (state.position, computer_at(state, seat))) != self._question:
            self._question = question
            self._task = self._background.start(think(self._pool, state, seat), f"table {state.id}")

    async def choose(self, state: TableState, seat: Seat) -> tuple[Choice, Level]:
        """Return a seat's move, and the level of the computer that chose it."""
        if (task := self._task) and self._question == (state.position, computer_at(state, seat)):
            await asyncio.wait([task])
            if not (task.cancelled() or task.exception()):
                return task.result()
        return await think(self._pool, state, seat)


async def think(pool: Pool, state: TableState, seat: Seat) -> tuple[Choice, Level]:
    """Choose a seat's move from its view alone, with the level used: Medium after a failure."""
    view, key = state.match.view(seat), state.match.seed.key
    level, agreement = computer_at(state, seat)
    urgency = Urgency.AWAITED if state.present else Urgency.LEISURE
    try:
        choice = await pool.run(partial(choose, level, view, key, agreement), urgency)
        if choice.move not in view.legal:
            raise ValueError("the chosen move is not legal")
    except NotCompiled:
        raise
    except Exception:
        log.exception("table %d: %s failed to choose, so medium plays", state.id, level)
        level = Level.MEDIUM
        choice = await pool.run(partial(choose, level, view, key, agreement), urgency)
    return choice, level
