"""What the screens of duplicate deals share: names, standings, and an attempt's hand."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bot.features.challenges.challenge import (
    SEAT,
    Challenge,
    ComparedPolicy,
    Contender,
    DealScore,
    Placed,
)
from bot.features.play.hand_message import hand_message
from bot.features.play.table_message import log_and_review_buttons
from bot.messages import ids
from bot.messages.cards import contract_name
from bot.messages.message import ALT_LENGTH, Button, Message, Row, lines, row, small
from bot.messages.terms import fairness
from bot.messages.text import countdown, escape, game_name, margin_text, points_text
from bot.table.view import TableView
from engine.game.auction import Contract
from engine.game.rules import Rules
from render.boards import BoardRow
from render.names import told_apart
from render.style import Nameplate, Say, Style

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LONGEST_NAME = 48
"""Once escaped, which can triple it. The league's message has to hold fifty."""


class FieldNames:
    """The names of the contenders on one screen, no two alike."""

    def __init__(self, say: Say, contenders: Iterable[Contender]) -> None:
        people = [one.person for one in contenders]
        plates = (Nameplate(one.name or say("name-forgotten"), one.username) for one in people)
        self._plates = dict(zip((one.id for one in people), told_apart([*plates]), strict=True))

    def plate(self, contender: Contender) -> Nameplate:
        return self._plates[contender.person.id]

    def __call__(self, contender: Contender) -> str:
        name = self.plate(contender).name
        while len(escape(name)) > _LONGEST_NAME:
            name = f"{name[:-2]}…"
        return escape(name)


def game_of(say: Say, challenge: Challenge) -> str:
    return game_name(say, challenge.rules.name, challenge.deals)


def closing_line(say: Say, challenge: Challenge) -> str:
    return say("challenge-closes", countdown=countdown(challenge.closes_at))


def progress_mark(contender: Contender) -> str:
    return "✅" if contender.ended else "🃏" if contender.begun else "⏳"


def standing_line(say: Say, names: FieldNames, line: Placed, reader: int | None = None) -> str:
    told = say(
        "challenge-standing",
        rank=_MEDALS.get(line.rank, f"`{line.rank}`"),
        name=names(line.contender),
        points=points_text(line.points),
        margin=margin_text(line.margin),
    )
    return f"{told} {say('board-you')}" if line.contender.person.id == reader else told


def board_rows(names: FieldNames, placed: Iterable[Placed]) -> list[BoardRow]:
    return [
        BoardRow(
            one.rank, names.plate(one.contender), points_text(one.points), margin_text(one.margin)
        )
        for one in placed
    ]


def plain_text(text: str) -> str:
    """Turn the lines that stand in for a picture into its alt text."""
    return re.sub(r"\\(.)|[*`]", r"\1", text).replace("\n", ". ")[:ALT_LENGTH]


def taker_of(contract: Contract) -> str:
    taker = contract.taker
    return "own" if taker is SEAT else "partner" if taker is SEAT.partner else "other"


def deal_summary(say: Say, rules: Rules, deal: DealScore) -> str:
    """`partner’s 90♥, made`."""
    if deal.contract is None:
        return say("log-passed")
    contract = contract_name(say, rules, deal.contract, signs=True)
    return say(
        "challenge-summary", taker=taker_of(deal.contract), contract=contract, outcome=deal.outcome
    )


def own_deal_lines(say: Say, challenge: Challenge, deals: Sequence[DealScore]) -> Iterator[str]:
    if deals:
        yield small(say("challenge-own-deals"))
    for number, deal in enumerate(deals, 1):
        summary, margin = deal_summary(say, challenge.rules, deal), margin_text(deal.margin)
        yield say("challenge-own-deal", number=number, margin=margin, summary=summary)
    if len(deals) < challenge.deals:
        yield say("challenge-unfinished", count=challenge.deals - len(deals))


def set_aside_line(say: Say, own: Contender | None) -> str | None:
    return say("challenge-set-aside") if own and not own.counts else None


def playing_hand(table: TableView, style: Style, heading: str) -> Message:
    """Show an attempt that is under way."""
    say, policy = style.say, table.policy
    assert isinstance(policy, ComparedPolicy)
    # It has no lobby, so its first bidding shows the hash.
    seed_hash = None if table.view and table.view.contract else small(fairness(say, table))
    closes = small(closing_line(say, policy.challenge))
    return hand_message(
        table, style, lines(small(heading), say("challenge-intro"), closes, seed_hash)
    )


def reading_row(say: Say, table: TableView) -> Row:
    """Make the buttons that look back at an attempt. Its download waits for the close."""
    download = Button(say("button-download"), ids.DOWNLOAD.id(table.id))
    played = table.view is not None and bool(table.view.sheet.counts)
    return row(*log_and_review_buttons(say, table), download if table.seed and played else None)
