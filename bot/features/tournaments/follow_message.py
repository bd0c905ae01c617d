"""A tournament's table as a spectator sees it, in a private message."""

from datetime import datetime

from bot.features.play.table_message import closing_row, looking_back
from bot.features.tournaments.table_wording import fixture_of, heading, standings_button
from bot.messages.ids import button_id
from bot.messages.message import Button, Message, lines, message, row, small
from bot.messages.names import Names
from bot.messages.status import over, status
from bot.messages.text import countdown
from bot.messages.text_table import deal_illustration
from bot.table.view import TableView
from render.style import Say, Style
from render.table.pictures import table_picture


def follower_message(table: TableView, style: Style, until: datetime) -> Message:
    """Show a table that is kept current until a time."""
    say, fixture, view = style.say, fixture_of(table), table.view
    title = heading(say, fixture)
    if table.policy.called_off:
        return message(lines(title, say("fixture-cancelled")))
    lasts = small(say("follow-until", time=f"<t:{int(until.timestamp())}:t>"))
    tools = row(
        Button(say("button-refresh"), button_id("follow-on", table.id)),
        Button(say("follow-stop"), button_id("unfollow", table.id)),
    )
    if view is None and table.deadline:
        waiting = say("follow-waiting", countdown=countdown(table.deadline))
        return message(lines(title, waiting), tools, lasts)
    if view is None:
        return message(lines(title, say("match-stopped")))
    picture = deal_illustration(table_picture, table, view, style)
    told = status(Names(say, table), table, view)
    if over(table):
        closing = (standings_button(say, fixture), *closing_row(say, table))
        return message(title, picture, told, closing)
    late = say("fixture-overtime") if table.policy.overtime else None
    log = looking_back(say, table)[0]
    return message(title, picture, lines(told, late), (*tools, log), lasts)


def unfollowed_message(say: Say, table: TableView) -> Message:
    again = Button(say("follow-again"), button_id("follow-on", table.id))
    return message(lines(heading(say, fixture_of(table)), say("follow-stopped")), row(again))
