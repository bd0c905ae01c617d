"""The public table."""

from functools import partial

from bot.messages.ids import button_id
from bot.messages.learning.watch import controls, stop_button, watch_text
from bot.messages.lobby import lobby_message
from bot.messages.message import (
    Button,
    Illustration,
    Message,
    Row,
    Tone,
    lines,
    message,
    row,
    small,
)
from bot.messages.names import Names, nameplates
from bot.messages.position import alt_text
from bot.messages.rules import fairness, terms_line
from bot.messages.seating import seating_text
from bot.messages.status import closing_row, looking_back, over, status
from bot.messages.text_table import table_text
from bot.table.sight import Sight
from bot.table.terms import Kind, Stage
from render import table_picture
from render.style import Say, Style


def table_message(sight: Sight, style: Style) -> Message:
    """Show a table to its channel."""
    say, view = style.say, sight.view
    if view is None:
        return lobby_message(sight, style)
    names = Names(say, sight)
    draw = partial(table_picture, view, nameplates(say, sight), style, counted=sight.counted)
    seating = seating_text(names, sight)
    watched = sight.kind is Kind.WATCH and not over(sight)
    return message(
        Illustration(
            say, draw, alt_text(say, sight, view), partial(table_text, style, sight, view)
        ),
        watch_text(say, sight, view) if watched else lines(status(names, sight, view), seating),
        *_rows(say, sight),
        lines(small(terms_line(say, sight)), small(fairness(say, sight))),
    )


def _rows(say: Say, sight: Sight) -> list[Row]:
    if over(sight):
        return [closing_row(say, sight)]
    if sight.kind is Kind.WATCH:
        return [controls(say, sight), row(*looking_back(say, sight), stop_button(say, sight))]
    seating, reading = _seat_buttons(say, sight), looking_back(say, sight)
    # A phone holds three of them to a line.
    return [seating + reading] if len(seating + reading) <= 3 else [seating, reading]


def _seat_buttons(say: Say, sight: Sight) -> Row:
    if sight.stage is Stage.ASIDE:
        return row(Button(say("button-resume"), button_id("hand", sight.table), Tone.GO))
    room = bool(sight.open_seats)
    return row(
        Button(say("button-hand"), button_id("hand", sight.table), Tone.MAIN),
        Button(say("button-join"), button_id("join", sight.table)) if room else None,
    )
