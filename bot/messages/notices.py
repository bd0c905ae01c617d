"""Short posts beside a table, which ping people: an edit notifies nobody, a new message does.

Outside a server the bot can't post, so the table's own messages carry what a notice would say.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from bot.messages import ids
from bot.messages.message import Button, Message, Part, Row, Tone, lines, message, note, row, small
from bot.messages.names import Names
from bot.messages.status import time_left
from bot.messages.text import countdown, mention, timestamp
from bot.table.people import Onlooker
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.seats import Seat
from render.style import Say


def current_notices(
    say: Say, table: TableView, nudged: bool, requests: Iterable[Onlooker], handless: Iterable[Seat]
) -> dict[str, Message]:
    """Return the notices that should be in the channel now, by topic.

    A topic is the key under which a notice is stored, so it holds no person's id.
    """
    if table.stage is Stage.LOBBY:
        return {} if table.policy.scheduled else _lobby_notices(say, table)
    host = next((seat for seat, one in table.sitters.items() if one.person.id == table.host), None)
    notices = {f"request {one.number} {host}": seat_request(say, table, one) for one in requests}
    for seat in handless:
        sitter = table.sitters[seat]
        if seat is not host and sitter.first_deal == table.position.deal:
            text = say("notice-dealt", name=mention(sitter.person.id))
            notices[f"dealt {seat}"] = note(text, _my_hand(say, table), pings=(sitter.person.id,))
    if nudged and table.deadline and table.view and table.view.turn:
        slow = table.sitters[table.view.turn].person.id
        who, when = mention(slow), countdown(table.deadline)
        text = say("nudge-aside" if table.deserted else "nudge", name=who, countdown=when)
        notices[f"nudge {table.deadline}"] = note(text, _my_hand(say, table), pings=(slow,))
    return notices


def ping_to_resume(say: Say, table: TableView) -> dict[str, Message]:
    """Tell the players of a rated match that is aside that one of them has come back to it."""
    gathering, names = table.gathering, Names(say, table)
    if (resumer := gathering.resumer) is None or gathering.called_back_at is None:
        return {}
    others = (one for seat, one in table.sitters.items() if seat is not resumer)
    pinged = tuple(one.person.id for one in others if not (one.left and one.away))
    text = say(
        "notice-resume", names=names.listed([*map(mention, pinged)]), name=names.seat(resumer)
    )
    resume = row(Button(say("button-resume"), ids.HAND.id(table.id), Tone.GO))
    notice = note(text, small(time_left(names, table)), resume, pings=pinged)
    return {f"resume {gathering.called_back_at}": notice}


def notice_replacement(
    say: Say, table: TableView, topic: str, onlookers: Iterable[Onlooker]
) -> Message | None:
    """Return what replaces a notice that no longer applies, or None to delete it."""
    for one in onlookers:
        if topic.startswith(f"request {one.number} ") and one.accepted is not None:
            key = "join-accepted" if one.accepted else "join-declined"
            return note(say(key, name=Names(say, table).person(one.person)))
    # Someone may follow an invitation or a ping too late.
    if topic == "invitation" and table.stage is not Stage.LOBBY:
        return note(say("notice-invitation-lapsed"))
    return note(say("notice-call-over")) if topic.startswith("call ") else None


def expired_hand(say: Say, table: TableView) -> Message:
    """Make what replaces a hand just before its token expires."""
    refresh = Button(say("button-refresh"), ids.REFRESH.id(table.id), Tone.MAIN)
    return message(say("hand-dormant"), row(refresh))


def _my_hand(say: Say, table: TableView) -> Row:
    return row(Button(say("button-hand"), ids.HAND.id(table.id), Tone.MAIN))


def seat_request(say: Say, table: TableView, request: Onlooker) -> Message:
    names = Names(say, table)
    name, computer = names.person(request.person), names.seat(request.seat)
    which = (table.id, request.person.id, request.number)
    return note(
        say("join-request", host=mention(table.host), name=name, computer=computer),
        row(
            Button(say("button-accept"), ids.ADMIT.id(*which), Tone.GO),
            Button(say("button-decline"), ids.DECLINE.id(*which)),
        ),
        pings=(table.host,),
    )


def _lobby_notices(say: Say, table: TableView) -> dict[str, Message]:
    """Return a lobby's notices by topic. They are never edited, so none says what may change."""
    notices, gathering = {}, table.gathering
    if table.new_host:
        text = say("notice-host", name=mention(table.host))
        notices[f"host {host_seat(table)}"] = note(text, pings=(table.host,))
    if table.awaited_guests and not table.rematch_of:
        notices["invitation"] = _invitation(say, table)
    if ping := gathering.call:
        notices[f"call {ping.at}"] = _ping_for_players(say, table, ping.role_id)
    if gathering.called_back:
        notices[f"full {gathering.called_back_at}"] = _ping_for_full_table(say, table)
    return notices


