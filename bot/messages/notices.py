"""Short posts beside a table. Only a new message notifies anyone, so these call on a person."""

from collections.abc import Iterable

from bot.messages.ids import button_id
from bot.messages.lobby_notices import last_words, lobby_notices
from bot.messages.message import Button, Message, Row, Tone, message, note, row, small
from bot.messages.names import Names
from bot.messages.seating import time_left
from bot.messages.text import countdown, mention
from bot.table.people import Onlooker
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.seats import Seat
from render.style import Say


def standing_notices(
    say: Say, table: TableView, nudged: bool, requests: Iterable[Onlooker], handless: Iterable[Seat]
) -> dict[str, Message]:
    """Return the notices that are true now. A topic is stored, so it holds no one's id."""
    host = next((at for at, one in table.sitters.items() if one.person.id == table.host), None)
    if table.stage is Stage.LOBBY:
        return lobby_notices(say, table)
    found = {f"request {one.number} {host}": seat_request(say, table, one) for one in requests}
    for seat in handless:
        sitter = table.sitters[seat]
        if seat is not host and sitter.first_deal == table.position.deal:
            text = say("notice-dealt", name=mention(sitter.person.id))
            found[f"dealt {seat}"] = note(text, _my_hand(say, table), pings=(sitter.person.id,))
    if nudged and table.deadline and table.view and table.view.turn:
        slow = table.sitters[table.view.turn].person.id
        who, when = mention(slow), countdown(table.deadline)
        text = say("nudge-aside" if table.deserted else "nudge", name=who, countdown=when)
        found[f"nudge {table.deadline}"] = note(text, _my_hand(say, table), pings=(slow,))
    return found


def call_to_resume(say: Say, table: TableView) -> dict[str, Message]:
    """Tell the players of a rated match that is aside that one of them has come back to it."""
    gathering, names = table.gathering, Names(say, table)
    if (caller := gathering.caller) is None or gathering.called_back_at is None:
        return {}
    others = (one for seat, one in table.sitters.items() if seat is not caller)
    called = tuple(one.person.id for one in others if not (one.left and one.away))
    text = say(
        "notice-resume", names=names.listed([*map(mention, called)]), name=names.seat(caller)
    )
    resume = row(Button(say("button-resume"), button_id("hand", table.id), Tone.GO))
    notice = note(text, small(time_left(names, table)), resume, pings=called)
    return {f"resume {gathering.called_back_at}": notice}


def closing_words(
    say: Say, table: TableView, topic: str, onlookers: Iterable[Onlooker]
) -> Message | None:
    """Return what is left of a request that was answered, or of a lobby's call."""
    for one in onlookers:
        if topic.startswith(f"request {one.number} ") and one.accepted is not None:
            key = "join-accepted" if one.accepted else "join-declined"
            return note(say(key, name=Names(say, table).person(one.person)))
    return last_words(say, table, topic)


def dormant_hand(say: Say, table: TableView) -> Message:
    """Make a hand's last frame, before Discord stops letting the bot edit it."""
    refresh = Button(say("button-refresh"), button_id("refresh", table.id), Tone.MAIN)
    return message(say("hand-dormant"), row(refresh))


def _my_hand(say: Say, table: TableView) -> Row:
    return row(Button(say("button-hand"), button_id("hand", table.id), Tone.MAIN))


def seat_request(say: Say, table: TableView, request: Onlooker) -> Message:
    names = Names(say, table)
    name, computer = names.person(request.person), names.seat(request.seat)
    which = (table.id, request.person.id, request.number)
    return note(
        say("join-request", host=mention(table.host), name=name, computer=computer),
        row(
            Button(say("button-accept"), button_id("admit", *which), Tone.GO),
            Button(say("button-decline"), button_id("decline", *which)),
        ),
        pings=(table.host,),
    )
