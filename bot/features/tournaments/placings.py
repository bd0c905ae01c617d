"""A finished tournament's placings, stored for whatever ranks people over several."""

from collections.abc import Iterator

from bot.events import Events
from bot.features.tournaments.events import PlacingsChanged
from bot.features.tournaments.tournament import Tournament
from bot.store.database import Transaction
from bot.store.rows import Row, insert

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
