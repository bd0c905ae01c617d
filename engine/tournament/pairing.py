"""Seating a round of a concours or a mêlée. All chance derives from the round's key.

In a concours, pairs meet by standings, and never twice while that can be avoided. In a mêlée,
everyone gets new partners and opponents, repeating as little as possible. Both look ahead,
taking it that the same people will play the later rounds.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import chain, combinations, product
from operator import itemgetter

from engine.tournament.lookahead import Group, Lookahead, TableChoice
from engine.tournament.seating import Pair, Rounds, RoundSeating, is_computer
from engine.tournament.standings import Standing

COMPUTER = -1
"""Computers all play alike, so the counts don't tell them apart."""
_COMPUTER_PAIR = (-1, -2)
_LONE_PARTNER = -3
_MELEE_COMPUTERS = (-1, -2, -3)
# Costs in a concours. Each outweighs all that comes after it, in the largest field.
_REMATCH_COST, _ALONE_AGAIN_COST, _COMPUTERS_AGAIN_COST, _COMPUTERS_GAP_COST, _RANK_GAP_COST = (
    1 << n for n in (80, 72, 64, 56, 32)
)
# Costs in a mêlée, from the worst down. Each outweighs all that follow, in the largest field.
_REPEAT, _COMPUTER_TABLE, _COMPUTER_PARTNER, _SAME_OPPONENT = (1 << n for n in (72, 56, 40, 16))
_MOST_PAIRS_SEARCHED_EXACTLY = 18
"""More pairs than this can't be forced into a rematch in ten rounds, unless partners change."""
_MOST_SEARCHED_EXACTLY = 16
"""The most people for whom a mêlée tries every seating."""


class _History:
    """Who has sat with whom so far."""

    def __init__(self, earlier: Rounds) -> None:
        self.rounds = len(earlier)
        self.partnered: Counter[Pair] = Counter()
        self.opposed: Counter[Pair] = Counter()
        """Both hold each two entrants in either order, the earliest to meet coming first."""
        self.with_computers: Counter[int] = Counter()
        """Rounds at a table with a computer."""
        self.alone: Counter[int] = Counter()
        """Rounds at a table with three computers."""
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
            if len(seating.people) == 1:
                self.alone.update(seating.people)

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
    later_rounds: int,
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
    seatings = (
        history.seated(pairs[one], pairs[other], key)
        for one, other in sorted(_ConcoursSearch(pairs, history).meetings(later_rounds))
    )
    return tuple(sorted(seatings, key=lambda seating: -len(seating.people)))


class _ConcoursSearch:
    """Matches pairs by their indexes. They come in order of rank, and any computers last."""

    def __init__(self, pairs: Sequence[Pair], history: _History) -> None:
        self._pairs = pairs
        self._history = history
        self._met = cache(lambda one, other: _met(pairs[one], pairs[other], history))
        self._cost = cache(self._meeting_cost)

    def meetings(self, later_rounds: int) -> Sequence[Pair]:
        field = tuple(range(len(self._pairs)))
        lookahead = Lookahead(field, lambda one, other: not self._met(one, other), later_rounds)
        meetings = cheapest_matching(len(field), self._cost)
        if lookahead.allows(meetings):
            return meetings
        least_cost = cache(self._least_cost) if len(field) <= _MOST_PAIRS_SEARCHED_EXACTLY else None
        return lookahead.cheapest_round(field, self._first_tables, least_cost)

    def _meeting_cost(self, one: int, other: int) -> int:
        met, gap = self._met(one, other), other - one
        # Between equal ways to avoid a repeat, the leaders get the closer game.
        cost = (
            met**2 * _REMATCH_COST + gap**2 * _RANK_GAP_COST + gap * (len(self._pairs) - one) ** 2
        )
        if self._pairs[other] == _COMPUTER_PAIR:
            cost += met * _COMPUTERS_AGAIN_COST + gap * _COMPUTERS_GAP_COST
            if _LONE_PARTNER in self._pairs[one]:
                cost += self._history.alone[max(self._pairs[one])] * _ALONE_AGAIN_COST
        return cost

    def _first_tables(self, group: Group) -> Iterator[TableChoice]:
        """Yield each choice for the computers' table, or else for the leader's."""
        first = group[-1] if self._pairs[group[-1]] == _COMPUTER_PAIR else group[0]
        for second in group:
            if second != first:
                link = min(first, second), max(first, second)
                yield TableChoice(self._cost(*link), (link,), _without(group, link))

    def _least_cost(self, group: Group) -> int:
        def cost(one: int, other: int) -> int:
            return self._cost(group[one], group[other])

        return sum(cost(*meeting) for meeting in cheapest_matching(len(group), cost))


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
    people: Collection[int], earlier: Rounds, key: bytes, later_rounds: int
) -> tuple[RoundSeating, ...]:
    """Seat those who play this round, with any computers at the last table."""
    history = _History(earlier)
    search = _MeleeSearch(tuple(_shuffled(key, set(people), history.rounds)), history)
    seatings = (history.seated(*pairs, key) for pairs in search.tables(later_rounds))
    return tuple(sorted(seatings, key=lambda seating: -len(seating.people)))


def spares_repeats(seatings: Sequence[RoundSeating], earlier: Rounds, later_rounds: int) -> bool:
    """Tell whether a mêlée's round leaves as many rounds without a repeat as any other would."""
    people = tuple(one for seating in seatings for one in seating.people)
    return _MeleeSearch(people, _History(earlier)).lookahead(later_rounds).allows(chain(*seatings))


