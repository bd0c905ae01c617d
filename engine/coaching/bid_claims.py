"""All that can be said of a chosen bid, pass or double, and when each is true."""

from engine.coaching.auction import Holding, holding, last_chance, reaches_target, standing
from engine.coaching.claims import Claims, Grounds
from engine.coaching.prospects import count_for
from engine.game.cards import Card, Rank, Suit, Trumps, arrange
from engine.game.declarations import find_declarations
from engine.game.moves import CAPOT_BID, DOUBLE, PASS, REDOUBLE, Offer
from engine.game.rules import Scoring
from engine.game.view import View
from engine.players import Choice, Reason
from engine.search.auction_system import (
    FEWEST_TOP_CARDS,
    FEWEST_TRUMPS,
    LONG_TRUMPS,
    OPENING,
    STEP,
    STRONG_OPENING,
)


class BidFacts:
    """Made from the view of the seat to speak, before it does."""

    def __init__(self, view: View, choice: Choice) -> None:
        assert view.seat
        self.view, self.seat, self.bid, self.choice = view, view.seat, choice.move, choice
        turned = view.auction.turned
        self.hand = (*view.hand, turned) if turned else view.hand
        """With the turned card, which a taker picks up."""
        self.standing = standing(view.auction)
        self.ours = self.standing is not None and self.standing.taker.team is self.seat.team
        self.passes = self.bid is PASS
        self.could_bid = any(isinstance(bid, Offer) for bid in view.legal)
        self.names = isinstance(self.bid, Suit | Offer)
        self.value = self.bid.value if isinstance(self.bid, Offer) else 0
        self.trumps = self._trumps()
        self.held: Holding = holding(self.hand, self.trumps)
        self.assets = (*self.held.trumps, *self.held.tops)

    def bid_before(self, *, partner: bool) -> bool:
        """Tell whether this seat, or its partner, has bid these trumps already."""
        who = self.seat.partner if partner else self.seat
        spoken = self.view.auction.spoken
        return any(
            seat is who and isinstance(bid, Offer) and bid.trumps is self.trumps
            for seat, bid in spoken
        )

    def _trumps(self) -> Trumps:
        """Return those that the move is about: for a free pass, the best that it could name."""
        if isinstance(self.bid, Offer):
            return self.bid.trumps
        if isinstance(self.bid, Suit):
            return Trumps(self.bid)
        if self.standing:
            return self.standing.trumps
        return self.best_suit

    @property
    def best_suit(self) -> Trumps:
        suits = [bid for bid in self.view.legal if isinstance(bid, Suit)] or list(Suit)
        return Trumps(max(suits, key=self.promise))

    @property
    def partners_trumps(self) -> Trumps | None:
        """Those of partner's latest bid."""
        bids = (bid for seat, bid in self.view.auction.spoken[::-1] if seat is self.seat.partner)
        return next((bid.trumps for bid in bids if isinstance(bid, Offer)), None)

    def promise(self, suit: Suit) -> tuple[int, int]:
        """Rank a suit as trumps for this hand."""
        cards = [card for card in self.hand if card.suit is suit]
        if self.view.auction.turned:
            return count_for(self.view, suit), len(cards)
        honour = any(card.rank in (Rank.JACK, Rank.NINE) for card in cards)
        return honour and len(cards) >= FEWEST_TRUMPS, sum(10 + one.points(suit) for one in cards)


BID_CLAIMS = Claims[BidFacts]()
SIDE_CLAIMS = Claims[BidFacts]()
"""Each of these that holds is said too, after the main claim."""
claim = BID_CLAIMS.claim


@claim(Reason.ONLY_PASS)
def only_pass(it: BidFacts) -> Grounds:
    return it.view.legal == (PASS,)


@claim(Reason.TAKE_FORCED)
def take_forced(it: BidFacts) -> Grounds:
    return PASS not in it.view.legal and it.held.trumps


# Naming trumps


@claim(Reason.BID_CAPOT)
def bid_capot(it: BidFacts) -> Grounds:
    return it.value == CAPOT_BID and _best_cards(it)


@claim(Reason.COMPETE)
def compete(it: BidFacts) -> Grounds:
    return it.names and not it.ours and it.bid_before(partner=False) and _best_cards(it)


@claim(Reason.RAISE_PARTNER)
def raise_partner(it: BidFacts) -> Grounds:
    return it.names and it.bid_before(partner=True) and _best_cards(it)


@claim(Reason.RAISE_PARTNER)
def raise_on_trust(it: BidFacts) -> Grounds:
    return it.names and it.bid_before(partner=True)


