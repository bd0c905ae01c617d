"""Steps of the play: moves, the count and its ready phrases, the next deal, the end."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from bot.errors import Refusal
from bot.table.people import Phrase, Remark
from bot.table.state import Entry, Pick, Progress, TableState
from bot.table.terms import Author, Stage
from engine.coaching.counting import winning_card
from engine.game.cards import Card, Trumps
from engine.game.moves import IllegalMove, Move, Offer
from engine.game.seats import Seat, Team
from engine.players import DEFAULT, Agreement, Choice, Level, Signal

MISSES_BEFORE_AWAY = 2
_THINKING_TIMES_KEPT = 12
_LONGEST_THINKING_SECONDS = 8
"""Under half the shortest turn clock, spread included, so a forced card gets no reminder."""
PreferenceOf = Callable[[int], Agreement]
"""Gives the agreement that a person prefers, from their id."""
BUBBLE_SECONDS = 6
REMARKS_PER_COUNT = 3


def person_plays(
    state: TableState, user_id: int, position: Progress, move: Move, now: datetime
) -> TableState:
    """Play a person's click, unless it is stale, out of turn or against the rules."""
    seat = state.require_seat(user_id)
    if state.transient.last_taps.get(seat) == (position, move):
        return state
    _require_turn(state, seat, position, now)
    try:
        after = record(state, Entry(seat, move, now, Author.PERSON))
    except IllegalMove as error:
        breach = error.breach.name.lower().replace("_", "-")
        raise Refusal(f"breach-{breach}", game=state.match.rules.variant) from None
    after = _note_tap(_note_thinking(state, after, seat, now), seat, position, move)
    return after.with_sitter(seat, missed=0).after_click_by(seat)


def computer_plays(
    state: TableState, seat: Seat, choice: Choice, now: datetime, level: Level | None = None
) -> TableState:
    """Play a computer's move, in its own seat or for a person who is away or out of time."""
    author = Author.STAND_IN if seat in state.playing else Author.COMPUTER
    entry = Entry(seat, choice.move, now, author, choice, level=level or state.level_of(seat))
    after = record(state, entry)
    if seat not in state.present:
        return after
    missed = state.sitters[seat].missed + 1
    away = missed >= MISSES_BEFORE_AWAY
    after = after.with_transient(silent_teams=state.transient.silent_teams | {seat.team.other})
    return after.with_sitter(seat, missed=missed, away=away).with_host_present()


def last_card_plays(state: TableState, seat: Seat, now: datetime) -> TableState:
    """Play a person's last card for them."""
    return record(state, Entry(seat, state.match.deal.legal[0], now, Author.LAST_CARD))


def show_count(state: TableState, now: datetime) -> TableState:
    """Clear the last trick away to show the count."""
    return state.with_transient(counted=True, since=now)


def next_deal(state: TableState, now: datetime) -> TableState:
    """Deal again. Onlookers who were promised a seat come in here."""
    dealt = replace(state, match=state.match.next_deal(), entries=())
    return dealt.with_transient(counted=False, ready=frozenset(), since=now).with_host_present()


def stop(state: TableState, user_id: int | None) -> TableState:
    """End a table before its time, for a person or because nobody came."""
    if state.stage.ended:
        raise Refusal("refuse-ended")
    stage = Stage.CLOSED if state.stage is Stage.LOBBY else Stage.STOPPED
    return replace(state, stage=stage, stopped_by=user_id, held={})


def require_playing(state: TableState, now: datetime) -> None:
    """Refuse, saying why, unless cards are being played."""
    if state.stage.ended:
        raise Refusal("refuse-ended")
    if state.expired(now):
        raise Refusal("refuse-expired")
    if state.stage is not Stage.PLAYING:
        raise Refusal("refuse-aside" if state.stage is Stage.ASIDE else "refuse-not-dealt")


