"""The truth of a moment, read from all four hands and never through engine/coaching."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from engine.game.cards import PACK, Card, Rank, Suit, Trumps
from engine.game.moves import PASS, Double, Offer
from engine.game.seats import Seat
from engine.game.trick import Play, Trick, obligation

TRUMP_ORDER, PLAIN_ORDER = "J9ATKQ87", "ATKQJ987"
_POINTS = {
    "trump": (20, 14, 11, 10, 4, 3, 0, 0),
    "plain": (11, 10, 4, 3, 2, 0, 0, 0),
    "A": (13, 9, 6, 5, 3, 2, 0, 0),
    "N": (19, 10, 4, 3, 2, 0, 0, 0),
}
SAME_COLOUR = dict(zip(map(Suit, "SCHD"), map(Suit, "CSDH"), strict=True))
_LETTERS = {rank: rank.letter for rank in Rank}


def of_suit(cards, suit):
    return {card for card in cards if card.suit == suit}


def of_rank(cards, *ranks):
    return {card for card in cards if card.rank in ranks}


@dataclass(kw_only=True)
class Scene:
    """`seat` is who the words are about, and `move` what they play or might play in `deal`."""

    game: Any
    index: int
    deal: Any
    seat: Any
    reader: Any
    move: Any = None
    choice: Any = None
    extra: Any = None

    # The cards

    @cached_property
    def hands(self):
        return {seat: set(self.deal.hand(seat)) for seat in Seat}

    @property
    def hand(self):
        return self.hands[self.seat]

    @property
    def kept(self):
        return self.hand - {self.move}

    @property
    def partner(self):
        return self.seat.partner

    @property
    def opponents(self):
        return self.seat.team.other.seats

    @cached_property
    def theirs(self):
        return self.hands[self.opponents[0]] | self.hands[self.opponents[1]]

    @cached_property
    def unseen(self):
        return self.theirs | self.hands[self.partner]

    @cached_property
    def legal(self):
        return set(self.deal.legal)

    @cached_property
    def trumps(self):
        """The contract's, or those that the move names, or those of the last bid."""
        if isinstance(self.move, Offer | Suit):
            return Trumps(getattr(self.move, "trumps", self.move))
        if self.deal.contract:
            return self.deal.contract.trumps
        return self.last_offer[1].trumps if self.last_offer else None

    def place(self, card):
        """0 for the best of its suit."""
        order = TRUMP_ORDER if self.trumps in ("A", card.suit) else PLAIN_ORDER
        return order.index(_LETTERS[card.rank])

    def points(self, *cards):
        kinds = {suit: "trump" if suit == self.trumps else "plain" for suit in Suit}
        return sum(
            _POINTS.get(self.trumps, _POINTS[kinds[card.suit]])[self.place(card)] for card in cards
        )

    def beats(self, card, other):
        if card.suit == other.suit:
            return self.place(card) < self.place(other)
        return card.suit == self.trumps

    def above(self, card, cards):
        return {one for one in of_suit(cards, card.suit) if self.beats(one, card)}

    def is_master(self, card):
        return not self.above(card, self.theirs)

    # The trick

    @property
    def table(self):
        return self.deal.trick.plays if self.deal.trick else ()

    @property
    def after(self):
        return (*self.table, Play(self.seat, self.move))

    @property
    def leads(self):
        return not self.table

    @property
    def led(self):
        return self.after[0].card.suit

    def best(self, plays):
        best = plays[0]
        for play in plays:
            best = play if self.beats(play.card, best.card) else best
        return best

    @property
    def ahead(self):
        """Who is winning once the move is made."""
        return self.best(self.after).seat

    @property
    def to_play(self):
        return [self.deal.rules.after(self.seat, steps) for steps in range(1, 4 - len(self.table))]

    @property
    def winners(self):
        """The legal cards that would go ahead."""
        return {card for card in self.legal if self.beats(card, self.best(self.table).card)}

    def endings(self, card=None):
        """Return the winning play of each way in which the true hands can finish the trick."""
        tricks = [(*self.table, Play(self.seat, card or self.move))]
        for seat in self.to_play:
            hand = tuple(self.hands[seat])
            tricks = [
                (*plays, Play(seat, one))
                for plays in tricks
                for one in obligation(self.deal.rules, seat, hand, Trick(self.trumps, plays)).cards
            ]
        return {self.best(plays) for plays in tricks}

    def lost_to(self, card=None):
        return {play.card for play in self.endings(card) if play.seat in self.opponents}

    # What the table has shown

    @cached_property
    def history(self):
        """Each card played, with those that lay on the table before it."""
        plays = self.deal.plays
        return [(plays[place - place % 4 : place], play) for place, play in enumerate(plays)]

    def showed_out(self, seat, suit):
        return any(
            play.seat is seat and before and before[0].card.suit == suit != play.card.suit
            for before, play in self.history
        )

    def could_hold(self, seat, card):
        """Tell whether nothing plain to see says that another seat lacks a card."""
        taken = card == self.deal.auction.turned and seat is not self.deal.contract.taker
        return card in self.unseen and not taken and not self.showed_out(seat, card.suit)

    def feared(self, card):
        """Return what an opponent who is still to play could hold that beats a card."""
        seats = [seat for seat in self.to_play if seat in self.opponents]
        better = (one for one in self.unseen if self.beats(one, card))
        return {one for one in better if any(self.could_hold(seat, one) for seat in seats)}

    def could_be_theirs(self, cards):
        return all(any(self.could_hold(seat, card) for seat in self.opponents) for card in cards)

    def signal(self, before, play):
        """Return the suit that a card asks partner for, and whether it is by promising the ten."""
        call, card = self.game.calls[play.seat.team], play.card
        if call == "none" or not self._thrown_to_partner(before, play):
            return None, False
        if card.rank is Rank.ACE and self.trumps not in "NA":
            return card.suit, True
        thrown = (one for then, one in self.history if self._thrown_to_partner(then, one))
        if (
            self.points(card)
            or next((one for one in thrown if one.seat is play.seat), play) != play
        ):
            return None, False
        suit = card.suit if call == "direct" else SAME_COLOUR[card.suit]
        return None if suit in (self.trumps, before[0].card.suit) else suit, False

    def _thrown_to_partner(self, before, play):
        if not before or play.card.suit in (before[0].card.suit, self.trumps):
            return False
        return self.best(before).seat is play.seat.partner

    # The bidding

    @cached_property
    def offers(self):
        return [(seat, bid) for seat, bid in self.deal.auction.spoken if isinstance(bid, Offer)]

    @property
    def last_offer(self):
        return self.offers[-1] if self.offers else None

    @property
    def holds_bid(self):
        return bool(self.offers) and self.last_offer[0].team is self.seat.team

    @property
    def reaches_target(self):
        """The last bid, if made, scores the target by itself: these deals start at 0 to 0."""
        rules, value = self.deal.rules, self.last_offer[1].value
        made = least_scores(rules, value, self.doubling)[0]
        return not rules.deal_limit and made >= rules.target

    @property
    def last_chance(self):
        return not self.holds_bid and self.deal.play(PASS).contract and self.reaches_target

    @property
    def doubling(self):
        return sum(isinstance(bid, Double) for bid in self.deal.auction.bids)

    @property
    def with_turned(self):
        return self.hand | {self.deal.auction.turned} - {None}

    @property
    def own_trumps(self):
        return of_suit(self.with_turned, self.trumps)

    @property
    def tops(self):
        """The aces of the other suits or, in all trumps, the jacks."""
        tops = of_rank(self.with_turned, Rank.JACK if self.trumps == "A" else Rank.ACE)
        return tops - self.own_trumps

    @property
    def honours(self):
        return of_rank(self.own_trumps, Rank.JACK, Rank.NINE)

    @property
    def belotes(self):
        suits = [suit for suit in Suit if self.trumps in ("A", suit)]
        pairs = (of_rank(of_suit(self.with_turned, suit), Rank.KING, Rank.QUEEN) for suit in suits)
        return sum(len(pair) == 2 for pair in pairs)

    def named(self, seat, trumps):
        bids = (bid for who, bid in self.deal.auction.spoken if who is seat)
        return any(getattr(bid, "trumps", bid) == trumps for bid in bids)

    @cached_property
    def next(self):
        return self.deal.play(self.move)

    @cached_property
    def played_out(self):
        """The count after the move, if nobody bids again and the cards fall anyhow."""
        deal, random = self.next, Random(self.index)
        while legal := deal.legal:
            deal = deal.play(PASS if PASS in legal else random.choice(legal))
        return deal.count


def whole_suit(suit):
    return of_suit(PACK, suit)


def ten_of(card):
    return Card(card.suit, Rank.TEN)


def multiplier(rules, doubling):
    return (1, 2, 4 if rules.variant == "coinche" else 3)[doubling]


def least_scores(rules, value, doubling):
    """Return the least that the takers score if they make it, and the defenders if not."""
    times, capot = multiplier(rules, doubling), 90 * (value == 250)
    if rules.variant == "coinche":
        made, failed, least = (160 + capot + value) * times, (160 + value) * times, max(value, 82)
    else:
        made, failed, least = 162 + capot + value * times, 162 + value * times, value
    least = min(max(least, 82 * rules.tricks_only), 162)
    made = made if doubling else value + (252 if capot else least)
    if rules.scoring == "bid":
        made = failed = value * times
    if rules.scoring == "made":
        made, failed = (160 + capot) * times if doubling else made - value, 160 * times
    return made, failed
