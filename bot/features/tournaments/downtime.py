"""Steps that give back the time in which the bot was down, cut off or unable to write."""

from dataclasses import replace
from datetime import datetime, timedelta, tzinfo

from bot.features.tournaments.tournament import Tournament
from bot.features.tournaments.weekly import next_start

BARELY_LATE = timedelta(minutes=2)
"""People who were called for a start are still there."""
NOTICE = timedelta(minutes=10)
"""Enough for a reminder."""
TOO_LATE = timedelta(hours=1)
LEAST_LEFT = timedelta(seconds=15)
"""Nothing falls due the moment that the bot is back."""


def give_back(tournament: Tournament, lost: timedelta, now: datetime) -> Tournament:
    """Move the round's time limit, or the end of the break, on by some time that was lost."""
    soonest, played = now + LEAST_LEFT, tournament.round
    if played and played.ended_at and tournament.next_round_at:
        # The round may have ended since service came back.
        lost = min(lost, now - played.ended_at)
        moved = replace(tournament, next_round_at=max(tournament.next_round_at + lost, soonest))
        # The wait for anybody to come back is counted from the round's end.
        return moved.with_round(replace(played, ended_at=played.ended_at + lost))
    if played and not played.over:
        ends_at = played.ends_at + lost
        ends_at = ends_at if played.overtime else max(ends_at, soonest)
        return tournament.with_round(replace(played, ends_at=ends_at))
    return tournament


def postpone(tournament: Tournament, zone: tzinfo, now: datetime) -> Tournament:
    """Find another time for a start that was missed. Everyone stays signed up.

    Once the evening is gone, a weekly one waits for its next week, and another for its organiser.
    """
    missed = tournament.plan.starts_at
    if tournament.rounds or missed is None:
        return tournament
    starts_at: datetime | None = None
    if now - missed <= TOO_LATE:
        starts_at = (now + NOTICE + timedelta(minutes=1)).replace(second=0, microsecond=0)
    elif tournament.plan.weekly and tournament.usual_start:
        starts_at = next_start(tournament.usual_start, zone, now + NOTICE)
    return replace(tournament, plan=replace(tournament.plan, starts_at=starts_at), postponed=True)
