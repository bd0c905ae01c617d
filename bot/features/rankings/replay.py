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


class Rulings(NamedTuple):
    """What managers have decided about a server's ratings."""

    voided: Set[int]
    """The ids of the voided tables."""
    resets: Set[int]
    """The resets in force, each named by its era: the count of resets up to and including it."""


class RatingLine(NamedTuple):
    """A person's rating, with what the board and the stats say beside it."""

    rating: Rating = Rating()
    change: int = 0
    played: int = 0
    wins: int = 0

    def plus(self, other: "RatingLine") -> "RatingLine":
        return RatingLine(
            Rating(self.rating.mu + other.rating.mu, self.rating.sigma + other.rating.sigma),
            self.change + other.change,
            self.played + other.played,
            self.wins + other.wins,
        )


class RatedSeat(NamedTuple):
    user_id: int
    before: Rating
    result: Result | None
    """None if its person was not rated, or is forgotten."""
    facts: Facts | None
    """None if only its share was stored, which then never changes."""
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
    """How many resets came before it. None if it came before the adjustments, too."""
    seats: Mapping[Seat, RatedSeat]


_NEWCOMER = RatingLine()

RatingLines = dict[int, RatingLine]
SeatCorrection = tuple[str, int | None, float, float, float | None, float | None, float, str | None]
"""The seat, its record, its rating before and after, its share and the reason."""
Correction = tuple[int, float, tuple[SeatCorrection, ...]]
"""A table, when it was counted, and its seats. Plain tuples, which the GC doesn't track."""


class Replay:
    """Takes the matches in the order in which they were counted."""

    def __init__(self, rulings: Rulings, adjustments: RatingLines) -> None:
        """`adjustments` are added to the lines once, after the matches that have no era."""
        self._rulings = rulings
        self._lines: RatingLines = {}
        self._adjustments = adjustments
        self._era = 0
        self._moved_rating: set[tuple[int, int]] = set()
        self._records = Counter[int]()
        self.last = 0
        """The number of the last match."""
        self.changed: list[Correction] = []
        """The matches whose replayed ratings differ from the stored ones."""

    def add(self, matches: Iterable[RatedMatch]) -> None:
        for match in matches:
            self.last = match.number
            if match.era is not None:
                self._enter_era(match.era)
            match = self._rate(match)
            if match.table_id not in self._rulings.voided:
                moved = (one for one in match.seats.values() if one.result and one.share.part)
                self._moved_rating.update((match.table_id, one.user_id) for one in moved)
                self._records.update(
                    one.user_id for one in match.seats.values() if one.adds_to_record
                )

    def lines(self) -> RatingLines:
        """Return everyone's rating after the matches so far."""
        self._enter_era(self._era)
        return {} if any(era > self._era for era in self._rulings.resets) else self._lines

    def _enter_era(self, era: int) -> None:
        for user_id in self._adjustments.keys() & self._lines.keys():
            self._lines[user_id] = self._lines[user_id].plus(self._adjustments[user_id])
        self._adjustments = {}
        if any(self._era < reset <= era for reset in self._rulings.resets):
            self._lines = {}
        self._era = era

    def _rate(self, match: RatedMatch) -> RatedMatch:
        before = _ratings_at(match, self._lines)
        records = self._records_at(match)
        # The model is slow, and most matches are untouched by what has changed.
        untouched = all(one.before == before[seat] for seat, one in match.seats.items())
        voided = match.table_id in self._rulings.voided
        seats = {}
        for seat, one in match.seats.items():
            share, after = one.share, one.after
            if one.result and after:
                share = self._share(match, seat, before, records)
                if not (untouched and share == one.share):
                    after = rate(before, seat, one.result, share.part)
                if not (voided or share.reason is Reduction.UNPLAYED):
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
        user_id, _, result, facts, stored_share, *_ = match.seats[seat]
        if not (facts and result):
            return stored_share
        if match.table_id in self._rulings.voided:
            return Share(0, Reduction.VOIDED)
        return share_of(
            facts,
            before,
            records,
            seat,
            result,
            lambda table: (table, user_id) in self._moved_rating,
        )


def _flat(seat: Seat, one: RatedSeat) -> SeatCorrection:
    (mu, sigma), (part, reason) = one.after or (None, None), one.share
    return seat.value, one.record, *one.before, mu, sigma, part, reason and reason.value


def _ratings_at(match: RatedMatch, lines: RatingLines) -> dict[Seat, Rating]:
    """A forgotten person has no line: their seat keeps the rating that they came with."""
    return {
        seat: lines.get(one.user_id, _NEWCOMER).rating if one.user_id > 0 else one.before
        for seat, one in match.seats.items()
    }


def _count(lines: RatingLines, seat: RatedSeat, after: Rating) -> None:
    line, won = lines.get(seat.user_id, _NEWCOMER), seat.result is Result.WON
    change = after.shown - line.rating.shown
    lines[seat.user_id] = RatingLine(after, change, line.played + 1, line.wins + won)
