"""A computer player of your own. Try it with `belote arena examples.greedy:play easy`."""

from engine import PASS, Card, Move, Rank, Suit, View


def play(view: View, key: bytes) -> Move:
    """Take with the jack and two more trumps, then always play the card worth most."""
    cards = [move for move in view.legal if isinstance(move, Card)]
    if cards:
        return max(cards, key=lambda card: card.points(view.contract.trumps))
    hand = (*view.hand, view.auction.turned)
    for suit in (move for move in view.legal if isinstance(move, Suit)):
        if Card(suit, Rank.JACK) in hand and sum(card.suit is suit for card in hand) >= 3:
            return suit
    return PASS
