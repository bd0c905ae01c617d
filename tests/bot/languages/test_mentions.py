"""A phrase that names a command mentions it, wherever Discord shows mentions."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

import bot.languages
from bot.application import FEATURES
from bot.features.routes import Router
from bot.languages import CODES, Language

# Labels, alt texts, pictures, a thread's name, and all that describes a command.
_PLAIN = re.compile(r"^(button|picture|command|option|choice|thread-name)\b|\balt\b")


def sources(code):
    """Yield each phrase's file, key and text."""
    for file in (Path(bot.languages.__file__).parent / code).glob("*.ftl"):
        text = file.read_text("utf-8")
        for entry in FluentParser().parse(text).body:
            if isinstance(entry, ftl.Message):
                yield file.stem, entry.id.name, text[entry.id.span.end : entry.span.end]


def test_a_command_is_in_backticks_until_it_has_an_id_and_then_has_its_registered_name():
    say = Language("fr")
    assert "`/belote main`" in say("refuse-discord")
    say.mention_commands(42, ["hand"])
    assert "</belote hand:42>" in say("refuse-discord")
    assert "`" not in say("refuse-discord")


def test_what_a_person_wrote_never_becomes_a_mention():
    say = Language("en")
    say.mention_commands(42, ["stop"])
    assert "`/belote stop`" in say("thread-name", name="`/belote stop`")


@pytest.mark.parametrize("code", CODES)
def test_every_command_in_a_phrase_exists_and_is_written_for_its_place(code):
    say = Language(code)
    names = "|".join(say.command(name) for name in Router(FEATURES).commands)
    wrong = []
    for file, key, text in sources(code):
        mark = "" if file == "pictures" or _PLAIN.search(key) else "`"
        right = re.findall(rf"(?<!`){mark}/belote (?:{names})\b{mark}(?!`)", text)
        if len(right) != text.count("/belote"):
            wrong.append(key)
    assert wrong == []
