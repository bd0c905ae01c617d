"""Seating a round of a concours or a mêlée. All chance derives from the round's key.

In a concours, pairs meet by standings, and never twice while that can be avoided. In a mêlée,
everyone gets new partners and opponents, repeating as little as possible.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import combinations, product

from engine.tournament.seating import Pair, Rounds, RoundSeating, is_computer
from engine.tournament.standings import Standing

COMPUTER = -1
"""Computers all play alike, so the counts don't tell them apart."""
_COMPUTER_PAIR = (-1, -2)
_LONE_PARTNER = -3
# Costs in a concours. Each outweighs all that comes after it, in the largest field.
_REMATCH_COST, _RANK_GAP_COST = 1 << 64, 1 << 32
# Costs in a mêlée, from the worst down. Each outweighs all that follow, in the largest field.
_SAME_PARTNER, _COMPUTER_TABLE, _COMPUTER_PARTNER, _SAME_OPPONENT = (
    1 << n for n in (72, 56, 40, 16)
)
_MOST_SEARCHED_EXACTLY = 16
"""The most people for whom a mêlée tries every seating."""
_Group = tuple[int, ...]
"""People, in the order of the draw."""


class _History:
    """Who has sat with whom so far."""

    def __init__(self, earlier: Rounds) -> None:
        self.rounds = len(earlier)
        self.partnered: Counter[Pair] = Counter()
        self.opposed: Counter[Pair] = Counter()
        """Both hold each two entrants in either order, the earliest to meet coming first."""
        self.with_computers: Counter[int] = Counter()
        """Rounds at a table with a computer."""
        self._north_south: Counter[int] = Counter()
        for seating in (seating for seatings in earlier for seating in seatings):
            ns, ew = ([max(one, COMPUTER) for one in pair] for pair in seating)
            for one, other in (ns, ew):
                self.partnered.update(((one, other), (other, one)))
            ours, theirs = map(_as_opponents, seating)
            self.opposed.update((*product(ours, theirs), *product(theirs, ours)))
            self._north_south.update(ns)
            self._north_south.subtract(ew)
            if len(seating.people) < 4:
                self.with_computers.update(seating.people)

    def seated(self, one: Pair, other: Pair, key: bytes) -> RoundSeating:
        """Give North–South to the pair that has had it less, or else by lot.

        In duplicate a team is compared with those on its side, so rank must not decide the side.
        """

        def priority(pair: Pair) -> tuple[int, int]:
            had = sum(self._north_south[entrant] for entrant in pair if not is_computer(entrant))
            return had, _lot(key, "side", self.rounds, pair)

        return RoundSeating(*sorted((one, other), key=priority))


def pair_concours(
    people: Collection[int],
    chosen: Iterable[Pair],
    earlier: Rounds,
    standings: Sequence[Standing],
    key: bytes,
    later_rounds: int = 0,
) -> tuple[RoundSeating, ...]:
    """Seat those who play this round, the leaders first and any computers last.

    `chosen` partners play together whenever both are there. The others are paired by lot, and
    then stay together. With no standings, the round is a draw.
    """
    history = _History(earlier)
    pairs = _partnerships(set(people), chosen, history, key)
    ranks = {one: line.rank for line in standings for one in line.people if line.rank}

    def order(pair: Pair) -> tuple[int, bool, int]:
        best = min(ranks.get(one, len(standings) + 1) for one in pair)
        return best, _LONE_PARTNER in pair, _lot(key, "order", history.rounds, pair)

    pairs.sort(key=order)
    if len(pairs) % 2:
        pairs.append(_COMPUTER_PAIR)

    def cost(one: int, other: int) -> int:
        met, gap = _met(pairs[one], pairs[other], history), other - one
        # Between equal ways to avoid a repeat, the leaders get the closer game.
        return met**2 * _REMATCH_COST + gap**2 * _RANK_GAP_COST + gap * (len(pairs) - one) ** 2

    seatings = (
        history.seated(pairs[one], pairs[other], key)
        for one, other in cheapest_matching(len(pairs), cost)
    )
    return tuple(sorted(seatings, key=lambda seating: -len(seating.people)))


def _partnerships(
    people: set[int], chosen: Iterable[Pair], history: _History, key: bytes
) -> list[Pair]:
    pairs, free = [], set(people)
    for one, other in (*chosen, *(pair for pair, _ in history.partnered.most_common())):
        if one != other and {one, other} <= free:
            pairs.append((min(one, other), max(one, other)))
            free -= {one, other}
    # Whoever has had a computer for a partner is the first to get a person.
    alone = sorted(
        _shuffled(key, free, "partner"), key=lambda one: -history.partnered[one, COMPUTER]
    )
    alone.append(_LONE_PARTNER)
    return [*pairs, *zip(alone[::2], alone[1::2], strict=False)]


def _met(one: Pair, other: Pair, history: _History) -> int:
    """Count the meetings of two pairs by their people's, since partners can change."""
    return max(history.opposed[two] for two in product(_as_opponents(one), _as_opponents(other)))


