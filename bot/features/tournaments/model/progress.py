"""Steps from a tournament's start to its end, after downtime, and on to next week's."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo

from bot.errors import Refusal
from bot.features.tournaments.model.entries import exclude, pruned
from bot.features.tournaments.model.tournament import (
    EarlyEnd,
    Format,
    Presence,
    Round,
    RoundTable,
    Status,
    Tournament,
)
from engine.game.seats import Seat
from engine.game.seed import Seed
from engine.tournament.pairing import pair_concours, pair_melee, spares_repeats
from engine.tournament.seating import COMPUTERS_TABLE, Rounds, RoundSeating

BREAK = timedelta(seconds=30)
"""Between rounds: enough to see the last count and the standings."""
WAIT_FOR_ANYBODY = timedelta(minutes=5)
"""How long the next round is put off when nobody is left to play it."""
REMIND_BEFORE = timedelta(minutes=10)
"""How long before the start the entrants are pinged."""
LATEST_START = timedelta(minutes=2)
"""A start that is later than this is postponed: the people who were pinged may have gone."""
LATEST_SAME_DAY_START = timedelta(hours=1)
"""A start that was missed by more than this is not moved to later that day."""
LEAST_TIME_LEFT = timedelta(seconds=15)
"""After downtime, no deadline is closer than this."""
FURTHEST_FRIENDLY = timedelta(days=8)
FRIENDLY_WAITS_TO_START, FRIENDLY_WAITS_IN_A_PAUSE = timedelta(days=1), timedelta(hours=2)
"""A server has room for few friendly ones, so none may hold its place for long."""
MOST_EMPTY_WEEKS = 4
"""A series that nobody comes to ends by itself."""
_WEEK = timedelta(weeks=1)
_LEAST_GAP_IN_A_SERIES = timedelta(days=2)


def reminder_time(tournament: Tournament) -> datetime | None:
    starts_at = tournament.plan.starts_at
    return starts_at - REMIND_BEFORE if starts_at and tournament.status is Status.SIGN_UP else None


def close_sign_up(tournament: Tournament) -> Tournament:
    """Drop unanswered invitations. The first round must begin in the same commit."""
    not_coming = [key for key, one in tournament.entrants.items() if one.presence is Presence.LEFT]
    return pruned(replace(exclude(tournament, not_coming, Presence.LEFT), status=Status.PLAYING))


def pair(tournament: Tournament, seed: Seed) -> tuple[RoundSeating, ...]:
    """Seat those who are playing. A large field takes too long for the event loop."""
    earlier = [[table.seating for table in round_.tables] for round_ in tournament.rounds]
    earlier = [[seating for seating in seatings if seating.people] for seatings in earlier]
    later = tournament.plan.rounds - len(earlier) - 1
    if tournament.plan.format is Format.MELEE:
        seatings = _pair_melee(tournament, earlier, seed, later)
    else:
        # Latecomers have no rank, so it is they who meet the computers.
        people = [one.number for one in tournament.playing]
        chosen = [(one.number, one.partner) for one in tournament.playing if one.partner]
        seatings = pair_concours(people, chosen, earlier, tournament.standings, seed.key, later)
    return (*seatings, COMPUTERS_TABLE) if tournament.plan.duplicate else seatings


def _pair_melee(
    tournament: Tournament, earlier: Rounds, seed: Seed, later: int
) -> tuple[RoundSeating, ...]:
    """Seat apart the latecomers for whom no place is free, unless that forces a repeat."""
    playing = sorted(tournament.playing, key=lambda one: one.first_round)
    people = [one.number for one in playing]
    on_time = sum(one.first_round <= len(earlier) for one in playing)
    places = on_time + -on_time % len(Seat)
    if 0 < places < len(people):
        others = pair_melee(people[:places], earlier, seed.key, later)
        partners = {frozenset(two) for round_ in earlier for table in round_ for two in table}
        all_new = partners.isdisjoint(frozenset(two) for table in others for two in table)
        apart = (*others, *pair_melee(people[places:], earlier, seed.key, later))
        if all_new and spares_repeats(apart, earlier, later):
            return apart
    return pair_melee(people, earlier, seed.key, later)


def begin_round(
    tournament: Tournament, seatings: Sequence[RoundSeating], seed: Seed, now: datetime
) -> Tournament:
    tables = tuple(RoundTable(number, one) for number, one in enumerate(seatings, 1))
    begun = Round(len(tournament.rounds) + 1, seed, tables, now, now + tournament.plan.time_limit)
    entrants = {key: replace(one, reassigned=False) for key, one in tournament.entrants.items()}
    rounds = (*tournament.rounds, begun)
    return replace(tournament, entrants=entrants, rounds=rounds, next_round_at=None)


def record(
    tournament: Tournament, finished_table: RoundTable, now: datetime, pause: timedelta
) -> Tournament:
    """Keep a result of the round in play, once. The last one ends the round."""
    round_ = tournament.round
    if round_ is None or round_.over or round_.table(finished_table.number).result:
        return tournament
    round_ = round_.with_table(finished_table)
    tournament = exclude(tournament, _no_shows(tournament, finished_table), Presence.MISSED_ROUND)
    if not all(table.result for table in round_.tables):
        return tournament.with_round(round_)
    tournament = tournament.with_round(replace(round_, ended_at=now))
    if not tournament.has_next_round:
        return _finish(tournament, None, now)
    return replace(tournament, next_round_at=None if tournament.paused else now + pause)


def set_paused(tournament: Tournament, paused: bool, next_round_at: datetime) -> Tournament:
    """Hold the next round back, or let it come. A round in play goes on to its end."""
    tournament.require_unended()
    if paused == tournament.paused:
        return tournament
    if (round_ := tournament.round) is None:
        raise Refusal("refuse-tournament-not-started")
    if not tournament.has_next_round:
        raise Refusal("refuse-tournament-no-more-rounds")
    due = next_round_at if round_.over and not paused else None
    return replace(tournament, paused=paused, next_round_at=due)


def start_overtime(tournament: Tournament, now: datetime) -> Tournament:
    """Have computers finish the round's deals, if its time limit has passed."""
    round_ = tournament.round
    if round_ is None or round_.over or round_.overtime or now < round_.ends_at:
        return tournament
    return tournament.with_round(replace(round_, overtime_at=now))


