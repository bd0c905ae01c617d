"""The solver, for a deal as the engine holds it."""

import numpy as np

from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.view import view_of
from engine.search.bits import lowest, size
from engine.search.compiling import Numbers, entry, record
from engine.search.encoding import NUMBERS, encode, to_bits
from engine.search.knowledge import Knowledge, replay
from engine.search.playouts import Trial, play_out
from engine.search.position import legal
from engine.search.scoring import find_extras, settle_contract
from engine.search.solver import set_deal


@entry
def _solve(knowledge: Knowledge, trial: Trial, memory: Numbers, results: Numbers) -> None:
    terms, position = knowledge.terms, trial.position[0]
    replay(knowledge, position, knowledge.played)
    find_extras(terms, position.law, trial.dealt, trial.extras)
    set_deal(trial.solver, memory, trial.dealt, position.law)
    cards, result = legal(position, knowledge.hand), 81
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        result = play_out(trial, memory, card, size(position.left), result)
        margin, _ = settle_contract(knowledge, trial.extras, result)
        results[card, 0], results[card, 1] = result, margin
        replay(knowledge, position, knowledge.played)


def outcomes(deal: Deal) -> dict[Card, tuple[int, int]]:
    """Return, for each legal card, the solver's result and the margin of the team to move."""
    if deal.contract is None:
        raise ValueError("a deal can be solved only once trumps are set")
    view, trumps = view_of(deal, deal.turn), deal.contract.trumps
    if view.obligation is None:
        return {}
    trial, results = record(Trial), np.zeros((32, 2), np.int64)
    trial.dealt = [to_bits(deal.dealt[seat], trumps) for seat in deal.auction.order]
    _solve(encode(view), trial, np.zeros(1 << 17 - len(deal.tricks), np.int64), results)
    rows = {card: results[NUMBERS[trumps][card]] for card in view.obligation.cards}
    return {card: (int(row[0]), int(row[1])) for card, row in rows.items()}