@claim(Reason.OPEN_BOTH_HONOURS)
def open_both_honours(it: BidFacts) -> Grounds:
    return _opens(it, STRONG_OPENING) and not it.held.missing and it.held.trumps


@claim(Reason.OPEN_ONE_HONOUR)
def open_one_honour(it: BidFacts) -> Grounds:
    return _opens(it, OPENING) and len(it.held.missing) < 2 and it.held.trumps


@claim(Reason.OPEN_ON_COUNT)
def jump(it: BidFacts) -> Grounds:
    least = it.standing.value + STEP if it.standing else OPENING
    new = not (it.bid_before(partner=False) or it.bid_before(partner=True))
    return it.value > least and new and _may_open(it.held, it.trumps) and _best_cards(it)


@claim(Reason.OPEN_SANS_ATOUT, Reason.OPEN_TOUT_ATOUT, Reason.BID_ON_TOP_CARDS)
def bid_on_top_cards(it: BidFacts) -> Grounds:
    return it.names and not it.trumps.suit and it.held.tops


@claim()
def name_both_honours(it: BidFacts) -> Grounds:
    return it.names and not it.held.missing and it.held.trumps


@claim()
def name_jack(it: BidFacts) -> Grounds:
    return it.names and _has(it, Rank.JACK) and it.held.trumps


@claim()
def name_nine(it: BidFacts) -> Grounds:
    return it.names and _has(it, Rank.NINE) and it.held.trumps


@claim()
def name_no_honour(it: BidFacts) -> Grounds:
    return it.names and it.held.trumps


@claim()
def name_blind(it: BidFacts) -> Grounds:
    return it.names


# Doubling


@claim(Reason.DOUBLE_FOR_MATCH)
def double_for_match(it: BidFacts) -> Grounds:
    return it.bid is DOUBLE and last_chance(it.view, it.view.auction)


@claim()
def double_capot(it: BidFacts) -> Grounds:
    return it.bid is DOUBLE and it.standing is not None and it.standing.value == CAPOT_BID


@claim()
def double(it: BidFacts) -> Grounds:
    return it.bid is DOUBLE


@claim()
def redouble(it: BidFacts) -> Grounds:
    return it.bid is REDOUBLE


# Passing


@claim(Reason.PASS_NO_REDOUBLE)
def pass_no_redouble(it: BidFacts) -> Grounds:
    return it.passes and REDOUBLE in it.view.legal


_LEAVING = (Reason.PASS_ENOUGH, Reason.PASS_NOTHING_TO_ADD, Reason.LEAVE_PARTNERS_BID)
"""Whichever of these the motive is, a raise that can't pay is the first thing to tell."""


@claim(*_LEAVING)
def pass_enough(it: BidFacts) -> Grounds:
    return leave_partners_bid(it) and bool(it.standing and reaches_target(it.view, it.standing))


@claim(*_LEAVING)
def pass_scores_no_more(it: BidFacts) -> Grounds:
    return leave_partners_bid(it) and it.view.rules.scoring is Scoring.MADE


@claim(Reason.PASS_NOTHING_TO_ADD)
def pass_already_bid(it: BidFacts) -> Grounds:
    return leave_partners_bid(it) and it.bid_before(partner=False) and _best_cards(it)


@claim(Reason.PASS_NOTHING_TO_ADD)
def pass_nothing_to_add(it: BidFacts) -> Grounds:
    honour = _has(it, Rank.JACK) or _has(it, Rank.NINE)
    return leave_partners_bid(it) and not honour and not it.held.tops


@claim(Reason.LEAVE_PARTNERS_BID)
def leave_partners_bid(it: BidFacts) -> Grounds:
    return it.passes and it.could_bid and it.ours


@claim()
def pass_on_capot(it: BidFacts) -> Grounds:
    return it.standing is not None and it.standing.value == CAPOT_BID


@claim(Reason.PASS_NO_OPENING)
def pass_no_suit(it: BidFacts) -> Grounds:
    if not (it.passes and it.could_bid) or it.partners_trumps:
        return False
    offered = {bid.trumps for bid in it.view.legal if isinstance(bid, Offer)}
    return not any(_may_open(holding(it.hand, trumps), trumps) for trumps in offered)


@claim(Reason.PASS_TOO_HIGH)
def pass_little_support(it: BidFacts) -> Grounds:
    if not (_outbid(it) and (trumps := it.partners_trumps)):
        return False
    spoken = it.view.auction.spoken
    namers = (seat for seat, bid in spoken if isinstance(bid, Offer) and bid.trumps is trumps)
    if next(namers) is it.seat:
        return False
    held = holding(it.hand, trumps)
    return (*held.trumps, *held.tops)


