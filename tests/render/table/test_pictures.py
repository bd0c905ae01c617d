from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

import pytest

from engine.game.cards import arrange
from engine.game.rules import CASUAL, CLASSIC, FEDERATION
from engine.game.scoring import Outcome
from engine.game.seats import Seat, Team
from engine.game.sheet import Sheet
from engine.game.view import open_view
from render import hand_picture, table_picture
from render.table.pictures import lobby_picture

DECLARING = CLASSIC.with_options(declarations=True)
both_pictures = pytest.mark.parametrize("picture", [table_picture, hand_picture])


def mid_trick(match):
    return len(match.deal.tricks) == 3 and match.deal.trick and len(match.deal.trick.plays) == 2


@pytest.mark.parametrize("rules", [DECLARING, CASUAL.with_options(declarations=True)])
def test_every_picture_of_a_match_has_one_size_and_fits_130_kb(rules, play, names, french, opened):
    tables, hands = [lobby_picture(rules, {}, french)], []
    for number, match in enumerate(play(rules.with_options(target=101), 3)):
        view = open_view(match.deal, None) if number % 4 == 1 else match.view(None)
        tables.append(table_picture(view, names, french, counted=True))
        hands.append(hand_picture(match.view(Seat.EAST), names, french, counted=True))
    assert {opened(picture).size for picture in tables} == {(800, 680)}
    assert {opened(picture).size for picture in hands} == {(700, 620)}
    assert max(len(picture.data) for picture in tables + hands) <= 130_000
    assert len(set(hands)) == len(hands), "every move shows"


def test_the_public_table_draws_no_card_of_the_hand_it_is_given(find, names, french):
    view = find(CLASSIC, mid_trick).view(Seat.SOUTH)
    assert table_picture(view, names, french) == table_picture(
        replace(view, hand=()), names, french
    )


@both_pictures
def test_only_this_trick_and_the_previous_one_are_drawn(picture, find, drawn, names, french):
    view = find(CLASSIC, mid_trick).view(Seat.SOUTH)
    seen = drawn(picture, view, names, french)
    assert set(seen.faces) - set(view.hand) == set(view.trick.cards)
    assert set(seen.small_faces) == set(view.tricks[-1].cards)


def test_a_finished_trick_lies_in_the_middle_and_names_its_winner(find, drawn, names, english):
    view = find(CLASSIC, lambda m: len(m.deal.tricks) == 2).view(None)
    seen = drawn(table_picture, view, names, english)
    assert set(seen.faces) == set(view.tricks[-1].cards)
    assert not seen.small_faces
    assert seen.words[seen.words.index("Trick won by") + 1] == names[view.tricks[-1].winner].name


def test_the_reader_sits_at_the_bottom_with_the_compass_turned(find, drawn, names, french):
    at = drawn(table_picture, find(CLASSIC, mid_trick).view(Seat.WEST), names, french).at
    assert at["Basile"][1] > at["Marius"][1] == at["Amélie"][1] > at["Zoé"][1]
    assert at["Marius"][0] < at["Basile"][0] < at["Amélie"][0]


def test_the_arrows_follow_the_direction_of_play(find, names, french):
    view = find(CLASSIC, mid_trick).view(None)
    turned = replace(view, rules=replace(CLASSIC, clockwise=True))
    assert table_picture(view, names, french) != table_picture(turned, names, french)


@pytest.mark.parametrize("badge", ["computer", "away", "tutor"])
def test_each_badge_shows(badge, find, names, french):
    view = find(CLASSIC, mid_trick).view(None)
    badged = names | {Seat.EAST: replace(names[Seat.EAST], **{badge: True})}
    assert table_picture(view, names, french) != table_picture(view, badged, french)


def test_teams_are_us_and_them_only_for_a_player(find, drawn, names, french):
    match = find(CLASSIC, mid_trick)
    assert {"Nous", "Eux"} <= set(drawn(hand_picture, match.view(Seat.EAST), names, french).words)
    public = drawn(table_picture, match.view(None), names, french).words
    assert {"Amélie & Marius", "Zoé & Basile"} <= set(public)


@both_pictures
def test_the_turned_card_and_every_bid_are_drawn(picture, find, drawn, names, french):
    match = find(CLASSIC, lambda m: m.deal.contract and len(m.deal.auction.bids) == 7)
    seen = drawn(picture, match.view(Seat.SOUTH), names, french)
    assert seen.faces[0] == match.deal.auction.turned
    assert [seen.words.count(bid) for bid in ("Passe", "Deux", "Prend")] == [4, 2, 1]


