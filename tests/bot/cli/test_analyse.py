import json
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.records import describe, record_lines
from engine.game.moves import Breach, IllegalMove
from engine.game.view import view_of
from engine.players import Level, choose
from engine.records import IllegalRecord, Record, read_record, write_record
from engine.records.fields import MAX_BYTES
from tests.engine.positions import cards, taken

ROOT = Path(__file__).parents[3]
CASES = ROOT / "tests" / "engine" / "cases" / "deals.jsonl"
DEAL = taken(
    S="AS TS KS QS QH AD 7D 7C",
    E="JH TH 7H KD 8D 9D 8C 9C",
    N="9H 8H TD JD QD TC JC QC",
    W="AH KH JS 9S 8S 7S KC AC",
)
FIELDS = json.loads(write_record(Record.of(DEAL)))
COMMAND = [sys.executable, "-c", "from bot.cli import app; app()", "analyse"]


def record(**changes):
    return json.dumps(FIELDS | changes, ensure_ascii=False)


GOOD = record(moves="H A♠", note="été")
ANSWER = {"turn": "E", "legal": ["7H", "JH", "TH"]}


def analyse(*options, text=None):
    result = CliRunner().invoke(app, ["analyse", *options], input=text, catch_exceptions=False)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def start():
    pipe = subprocess.PIPE
    return subprocess.Popen(COMMAND, stdin=pipe, stdout=pipe, stderr=pipe, cwd=ROOT)


def test_a_file_of_records_gets_one_answer_each():
    expected = [json.loads(line)["expect"] for line in CASES.read_text("utf-8").splitlines()]
    assert analyse(str(CASES)) == (0, expected)


def test_during_the_bidding_the_legal_moves_are_bids():
    assert analyse(text=record(moves="pass")) == (0, [{"turn": "E", "legal": ["H", "pass"]}])


@pytest.mark.parametrize(
    "saved",
    [
        f"\n\n{GOOD}\n \t\n{GOOD}".encode(),
        f"{GOOD}\r\n\r\n{GOOD}\r\n".encode(),
        f"{GOOD}\r{GOOD}\r".encode(),
        f"\ufeff{GOOD}\n{GOOD}\n".encode(),
        f"\ufeff{GOOD}\r\n{GOOD}\r\n".encode("utf-16-le"),
        f"\ufeff{GOOD}\n{GOOD}\n".encode("utf-16-be"),
        f"{GOOD}\n{GOOD}\n".replace("♠", "S").encode("cp1252"),
        f"{GOOD}\n{GOOD}\n".replace("été", "\u2028").encode(),
    ],
    ids=["blanks", "crlf", "cr", "mark", "utf-16-le", "utf-16-be", "cp1252", "line separator"],
)
def test_a_file_gives_the_same_answers_however_it_was_saved(saved):
    assert analyse(text=saved) == (0, [ANSWER, ANSWER])


def test_no_records_get_no_answers():
    assert analyse(text="") == (0, [])


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("{'deck': 1}", "record: not valid JSON at character 2"),
        ('{"deck": "7S"', "record: not valid JSON at the end of the line"),
        ("12", "record: expected a JSON object, not 12"),
        ("[" * 50_000, "record: the JSON is nested too deeply"),
        (record(note="x" * 300_000), "record: the line is too long, over 64 kB"),
        (" " * 300_000 + GOOD, "record: the line is too long"),
        (
            record(rules="tarot"),
            "rules: expected one of classic, federation, casual, contree, coinche, not 'tarot'",
        ),
        (record(undertrump="no"), "undertrump: expected true or false, not 'no'"),
        (record(dealer=None), "dealer: missing; expected N, E, S or W"),
        (record(dealer="x" * 9000), "dealer: expected N, E, S or W, not 'xxxx"),
        (record(DEALER="N"), "dealer: given twice"),
        (record(deck={}), "deck: expected the 32 cards in a string, not an object"),
        (record(deck="7S 6S"), "deck: card 2, '6S', is not a card"),
        (record(deck="7S 8S 7s"), "deck: 7S is there twice, the second time as card 3"),
        (record(deck=FIELDS["deck"][3:]), "deck: expected 32 cards, not 31; it lacks AS"),
        (record(moves="H {0}\x1b"), "moves: move 2, '{0}\\x1b', is not a move"),
        (record(moves="S"), "moves: move 1, S, is illegal: in the first round South may take only"),
        (record(moves="H JH"), "moves: move 2, JH, is illegal: it is South's turn"),
        (
            record(moves="H AD 7H"),
            "move 3, 7H, is illegal: East must follow suit (legal: 8D 9D KD)",
        ),
        (record(moves="pass " * 9), "move 9, pass, is illegal: the deal is already over"),
    ],
    ids=lambda _: "",
)
def test_a_bad_record_gets_a_short_error_and_the_next_line_is_still_read(line, error):
    status, (refused, following) = analyse(text=f"{line}\n{GOOD}\n")
    assert (status, list(refused), following) == (1, ["error"], ANSWER)
    assert error in refused["error"]
    assert len(refused["error"]) < 200


