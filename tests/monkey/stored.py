"""The bot's database, read with SQL and replayed with the engine's public names."""

import json
import math
import sqlite3
from functools import cached_property

from engine import CASUAL, CLASSIC, COINCHE, CONTREE, FEDERATION, Match, Seat, Seed, parse_move

_RULE_SETS = {rules.name: rules for rules in (CLASSIC, FEDERATION, CASUAL, CONTREE, COINCHE)}


class Stored:
    def __init__(self, path):
        self._connection = sqlite3.connect(path, isolation_level=None)
        self._connection.row_factory = sqlite3.Row
        self._replayed = {}
        self._tables, self._version = {}, None

    def close(self):
        self._connection.close()

    def rows(self, query, *values):
        return self._connection.execute(query, values).fetchall()

    def sql(self, query, *values):
        return [tuple(row) for row in self.rows(query, *values)]

    def refresh(self):
        """Drop the tables that were read, if anything has been written since."""
        version = self.sql("PRAGMA data_version"), self._connection.total_changes
        if version != self._version:
            self._tables, self._version = {}, version

    def table(self, table_id):
        """Return a table as of the last refresh, or None if it has been erased."""
        if table_id not in self._tables:
            found = self.rows("SELECT * FROM tables WHERE id = ?", table_id)
            self._tables[table_id] = StoredTable(self, found[0]) if found else None
        return self._tables[table_id]

    def tables(self, where, *values):
        self.refresh()
        found = self.sql(f"SELECT id FROM tables WHERE {where} ORDER BY id", *values)
        return [self.table(table_id) for (table_id,) in found]

    def replay(self, table):
        """Play a table's moves from its seed, going on from where the last call stopped."""
        # A lobby's rules can change.
        key = table.id, table.rules
        match, last = self._replayed.get(key) or (_first_deal(table), (0, 0))
        for deal, number, move in self.sql(
            "SELECT deal, number, move FROM moves WHERE table_id = ? AND (deal, number) > (?, ?)"
            " ORDER BY deal, number",
            *(table.id, *last),
        ):
            match = match.next_deal() if deal > match.number else match
            match, last = match.play(parse_move(move)), (deal, number)
        match = match.next_deal() if table.deal > match.number else match
        self._replayed[key] = match, last
        return match


class StoredTable:
    """A row of `tables`, with its columns as attributes."""

    def __init__(self, stored, row):
        self._stored = stored
        vars(self).update(dict(row))

    def __str__(self):
        return f"table {self.id} ({self.kind}, {self.stage})"

    @property
    def ended(self):
        return self.stage in ("closed", "finished", "stopped")

    @property
    def deadline(self):
        """An attempt at a duel or a week has its challenge's, as downtime may yet move it."""
        if self.closes_at != math.inf:
            return self.closes_at
        return self._stored.sql("SELECT closes_at FROM challenges WHERE seed = ?", self.seed)[0][0]

    @cached_property
    def match(self):
        return self._stored.replay(self)

    @property
    def position(self):
        """As a move's button gives it."""
        return [str(self.deal), str(len(self.match.deal.moves))]

    @cached_property
    def sitters(self):
        found = self._stored.rows("SELECT * FROM sitters WHERE table_id = ?", self.id)
        return {Seat(row["seat"]): row for row in found}

    @property
    def present(self):
        """The people who are playing this deal themselves, by seat."""
        return {
            seat: row["user_id"]
            for seat, row in self.sitters.items()
            if not row["away"] and row["first_deal"] <= self.deal
        }

    @property
    def awaited(self):
        """The person who has a move to make, if anyone has. The last card plays itself."""
        if self.stage != "playing" or len(self.match.deal.tricks) >= 7:
            return None
        return None if self.claimed else self.present.get(self.match.deal.turn)

    @property
    def lone_reader(self):
        """The only person present, if a played deal's count is waiting for them."""
        coming = any(row["first_deal"] > self.deal for row in self.sitters.values())
        if self.stage != "playing" or self.scheduled or coming or len(self.present) != 1:
            return None
        return next(iter(self.present.values())) if len(self.match.deal.tricks) == 8 else None

    @cached_property
    def claimed(self):
        """Whether someone has pressed All mine, so that the rest of the deal plays itself."""
        query = "SELECT 1 FROM moves WHERE table_id = ? AND deal = ? AND author = 'all-mine'"
        return bool(self._stored.sql(query, self.id, self.deal))

    def seat_of(self, user_id):
        return next((seat for seat, row in self.sitters.items() if row["user_id"] == user_id), None)


def _first_deal(table):
    rules = json.loads(table.rules)
    usual = _RULE_SETS[rules["name"]]
    options = {name: rules.get(name) for name in usual.options}
    chosen = usual.with_options(**options)
    if rules.get("duplicate"):
        chosen = chosen.for_duplicate(rules["deal_limit"])
    return Match.start(chosen, Seed(table.seed))
