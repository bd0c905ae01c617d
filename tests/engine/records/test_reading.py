import json

import pytest

from engine.game.cards import PACK
from engine.game.moves import Breach
from engine.game.rules import CASUAL, CLASSIC
from engine.game.seats import Seat
from engine.records import IllegalRecord, Record, UnreadableRecord, read_record
from engine.records.fields import MAX_BYTES, MAX_DEPTH
from engine.records.record import Fault
from tests.engine.positions import moves

DECK = " ".join(map(str, PACK))
FIELDS = {"rules": "casual", "dealer": "W", "deck": DECK, "moves": "pass D TS"}
RECORD = Record(CASUAL, Seat.WEST, PACK, moves("pass D TS"))


def line(**changes):
    return json.dumps(FIELDS | changes, ensure_ascii=False)


def refusal(text):
    with pytest.raises(UnreadableRecord) as raised:
        read_record(text)
    return raised.value.fault, raised.value.field


def test_only_the_dealer_and_the_deck_are_needed():
    bare = Record(CLASSIC, Seat.WEST, PACK)
    assert read_record(json.dumps({"dealer": "W", "deck": DECK})) == bare
    assert read_record(line(rules=None, moves=None, declarations=None, undertrump=None)) == bare


def test_options_override_the_rule_set():
    rules = read_record(line(declarations=True, undertrump=True)).rules
    assert rules == CASUAL.with_options(declarations=True, undertrump=True)


@pytest.mark.parametrize(
    "text",
    [
        line(),
        line().lower(),
        line().upper(),
        f"\ufeff  {line()}\u00a0\r\n",
        line(rules=" Casual ", dealer=" w"),
        line(deck=DECK.replace("T", "10"), moves="pass D 10S"),
        line(deck=DECK.translate(str.maketrans("SHDC", "♠♥♦♣")), moves="pass ♦️ T♠️"),
        line(deck=DECK.replace(" ", ","), moves=" pass, D ;TS,"),
        line(deck=DECK.replace(" ", " \u00a0 ")).replace("pass ", "pass\t"),
        line(deck=DECK.split(), moves=["pass", "D TS"]),
    ],
    ids=lambda _: "",
)
def test_a_record_as_people_type_it_is_the_same_record(text):
    assert read_record(text) == RECORD


def test_other_keys_are_ignored_whatever_they_hold():
    text = line(target="soon", note="[{" * 100 + '"\\', expect={"deck": 1}, big="BIG")
    assert read_record(text.replace('"BIG"', "9" * 5000)) == RECORD


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"rules": "tarot"}, Fault.BAD_VALUE),
        ({"rules": ["classic"]}, Fault.BAD_VALUE),
        ({"declarations": "false"}, Fault.BAD_VALUE),
        ({"undertrump": 0}, Fault.BAD_VALUE),
        ({"dealer": None}, Fault.MISSING),
        ({"dealer": "NE"}, Fault.BAD_VALUE),
        ({"dealer": ""}, Fault.BAD_VALUE),
        ({"deck": None}, Fault.MISSING),
        ({"deck": {}}, Fault.BAD_VALUE),
        ({"deck": ""}, Fault.CARDS_MISSING),
        ({"deck": DECK[3:]}, Fault.CARDS_MISSING),
        ({"deck": DECK + " 7S"}, Fault.CARD_TWICE),
        ({"deck": DECK.replace("8S", "7S")}, Fault.CARD_TWICE),
        ({"deck": DECK.replace("8S", "pass")}, Fault.NOT_A_CARD),
        ({"moves": False}, Fault.BAD_VALUE),
        ({"moves": ["pass", 7]}, Fault.BAD_VALUE),
        ({"moves": "pass 6H"}, Fault.NOT_A_MOVE),
    ],
)
def test_a_bad_field_is_named(changes, fault):
    assert refusal(line(**changes)) == (fault, *changes)


def test_a_field_given_twice_is_refused_unless_it_agrees_with_itself():
    assert refusal(line()[:-1] + ', "dealer": "N"}') == (Fault.GIVEN_TWICE, "dealer")
    assert read_record(line(Dealer="W")) == RECORD


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", Fault.NOT_JSON),
        (line()[:-1], Fault.NOT_JSON),
        (line() + line(), Fault.NOT_JSON),
        ('"' + '\\"' * 30_000, Fault.NOT_JSON),
        (f"[{line()}]", Fault.NOT_AN_OBJECT),
        ("null", Fault.NOT_AN_OBJECT),
        ("[" * 60_000, Fault.TOO_DEEP),
        ('{"a":' * 10_000, Fault.TOO_DEEP),
    ],
    ids=lambda _: "",
)
def test_a_line_that_is_no_json_object_is_refused(text, fault):
    assert refusal(text) == (fault, "")


def test_nesting_is_allowed_up_to_its_limit():
    nested = json.loads("[" * (MAX_DEPTH - 1) + "]" * (MAX_DEPTH - 1))
    assert read_record(line(one=nested, other=nested)) == RECORD
    assert refusal(line(one=[nested])) == (Fault.TOO_DEEP, "")


def test_a_line_may_be_64_kb_counted_in_bytes():
    room = MAX_BYTES - len(line(note=""))
    assert read_record(line(note="e" * room)) == RECORD
    assert refusal(line(note="e" * (room - 1) + "é")) == (Fault.TOO_LONG, "")


def test_an_illegal_move_comes_with_its_rule_and_the_deal_before_it():
    with pytest.raises(IllegalRecord) as raised:
        read_record(line(moves="pass D AC 7S")).replay()
    assert (str(raised.value.move), raised.value.breach) == ("AC", Breach.NOT_IN_HAND)
    assert raised.value.deal.moves == moves("pass D")
