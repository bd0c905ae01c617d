"""The tutor's answers: what a move would do, and which one Hard would choose."""

from collections.abc import Iterator

from bot.features.learning.commentary import (
    deed_sentence,
    key_of,
    reason_sentence,
    sign,
)
from bot.messages.cards import card_signs, suit_name
from bot.messages.ids import button_id
from bot.messages.message import Menu, Option
from bot.messages.names import Names, ShortNames
from bot.messages.turned_card import turned_card_auction
from bot.table.state import Question
from bot.table.view import TableView
from engine.coaching.prospects import Outlook, Prospect, prospects, take
from engine.game.cards import Card, Suit
from engine.game.moves import PASS, Bid, Move
from engine.game.public_deal import Phase
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS
from engine.game.view import View
from engine.players import Choice
from render.style import Say

# With this few cards of a suit between three players, one of them is likely to have none.
_SHORT_SUIT = 3


def ask_menu(say: Say, table: TableView, view: View) -> Menu:
    """List the moves that can be asked about. A card's outlook shows in the list itself."""
    options = [
        Option(sign(say, one.card), str(one.card), say(key_of("outlook", one.outlook)))
        for one in prospects(view)
    ] or [Option(_bid_label(say, bid), str(bid)) for bid in view.auction.legal]
    prompt = say("tutor-ask-card" if view.phase is Phase.PLAYING else "tutor-ask-bid")
    return Menu(prompt, button_id("what-if", table.id, *table.position), tuple(options))


def answer(say: Say, table: TableView, view: View, question: Question) -> str:
    """Answer the reader's question."""
    if question.hint:
        return hint(say, view, question.hint)
    return what_if(ShortNames(say, table), view, question.move)


def what_if(names: Names, view: View, move: Move) -> str:
    """Say what a legal move would do, and its risk."""
    told = _card(names, view, move) if isinstance(move, Card) else _bid(names.say, view, move)
    return names.say("tutor-answer", text=" ".join(told))


def hint(say: Say, view: View, choice: Choice) -> str:
    """Give Hard's move from the reader's own view, with its reason."""
    move, reason = choice.move, reason_sentence(say, choice)
    if choice.overruled and (point := point_of(say, view, move)):
        reason = f"{point} {reason}"
    if isinstance(move, Card):
        return say("hint-card", card=sign(say, move), reason=reason)
    if isinstance(move, Suit):
        return say("hint-take", suit=suit_name(say, move), reason=reason)
    return say("hint-pass", reason=reason)


def point_of(say: Say, view: View, move: Move) -> str:
    """Say what there is to be said for a move that no convention speaks for."""
    if isinstance(move, Card):
        outlook = _prospect(view, move).outlook
        good = outlook in (Outlook.SURE, Outlook.UNLESS_TRUMPED)
        return f"{say(key_of('outlook', outlook))}." if good else ""
    return next(_bid(say, view, move)) if isinstance(move, Suit) else ""


def _bid_label(say: Say, bid: Bid) -> str:
    if bid is PASS:
        return say("button-pass")
    return say("prospect-take-label", suit=suit_name(say, bid))


def _prospect(view: View, card: Card) -> Prospect:
    return next(one for one in prospects(view) if one.card == card)


def _card(names: Names, view: View, card: Card) -> Iterator[str]:
    against = view.trick.best.card if view.trick else None
    yield deed_sentence(names.say, view, _prospect(view, card).deed, card, against)
    yield from risks(names, view, card)


def risks(names: Names, view: View, card: Card) -> Iterator[str]:
    """Say who would get the trick, and what the card would cost."""
    say, prospect = names.say, _prospect(view, card)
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
        key = "prospect-suit-short" if prospect.others <= _SHORT_SUIT else "prospect-suit-long"
        yield say(key, count=prospect.others, suit=suit)
    elif outlook is Outlook.LOST:
        points = card.points(prospect.trick.trumps)
        yield say("prospect-gives" if points else "prospect-gives-nothing", points=points)
    if prospect.spends_master:
        yield say("prospect-spends-master")
    if prospect.bares:
        yield say("prospect-bares", card=sign(say, prospect.bares))


def _bid(say: Say, view: View, bid: Bid) -> Iterator[str]:
    if bid is PASS:
        yield say("prospect-pass-last" if len(view.auction.bids) == 7 else "prospect-pass")
        return
    hand = take(view.hand, turned_card_auction(view).turned, bid)
    key = "prospect-take" if hand.trumps else "prospect-take-none"
    yield say(key, suit=suit_name(say, bid), cards=card_signs(say, hand.trumps))
    key = "prospect-take-missing" if hand.missing else "prospect-take-best"
    yield say(key, cards=card_signs(say, hand.missing))
    if hand.belote:
        yield say("prospect-take-belote", points=BELOTE_POINTS)
    if hand.aces:
        yield say("prospect-take-aces", cards=card_signs(say, hand.aces))
    yield say("prospect-take-risk", points=DEAL_POINTS)
