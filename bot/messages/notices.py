"""Short posts beside a table. Only a new message notifies anyone, so these call on a person."""

from collections.abc import Iterable

from bot.messages.ids import button_id
from bot.messages.message import Button, Message, Row, Tone, message, note, row
from bot.messages.names import Names
from bot.messages.questions import thread_offer
from bot.messages.text import countdown, mention
from bot.table.people import Onlooker
from bot.table.sight import Sight
from bot.table.terms import Stage
from engine.game.seats import Seat
from render.style import Say

__all__ = ["closing_words", "dormant_hand", "standing_notices", "thread_offer"]


def standing_notices(
    say: Say, sight: Sight, nudged: bool, requests: Iterable[Onlooker], handless: Iterable[Seat]
) -> dict[str, Message]:
    """Return the notices that are true now. A topic is stored, so it holds no one's id."""
    host = next((at for at, one in sight.sitters.items() if one.person.id == sight.host), None)
    if sight.stage is Stage.LOBBY:
        text = say("notice-host", name=mention(sight.host))
        return {f"host {host}": note(text, pings=(sight.host,))} if sight.new_host else {}
    found = {f"request {one.number} {host}": _seat_request(say, sight, one) for one in requests}
    for seat in handless:
        sitter = sight.sitters[seat]
        if seat is not host and sitter.first_deal == sight.position.deal:
            text = say("notice-dealt", name=mention(sitter.person.id))
            found[f"dealt {seat}"] = note(text, _my_hand(say, sight), pings=(sitter.person.id,))
    if nudged and sight.deadline and sight.view and sight.view.turn:
        slow = sight.sitters[sight.view.turn].person.id
        text = say("nudge", name=mention(slow), countdown=countdown(sight.deadline))
        found[f"nudge {sight.deadline}"] = note(text, _my_hand(say, sight), pings=(slow,))
    return found


def closing_words(
    say: Say, sight: Sight, topic: str, onlookers: Iterable[Onlooker]
) -> Message | None:
    """Return what is left of a request that was answered. Other notices leave nothing."""
    for one in onlookers:
        if topic.startswith(f"request {one.number} ") and one.accepted is not None:
            key = "join-accepted" if one.accepted else "join-declined"
            return note(say(key, name=Names(say, sight).person(one.person)))
    return None


def dormant_hand(say: Say, sight: Sight) -> Message:
    """Make a hand's last frame, before Discord stops letting the bot edit it."""
    refresh = Button(say("button-refresh"), button_id("refresh", sight.table), Tone.MAIN)
    return message(say("hand-dormant"), row(refresh))


def _my_hand(say: Say, sight: Sight) -> Row:
    return row(Button(say("button-hand"), button_id("hand", sight.table), Tone.MAIN))


def _seat_request(say: Say, sight: Sight, request: Onlooker) -> Message:
    names = Names(say, sight)
    name, computer = names.person(request.person), names.seat(request.seat)
    which = (sight.table, request.person.id, request.number)
    return note(
        say("join-request", host=mention(sight.host), name=name, computer=computer),
        row(
            Button(say("button-accept"), button_id("admit", *which), Tone.GO),
            Button(say("button-decline"), button_id("decline", *which)),
        ),
        pings=(sight.host,),
    )
