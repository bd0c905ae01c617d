"""The first tap of a bid: its trumps, which stay the bidder's own business until the second."""

from datetime import datetime

from bot.errors import Refusal
from bot.table.play import require_playing
from bot.table.state import Pick, Progress, TableState
from engine.game.cards import Trumps
from engine.game.moves import Offer


def pick_trumps(
    state: TableState, user_id: int, position: Progress, trumps: Trumps | None, now: datetime
) -> TableState:
    """Note the trumps that a person means to bid in or, with None, that they have gone back."""
    seat, deal = state.require_seat(user_id), state.match.deal
    require_playing(state, now)
    if position != state.position:
        raise Refusal("refuse-stale")
    if seat is not deal.turn or seat not in state.playing:
        raise Refusal("refuse-out-of-turn")
    if trumps and not any(isinstance(one, Offer) and one.trumps is trumps for one in deal.legal):
        raise Refusal("refuse-unknown-button")
    pick = Pick(position, trumps) if trumps else None
    return state if pick == state.transient.pick else state.with_transient(pick=pick)
