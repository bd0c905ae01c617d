"""Trumps, bids and contracts as a picture words them."""

from engine.game.cards import Trumps
from engine.game.moves import CAPOT_BID
from engine.game.rules import Rules
from render.palette import INK, PAPER, RED, WHITE, Colour
from render.style import Style
from render.tags import Tag


def trumps_word(style: Style, trumps: Trumps) -> str:
    """`Hearts`, `No trumps`."""
    return style.word(f"picture-{trumps.name.lower()}")


def value_word(style: Style, value: int) -> str:
    """`90`, `Capot`."""
    return style.word("bid-capot").capitalize() if value == CAPOT_BID else str(value)


def offer_tag(
    style: Style, value: int, trumps: Trumps, ground: Colour = PAPER, ink: Colour = INK
) -> Tag:
    """`90♥`, `Capot SA`, for a light ground."""
    text = value_word(style, value)
    if not trumps.suit:
        text += " " + style.word(f"trumps-sign-{trumps}")
    return Tag(text, ground, ink, trumps.suit, style.four_colours)


def doubling_tag(style: Style, rules: Rules, doubling: int) -> Tag:
    """`Doubled` for 1 and `Redoubled` for 2, in the table's own French."""
    word = style.word("bid-doubled" if doubling == 1 else "bid-redoubled", game=rules.variant)
    return Tag(word.capitalize(), RED, WHITE)
