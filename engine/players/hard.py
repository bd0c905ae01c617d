"""Hard tries its moves in imagined deals, and keeps to the conventions unless one does better."""

from collections.abc import Collection, Sequence

import numpy as np

from engine.game.cards import Card
from engine.game.moves import Move
from engine.game.view import View
from engine.players import hard_calls, medium
from engine.players.chance import entropy
from engine.players.choice import Choice
from engine.search.compiling import record
from engine.search.encoding import BIDS, CARDS, NUMBERS, encode, trumps_of
from engine.search.imagining import Imagination
from engine.search.knowledge import Knowledge
from engine.search.playouts import Trial
from engine.search.race import Race
from engine.search.reasons import Reason
from engine.search.thinking import think


def choose(view: View, key: bytes) -> Choice:
    """Choose the conventional move, or one that the search finds clearly better."""
    knowledge = encode(view)
    usual = medium.choose(view, knowledge)
    if usual.reason in (Reason.ONLY_CARD, Reason.ONLY_PASS):
        return usual
    moves: Sequence[Move]
    if _in_open_auction(knowledge):
        rivals = hard_calls.rivals(view, knowledge, usual.move)
        if not rivals:
            return usual
        moves = [usual.move, *rivals[-hard_calls.MOST_RIVALS :]]
        race = hard_calls.search(view, key, knowledge, moves)
    else:
        moves = BIDS if knowledge.bidding else CARDS[trumps_of(view)]
        race = _search(view, key, knowledge, usual.move)
    if race.best == race.usual:
        return usual
    move, gain = moves[race.best], _gain(race, race.best)
    reason = Reason.SEARCH_POINTS if gain > 0 else Reason.SEARCH_MATCH
    return Choice(move, reason, (move,) if isinstance(move, Card) else (), usual.move, gain)


def appraise(view: View, key: bytes, moves: Collection[Move]) -> dict[Move, float]:
    """Return the moves' mean margins over the deals that `choose` imagines."""
    knowledge = encode(view)
    usual = medium.choose(view, knowledge).move
    if not _in_open_auction(knowledge):
        race, numbers = _search(view, key, knowledge, usual), NUMBERS[trumps_of(view)]
        return {move: _margin(race) + _gain(race, numbers[move]) for move in view.legal}
    margins: dict[Move, float] = {}
    rivals = hard_calls.rivals(view, knowledge, usual, moves)
    for first in range(0, len(rivals) or 1, hard_calls.MOST_RIVALS):
        calls = [usual, *rivals[first : first + hard_calls.MOST_RIVALS]]
        race = hard_calls.search(view, key, knowledge, calls)
        base = margins.get(usual, _margin(race))
        margins |= {call: base + _gain(race, place) for place, call in enumerate(calls)}
    return {call: margins[call] for call in view.legal if call in margins}


def _in_open_auction(knowledge: Knowledge) -> bool:
    return bool(knowledge.bidding and knowledge.turned < 0)


def _margin(race: Race) -> float:
    return int(race.margin) / int(race.fair_deals)


def _search(view: View, key: bytes, knowledge: Knowledge, usual: Move) -> Race:
    mind, race, numbers = record(Imagination), record(Race), NUMBERS[trumps_of(view)]
    mind.dice.state = int.from_bytes(entropy(view, key)[:8], signed=True)
    race.usual = numbers[usual]
    race.running = sum(1 << numbers[move] for move in view.legal)
    if not think(mind, knowledge, record(Trial), np.zeros(1 << 12, np.int64), race):
        raise ValueError("no deal fits this view")
    return race


def _gain(race: Race, move: int) -> float:
    return int(race.gains[move]) / int(race.deals[move])
