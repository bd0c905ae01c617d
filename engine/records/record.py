"""A deal as it is written down: the record, its faults, and its JSON (docs/records.md)."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from engine.game.cards import Card
from engine.game.deal import Deal
from engine.game.moves import IllegalMove, Move
from engine.game.rules import Rules
from engine.game.seats import Seat
from engine.game.seed import Seed


class Fault(Enum):
    TOO_LONG = auto()
    TOO_DEEP = auto()
    NOT_JSON = auto()
    NOT_AN_OBJECT = auto()
    MISSING = auto()
    GIVEN_TWICE = auto()
    BAD_VALUE = auto()
    NOT_AN_OPTION = auto()
    UNKNOWN_VERSION = auto()
    NOT_A_CARD = auto()
    NOT_A_MOVE = auto()
    NOT_A_BID = auto()
    CARD_TWICE = auto()
    CARDS_MISSING = auto()


class UnreadableRecord(ValueError):
    """A line that is not a record, with the field, the value and the place (from 1) at fault."""

    def __init__(self, fault: Fault, field: str = "", value: object = None, place: int = 0) -> None:
        super().__init__(fault.name, field)
        self.fault = fault
        self.field = field
        self.value = value
        self.place = place


class IllegalRecord(ValueError):
    """A record with a move that the rules forbid, and the deal just before that move."""

    def __init__(self, deal: Deal, refusal: IllegalMove) -> None:
        super().__init__(refusal.breach.name)
        self.deal = deal
        self.move = refusal.move
        self.breach = refusal.breach


BadRecord = UnreadableRecord | IllegalRecord


@dataclass(frozen=True, slots=True)
class Record:
    """All that it takes to play a deal again. Its moves have not been checked."""

    rules: Rules
    dealer: Seat
    deck: tuple[Card, ...] = field(repr=False)
    moves: tuple[Move, ...] = ()

    @classmethod
    def of(cls, deal: Deal) -> "Record":
        """Write a deal down as far as it has gone."""
        return cls(deal.rules, deal.dealer, deal.deck, deal.moves)

    def replay(self) -> Deal:
        """Return the deal after all the moves, or raise IllegalRecord."""
        deal = Deal.start(self.rules, self.dealer, self.deck)
        for move in self.moves:
            try:
                deal = deal.play(move)
            except IllegalMove as refusal:
                raise IllegalRecord(deal, refusal) from None
        return deal


def write_record(record: Record) -> str:
    """Return a record's line, without its line break."""
    return json.dumps(_fields(record))


def write_match(rules: Rules, seed: Seed, deals: Sequence[Sequence[Move]]) -> str:
    """Return a finished match's download, given each deal's moves. It reveals the seed."""
    lines = []
    for number, moves in enumerate(deals, 1):
        dealer = rules.after(seed.first_dealer, number - 1)
        fields = {
            "deal": number,
            "deals": len(deals),
            **_fields(Record(rules, dealer, seed.deck(number), tuple(moves))),
            "target": rules.target,
            "seed": seed.secret.hex(),
            "hash": seed.hash,
        }
        lines.append(json.dumps(fields) + "\n")
    return "".join(lines)


def _fields(record: Record) -> dict[str, object]:
    options = record.rules.options
    return {
        "rules": record.rules.name,
        "rules_version": record.rules.version,
        **{name: one for name, one in options.items() if name != "target" and one is not None},
        **({"duplicate": True} if record.rules.duplicate else {}),
        "dealer": record.dealer,
        "deck": " ".join(map(str, record.deck)),
        "moves": " ".join(map(str, record.moves)),
    }
