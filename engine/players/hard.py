"""Hard tries its moves in imagined deals, and keeps to the conventions unless one does better."""

import numpy as np

from engine.game.cards import Card
from engine.game.moves import Move
from engine.game.view import View
from engine.players import medium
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
    if usual.reason is Reason.ONLY_CARD or (knowledge.bidding and knowledge.turned < 0):
        return usual
    race = _search(view, key, knowledge, usual.move)
    if race.best == race.usual:
        return usual
    move = (BIDS if knowledge.bidding else CARDS[trumps_of(view)])[race.best]
    gain = _gain(race, race.best)
    reason = Reason.SEARCH_POINTS if gain > 0 else Reason.SEARCH_MATCH
    return Choice(move, reason, (move,) if isinstance(move, Card) else (), usual.move, gain)


def appraise(view: View, key: bytes) -> dict[Move, float]:
    """Return each legal move's mean margin over the deals that `choose` imagines."""
    knowledge = encode(view)
    race = _search(view, key, knowledge, medium.choose(view, knowledge).move)
    usual = int(race.margin) / int(race.fair_deals)
    return {move: usual + _gain(race, NUMBERS[trumps_of(view)][move]) for move in view.legal}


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
