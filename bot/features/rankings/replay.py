"""Rating a server's matches again, in order, as if some had never counted."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from bot.features.rankings.rating import (
    FULL_RECORD,
    PLAYED_FOR_RECORD,
    Facts,
    Rating,
    Reduction,
    Share,
    rate,
    share_of,
)
from bot.table.outcome import Result
from engine.game.seats import Seat


class Marks(NamedTuple):
    """What managers have decided about a server's ratings."""

    voided: Set[int]
    """The tables."""
    resets: Set[int]
    """The eras that start afresh."""


class Line(NamedTuple):
    """A person's rating, with what the board and the stats say beside it."""

    rating: Rating = Rating()
    change: int = 0
    played: int = 0
    wins: int = 0


class RatedSeat(NamedTuple):
    user_id: int
    before: Rating
    result: Result | None
    """None if its person was not rated, or is forgotten."""
    facts: Facts | None
    share: Share
    after: Rating | None
    record: int | None
    """None if the match was rated without regard to it."""

    @property
    def adds_to_record(self) -> bool:
        facts = self.facts
        enough = facts is None or (facts.played >= PLAYED_FOR_RECORD and not facts.unplayed)
        return self.result is not None and enough


class RatedMatch(NamedTuple):
    number: int
    table_id: int
    counted_at: float
    era: int | None
    """None for an inherited match: it has only its results and shares, which never change."""
    seats: Mapping[Seat, RatedSeat]


Lines = dict[int, Line]
SeatCorrection = tuple[str, int | None, float, float, float | None, float | None, float, str | None]
"""The seat, its record, its rating before and after, its share and the reason."""
Correction = tuple[int, float, tuple[SeatCorrection, ...]]
"""A table, when it was counted, and its seats. The garbage collector passes over plain tuples."""


class Replay:
    """Takes the matches in the order in which they were counted."""

    def __init__(self, marks: Marks, inherited: Lines) -> None:
        self._marks = marks
        self._lines = dict(inherited)
        self._inherited: list[RatedMatch] = []
        self._era = 0
        self._paid: set[tuple[int, int]] = set()
        self._records = Counter[int]()
        self.last = 0
        """The number of the last match."""
        self.changed: list[Correction] = []
        """The matches that come out otherwise than they are stored."""

    def add(self, matches: Iterable[RatedMatch]) -> None:
        for match in matches:
            self.last = match.number
            if match.era is None:
                self._inherited.append(match)
            else:
                self._reach(match.era)
                match = self._rate(match)
            if match.table_id not in self._marks.voided:
                paid = (one for one in match.seats.values() if one.result and one.share.part)
                self._paid.update((match.table_id, one.user_id) for one in paid)
                self._records.update(
                    one.user_id for one in match.seats.values() if one.adds_to_record
                )

    def lines(self) -> Lines:
        """Return everyone's rating after the matches so far."""
        self._reach(self._era)
        return {} if any(era > self._era for era in self._marks.resets) else self._lines

    def _reach(self, era: int) -> None:
        if self._inherited:
            self._lines = _without(self._marks.voided, self._inherited, self._lines)
            self._inherited = []
        if any(self._era < reset <= era for reset in self._marks.resets):
            self._lines = {}
        self._era = era

    def _rate(self, match: RatedMatch) -> RatedMatch:
        before = _ratings_at(match, self._lines)
        records = self._records_at(match)
        # The model is slow, and most matches are untouched by what has changed.
        untouched = all(one.before == before[seat] for seat, one in match.seats.items())
        seats = {}
        for seat, one in match.seats.items():
            share, after = one.share, one.after
            if one.result and one.facts and after:
                share = self._share(match, seat, before, records)
                if not (untouched and share == one.share):
                    after = rate(before, seat, one.result, share.part)
                if share.reason not in (Reduction.UNPLAYED, Reduction.VOIDED):
                    _count(self._lines, one, after)
            seats[seat] = RatedSeat(
                one.user_id, before[seat], one.result, one.facts, share, after, records.get(seat)
            )
        if seats != match.seats:
            corrected = tuple(_flat(seat, one) for seat, one in seats.items())
            self.changed.append((match.table_id, match.counted_at, corrected))
        return match._replace(seats=seats)

    def _records_at(self, match: RatedMatch) -> dict[Seat, int]:
        """A forgotten person's seat keeps the record that they came with."""
        return {
            seat: min(self._records[one.user_id], FULL_RECORD) if one.user_id > 0 else one.record
            for seat, one in match.seats.items()
            if one.record is not None
        }

    def _share(
        self,
        match: RatedMatch,
        seat: Seat,
        before: Mapping[Seat, Rating],
        records: Mapping[Seat, int],
    ) -> Share:
        user_id, _, result, facts, *_ = match.seats[seat]
        assert facts and result
        if match.table_id in self._marks.voided:
            return Share(0, Reduction.VOIDED)
        return share_of(
            facts, before, records, seat, result, lambda table: (table, user_id) in self._paid
        )


def _flat(seat: Seat, one: RatedSeat) -> SeatCorrection:
    (mu, sigma), (part, reason) = one.after or (None, None), one.share
    return seat.value, one.record, *one.before, mu, sigma, part, reason and reason.value


def _ratings_at(match: RatedMatch, lines: Lines) -> dict[Seat, Rating]:
    """A forgotten person has no line: their seat keeps the rating that they came with."""
    return {
        seat: lines.get(one.user_id, _NEWCOMER).rating if one.user_id > 0 else one.before
        for seat, one in match.seats.items()
    }


def _count(lines: Lines, seat: RatedSeat, after: Rating) -> None:
    line, won = lines.get(seat.user_id, _NEWCOMER), seat.result is Result.WON
    change = after.shown - line.rating.shown
    lines[seat.user_id] = Line(after, change, line.played + 1, line.wins + won)


def _without(voided: Set[int], matches: list[RatedMatch], inherited: Lines) -> Lines:
    """Move each inherited rating by the difference that the voided matches make to a replay."""
    standing = [match for match in matches if match.table_id not in voided]
    if len(standing) == len(matches):
        return inherited
    whole, rest = _replay_inherited(matches), _replay_inherited(standing)
    lines = {}
    for user_id, kept in inherited.items():
        old, new = whole.get(user_id), rest.get(user_id)
        if old == new:
            lines[user_id] = kept
        elif old and new:
            rating = Rating(
                kept.rating.mu + (new.rating.mu - old.rating.mu),
                kept.rating.sigma + (new.rating.sigma - old.rating.sigma),
            )
            lines[user_id] = new._replace(rating=rating)
    return lines


def _replay_inherited(matches: list[RatedMatch]) -> Lines:
    lines: Lines = {}
    for match in matches:
        before = _ratings_at(match, lines)
        for seat, one in match.seats.items():
            if one.result:
                _count(lines, one, rate(before, seat, one.result, one.share.part))
    return lines


_NEWCOMER = Line()
