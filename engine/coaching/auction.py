"""Contrée and coinche: what a bid shows, what a contract would score, and how far it has got."""

from enum import Enum, auto
from typing import NamedTuple

from engine.game.auction import Auction, Contract
from engine.game.cards import Card, Rank, Suit, Trumps, arrange
from engine.game.declarations import AnnouncementKind, belote_cards
from engine.game.moves import CAPOT_BID, DOUBLE, PASS, Bid, Offer
from engine.game.open_auction import TRICKS_MAJORITY, OpenAuction
from engine.game.rules import Rules, Scoring, VariantName
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS, LAST_TRICK_POINTS, Count, Outcome, total
from engine.game.seats import Points, Team
from engine.game.sheet import Sheet
from engine.game.variants import settlement
from engine.game.view import View
from engine.search import auction_system as system

_VALUES_ASKED, _RAISES_ASKED = 2, 4
"""How many of the lowest offers are advised on: in a hand's own trumps, and in partner's."""


class Meaning(Enum):
    """What the system reads into a bid. A person, or Hard, may make it with another hand."""

    ONE_HONOUR = auto()
    BOTH_HONOURS = auto()
    """Or else a count that is worth the bid."""
    ACES = auto()
    JACKS = auto()
    OWN_SUIT = auto()
    """A new suit, over an earlier bid."""
    SUPPORT = auto()
    MORE = auto()
    """Trumps that the same player has bid before."""
    JUMP = auto()
    """New trumps, bid higher than they need be."""
    CAPOT = auto()
    TRICKS = auto()
    LAST_CHANCE = auto()
    """A double, with the last word against a contract that would end the match."""
    SURPLUS = auto()
    NO_OPENING = auto()
    NO_SUPPORT = auto()


class Holding(NamedTuple):
    """What a hand has for a contract, on either side of it."""

    trumps: tuple[Card, ...]
    """Those of a suit contract."""
    missing: tuple[Card, ...]
    """Those of the trump jack and nine that the hand lacks."""
    tops: tuple[Card, ...]
    """The best card of each other suit: aces or, in tout atout, jacks."""
    belotes: int


def standing(auction: Auction) -> Contract | None:
    """Return what will be played if everyone passes from here."""
    return auction.standing if isinstance(auction, OpenAuction) else auction.contract


def meaning(view: View, before: Auction, bid: Bid) -> Meaning | None:
    """Read a bid, from the score and the bids before it alone."""
    rules, seat, last_offer = view.rules, before.turn, standing(before)
    if seat is None or not isinstance(before, OpenAuction):
        return None
    offers = [(who, one.trumps) for who, one in before.spoken if isinstance(one, Offer)]
    if bid is PASS:
        if last_offer is None:
            return Meaning.NO_OPENING
        has_not_bid = all(who is not seat for who, _ in offers)
        worth_raising = last_offer.value != CAPOT_BID and not last_offer.doubling
        worth_raising &= rules.scoring is not Scoring.MADE and not reaches_target(view, last_offer)
        return (
            Meaning.NO_SUPPORT
            if last_offer.taker is seat.partner and has_not_bid and worth_raising
            else None
        )
    if bid is DOUBLE and last_offer and last_chance(view, before):
        return Meaning.LAST_CHANCE
    if not isinstance(bid, Offer):
        return Meaning.TRICKS if bid is DOUBLE else Meaning.SURPLUS
    if bid.value == CAPOT_BID:
        return Meaning.CAPOT
    if (seat, bid.trumps) in offers:
        return Meaning.MORE
    if (seat.partner, bid.trumps) in offers:
        return Meaning.SUPPORT
    highest_opening = system.STRONG_OPENING if bid.trumps.suit else system.OPENING
    if bid.value > (last_offer.value + system.STEP if last_offer else highest_opening):
        return Meaning.JUMP
    if not bid.trumps.suit:
        return Meaning.JACKS if bid.trumps is Trumps.ALL else Meaning.ACES
    if last_offer:
        return Meaning.OWN_SUIT
    return Meaning.ONE_HONOUR if bid.value == system.OPENING else Meaning.BOTH_HONOURS


def holding(hand: tuple[Card, ...], trumps: Trumps) -> Holding:
    hand, suit = arrange(hand, trumps), trumps.suit
    honours = (Card(suit, Rank.JACK), Card(suit, Rank.NINE)) if suit else ()
    top = Rank.JACK if trumps is Trumps.ALL else Rank.ACE
    return Holding(
        trumps=tuple(card for card in hand if card.suit is suit),
        missing=tuple(card for card in honours if card not in hand),
        tops=tuple(card for card in hand if card.rank is top and card.suit is not suit),
        belotes=sum(set(belote_cards(one)) <= set(hand) for one in trumps.suits),
    )


