"""A tournament at one moment: its plan, its entrants and its rounds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import Any

from bot.errors import Refusal
from bot.table.people import NOBODY, Person
from bot.table.terms import Venue
from engine.game.rules import CLASSIC, OptionValue, Rules
from engine.game.seats import Seat
from engine.game.seed import Seed
from engine.tournament.seating import RoundSeating, is_computer
from engine.tournament.standings import Ranking, Standing, TableResult, standings

FEWEST_PEOPLE, MOST_PEOPLE = 2, 128
MOST_IN_A_FRIENDLY = 16
MOST_ROUNDS, MOST_DEALS = 10, 16
LONGEST_NAME = 60
MOST_OPEN, MOST_OPEN_FRIENDLIES = 15, 5
"""The most unended tournaments that a server may have. Friendly ones are counted apart."""
FORGOTTEN = Person(NOBODY, "", "")


_TIME_TO_SIT = timedelta(minutes=2)
_TIME_FOR_A_DEAL = timedelta(minutes=5)


class Format(StrEnum):
    CONCOURS = "concours"
    MELEE = "melee"


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What the organiser chooses."""

    name: str | None = None
    starts_at: datetime | None = None
    """If None, the organiser presses Start. A start that the bot was down for is postponed."""
    format: Format = Format.CONCOURS
    rounds: int = 3
    deals: int = 6
    rules: Rules = CLASSIC
    """Without the number of deals, which is added when a table is opened."""
    house_rules: Mapping[str, bool | OptionValue] = field(default_factory=dict)
    """Those chosen in the panel, kept while a rule set has no use for them."""
    duplicate: bool = False
    ranking: Ranking = Ranking.POINTS
    weekly: bool = False
    role_id: int | None = None
    """For the winners."""
    friendly: bool = False
    """Any member may run one. It has no season's points, no role and no server event."""

    @property
    def most_people(self) -> int:
        return MOST_IN_A_FRIENDLY if self.friendly else MOST_PEOPLE

    @property
    def table_rules(self) -> Rules:
        if self.duplicate:
            return self.rules.for_duplicate(self.deals)
        return self.rules.with_options(deal_limit=self.deals)

    @property
    def ranked_by(self) -> Ranking:
        return Ranking.PERCENTAGE if self.duplicate else self.ranking

    @property
    def time_limit(self) -> timedelta:
        """How long a round may last before computers finish its deals."""
        return _TIME_TO_SIT + self.deals * _TIME_FOR_A_DEAL


@dataclass(frozen=True, slots=True)
class Edit:
    """Changes to the plan, of which the entrants are told in one ping."""

    number: int
    at: datetime
    fields: frozenset[str]
    """Of `Plan`."""
    people: int
    """How many were signed up."""


@dataclass(frozen=True, slots=True)
class Announcement:
    role_id: int
    at: datetime


class Presence(StrEnum):
    """Whether an entrant will be seated (`IN`) and, if not, why."""

    INVITED = "invited"
    """Named as a partner, and not signed up."""
    IN = "in"
    MISSED_ROUND = "dropped"
    """They made no move in a whole round, or were playing elsewhere as it started or resumed."""
    LEFT = "left"
    BARRED = "barred"
    """A manager has barred them from ranked play. They may rejoin once that is lifted."""
    REMOVED = "removed"
    """By the organiser, or by being forgotten before the end. They can't come back."""


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    """From 1. Seatings and results name nothing else, so forgetting a person touches one row."""
    person: Person
    presence: Presence = Presence.IN
    partner: int | None = None
    """The entrant with whom they have agreed to play. The pairings find the others a partner."""
    invites: int | None = None
    """The entrant whose answer they are waiting for."""
    first_round: int = 1
    """Later for a latecomer."""
    reassigned: bool = False
    """Since the last pairing, someone else has given them a partner or taken theirs away."""

    @property
    def may_come_back(self) -> bool:
        return self.presence in (Presence.MISSED_ROUND, Presence.LEFT, Presence.BARRED)


