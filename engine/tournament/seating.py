"""Who sits at each table of a round."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game.seats import Seat, Team

Pair = tuple[int, int]


def is_computer(entrant: int) -> bool:
    return entrant < 0


class RoundSeating(NamedTuple):
    ns: Pair
    ew: Pair

    def pair(self, team: Team) -> Pair:
        return self.ns if team is Team.NS else self.ew

    @property
    def seats(self) -> dict[Seat, int]:
        return {
            seat: entrant
            for team in Team
            for seat, entrant in zip(team.seats, self.pair(team), strict=True)
        }

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(one for one in (*self.ns, *self.ew) if not is_computer(one))


Rounds = Sequence[Sequence[RoundSeating]]

COMPUTERS_TABLE = RoundSeating((-4, -5), (-6, -7))
"""It plays every duplicate round. Computers -1 to -3 are those that fill a table of people."""