def test_every_rule_that_a_move_can_break_has_its_own_words():
    [card] = cards("AS")
    words = {describe(IllegalRecord(DEAL, IllegalMove(card, breach))) for breach in Breach}
    assert len(words) == len(Breach)


@pytest.mark.parametrize("junk", [b"\x00\xff\xfe", b"\xff", b"\xef\xbb"])
def test_bytes_that_are_not_text_get_an_error(junk):
    status, (refused, following) = analyse(text=junk + b"\n" + GOOD.encode())
    assert (status, list(refused), following) == (1, ["error"], ANSWER)
    assert refused["error"].endswith("save the file as UTF-8")


def test_an_endless_line_is_never_held_in_memory(tmp_path):
    file = tmp_path / "long.jsonl"
    file.write_bytes(b"x" * 100 * MAX_BYTES + b"\nshort")
    tracemalloc.start()
    try:
        numbers = [number for number, _ in record_lines(file)]
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert numbers == [1, 2]
    assert peak < 20 * MAX_BYTES


@pytest.mark.parametrize("name", ["absent.jsonl", ""])
def test_a_file_that_cannot_be_read_gets_one_sentence(name, tmp_path):
    result = CliRunner().invoke(app, ["analyse", str(tmp_path / name)])
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"Can't read {tmp_path / name}: ")


def test_a_closed_standard_input_gets_one_sentence(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert app(["analyse"], standalone_mode=False) == 2
    assert capsys.readouterr().err == "Can't read -: standard input is closed.\n"


def test_each_line_is_answered_before_the_next_and_a_closed_pipe_ends_it_quietly():
    with start() as process:
        for _ in range(2):
            process.stdin.write(GOOD.encode() + b"\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline()) == ANSWER
        process.stdout.close()
        process.stdin.write(GOOD.encode() + b"\n")
        process.stdin.close()
        assert process.stderr.read() == b""


def test_a_plain_analysis_loads_nothing_slow():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:]],
        input=GOOD.encode(),
        capture_output=True,
        check=True,
        cwd=ROOT,
    )
    loaded = {line.split("|")[-1].strip() for line in run.stderr.decode().splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numba", "numpy", "discord", "PIL"}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("moves", ["pass", "H AS"])
def test_a_level_adds_its_choice_from_that_seats_view_with_a_fixed_key(level, moves):
    deal = read_record(record(moves=moves)).replay()
    move = str(choose(level, view_of(deal, deal.turn), bytes(32)).move)
    status, [answer] = analyse("--level", level, text=record(moves=moves))
    assert (status, answer["move"]) == (0, move)
    assert move in answer["legal"]


def test_a_finished_deal_has_no_move_to_choose():
    assert analyse("--level", "easy", text=record(moves="pass " * 8)) == (
        0,
        [{"outcome": "passed", "score": {"NS": 0, "EW": 0}, "held": 0}],
    )


def test_solve_adds_north_souths_trick_points_for_each_legal_card():
    # South takes the rest by drawing the last trump; the ace first is ruffed.
    deal = taken(
        S="JH 9H AH TH KH QH 8H AS",
        E="7D 8D 9D TD JD QD KD AD",
        N="7S 8S 9S TS JS QS KS 7C",
        W="7H 8C 9C TC JC QC KC AC",
    )
    status, [answer] = analyse("--solve", text=write_record(Record.of(deal)))
    assert (status, list(answer["values"])) == (0, answer["legal"])
    assert answer["values"].pop("AS") < 162
    assert set(answer["values"].values()) == {252}


@pytest.mark.parametrize("moves", ["pass", "pass " * 8])
def test_solve_adds_nothing_without_trumps(moves):
    assert analyse("--solve", text=record(moves=moves)) == analyse(text=record(moves=moves))


def test_the_partner_is_a_level_and_a_records_name_and_expectation_are_ignored():
    line = record(moves="H", name="a lead", expect={"one_of": ["AS"]})
    deal = read_record(line).replay()
    move = choose(Level.PARTNER, view_of(deal, deal.turn), bytes(32)).move
    code, [answer] = analyse("--level", "partner", text=line)
    assert (code, answer["move"]) == (0, str(move))
