"""A player's private hand, which is enough to play from.

A chat is anchored at its foot, so the picture, the cue (the line that prompts the reader) and the
buttons come last, at a fixed height. Text that comes and goes is above them, so it moves none of
them; so are a bid's values. No button gives its place to a move, so that a late tap can't land on
one.
"""

import sqlite3
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from bot.delivery.table_messages import Presenter
from bot.features.learning.lesson import lesson, lesson_beside_picture
from bot.features.learning.tutor import answer, ask_for_hint, ask_menu, switch
from bot.features.play.hand import all_mine, explain_no_tutor, move_rows, next_deal, remark
from bot.features.play.joining import onlooker_message
from bot.features.play.opening import OrdinaryPolicy
from bot.features.play.table_message import (
    closing_row,
    log_and_review_buttons,
    table_message,
    waiting_hand,
)
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.agreement import agreement_reminder
from bot.messages.auction import bid_choice
from bot.messages.cards import offer_signs
from bot.messages.count import last_deal_line
from bot.messages.deal_text import prompt, stand_in_lines
from bot.messages.message import (
    Button,
    Illustration,
    Message,
    Row,
    Tone,
    lines,
    message,
    row,
    small,
)
from bot.messages.names import Names, ShortNames
from bot.messages.status import over, seating_text, status
from bot.messages.text import countdown
from bot.messages.text_table import deal_illustration
from bot.table.people import Phrase
from bot.table.policy import Policy
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.coaching.counting import winning_card
from engine.game.deal import Phase
from engine.game.moves import Offer
from engine.game.open_auction import OpenAuction
from engine.game.view import View
from render import hand_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()

# Discord trims a line that is empty, or only spaces.
_BLANK = "\u2800"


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
        in_lesson = tutored and not over(table)
        text = lesson(say, table, view, told) if in_lesson else status(names, table, view)
        return lines(text, notes, _last_deal(names, view), away)

    taught = lesson_beside_picture(say, table, view, told) if tutored else None
    if over(table):
        ending = remark_row(say, table), *added.ending, closing_row(say, table)
        return message(added.heading, taught, picture, in_full(), *ending)
    if table.stage is Stage.ASIDE:
        resume = Button(say("button-resume"), ids.REFRESH.id(table.id), Tone.GO)
        buttons = row(resume, *log_and_review_buttons(say, table, on_hand=True))
        return message(added.heading, picture, in_full(), buttons)
    above, below = lines(notes, taught, stand_in_lines(names), away), cue(say, table, view)
    return message(
        added.heading,
        above,
        ask_menu(say, table, view) if tutored and table.to_act else None,
        _with_full_text(picture, in_full, lines(above, below)),
        below,
        remark_row(say, table),
        *move_rows(table, view, style, hinted),
        *tool_rows(say, table, tutored),
    )


def _with_full_text(picture: Illustration, in_full: Callable[[], str], brief: str) -> Illustration:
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


def cue(say: Say, table: TableView, view: View) -> str:
    """Say what the table waits for, above the buttons, in lines that a phone doesn't wrap."""
    deadline = table.deadline if view.turn else None
    clock = small(say("cue-clock", countdown=countdown(deadline)) if deadline else _BLANK)
    return lines(_cue_sentence(say, table, view), clock if table.timed else None)


def _cue_sentence(say: Say, table: TableView, view: View) -> str:
    if table.counted:
        return _next_deal(say, table)
    if view.phase is Phase.PASSED:
        return say("cue-passed")
    auction = view.auction
    if table.to_act and isinstance(auction, OpenAuction) and not (view.contract or table.picked):
        highest = auction.standing
        bid = offer_signs(say, Offer(highest.value, highest.trumps)) if highest else ""
        return say("cue-call", question=bid_choice(auction), bid=bid, game=view.rules.variant)
    return prompt(ShortNames(say, table), table, view)


def _next_deal(say: Say, table: TableView) -> str:
    """Once someone has asked for the next deal, say who has yet to."""
    reading = table.still_reading
    if table.count_waits and reading == (table.seat,):
        return say("cue-when-ready")
    if len(reading) in (0, sum(not one.away for one in table.sitters.values())):
        return say("match-next-deal")
    if reading == (table.seat,):
        return say("cue-only-you")
    return say("cue-reading", count=len(reading), name=ShortNames(say, table).seat(reading[0]))


def tool_rows(say: Say, table: TableView, tutored: bool) -> list[Row]:
    """Make the rows under the cards. A button that comes and goes is last, so it moves none."""
    log, *review = log_and_review_buttons(say, table, on_hand=True)
    # Next deal borrows Log's place, so a late tap on it plays nothing. Review is never offered
    # while cards are played, which leaves its place to All mine.
    onward, all_mine = next_deal_button(say, table), all_mine_button(say, table)
    tools = row(_refresh(say, table), onward or log, *review, all_mine)
    return [tools, _tutor_row(say, table, tutored)] if table.policy.tutor else [tools]


def _refresh(say: Say, table: TableView) -> Button:
    # Always enabled: a click brings a fresh token, which revives a hand that stopped updating.
    refresh = ids.REFRESH.id(table.id)
    if table.sitter and table.sitter.away and table.seat not in table.policy.seating.locked_out:
        return Button(say("button-back"), refresh, Tone.GO)
    return Button(say("button-refresh"), refresh)


def _tutor_row(say: Say, table: TableView, tutored: bool) -> Row:
    # The row stays through the match's last trick, when it has nothing left to do.
    ended = table.stage is not Stage.PLAYING
    if table.rated:
        return row(Button(say("button-tutor-locked"), explain_no_tutor.id(), disabled=ended))
    label = say("button-tutor-off" if tutored else "button-tutor")
    hint = ask_for_hint.id(table.id, *table.position)
    return row(
        Button(label, switch.id(table.id, not tutored), disabled=ended),
        Button(say("button-hint"), hint, disabled=not table.to_act) if tutored else None,
    )


def next_deal_button(say: Say, table: TableView) -> Button | None:
    """Make Next deal during a count, until the reader has pressed it."""
    if not (table.stage is Stage.PLAYING and table.counted and table.seat in table.still_reading):
        return None
    custom_id = next_deal.id(table.id, table.position.deal)
    return Button(say("button-next-deal"), custom_id, Tone.GO)


def all_mine_button(say: Say, table: TableView) -> Button | None:
    """Make All mine, on a turn whose view proves it."""
    if not (table.to_act and table.view and winning_card(table.view)):
        return None
    return Button(say("button-all-mine"), all_mine.id(table.id, *table.position), Tone.GO)


def remark_row(say: Say, table: TableView) -> Row:
    """Make a button for each phrase. The row is empty except over a count."""
    if table.remarks_left is None:
        return ()
    return tuple(
        Button(
            say(f"remark-{phrase}"),
            remark.id(table.id, table.position.deal, phrase),
            disabled=not table.remarks_left,
        )
        for phrase in Phrase
    )


@routes.table_kind(OrdinaryPolicy, Presenter(hand_message, table_message))
async def read_policy(env: "Env", row: sqlite3.Row) -> Policy:
    return OrdinaryPolicy()
