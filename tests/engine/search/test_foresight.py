from random import Random

import pytest

from engine.game.view import view_of
from engine.players import Level, choose
from engine.search.compiling import entry, record
from engine.search.encoding import NUMBERS, encode, to_bits
from engine.search.foresight import foreseen_result
from engine.search.knowledge import replay
from engine.search.playouts import Trial
from engine.search.solver import LOST_ALL, WON_ALL
from tests.engine.positions import TABLE_RULES, label, random_deal


def _foresee(knowledge, trial, card):
    replay(knowledge, trial.position[0], knowledge.played)
    return foreseen_result(trial.forks, trial.dealt, trial.position[0], card)


foresee = entry(_foresee)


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
        deal, trumps = states[-random.randint(10, 19)], states[-1].contract.trumps
        trial, knowledge = record(Trial), encode(view_of(deal, deal.turn))
        trial.dealt = [to_bits(deal.dealt[seat], trumps) for seat in deal.auction.order]
        for card in deal.legal:
            found = foresee(knowledge, trial, NUMBERS[trumps][card])
            assert found == brute_force(deal.play(card), deal.turn)
        checked += 1
