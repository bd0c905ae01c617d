from itertools import product

import pytest

from engine.game.cards import PACK, Trumps
from engine.game.rules import CASUAL, CLASSIC, FEDERATION, RULE_SETS
from engine.game.trick import Duty, beats, obligation
from tests.engine.positions import cards, label, trick

# Hearts are trumps, and the cards are South's, East's, North's and West's.


def test_the_highest_card_of_the_suit_led_wins_when_nobody_trumps():
    assert trick("KS TS JS 9S").winner == "E"


def test_the_smallest_trump_beats_an_ace():
    assert trick("AS TS 7H KS").winner == "N"


def test_the_highest_trump_wins():
    assert trick("AS AH TH 9H").winner == "W"


def test_a_plain_card_of_another_suit_never_wins_a_trick():
    assert trick("7S AD AC TD").winner == "S"
    for trumps, card, best in product(Trumps, PACK, PACK):
        if card.suit not in (trumps, best.suit):
            assert not beats(card, best, trumps)


def test_a_trick_is_worth_its_cards():
    assert trick("JS JH 9S 9H").points == 2 + 20 + 0 + 14


everywhere = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=label)
classic_and_federation = pytest.mark.parametrize("rules", [CLASSIC, FEDERATION], ids=label)


def owed(rules, table, hand):
    """Return the next player's duty and cards, with hearts as trumps."""
    laid = trick(table, rules=rules)
    duty = obligation(rules, rules.after(laid.plays[-1].seat), cards(hand), laid)
    return duty.duty, " ".join(map(str, duty.cards))


@everywhere
def test_follow_suit_with_no_duty_to_win(rules):
    assert owed(rules, "KS", "7S AS JH AD") == (Duty.FOLLOW, "7S AS")


@everywhere
def test_follow_suit_even_after_someone_has_trumped(rules):
    assert owed(rules, "KS 7H", "7S JH") == (Duty.FOLLOW, "7S")


@everywhere
def test_when_trumps_are_led_beat_the_best_trump_in_the_trick(rules):
    assert owed(rules, "7H AH", "8H TH 9H JH AS") == (Duty.RAISE, "9H JH")


@everywhere
def test_when_trumps_are_led_beat_even_your_partners(rules):
    assert owed(rules, "AH 7H", "8H 9H AS") == (Duty.RAISE, "9H")


@everywhere
def test_when_trumps_are_led_and_yours_are_lower_follow_with_any(rules):
    assert owed(rules, "JH", "7H 9H AS") == (Duty.FOLLOW, "7H 9H")


@everywhere
@pytest.mark.parametrize("table", ["AS", "JH", "AS 7H"])
def test_void_with_no_trumps_play_any_card(rules, table):
    assert owed(rules, table, "7D AC") == (Duty.FREE_NO_TRUMPS, "7D AC")


@everywhere
def test_void_opponents_winning_must_trump(rules):
    assert owed(rules, "AS", "7H JH AD") == (Duty.TRUMP, "7H JH")


@everywhere
def test_void_opponents_winning_must_overtrump_if_able(rules):
    assert owed(rules, "AS TH", "KH AH 9H AD") == (Duty.OVERTRUMP, "AH 9H")


@everywhere
def test_void_must_overtrump_the_opponent_who_overtrumped_partner(rules):
    assert owed(rules, "AS 7H TH", "8H AH AD") == (Duty.OVERTRUMP, "AH")


@classic_and_federation
def test_void_partner_winning_may_play_any_card(rules):
    assert owed(rules, "AS 7S", "7H AD") == (Duty.FREE_PARTNER_WINS, "7H AD")


@classic_and_federation
def test_void_partner_winning_may_play_a_lower_trump_too(rules):
    assert owed(rules, "AS TH 7S", "7H JH") == (Duty.FREE_PARTNER_WINS, "7H JH")


def test_in_classic_a_void_last_player_may_discard_after_partner_ruffs_an_ace_with_the_seven():
    assert owed(CLASSIC, "AS 7H 8S", "JH 8H 7D") == (Duty.FREE_PARTNER_WINS, "JH 8H 7D")


def test_void_partner_winning_must_trump_in_casual():
    assert owed(CASUAL, "AS 7S", "7H AD") == (Duty.TRUMP, "7H")


def test_void_partner_winning_must_overtrump_if_able_in_casual():
    assert owed(CASUAL, "AS TH 7S", "7H JH AD") == (Duty.OVERTRUMP, "JH")


@classic_and_federation
def test_void_holding_only_trumps_too_low_to_win_must_play_one(rules):
    assert owed(rules, "AS 9H", "7H AH AD") == (Duty.UNDERTRUMP, "7H AH")


@pytest.mark.parametrize("table", ["AS 9H", "AS 9H 7S"])
def test_void_holding_only_trumps_too_low_to_win_may_play_any_card_in_casual(table):
    assert owed(CASUAL, table, "7H AH AD") == (Duty.FREE_TRUMPS_TOO_LOW, "7H AH AD")


@everywhere
def test_the_undertrump_option_overrides_any_rule_set(rules):
    assert owed(rules.with_options(undertrump=True), "AS 9H", "7H AD")[1] == "7H"
    assert owed(rules.with_options(undertrump=False), "AS 9H", "7H AD")[1] == "7H AD"


@everywhere
def test_without_undertrump_the_duties_to_overtrump_and_to_follow_trumps_remain(rules):
    rules = rules.with_options(undertrump=False)
    assert owed(rules, "AS 9H", "7H JH AD")[1] == "JH"
    assert owed(rules, "9H", "7H AD")[1] == "7H"


def test_casual_with_undertrump_must_play_a_low_trump_under_partners():
    assert owed(CASUAL.with_options(undertrump=True), "AS 9H 7S", "7H AD")[1] == "7H"
