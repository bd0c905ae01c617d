"""A match's seed, and all that derives from it. docs/records.md specifies each step."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count

from engine.game.cards import PACK, Card
from engine.game.seats import Seat

SEED_BYTES = 32


@dataclass(frozen=True, slots=True)
class Seed:
    """256 secret bits. Stored matches depend on these functions: they must never change."""

    secret: bytes = field(repr=False)

    def __post_init__(self) -> None:
        if isinstance(self.secret, str):
            raise TypeError("a seed is bytes, not text: bytes.fromhex reads its digits")
        if len(self.secret) != SEED_BYTES:
            raise ValueError(f"a seed is {SEED_BYTES} bytes, not {len(self.secret)}")

    @property
    def hash(self) -> str:
        """What the table publishes before the first card."""
        return self._derive(b"belote/hash/").hex()

    @property
    def key(self) -> bytes:
        """What the computers' randomness derives from. It tells nothing of the decks."""
        return self._derive(b"belote/key/")

    @property
    def first_dealer(self) -> Seat:
        return tuple(Seat)[self._derive(b"belote/dealer/")[0] % 4]

    def deck(self, number: int) -> tuple[Card, ...]:
        """Shuffle the pack for a deal, counted from 1."""
        cards, stream = list(PACK), self._stream(number)
        for last in range(len(cards) - 1, 0, -1):
            choices = last + 1
            # Skipping the bytes past the last whole multiple keeps every place equally likely.
            other = next(byte for byte in stream if byte < 256 - 256 % choices) % choices
            cards[last], cards[other] = cards[other], cards[last]
        return tuple(cards)

    def _stream(self, number: int) -> Iterator[int]:
        for block in count():
            yield from self._derive(b"belote/deck/", number.to_bytes(4) + block.to_bytes(4))

    def _derive(self, prefix: bytes, suffix: bytes = b"") -> bytes:
        return sha256(prefix + self.secret + suffix).digest()
