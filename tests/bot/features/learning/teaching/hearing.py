"""Records each phrase that is said, with its values, and holds it to the check of its key.

A file named `checks_*.py` lists its `CATALOGUES`, and gives each of their keys a `check`. It may
add a `speaker`, which has the product say something about a game.
"""

import re
from collections import Counter
from inspect import signature
from pathlib import Path
from typing import NamedTuple

import bot
from engine.game.cards import Card, Rank, Suit
from engine.game.seats import Seat

CHECKS, SUBJECTS, SPEAKERS, LABELS = {}, {}, [], set()

_MARK = re.compile("\ue000(\\d+)\ue001")
_CARD = re.compile("([7-9TJQKA])([♠♥♦♣])")
_RANKS, _SUITS = {rank.letter: rank for rank in Rank}, dict(zip("♠♥♦♣", Suit, strict=True))
_NOTATION = re.compile(r"(?:index|suit|trumps|trumps-sign)-([7-9A-Z])")
_WORDS = {"bid-capot": "250", "bid-doubled": "x1", "bid-redoubled": "x2"}
_ONE_CARD = {"card", "against"}


def check(*keys):
    """Add a function of the scene, and of the values that it names, that judges a phrase."""

    def add(test):
        names = list(signature(test).parameters.values())[1:]
        wanted = None if any(one.kind is one.VAR_KEYWORD for one in names) else names
        for key in keys:
            assert key not in CHECKS, key
            CHECKS[key] = test, wanted and [one.name for one in wanted]
        return test

    return add


def subject(*keys):
    """Add a function that finds the scene of which a phrase, and the rest of its line, speaks."""
    return lambda find: SUBJECTS.update(dict.fromkeys(keys, find))


def claims_nothing(*keys):
    LABELS.update(keys)


def speaker(share):
    """Add a generator of (what is said, its scene), which is run on a share of the games."""
    return lambda speak: SPEAKERS.append((speak, share)) or speak


class Phrase(NamedTuple):
    key: str
    values: dict


class Recorder:
    """Stands in for a language. It writes cards and suits in notation, and a mark for a phrase."""

    code = "en"

    def __init__(self):
        self._marks, self._phrases = {}, []

    def __call__(self, key, /, **values):
        said = (key, *values.items())
        if said not in self._marks:
            if word := _NOTATION.fullmatch(key):
                self._marks[said] = word[1]
            else:
                self._marks[said] = _WORDS.get(key, f"\ue000{len(self._phrases)}\ue001")
                self._phrases.append(Phrase(key, values))
        return self._marks[said]

    def phrases(self, text):
        return [self._phrases[int(number)] for number in _MARK.findall(text)]

    def read(self, name, value):
        """Read a value back: cards, a suit, a seat, or a phrase within the phrase."""
        if not isinstance(value, str):
            return value
        if name == "cards" or name in _ONE_CARD:
            cards = tuple(Card(_SUITS[sign], _RANKS[rank]) for rank, sign in _CARD.findall(value))
            return cards if name == "cards" else next(iter(cards), None)
        if _MARK.fullmatch(value):
            phrase = self.phrases(value)[0]
            return Phrase(phrase.key, {k: self.read(k, v) for k, v in phrase.values.items()})
        if name == "suit" and value in list(Suit):
            return Suit(value)
        return Seat.__members__.get(value, value)


class Hearing:
    """Checks what a `Recorder` wrote. `taught` is the keys that must have a check."""

    def __init__(self, say, taught):
        self.say, self.taught, self.heard, self.faults = say, taught, Counter(), []

    def hear(self, said, scene):
        for line in _texts(said).split("\n"):
            at = scene
            for phrase in self.say.phrases(line):
                at = self._check(phrase, at)

    def _check(self, phrase, at):
        key = phrase.key
        if key in self.taught and key not in LABELS:
            values = {name: self.say.read(name, one) for name, one in phrase.values.items()}
            at = SUBJECTS[key](at, **values) if key in SUBJECTS else at
            self.heard[key] += 1
            if key not in CHECKS:
                self.faults.append((key, "has no check"))
            elif not (_settings_are_true(at, values) and _passes(key, at, values)):
                self.faults.append((key, values, _described(at)))
        for value in phrase.values.values():
            for inner in self.say.phrases(value) if isinstance(value, str) else ():
                self._check(inner, at)
        return at


def _passes(key, at, values):
    test, names = CHECKS[key]
    return test(at, **(values if names is None else {name: values[name] for name in names}))


def _settings_are_true(at, values):
    """Many phrases choose their words by the game, or by the trumps."""
    game, trumps = at.deal.rules.variant, values.get("trumps")
    return values.get("game", game) == game and (not trumps or trumps == at.trumps)


def _described(at):
    hands = {seat.value: sorted(hand) for seat, hand in at.hands.items()}
    return f"{at.deal.rules.name} {at.deal.moves} {at.seat}:{at.move} {hands} {at.choice}"


def _texts(said):
    """Return all the text of a string, a message, or any of its parts."""
    if isinstance(said, str):
        return said
    if isinstance(said, tuple | list):
        return "\n".join(map(_texts, said))
    fields = getattr(said, "__dataclass_fields__", ())
    return _texts([getattr(said, name) for name in fields]) if fields else ""


def catalogue_part(title, code="en"):
    """Return what is under a `###` heading of the learning feature's catalogue."""
    text = (Path(bot.__file__).parent / f"languages/{code}/learning.ftl").read_text("utf-8")
    return text.split(f"\n### {title}\n")[1].split("\n### ")[0]
