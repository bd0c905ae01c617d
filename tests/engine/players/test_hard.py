from random import Random

import pytest

from engine.game.deal import Phase
from engine.game.rules import CLASSIC
from engine.game.view import view_of
from engine.players import Level, Reason, appraise, choose
from engine.search import perfect_margins
from tests.engine.positions import TABLE_RULES, cards, label, random_deal, taken

KEY = b"key"


@pytest.mark.parametrize("rules", TABLE_RULES[::5], ids=label)
def test_hard_gives_mediums_reason_or_says_what_it_overruled_and_for_how_much(rules):
    claimed = confirmed = 0
    for deal in random_deal(rules, Random(1))[:-1]:
        view = view_of(deal, deal.turn)
        choice, usual = choose(Level.HARD, view, KEY), choose(Level.MEDIUM, view, KEY)
        margins = appraise(view, KEY)
        if view.phase is Phase.BIDDING and view.auction.turned is None:
            # Of an auction's many calls, only those that really differ are appraised.
            assert {choice.move, usual.move} <= margins.keys() <= set(deal.legal)
        else:
            assert tuple(margins) == deal.legal
        if choice.overruled is None:
            assert choice == usual
        else:
            assert (choice.reason, choice.overruled) == (Reason.SEARCH_POINTS, usual.move)
            assert choice.gain > 0
            claimed += choice.gain
            confirmed += margins[choice.move] - margins[usual.move]
    # A choice stops early, where an appraisal tries every move in full.
    assert claimed and confirmed == pytest.approx(claimed, rel=0.4)


def test_an_appraisal_is_exact_when_nothing_is_left_to_guess():
    deal = random_deal(CLASSIC, Random(1))[-2]
    assert appraise(view_of(deal, deal.turn), KEY) == perfect_margins(deal)


def test_another_key_imagines_other_deals():
    deal = random_deal(CLASSIC, Random(1))[0]
    view = view_of(deal, deal.turn)
    assert appraise(view, b"one") != appraise(view, b"other")


def test_the_cards_of_a_shown_declaration_are_remembered():
    """Partner showed the jack of trumps, so the nine is as good as a master."""
    hands = {
        "S": "9H 7H AS 7S AD 9D 8C TC",
        "E": "8H KS 9S KD 7D 7C 9C KC",
        "N": "TH JH QH 8S QS 8D QD JC",
        "W": "KH AH TS JS TD JD QC AC",
    }
    for declarations, reason in ((True, Reason.DRAW_TRUMPS), (False, Reason.FORCE_OUT_TRUMP)):
        deal = taken(CLASSIC.with_options(declarations=declarations), **hands)
        deal = deal.replay(cards("AS 9S 8S JS"))
        assert choose(Level.MEDIUM, view_of(deal, deal.turn), KEY).reason is reason
