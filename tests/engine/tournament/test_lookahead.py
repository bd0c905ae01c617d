"""Each round is checked against a brute force that knows only the seatings so far."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from engine.game.seats import Points
from engine.tournament.pairing import pair_concours
from engine.tournament.seating import RoundSeating
from engine.tournament.standings import Ranking, TableResult, standings
from tests.engine.tournament.evenings import (
    KEY,
    concours,
    matchings,
    melee,
    opponents,
    partners,
    people_of,
    played,
    scored,
    tables,
)

COMPUTERS = frozenset()


def meetings(pairings):
    """Return who meets whom. Pairs are sets of people, and the computers count as one person."""
    return frozenset(
        frozenset(two)
        for one, other in pairings
        for two in product(one or ["computers"], other or ["computers"])
    )


def pairings_of(seatings):
    return [tuple(map(people_of, seating)) for seating in seatings]


def firsts(seatings):
    """Return what shouldn't happen twice in a mêlée: each partnership, and who is alone."""
    alone = (frozenset(seating.people) for seating in seatings if len(seating.people) == 1)
    return frozenset((*partners(seatings), *alone))


def every_melee(people):
    def seatings(left):
        if not left:
            yield []
        if short := len(left) % 4:
            groups = combinations(left, short)
        else:
            groups = ((*left[:1], *three) for three in combinations(left[1:], 3))
        for group in groups:
            for rest in seatings([one for one in left if one not in group]):
                for pairs in matchings([*group, -1, -2, -3][:4]):
                    yield [RoundSeating(*pairs), *rest]

    return list(seatings(sorted(people)))


@cache
def can_play(choices, rounds):
    """Tell whether that many of the choices have nothing in common."""
    if not rounds:
        return True
    if frozenset() in choices:
        return True
    if not choices or len(frozenset().union(*choices)) < rounds * min(map(len, choices)):
        return False
    return any(
        can_play(tuple(one for one in choices[index + 1 :] if one.isdisjoint(first)), rounds - 1)
        for index, first in enumerate(choices)
    )


def safe(choices, used, rounds_left):
    """Return the choices that begin the longest run without a repeat, or none if all repeat."""
    new = [choice for choice in dict.fromkeys(choices) if choice.isdisjoint(used)]
    found = set()
    for later in range(rounds_left):
        longer = {first for first in new if can_play(tuple(filter(first.isdisjoint, new)), later)}
        if not longer:
            break
        found = longer
    return found


def attendance(seed, size, most_rounds):
    """Return who plays each round: the same people, or else with some who leave and arrive."""
    chance = random.Random(seed)
    fields = [list(range(size))]
    for _ in range(chance.randint(3, most_rounds) - 1):
        changes = seed % 2 and chance.random() < 0.4
        fields.append(
            chance.sample(range(size + 1), size - chance.randint(0, 2)) if changes else fields[-1]
        )
    return fields


@pytest.mark.parametrize("size", range(5, 17))
def test_a_concours_takes_the_closest_round_of_those_that_leave_no_rematch(size):
    ranked_rounds = 0
    for seed in range(16):
        fields = attendance(seed, size, 7)
        rounds = played(concours, fields, key=bytes([seed]))
        for number, seatings in enumerate(rounds):
            pairings = pairings_of(seatings)
            every = list(matchings([pair for two in pairings for pair in two]))
            met = meetings(pairings_of(tables(rounds[:number])))
            allowed = safe(map(meetings, every), met, len(rounds) - number)
            assert not allowed or meetings(pairings) in allowed
            ranks = ranks_after(rounds[:number], pairings)
            if allowed and ranks:
                rivals = (distance(one, ranks) for one in every if meetings(one) in allowed)
                assert distance(pairings, ranks) == min(rivals)
                ranked_rounds += 1
    assert ranked_rounds


def ranks_after(rounds, pairings):
    """Return each pair's place, or None if the standings don't settle their order."""
    lines = standings(scored(rounds), Ranking.POINTS, pairs=True)
    ranks = {frozenset(line.people): line.rank for line in lines if line.rank}
    pairs = [pair for two in pairings for pair in two if pair]
    if set(pairs) != set(ranks) or len(set(ranks.values())) < len(ranks):
        return None
    return {pair: place for place, pair in enumerate([*sorted(pairs, key=ranks.get), COMPUTERS])}


def distance(pairings, ranks):
    """Return how far from last the computers' opponents are, then how far apart all are."""
    gaps = {frozenset(two): abs(ranks[two[0]] - ranks[two[1]]) for two in pairings}
    return sum(gaps[two] for two in gaps if COMPUTERS in two), sum(g**2 for g in gaps.values())


@pytest.mark.parametrize("size", range(3, 10))
def test_a_melee_takes_the_best_round_of_those_that_leave_no_repeat(size):
    for seed in range(16 if size < 8 else 2):
        fields = attendance(seed, size, 7 if size < 9 else 5)
        rounds = played(melee, fields, key=bytes([seed]))
        for number, (people, seatings) in enumerate(zip(fields, rounds, strict=True)):
            earlier, every = tables(rounds[:number]), every_melee(people)
            allowed = safe(map(firsts, every), firsts(earlier), len(rounds) - number)
            if allowed:
                assert firsts(seatings) in allowed
                cost = preferences(earlier)
                assert cost(seatings) == min(cost(one) for one in every if firsts(one) in allowed)


