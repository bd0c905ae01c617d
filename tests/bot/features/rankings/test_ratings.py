"""Ratings over many matches: they can't be farmed, and can be worked out again."""

# ruff: noqa: F811

import itertools
import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from bot import clock
from bot.features.learning.history_store import HistoryStore
from bot.features.privacy.erasure import Erasures
from bot.features.rankings.careers import read_career
from bot.features.rankings.rating import Rating, rate
from bot.store.database import Database
from bot.table.outcome import Result
from engine.game.seats import Seat
from tests.bot.features.rankings.test_results import database, leaves, played, stops, store  # noqa: F401
from tests.bot.parts import part
from tests.bot.shortcuts import IDS, NOON, commit, live_table, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


@pytest.fixture
def match(database, store, monkeypatch):
    """Return what plays a match, some hours after the last, and gives each seat's figures."""
    now = NOON

    async def play(*steps, seats="SE", hours=0.1):
        nonlocal now
        now += timedelta(hours=hours)
        monkeypatch.setattr(clock, "now", lambda: now)
        state = await commit(store, await store.add(live_table(seats)), *steps)
        found = await database.read("SELECT * FROM sitters WHERE table_id = ?", (state.id,))
        return {row["seat"]: row for row in found}

    return play


async def rated_again(database):
    """Work the ratings out from the stored matches alone."""
    found = await database.read(
        "SELECT number, seat, user_id, won, rating_share FROM rated_matches"
        " JOIN sitters USING (table_id) WHERE first_deal = 1 ORDER BY number"
    )
    ratings = {}
    for _, rows in itertools.groupby(found, key=lambda row: row["number"]):
        seats = {Seat(row["seat"]): row for row in rows}
        before = {seat: ratings.get(row["user_id"], Rating()) for seat, row in seats.items()}
        for seat, row in seats.items():
            if row["won"] is not None:
                result = Result.WON if row["won"] else Result.LOST
                ratings[row["user_id"]] = rate(before, seat, result, row["rating_share"])
    return {user_id: rating.shown for user_id, rating in ratings.items()}


async def board(database):
    return dict(await database.read("SELECT user_id, score FROM standings WHERE board = 'rating'"))


async def test_forfeits_without_play_cost_the_leaver_each_time_and_pay_nothing(database, match):
    for _ in range(4):
        seats = await match(leaves("E"), stops("S"))
        assert (seats["S"]["rating"], seats["S"]["rating_reason"]) == (1000, "unplayed")
        assert seats["E"]["rating_change"] < -30
    assert await read_career(database, 7, IDS["S"]) is None
    assert (await match(played, stops("E")))["S"]["rating_share"] == 1


def test_the_most_expected_loss_still_costs_a_point():
    ratings = {Seat.SOUTH: Rating(-50, 1), Seat.EAST: Rating(100, 1)}
    assert rate(ratings, Seat.SOUTH, Result.LOST).shown == ratings[Seat.SOUTH].shown - 1


async def test_beating_the_same_person_pays_less_and_less_for_a_day(match):
    rounds = [await match(played, stops("E")) for _ in range(3)]
    gains = [seats["S"]["rating_change"] for seats in rounds]
    assert gains[0] >= 2 * gains[1] >= 4 * gains[2] > 0
    assert [seats["S"]["rating_reason"] for seats in rounds] == [None, "repeat", "repeat"]
    assert [seats["E"]["rating_share"] for seats in rounds] == [1, 1, 1]

    assert (await match(played, stops("W"), seats="SW"))["S"]["rating_share"] == 1
    assert (await match(played, stops("E"), seats="SEW"))["S"]["rating_share"] == 1 / 8
    assert (await match(played, stops("S")))["E"]["rating_share"] == 1
    assert (await match(played, stops("E"), hours=24))["S"]["rating_share"] == 1


async def test_a_repeated_loss_costs_less_unless_it_is_ones_own_forfeit(match):
    await match(played, stops("E"), seats="SEW")
    seats = await match(played, stops("E"), seats="SEW")
    assert (seats["E"]["rating_share"], seats["W"]["rating_share"]) == (1, 0.5)


async def test_an_opponent_who_is_forgotten_is_no_fresh_opponent(database, match):
    await match(played, stops("E"))
    await part(database, Erasures).erase(IDS["E"])
    assert (await match(played, stops("E")))["S"]["rating_share"] == 0.5


async def test_a_result_gives_each_rated_seats_rating_and_change(database, store):
    state = await commit(store, await store.add(live_table()), played, stops("S"))
    stored = await store.load(state.id, NOON)
    changes = {seat: one.rating[:2] for seat, one in stored.sitters.items()}
    shown = await board(database)
    assert changes == {seat: (shown[IDS[seat]], shown[IDS[seat]] - 1000) for seat in state.sitters}


async def test_stats_and_history_agree_and_ratings_can_be_worked_out_again(database, match):
    for steps in (
        [stops("S")],
        [played, stops("E")],
        [leaves("N"), stops("moderator")],
        [played, stops("E")],
        [played, stops("moderator")],
        [leaves("E"), played, stops("S")],
        [played, leaves("S"), stops("N")],
    ):
        await match(*steps, seats="SEN")
    assert await rated_again(database) == await board(database)
    for seat, wanted in {"S": (4, 2), "E": (4, 1), "N": (5, 2)}.items():
        career = await read_career(database, 7, IDS[seat])
        history = await part(database, HistoryStore).past_matches(7, IDS[seat], NOON, range(99))
        results = [one.result is Result.WON for one in history if one.result]
        assert (career.matches, career.wins) == (len(results), sum(results)) == wanted
        assert 1000 + sum(one.rating_change or 0 for one in history) == career.rating.score


async def test_the_first_releases_ratings_can_be_worked_out_again(tmp_path):
    released = Path(__file__).parents[3] / "releases" / "1.0.0" / "database.sqlite"
    opened = await Database.open(Path(shutil.copy(released, tmp_path)))
    assert await rated_again(opened) == await board(opened) != {}
    await opened.close()
