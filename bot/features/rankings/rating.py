"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.table.outcome import Result
from engine.game.seats import Seat

_MODEL = PlackettLuce()
_POINTS_PER_MU = 40
_RANKS = {Result.WON: (0, 1), Result.DRAWN: (0, 0), Result.LOST: (1, 0)}


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def shown(self) -> int:
        """The figure on the board. It starts at 1000; no win lowers it and no loss raises it."""
        return round(self.mu * _POINTS_PER_MU)


# An average player whose strength is known, so that the surprise is put down to the people.
_COMPUTER = Rating(sigma=1.0)


def rate(ratings: Mapping[Seat, Rating], seat: Seat, result: Result, share: float = 1) -> Rating:
    """Return a seat's rating after a share of a result. A seat with no rating is a computer's."""
    teams = [
        [_MODEL.rating(*ratings.get(place, _COMPUTER)) for place in places]
        for places in ((seat, seat.partner), seat.team.other.seats)
    ]
    before, after = ratings[seat], _MODEL.rate(teams, ranks=list(_RANKS[result]))[0][0]
    change = after.mu - before.mu
    if result is Result.LOST:
        # However well it was expected, a loss costs a point: no forfeit is free.
        change = min(change, -1 / _POINTS_PER_MU)
    return Rating(before.mu + share * change, before.sigma + share * (after.sigma - before.sigma))
