"""Steps that spare people a wait or a tap: Next deal, All mine, and a forced move."""

from datetime import datetime

from bot.errors import Refusal
from bot.table import play
from bot.table.state import Entry, Progress, TableState
from bot.table.terms import Author
from engine.coaching.counting import winning_card
from engine.game.cards import Card
from engine.game.seats import Seat


def ask_next_deal(state: TableState, user_id: int, deal: int, now: datetime) -> TableState:
    """Note that a person has read the count, and deal once everyone present has."""
    seat = state.require_seat(user_id)
    # A tap that the timer or a double tap has overtaken already has what it asked for.
    if deal != state.match.number:
        return state
    play.require_playing(state, now)
    if not state.transient.counted or seat not in state.present:
        raise Refusal("refuse-stale")
    if seat in state.transient.ready:
        return state
    state = state.with_transient(ready=state.transient.ready | {seat})
    return state if state.still_reading else play.next_deal(state, now)


def light_cards(state: TableState, now: datetime) -> TableState:
    """Begin the turn of a person whose lead was held."""
    return state.with_transient(cards_lit=state.match.number).waiting_from(now)


def claim_the_rest(
    state: TableState, user_id: int, position: Progress, now: datetime
) -> TableState:
    """Play the first card of a person's All mine. The stored move is all that records it."""
    seat = state.require_seat(user_id)
    if state.claimer is seat and position.deal == state.match.number:
        return state
    play.require_playing(state, now)
    if position != state.position or state.policy.keeps_out(seat) or state.claimer:
        raise Refusal("refuse-stale")
    if seat is not state.match.deal.turn or seat not in state.playing:
        raise Refusal("refuse-out-of-turn")
    if (card := winning_card(state.match.view(seat))) is None:
        raise Refusal("refuse-not-all-mine")
    claimed = play.record(state, Entry(seat, card, now, Author.ALL_MINE))
    return claimed.with_sitter(seat, missed=0, away=False).with_host_present()


def claimed_card_plays(state: TableState, seat: Seat, now: datetime) -> TableState:
    """Play a person's card after All mine. Only the claimer's can change the count."""
    view = state.match.view(seat)
    assert view.obligation and view.contract
    trumps = view.contract.trumps
    card: Card | None = min(view.obligation.cards, key=lambda one: one.strength(trumps))
    if seat is state.claimer:
        card = winning_card(view)
    assert card
    return play.record(state, Entry(seat, card, now, Author.ALL_MINE))


def forced_move_plays(state: TableState, seat: Seat, now: datetime) -> TableState:
    """Play a person's only legal move. Their own tap on it may be on its way, and is no fault."""
    [move] = state.match.deal.legal
    played = play.record(state, Entry(seat, move, now, Author.FORCED))
    return played.with_transient(
        last_taps={**state.transient.last_taps, seat: (state.position, move)}
    )
