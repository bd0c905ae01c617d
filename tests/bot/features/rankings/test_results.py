import sqlite3
from dataclasses import replace
from functools import partial

import pytest

from bot.features.learning.history import history_message
from bot.features.learning.store import HistoryStore
from bot.features.rankings import rating as shares
from bot.features.rankings import rating_store as ratings
from bot.features.rankings import replay
from bot.features.rankings.career_store import feats_in, read_career
from bot.features.rankings.stats import career_text
from bot.languages import language
from bot.store import rows
from bot.store.database import Database
from bot.store.tables import TableStore
from bot.table import play, presence
from bot.table.outcome import long_enough
from bot.table.people import Person, Sitter
from engine.game.auction import Contract
from engine.game.cards import Trumps
from engine.game.match import Match
from engine.game.rules import CLASSIC, COINCHE, CONTREE
from engine.game.scoring import Count, Outcome
from engine.game.seats import Points, Seat, Team
from engine.game.sheet import Sheet
from tests.bot.parts import part
from tests.bot.shortcuts import (
    IDS,
    NOON,
    commit,
    live_table,
    play_deal,
    play_out,
    quick_hard,  # noqa: F401
)

pytestmark = pytest.mark.usefixtures("quick_hard")


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "belote.db")
    yield database
    await database.close()


@pytest.fixture
def no_newcomers(monkeypatch):
    """Let a result count in full against anyone, however short their record."""
    for module in (shares, ratings, replay):
        monkeypatch.setattr(module, "FULL_RECORD", 0)


@pytest.fixture
def store(database):
    return part(database, TableStore)


async def changes(database):
    """Return the way each seat's rating has gone, as `+`, `-` or `=`."""
    found = dict(await database.read("SELECT user_id, score FROM standings"))
    signs = {
        key: "+" if score > 1000 else "-" if score < 1000 else "=" for key, score in found.items()
    }
    return " ".join(f"{seat}{signs[key]}" for seat, key in IDS.items() if key in signs)


def leaves(seat):
    return partial(presence.leave, user_id=IDS[seat])


def returns(seat):
    return partial(presence.come_back, user_id=IDS[seat], now=NOON)


def stops(seat):
    return partial(play.stop, user_id=IDS.get(seat, 99))


def times_out(seat):
    return lambda state: state.with_sitter(Seat(seat), away=True)


def joins(seat):
    late = Sitter(Person(IDS[seat], "Dan", "dan"), first_deal=2)
    return lambda state: replace(state, sitters={**state.sitters, Seat(seat): late})


def abandoned(state):
    return play.stop(state, None)


def with_counts(state, *counts):
    return replace(state, match=Match.start(state.match.rules, state.match.seed, Sheet(counts)))


async def south_wins(store, state):
    ended = await play_out(store, with_counts(state, Count(score=Points(500, 0))))
    assert ended.match.winners is Team.NS


def east_leads(state):
    return with_counts(state, Count(score=Points(0, 162)))


def played(state):
    """Play the first deal to its last trick. South's team wins it."""
    after = play_deal(state, NOON)
    assert after.match.sheet.total.margin(Team.NS) > 0
    return after


