"""A view as numbers for compiled code, and the conversions to and from the engine's values."""

from collections.abc import Iterable
from typing import Annotated

import numpy as np

from engine.game.cards import PACK, Card, Suit, Trumps
from engine.game.deal import Phase
from engine.game.declarations import AnnouncementKind, belote_cards
from engine.game.moves import BID_VALUES, CAPOT_BID, DOUBLE, OFFERS, PASS, REDOUBLE, Bid, Move
from engine.game.open_auction import OpenAuction
from engine.game.rules import Rules, Scoring, VariantName
from engine.game.view import View
from engine.search.bits import BELOTES, SANS_ATOUT, SUIT, kind_of, suits_of, with_trumps
from engine.search.compiling import BySeat, ByTeam, compiled, record
from engine.search.declarations import CARRE, QUARTE, QUINTE, TIERCE
from engine.search.position import (
    DIRECT,
    SAME_COLOUR,
    TRUMP_PARTNER,
    UNDERTRUMP,
    Position,
    other_team,
    play,
    same_team,
    seat_after,
    start,
    team_of,
)

NO_DECLARATIONS, BEST_TEAM_DECLARES, EVERYONE_DECLARES = 0, 1, -1
TURNED_CARD, CONTREE, COINCHE = range(3)
BOTH_SCORE, BID_SCORES, MADE_SCORES = range(len(Scoring))
_VALUES = np.array(BID_VALUES, np.int64)
OPEN_PASS, OPEN_DOUBLE, OPEN_REDOUBLE = range(len(OFFERS), len(OFFERS) + 3)
"""A bid in an open auction is one of these, or an offer's place in `OFFERS`."""
KINDS = len(Trumps)
MOST_BIDS = 3 * len(BID_VALUES) + 7
"""Three passes, each value and a double with two passes after it, and a redouble."""


class Terms:
    """The rules of the table, and the state of the match. A field of `Rules` fills its namesake."""

    variant: int
    sans_tout_atout: int
    forced_take: int
    high_bids: int
    scoring: int
    """Its place in `Scoring`."""
    tricks_only: int
    duties: int
    """As in `PlayRules`."""
    declaring: int
    """`NO_DECLARATIONS`, `BEST_TEAM_DECLARES` or `EVERYONE_DECLARES`."""
    contract_points: int
    """0 if the takers need only more than the defenders."""
    litige: int
    belote_safe: int
    capot_points: int
    capot_takes_declarations: int
    rounding: int
    trick_to_win: int
    deals_left: int
    """With this one, in a match of so many deals; else 0."""
    needed: ByTeam
    """What each team lacks to reach the target."""
    held: int
    """The points that a litige left for the winners of this deal."""


class Knowledge:
    """All that one seat knows."""

    terms: Terms
    agreed: int
    """Its team's signal."""
    seat: int
    hand: int
    turned: int
    """-1 if no card is turned."""
    spoken: int
    """How many bids were made. With a turned card, only the last can be a take."""
    bids: Annotated[list[int], MOST_BIDS]
    """Those of an open auction."""
    bidding: int
    taker: int
    """Of the contract, or of the bid that stands; -1 if there is none."""
    trumps: int
    value: int
    doubling: int
    played: int
    """How many cards were played: the used length of `plays`."""
    plays: Annotated[list[int], 32]
    holds: BySeat
    """The king or queen that a seat must hold, as it said "belote" with the other."""
    lacks: BySeat
    """The king or queen that a seat can't hold, as it played the other without "belote"."""
    announced: BySeat
    """The declarations that each seat announced, or -1 if it has had no occasion to."""
    shown: BySeat
    """The cards that each seat laid down, or -1 before the time for that."""


@compiled
def is_offer(bid: int) -> bool:
    return bid < OPEN_PASS


@compiled
def trumps_named(offer: int) -> int:
    return offer % KINDS


