"""The network's table against the engine: each seat knows just what its view tells it."""

from random import Random

import numpy as np
import pytest

from engine.game.cards import Suit
from engine.game.moves import HIGH_VALUES, Offer
from engine.game.rules import COINCHE, FEDERATION
from engine.game.view import view_of
from engine.network import table as tables
from engine.network.table import Table
from engine.players import DEFAULT, second_opinion
from engine.players.strategy import Situation
from engine.search.compiling import entry, record
from engine.search.knowledge import encode, to_bits
from tests.engine.positions import TABLE_RULES, label, random_deal

RULES = [
    *TABLE_RULES,
    FEDERATION.with_options(forced_take=True),
    COINCHE.with_options(scoring="made", tricks_only=True, high_bids=True),
]


@entry
def advance(table, move):
    """Resume for -1, or else make a move. Return the first player's margin, once it is over."""
    if move < 0:
        tables.resume(table)
    else:
        tables.make_move(table, move)
    return tables.outcome(table, 0)[0] if table.over else 0


def seated(first, last):
    table, order = record(Table), first.auction.order
    table.knowledge[0] = encode(view_of(first, first.turn))
    table.dealt = [to_bits(first.hand(seat), None) for seat in order]
    if last.contract:
        later = last.rules.playing_order_from(last.contract.taker)
        table.last_cards = [to_bits({*last.dealt[one]} - {*first.hand(one)}, None) for one in later]
    advance(table, -1)
    return table


@pytest.mark.parametrize("rules", RULES, ids=label)
def test_a_deal_goes_as_in_the_engine(rules):
    random = Random(label(rules))
    for _ in range(6):
        *deals, last = random_deal(rules, random)
        table = seated(deals[0], last)
        for deal, move in zip(deals, last.moves, strict=True):
            situation = Situation(view_of(deal, deal.turn), b"", DEFAULT)
            assert not table.over
            assert table.knowledge[0].tobytes() == situation.knowledge.tobytes()
            margin = advance(table, situation.moves.index(move))
        assert table.over
        assert margin == last.count.score.margin(last.auction.order[0].team)


@pytest.mark.parametrize("rules", RULES, ids=label)
def test_it_rates_each_legal_move_but_high_bids_and_suits_that_it_does_not_hold(rules):
    random = Random(1)
    for deal in random_deal(rules, random)[:-1] + random_deal(rules, random)[:-1]:
        view = view_of(deal, deal.turn)
        ours = [bid for seat, bid in view.auction.spoken if seat.team is view.seat.team]
        named = {bid.trumps for bid in ours if isinstance(bid, Offer)}
        short = {suit for suit in Suit if sum(card.suit is suit for card in view.hand) < 3}
        left_out = {
            bid
            for bid in view.legal
            if isinstance(bid, Offer)
            and (bid.value in HIGH_VALUES or (bid.trumps.suit in short and bid.trumps not in named))
        }
        assert second_opinion(view, b"").doubts.keys() == set(view.legal) - left_out


def test_its_playouts_are_exact_when_nothing_is_left_to_guess():
    *_, deal, last = random_deal(COINCHE, Random(2))
    [played] = second_opinion(view_of(deal, deal.turn), b"").play_out(deal.legal, 3)
    assert np.array_equal(played.margins, [last.count.score.margin(deal.turn.team)] * 3)
