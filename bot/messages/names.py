"""Who is who at a table, for pictures and for text. No two seats have the same name."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Self

from bot.messages.text import escape
from bot.table.people import Person, Sitter
from bot.table.view import TableView
from engine.game.seats import Points, Seat, Team
from render.names import look, looks, shortened, told_apart
from render.style import Nameplate, Say

_SPARE_NAMES = ("name-spare-1", "name-spare-2", "name-spare-3")
_SHORT_NAME_LENGTH = 14


class _Roster(NamedTuple):
    """All who have had a seat in a match, or are promised one."""

    people: dict[Seat, Nameplate]
    computers: dict[Seat, Nameplate]

    def seated(self, deal: int) -> dict[Seat, Nameplate]:
        playing = {seat: one for seat, one in self.people.items() if one.first_deal <= deal}
        return self.computers | playing


def nameplates(say: Say, table: TableView) -> dict[Seat, Nameplate]:
    """Name the people, and the computers once their seats are settled."""
    return _nameplates(_roster(say, table), table)


def _nameplates(roster: _Roster, table: TableView) -> dict[Seat, Nameplate]:
    plates = {}
    for seat in Seat:
        forfeited = table.forfeiters is not None and seat.team is table.forfeiters
        if sitter := table.sitters.get(seat):
            plates[seat] = _with_marks(roster.people[seat], forfeited, sitter.away, sitter.tutor)
        elif table.view or table.policy.scheduled:
            plates[seat] = _with_marks(roster.computers[seat], forfeited, False, False)
    return plates


@lru_cache(maxsize=4096)
def _with_marks(plate: Nameplate, forfeited: bool, away: bool, tutor: bool) -> Nameplate:
    return replace(plate, forfeited=forfeited, away=away, tutor=tutor)


class Names:
    """Names seats and teams for one reader. `plain` gives no markdown, as for alt text."""

    def __init__(self, say: Say, table: TableView, *, plain: bool = False) -> None:
        self.say = say
        self.table = table
        self._roster = _roster(say, table)
        self._plates = _nameplates(self._roster, table)
        self._plain = plain
        self.own_team = table.seat.team if table.seat else None
        first = self.own_team or Team.NS
        self.teams = (first, first.other)

    def in_deal(self, number: int) -> Self:
        """Name the seats after those who had them in another deal of the match."""
        then = copy(self)
        then._plates = self._roster.seated(number)
        return then

    def arrivals(self) -> list[tuple[int, Seat]]:
        """Return the first deal and the seat of each person who took over from a computer."""
        people = self._roster.people
        return sorted((one.first_deal, seat) for seat, one in people.items() if one.first_deal > 1)

    def seat(self, seat: Seat) -> str:
        plate = self._plates[seat]
        if plate.computer:
            return self.say(
                "name-computer-plain" if self._plain else "name-computer", name=plate.name
            )
        return self.bare(seat)

    def bare(self, seat: Seat) -> str:
        """Name a seat without a computer's mark, where a phone has no room for it."""
        return self._formatted(self._plates[seat].name)

    def person(self, person: Person) -> str:
        """Name someone who has a seat, is promised one, or only asks for one."""
        for seat, sitter in {**self.table.joining, **self.table.sitters}.items():
            if sitter.person.id == person.id:
                return self._formatted(self._roster.people[seat].name)
        (plate,) = told_apart([Nameplate(person.name, person.username)], self._all_names())
        return self._formatted(plate.name)

    def pair(self, team: Team) -> str:
        """`Ada and Marius`."""
        return self.listed([self.bare(seat) for seat in team.seats])

    def listed(self, phrases: Sequence[str]) -> str:
        """`A, B and C`."""
        *others, last = phrases
        return self.say("name-pair", first=", ".join(others), second=last) if others else last

    def team(self, team: Team) -> str:
        """`Us` and `Them` for a player; the partners' names for a spectator."""
        if self.own_team is None:
            return self.pair(team)
        return self.say("name-us" if team is self.own_team else "name-them")

    def score(self, points: Points) -> str:
        """`Us 91 – Them 71`."""
        return " – ".join(f"{self.team(team)} {points[team]}" for team in self.teams)

    def _formatted(self, name: str) -> str:
        return name if self._plain else escape(name)

    def _all_names(self) -> tuple[str, ...]:
        return tuple(plate.name for group in self._roster for plate in group.values())


class ShortNames(Names):
    """For texts that name the players on every line, which must fit a phone and a message."""

    def seat(self, seat: Seat) -> str:
        return self.bare(seat)

    def _formatted(self, name: str) -> str:
        return _short(self._all_names()).get(name) or escape(name)


def recalled_names(say: Say, people: Mapping[Seat, str]) -> dict[Seat, str]:
    """Give each seat a short name, for a past match of which only the people's names are read."""
    roster = _make_roster(
        say, tuple((seat, Person(0, name, ""), 1) for seat, name in people.items())
    )
    plates = roster.seated(1)
    short = _short(tuple(plate.name for plate in plates.values()))
    # The catalogue's name for the forgotten is never cut.
    forgotten = (plates[seat].name for seat, name in people.items() if not name)
    short = short | {name: name for name in forgotten}
    return {
        seat: say("name-computer", name=plate.name) if plate.computer else short[plate.name]
        for seat, plate in plates.items()
    }


@lru_cache(maxsize=1024)
def _short(names: tuple[str, ...]) -> dict[str, str]:
    # The escaped length is what counts towards a message's limit.
    cut = shortened(names, lambda name: len(escape(name)) <= _SHORT_NAME_LENGTH)
    return dict(zip(names, map(escape, cut), strict=True))


def _roster(say: Say, table: TableView) -> _Roster:
    awaited = {seat: Sitter(person) for seat, person in table.awaited_guests.items()}
    sitters = {**awaited, **table.joining, **table.sitters}
    people = ((seat, one.person, one.first_deal) for seat in Seat if (one := sitters.get(seat)))
    return _make_roster(say, tuple(people))


@lru_cache(maxsize=1024)
def _make_roster(say: Say, people: tuple[tuple[Seat, Person, int], ...]) -> _Roster:
    plates = {
        seat: Nameplate(person.name or say("name-forgotten"), person.username, first_deal=first)
        for seat, person, first in people
    }
    # A computer gives its name up to a person, but never in the middle of a match.
    original_sitters = {seat: plate for seat, plate in plates.items() if plate.first_deal == 1}
    taken = {one for plate in original_sitters.values() for one in looks(plate)}
    computers = {}
    for seat in (seat for seat in Seat if seat not in original_sitters):
        names = [say(key) for key in (f"name-computer-{seat}", *_SPARE_NAMES)]
        name = next((one for one in names if look(one) not in taken), names[0])
        computers[seat] = Nameplate(name, computer=True)
        taken.add(look(name))
    reserved = [plate.name for plate in computers.values()]
    reserved += [say("name-computer-plain", name=name) for name in reserved]
    distinct = told_apart(list(plates.values()), reserved)
    return _Roster(dict(zip(plates, distinct, strict=True)), computers)
