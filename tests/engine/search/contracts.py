"""Builders of deals whose contract is bid for."""

from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.moves import PASS, Offer
from engine.game.rules import COINCHE
from engine.game.seats import Seat
from tests.engine.positions import cards, moves

KINDS = (Trumps.HEARTS, Trumps.NONE, Trumps.ALL)


def bid(auction, plays="", rules=COINCHE, leader="S", **hands):
    """Deal three hands, give the fourth seat the rest, end the auction, and play some cards."""
    held = {seat: cards(hand) for seat, hand in hands.items()}
    rest = [card for card in PACK if all(card not in hand for hand in held.values())]
    order = rules.playing_order_from(Seat(leader))
    packets = (slice(3), slice(3, 5), slice(5, 8))
    deck = [card for packet in packets for seat in order for card in held.get(seat, rest)[packet]]
    deal = Deal.start(rules, order[-1], deck).replay(moves(auction))
    while not deal.contract:
        deal = deal.play(PASS)
    return deal.replay(cards(plays))


def random_contract(rules, trumps, random):
    """Play a low contract at random, and return the deal from the first lead to the count."""
    deal = Deal.start(rules, random.choice(list(Seat)), random.sample(PACK, len(PACK)))
    offer = Offer(random.choice((80, 90, 100)), trumps)
    states = [deal.replay([*[PASS] * random.randrange(4), offer, PASS, PASS, PASS])]
    while not states[-1].over:
        states.append(states[-1].play(random.choice(states[-1].legal)))
    return states
