from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from engine.coaching.counting import winning_card
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.moves import PASS, Offer
from engine.game.rules import CLASSIC, COINCHE, RULE_SETS
from engine.game.seats import Seat
from engine.game.trick import Play, Trick, obligation
from engine.game.view import view_of
from tests.engine.positions import cards, label, taken


def wins_all(deal, hands, first=None):
    """Try every card of every seat: can the player to move take all the tricks that are left?"""
    me, rules, trumps = deal.turn, deal.rules, deal.contract.trumps

    @cache
    def search(left, plays, seat, only=None):
        if len(plays) == 4:
            return Trick(trumps, plays).winner is me and (not left or search(left, (), me))
        hand = tuple(card for card in hands[seat] if card in left)
        legal = obligation(rules, seat, hand, Trick(trumps, plays) if plays else None).cards
        return (any if seat is me else all)(
            search(left - {card}, (*plays, Play(seat, card)), rules.after(seat))
            for card in legal
            if only in (None, card)
        )

    left = frozenset(card for hand in hands.values() for card in hand)
    return search(left, deal.trick.plays if deal.trick else (), me, first)


def turns(rules, random, deals):
    """Yield the later turns of random deals, in each kind of trumps that the rules have."""
    kinds = [Trumps.NONE, Trumps.ALL, Trumps.HEARTS] if rules.sans_tout_atout else [Trumps.HEARTS]
    for number in range(deals):
        deal = Deal.start(rules, Seat.WEST, random.sample(PACK, len(PACK)))
        wanted = kinds[number % len(kinds)]
        bids = [bid for bid in deal.legal if isinstance(bid, Offer) and bid.trumps is wanted]
        deal = deal.play(bids[0] if bids else deal.auction.turned.suit)
        while not deal.contract:
            deal = deal.play(PASS)
        while len(deal.tricks) < 7:
            if len(deal.tricks) >= 4:
                yield deal
            deal = deal.play(random.choice(deal.legal))


def redealt(deal, random):
    others = [seat for seat in Seat if seat is not deal.turn]
    out = [card for seat in others for card in deal.hand(seat)]
    random.shuffle(out)
    hands = {seat: [out.pop() for _ in deal.hand(seat)] for seat in others}
    return hands | {deal.turn: deal.hand(deal.turn)}


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=label)
def test_a_claim_holds_against_every_defence_and_plays_itself_out(rules):
    random, claims = Random(label(rules)), Counter()
    for deal in turns(rules, random, 60 if rules.sans_tout_atout else 20):
        seat = deal.turn
        if (card := winning_card(view_of(deal, seat))) is None:
            continue
        claims[deal.contract.trumps.suit is None and deal.contract.trumps] += 1
        assert wins_all(deal, {one: deal.hand(one) for one in Seat}, card)
        assert wins_all(deal, redealt(deal, random), card)
        end = deal
        while end.turn:
            own = end.turn is seat
            end = end.play(winning_card(view_of(end, seat)) if own else random.choice(end.legal))
        assert {trick.winner for trick in end.tricks[len(deal.tricks) :]} == {seat}
    assert len(claims) == (3 if rules.sans_tout_atout else 1)


@pytest.mark.parametrize("rules", [CLASSIC, COINCHE], ids=label)
def test_with_two_cards_and_the_lead_it_is_offered_exactly_when_no_layout_beats_it(rules):
    for deal in turns(rules, Random(1), 15):
        if len(deal.tricks) < 6 or deal.trick:
            continue
        me, *others = rules.playing_order_from(deal.turn)
        out = {card for seat in others for card in deal.hand(seat)}
        layouts = (
            {me: deal.hand(me), **dict(zip(others, (a, b, out - {*a, *b}), strict=True))}
            for a in combinations(out, 2)
            for b in combinations(out - set(a), 2)
        )
        sure = all(wins_all(deal, hands) for hands in layouts)
        assert bool(winning_card(view_of(deal, me))) == sure


def first_lead(south):
    rest = [str(card) for card in PACK if card not in cards(south)]
    others = {seat: " ".join(rest[place::3]) for place, seat in enumerate("ENW")}
    return taken(S=south, **others)


@pytest.mark.parametrize(
    ("hand", "first"),
    [
        ("JH 9H AH 8H 7H AS TS AD", "JH"),
        ("JH 9H AH TH AS TS KS AD", "JH"),
        ("JH 9H AH AS TS KS AD AC", None),  # One seat may have the five other trumps.
        ("JH 9H KH 8H 7H AS TS AD", None),  # Or the ace, twice guarded.
        ("JH 9H AH TH KH AS KS AD", None),
    ],
)
def test_trumps_are_drawn_first_and_low_cards_win_once_a_suit_is_exhausted(hand, first):
    deal = first_lead(hand)
    assert str(winning_card(view_of(deal, Seat.SOUTH))) == str(first)
    assert not any(winning_card(view_of(deal, seat)) for seat in (None, Seat.NORTH))
