"""A player's private hand, which is enough to play from."""

from dataclasses import replace
from functools import partial

from bot.messages.cards import card_rows, move_button
from bot.messages.count import last_deal_line
from bot.messages.daily import daily_ending, daily_heading
from bot.messages.ids import button_id, move_id
from bot.messages.learning.advice import answer, ask_menu
from bot.messages.learning.tutor import lesson
from bot.messages.lobby import waiting_hand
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
from bot.messages.names import Names, nameplates
from bot.messages.position import alt_text
from bot.messages.rules import fairness
from bot.messages.seating import onlooker_message, seating_text
from bot.messages.status import closing_row, looking_back, over, status
from bot.messages.text_table import table_text
from bot.table.sight import Sight
from bot.table.terms import Kind, Stage
from engine.game.cards import arrange
from engine.game.moves import Move
from engine.game.view import View
from render import hand_picture
from render.style import Say, Style


def hand_message(sight: Sight, style: Style) -> Message:
    """Show a table to one of its players."""
    say, view = style.say, sight.view
    if view is None:
        return waiting_hand(sight, say)
    if sight.sitter is None:
        return onlooker_message(say, sight)
    if sight.kind is Kind.DAILY and over(sight):
        return daily_ending(sight, view, style)
    names = Names(say, sight)
    draw = partial(hand_picture, view, nameplates(say, sight), style, counted=sight.counted)
    away = say("hand-away") if sight.sitter.away and sight.stage is Stage.PLAYING else None
    playing = sight.stage is Stage.PLAYING
    tutored = sight.sitter.tutor and (playing or sight.stage is Stage.FINISHED)
    question = sight.question if tutored and sight.to_act else None
    told = answer(say, sight, view, question) if question else None
    hinted = question.move if question and question.hint else None
    text = lesson(say, sight, view, told) if tutored else status(names, sight, view)
    return message(
        Illustration(
            say, draw, alt_text(say, sight, view), partial(table_text, style, sight, view)
        ),
        lines(
            text,
            seating_text(names, sight),
            _stakes(say, sight, view),
            _last_deal(names, view),
            away,
        ),
        # Above the cards, so that they stay where they are as it comes and goes.
        ask_menu(say, sight, view) if tutored and sight.to_act else None,
        *(_move_rows(sight, view, style, hinted) if playing else ()),
        *([closing_row(say, sight)] if over(sight) else _tool_rows(say, sight, tutored)),
    )


def _stakes(say: Say, sight: Sight, view: View) -> str | None:
    """Say what is being played, in the first bidding: a phone never shows the public table."""
    if view.number > 1 or view.trumps or sight.stage is not Stage.PLAYING:
        return None
    if sight.kind is Kind.DAILY:
        return lines(small(daily_heading(say, sight.day)), small(fairness(say, sight)))
    # Once a team has forfeited, leaving or stopping changes nobody's result.
    return small(say("hand-rated")) if sight.rated and not sight.forfeiters else None


def _last_deal(names: Names, view: View) -> str | None:
    """Recall the last count during the bidding, for whoever looked away."""
    if view.trumps or view.count or not view.sheet.counts:
        return None
    return last_deal_line(names, view)


def _move_rows(sight: Sight, view: View, style: Style, hinted: Move | None) -> list[Row]:
    legal = view.legal if sight.to_act else ()

    def button(move: Move, tone: Tone) -> Button:
        custom_id = move_id(sight.table, sight.position, move)
        made = move_button(style, move, custom_id, tone, disabled=move not in legal)
        return replace(made, tone=Tone.GO) if move == hinted else made

    if view.count:
        return []
    hand = arrange(view.hand, view.trumps or view.auction.turned.suit)
    cards = [button(card, Tone.MAIN if card in legal else Tone.QUIET) for card in hand]
    if view.trumps:
        return card_rows(cards)
    return [
        tuple(cards),
        tuple(button(bid, Tone.QUIET if hinted else Tone.GO) for bid in view.auction.legal),
    ]


def _tool_rows(say: Say, sight: Sight, tutored: bool) -> list[Row]:
    tools = _tools(say, sight) + looking_back(say, sight, on_hand=True)
    if sight.kind is Kind.DAILY or sight.rated or sight.stage is not Stage.PLAYING:
        return [tools]
    switch = button_id("tutor", sight.table, int(not tutored))
    if not tutored:
        return [(*tools, Button(say("button-tutor"), switch))]
    hint = button_id("hint", sight.table, *sight.position)
    return [
        row(
            Button(say("button-hint"), hint, disabled=not sight.to_act),
            Button(say("button-tutor-off"), switch),
        ),
        tools,
    ]


def _tools(say: Say, sight: Sight) -> Row:
    # Always enabled: a click brings a fresh token, which revives a hand that stopped updating.
    refresh = button_id("refresh", sight.table)
    if sight.stage is Stage.ASIDE:
        return row(Button(say("button-resume"), refresh, Tone.GO))
    if sight.sitter and sight.sitter.away:
        return row(Button(say("button-back"), refresh, Tone.GO))
    return row(Button(say("button-refresh"), refresh))
