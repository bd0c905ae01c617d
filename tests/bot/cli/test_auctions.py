"""The commands at contrée and coinche, and with the house rules."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.records import _result
from bot.languages import CODES, language
from engine.arena.duplicate import Unplayable, play_pair
from engine.game.cards import PACK
from engine.game.moves import PASS
from engine.game.rules import CLASSIC, COINCHE, CONTREE, Scoring
from engine.game.scoring import Count
from engine.game.seats import Points
from engine.game.seed import Seed
from engine.game.sheet import Sheet
from engine.records import read_record, write_match
from examples import greedy
from tests.engine.counts import CASES
from tests.engine.positions import moves

SEED = Seed(bytes(32))


def record(bids, rules="contree", **options):
    deck = " ".join(map(str, PACK))
    return json.dumps({"rules": rules, "dealer": "W", "deck": deck, "moves": bids, **options})


@pytest.mark.parametrize(
    ("line", "error"),
    [
        (record("85H"), "move 1, '85H', is not a bid; write a value (80 to 160"),
        (record("80 H 170 S"), "170 to 240 may be bid only with high_bids"),
        (record("260 S", high_bids=True), "move 1, '260 S', is not a bid"),
        (record("", scoring="faits"), "scoring: expected one of both, bid, made, not 'faits'"),
        (record("", scoring=True), "scoring: expected one of both, bid, made, not true"),
        (record("", "classic", scoring="bid"), "scoring: not an option of classic"),
        (record("90 pass"), "move 1, '90', is not a bid"),
        (record("H"), "needs a value as well as trumps, as in 80H"),
        (record("90H 90S"), "East must bid a higher value than the last bid, 90H"),
        (record("90H double 100H"), "90H has been doubled"),
        (record("90N"), "only with sans_tout_atout"),
        (record("double"), "South may double only the opponents' bid"),
        (record("80H redouble"), "East may redouble only when"),
        (record("80H 7S"), "the auction is not over"),
        (record("80H", "classic"), "classic has no auction"),
        (record("pass " * 8, "classic", forced_take=True), "West is the dealer and must take"),
        (record("", litige=True), "litige: not an option of contree"),
        (record("", deal_limit=25), "deal_limit: expected a whole number from 1 to 24"),
    ],
)
def test_a_bad_bid_or_option_is_named_with_its_rule(line, error):
    assert error in json.loads(CliRunner().invoke(app, ["analyse"], input=line).stdout)["error"]


def test_each_other_way_to_score_gets_its_expected_answer():
    told = CliRunner().invoke(app, ["analyse", str(CASES)]).stdout.splitlines()
    cases = map(json.loads, CASES.read_text("utf-8").splitlines())
    assert [json.loads(one) for one in told] == [one["expect"] for one in cases]


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("scoring", Scoring)
def test_a_scoring_is_read_by_its_name_in_the_panel(code, scoring):
    name = language(code)(f"choice-{scoring}")
    for typed in (name, name.upper(), name.replace("é", "e")):
        assert read_record(record("", scoring=typed)).rules.scoring is scoring


def test_an_option_spelt_as_in_a_command_is_not_ignored():
    assert read_record(record("", **{"tricks-only": True})).rules.tricks_only


def test_the_arena_reads_a_scoring_in_any_case():
    told = CliRunner().invoke(app, ["arena", "easy", "easy", "--scoring", "Bid"])
    assert "scoring is not an option of classic" in told.output


def test_verify_names_a_scoring_beside_the_score():
    assert "(coinche, to 1000, scoring bid)" in _result(
        Sheet(), COINCHE.with_options(scoring="bid")
    )


def test_bids_are_read_as_people_type_them():
    typed = "80 ♥, passe, 90 Cœur, 100 SA, 110NT, 120 ta, capot pique, coinche, 10♥ AS"
    read = read_record(record(typed, "Contrée"))
    assert read.moves == moves("80H pass 90H 100N 110N 120A 250S double TH AS")


def first_legal(view, key):
    return view.legal[0] if view.contract or not view.auction.bids else PASS


def test_a_match_of_some_deals_ends_there_in_the_arena_and_in_verify():
    rules, side = COINCHE.with_options(deal_limit=1), (first_legal, first_legal)
    game, _ = play_pair(side, side, rules, SEED, matches=True)
    [count] = game.sheet.counts
    level = Sheet((Count(), replace(count, score=Points(160, 160))))
    assert _result(level, rules).endswith("(coinche, 1 deal).\nThe match was drawn.")
    download = write_match(rules, SEED, [[PASS] * 4])
    assert "Nobody has won" in CliRunner().invoke(app, ["verify", "-"], input=download).stdout


def test_the_arena_refuses_a_target_that_it_would_ignore():
    result = CliRunner().invoke(app, ["arena", "easy", "easy", "--deals=4", "--target=700"])
    assert result.exit_code == 2
    assert "target has no effect" in result.output


def test_a_player_that_needs_a_turned_card_is_told_so_at_an_auction():
    def takes(view, key):
        return greedy.play(view, key) if view.contract else view.auction.turned.suit

    side = (takes, greedy.play)
    assert all(game.sheet.played for game in play_pair(side, side, CLASSIC, SEED, matches=True))
    with pytest.raises(Unplayable, match=r"AttributeError.*test_auctions\.py.*turn no card"):
        play_pair(side, side, CONTREE, SEED, matches=True)
