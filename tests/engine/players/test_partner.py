"""The partner, and the agreement that it plays by. Hearts are trumps, and play goes S, E, N, W."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.rules import CLASSIC, COINCHE
from engine.game.seats import Seat
from engine.game.view import view_of
from engine.players import Agreement, Convention, Level, Reason, Signal, appraise, choose, medium
from engine.players.book import breach, oddities
from engine.players.partner import BY_THE_BOOK
from engine.players.strategy import Situation, Valued
from engine.records import read_record
from engine.search.compiling import record
from engine.search.position import Position
from tests.engine.players.test_club_rules import CALLING, STRONG, position
from tests.engine.positions import TABLE_RULES, cards, label, moves, random_deal
from tests.engine.search.contracts import bid

KEY = b"key"
CASES = (Path(__file__).parents[1] / "cases" / "partner.jsonl").read_text("utf-8").splitlines()
"""Positions with the cards that a club player expects. The expected cards are model-labelled."""
GIVING = {"S": "JH 9H AH 7H 9S 8S 8D JC", "N": "AS QS 7S JD 9D 7D KC 7C"}
FREELY = Agreement(by_the_book=False)


@pytest.mark.parametrize("level", [Level.PARTNER, Level.MEDIUM])
@pytest.mark.parametrize("line", CASES, ids=lambda line: json.loads(line)["name"])
def test_it_plays_a_card_that_a_club_player_expects(line, level):
    deal = read_record(line).replay()
    for key in (b"a", b"b", b"c"):
        choice = choose(level, view_of(deal, deal.turn), key)
        assert str(choice.move) in json.loads(line)["expect"]["one_of"]
        assert choice.breaks is None


@pytest.mark.parametrize("by_the_book", [True, False])
@pytest.mark.parametrize(
    ("call", "among", "reason"),
    [
        (Signal.DIRECT, "7S", Reason.CALL_SUIT),
        (Signal.INDIRECT, "7C", Reason.CALL_OTHER_SUIT),
    ],
)
def test_it_gives_the_agreed_call(call, among, reason, by_the_book):
    view = position("JH 8H", taker="S", **CALLING | GIVING)
    choice = choose(Level.PARTNER, view, KEY, Agreement(call, by_the_book))
    assert (choice.move, choice.reason, choice.cards) == (*cards(among), reason, cards("AS"))


@pytest.mark.parametrize("level", [Level.PARTNER, Level.MEDIUM])
@pytest.mark.parametrize(
    ("call", "thrown", "among"),
    [(Signal.DIRECT, "7S", "8S 9S"), (Signal.DIRECT, "7C", "JC"), (Signal.INDIRECT, "7C", "8S 9S")],
)
def test_it_answers_the_agreed_call(call, thrown, among, level):
    view = position(f"JH 8H {thrown} QH, 9H TH JD KH", taker="S", **CALLING | GIVING)
    assert choose(level, view, KEY, Agreement(call)).move in cards(among)


def test_an_indirect_call_for_trumps_asks_for_nothing():
    view = position("JH 8H 7D QH, 9H TH JD KH", taker="S", **CALLING | GIVING)
    assert choose(Level.MEDIUM, view, KEY).reason is Reason.ANSWER_CALL
    assert (
        choose(Level.MEDIUM, view, KEY, Agreement(Signal.INDIRECT)).reason is not Reason.ANSWER_CALL
    )


def test_calls_are_given_in_sans_atout_too():
    hands = {
        "S": "AH TH KH 7H 9S 8S 8D JC",
        "E": "9H 8H KS JS KD QD 9C 8C",
        "N": "AS QS 7S JD 9D 7D KC 7C",
    }
    deal = bid("80N", "AH 8H", **hands)
    view = view_of(deal, deal.turn)
    assert choose(Level.PARTNER, view, KEY).move in cards("7S")
    assert choose(Level.PARTNER, view, KEY, Agreement(Signal.INDIRECT)).move in cards("7C")


def test_with_no_call_agreed_a_discard_says_nothing():
    signals = {"CALL_SUIT", "CALL_OTHER_SUIT", "SHOW_TEN", "ANSWER_CALL", "AVOID_FALSE_CALL"}
    random = Random(1)
    deals = [deal for _ in range(8) for deal in random_deal(COINCHE, random)[:-1]]
    deals += [deal for _ in range(8) for deal in random_deal(TABLE_RULES[0], random)[:-1]]
    views = [view_of(deal, deal.turn) for deal in deals if deal.contract]
    given = {
        call: {choose(Level.MEDIUM, view, KEY, Agreement(call)).reason.name for view in views}
        for call in Signal
    }
    assert given[Signal.DIRECT] | given[Signal.INDIRECT] >= signals
    assert not given[Signal.NONE] & signals


def test_the_free_partner_makes_no_false_call_either():
    (line,) = (line for line in CASES if "no false call" in line)
    deal = read_record(line).replay()
    assert choose(Level.PARTNER, view_of(deal, deal.turn), KEY, FREELY).move in cards("JH")


@pytest.mark.parametrize(
    ("plays", "leader", "hands", "card", "convention"),
    [
        ("", "S", STRONG, "AS", Convention.DRAW_TRUMPS),
        ("", "S", STRONG, "7H", Convention.DRAW_TRUMPS),
        ("", "S", STRONG, "9H", None),
        ("", "N", STRONG, "AC", Convention.DRAW_TRUMPS),
        ("", "E", STRONG, "8H", Convention.NO_TRUMP_LEAD),
        ("JH 8H KH QH, 9H TH 7S JS", "S", STRONG, "AH", Convention.STOP_DRAWING),
        ("8D AD", "S", STRONG, "TD", Convention.GIVE_NOTHING),
        ("JH 8H", "S", CALLING, "7D", Convention.TRUE_CALL),
        ("JH 8H", "S", CALLING, "JD", Convention.GIVE_CALL),
        ("JH 8H 7S QH, 9H TH JD KH", "S", CALLING, "8D", Convention.ANSWER_CALL),
    ],
)
def test_the_book_names_the_convention_that_a_card_leaves(plays, leader, hands, card, convention):
    view = position(plays, taker="S", leader=leader, **hands)
    assert breach(view, *cards(card)) is convention


def test_it_leaves_a_convention_when_that_is_plainly_right_and_says_so():
    """The ace of clubs may be behind West's ten, but holding the ten back does far worse."""
    deck = cards(
        "AD AC 7C 7D AH 9S JS QH 7H 7S JC KH QC TD JH TH "
        "9C QD TC KD TS 8C KC 9D 9H JD 8D KS 8H 8S AS QS"
    )
    played = "AD 7D QD KD TD JD 8D KH AS 7C TS JS 7S 8C 9S KS 9C"
    deal = Deal.start(CLASSIC, Seat.WEST, deck).replay(moves(f"{'pass ' * 5}H {played}"))
    choice = choose(Level.PARTNER, view_of(deal, deal.turn), KEY)
    assert (choice.move, choice.overruled) == cards("TC JC")
    assert choice.breaks is Convention.PROTECT_HONOUR
    assert choice.gain > 10


