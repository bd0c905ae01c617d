"""Ratings over many matches: they can't be farmed, and can be worked out again."""

# ruff: noqa: F811

import itertools
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from functools import partial
from pathlib import Path

import pytest

from bot import clock
from bot.features.learning.store import HistoryStore
from bot.features.privacy.store import Erasures
from bot.features.rankings import rating as shares
from bot.features.rankings import rating_store
from bot.features.rankings.career_store import read_career
from bot.features.rankings.rating import Rating, rate
from bot.features.rankings.recomputing import Recomputer
from bot.features.rankings.replay import Rulings
from bot.store.database import Database
from bot.table import play, presence
from bot.table.outcome import Result
from bot.table.people import Person
from engine.game.match import Match
from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from engine.game.seed import Seed
from engine.players import Level, choose
from tests.bot.features.rankings.test_results import (  # noqa: F401
    database,
    leaves,
    no_newcomers,
    played,
    returns,
    stops,
    store,
    times_out,
)
from tests.bot.parts import part
from tests.bot.shortcuts import IDS, NOON, commit, live_table, play_out, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")

ONE_DEAL = 162 / 501
"""The part of a match that `played` plays."""


@pytest.fixture
def match(database, store, monkeypatch):
    """Return what plays a match, some hours after the last, and gives each seat's figures."""
    now = NOON

    async def play_one(*steps, seats="SE", hours=0.1, east=None, whole=False, **changes):
        nonlocal now
        now += timedelta(hours=hours)
        monkeypatch.setattr(clock, "now", lambda: now)
        state = live_table(seats, **changes)
        if east:
            state = state.with_sitter(Seat.EAST, person=Person(east, "E", "e"))
        state = await commit(store, await store.add(state), *steps)
        if whole:
            await play_out(store, state)
        found = await database.read("SELECT * FROM sitters WHERE table_id = ?", (state.id,))
        return {row["seat"]: row for row in found}

    return play_one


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


@pytest.mark.usefixtures("no_newcomers")
async def test_forfeits_without_play_cost_the_leaver_each_time_and_pay_nothing(database, match):
    for _ in range(4):
        seats = await match(leaves("E"), stops("S"))
        assert (seats["S"]["rating"], seats["S"]["rating_reason"]) == (1000, "unplayed")
        assert seats["E"]["rating_change"] < -30
    assert await read_career(database, 7, IDS["S"]) is None
    assert (await match(played, stops("E")))["S"]["rating_share"] == ONE_DEAL


def test_the_most_expected_loss_still_costs_a_point():
    ratings = {Seat.SOUTH: Rating(-50, 1), Seat.EAST: Rating(100, 1)}
    assert rate(ratings, Seat.SOUTH, Result.LOST).shown == ratings[Seat.SOUTH].shown - 1


@pytest.mark.usefixtures("no_newcomers")
async def test_beating_the_same_person_pays_less_and_less_for_a_day(match):
    rounds = [await match(played, stops("E")) for _ in range(3)]
    gains = [seats["S"]["rating_change"] for seats in rounds]
    assert gains[0] >= 2 * gains[1] >= 4 * gains[2] > 0
    assert [seats["S"]["rating_share"] / ONE_DEAL for seats in rounds] == [1, 0.5, 0.25]
    assert [seats["S"]["rating_reason"] for seats in rounds] == ["partial", "partial", "repeat"]
    assert [seats["E"]["rating_share"] for seats in rounds] == [1, 1, 1]

    assert (await match(played, stops("W"), seats="SW"))["S"]["rating_share"] == ONE_DEAL
    assert (await match(played, stops("E"), seats="SEW"))["S"]["rating_share"] == ONE_DEAL / 8
    assert (await match(played, stops("S")))["E"]["rating_share"] == ONE_DEAL
    assert (await match(played, stops("E"), hours=24))["S"]["rating_share"] == ONE_DEAL


@pytest.mark.usefixtures("no_newcomers")
async def test_a_repeated_loss_costs_less_unless_it_is_ones_own_forfeit(match):
    await match(played, stops("E"), seats="SEW")
    seats = await match(played, stops("E"), seats="SEW")
    assert (seats["E"]["rating_share"], seats["W"]["rating_share"]) == (1, 0.5)


@pytest.mark.usefixtures("no_newcomers")
async def test_an_opponent_who_is_forgotten_is_no_fresh_opponent(database, match):
    await match(played, stops("E"))
    await part(database, Erasures).erase(IDS["E"])
    assert (await match(played, stops("E")))["S"]["rating_share"] == ONE_DEAL / 2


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


async def farm(match, *steps, whole=False):
    """Have South beat five new accounts. Return South's rating."""
    for east in range(11, 16):
        done = [partial(step, user_id=east) if step in GIVING_UP else step for step in steps]
        seats = await match(*done, east=east, whole=whole)
        assert seats["S"]["won"]
    return seats["S"]["rating"]


GIVING_UP = (play.stop, presence.leave)


@pytest.mark.parametrize(
    ("steps", "whole", "rating"),
    [
        pytest.param([played, play.stop], False, 1033, id="one deal each, then a stop"),
        pytest.param([presence.leave], True, 1000, id="they leave, and it is played out"),
        pytest.param([times_out("E")], True, 1000, id="they never move"),
        pytest.param([], True, 1099, id="five whole matches"),
    ],
)
async def test_five_new_accounts_are_worth_little(match, steps, whole, rating):
    assert await farm(match, *steps, whole=whole) == rating


