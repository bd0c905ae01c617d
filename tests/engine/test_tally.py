from dataclasses import replace
from random import Random

import pytest

from engine.game.rules import CASUAL, CLASSIC, COINCHE, CONTREE, RULE_SETS
from engine.game.scoring import Count, Outcome, Source, total
from engine.game.seats import Points, Team
from engine.game.sheet import Sheet
from engine.tally import Ground, tally, verdict
from tests.engine.counts import corners, find_count, random_count

ALWAYS = {"cards", "last-trick", "belote", "declaration", "dedans", "capot", "declarations-taken"}
BID = ALWAYS - {"dedans"} | {"flat", "bid", "multiplier"}
BID_GROUNDS = {"bid-short", "all-tricks", "no-trick", "trick-lost"}
MET = {
    "classic": (ALWAYS, {"capot", "ahead", "behind", "level"}),
    "federation": (ALWAYS | {"held", "released"}, {"capot", "ahead", "behind", "litige"}),
    "casual": (ALWAYS | {"belote-taken"}, {"capot", "reached", "short"}),
    "contree": (BID | {"belote-taken"}, BID_GROUNDS | {"bid-reached"}),
    "coinche": (BID, BID_GROUNDS | {"bid-ahead", "bid-not-ahead"}),
}
TRUE = {
    "bid-reached": lambda told: told.takers >= told.needed,
    "bid-ahead": lambda told: told.takers >= told.needed and told.takers > told.defenders,
    "bid-not-ahead": lambda told: told.defenders >= told.takers >= told.needed,
    "bid-short": lambda told: told.takers < told.needed,
    "trick-lost": lambda told: told.needed == 250,
}
MADE = {"bid-reached", "bid-ahead", "all-tricks"}


@pytest.mark.parametrize("rounding", [False, True])
@pytest.mark.parametrize("name", RULE_SETS)
def test_the_items_always_add_up_to_the_score_with_nothing_unexplained(name, rounding):
    rules = RULE_SETS[name].with_options(declarations=True, rounding=rounding)
    random = Random(name)
    sources, grounds = set(), set()
    level = find_count(rules, lambda one: one.totals.ns == one.totals.ew and not one.capot)
    counts = [random_count(rules, random) if n % 20 else level for n in range(400)]
    for line in Sheet(tuple(counts)).lines:
        count, items = line.deal, tally(rules, line)
        assert total(items.won) == count.totals
        assert total(items.items) == line.score
        sources |= {item.source for item in items.items}
        told = verdict(rules, count)
        grounds.add(told.ground)
        if count.contract.value:
            assert told.ground not in TRUE or TRUE[told.ground](told)
            assert (told.ground in MADE) == (count.outcome is Outcome.MADE)
        elif told.ground is not Ground.CAPOT:
            assert (told.takers >= told.needed) == (count.winners is count.contract.taker.team)
    assert ("rounding" in sources) == rounding
    assert (sources - {"rounding"}, grounds) == MET[name]


@pytest.mark.parametrize(
    ("rules", "items"),
    [
        (
            CONTREE,
            {"flat": (0, 162), "belote-taken": (0, 20), "bid": (0, 160), "multiplier": (0, 320)},
        ),
        (COINCHE, {"flat": (0, 160), "belote": (20, 0), "bid": (0, 160), "multiplier": (0, 960)}),
    ],
)
def test_a_failed_bid_is_counted_afresh_with_nothing_taken_away(rules, items):
    def wanted(one):
        failed = one.winners is Team.EW and one.outcome is Outcome.DEDANS and not one.capot
        return failed and one.contract[2:] == (160, 2) and one.belote_points == Points(20, 0)

    rules = rules.with_options(declarations=False)
    told = tally(rules, Sheet((find_count(rules, wanted),)).lines[0]).items
    assert {item.source: (item.points.ns, item.points.ew) for item in told} == items


@pytest.mark.parametrize("name", corners())
def test_each_other_way_to_score_is_itemised_with_nothing_unexplained(name):
    rules, count, score = corners()[name]
    items, told = tally(rules, Sheet((count,)).lines[0]), verdict(rules, count)
    sources = {item.source for item in items.items}
    assert total(items.items) == score
    assert not sources & {Source.OLD_RULES, Source.UNSCORED}
    assert (Source.BID in sources) == (rules.scoring != "made")
    assert rules.scoring != "bid" or sources <= {Source.BID, Source.MULTIPLIER}
    assert total(items.judged)[count.contract.taker.team] == told.takers


@pytest.mark.parametrize("rules", [CONTREE, COINCHE], ids=lambda rules: rules.name)
def test_under_tricks_only_the_verdict_gives_the_tricks_and_what_they_had_to_reach(rules):
    rules, random, grounds = rules.with_options(tricks_only=True), Random(1), set()
    for count in (random_count(rules, random) for _ in range(1500)):
        told = verdict(rules, count)
        if told.ground.startswith("tricks"):
            grounds.add(told.ground)
            assert told.takers + told.defenders == 162
            made = count.outcome is Outcome.MADE
            assert (told.takers >= told.needed) == (told.ground == "tricks-reached") == made
            assert (told.takers < count.contract.value) == (told.ground == "tricks-short")
    assert len(grounds) == 3


def test_level_totals_are_a_litige_even_where_they_reach_the_82_needed():
    rules = CASUAL.with_options(litige=True)
    count = find_count(rules, lambda one: one.totals == Points(91, 91))
    assert verdict(rules, count).ground is Ground.LITIGE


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
