"""How long the bot waits."""

from dataclasses import dataclass

from bot import clock
from bot.settings import Settings
from bot.store.preferences import Preferences
from bot.table import pacing
from bot.table.pacing import Timing
from bot.table.state import TableState
from bot.table.view import TableView, view_for


class Pauses:
    """The one switch behind `BELOTE_PACE=0`. Every pause and rate limit gets its length here."""

    def __init__(self, settings: Settings) -> None:
        self._on = settings.pace > 0

    def of(self, seconds: float) -> float:
        return seconds if self._on else 0


@dataclass
class Timings:
    settings: Settings
    preferences: Preferences
    pauses: Pauses

    def of(self, scope: int) -> Timing:
        """Return a scope's pace and clock."""
        chosen = self.preferences.server(scope)
        return Timing(self.pauses.of(chosen.pace or self.settings.pace), chosen.clock)

    def view_for(self, state: TableState, user_id: int | None) -> TableView:
        """Return what a person, or anyone in the channel, may know of a table now."""
        return view_for(state, user_id, clock.now(), pacing.deadline(state, self.of(state.scope)))
