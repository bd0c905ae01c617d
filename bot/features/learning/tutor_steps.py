"""Asking the tutor. The answer stays in the asker's hand until the next move."""

from datetime import datetime

from bot.errors import Refusal
from bot.table.play import require_playing
from bot.table.state import Progress, Question, TableState
from bot.table.view import view_for
from engine.game.view import View


def set_tutor(state: TableState, user_id: int, on: bool) -> TableState:
    """Switch a person's tutor on or off."""
    seat = state.require_seat(user_id)
    if state.stage.ended:
        raise Refusal("refuse-ended")
    if state.rated or not state.policy.tutor:
        raise Refusal("refuse-no-tutor")
    return state.with_sitter(seat, tutor=on)


def view_to_advise(state: TableState, user_id: int, position: Progress, now: datetime) -> View:
    """Return what the asker sees, or refuse unless they have the tutor and a move to make."""
    require_playing(state, now)
    if state.rated or not state.policy.tutor:
        raise Refusal("refuse-no-tutor")
    table = view_for(state, user_id, now, None)
    if not (table.sitter and table.sitter.tutor):
        raise Refusal("refuse-tutor-off")
    if table.view is None or table.position != position or not table.to_act:
        raise Refusal("refuse-stale")
    return table.view


def ask(state: TableState, user_id: int, question: Question, now: datetime) -> TableState:
    """Put a question about a legal move to the tutor."""
    if question.move not in view_to_advise(state, user_id, question.position, now).legal:
        raise Refusal("refuse-unknown-button")
    return state.with_transient(question=question)
