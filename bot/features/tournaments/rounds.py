"""A round, and its tables."""

from dataclasses import dataclass, replace
from datetime import datetime

from engine.game.seed import Seed
from engine.tournament.results import TableResult
from engine.tournament.seating import Seating


@dataclass(frozen=True, slots=True)
class RoundTable:
    number: int
    """From 1, in its round."""
    seating: Seating
    table_id: int | None = None
    """None until it has been opened."""
    result: TableResult | None = None
    cut_short: bool = False
    """Its match was damaged or stopped, and its result holds only the deals counted."""
    voided: bool = False

    @property
    def void(self) -> bool:
        """Whether a manager has voided it, or it was cut short before any deal was counted."""
        return self.voided or bool(self.result and not self.result.deals)


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    seed: Seed
    """Of the pairings, and in duplicate of the cards. Show only its hash until the round ends."""
    tables: tuple[RoundTable, ...]
    """In duplicate, the last is the four computers'."""
    started_at: datetime
    ends_at: datetime
    """The time limit. It moves on while the bot is down, cut off or unable to write."""
    overtime_at: datetime | None = None
    ended_at: datetime | None = None
    """When its last table ended, or the tournament was cancelled."""

    @property
    def overtime(self) -> bool:
        """Whether the time limit has passed, so that computers finish the deals."""
        return self.overtime_at is not None

    @property
    def over(self) -> bool:
        return self.ended_at is not None

    def table(self, number: int) -> RoundTable:
        return self.tables[number - 1]

    def table_of(self, entrant: int) -> RoundTable | None:
        return next((table for table in self.tables if entrant in table.seating.people), None)

    def with_table(self, table: RoundTable) -> "Round":
        tables = tuple(table if one.number == table.number else one for one in self.tables)
        return replace(self, tables=tables)
