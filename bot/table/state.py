"""All that there is to know about a table at one moment."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from bot.errors import Refusal
from bot.table.people import (
    NO_GATHERING,
    RESUME_ANSWERS_FOR,
    Gathering,
    Invitation,
    Onlooker,
    Person,
    Remark,
    Sitter,
)
from bot.table.policy import Policy, Secret, SelfPaced
from bot.table.terms import Author, Obstacle, Stage, Venue
from engine.coaching.comparison import Comparison
from engine.game.cards import Trumps
from engine.game.match import Match
from engine.game.moves import Move
from engine.game.seats import Seat, Team
from engine.players import DEFAULT, Agreement, Choice, Level

_USUAL_AGREEMENTS = dict.fromkeys(Team, DEFAULT)


class Progress(NamedTuple):
    """A moment of a match. A button names the one it was made for, so stale clicks are seen."""

    deal: int
    moves: int


@dataclass(frozen=True, slots=True)
class Question:
    """What the player to move has asked the tutor: what a move would do, or for a hint."""

    position: Progress
    move: Move = field(repr=False)
    hint: Choice | None = field(default=None, repr=False)
    """The conventional partner's choice from the asker's own view, if a hint was asked for."""
    comparison: Comparison | None = field(default=None, repr=False)
    """What the hinted move gains over the most natural other one."""


@dataclass(frozen=True, slots=True)
class Pick:
    """The trumps that the player to move has chosen for a bid, whose value is still to come."""

    position: Progress
    trumps: Trumps = field(repr=False)
    high: bool = False
    """They have asked for the values from 170 up."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One move of a match's append-only list."""

    seat: Seat
    move: Move
    at: datetime
    author: Author
    choice: Choice | None = field(default=None, repr=False)
    """A computer's reason, kept so that the review gives the true one."""
    agreement: Agreement = DEFAULT
    """What the seat and its partner had agreed for this deal."""
    level: Level | None = None
    """The computer that chose it. None for a person's move, and for those of release 1.0.0."""
    had_choice: bool = field(default=True, repr=False)
    """The seat had another legal move. That gives away part of its hand, so no view has it."""


class Setup(NamedTuple):
    """What is settled when a table is opened."""

    opened_at: datetime
    levels: Mapping[Team, Level]
    tutor: bool = False
    """People who sit down start with the tutor on."""
    rematch_of: int | None = None


