"""Opening one of a round's tables, and reading it back."""

import sqlite3
from dataclasses import dataclass, replace

from bot import clock
from bot.delivery.opening import new_table
from bot.delivery.writer import Presenter
from bot.features.routes import Routes
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.table_hand import tournament_hand
from bot.features.tournaments.table_policy import DuplicatePolicy, TournamentPolicy, policy_for
from bot.features.tournaments.tournament import Tournament
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.store.tables import Alongside
from bot.table.people import NOBODY, Person, Sitter
from bot.table.policy import Policy
from bot.table.presence import former_player
from bot.table.state import Setup
from engine.game.seats import Seat, Team
from engine.players import Level

routes = Routes()

# It has no public message.
_PRESENTER = Presenter(tournament_hand, tournament_hand)


@dataclass
class TableOpener:
    tables: Tables

    async def open(
        self, tournament: Tournament, round_number: int, table_number: int, alongside: Alongside
    ) -> Table:
        """Seat a table's people, to wait for them. `alongside` notes its id on the round."""
        plan, played = tournament.plan, tournament.rounds[round_number - 1]
        if plan.duplicate:
            # The level of a person's partner, so that every computer of the round plays alike.
            rules, level, seed = plan.rules.for_duplicate(plan.deals), Level.PARTNER, played.seed
        else:
            rules, level, seed = plan.rules.with_options(deal_limit=plan.deals), Level.HARD, None
        policy = policy_for(tournament, round_number, table_number)
        setup = Setup(clock.now(), dict.fromkeys(Team, level))
        state = new_table(policy, tournament.scope, tournament.venue, NOBODY, rules, setup, seed)
        people = tournament.people_at(played.table(table_number))
        sitters = {seat: _expected(seat, person) for seat, person in people.items()}
        return await self.tables.open(replace(state, sitters=sitters), alongside)


@routes.table_kind(TournamentPolicy, _PRESENTER)
@routes.table_kind(DuplicatePolicy, _PRESENTER)
async def read_policy(row: sqlite3.Row, *, store: TournamentStore) -> Policy:
    if tournament := await store.of_table(row["id"]):
        for played in tournament.rounds:
            for table in played.tables:
                if table.table_id == row["id"]:
                    return policy_for(tournament, played.number, table.number)
    raise LookupError("no round has this table")


def _expected(seat: Seat, person: Person) -> Sitter:
    if person.forgotten:
        return Sitter(former_player(seat), away=True, left=True)
    return Sitter(person, away=True)
