"""Whole tournaments through the client, each held at its end to a recount of the stored deals."""

import re
from collections import Counter

import pytest

from tests.bot.features.tournaments.whole_tournament import (
    WholeTournament,
    _prompt_timers,  # noqa: F401
    cheap,  # noqa: F401
)
from tests.bot.kills import Kills
from tests.bot.shortcuts import quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("cheap")

FORMATS = {
    "concours": {},
    "melee": {"format": "melee"},
    "duplicate": {"duplicate": True},
    "duplicate melee": {"format": "melee", "duplicate": True},
    "duplicate melee of three deals": {"format": "melee", "duplicate": True, "deals": 3},
    "melee by wins": {"format": "melee", "ranking": "wins"},
}


def meetings(world, seats):
    """Count how often each two people have sat in these places to each other."""
    return Counter(
        world.sql(
            "SELECT a.user_id, b.user_id FROM sitters a JOIN sitters b USING (table_id) WHERE"
            f" a.user_id < b.user_id AND (a.seat IN ('N', 'S')) {seats} (b.seat IN ('N', 'S'))"
        )
    )


@pytest.mark.parametrize("kind", ["concours", "duplicate melee"])
async def test_two_people_press_only_join_my_table_and_their_cards(world, kind):
    it = await WholeTournament.start(world, 2, rounds=1, **FORMATS[kind])
    await it.come(it.called)
    for _ in range(200):
        if not (person := world.to_move(it.people)):
            break
        await person.play(next(iter(person.hand.moves)))
    standings = await it.check_the_end()
    assert [(one.rounds, one.stand_in_moves) for one in standings.values()] == [(1, 0)] * 2


@pytest.mark.parametrize(
    ("count", "kind", "rounds"),
    [
        (2, "melee", 1),
        (2, "duplicate", 1),
        (7, "concours", 3),
        (7, "melee by wins", 2),
        (7, "duplicate melee of three deals", 1),
        (32, "concours", 2),
        (32, "melee", 2),
        (32, "duplicate", 1),
    ],
)
async def test_a_field_plays_every_round(world, count, kind, rounds):
    it = await WholeTournament.start(world, count, rounds=rounds, **FORMATS[kind])
    for number in range(1, rounds + 1):
        assert await it.play_round(number) == it.people
    standings = await it.check_the_end()
    assert [(one.rounds, one.away) for one in standings.values()] == [(rounds, False)] * count
    assert count == 2 or len({one.rank for one in standings.values()}) > 1
    tables = -(-count // 4) + ("duplicate" in kind)
    assert world.sql("SELECT count(*) FROM tables") == [(rounds * tables,)]
    assert set(meetings(world, "=").values()) <= {1 if "melee" in kind else rounds}
    assert count < 32 or set(meetings(world, "!=").values()) == {1}


async def test_a_no_show_is_dropped_until_they_come_back_and_ranks_last(world):
    it = await WholeTournament.start(world, 3, rounds=3, format="melee")
    absent, *others = it.people
    await it.come(others[:1])
    assert "Waiting for" in others[0].hand.text and "Player1" in others[0].hand.text
    await it.come(others[1:])
    await world.wait(121)
    assert world.to_move(others)
    await it.play(absent=[absent])
    assert it.called == others
    await it.press(absent, "My table")
    assert "You play in round 3" in absent.last.text
    await it.play_round(2)
    assert it.called == it.people
    await it.play(absent=[absent])
    standings = await it.check_the_end()
    missed = standings["Player1"]
    assert (missed.rank, missed.rounds, missed.away) == (3, 2, True)
    await absent.slash("history")
    assert "Ended at" in absent.last.text and "Stopped" not in absent.last.text


async def test_a_latecomer_has_the_place_of_someone_who_left_during_a_deal(world):
    it = await WholeTournament.start(world, 4)
    leaver, *others = it.people
    await it.come(it.people)
    late = await it.newcomer()
    await leaver.slash("tournament list")
    await leaver.choose(leaver.last, "1")
    await leaver.press(leaver.last, "Leave")
    assert "You have left" in leaver.hand.text and not leaver.hand.moves
    await it.press(late, "Join")
    await it.press(late, "My table")
    assert "You play in round 2" in late.last.text
    await it.play(absent=[leaver])
    assert await it.play_round(2) == [*others, late]
    standings = await it.check_the_end()
    assert [one.rounds for one in standings.values()] == [1, 2, 2, 2, 1]
    assert [name for name, one in standings.items() if one.away] == ["Player1"]


async def test_people_forgotten_in_play_and_on_the_podium_leave_the_rest_whole(world):
    async def forget(person):
        await person.slash("forget")
        await person.press(person.last, "Erase my data")
        it.people.remove(person)
        shown = " ".join(one.text + one.alt for one in world.public())
        assert person.actor.name not in shown
        assert person.actor.name.encode() not in world.path.read_bytes()

    it = await WholeTournament.start(world, 5, duplicate=True)
    await it.come(it.people[:2])
    await forget(it.people[0])
    await it.play()
    assert await it.play_round(2) == it.people
    before = await it.check_the_end()
    placings = world.sql("SELECT * FROM tournament_placings")
    champion = min(it.people, key=lambda one: before[one.actor.name].rank)
    await forget(champion)
    assert world.sql("SELECT * FROM tournament_placings") == placings
    assert re.search(r" 1\. [^,]*Former player", it.message.alt)
    del before[champion.actor.name]
    assert sorted(it._check_lines(it.message.text, before)) == sorted(before)


# Created, joined, each round paired, a table opened, a card played, a round over, then counted.
_STAGE = (
    "SELECT (SELECT status FROM tournaments), EXISTS (SELECT 1 FROM tournament_entrants),"
    " count(*), count(table_id) > 0, EXISTS (SELECT 1 FROM moves WHERE author = 'person'),"
    " count(result) / 2, EXISTS (SELECT 1 FROM careers) FROM tournament_tables"
)


async def test_a_kill_at_each_stage_loses_and_doubles_nothing(world, monkeypatch, request):
    """It dies as each stage is stored or posted, before it can do what follows from it."""

    def stage(database):
        podium = any(one.alt for one in world.public())
        return podium, database.execute(_STAGE).fetchall()

    async def survive(action):
        await action
        await kills.recover()

    it = WholeTournament(world, await world.person("Olga", moderator=True), {"duplicate": True})
    kills = Kills(world, monkeypatch, stage)
    request.addfinalizer(kills.close)
    await survive(it.organiser.slash("tournament create", when="in 11 minutes", **it.options))
    for _ in range(2):
        await survive(it.press(await it.newcomer(), "Join"))
    await survive(world.wait(70))
    assert it.called == it.people
    await survive(world.wait(11 * 60 - 60))

    for number in (1, 2):
        assert f"**Round {number} of" in it.message.text and it.called == it.people
        await survive(it.come(it.people))
        if number == 1:
            await survive(world.to_move(it.people).play())
        while f"**Round {number} of 2**" in it.message.text:
            await survive(it.play())
        if number == 1:
            assert "Round 1 of 2 is over" in it.message.text
            await survive(world.wait(30))

    standings = await it.check_the_end()
    assert [(one.rounds, one.stand_in_moves) for one in standings.values()] == [(2, 0)] * 2
    posted = [str(one["content"]) + str(one["components"]) for one in kills.posts.values()]
    calls = [re.search(r"### 🏆|starts|round \d has begun", one)[0] for one in posted]
    assert calls == ["### 🏆", "starts", "round 1 has begun", "round 2 has begun"]
    assert len(kills.stages) >= 15
