"""The compiled count against the engine's, on the corners that random play seldom reaches."""

from dataclasses import replace
from random import Random

import pytest

from engine.game.auction import Contract
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.declarations import find_declarations
from engine.game.moves import BID_VALUES
from engine.game.options import AUCTIONED
from engine.game.rules import RULE_SETS
from engine.game.scoring import Count, Outcome, total
from engine.game.seats import Points, Seat, Team
from engine.game.variants import VARIANTS, settlement
from engine.game.view import view_of
from engine.search.compiling import record
from engine.search.encoding import encode
from engine.search.scoring import Extras, count
from engine.search.solver import LOST_ALL, WON_ALL
from tests.engine.positions import cards

DECLARED = ("", "", "", "7S 8S 9S", "7D 8D 9D TD", "JS JH JD JC")
MADE = {Outcome.MADE: 1, Outcome.DEDANS: -1, Outcome.LITIGE: 0}
HOUSES = [
    rules.with_options(rounding=rounding, litige=litige)
    for rules in RULE_SETS.values()
    for rounding in (False, True)
    for litige in ([None] if rules.variant in AUCTIONED else [False, True])
]


def random_count(rules, random):
    """Return the solver's result for North–South, and a count that has it."""
    result = random.choice([LOST_ALL, WON_ALL, 0, 162, 71, 81, 91, *random.sample(range(163), 6)])
    points, taker = min(max(result, 0), 162), random.choice(list(Seat))
    bid = (
        (random.choice(BID_VALUES), random.choice((0, 0, 1, 2)))
        if rules.variant in AUCTIONED
        else ()
    )
    belotes = random.choices(list(Seat), k=random.choice((0, 0, 1, 3)))
    held = (
        find_declarations(seat, cards(random.choice(DECLARED))) for seat in (Seat.NORTH, Seat.EAST)
    )
    return result, Count(
        contract=Contract(taker, Trumps.ALL, *bid),
        cards=Points(points, 162 - points),
        belote=belotes[0] if belotes else None,
        more_belotes=tuple(belotes[1:]),
        declarations=sum(held, ()),
        capot={WON_ALL: Team.NS, LOST_ALL: Team.EW}.get(result),
    )


@pytest.mark.parametrize("rules", HOUSES, ids=lambda one: f"{one.name}-{one.rounding}-{one.litige}")
def test_the_count_is_the_engines_under_every_option(rules):
    random, seen = Random(1), set()
    terms = encode(view_of(Deal.start(rules, Seat.NORTH, PACK), Seat.NORTH)).terms
    for _ in range(300):
        result, truth = random_count(rules, random)
        taker, _, value, doubling = truth.contract
        outcome = VARIANTS[rules.variant].outcome(rules, truth, taker.team)
        truth = replace(truth, outcome=outcome, held=truth.totals[taker.team] * (not MADE[outcome]))
        score, extras = truth.totals + total(settlement(rules, truth)), record(Extras)
        extras.belote = [truth.belote_points[team] for team in Team]
        extras.declared = [truth.declared[team] for team in Team]
        found = count(terms, extras, list(Team).index(taker.team), value, doubling, result)
        assert found == (score[taker.team], score[taker.team.other], MADE[outcome])
        seen.add(outcome)
    assert len(seen) == 2 + rules.litige