def record(state: TableState, entry: Entry) -> TableState:
    """Make a move, and start the next wait."""
    match, had_choice = state.match.play(entry.move), len(state.match.deal.legal) > 1
    entry = replace(entry, agreement=state.agreement_of(entry.seat), had_choice=had_choice)
    return replace(
        state,
        match=match,
        entries=(*state.entries, entry),
        stage=Stage.FINISHED if match.over else state.stage,
    ).waiting_from(entry.at)


def pick_trumps(
    state: TableState,
    user_id: int,
    position: Progress,
    trumps: Trumps | None,
    now: datetime,
    high: bool = False,
) -> TableState:
    """Note the first tap of a bid, its trumps, which only the bidder sees. None undoes it."""
    seat, deal = state.require_seat(user_id), state.match.deal
    require_playing(state, now)
    if position != state.position:
        raise Refusal("refuse-stale")
    if seat is not deal.turn or seat not in state.playing:
        raise Refusal("refuse-out-of-turn")
    if trumps and not any(isinstance(one, Offer) and one.trumps is trumps for one in deal.legal):
        raise Refusal("refuse-unknown-button")
    pick = Pick(position, trumps, high) if trumps else None
    return state if pick == state.transient.pick else state.with_transient(pick=pick)


def ask_next_deal(state: TableState, user_id: int, deal: int, now: datetime) -> TableState:
    """Note that a person has read the count, and deal once everyone present has."""
    seat = state.require_seat(user_id)
    # A tap that the timer or a double tap has overtaken already has what it asked for.
    if deal != state.match.number:
        return state
    require_playing(state, now)
    if not state.transient.counted or seat not in state.present:
        raise Refusal("refuse-stale")
    if seat in state.transient.ready:
        return state
    state = state.with_transient(ready=state.transient.ready | {seat})
    return state if state.still_reading else next_deal(state, now)


def enable_cards(state: TableState, now: datetime) -> TableState:
    """End the delay of `pacing.first_lead_delayed`, and start the turn's clock."""
    return state.with_transient(cards_enabled_in_deal=state.match.number).waiting_from(now)


def claim_the_rest(
    state: TableState, user_id: int, position: Progress, now: datetime
) -> TableState:
    """Play the first card of a person's All mine. The stored move is all that records it."""
    seat = state.require_seat(user_id)
    if state.claimer is seat and position.deal == state.match.number:
        return state
    _require_turn(state, seat, position, now)
    if (card := winning_card(state.match.view(seat))) is None:
        raise Refusal("refuse-not-all-mine")
    claimed = record(state, Entry(seat, card, now, Author.ALL_MINE))
    return claimed.with_sitter(seat, missed=0).after_click_by(seat)


def claimed_card_plays(state: TableState, seat: Seat, now: datetime) -> TableState:
    """Play a person's card after All mine. Only the claimer's can change the count."""
    view = state.match.view(seat)
    assert view.obligation and view.contract
    trumps = view.contract.trumps
    card: Card | None = min(view.obligation.cards, key=lambda one: one.strength(trumps))
    if seat is state.claimer:
        card = winning_card(view)
    assert card
    return record(state, Entry(seat, card, now, Author.ALL_MINE))


def forced_move_plays(state: TableState, seat: Seat, now: datetime) -> TableState:
    """Play a person's only legal move. Their own tap on it, if one follows, is ignored."""
    [move] = state.match.deal.legal
    after = record(state, Entry(seat, move, now, Author.FORCED))
    return _note_tap(after, seat, state.position, move)


def _note_thinking(before: TableState, after: TableState, seat: Seat, now: datetime) -> TableState:
    """Remember how long a person took over the card that they have just played, given a choice."""
    deal, thinking_times = before.match.deal, before.transient.thinking_times
    seconds = (now - before.transient.since).total_seconds()
    if not deal.contract or len(deal.legal) == 1 or not 0 < seconds <= _LONGEST_THINKING_SECONDS:
        return after
    latest = (*thinking_times.get(seat, ()), seconds)[-_THINKING_TIMES_KEPT:]
    return after.with_transient(thinking_times={**thinking_times, seat: latest})


