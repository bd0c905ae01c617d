from itertools import islice, pairwise
from random import Random

import pytest

from benchmarks import peer
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.rules import CASUAL, CLASSIC, COINCHE
from engine.game.seats import Seat, Team
from engine.search import perfect_margins, solve
from tests.engine.positions import TABLE_RULES, cards, label, random_deal, taken
from tests.engine.search.contracts import random_contract


def trick_points(deal):
    count = deal.count
    if count.capot:
        return deal.rules.capot_points * (count.capot is Team.NS)
    return count.cards.ns + 10 * (count.last_trick is Team.NS)


def brute_force(deal):
    """Return North–South's trick points and margin, each played for on its own."""
    if deal.over:
        return trick_points(deal), deal.count.score.margin(Team.NS)
    best = max if deal.turn.team is Team.NS else min
    points, margins = zip(*(brute_force(deal.play(card)) for card in deal.legal), strict=True)
    return best(points), best(margins)


def check(deal):
    truth = {card: brute_force(deal.play(card)) for card in deal.legal}
    sign = 1 if deal.turn.team is Team.NS else -1
    assert solve(deal) == {card: points for card, (points, _) in truth.items()}
    assert perfect_margins(deal) == {card: sign * margin for card, (_, margin) in truth.items()}


@pytest.mark.parametrize("rules", TABLE_RULES, ids=label)
def test_endings_agree_with_brute_force(rules):
    random = Random(label(rules))
    for left in (2, 5, 7, 9, 10, 11):
        states = random_deal(rules, random)
        if states[-1].contract:
            check(states[-1 - left])


@pytest.mark.parametrize("rules", [CLASSIC, CASUAL], ids=label)
def test_endings_with_a_capot_at_stake_agree_with_brute_force(rules):
    random, checked = Random(2), 0
    while checked < 6:
        states = random_deal(rules, random)
        if states[-1].contract and len({trick.winner.team for trick in states[-13].tricks}) == 1:
            check(states[-13])
            checked += 1


@pytest.mark.parametrize("trumps", [Trumps.NONE, Trumps.ALL])
def test_endings_where_nothing_ruffs_agree_with_brute_force(trumps):
    random, capots = Random(trumps), 0
    for left in (3, 6, 8, 9, 10, 11):
        check(random_contract(COINCHE, trumps, random)[-1 - left])
    while capots < 2:
        deal = random_contract(COINCHE, trumps, random)[-11]
        if len({trick.winner.team for trick in deal.tricks}) == 1:
            check(deal)
            capots += 1


@pytest.mark.parametrize("trumps", [Trumps.NONE, Trumps.ALL])
def test_where_nothing_ruffs_a_card_is_worth_the_best_reply_to_it(trumps):
    """This reaches whole deals, which brute force can't."""
    states = random_contract(COINCHE, trumps, Random(1))
    for before, after in pairwise(states[:-1]):
        best = max if after.turn.team is Team.NS else min
        assert solve(before)[after.moves[-1]] == best(solve(after).values())


def test_whole_deals_agree_with_colver():
    random = Random(3)
    for match in islice(peer.contracts("tests"), 12):
        deal = peer.facing_north_south(match.deal)
        for _ in range(3):
            assert solve(deal) == peer.values(peer.table(deal))
            for _ in range(random.randint(2, 7)):
                deal = deal.play(random.choice(deal.legal))


@pytest.mark.parametrize(("rules", "capot"), [(CLASSIC, 252), (CASUAL, 250)])
def test_a_capot_is_worth_what_the_rules_say(rules, capot):
    hands = {
        seat: " ".join(f"{rank}{suit}" for rank in "789TJQKA")
        for seat, suit in zip("SENW", "HSDC", strict=True)
    }
    assert set(solve(taken(rules, **hands)).values()) == {capot}
    assert set(solve(taken(rules, trumps="S", taker="E", **hands)).values()) == {0}
    assert perfect_margins(taken(rules, **hands))[cards("7H")[0]] == capot + 20


def test_a_finished_deal_has_no_values():
    assert solve(random_deal(CLASSIC, Random(1))[-1]) == {}


def test_a_deal_without_trumps_is_refused():
    with pytest.raises(ValueError, match="trumps"):
        solve(Deal.start(CLASSIC, Seat.NORTH, PACK))