@compiled
def value_of(offer: int) -> int:
    value: int = _VALUES[offer // KINDS]
    return value


@compiled
def start_contract(
    knowledge: Knowledge, position: Position, taker: int, trumps: int, turned: int
) -> None:
    """Set a position to the first lead of a contract, noting the suits that each seat bid."""
    start(position, knowledge.terms.duties, kind_of(trumps), taker, turned)
    position.same_colour = SAME_COLOUR[trumps]
    position.agreed[team_of(knowledge.seat)] = knowledge.agreed
    position.agreed[other_team(team_of(knowledge.seat))] = DIRECT
    if knowledge.terms.variant != TURNED_CARD:
        for number in range(knowledge.spoken - 1, -1, -1):
            bid, bidder = knowledge.bids[number], number % 4
            if is_offer(bid) and trumps_named(bid) == trumps and same_team(bidder, taker):
                position.opener = bidder
            if is_offer(bid) and trumps_named(bid) < SANS_ATOUT:
                position.named[bidder] |= with_trumps(SUIT << 8 * trumps_named(bid), trumps)


@compiled
def replay(knowledge: Knowledge, position: Position, played: int) -> None:
    """Set a position to what the table knew after that many cards."""
    turned = 1 << knowledge.turned if knowledge.turned >= 0 else 0
    start_contract(knowledge, position, knowledge.taker, knowledge.trumps, turned)
    position.capot_bid = knowledge.value == CAPOT_BID
    for number in range(played):
        play(position, knowledge.plays[number])
    belote_suits_played = suits_of(BELOTES & ~position.left)
    for seat in range(4):
        holds = 0
        if played >= 4 or knowledge.terms.declaring == EVERYONE_DECLARES:
            holds = max(knowledge.shown[seat], 0)
        holds |= knowledge.holds[seat] & belote_suits_played
        position.barred[seat] |= knowledge.lacks[seat] & belote_suits_played
        for step in range(1, 4):
            position.barred[seat_after(seat, step)] |= holds


BIDS: tuple[Bid, ...] = (*Suit, PASS)
"""The bid of each number, with a turned card."""
OPEN_BIDS: tuple[Bid, ...] = (*OFFERS, PASS, DOUBLE, REDOUBLE)
OPEN_NUMBERS: dict[Move, int] = {bid: number for number, bid in enumerate(OPEN_BIDS)}
Numbering = Trumps | Suit | None
"""What cards are numbered by: the trumps, or None during the auction."""


def _numbered(trumps: Numbering) -> tuple[Card, ...]:
    suits = sorted(Suit, key=lambda suit: suit != trumps)
    return tuple(sorted(PACK, key=lambda card: (suits.index(card.suit), card.strength(trumps))))


CARDS: dict[Numbering, tuple[Card, ...]] = {one: _numbered(one) for one in (*Trumps, None)}
"""The card of each number, by trumps."""
NUMBERS: dict[Numbering, dict[Move, int]] = {
    trumps: {move: number for moves in (cards, BIDS) for number, move in enumerate(moves)}
    for trumps, cards in CARDS.items()
}
"""The number of each card and bid, by trumps."""
_DECLARATIONS = {
    AnnouncementKind.TIERCE: TIERCE,
    AnnouncementKind.QUARTE: QUARTE,
    AnnouncementKind.QUINTE: QUINTE,
    AnnouncementKind.CARRE: CARRE,
}
_NAMESAKES = Terms.__annotations__.keys() & Rules.__annotations__.keys() - {"variant", "scoring"}
FAR_FROM_THE_END = 100
"""So many deals left that only the points of this one matter, whatever the score."""
_VARIANTS = {
    VariantName.TURNED_CARD: TURNED_CARD,
    VariantName.CONTREE: CONTREE,
    VariantName.COINCHE: COINCHE,
}


def trumps_of(view: View) -> Trumps | None:
    """Return what a view's cards are numbered by."""
    return view.contract.trumps if view.contract else None


def to_bits(cards: Iterable[Card], trumps: Numbering) -> int:
    """Return cards as a set of bits."""
    numbers = NUMBERS[trumps]
    return sum(1 << numbers[card] for card in cards)


def to_cards(bits: int, trumps: Numbering) -> tuple[Card, ...]:
    """Return the cards of a set: trumps first, then each suit from its best card."""
    cards = CARDS[trumps]
    # `n ^ 7` reverses the order within each suit.
    return tuple(cards[n ^ 7] for n in range(32) if bits >> (n ^ 7) & 1)


def encode(view: View) -> Knowledge:
    """Return what a seat knows. The view's `face_up` is never read."""
    assert view.seat is not None
    knowledge, trumps, auction = record(Knowledge), trumps_of(view), view.auction
    _encode_terms(view, knowledge.terms)
    knowledge.seat = auction.order.index(view.seat)
    knowledge.hand = to_bits(view.hand, trumps)
    knowledge.turned = NUMBERS[trumps][auction.turned] if auction.turned else -1
    knowledge.bidding = view.phase is Phase.BIDDING
    _encode_auction(view, knowledge)
    if trumps:
        plays = [NUMBERS[trumps][play.card] for play in view.plays]
        knowledge.played = len(plays)
        knowledge.plays[: len(plays)] = plays
        for suit in trumps.suits:
            _encode_belote(view, suit, knowledge)
        if view.rules.declarations:
            _encode_declarations(view, knowledge)
    return knowledge


def _encode_auction(view: View, knowledge: Knowledge) -> None:
    auction, contract = view.auction, view.contract
    knowledge.spoken, knowledge.taker = len(auction.bids), -1
    if isinstance(auction, OpenAuction):
        knowledge.bids[: len(auction.bids)] = [OPEN_NUMBERS[bid] for bid in auction.bids]
        contract = auction.standing
    if contract:
        knowledge.taker = auction.order.index(contract.taker)
        knowledge.trumps = list(Trumps).index(contract.trumps)
        knowledge.value, knowledge.doubling = contract.value, contract.doubling


def _encode_terms(view: View, terms: Terms) -> None:
    rules, total = view.rules, view.sheet.total
    terms.duties = TRUMP_PARTNER * rules.trump_partner + UNDERTRUMP * rules.undertrump
    if rules.declarations:
        terms.declaring = EVERYONE_DECLARES if rules.everyone_declares else BEST_TEAM_DECLARES
    terms.variant, terms.scoring = _VARIANTS[rules.variant], list(Scoring).index(rules.scoring)
    for name in _NAMESAKES:
        setattr(terms, name, getattr(rules, name) or 0)
    terms.needed = [rules.target - total[seat.team] for seat in view.auction.order[:2]]
    if rules.duplicate:
        terms.deals_left = FAR_FROM_THE_END
    elif rules.deal_limit:
        terms.deals_left = rules.deal_limit - view.sheet.deals_done(rules)
    terms.held = view.sheet.held


def _encode_belote(view: View, suit: Suit, knowledge: Knowledge) -> None:
    honours = belote_cards(suit)
    for seat, card in view.plays:
        if card in honours:
            said = any(
                one.call is AnnouncementKind.BELOTE and one.card == card
                for one in view.announcements
            )
            other = to_bits((honour for honour in honours if honour != card), trumps_of(view))
            (knowledge.holds if said else knowledge.lacks)[view.auction.order.index(seat)] |= other
            return


def _encode_declarations(view: View, knowledge: Knowledge) -> None:
    announced = min(knowledge.played, 4 * view.rules.tricks_before_showing)
    for index, seat in enumerate(view.auction.order):
        cards = (card for one in view.shown if one.seat is seat for card in one.cards)
        shown = to_bits(cards, trumps_of(view))
        kinds = sum(
            _DECLARATIONS.get(one.call, 0) for one in view.announcements if one.seat is seat
        )
        knowledge.shown[index] = shown if view.declarations_open else -1
        knowledge.announced[index] = kinds if index < announced else -1
