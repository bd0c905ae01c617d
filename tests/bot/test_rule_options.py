"""Every declared rule option reaches each place where rules are chosen, shown or kept."""

import json
from dataclasses import replace
from itertools import product

import pytest
from pydantic import TypeAdapter
from typer.testing import CliRunner

from bot.cli import app, arena
from bot.cli.records import describe
from bot.errors import Refusal
from bot.features.play.options import clicked_rules, with_choices
from bot.features.play.rules import rules_message
from bot.languages import CODES, language
from bot.messages.ids import read_id, rules_argument
from bot.messages.message import NoPictures, without_pictures
from engine.arena.duplicate import Unplayable
from engine.game.rules import CLASSIC, OPTIONS, RULE_SETS, Rules, Scoring
from engine.game.seed import Seed
from engine.records import UnreadableRecord, read_record, write_match
from engine.records.audit import audit_match
from render.style import Style
from tests.bot.simulated import button_id
from tests.loopback.interactions import _size
from tests.releases.surfaces import slash_commands

SEED = Seed(bytes(32))
each_option = pytest.mark.parametrize("name", OPTIONS)


def changed(name):
    """Return a rule set that an option fits, and the same with that option changed."""
    usual = next(rules for rules in RULE_SETS.values() if name in rules.options)
    *_, value = OPTIONS[name].limits or OPTIONS[name].choices or [not usual.options[name]]
    return usual, usual.with_options(**{name: value})


def test_each_has_a_letter_of_its_own():
    assert len({option.letter for option in OPTIONS.values()}) == len(OPTIONS)


async def test_start_and_watch_offer_each_with_its_range(world):
    commands = slash_commands(world)["belote"]["parts"]
    for command in ("start", "watch"):
        for name, option in OPTIONS.items():
            offered = commands[command]["parts"][language("en")(f"option-{name.replace('_', '-')}")]
            assert (offered.get("min"), offered.get("max")) == (option.limits or (None, None))


async def test_the_whole_command_is_within_discords_8000_characters(world):
    [belote] = world.env.backend.commands[None].values()
    assert 3000 < _size(belote) <= 8000


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_longest_rules_fit_a_message_and_its_buttons(rules, code):
    switches = [name for name, value in rules.options.items() if isinstance(value, bool)]
    scorings = Scoring if "scoring" in rules.options else [None]
    for on, deals, scoring in product((False, True), (None, 24), scorings):
        chosen = rules.with_options(
            target=5000, deal_limit=deals, scoring=scoring, **dict.fromkeys(switches, on)
        )
        shown = rules_message(chosen, Style(language(code)))
        parts = without_pictures(shown, NoPictures.FORBIDDEN).parts
        assert sum(len(part) for part in parts if isinstance(part, str)) <= 4000
        assert len(button_id("watch-thread", "medium", "medium", rules_argument(chosen))) <= 100


@each_option
def test_a_thread_offer_carries_it(name):
    _, rules = changed(name)
    offer = button_id("watch-thread", "medium", "medium", rules_argument(rules))
    assert len(offer) <= 100
    assert clicked_rules(read_id(offer)[1][-1]) == rules


@pytest.mark.parametrize(
    "text",
    [
        "",
        "bridge",
        "classic-",
        "classic-d2",
        "classic-?1",
        "classic-t5",
        "coinche-o3",
        "classic-o1",
    ],
)
def test_rules_that_no_button_carries_are_refused(text):
    with pytest.raises(Refusal) as caught:
        clicked_rules(text)
    assert caught.value.key == "refuse-unknown-button"


def test_what_a_sent_button_carries_keeps_its_meaning():
    assert clicked_rules("coinche-t1000-d1-u0-s1-r1-w1-c0-p0") == RULE_SETS["coinche"]
    scorings = [clicked_rules(f"coinche-o{number}").scoring for number in range(3)]
    assert scorings == ["both", "bid", "made"]


@each_option
@pytest.mark.parametrize("code", CODES)
def test_the_terms_line_and_the_rules_each_tell_it(name, code):
    usual, chosen = (rules_message(one, Style(language(code))).parts for one in changed(name))
    assert usual[0] != chosen[0]
    assert usual[1] != chosen[1]


@each_option
def test_a_download_carries_it_to_verify_and_analyse(name):
    usual, rules = changed(name)
    line = write_match(rules, SEED, [()])
    assert audit_match([(1, line)]).rules == rules
    assert read_record(line).rules == (usual if name == "target" else rules)
    (finding,) = audit_match([(1, json.dumps(json.loads(line) | {name: "x"}))]).findings
    expected = "a whole number" if OPTIONS[name].limits else "true or false"
    expected = "one of both, bid, made" if name == "scoring" else expected
    assert describe(finding.error).startswith(f"{name}: expected {expected}")


@each_option
def test_it_is_stored(name):
    _, rules = changed(name)
    stored = TypeAdapter(Rules)
    assert stored.validate_json(stored.dump_json(rules)) == rules


@each_option
def test_the_arena_has_its_flag(name, monkeypatch):
    (_, rules), played = changed(name), []

    def play_pair(first, second, rules, seed, *, matches):
        played.append(rules)
        raise Unplayable

    monkeypatch.setattr(arena, "play_pair", play_pair)
    monkeypatch.setattr(arena.player_cache, "compile_all", lambda: None)
    key, value = name.replace("_", "-"), rules.options[name]
    flag = f"--{key}" if value is True else f"--no-{key}" if value is False else f"--{key}={value}"
    CliRunner().invoke(app, ["arena", "easy", "easy", "--jobs=1", f"--rules={rules.name}", flag])
    assert played == [rules]


def test_one_that_does_not_fit_the_variant_is_refused_by_name(monkeypatch):
    line = write_match(CLASSIC, SEED, [()])
    monkeypatch.setitem(OPTIONS, "undertrump", replace(OPTIONS["undertrump"], variants=()))
    assert "undertrump" not in write_match(CLASSIC, SEED, [()])
    with pytest.raises(UnreadableRecord) as unreadable:
        read_record(line)
    assert describe(unreadable.value) == "undertrump: not an option of classic"
    with pytest.raises(Refusal, match="refuse-misfit"):
        with_choices(language("en"), CLASSIC, {"undertrump": True})
    result = CliRunner().invoke(app, ["arena", "easy", "easy", "--undertrump"])
    assert "undertrump is not an option of classic" in result.output