@pytest.mark.parametrize(
    ("seats", "steps", "wanted"),
    [
        pytest.param("SE", [], "S+ E-", id="the winner gains"),
        pytest.param("SE", [leaves("S")], "S- E=", id="a leaver forfeits though the stand-in wins"),
        pytest.param("SE", [leaves("S"), returns("S")], "S- E+", id="coming back undoes nothing"),
        pytest.param("SEN", [leaves("S")], "S- E- N+", id="a leaver's partner can still win"),
        pytest.param("SE", [times_out("S")], "S= E-", id="a stand-in's win gains nothing"),
        pytest.param("SE", [times_out("E")], "S= E-", id="a stand-in's loss costs"),
        pytest.param("SEN", [played, stops("S")], "S- E+ N-", id="stopping forfeits for the team"),
        pytest.param("SE", [played, stops("moderator")], "", id="a moderator takes no side"),
        pytest.param("SE", [played, leaves("E"), stops("S")], "S+ E-", id="a stop once they left"),
        pytest.param(
            "SE", [played, leaves("E"), leaves("S"), abandoned], "S+ E-", id="first out loses"
        ),
        pytest.param(
            "SEN", [played, leaves("N"), leaves("E"), stops("S")], "S+ E- N-", id="each leaver"
        ),
        pytest.param("SE", [played, times_out("S"), abandoned], "S+ E-", id="only scores tell"),
        pytest.param("SE", [played, times_out("E"), stops("S")], "S- E=", id="vanishing"),
        pytest.param("SE", [joins("W"), stops("W")], "", id="a latecomer's stop takes no side"),
        pytest.param("SE", [played, abandoned], "S+ E-", id="abandoned while behind"),
        pytest.param("SE", [leaves("E"), stops("S")], "E-", id="leaving before any play"),
        pytest.param("SEN", [stops("S")], "S- N-", id="stopping before any play"),
        pytest.param("SE", [leaves("E"), played, stops("S")], "E-", id="play after they left"),
        pytest.param("SE", [times_out("E"), played, abandoned], "E-", id="play with a stand-in"),
        pytest.param("SE", [east_leads, abandoned], "S-", id="a lead that nobody played for"),
        pytest.param("SE", [abandoned], "", id="abandoned while level"),
    ],
)
async def test_a_rated_match_moves_ratings(database, store, seats, steps, wanted):
    state = await commit(store, await store.add(live_table(seats)), *steps)
    if not state.stage.ended:
        await south_wins(store, state)
    assert await changes(database) == wanted


async def test_an_unrated_match_counts_only_if_finished_and_moves_no_rating(database, store):
    await commit(store, await store.add(live_table(rated=False)), stops("S"))
    assert await read_career(database, 7, 1) is None
    await south_wins(store, await store.add(live_table(rated=False)))
    career = await read_career(database, 7, 1)
    assert (career.matches, career.wins, career.rating) == (1, 1, None)
    assert await read_career(database, 8, 1) is None


async def test_someone_who_joins_after_the_first_deal_is_not_rated(database, store):
    state = live_table()
    late = {Seat.NORTH: Sitter(Person(3, "Cleo", "cleo"), first_deal=2)}
    await south_wins(store, await store.add(replace(state, sitters=state.sitters | late)))
    assert await changes(database) == "S+ E-"
    assert (await read_career(database, 7, 3)).wins == 1


async def test_a_result_is_counted_with_the_end_of_its_match_or_not_at_all_and_only_once(
    database, store, monkeypatch
):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    state = await store.add(live_table())
    with monkeypatch.context() as patch, pytest.raises(sqlite3.OperationalError):
        patch.setattr(ratings, "rate", fail)
        await commit(store, state, stops("S"))
    assert not (await store.load(state.id, NOON)).stage.ended
    assert await read_career(database, 7, 1) is None

    await commit(store, state, stops("S"))
    await commit(store, state, stops("S"))
    career = await read_career(database, 7, 1)
    assert (career.matches, career.rating.played) == (1, 1)


def test_feats_are_those_of_the_seat_and_capots_those_of_its_team():
    def taken(seat, outcome, **items):
        return Count(contract=Contract(taker=seat, trumps=Trumps.HEARTS), outcome=outcome, **items)

    state = with_counts(
        live_table(),
        taken(Seat.SOUTH, Outcome.MADE, belote=Seat.SOUTH),
        taken(Seat.SOUTH, Outcome.DEDANS, capot=Team.EW),
        taken(Seat.NORTH, Outcome.MADE, capot=Team.NS, belote=Seat.NORTH),
        Count(),
    )
    assert feats_in(state.match.sheet.counts, Seat.SOUTH) == (2, 1, 1, 1, 0, 0, 0)
    assert feats_in(state.match.sheet.counts[1:], Seat.SOUTH) == (1, 0, 1, 0, 0, 0, 0)