@dataclass(frozen=True, slots=True)
class RoundTable:
    number: int
    """From 1, in its round."""
    seating: RoundSeating
    table_id: int | None = None
    """None until it has been opened."""
    result: TableResult | None = None
    cut_short: bool = False
    """Its match was damaged or stopped, and its result holds only the deals counted."""
    voided: bool = False

    @property
    def void(self) -> bool:
        """Whether a manager has voided it, or it was cut short before any deal was counted."""
        return self.voided or bool(self.result and not self.result.deals)


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    seed: Seed
    """Of the pairings, and in duplicate of the cards. Show only its hash until the round ends."""
    tables: tuple[RoundTable, ...]
    """In duplicate, the last is the four computers'."""
    started_at: datetime
    ends_at: datetime
    """The time limit. It is extended while the bot is down, cut off or unable to write."""
    overtime_at: datetime | None = None
    ended_at: datetime | None = None
    """When its last table ended, or the tournament was cancelled."""

    @property
    def overtime(self) -> bool:
        """Whether the time limit has passed, so that computers finish the deals."""
        return self.overtime_at is not None

    @property
    def over(self) -> bool:
        return self.ended_at is not None

    def table(self, number: int) -> RoundTable:
        return self.tables[number - 1]

    def table_of(self, entrant: int) -> RoundTable | None:
        return next((table for table in self.tables if entrant in table.seating.people), None)

    def with_table(self, table: RoundTable) -> "Round":
        tables = tuple(table if one.number == table.number else one for one in self.tables)
        return replace(self, tables=tables)


