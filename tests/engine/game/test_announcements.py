import pytest

from engine.game.rules import CASUAL, CLASSIC, FEDERATION
from tests.engine.positions import TURNED_CARD_SETS, cards, label, taken

HANDS = {
    "S": "QH KH AH AS 7D 8D 9D JC",
    "E": "7S 8S 9S TS 7H AD 7C KC",
    "N": "JH 9H JS KS TD QD 8C AC",
    "W": "8H TH QS JD KD 9C TC QC",
}
DECLARING = CLASSIC.with_options(declarations=True)


def after(plays, rules=CLASSIC, trumps="H", hands=HANDS):
    return taken(rules, trumps=trumps, **hands).replay(cards(plays))


def said(deal):
    return [f"{seat} {call} {card}" for seat, call, card in deal.announcements]


def shown(deal):
    return {(one.seat, " ".join(map(str, one.cards))) for one in deal.shown}


def test_nobody_learns_of_belote_before_one_of_its_cards_is_played():
    assert said(after("AS 7S JS QS")) == []


@pytest.mark.parametrize(("first", "second"), [("KH", "QH"), ("QH", "KH")])
def test_belote_is_said_with_the_first_of_the_two_and_rebelote_with_the_second(first, second):
    assert said(after(first)) == [f"S belote {first}"]
    deal = after(f"{first} 7H JH 8H, 9H TH {second}")
    assert said(deal) == [f"S belote {first}", f"S rebelote {second}"]


def test_the_king_and_queen_of_trumps_in_two_hands_are_no_belote():
    assert said(after("AS 9S JS QS, KS", trumps="S")) == []


def test_the_king_and_queen_of_a_plain_suit_are_no_belote():
    assert said(after("KH", trumps="C")) == []


@pytest.mark.parametrize("rules", TURNED_CARD_SETS, ids=label)
def test_without_the_option_nothing_is_declared_or_shown(rules):
    deal = after("AS QS JS 7S" if rules.clockwise else "AS 7S JS QS", rules)
    assert (said(deal), shown(deal)) == ([], set())


@pytest.mark.parametrize("rules", [CLASSIC, FEDERATION], ids=label)
def test_players_announce_the_kind_with_their_first_card(rules):
    rules = rules.with_options(declarations=True)
    south = ["S tierce AS", "S tierce AS"]
    assert said(after("", rules)) == []
    assert said(after("AS", rules)) == south
    assert said(after("AS 7S", rules)) == [*south, "E quarte 7S"]
    assert said(after("AS 7S JS QS, JC 7C", rules)) == [*south, "E quarte 7S"]


def test_the_order_of_a_players_announcements_tells_nothing_of_their_suits():
    others = {"N": "7H 8H TH JH KH 7D 8D TD", "W": "9H QH AH 9D JD QD KD AD"}
    spades = {"S": "7S 8S 9S TS 7C 8C 9C AS", "E": "JS QS KS TC JC QC KC AC", **others}
    clubs = {"S": "7S 8S 9S TC 7C 8C 9C AS", "E": "JS QS KS TS JC QC KC AC", **others}
    assert said(after("AS", DECLARING, hands=spades)) == ["S tierce AS", "S quarte AS"]
    assert said(after("AS", DECLARING, hands=clubs)) == ["S tierce AS", "S quarte AS"]


def test_the_strongest_team_shows_after_the_first_trick_and_no_earlier():
    assert shown(after("AS 7S JS", DECLARING)) == set()
    assert shown(after("AS 7S JS QS", DECLARING)) == {("E", "7S 8S 9S TS")}


def test_belote_may_share_its_cards_with_a_declaration():
    assert said(after("KH", DECLARING)) == ["S tierce KH", "S tierce KH", "S belote KH"]


def test_in_casual_each_player_shows_their_strongest_once_trumps_are_set():
    rules = CASUAL.with_options(declarations=True)
    deal = after("", rules)
    assert shown(deal) == {("S", "QH KH AH"), ("E", "7S 8S 9S TS")}
    assert deal.start(rules, deal.dealer, deal.deck).shown == ()
    assert said(after("AS QS JS 7S", rules)) == []
