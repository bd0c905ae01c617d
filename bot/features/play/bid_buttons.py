"""The buttons of an open auction. A bid takes two taps: its trumps, then its value."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.messages.bids import trumps_name, value_name
from bot.messages.cards import emblem, rows_of
from bot.messages.ids import button_id, move_id
from bot.messages.message import Button, Row, Tone
from bot.table.view import TableView
from engine.game.cards import Trumps
from engine.game.moves import BID_VALUES, DOUBLE, PASS, REDOUBLE, Move, Offer
from engine.game.open_auction import OpenAuction
from render.style import Style

# What a phone holds without wrapping.
_TRUMPS_A_LINE = 2
_VALUES_A_LINE = 4


class BidIds(NamedTuple):
    """Makes the ids of the buttons."""

    move: Callable[[Move], str]
    pick: Callable[..., str]
    """Given the trumps, or nothing to go back to choosing them."""


def table_bid_ids(table: TableView) -> BidIds:
    return BidIds(
        partial(move_id, table.id, table.position),
        partial(button_id, "pick", table.id, *table.position),
    )


def bid_rows(
    table: TableView, auction: OpenAuction, style: Style, hinted: Move | None, ids: BidIds
) -> list[Row]:
    """Offer the trumps or, once they are picked, the values: four rows, with Pass in the last."""
    say, legal = style.say, auction.legal if table.to_act else ()

    def button(move: Move, label: str, lit: Tone) -> Button:
        tone = Tone.GO if move == hinted else lit if move in legal else Tone.QUIET
        return Button(label, ids.move(move), tone, disabled=move not in legal)

    passing = button(PASS, say("button-pass"), Tone.QUIET)
    wanted = hinted.trumps if isinstance(hinted, Offer) else None
    if table.picked:
        values = (
            button(Offer(value, table.picked), value_name(say, value).capitalize(), Tone.MAIN)
            for value in BID_VALUES
        )
        elsewhere = hinted not in (None, PASS) and wanted is not table.picked
        back = Button(say("button-other-trumps"), ids.pick(), Tone.GO if elsewhere else Tone.QUIET)
        # Not beside Pass, where a second tap on it would land on Double.
        return [*rows_of(_VALUES_A_LINE, (*values, back)), (passing,)]
    biddable = any(isinstance(bid, Offer) for bid in legal)
    trumps = (
        _trumps_button(style, one, ids.pick(one), one is wanted, biddable)
        for one in auction.trumps_offered
    )
    call = REDOUBLE if DOUBLE in auction.bids else DOUBLE
    doubling = button(call, say(f"button-{call}", game=table.rules.variant), Tone.DANGER)
    rows = rows_of(_TRUMPS_A_LINE, trumps)
    # With only the four suits, doubling fills the row that the values will need.
    return [*rows, (passing, doubling)] if len(rows) == 3 else [*rows, (doubling,), (passing,)]


def _trumps_button(
    style: Style, trumps: Trumps, custom_id: str, hinted: bool, biddable: bool
) -> Button:
    """Make a button that is no move: it is grey, and its dots say that there is more to choose."""
    return Button(
        trumps_name(style.say, trumps).capitalize() + "…",
        custom_id,
        Tone.GO if hinted else Tone.QUIET,
        disabled=not biddable,
        emblem=emblem(trumps.suit, style.four_colours) if trumps.suit else None,
    )
