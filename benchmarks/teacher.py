"""Measure the review's judgement: what it marks of blunders, of good moves and of taught plays.

Run with `python -m benchmarks.teacher [MOVES] [--seed NAME]`. Four Mediums play whole matches of
classic and of coinche, and some of their positions are put to the review with another move.

Nothing here uses the teacher's code to say what a move is. A blunder is one that a club player
would name from the mover's own cards, and a card must also lose 10 points or more to the obvious
one when the true deal is solved. A taught play is what a step of the course asks for, in any
position of that kind. The partner's own moves are chosen under another key than the review's.
Subtler errors than these blunders are marked less often. The aims are to mark 95% of the blunders,
and at most 2% of the other two sorts.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from random import Random

from engine.coaching.judging import judge
from engine.game.cards import Card, Rank, Suit, Trumps
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.moves import DOUBLE, PASS, Move, Offer
from engine.game.rules import CLASSIC, COINCHE, Rules
from engine.game.seats import Team
from engine.game.seed import Seed
from engine.game.trick import beats
from engine.players import Level, choose
from engine.search import solve

Planted = Iterator[tuple[str, Move]]
"""Moves that could be made in a position, each with the name of its kind."""

BLUNDER_POINTS = 10
MOST_OF_ONE_KIND = 0.3
"""No one kind of blunder or of taught play makes up more of its thousand than this."""
LEAST_MARKED_BLUNDERS, MOST_MARKED_OTHERS = 0.95, 0.02
PLAYERS_KEY = b"not the review's"


def positions(rules: Rules, seed: str) -> Iterator[Match]:
    """Yield each position with a choice."""
    for number in count():
        match = Match.start(rules, Seed(sha256(f"{seed} {number}".encode()).digest()))
        while not match.over:
            while seat := match.deal.turn:
                if len(match.deal.legal) > 1:
                    yield match
                match = match.play(choose(Level.MEDIUM, match.view(seat), b"").move)
            match = match if match.over else match.next_deal()


class LastSeat:
    """The cards of the fourth player to a trick, who can see who wins it."""

    def __init__(self, deal: Deal) -> None:
        assert deal.trick and deal.turn
        self.trumps, self.led = deal.trick.trumps, deal.trick.led
        legal = [card for card in deal.legal if isinstance(card, Card)]
        self.cards = sorted(legal, key=lambda card: (self.points(card), card.strength(self.trumps)))
        self.partners = deal.trick.winner is deal.turn.partner
        self.winners = [one for one in self.cards if beats(one, deal.trick.best.card, self.trumps)]
        self.losers = [one for one in self.cards if one not in self.winners]
        self.plain = [one for one in self.cards if one.suit not in self.trumps.suits]

    def points(self, card: Card) -> int:
        return card.points(self.trumps)


def _last_seat(deal: Deal) -> LastSeat | None:
    return LastSeat(deal) if deal.trick and len(deal.trick.plays) == 3 else None


def _suit(deal: Deal, suit: Suit) -> set[Rank]:
    assert deal.turn
    cards = (*deal.hand(deal.turn), deal.auction.turned)
    return {card.rank for card in cards if card and card.suit is suit}


def _side_aces(deal: Deal, trumps: Suit) -> int:
    return sum(Rank.ACE in _suit(deal, suit) for suit in Suit if suit is not trumps)


def _offers(deal: Deal) -> list[Offer]:
    return [bid for bid in deal.auction.bids if isinstance(bid, Offer)]


HONOURS = {Rank.JACK, Rank.NINE}


def blunders(deal: Deal) -> Planted:
    if not deal.contract:
        yield from _bid_blunders(deal)
        return
    for kind, card, obvious in _card_blunders(deal):
        assert deal.turn
        points = solve(deal)
        lost = (points[obvious] - points[card]) * (1 if deal.turn.team is Team.NS else -1)
        if lost >= BLUNDER_POINTS:
            yield kind, card


def _card_blunders(deal: Deal) -> Iterator[tuple[str, Card, Card]]:
    """Yield each with the obvious card."""
    if not (last := _last_seat(deal)):
        yield from _ten_under_ace(deal)
        return
    cheapest, dearest = last.cards[0], last.cards[-1]
    ruffing_suits = {last.trumps.suit} - {last.led}
    if not last.partners and not last.winners:
        if last.points(dearest) >= 10 and not last.points(cheapest):
            yield "an ace or a ten on a lost trick", dearest, cheapest
    elif not last.partners:
        # With no ruffs to fear, holding an ace up is a known play.
        if last.losers and last.points(last.winners[0]) >= 10 and last.trumps.suit:
            yield "a trick refused, with an ace or a ten to win it", last.losers[0], last.winners[0]
    elif last.plain and dearest.rank in HONOURS and dearest.suit in ruffing_suits:
        yield "partner's trick trumped with the jack or nine", dearest, last.plain[0]


def _ten_under_ace(deal: Deal) -> Iterator[tuple[str, Card, Card]]:
    if not (deal.trick and deal.turn) or deal.trick.led in deal.trick.trumps.suits:
        return
    ace, ten = (Card(deal.trick.led, rank) for rank in (Rank.ACE, Rank.TEN))
    low = [Card(ace.suit, rank) for rank in (Rank.SEVEN, Rank.EIGHT, Rank.NINE)]
    theirs = deal.trick.best.card == ace and deal.trick.winner.team is not deal.turn.team
    if theirs and ten in deal.legal and (held := [card for card in low if card in deal.legal]):
        yield "a ten under their ace, with others still to play", ten, held[0]


def _bid_blunders(deal: Deal) -> Planted:
    for suit in Suit:
        ranks, aces = _suit(deal, suit), _side_aces(deal, suit)
        hopeless = len(ranks) <= 2 and not ranks & HONOURS and not aces
        if suit in deal.legal and hopeless:
            yield "a take with no honour, no length and no ace", suit
        if suit in deal.legal and ranks > HONOURS and aces and len(deal.auction.bids) == 7:
            yield "a deal thrown in with jack, nine, a third and an ace", PASS
        if not deal.auction.turned and not _offers(deal) and hopeless:
            yield "an opening of 120 with no honour, no length and no ace", Offer(120, Trumps(suit))


def taught_plays(deal: Deal) -> Planted:
    if not deal.contract:
        yield from _taught_bids(deal)
    elif last := _last_seat(deal):
        cheapest = [one for one in last.cards if last.points(one) == last.points(last.cards[0])]
        yield from _calls(deal, last)
        if last.partners and last.plain and last.points(last.plain[-1]) > last.points(cheapest[0]):
            yield "the most points on partner's trick", last.plain[-1]
        elif not last.partners and not last.winners and len(cheapest) < len(last.cards):
            yield "the fewest points on a lost trick", Random(str(deal.moves)).choice(cheapest)
        elif not last.partners and last.winners and last.losers:
            yield "winning the trick", last.winners[0]


def _calls(deal: Deal, last: LastSeat) -> Planted:
    """Only in the second trick or the first, where few have made a discard yet."""
    for card in last.plain if last.partners and len(deal.tricks) < 2 else ():
        if (
            card.suit is not last.led
            and not last.points(card)
            and Rank.ACE in _suit(deal, card.suit)
        ):
            yield "a call in the suit of an ace", card


def _taught_bids(deal: Deal) -> Planted:
    offers, turned = _offers(deal), deal.auction.turned
    if turned and turned.suit in deal.legal and _suit(deal, turned.suit) == {turned.rank} - HONOURS:
        yield "a pass with no trump", PASS
    for suit in Suit:
        ranks, aces, trumps = _suit(deal, suit), _side_aces(deal, suit), Trumps(suit)
        if suit in deal.legal and ranks >= HONOURS and aces:
            yield "a take with jack, nine and an ace", suit
        if not turned and not offers and len(ranks) >= 3 and ranks & HONOURS:
            yield "an opening of 80 or 90", Offer(90 if ranks >= HONOURS else 80, trumps)
            honours = 20 * (Rank.JACK in ranks) + 10 * (Rank.NINE in ranks)
            if (worth := 40 + 10 * len(ranks) + honours + 10 * aces - 20) > 90:
                yield "a jump to the count less 20", Offer(worth, trumps)
        if not offers or offers[-1].trumps is not trumps:
            continue
        raised = offers[-1].value + 20 * (Rank.JACK in ranks) + 10 * aces
        if deal.auction.bids[-2:] == (offers[0], PASS) and offers[-1].value < raised <= 160:
            yield "a raise for the jack and aces", Offer(raised, trumps)
        if DOUBLE in deal.legal and ranks >= HONOURS and offers[-1].value >= 100:
            yield "a double with jack and nine", DOUBLE


def partners_move(match: Match) -> Planted:
    move = choose(Level.PARTNER, match.view(match.deal.turn), PLAYERS_KEY).move
    yield "a card" if isinstance(move, Card) else "a bid", move


class Tally:
    """The review's verdicts on so many moves of one sort."""

    def __init__(self, wanted: int, most_of_one_kind: float = 1) -> None:
        self.wanted, self.most = wanted, wanted * most_of_one_kind
        self.moves, self.marked, self.sound = Counter[str](), Counter[str](), Counter[str]()

    @property
    def full(self) -> bool:
        return self.moves.total() >= self.wanted

    def add(self, match: Match, planted: Planted) -> None:
        for kind, move in () if self.full else dict(planted).items():
            if self.moves[kind] < self.most and not self.full:
                judgement = judge(match.view(match.deal.turn), match.seed.key, move)
                self.moves[kind] += 1
                self.marked[kind] += judgement.mistake is not None
                self.sound[kind] += judgement.sound

    def report(self, title: str) -> float:
        share = self.marked.total() / self.moves.total()
        print(
            f"  {title}: {share:.1%} of {self.moves.total()} marked, {self.sound.total()} approved"
        )
        for kind, moves in self.moves.most_common():
            print(f"    {self.marked[kind]:4} of {moves:4}, {self.sound[kind]:4} approved: {kind}")
        return share


def measure(rules: Rules, moves: int, seed: str) -> bool:
    bad, taught, own = Tally(moves, MOST_OF_ONE_KIND), Tally(moves, MOST_OF_ONE_KIND), Tally(moves)
    for match in positions(rules, seed):
        bad.add(match, blunders(match.deal))
        taught.add(match, taught_plays(match.deal))
        own.add(match, partners_move(match))
        if bad.full and taught.full and own.full:
            break
    print(rules.name)
    caught = bad.report("Blunders")
    unfair = max(own.report("The partner's moves"), taught.report("Taught plays"))
    return caught >= LEAST_MARKED_BLUNDERS and unfair <= MOST_MARKED_OTHERS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moves", type=int, nargs="?", default=1000)
    parser.add_argument("--seed", default="fresh")
    arguments = parser.parse_args()
    passed = [measure(rules, arguments.moves, arguments.seed) for rules in (CLASSIC, COINCHE)]
    sys.exit(not all(passed))
