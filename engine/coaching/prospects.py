"""What a card or a take would do, and its risk, from the view of the seat to move."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.coaching.counting import placed, plays_in_turn, possible, unseen
from engine.coaching.deeds import Deed, card_deed
from engine.game.announcements import belote_cards
from engine.game.cards import Card, Rank, Suit, Trumps, arrange
from engine.game.seats import Seat
from engine.game.trick import Play, Trick, beats
from engine.game.view import View


class Outlook(Enum):
    """Who gets the trick."""

    SURE = auto()
    """The player's team, however the hidden cards lie."""
    UNLESS_TRUMPED = auto()
    """The player's team, unless an opponent turns out to have none of the suit."""
    AT_RISK = auto()
    """The player's team is winning, but a better card or a known void may follow."""
    UP_TO_PARTNER = auto()
    LOST = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Prospect:
    card: Card
    deed: Deed
    trick: Trick
    """The trick with this card on it."""
    outlook: Outlook
    higher: tuple[Card, ...]
    """The better cards of the suit led that an opponent still to play may hold."""
    ruffer: Seat | None
    """An opponent still to play who has none of the suit led, and may have a trump that wins."""
    others: int
    """How many cards of the suit led the other three players hold."""
    spends_master: bool
    """It is the best of its suit, and would be given up without heading the trick."""
    bares: Card | None
    """A suit's second card that it would leave alone, with the first still out."""


@dataclass(frozen=True, slots=True)
class Take:
    """The hand that a take would give, the turned card included."""

    trumps: tuple[Card, ...]
    aces: tuple[Card, ...]
    """Those of the other suits."""
    missing: tuple[Card, ...]
    """Of the jack and the nine of trumps."""
    belote: bool


def prospects(view: View) -> list[Prospect]:
    """Weigh each card that the seat may play."""
    if view.obligation is None:
        return []
    hands, cards = possible(view), arrange(view.obligation.cards, view.hand_order)
    return [_prospect(view, hands, card) for card in cards]


def prospect_of(view: View, card: Card) -> Prospect:
    """Weigh one card that the seat may play."""
    return _prospect(view, possible(view), card)


def take(five: tuple[Card, ...], turned: Card, trumps: Suit) -> Take:
    """Tell what a seat would hold if it took the turned card, in a suit."""
    hand = arrange((*five, turned), trumps)
    best = (Card(trumps, Rank.JACK), Card(trumps, Rank.NINE))
    return Take(
        trumps=tuple(card for card in hand if card.suit is trumps),
        aces=tuple(card for card in hand if card.rank is Rank.ACE and card.suit is not trumps),
        missing=tuple(card for card in best if card not in hand),
        belote=all(card in hand for card in belote_cards(trumps)),
    )


def _prospect(view: View, hands: dict[Seat, set[Card]], card: Card) -> Prospect:
    seat = view.seat
    assert seat
    play, out, holders = Play(seat, card), unseen(view), placed(view)
    trick = view.trick_with(play)
    trumps = trick.trumps
    to_play = view.rules.round_from(seat)[1 : 5 - len(trick.plays)]
    winners = {
        other: {one for one in hands[other] if beats(one, trick.best.card, trumps)}
        for other in to_play
    }
    opponents = [other for other in to_play if other.team is not seat.team]
    higher = {one for other in opponents for one in winners[other] if one.suit is trick.led}
    sure_to_follow = {holders.get(one) for one in out if one.suit is trick.led}
    may_ruff = [
        other
        for other in opponents
        if other not in sure_to_follow and any(one.suit is not trick.led for one in winners[other])
    ]
    void = (other for other in may_ruff if all(one.suit is not trick.led for one in hands[other]))
    ruffer = next(void, None)
    if trick.winner.team is not seat.team:
        outlook = Outlook.UP_TO_PARTNER if winners.get(seat.partner) else Outlook.LOST
    elif higher or ruffer:
        outlook = Outlook.AT_RISK
    else:
        outlook = Outlook.UNLESS_TRUMPED if may_ruff else Outlook.SURE
    rivals = [one for one in out if one.suit is card.suit]
    master = not any(beats(one, card, trumps) for one in rivals)
    return Prospect(
        card=card,
        deed=card_deed(trumps, list(plays_in_turn(view)), view.trick, play),
        trick=trick,
        outlook=outlook,
        higher=arrange(higher, trumps),
        ruffer=ruffer,
        others=sum(one.suit is trick.led for one in out),
        spends_master=master and bool(rivals) and trick.winner is not seat,
        bares=_bared(view.hand, trumps, card, out),
    )


def _bared(hand: tuple[Card, ...], trumps: Trumps, card: Card, out: frozenset[Card]) -> Card | None:
    *_, second, first = (Card(card.suit, rank) for rank in trumps.ranking(card.suit))
    kept = [one for one in hand if one.suit is card.suit and one != card]
    return second if kept == [second] and first in out and card.suit is not trumps.suit else None
