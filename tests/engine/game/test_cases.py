"""A deal for each corner of the rules. The expected answers are model-labelled."""

import json
from pathlib import Path

import pytest

from engine.game.seats import Team
from engine.records import read_record

NAMES = ("deals.jsonl", "coinche.jsonl", "counts.jsonl")
FILES = [Path(__file__).parents[1] / "cases" / name for name in NAMES]
LINES = [line for file in FILES for line in file.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("line", LINES, ids=lambda line: json.loads(line)["name"])
def test_each_case_gets_its_expected_answer(line):
    deal = read_record(line).replay()
    if count := deal.count:
        score = {team: count.score[team] for team in Team}
        answer = {"outcome": count.outcome, "score": score, "held": count.held}
    else:
        answer = {"turn": deal.turn, "legal": sorted(map(str, deal.legal))}
    assert answer == json.loads(line)["expect"]