def pair_melee(
    people: Collection[int], earlier: Rounds, key: bytes, later_rounds: int = 0
) -> tuple[RoundSeating, ...]:
    """Seat those who play this round, with any computers at the last table."""
    history = _History(earlier)
    search = _MeleeSearch(tuple(_shuffled(key, set(people), history.rounds)), history)
    tables = sorted(search.tables(), key=len, reverse=True)
    return tuple(history.seated(*search.table(group)[1], key) for group in tables)


class _MeleeSearch:
    def __init__(self, people: _Group, history: _History) -> None:
        self._people = people
        self._history = history
        self.table = cache(self._table)
        self._split = cache(self._best_split)

    def tables(self) -> list[_Group]:
        if len(self._people) <= _MOST_SEARCHED_EXACTLY:
            return list(self._split(self._people)[1])
        tables = self._matched()
        while self._improve(tables):
            pass
        return tables

    def _matched(self) -> list[_Group]:
        """Leave out those due to play with the computers, then match partners, then pairs."""
        by_turn = sorted(self._people, key=lambda one: self._history.with_computers[one])
        last, rest = by_turn[: len(by_turn) % 4], by_turn[len(by_turn) % 4 :]
        partners = cheapest_matching(len(rest), lambda a, b: self._together(rest[a], rest[b]))
        pairs = [(rest[a], rest[b]) for a, b in partners]
        meetings = cheapest_matching(len(pairs), lambda a, b: self._against(pairs[a], pairs[b]))
        tables = [self._group({*pairs[a], *pairs[b]}) for a, b in meetings]
        return [*tables, self._group(last)] if last else tables

    def _improve(self, tables: list[_Group]) -> bool:
        """Reseat each two tables that have a repeat, and tell whether that gained anything."""
        gained = False
        for one, other in combinations(range(len(tables)), 2):
            current_cost = self.table(tables[one])[0] + self.table(tables[other])[0]
            if current_cost >= _SAME_OPPONENT:
                cost, better = self._split(self._group({*tables[one], *tables[other]}))
                if cost < current_cost:
                    tables[one], tables[other] = better
                    gained = True
        return gained

    def _group(self, members: Collection[int]) -> _Group:
        return tuple(one for one in self._people if one in members)

    def _best_split(self, group: _Group) -> tuple[int, tuple[_Group, ...]]:
        """Return the least cost of seating a group, and its tables."""
        if len(group) <= 4:
            return (self.table(group)[0], (group,)) if group else (0, ())
        best = None
        for first in _first_tables(group):
            cost = self.table(first)[0]
            if best is None or cost < best[0]:
                rest, tables = self._split(tuple(one for one in group if one not in first))
                if best is None or cost + rest < best[0]:
                    best = cost + rest, (first, *tables)
        assert best is not None
        return best

    def _table(self, group: _Group) -> tuple[int, tuple[Pair, Pair]]:
        """Return the least cost of one table, and its pairs."""
        a, b, c, d = (*group, -1, -2, -3)[:4]
        turns = sum(self._history.with_computers[one] for one in group) if len(group) < 4 else 0
        # On a tie, two people are opponents.
        ways = (((a, c), (b, d)), ((a, d), (b, c)), ((a, b), (c, d)))
        costs = [self._together(*x) + self._together(*y) + self._against(x, y) for x, y in ways]
        return min(costs) + turns * _COMPUTER_TABLE, ways[costs.index(min(costs))]

    def _together(self, one: int, other: int) -> int:
        history = self._history
        if is_computer(other):
            return 0 if is_computer(one) else history.partnered[one, COMPUTER] * _COMPUTER_PARTNER
        return history.partnered[one, other] * _SAME_PARTNER + history.opposed[one, other]

    def _against(self, ours: Pair, theirs: Pair) -> int:
        history = self._history
        return sum(
            history.opposed[two] * _SAME_OPPONENT + history.partnered[two]
            for two in product(ours, theirs)
            if not is_computer(min(two))
        )


def _first_tables(group: _Group) -> Iterator[_Group]:
    """Yield each choice for the table with computers, or else for that of the first person."""
    if short := len(group) % 4:
        return combinations(group, short)
    return ((group[0], *others) for others in combinations(group[1:], 3))


def cheapest_matching(count: int, cost: Callable[[int, int], int]) -> list[tuple[int, int]]:
    """Match an even number of indexes, each with a later one. Costs must fit in 100 bits."""
    # Only a bot that runs a tournament pays for the import.
    import rustworkx

    costs = {indexes: cost(*indexes) for indexes in combinations(range(count), 2)}
    max_cost = max(costs.values(), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from([(*indexes, max_cost + 1 - one) for indexes, one in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(indexes), max(indexes)) for indexes in matched)


def _as_opponents(pair: Pair) -> list[int]:
    """Return whom a pair's opponents meet: its people, or else the computers."""
    return [entrant for entrant in pair if not is_computer(entrant)] or [COMPUTER]


def _lot(key: bytes, *about: object) -> int:
    """Return a number that is the same for the same key and subject, and otherwise unrelated."""
    return int.from_bytes(sha256(key + repr(about).encode()).digest()[:8])


def _shuffled(key: bytes, entrants: Iterable[int], *about: object) -> list[int]:
    """Shuffle entrants. The order that they come in doesn't matter."""
    return sorted(entrants, key=lambda entrant: _lot(key, entrant, *about))
