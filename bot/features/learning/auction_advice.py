"""The tutor at coinche and contrée: the bids, the progress of the contract, and its score."""

from collections.abc import Iterator

from bot.features.learning.commentary import key_of
from bot.messages.cards import card_signs, contract_name, offer_signs, trumps_name
from bot.messages.names import Names
from engine.coaching.auction import (
    Fate,
    holding,
    meaning,
    points_needed,
    progress,
    reaches_target,
    stakes,
    standing,
)
from engine.game.auction import Contract
from engine.game.cards import Trumps
from engine.game.moves import CAPOT_BID, DOUBLE, PASS, REDOUBLE, Bid, Offer
from engine.game.open_auction import COINCHE_FLAT, MULTIPLIERS
from engine.game.rules import Rules, Scoring, VariantName
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS, Count, Outcome
from engine.game.seats import Team
from engine.game.view import View
from engine.tally import multiplied
from render.style import Say


def auction_duty(say: Say, view: View) -> str:
    """Say which bids the reader may make, and what they mean."""
    legal, highest_bid, game = view.auction.legal, standing(view.auction), view.rules.variant
    told = []
    if highest_bid is None:
        told.append(say("duty-open", goal=_goal(view.rules), scoring=view.rules.scoring))
    elif any(isinstance(bid, Offer) for bid in legal):
        ours = highest_bid.taker.team is (view.seat and view.seat.team)
        raising = (
            "duty-leave-partner" if view.rules.scoring is Scoring.MADE else "duty-raise-partner"
        )
        raising = "duty-enough" if reaches_target(view, highest_bid) else raising
        told.append(say(raising if ours else "duty-outbid"))
    elif legal == (PASS,):
        return say("duty-only-pass", game=game)
    if DOUBLE in legal:
        told.append(say("duty-double", game=game))
    if REDOUBLE in legal:
        told.append(say("duty-redouble", game=game))
    if view.auction.bid(PASS).turn is None:
        told.append(say("duty-last-call" if highest_bid else "duty-last-word"))
    return " ".join(told)


def _goal(rules: Rules) -> str:
    """Name what makes a contract, as the catalogue selects on it."""
    if rules.tricks_only:
        return "tricks"
    return "ahead" if rules.variant is VariantName.COINCHE else "total"


def bid_summary(say: Say, view: View, bid: Bid) -> str | None:
    """Say in a menu's few words what a bid puts at stake."""
    contract = standing(view.auction.bid(bid))
    if bid is PASS or contract is None:
        return None
    made, failed = stakes(view.rules, contract)
    wins, loses = (failed, made) if bid is DOUBLE else (made, failed)
    return say("prospect-call-summary", wins=wins, loses=loses)


def bid_prospect(names: Names, view: View, bid: Bid) -> Iterator[str]:
    """Say what a bid would promise, what the hand has for it, and its risk."""
    say, rules, after = names.say, view.rules, view.auction.bid(bid)
    if (contract := standing(after)) is None:
        yield say("prospect-pass-open" if after.turn else "prospect-pass-fourth")
        return
    name = contract_name(say, rules, contract, signs=True)
    if bid is PASS:
        key = "prospect-pass-standing" if after.turn else "prospect-pass-ends"
        yield say(key, contract=name, name=names.seat(contract.taker))
    elif isinstance(bid, Offer):
        key = "prospect-bid-capot" if bid.value == CAPOT_BID else "prospect-bid"
        yield say(key, bid=name, value=points_needed(rules, bid.value), goal=_goal(rules))
        yield from _holding_sentences(say, view, bid.trumps)
        made, failed = stakes(rules, contract)
        yield say("prospect-stakes", made=made, failed=failed)
    else:
        yield from _doubling(say, view, contract)
    if bid_meaning := meaning(view, view.auction, bid):
        yield say("prospect-reads", meaning=say(key_of("meaning", bid_meaning)))


