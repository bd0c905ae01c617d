"""A tournament's standings, added up again from the stored counts with none of the bot's code."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

_PARTNER = dict(zip("NSEW", "SNWE", strict=True))


@dataclass
class Tally:
    points: int = 0
    wins: int = 0
    margin: int = 0
    rounds: int = 0
    attended: int = 0
    percentage: Fraction = Fraction(0)
    own_moves: int = 0
    stand_in_moves: int = 0
    partners: set = field(default_factory=set)
    rank: int = 0

    @property
    def away(self):
        return self.stand_in_moves > self.own_moves


def recount(sql, rounds, *, pairs, ranking):
    """Return a tally by person's id, for a first tournament in which no litige is carried over."""
    tallies = defaultdict(Tally)
    for number in range(1, rounds + 1):
        found = sql("SELECT table_id FROM tournament_tables WHERE round = ?", number)
        scores = {table: _scores(sql, table) for (table,) in found}
        for table, deals in scores.items():
            seats = dict(sql("SELECT seat, user_id FROM sitters WHERE table_id = ?", table))
            for seat, user_id in seats.items():
                if user_id <= 0:
                    continue
                tally, side = tallies[user_id], seat in "EW"
                margin = sum(_margin(deal, side) for deal in deals)
                tally.points += sum(deal[side] for deal in deals)
                tally.wins += margin > 0
                tally.margin += margin
                tally.rounds += 1
                tally.attended += _moves(sql, table, seat, "person") > 0
                tally.own_moves += _moves(sql, table, seat, "person")
                tally.stand_in_moves += _moves(sql, table, seat, "stand-in")
                tally.partners.add(seats.get(_PARTNER[seat]))
                if ranking == "percentage":
                    tally.percentage += 100 * _share(scores, table, side) / rounds
    _rank(tallies, pairs, ranking)
    return dict(tallies)


def _scores(sql, table):
    found = sql("SELECT count FROM counts WHERE table_id = ? ORDER BY deal", table)
    scores = (json.loads(count).get("score", {}) for (count,) in found)
    return [(score.get("ns", 0), score.get("ew", 0)) for score in scores]


def _moves(sql, *key):
    return len(sql("SELECT 1 FROM moves WHERE (table_id, seat, author) = (?, ?, ?)", *key))


def _margin(deal, side):
    return deal[side] - deal[not side]


def _share(scores, table, side):
    """Compare each deal with each other table's: 1 for a better margin, a half for the same."""
    gaps = [
        _margin(ours, side) - _margin(theirs, side)
        for other, deals in scores.items()
        if other != table
        for ours, theirs in zip(scores[table], deals, strict=True)
    ]
    return Fraction(sum((gap > 0) + (gap >= 0) for gap in gaps), 2 * len(gaps))


def _rank(tallies, pairs, ranking):
    def merit(one):
        by = {"points": [one.points], "wins": [one.wins, one.rounds, one.margin]}
        return not one.away, by.get(ranking, [one.percentage])

    def line(user_id, one):
        """A pair that never parted takes one place."""
        partner, *others = one.partners
        together = pairs and not others and partner in tallies
        together = together and tallies[partner].partners == {user_id}
        return frozenset({user_id, partner} if together else {user_id})

    for tally in tallies.values():
        better = {line(key, one) for key, one in tallies.items() if merit(one) > merit(tally)}
        tally.rank = 1 + len(better)