def preferences(earlier):
    """Rank rounds by turns at the computers' table, computer partners, then opponents met."""

    def at_short_table(seatings):
        return [one for seating in seatings if len(seating.people) < 4 for one in seating.people]

    def with_a_computer(seatings):
        return [max(pair) for seating in seatings for pair in seating if min(pair) < 0 <= max(pair)]

    counts = {kind: Counter(kind(earlier)) for kind in (at_short_table, with_a_computer, opponents)}
    return lambda seatings: [
        sum(had[one] for one in kind(seatings)) for kind, had in counts.items()
    ]


@pytest.mark.parametrize(
    ("pairs", "rounds", "draws"), [(6, 4, 200), (5, 5, 40), (8, 7, 20), (9, 9, 10), (11, 10, 10)]
)
def test_no_draw_leads_to_a_rematch(pairs, rounds, draws):
    for key in range(draws):
        seatings = tables(played(concours, [range(2 * pairs)] * rounds, key=bytes([key])))
        assert len(set(map(frozenset, pairings_of(seatings)))) == len(seatings)


@pytest.mark.parametrize(
    ("size", "rounds", "draws"), [(5, 4, 200), (5, 5, 40), (7, 7, 20), (9, 9, 5), (12, 10, 2)]
)
def test_no_draw_leads_to_the_same_partner_or_being_alone_twice(size, rounds, draws):
    for key in range(draws):
        every = played(melee, [range(size)] * rounds, key=bytes([key]))
        assert set(Counter(one for seatings in every for one in firsts(seatings)).values()) == {1}


@pytest.mark.parametrize("pairs", [13, 21, 63])
def test_the_lowest_pair_that_has_not_met_the_computers_meets_them(pairs):
    rounds = played(concours, [range(2 * pairs)] * 6)
    against_computers = [frozenset(seatings[-1].people) for seatings in rounds]
    for number in range(1, len(rounds)):
        lines = standings(scored(rounds[:number]), Ranking.POINTS, pairs=True)
        ranks = {frozenset(line.people): line.rank for line in lines if line.rank}
        waiting = set(ranks) - set(against_computers[:number])
        assert ranks[against_computers[number]] == max(ranks[pair] for pair in waiting)


def test_when_a_rematch_is_forced_it_does_not_leave_someone_alone_again():
    for key in range(20):
        seatings = tables(played(concours, [range(5)] * 5, key=bytes([key])))
        assert sum(len(seating.people) == 1 for seating in seatings) == 1


def across(number):
    """Link each of 0 to 8 with one of 9 to 17. After nine such rounds, no tenth is new."""
    return [(one, 9 + (one + number) % 9) for one in range(9)]


def test_eighteen_pairs_are_not_split_into_two_odd_halves():
    pairs = [(2 * one, 2 * one + 1) for one in range(18)]
    rounds = [[RoundSeating(pairs[a], pairs[b]) for a, b in across(n)] for n in range(8)]
    # Neighbours in the standings are the very pairs whose meeting would complete the split.
    order = [pairs[one] for link in across(8) for one in link]
    lines = ranked(order)
    for later in (1, 0):
        rounds.append(pair_concours(range(36), pairs, rounds, lines, KEY, later))
    assert len(set(map(frozenset, pairings_of(tables(rounds))))) == 90


def ranked(order):
    points = {pair: 900 - place for place, pair in enumerate(order)}
    seatings = map(RoundSeating, order[::2], order[1::2])
    results = [TableResult(one, (Points(points[one.ns], points[one.ew]),)) for one in seatings]
    return standings([results], Ranking.POINTS, pairs=True)


@pytest.mark.parametrize("size", [5, 7, 9])
def test_the_quicker_search_for_large_melees_looks_ahead_too(monkeypatch, size):
    # A large field is almost never short of new partners, so a small one stands in for it.
    monkeypatch.setattr("engine.tournament.pairing._MOST_SEARCHED_EXACTLY", 0)
    for key in range(20):
        every = played(melee, [range(size)] * size, key=bytes([key]))
        assert len(firsts(tables(every))) == sum(len(firsts(seatings)) for seatings in every)


@pytest.mark.parametrize(("pair", "size"), [(melee, 7), (concours, 11)])
@pytest.mark.parametrize("steps", [0, 30, 100, 300])
def test_everybody_is_seated_when_the_search_runs_out_of_steps(monkeypatch, pair, size, steps):
    monkeypatch.setattr("engine.tournament.lookahead._STEPS_IN_ALL", steps)
    for key in range(10):
        for seatings in played(pair, [range(size)] * 6, key=bytes([key])):
            assert sorted(one for seating in seatings for one in seating.people) == [*range(size)]
