"""Steps from a tournament's start to its end: rounds, results, the time limit, cancelling."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.features.tournaments.entrants import Presence
from bot.features.tournaments.entries import set_aside, tidied
from bot.features.tournaments.rounds import Round, RoundTable
from bot.features.tournaments.tournament import EarlyEnd, Status, Tournament
from engine.game.seed import Seed
from engine.tournament.seating import Seating

BREAK = timedelta(seconds=30)
"""Between rounds: enough to see the last count and the standings."""
WAIT_FOR_ANYBODY = timedelta(minutes=5)
"""After a round, when nobody is left for the next."""


def close_sign_up(tournament: Tournament) -> Tournament:
    """Let unanswered invitations lapse. The first round must begin in the same commit."""
    return tidied(replace(tournament, status=Status.PLAYING))


def begin_round(
    tournament: Tournament, seatings: Sequence[Seating], seed: Seed, now: datetime
) -> Tournament:
    tables = tuple(RoundTable(number, one) for number, one in enumerate(seatings, 1))
    begun = Round(len(tournament.rounds) + 1, seed, tables, now, now + tournament.plan.time_limit)
    return replace(tournament, rounds=(*tournament.rounds, begun), next_round_at=None)


def record(
    tournament: Tournament, settled: RoundTable, now: datetime, pause: timedelta
) -> Tournament:
    """Keep a result of the round in play, once. The last one ends the round."""
    played = tournament.round
    if played is None or played.over or played.table(settled.number).result:
        return tournament
    played = played.with_table(settled)
    tournament = set_aside(tournament, _no_shows(tournament, settled), Presence.DROPPED)
    if not all(table.result for table in played.tables):
        return tournament.with_round(played)
    tournament = tournament.with_round(replace(played, ended_at=now))
    if not tournament.has_next_round:
        return _finish(tournament, None, now)
    return replace(tournament, next_round_at=now + pause)


def call_time(tournament: Tournament, now: datetime) -> Tournament:
    """Have computers finish the round's deals, if its time limit has passed."""
    played = tournament.round
    if played is None or played.over or played.overtime or now < played.ends_at:
        return tournament
    return tournament.with_round(replace(played, overtime_at=now))


def wait_for_anybody(tournament: Tournament, now: datetime) -> Tournament:
    """With nobody to seat, put the next round off once, and then end on what was played."""
    played, due = tournament.round, tournament.next_round_at
    if not (played and played.ended_at and due) or tournament.playing or now < due:
        return tournament
    if due < played.ended_at + WAIT_FOR_ANYBODY:
        return replace(tournament, next_round_at=now + WAIT_FOR_ANYBODY)
    return _finish(tournament, EarlyEnd.EVERYBODY_GONE, now)


def resume(tournament: Tournament, now: datetime) -> Tournament:
    """Cut the wait for anybody short, once somebody has come."""
    due = tournament.next_round_at
    if due is None or not tournament.playing:
        return tournament
    return replace(tournament, next_round_at=min(due, now + BREAK))


def cancel(tournament: Tournament, why: EarlyEnd, now: datetime) -> Tournament:
    """End it with no podium. Its tables stop as they learn of it."""
    tournament.require_unended()
    if (played := tournament.round) and not played.over:
        tournament = tournament.with_round(replace(played, ended_at=now))
    return _end(tournament, Status.CANCELLED, why, now)


def due_at(tournament: Tournament) -> datetime | None:
    """Return when it next does something by itself."""
    played = tournament.round
    if tournament.status.ended:
        return None
    if played is None:
        return tournament.plan.starts_at
    if played.over:
        return tournament.next_round_at
    if any(table.table_id is None and not table.result for table in played.tables):
        return played.started_at
    return None if played.overtime else played.ends_at


def _no_shows(tournament: Tournament, table: RoundTable) -> list[int]:
    if table.result is None or table.cut_short:
        return []
    absent = (key for key, moves in table.result.moves.items() if moves.stand_in and not moves.own)
    return [key for key in absent if tournament.entrants[key].presence is Presence.IN]


def _finish(tournament: Tournament, why: EarlyEnd | None, now: datetime) -> Tournament:
    """End it on what was played, or cancel it if nobody came."""
    results = (table.result for one in tournament.rounds for table in one.tables if table.result)
    if any(moves.own for result in results for moves in result.moves.values()):
        return _end(tournament, Status.FINISHED, why, now)
    return _end(tournament, Status.CANCELLED, EarlyEnd.EVERYBODY_GONE, now)


def _end(tournament: Tournament, status: Status, why: EarlyEnd | None, now: datetime) -> Tournament:
    ended = replace(tournament, status=status, early_end=why, ended_at=now, next_round_at=None)
    return tidied(replace(ended, prize_withheld=None))
