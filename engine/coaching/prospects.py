"""What a card or a take would do, and its risk, with the tutor's rule of thumb for taking."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from engine.coaching.auction import Holding, holding
from engine.coaching.counting import Hands, may_lack, plays_in_turn, possible
from engine.coaching.readings import Deed, Past, asks_for, card_deed, promised_ten
from engine.game.cards import Card, Rank, Suit, Trumps, arrange
from engine.game.seats import Seat
from engine.game.trick import Play, Trick, beats
from engine.game.view import View
from engine.players import Signal

_SHORT_SUIT = 3
HIGH_POINTS = 10
"""The points from which a card is no longer a cheap one."""


class Outlook(Enum):
    """Who gets the trick."""

    SURE = auto()
    """The player's team, however the hidden cards lie."""
    UNLESS_TRUMPED = auto()
    """The player's team, unless an opponent turns out to have none of the suit."""
    UNLESS_OVERTRUMPED = auto()
    """The same, where that team has trumped already."""
    AT_RISK = auto()
    """The player's team is winning, but a better card or a known void may follow."""
    UP_TO_PARTNER = auto()
    """The opponents are winning, but partner has yet to play, and may beat them."""
    LOST = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Prospect:
    card: Card
    deed: Deed
    trick: Trick
    """The trick with this card on it."""
    outlook: Outlook
    threats: frozenset[Card]
    """The cards with which an opponent still to play may beat the best one."""
    higher: tuple[Card, ...]
    """Those of them that are of the suit led."""
    ruffer: Seat | None
    """An opponent still to play who has none of the suit led, and may have a trump that wins."""
    others: int
    """How many cards of the suit led the other three players hold."""
    spends_master: bool
    """It is the best of its suit, and would be given up by choice, on a trick it can't win."""
    bares: Card | None
    """A suit's second card that it would leave alone, with the first still against it."""
    asks: Suit | None
    """The suit that partner would take it to ask for."""
    promises: Card | None
    """The ten that partner would take it to promise."""
    misleads: bool
    """The hand has no master in that suit, or lacks that ten."""

    @property
    def short(self) -> bool:
        """So few cards of the suit led are out that one of three players is likely to have none."""
        return self.others <= _SHORT_SUIT


def prospects(
    view: View, signal: Signal = Signal.DIRECT, hands: Hands | None = None
) -> list[Prospect]:
    """Weigh each card that the seat may play. Pass what is `possible` if it is already known."""
    if view.obligation is None:
        return []
    hands, past = hands or possible(view), list(plays_in_turn(view))
    cards = arrange(view.obligation.cards, view.hand_order)
    return [_prospect(view, signal, hands, past, card) for card in cards]


def prospect_of(view: View, card: Card, signal: Signal = Signal.DIRECT) -> Prospect:
    """Weigh one card that the seat may play."""
    return _prospect(view, signal, possible(view), list(plays_in_turn(view)), card)


def ways_round_false_call(view: View, card: Card, signal: Signal) -> list[Card]:
    """If a card would mislead partner, list those that wouldn't and that cost nothing dear."""
    if not prospect_of(view, card, signal).misleads:
        return []
    return [
        one.card
        for one in prospects(view, signal)
        if not (one.misleads or one.spends_master or one.bares or one.card.suit is view.trumps)
        and (one.outlook is Outlook.SURE or one.card.points(one.trick.trumps) < HIGH_POINTS)
    ]


def threats(view: View, hands: Hands, trick: Trick) -> frozenset[Card]:
    """Return the cards with which the opponents who play after the seat may go ahead in a trick."""
    return frozenset(
        card for seat in _opponents_to_play(view) for card in _winners(view, hands, seat, trick)
    )


def take(five: tuple[Card, ...], turned: Card, trumps: Suit) -> Holding:
    """Tell what a seat would hold if it took the turned card, in a suit."""
    return holding((*five, turned), Trumps(trumps))