def test_the_hand_is_sorted_and_barred_cards_dim_only_on_its_turn(find, drawn, names, french):
    match = find(CLASSIC, lambda m: m.deal.trick and len(m.deal.legal) == 2)
    view = match.view(match.deal.turn)
    seen = drawn(hand_picture, view, names, french)
    assert tuple(sorted(view.hand, key=seen.at.get)) == arrange(view.hand, view.trumps)
    assert set(seen.dimmed) == set(view.hand) - set(view.legal) != set()
    assert not drawn(hand_picture, match.view(view.seat.partner), names, french).dimmed


@both_pictures
def test_belote_is_called_with_its_card(picture, find, drawn, names, english):
    view = find(CLASSIC, lambda m: m.deal.announcements).view(Seat.SOUTH)
    assert "Belote!" in drawn(picture, view, names, english).words


@both_pictures
@pytest.mark.parametrize("rules", [DECLARING, CASUAL.with_options(declarations=True)])
def test_declarations_are_laid_out_once_then_noted(picture, rules, find, drawn, names, french):
    match = find(rules, lambda m: len(m.deal.shown) >= 2)
    declared = {card for one in match.deal.shown for card in one.cards}
    assert declared <= set(drawn(picture, match.view(Seat.SOUTH), names, french).small_faces)
    later = drawn(picture, match.play(match.deal.legal[0]).view(Seat.SOUTH), names, french)
    assert not declared <= set(later.small_faces)
    notes = [words for words in later.words if words.count(" ") >= 2 and words.upper() == words]
    assert len(notes) == len(match.deal.shown)


def test_a_watched_game_shows_all_four_hands(find, drawn, names, french):
    view = open_view(find(CLASSIC, lambda m: m.deal.contract).deal, None)
    assert len(set(drawn(table_picture, view, names, french).small_faces)) == 32


@both_pictures
def test_the_count_replaces_the_last_trick_when_asked(picture, find, drawn, names, french):
    match = find(CLASSIC, lambda m: m.deal.over and m.deal.count.outcome is Outcome.DEDANS)
    view, count = match.view(Seat.SOUTH), match.deal.count
    assert len(drawn(picture, view, names, french).faces) == 4
    seen = drawn(picture, view, names, french, counted=True)
    assert not seen.faces
    assert {"Dedans\u00a0!", "Dix de der", str(count.cards.ns)} <= set(seen.words)
    assert seen.words[-3:] == ["Score", str(count.score.ns), str(count.score.ew)]


def test_held_points_show_until_they_are_won(find, drawn, names, english):
    view = find(FEDERATION, lambda m: m.deal.over and m.deal.contract).view(Seat.SOUTH)
    litige = replace(view.count, outcome=Outcome.LITIGE, held=81)
    held = replace(view, count=litige, sheet=Sheet((litige,)))
    assert "Held over" in drawn(table_picture, held, names, english, counted=True).words
    playing = replace(held, count=None)
    assert "81 held" in drawn(table_picture, playing, names, english).words
    won = replace(view, sheet=Sheet((litige, view.count)))
    assert {"Litige won", "+81"} <= set(
        drawn(table_picture, won, names, english, counted=True).words
    )


def test_a_long_score_sheet_carries_its_first_deals_forward(find, drawn, names, english):
    view = find(CLASSIC, lambda m: m.winners is Team.EW).view(None)
    sheet = Sheet(view.sheet.counts[-1:] * 4 + view.sheet.counts * 12)
    words = drawn(table_picture, replace(view, sheet=sheet), names, english, counted=True).words
    folded = len(sheet.counts) - 8
    start = words.index(f"1–{folded}")
    assert words[start + 1] == str(sheet.lines[folded - 1].total.ns)
    assert words[-3:] == ["Total", str(sheet.total.ns), str(sheet.total.ew)]
    assert words[words.index("Winners") + 1] == "Zoé & Basile"


def test_the_lobby_marks_its_free_seats(drawn, names, french):
    words = drawn(lobby_picture, CLASSIC, {Seat.SOUTH: names[Seat.SOUTH]}, french).words
    assert words.count("Place libre") == 3
    assert "Amélie" in words


def test_threads_draw_the_same_bytes(play, names, french):
    views = [match.view(Seat.NORTH) for match in islice(play(CLASSIC, 9), 24)]

    def draw(number):
        fresh = names | {Seat.EAST: replace(names[Seat.EAST], name=f"Thread {number}")}
        return hand_picture(views[number], fresh, french)

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(draw, range(24))) == list(map(draw, range(24)))
