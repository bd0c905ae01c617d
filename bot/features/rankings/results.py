"""Counting a match's result, inside the transaction that ends it."""

from typing import NamedTuple

from bot.features.rankings.rating_store import rate_match, read_efforts
from bot.features.rankings.shares import really_played
from bot.features.routes import Routes
from bot.store.database import Transaction
from bot.store.tables import MatchEnded
from bot.table.outcome import verdicts
from bot.table.state import TableState
from engine.game.scoring import Outcome
from engine.game.seats import Seat

routes = Routes()


class Feats(NamedTuple):
    taken: int
    made: int
    capots: int
    belotes: int


def feats(state: TableState, seat: Seat) -> Feats:
    """Count what a seat did, from its person's first deal on."""
    counts = state.match.sheet.counts[state.sitters[seat].first_deal - 1 :]
    taken = [count for count in counts if count.contract and count.contract.taker is seat]
    return Feats(
        taken=len(taken),
        made=sum(count.outcome is Outcome.MADE for count in taken),
        capots=sum(count.capot is seat.team for count in counts),
        belotes=sum(count.belote is seat for count in counts),
    )


@routes.on(MatchEnded)
async def count_result(event: MatchEnded) -> None:
    """Add an ended match to its people's stats and ratings."""
    transaction, state = event
    # Read here, as someone may just have been forgotten through another process.
    known = await transaction.run(
        "SELECT seat FROM sitters WHERE table_id = ? AND user_id > 0", (state.id,)
    )
    seats = {Seat(row[0]) for row in known}
    results = {seat: won for seat, won in verdicts(state).items() if seat in seats}
    efforts = await read_efforts(transaction, state.id) if state.rated else []
    # A win without play would farm the stats as it would a rating.
    wins = {
        seat: won for seat, won in results.items() if not won or really_played(state, seat, efforts)
    }
    for seat, won in wins.items():
        await transaction.run(
            "UPDATE sitters SET won = ? WHERE table_id = ? AND seat = ?", (won, state.id, seat)
        )
        await _add_to_career(transaction, state, seat, won)
        if seat.partner in wins:
            await _add_to_partnership(transaction, state, seat, won and wins[seat.partner])
    if state.rated:
        await rate_match(transaction, state, results, efforts)


async def _add_to_career(
    transaction: Transaction, state: TableState, seat: Seat, won: bool
) -> None:
    person = state.sitters[seat].person
    await transaction.run(
        "INSERT INTO careers"
        " (guild_id, user_id, name, username, matches, wins, taken, made, capots, belotes)"
        " VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, user_id) DO UPDATE SET"
        " name = excluded.name, username = excluded.username, matches = matches + 1,"
        " wins = wins + excluded.wins, taken = taken + excluded.taken, made = made + excluded.made,"
        " capots = capots + excluded.capots, belotes = belotes + excluded.belotes",
        (state.scope, person.id, person.name, person.username, won, *feats(state, seat)),
    )


async def _add_to_partnership(
    transaction: Transaction, state: TableState, seat: Seat, won: bool
) -> None:
    pair = (state.sitters[place].person.id for place in (seat, seat.partner))
    await transaction.run(
        "INSERT INTO partners VALUES (?, ?, ?, 1, ?) ON CONFLICT (guild_id, user_id, partner_id)"
        " DO UPDATE SET matches = matches + 1, wins = wins + excluded.wins",
        (state.scope, *pair, won),
    )