def _prospect(view: View, signal: Signal, hands: Hands, past: Past, card: Card) -> Prospect:
    seat = view.seat
    assert seat
    play, unseen_cards = Play(seat, card), set().union(*hands.values())
    trick = view.trick_with(play)
    trumps, threatening_cards = trick.trumps, threats(view, hands, trick)
    higher = arrange((one for one in threatening_cards if one.suit is trick.led), trumps)
    ruffers = (
        other
        for other in _opponents_to_play(view)
        if all(one.suit is not trick.led for one in hands[other])
        and threatening_cards & hands[other]
    )
    ruffer = next(ruffers, None)
    if trick.winner.team is not seat.team:
        hope = len(trick.plays) == 2 and _winners(view, hands, seat.partner, trick)
        outlook = Outlook.UP_TO_PARTNER if hope else Outlook.LOST
    elif higher or ruffer:
        outlook = Outlook.AT_RISK
    elif not threatening_cards:
        outlook = Outlook.SURE
    else:
        ruffed = trick.best.card.suit is not trick.led
        outlook = Outlook.UNLESS_OVERTRUMPED if ruffed else Outlook.UNLESS_TRUMPED
    theirs = {one for other in seat.team.other.seats for one in hands[other]}
    rest_of_hand = [one for one in view.hand if one != card]
    asks, ten = (
        asks_for(signal, past, view.trick, play),
        promised_ten(signal, past, view.trick, play),
    )
    backed = any(one.suit is asks and _best_among(one, theirs, trumps) for one in rest_of_hand)
    # A card is blamed only for what another would have avoided.
    has_choice = len(view.legal) > 1
    master = _best_among(card, unseen_cards.union(rest_of_hand), trumps) and any(
        one.suit is card.suit for one in unseen_cards
    )
    return Prospect(
        card=card,
        deed=card_deed(trumps, past, view.trick, play),
        trick=trick,
        outlook=outlook,
        threats=threatening_cards,
        higher=higher,
        ruffer=ruffer,
        others=sum(one.suit is trick.led for one in unseen_cards),
        spends_master=has_choice and master and trick.winner is not seat,
        bares=_bared(rest_of_hand, trumps, card, theirs) if has_choice else None,
        asks=asks,
        promises=ten,
        misleads=(asks is not None and not backed) or ten not in (None, *rest_of_hand),
    )


def _opponents_to_play(view: View) -> list[Seat]:
    assert view.seat
    played = len(view.trick.plays) if view.trick else 0
    return [view.rules.after(view.seat, steps) for steps in (1, 3) if played + steps < 4]


def _winners(view: View, hands: Hands, seat: Seat, trick: Trick) -> list[Card]:
    best = trick.best.card
    cards = [card for card in hands[seat] if beats(card, best, trick.trumps)]
    following = [card for card in cards if card.suit is trick.led]
    return cards if cards == following or may_lack(view, hands, seat, trick.led) else following


def _best_among(card: Card, cards: set[Card], trumps: Trumps) -> bool:
    return not any(one.suit is card.suit and beats(one, card, trumps) for one in cards)


def _bared(rest_of_hand: list[Card], trumps: Trumps, card: Card, theirs: set[Card]) -> Card | None:
    *_, second, first = trumps.ranking(card.suit)
    left = [one for one in rest_of_hand if one.suit is card.suit]
    if card.suit is trumps.suit or [one.rank for one in left] != [second]:
        return None
    return left[0] if Card(card.suit, first) in theirs else None


_TRUMP_COUNTS = {Rank.JACK: 3, Rank.NINE: 2}
CLOSE_COUNT = 4
"""The count at which a good player sometimes takes, and more often passes."""


class TakeAdvice(StrEnum):
    PASS = auto()
    CLOSE = auto()
    TAKE = auto()


def count_for(view: View, suit: Suit) -> int:
    """Count the hand and the turned card. Each lesser trump, side ace and belote counts 1."""
    assert view.auction.turned
    hand = take(view.hand, view.auction.turned, suit)
    trumps = sum(_TRUMP_COUNTS.get(card.rank, 1) for card in hand.trumps)
    return trumps + len(hand.tops) + hand.belotes


def best_count(view: View) -> int:
    """Count the hand in the best suit that it may name."""
    return max(count_for(view, bid) for bid in view.legal if isinstance(bid, Suit))


def verdict_on(count: int) -> TakeAdvice:
    if count == CLOSE_COUNT:
        return TakeAdvice.CLOSE
    return TakeAdvice.TAKE if count > CLOSE_COUNT else TakeAdvice.PASS
