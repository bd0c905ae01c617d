"""Erasure reaches every table and column of the schema, whichever feature added it."""

import sqlite3
from contextlib import closing

import pytest

from bot.events import Events
from bot.features.privacy.store import DepartureStore, Erasures
from bot.store.database import Database
from bot.store.personal_data import DataInventory
from tests.bot.conftest import _empty_database
from tests.bot.parts import part

PERSON, SERVER, OTHER = 424242, 1, 2
OF_NO_SERVER = {"club", "players", "pending_erasures", "declines", "reminders", "sqlite_sequence"}
OF_NO_SERVER |= {"puzzle_ratings"}
# Any other column is taken to name a person, and so has to be erased with them.
IMPERSONAL = """
    accepted agreement agreement_ew agreement_ns at author away beaten belotes best_bid bids
    bids_made board capots channel_id checked_at closed closes_at count counted_at created_at
    cut_short day deal deals disturbed drawn draws early_end edition empty_weeks ended_at ends_at
    entrant era event_id field first_day first_deal first_round game given guild_id has_left held id
    invites issued_at kind last_day left_at level level_ew level_ns locale made margin mark matches
    message_id missed move mu mu_before next_round_at number opened_at original overtime_at par
    partner people percentage plan played players points postponed presence present
    previous_id public rank rated rating_change rematch_of removed result revision role_id round
    rounds rules rules_version score seat seating seed served_at settings settled shared sigma
    sigma_before stage stale started_at starts_at status table_id taken target topic tournament_id
    tutor undoes undone undone_by usual_start venue_guild_id voided walked_out why wins won
    called_at friendly gathering had_choice record
    closed_at left_out line lost period scheduled sealed season
    by_invitation challenge_id declined division next_division sent shown told
    announcement last_edit paused reassigned series_id
    puzzle_id dealer deck moves costs difficulty seen signal tried
"""
# What its organiser called it.
TITLES = {("tournaments", "name")}


def tables(connection):
    found = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return [name for (name,) in found if name not in ("club", "sqlite_sequence")]


def columns(connection, table):
    return [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]


def personal(table, column):
    return column not in IMPERSONAL.split() and (table, column) not in TITLES


def left(path):
    """Return the tables that hold a row, and the columns that hold the person."""
    with closing(sqlite3.connect(path)) as connection:
        rows = {
            one: connection.execute(f"SELECT * FROM {one}").fetchall() for one in tables(connection)
        }
        named = {
            f"{table}.{column}"
            for table in rows
            for row in rows[table]
            for column, value in zip(columns(connection, table), row, strict=True)
            if str(PERSON) in str(value)
        }
        return {table for table in rows if rows[table]}, named


@pytest.fixture
def path(tmp_path):
    """One row in every table, all about one person, at a match that someone else was at too."""
    (path := tmp_path / "belote.db").write_bytes(_empty_database())
    with closing(sqlite3.connect(path)) as connection, connection:
        # The triggers of `standings` fill `score_counts`, and an absentee would empty it.
        for table in sorted(set(tables(connection)) - {"score_counts"}):
            row = {
                column: PERSON if personal(table, column) else SERVER
                for column in columns(connection, table)
            }
            row |= {"seat": "N"} if table == "sitters" else {}
            marks = ", ".join(f":{column}" for column in row)
            connection.execute(f"INSERT INTO {table} VALUES ({marks})", row)
        connection.execute(
            "INSERT INTO sitters (table_id, seat, user_id, name, username, first_deal, away,"
            " missed, has_left, tutor) VALUES (1, 'S', ?, '', '', 1, 0, 0, 0, 0)",
            (OTHER,),
        )
        # An attempt is alone at its table, and goes with it.
        connection.execute("UPDATE attempts SET user_id = ?", (OTHER,))
    return path


@pytest.fixture
async def database(path):
    database = await Database.open(path)
    yield database
    await database.close()


async def test_no_column_names_a_person_once_they_are_erased(path, database):
    assert {"moderation_log.reason", "tournament_people.name"} <= left(path)[1]
    # With no handler of events, as these rows are not a match that could be read.
    await Erasures(database, part(database, DataInventory), Events()).erase(PERSON)
    assert left(path)[1] == set()


async def test_no_table_holds_anything_of_a_server_once_it_is_erased(path, database):
    assert {"moderation_log", "sanctions", "tournament_tables"} <= left(path)[0]
    await part(database, DepartureStore).erase(SERVER)
    assert left(path)[0] <= OF_NO_SERVER
