"""The buttons under a hand's cards. One that comes and goes is last in its row, and moves none."""

from bot.messages.ids import button_id
from bot.messages.message import Button, Row, Tone, row
from bot.messages.shortcuts import all_mine_button, next_deal_button
from bot.messages.status import looking_back
from bot.table.terms import Stage
from bot.table.view import TableView
from render.style import Say


def tool_rows(say: Say, table: TableView, tutored: bool) -> list[Row]:
    """Make the table's row, and the tutor's. A phone holds three buttons to each."""
    log, *review = looking_back(say, table, on_hand=True)
    # Next deal borrows Log's place, so a late tap on it plays nothing. Review is never offered
    # while cards are played, which leaves its place to All mine.
    onward, all_mine = next_deal_button(say, table), all_mine_button(say, table)
    tools = row(_refresh(say, table), onward or log, *review, all_mine)
    return [tools, _tutor_row(say, table, tutored)] if table.policy.tutor else [tools]


def resume_row(say: Say, table: TableView) -> Row:
    """Make the buttons of a table that has been put aside."""
    resume = Button(say("button-resume"), button_id("refresh", table.id), Tone.GO)
    return row(resume, *looking_back(say, table, on_hand=True))


def _refresh(say: Say, table: TableView) -> Button:
    # Always enabled: a click brings a fresh token, which revives a hand that stopped updating.
    refresh = button_id("refresh", table.id)
    if table.seat and table.sitters[table.seat].away and not table.policy.keeps_out(table.seat):
        return Button(say("button-back"), refresh, Tone.GO)
    return Button(say("button-refresh"), refresh)


def _tutor_row(say: Say, table: TableView, tutored: bool) -> Row:
    # The row stays through the match's last trick, when it has nothing left to do.
    ended = table.stage is not Stage.PLAYING
    if table.rated:
        return row(Button(say("button-tutor-locked"), button_id("tutor-locked"), disabled=ended))
    label = say("button-tutor-off" if tutored else "button-tutor")
    hint = button_id("hint", table.id, *table.position)
    return row(
        Button(label, button_id("tutor", table.id, int(not tutored)), disabled=ended),
        Button(say("button-hint"), hint, disabled=not table.to_act) if tutored else None,
    )
