"""What a deal is worth to the match."""

from engine.game.auction import Contract
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.rules import CLASSIC, COINCHE, CONTREE
from engine.game.scoring import Count
from engine.game.seats import Seat
from engine.game.sheet import Sheet
from engine.game.view import view_of
from engine.search.compiling import record
from engine.search.encoding import encode
from engine.search.scoring import Extras, settle, worth
from engine.search.solver import LOST_ALL


def terms_of(rules, needed=None, counts=()):
    view = view_of(Deal.start(rules, Seat.NORTH, PACK), Seat.NORTH, Sheet(counts))
    terms = encode(view).terms
    terms.needed = needed or terms.needed
    return terms


def test_far_from_the_end_a_deal_is_worth_its_margin():
    assert worth(terms_of(CONTREE), 0, 200, 42) == 158
    assert worth(terms_of(CLASSIC.with_options(target=101, deal_limit=12)), 0, 120, 42) == 78


def test_a_bid_contract_brings_the_end_nearer_than_a_take():
    assert worth(terms_of(CLASSIC, [400, 400]), 0, 400, 0) == 400
    terms = terms_of(CONTREE, [400, 400])
    assert worth(terms, 0, 400, 0) - worth(terms, 0, 390, 0) > 30


def test_on_the_last_of_so_many_deals_only_the_lead_counts():
    terms = terms_of(CONTREE.with_options(deal_limit=1), [1000, 800])
    lost, drawn, won = (worth(terms, 0, score, 0) for score in (199, 200, 201))
    assert drawn - lost > 400 and won - drawn > 400
    assert worth(terms, 0, 400, 0) - won < 30


def test_a_passed_deal_is_not_one_of_the_so_many():
    played = Count(contract=Contract(Seat.NORTH, Trumps.SPADES, 80))
    terms = terms_of(CONTREE.with_options(deal_limit=2), [900, 1000], (played, Count()))
    assert terms.deals_left == 1
    assert worth(terms, 0, 0, 100) < worth(terms, 0, 0, 0) < worth(terms, 0, 81, 81)


def test_a_lead_is_safer_the_fewer_deals_are_left():
    chances = [
        worth(terms_of(CONTREE.with_options(deal_limit=n), [700, 1000]), 0, 81, 81)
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
