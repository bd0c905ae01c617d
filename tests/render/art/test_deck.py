from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from engine.game.cards import PACK, Card, Rank, Suit
from render.art import deck
from render.art.icons import suit_emoji
from render.table.scene import HAND
from render.warming import warm_up


def test_indices_follow_the_language(french, english):
    assert [deck.index_of(rank, french) for rank in Rank] == [*"789", "10", *"VDRA"]
    assert [deck.index_of(rank, english) for rank in Rank] == [*"789", "10", *"JQKA"]


@pytest.mark.parametrize("draw", [deck.face, deck.small_face])
def test_no_two_cards_look_alike(draw, french):
    assert len({draw(card, 92, french).tobytes() for card in PACK}) == 32


def test_the_four_colour_deck_changes_diamonds_and_clubs_only(french):
    four = replace(french, four_colours=True)
    aces = [Card(suit, Rank.ACE) for suit in Suit]
    changed = {ace.suit for ace in aces if deck.face(ace, 92, french) != deck.face(ace, 92, four)}
    assert changed == {Suit.DIAMONDS, Suit.CLUBS}


def test_after_the_warm_up_no_card_is_left_to_draw(english, monkeypatch):
    warm_up([english])
    monkeypatch.delattr(deck, "_body")
    assert all(deck.face(card, HAND.card, english).width > HAND.card for card in PACK)


def test_each_emoji_is_a_sign_on_a_white_tile():
    emoji = [Image.open(BytesIO(suit_emoji(suit, four_colours=True))) for suit in Suit]
    assert {(image.format, image.size) for image in emoji} == {("PNG", (128, 128))}
    assert {image.getpixel((64, 7)) for image in emoji} == {(255, 255, 255, 255)}
    assert len({image.getpixel((64, 64)) for image in emoji}) == 4