def bids_to_advise_on(view: View) -> list[Bid]:
    """List the bids to offer advice on: passes, doubles, and the lowest offers in likely trumps."""
    assert view.seat
    partner, legal = view.seat.partner, view.auction.legal
    partners_offers = [
        one for who, one in view.auction.spoken if who is partner and isinstance(one, Offer)
    ]
    longest = max(Suit, key=lambda suit: sum(card.suit is suit for card in view.hand))
    offers_by_trumps = {one.trumps: _RAISES_ASKED for one in partners_offers[-1:]}
    for trumps in Trumps:
        cards = holding(view.hand, trumps)
        long = len(cards.trumps) >= system.FEWEST_TRUMPS or trumps.suit is longest
        if long if trumps.suit else len(cards.tops) >= system.FEWEST_TOP_CARDS:
            offers_by_trumps.setdefault(trumps, _VALUES_ASKED)
    offers = [one for one in legal if isinstance(one, Offer)]
    asked: list[Bid] = [one for one in reversed(legal) if not isinstance(one, Offer)]
    return asked + [
        offer
        for trumps, count in offers_by_trumps.items()
        for offer in [one for one in offers if one.trumps is trumps][:count]
    ]


class Stakes(NamedTuple):
    """The least that each side scores by winning the deal. Belote and declarations may add."""

    made: int
    failed: int


def stakes(rules: Rules, contract: Contract) -> Stakes:
    takers, least = contract.taker.team, min(contract.value, DEAL_POINTS)
    if rules.variant is VariantName.COINCHE or rules.tricks_only:
        least = max(least, TRICKS_MAJORITY)

    def score(outcome: Outcome, points: int) -> Points:
        cards = Points.to(takers, points - LAST_TRICK_POINTS)
        count = Count(
            outcome=outcome,
            contract=contract,
            cards=cards + Points.to(takers.other, DEAL_POINTS - points),
            last_trick=takers,
            capot=takers if contract.value == CAPOT_BID and outcome is Outcome.MADE else None,
        )
        return count.totals + total(settlement(rules, count))

    failed = score(Outcome.DEDANS, LAST_TRICK_POINTS)
    return Stakes(score(Outcome.MADE, least)[takers], failed[takers.other])


def reaches_target(view: View, contract: Contract) -> bool:
    """Tell whether a contract that is made brings its takers to the match's target."""
    # The view of a deal that is over has its count on the sheet already.
    sheet = Sheet(view.sheet.counts[: view.number - 1])
    reached = sheet.total[contract.taker.team] + stakes(view.rules, contract).made
    return not view.rules.deal_limit and reached >= view.rules.target


def last_chance(view: View, before: Auction) -> bool:
    """Tell whether a pass would leave the opponents a contract that reaches the target."""
    if (contract := standing(before)) is None or DOUBLE not in before.legal:
        return False
    return before.bid(PASS).turn is None and reaches_target(view, contract)


def points_needed(rules: Rules, value: int) -> int:
    """Return the least that the takers must count, for a bid of some value."""
    return max(value, TRICKS_MAJORITY) if rules.tricks_only else value


class Fate(Enum):
    OPEN = auto()
    MADE = auto()
    FAILED = auto()
    """These two hold however the rest is played, and whatever is yet to be announced."""


class ContractProgress(NamedTuple):
    takers: int
    defenders: int
    """These two count the tricks won, and any known belotes and declarations that help."""
    left: int
    """What the tricks still to be won are worth."""
    fate: Fate


def progress(view: View, next_trick: tuple[Team, int] | None = None) -> ContractProgress:
    """Count a deal in play. `next_trick` supposes that a team wins one more, of so many points."""
    assert view.contract and view.contract.value
    rules, takers = view.rules, view.contract.taker.team
    value = points_needed(rules, view.contract.value)
    won = [(trick.winner.team, trick.points) for trick in view.tricks]
    won += [next_trick] if next_trick else []
    belotes = [said.seat for said in view.announcements if said.call is AnnouncementKind.BELOTE]
    extras = [(seat.team, BELOTE_POINTS) for seat in belotes]
    extras += [(one.seat.team, one.points) for one in view.shown]
    totals = sum((Points.to(*one) for one in won + ([] if rules.tricks_only else extras)), Points())
    takers_total, defenders_total = totals[takers], totals[takers.other]
    left, winners = DEAL_POINTS - sum(points for _, points in won), {team for team, _ in won}
    to_come = left + (0 if rules.tricks_only else BELOTE_POINTS * _belotes_to_come(view))
    must_be_ahead = rules.variant is VariantName.COINCHE and not rules.tricks_only
    fate = Fate.OPEN
    if value == CAPOT_BID:
        fate = Fate.FAILED if takers.other in winners else fate
    elif view.declarations_open or not rules.declarations or rules.tricks_only:
        # A capot decides a contract whatever the points, so a side must first have won a trick.
        if (
            takers in winners
            and takers_total >= value
            and (not must_be_ahead or takers_total > defenders_total + to_come)
        ):
            fate = Fate.MADE
        best = takers_total + to_come
        if takers.other in winners and (
            best < value or (must_be_ahead and best <= defenders_total)
        ):
            fate = Fate.FAILED
    return ContractProgress(takers_total, defenders_total, left, fate)


def _belotes_to_come(view: View) -> int:
    assert view.contract
    played = {play.card for play in view.plays}
    return sum(played.isdisjoint(belote_cards(suit)) for suit in view.contract.trumps.suits)
