"""The league's divisions, and who goes up, down or to the bench at the end of a week."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta, tzinfo
from itertools import groupby, islice

from bot.features.challenges.challenge import ComparedPolicy, Contender, Placed, ranking

DEALS = 8
DIVISION_SIZE = 8
MOVED = 2
"""How many go up from a division, and how many down."""
MISSED_FOR_BENCH = 2
BENCH = 0
"""In place of a next division."""


@dataclass(frozen=True, kw_only=True)
class LeaguePolicy(ComparedPolicy):
    kind = "league"
    title = history_title = "league-title"


def end_of_week(now: datetime, zone: tzinfo, least: timedelta = timedelta()) -> datetime:
    """Return the first midnight between a Sunday and a Monday that is further off than `least`."""
    day = (now + least).astimezone(zone).date()
    return datetime.combine(day + timedelta(days=7 - day.weekday()), time(), zone).astimezone(UTC)


def in_order(division: Sequence[Contender]) -> list[Contender]:
    """Put those who played first, by rank. Ties, and the others, keep last week's order."""
    played = [line.contender for line in ranking(division, DEALS)]
    return played + [one for one in division if one not in played]


def podium(division: Sequence[Contender]) -> list[Placed]:
    """Return a week's first three. One that nobody played to its end has none, and no title."""
    placed = ranking(division, DEALS)
    finished = any(len(one.contender.deals or ()) == DEALS for one in placed)
    return [one for one in placed if finished and one.rank <= 3]


def division_sizes(members: int) -> list[int]:
    """Fill every division but the last two, which share the rest, so that none is under four."""
    if members <= DIVISION_SIZE:
        return [members] if members else []
    full = (members - 1) // DIVISION_SIZE - 1
    rest = members - full * DIVISION_SIZE
    return [DIVISION_SIZE] * full + [(rest + 1) // 2, rest // 2]


def next_week(contenders: Sequence[Contender], gone: Collection[int] = ()) -> list[Contender]:
    """Return those who stay in the league, from the top, with their new divisions.

    Where a division has room to spare, those who would have gone down from it stay.
    """
    by_division = groupby(
        sorted(contenders, key=lambda one: one.division), lambda one: one.division
    )
    tables = [in_order(list(members)) for _, members in by_division]
    ladder: list[tuple[int, int, Contender]] = []
    for level, table in enumerate(tables):
        for place, one in enumerate(table):
            played = bool(one.deals) and one.counts
            # Within a division: those who came down, those who came up, those who stayed.
            if level and place < MOVED and played:
                arrival = (level - 1, 1)
            elif level < len(tables) - 1 and place >= max(len(table) - MOVED, MOVED):
                arrival = (level + 1, 0)
            else:
                arrival = (level, 2)
            missed = 0 if one.begun else one.missed + 1
            leaves = one.declined or one.person.forgotten or one.person.id in gone
            if missed < MISSED_FOR_BENCH and not leaves:
                ladder.append((*arrival, Contender(one.person, missed=missed)))
    staying = (one for *_, one in sorted(ladder, key=lambda step: step[:2]))
    return [
        replace(one, division=number)
        for number, size in enumerate(division_sizes(len(ladder)), 1)
        for one in islice(staying, size)
    ]
