"""The standings, from the results that count, and duplicate's matchpoints.

Matchpoints compare each deal's margin with those of the teams that held the same cards.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from engine.game.seats import Points, Team
from engine.tournament.seating import RoundSeating, is_computer

_HALF = Fraction(1, 2)


class Moves(NamedTuple):
    """How many of a seat's moves its person made, and how many a computer made for them."""

    own: int = 0
    stand_in: int = 0


@dataclass(frozen=True, slots=True)
class TableResult:
    seating: RoundSeating
    deals: tuple[Points, ...]
    """Each deal's score, in order. In duplicate, a passed one is there as 0–0."""
    moves: Mapping[int, Moves] = field(default_factory=dict)

    @property
    def total(self) -> Points:
        return sum(self.deals, Points())


class Ranking(StrEnum):
    POINTS = "points"
    WINS = "wins"
    """Then the margin, where a missed round is worse than any defeat."""
    PERCENTAGE = "percentage"
    """Duplicate's. A round that someone missed counts as lost, or leaving while ahead would pay."""


@dataclass(frozen=True, slots=True)
class Standing:
    """One line: an individual, or a concours pair that played every round together."""

    entrants: tuple[int, ...]
    rank: int | None
    """Equal scores share one, as in 1, 1, 3. Computers have none, nor have people whose
    every round was voided."""
    points: int
    wins: float
    """Whole, unless a voided round is made up for."""
    margin: int
    percentage: float | None
    """From 0 to 100, in duplicate."""
    rounds: int
    away: bool
    """A stand-in made most of their choices, which ranks them below all who played."""
    voided: int = 0
    """How many of their rounds were voided. Each counts as their average in the other rounds,
    in the rank, the points, the wins, the margin and the percentage."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(one for one in self.entrants if not is_computer(one))


@dataclass(slots=True)
class _Tally:
    points: int = 0
    wins: float = 0
    margin: int = 0
    share: Fraction = Fraction(0)
    moves_ahead: int = 0
    """Their own moves, less their stand-in's."""
    partners: list[int] = field(default_factory=list)
    voided: int = 0

    @property
    def away(self) -> bool:
        return self.moves_ahead < 0

    def make_up_for(self, voided: int, rounds: int) -> None:
        """Count each voided round as the average of the others."""
        self.voided, weight = voided, Fraction(rounds, rounds - voided)
        # Rounded here, so that the figures shown are those that rank.
        wins = round(float(self.wins * weight), 1)
        self.wins = int(wins) if wins.is_integer() else wins
        self.points = round(self.points * weight)
        self.margin = round(self.margin * weight)
        self.share *= weight

    def sort_key(self, ranking: Ranking) -> tuple[float | Fraction, ...]:
        scores: dict[Ranking, tuple[float | Fraction, ...]] = {
            Ranking.POINTS: (self.points,),
            Ranking.WINS: (self.wins, len(self.partners) + self.voided, self.margin),
            Ranking.PERCENTAGE: (self.share,),
        }
        return not self.away, *scores[ranking]


