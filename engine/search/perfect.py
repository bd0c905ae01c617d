"""The solver, for a deal as the engine holds it."""

import numpy as np

from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.view import view_of
from engine.search.bits import lowest, size, without_lowest
from engine.search.compiling import Numbers, entry, record
from engine.search.knowledge import NUMBERS, Knowledge, encode, replay, to_bits
from engine.search.playouts import Scratch, play_out
from engine.search.position import legal
from engine.search.scoring import find_extras, settle_contract
from engine.search.solver import EVEN_RESULT, set_deal

_CACHE_SLOTS = 1 << 17
"""For a whole deal. Each finished trick halves it."""


@entry
def _solve(knowledge: Knowledge, scratch: Scratch, cache: Numbers, results: Numbers) -> None:
    terms, position = knowledge.terms, scratch.position[0]
    replay(knowledge, position, knowledge.played)
    find_extras(terms, position.rules, scratch.dealt, scratch.extras)
    set_deal(scratch.solver, cache, scratch.dealt, position.rules)
    cards, result = legal(position, knowledge.hand), EVEN_RESULT
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        result = play_out(scratch, cache, card, size(position.left), result)
        margin, _ = settle_contract(knowledge, scratch.extras, result)
        results[card, 0], results[card, 1] = result, margin
        replay(knowledge, position, knowledge.played)


def outcomes(deal: Deal) -> dict[Card, tuple[int, int]]:
    """Return, for each legal card, the solver's result and the margin of the team to move."""
    if deal.contract is None:
        raise ValueError("a deal can be solved only once trumps are set")
    view, trumps = view_of(deal, deal.turn), deal.contract.trumps
    if view.obligation is None:
        return {}
    scratch, results = record(Scratch), np.zeros((32, 2), np.int64)
    scratch.dealt = [to_bits(deal.dealt[seat], trumps) for seat in deal.auction.order]
    cache = np.zeros(_CACHE_SLOTS >> len(deal.tricks), np.int64)
    _solve(encode(view), scratch, cache, results)
    rows = {card: results[NUMBERS[trumps][card]] for card in view.obligation.cards}
    return {card: (int(row[0]), int(row[1])) for card, row in rows.items()}
