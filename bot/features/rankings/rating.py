"""Ratings by openskill's Plackett-Luce model, and the share of a result that counts.

The share is reduced wherever wins could be farmed.
"""

import math
from collections.abc import Callable, Collection, Mapping, Set
from datetime import timedelta
from enum import StrEnum
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.store.tables import Choices
from bot.table.outcome import Result
from bot.table.people import NOBODY
from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.seats import Seat, Team

_MODEL = PlackettLuce()
_POINTS_PER_MU = 40
_SEATS = (*Team.NS.seats, *Team.EW.seats)
_RANKS = {Result.WON: (0, 1), Result.DRAWN: (0, 0), Result.LOST: (1, 0)}


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        """The figure on the board. It starts at 1000; no win lowers it and no loss raises it."""
        return round(self.mu * _POINTS_PER_MU)


# An average player of known strength, so that an upset moves the people's ratings.
_COMPUTER = Rating(sigma=1.0)


def rate(ratings: Mapping[Seat, Rating], seat: Seat, result: Result, share: float = 1) -> Rating:
    """Return a seat's rating after a share of a result. A seat with no rating is a computer's."""
    ranks = _RANKS[result] if seat.team is Team.NS else _RANKS[result][::-1]
    before = ratings[seat]
    after = _rate_all(tuple(ratings.get(one, _COMPUTER) for one in _SEATS), ranks)[seat]
    change = after.mu - before.mu
    if result is Result.LOST:
        # However well it was expected, a loss costs a point: no forfeit is free.
        change = min(change, -1 / _POINTS_PER_MU)
    return Rating(before.mu + share * change, before.sigma + share * (after.sigma - before.sigma))


@lru_cache(maxsize=8)
def _rate_all(ratings: tuple[Rating, ...], ranks: tuple[int, ...]) -> dict[Seat, Rating]:
    """Cached, as the model is slow and a match's seats nearly always pass the same arguments."""
    players = [_MODEL.rating(*one) for one in ratings]
    ns, ew = _MODEL.rate([players[:2], players[2:]], ranks=list(ranks))
    return {seat: Rating(one.mu, one.sigma) for seat, one in zip(_SEATS, ns + ew, strict=True)}


REPEATS_WITHIN = timedelta(hours=24)
FULL_RECORD = 4
"""A person's record is their number of rated matches. With this many, beating them counts fully."""
PLAYED_FOR_RECORD = 0.5
"""The part of a match that must have been played for it to go on a person's record."""
_REPEAT_FACTOR = 0.5


class Reduction(StrEnum):
    """Why a result moved a rating less than in full. These values are stored."""

    UNPLAYED = "unplayed"
    """It was won by forfeit before any real play, and doesn't count in the stats either."""
    STAND_IN = "stand-in"
    AWAY = "away"
    """The winner was away when an opponent stopped the match."""
    PARTIAL = "partial"
    """Only part of the match was played between people."""
    NEWCOMER = "newcomer"
    """An opponent has a short record."""
    REPEAT = "repeat"
    VOIDED = "voided"


class Share(NamedTuple):
    part: float
    reason: Reduction | None = None


def really_played(state: TableState, seat: Seat, choices: Collection[Choices]) -> bool:
    """Tell whether the match was finished, or a seat played a deal out against a person."""
    return state.stage is Stage.FINISHED or _deals_in_person(state, seat, choices) > 0


def part_played(state: TableState, seat: Seat, choices: Collection[Choices]) -> float:
    """Return how much of a whole match a seat's person played against a person, from 0 to 1."""
    sheet, rules = state.match.sheet, state.match.rules
    if state.match.over:
        progress = 1.0
    elif rules.deal_limit:
        progress = sheet.deals_done(rules) / rules.deal_limit
    else:
        progress = min(1, max(sheet.total.ns, sheet.total.ew) / rules.target)
    return progress * _deals_in_person(state, seat, choices) / max(1, len(sheet.played))


def _deals_in_person(state: TableState, seat: Seat, choices: Collection[Choices]) -> int:
    """Count the deals played out in which no stand-in took over from a seat, or both opponents."""
    stood_in = {(one.deal, one.seat) for one in choices if one.stand_in > one.own}
    opponents = [one for one in seat.team.other.seats if one in state.original_sitters]
    return sum(
        (number, seat) not in stood_in and any((number, one) not in stood_in for one in opponents)
        for number, count in enumerate(state.match.sheet.counts, 1)
        if count.contract
    )


class Facts(NamedTuple):
    """What a seat's share depends on, other than ratings and voids. It is stored."""

    forfeit: bool
    unplayed: bool
    carried: bool
    """The stand-in made most of its choices."""
    vanished: bool
    met: list[list[int]]
    """For each opponent, the recent tables at which the seat had the same result against them."""
    played: float = 1
    """The part of a whole match that its person played against a person."""
    left_behind: bool = False
    """Its partner resumed the match without it."""


def facts_of(
    state: TableState,
    seat: Seat,
    result: Result,
    choices: Collection[Choices],
    recent_opponents: Mapping[int, Set[int]],
) -> Facts:
    """Sum up a seat's match, given its opponents' ids at each recent table with the same result."""
    won = result is Result.WON
    opponents = (
        one.person.id
        for other, one in state.original_sitters.items()
        if other.team is not seat.team
    )
    return Facts(
        forfeit=result is Result.LOST and (seat in state.leavers or seat is state.stopper),
        unplayed=won and not really_played(state, seat, choices),
        carried=sum(one.stand_in - one.own for one in choices if one.seat is seat) > 0,
        vanished=won and state.stopper is not None and state.sitters[seat].away,
        # A forgotten opponent may have been anyone, or forgetting would start the count again.
        met=[
            [table for table, ids in recent_opponents.items() if one in ids or min(ids) <= NOBODY]
            for one in opponents
        ],
        played=part_played(state, seat, choices),
        left_behind=seat in state.gathering.left_behind,
    )


def share_of(
    facts: Facts,
    ratings: Mapping[Seat, Rating],
    records: Mapping[Seat, int],
    seat: Seat,
    result: Result,
    moved_rating: Callable[[int], bool],
) -> Share:
    """Weigh a seat's result. `moved_rating` tells whether an earlier table moved their rating."""
    if facts.forfeit:
        return Share(1)
    if facts.unplayed:
        return Share(0, Reduction.UNPLAYED)
    if facts.carried and _gains(ratings, seat, result):
        return Share(0, Reduction.STAND_IN)
    if facts.vanished:
        return Share(0, Reduction.AWAY)
    # A loss isn't cut short with its match, or going quiet would be cheaper than playing on.
    partial = facts.played < 1 and (facts.left_behind or _gains(ratings, seat, result))
    record_weights = [
        (1 + n) / (1 + FULL_RECORD) for other, n in records.items() if other.team is not seat.team
    ]
    repeats = max((sum(map(moved_rating, tables)) for tables in facts.met), default=0)
    parts = {
        Reduction.PARTIAL: facts.played if partial else 1,
        # These two shrink losses too, or friends who trade wins would all go down.
        Reduction.REPEAT: _REPEAT_FACTOR**repeats,
        Reduction.NEWCOMER: fmean(record_weights or [1]),
    }
    part = math.prod(parts.values())
    return Share(part, min(parts, key=parts.__getitem__) if part < 1 else None)


def _gains(ratings: Mapping[Seat, Rating], seat: Seat, result: Result) -> bool:
    """Tell whether a result would raise a rating, as a draw with stronger opponents does."""
    return result is Result.WON or rate(ratings, seat, result).mu > ratings[seat].mu
