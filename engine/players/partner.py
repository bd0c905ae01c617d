"""The partner: the network and the rules suggest, the conventions filter, the search checks."""

from dataclasses import replace
from typing import NamedTuple

from engine.game.cards import Suit
from engine.game.moves import PASS, REDOUBLE, Move, Offer
from engine.players import book, suggesting, valuing
from engine.players.choice import Choice
from engine.players.conventions import Convention
from engine.players.selection import CLEAR
from engine.players.strategy import Candidates, Situation, Strategy
from engine.search.auction_trials import READABLE
from engine.search.conventions import STRENGTH_TO_TAKE, hand_strength
from engine.search.knowledge import NO_DECLARATIONS, to_bits
from engine.search.reasons import Reason


class Proof(NamedTuple):
    """What the imagined deals must show for a card to leave a convention."""

    advantage: int
    """The mean advantage over the conventional card, in hundredths of a point."""
    losses: int
    """In how many of 100 it may do worse than the conventional card."""


ORDINARY_PROOF, STRONG_PROOF = Proof(600, 15), Proof(2500, 2)
_RISKS_ONLY_POINTS = (
    Convention.PROTECT_HONOUR,
    Convention.GIVE_NOTHING,
    Convention.STOP_DRAWING,
    Convention.KEEP_LAST_TRUMP,
)
"""Leaving these risks only points. The others need `STRONG_PROOF`: partner relies on them."""
_NEVER_BROKEN = (Convention.TRUE_CALL, Convention.RETURN_TRUMPS)
"""These are kept whatever the search finds: a false signal or a switch would mislead partner."""
LEAST_TO_TAKE, MOST_TO_PASS = STRENGTH_TO_TAKE - 15, STRENGTH_TO_TAKE + 19
"""The search may take with a hand that counts the first, and pass up to the second."""
_SIGNALLING = (Convention.GIVE_CALL, Convention.TRUE_CALL, Convention.ANSWER_CALL)
_EXPECTED_LEADS = (Reason.FORCE_RUFF, Reason.RETURN_LEAD)
"""Leads that a partner looks for, though no convention demands them."""
_NEVER_UNREADABLE: tuple[Move, ...] = (PASS, REDOUBLE)
"""Not even the score excuses these: a pass that loses the match, a redouble with nothing."""
_MOST_RAISE_HIDDEN = 20
"""It may pass instead of a raise of no more than this."""


def _keep_conventions(situation: Situation, candidates: Candidates) -> Candidates:
    if situation.in_open_auction:
        return _keep_to_system(situation, candidates)
    if not situation.view.contract:
        return _keep_to_count(situation, candidates)
    view, usual = situation.view, situation.usual
    candidates = candidates.without(book.oddities(view, situation.position, usual))
    if usual.reason in _EXPECTED_LEADS:
        handicaps = {card: max(one, 2 * CLEAR) for card, one in candidates.handicaps.items()}
        candidates = replace(candidates, handicaps=handicaps)
    return _demand_proof(situation, candidates, tuple(Convention))


def _demand_proof(
    situation: Situation, candidates: Candidates, kept: tuple[Convention, ...]
) -> Candidates:
    """Let a card leave one of some conventions only if it is plainly right."""
    handicaps, losses, stakes = dict(candidates.handicaps), {}, suggesting.stakes(situation)
    # Advantages are then in chances of the match, which swing about twice as far as points.
    stakes *= 1 + suggesting.can_end_match(situation)
    for card, left in book.breaches(situation.view, situation.position, situation.usual).items():
        if left not in kept or card not in handicaps:
            continue
        doubt = max(handicaps.pop(card), 0)
        if left not in _NEVER_BROKEN:
            proof = ORDINARY_PROOF if left in _RISKS_ONLY_POINTS else STRONG_PROOF
            handicaps[card], losses[card] = doubt + proof.advantage * stakes // 100, proof.losses
    return Candidates(candidates.baseline, handicaps, losses)


def _keep_signals(situation: Situation, candidates: Candidates) -> Candidates:
    return (
        _demand_proof(situation, candidates, _SIGNALLING) if situation.view.contract else candidates
    )


def _keep_to_count(situation: Situation, candidates: Candidates) -> Candidates:
    view, turned = situation.view, situation.view.auction.turned
    assert turned
    counts = {
        suit: hand_strength(to_bits((*view.hand, turned), suit), NO_DECLARATIONS)
        for suit in Suit
        if suit in view.legal
    }
    odd: set[Move] = {suit for suit, count in counts.items() if count < LEAST_TO_TAKE}
    return candidates.without(odd | {PASS} if max(counts.values()) > MOST_TO_PASS else odd)


def _keep_to_system(situation: Situation, candidates: Candidates) -> Candidates:
    """Keep the readable bids. When the deal can end the match, keep any that it would pay to."""
    usual, readable = situation.usual, suggesting.bids_marked(situation, READABLE)
    candidates = candidates.without([bid for bid in _NEVER_UNREADABLE if bid not in readable])
    odd = {bid for bid in candidates.handicaps if _misleads(situation, bid, readable)}
    if usual.reason is Reason.PASS_ENOUGH or not suggesting.can_end_match(situation):
        return candidates.without(odd)
    handicaps = {**candidates.handicaps, **dict.fromkeys(odd, suggesting.FOR_THE_MATCH)}
    return replace(candidates, handicaps=handicaps)


def _misleads(situation: Situation, bid: Move, readable: set[Move]) -> bool:
    """Tell whether a bid shows what the hand lacks, or hides an opening, a raise or a capot."""
    usual, reason, standing = (
        situation.usual.move,
        situation.usual.reason,
        situation.knowledge.value,
    )
    if isinstance(bid, Offer) and bid not in readable:
        return True
    if not isinstance(usual, Offer) or bid == usual:
        return False
    if reason is Reason.RAISE_PARTNER and isinstance(bid, Offer):
        return bid.trumps is not usual.trumps
    if reason is Reason.RAISE_PARTNER:
        return bid is PASS and usual.value > standing + _MOST_RAISE_HIDDEN
    hides = not standing or reason is Reason.OPEN_ON_COUNT
    return reason is Reason.BID_CAPOT or (bid is PASS and hides)


BY_THE_BOOK = Strategy(suggesting.by_rules_and_network, valuing.by_search, (_keep_conventions,))
FREE = Strategy(suggesting.by_rules_and_network, valuing.by_search, (_keep_signals,))


def choose(situation: Situation, *, by_the_book: bool) -> Choice:
    """Choose a move. Without `by_the_book`, only the signals bind it."""
    choice = (BY_THE_BOOK if by_the_book else FREE).choose(situation)
    if not (choice.overruled and situation.view.contract):
        return choice
    breaches = book.breaches(situation.view, situation.position, situation.usual)
    return replace(choice, breaks=breaches.get(choice.move))
