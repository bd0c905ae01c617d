"""The tutor on request: its switch, hints, and what a move would do.

An answer stays in the asker's hand message until the next move.
"""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.learning.auction_advice import bid_prospect, bid_summary, decides_contract
from bot.features.learning.commentary import (
    comparison_text,
    deed_sentence,
    key_of,
    readers_own,
    reason_sentence,
    sign,
    trumps_of,
)
from bot.features.routes import Routes
from bot.messages.auction import turned_card_auction
from bot.messages.cards import bid_name, card_signs, offer_signs, suit_name, trumps_name, value_name
from bot.messages.ids import CHOSEN, ClickedMove
from bot.messages.message import Menu, MenuOption
from bot.messages.names import Names, ShortNames
from bot.runtime.table import Table
from bot.table.play import require_playing
from bot.table.state import Progress, Question, TableState
from bot.table.view import TableView, view_for
from engine.coaching import judging
from engine.coaching.auction import bids_to_advise_on
from engine.coaching.comparison import Comparison, compare_hint
from engine.coaching.prospects import (
    Outlook,
    Prospect,
    TakeAdvice,
    best_count,
    count_for,
    prospect_of,
    prospects,
    take,
    verdict_on,
    ways_round_false_call,
)
from engine.game.cards import Card, Suit, Trumps
from engine.game.deal import Phase
from engine.game.moves import PASS, Bid, Double, Move, Offer
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS
from engine.game.view import View
from engine.players import Agreement, Choice, Signal
from render.style import Say

if TYPE_CHECKING:
    from bot.features.learning.env import Env

routes = Routes()


@routes.click("tutor", on_hand=True)
async def switch(env: "Env", request: Request, table: Table, on: bool) -> None:
    with env.hands.clicked(request, table):
        await table.change(lambda state: set_tutor(state, request.user_id, on))


@routes.click("hint", on_hand=True)
async def ask_for_hint(env: "Env", request: Request, table: Table, deal: int, moves: int) -> None:
    position = Progress(deal, moves)
    with env.hands.clicked(request, table):
        view = view_to_advise(table.state, request.user_id, position, clock.now())
        agreement = table.state.agreement_of(table.state.require_seat(request.user_id))
        think = partial(_compute_hint, position, view, table.state.match.seed.key, agreement)
        await _ask(request, table, await env.thinkers.run(think))


@routes.click("what-if", on_hand=True)
async def ask_what_if(
    env: "Env", request: Request, table: Table, deal: int, moves: int, move: ClickedMove
) -> None:
    with env.hands.clicked(request, table):
        await _ask(request, table, Question(Progress(deal, moves), move))


def _compute_hint(position: Progress, view: View, key: bytes, agreement: Agreement) -> Question:
    choice = judging.hint(view, key, agreement)
    return Question(position, choice.move, choice, compare_hint(view, choice, agreement))


async def _ask(request: Request, table: Table, question: Question) -> None:
    """Put a question about a legal move to the tutor."""

    def ask(state: TableState) -> TableState:
        view = view_to_advise(state, request.user_id, question.position, clock.now())
        if question.move not in view.legal:
            raise Refusal("refuse-unknown-button")
        return state.with_transient(question=question)

    await table.change(ask)


def set_tutor(state: TableState, user_id: int, on: bool) -> TableState:
    """Switch a person's tutor on or off."""
    seat = state.require_seat(user_id)
    if state.stage.ended:
        raise Refusal("refuse-ended")
    _require_tutor_allowed(state)
    return state.with_sitter(seat, tutor=on)


def _require_tutor_allowed(state: TableState) -> None:
    if state.rated or not state.policy.tutor:
        raise Refusal("refuse-no-tutor")


def view_to_advise(state: TableState, user_id: int, position: Progress, now: datetime) -> View:
    """Return what the asker sees, or refuse unless they have the tutor and a move to make."""
    require_playing(state, now)
    _require_tutor_allowed(state)
    table = view_for(state, user_id, now, None)
    if not (table.sitter and table.sitter.tutor):
        raise Refusal("refuse-tutor-off")
    if table.view is None or table.position != position or not table.to_act:
        raise Refusal("refuse-stale")
    return table.view