class Status(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"

    @property
    def ended(self) -> bool:
        return self in (Status.FINISHED, Status.CANCELLED)


class EarlyEnd(StrEnum):
    """Why a tournament did not play all its rounds."""

    ORGANISER = "organiser"
    TOO_FEW = "too-few"
    EVERYBODY_GONE = "everybody-gone"
    """It is finished if somebody had played, and otherwise cancelled, even after its last round."""
    LAPSED = "lapsed"
    """A friendly one was not started, or not resumed, in time."""
    VENUE_LOST = "place-lost"
    """The bot has lost its channel, or its server."""


class Withheld(StrEnum):
    """Why the winners' role can't be passed on. These values are stored."""

    NO_PERMISSION = "no-permission"
    ABOVE_BOT = "above-bot"
    POWERS = "powers"
    ORGANISER = "organiser"
    """Its organiser could no longer give it by hand."""
    TWO_FACTOR = "two-factor"
    REFUSED = "refused"
    """By Discord, for any other reason."""


@dataclass(frozen=True, kw_only=True)
class Tournament:
    id: int = 0
    """Given by the store."""
    scope: int
    venue: Venue
    organiser: Person
    plan: Plan
    created_at: datetime
    status: Status = Status.SIGN_UP
    entrants: Mapping[int, Entrant] = field(default_factory=dict)
    """By number, in the order that they joined."""
    rounds: tuple[Round, ...] = ()
    """Those that have been paired."""
    next_round_at: datetime | None = None
    """Between rounds: when the next starts or, with nobody left, when the tournament ends."""
    ended_at: datetime | None = None
    early_end: EarlyEnd | None = None
    postponed: bool = False
    """The bot was down or full at the planned start, so `plan.starts_at` was moved or cleared."""
    previous_id: int | None = None
    """The weekly tournament that it follows."""
    series_id: int | None = None
    """The first tournament, if this one follows it weekly or was published from it."""
    usual_start: datetime | None = None
    """Its place in its series, on the server's clocks and with no zone. Moving it leaves this."""
    days_taken: frozenset[date] = frozenset()
    """The later days for which its series already has a tournament."""
    regulars: tuple[tuple[Person, Person], ...] = ()
    """During sign-up: the pairs of its series' last tournaments. Nobody is in two."""
    empty_weeks: int = 0
    """How many weeks in a row, just before this one, had too few people."""
    paused: bool = False
    """No further round starts until the organiser resumes."""
    last_edit: Edit | None = None
    announcement: Announcement | None = None
    """Its latest mention of the role that is called for players."""
    voided: bool = False
    prize_withheld: Withheld | None = None
    """Why the winners' role can't be given or, before the end, why it couldn't be given now."""
    unranked: frozenset[int] = frozenset()
    """The entrants whom a manager has removed from the server's boards."""

    @property
    def round(self) -> Round | None:
        """The round in play, or the last one."""
        return self.rounds[-1] if self.rounds else None

    @property
    def nobody_came(self) -> bool:
        return self.status is Status.CANCELLED and self.early_end is EarlyEnd.EVERYBODY_GONE

    @property
    def playing(self) -> list[Entrant]:
        """Those who are signed up, and will be seated in the next round."""
        return [one for one in self.entrants.values() if one.presence is Presence.IN]

    @property
    def has_next_round(self) -> bool:
        return not self.status.ended and len(self.rounds) < self.plan.rounds

    @property
    def full(self) -> bool:
        # Those who may come back still count, so that no round exceeds the limit.
        reserved = sum(one.may_come_back for one in self.entrants.values()) if self.rounds else 0
        return len(self.playing) + reserved >= self.plan.most_people

    @property
    def has_room(self) -> bool:
        """Whether someone new can join, if only from the next round."""
        return self.has_next_round and not self.full

    @property
    def awaited_pairs(self) -> list[tuple[Person, Person]]:
        """The regulars whom one tap could still sign up together."""
        settled = {
            one.person.id
            for one in self.entrants.values()
            if one.partner or one.presence not in (Presence.IN, Presence.INVITED)
        }
        return [pair for pair in self.regulars if settled.isdisjoint(one.id for one in pair)]

    @cached_property
    def standings(self) -> list[Standing]:
        """Void results are left out, and so is a duplicate round until all its tables end."""
        if self.nobody_came:
            return []
        scored_rounds = [
            round_.tables
            for round_ in self.rounds
            if not self.plan.duplicate or all(one.result for one in round_.tables)
        ]
        removed = {key for key, one in self.entrants.items() if one.presence is Presence.REMOVED}
        return standings(
            [
                [one.result for one in tables if one.result and not one.void]
                for tables in scored_rounds
            ],
            self.plan.ranked_by,
            pairs=self.plan.format is Format.CONCOURS,
            left_out=removed | self.unranked,
            voided=[
                [one.result for one in tables if one.result and one.void]
                for tables in scored_rounds
            ],
        )

    @property
    def placed(self) -> list[Standing]:
        """The final standings of those who played in person. If empty, there is no podium."""
        final = self.status is Status.FINISHED and not self.voided
        return [one for one in self.standings if one.rank and not one.away] if final else []

    def entrant_of(self, user_id: int) -> Entrant | None:
        """Return a person's entry, whatever their presence."""
        known = (one for one in self.entrants.values() if not one.person.forgotten)
        return next((one for one in known if one.person.id == user_id), None)

    def awaited(self, user_id: int) -> Person | None:
        return next((one for pair in self.awaited_pairs for one in pair if one.id == user_id), None)

    def usual_partner(self, user_id: int) -> Person | None:
        both_ways = (way for pair in self.regulars for way in (pair, pair[::-1]))
        return next((other for one, other in both_ways if one.id == user_id), None)

    def start_is_due(self, now: datetime) -> bool:
        starts_at = self.plan.starts_at
        return self.status is Status.SIGN_UP and starts_at is not None and starts_at <= now

    def may_rejoin(self, entrant: Entrant) -> bool:
        """Tell whether someone who is out could return, to a later round or their table in play."""
        round_ = self.round
        table = round_ and not (round_.over or round_.overtime) and round_.table_of(entrant.number)
        return entrant.may_come_back and (self.has_next_round or bool(table and not table.result))

    def find_table(self, table_id: int) -> tuple[Round, RoundTable] | None:
        tables = ((round_, table) for round_ in self.rounds for table in round_.tables)
        return next((found for found in tables if found[1].table_id == table_id), None)

    def inviters_of(self, entrant: Entrant) -> list[Entrant]:
        return [one for one in self.entrants.values() if one.invites == entrant.number]

    def people_at(self, table: RoundTable) -> dict[Seat, Person]:
        """Return who sits where, the forgotten included. Computers have the other seats."""
        seats = table.seating.seats.items()
        return {seat: self.entrants[one].person for seat, one in seats if not is_computer(one)}

    def require_unended(self) -> None:
        if self.status is Status.CANCELLED:
            raise Refusal("refuse-tournament-cancelled")
        if self.status is Status.FINISHED:
            raise Refusal("refuse-tournament-finished")

    def require_sign_up(self, refusal: str = "refuse-tournament-started") -> None:
        self.require_unended()
        if self.status is not Status.SIGN_UP:
            raise Refusal(refusal)

    def with_entrant(self, number: int, **changes: Any) -> "Tournament":
        changed = replace(self.entrants[number], **changes)
        return replace(self, entrants={**self.entrants, number: changed})

    def with_round(self, changed: Round) -> "Tournament":
        rounds = tuple(changed if one.number == changed.number else one for one in self.rounds)
        return replace(self, rounds=rounds)
