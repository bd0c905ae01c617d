"""Asking a computer for its move."""

import logging
from functools import partial

from bot.runtime.pool import Pool, Urgency
from bot.table.state import TableState
from engine.game.seats import Seat
from engine.players import Choice, Level, choose

log = logging.getLogger(__name__)


async def think(pool: Pool, state: TableState, seat: Seat) -> Choice:
    """Choose a seat's move from its view alone. If that fails, Medium's move is played."""
    view, key, level = state.match.view(seat), state.match.seed.key, state.level_of(seat)
    urgency = Urgency.AWAITED if state.sitters else Urgency.LEISURE
    try:
        choice = await pool.run(partial(choose, level, view, key), urgency)
        if choice.move not in view.legal:
            raise ValueError("the chosen move is not legal")
    except Exception:
        log.exception("table %d: %s failed to choose, so medium plays", state.id, level)
        return await pool.run(partial(choose, Level.MEDIUM, view, key), urgency)
    return choice
