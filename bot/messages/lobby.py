"""A table before its first deal."""

from dataclasses import replace
from functools import partial

from bot.messages.ids import button_id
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
from bot.messages.rules import fairness, terms_line
from bot.messages.seating import listing, obstacle_text
from bot.messages.text_table import teams_text
from bot.table.people import Sitter
from bot.table.sight import Sight
from bot.table.terms import Stage
from engine.game.seats import Seat
from render.lobby import lobby_picture
from render.style import Say, Style


def lobby_message(sight: Sight, style: Style) -> Message:
    """Show the lobby to the channel."""
    say = style.say
    if sight.stage is Stage.CLOSED:
        return message(lines(obstacle_text(say, sight), say("lobby-closed")))
    plates = nameplates(say, _expected(sight))
    draw = partial(lobby_picture, sight.rules, plates, style, sight.missing)
    title = say("lobby-rematch") if sight.rematch_of else say("lobby-title", name=_host(say, sight))
    invitation = say("lobby-invitation" if len(sight.sitters) < len(Seat) else "lobby-full")
    return message(
        lines(f"### {title}", terms_line(say, sight)),
        Illustration(
            say, draw, say("lobby-alt", seats=_seats(say, sight)), partial(_teams, say, sight)
        ),
        lines(
            _missing(say, sight) or invitation,
            small(say("lobby-host", name=_host(say, sight))) if sight.rematch_of else None,
            small(fairness(say, sight)),
        ),
        _held_buttons(say, sight),
        _side_buttons(say, sight),
        row(_leave(say, sight), _deal(say, sight)),
    )


def waiting_hand(sight: Sight, say: Say) -> Message:
    """Tell a person who has sat down that their cards will come here."""
    if sight.stage is Stage.CLOSED:
        return message(lines(obstacle_text(say, sight), say("lobby-closed")))
    if sight.sitter is None:
        return message(say("lobby-left"))
    names = Names(say, sight)
    seated = ", ".join(names.seat(seat) for seat in sight.sitters)
    facts = small(say("lobby-seated", names=seated), f"<#{sight.channel_id}>")
    facts = lines(_missing(say, sight), facts)
    if sight.sitter.person.id == sight.host:
        return message(
            lines(say("lobby-you-deal"), facts), row(_deal(say, sight), _leave(say, sight))
        )
    return message(
        lines(say("lobby-wait", name=_host(say, sight)), facts),
        row(_leave(say, sight), Button(say("button-refresh"), button_id("refresh", sight.table))),
    )


def _host(say: Say, sight: Sight) -> str:
    return Names(say, _expected(sight)).seat(_host_seat(sight))


def _host_seat(sight: Sight) -> Seat:
    return next(seat for seat, one in sight.sitters.items() if one.person.id == sight.host)


def _expected(sight: Sight) -> Sight:
    """Seat those who are still missing too, so that everyone is named apart."""
    missing = {seat: Sitter(person) for seat, person in sight.missing.items()}
    return replace(sight, sitters={**missing, **sight.sitters})


def _missing(say: Say, sight: Sight) -> str | None:
    who = list(map(Names(say, _expected(sight)).seat, sight.missing))
    return say("lobby-missing", names=listing(say, who), count=len(who)) if who else None


def _sitting(names: Names, sight: Sight) -> dict[Seat, str]:
    held = {seat: names.say("lobby-held", name=names.seat(seat)) for seat in sight.missing}
    return {seat: names.seat(seat) for seat in sight.sitters} | held


def _teams(say: Say, sight: Sight) -> str:
    return teams_text(say, _sitting(Names(say, _expected(sight)), sight))


def _seats(say: Say, sight: Sight) -> str:
    who = _sitting(Names(say, _expected(sight), plain=True), sight)
    return ", ".join(f"{say(f'seat-{seat}')} ({who.get(seat, say('lobby-free'))})" for seat in Seat)


def _held_buttons(say: Say, sight: Sight) -> Row:
    if not (sight.missing and sight.rematch_of):
        return ()
    return row(
        Button(say("button-my-seat"), button_id("rematch", sight.rematch_of), Tone.MAIN),
        Button(say("button-free-seats"), button_id("free-seats", sight.table)),
    )


def _side_buttons(say: Say, sight: Sight) -> Row:
    """Light each side that still has a seat to fill."""
    host = _host_seat(sight)

    def side(label: str, action: str, seats: tuple[Seat, ...]) -> Button:
        full = all(seat in sight.sitters for seat in seats)
        return Button(label, button_id(action, sight.table), Tone.MAIN, disabled=full)

    return row(
        side(say("button-partner"), "partner", (host.partner,)),
        side(say("button-opponent"), "opponent", host.team.other.seats),
    )


def _deal(say: Say, sight: Sight) -> Button:
    return Button(say("button-deal"), button_id("deal", sight.table), Tone.GO)


def _leave(say: Say, sight: Sight) -> Button:
    return Button(say("button-leave"), button_id("stand-up", sight.table))