def standings(
    rounds: Sequence[Sequence[TableResult]],
    ranking: Ranking,
    *,
    pairs: bool,
    left_out: Collection[int] = (),
    voided: Sequence[Sequence[TableResult]] = (),
) -> list[Standing]:
    """Return the lines from the best down, with the computers' among them where their score falls.

    Those `left_out` get no line, and what others scored with or against them stands.
    `voided` has, round by round, the results that have been left out of `rounds`. Those who have
    no other come last.
    """
    in_voided = _tallies(voided, Ranking.POINTS)
    # A round in which no result stands counts for nobody, so there is nothing to make up for.
    voided = [tables for results, tables in zip(rounds, voided, strict=False) if results]
    rounds = [results for results in rounds if results]
    tallies = {
        one: tally for one, tally in _tallies(rounds, ranking).items() if one not in left_out
    }
    voided_rounds = Counter(
        one for each in voided for table in each for one in table.seating.seats.values()
    )
    for one in voided_rounds.keys() & tallies.keys():
        tallies[one].make_up_for(voided_rounds[one], len(rounds))
    lines = sorted(_lines(tallies, pairs), key=lambda line: (line[0] < 0, abs(line[0])))
    lines.sort(key=lambda line: tallies[line[0]].sort_key(ranking), reverse=True)
    listed, ranks = [], dict[tuple[float | Fraction, ...], int]()
    ranked = 0
    for line in lines:
        tally = tallies[line[0]]
        standing = Standing(
            entrants=line,
            rank=None,
            points=tally.points,
            wins=tally.wins,
            margin=tally.margin,
            percentage=(
                float(100 * tally.share / len(rounds)) if ranking is Ranking.PERCENTAGE else None
            ),
            rounds=len(tally.partners),
            away=tally.away,
            voided=tally.voided,
        )
        if standing.people:
            ranked += 1
            standing = replace(standing, rank=ranks.setdefault(tally.sort_key(ranking), ranked))
        listed.append(standing)
    unscored = {
        one: tally
        for one, tally in sorted(in_voided.items())
        if not (is_computer(one) or one in tallies or one in left_out)
    }
    for line in _lines(unscored, pairs):
        tally = unscored[line[0]]
        listed.append(Standing(line, None, 0, 0, 0, None, 0, tally.away, len(tally.partners)))
    return listed


def _tallies(rounds: Sequence[Sequence[TableResult]], ranking: Ranking) -> dict[int, _Tally]:
    tallies: defaultdict[int, _Tally] = defaultdict(_Tally)
    for results in rounds:
        shares = round_shares(results) if ranking is Ranking.PERCENTAGE else None
        for index, result in enumerate(results):
            total = result.total
            for team in Team:
                pair = result.seating.pair(team)
                for one, partner in (pair, pair[::-1]):
                    tally, moves = tallies[one], result.moves.get(one, Moves())
                    tally.points += total[team]
                    tally.wins += total.margin(team) > 0
                    tally.margin += total.margin(team)
                    tally.share += shares[index][team] if shares else 0
                    tally.moves_ahead += 0 if is_computer(one) else moves.own - moves.stand_in
                    tally.partners.append(partner)
    return tallies


def _lines(tallies: dict[int, _Tally], pairs: bool) -> Iterator[tuple[int, ...]]:
    """Yield who shares a line, a person before a computer."""
    for one, tally in tallies.items():
        partner = tally.partners[0]
        other = tallies.get(partner)
        if not (
            pairs
            and other
            and set(tally.partners) == {partner}
            and set(other.partners) == {one}
            and (
                (tally.away, tally.voided) == (other.away, other.voided)
                or is_computer(min(one, partner))
            )
        ):
            yield (one,)
        elif (is_computer(one), abs(one)) < (is_computer(partner), abs(partner)):
            yield one, partner


def deal_shares(margins: Sequence[int]) -> list[Fraction]:
    """Return the share of its comparisons that each margin wins, a tie counting half."""
    if len(margins) == 1:
        return [_HALF]
    ordered, others = sorted(margins), len(margins) - 1
    return [
        Fraction(bisect_left(ordered, margin) + bisect_right(ordered, margin) - 1, 2 * others)
        for margin in margins
    ]


def round_shares(results: Sequence[TableResult]) -> list[dict[Team, Fraction]]:
    """Return each team's share of a round, table by table. A deal that it lacks counts as even."""
    deals = max((len(result.deals) for result in results), default=0)
    shares = [_HALF] * len(results)
    for deal in range(deals):
        tables = [index for index, result in enumerate(results) if deal < len(result.deals)]
        margins = [results[index].deals[deal].margin(Team.NS) for index in tables]
        for index, share in zip(tables, deal_shares(margins), strict=True):
            shares[index] += (share - _HALF) / deals
    return [{Team.NS: share, Team.EW: 1 - share} for share in shares]
