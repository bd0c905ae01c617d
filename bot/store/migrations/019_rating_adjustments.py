"""Make release 1.0.0's rated matches replay like any others, to the ratings that it left.

It kept neither the order in which matches were stopped nor a forgotten person's rating, so a replay
can end elsewhere. Each seat gets its rating before and after, and each person the difference.
The rating formula is copied here, as a migration must not change with the code.
"""

import sqlite3
from collections import defaultdict
from itertools import groupby

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_POINTS_PER_MU = 40
_NEWCOMER, _COMPUTER = (_MODEL.mu, _MODEL.sigma), (_MODEL.mu, 1.0)
_SEATS = "NSEW"

_Rating = tuple[float, float]


def migrate(connection: sqlite3.Connection) -> None:
    run = connection.execute
    found = run(
        "SELECT guild_id, table_id, seat, user_id, won, rating_share"
        " FROM rated_matches JOIN sitters USING (table_id)"
        " WHERE era IS NULL AND first_deal = 1 ORDER BY number"
    ).fetchall()
    # By server and person: mu, sigma, the last change, matches and wins.
    lines = defaultdict[tuple[int, int], tuple[float, ...]](lambda: (*_NEWCOMER, 0, 0, 0))
    for (guild_id, table_id), rows in groupby(found, key=lambda row: row[:2]):
        seats = [row[2:] for row in rows]
        before = {}
        for seat, user_id, _, _ in seats:
            mu, sigma, *_ = lines[guild_id, user_id]
            before[seat] = (mu, sigma)
        for seat, user_id, won, share in seats:
            after: tuple[float | None, float | None] = (None, None)
            if user_id > 0 and won is not None and share is not None:
                after = mu, sigma = _rate(before, seat, won, share)
                change = round(mu * _POINTS_PER_MU) - round(before[seat][0] * _POINTS_PER_MU)
                *_, played, wins = lines[guild_id, user_id]
                lines[guild_id, user_id] = (mu, sigma, change, played + 1, wins + won)
            run(
                "UPDATE sitters SET mu_before = ?, sigma_before = ?, mu_after = ?, sigma_after = ?"
                " WHERE table_id = ? AND seat = ?",
                (*before[seat], *after, table_id, seat),
            )
    run("ALTER TABLE inherited_ratings RENAME TO rating_adjustments")
    run("DROP INDEX inherited_ratings_of_person")
    run("CREATE INDEX rating_adjustments_of_person ON rating_adjustments (user_id)")
    connection.executemany(
        "UPDATE rating_adjustments SET mu = mu - ?, sigma = sigma - ?,"
        " rating_change = rating_change - ?, played = played - ?, wins = wins - ?"
        " WHERE guild_id = ? AND user_id = ?",
        [(*line, *key) for key, line in lines.items()],
    )
    # The seats were rated as if no match were void. The bot's next start corrects them.
    run(
        "INSERT OR IGNORE INTO rating_replays (guild_id) SELECT tables.guild_id"
        " FROM rated_matches JOIN tables ON id = table_id WHERE era IS NULL AND voided"
    )


def _rate(before: dict[str, _Rating], seat: str, won: bool, share: float) -> _Rating:
    players = [_MODEL.rating(*before.get(one, _COMPUTER)) for one in _SEATS]
    ranks: list[float] = [0, 1] if (seat in "NS") == bool(won) else [1, 0]
    ns, ew = _MODEL.rate([players[:2], players[2:]], ranks=ranks)
    after, (mu, sigma) = (ns + ew)[_SEATS.index(seat)], before[seat]
    change = after.mu - mu if won else min(after.mu - mu, -1 / _POINTS_PER_MU)
    return mu + share * change, sigma + share * (after.sigma - sigma)