@dataclass(frozen=True, slots=True)
class Transient:
    """What lasts only as long as the process: a restart starts every wait afresh."""

    since: datetime
    """When the current wait began."""
    counted: bool = False
    """The count is on show, in place of the last trick."""
    ready: frozenset[Seat] = frozenset()
    """Who has pressed Next deal during this count."""
    thinking_times: Mapping[Seat, tuple[float, ...]] = field(default_factory=dict, repr=False)
    """The seconds that each person took over their latest cards."""
    nudged: bool = False
    """The person to move has been reminded."""
    silent_teams: frozenset[Team] = frozenset()
    """The teams that have not clicked since an interruption, or since an opponent missed a turn."""
    cards_enabled_in_deal: int | None = None
    """The number of the last deal in which the delay of `pacing.first_lead_delayed` ended."""
    last_taps: Mapping[Seat, tuple[Progress, Move]] = field(default_factory=dict, repr=False)
    """Each person's latest move, so that a double tap is recognised."""
    host_changed_in_deal: int | None = None
    """The number of the deal during which the host last changed."""
    obstacle: Obstacle | None = None
    question: Question | None = None
    pick: Pick | None = None
    remarks: Mapping[Seat, Remark] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class TableState:
    id: int = 0
    """Given by the store."""
    policy: Policy
    scope: int
    """Whose settings it follows, and whose rankings it counts for."""
    venue: Venue
    setup: Setup
    stage: Stage = Stage.LOBBY
    host: int
    match: Match
    entries: tuple[Entry, ...] = ()
    """The moves of the deal on the table."""
    agreements: Mapping[Team, Agreement] = field(default_factory=lambda: _USUAL_AGREEMENTS)
    """What each team has agreed for the deal on the table."""
    sitters: Mapping[Seat, Sitter] = field(default_factory=dict)
    """Everyone who has a seat. `playing` is a subset of them, and `present` a subset of that."""
    held: Mapping[Seat, Person] = field(default_factory=dict)
    """In a lobby, the seats kept for the invited, or for a rematch's players, seated yet or not."""
    declined: Mapping[int, Invitation] = field(default_factory=dict)
    """In a lobby, those who were invited and can't come."""
    removed: Mapping[int, Person] = field(default_factory=dict)
    """Those whom the host took out of the lobby, and who get no seat in this match."""
    let_back: Mapping[int, Person] = field(default_factory=dict)
    """In a lobby, those who were removed and may sit again."""
    gathering: Gathering = NO_GATHERING
    """The timers and pings that get people to the table, before the deal or to resume."""
    friendly: bool = False
    """The host has asked that it not be rated."""
    onlookers: Mapping[int, Onlooker] = field(default_factory=dict)
    rated: bool = False
    stopped_by: int | None = None
    walked_out: frozenset[Seat] = frozenset()
    """The `leavers` at the moment when a whole team had first left a rated match."""
    transient: Transient

    @property
    def position(self) -> Progress:
        return Progress(self.match.number, len(self.entries))

    @property
    def closes_at(self) -> datetime | None:
        """When it can no longer be played."""
        control = self.policy.time_control
        return control.closes_at if isinstance(control, SelfPaced) else None

    @property
    def over(self) -> bool:
        """Whether the table has ended, and its last count has been shown."""
        return self.stage.ended and (self.stage is not Stage.FINISHED or self.transient.counted)

    @cached_property
    def playing(self) -> Mapping[Seat, Sitter]:
        """The sitters who have cards in this deal: all but those who join at the next one."""
        number = self.match.number
        return {seat: one for seat, one in self.sitters.items() if one.first_deal <= number}

    @cached_property
    def present(self) -> Mapping[Seat, Sitter]:
        """The sitters in this deal who make their own moves: no stand-in plays for them."""
        return {seat: one for seat, one in self.playing.items() if not one.away}

    @property
    def still_reading(self) -> tuple[Seat, ...]:
        """The people present who have not pressed Next deal."""
        return tuple(seat for seat in self.present if seat not in self.transient.ready)

    @property
    def count_waits(self) -> bool:
        """Whether the count stays on show until Next deal is pressed: nobody else is waiting."""
        joining = len(self.sitters) > len(self.playing)
        has_count = self.transient.counted and self.match.deal.contract
        return bool(has_count and self.still_reading and not (self.timed or joining))

    @property
    def claimer(self) -> Seat | None:
        """Who has pressed All mine in the deal on the table."""
        return next((one.seat for one in self.entries if one.author is Author.ALL_MINE), None)

    @property
    def timed(self) -> bool:
        """Whether moves are on the clock. They are not for one person who keeps nobody waiting."""
        teams = (seat.team for seat in self.present)
        may_have_gone = self.needs_both_teams and not self.transient.silent_teams.isdisjoint(teams)
        return len(self.present) >= (1 if self.policy.scheduled or may_have_gone else 2)

    @property
    def needs_both_teams(self) -> bool:
        """Whether play needs both teams: the match is rated, and neither team has walked out."""
        return self.rated and not self.walked_out

    @property
    def deserted(self) -> bool:
        """Whether a timeout puts the match aside, instead of making a stand-in play.

        The team to move has not clicked lately, and may not know that the match has restarted.
        """
        turn = self.match.deal.turn
        if not (self.needs_both_teams and turn and turn in self.present):
            return False
        partner = self.present.get(turn.partner)
        return turn.team in self.transient.silent_teams and (partner is None or partner.missed > 0)

    @property
    def no_show_team(self) -> Team | None:
        """The team that has not pressed Resume since a day before the other team last did."""
        resumer, seen_at = self.gathering.resumer, self.gathering.seen_at
        pinged = (
            self.needs_both_teams and self.match.sheet.played and not self.gathering.channel_lost
        )
        if not (pinged and resumer):
            return None
        lately = (
            seat for seat, time in seen_at.items() if seen_at[resumer] - time < RESUME_ANSWERS_FOR
        )
        return None if any(seat.team is not resumer.team for seat in lately) else resumer.team.other

    @property
    def original_sitters(self) -> Mapping[Seat, Sitter]:
        """The sitters who were seated at the first deal. Only they are rated."""
        return {seat: one for seat, one in self.sitters.items() if one.first_deal == 1}

    @property
    def leavers(self) -> frozenset[Seat]:
        """The seats that forfeit for leaving, even if they returned. Fixed once a team has left."""
        left = (seat for seat, one in self.playing.items() if one.left and self.rated)
        return self.walked_out or frozenset(left)

    @property
    def stopper(self) -> Seat | None:
        """Who has forfeited by stopping. A moderator or a latecomer takes no side."""
        seat = self.seat_of(self.stopped_by) if self.stopped_by else None
        return (
            seat if self.rated and not self.walked_out and seat in self.original_sitters else None
        )

    @property
    def forfeiters(self) -> Team | None:
        """The team that has lost by forfeit, whatever the score."""
        if not self.rated:
            return None
        if self.stage is Stage.STOPPED and self.stopped_by is None and self.no_show_team:
            return self.no_show_team
        return self.team_gone(self.leavers) or (self.stopper.team if self.stopper else None)

    @property
    def awaited_guests(self) -> Mapping[Seat, Person]:
        """Who a lobby is still keeping a seat for."""
        return {seat: one for seat, one in self.held.items() if seat not in self.sitters}

    @property
    def late(self) -> tuple[Seat, ...]:
        """Those who were not around at the first deal, and have yet to come back or move."""
        if not self.gathering.late or self.match.number > 1:
            return ()
        moved = {entry.seat for entry in self.entries}
        return tuple(seat for seat in self.gathering.late if seat not in moved)

    @property
    def admits_newcomers(self) -> bool:
        """Whether an onlooker may come in. A newcomer would tilt a rated match, and after someone
        is forgotten, could be that person taking a second seat."""
        forgotten = any(one.person.forgotten for one in self.sitters.values())
        return self.policy.seating.open and not (self.rated or forgotten)

    @property
    def open_seats(self) -> tuple[Seat, ...]:
        """The computers' seats that an onlooker may ask for."""
        if self.stage is not Stage.PLAYING or not self.admits_newcomers:
            return ()
        return tuple(seat for seat in Seat if seat not in self.sitters)

    def is_rematch_onlooker(self, user_id: int | None) -> bool:
        """Tell whether a lobby is a rematch that is kept for other people than this one."""
        players = [one.id for one in self.held.values()] if self.setup.rematch_of else []
        return bool(players) and user_id not in (*players, self.host)

    def awaits_answer(self, onlooker: Onlooker) -> bool:
        """Tell whether the host can still grant a request."""
        return onlooker.accepted is None and onlooker.seat in self.open_seats

    def team_gone(self, gone: Set[Seat]) -> Team | None:
        """Return the team whose original sitters are all among these seats, if only one's are."""
        staying = {seat.team for seat in self.original_sitters if seat not in gone}
        return staying.pop().other if len(staying) == 1 else None

    def seat_of(self, user_id: int) -> Seat | None:
        """Return the seat that a person holds, or has been promised."""
        return next((seat for seat, one in self.sitters.items() if one.person.id == user_id), None)

    def require_seat(self, user_id: int) -> Seat:
        """Return a person's seat, or refuse them as a stranger."""
        if (seat := self.seat_of(user_id)) is None:
            raise Refusal("refuse-stranger")
        return seat

    def require_host(self, user_id: int, refusal_key: str) -> None:
        if user_id != self.host:
            raise Refusal(refusal_key, host=f"<@{self.host}>")

    def may_see(self, reader: int | None, what: Secret, now: datetime | None = None) -> bool:
        """Tell whether a person, or with None anyone, may see something of this table.

        Without `now`, a table that is secret until some time is taken to be secret still.
        """
        visibility, ended = self.policy.visibility, self.stage.ended
        seated = reader is not None and self.seat_of(reader) is not None
        until = visibility.secret_until
        withheld = until is not None and (visibility.awaits_close or now is None or now < until)
        match what:
            case Secret.TABLE:
                return seated or not (visibility.sealed or visibility.confidential)
            case Secret.CURRENT_DEAL:
                return seated or not visibility.sealed
            case Secret.ALL_CARDS:
                return visibility.face_up
            case Secret.LOG:
                return seated or not (visibility.sealed or withheld)
            case Secret.REVIEW:
                return not visibility.sealed and (not withheld or (seated and ended))
            case Secret.SEED:
                return not (visibility.sealed or withheld) and (ended or until is not None)

    def require_unsealed_for(self, user_id: int) -> None:
        """Refuse anyone but its players, if it is confidential or others are playing its cards."""
        if not self.may_see(user_id, Secret.TABLE):
            raise self.policy.visibility.refusal or Refusal("refuse-stranger")

    def with_sitter(self, seat: Seat, **changes: Any) -> "TableState":
        """Return the table with one sitter changed."""
        return replace(self, sitters={**self.sitters, seat: replace(self.sitters[seat], **changes)})

    def in_channel(self, channel_id: int) -> "TableState":
        return replace(self, venue=self.venue._replace(channel_id=channel_id))

    def with_transient(self, **changes: Any) -> "TableState":
        return replace(self, transient=replace(self.transient, **changes))

    def with_gathering(self, **changes: Any) -> "TableState":
        return replace(self, gathering=replace(self.gathering, **changes))

    def waiting_from(self, now: datetime) -> "TableState":
        """Return the table with its wait, and so its clock, started afresh."""
        return self.with_transient(since=now, nudged=False)

    def interrupted(self, now: datetime) -> "TableState":
        """Return the table after a restart or an outage: either team may have gone meanwhile."""
        return self.waiting_from(now).with_transient(silent_teams=frozenset(Team))

    def after_click_by(self, seat: Seat) -> "TableState":
        """Return the table with a seat's person there, and making their own moves."""
        state = self.with_sitter(seat, away=False, missed=0) if self.sitters[seat].away else self
        if seat in state.gathering.left_behind:
            state = state.with_gathering(left_behind=state.gathering.left_behind - {seat})
        if seat.team in state.transient.silent_teams:
            state = state.with_transient(silent_teams=state.transient.silent_teams - {seat.team})
        return state.with_host_present()

    def with_host(self, user_id: int) -> "TableState":
        """Return the table with someone as its host. A change is announced during this deal."""
        if user_id == self.host:
            return self
        return replace(self, host=user_id).with_transient(host_changed_in_deal=self.match.number)

    def with_host_present(self) -> "TableState":
        """Pass hosting on if the host is away and someone else is not."""
        here = [one.person.id for one in self.present.values() if not self.policy.scheduled]
        return self.with_host(here[0]) if here and self.host not in here else self

    def level_of(self, seat: Seat, deal: int | None = None) -> Level:
        """Return the computer that plays a seat, in the deal on the table or an earlier one."""
        if (stand_in := self.policy.seating.stand_in) and seat in self.sitters:
            return stand_in
        team = map(self.sitters.get, seat.team.seats)
        if not any(one and one.first_deal <= (deal or self.match.number) for one in team):
            return self.setup.levels[seat.team]
        return Level.PARTNER

    def agreement_of(self, seat: Seat) -> Agreement:
        """Return what a seat and its partner have agreed for the deal on the table."""
        return self.agreements[seat.team]

    def expired(self, now: datetime) -> bool:
        return self.closes_at is not None and now >= self.closes_at
