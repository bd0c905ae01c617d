"""Choosing a round so that the rounds after it need no repeat.

A round links each member with one other: opposing pairs in a concours, partners in a mêlée. So
rounds without a repeat are disjoint perfect matchings of the links that are still new. Finding
them is NP-hard, so the search is limited: by steps, not seconds, to get the same result anywhere.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import shake_128
from heapq import heappop, heappush
from itertools import combinations
from typing import NamedTuple

from engine.tournament.seating import Pair

Group = tuple[int, ...]
Links = tuple[Pair, ...]
_Graph = tuple[int, ...]
"""For each member, a bit for each other that it may still be linked with."""
_STEPS_BY_ATTEMPT = (*[300] * 10, *[1000] * 5, 10_000)
_STEPS_IN_ALL = 60_000


class TableChoice(NamedTuple):
    cost: int
    links: Links
    rest: Group
    """Those who are still to be seated."""


class _OutOfStepsError(Exception):
    pass


class Lookahead:
    """Keeps this round and the later ones free of repeats, or else the most that it can in a row.

    A link with one of the `reusable` members is never a repeat.
    """

    def __init__(
        self,
        members: Sequence[int],
        is_new: Callable[[int, int], bool],
        later_rounds: int,
        reusable: Collection[int] = (),
    ) -> None:
        self._indexes = {member: index for index, member in enumerate(members)}
        self._everyone = (1 << len(members)) - 1
        self._reusable = sum(1 << self._indexes[member] for member in reusable)
        graph = [0] * len(members)
        for (a, one), (b, other) in combinations(enumerate(members), 2):
            if one in reusable or other in reusable or is_new(one, other):
                graph[a] |= 1 << b
                graph[b] |= 1 << a
        self._graph = tuple(graph)
        self._known: dict[tuple[_Graph, int], bool] = {}
        self._steps, self._last_step = 0, 0
        self._safe_round: set[Pair] = set()
        """The latest round found that leaves the later ones playable."""
        self._rounds = 0
        while self._rounds <= later_rounds and self._find_round((), self._rounds + 1):
            self._rounds += 1

    def allows(self, links: Iterable[Pair]) -> bool:
        """Tell whether this round may have these links. Those of non-members are ignored."""
        indexed = self._indexed(links)
        if not self._rounds or self._safe_round.issuperset(indexed):
            return True
        return self._find_round(indexed, self._rounds)

    def cheapest_round(
        self,
        group: Group,
        first_tables: Callable[[Group], Iterable[TableChoice]],
        least_cost: Callable[[Group], int] | None,
    ) -> Links:
        """Return the links of the cheapest round that is allowed, table by table (A* search).

        `least_cost` is that of seating a group with no thought for later rounds. Without it, or
        once the steps are spent, each table in turn is the cheapest that is allowed.
        """
        queue = [(0, len(group), 0, TableChoice(0, (), group))]
        while True:
            seated = heappop(queue)[-1]
            if not self.allows(seated.links):
                continue
            if not seated.rest:
                return seated.links
            if self._steps >= _STEPS_IN_ALL:
                least_cost = None
            if least_cost is None:
                queue.clear()
            for table in first_tables(seated.rest):
                if _has_all(self._graph, self._indexed(table.links)):
                    self._steps += 1
                    cost, links = seated.cost + table.cost, seated.links + table.links
                    least = cost + (least_cost(table.rest) if least_cost else 0)
                    choice = TableChoice(cost, links, table.rest)
                    heappush(queue, (least, len(table.rest), self._steps, choice))

    def _indexed(self, links: Iterable[Pair]) -> Links:
        known = ((self._indexes[a], self._indexes[b]) for a, b in links if a in self._indexes)
        return tuple((min(link), max(link)) for link in known)

    def _find_round(self, links: Links, rounds: int) -> bool:
        """Look for that many rounds, the first with these links, and keep it as the safe round."""
        graph = self._usable(self._graph, rounds)
        if graph is None or not _has_all(graph, links):
            return False
        # An unlucky first choice can take very long to undo: starting again is quicker.
        for steps in _STEPS_BY_ATTEMPT:
            self._last_step = min(self._steps + steps, _STEPS_IN_ALL)
            with suppress(_OutOfStepsError):
                if found := self._first_of(graph, links, rounds):
                    self._safe_round = {(min(link), max(link)) for link in found}
                return bool(found)
        return False

    def _first_of(self, graph: _Graph, links: Links, rounds: int) -> Links | None:
        """Complete the links into a round, after which the rest of `rounds` can be played."""
        unlinked = self._everyone - sum(1 << a | 1 << b for a, b in links)
        for whole in self._completions(graph, links, unlinked):
            used = (link for link in whole if not self._reusable & (1 << link[0] | 1 << link[1]))
            if self._can_play(_without(graph, used), rounds - 1):
                return whole
        return None

    def _can_play(self, graph: _Graph, rounds: int) -> bool:
        # Dirac's theorem: there is a round for as long as each may be linked with half the field.
        if not rounds or min(map(int.bit_count, graph)) - (rounds - 1) >= len(graph) // 2:
            return True
        if (graph, rounds) not in self._known:
            self._known[graph, rounds] = self._search(graph, rounds)
        return self._known[graph, rounds]

    def _search(self, graph: _Graph, rounds: int) -> bool:
        usable = self._usable(graph, rounds)
        if usable is None or not all(usable):
            return False
        # Rounds can be played in any order, so a link is in the next one or in none.
        tightest = min(usable, key=int.bit_count)
        link = (usable.index(tightest), next(_bits(tightest)))
        if self._first_of(usable, (link,), rounds):
            return True
        return self._can_play(_without(usable, (link,)), rounds)

    def _usable(self, graph: _Graph, rounds: int) -> _Graph | None:
        """Drop the links that counting rules out, or return None if it rules out the rounds."""
        others = self._everyone - self._reusable
        spare = {one: (graph[one] & others).bit_count() - rounds for one in _bits(others)}
        if (
            sum(-count for count in spare.values() if count < 0)
            > rounds * self._reusable.bit_count()
        ):
            return None
        if self._reusable:
            return graph
        # A member with no link to spare uses them all, which may take up all of another's rounds.
        tight = sum(1 << one for one, count in spare.items() if not count)
        for one in _bits(others - tight):
            taken = (graph[one] & tight).bit_count()
            if taken > rounds:
                return None
            if taken == rounds:
                unused = ((one, other) for other in _bits(graph[one] & ~tight))
                return self._usable(_without(graph, unused), rounds)
        return graph

    def _completions(self, graph: _Graph, links: Links, unlinked: int) -> Iterator[Links]:
        self._steps += 1
        if self._steps > self._last_step:
            raise _OutOfStepsError
        if not unlinked:
            yield links
            return
        one = min(_bits(unlinked), key=lambda one: (graph[one] & unlinked).bit_count())
        # A new order at each step, so that starting again tries other choices.
        lots = shake_128(b"%d" % self._steps).digest(len(graph))
        for other in sorted(_bits(graph[one] & unlinked), key=lots.__getitem__):
            left = unlinked - (1 << one | 1 << other)
            yield from self._completions(graph, (*links, (one, other)), left)


def _has_all(graph: _Graph, links: Links) -> bool:
    return all(graph[a] >> b & 1 for a, b in links)


def _without(graph: _Graph, links: Iterable[Pair]) -> _Graph:
    left = list(graph)
    for a, b in links:
        left[a] &= ~(1 << b)
        left[b] &= ~(1 << a)
    return tuple(left)


def _bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask -= lowest
