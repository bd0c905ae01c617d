import json

import pytest

from engine.game.match import Match
from engine.game.rules import CLASSIC, FEDERATION, OPTIONS, BadOption
from engine.game.scoring import Count, Outcome
from engine.game.seats import Points
from engine.game.seed import Seed
from engine.game.sheet import Sheet
from engine.players import Level, choose
from engine.records.audit import audit_match
from engine.records.reading import read_record
from engine.records.record import Fault, UnreadableRecord, write_match

SEED = Seed(bytes(32))
PASSES = ["pass"] * 8


def played(match):
    match = match.play(match.deal.legal[0])
    while seat := match.deal.turn:
        match = match.play(choose(Level.MEDIUM, match.view(seat), b"").move)
    return match


def passed(match):
    for move in PASSES:
        match = match.play(move)
    return match


def test_a_passed_deal_counts_only_in_duplicate():
    assert passed(Match.start(CLASSIC.for_duplicate(1), SEED)).over
    assert not passed(Match.start(CLASSIC.with_options(deal_limit=1), SEED)).over


def test_nothing_is_held_over_and_no_table_can_choose_it():
    rules = FEDERATION.for_duplicate(6)
    assert not rules.litige and "duplicate" not in OPTIONS
    with pytest.raises(BadOption, match="litige has no place in duplicate"):
        rules.with_options(litige=True)


def test_the_computers_play_the_last_deal_alike_whatever_the_score():
    def values(rules, score):
        contract = played(Match.start(rules, SEED)).deal.contract
        earlier = Sheet((Count(outcome=Outcome.MADE, contract=contract, score=score),))
        choices = []
        for number in range(40):
            match = Match.start(rules, Seed(number.to_bytes(32)), earlier)
            choices.append(choose(Level.HARD, match.view(match.deal.turn), b"").move)
        return choices

    ahead, behind = Points(60, 0), Points(0, 60)
    duplicate, usual = CLASSIC.for_duplicate(2), CLASSIC.with_options(deal_limit=2)
    assert values(duplicate, ahead) == values(duplicate, behind)
    assert values(usual, ahead) != values(usual, behind)


def test_a_download_keeps_the_rule():
    rules = FEDERATION.for_duplicate(2)
    first = passed(Match.start(rules, SEED))
    last = played(first.next_deal())
    lines = write_match(rules, SEED, [first.deal.moves, last.deal.moves]).splitlines()
    audit = audit_match(enumerate(lines, 1))
    assert not audit.findings and audit.rules == rules and audit.sheet.ends_match(rules)
    for field, value, fault in (
        ("litige", True, Fault.NOT_AN_OPTION),
        ("deal_limit", None, Fault.MISSING),
        ("duplicate", "yes", Fault.BAD_VALUE),
    ):
        with pytest.raises(UnreadableRecord) as raised:
            read_record(json.dumps(json.loads(lines[0]) | {field: value}))
        assert (raised.value.fault, raised.value.field) == (fault, field)