def _holding_sentences(
    say: Say, view: View, trumps: Trumps, *, defending: bool = False
) -> Iterator[str]:
    """Tell what the reader holds for a contract in some trumps."""
    hand = holding(view.hand, trumps)
    if trumps.suit:
        key = "prospect-trumps" if hand.trumps else "prospect-trumps-none"
        yield say(key, suit=trumps_name(say, trumps), cards=card_signs(say, hand.trumps))
        if hand.trumps and not defending:
            key = "prospect-take-missing" if hand.missing else "prospect-take-best"
            yield say(key, cards=card_signs(say, hand.missing))
        if hand.tops:
            yield say("prospect-take-aces", cards=card_signs(say, hand.tops))
    else:
        key = "prospect-tops" if hand.tops else "prospect-tops-none"
        yield say(key, trumps=trumps, cards=card_signs(say, hand.tops))
    if hand.belotes and not defending and not view.rules.tricks_only:
        yield say("prospect-belotes", count=hand.belotes, points=BELOTE_POINTS * hand.belotes)


def _doubling(say: Say, view: View, contract: Contract) -> Iterator[str]:
    rules, game = view.rules, view.rules.variant
    after = stakes(rules, contract)
    before = stakes(rules, contract._replace(doubling=contract.doubling - 1))
    defending = contract.doubling == 1
    yield say(
        "prospect-double" if defending else "prospect-redouble",
        game=game,
        bid=offer_signs(say, Offer(contract.value, contract.trumps)),
        made=after.made,
        failed=after.failed,
        was_made=before.made,
        was_failed=before.failed,
    )
    yield from _holding_sentences(say, view, contract.trumps, defending=defending)


def progress_line(say: Say, view: View) -> str:
    """Say what the takers have, and what they still need."""
    assert view.contract
    now, value = progress(view), points_needed(view.rules, view.contract.value)
    side = "us" if view.seat and view.seat.team is view.contract.taker.team else "them"
    if now.fate is not Fate.OPEN:
        return say("progress-made" if now.fate is Fate.MADE else "progress-failed", side=side)
    if value == CAPOT_BID:
        return say("progress-capot", side=side)
    return say(
        "progress-open",
        side=side,
        goal=_goal(view.rules),
        has=now.takers,
        value=value,
        against=now.defenders,
        left=now.left,
    )


def decides_contract(say: Say, view: View, winners: Team, points: int) -> Iterator[str]:
    """Say so if the trick on the table, once won by a team, settles the contract."""
    if not (view.contract and view.contract.value) or progress(view).fate is not Fate.OPEN:
        return
    if (fate := progress(view, (winners, points)).fate) is not Fate.OPEN:
        yield say("prospect-makes" if fate is Fate.MADE else "prospect-breaks")


def why_that_bid_score(say: Say, rules: Rules, count: Count) -> str:
    """Give the rule behind the score. The count itself says what decided the contract."""
    assert count.contract
    told = _scoring_rule(say, rules, count)
    if not count.contract.doubling:
        return told
    times = MULTIPLIERS[rules.variant][count.contract.doubling]
    return f"{told} {say('tutor-bid-multiplied', what=multiplied(rules), times=times)}"


def _scoring_rule(say: Say, rules: Rules, count: Count) -> str:
    assert count.contract
    value, made = count.contract.value, count.outcome is Outcome.MADE
    capot, plain = made and count.capot is not None, made and not count.contract.doubling
    tricks = rules.capot_points if capot else DEAL_POINTS
    if rules.scoring is Scoring.MADE or rules.variant is VariantName.COINCHE:
        tricks += COINCHE_FLAT - DEAL_POINTS
    if rules.scoring is Scoring.BID:
        return say("tutor-bid-only", value=value)
    if rules.scoring is Scoring.MADE:
        key = "tutor-points-only" if plain else "tutor-points-flat"
        return say(key, game=rules.variant, tricks=tricks)
    if plain:
        key = "tutor-bid-capot" if capot else "tutor-bid-made"
        return say(key, value=value, points=rules.capot_points)
    key = "tutor-bid-made-doubled" if made else "tutor-bid-failed"
    return say(key, game=rules.variant, tricks=tricks, value=value)
