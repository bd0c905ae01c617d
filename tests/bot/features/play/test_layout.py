"""A hand's shape over whole deals. benchmarks/phone.py measures the same frames in pixels."""

from collections import defaultdict
from functools import cache
from itertools import dropwhile

import pytest

from bot.features.play.hand_message import hand_message
from bot.features.play.table_message import table_message
from bot.languages import CODES, language
from bot.messages.cards import PLAYED, card_index, card_names
from bot.messages.ids import read_id
from bot.messages.message import Illustration, NoPictures, without_pictures
from bot.table.view import view_for
from engine.game.moves import parse_move
from engine.game.rules import CLASSIC
from render import Style
from render.presentation import in_order
from tests.bot.features.play.hand_frames import GAMES, frames
from tests.bot.messages.tables import table
from tests.bot.shortcuts import NOON
from tests.engine.positions import taken

# Of bold text, in a phone's 302 px.
LINE = 33
# The languages share a layout, so each game takes one.
CASES = [(game, CODES[place % len(CODES)]) for place, game in enumerate(GAMES)]


@cache
def deal(game, code):
    return list(frames(game, Style(language(code))))


def from_the_picture(message):
    return list(dropwhile(lambda part: not isinstance(part, Illustration), message.parts))


def texts(message):
    return "\n".join(part for part in message.parts if isinstance(part, str))


def name_of(button):
    action, arguments = read_id(button.custom_id)
    return action, *(arguments[3:] if action in ("move", "pick", "remark") else ())


@pytest.mark.parametrize(("game", "code"), CASES)
def test_each_control_keeps_its_row_and_column_under_as_many_lines(game, code):
    shapes, places = defaultdict(set), defaultdict(set)
    for seen, message in deal(game, code):
        _, cue, *rows = from_the_picture(message)
        playing = bool(seen.view.contract)
        # Over a count, the phrases stand above the rows, and so move none of them.
        if rows[0][0].custom_id.startswith("belote:remark"):
            assert seen.counted and len(rows.pop(0)) == 3
        # So do the three rows of a bid's values.
        shapes[playing].add((cue.count("\n"), len(rows) - 3 * bool(seen.picked)))
        for down, row in enumerate(reversed(rows)):
            for across, button in enumerate(row):
                if button.emblem != PLAYED:
                    places[playing, name_of(button)].add((down, across))
        assert {type(row) for row in rows} == {tuple}
        assert max(map(len, rows)) <= 4
        assert len(cue.split("\n")[0].replace("*", "")) <= LINE, cue
    assert [len(one) for one in shapes.values()] == [1] * len(shapes)
    assert {name: found for name, found in places.items() if len(found) > 1} == {}


def rows_from_the_foot(message):
    return [part for part in reversed(message.parts) if isinstance(part, tuple)]


@pytest.mark.parametrize(("game", "code"), CASES)
def test_no_button_of_a_count_is_in_a_row_where_a_first_bid_appears(game, code):
    (_, bidding), *_, (_, count) = deal(game, code)
    live = [
        {name_of(one)[0] for one in row if not one.disabled} for row in rows_from_the_foot(count)
    ]
    assert any("next-deal" in row for row in live)
    for before, after in zip(live, rows_from_the_foot(bidding), strict=False):
        assert not (before and any(name_of(one)[0] == "move" for one in after))


@pytest.mark.parametrize(("game", "code"), [one for one in CASES if "tutor" not in one[0]])
def test_without_the_tutor_nothing_above_the_picture_changes_either(game, code):
    above = defaultdict(set)
    for seen, message in deal(game, code):
        above[bool(seen.view.contract)].add(message.parts[: -len(from_the_picture(message))])
    assert [len(one) for one in above.values()] == [1] * len(above)


@pytest.mark.parametrize(("game", "code"), [one for one in CASES if one[0] != "passed"])
def test_buttons_and_alt_text_agree_and_a_played_card_is_ticked_where_it_was(game, code):
    say, first = language(code), None
    for seen, message in deal(game, code):
        if seen.view.contract and not seen.counted:
            picture, _, upper, lower, *_ = from_the_picture(message)
            held = in_order(seen.view)
            first = first or held
            live = [parse_move(name_of(one)[1]) for one in upper + lower if one.emblem != PLAYED]
            assert tuple(live) == held == tuple(card for card in first if card in held)
            assert [one.label for one in upper + lower] == [card_index(say, one) for one in first]
            assert card_names(say, held) in picture.alt
    assert len(first) == 8


def test_what_the_picture_shows_is_left_to_it_but_told_in_a_game_without_pictures():
    shown = deal(*next(one for one in CASES if one[0] == "belote"))
    say = language(dict(CASES)["belote"])
    assert {seen.to_act for seen, _ in shown} == {False, True}
    for seen, message in shown:
        told = texts(without_pictures(message, NoPictures.CHOSEN))
        assert "\n" not in texts(message)
        assert f"{say('name-us')} {seen.view.sheet.total.ns}" in told
        assert told.count("👉") == seen.to_act


@pytest.mark.parametrize("reader", [1, None])
def test_in_text_each_declaration_is_told_once(reader):
    hands = {"S": "7S 8S 9S TS AH KD 7C AC", "E": "7H 8H 9H JS QS AD 8C TC"}
    hands |= {"N": "KS AS TH QH 7D 9D JC KC", "W": "JH KH 8D TD JD QD 9C QC"}
    deal = taken(**hands, rules=CLASSIC.with_options(declarations=True))
    compose = hand_message if reader else table_message
    for played in range(1, 8):
        deal = deal.play(deal.legal[0])
        message = compose(view_for(table(deal), reader, NOON, None), Style(language("en")))
        told = texts(without_pictures(message, NoPictures.CHOSEN))
        assert told.count("count") == told.count("shows") == (played >= 4), told
