"""The four seats, the two teams, and a number for each team."""

from dataclasses import dataclass
from enum import StrEnum


class Team(StrEnum):
    NS = "NS"
    EW = "EW"

    @property
    def other(self) -> "Team":
        return Team.EW if self is Team.NS else Team.NS

    @property
    def seats(self) -> "tuple[Seat, Seat]":
        return (Seat.SOUTH, Seat.NORTH) if self is Team.NS else (Seat.EAST, Seat.WEST)


class Seat(StrEnum):
    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @property
    def team(self) -> Team:
        return Team.NS if self in "NS" else Team.EW

    @property
    def partner(self) -> "Seat":
        return self.clockwise(2)

    def clockwise(self, steps: int) -> "Seat":
        """Return the seat that many places clockwise, or anticlockwise if negative."""
        return _CLOCKWISE[("NESW".index(self) + steps) % 4]


_CLOCKWISE = tuple(Seat)


@dataclass(frozen=True, slots=True)
class Points:
    """A number for each team, read as `points[Team.NS]`."""

    ns: int = 0
    ew: int = 0

    @classmethod
    def to(cls, team: Team | None, points: int) -> "Points":
        """Give points to one team, or to nobody."""
        return cls(points if team is Team.NS else 0, points if team is Team.EW else 0)

    def __getitem__(self, team: Team | str) -> int:
        return self.ns if Team(team) is Team.NS else self.ew

    def __add__(self, other: "Points") -> "Points":
        return Points(self.ns + other.ns, self.ew + other.ew)

    def margin(self, team: Team) -> int:
        """Return how far a team is ahead."""
        return self[team] - self[team.other]

    def lost_by(self, team: Team) -> "Points":
        """Return the change that moves a team's share to the other team."""
        return Points.to(team, -self[team]) + Points.to(team.other, self[team])
