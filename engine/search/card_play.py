"""Medium's card, which is also every seat's in Hard's playouts."""

from engine.search.bits import lowest
from engine.search.compiling import compiled
from engine.search.following import follow
from engine.search.following_without_ruffs import follow_without_ruffs
from engine.search.leading import lead
from engine.search.leading_without_ruffs import lead_without_ruffs
from engine.search.position import Position, legal
from engine.search.reasons import Advice, Reason


@compiled
def conventional_card(position: Position, hand: int) -> Advice:
    """Choose a card for the seat to move, from its hand and what is public."""
    cards = legal(position, hand)
    if cards & (cards - 1) == 0:
        return lowest(cards), Reason.ONLY_CARD, cards
    if position.law.trumps:
        return follow(position, hand, cards) if position.placed else lead(position, hand)
    if position.placed:
        return follow_without_ruffs(position, hand, cards)
    return lead_without_ruffs(position, hand)