def agree_if_dealt(
    before: TableState | None, after: TableState, preferences: PreferenceOf
) -> TableState:
    """Set the teams' agreements if a step has begun a deal. A new table has no `before`."""
    same_deal = (
        before and before.stage is not Stage.LOBBY and before.match.number == after.match.number
    )
    if same_deal or after.stage is not Stage.PLAYING:
        return after
    for_points = after.policy.ranks_by_points
    agreements = {
        team: replace(_agreed(after, team, preferences), for_points=for_points) for team in Team
    }
    return replace(after, agreements=agreements)


def _agreed(state: TableState, team: Team, preferences: PreferenceOf) -> Agreement:
    """Return what a team plays. Partners who have chosen different signals use none."""
    people = [one for seat, one in state.playing.items() if seat.team is team]
    # A stand-in follows the preferences of the partner who has stayed.
    here = [one for one in people if not one.away]
    preferred = [preferences(one.person.id) for one in here or people]
    if not (preferred and state.policy.own_agreements):
        return DEFAULT
    signals = {one.call for one in preferred}
    signal = signals.pop() if len(signals) == 1 else Signal.NONE
    return Agreement(signal, any(one.by_the_book for one in preferred))


def remark(state: TableState, user_id: int, deal: int, phrase: Phrase) -> TableState:
    """Put a phrase in a person's bubble. Only during a count, so it can't be a signal."""
    seat = state.require_seat(user_id)
    if deal != state.match.number or not may_remark(state, seat):
        raise Refusal("refuse-remark-late")
    if bubbles(state).get(seat) is phrase:
        return state
    if not (left := remarks_left(state, seat)):
        raise Refusal("refuse-remark-enough", most=REMARKS_PER_COUNT)
    said = Remark(phrase, deal, left - 1)
    return state.with_transient(remarks={**state.transient.remarks, seat: said})


def clear_bubble(state: TableState, seat: Seat, said: Remark) -> TableState:
    """Take a bubble down, unless it has gone or another has taken its place."""
    if state.transient.remarks.get(seat) is not said or said.deal != state.match.number:
        return state
    return state.with_transient(
        remarks={**state.transient.remarks, seat: said._replace(phrase=None)}
    )


def may_remark(state: TableState, seat: Seat) -> bool:
    """Tell whether a seat's person is looking at a count, and someone could hear them."""
    counting = state.transient.counted and state.stage in (Stage.PLAYING, Stage.FINISHED)
    if not (counting and state.match.deal.contract and seat in state.present):
        return False
    heard = state.policy.public or len(state.playing) > 1
    return heard and not state.sitters[seat].person.forgotten


def remarks_left(state: TableState, seat: Seat) -> int:
    said = state.transient.remarks.get(seat)
    return said.left if said and said.deal == state.match.number else REMARKS_PER_COUNT


def bubbles(state: TableState) -> dict[Seat, Phrase]:
    """Return the phrase in each bubble. Bubbles last only while the count is shown."""
    return {
        seat: said.phrase
        for seat, said in sorted(state.transient.remarks.items())
        if said.phrase and said.deal == state.match.number and may_remark(state, seat)
    }


def _require_turn(state: TableState, seat: Seat, position: Progress, now: datetime) -> None:
    require_playing(state, now)
    if position != state.position or seat in state.policy.seating.locked_out or state.claimer:
        raise Refusal("refuse-stale")
    if seat is not state.match.deal.turn or seat not in state.playing:
        raise Refusal("refuse-out-of-turn")


def _note_tap(state: TableState, seat: Seat, position: Progress, move: Move) -> TableState:
    return state.with_transient(last_taps={**state.transient.last_taps, seat: (position, move)})
