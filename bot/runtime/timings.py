"""How long the bot waits."""

from dataclasses import dataclass

from bot import clock
from bot.runtime.compiler import Compiler
from bot.settings import Settings
from bot.store.preferences import Preferences
from bot.table import pacing
from bot.table.pacing import Timing
from bot.table.state import TableState
from bot.table.terms import Stage
from bot.table.view import TableView, view_for
from engine.players import tier_for

PACES = {"quick": 0.7, "normal": None, "slow": 2.0}
"""Seconds between shown computer moves. Normal is the host's own pace."""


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
    compiler: Compiler

    def of(self, scope: int) -> Timing:
        """Return a scope's pace and clock."""
        server = self.preferences.server(scope)
        return Timing(self.pauses.of(server.pace or self.settings.pace), server.clock)

    def at(self, state: TableState) -> Timing:
        """Return a table's timing: its scope's, with what the people present prefer."""
        timing, player = self.of(state.scope), self.preferences.player
        settings_by_seat = {seat: player(one.person.id) for seat, one in state.present.items()}
        timing = timing._replace(
            forced=frozenset(seat for seat, one in settings_by_seat.items() if one.forced_cards),
            warming=not self.compiler.done and self._lacks_computer(state),
        )
        match [one.pace for one in settings_by_seat.values()]:
            case [own_pace] if own_pace != "server":
                hurried = own_pace == "quickest"
                pace = self.pauses.of(PACES["quick" if hurried else own_pace] or self.settings.pace)
                # Other tables wait for a scheduled one, so its player may only speed it up.
                pace = min(pace, timing.pace) if state.policy.scheduled else pace
                return timing._replace(pace=pace, hurried=hurried)
        return timing

    def view_for(self, state: TableState, user_id: int | None) -> TableView:
        """Return what a person, or anyone in the channel, may know of a table now."""
        timing = self.at(state)
        deadline, held = pacing.deadline(state, timing), pacing.first_lead_delayed(state, timing)
        return view_for(state, user_id, clock.now(), deadline, held, timing.warming)

    def _lacks_computer(self, state: TableState) -> bool:
        """It goes by what all can see: a forced card that came at once would give a hand away."""
        if state.policy.visibility.face_up:
            # The teacher explains each move.
            return True
        turn = state.match.deal.turn
        if state.stage is not Stage.PLAYING or turn is None or turn in state.present:
            return False
        return not self.compiler.has(tier_for(state.level_of(turn), state.match.view(None)))
