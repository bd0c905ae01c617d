"""The buttons Next deal and All mine, and what the table says once they are pressed."""

from bot.messages.ids import button_id
from bot.messages.message import Button, Tone
from bot.messages.names import Names
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.coaching.counting import winning_card
from render.style import Say


def next_deal_button(say: Say, table: TableView) -> Button | None:
    """Make Next deal during a count, until the reader has pressed it."""
    if not (table.stage is Stage.PLAYING and table.counted and table.seat in table.still_reading):
        return None
    custom_id = button_id("next-deal", table.id, table.position.deal)
    return Button(say("button-next-deal"), custom_id, Tone.GO)


def all_mine_button(say: Say, table: TableView) -> Button | None:
    """Make All mine, on a turn whose view proves it."""
    if not (table.to_act and table.view and winning_card(table.view)):
        return None
    return Button(say("button-all-mine"), button_id("all-mine", table.id, *table.position), Tone.GO)


def next_deal_sentence(names: Names, table: TableView) -> str:
    """Say that the next deal is coming, or who has yet to ask for it."""
    present = sum(not one.away for one in table.sitters.values())
    reading = table.still_reading
    if len(reading) in (0, present) and not table.count_waits:
        return names.say("match-next-deal")
    who = names.listed([names.seat(seat) for seat in reading])
    key = "next-deal-when-ready" if table.count_waits else "next-deal-awaits"
    return names.say(key, names=who, count=len(reading))


def claim_sentence(names: Names, table: TableView) -> str | None:
    """Say who has the rest of the tricks, while they are played out."""
    if table.claimer is None:
        return None
    if table.claimer is table.seat:
        return names.say("all-mine-yours")
    return names.say("all-mine-theirs", name=names.seat(table.claimer))
