"""Counts of every kind, which random play would take too long to come upon."""

import json
from functools import cache
from pathlib import Path
from random import Random

from engine.game.auction import Contract
from engine.game.cards import PACK, Suit, Trumps
from engine.game.declarations import counted_declarations
from engine.game.rules import AUCTIONED
from engine.game.seats import Points, Seat
from engine.game.trick import Play, Trick
from engine.game.variants import count_deal
from engine.records import read_record

CASES = Path(__file__).parent / "cases" / "counts.jsonl"


@cache
def corners():
    """Return each played case of the other ways to score by its name: rules, count and score."""
    found = {}
    for line in CASES.read_text("utf-8").splitlines():
        case, deal = json.loads(line), read_record(line).replay()
        if deal.count:
            found[case["name"]] = deal.rules, deal.count, Points(*case["expect"]["score"].values())
    return found


def random_count(rules, random):
    """Count eight tricks of any four cards, given to the teams in any proportion."""
    trumps, seats = Trumps(random.choice(list(Suit))), list(Seat)
    if rules.sans_tout_atout:
        trumps = random.choice(list(Trumps))
    pack, share = random.sample(PACK, 32), random.choice((0, 0.5, 0.5, 0.5, 0.5, 1))
    tricks = []
    for first in range(0, 32, 4):
        cards = pack[first : first + 4]
        best = Trick(trumps, tuple(map(Play, seats, cards))).winner
        winner = Seat.SOUTH if random.random() < share else Seat.EAST
        order = [seat.clockwise(seats.index(winner) - seats.index(best)) for seat in seats]
        tricks.append(Trick(trumps, tuple(map(Play, order, cards))))
    hands = {seat: pack[place::4] for place, seat in enumerate(seats)}
    contract = Contract(random.choice(seats), trumps)
    if rules.variant in AUCTIONED:
        value, doubling = (
            random.choice((80, 80, 80, *rules.bid_values)),
            random.choice((0, 0, 1, 2)),
        )
        contract = contract._replace(value=value, doubling=doubling)
    belotes = [seat for _ in trumps.suits if (seat := random.choice([None, None, *seats]))]
    return count_deal(rules, contract, tricks, belotes, counted_declarations(rules, hands, trumps))


@cache
def _counts_so_far(rules):
    return [], Random(1)


def find_count(rules, wanted):
    """Return the first count, from a fixed seed, that meets a condition."""
    made, random = _counts_so_far(rules)
    for number in range(50_000):
        if number == len(made):
            made.append(random_count(rules, random))
        if wanted(made[number]):
            return made[number]
    raise LookupError("no such count")
