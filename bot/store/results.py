"""Writing a match's result and ratings into its table and its seats."""

from datetime import datetime

from bot.store.database import Statement, Transaction

_SEAT = "WHERE table_id = ? AND seat = ?"


def set_result(table_id: int, seat: str, won: bool, drawn: bool) -> Statement:
    return Statement(f"UPDATE sitters SET won = ?, drawn = ? {_SEAT}", (won, drawn, table_id, seat))


def set_voided(table_id: int, voided: bool) -> Statement:
    return Statement("UPDATE tables SET voided = ? WHERE id = ?", (voided, table_id))


def set_closes_at(table_ids: Statement, closes_at: datetime) -> Statement:
    """Give a closing time to the tables that a query finds."""
    sql = f"UPDATE tables SET closes_at = ? WHERE id IN ({table_ids.sql})"
    return Statement(sql, (closes_at.timestamp(), *table_ids.values))


def set_rating_facts(table_id: int, seat: str, facts: str) -> Statement:
    return Statement(f"UPDATE sitters SET rating_facts = ? {_SEAT}", (facts, table_id, seat))


def set_rating_before(
    table_id: int, seat: str, rating: tuple[float, float], record: int | None
) -> Statement:
    return Statement(
        f"UPDATE sitters SET mu_before = ?, sigma_before = ?, record = ? {_SEAT}",
        (*rating, record, table_id, seat),
    )


def set_rating_after(
    table_id: int,
    seat: str,
    rating: tuple[float, float],
    share: tuple[float, str | None],
    shown: int,
    change: int,
) -> Statement:
    """Skip a forgotten person's seat. One with no `rating_facts` keeps its shown figures."""
    return Statement(
        "UPDATE sitters SET mu_after = ?, sigma_after = ?, rating_share = ?, rating_reason = ?,"
        " rating = iif(rating_facts IS NULL, rating, ?),"
        f" rating_change = iif(rating_facts IS NULL, rating_change, ?) {_SEAT} AND user_id > 0",
        (*rating, *share, shown, change, table_id, seat),
    )


async def unseal(transaction: Transaction, table_id: int) -> bool:
    """Unseal a table. Tell whether it was sealed until now, and has not been voided."""
    found = await transaction.run(
        "UPDATE tables SET sealed = 0 WHERE id = ? AND sealed RETURNING voided", (table_id,)
    )
    return bool(found) and not found[0]["voided"]
