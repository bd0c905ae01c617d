from random import Random

import numpy as np
import pytest

from engine.game.scoring import DEAL_POINTS
from engine.game.view import view_of
from engine.players import Level, choose
from engine.search.compiling import record
from engine.search.imagining import Imagination, imagine_play
from engine.search.knowledge import NUMBERS, TURNED_CARD, encode, to_bits
from engine.search.playouts import MoveStats, Scratch, try_batch
from engine.search.solver import LOST_ALL, WON_ALL
from tests.engine.positions import TABLE_RULES, label, random_deal


def foresee(deal, card):
    """Return the first team's result in the search's second deal, which is one with foresight."""
    knowledge, trumps = encode(view_of(deal, deal.turn)), deal.contract.trumps
    imagination, stats, terms = record(Imagination), record(MoveStats), knowledge.terms
    imagination.short_batch = 2
    assert imagine_play(imagination, knowledge)
    imagination.deals["dealt"][:2] = [
        to_bits(deal.dealt[seat], trumps) for seat in deal.auction.order
    ]
    # When any point makes the contract, the margin gives the result away.
    terms.variant, terms.contract_points, terms.litige, terms.rounding = TURNED_CARD, 1, 0, 0
    stats.baseline = NUMBERS[trumps][card]
    stats.candidates = 1 << stats.baseline
    try_batch(imagination, knowledge, record(Scratch), np.zeros(1 << 12, np.int64), stats)
    margin = -stats.baseline_margin if knowledge.seat & 1 else stats.baseline_margin
    return min(max((DEAL_POINTS + margin) // 2, LOST_ALL), WON_ALL)


def brute_force(deal, seat):
    """Return the first team's result when one seat tries every card, among three Mediums."""
    first = deal.auction.order[0].team
    if deal.over:
        if deal.count.capot:
            return WON_ALL if deal.count.capot is first else LOST_ALL
        return deal.count.cards[first] + 10 * (deal.count.last_trick is first)
    if deal.turn is not seat:
        move = choose(Level.MEDIUM, view_of(deal, deal.turn), b"").move
        return brute_force(deal.play(move), seat)
    best = max if seat.team is first else min
    return best(brute_force(deal.play(card), seat) for card in deal.legal)


# Inside a playout, nobody hears a belote or sees a declaration, as Medium does at a table.
QUIET_RULES = [rules for rules in TABLE_RULES if not rules.declarations]


@pytest.mark.parametrize("rules", QUIET_RULES, ids=label)
def test_foresight_finds_the_best_line_against_three_mediums(rules):
    random, checked = Random(label(rules)), 0
    while checked < 6:
        states = random_deal(rules, random)
        if not states[-1].contract or states[-1].announcements:
            continue
        deal = states[-random.randint(10, 19)]
        for card in deal.legal:
            assert foresee(deal, card) == brute_force(deal.play(card), deal.turn)
        checked += 1
