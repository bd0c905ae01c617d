"""What each move did, signalled and showed of its player's hand, from one seat's view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.coaching.counting import plays_in_turn, possible, ruled_out
from engine.game.auction import Auction, Contract
from engine.game.cards import PACK, Card, Rank, Suit, Trumps
from engine.game.moves import DOUBLE, PASS, Bid, Move, Offer
from engine.game.seats import Seat, Team
from engine.game.trick import Play, Trick, beats
from engine.game.turned_card import TurnedCardAuction
from engine.game.view import View
from engine.players import Signal

Past = Sequence[tuple[Trick | None, Play]]
"""The cards played so far, each with the trick as its player found it."""

# Any later, and partner would have no choice of lead left to answer a signal with.
_PLAYS_FOR_A_SIGNAL = 24


def asks_for(signal: Signal, past: Past, trick: Trick | None, play: Play) -> Suit | None:
    """Return the suit that a first discard asks for, if it is a low one."""
    if (
        trick is None
        or not _may_signal(signal, past, trick, play)
        or play.card.points(trick.trumps)
    ):
        return None
    if any(one.seat is play.seat and _discards_to_partner(then, one) for then, one in past):
        return None
    return _suit_meant(signal, play.card.suit, trick)


def promised_ten(signal: Signal, past: Past, trick: Trick | None, play: Play) -> Card | None:
    """Return the ten that a discarded ace promises, while that ten has yet to be played."""
    # Where no suit is trumps, it would throw a trick away.
    if trick is None or not trick.trumps.suit or play.card.rank is not Rank.ACE:
        return None
    ten = Card(play.card.suit, Rank.TEN)
    gone = any(one.card == ten for _, one in past)
    return ten if _may_signal(signal, past, trick, play) and not gone else None


def _suit_meant(signal: Signal, thrown: Suit, trick: Trick) -> Suit | None:
    if signal is Signal.DIRECT:
        return thrown
    other = next(suit for suit in Suit if suit is not thrown and suit.red == thrown.red)
    return None if other in (trick.trumps.suit, trick.led) else other


def _may_signal(signal: Signal, past: Past, trick: Trick, play: Play) -> bool:
    in_time = len(past) < _PLAYS_FOR_A_SIGNAL
    return signal is not Signal.NONE and in_time and _discards_to_partner(trick, play)


def _discards_to_partner(trick: Trick | None, play: Play) -> bool:
    if trick is None or play.card.suit in (trick.led, trick.trumps.suit):
        return False
    return trick.winner is play.seat.partner


class Deed(Enum):
    PASS_TURNED = auto()
    PASS_OTHERS = auto()
    TAKE_TURNED = auto()
    TAKE_OTHER = auto()
    TAKE_FORCED = auto()
    """The dealer's, when the rules forbid a last pass."""

    PASS = auto()
    BID = auto()
    DOUBLE = auto()
    REDOUBLE = auto()

    LEAD_TOP_TRUMP = auto()
    LEAD_TRUMP = auto()
    LEAD_MASTER = auto()
    """The best card left in its suit, unless that suit beats the others."""
    LEAD_PLAIN = auto()

    HEAD = auto()
    """Follows suit, above the opponents' card."""
    OVERTAKE = auto()
    """Takes the trick from partner, with a higher card of the same suit."""
    RUFF_PARTNER = auto()
    RAISE_PARTNER = auto()
    """Goes above partner when trumps are led, which the rules demand."""
    RUFF = auto()
    OVERRUFF = auto()
    UNDERTRUMP = auto()
    FOLLOW_UNDER = auto()
    FOLLOW_RUFFED = auto()
    """Follows suit to a trick that the opponents have trumped."""
    DISCARD = auto()
    LOAD = auto()
    """Puts points on the trick that partner is winning."""
    LEAVE = auto()


def bid_deed(before: Auction, bid: Bid) -> Deed:
    if not isinstance(before, TurnedCardAuction):
        if isinstance(bid, Offer):
            return Deed.BID
        return Deed.PASS if bid is PASS else Deed.DOUBLE if bid is DOUBLE else Deed.REDOUBLE
    if bid is PASS:
        return Deed.PASS_OTHERS if before.second_round else Deed.PASS_TURNED
    if PASS not in before.legal:
        return Deed.TAKE_FORCED
    return Deed.TAKE_OTHER if before.second_round else Deed.TAKE_TURNED


def card_deed(trumps: Trumps, past: Past, trick: Trick | None, play: Play) -> Deed:
    """Tell what a card does to the trick on the table, or to None when it leads."""
    card = play.card
    if trick is None:
        best = not _outranked(card, trumps, past)
        if card.suit is trumps.suit:
            return Deed.LEAD_TOP_TRUMP if best else Deed.LEAD_TRUMP
        return Deed.LEAD_MASTER if best else Deed.LEAD_PLAIN
    follows, winning = card.suit is trick.led, trick.best
    with_partner = winning.seat is play.seat.partner
    if beats(card, winning.card, trumps):
        if with_partner and card.suit is not winning.card.suit:
            return Deed.RUFF_PARTNER
        if with_partner:
            return Deed.RAISE_PARTNER if trick.led in trumps.suits else Deed.OVERTAKE
        if follows:
            return Deed.HEAD
        return Deed.OVERRUFF if winning.card.suit is trumps.suit else Deed.RUFF
    if not follows and card.suit is trumps.suit:
        return Deed.UNDERTRUMP
    if with_partner:
        return Deed.LOAD if card.points(trumps) else Deed.LEAVE
    if not follows:
        return Deed.DISCARD
    return Deed.FOLLOW_UNDER if winning.card.suit is card.suit else Deed.FOLLOW_RUFFED