@pytest.mark.usefixtures("no_newcomers")
async def test_a_forfeit_pays_for_the_deals_played_and_costs_in_full(match):
    dealt = partial(play.next_deal, now=NOON)
    four = Match.start(CLASSIC.with_options(deal_limit=4), Seed((1).to_bytes(32)))
    # The second deal is passed.
    seats = await match(played, dealt, played, dealt, played, stops("E"), match=four)
    assert (seats["S"]["rating_share"], seats["E"]["rating_share"]) == (0.5, 1)
    seats = await match(played, leaves("E"), dealt, match=four, whole=True, hours=25)
    assert (seats["S"]["rating_share"], seats["E"]["rating_share"]) == (0.25, 1)


async def test_newcomers_move_as_much_each_way_and_in_full_from_their_fifth_match(match):
    rounds = [await match(whole=True, hours=25) for _ in range(6)]
    for seat in "SE":
        assert [seats[seat]["rating_share"] for seats in rounds] == [0.2, 0.4, 0.6, 0.8, 1, 1]
    assert [rounds[0][seat]["rating"] for seat in "SE"] == [1021, 979]
    assert [seats["S"]["rating_reason"] for seats in rounds[3:5]] == ["newcomer", None]


async def test_forfeits_make_no_record_and_forgetting_loses_one(database, match):
    for steps in ([stops("E")], [played, stops("E")]):
        await match(*steps)
    assert (await match(whole=True, hours=25))["S"]["rating_share"] == 0.2
    await part(database, Erasures).erase(IDS["E"])
    assert (await match(whole=True, hours=25))["S"]["rating_share"] == 0.2


@pytest.mark.usefixtures("no_newcomers")
@pytest.mark.parametrize(("comes", "share"), [(False, ONE_DEAL), (True, 1)])
async def test_a_partner_who_was_not_back_loses_only_for_what_they_played(match, comes, share):
    def resumes(seat):
        return partial(presence.resume, user_id=IDS[seat], channel_id=1, now=NOON)

    back = map(resumes, "SEN" if comes else "SE")
    seats = await match(played, presence.put_aside, *back, stops("S"), seats="SEN")
    assert (seats["S"]["rating_share"], seats["N"]["rating_share"]) == (1, share)


async def test_a_void_leaves_the_other_results_of_release_1_1_as_they_were(
    database, match, monkeypatch
):
    with monkeypatch.context() as release:
        release.setattr(shares, "FULL_RECORD", 0)
        release.setattr(shares, "part_played", lambda *_: 1)
        assert await farm(match, played, play.stop) == 1398
    await database.run(
        "UPDATE sitters SET record = NULL, rating_facts = json_remove(rating_facts, '$[6]', '$[5]')"
    )
    before = await rating_store.read_lines(database.read, 7)
    assert (await match(played, stops("E")))["S"]["rating"] > 1398

    replay = await Recomputer(database).replay(7, Rulings({6}, set()))
    assert replay.lines() == before
    assert [table for table, *_ in replay.changed] == [6]


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
async def test_a_replay_changes_no_released_rating(tmp_path, release):
    released = Path(__file__).parents[3] / "releases" / release / "database.sqlite"
    opened = await Database.open(Path(shutil.copy(released, tmp_path)))
    scope = await opened.value("SELECT guild_id FROM rated_matches")
    replay = await Recomputer(opened).replay(scope, Rulings(set(), set()))
    stored = await rating_store.read_lines(opened.read, scope)
    await opened.close()
    assert replay.lines() == stored != {} and not replay.changed


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
async def test_an_upgrade_marks_the_last_tricks_of_an_unsettled_match_as_forced(tmp_path, release):
    released = Path(__file__).parents[3] / "releases" / release / "database.sqlite"
    path = Path(shutil.copy(released, tmp_path))
    # No unsettled match of these databases has a finished deal.
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE tables SET settled = 0 WHERE id = 1")
    opened = await Database.open(path)
    last_tricks = await opened.read(
        "SELECT sum(NOT had_choice), sum(had_choice AND author = 'last-card')"
        " FROM moves JOIN counts USING (table_id, deal) JOIN tables ON id = table_id"
        " WHERE NOT settled AND count NOT LIKE '%\"passed\"%' GROUP BY id, moves.deal"
    )
    await opened.close()
    assert len(last_tricks) == 6
    assert all(forced >= 4 and not wrong for forced, wrong in last_tricks)


def choosing(state):
    """Play a deal in which South makes just over half of its choices, and no other move."""
    own = missed = 0
    while seat := state.match.deal.turn:
        view, choice = state.match.view(seat), len(state.match.deal.legal) > 1
        chosen = choose(Level.MEDIUM, view, state.match.seed.key)
        if seat is Seat.SOUTH and choice and own <= missed + 1:
            own += 1
        elif seat is Seat.SOUTH or seat not in state.sitters:
            missed += seat is Seat.SOUTH and choice
            state = play.computer_plays(state, seat, chosen, NOON)
            continue
        person = state.sitters[seat].person.id
        state = play.person_plays(state, person, state.position, chosen.move, NOON)
    return state


async def test_a_stand_ins_forced_cards_do_not_cost_a_win(database, match):
    seats = await match(choosing, returns("S"), stops("E"))
    made = dict(
        await database.read("SELECT author, count(*) FROM moves WHERE seat = 'S' GROUP BY 1")
    )
    assert made["stand-in"] > made["person"]
    assert seats["S"]["won"] and seats["S"]["rating_change"] > 0
