import json
from random import Random

import pytest

from engine.game.rules import CLASSIC
from engine.game.seed import Seed
from engine.records import read_record, write_match
from tests.engine.positions import TABLE_RULES, label, moves, random_match

SEED = Seed(bytes(range(32)))


@pytest.mark.parametrize("rules", TABLE_RULES, ids=label)
def test_each_line_of_a_download_replays_to_its_deal(rules):
    deals = [end.deal for end in random_match(rules, SEED, Random(1))]
    lines = write_match(rules, SEED, [deal.moves for deal in deals]).splitlines()
    assert [read_record(line).replay() for line in lines] == deals


def test_the_format_of_a_download_only_ever_gains_fields():
    download = write_match(CLASSIC.with_options(target=700), SEED, [moves("pass H 10♠"), ()])
    assert download.endswith("}\n")
    assert json.loads(download.splitlines()[0]) == {
        "deal": 1,
        "deals": 2,
        "rules": "classic",
        "rules_version": CLASSIC.version,
        "declarations": False,
        "undertrump": True,
        **dict.fromkeys(("forced_take", "rounding", "trick_to_win", "clockwise"), False),
        **dict.fromkeys(("trump_partner", "litige"), False),
        "dealer": "W",
        "deck": " ".join(map(str, SEED.deck(1))),
        "moves": "pass H TS",
        "target": 700,
        "seed": bytes(range(32)).hex(),
        "hash": SEED.hash,
    }
