"""A computer's move with its reason, and the randomness that it is chosen with."""

from dataclasses import dataclass
from hashlib import sha256

from engine.game.cards import Card
from engine.game.moves import Move
from engine.game.view import View
from engine.players.conventions import Convention
from engine.search.reasons import Reason


@dataclass(frozen=True, slots=True)
class Choice:
    """A move and why. All but the move may tell of the hand: show it only to who may see that."""

    move: Move
    reason: Reason
    cards: tuple[Card, ...] = ()
    """The cards that the reason speaks of."""
    overruled: Move | None = None
    """The conventional move, when the search found a better one."""
    gain: float = 0.0
    """The points a deal that it expected to gain by that."""
    breaks: Convention | None = None
    """The convention that the partner leaves with this move, having found that plainly right."""


def entropy(view: View, key: bytes) -> bytes:
    """Return 32 bytes that depend only on the key and on what the seat knows."""
    cards = filter(None, (view.auction.turned, *view.hand, *(play.card for play in view.plays)))
    known = (view.number, view.dealer, view.seat, *view.auction.bids, *cards)
    return sha256(key + " ".join(map(str, known)).encode()).digest()


def dice_seed(view: View, key: bytes) -> int:
    """Return the same randomness as a state for the search's `Dice`."""
    return int.from_bytes(entropy(view, key)[:8], signed=True)
