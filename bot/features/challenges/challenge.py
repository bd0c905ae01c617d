"""A challenge, its contenders and their ranking, and the policy of an attempt at it.

A *challenge* is a set of deals, who may play them, and a closing time. A *contender* plays them
once, alone, at a table that is their *attempt*.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction
from math import inf
from typing import NamedTuple, Self

from bot.table.people import Person
from bot.table.policy import Placing, Policy, Seating, SelfPaced, Visibility
from bot.table.terms import Venue
from engine.game.auction import Contract
from engine.game.rules import Rules
from engine.game.scoring import Count, Outcome
from engine.game.seats import Seat
from engine.game.seed import Seed
from engine.tournament.standings import deal_shares

SEAT = Seat.SOUTH
_UNFINISHED = -(10**9)
"""Stands for the margin of a deal that was not finished: below any real one."""


@dataclass(frozen=True, kw_only=True)
class Challenge:
    id: int = 0
    """Given by the store."""
    kind: str
    """That of its attempts' policy."""
    venue: Venue
    """Where its public message is."""
    rules: Rules
    seed: Seed
    opened_at: datetime
    closes_at: datetime
    closed: bool = False
    by_invitation: bool = False
    previous_id: int | None = None
    message_id: int | None = None
    revision: int = 0
    """Counts the changes that its public message has to show."""

    @property
    def scope(self) -> int:
        return self.venue.scope

    @property
    def deals(self) -> int:
        return self.rules.deal_limit or 0

    @property
    def link(self) -> str:
        """The address of its public message, or else of that message's channel."""
        parts = (self.venue.guild_id or "@me", self.venue.channel_id, self.message_id)
        return "https://discord.com/channels/" + "/".join(str(one) for one in parts if one)


class DealScore(NamedTuple):
    """It is stored as a list, in this order."""

    margin: int
    outcome: Outcome
    contract: Contract | None

    @classmethod
    def of(cls, count: Count) -> "DealScore":
        return cls(count.score.margin(SEAT.team), count.outcome, count.contract)


@dataclass(frozen=True, slots=True)
class Contender:
    person: Person
    table_id: int | None = None
    deals: tuple[DealScore, ...] | None = None
    """Those that they finished. None until their attempt at duplicate deals has ended."""
    counts: bool = True
    """False if a manager has voided their attempt, or removed them from the boards."""
    declined: bool = False
    division: int = 1
    """Contenders are compared within a division. Only a league has more than one."""
    missed: int = 0
    next_division: int | None = None

    @property
    def begun(self) -> bool:
        return self.table_id is not None or self.ended

    @property
    def ended(self) -> bool:
        return self.deals is not None


class Placed(NamedTuple):
    rank: int
    contender: Contender
    by_deal: tuple[Fraction, ...]
    """1 for each person whom that deal's margin beats, and a half for each tie."""
    margin: int

    @property
    def points(self) -> Fraction:
        return sum(self.by_deal, Fraction())


def ranking(contenders: Iterable[Contender], deals: int) -> list[Placed]:
    """Rank the attempts that have ended and count. An unfinished deal is lost to everyone."""
    field = [one for one in contenders if one.ended and one.counts]
    finished = [[deal.margin for deal in one.deals or ()] for one in field]
    margins = [own + [_UNFINISHED] * (deals - len(own)) for own in finished]
    shares = zip(*map(deal_shares, zip(*margins, strict=True)), strict=True)
    lines = [
        Placed(
            0,
            one,
            tuple(share * (len(field) - 1) * (deal < len(own)) for deal, share in enumerate(each)),
            sum(own),
        )
        for one, own, each in zip(field, finished, shares, strict=True)
    ]
    # The number of deals comes before the margin, or leaving a bad deal unfinished would pay.
    keys = [(one.points, len(own), one.margin) for one, own in zip(lines, finished, strict=True)]
    order = sorted(range(len(lines)), key=keys.__getitem__, reverse=True)
    ranks: dict[tuple[Fraction, int, int], int] = {}
    return [
        lines[index]._replace(rank=ranks.setdefault(keys[index], place))
        for place, index in enumerate(order, 1)
    ]


def final_placing(field: Iterable[Contender], deals: int, table_id: int) -> Placing:
    """Place an attempt in its division of a closed challenge."""
    placed = ranking(field, deals)
    own = next((one for one in placed if one.contender.table_id == table_id), None)
    if own is None or len(placed) < 2:
        return Placing(final=True)
    points = (own.points, *(one.points for one in placed if one is not own))
    return Placing(True, own.rank, points, drawn=placed[-1].rank == 1)


@dataclass(frozen=True, kw_only=True)
class AttemptPolicy(Policy):
    """One person, in a private message only. The deals stay secret until the close."""

    public = False
    seating = Seating(open=False)
    tutor = False
    own_agreements = False

    closes_at: datetime

    @property
    def visibility(self) -> Visibility:
        return Visibility(secret_until=self.closes_at)

    @property
    def time_control(self) -> SelfPaced:
        return SelfPaced(self.closes_at)


@dataclass(frozen=True, kw_only=True)
class ComparedPolicy(AttemptPolicy):
    """An attempt whose deals are compared with other people's, one by one.

    Downtime moves its closing time, so it is closed by the schedule and never by the clock.
    """

    challenge: Challenge
    field: tuple[Contender, ...] = ()
    """Its player's division, as last read. Empty until the attempt has ended."""

    @property
    def visibility(self) -> Visibility:
        return Visibility(secret_until=self.closes_at, awaits_close=not self.challenge.closed)

    @property
    def time_control(self) -> SelfPaced:
        return SelfPaced(self.closes_at if self.challenge.closed else None)

    def placing(self, table_id: int) -> Placing:
        if not self.challenge.closed:
            return Placing(final=False)
        return final_placing(self.field, self.challenge.deals, table_id)

    def columns(self) -> dict[str, object]:
        return {"closes_at": inf}

    def anonymised(self) -> Self:
        return replace(self, field=())
