"""The text and the closing buttons that the public table and a hand share."""

from bot.messages.count import count_text, sheet_line
from bot.messages.deal_text import news, standing, turn_line
from bot.messages.ending import ending_line
from bot.messages.ids import button_id
from bot.messages.message import Button, Row, Tone, lines, row, small
from bot.messages.names import Names
from bot.messages.seating import verdict_text
from bot.messages.shortcuts import next_deal_sentence
from bot.messages.stand_ins import stand_in_lines
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.public_deal import Phase
from engine.game.view import View
from render.style import Say


def status(names: Names, table: TableView, view: View) -> str:
    """Say where the match stands."""
    say = names.say
    if table.stage in (Stage.ASIDE, Stage.STOPPED):
        score = small(names.score(view.sheet.total))
        return lines(say(f"match-{table.stage}"), verdict_text(names, table), score)
    if not (table.counted and view.count):
        return lines(news(names, view), turn_line(names, table, view), standing(names, view))
    count = count_text(names, view.sheet.lines[-1])
    if view.match_over:
        sign = "🏆" if view.winners or table.forfeiters else "🤝"
        ending = f"### {sign} {ending_line(names, view)}"
        return lines(ending, verdict_text(names, table), count, sheet_line(names, view.sheet))
    score = small(names.score(view.sheet.total), next_deal_sentence(names, table))
    return lines(count, stand_in_lines(names), score)


def over(table: TableView) -> bool:
    """Tell whether the end of the match is on show."""
    return table.stage is Stage.STOPPED or (table.stage is Stage.FINISHED and table.counted)


def closing_row(say: Say, table: TableView) -> Row:
    """Make the buttons of a match that is over."""
    people = [one.person for one in table.sitters.values()]
    if people and all(one.forgotten for one in people) and not table.policy.scheduled:
        # It has been erased with them.
        return ()
    rematch = Button(say("button-rematch"), button_id("rematch", table.id), Tone.GO)
    download = Button(say("button-download"), button_id("download", table.id))
    return row(
        rematch if table.policy.open_seating else None,
        *looking_back(say, table),
        None if table.policy.sealed else download,
    )


def looking_back(say: Say, table: TableView, *, on_hand: bool = False) -> Row:
    """Make the Log button, and Review once there is a deal that the reader may review."""
    counted = table.view is not None and bool(table.view.sheet.counts)
    reviewable = counted and (table.policy.reviews_in_play or table.stage.ended)
    # A phone holds three of a hand's tools to a line, and the log leads to the review too.
    busy = on_hand and table.view is not None and table.view.phase is Phase.PLAYING
    review = Button(say("button-review"), button_id("review", table.id, int(on_hand)))
    return row(
        Button(say("button-log"), button_id("log", table.id, int(on_hand))),
        review if reviewable and not (busy or table.policy.sealed) else None,
    )
