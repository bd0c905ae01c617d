"""Rebuilding a match from what was stored of it, under the rules that it was played by."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.declarations import Declaration
from engine.game.match import Match
from engine.game.moves import Breach, IllegalMove, Move
from engine.game.rules import Rules
from engine.game.scoring import Count
from engine.game.seed import Seed
from engine.game.sheet import Sheet
from engine.game.trick import Play


class UnknownRules(Exception):
    """An unfinished match has a version of the rules that this release can't play by."""


@dataclass(frozen=True)
class _RecordedDeal(Deal):
    """A deal that is shown as it was stored, and that today's code doesn't judge again."""

    stored: Count | None = None

    @cached_property
    def count(self) -> Count | None:
        return self.stored

    @cached_property
    def shown(self) -> tuple[Declaration, ...]:
        return self.stored.declarations if self.stored else ()


def rebuild_match(
    rules: Rules,
    seed: Seed,
    number: int,
    counts: Sequence[Count],
    moves: Sequence[Move],
    *,
    ended: bool,
) -> Match:
    """Take every finished deal from its count, and replay only the one on the table."""
    if not (ended or rules.known):
        raise UnknownRules(rules.version)
    match = Match.start(rules, seed, Sheet(tuple(counts[: number - 1])))
    stored = counts[number - 1] if len(counts) >= number else None
    if not (ended or stored):
        return replace(match, deal=match.deal.replay(moves))
    with suppress(IllegalMove):
        if rules.known and (deal := match.deal.replay(moves)).count == stored:
            return replace(match, deal=deal)
    deal = match.deal
    for move in moves:
        deal = _lay(deal, move)
    if deal.over != (stored is not None):
        raise ValueError("a deal's moves and its count disagree on whether it is over")
    recorded = _RecordedDeal(
        stored,
        rules=rules,
        deck=deal.deck,
        auction=deal.auction,
        tricks=deal.tricks,
        trick=deal.trick,
    )
    return replace(match, deal=recorded)


def _lay(deal: Deal, move: Move) -> Deal:
    """Make a move without asking whether the rules allow it. A card must still be in the hand."""
    seat, contract = deal.turn, deal.contract
    if seat is None:
        raise IllegalMove(move, Breach.DEAL_OVER)
    if contract is None and not isinstance(move, Card):
        return replace(deal, auction=replace(deal.auction, bids=(*deal.auction.bids, move)))
    if contract is None or not isinstance(move, Card) or move not in deal.hand(seat):
        raise IllegalMove(move, Breach.NOT_IN_HAND)
    trick = deal.trick_with(Play(seat, move))
    if trick.complete:
        return replace(deal, tricks=(*deal.tricks, trick), trick=None)
    return replace(deal, trick=trick)
