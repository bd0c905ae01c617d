"""A player's private hand, which is enough to play from.

A chat is anchored at its foot, so the picture, the cue and the buttons come last, at a fixed
height. Whatever comes and goes stands above them, where it moves none of them. The rows of the
moves hold nothing else, so that a late tap on another button can't land on a move.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.features.learning.lesson import lesson, lesson_beside_picture
from bot.features.learning.tutor import answer, ask_menu
from bot.features.play.hand_tools import resume_row, tool_rows
from bot.features.play.lobby_message import waiting_hand
from bot.features.play.move_buttons import move_rows
from bot.features.play.onlooker_message import onlooker_message
from bot.messages.agreement import agreement_reminder
from bot.messages.count import last_deal_line
from bot.messages.cue import cue
from bot.messages.deal_picture import deal_illustration
from bot.messages.message import Illustration, Message, Row, lines, message, small
from bot.messages.names import Names
from bot.messages.remarks import remark_row
from bot.messages.seating import seating_text
from bot.messages.stand_ins import stand_in_lines
from bot.messages.status import closing_row, over, status
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.public_deal import Phase
from engine.game.view import View
from render import hand_picture
from render.style import Say, Style


class Additions(NamedTuple):
    """What a feature says in its own tables' hands."""

    heading: str | None = None
    away: str | None = None
    """Why a computer has the reader's seat."""
    ending: tuple[str | Row, ...] = ()
    """What comes next, once the match is over."""


_NO_ADDITIONS = Additions()


def hand_message(
    table: TableView, style: Style, stakes: str | None = None, added: Additions = _NO_ADDITIONS
) -> Message:
    """Show a table to one of its players. `stakes` is what a feature says is being played."""
    say, view = style.say, table.view
    if view is None:
        return waiting_hand(table, say)
    if table.sitter is None:
        return onlooker_message(say, table)
    names = Names(say, table)
    playing = table.stage is Stage.PLAYING
    away = (added.away or say("hand-away")) if table.sitter.away and playing else None
    tutored = table.sitter.tutor and (playing or table.stage is Stage.FINISHED)
    question = table.question if tutored and table.to_act else None
    told = answer(say, table, view, question) if question else None
    hinted = question.move if question and question.hint else None
    picture = deal_illustration(hand_picture, table, view, style)
    notes = lines(
        seating_text(names, table),
        _stakes(say, table, view, stakes),
        agreement_reminder(say, table),
    )

    def in_full() -> str:
        text = lesson(say, table, view, told) if tutored else status(names, table, view)
        return lines(text, notes, _last_deal(names, view), away)

    if over(table):
        ending = remark_row(say, table), *added.ending, closing_row(say, table)
        return message(added.heading, picture, in_full(), *ending)
    if table.stage is Stage.ASIDE:
        return message(added.heading, picture, in_full(), resume_row(say, table))
    taught = lesson_beside_picture(say, table, view, told) if tutored else None
    above, below = lines(notes, taught, stand_in_lines(names), away), cue(say, table, view)
    return message(
        added.heading,
        above,
        ask_menu(say, table, view) if tutored and table.to_act else None,
        _or_else(picture, in_full, lines(above, below)),
        below,
        remark_row(say, table),
        *move_rows(table, view, style, hinted),
        *tool_rows(say, table, tutored),
    )


def _or_else(picture: Illustration, in_full: Callable[[], str], brief: str) -> Illustration:
    """Where the picture isn't sent, have the full text take the place of the brief one."""

    def words() -> str:
        assert picture.words
        covered = picture.covers()
        text = lines(*(line for line in in_full().split("\n") if line not in covered))
        return f"{picture.words()}\n\n{text}"

    return replace(picture, words=words, covers=lambda: brief.split("\n"))


def _stakes(say: Say, table: TableView, view: View, stakes: str | None) -> str | None:
    """Say what is being played, in the first deal: a phone never shows the public table."""
    if view.number > 1 or table.stage is not Stage.PLAYING:
        return None
    if stakes:
        return stakes
    # Once a team has forfeited, leaving or stopping changes nobody's result.
    return small(say("hand-rated")) if table.rated and not table.forfeiters else None


def _last_deal(names: Names, view: View) -> str | None:
    """Recall the last count during the bidding, for whoever looked away."""
    if view.phase is not Phase.BIDDING or not view.sheet.counts:
        return None
    return last_deal_line(names, view)
