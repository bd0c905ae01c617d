import pytest

from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.rules import COINCHE, CONTREE
from engine.game.seats import Seat
from engine.game.view import view_of
from render import hand_picture, table_picture
from render.art.icons import trumps_token


def after(moves, rules=COINCHE):
    """Return a deal in which South spoke first."""
    deal = Deal.start(rules, Seat.WEST, PACK)
    for move in moves.split():
        deal = deal.play(move)
    return deal


def test_each_seats_last_call_lies_on_its_side_and_no_card_is_turned(drawn, names, french):
    deal = after("80N 90A 100N pass 110A double")

    seen = drawn(table_picture, view_of(deal, None), names, french)

    middle = seen.at["100 SA"][1], seen.at["110 TA"][1]
    assert middle[0] < seen.at["Passe"][1] < middle[1]
    assert seen.at["Passe"][0] < seen.at["110 TA"][0] < seen.at["Coinche"][0]
    assert {"90 TA", "110", "Tout atout", "Coinché"} <= set(seen.words)
    assert "80 SA" not in seen.words
    assert seen.faces == seen.small_faces == []


@pytest.mark.parametrize(("rules", "word"), [(CONTREE, "Surcontré"), (COINCHE, "Surcoinché")])
def test_the_contract_stays_in_its_corner(drawn, names, french, rules, word):
    deal = after("250H double redouble", rules)
    for _ in range(10):
        deal = deal.play(deal.legal[0])

    seen = drawn(table_picture, view_of(deal, None), names, french)

    assert {"Capot", "Cœur", "par", word} <= set(seen.words)


@pytest.mark.parametrize(("trumps", "best"), [("N", "A"), ("A", "J")])
def test_a_hand_is_sorted_by_its_contract(drawn, names, english, trumps, best):
    deck = sorted(PACK, key=lambda card: card.rank.letter not in "AJ")
    deck = [*deck[:3], *deck[8:17], *deck[3:5], *deck[17:23], *deck[5:8], *deck[23:]]
    deal = Deal.start(COINCHE, Seat.WEST, deck)
    for call in (f"80{trumps}", "pass", "pass", "pass"):
        deal = deal.play(call)

    seen = drawn(hand_picture, view_of(deal, Seat.SOUTH), names, english)

    assert [card.rank.letter for card in seen.faces[::2]] == [best] * 4


def test_no_two_trumps_have_the_same_token():
    assert len({trumps_token(trumps, 30, False).tobytes() for trumps in Trumps}) == 6
