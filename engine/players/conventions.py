"""What partners agree on before they play, and the club conventions that they keep."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Signal(StrEnum):
    """What a first low discard on partner's trick asks for."""

    DIRECT = "direct"
    """The suit thrown."""
    INDIRECT = "indirect"
    """The other suit of its colour, unless that is trumps."""
    NONE = "none"
    """Nothing. Nor does a discarded ace."""


@dataclass(frozen=True, slots=True)
class Agreement:
    """Between a seat and its partner. The opponents are taken to have the default one."""

    call: Signal = Signal.DIRECT
    """The signal. The field is stored under this name."""
    by_the_book: bool = True
    """Whether `Level.PARTNER` keeps every convention, or only the signal."""
    for_points: bool = False
    """In a match of so many deals, play for the points and not for the win: they are what ranks."""


DEFAULT = Agreement()


class Convention(StrEnum):
    """Each says what is true of a move that leaves it, as far as its player knows."""

    DRAW_TRUMPS = auto()
    """One of the takers leads a side suit, or a low trump from a master, with trumps to draw."""
    RETURN_TRUMPS = auto()
    """Its partner led trumps, the defenders may still hold some, and it leads a side suit."""
    STOP_DRAWING = auto()
    """One of the takers leads a trump though the defenders have none, and it has a side card."""
    NO_TRUMP_LEAD = auto()
    """A defender leads a trump, though it has a side card."""
    PROTECT_HONOUR = auto()
    """It plays a suit's second card (a ten, or the nine of trumps) while the top may beat it."""
    GIVE_NOTHING = auto()
    """It throws ten points or more on a trick that the opponents hold, or may well take."""
    SPARE_PARTNER = auto()
    """It trumps a trick that its partner is winning, though it could discard."""
    GIVE_CALL = auto()
    """It could ask for a suit with a discard, and plays a card that doesn't."""
    TRUE_CALL = auto()
    """Its discard reads as a signal, for a suit in which it has no master."""
    ANSWER_CALL = auto()
    """Its partner asked for a suit that it holds, and it leads another."""
    KEEP_GUARD = auto()
    """Its team has no trick, and it gives up a card that guards against a capot."""
    KEEP_LAST_TRUMP = auto()
    """With two cards left, it leads its master trump instead of keeping it for the last trick."""
