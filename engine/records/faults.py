"""What can be wrong with a record."""

from enum import Enum, auto

from engine.game.deal import Deal
from engine.game.moves import IllegalMove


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
