"""Keeping tournaments. Every step reads the stored one, so no process holds a stale copy."""

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from operator import itemgetter
from bot.errors import Refusal
from bot.features.rankings.sanction_store import Read
from bot.store.database import Database
from bot.store.database import Statement
from bot.store.database import Transaction
from bot.store.rows import insert
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from bot.events import Events
from bot.features.routes import Routes
from bot.features.tournaments.events import PlacingsChanged
from bot.features.tournaments.model.tournament import Round
from bot.features.tournaments.model.tournament import RoundTable
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.store import rows
from bot.store.personal_data import StoredData
from bot.store.rows import Row
from bot.store.rows import read_count
from engine.game.cards import Card
from engine.game.moves import parse_card
from engine.game.scoring import Count
from engine.game.seats import Team
from engine.tournament.standings import deal_shares

_PARTS = {
    "people": "entrant user_id name username unranked",
    "entrants": "entrant presence partner invites first_round counted",
    "rounds": "round seed started_at ends_at overtime_at ended_at",
    "tables": "round number seating table_id result cut_short voided",
}
_WORKED_OUT = {
    "seed": "hex(seed)",
    "unranked": "EXISTS (SELECT 1 FROM absentees"
    " WHERE guild_id = whole.guild_id AND user_id = part.user_id AND removed)",
    # They had a place when the finished tournament was last counted.
    "counted": "EXISTS (SELECT 1 FROM season_tournaments WHERE tournament_id = whole.id"
    " AND part.entrant NOT IN (SELECT value FROM json_each(left_out)))",
}


def _part(name: str) -> str:
    values = (f"'{one}', {_WORKED_OUT.get(one, f'part.{one}')}" for one in _PARTS[name].split())
    return (
        f"(SELECT json_group_array(json_object({', '.join(values)}))"
        f" FROM tournament_{name} AS part WHERE tournament_id = whole.id) AS its_{name}"
    )


# One statement, so that no commit can come between its parts.
_WHOLE = (
    f"SELECT *, {', '.join(map(_part, _PARTS))} FROM tournaments AS whole"
    " LEFT JOIN withheld_prizes ON tournament_id = id WHERE id = ?"
)
_OF_TABLE = "SELECT tournament_id FROM tournament_tables WHERE table_id = ?"


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, tournament_id: int) -> Tournament | None:
        return await load(self._database.read, tournament_id)

    async def find(self, tournament_id: int, scope: int) -> Tournament:
        """Return a tournament of this scope, or refuse."""
        tournament = await self.get(tournament_id)
        if tournament is None or tournament.scope != scope:
            raise Refusal("refuse-tournament-unknown")
        return tournament

    async def of_table(self, table_id: int) -> Tournament | None:
        return await load_for_table(self._database.read, table_id)

    async def open_in(self, scope: int) -> list[Tournament]:
        """Return a scope's tournaments that have not ended, oldest first."""
        return await self._where("guild_id = ? AND ended_at IS NULL ORDER BY id", scope)

    async def ended_in(self, scope: int, most: int) -> list[Tournament]:
        """Return a scope's last tournaments to have ended, newest first."""
        newest = "guild_id = ? AND ended_at IS NOT NULL ORDER BY ended_at DESC, id DESC LIMIT ?"
        return await self._where(newest, scope, most)

    async def following(self, tournament_id: int) -> Tournament | None:
        """Return the next week's tournament, if this one has been given one."""
        return next(iter(await self._where("previous_id = ?", tournament_id)), None)

    async def unended(self, owns: Callable[[int], bool]) -> list[Tournament]:
        """Return the tournaments that have not ended, in the servers that pass a test."""
        found = await self._database.read(
            "SELECT id, venue_guild_id FROM tournaments WHERE ended_at IS NULL"
        )
        return await self._each([key for key, guild_id in found if owns(guild_id)])

    async def _where(self, condition: str, *values: int) -> list[Tournament]:
        found = await self._database.read(f"SELECT id FROM tournaments WHERE {condition}", values)
        return await self._each([row["id"] for row in found])

    async def _each(self, ids: list[int]) -> list[Tournament]:
        return [tournament for key in ids if (tournament := await self.get(key))]


async def load(read: Read, tournament_id: int) -> Tournament | None:
    if not (found := await read(_WHOLE, (tournament_id,))):
        return None
    people, entrants, rounds, tables = (json.loads(found[0][f"its_{name}"]) for name in _PARTS)
    entrants.sort(key=itemgetter("entrant"))
    rounds.sort(key=itemgetter("round"))
    tables.sort(key=itemgetter("number"))
    return rows.read_tournament(dict(found[0]), people, entrants, rows.read_rounds(rounds, tables))


async def load_for_table(read: Read, table_id: int) -> Tournament | None:
    found = await read(_OF_TABLE, (table_id,))
    return await load(read, found[0][0]) if found else None


