"""Playing a tournament's pairings, and reading who sat with whom."""

import random
from itertools import product

from engine.game.seats import Points
from engine.tournament.pairing import pair_concours, pair_melee
from engine.tournament.standings import Ranking, TableResult, standings

KEY = b"key"


def melee(people, earlier, results, key=KEY, later=0):
    return pair_melee(people, earlier, key, later)


def concours(people, earlier, results, key=KEY, chosen=(), later=0):
    lines = standings(results, Ranking.POINTS, pairs=True)
    return pair_concours(people, chosen, earlier, lines, key, later)


def played(pair, fields, ahead=True, **options):
    """Pair a round for each field."""
    rounds = []
    for people in fields:
        later = len(fields) - len(rounds) - 1 if ahead else 0
        rounds.append(pair(people, rounds, scored(rounds), later=later, **options))
    return rounds


def scored(rounds):
    """Give each table a score that is random, but always the same after the same draw."""
    chance = random.Random(repr(rounds[:1]))
    return [
        [
            TableResult(one, (Points(chance.randrange(900), chance.randrange(900)),))
            for one in seatings
        ]
        for seatings in rounds
    ]


def tables(rounds):
    return [seating for seatings in rounds for seating in seatings]


def people_of(pair):
    return frozenset(one for one in pair if one >= 0)


def matchings(items):
    if not items:
        yield []
    for other in items[1:]:
        rest = [item for item in items[1:] if item is not other]
        yield from ([(items[0], other), *matching] for matching in matchings(rest))


def partners(seatings):
    return [people_of(pair) for seating in seatings for pair in seating if min(pair) >= 0]


def opponents(seatings):
    return [frozenset(two) for ns, ew in seatings for two in product(ns, ew) if min(two) >= 0]
