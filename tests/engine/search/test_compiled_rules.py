"""The compiled rules against the engine's, on random deals under every option."""

from dataclasses import replace
from random import Random

import pytest

from engine.game.cards import PACK, Suit, Trumps
from engine.game.declarations import find_declarations
from engine.game.rules import CLASSIC, COINCHE, FEDERATION
from engine.game.seats import Seat
from engine.game.view import view_of
from engine.search import perfect_margins, solve
from engine.search.bits import kind_of, with_trumps, without_trumps
from engine.search.compiling import entry, record
from engine.search.declarations import declared, from_run_order
from engine.search.knowledge import Terms, encode, replay, to_bits, to_cards
from engine.search.position import Position, legal
from engine.search.scoring import Extras, settle, utility
from tests.engine.positions import TABLE_RULES, label, random_deal
from tests.engine.search.contracts import KINDS, random_contract


@entry
def compiled_legal(knowledge, position):
    replay(knowledge, position, knowledge.played)
    return legal(position, knowledge.hand)


@entry
def compiled_declarations(hand, trumps):
    found = declared(hand, False, kind_of(trumps))
    return found.points, from_run_order(found.cards, kind_of(trumps))


def check_legal(deal):
    position, trumps = record(Position), deal.contract.trumps
    cards = compiled_legal(encode(view_of(deal, deal.turn)), position)
    assert set(to_cards(cards, trumps)) == set(deal.legal)
    assert deal.auction.order[position.turn] is deal.turn
    for place, seat in enumerate(deal.auction.order):
        assert not to_bits(deal.hand(seat), trumps) & position.barred[place]


@pytest.mark.parametrize("rules", TABLE_RULES, ids=label)
def test_the_legal_cards_and_the_turn_are_the_engines(rules):
    random = Random(label(rules))
    for _ in range(5):
        for deal in random_deal(rules, random):
            if deal.contract and not deal.over:
                check_legal(deal)


@pytest.mark.parametrize("trumps", KINDS)
def test_each_kind_of_trumps_is_played_and_scored_as_the_engine_does(trumps):
    random = Random(trumps)
    for _ in range(16):
        switches = ("undertrump", "trump_partner", "clockwise", "rounding", "declarations")
        rules = COINCHE.with_options(**{name: random.random() < 0.5 for name in switches})
        *states, end = random_contract(rules, trumps, random)
        for deal in states:
            check_legal(deal)
        margin = end.count.score.margin(states[-1].turn.team)
        assert perfect_margins(states[-1]) == {end.moves[-1]: margin}


@pytest.mark.parametrize("rules", TABLE_RULES, ids=label)
def test_the_score_is_the_engines(rules):
    random = Random(label(rules))
    for _ in range(24):
        *_, last_card, end = random_deal(rules, random)
        if end.contract:
            margin = end.count.score.margin(last_card.turn.team)
            assert perfect_margins(last_card) == {end.moves[-1]: margin}
            assert len(solve(last_card)) == 1


def test_declarations_are_the_engines():
    random = Random(1)
    for _ in range(1500):
        # Drawing from few ranks or few suits makes fours and long runs common.
        ranks, suits = random.choice([(3, 4), (8, 2), (8, 4)])
        lowest = random.randint(7, 15 - ranks)
        pack = [c for c in PACK if 0 <= c.rank - lowest < ranks and c.suit in list(Suit)[:suits]]
        hand, trumps = random.sample(pack, 8), random.choice(list(Trumps))
        found = find_declarations(Seat.NORTH, hand, trumps)
        assert compiled_declarations(to_bits(hand, trumps), list(Trumps).index(trumps)) == (
            sum(one.points for one in found),
            to_bits((card for one in found for card in one.cards), trumps),
        )


@pytest.mark.parametrize("trumps", range(6))
def test_a_hand_keeps_its_cards_when_trumps_are_named(trumps):
    for card in PACK:
        plain, trumped = to_bits([card], None), to_bits([card], list(Trumps)[trumps])
        assert with_trumps(plain, trumps) == trumped
        assert without_trumps(trumped, trumps) == plain


def terms_of(rules, **changes):
    terms = encode(view_of(random_deal(rules, Random(1))[0], Seat.NORTH)).terms
    for name, value in changes.items():
        setattr(terms, name, value)
    return terms


def test_level_totals_are_a_litige_only_where_the_rules_have_one():
    assert settle(terms_of(FEDERATION), record(Extras), 0, 0, 0, 81, 0) == (-81, -81)
    assert settle(terms_of(CLASSIC), record(Extras), 0, 0, 0, 81, 0) == (-162, -162)


def test_held_points_count_in_a_deals_worth_but_not_in_its_margin():
    terms = terms_of(replace(FEDERATION, target=5000), held=81)
    assert settle(terms, record(Extras), 0, 0, 0, 82, 0) == (2, 83)
    assert settle(terms, record(Extras), 0, 0, 0, 80, 0) == (-162, -243)


def test_near_the_end_winning_the_match_outweighs_a_capot():
    terms = record(Terms)
    terms.needed = [90, 75]
    assert utility(terms, 0, 90, 72) - utility(terms, 0, 86, 76) > 300
    assert utility(terms, 0, 252, 0) - utility(terms, 0, 90, 72) < 50
