import pytest

from engine.game.auction import Contract
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.moves import PASS, IllegalMove
from engine.game.rules import CLASSIC, COINCHE, BadOption
from engine.game.scoring import Count, Outcome
from engine.game.seats import Points, Seat, Team
from engine.game.sheet import Sheet

PASSED = Count()


def played(ns, ew, capot=None):
    contract = Contract(Seat.SOUTH, Trumps.HEARTS)
    return Count(outcome=Outcome.MADE, contract=contract, score=Points(ns, ew), capot=capot)


def test_deal_limit_ends_the_match_whatever_the_score_and_passed_deals_do_not_count():
    rules, sheet = CLASSIC.with_options(deal_limit=2), Sheet((played(600, 0), PASSED))
    assert not sheet.ends_match(rules)
    assert sheet.add(played(0, 100)).winners(rules) is Team.NS


def test_deal_limit_can_be_drawn():
    rules, sheet = CLASSIC.with_options(deal_limit=2), Sheet((played(100, 62), played(62, 100)))
    assert (sheet.ends_match(rules), sheet.winners(rules)) == (True, None)


def test_trick_to_win_has_another_deal_played():
    rules = CLASSIC.with_options(trick_to_win=True)
    sheet = Sheet((played(490, 0), played(20, 252, capot=Team.EW)))
    assert sheet.winners(CLASSIC) is Team.NS
    assert not sheet.ends_match(rules)
    assert not sheet.add(PASSED).ends_match(rules)
    assert sheet.add(played(90, 72)).winners(rules) is Team.NS


def test_forced_take_bars_only_the_dealers_second_pass():
    deal = Deal.start(CLASSIC.with_options(forced_take=True), "W", PACK).replay([PASS] * 7)
    assert (deal.turn, len(deal.legal)) == (Seat.WEST, 3)
    with pytest.raises(IllegalMove, match="MUST_TAKE"):
        deal.play(PASS)


@pytest.mark.parametrize(
    ("rules", "name"),
    [(COINCHE, "litige"), (COINCHE, "forced_take"), (CLASSIC, "sans_tout_atout")],
)
def test_an_option_with_no_meaning_is_refused_by_name(rules, name):
    with pytest.raises(BadOption, match=name):
        rules.with_options(**{name: True})
