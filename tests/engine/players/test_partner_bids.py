"""The partner's bids at contrée and coinche."""

import json
from pathlib import Path
from random import Random

import pytest

from engine.game.cards import PACK
from engine.game.deal import Deal
from engine.game.moves import DOUBLE, PASS, Offer
from engine.game.rules import COINCHE, CONTREE
from engine.game.seats import Points, Seat
from engine.game.view import view_of
from engine.players import Agreement, Level, Reason, appraise, choose
from engine.records import read_record
from tests.engine.players.test_auctions import NOTHING, SUPPORT, south_after
from tests.engine.positions import moves

KEYS = (b"a", b"b", b"c")
CASES = (Path(__file__).parents[1] / "cases" / "bids.jsonl").read_text("utf-8").splitlines()
"""Positions with the calls that a club player expects. Those are model-labelled."""


def calls(view, level=Level.PARTNER):
    return {choose(level, view, key).move for key in KEYS}


@pytest.mark.parametrize("level", [Level.PARTNER, Level.MEDIUM])
@pytest.mark.parametrize("line", CASES, ids=lambda line: json.loads(line)["name"])
def test_it_calls_what_a_club_player_expects(line, level):
    deal = read_record(line).replay()
    made = calls(view_of(deal, deal.turn), level)
    assert {*map(str, made)} <= {*json.loads(line)["expect"]["one_of"]}


@pytest.mark.parametrize(
    ("before", "hand", "among"),
    [
        ("", "AH TH KH QH 8S 7S 7D 8C", "pass"),
        ("", "AH TH KH QH 8H 7S 7D 8C", "80H 90H"),
        ("", "JH 8H 7H AS 7S 7D 8C QC", "80H 90H"),
        ("", "JH 9H 8H 7H AS 7D 8C QC", "90H 100H 110H"),
        ("", "JH 9H AH TH 7H AS AD 7C", "120H 130H 250H"),
        ("80H pass", "JH 7H AS 7S 8S 7D 8C QC", "100H 110H 120H"),
        ("80H pass", NOTHING, "pass"),
        ("120H pass", NOTHING, "pass"),
        ("120H pass", SUPPORT, "130H 140H 150H 160H"),
    ],
)
def test_a_higher_bid_shows_more(before, hand, among):
    assert calls(south_after(before, hand)) <= set(moves(among))


def test_it_expects_more_of_a_partner_who_jumped():
    def margin(before):
        [raised] = moves("140H")
        return appraise(south_after(before, SUPPORT), b"", [raised])[raised]

    assert margin("120H pass") > margin("80H pass") + 100


@pytest.mark.parametrize("rules", [CONTREE, COINCHE])
def test_it_bids_a_capot_when_partners_raise_must_cover_its_loser(rules):
    hand = "JH 9H AH TH 8H AS TS 7D"
    assert calls(south_after("110H pass 140H pass", hand, rules)) == set(moves("250H"))
    assert calls(south_after("110H pass 120H pass", hand, rules)).isdisjoint(moves("250H"))


@pytest.mark.parametrize("level", [Level.PARTNER, Level.MEDIUM])
@pytest.mark.parametrize("rules", [CONTREE, COINCHE])
def test_it_leaves_a_bid_that_wins_the_match(level, rules):
    assert PASS not in calls(south_after("90H pass", SUPPORT, rules), level)
    view = south_after("90H pass", SUPPORT, rules, Points(900, 900))
    assert calls(view, level) == {PASS}
    assert choose(level, view, b"").reason is Reason.PASS_ENOUGH


def test_it_raises_when_only_a_higher_bid_wins_the_match():
    view = south_after("90H pass", SUPPORT, CONTREE.with_options(scoring="bid"), Points(890, 990))
    assert calls(view) == set(moves("110H"))


@pytest.mark.parametrize("level", [Level.PARTNER, Level.MEDIUM])
@pytest.mark.parametrize("hand", [NOTHING, "JH 8H 7H 7S 8S 7D 8C QC"])
def test_it_does_not_pass_the_match_away(level, hand):
    assert calls(south_after("130S pass pass", hand), level) == {PASS}
    made = calls(south_after("130S pass pass", hand, score=Points(700, 900)), level)
    assert made <= {DOUBLE, *moves("140H")}


@pytest.mark.parametrize("level", [Level.PARTNER, Level.MEDIUM, Level.HARD])
def test_it_gambles_on_the_last_deal_unless_the_points_are_what_ranks(level):
    view = south_after("130S pass pass", NOTHING, CONTREE.with_options(deal_limit=1))
    assert choose(Level.MEDIUM, view, b"").move is DOUBLE
    assert choose(level, view, b"", Agreement(for_points=True)).move is PASS


@pytest.mark.parametrize("score", [None, Points(900, 900)])
def test_it_redoubles_only_with_something_to_spare(score):
    assert calls(south_after("120C double", "8C 7D 9D TD 7H JH 8S TS", COINCHE, score)) == {PASS}
    strong = south_after("90H double", "JH 7H 8H AS AD 7D 8C QC", COINCHE, score)
    assert calls(strong, Level.MEDIUM) == set(moves("redouble"))


def test_even_its_last_chance_is_no_bid_of_tout_atout_on_one_jack():
    view = south_after("120N pass pass", "8C 9C 8D 9D 7H 7S JS QS", COINCHE, Points(900, 900))
    assert calls(view) <= {DOUBLE, *moves("130S")}


def test_it_raises_over_160_only_with_a_belote_or_a_declaration():
    rules = COINCHE.with_options(high_bids=True)
    assert calls(south_after("180H pass", SUPPORT, rules)) <= {PASS, *moves("250H")}


@pytest.mark.parametrize("level", [Level.PARTNER, Level.HARD, Level.EXPERT, Level.MEDIUM])
def test_nobody_names_a_suit_that_it_does_not_hold(level):
    random, named = Random(1), 0
    for _ in range(25):
        deal = Deal.start(COINCHE, Seat.NORTH, random.sample(PACK, len(PACK)))
        while seat := deal.auction.turn:
            bid = choose(level, view_of(deal, seat), b"").move
            ours = [one for who, one in deal.auction.spoken if who.team is seat.team]
            new = isinstance(bid, Offer) and all(
                getattr(one, "trumps", None) is not bid.trumps for one in ours
            )
            if new and bid.trumps.suit:
                assert sum(card.suit is bid.trumps.suit for card in deal.hand(seat)) >= 3
                named += 1
            deal = deal.play(bid)
    assert named > 15
