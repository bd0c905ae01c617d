"""Playing from a hand: the buttons of its bids and cards, their clicks, and `/belote hand`."""

import asyncio
from collections.abc import Callable, Set
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.play.leaving import ask_which_table
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.cards import (
    PLAYED,
    card_index,
    card_rows,
    emblem,
    move_button,
    rows_of,
    suit_rows,
    trumps_name,
    value_name,
)
from bot.messages.ids import ClickedMove, move_id
from bot.messages.message import Button, Row, Tone, note
from bot.runtime.table import Table
from bot.table import play
from bot.table.people import Phrase
from bot.table.play import ask_next_deal, claim_the_rest, pick_trumps
from bot.table.state import Progress
from bot.table.view import TableView
from engine.game.cards import Card, Trumps
from engine.game.moves import DOUBLE, HIGH_VALUES, PASS, REDOUBLE, Move, Offer
from engine.game.open_auction import OpenAuction
from engine.game.view import View
from render.presentation import places
from render.style import Style

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()

# What a phone holds without wrapping.
_TRUMPS_PER_ROW = 2
_VALUES_PER_ROW = 4


@routes.answer(ids.MOVE, on_hand=True)
async def move(
    env: "Env", request: Request, table: Table, deal: int, moves: int, chosen: ClickedMove
) -> None:
    position = Progress(deal, moves)
    with env.hands.clicked(request, table):
        await table.change(
            lambda state: play.person_plays(state, request.user_id, position, chosen, clock.now())
        )
    env.limiter.give_back(request.user_id)


@routes.click("pick", on_hand=True)
async def pick(
    env: "Env",
    request: Request,
    table: Table,
    deal: int,
    moves: int,
    trumps: Trumps | None = None,
    high: bool = False,
) -> None:
    position = Progress(deal, moves)
    with env.hands.clicked(request, table):
        await table.change(
            lambda state: pick_trumps(state, request.user_id, position, trumps, clock.now(), high)
        )


@routes.answer(ids.REFRESH)
async def refresh(env: "Env", request: Request, table: Table) -> None:
    # An onlooker, or someone who has stood up, has a hand too: it says why they have no cards.
    seated = not table.state.policy.public or table.state.seat_of(request.user_id) is not None
    with env.hands.clicked(request, table, seated=seated):
        if seated:
            await env.starter.resume(request, table)


@routes.click("tutor-locked")
async def explain_no_tutor(env: "Env", request: Request) -> None:
    await request.tell(note(request.say("tutor-locked")))


@routes.answer(ids.HAND)
async def my_hand(env: "Env", request: Request, table: Table) -> None:
    await env.starter.rejoin(request, table)


@routes.command("hand")
async def hand(env: "Env", request: Request) -> None:
    own = await env.tables.unfinished(request.scope, request.user_id, request.venue)
    if not own:
        raise Refusal("refuse-no-game")
    if len(own) == 1:
        await env.starter.rejoin(request, own[0])
    else:
        await ask_which_table(env, request, own, ids.HAND)


@routes.click("next-deal", on_hand=True)
async def next_deal(env: "Env", request: Request, table: Table, deal: int) -> None:
    with env.hands.clicked(request, table):
        await table.change(lambda state: ask_next_deal(state, request.user_id, deal, clock.now()))


@routes.click("all-mine", on_hand=True)
async def all_mine(env: "Env", request: Request, table: Table, deal: int, moves: int) -> None:
    position = Progress(deal, moves)
    with env.hands.clicked(request, table):
        await table.change(
            lambda state: claim_the_rest(state, request.user_id, position, clock.now())
        )


@routes.click("remark", on_hand=True)
async def remark(env: "Env", request: Request, table: Table, deal: int, phrase: Phrase) -> None:
    with env.hands.clicked(request, table):
        state = await table.change(lambda state: play.remark(state, request.user_id, deal, phrase))
    seat = state.require_seat(request.user_id)
    step = partial(play.clear_bubble, seat=seat, said=state.transient.remarks[seat])

    async def clear() -> None:
        await table.change(step)

    asyncio.get_running_loop().call_later(
        play.BUBBLE_SECONDS, lambda: env.background.start(clear(), f"table {state.id}: a bubble")
    )