class _MeleeSearch:
    """Seats people, who come in the order of the draw and keep it in every group."""

    def __init__(self, people: Group, history: _History) -> None:
        self._people = people
        self._history = history
        self._ways = cache(self._ways_to_sit)
        self._table = cache(lambda group: min(self._ways(group), key=itemgetter(0)))
        self._split = cache(self._best_split)

    def tables(self, later_rounds: int) -> list[tuple[Pair, Pair]]:
        lookahead = self.lookahead(later_rounds)
        tables = [self._table(group)[1] for group in self._cheapest_groups()]
        if lookahead.allows(chain(*tables)):
            return tables
        exactly = len(self._people) <= _MOST_SEARCHED_EXACTLY
        least_cost = (lambda group: self._split(group)[0]) if exactly else None
        pairs = lookahead.cheapest_round(self._people, self._first_tables, least_cost)
        return list(zip(pairs[::2], pairs[1::2], strict=True))

    def lookahead(self, later_rounds: int) -> Lookahead:
        """Link partners. A computer may partner anyone again, unless that leaves them alone."""
        history = self._history

        def is_new(one: int, other: int) -> bool:
            return not (history.alone[one] if is_computer(other) else history.partnered[one, other])

        computers = _MELEE_COMPUTERS[: -len(self._people) % 4]
        if len(computers) == 3:
            return Lookahead((*self._people, computers[0]), is_new, later_rounds)
        return Lookahead((*self._people, *computers), is_new, later_rounds, reusable=computers)

    def _first_tables(self, group: Group) -> Iterator[TableChoice]:
        for first in _first_groups(group):
            rest = _without(group, first)
            yield from (TableChoice(cost, pairs, rest) for cost, pairs in self._ways(first))

    def _cheapest_groups(self) -> list[Group]:
        if len(self._people) <= _MOST_SEARCHED_EXACTLY:
            return list(self._split(self._people)[1])
        tables = self._matched()
        while self._improve(tables):
            pass
        return tables

    def _matched(self) -> list[Group]:
        """Leave out those due to play with the computers, then match partners, then pairs."""
        short = len(self._people) % 4
        by_turn = sorted(self._people, key=lambda one: self._with_computers(one, short))
        last, rest = by_turn[:short], by_turn[short:]
        partners = cheapest_matching(len(rest), lambda a, b: self._together(rest[a], rest[b]))
        pairs = [(rest[a], rest[b]) for a, b in partners]
        meetings = cheapest_matching(len(pairs), lambda a, b: self._against(pairs[a], pairs[b]))
        tables = [self._group({*pairs[a], *pairs[b]}) for a, b in meetings]
        return [*tables, self._group(last)] if last else tables

    def _improve(self, tables: list[Group]) -> bool:
        """Reseat each two tables that have a repeat, and tell whether that gained anything."""
        gained = False
        for one, other in combinations(range(len(tables)), 2):
            current_cost = self._table(tables[one])[0] + self._table(tables[other])[0]
            if current_cost >= _SAME_OPPONENT:
                cost, better = self._split(self._group({*tables[one], *tables[other]}))
                if cost < current_cost:
                    tables[one], tables[other] = better
                    gained = True
        return gained

    def _group(self, members: Collection[int]) -> Group:
        return tuple(one for one in self._people if one in members)

    def _best_split(self, group: Group) -> tuple[int, tuple[Group, ...]]:
        """Return the least cost of seating a group, and its tables."""
        if len(group) <= 4:
            return (self._table(group)[0], (group,)) if group else (0, ())
        best = None
        for first in _first_groups(group):
            cost = self._table(first)[0]
            if best is None or cost < best[0]:
                rest, tables = self._split(_without(group, first))
                if best is None or cost + rest < best[0]:
                    best = cost + rest, (first, *tables)
        assert best is not None
        return best

    def _ways_to_sit(self, group: Group) -> list[tuple[int, tuple[Pair, Pair]]]:
        """Return the cost and the pairs of each way to seat one table."""
        a, b, c, d = (*group, *_MELEE_COMPUTERS)[:4]
        turns = sum(self._with_computers(one, len(group)) for one in group) if len(group) < 4 else 0
        # On a tie, two people are opponents.
        ways = (((a, c), (b, d)), ((a, d), (b, c)), ((a, b), (c, d)))
        return [
            (turns + self._together(*x) + self._together(*y) + self._against(x, y), (x, y))
            for x, y in (ways[-1:] if len(group) == 1 else ways)
        ]

    def _with_computers(self, one: int, people_at_table: int) -> int:
        alone_again = self._history.alone[one] if people_at_table == 1 else 0
        return alone_again * _REPEAT + self._history.with_computers[one] * _COMPUTER_TABLE

    def _together(self, one: int, other: int) -> int:
        history = self._history
        if is_computer(other):
            return 0 if is_computer(one) else history.partnered[one, COMPUTER] * _COMPUTER_PARTNER
        return history.partnered[one, other] * _REPEAT + history.opposed[one, other]

    def _against(self, ours: Pair, theirs: Pair) -> int:
        history = self._history
        return sum(
            history.opposed[two] * _SAME_OPPONENT + history.partnered[two]
            for two in product(ours, theirs)
            if not is_computer(min(two))
        )


def _first_groups(group: Group) -> Iterator[Group]:
    """Yield each choice for the table with computers, or else for that of the first person."""
    if short := len(group) % 4:
        return combinations(group, short)
    return ((group[0], *others) for others in combinations(group[1:], 3))


def _without(group: Group, seated: Group) -> Group:
    return tuple([one for one in group if one not in seated])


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