def _outranked(card: Card, trumps: Trumps, past: Past) -> bool:
    gone = {play.card for _, play in past}
    return any(
        other.suit is card.suit and other not in gone and beats(other, card, trumps)
        for other in PACK
    )


_BEFORE_LAST_TRICK = 28
"""How many cards are played before the last trick."""
Signals = Mapping[Team, Signal]
DIRECT_SIGNALS: Signals = dict.fromkeys(Team, Signal.DIRECT)


@dataclass(frozen=True, slots=True)
class Reading:
    """One move, and the news that it gave of its player's hand."""

    seat: Seat
    move: Move
    deed: Deed
    against: Card | None = None
    """The card that was winning the trick."""
    void: Suit | None = None
    """A plain suit that they have run out of."""
    no_trumps: bool = False
    no_higher_trump: bool = False
    """They have no trump above `against`; in tout atout, none in its suit."""
    asks: Suit | None = None
    """The suit that it asks for, by its team's agreement."""
    promises: Card | None = None
    """The ten that it promises, unless the reader can see that they don't hold it."""
    closes: Trick | None = None
    """The trick that this card finished."""
    before: Auction | None = None
    """For a bid, the auction as its player found it."""
    settles: Contract | None = None
    """The contract that this bid left standing, as it ended an auction of values."""


def readings(view: View, start: int = 0, signals: Signals = DIRECT_SIGNALS) -> list[Reading]:
    """Read the deal's moves, bids included, from the one with this index on."""
    bids, past = len(view.auction.bids), list(plays_in_turn(view))
    read, first = [_read_bid(view, index) for index in range(start, bids)], start - bids
    return read + [_read(view, signals, past[: end + 1]) for end in range(max(first, 0), len(past))]


def since_own_move(view: View, signals: Signals = DIRECT_SIGNALS) -> list[Reading]:
    """Read what was played after the seat's latest move. Its forced last card doesn't count."""
    movers = [seat for seat, _ in (*view.auction.spoken, *view.plays[:_BEFORE_LAST_TRICK])]
    own = [index for index, seat in enumerate(movers) if seat is view.seat]
    # Their own card is reread if it closed a trick, to tell who won it, and so is a last bid.
    start = own[-1] if own else 0
    read = readings(view, start, signals)
    return [one for one in read if one.seat is not view.seat or one.closes or one.settles]


def _read_bid(view: View, index: int) -> Reading:
    auction, contract = view.auction, view.contract
    (seat, bid), before = auction.spoken[index], replace(auction, bids=auction.bids[:index])
    ends = contract and contract.value and index == len(auction.bids) - 1
    return Reading(
        seat, bid, bid_deed(before, bid), before=before, settles=contract if ends else None
    )


def _read(view: View, signals: Signals, plays: list[tuple[Trick | None, Play]]) -> Reading:
    *past, (trick, play) = plays
    assert view.contract
    reading = Reading(play.seat, play.card, card_deed(view.contract.trumps, past, trick, play))
    if trick is None:
        return reading
    after = Trick(trick.trumps, (*trick.plays, play))
    signal = signals[play.seat.team]
    ten = promised_ten(signal, past, trick, play)
    reading = replace(
        reading,
        against=trick.best.card,
        asks=asks_for(signal, past, trick, play),
        promises=ten if ten and _may_have_held(view, play.seat, ten) else None,
        closes=after if after.complete else None,
    )
    lacks = ruled_out(view.rules, trick, play)
    if not lacks or len(past) >= _BEFORE_LAST_TRICK:
        return reading
    # Only what the reader didn't know already is news. Their own card is read as the table saw it.
    known = () if play.seat is view.seat else view.hand
    open_to_them = set(PACK).difference(known, (one.card for _, one in plays))
    for then, one in past:
        if one.seat is play.seat:
            open_to_them -= ruled_out(view.rules, then, one)
    news, trumps = {card.suit for card in lacks & open_to_them}, view.trumps
    if play.card.suit is trick.led and trumps is None:
        return replace(reading, no_higher_trump=bool(news))
    none_left = all(card in lacks for card in open_to_them if card.suit is trumps)
    return replace(
        reading,
        void=trick.led if trick.led in news and trick.led is not trumps else None,
        no_trumps=trumps in news and none_left,
        no_higher_trump=trumps in news and not none_left,
    )


def _may_have_held(view: View, seat: Seat, card: Card) -> bool:
    if Play(seat, card) in view.plays:
        return True
    if view.face_up:
        return card in view.face_up[seat]
    return card in (view.hand if seat is view.seat else possible(view)[seat])
