"""One line of JSON from anywhere, opened safely and read field by field."""

import json
import re
from collections.abc import Mapping
from typing import TypeVar

from engine.records.record import Fault, UnreadableRecord

MAX_BYTES = 64 * 1024
MAX_DEPTH = 16

T = TypeVar("T")

# The closing quote is optional, so that an unclosed string is still scanned only once.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')
_SEPARATORS = re.compile(r"[\s,;]+")


class _Pairs(tuple[tuple[str, object], ...]):
    """A JSON object that keeps its repeated keys."""


class Fields:
    """A line's fields, whatever their keys' case, and with - read as _. A null counts as absent."""

    def __init__(self, line: str) -> None:
        self._pairs = [
            (key.strip().lower().replace("-", "_"), value) for key, value in _parse(line)
        ]

    def has(self, field: str) -> bool:
        return any(key == field and value is not None for key, value in self._pairs)

    def get(self, field: str) -> object:
        """Return a field's value, or None."""
        values = [value for key, value in self._pairs if key == field and value is not None]
        if any(value != values[0] for value in values[1:]):
            raise UnreadableRecord(Fault.GIVEN_TWICE, field)
        return values[0] if values else None

    def text(self, field: str) -> str:
        """Return a string that must be there."""
        value = self.required(field)
        if not isinstance(value, str):
            raise UnreadableRecord(Fault.BAD_VALUE, field, value)
        return value.strip()

    def choice(self, field: str, choices: Mapping[str, T], default: T | None = None) -> T:
        """Return the choice that a field names, in any letter case."""
        if default is not None and self.get(field) is None:
            return default
        text = self.text(field)
        for name, choice in choices.items():
            if name.lower() == text.lower():
                return choice
        raise UnreadableRecord(Fault.BAD_VALUE, field, text)

    def switch(self, field: str) -> bool:
        """Return a true or false that must be there."""
        if isinstance(value := self.required(field), bool):
            return value
        raise UnreadableRecord(Fault.BAD_VALUE, field, value)

    def number(self, field: str, least: int, most: int) -> int:
        """Return a whole number that must be there."""
        value = self.required(field)
        if type(value) is not int or not least <= value <= most:
            raise UnreadableRecord(Fault.BAD_VALUE, field, value)
        return value

    def words(self, field: str, *, optional: bool = False) -> list[str]:
        """Split a string, or a list of strings, at spaces, commas and semicolons."""
        value = self.get(field) if optional else self.required(field)
        if value is None:
            return []
        words: list[str] = []
        for part in value if isinstance(value, list) else [value]:
            if not isinstance(part, str):
                raise UnreadableRecord(Fault.BAD_VALUE, field, part)
            words += filter(None, _SEPARATORS.split(part))
        return words

    def required(self, field: str) -> object:
        """Return a value that must be there."""
        value = self.get(field)
        if value is None:
            raise UnreadableRecord(Fault.MISSING, field)
        return value


def _parse(line: str) -> _Pairs:
    if len(line) > MAX_BYTES or len(line.encode(errors="replace")) > MAX_BYTES:
        raise UnreadableRecord(Fault.TOO_LONG)
    _check_depth(line)
    text = line.strip().lstrip("\ufeff")
    try:
        parsed = json.loads(text, object_pairs_hook=_Pairs, parse_int=_integer, strict=False)
    except json.JSONDecodeError as error:
        raise UnreadableRecord(Fault.NOT_JSON, "", text[error.pos :], error.pos + 1) from None
    if not isinstance(parsed, _Pairs):
        raise UnreadableRecord(Fault.NOT_AN_OBJECT, value=parsed)
    return parsed


def _check_depth(line: str) -> None:
    # The parser's own limit is the stack's, which differs from one Python to the next.
    depth = 0
    for token in _STRING_OR_BRACKET.findall(line):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if depth > MAX_DEPTH:
            raise UnreadableRecord(Fault.TOO_DEEP)


def _integer(digits: str) -> int | float:
    # int() refuses thousands of digits, even under a key that nobody reads.
    return int(digits) if len(digits) < 100 else float(digits)
