from dataclasses import replace
from random import Random

import pytest

from engine.game.rules import CASUAL, CLASSIC, RULE_SETS
from engine.game.scoring import Count, Source, total
from engine.game.seats import Points, Team
from engine.game.sheet import Sheet
from engine.tally.items import tally
from engine.tally.verdict import Ground, verdict
from tests.engine.counts import find_count, random_count

ALWAYS = {"cards", "last-trick", "belote", "declaration", "dedans", "capot", "declarations-taken"}
MET = {
    "classic": (ALWAYS, {"capot", "ahead", "behind", "level"}),
    "federation": (ALWAYS | {"held", "released"}, {"capot", "ahead", "behind", "litige"}),
    "casual": (ALWAYS | {"belote-taken"}, {"capot", "reached", "short"}),
}


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_items_always_add_up_to_the_score_with_nothing_unexplained(name):
    rules, random = RULE_SETS[name].with_options(declarations=True), Random(name)
    sources, grounds = set(), set()
    level = find_count(rules, lambda one: one.totals.ns == one.totals.ew and not one.capot)
    counts = [random_count(rules, random) if n % 20 else level for n in range(600)]
    for line in Sheet(tuple(counts)).lines:
        count, items = line.deal, tally(rules, line)
        assert total(items.won) == count.totals
        assert total(items.items) == line.score
        sources |= {item.source for item in items.items}
        told = verdict(rules, count)
        grounds.add(told.ground)
        if told.ground is not Ground.CAPOT:
            assert (told.takers >= told.needed) == (count.winners is count.contract.taker.team)
    assert (sources, grounds) == MET[name]


@pytest.mark.parametrize(("rules", "bonus"), [(CLASSIC, 90), (CASUAL, 88)])
def test_a_capot_adds_what_it_is_worth_beyond_its_tricks(rules, bonus):
    count = find_count(rules, lambda one: one.capot is Team.EW and not one.belote)
    (item,) = tally(rules, Sheet((count,)).lines[0]).settled
    assert (item.source, item.points) == (Source.CAPOT, Points(0, bonus))


def test_a_score_stored_under_other_rules_still_adds_up():
    count = replace(random_count(CLASSIC, Random(1)), score=Points(777, 1))
    items = tally(CLASSIC, Sheet((count,)).lines[0]).items
    assert (total(items), items[-1].source) == (Points(777, 1), Source.OLD_RULES)


def test_a_passed_deal_has_no_items():
    assert tally(CLASSIC, Sheet((Count(),)).lines[0]).items == ()