def invitation_buttons(say: Say, table: TableView) -> Row:
    return row(
        Button(say("button-accept"), ids.ACCEPT_SEAT.id(table.id), Tone.GO),
        Button(say("button-decline"), ids.DECLINE_SEAT.id(table.id)),
    )


def host_seat(table: TableView) -> Seat:
    return next(seat for seat, one in table.sitters.items() if one.person.id == table.host)


def _invitation(say: Say, table: TableView) -> Message:
    invited = tuple(one.id for one in table.awaited_guests.values())
    names = Names(say, table)
    guests, host = names.listed([*map(mention, invited)]), names.seat(host_seat(table))
    text = say("notice-invitation", names=guests, host=host, count=len(invited))
    return note(text, invitation_buttons(say, table), pings=invited)


def _ping_for_players(say: Say, table: TableView, role_id: int) -> Message:
    buttons = row(
        Button(say("button-join"), ids.SIT.id(table.id), Tone.GO),
        Button(say("button-player-calls"), ids.PLAYER_CALLS.id(None)),
    )
    return replace(note(say("notice-call", role=f"<@&{role_id}>"), buttons), role_pings=(role_id,))


def _ping_for_full_table(say: Say, table: TableView) -> Message:
    absent = tuple(table.sitters[seat].person.id for seat in table.gathering.called_back)
    here = Button(say("button-here"), ids.HAND.id(table.id), Tone.MAIN)
    text = say(
        "notice-full", names=Names(say, table).listed([*map(mention, absent)]), count=len(absent)
    )
    return note(text, row(here), pings=absent)


def with_expiry_time(
    say: Say, frame: Message, table: TableView, until: datetime, *, hidden: bool
) -> Message:
    """Add when the message's token expires, and with it the updates."""
    followed = say("table-followed", time=timestamp(until, "t"))
    notes = lines(small(say("table-hidden")) if hidden else None, small(followed))
    return replace(frame, parts=(*frame.parts, *_first_request(say, table), notes))


def expired_table(say: Say, table: TableView) -> Message:
    """Make what replaces a table just before its token expires: nothing in it can go stale."""
    return message(
        say("table-resting"),
        row(
            Button(say("button-show-table"), ids.SHOW_TABLE.id(table.id), Tone.MAIN),
            Button(say("button-hand"), ids.HAND.id(table.id)) if table.sitters else None,
        ),
    )


def with_seat_request(say: Say, hand: Message, table: TableView) -> Message:
    """Put a request for a seat below the host's cards, which is where they are looking."""
    # The values of a bid take all the room that a message has for controls.
    if not (table.reader_is_host and table.askers) or table.picked:
        return hand
    return replace(hand, parts=(*hand.parts, *_first_request(say, table)))


def _first_request(say: Say, table: TableView) -> tuple[Part, ...]:
    # One at a time: a message has room for few controls.
    return seat_request(say, table, table.askers[0]).parts if table.askers else ()
