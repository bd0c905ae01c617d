import json
from itertools import count
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.game.moves import PASS
from engine.game.rules import CLASSIC, RULE_SETS
from engine.game.seed import Seed
from engine.records import write_match
from tests.engine.positions import label, random_match

SEED = Seed(bytes(range(32)))
OTHER = Seed(bytes(32))
ENDS = random_match(CLASSIC, SEED, Random(1))
MOVES = [end.deal.moves for end in ENDS]


def download(deals=MOVES, rules=CLASSIC, seed=SEED):
    return [json.loads(line) for line in write_match(rules, seed, deals).splitlines()]


def verify(deals, *options):
    text = "".join(f"{deal if isinstance(deal, str) else json.dumps(deal)}\n" for deal in deals)
    return CliRunner().invoke(app, ["verify", "-", *options], input=text)


def differences(deals, *options):
    result = verify(deals, *options)
    *found, verdict = result.stdout.splitlines()
    assert result.exit_code == 1
    assert verdict.startswith("Not verified")
    return found


def altered(number, **changes):
    deals = download()
    deals[number - 1] |= changes
    return deals


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=label)
def test_a_downloaded_match_is_verified_with_its_score(rules, tmp_path):
    rules = rules.with_options(declarations=True, target=700 if "litige" in rules.options else 3000)
    ends = random_match(rules, SEED, Random(2))
    file = tmp_path / "match.jsonl"
    file.write_text(write_match(rules, SEED, [end.deal.moves for end in ends]), "utf-8")
    result = CliRunner().invoke(app, ["verify", str(file), "--hash", SEED.hash])
    total = ends[-1].sheet.total
    assert result.exit_code == 0
    assert f"Verified: all {len(ends)} deals" in result.stdout
    terms = f"{rules.name}, to {rules.target}"
    assert f"North-South {total.ns}, East-West {total.ew} ({terms})" in result.stdout
    assert "Nobody has won" not in result.stdout


def test_without_a_hash_it_says_that_the_file_only_agrees_with_itself():
    result = verify(download())
    assert result.exit_code == 0
    assert f"Hash: {SEED.hash}" in result.stdout
    assert "only that the file agrees with itself" in result.stdout


@pytest.mark.parametrize("typed", [SEED.hash[:16], SEED.hash.upper(), f" `{SEED.hash[:17]}…` "])
def test_the_hash_may_be_a_prefix_and_copied_untidily(typed):
    assert "matches the hash you gave" in verify(download(), "--hash", typed).stdout


@pytest.mark.parametrize("typed", ["", SEED.hash[:15], SEED.hash + "0", "z" * 16])
def test_a_hash_that_is_too_short_or_not_hexadecimal_is_refused(typed):
    result = verify(download(), "--hash", typed)
    assert result.exit_code == 2
    assert "hexadecimal" in result.stderr


def test_a_match_from_another_seed_fails_against_the_tables_hash():
    [found] = differences(download(), "--hash", OTHER.hash[:16])
    assert f"gives {SEED.hash}, but the table showed {OTHER.hash[:16]}" in found


def test_an_altered_deck_is_named_with_its_first_wrong_card():
    deck = list(map(str, SEED.deck(2)))
    deck[3], deck[4] = deck[4], deck[3]
    assert differences(altered(2, deck=" ".join(deck))) == [
        f"Deal 2 (line 2): the deck differs. Card 4 is {deck[3]}, but the seed gives {deck[4]}."
    ]


