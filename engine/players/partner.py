"""The partner searches as Hard does, but among the moves that keep the club conventions."""

from dataclasses import replace
from typing import NamedTuple

from engine.game.cards import Suit
from engine.game.moves import PASS, Move
from engine.game.view import View
from engine.players import book, hard, medium, selection
from engine.players.choice import Choice
from engine.players.conventions import Convention
from engine.players.selection import CLEAR, SLIGHT
from engine.search.compiling import record
from engine.search.conventions import STRENGTH_TO_TAKE, hand_strength
from engine.search.knowledge import BIDS, CARDS, NO_DECLARATIONS, Knowledge, to_bits, trumps_of
from engine.search.position import Position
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


def choose(view: View, key: bytes, knowledge: Knowledge, *, by_the_book: bool) -> Choice:
    """Choose a move. Without `by_the_book`, it plays as Hard but keeps to the signals."""
    if knowledge.bidding and not by_the_book:
        return hard.choose(view, key, knowledge)
    position = record(Position)
    usual = medium.choose(view, knowledge, position)
    if len(view.legal) == 1:
        return usual
    if knowledge.bidding:
        return _bid(view, key, knowledge, usual)
    breaches = book.breaches(view, position, usual)
    if by_the_book:
        options = set(view.legal) - book.oddities(view, position, usual)
        needed = dict.fromkeys(options, 2 * CLEAR if usual.reason in _EXPECTED_LEADS else SLIGHT)
    else:
        needed = hard.thresholds_for(view, knowledge, position, usual)
    binding = {card: one for card, one in breaches.items() if by_the_book or one in _SIGNALLING}
    in_book = {card: needed[card] for card in needed if card not in binding}
    proofs = {
        card: ORDINARY_PROOF if one in _RISKS_ONLY_POINTS else STRONG_PROOF
        for card, one in binding.items()
        if one not in _NEVER_BROKEN
    }
    # Contracts that are bid for usually score about twice as much.
    scale = (2 << int(knowledge.doubling)) * view.rules.deal_worth if knowledge.turned < 0 else 1
    out_of_book = {card: round(scale * proof.advantage) for card, proof in proofs.items()}
    cards = CARDS[trumps_of(view)]
    stats = selection.run(view, key, knowledge, usual.move, in_book | out_of_book, to_prove=proofs)
    proof = proofs.get(cards[stats.best])
    if proof and 100 * stats.losses[stats.best] > proof.losses * stats.deals[stats.best]:
        stats = selection.run(view, key, knowledge, usual.move, in_book)
    choice = selection.final_choice(stats, cards[stats.best], usual)
    return replace(choice, breaks=breaches.get(choice.move))


def _bid(view: View, key: bytes, knowledge: Knowledge, usual: Choice) -> Choice:
    turned = view.auction.turned
    if turned is None:
        others = hard.other_system_bids(view, knowledge, usual)
        return hard.choose_open_bid(view, key, knowledge, usual, others)
    counts = {
        suit: hand_strength(to_bits((*view.hand, turned), suit), NO_DECLARATIONS)
        for suit in Suit
        if suit in view.legal
    }
    bids: list[Move] = [suit for suit, count in counts.items() if count >= LEAST_TO_TAKE]
    if PASS in view.legal and max(counts.values()) <= MOST_TO_PASS:
        bids.append(PASS)
    stats = selection.run(view, key, knowledge, usual.move, dict.fromkeys(bids, 0))
    return selection.final_choice(stats, BIDS[stats.best], usual)
