"""Who would lose a rated match if it were stopped or left now, so that they can be warned."""

from dataclasses import replace

from bot.ranking.outcome import verdicts
from bot.table.people import NOBODY
from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.seats import Seat


def cost_of_stopping(state: TableState, user_id: int) -> tuple[Seat, ...]:
    """Return the seats that would lose because this person stopped the match."""
    return _new_losers(state, replace(state, stage=Stage.STOPPED, stopped_by=user_id))


def cost_of_leaving(state: TableState, user_id: int) -> tuple[Seat, ...]:
    """Return the seats that would lose because this person left the match."""
    seat = state.seat_of(user_id)
    if seat is None or seat not in state.playing:
        return ()
    return _new_losers(state, _cut_short(state.with_sitter(seat, left=True)))


def _new_losers(state: TableState, ended: TableState) -> tuple[Seat, ...]:
    if not state.rated or state.stage.ended:
        return ()
    lost = _losers(ended) - _losers(_cut_short(state))
    return tuple(seat for seat in Seat if seat in lost)


def _cut_short(state: TableState) -> TableState:
    """Stop a match without taking a side, so that only those who have forfeited lose."""
    return replace(state, stage=Stage.STOPPED, stopped_by=NOBODY)


def _losers(state: TableState) -> set[Seat]:
    return {seat for seat, won in verdicts(state).items() if not won}
