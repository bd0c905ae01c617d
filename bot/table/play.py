"""Steps of the play: a move, the count, the next deal, the end."""

from dataclasses import replace
from datetime import datetime

from bot.errors import Refusal
from bot.table.state import Entry, Progress, TableState
from bot.table.tempo import note_tempo
from bot.table.terms import Author, Stage
from engine.game.moves import IllegalMove, Move
from engine.game.seats import Seat
from engine.players import Choice, Level

MISSES_BEFORE_AWAY = 2


def person_plays(
    state: TableState, user_id: int, position: Progress, move: Move, now: datetime
) -> TableState:
    """Play a person's click, unless it is stale, out of turn or against the rules."""
    seat = state.require_seat(user_id)
    if state.transient.last_taps.get(seat) == (position, move):
        return state
    require_playing(state, now)
    if position != state.position or state.policy.keeps_out(seat) or state.claimer:
        raise Refusal("refuse-stale")
    if seat is not state.match.deal.turn or seat not in state.playing:
        raise Refusal("refuse-out-of-turn")
    try:
        played = record(state, Entry(seat, move, now, Author.PERSON))
    except IllegalMove as error:
        breach = error.breach.name.lower().replace("_", "-")
        raise Refusal(f"breach-{breach}", game=state.match.rules.variant) from None
    played = note_tempo(state, played, seat, now)
    played = played.with_transient(last_taps={**state.transient.last_taps, seat: (position, move)})
    return played.with_sitter(seat, missed=0).heard_from(seat)


def computer_plays(
    state: TableState, seat: Seat, choice: Choice, now: datetime, level: Level | None = None
) -> TableState:
    """Play a computer's move, in its own seat or for a person who is away or out of time."""
    author = Author.STAND_IN if seat in state.playing else Author.COMPUTER
    entry = Entry(seat, choice.move, now, author, choice, level=level or state.level_of(seat))
    played = record(state, entry)
    if seat not in state.present:
        return played
    missed = state.sitters[seat].missed + 1
    away = missed >= MISSES_BEFORE_AWAY
    played = played.with_transient(unheard=state.transient.unheard | {seat.team.other})
    return played.with_sitter(seat, missed=missed, away=away).with_host_present()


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
