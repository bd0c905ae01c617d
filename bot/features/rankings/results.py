"""Counting a match's result, inside the transaction that ends it."""

from typing import NamedTuple

from bot.features.rankings.career_store import feats
from bot.features.rankings.rating import really_played
from bot.features.rankings.rating_store import rate_match
from bot.features.rankings.sanction_store import keep_off_boards
from bot.features.routes import Routes
from bot.store.database import Transaction
from bot.store.tables import MatchEnded, count_choices
from bot.table.outcome import Result, verdicts
from bot.table.state import TableState
from bot.table.terms import NO_SERVER
from engine.game.seats import Seat

routes = Routes()


@routes.on(MatchEnded)
async def count_when_ended(event: MatchEnded) -> None:
    if not event.state.policy.counts_when_unsealed:
        await count_result(*event)


async def count_result(transaction: Transaction, state: TableState) -> None:
    """Add an ended match to its people's stats and ratings."""
    # Read here, as someone may just have been forgotten through another process.
    known = await transaction.run(
        "SELECT seat, user_id FROM sitters WHERE table_id = ? AND user_id > 0", (state.id,)
    )
    seats = {Seat(row[0]) for row in known}
    await keep_off_boards(transaction, state.scope, [row[1] for row in known])
    results = {seat: result for seat, result in verdicts(state).items() if seat in seats}
    choices = await count_choices(transaction, state.id)
    absent = {one.seat for one in choices} - {one.seat for one in choices if one.own}
    # A win without play would farm the stats as it would a rating.
    counted = {
        seat: result
        for seat, result in results.items()
        if result is not Result.WON or really_played(state, seat, choices)
        if state.rated or seat in state.leavers or seat not in absent
    }
    for seat, result in counted.items():
        won, drawn = result is Result.WON, result is Result.DRAWN
        await transaction.run(
            "UPDATE sitters SET won = ?, drawn = ? WHERE table_id = ? AND seat = ?",
            (won, drawn, state.id, seat),
        )
        await _add_to_career(transaction, state, seat, won, drawn)
        if seat.partner in counted:
            together = won and counted[seat.partner] is Result.WON
            await _add_to_partnership(transaction, state, seat, together)
    if state.rated:
        await rate_match(transaction, state, results, choices)


async def _add_to_career(
    transaction: Transaction, state: TableState, seat: Seat, won: bool, drawn: bool
) -> None:
    person = state.sitters[seat].person
    # Strangers share the worldwide boards, which can't show a name that they don't have.
    names = ("", "") if state.scope == NO_SERVER else (person.name, person.username)
    await transaction.run(
        "INSERT INTO careers"
        " (guild_id, user_id, name, username, matches, wins, draws,"
        " taken, made, capots, belotes, bids, bids_made, best_bid)"
        " VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (guild_id, user_id) DO UPDATE SET"
        " name = excluded.name, username = excluded.username, matches = matches + 1,"
        " wins = wins + excluded.wins, taken = taken + excluded.taken, made = made + excluded.made,"
        " capots = capots + excluded.capots, belotes = belotes + excluded.belotes,"
        " draws = draws + excluded.draws, bids = bids + excluded.bids,"
        " bids_made = bids_made + excluded.bids_made, best_bid = max(best_bid, excluded.best_bid)",
        (state.scope, person.id, *names, won, drawn, *feats(state, seat)),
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


class ResultsChanged(NamedTuple):
    """In this transaction, a result was voided or a person removed or barred, or that undone."""

    transaction: Transaction
    scope: int
