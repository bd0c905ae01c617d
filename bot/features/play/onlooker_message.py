"""The hand of someone who has no cards."""

from bot.messages.ids import button_id
from bot.messages.message import LABEL_LENGTH, Button, Message, Tone, lines, message, row
from bot.messages.names import Names
from bot.table.terms import Stage
from bot.table.view import TableView
from render.style import Say


def onlooker_message(say: Say, table: TableView) -> Message:
    """Tell someone who has no cards in this deal where they stand, and offer what is left."""
    asked = table.request
    if table.promised and table.stage.ended:
        rematch = Button(say("button-rematch"), button_id("rematch", table.id), Tone.GO)
        return message(say("join-too-late"), row(rematch))
    if table.promised:
        refresh = Button(say("button-refresh"), button_id("refresh", table.id))
        return message(say("join-waiting"), row(refresh))
    if table.stage.ended:
        return message(say("join-over"))
    if table.asking:
        return message(say("join-asked"))
    if asked and asked.accepted is not None and asked.deal == table.position.deal:
        return message(say("hand-no-seat" if asked.accepted else "join-refused"))
    if table.stage is Stage.ASIDE:
        return message(say("join-aside"))
    overtaken = say("join-overtaken") if asked and asked.accepted is None else None
    if not table.open_seats:
        return message(overtaken or say("hand-no-seat"))
    names = Names(say, table, plain=True)
    labels = {at: say("button-seat", name=names.seat(at.partner)) for at in table.open_seats}
    return message(
        lines(overtaken, say("join-which")),
        *(
            row(Button(label[:LABEL_LENGTH], button_id("ask-seat", table.id, seat)))
            for seat, label in labels.items()
        ),
    )
