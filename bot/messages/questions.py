"""Private questions that come before an action."""

from collections.abc import Iterable

from bot.messages.ids import button_id
from bot.messages.message import Button, Message, Tone, note, row
from bot.messages.names import Names
from bot.table.sight import Sight
from bot.table.terms import Kind
from engine.game.seats import Seat
from render.style import Say

LABEL_LENGTH = 80


def thread_offer(say: Say, custom_id: str) -> Message:
    """Offer a thread to someone who found the channel taken."""
    return note(say("thread-offer"), row(Button(say("button-thread"), custom_id, Tone.GO)))


def table_choice(say: Say, question: str, action: str, sights: Iterable[Sight]) -> Message:
    """Ask which of a person's tables they mean, for up to five."""
    buttons = (Button(_label(say, sight), button_id(action, sight.table)) for sight in sights)
    return note(say(question), *[row(button) for button in buttons][:5])


def stop_question(say: Say, sight: Sight, losers: Iterable[Seat]) -> Message:
    """Say whom stopping a rated match would cost, and ask."""
    names, costs = Names(say, sight), list(losers)
    others = ", ".join(names.seat(seat) for seat in costs if seat is not sight.seat)
    if sight.seat in costs:
        cost = say("stop-costs-both", names=others) if others else say("stop-costs-you")
    else:
        cost = say("stop-costs-leavers", names=others) if others else say("stop-costs-nobody")
    return note(
        say("stop-question"),
        cost,
        row(
            Button(say("button-stop-match"), button_id("stop", sight.table, 1), Tone.DANGER),
            Button(say("button-play-on"), button_id("play-on")),
        ),
    )


def _label(say: Say, sight: Sight) -> str:
    kind = say(f"choice-{sight.stage if sight.kind is Kind.LIVE else sight.kind}")
    names = Names(say, sight, plain=True)
    score = [names.score(sight.view.sheet.total)] if sight.view else []
    people = ", ".join(map(names.seat, sight.sitters))
    return " · ".join(filter(None, (kind, *score, people)))[:LABEL_LENGTH]
