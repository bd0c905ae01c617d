"""How a tournament's table differs from others. All its values follow from the tournament."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from bot.errors import Refusal
from bot.features.tournaments.model.tournament import Presence, Status, Tournament
from bot.table.policy import Occasion, Policy
from bot.table.terms import Stage
from engine.game.seats import Seat
from engine.players import Level
from engine.tournament.seating import is_computer


@dataclass(frozen=True, kw_only=True)
class Fixture:
    """A table's place in its tournament, and the parts of its state that hand messages show."""

    tournament: int
    name: str | None
    status: Status
    round: int
    rounds: int
    number: int
    ends_at: datetime
    overtime: bool
    round_over: bool
    latest_round: int
    next_round_at: datetime | None
    presences: Mapping[Seat, Presence]
    ranks: Mapping[Seat, int]
    """The final ones, once there are any."""


@dataclass(frozen=True, kw_only=True)
class TournamentPolicy(Policy):
    kind = "tournament"
    title = "fixture-choice"
    left_note = "fixture-seat-left"
    stop_refusal = "fixture-no-stop"
    public = False
    open_seating = False
    scheduled = True
    # Weaker than the computers that are meant to be there, so that staying away doesn't pay.
    stand_in = Level.MEDIUM
    tutor = False

    fixture: Fixture

    @property
    def occasion(self) -> Occasion:
        return Occasion(self.fixture.name, self.fixture.round)

    @property
    def open_to_all(self) -> bool:
        return not self.sealed

    @property
    def called_off(self) -> bool:
        return self.fixture.status is Status.CANCELLED

    @property
    def overtime(self) -> bool:
        return self.fixture.overtime

    def keeps_out(self, seat: Seat) -> bool:
        gone = self.fixture.presences.get(seat) in (Presence.LEFT, Presence.REMOVED)
        return gone or self.overtime


@dataclass(frozen=True, kw_only=True)
class DuplicatePolicy(TournamentPolicy):
    """Every table of the round has the same seed, and the same computers."""

    kind = "duplicate"
    counts_when_unsealed = True
    own_agreements = False

    @property
    def sealed(self) -> bool:
        return not self.fixture.round_over

    def reveals(self, stage: Stage, now: datetime) -> bool:
        return stage.ended and not self.sealed

    def secrecy(self) -> Refusal | None:
        return Refusal("fixture-secret") if self.sealed else None


def policy_for(tournament: Tournament, round_number: int, table_number: int) -> TournamentPolicy:
    played = tournament.rounds[round_number - 1]
    seats = played.table(table_number).seating.seats
    lines = tournament.standings if tournament.placed else ()
    ranks = {one: line.rank for line in lines for one in line.people if line.rank}
    fixture = Fixture(
        tournament=tournament.id,
        name=tournament.plan.name,
        status=tournament.status,
        round=round_number,
        rounds=tournament.plan.rounds,
        number=table_number,
        ends_at=played.ends_at,
        overtime=played.overtime,
        round_over=played.over,
        latest_round=len(tournament.rounds),
        next_round_at=tournament.next_round_at,
        presences={
            seat: tournament.entrants[one].presence
            for seat, one in seats.items()
            if not is_computer(one)
        },
        ranks={seat: ranks[one] for seat, one in seats.items() if one in ranks},
    )
    return (DuplicatePolicy if tournament.plan.duplicate else TournamentPolicy)(fixture=fixture)
