"""A position from one seat: what has been played, its picture, and its moves as buttons."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from bot import clock
from bot.features.learning.commentary import sign
from bot.messages.cards import (
    bid_name,
    card_rows,
    emblem,
    move_button,
    offer_signs,
    rows_of,
    suit_name,
    suit_rows,
)
from bot.messages.message import Button, Row, Tone, lines, small
from bot.messages.names import Names, ShortNames
from bot.messages.text_table import announcement_lines
from bot.table.people import Person
from bot.table.view import TableView, mock_view
from engine.game.cards import Card, Suit
from engine.game.deal import Deal
from engine.game.moves import PASS, Double, Move, Offer
from engine.game.seats import Seat
from engine.game.sheet import Sheet
from engine.game.view import View
from render.presentation import in_order
from render.style import Say, Style

_MOST_BIDS_LISTED = 24
_COLUMN = 7
"""Four of these are as many characters as a phone shows on a line."""


def seated(
    person: Person, seat: Seat, deal: Deal, earlier: Sheet | None = None
) -> tuple[TableView, View]:
    """Return what a seat knows of a deal, at a table of its own."""
    table = replace(mock_view(person, seat, deal, clock.now(), earlier), counted=deal.over)
    assert table.view
    return table, table.view


def move_label(say: Say, view: View, move: Move) -> str:
    """`J♥`, `90♥`, `takes hearts`, `passes`."""
    if move is PASS:
        return say("puzzle-passes")
    if isinstance(move, Suit):
        return say("puzzle-takes", suit=suit_name(say, move))
    if isinstance(move, Card):
        return sign(say, move)
    return offer_signs(say, move) if isinstance(move, Offer) else bid_name(say, view.rules, move)


def history_lines(say: Say, table: TableView, view: View) -> Iterator[str]:
    """List the bids, the finished tricks and the announcements."""
    names, spoken = ShortNames(say, table), view.auction.spoken
    # The passes that end an auction tell nothing.
    while view.contract and spoken[-1][1] is PASS:
        spoken = spoken[:-1]
    bids = [f"{names.seat(seat)}\u00a0{move_label(say, view, bid)}" for seat, bid in spoken]
    if turned := view.auction.turned:
        bids.insert(0, say("puzzle-turned", card=sign(say, turned)))
    if bids:
        yield small("…" * (len(bids) > _MOST_BIDS_LISTED), *bids[-_MOST_BIDS_LISTED:])
    yield from announcement_lines(names, view)
    if view.tricks:
        yield _trick_grid(Names(say, table, plain=True), view)
        yield small(say("puzzle-lead"))


def _trick_grid(names: Names, view: View) -> str:
    """Give each player a column, in playing order, and each trick a line. `›` marks its lead."""
    assert view.seat
    say, seats = names.say, view.rules.playing_order_from(view.seat)
    whole = (names.bare(seat).replace("`", "'") for seat in seats)
    heads = (name if len(name) < _COLUMN else f"{name[: _COLUMN - 2]}." for name in whole)
    rows = ["  " + "".join(head.ljust(_COLUMN) for head in heads)]
    for number, trick in enumerate(view.tricks, 1):
        cards, leader = dict(trick.plays), trick.plays[0].seat
        # A suit's sign ends with a selector, which has no width.
        cells = (
            f"{'›' if seat is leader else ' '}{sign(say, cards[seat])}".ljust(_COLUMN + 1)
            for seat in seats
        )
        rows.append(f"{number}{''.join(cells)}")
    return lines("```", *map(str.rstrip, rows), "```")


def choice_rows(
    style: Style, view: View, offered: Collection[Move], move_id: Callable[[Move], str]
) -> list[Row]:
    """Offer some moves. A card or a turned card's suit that can't be chosen is disabled."""

    def button(move: Move) -> Button:
        tone = Tone.MAIN if move in offered else Tone.QUIET
        if not isinstance(move, Offer | Double):
            # Pass is as bright as the rest: it may be the answer.
            made = move_button(style, move, move_id(move), tone, move not in offered)
            return replace(made, tone=tone)
        suit = move.trumps.suit if isinstance(move, Offer) else None
        label = bid_name(style.say, view.rules, move).capitalize()
        mark = emblem(suit, style.four_colours) if suit else None
        return Button(label, move_id(move), tone, emblem=mark)

    if view.contract:
        return card_rows(map(button, in_order(view)))
    if view.auction.turned:
        return suit_rows(button)
    return rows_of(2, map(button, sorted(offered, key=lambda one: not isinstance(one, Offer))))
