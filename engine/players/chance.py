"""Where a computer's randomness comes from."""

from hashlib import sha256

from engine.game.view import View


def entropy(view: View, key: bytes) -> bytes:
    """Return 32 bytes that depend only on the key and on what the seat knows."""
    cards = filter(None, (view.auction.turned, *view.hand, *(play.card for play in view.plays)))
    told = (view.number, view.dealer, view.seat, *view.auction.bids, *cards)
    return sha256(key + " ".join(map(str, told)).encode()).digest()