def test_no_card_is_even_tried_in_place_of_returning_trumps():
    [line] = (one for one in CASES if "trump lead is returned" in one)
    deal, tried = read_record(line).replay(), []

    def note(situation, candidates):
        tried.extend(candidates.handicaps)
        return Valued(candidates.baseline)

    replace(BY_THE_BOOK, value=note).choose(Situation(view_of(deal, deal.turn), KEY, Agreement()))
    assert set(tried) == set(cards("7H KH")) < set(deal.legal)


@pytest.mark.parametrize("rules", TABLE_RULES[::6], ids=label)
def test_a_choice_says_so_whenever_it_leaves_a_convention(rules):
    for deal in random_deal(rules, Random(2))[:-1:4]:
        view = view_of(deal, deal.turn)
        choice, usual = (choose(level, view, KEY) for level in (Level.PARTNER, Level.MEDIUM))
        assert choice.breaks is breach(view, choice.move)
        assert breach(view, usual.move) is None
        assert choice == usual or choice.overruled == usual.move
        assert isinstance(choice.move, Card) or choice.move in appraise(view, KEY)


def test_it_keeps_the_nine_of_trumps_under_partners_jack_while_the_ace_is_out():
    hands = {"S": "7H 8H JH 7D 9D AD KC AS", "E": "TD JD QD 7C 8C JC 7S KS"}
    hands |= {"N": "9H TH KH QC AC 8S 9S QS"}
    view = position("JH 7S", taker="S", **hands)
    usual = medium.choose(view, medium.know(view), where := record(Position))
    assert oddities(view, where, usual) == set(cards("9H"))
    assert choose(Level.PARTNER, view, KEY).move in cards("TH KH")