def ask_menu(say: Say, table: TableView, view: View) -> Menu:
    """List the moves that can be asked about. A card's outlook shows in the list itself."""
    if view.phase is Phase.PLAYING:
        prompt = say("tutor-ask-card")
        options = [
            MenuOption(sign(say, one.card), str(one.card), say(key_of("outlook", one.outlook)))
            for one in prospects(view)
        ]
    elif view.auction.turned:
        prompt = say("tutor-ask-bid" if PASS in view.legal else "tutor-ask-take")
        options = [MenuOption(_bid_label(say, bid), str(bid)) for bid in view.auction.legal]
    else:
        prompt, options = say("tutor-ask-call"), _open_bid_options(say, view, table.question)
    return Menu(prompt, ask_what_if.id(table.id, *table.position, CHOSEN), tuple(options))


def answer(say: Say, table: TableView, view: View, question: Question) -> str:
    """Answer the reader's question."""
    if question.hint:
        signal = _own_signal(table, view)
        return hint(say, view, question.hint, table.picked, signal, question.comparison)
    return what_if(ShortNames(say, table), view, question.move)


def what_if(names: Names, view: View, move: Move) -> str:
    """Say what a legal move would do, and its risk."""
    if isinstance(move, Card):
        told = _card_prospect(names, view, move)
    elif view.auction.turned:
        told = _take_or_pass_prospect(names.say, view, move)
    else:
        told = bid_prospect(names, view, move)
    return names.say("tutor-answer", text=" ".join(told))


def hint(
    say: Say,
    view: View,
    choice: Choice,
    picked: Trumps | None = None,
    signal: Signal = Signal.DIRECT,
    comparison: Comparison | None = None,
) -> str:
    """Give a move with its reason and its gain. `picked` is the trumps whose values are on screen.

    A bid's buttons are named last, as a phone may show only the foot of the hint.
    """
    move, told = choice.move, [reason_sentence(say, view, choice, signal, readers_own(say))]
    if view.auction.turned and PASS in view.legal:
        told += _by_rule_of_thumb(say, view, move)
    if comparison and comparison.gains:
        told.append(comparison_text(say, view, comparison, readers_own(say)))
    reason = " ".join(told)
    if isinstance(move, Card):
        return say("hint-card", card=sign(say, move), rank=move.rank.letter, reason=reason)
    if isinstance(move, Suit):
        return say("hint-take", suit=suit_name(say, move), reason=reason)
    if isinstance(move, Offer):
        trumps, value = trumps_name(say, move.trumps), value_name(say, move.value)
        buttons = {"trumps": trumps.capitalize(), "value": value.capitalize()}
        key = "hint-bid-value" if picked is move.trumps else "hint-bid"
        return say(key, bid=offer_signs(say, move), reason=reason, **buttons)
    if isinstance(move, Double):
        return say("hint-call", call=bid_name(say, view.rules, move).capitalize(), reason=reason)
    return say("hint-pass", reason=reason)


def _by_rule_of_thumb(say: Say, view: View, hinted: Move) -> Iterator[str]:
    """Give the hand's count, unless the hint goes against it: then its gain is the reason."""
    count = count_for(view, hinted) if isinstance(hinted, Suit) else best_count(view)
    if verdict_on(count) is not (TakeAdvice.TAKE if hinted is PASS else TakeAdvice.PASS):
        yield say("thumb-count", count=count, verdict=verdict_on(count))


def _own_signal(table: TableView, view: View) -> Signal:
    assert view.seat
    return table.agreement_of(view.seat).call


def _open_bid_options(say: Say, view: View, question: Question | None) -> list[MenuOption]:
    bids = bids_to_advise_on(view)
    bids += (bid for bid in view.auction.legal if question and bid == question.move)
    return [
        MenuOption(
            bid_name(say, view.rules, bid).capitalize(), str(bid), bid_summary(say, view, bid)
        )
        for bid in dict.fromkeys(bids)
    ]


