"""Records as people type them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from engine.game.cards import PACK, Card
from engine.game.moves import CAPOT_BID, Move, UnreadableMove, parse_card, parse_move
from engine.game.rules import (
    CLASSIC,
    FIRST_VERSION,
    OPTIONS,
    RULE_SETS,
    Option,
    OptionValue,
    Rules,
    Scoring,
)
from engine.game.seats import Seat
from engine.records.fields import Fields
from engine.records.record import Fault, Record, UnreadableRecord

_SEATS = {seat.value: seat for seat in Seat}
_MOST_VERSIONS = 10**9
_RULE_SETS = RULE_SETS | {"contrée": RULE_SETS["contree"]}
_CLUB_NAMES = {
    name: scoring
    for scoring, names in {
        Scoring.BOTH: ("faits et annoncés", "faits et annonces", "made and bid"),
        Scoring.BID: ("annoncés", "annonces", "bid"),
        Scoring.MADE: ("faits", "made"),
    }.items()
    for name in (f"points {one}" for one in names)
}
_VALUE = re.compile(r"(?!10(?!\d))\d{2,}|capot", re.IGNORECASE)
"""How a bid starts, and no card does."""
_TRUMPS_WORDS = {
    word: letter
    for letter, words in {
        "S": "spades pique",
        "H": "hearts cœur coeur",
        "D": "diamonds carreau",
        "C": "clubs trèfle trefle",
        "N": "nt",
        "A": "at",
    }.items()
    for word in words.split()
}


def read_record(line: str) -> Record:
    """Read one line, or raise UnreadableRecord."""
    return record_in(Fields(line))


def record_in(fields: Fields, *, download: bool = False) -> Record:
    """Read the record among a line's fields. Only a download's target is read."""
    rules = _rules(fields, download)
    return Record(rules, fields.choice("dealer", _SEATS), _deck(fields), _moves(fields))


def _rules(fields: Fields, download: bool) -> Rules:
    # First, as a later release's record may also have a rule set or moves that are unknown here.
    version = _version(fields)
    rules = fields.choice("rules", _RULE_SETS, CLASSIC)
    for name, option in OPTIONS.items():
        # The first release ignored a typed record's target, whatever it held.
        if fields.has(name) and (download or name != "target"):
            value = _option_value(fields, name, option)
            if name not in rules.options:
                raise UnreadableRecord(Fault.NOT_AN_OPTION, name, rules.name)
            rules = rules.with_options(**{name: value})
    if fields.has("duplicate") and fields.switch("duplicate"):
        rules = _in_duplicate(rules, fields)
    return replace(rules, version=version) if version else rules.corrected()


def _option_value(fields: Fields, name: str, option: Option) -> OptionValue:
    if option.choices:
        aliases = {alias: one for alias, one in _CLUB_NAMES.items() if one in option.choices}
        return fields.choice(name, {one: one for one in option.choices} | aliases)
    return fields.number(name, *option.limits) if option.limits else fields.switch(name)


def _in_duplicate(rules: Rules, fields: Fields) -> Rules:
    if rules.litige and fields.has("litige"):
        raise UnreadableRecord(Fault.NOT_AN_OPTION, "litige", "duplicate")
    if rules.deal_limit is None:
        raise UnreadableRecord(Fault.MISSING, "deal_limit")
    return rules.for_duplicate(rules.deal_limit)


def _version(fields: Fields) -> int | None:
    if fields.get("rules_version") is None:
        # The first release's downloads don't name their version. A record typed by hand has none.
        return FIRST_VERSION if fields.has("seed") and fields.has("hash") else None
    version = fields.number("rules_version", FIRST_VERSION, _MOST_VERSIONS)
    if not Rules(version=version).known:
        raise UnreadableRecord(Fault.UNKNOWN_VERSION, "rules_version", version)
    return version


def _deck(fields: Fields) -> tuple[Card, ...]:
    deck: list[Card] = []
    for place, word in enumerate(fields.words("deck"), 1):
        try:
            card = parse_card(word)
        except UnreadableMove:
            raise UnreadableRecord(Fault.NOT_A_CARD, "deck", word, place) from None
        if card in deck:
            raise UnreadableRecord(Fault.CARD_TWICE, "deck", card, place)
        deck.append(card)
    if missing := [card for card in PACK if card not in deck]:
        raise UnreadableRecord(Fault.CARDS_MISSING, "deck", " ".join(map(str, missing)), len(deck))
    return tuple(deck)


def _moves(fields: Fields) -> tuple[Move, ...]:
    moves = []
    for place, word in enumerate(_with_whole_bids(fields.words("moves", optional=True)), 1):
        try:
            moves.append(_move(word))
        except UnreadableMove:
            fault = Fault.NOT_A_BID if _VALUE.match(word) else Fault.NOT_A_MOVE
            raise UnreadableRecord(fault, "moves", word, place) from None
    return tuple(moves)


def _move(word: str) -> Move:
    if value := _VALUE.match(word):
        trumps = word[value.end() :].strip()
        word = value[0] + _TRUMPS_WORDS.get(trumps.lower(), trumps)
    return parse_move(word)


def _with_whole_bids(words: Sequence[str]) -> Iterator[str]:
    """Join a value to the trumps that follow it after a space, as in `90 ♥`."""
    place = 0
    while place < len(words):
        rest = words[place + 1 : place + 2]
        length = 2 if rest and _VALUE.fullmatch(words[place]) and _names_trumps(rest[0]) else 1
        yield " ".join(words[place : place + length])
        place += length


def _names_trumps(word: str) -> bool:
    with suppress(UnreadableMove):
        _move(f"{CAPOT_BID}{word}")
        return True
    return False
