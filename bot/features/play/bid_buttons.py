"""The buttons of an open auction. A bid takes two taps: its trumps, then its value."""

from bot.messages.bids import trumps_name, trumps_sign, value_name
from bot.messages.cards import card_rows, emblem
from bot.messages.ids import button_id, move_id
from bot.messages.message import Button, Row, Tone, row
from bot.table.view import TableView
from engine.game.auction import Auction
from engine.game.cards import Trumps
from engine.game.moves import CAPOT_BID, PASS, Double, Move, Offer
from render.style import Style


def bid_rows(table: TableView, auction: Auction, style: Style, hinted: Move | None) -> list[Row]:
    """Offer the trumps or, once they are picked, the values. Passing and doubling come last.

    With the tutor and without pictures, ten values bring a hand to Discord's 40 components.
    """
    offers = [bid for bid in auction.legal if isinstance(bid, Offer)]
    calls = _calls(table, auction, style, hinted)
    wanted = hinted.trumps if isinstance(hinted, Offer) else None
    if table.picked is None:
        trumps = dict.fromkeys(offer.trumps for offer in offers)
        buttons = [_trumps_button(table, style, one, one is wanted) for one in trumps]
        # Two to a line is all that a phone holds of their names.
        return [*zip(buttons[::2], buttons[1::2], strict=True), calls]
    back = Button(
        style.say("button-other-trumps"),
        button_id("pick", table.id, *table.position),
        Tone.GO if wanted not in (None, table.picked) else Tone.QUIET,
    )
    values = [offer for offer in offers if offer.trumps is table.picked]
    return [*_value_rows(table, style, values, hinted), (*calls, back)]


def _trumps_button(table: TableView, style: Style, trumps: Trumps, hinted: bool) -> Button:
    """Make a button that is no move: it is grey, and its dots say that there is more to choose."""
    return Button(
        trumps_name(style.say, trumps).capitalize() + "…",
        button_id("pick", table.id, *table.position, trumps),
        Tone.GO if hinted else Tone.QUIET,
        disabled=not table.to_act,
        emblem=emblem(trumps.suit, style.four_colours) if trumps.suit else None,
    )


def _value_rows(
    table: TableView, style: Style, offers: list[Offer], hinted: Move | None
) -> list[Row]:
    def button(offer: Offer) -> Button:
        label, suit = value_name(style.say, offer.value).capitalize(), offer.trumps.suit
        return Button(
            label if suit else f"{label} {trumps_sign(style.say, offer.trumps)}",
            move_id(table.id, table.position, offer),
            Tone.GO if offer == hinted else Tone.MAIN,
            emblem=emblem(suit, style.four_colours) if suit else None,
        )

    rows = card_rows(button(offer) for offer in offers if offer.value != CAPOT_BID)
    # A capot, which can always be bid, is as wide as two numbers.
    beside = rows.pop() if rows and len(rows[-1]) <= 2 else ()
    return [*rows, (*beside, button(offers[-1]))]


def _calls(table: TableView, auction: Auction, style: Style, hinted: Move | None) -> Row:
    def button(move: Move, label: str, tone: Tone) -> Button:
        custom_id = move_id(table.id, table.position, move)
        return Button(label, custom_id, Tone.GO if move == hinted else tone, not table.to_act)

    say, game = style.say, table.rules.variant
    doubles = (bid for bid in auction.legal if isinstance(bid, Double) and table.to_act)
    return row(
        button(PASS, say("button-pass"), Tone.QUIET),
        *(button(bid, say(f"button-{bid}", game=game), Tone.DANGER) for bid in doubles),
    )
