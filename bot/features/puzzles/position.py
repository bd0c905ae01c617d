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
    suit_rows,
)
from bot.messages.deal_text import announcement_sentence
from bot.messages.declarations import declaration_sentences
from bot.messages.message import Button, Row, Tone, small
from bot.messages.names import Names
from bot.table.people import Person
from bot.table.view import TableView, mock_view
from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.moves import PASS, Double, Move, Offer
from engine.game.seats import Seat
from engine.game.sheet import Sheet
from engine.game.view import View
from render.presentation import in_order
from render.style import Say, Style

_MOST_BIDS_LISTED = 24


def seated(
    person: Person, seat: Seat, deal: Deal, earlier: Sheet | None = None
) -> tuple[TableView, View]:
    """Return what a seat knows of a deal, at a table of its own."""
    table = replace(mock_view(person, seat, deal, clock.now(), earlier), counted=deal.over)
    assert table.view
    return table, table.view


def move_label(say: Say, view: View, move: Move) -> str:
    """`J♥`, `90♥`, `hearts`, `pass`."""
    if isinstance(move, Card):
        return sign(say, move)
    return offer_signs(say, move) if isinstance(move, Offer) else bid_name(say, view.rules, move)


def history_lines(names: Names, view: View) -> Iterator[str]:
    """List the bids, then a finished trick a line, with its leader and its winning card in bold."""
    say, spoken = names.say, view.auction.spoken
    # The passes that end an auction tell nothing.
    while view.contract and spoken[-1][1] is PASS:
        spoken = spoken[:-1]
    bids = [f"{names.seat(seat)}\u00a0{move_label(say, view, bid)}" for seat, bid in spoken]
    if turned := view.auction.turned:
        bids.insert(0, say("puzzle-turned", card=sign(say, turned)))
    if bids:
        yield small("…" * (len(bids) > _MOST_BIDS_LISTED), *bids[-_MOST_BIDS_LISTED:])
    for number, trick in enumerate(view.tricks, 1):
        cards = (
            f"**{sign(say, card)}**" if seat is trick.winner else sign(say, card)
            for seat, card in trick.plays
        )
        leader = names.seat(trick.plays[0].seat)
        yield small(say("puzzle-trick", number=number, name=leader, cards=" ".join(cards)))
    shown = {(one.seat, one.kind) for one in view.shown}
    for said in view.announcements:
        if (said.seat, said.call) not in shown:
            yield small(announcement_sentence(names, view, said))
    yield from map(small, declaration_sentences(names, view))


def choice_rows(
    style: Style, view: View, offered: Collection[Move], move_id: Callable[[Move], str]
) -> list[Row]:
    """Offer some moves. A card or a turned card's suit that can't be chosen is disabled."""

    def button(move: Move) -> Button:
        tone = Tone.MAIN if move in offered else Tone.QUIET
        if not isinstance(move, Offer | Double):
            return move_button(style, move, move_id(move), tone, move not in offered)
        suit = move.trumps.suit if isinstance(move, Offer) else None
        label = bid_name(style.say, view.rules, move).capitalize()
        mark = emblem(suit, style.four_colours) if suit else None
        return Button(label, move_id(move), tone, emblem=mark)

    if view.contract:
        return card_rows(map(button, in_order(view)))
    if view.auction.turned:
        return suit_rows(button)
    return rows_of(2, map(button, sorted(offered, key=lambda one: not isinstance(one, Offer))))
