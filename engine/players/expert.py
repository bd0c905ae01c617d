"""Expert: the network suggests and guesses the hands, and the search checks."""

from functools import partial

from engine.network.inputs import OPPONENTS
from engine.players import suggesting, valuing
from engine.players.choice import Choice
from engine.players.learned import Opinion
from engine.players.strategy import Situation, Strategy


def choose(situation: Situation) -> Choice:
    """Choose a move for one of a pair of Experts."""
    opinion = Opinion(situation, OPPONENTS)
    suggest = partial(suggesting.by_network, opinion=opinion)
    return Strategy(suggest, partial(valuing.by_search, opinion=opinion)).choose(situation)
