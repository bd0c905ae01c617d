"""The language catalogues: one folder of Fluent files for each language.

A command in backticks, as `/belote main`, becomes a mention that can be tapped. A label, an alt
text or a picture shows neither markdown nor mentions, so its phrase leaves the backticks out.
"""

import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

CODES = ("en", "fr")

# The positions in the source would double the memory that a catalogue takes.
_PARSER = FluentParser(with_spans=False)
_COMMAND = re.compile(r"`/belote ([\w-]+(?: [\w-]+)?)`")


class Language:
    """Words a message by its key: `say("nudge", name="Ada")`. Get one from `language`."""

    def __init__(self, code: str) -> None:
        self.code = code
        functions: dict[str, Any] = {"COMMAND": self._command}
        # Isolation marks would be drawn as boxes in pictures, and would break markdown.
        self._bundle = FluentBundle([code], functions=functions, use_isolating=False)
        self._mentions: dict[str, str] = {}
        # A hand's text and alt text take dozens of phrases, nearly all the same as a move ago.
        self._worded = lru_cache(maxsize=4096)(self._word)
        for file in (files(__name__) / code).iterdir():
            if file.name.endswith(".ftl"):
                # In the source, so that what a person wrote is never taken for a command.
                source = _COMMAND.sub(r'{ COMMAND("\1") }', file.read_text(encoding="utf-8"))
                self._bundle.add_resource(_PARSER.parse(source))

    def __call__(self, key: str, /, **values: str | float) -> str:
        return self._worded(key, **values)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process draws the pictures, with its own copy of the catalogue."""
        return language, (self.code,)

    def mention_commands(self, command_id: int, names: Iterable[str]) -> None:
        # A mention takes the registered name, whatever the reader's Discord calls the command.
        self._mentions = {self.command(name): f"</belote {name}:{command_id}>" for name in names}
        self._worded.cache_clear()

    def command(self, name: str) -> str:
        """Return what is typed after `/belote` in this language, for a command's full name."""
        group = name.rpartition(" ")[0]
        own = self(f"command-{name.replace(' ', '-')}")
        return f"{self(f'command-{group}')} {own}" if group else own

    def _command(self, name: str) -> str:
        return self._mentions.get(name, f"`/belote {name}`")

    def _word(self, key: str, /, **values: str | float) -> str:
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise KeyError(key)
        # Scores are written 1000, as on a score sheet.
        given = {
            name: fluent_number(one, useGrouping=False) if isinstance(one, int) else one
            for name, one in values.items()
        }
        text, errors = self._bundle.format_pattern(pattern, given)
        if errors:
            raise KeyError(f"{key} in {self.code}: {errors[0]}")
        return str(text)


_load = cache(Language)


def language(locale: str | None) -> Language:
    """Return the catalogue for a locale such as `fr` or `en-GB`; English if there is none."""
    code = (locale or "").split("-")[0]
    return _load(code if code in CODES else "en")


def mention_commands(command_id: int, names: Collection[str]) -> None:
    """Have every phrase mention these subcommands, now that Discord has given `/belote` its id."""
    for code in CODES:
        language(code).mention_commands(command_id, names)
