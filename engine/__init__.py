"""The game of belote. No I/O, no clock, no text for people.

The names below are the public ones; docs/library.md describes them.
"""

from engine.game.cards import Card, Rank, Suit, Trumps
from engine.game.deal import Deal, Phase
from engine.game.match import Match
from engine.game.moves import (
    DOUBLE,
    PASS,
    REDOUBLE,
    IllegalMove,
    Move,
    Offer,
    UnreadableMove,
    parse_move,
)
from engine.game.rules import CASUAL, CLASSIC, COINCHE, CONTREE, FEDERATION, Rules
from engine.game.seats import Seat, Team
from engine.game.seed import Seed
from engine.game.view import View
from engine.players import Level, Player, choose

__all__ = [
    "CASUAL",
    "CLASSIC",
    "COINCHE",
    "CONTREE",
    "DOUBLE",
    "FEDERATION",
    "PASS",
    "REDOUBLE",
    "Card",
    "Deal",
    "IllegalMove",
    "Level",
    "Match",
    "Move",
    "Offer",
    "Phase",
    "Player",
    "Rank",
    "Rules",
    "Seat",
    "Seed",
    "Suit",
    "Team",
    "Trumps",
    "UnreadableMove",
    "View",
    "choose",
    "parse_move",
]