async def add(transaction: Transaction, tournament: Tournament) -> Tournament:
    """Store a new tournament, which has no entrant yet, and return it with its id."""
    await transaction.run(*insert("tournaments", rows.tournament_row(tournament)))
    [(key,)] = await transaction.run("SELECT last_insert_rowid()")
    if not tournament.organiser.forgotten:
        organiser = rows.person_row(key, rows.ORGANISER, tournament.organiser)
        await transaction.run(*insert("tournament_people", organiser))
    return replace(tournament, id=key)


async def save(transaction: Transaction, before: Tournament, after: Tournament) -> None:
    statements = list(rows.changes(before, after))
    await transaction.call(lambda connection: [connection.execute(*one) for one in statements])


async def mark_stale(transaction: Transaction, tournament_id: int, stale: bool = True) -> None:
    """Note whether it has changed without its messages and tables being told."""
    marking = "UPDATE tournaments SET stale = :stale WHERE id = :id AND stale != :stale"
    await transaction.run(marking, {"stale": stale, "id": tournament_id})


def served(tournament_id: int, now: datetime) -> Statement:
    """Note that the bot was running it at this time."""
    noting = "UPDATE tournaments SET served_at = ? WHERE id = ?"
    return Statement(noting, (now.timestamp(), tournament_id))


async def playing_elsewhere(read: Read, tournament: Tournament) -> set[int]:
    """Return the people who are in another of its scope's running tournaments."""
    found = await read(
        "SELECT user_id FROM tournaments JOIN tournament_entrants ON tournament_id = id"
        " JOIN tournament_people USING (tournament_id, entrant) WHERE guild_id = ?"
        " AND ended_at IS NULL AND status = 'playing' AND id != ? AND presence = 'in'",
        (tournament.scope, tournament.id),
    )
    return {row["user_id"] for row in found}


_STORED = "FROM tournament_placings WHERE tournament_id = ?"


async def store_placings(transaction: Transaction, tournament: Tournament) -> bool:
    """Make the stored placings those of the results that stand. Tell whether they changed."""
    rows = sorted(_rows(tournament), key=lambda row: str(row["entrant"]))
    stored = await transaction.run(f"SELECT * {_STORED}", (tournament.id,))
    if sorted(map(dict, stored), key=lambda row: str(row["entrant"])) == rows:
        return False
    await transaction.run(f"DELETE {_STORED}", (tournament.id,))
    statements = [insert("tournament_placings", row) for row in rows]
    await transaction.call(lambda connection: [connection.execute(*one) for one in statements])
    return True


async def place_again(transaction: Transaction, tournament: Tournament, events: Events) -> bool:
    """Rebuild the placings after a result or a person has gone. Tell whether they changed."""
    if changed := await store_placings(transaction, tournament):
        await events.emit(PlacingsChanged(transaction, tournament))
    return changed


def _rows(tournament: Tournament) -> Iterator[Row]:
    if not tournament.placed:
        return
    ranks = [line.rank for line in tournament.standings if line.rank for _ in line.people]
    for line in tournament.standings:
        for entrant in line.people if line.rank else ():
            yield {
                "tournament_id": tournament.id,
                "entrant": entrant,
                "rank": line.rank,
                "field": len(ranks),
                "beaten": sum(rank > (line.rank or 0) for rank in ranks),
                "points": line.points,
                "wins": line.wins,
                "margin": line.margin,
                "percentage": line.percentage,
                "rounds": line.rounds,
                "away": line.away,
            }


_PLAYED = (
    "SELECT table_id, count, (SELECT move FROM moves"
    " WHERE (moves.table_id, moves.deal) = (counts.table_id, counts.deal)"
    " AND move GLOB '[789TJQKA][SHDC]' ORDER BY number LIMIT 1) AS lead"
    " FROM counts WHERE deal = ? AND table_id IN (SELECT value FROM json_each(?))"
)


@dataclass(frozen=True, slots=True)
class Playing:
    """One table's go at a deal."""

    table: RoundTable
    table_id: int
    count: Count
    lead: Card | None
    ns_share: Fraction

    def share(self, team: Team) -> Fraction:
        return self.ns_share if team is Team.NS else 1 - self.ns_share


async def read_playings(database: Database, played: Round, deal: int) -> list[Playing]:
    """Return the tables whose result for a deal stands, with the standings' own matchpoints."""
    margins = {
        table.number: table.result.deals[deal - 1].margin(Team.NS)
        for table in played.tables
        if table.result and not table.voided and deal <= len(table.result.deals)
    }
    shares = dict(zip(margins, deal_shares(list(margins.values())), strict=True))
    by_id = {table.table_id: table for table in map(played.table, margins)}
    return [
        Playing(
            table=by_id[row["table_id"]],
            table_id=row["table_id"],
            count=read_count(row),
            lead=parse_card(row["lead"]) if row["lead"] else None,
            ns_share=shares[by_id[row["table_id"]].number],
        )
        for row in await database.read(_PLAYED, (deal, json.dumps(list(by_id))))
    ]


_DATA = StoredData(
    person_tables=("tournament_people",),
    server_tables=(("tournaments", "id"),),
    server_ids=("SELECT DISTINCT guild_id FROM tournaments",),
)

routes = Routes(data=[_DATA])
