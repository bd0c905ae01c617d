"""Those for whom a lobby holds a seat, who declined one, or whom its host removed or let back."""

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.store.database import Statement
from bot.store.rows import Row, insert, person_row, read_person, update
from bot.table.people import Invitation, Person
from bot.table.state import TableState
from engine.game.seats import Seat

OF_TABLE = "SELECT * FROM lobby_people WHERE table_id = ?"

_ONE = "table_id = :table_id AND user_id = :user_id"


def read(state: TableState, found: Sequence[sqlite3.Row]) -> TableState:
    """Return a table with the people of these rows."""

    def those(status: str) -> dict[int, Person]:
        return {row["user_id"]: read_person(row) for row in found if row["status"] == status}

    seats = {row["user_id"]: Seat(row["seat"]) for row in found if row["seat"]}
    return replace(
        state,
        held={seats[key]: one for key, one in those("held").items()},
        declined={key: Invitation(one, seats[key]) for key, one in those("declined").items()},
        removed=those("removed"),
        let_back=those("let-back"),
    )


def changes(before: TableState | None, after: TableState) -> Iterator[Statement]:
    """Write only what differs, so that someone erased by another process is never put back."""
    old, new = _rows(before) if before else {}, _rows(after)
    for user_id in old.keys() - new.keys():
        yield Statement(f"DELETE FROM lobby_people WHERE {_ONE}", old[user_id])
    for user_id, row in new.items():
        if user_id not in old:
            yield insert("lobby_people", row)
        elif row != old[user_id]:
            yield update("lobby_people", row, _ONE, {})


def _rows(state: TableState) -> dict[int, Row]:
    if state.stage.ended:
        return {}
    people = (
        *((one, "held", seat) for seat, one in state.held.items()),
        *((one, "declined", seat) for one, seat in state.declined.values()),
        *((one, "removed", None) for one in state.removed.values()),
        *((one, "let-back", None) for one in state.let_back.values()),
    )
    return {
        one.id: {"table_id": state.id, **person_row(one), "status": status, "seat": seat}
        for one, status, seat in people
    }
