"""All that there is to know about a table at one moment."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any

from bot.errors import Refusal
from bot.table.people import Onlooker, Person, Sitter
from bot.features.daily.result import DailyResult
from bot.table.view import Progress, Question, TableView
from bot.table.terms import Author, Kind, Obstacle, Stage
from engine.game.match import Match
from engine.game.moves import Move
from engine.game.seats import Seat, Team
from engine.game.view import View, open_view
from engine.players import Choice, Level


@dataclass(frozen=True, slots=True)
class Entry:
    """One move of a match's append-only list."""

    seat: Seat
    move: Move
    at: datetime
    author: Author
    choice: Choice | None = field(default=None, repr=False)
    """A computer's reason, kept so that the review gives the true one."""


@dataclass(frozen=True, kw_only=True)
class TableState:
    id: int = 0
    """Given by the store."""
    kind: Kind = Kind.LIVE
    stage: Stage = Stage.LOBBY
    guild_id: int
    channel_id: int
    host: int
    locale: str
    """The server's locale when the table was opened."""
    opened_at: datetime
    levels: Mapping[Team, Level]
    match: Match
    entries: tuple[Entry, ...] = ()
    """The moves of the deal on the table."""
    sitters: Mapping[Seat, Sitter] = field(default_factory=dict)
    tutor: bool = False
    """People who sit down start with the tutor on."""
    rated: bool = False
    rematch_of: int | None = None
    held: Mapping[Seat, Person] = field(default_factory=dict)
    """In a rematch's lobby, the seats kept for those who had them, seated yet or not."""
    onlookers: Mapping[int, Onlooker] = field(default_factory=dict)
    stopped_by: int | None = None
    walked_out: frozenset[Seat] = frozenset()
    """The seats that had been left when a whole team first gave a rated match up."""
    day: date | None = None
    closes_at: datetime | None = None
    """When a daily can no longer be played, and stops being secret."""

    # The rest is not stored: a restart starts every wait afresh.
    since: datetime
    """When the present wait began."""
    counted: bool = False
    nudged: bool = False
    last_taps: Mapping[Seat, tuple[Progress, Move]] = field(default_factory=dict, repr=False)
    """Each person's latest move, so that a double tap is known for one."""
    hosted_since: int | None = None
    """The deal during which hosting last passed on."""
    obstacle: Obstacle | None = None
    question: Question | None = None
    paused: bool = True
    speed: float = 1.0
    driven_at: datetime | None = None
    """When a watched game was last given an order."""
    result: DailyResult | None = None
    """A finished daily's score and rank, as last read."""

    @property
    def position(self) -> Progress:
        return Progress(self.match.number, len(self.entries))

    @property
    def public(self) -> bool:
        return self.kind is not Kind.DAILY

    @property
    def playing(self) -> Mapping[Seat, Sitter]:
        """The people who are in the deal on the table, away or not."""
        number = self.match.number
        return {seat: one for seat, one in self.sitters.items() if one.first_deal <= number}

    @property
    def present(self) -> Mapping[Seat, Sitter]:
        """The people who are making their own moves."""
        return {seat: one for seat, one in self.playing.items() if not one.away}

    @property
    def founders(self) -> Mapping[Seat, Sitter]:
        """The people who were there at the first deal. Only they are rated."""
        return {seat: one for seat, one in self.sitters.items() if one.first_deal == 1}

    @property
    def leavers(self) -> frozenset[Seat]:
        """Who has forfeited by leaving, even if they came back. After a walk-out, nobody more."""
        left = (seat for seat, one in self.playing.items() if one.left and self.rated)
        return self.walked_out or frozenset(left)

    @property
    def stopper(self) -> Seat | None:
        """Who has forfeited by stopping. A moderator or a latecomer takes no side."""
        seat = self.seat_of(self.stopped_by) if self.stopped_by else None
        return seat if self.rated and not self.walked_out and seat in self.founders else None

    @property
    def forfeiters(self) -> Team | None:
        """The team that has lost by forfeit, whatever the score."""
        if not self.rated:
            return None
        return self.team_gone(self.leavers) or (self.stopper.team if self.stopper else None)

    @property
    def missing(self) -> Mapping[Seat, Person]:
        """Who a rematch's lobby is still keeping a seat for."""
        return {seat: one for seat, one in self.held.items() if seat not in self.sitters}

    @property
    def admits_newcomers(self) -> bool:
        """Whether an onlooker may come in. A newcomer would tilt a rated match, and after someone
        is forgotten, could be that person taking a second seat."""
        forgotten = any(one.person.forgotten for one in self.sitters.values())
        return self.kind is Kind.LIVE and not (self.rated or forgotten)

    @property
    def open_seats(self) -> tuple[Seat, ...]:
        """The computers' seats that an onlooker may ask for."""
        if self.stage is not Stage.PLAYING or not self.admits_newcomers:
            return ()
        return tuple(seat for seat in Seat if seat not in self.sitters)

    def awaits_answer(self, onlooker: Onlooker) -> bool:
        """Tell whether the host can still grant a request."""
        return onlooker.accepted is None and onlooker.seat in self.open_seats

    def team_gone(self, gone: Set[Seat]) -> Team | None:
        """Return the team whose founders are all among these seats, unless both teams' are."""
        staying = {seat.team for seat in self.founders if seat not in gone}
        return staying.pop().other if len(staying) == 1 else None

    def seat_of(self, user_id: int) -> Seat | None:
        """Return the seat that a person holds, or has been promised."""
        return next((seat for seat, one in self.sitters.items() if one.person.id == user_id), None)

    def require_seat(self, user_id: int) -> Seat:
        """Return a person's seat, or refuse them as a stranger."""
        if (seat := self.seat_of(user_id)) is None:
            raise Refusal("refuse-stranger")
        return seat

    def with_sitter(self, seat: Seat, **changes: Any) -> "TableState":
        """Return the table with one sitter changed."""
        return replace(self, sitters={**self.sitters, seat: replace(self.sitters[seat], **changes)})

    def with_host(self, user_id: int) -> "TableState":
        """Return the table with someone as its host, which is news if they were not."""
        same = user_id == self.host
        return self if same else replace(self, host=user_id, hosted_since=self.match.number)

    def with_host_present(self) -> "TableState":
        """Pass hosting on if the host is away and someone else is not."""
        here = [one.person.id for one in self.present.values()]
        return self.with_host(here[0]) if here and self.host not in here else self

    def level_of(self, seat: Seat) -> Level:
        """Return the level that a computer plays at in a seat. People get the best help."""
        with_a_person = seat in self.playing or seat.partner in self.playing
        return Level.HARD if with_a_person else self.levels[seat.team]

    def expired(self, now: datetime) -> bool:
        return self.closes_at is not None and now >= self.closes_at

    def revealed(self, now: datetime) -> bool:
        """Tell whether the seed, and so every deck, may be shown."""
        return self.expired(now) if self.closes_at else self.stage.ended

    def view_for(self, user_id: int | None, now: datetime, deadline: datetime | None) -> TableView:
        """Return what a person, or anyone in the channel, may know."""
        playing, watched = self.playing, self.kind is Kind.WATCH
        own = None if user_id is None else self.seat_of(user_id)
        seat = own if own in playing else None
        joining = {place: one for place, one in self.sitters.items() if place not in playing}
        onlooker = self.onlookers.get(user_id or 0)
        # Beside the last trick, the seed would give away the end before the count does.
        ending = self.stage is Stage.FINISHED and not self.counted
        return TableView(
            table=self.id,
            kind=self.kind,
            stage=self.stage,
            channel_id=self.channel_id,
            host=self.host,
            new_host=self.hosted_since == self.match.number and self.stage.open,
            rules=self.match.rules,
            levels=self.levels,
            rated=self.rated,
            forfeited=tuple(one for one in Seat if one in self.leavers or one is self.stopper),
            forfeiters=self.forfeiters,
            stopper=self.stopper,
            day=self.day,
            result=self.result if seat else None,
            day_over=self.result is not None and now >= self.result.day_ends_at,
            sitters=playing,
            joining={} if self.stage.ended else joining,
            missing=self.missing,
            rematch_of=self.rematch_of,
            open_seats=self.open_seats,
            seat=seat,
            request=onlooker,
            asking=onlooker is not None and self.awaits_answer(onlooker),
            promised=own is not seat,
            view=self._view(seat),
            position=self.position,
            counted=self.counted,
            deadline=deadline,
            hash=self.match.seed.hash,
            seed=self.match.seed.secret.hex() if self.revealed(now) and not ending else None,
            question=self._question(seat),
            authors=tuple(entry.author for entry in self.entries),
            obstacle=self.obstacle,
            paused=self.paused,
            speed=self.speed,
            last_choice=self.entries[-1].choice if watched and self.entries else None,
        )

    def _question(self, seat: Seat | None) -> Question | None:
        asked = self.question
        current = asked and asked.position == self.position and seat is self.match.deal.turn
        return asked if current else None

    def _view(self, seat: Seat | None) -> View | None:
        if self.stage in (Stage.LOBBY, Stage.CLOSED):
            return None
        if self.kind is Kind.WATCH:
            return open_view(self.match.deal, None, self.match.earlier)
        return self.match.view(seat)
