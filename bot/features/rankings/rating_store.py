"""Rating a match as it is counted, and keeping what it would take to rate it again."""

from collections.abc import Collection, Mapping

from bot import clock
from bot.features.rankings.rating import Rating, rate
from bot.features.rankings.shares import REPEATS_WITHIN, Effort, Reduction, count_repeats, share_of
from bot.features.rankings.standings import RATING
from bot.store.database import Transaction
from bot.table.outcome import Result
from bot.table.state import TableState
from engine.game.seats import Seat


async def rate_match(
    transaction: Transaction,
    state: TableState,
    results: Mapping[Seat, Result],
    efforts: Collection[Effort],
) -> None:
    """Move the ratings of those who were there at the first deal."""
    keys = {seat: (state.scope, one.person.id) for seat, one in state.founders.items()}
    before = {seat: await _rating(transaction, key) for seat, key in keys.items()}
    for seat in keys.keys() & results.keys():
        result = results[seat]
        repeats = count_repeats(state, seat, await _lately(transaction, keys[seat], result))
        gains = result is Result.WON or rate(before, seat, result).mu > before[seat].mu
        share = share_of(state, seat, result, efforts, repeats, gains)
        after = rate(before, seat, result, share.part)
        change = after.shown - before[seat].shown
        await transaction.run(
            "UPDATE sitters SET rating = ?, rating_change = ?, rating_share = ?, rating_reason = ?"
            " WHERE table_id = ? AND seat = ?",
            (after.shown, change, *share, state.id, seat),
        )
        if share.reason is not Reduction.UNPLAYED:
            await _save(transaction, keys[seat], after, change, result is Result.WON)
    await transaction.run(
        "INSERT INTO rated_matches (table_id, guild_id, counted_at) VALUES (?, ?, ?)",
        (state.id, state.scope, clock.now().timestamp()),
    )


async def read_efforts(transaction: Transaction, table_id: int) -> list[Effort]:
    found = await transaction.run(
        "SELECT deal, seat, sum(author = 'person'), sum(author = 'stand-in') FROM moves"
        " WHERE table_id = ? GROUP BY deal, seat",
        (table_id,),
    )
    return [Effort(deal, Seat(seat), own, stand_in) for deal, seat, own, stand_in in found]


async def _lately(transaction: Transaction, key: tuple[int, int], result: Result) -> list[set[int]]:
    """Return the opponents in each recent match in which a person was rated for this result."""
    now, won, drawn = clock.now(), result is Result.WON, result is Result.DRAWN
    found = await transaction.run(
        "SELECT table_id, other.user_id FROM rated_matches"
        " CROSS JOIN sitters AS own USING (table_id) CROSS JOIN sitters AS other USING (table_id)"
        " WHERE guild_id = ? AND own.user_id = ? AND own.won = ? AND own.drawn = ?"
        " AND own.rating_share > 0 AND counted_at > ? AND counted_at < ? AND other.first_deal = 1"
        " AND (own.seat IN ('N', 'S')) != (other.seat IN ('N', 'S'))",
        # Bounded both ways, as the host's clock may have been ahead.
        (*key, won, drawn, (now - REPEATS_WITHIN).timestamp(), (now + REPEATS_WITHIN).timestamp()),
    )
    opponents: dict[int, set[int]] = {}
    for table_id, user_id in found:
        opponents.setdefault(table_id, set()).add(user_id)
    return list(opponents.values())


async def _rating(transaction: Transaction, key: tuple[int, int]) -> Rating:
    found = await transaction.run(
        "SELECT mu, sigma FROM careers WHERE guild_id = ? AND user_id = ? AND mu IS NOT NULL", key
    )
    return Rating(*found[0]) if found else Rating()


async def _save(
    transaction: Transaction, key: tuple[int, int], rating: Rating, change: int, won: bool
) -> None:
    await transaction.run(
        "UPDATE careers SET mu = ?, sigma = ?, rating_change = ?"
        " WHERE guild_id = ? AND user_id = ?",
        (*rating, change, *key),
    )
    await transaction.run(
        "INSERT INTO standings (guild_id, user_id, board, score, played, wins)"
        " VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT (guild_id, board, user_id)"
        " DO UPDATE SET score = excluded.score, played = played + 1, wins = wins + excluded.wins",
        (*key, RATING, rating.shown, won),
    )