@claim(Reason.PASS_TOO_HIGH, Reason.PASS_NO_OPENING)
def pass_their_suit(it: BidFacts) -> Grounds:
    return _outbid(it) and it.best_suit is it.trumps and it.held.trumps


@claim(Reason.PASS_TOO_HIGH)
def pass_too_high(it: BidFacts) -> Grounds:
    return _outbid(it) and holding(it.hand, it.best_suit).trumps


@claim()
def pass_too_weak(it: BidFacts) -> Grounds:
    return it.passes and it.could_bid and not it.standing and it.held.trumps


@claim()
def pass_no_trump(it: BidFacts) -> Grounds:
    return not it.held.trumps


@claim()
def pass_few_trumps(it: BidFacts) -> Grounds:
    return len(it.held.trumps) < FEWEST_TRUMPS and it.held.trumps


@claim()
def pass_no_jack(it: BidFacts) -> Grounds:
    return not _has(it, Rank.JACK) and it.held.trumps


@claim()
def pass_no_ace(it: BidFacts) -> Grounds:
    return not it.held.tops and it.held.trumps


@claim()
def pass_safe(it: BidFacts) -> Grounds:
    return it.held.trumps


@SIDE_CLAIMS.claim()
def against_trumps(it: BidFacts) -> Grounds:
    return (
        it.bid is DOUBLE or (it.passes and DOUBLE in it.view.legal and not it.could_bid)
    ) and it.assets


@SIDE_CLAIMS.claim()
def for_trumps(it: BidFacts) -> Grounds:
    named = pass_already_bid(it) and not (pass_enough(it) or pass_scores_no_more(it))
    leaves_it = it.passes and it.ours and len(it.view.legal) > 1 and not named
    return (it.bid is REDOUBLE or leaves_it) and it.assets


@SIDE_CLAIMS.claim()
def side_aces(it: BidFacts) -> Grounds:
    return it.names and bool(it.held.trumps) and it.held.tops


@SIDE_CLAIMS.claim()
def no_ace(it: BidFacts) -> Grounds:
    weak = len(it.held.trumps) < FEWEST_TRUMPS or not _has(it, Rank.JACK)
    aces = any(card.rank is Rank.ACE for card in it.hand)
    return it.passes and bool(it.view.auction.turned) and weak and not aces


@SIDE_CLAIMS.claim()
def belote(it: BidFacts) -> Grounds:
    return it.names and it.held.belotes == 1 and not it.view.rules.tricks_only


@SIDE_CLAIMS.claim()
def declaration(it: BidFacts) -> Grounds:
    if not (it.names and it.view.rules.declarations) or it.view.rules.tricks_only:
        return False
    return tuple(card for one in find_declarations(it.seat, it.hand) for card in one.cards)


@SIDE_CLAIMS.claim()
def outbid_for_match(it: BidFacts) -> Grounds:
    return it.names and last_chance(it.view, it.view.auction)


def rules_out_bidding(it: BidFacts) -> bool:
    """Tell whether a pass has a reason that no bid could be called close beside."""
    reasons = (pass_enough, pass_scores_no_more, pass_nothing_to_add, pass_no_suit)
    return any(holds(it) for holds in reasons)


def trumps_passed_over(it: BidFacts) -> Trumps:
    """Return the trumps that the reason for a pass speaks of."""
    if it.ours:
        return it.trumps
    return it.partners_trumps if it.partners_trumps and pass_little_support(it) else it.best_suit


def longest_suit(it: BidFacts) -> tuple[Card, ...]:
    """Return the cards to speak of when no claim has named any."""
    suits = (arrange((card for card in it.hand if card.suit is suit), suit) for suit in Suit)
    return max(suits, key=len)


def _outbid(it: BidFacts) -> bool:
    return it.passes and it.could_bid and it.standing is not None and not it.ours


def _best_cards(it: BidFacts) -> Grounds:
    return it.held.trumps or it.held.tops


def _has(it: BidFacts, rank: Rank) -> bool:
    return it.trumps.suit is not None and Card(it.trumps.suit, rank) in it.hand


def _opens(it: BidFacts, value: int) -> bool:
    return it.value == value and not it.standing and len(it.held.trumps) >= FEWEST_TRUMPS


def _may_open(held: Holding, trumps: Trumps) -> bool:
    if not trumps.suit:
        return len(held.tops) >= FEWEST_TOP_CARDS
    return len(held.trumps) >= (FEWEST_TRUMPS if len(held.missing) < 2 else LONG_TRUMPS)
