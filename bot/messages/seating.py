"""Who comes and goes at a table, and what that does to the match."""

from bot.messages.ids import button_id
from bot.messages.message import Button, Message, lines, message, row, small
from bot.messages.names import Names
from bot.messages.text import escape
from bot.table.sight import Sight
from render.style import Say


def onlooker_message(say: Say, sight: Sight) -> Message:
    """Tell someone who has no cards in this deal where they stand."""
    if sight.stage.ended or not (sight.asking or sight.promised):
        return message(say("hand-no-seat"))
    if sight.asking:
        return message(say("join-asked"))
    refresh = Button(say("button-refresh"), button_id("refresh", sight.table))
    return message(say("join-waiting"), row(refresh))


def seating_text(names: Names, sight: Sight) -> str:
    """Tell of the changes of seat that a table is waiting for."""
    return lines(
        *(
            small(names.say("join-coming", name=escape(one.person.name), computer=names.seat(seat)))
            for seat, one in sight.joining.items()
        )
    )


def verdict_text(names: Names, sight: Sight) -> str:
    """Say what a match counts for beyond its score."""
    who = ", ".join(map(names.seat, sight.forfeited))
    return names.say("match-forfeit", names=who) if who else ""
