from random import Random

import pytest

from engine.arena.duplicate import level_player, pair_seed, play_pair
from engine.game.moves import Offer
from engine.game.rules import CASUAL, CLASSIC, COINCHE, CONTREE, FEDERATION
from engine.game.view import view_of
from engine.players import DEFAULT, Level, Reason, choose, suggesting, valuing
from engine.players.strategy import Candidates, Situation, Strategy, Valued
from tests.engine.players.test_auctions import south_after
from tests.engine.positions import random_deal

HOUSES = [
    CASUAL,
    FEDERATION.with_options(forced_take=True, rounding=True, declarations=True),
    CLASSIC.with_options(deal_limit=1, trump_partner=True),
    CONTREE.with_options(scoring="bid", tricks_only=True, undertrump=True, clockwise=True),
    COINCHE.with_options(scoring="made", high_bids=True),
    COINCHE.with_options(deal_limit=1),
]


@pytest.mark.parametrize("rules", HOUSES, ids=lambda rules: rules.name)
def test_it_makes_legal_moves_and_says_what_it_overruled_under_any_house_rule(rules):
    for deal in random_deal(rules, Random(1))[:-1] + random_deal(rules, Random(2))[:-1]:
        view = view_of(deal, deal.turn)
        choice, usual = (choose(level, view, b"") for level in (Level.EXPERT, Level.MEDIUM))
        assert choice.move in deal.legal
        assert choice == usual or choice.overruled == usual.move != choice.move


def test_it_beats_easy_under_the_house_rules():
    sides = [(level_player(level),) * 2 for level in (Level.EXPERT, Level.EASY)]
    for rules in HOUSES:
        pairs = (play_pair(*sides, rules, pair_seed("sound", n), matches=False) for n in range(8))
        assert sum(game.margin for pair in pairs for game in pair) > 0


def test_it_goes_over_160_though_the_network_never_learned_to():
    rules = COINCHE.with_options(high_bids=True, scoring="bid")
    bid = choose(Level.EXPERT, south_after("pass 90H pass", "JS JH JD JC AS AD 7H 8H", rules), b"")
    assert isinstance(bid.move, Offer)
    assert 160 < bid.move.value < 250


def test_the_three_parts_of_a_strategy_can_each_be_swapped():
    deal = next(one for one in random_deal(CLASSIC, Random(1)) if one.contract)
    situation = Situation(view_of(deal, deal.turn), b"", DEFAULT)
    odd = next(card for card in deal.legal if card != situation.usual.move)

    def only_odd(situation, candidates=None):
        return Candidates(odd, {})

    for strategy in (
        Strategy(only_odd, valuing.by_search),
        Strategy(suggesting.by_rules, valuing.by_search, (only_odd,)),
        Strategy(suggesting.by_rules, lambda situation, candidates: Valued(odd, 3)),
    ):
        choice = strategy.choose(situation)
        assert (choice.move, choice.overruled) == (odd, situation.usual.move)
        assert choice.reason in (Reason.EXPERIENCE, Reason.SEARCH_POINTS)
