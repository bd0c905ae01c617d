"""A hand's cards and bids as buttons. Each keeps its place, disabled while it can't be used."""

from dataclasses import replace

from bot.features.play.bid_buttons import bid_rows, table_bid_ids
from bot.messages.cards import PLAYED, card_index, card_rows, move_button, suit_rows
from bot.messages.ids import button_id, move_id
from bot.messages.message import Button, Row, Tone
from bot.table.view import TableView
from engine.game.cards import Card
from engine.game.moves import Move
from engine.game.open_auction import OpenAuction
from engine.game.view import View
from render.presentation import places
from render.style import Style


def move_rows(table: TableView, view: View, style: Style, hinted: Move | None) -> list[Row]:
    """Offer the bids, then the cards. While bidding, the picture is enough to show the cards."""
    legal = view.legal if table.to_act else ()

    def button(move: Move, lit: Tone) -> Button:
        custom_id = move_id(table.id, table.position, move)
        tone = lit if move in legal else Tone.QUIET
        made = move_button(style, move, custom_id, tone, disabled=move not in legal)
        return replace(made, tone=Tone.GO) if move == hinted else made

    if view.contract:
        return card_rows(
            button(card, Tone.MAIN) if card in view.hand else _played(style, card, place)
            for place, card in enumerate(places(view))
        )
    if isinstance(view.auction, OpenAuction):
        return bid_rows(table, view.auction, style, hinted, table_bid_ids(table))
    return suit_rows(lambda bid: button(bid, Tone.QUIET if hinted else Tone.GO))


def _played(style: Style, card: Card, place: int) -> Button:
    """Tick a card off. A button is as wide as its label, so another would shift its neighbours."""
    label = card_index(style.say, card)
    return Button(label, button_id("played", place), disabled=True, emblem=PLAYED)
