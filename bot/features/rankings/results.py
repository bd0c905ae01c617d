"""Counting a match's result, inside the transaction that ends it."""

from functools import partial
from typing import NamedTuple

from bot.features.rankings.career_store import add_to_stats, open_career, unforgotten_seats
from bot.features.rankings.rating import really_played
from bot.features.rankings.rating_store import rate_match
from bot.features.rankings.sanction_store import keep_off_boards
from bot.store.database import Transaction
from bot.store.results import set_result
from bot.store.tables import MatchEnded, count_choices
from bot.table.outcome import Result, verdicts
from bot.table.state import TableState


class ResultsChanged(NamedTuple):
    """In this transaction, a result was voided or a person removed or barred, or that undone."""

    transaction: Transaction
    scope: int


async def count_when_ended(event: MatchEnded) -> None:
    if not event.state.policy.counts_when_unsealed:
        await count_result(*event)


async def count_result(transaction: Transaction, state: TableState) -> None:
    """Add an ended match to its people's stats and ratings."""
    # Read here, as someone may just have been forgotten through another process.
    user_ids = await unforgotten_seats(transaction, state.id)
    await keep_off_boards(transaction, state.scope, user_ids.values())
    results = {seat: result for seat, result in verdicts(state).items() if seat in user_ids}
    choices = await count_choices(transaction, state.id)
    absent = {one.seat for one in choices} - {one.seat for one in choices if one.own}
    # A win without play would farm the stats as it would a rating.
    counted_results = {
        seat: result
        for seat, result in results.items()
        if result is not Result.WON or really_played(state, seat, choices)
        if state.rated or seat in state.leavers or seat not in absent
    }
    for seat, result in counted_results.items():
        won, drawn = result is Result.WON, result is Result.DRAWN
        await transaction.run(*set_result(state.id, seat, won, drawn))
        await open_career(transaction, state.scope, state.sitters[seat].person)
    if counted_results:
        await transaction.call(partial(add_to_stats, table_id=state.id, sign=1))
    if state.rated:
        await rate_match(transaction, state, results, choices)
