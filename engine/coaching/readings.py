"""Reading the table: what each move did and showed, from one seat's view alone."""

from dataclasses import dataclass, replace

from engine.coaching.counting import plays_in_turn, ruled_out
from engine.coaching.deeds import Deed, bid_deed, card_deed
from engine.game.cards import PACK, Card, Suit
from engine.game.moves import Move
from engine.game.seats import Seat
from engine.game.trick import Play, Trick
from engine.game.view import View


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
    """They have no trump above `against`."""
    closes: Trick | None = None
    """The trick that this card finished."""


def readings(view: View, start: int = 0) -> list[Reading]:
    """Read the deal's moves, bids included, from the one with this index on."""
    read = [
        Reading(seat, bid, bid_deed(bid, second_round=place >= 4))
        for place, (seat, bid) in enumerate(view.auction.spoken)
    ]
    first, past = start - len(read), list(plays_in_turn(view))
    return read[start:] + [_read(view, past[: end + 1]) for end in range(max(first, 0), len(past))]


def since_own_move(view: View) -> list[Reading]:
    """Read what was played after the seat's latest move. A last card plays itself, and is none."""
    movers = [seat for seat, _ in (*view.auction.spoken, *view.plays[:28])]
    own = [place for place, seat in enumerate(movers) if seat is view.seat]
    # Their own card is read again if it closed a trick, to tell who won it.
    start = own[-1] if own else 0
    return [one for one in readings(view, start) if one.seat is not view.seat or one.closes]


def _read(view: View, plays: list[tuple[Trick | None, Play]]) -> Reading:
    *past, (trick, play) = plays
    assert view.contract
    reading = Reading(play.seat, play.card, card_deed(view.contract.trumps, past, trick, play))
    if trick is None:
        return reading
    after = Trick(trick.trumps, (*trick.plays, play))
    reading = replace(reading, against=trick.best.card, closes=after if after.complete else None)
    lacks = ruled_out(view.rules, trick, play)
    if not lacks or len(past) >= 28:
        return reading
    # Only what the reader didn't know already is news.
    open_to_them = set(PACK).difference(view.hand, (one.card for _, one in plays))
    for then, one in past:
        if one.seat is play.seat:
            open_to_them -= ruled_out(view.rules, then, one)
    news, trumps = {card.suit for card in lacks & open_to_them}, view.trumps
    none_left = all(card in lacks for card in open_to_them if card.suit is trumps)
    return replace(
        reading,
        void=trick.led if trick.led in news and trick.led is not trumps else None,
        no_trumps=trumps in news and none_left,
        no_higher_trump=trumps in news and not none_left,
    )
