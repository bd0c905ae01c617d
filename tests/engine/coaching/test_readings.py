from random import Random

import pytest

from engine.coaching.counting import possible
from engine.coaching.readings import Deed, readings, since_own_move
from engine.game.cards import Suit
from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from engine.game.trick import beats
from engine.game.view import view_of
from tests.engine.positions import TABLE_RULES, cards, label, random_deal, taken

# Hearts are trumps, and play goes South, East, North, West.
HANDS = {
    "S": "JH 9H AS TS 7S AD 7D 7C",
    "E": "AH 7H TD KD QD JD KC QC",
    "N": "AC TC 9C 8C 9D 8D JC QS",
    "W": "TH KH QH 8H KS JS 9S 8S",
}


def after(played, seat=Seat.SOUTH, rules=CLASSIC):
    return view_of(taken(rules, **HANDS).replay(cards(played)), seat)


@pytest.mark.parametrize(
    ("played", "deed"),
    [
        ("", Deed.TAKE_TURNED),
        ("JH", Deed.LEAD_TOP_TRUMP),
        ("9H", Deed.LEAD_TRUMP),
        ("AS", Deed.LEAD_MASTER),
        ("TS", Deed.LEAD_PLAIN),
        ("7D KD", Deed.HEAD),
        ("AD KD", Deed.FOLLOW_UNDER),
        ("AS 7H", Deed.RUFF),
        ("AS 7H QS", Deed.FOLLOW_RUFFED),
        ("AS 7H QS KS", Deed.LOAD),
        ("AS 7H QS 8S", Deed.LEAVE),
        ("7D KD 8D 8H", Deed.RUFF_PARTNER),
        ("JH 7H AC", Deed.LOAD),
        ("JH 7H 8C 8H 9H", Deed.LEAD_TOP_TRUMP),
        ("JH 7H 8C 8H 9H AH 8D", Deed.LEAVE),
        ("AS 7H QS 8S AH 8D", Deed.DISCARD),
    ],
)
def test_a_move_is_read_by_what_it_does(played, deed):
    assert readings(after(played))[-1].deed is deed


def test_a_ruff_shows_a_void_and_a_discard_on_a_trump_shows_no_trumps():
    ruff, discard = readings(after("AS 7H"))[-1], readings(after("JH 7H 8C"))[-1]
    assert (ruff.void, ruff.no_trumps) == (Suit.SPADES, False)
    assert (discard.void, discard.no_trumps) == (None, True)


def test_failing_to_raise_is_news_only_to_someone_who_lacks_the_higher_trumps():
    assert readings(after("9H 7H", Seat.NORTH))[-1].no_higher_trump
    assert not readings(after("9H 7H", Seat.SOUTH))[-1].no_higher_trump


def test_a_void_is_told_once():
    assert not readings(after("JH 7H 8C 8H 9H AH 8D"))[-1].no_trumps


def test_every_move_since_the_readers_own_is_read_across_two_tricks():
    read = since_own_move(after("AS 7H QS 8S AH 8D 8H"))
    assert tuple(one.move for one in read) == cards("7H QS 8S AH 8D 8H")
    assert [one.closes.winner for one in read if one.closes] == [Seat.EAST]


@pytest.mark.parametrize("rules", TABLE_RULES, ids=label)
def test_what_is_said_of_a_hand_is_always_true(rules):
    random, claims = Random(label(rules)), 0
    for deal in (deal for _ in range(4) for deal in random_deal(rules, random) if deal.plays):
        view = view_of(deal, random.choice(list(Seat)))
        assert all(set(deal.hand(seat)) <= may for seat, may in possible(view).items())
        (last,) = readings(view, len(deal.moves) - 1)
        hand = deal.hand(last.seat)
        trumps = [card for card in hand if card.suit is view.trumps]
        assert all(card.suit is not last.void for card in hand)
        if last.seat is not view.seat:
            assert not (last.no_trumps and trumps)
        if last.no_higher_trump:
            assert not any(beats(card, last.against, view.contract.trumps) for card in trumps)
        claims += bool(last.void or last.no_trumps or last.no_higher_trump)
    assert claims >= 8
