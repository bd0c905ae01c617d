"""The catalogues are complete: a missing or broken phrase fails here, not in front of a player."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import bot
import render
from bot.languages import CODES, Language, language
from tests.bot.languages.phrase_families import FAMILIES
from tests.bot.languages.phrase_uses import literal_keys, says, spelt_out, templates

SOURCES = [
    path for package in (bot, render) for path in Path(package.__file__).parent.rglob("*.py")
]
CATALOGUES = Path(bot.__file__).parent / "languages"


@cache
def entries(code):
    files = sorted((CATALOGUES / code).glob("*.ftl"))
    return [entry for file in files for entry in FluentParser().parse(file.read_text("utf-8")).body]


def phrases(code):
    return {entry.id.name: entry for entry in entries(code) if isinstance(entry, ftl.Message)}


def variables(phrase):
    found = set()

    class Finder(Visitor):
        def visit_VariableReference(self, node):  # noqa: N802
            found.add(node.id.name)

    Finder().visit(phrase)
    return found


@cache
def source_nodes():
    return [node for path in SOURCES for node in ast.walk(ast.parse(path.read_text("utf-8")))]


@pytest.mark.parametrize("code", CODES)
def test_every_phrase_parses_and_is_defined_once(code):
    assert [entry.content for entry in entries(code) if isinstance(entry, ftl.Junk)] == []
    keys = [entry.id.name for entry in entries(code) if isinstance(entry, ftl.Message)]
    assert sorted({key for key in keys if keys.count(key) > 1}) == []


def test_french_and_english_have_the_same_phrases():
    assert phrases("en").keys() == phrases("fr").keys()


def test_every_phrase_that_the_code_names_exists_and_is_given_its_values():
    catalogues, checked, faults = [phrases(code) for code in CODES], 0, []
    for call in filter(says, source_nodes()):
        given = {keyword.arg for keyword in call.keywords}
        for key in literal_keys(call.args[0]):
            checked += 1
            for catalogue in catalogues:
                if key not in catalogue or not (
                    None in given or variables(catalogue[key]) <= given
                ):
                    faults.append(key)
    assert faults == []
    assert checked > 100


@pytest.fixture
def put_together(monkeypatch, tmp_path):
    """The keys of every family, and those that building the slash commands asks for."""
    keys = {shape.format(value) for shape, values in FAMILIES.items() for value in values}
    monkeypatch.chdir(tmp_path)
    word = Language.__call__
    monkeypatch.setattr(Language, "__call__", lambda self, key: keys.add(key) or word(self, key))
    bot.create_bot()
    return keys


@cache
def quoted():
    """The phrases that other phrases are made of."""
    found = set()

    class Finder(Visitor):
        def visit_MessageReference(self, node):  # noqa: N802
            found.add(node.id.name)

    for code in CODES:
        Finder().visit(entries(code))
    return found


def unused(keys, nodes, put_together):
    return sorted(set(keys) - spelt_out(nodes) - put_together - quoted())


def test_each_key_that_is_put_together_has_its_family():
    assert templates(source_nodes()) == FAMILIES.keys(), (
        "update tests/bot/languages/phrase_families.py"
    )


def test_every_member_of_a_family_has_words(put_together):
    assert sorted(put_together - phrases("en").keys()) == []


def test_no_phrase_is_left_unused(put_together):
    assert unused(phrases("en"), source_nodes(), put_together) == []


def test_a_phrase_is_never_kept_by_a_likeness_to_another(put_together):
    keys = phrases("en").keys()
    spares = {
        spare for key in keys for spare in (f"{key}-spare", f"{key.rpartition('-')[0]}-spare")
    }
    assert unused(spares, source_nodes(), put_together) == sorted(spares)


def test_a_phrase_is_kept_only_by_a_use():
    source = """
@routes.click("review-deal")
def act(say, seat):
    Action("log-deal"), open("card"), f"{seat}hand-away", f"seat-{seat}"
    say("help" if seat else "nudge"), choose("which-hand")
"""
    nodes = list(ast.walk(ast.parse(source)))
    idle = ["card", "hand-away", "log-deal", "review-deal", "seat-N"]
    assert unused([*idle, "help", "nudge", "which-hand"], nodes, set()) == idle
    assert templates(nodes) == {"seat-{}"}


def test_french_keeps_its_punctuation_on_the_line():
    texts = [file.read_text("utf-8") for file in (CATALOGUES / "fr").glob("*.ftl")]
    lines = [line for text in texts for line in text.splitlines() if not line.startswith("#")]
    assert [line for line in lines if re.search(r" [:;!?»]|« |'", line)] == []


@pytest.mark.parametrize(
    ("locale", "code"), [("fr", "fr"), ("en-GB", "en"), ("ja", "en"), (None, "en")]
)
def test_a_locale_finds_its_language_or_english(locale, code):
    assert language(locale).code == code


def test_a_missing_value_is_an_error_rather_than_a_gap():
    with pytest.raises(KeyError, match="nudge"):
        language("en")("nudge")
