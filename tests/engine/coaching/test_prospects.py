from collections import Counter
from random import Random

import pytest

from engine.coaching.prospects import Outlook, prospects, take
from engine.game.cards import PACK, Suit
from engine.game.deal import Deal
from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from engine.game.view import view_of
from tests.engine.coaching.test_readings import HANDS
from tests.engine.positions import TABLE_RULES, cards, label, random_deal, taken


def asked(played, card):
    deal = taken(**HANDS).replay(cards(played))
    return next(one for one in prospects(view_of(deal, deal.turn)) if str(one.card) == card)


@pytest.mark.parametrize(
    ("played", "card", "outlook"),
    [
        ("", "JH", Outlook.SURE),
        ("", "AS", Outlook.UNLESS_TRUMPED),
        ("", "7D", Outlook.AT_RISK),
        ("AD", "JD", Outlook.UP_TO_PARTNER),
        ("JH", "7H", Outlook.LOST),
        ("AS 7H", "QS", Outlook.LOST),
    ],
)
def test_a_card_has_the_outlook_that_its_player_can_work_out(played, card, outlook):
    assert asked(played, card).outlook is outlook


def test_the_risk_names_the_better_cards_that_are_out_and_not_the_players_own():
    assert asked("", "7D").higher == cards("TD KD QD JD 9D 8D")


def test_an_opponent_who_has_shown_a_void_is_named_as_a_risk():
    prospect = asked("AS 7H QS 8S JD 8D 9S AD", "TS")
    assert (prospect.outlook, prospect.ruffer, prospect.higher) == (Outlook.AT_RISK, Seat.EAST, ())


def test_giving_up_a_master_is_pointed_out():
    assert asked("JH 7H", "AC").spends_master
    assert not asked("JH 7H", "8C").spends_master


def test_leaving_a_ten_alone_under_its_ace_is_pointed_out():
    hands = HANDS | {"S": "JH 9H AC TS 7S AD 7D 7C", "N": "AS TC 9C 8C 9D 8D JC QS"}
    bared = {one.card: one.bares for one in prospects(view_of(taken(**hands), Seat.SOUTH))}
    assert [(card, ten) for card, ten in bared.items() if ten] == [cards("7S TS")]


def test_a_take_counts_the_turned_card():
    first = cards("KH AS 7C 7S 8S 9S TS JS QS KS 7D 8D JH 8C 9D TD JD QD KD AD QH")
    deal = Deal.start(CLASSIC, Seat.WEST, (*first, *(one for one in PACK if one not in first)))
    hand = take(deal.hand(deal.turn), deal.auction.turned, Suit.HEARTS)
    assert (hand.trumps, hand.tops, hand.missing) == (cards("JH KH QH"), cards("AS"), cards("9H"))
    assert hand.belotes


def winners(deal, tricks):
    """Return the teams that win the trick, over every way of finishing it."""
    if len(deal.tricks) > tricks:
        return {deal.tricks[-1].winner.team}
    return {team for card in deal.legal for team in winners(deal.play(card), tricks)}


@pytest.mark.parametrize("rules", TABLE_RULES[::2], ids=label)
def test_a_trick_called_sure_or_lost_is_so_whatever_the_others_play(rules):
    random, seen = Random(label(rules)), Counter()
    for deal in (deal for _ in range(3) for deal in random_deal(rules, random) if deal.turn):
        team = deal.turn.team
        for one in prospects(view_of(deal, deal.turn)):
            seen[one.outlook] += 1
            if certain := {Outlook.SURE: team, Outlook.LOST: team.other}.get(one.outlook):
                assert winners(deal.play(one.card), len(deal.tricks)) == {certain}
    assert min(seen[Outlook.SURE], seen[Outlook.LOST]) >= 10
