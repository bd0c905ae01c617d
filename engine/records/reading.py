"""Records as people type them."""

from dataclasses import replace

from engine.game.cards import PACK, Card
from engine.game.moves import Move, UnreadableMove, parse_card, parse_move
from engine.game.options import Topic
from engine.game.rules import CLASSIC, FIRST_VERSION, OPTIONS, RULE_SETS, Rules
from engine.game.seats import Seat
from engine.records.faults import Fault, UnreadableRecord
from engine.records.fields import Fields
from engine.records.record import Record

_SEATS = {seat.value: seat for seat in Seat}
_MOST_VERSIONS = 10**9


def read_record(line: str) -> Record:
    """Read one line, or raise UnreadableRecord."""
    return record_in(Fields(line))


def record_in(fields: Fields, *, download: bool = False) -> Record:
    """Read the record among a line's fields. Only a download says how its match ends."""
    rules = _rules(fields, download)
    return Record(rules, fields.choice("dealer", _SEATS), _deck(fields), _moves(fields))


def _rules(fields: Fields, download: bool) -> Rules:
    # First, as a later release's record may also have a rule set or moves that are unknown here.
    version = _version(fields)
    rules = fields.choice("rules", RULE_SETS, CLASSIC)
    for name, option in OPTIONS.items():
        if fields.has(name) and (download or option.topic is not Topic.MATCH):
            value = fields.number(name, *option.limits) if option.limits else fields.switch(name)
            if name not in rules.options:
                raise UnreadableRecord(Fault.NOT_AN_OPTION, name, rules.name)
            rules = rules.with_options(**{name: value})
    return replace(rules, version=version) if version else rules.corrected()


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
    for place, word in enumerate(fields.words("moves", optional=True), 1):
        try:
            moves.append(parse_move(word))
        except UnreadableMove:
            raise UnreadableRecord(Fault.NOT_A_MOVE, "moves", word, place) from None
    return tuple(moves)
