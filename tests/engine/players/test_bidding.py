import pytest

from engine.game.cards import PACK, Suit
from engine.game.deal import Deal
from engine.game.moves import PASS
from engine.game.rules import CASUAL, CLASSIC
from engine.game.scoring import Count, Outcome
from engine.game.seats import Points, Seat
from engine.game.sheet import Sheet
from engine.game.view import view_of
from engine.players import Level, Reason, appraise, choose
from tests.engine.positions import cards

KEY = b"key"


def south_to_bid(hand, turned, *, passes=0, rules=CLASSIC, score=None):
    """Return South's view after some passes."""
    five, place = cards(hand), passes % 4
    deck = [card for card in PACK if card not in cards(f"{hand} {turned}")]
    deck[3 * place : 3 * place] = five[:3]
    deck[12 + 2 * place : 12 + 2 * place] = five[3:]
    deck[20:20] = cards(turned)
    deal = Deal.start(rules, rules.after(Seat.SOUTH, -1 - place), deck).replay([PASS] * passes)
    sheet = Sheet((Count(outcome=Outcome.MADE, score=score),)) if score else None
    return view_of(deal, Seat.SOUTH, sheet)


def bid(level, hand, turned, **table):
    return choose(level, south_to_bid(hand, turned, **table), KEY)


@pytest.mark.parametrize("level", Level)
def test_jack_and_nine_with_a_third_trump_are_taken(level):
    assert bid(level, "JH 9H AS 7D 8C", "QH").move is Suit.HEARTS


@pytest.mark.parametrize("level", Level)
def test_a_hand_of_nothing_is_passed(level):
    assert bid(level, "7H 8S QS 7D 8C", "QH").move is PASS


@pytest.mark.parametrize("level", Level)
def test_the_second_round_names_the_best_other_suit(level):
    assert bid(level, "JC 9C AC 7D AS", "QH", passes=6).move is Suit.CLUBS


def test_easy_takes_on_its_trumps_alone_where_medium_counts_its_aces():
    assert bid(Level.EASY, "JH AS AD AC 7S", "7H").reason is Reason.PASS_FEW_TRUMPS
    choice = bid(Level.MEDIUM, "JH AS AD AC 7S", "7H")
    assert (choice.reason, choice.cards) == (Reason.TAKE_STRONG_HAND, cards("JH 7H AS AD AC"))


@pytest.mark.parametrize("rules", [CLASSIC, CASUAL])
def test_a_declaration_makes_a_weak_hand_worth_taking(rules):
    hand, declaring = "KH KS KD KC 7H", rules.with_options(declarations=True)
    assert bid(Level.MEDIUM, hand, "8H", rules=rules).move is PASS
    choice = bid(Level.MEDIUM, hand, "8H", rules=declaring)
    assert (choice.reason, choice.cards) == (Reason.TAKE_WITH_DECLARATION, cards("KH KS KD KC"))


def test_hard_expects_more_of_a_hand_that_can_declare():
    def margin(rules):
        return appraise(south_to_bid("7H 8H TH QS 7D", "9H", rules=rules), KEY)[Suit.HEARTS]

    assert margin(CLASSIC.with_options(declarations=True)) > margin(CLASSIC) + 40


def test_hard_does_not_risk_a_match_that_is_nearly_won_on_a_thin_take():
    hand, turned = "JH 7H 8S KD 8C", "8H"
    assert bid(Level.HARD, hand, turned).move is Suit.HEARTS
    assert bid(Level.HARD, hand, turned, score=Points(480, 350)).move is PASS


def test_hard_says_when_it_gives_up_points_for_the_match():
    choice = bid(Level.HARD, "7H 8H TH AS 7D", "9H", score=Points(480, 350))
    assert (choice.move, choice.overruled) == (PASS, Suit.HEARTS)
    assert choice.reason is Reason.SEARCH_MATCH
    assert choice.gain < 0


@pytest.mark.parametrize("level", Level)
def test_a_dealer_who_may_not_pass_names_its_best_suit(level):
    rules = CLASSIC.with_options(forced_take=True)
    choice = bid(level, "9C 8C 7C 7D 8S", "QH", passes=7, rules=rules)
    assert (choice.move, choice.reason) == (Suit.CLUBS, Reason.TAKE_FORCED)
    assert choice.cards == cards("9C 8C 7C")
