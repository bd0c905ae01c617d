"""How a tournament's table differs from others. All its values follow from the tournament."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from bot.features.tournaments.model.tournament import Presence, Status, Tournament
from bot.table.policy import Occasion, Policy, Scheduled, Seating, Visibility
from engine.game.seats import Seat
from engine.players import Level
from engine.tournament.seating import is_computer
from engine.tournament.standings import Ranking


@dataclass(frozen=True, kw_only=True)
class Fixture:
    """Which round and table this is, and what its hand messages show of the tournament."""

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
    paused: bool = False
    ranking: Ranking = Ranking.POINTS
    presences: Mapping[Seat, Presence]
    ranks: Mapping[Seat, int]
    """The final ones, once there are any."""

    @property
    def cancelled(self) -> bool:
        return self.status is Status.CANCELLED


@dataclass(frozen=True, kw_only=True)
class TournamentPolicy(Policy):
    kind = "tournament"
    title = "fixture-choice"
    left_note = "fixture-seat-left"
    stop_refusal = "fixture-no-stop"
    public = False
    tutor = False

    fixture: Fixture

    @property
    def ranks_by_points(self) -> bool:
        return self.fixture.ranking is Ranking.POINTS

    @property
    def occasion(self) -> Occasion:
        return Occasion(self.fixture.name, self.fixture.round)

    @cached_property
    def seating(self) -> Seating:
        presences = self.fixture.presences.items()
        gone = [seat for seat, one in presences if one in (Presence.LEFT, Presence.REMOVED)]
        return Seating(
            open=False,
            # Weaker than the table's own computers, so that staying away doesn't pay.
            stand_in=Level.MEDIUM,
            locked_out=frozenset(Seat if self.fixture.overtime else gone),
        )

    @cached_property
    def time_control(self) -> Scheduled:
        return Scheduled(cancelled=self.fixture.cancelled, overtime=self.fixture.overtime)


@dataclass(frozen=True, kw_only=True)
class DuplicatePolicy(TournamentPolicy):
    """Every table of the round has the same seed, and the same computers."""

    kind = "duplicate"
    counts_when_unsealed = True
    own_agreements = False

    @cached_property
    def visibility(self) -> Visibility:
        return Visibility(sealed=not self.fixture.round_over)


def policy_for(tournament: Tournament, round_number: int, table_number: int) -> TournamentPolicy:
    round_ = tournament.rounds[round_number - 1]
    seats = round_.table(table_number).seating.seats
    lines = tournament.standings if tournament.placed else ()
    ranks = {one: line.rank for line in lines for one in line.people if line.rank}
    fixture = Fixture(
        tournament=tournament.id,
        name=tournament.plan.name,
        status=tournament.status,
        round=round_number,
        rounds=tournament.plan.rounds,
        number=table_number,
        ends_at=round_.ends_at,
        overtime=round_.overtime,
        round_over=round_.over,
        latest_round=len(tournament.rounds),
        next_round_at=tournament.next_round_at,
        paused=tournament.paused,
        ranking=tournament.plan.ranked_by,
        presences={
            seat: tournament.entrants[one].presence
            for seat, one in seats.items()
            if not is_computer(one)
        },
        ranks={seat: ranks[one] for seat, one in seats.items() if one in ranks},
    )
    return (DuplicatePolicy if tournament.plan.duplicate else TournamentPolicy)(fixture=fixture)