async def draw(database, store, state, *steps):
    """Play the last of two deals, after a first whose score is its mirror."""
    rules = CLASSIC.with_options(deal_limit=2)
    first = Count(outcome=Outcome.MADE, contract=Contract(Seat.SOUTH, Trumps("H"), 120))
    state = replace(state, match=Match.start(rules, state.match.seed, Sheet((first,))))
    state = await commit(store, await store.add(state), *steps)
    ended = play_deal(state, NOON)
    score = ended.match.deal.count.score
    mirror = Sheet((replace(first, score=Points(score.ew, score.ns)),))
    row = rows.count_row(ended, mirror.counts[0]) | {"deal": 1}
    await database.run(*rows.insert("counts", row))
    ended = await store.save(state, replace(ended, match=replace(ended.match, earlier=mirror)))
    assert ended.match.over and ended.match.winners is None
    return ended


async def test_a_latecomer_is_not_credited_with_their_seats_earlier_deals(store, database):
    state = live_table("SENW", seed=2).with_sitter(Seat.SOUTH, first_deal=2)
    await draw(database, store, state)
    career = await read_career(database, 7, IDS[Seat.SOUTH])
    assert (career.matches, career.bids, career.best_bid) == (1, 0, 0)


async def test_a_draw_is_one_in_the_stats_the_history_and_the_ratings(store, database):
    await draw(database, store, live_table("SENW", seed=2))

    assert await changes(database) == "S= E= N= W="
    career = await read_career(database, 7, IDS[Seat.SOUTH])
    assert (career.matches, career.wins, career.draws, career.best_partner) == (1, 0, 1, None)
    told = career_text(language("en"), "Ada", career)
    assert "drawn: **1**" in told and "1 made of 1 · highest made: 120" in told
    matches = await part(database, HistoryStore).past_matches(7, IDS[Seat.SOUTH], NOON, range(8))
    told = history_message(language("en"), matches, 0, more=False).parts[0]
    assert "Drawn" in told and "Classic in 2 deals" in told and "forfeit" not in told


@pytest.mark.parametrize(
    ("steps", "expected"),
    [((), "S- E+ N- W+"), ((times_out("E"),), "S- E= N- W+"), ((leaves("W"),), "S- E+ N- W-")],
)
async def test_a_draw_pays_the_weaker_team_but_not_a_stand_in_or_a_leaver(
    store, database, monkeypatch, steps, expected
):
    async def rating(_, key):
        return ratings.Rating(sigma=5, mu=25) if key[1] % 2 == 0 else ratings.Rating(35, 5)

    monkeypatch.setattr(ratings, "_rating", rating)
    await draw(database, store, live_table("SENW", seed=2), *steps)
    found = dict(await database.read("SELECT seat, sign(rating_change) FROM sitters"))
    assert " ".join(seat + "=+-"[found[seat]] for seat in IDS) == expected


def test_a_match_is_long_enough_to_be_rated_by_its_deals_or_else_its_target():
    assert long_enough(CLASSIC) and long_enough(CONTREE)
    assert long_enough(CLASSIC.with_options(deal_limit=4, target=101))
    assert not long_enough(COINCHE.with_options(deal_limit=3))
    assert not long_enough(COINCHE.with_options(target=999))
    for scoring, least in (("bid", 334), ("made", 667)):
        assert long_enough(COINCHE.with_options(scoring=scoring, target=least))
        assert not long_enough(COINCHE.with_options(scoring=scoring, target=least - 1))


def test_every_belote_of_a_tout_atout_counts():
    count = Count(belote=Seat.EAST, more_belotes=(Seat.SOUTH, Seat.SOUTH))
    assert feats_in([count], Seat.SOUTH).belotes == 2


async def test_outside_servers_a_partner_is_named_as_at_the_last_table_shared(database, store):
    for seed, seats, name in ((1, "SN", "Cleo"), (2, "N", "Her name elsewhere")):
        state = live_table(seats, seed, guild_id=0, rated=False)
        state = state.with_sitter(Seat.NORTH, person=Person(IDS[Seat.NORTH], name, name))
        await play_out(store, await store.add(state))
    await database.run("UPDATE partners SET wins = 1")
    career = await read_career(database, 0, IDS[Seat.SOUTH])
    assert career.best_partner.partner.name == "Cleo"
    assert await database.value("SELECT max(name || username) FROM careers") == ""
