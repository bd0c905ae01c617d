"""Bids and cards, their notation, and why one may be refused."""

from enum import Enum, StrEnum, auto
from typing import Final

from engine.game.cards import PACK, Card, Suit


class Pass(StrEnum):
    PASS = "pass"


PASS: Final = Pass.PASS
Bid = Suit | Pass
Move = Card | Suit | Pass


class Breach(Enum):
    """The rule that a move would break."""

    DEAL_OVER = auto()
    BID_EXPECTED = auto()
    CARD_EXPECTED = auto()
    TURNED_SUIT_ONLY = auto()
    ANOTHER_SUIT_ONLY = auto()
    NOT_IN_HAND = auto()
    MUST_FOLLOW = auto()
    MUST_RAISE = auto()
    MUST_TRUMP = auto()
    MUST_OVERTRUMP = auto()
    MUST_UNDERTRUMP = auto()


class IllegalMove(ValueError):
    """A move that the rules forbid here."""

    def __init__(self, move: Move, breach: Breach) -> None:
        # The move stays out of the message: a refused card is still in someone's hand.
        super().__init__(breach.name)
        self.move = move
        self.breach = breach


class UnreadableMove(ValueError):
    """Text that is neither a card nor a bid."""


_MOVES: dict[str, Move] = {str(move).upper(): move for move in (*PACK, *Suit, PASS)}
_SIGNS = str.maketrans("♠♤♥♡❤♦♢♣♧", "SSHHHDDCC", "\ufe0e\ufe0f")


def parse_move(text: str) -> Move:
    """Read a card or a bid, in any letter case, with `10` for `T` and suit signs."""
    try:
        return _MOVES[text.strip().translate(_SIGNS).upper().replace("10", "T")]
    except KeyError:
        raise UnreadableMove(text) from None


def as_move(move: Move | str) -> Move:
    """Return a move as it is, or read its notation. A plain "pass" equals PASS, but is not it."""
    if isinstance(move, Card | Suit | Pass):
        return move
    if not isinstance(move, str):
        raise UnreadableMove(move)
    return parse_move(move)


def parse_card(text: Card | str) -> Card:
    """Read a card as `as_move` does, refusing a bid."""
    move = as_move(text)
    if not isinstance(move, Card):
        raise UnreadableMove(text)
    return move