def move_rows(table: TableView, view: View, style: Style, hinted: Move | None) -> list[Row]:
    """Offer the bids, then the cards. Each keeps its position, disabled while it can't be used."""
    legal = view.legal if table.to_act else ()

    def button(move: Move, enabled_tone: Tone) -> Button:
        custom_id = move_id(table.id, table.position, move)
        tone = enabled_tone if move in legal else Tone.QUIET
        made = move_button(style, move, custom_id, tone, disabled=move not in legal)
        return replace(made, tone=Tone.GO) if move == hinted else made

    if view.contract:
        return card_rows(
            button(card, Tone.MAIN)
            if card in view.hand
            else _played_card_button(style, card, index)
            for index, card in enumerate(places(view))
        )
    if isinstance(view.auction, OpenAuction):
        bid_ids = BidIds(
            partial(move_id, table.id, table.position), partial(pick.id, table.id, *table.position)
        )
        return bid_rows(table, view.auction, style, hinted, bid_ids)
    return suit_rows(lambda bid: button(bid, Tone.QUIET if hinted else Tone.GO))


def _played_card_button(style: Style, card: Card, index: int) -> Button:
    """Show a played card, ticked. It keeps its label, or its neighbours would shift."""
    label = card_index(style.say, card)
    return Button(label, ids.played_id(index), disabled=True, emblem=PLAYED)


class BidIds(NamedTuple):
    """Makes the ids of the buttons."""

    move: Callable[[Move], str]
    pick: Callable[..., str]
    """Given the trumps, and True for the high values; or nothing, to put the values away."""


def bid_rows(
    table: TableView, auction: OpenAuction, style: Style, hinted: Move | None, ids: BidIds
) -> list[Row]:
    """Offer the trumps, Pass and Double, and above them the values of the trumps picked.

    A chat is anchored at its foot, so the values move no button, and a second tap on the trumps
    lands on them again.
    """
    say, legal, picked = style.say, auction.legal if table.to_act else (), table.picked

    def button(move: Move, label: str, enabled_tone: Tone) -> Button:
        tone = Tone.GO if move == hinted else enabled_tone if move in legal else Tone.QUIET
        return Button(label, ids.move(move), tone, disabled=move not in legal)

    wanted = hinted if isinstance(hinted, Offer) else None
    open_values = {bid.value for bid in legal if isinstance(bid, Offer)}
    values: list[Button] = []
    if picked:
        shown, others = _pages(auction.values_offered, open_values, table.picked_high)
        values += (
            button(Offer(value, picked), value_name(say, value).capitalize(), Tone.MAIN)
            for value in shown
        )
        if open_values.intersection(others):
            there = wanted and wanted.trumps is picked and wanted.value in others
            turn = ids.pick(picked, others[0] in HIGH_VALUES)
            values.append(Button(f"{others[0]}+", turn, Tone.GO if there else Tone.QUIET))
        values.append(Button(say("button-other-trumps"), ids.pick()))
    tones = {wanted and wanted.trumps: Tone.GO, picked: Tone.MAIN}
    trumps = (
        _trumps_button(style, one, ids.pick(one), tones.get(one, Tone.QUIET), bool(open_values))
        for one in auction.trumps_offered
    )
    double = REDOUBLE if DOUBLE in auction.bids else DOUBLE
    doubling = button(double, say(f"button-{double}", game=table.rules.variant), Tone.DANGER)
    return [
        *rows_of(_VALUES_PER_ROW, values),
        *rows_of(_TRUMPS_PER_ROW, trumps),
        (button(PASS, say("button-pass"), Tone.QUIET), doubling),
    ]


def _pages(
    offered: tuple[int, ...], legal: Set[int], high_asked: bool
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return the values to show, and those that are a tap away.

    A message can't hold them all, so 170 to 240 take the places of 80 to 150.
    """
    high = tuple(value for value in offered if value in HIGH_VALUES)
    usual = tuple(value for value in offered if value not in HIGH_VALUES)
    low, rest = usual[: len(high)], usual[len(high) :]
    if high_asked or legal.isdisjoint(low):
        return high + rest, low
    return usual, high


def _trumps_button(
    style: Style, trumps: Trumps, custom_id: str, tone: Tone, biddable: bool
) -> Button:
    """Make the first tap of a bid, with dots to show that a value is still to choose."""
    return Button(
        trumps_name(style.say, trumps).capitalize() + "…",
        custom_id,
        tone,
        disabled=not biddable,
        emblem=emblem(trumps.suit, style.four_colours) if trumps.suit else None,
    )