@pytest.mark.parametrize("number", [1, 3])
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"seed": OTHER.secret.hex()}, "its seed is not the match's"),
        ({"hash": OTHER.hash}, "its hash is not"),
        ({"dealer": "N"}, "the dealer is N, but the seed gives"),
        ({"rules": "federation"}, "its rules, options or target"),
        ({"target": 101}, "its rules, options or target"),
        ({"deals": 7}, "it counts 7 deals, but the match has 6"),
        ({"moves": "pass pass"}, "its moves stop before the end"),
        ({"moves": "AS"}, "moves: move 1, AS, is illegal"),
        ({"deck": "7S 7S"}, "deck: 7S is there twice"),
        ({"seed": "é" * 64}, "seed: expected 64 hexadecimal digits"),
        ({"hash": None}, "hash: missing"),
        ({"target": 5}, "target: expected a whole number from 101 to 5000"),
    ],
)
def test_only_the_altered_deal_is_named(number, changes, words):
    found = differences(altered(number, **changes))
    assert all(line.startswith(f"Deal {number} (line {number}): ") for line in found)
    assert words in found[0]


def test_the_tables_hash_outweighs_a_majority_of_forged_deals():
    deals = download()[:1] + download(seed=OTHER)[1:]
    named = {line.split()[1] for line in differences(deals, "--hash", SEED.hash)}
    assert named == set("23456")


@pytest.mark.parametrize("number", [1, 3, 6])
def test_a_dropped_deal_is_named(number):
    deals = download()
    del deals[number - 1]
    assert differences(deals) == [f"Deal {number}: missing from the file."]


def test_several_dropped_deals_are_named_together():
    assert differences(download()[:2]) == ["Deals 3 to 6: missing from the file."]


def test_renumbering_does_not_hide_a_dropped_deal():
    kept = download()[:4] + download()[5:]
    deals = [deal | {"deal": number, "deals": 5} for number, deal in enumerate(kept, 1)]
    assert "Deal 5 (line 5): the deck differs" in differences(deals)[-1]


def test_a_repeated_deal_is_named():
    deals = download()
    assert differences([*deals, deals[1]]) == [
        "Deal 2 (line 7): repeated; it is already on line 2."
    ]


def test_reordered_deals_are_named():
    first, second, third, *rest = download()
    assert differences([first, third, second, *rest]) == [
        "Deal 2 (line 3): out of order; it comes after deal 3."
    ]


def test_a_deal_after_the_win_is_named():
    assert differences(download([*MOVES, [PASS] * 8])) == [
        "Deal 7 (line 7): the match was already over before it."
    ]


def test_a_match_that_ends_early_is_verified_with_a_warning():
    result = verify(download([*MOVES[:2], MOVES[2][:9]]))
    assert result.exit_code == 0
    assert "Nobody has won: the match was stopped, or its end was cut" in result.stdout


def test_a_line_that_is_no_record_is_named_by_its_number():
    assert differences([*download(), "", "[]"]) == [
        "Line 8: record: expected a JSON object, not a list"
    ]


@pytest.mark.parametrize("number", [None, 0, True, "1", 1.5, 2**40])
def test_a_record_without_a_deal_number_is_not_part_of_a_download(number):
    assert differences(altered(1, deal=number)[:1])[0].startswith("Line 1: deal: ")


def test_an_empty_file_is_not_verified():
    assert differences([]) == []


def endless(line):
    for number in count(1):
        assert number <= 5001, "it read on past its limit"
        yield number, line


@pytest.mark.parametrize(
    ("line", "shown", "verdict"),
    [
        ("not a record", 100, "stopped after 100 lines that can't be read"),
        (json.dumps(download()[0]), 0, "more than 5000 records"),
    ],
    ids=["bad", "good"],
)
def test_it_stops_reading_at_its_limits(line, shown, verdict, monkeypatch):
    monkeypatch.setattr("bot.cli.records.record_lines", lambda file: endless(line))
    result = verify([])
    *found, last = result.stdout.splitlines()
    assert (result.exit_code, len(found)) == (1, shown)
    assert verdict in last


def test_it_shows_a_hundred_differences_and_counts_the_rest():
    deals = download([(PASS,) * 8])
    *found, rest = differences(deals * 131)
    assert (len(found), rest) == (100, "Differences not shown: 30.")