def _bid_label(say: Say, bid: Bid) -> str:
    if not isinstance(bid, Suit):
        return say("button-pass")
    return say("prospect-take-label", suit=suit_name(say, bid))


def _card_prospect(names: Names, view: View, card: Card) -> Iterator[str]:
    against = view.trick.best.card if view.trick else None
    prospect = prospect_of(view, card, _own_signal(names.table, view))
    yield deed_sentence(names.say, view, prospect.deed, card, against, readers_own(names.say))
    yield from _risks(names, view, prospect)


def _risks(names: Names, view: View, prospect: Prospect) -> Iterator[str]:
    """Say who would get the trick, what the card would cost, and what it would tell partner."""
    say, points = names.say, prospect.card.points(prospect.trick.trumps)
    has_choice = len(view.legal) > 1
    outlook, suit = prospect.outlook, suit_name(say, prospect.trick.led)
    yield say(
        "prospect-stake", outlook=say(key_of("outlook", outlook)), points=prospect.trick.points
    )
    if outlook is Outlook.AT_RISK:
        if prospect.higher:
            yield say("prospect-higher", cards=card_signs(say, prospect.higher))
        if prospect.ruffer:
            yield say("prospect-ruffer", name=names.seat(prospect.ruffer), suit=suit)
    elif outlook is Outlook.UNLESS_TRUMPED:
        key = "prospect-suit-short" if prospect.short else "prospect-suit-long"
        yield say(key, count=prospect.others, suit=suit)
    elif outlook is Outlook.LOST and has_choice:
        yield say("prospect-gives" if points else "prospect-gives-nothing", points=points)
    elif outlook is Outlook.UP_TO_PARTNER and has_choice and points:
        yield say("prospect-may-give", points=points)
    if view.seat and outlook in (Outlook.SURE, Outlook.LOST):
        winners = view.seat.team if outlook is Outlook.SURE else view.seat.team.other
        yield from decides_contract(say, view, winners, prospect.trick.points)
    if prospect.spends_master:
        yield say("prospect-spends-master")
    if prospect.bares:
        yield say("prospect-bares", card=sign(say, prospect.bares), trumps=trumps_of(view))
    if prospect.asks:
        key = "prospect-false-call" if prospect.misleads else "prospect-call"
        yield say(key, suit=suit_name(say, prospect.asks))
    if prospect.promises:
        key = "prospect-false-ten" if prospect.misleads else "prospect-ten"
        yield say(key, card=sign(say, prospect.promises))
    signal = _own_signal(names.table, view)
    if has_choice and prospect.misleads and not ways_round_false_call(view, prospect.card, signal):
        yield say("prospect-no-way-round")
    if not has_choice:
        yield say("prospect-only-card")


def _take_or_pass_prospect(say: Say, view: View, bid: Bid) -> Iterator[str]:
    if not isinstance(bid, Suit):
        if not (left := view.auction.bid(bid).legal):
            yield say("prospect-pass-last")
        else:
            yield say("prospect-pass" if PASS in left else "prospect-pass-forces")
        return
    hand = take(view.hand, turned_card_auction(view).turned, bid)
    key = "prospect-take" if hand.trumps else "prospect-take-none"
    yield say(key, suit=suit_name(say, bid), cards=card_signs(say, hand.trumps))
    key = "prospect-take-missing" if hand.missing else "prospect-take-best"
    yield say(key, cards=card_signs(say, hand.missing))
    if hand.belotes:
        yield say("prospect-take-belote", points=BELOTE_POINTS)
    if hand.tops:
        yield say("prospect-take-aces", cards=card_signs(say, hand.tops))
    if PASS in view.legal:
        count = count_for(view, bid)
        yield say("thumb-count", count=count, verdict=verdict_on(count))
    points_at_risk = round(DEAL_POINTS, -1) if view.rules.rounding else DEAL_POINTS
    yield say("prospect-take-risk", points=points_at_risk)
