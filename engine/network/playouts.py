"""Valuing moves with no hand-written rule: the network guesses the hands, and plays all four."""

from typing import Annotated

import numpy as np

from engine.network.inputs import ACTIONS, Sight, as_seen, observe
from engine.network.layers import ONE, Neurons, Weights, run
from engine.network.table import Table, make_move, outcome, resume
from engine.search import dealing
from engine.search.bits import PACK, lowest
from engine.search.compiling import BySeat, Numbers, compiled, entry
from engine.search.dealing import draw, roll
from engine.search.imagining import Imagination, batch_size, imagine_auction
from engine.search.knowledge import Knowledge, replay
from engine.search.playouts import Scratch, deal_rest
from engine.search.position import team_of

_SWAPS, _MOST_TRIES = 60, 1_000_000
_ODDS_STEPS, _SURE = 8, 1 << 16
_ODDS = np.array([round(_SURE * np.exp(-n / _ODDS_STEPS)) for n in range(64)], np.int64)
"""By eighths of a natural logarithm."""


class Mind:
    sight: Sight
    neurons: Neurons
    table: Table
    guesses: Annotated[list[int], 4 * 32]
    """By seat and card: the logarithm of the odds that it is there."""


@compiled
def _guess(mind: Mind, knowledge: Knowledge) -> None:
    for card in range(32):
        seen = lowest(as_seen(mind.sight, knowledge, 1 << card))
        for step in range(3):
            guess = mind.neurons.outputs[ACTIONS + 32 * step + seen]
            mind.guesses[32 * (knowledge.seat + 1 + step & 3) + card] = guess


@compiled
def _try_swap(mind: Mind, imagination: Imagination, knowledge: Knowledge, dealt: BySeat) -> None:
    dice, possible, guesses = imagination.dice, imagination.dealer.possible, mind.guesses
    one, other = dealing.two_other_seats(dice, knowledge.seat)
    swappable = possible[one] & possible[other]
    if not (dealt[one] & swappable and dealt[other] & swappable):
        return
    given = lowest(draw(dice, dealt[one] & swappable, 1))
    taken = lowest(draw(dice, dealt[other] & swappable, 1))
    loss = guesses[32 * one + given] + guesses[32 * other + taken]
    loss -= guesses[32 * one + taken] + guesses[32 * other + given]
    if roll(dice, _SURE) >= _ODDS[min(max(loss * _ODDS_STEPS // ONE, 0), len(_ODDS) - 1)]:
        return
    swap = 1 << given | 1 << taken
    dealt[one] ^= swap
    dealt[other] ^= swap
    if not (knowledge.bidding or dealing.fits_declarations(knowledge, dealt)):
        dealt[one] ^= swap
        dealt[other] ^= swap


@entry
def guess_deals(mind: Mind, imagination: Imagination, knowledge: Knowledge) -> bool:
    """Imagine a batch of deals by the network's last guesses. Return False if none fits."""
    if knowledge.bidding and knowledge.turned >= 0:
        imagine_auction(imagination, knowledge)
        return True
    _guess(mind, knowledge)
    dealer, dice, now = imagination.dealer, imagination.dice, imagination.past[knowledge.played]
    if not knowledge.bidding:
        replay(knowledge, now, knowledge.played)
        dealing.prepare(dealer, knowledge, now)
    for number in range(batch_size(imagination)):
        dealt, unseen, tries = imagination.deals[number].dealt, PACK ^ knowledge.hand, 0
        if knowledge.bidding:
            for seat in range(4):
                dealt[seat] = knowledge.hand if seat == knowledge.seat else draw(dice, unseen, 8)
                dealer.possible[seat], unseen = PACK, unseen & ~dealt[seat]
        while not (knowledge.bidding or dealing.deal(dealer, knowledge, dice, dealt)):
            tries += 1
            if tries == _MOST_TRIES:
                return False
        for _ in range(_SWAPS):
            _try_swap(mind, imagination, knowledge, dealt)
    return True


@compiled
def favourite(weights: Weights, mind: Mind) -> int:
    """Return the move that the network likes best, for the seat to move at the table."""
    sight, outputs, best = mind.sight, mind.neurons.outputs, 0
    observe(sight, mind.table.knowledge[0], 0)
    if sight.count > 1:
        run(weights, mind.neurons, sight)
    for index in range(1, sight.count):
        if outputs[sight.actions[index]] > outputs[sight.actions[best]]:
            best = index
    return sight.moves[best]


@entry
def play_moves(
    weights: Weights,
    mind: Mind,
    imagination: Imagination,
    knowledge: Knowledge,
    scratch: Scratch,
    moves: Numbers,
    outcomes: Numbers,
) -> None:
    """Play each move out in each imagined deal. `outcomes` gets its margin and its utility."""
    table = mind.table
    for number in range(batch_size(imagination)):
        dealt = imagination.deals[number].dealt
        if knowledge.bidding and knowledge.turned >= 0:
            deal_rest(imagination, knowledge, scratch, dealt)
        for index in range(len(moves)):
            table.knowledge[0] = knowledge
            for seat in range(4):
                table.dealt[seat], table.last_cards[seat] = dealt[seat], scratch.last_cards[seat]
            resume(table)
            make_move(table, moves[index])
            while not table.over:
                make_move(table, favourite(weights, mind))
            margin, utility = outcome(table, team_of(knowledge.seat))
            outcomes[index, number, 0], outcomes[index, number, 1] = margin, utility
