"""What is declared of a rule option. The options themselves are fields of `Rules`."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class VariantName(StrEnum):
    TURNED_CARD = "turned-card"
    CONTREE = "contree"
    COINCHE = "coinche"


TURNED = (VariantName.TURNED_CARD,)
AUCTIONED = (VariantName.CONTREE, VariantName.COINCHE)


class Topic(Enum):
    """The part of the game that an option changes."""

    BIDDING = auto()
    PLAY = auto()
    COUNT = auto()
    DECLARATIONS = auto()
    MATCH = auto()
    """When it ends."""


@dataclass(frozen=True, slots=True)
class Option:
    """Marks a field of `Rules` as one that people choose, wherever rules are chosen or shown."""

    letter: str
    """Stands for it where room is short. Old buttons hold it, so it never changes."""
    topic: Topic
    limits: tuple[int, int] | None = None
    """The least and the most of a number; None for a switch."""
    variants: Collection[VariantName] = tuple(VariantName)
    always_stated: bool = False
    """It is worth saying even when it is off, as its rule set has it."""


class BadOption(ValueError):
    """An option that is out of its range, or has no meaning in a rule set."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name} {problem}")
        self.name = name