def wait_for_anybody(tournament: Tournament, now: datetime) -> Tournament:
    """With nobody to seat, put the next round off once, and then end on what was played."""
    round_, due = tournament.round, tournament.next_round_at
    if not (round_ and round_.ended_at and due) or tournament.playing or now < due:
        return tournament
    if due < round_.ended_at + WAIT_FOR_ANYBODY:
        return replace(tournament, next_round_at=now + WAIT_FOR_ANYBODY)
    return _finish(tournament, EarlyEnd.EVERYBODY_GONE, now)


def resume(tournament: Tournament, now: datetime) -> Tournament:
    """Bring the next round forward, if it was put off for lack of players and one has joined."""
    due = tournament.next_round_at
    if due is None or not tournament.playing:
        return tournament
    return replace(tournament, next_round_at=min(due, now + BREAK))


def cancel(tournament: Tournament, why: EarlyEnd, now: datetime) -> Tournament:
    """End it with no podium. Its tables stop when their policy is updated."""
    tournament.require_unended()
    if (round_ := tournament.round) and not round_.over:
        tournament = tournament.with_round(replace(round_, ended_at=now))
    return _end(tournament, Status.CANCELLED, why, now)


def lapses_at(tournament: Tournament) -> datetime | None:
    """Return when a friendly one that is waiting for its organiser ends by itself."""
    plan, round_, edit = tournament.plan, tournament.round, tournament.last_edit
    if not plan.friendly or tournament.status.ended:
        return None
    if round_:
        paused_since = round_.ended_at if tournament.paused else None
        return paused_since + FRIENDLY_WAITS_IN_A_PAUSE if paused_since else None
    since = max(tournament.created_at, edit.at) if edit else tournament.created_at
    return None if plan.starts_at else since + FRIENDLY_WAITS_TO_START


def lapse(tournament: Tournament, now: datetime) -> Tournament:
    """End it on what was played, if it has waited too long for its organiser."""
    if (due := lapses_at(tournament)) is None or now < due:
        return tournament
    return (_finish if tournament.round else cancel)(tournament, EarlyEnd.LAPSED, now)


def due_at(tournament: Tournament) -> datetime | None:
    """Return when the schedule must next act on it."""
    round_ = tournament.round
    if tournament.status.ended:
        return None
    if lapsing := lapses_at(tournament):
        return lapsing
    if round_ is None:
        return tournament.plan.starts_at
    if round_.over:
        return tournament.next_round_at
    if any(table.table_id is None and not table.result for table in round_.tables):
        return round_.started_at
    return None if round_.overtime else round_.ends_at


