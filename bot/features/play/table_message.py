"""The public table."""

from bot.features.play.lobby_message import lobby_message
from bot.messages.deal_picture import deal_illustration
from bot.messages.ids import button_id
from bot.messages.message import Button, Message, Row, Tone, lines, message, row, small
from bot.messages.names import Names
from bot.messages.rules import terms_line
from bot.messages.seating import seating_text
from bot.messages.status import closing_row, looking_back, over, status
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.view import View
from render import table_picture
from render.style import Say, Style


def table_message(table: TableView, style: Style) -> Message:
    """Show a table to its channel."""
    say, view = style.say, table.view
    if view is None:
        return lobby_message(table, style)
    names = Names(say, table)
    text = lines(status(names, table, view), seating_text(names, table))
    return public_frame(table, view, style, text, _rows(say, table))


def public_frame(table: TableView, view: View, style: Style, text: str, rows: list[Row]) -> Message:
    """Put a table's picture above some text and buttons, and its terms below."""
    say = style.say
    return message(
        deal_illustration(table_picture, table, view, style),
        text,
        *rows,
        small(terms_line(say, table)),
    )


def _rows(say: Say, table: TableView) -> list[Row]:
    if over(table):
        return [closing_row(say, table)]
    seating, reading = _seat_buttons(say, table), looking_back(say, table)
    # A phone holds three of them to a line.
    return [seating + reading] if len(seating + reading) <= 3 else [seating, reading]


def _seat_buttons(say: Say, table: TableView) -> Row:
    if table.stage is Stage.ASIDE:
        return row(Button(say("button-resume"), button_id("hand", table.id), Tone.GO))
    room = table.shared and bool(table.open_seats)
    # Outside a server, friends who haven't installed the app have no `/belote leave`.
    guests = table.tokens_only and table.stage is Stage.PLAYING and len(table.sitters) > 1
    return row(
        Button(say("button-hand"), button_id("hand", table.id), Tone.MAIN),
        Button(say("button-join"), button_id("join", table.id)) if room else None,
        Button(say("button-leave"), button_id("leave", table.id)) if guests else None,
    )
