"""The text and the controls of a game that four computers play."""

from bot.features.learning.commentary import departure_text, reason_sentence
from bot.features.play.table_message import public_frame, table_message
from bot.features.watch.policy import SPEEDS, WatchPolicy
from bot.messages.count import count_text
from bot.messages.deal_text import news, standing, turn_line
from bot.messages.ids import button_id
from bot.messages.message import Button, Message, Row, Tone, lines, row, small
from bot.messages.names import ShortNames
from bot.messages.status import looking_back, over
from bot.table.view import TableView
from engine.coaching.comparison import compare_usual
from engine.game.view import View
from render.style import Say, Style


def watched_table(table: TableView, style: Style) -> Message:
    """Show the game to its channel. Its end is shown as any table's is."""
    say, view = style.say, table.view
    if view is None or over(table):
        return table_message(table, style)
    stop = Button(say("button-stop"), button_id("stop", table.id), Tone.DANGER)
    rows = [controls(say, table), row(*looking_back(say, table), stop)]
    return public_frame(table, view, style, watch_text(say, table, view), rows)


def watch_text(say: Say, table: TableView, view: View) -> str:
    """Tell the last move, and why it was made."""
    names = ShortNames(say, table)
    if (choice := table.last_choice) and (before := table.last_view) and before.seat:
        agreement = table.agreement_of(before.seat)
        reason = reason_sentence(say, before, choice, agreement.call)
        if usual := compare_usual(before, choice, agreement):
            reason = f"{reason} {departure_text(say, before, usual)}"
        why = say("watch-reason", reason=reason)
    else:
        why = say("watch-start") if table.position == (1, 0) else ""
    # "Next" goes from the last card straight to the next bid, so the count comes with that card.
    if view.count:
        count = count_text(names, view.sheet.lines[-1])
        return lines(news(names, view), why, count, small(names.score(view.sheet.total)))
    return lines(
        news(names, view), why, small(turn_line(names, table, view)), standing(names, view)
    )


def controls(say: Say, table: TableView) -> Row:
    """Make Next, Play or Pause, and the speed. Each id names its outcome, so twice is once."""
    assert isinstance(table.policy, WatchPolicy)
    paused, current = table.policy.paused, table.policy.speed
    faster = SPEEDS[(SPEEDS.index(current) + 1) % len(SPEEDS)]
    speed = "½" if current < 1 else f"{current:g}"
    step = button_id("watch-next", table.id, *table.position)
    return row(
        Button(say("button-next-move"), step, Tone.MAIN, disabled=not paused),
        Button(
            say("button-play" if paused else "button-pause"),
            button_id("watch-run", table.id, int(paused)),
            Tone.GO,
        ),
        Button(say("button-speed", speed=speed), button_id("watch-speed", table.id, f"{faster:g}")),
    )
