import random
from collections import Counter
from itertools import combinations

import pytest

from engine.game.seats import Points
from engine.tournament.seating import COMPUTERS_TABLE
from engine.tournament.standings import TableResult
from tests.engine.tournament.evenings import (
    concours,
    matchings,
    melee,
    opponents,
    partners,
    people_of,
    played,
    tables,
)


@pytest.mark.parametrize("pair", [melee, concours])
@pytest.mark.parametrize("size", [*range(1, 14), 17, 18, 31, 128])
def test_everybody_is_seated_once_while_people_come_and_go(pair, size):
    chance = random.Random(size)
    fields = [chance.sample(range(size), chance.randint(-(-size // 2), size)) for _ in range(3)]
    fields.insert(0, range(size))
    for people, seatings in zip(fields, played(pair, fields), strict=True):
        seated = [one for seating in seatings for one in seating.seats.values()]
        assert sorted(one for one in seated if one >= 0) == sorted(people)
        assert len(set(seated)) == len(seated) == len(people) + -len(people) % 4
        assert not set(seated) & set(COMPUTERS_TABLE.seats.values())
        sizes = [len(seating.people) for seating in seatings]
        assert sizes == sorted(sizes, reverse=True)


@pytest.mark.parametrize("pair", [melee, concours])
def test_nobody_makes_no_table(pair):
    assert pair([], [], []) == ()


@pytest.mark.parametrize("pair", [melee, concours])
@pytest.mark.parametrize("size", [5, 6, 7, 21])
def test_the_draw_keeps_computers_to_the_last_table(pair, size):
    for key in range(5):
        *full, last = pair(range(size), [], [], bytes([key]))
        assert {len(seating.people) for seating in full} == {4}
        assert len(last.people) == size % 4


@pytest.mark.parametrize("pair", [melee, concours])
@pytest.mark.parametrize("size", [10, 22])
def test_a_round_depends_on_its_key_and_not_on_who_signed_up_first(pair, size):
    rounds = played(pair, [range(size)] * 3)
    assert played(pair, [range(size)[::-1]] * 3) == rounds
    assert played(pair, [range(size)] * 3, key=b"other") != rounds


@pytest.mark.parametrize("size", range(5, 17))
def test_pairs_meet_again_only_when_every_round_would_have_a_repeat(size):
    met = set()
    for seatings in played(concours, [range(size)] * 8):
        meetings = [frozenset(map(people_of, seating)) for seating in seatings]
        pairs = [people_of(pair) for seating in seatings for pair in seating]
        if any(met.isdisjoint(map(frozenset, matching)) for matching in matchings(pairs)):
            assert met.isdisjoint(meetings)
        met.update(meetings)


def test_leaders_meet_leaders_and_the_last_pair_meets_the_computers():
    chosen = [(n, n + 1) for n in range(0, 14, 2)]
    first = concours(range(14), [], [], chosen=chosen)
    # The winners of each table come first, so that no neighbours in the standings have met.
    strong = [max(seating, key=min) for seating in first]
    weak = [min(seating, key=min) for seating in first]
    results = [
        TableResult(seating, (Points(*(900 - 50 * (strong + weak).index(p) for p in seating)),))
        for seating in first
    ]
    second = concours(range(14), [first], [results], chosen=chosen)
    order = strong + weak
    assert [set(seating) for seating in second] == [set(order[n : n + 2]) for n in (0, 2, 4, 6)]


def test_chosen_partners_and_those_paired_by_lot_stay_together():
    rounds = played(concours, [range(12)] * 4, chosen=[(7, 2), (0, 99)])
    together = Counter(partners(tables(rounds)))
    assert set(together.values()) == {4}
    assert frozenset({2, 7}) in together


def test_a_latecomer_takes_the_computers_place_and_gives_back_a_partners():
    fields = [range(3), range(5), [0, 2, 3, 4], range(5)]
    rounds = played(concours, fields, chosen=[(0, 1)])
    first, second, third, fourth = (set(partners(seatings)) for seatings in rounds)
    assert first == {frozenset({0, 1})}
    assert any(2 in pair for pair in second)
    assert len(third) == 2
    assert fourth == second


def test_the_sides_alternate():
    sides = Counter(seating.ns for seating in tables(played(concours, [range(4)] * 6)))
    assert list(sides.values()) == [3, 3]


@pytest.mark.parametrize("size", [4, 8])
def test_a_melee_repeats_as_little_as_any_seating_could(size):
    every = [m for pairs in matchings(list(range(size))) for m in matchings(pairs)]
    together, against = Counter(), Counter()

    def repeats(seatings):
        return (
            sum(together[two] for two in partners(seatings)),
            sum(against[two] for two in opponents(seatings)),
        )

    for seatings in played(melee, [range(size)] * 8, ahead=False):
        assert repeats(seatings) == min(map(repeats, every))
        together.update(partners(seatings))
        against.update(opponents(seatings))


@pytest.mark.parametrize("size", [17, 19, 32, 127])
def test_a_large_melee_repeats_nobody(size):
    seatings = tables(played(melee, [range(size)] * 4))
    assert set(Counter(partners(seatings)).values()) == {1}
    assert set(Counter(opponents(seatings)).values()) == {1}


@pytest.mark.parametrize("size", [5, 6, 7, 9, 11, 18, 23])
def test_people_take_turns_at_the_computers_table(size):
    turns = Counter(dict.fromkeys(range(size), 0))
    for seatings in played(melee, [range(size)] * 4):
        turns.update(seatings[-1].people)
        assert max(turns.values()) - min(turns.values()) <= 1


def test_two_people_begin_as_opponents_and_three_each_partner_the_others():
    assert partners(tables(played(melee, [range(2)]))) == []
    everyone = set(map(frozenset, combinations(range(3), 2)))
    assert set(partners(tables(played(melee, [range(3)] * 3)))) == everyone
