"""Builders of positions, written in the notation of records."""

from itertools import product

from engine.game.cards import PACK, Suit, Trumps
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.moves import PASS, parse_card, parse_move
from engine.game.rules import CASUAL, CLASSIC, FEDERATION, RULE_SETS
from engine.game.seats import Seat
from engine.game.trick import Play, Trick

TURNED_CARD_SETS = [CLASSIC, FEDERATION, CASUAL]
TABLE_RULES = [
    rules.with_options(declarations=declarations, undertrump=undertrump)
    for rules, declarations, undertrump in product(RULE_SETS.values(), (False, True), (False, True))
    if rules in TURNED_CARD_SETS or declarations != undertrump
]
"""Each rule set, with the options that change a deal off and on."""


def label(rules):
    """Name some rules in a test's id."""
    return rules.name + "+declarations" * rules.declarations + "+undertrump" * rules.undertrump


def cards(text):
    return tuple(map(parse_card, text.replace(",", " ").split()))


def moves(text):
    return tuple(map(parse_move, text.replace(",", " ").split()))


def trick(text, trumps="H", leader="S", rules=CLASSIC):
    """Lay cards on the table, from the leader round."""
    seats = rules.playing_order_from(Seat(leader))
    return Trick(Trumps(trumps), tuple(map(Play, seats, cards(text))))


def taken(rules=CLASSIC, *, trumps="H", taker="S", leader="S", **hands):
    """Deal four hands of eight, given as `S="AS KS ..."`, and bid up to the first lead."""
    order = rules.playing_order_from(Seat(leader))
    held = {seat: list(cards(hands[seat])) for seat in order}
    taking = held[Seat(taker)]
    turned = next((card for card in taking if card.suit == trumps), taking[0])
    taking.remove(turned)
    deck = [card for seat in order for card in held[seat][:3]]
    deck += [card for seat in order for card in held[seat][3:5]]
    deck += [turned, *(card for seat in order for card in held[seat][5:])]
    passes = order.index(taker) + (0 if turned.suit == trumps else 4)
    return Deal.start(rules, order[-1], deck).replay([*[PASS] * passes, Suit(trumps)])


def played(tricks, rules=CLASSIC, *, trumps="H", taker="S", leader="S"):
    """Play out eight tricks, separated by commas, from the hands that they imply."""
    hands, seat = dict.fromkeys(Seat, ""), leader
    for text in tricks.split(","):
        laid = trick(text, trumps, seat, rules)
        for player, card in laid.plays:
            hands[player] += f" {card}"
        seat = laid.winner
    return taken(rules, trumps=trumps, taker=taker, leader=leader, **hands).replay(cards(tricks))


def random_deal(rules, random):
    """Shuffle and play a deal at random, and return it as it stood before and after each move."""
    states = [Deal.start(rules, random.choice(list(Seat)), random.sample(PACK, len(PACK)))]
    while not states[-1].over:
        states.append(states[-1].play(random.choice(states[-1].legal)))
    return states


def random_match(rules, seed, random):
    """Play a match at random, and return it as it stood at the end of each deal."""
    match, ends = Match.start(rules, seed), []
    while True:
        while not match.deal.over:
            match = match.play(random.choice(match.deal.legal))
        ends.append(match)
        if match.winners:
            return ends
        match = match.next_deal()
