"""The SQL of the log and the history: a match's stored counts, and a person's past matches."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.store import rows
from bot.store.database import Database
from bot.store.tables import TableKinds
from bot.table.outcome import Result
from bot.table.policy import Occasion, Placing
from bot.table.terms import Stage
from engine.game.seats import Seat
from engine.game.sheet import Sheet


class PastMatch(NamedTuple):
    table: int
    title: str | None
    """The catalogue key shown instead of its players, if its policy has one."""
    occasion: Occasion | None
    placing: Placing | None
    game: str
    """The name of its rule set."""
    deal_limit: int | None
    finished: bool
    """Played to its end, not stopped."""
    result: Result | None
    """None if it counted for nothing."""
    rating_change: int | None
    opened_at: datetime
    seat: Seat
    """The seat of the person whose history it is in."""
    people: Mapping[Seat, str]
    sheet: Sheet
    voided: bool
    secret: bool
    """Its reader may still play its deals, so must learn nothing of how they went."""


@dataclass
class HistoryStore:
    database: Database
    kinds: TableKinds

    async def sheet(self, table_id: int) -> Sheet:
        """Return a match's stored counts, which are never recomputed."""
        found = await self.database.read(
            "SELECT count FROM counts WHERE table_id = ? ORDER BY deal", (table_id,)
        )
        return Sheet(tuple(map(rows.read_count, found)))

    async def past_matches(
        self, scope: int, user_id: int, now: datetime, page: range, reader: int | None = None
    ) -> list[PastMatch]:
        """Return some of a person's ended matches on a server, newest first.

        `reader` is who will see them, if that is someone else.
        """
        found = await self.database.read(
            "SELECT tables.*, seat, won, drawn, rating_change,"
            " json_extract(rules, '$.name') AS game,"
            " json_extract(rules, '$.duplicate') AS duplicate,"
            " json_extract(rules, '$.deal_limit') AS deal_limit,"
            " CASE WHEN closes_at > ?3 THEN NOT EXISTS (SELECT 1 FROM sitters AS readers"
            " CROSS JOIN tables AS own ON own.id = readers.table_id WHERE readers.user_id = ?6"
            " AND own.seed = tables.seed AND own.stage IN ('finished', 'stopped')) END AS secret"
            " FROM sitters CROSS JOIN tables ON id = table_id"
            " WHERE user_id = ?1 AND guild_id = ?2 AND NOT sealed"
            " AND (stage IN ('finished', 'stopped') OR closes_at <= ?3)"
            # Whatever the stats count is listed, even a forfeit before the first count.
            " AND (won IS NOT NULL"
            " OR EXISTS (SELECT 1 FROM counts WHERE table_id = id AND counts.deal = first_deal))"
            " ORDER BY table_id DESC LIMIT ?4 OFFSET ?5",
            (user_id, scope, now.timestamp(), len(page), page.start, reader or user_id),
        )
        return [await self._past_match(row) for row in found]

    async def _past_match(self, row: sqlite3.Row) -> PastMatch:
        kind = self.kinds[row["kind"]]
        policy = await kind.read(row) if row["scheduled"] or row["duplicate"] else None
        return PastMatch(
            table=row["id"],
            title=kind.policy.history_title,
            occasion=policy.occasion if policy else None,
            placing=policy.placing(row["id"]) if policy else None,
            game=row["game"],
            deal_limit=row["deal_limit"],
            finished=row["stage"] == Stage.FINISHED,
            result=_result(row),
            rating_change=row["rating_change"],
            opened_at=rows.moment(row["opened_at"]),
            seat=Seat(row["seat"]),
            people=await self._people(row["id"]),
            sheet=await self.sheet(row["id"]),
            voided=bool(row["voided"]),
            secret=bool(row["secret"]),
        )

    async def _people(self, table_id: int) -> dict[Seat, str]:
        found = await self.database.read(
            "SELECT seat, name FROM sitters WHERE table_id = ?", (table_id,)
        )
        return {Seat(row["seat"]): row["name"] for row in found}


def _result(row: sqlite3.Row) -> Result | None:
    if row["won"] is None:
        return None
    return Result.DRAWN if row["drawn"] else Result.WON if row["won"] else Result.LOST
