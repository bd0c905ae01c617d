"""Tables' results and tournaments' placings: reading them from the matches, and storing them."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from pydantic import ValidationError

from bot.features.tournaments.model.tournament import Round, RoundTable, Tournament
from bot.store.database import Database, Transaction
from bot.store.rows import Row, insert, read_count
from bot.store.tables import count_choices
from bot.table.terms import Author
from engine.game.cards import Card
from engine.game.moves import parse_card
from engine.game.scoring import Count
from engine.game.seats import Points, Team
from engine.game.sheet import Sheet
from engine.tournament.standings import Moves, TableResult, deal_shares

_LAST_CHOICES = (
    "SELECT seat, author, max(at) FROM moves"
    " WHERE table_id = ? AND had_choice AND at < ? GROUP BY seat"
)
_TO_UNSEAL = (
    "SELECT id, venue_guild_id FROM tables CROSS JOIN tournament_tables ON table_id = id"
    " JOIN tournament_rounds USING (tournament_id, round) WHERE sealed AND ended_at IS NOT NULL"
)
_PLAYED = (
    "SELECT table_id, count, (SELECT move FROM moves"
    " WHERE (moves.table_id, moves.deal) = (counts.table_id, counts.deal)"
    " AND move GLOB '[789TJQKA][SHDC]' ORDER BY number LIMIT 1) AS lead"
    " FROM counts WHERE deal = ? AND table_id IN (SELECT value FROM json_each(?))"
)
_PLACINGS = "FROM tournament_placings WHERE tournament_id = ?"


async def read_result(transaction: Transaction, round_: Round, table: RoundTable) -> TableResult:
    """Work out a table's result from its stored counts and moves."""
    assert table.table_id
    deals = await _deals(transaction, table.table_id)
    return TableResult(table.seating, deals, await _moves(transaction, round_, table))


async def _deals(transaction: Transaction, table_id: int) -> tuple[Points, ...]:
    """Return each deal's score, up to any whose count is damaged."""
    query = "SELECT CAST(count AS BLOB) AS count FROM counts WHERE table_id = ? ORDER BY deal"
    sheet = Sheet()
    with suppress(ValidationError):
        for row in await transaction.run(query, (table_id,)):
            sheet = sheet.add(read_count(row))
    return tuple(line.score for line in sheet.lines)


async def _moves(transaction: Transaction, round_: Round, table: RoundTable) -> dict[int, Moves]:
    """Count who made each person's choices.

    Stand-in moves in overtime are not held against someone who made their last choice before it.
    """
    assert table.table_id
    choices = await count_choices(transaction, table.table_id, round_.overtime_at)
    if round_.overtime_at:
        last = await transaction.run(
            _LAST_CHOICES, (table.table_id, round_.overtime_at.timestamp())
        )
        away = {row["seat"] for row in last if row["author"] == Author.STAND_IN}
        choices = [one for one in choices if one.seat not in away]
        choices += [
            one for one in await count_choices(transaction, table.table_id) if one.seat in away
        ]
    return {
        entrant: Moves(
            sum(one.own for one in choices if one.seat is seat),
            sum(one.stand_in for one in choices if one.seat is seat),
        )
        for seat, entrant in table.seating.seats.items()
        if entrant in table.seating.people
    }


async def lacks_result(database: Database, table_id: int) -> bool:
    query = "SELECT result IS NULL FROM tournament_tables WHERE table_id = ?"
    return bool(await database.value(query, (table_id,)))


async def tables_to_unseal(database: Database, owns: Callable[[int], bool]) -> list[int]:
    """Return the sealed tables whose round is over, in the servers that pass a test."""
    return [key for key, guild_id in await database.read(_TO_UNSEAL) if owns(guild_id)]


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    """How one table played a deal of a duplicate round."""

    table: RoundTable
    table_id: int
    count: Count
    lead: Card | None
    ns_share: Fraction

    def share(self, team: Team) -> Fraction:
        return self.ns_share if team is Team.NS else 1 - self.ns_share


async def read_played_deals(database: Database, round_: Round, deal: int) -> list[PlayedDeal]:
    """Return the tables whose result for a deal stands, with the standings' own matchpoints."""
    margins = {
        table.number: table.result.deals[deal - 1].margin(Team.NS)
        for table in round_.tables
        if table.result and not table.voided and deal <= len(table.result.deals)
    }
    shares = dict(zip(margins, deal_shares(list(margins.values())), strict=True))
    by_id = {table.table_id: table for table in map(round_.table, margins)}
    return [
        PlayedDeal(
            table=by_id[row["table_id"]],
            table_id=row["table_id"],
            count=read_count(row),
            lead=parse_card(row["lead"]) if row["lead"] else None,
            ns_share=shares[by_id[row["table_id"]].number],
        )
        for row in await database.read(_PLAYED, (deal, json.dumps(list(by_id))))
    ]


async def store_placings(transaction: Transaction, tournament: Tournament) -> bool:
    """Make the stored placings those of the results that stand. Tell whether they changed."""
    rows = sorted(_placing_rows(tournament), key=lambda row: str(row["entrant"]))
    stored = await transaction.run(f"SELECT * {_PLACINGS}", (tournament.id,))
    if sorted(map(dict, stored), key=lambda row: str(row["entrant"])) == rows:
        return False
    await transaction.run(f"DELETE {_PLACINGS}", (tournament.id,))
    statements = [insert("tournament_placings", row) for row in rows]
    await transaction.call(lambda connection: [connection.execute(*one) for one in statements])
    return True


def _placing_rows(tournament: Tournament) -> Iterator[Row]:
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
