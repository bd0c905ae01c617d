"""colver, an independent engine, plays exactly our `contree`."""

from random import Random

import colver

from engine.game.cards import PACK, Suit
from engine.game.deal import Deal
from engine.game.moves import DOUBLE, PASS, REDOUBLE, Offer
from engine.game.rules import CONTREE
from engine.game.scoring import Outcome
from engine.game.seats import Seat

# Each by colver's numbers.
CARDS = sorted(PACK, key=lambda card: (list(Suit).index(card.suit), card.strength(None)))
BIDS = [
    PASS,
    *(Offer(value, suit) for value in CONTREE.bid_values for suit in Suit),
    DOUBLE,
    REDOUBLE,
]


def some_bid(legal, random):
    """Mostly pass or bid low, as even odds would end every auction in a failed capot."""
    return random.choice(random.choices([[PASS], legal[:4], legal[-2:], legal], (12, 4, 3, 1))[0])


def test_contree_agrees_on_every_legal_move_and_score():
    random, seen = Random(1), set()
    for _ in range(300):
        deal = Deal.start(CONTREE, random.choice(list(Seat)), random.sample(PACK, len(PACK)))
        order = deal.auction.order
        hands = [[CARDS.index(card) for card in deal.hand(seat)] for seat in order]
        env = colver.Env.deal_with_hands(3, hands)
        while not deal.over:
            actions, legal = CARDS if deal.contract else BIDS, deal.legal
            assert order[env.current_player()] is deal.turn
            assert {actions[one] for one in env.legal_actions()} == set(legal), deal.moves
            move = random.choice(legal) if deal.contract else some_bid(legal, random)
            env.step(actions.index(move))
            deal = deal.play(move)
        count = deal.count
        assert env.is_terminal()
        assert list(env.rewards()) == [count.score[seat.team] for seat in order[:2]], deal.moves
        seen.add((count.outcome, count.contract.doubling if count.contract else None))
    played = {(one, doubling) for one in (Outcome.MADE, Outcome.DEDANS) for doubling in range(3)}
    assert seen == {(Outcome.PASSED, None), *played}