def extend_deadlines(tournament: Tournament, downtime: timedelta, now: datetime) -> Tournament:
    """Move the round's time limit, or the end of the break, later by the length of an outage."""
    soonest, round_ = now + LEAST_TIME_LEFT, tournament.round
    if round_ and round_.ended_at and (tournament.next_round_at or lapses_at(tournament)):
        # The round may have ended since service came back.
        downtime = min(downtime, now - round_.ended_at)
        due = tournament.next_round_at
        moved = replace(tournament, next_round_at=due and max(due + downtime, soonest))
        # A pause, and the wait for anybody to come back, are counted from the round's end.
        return moved.with_round(replace(round_, ended_at=round_.ended_at + downtime))
    if round_ and not round_.over:
        ends_at = round_.ends_at + downtime
        ends_at = ends_at if round_.overtime else max(ends_at, soonest)
        return tournament.with_round(replace(round_, ends_at=ends_at))
    return tournament


def postpone(tournament: Tournament, zone: tzinfo, now: datetime) -> Tournament:
    """Find another time for a start that was missed. Everyone stays signed up.

    If it is long past, a weekly one waits for its next week, and another for its organiser.
    """
    missed_start = tournament.plan.starts_at
    if missed_start is None or not tournament.start_is_due(now):
        return tournament
    starts_at: datetime | None = None
    if now - missed_start <= LATEST_SAME_DAY_START:
        starts_at = (now + REMIND_BEFORE + timedelta(minutes=1)).replace(second=0, microsecond=0)
    elif tournament.plan.weekly and tournament.usual_start:
        usual = _next_free_week(tournament, tournament.usual_start, zone, now + REMIND_BEFORE)
        tournament, starts_at = replace(tournament, usual_start=usual), _instant(usual, zone)
    elif tournament.plan.friendly:
        # Its wait for the organiser begins now.
        tournament = replace(tournament, created_at=now)
    return replace(tournament, plan=replace(tournament.plan, starts_at=starts_at), postponed=True)


def local_time(instant: datetime, zone: tzinfo) -> datetime:
    return instant.astimezone(zone).replace(tzinfo=None)


def _instant(local: datetime, zone: tzinfo) -> datetime:
    return local.replace(tzinfo=zone).astimezone(UTC)


def _next_free_week(
    tournament: Tournament, usual: datetime, zone: tzinfo, after: datetime
) -> datetime:
    """Return the usual local day and hour, in the first later week that is free."""
    # In local time, so that an hour skipped by daylight saving shifts no later week.
    usual += _WEEK
    while _instant(usual, zone) <= after or usual.date() in tournament.days_taken:
        usual += _WEEK
    return usual


def series_continues(tournament: Tournament) -> bool:
    """Tell whether another would follow if it ended now. One with no set time must have started."""
    timed = bool(tournament.usual_start or tournament.rounds)
    return tournament.plan.weekly and timed and _empty_weeks(tournament) < MOST_EMPTY_WEEKS


def next_week(ended: Tournament, zone: tzinfo, now: datetime) -> Tournament | None:
    """Return next week's sign-up, unless the series ends here."""
    if not series_continues(ended):
        return None
    plan, usual = ended.plan, ended.usual_start
    if usual is None:
        usual = local_time(ended.rounds[0].started_at, zone).replace(second=0, microsecond=0)
    # This week's time is not used again, even if it started early or the server's zone changed.
    earliest = max(now, (plan.starts_at or now) + _LEAST_GAP_IN_A_SERIES)
    following = sequel(ended, _next_free_week(ended, usual, zone, earliest), zone, now)
    return replace(following, previous_id=ended.id, empty_weeks=_empty_weeks(ended))


def sequel(tournament: Tournament, usual: datetime, zone: tzinfo, now: datetime) -> Tournament:
    """Return an empty sign-up of the same series and plan, at a local time."""
    plan = tournament.plan
    return Tournament(
        scope=tournament.scope,
        venue=tournament.venue,
        organiser=tournament.organiser,
        plan=replace(plan, starts_at=_instant(usual, zone), rules=plan.rules.corrected()),
        created_at=now,
        series_id=tournament.series_id or tournament.id,
        usual_start=usual,
    )


def end_series(tournament: Tournament) -> Tournament:
    """Make this one the last."""
    if tournament.status.ended:
        raise Refusal("refuse-tournament-series-moved")
    return replace(tournament, plan=replace(tournament.plan, weekly=False))


def _empty_weeks(ended: Tournament) -> int:
    empty = ended.early_end is EarlyEnd.TOO_FEW or ended.nobody_came
    return ended.empty_weeks + 1 if empty else 0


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
    return pruned(replace(ended, prize_withheld=None, paused=False))
