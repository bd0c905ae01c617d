"""A weekly tournament's next one."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo

from bot.errors import Refusal
from bot.features.tournaments.tournament import EarlyEnd, Tournament

MOST_EMPTY_WEEKS = 4
"""A series that nobody comes to ends by itself."""

_WEEK = timedelta(weeks=1)


def on_the_clocks(instant: datetime, zone: tzinfo) -> datetime:
    return instant.astimezone(zone).replace(tzinfo=None)


def next_start(usual: datetime, zone: tzinfo, after: datetime) -> datetime:
    """Return the first time after an instant that the clocks show the usual day and hour."""
    # From the first week's, so that an hour which the clocks skip once shifts no later week.
    while (start := usual.replace(tzinfo=zone).astimezone(UTC)) <= after:
        usual += _WEEK
    return start


def goes_on(tournament: Tournament) -> bool:
    """Tell whether another would follow if it ended now. One with no set time must have started."""
    timed = bool(tournament.usual_start or tournament.rounds)
    return tournament.plan.weekly and timed and _empty_weeks(tournament) < MOST_EMPTY_WEEKS


def _empty_weeks(ended: Tournament) -> int:
    empty = ended.early_end is EarlyEnd.TOO_FEW or ended.nobody_came
    return ended.empty_weeks + 1 if empty else 0


def following(ended: Tournament, zone: tzinfo, now: datetime) -> Tournament | None:
    """Return next week's sign-up, unless the series ends here."""
    if not goes_on(ended):
        return None
    plan, usual = ended.plan, ended.usual_start
    if usual is None:
        usual = on_the_clocks(ended.rounds[0].started_at, zone).replace(second=0, microsecond=0)
    # This week's time is spent even if it started early, or the server's zone has changed since.
    spent = max(now, (plan.starts_at or now) + timedelta(days=2))
    return Tournament(
        scope=ended.scope,
        venue=ended.venue,
        organiser=ended.organiser,
        plan=replace(plan, starts_at=next_start(usual, zone, spent), rules=plan.rules.corrected()),
        created_at=now,
        previous_id=ended.id,
        usual_start=usual,
        empty_weeks=_empty_weeks(ended),
    )


def end_series(tournament: Tournament) -> Tournament:
    """Make this one the last."""
    if tournament.status.ended:
        raise Refusal("refuse-tournament-series-moved")
    return replace(tournament, plan=replace(tournament.plan, weekly=False))
