"""Bids and cards, their notation, and why one may be refused."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Final

from engine.game.cards import PACK, Card, Suit, Trumps


class Pass(StrEnum):
    PASS = "pass"


class Double(StrEnum):
    DOUBLE = "double"
    REDOUBLE = "redouble"


CAPOT_BID = 250
BID_VALUES = (*range(80, CAPOT_BID, 10), CAPOT_BID)
HIGH_VALUES = range(170, CAPOT_BID, 10)
"""Those that only `high_bids` allows."""


@dataclass(frozen=True, slots=True, repr=False)
class Offer:
    """A bid of a value in some trumps. It prints as `90H`."""

    value: int
    trumps: Trumps

    def __post_init__(self) -> None:
        if self.value not in BID_VALUES:
            raise ValueError(f"a bid is 80 to 250 in tens, not {self.value!r}")
        # Trumps are compared by identity, which a suit or a plain "H" would fail.
        object.__setattr__(self, "trumps", Trumps(self.trumps))

    def __repr__(self) -> str:
        return f"{self.value}{self.trumps}"


PASS: Final = Pass.PASS
DOUBLE: Final = Double.DOUBLE
REDOUBLE: Final = Double.REDOUBLE
OFFERS = tuple(Offer(value, trumps) for value in BID_VALUES for trumps in Trumps)
Bid = Suit | Offer | Double | Pass
Move = Card | Bid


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
    MUST_TAKE = auto()
    NO_AUCTION = auto()
    """A value or a double, where a card is turned."""
    VALUE_EXPECTED = auto()
    BID_TOO_LOW = auto()
    BID_TOO_HIGH = auto()
    BID_AFTER_DOUBLE = auto()
    SUITS_ONLY = auto()
    NOTHING_TO_DOUBLE = auto()
    NOTHING_TO_REDOUBLE = auto()


class IllegalMove(ValueError):
    """A move that the rules forbid here."""

    def __init__(self, move: Move, breach: Breach) -> None:
        # The move stays out of the message: a refused card is still in someone's hand.
        super().__init__(breach.name)
        self.move = move
        self.breach = breach


class UnreadableMove(ValueError):
    """Text that is neither a card nor a bid."""


_MOVES: dict[str, Move] = {
    **{str(move).upper(): move for move in (*PACK, *Suit, *OFFERS, *Double, PASS)},
    **{f"10{card.suit}": card for card in PACK if card.rank.letter == "T"},
    **{f"CAPOT{offer.trumps}": offer for offer in OFFERS if offer.value == CAPOT_BID},
    **dict.fromkeys(("CONTRE", "CONTRÉ", "COINCHE", "COINCHÉ"), DOUBLE),
    **dict.fromkeys(("SURCONTRE", "SURCONTRÉ", "SURCOINCHE", "SURCOINCHÉ"), REDOUBLE),
    "PASSE": PASS,
}
_MOVES |= {
    text[:-1] + {"N": "SA", "A": "TA"}[move.trumps]: move
    for text, move in _MOVES.items()
    if isinstance(move, Offer) and not move.trumps.suit
}
_SIGNS = str.maketrans("♠♤♥♡❤♦♢♣♧", "SSHHHDDCC", "\ufe0e\ufe0f")


def parse_move(text: str) -> Move:
    """Read a card or a bid, in any letter case, with `10` for `T`, suit signs and French bids."""
    try:
        return _MOVES[text.strip().translate(_SIGNS).upper()]
    except KeyError:
        raise UnreadableMove(text) from None


def as_move(move: Move | str) -> Move:
    """Return a move as it is, or read its notation. A plain "pass" equals PASS, but is not it."""
    if isinstance(move, Move):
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
