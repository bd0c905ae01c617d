"""The text and the closing buttons that the public table and a hand share."""

from bot.messages.count import count_text, sheet_line, winners_line
from bot.messages.ids import button_id
from bot.messages.message import Button, Row, Tone, lines, row, small
from bot.messages.names import Names
from bot.messages.position import news, standing, turn_line
from bot.messages.seating import verdict_text
from bot.messages.stand_ins import stand_in_lines
from bot.table.sight import Sight
from bot.table.terms import Kind, Stage
from engine.game.view import View
from render.style import Say


def status(names: Names, sight: Sight, view: View) -> str:
    """Say where the match stands."""
    say = names.say
    if sight.stage in (Stage.ASIDE, Stage.STOPPED):
        score = small(names.score(view.sheet.total))
        return lines(say(f"match-{sight.stage}"), verdict_text(names, sight), score)
    if not (sight.counted and view.count):
        return lines(news(names, view), turn_line(names, sight, view), standing(names, view))
    count = count_text(names, view.sheet.lines[-1])
    if view.winners:
        winners = f"### 🏆 {winners_line(names, view, view.winners)}"
        return lines(winners, verdict_text(names, sight), count, sheet_line(names, view.sheet))
    score = small(names.score(view.sheet.total), say("match-next-deal"))
    return lines(count, stand_in_lines(names), score)


def over(sight: Sight) -> bool:
    """Tell whether the end of the match is on show."""
    return sight.stage is Stage.STOPPED or (sight.stage is Stage.FINISHED and sight.counted)


def closing_row(say: Say, sight: Sight) -> Row:
    """Make the buttons of a match that is over."""
    rematch = Button(say("button-rematch"), button_id("rematch", sight.table), Tone.GO)
    return row(
        rematch if sight.kind is Kind.LIVE else None,
        *looking_back(say, sight),
        Button(say("button-download"), button_id("download", sight.table)),
    )


def looking_back(say: Say, sight: Sight, *, on_hand: bool = False) -> Row:
    """Make the Log button, and Review once there is a deal that the reader may review."""
    counted = sight.view is not None and bool(sight.view.sheet.counts)
    reviewable = counted and (sight.kind is not Kind.DAILY or sight.stage.ended)
    # A phone holds three of a hand's tools to a line, and the log leads to the review too.
    busy = on_hand and sight.view is not None and sight.view.trumps and not sight.view.count
    review = Button(say("button-review"), button_id("review", sight.table, int(on_hand)))
    return row(
        Button(say("button-log"), button_id("log", sight.table, int(on_hand))),
        review if reviewable and not busy else None,
    )
