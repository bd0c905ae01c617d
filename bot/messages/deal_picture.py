"""The picture of a deal, with its alt text and the words that can take its place."""

from collections.abc import Callable
from functools import partial

from bot.messages.deal_text import alt_text, contract_line
from bot.messages.declarations import declaration_sentences
from bot.messages.message import Illustration, small
from bot.messages.names import Names, ShortNames, nameplates
from bot.messages.remarks import bubble_words
from bot.messages.text_table import table_text
from bot.table.view import TableView
from engine.game.view import View
from render import hand_picture
from render.drawing.jpeg import Picture
from render.style import Style


def deal_illustration(
    picture: Callable[..., Picture],
    table: TableView,
    view: View,
    style: Style,
    words: Callable[[Style, TableView, View], str] = table_text,
) -> Illustration:
    say = style.say
    draw = partial(
        picture,
        view,
        nameplates(say, table),
        style,
        counted=table.counted,
        avatars=table.avatars,
        bubbles=bubble_words(say, table),
    )
    if picture is hand_picture:
        draw = partial(draw, to_act=table.to_act)
    return Illustration(
        say,
        draw,
        alt_text(say, table, view),
        partial(words, style, table, view),
        lambda: [line for kind in (Names, ShortNames) for line in _covered(kind(say, table), view)],
    )


def _covered(names: Names, view: View) -> list[str]:
    """Return the lines of a table's text that the picture's words would repeat."""
    declared = list(declaration_sentences(names, view))
    return [contract_line(names, view), *declared, *map(small, declared)]
