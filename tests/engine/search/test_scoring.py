"""The compiled count against the engine's, and what a deal is worth to the match."""

from dataclasses import replace
from random import Random

import pytest

from engine.game.auction import Contract
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.declarations import find_declarations
from engine.game.rules import AUCTIONED, CLASSIC, COINCHE, CONTREE, RULE_SETS, Scoring
from engine.game.scoring import Count, Outcome, total
from engine.game.seats import Points, Seat, Team
from engine.game.sheet import Sheet
from engine.game.variants import VARIANTS, settlement
from engine.game.view import view_of
from engine.search.compiling import record
from engine.search.knowledge import encode
from engine.search.scoring import Extras, deal_scores, settle, utility
from engine.search.solver import LOST_ALL, WON_ALL
from tests.engine.positions import cards

DECLARED = ("", "", "", "7S 8S 9S", "7D 8D 9D TD", "JS JH JD JC")
MADE = {Outcome.MADE: 1, Outcome.DEDANS: -1, Outcome.LITIGE: 0}
HOUSES = [
    rules.with_options(rounding=rounding, litige=litige)
    for rules in RULE_SETS.values()
    for rounding in (False, True)
    for litige in ([None] if rules.variant in AUCTIONED else [False, True])
] + [
    rules.with_options(scoring=scoring, tricks_only=tricks_only, high_bids=True)
    for rules in (CONTREE, COINCHE)
    for scoring in Scoring
    for tricks_only in (False, True)
]


def random_count(rules, random):
    """Return the solver's result for North–South, and a count that has it."""
    result = random.choice(
        [LOST_ALL, WON_ALL, 0, 162, 71, 80, 81, 82, 91, *random.sample(range(163), 6)]
    )
    points, taker = min(max(result, 0), 162), random.choice(list(Seat))
    bid = (
        (random.choice((80, 80, *rules.bid_values)), random.choice((0, 0, 1, 2)))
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


@pytest.mark.parametrize("rules", HOUSES, ids=lambda one: one.name)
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
        found = deal_scores(terms, extras, list(Team).index(taker.team), value, doubling, result)
        assert found == (score[taker.team], score[taker.team.other], MADE[outcome])
        seen.add(outcome)
    assert len(seen) == 2 + rules.litige


def terms_of(rules, needed=None, counts=()):
    view = view_of(Deal.start(rules, Seat.NORTH, PACK), Seat.NORTH, Sheet(counts))
    terms = encode(view).terms
    terms.needed = needed or terms.needed
    return terms


def test_far_from_the_end_a_deal_is_worth_its_margin():
    assert utility(terms_of(CONTREE), 0, 200, 42) == 158
    assert utility(terms_of(CLASSIC.with_options(target=101, deal_limit=12)), 0, 120, 42) == 78


def test_a_bid_contract_brings_the_end_nearer_than_a_take():
    assert utility(terms_of(CLASSIC, [400, 400]), 0, 400, 0) == 400
    terms = terms_of(CONTREE, [400, 400])
    assert utility(terms, 0, 400, 0) - utility(terms, 0, 390, 0) > 30


@pytest.mark.parametrize("scoring", ["bid", "made"])
def test_the_end_is_further_off_where_a_deal_scores_less(scoring):
    terms = terms_of(CONTREE.with_options(scoring=scoring), [400, 400])
    assert utility(terms, 0, 120, 0) == 120
    terms.needed = [120, 120]
    assert utility(terms, 0, 120, 0) - utility(terms, 0, 110, 0) > 100


def test_on_the_last_of_so_many_deals_only_the_lead_counts():
    terms = terms_of(CONTREE.with_options(deal_limit=1), [1000, 800])
    lost, drawn, won = (utility(terms, 0, score, 0) for score in (199, 200, 201))
    assert drawn - lost > 400 and won - drawn > 400
    assert utility(terms, 0, 400, 0) - won < 30


def test_a_passed_deal_is_not_one_of_the_so_many():
    played = Count(contract=Contract(Seat.NORTH, Trumps.SPADES, 80))
    terms = terms_of(CONTREE.with_options(deal_limit=2), [900, 1000], (played, Count()))
    assert terms.deals_left == 1
    assert utility(terms, 0, 0, 100) < utility(terms, 0, 0, 0) < utility(terms, 0, 81, 81)


def test_a_lead_is_safer_the_fewer_deals_are_left():
    chances = [
        utility(terms_of(CONTREE.with_options(deal_limit=n), [700, 1000]), 0, 81, 81)
        for n in (4, 3, 2, 1)
    ]
    assert chances == sorted(set(chances))


def test_a_belote_wins_no_match_without_a_trick_where_the_rules_say_so():
    extras = record(Extras)
    extras.belote = [20, 0]

    def after_a_capot(trick_to_win):
        terms = terms_of(COINCHE.with_options(trick_to_win=trick_to_win), [10, 400])
        return settle(terms, extras, 1, 80, 0, LOST_ALL, 0)[1]

    assert after_a_capot(False) - after_a_capot(True) > 300
