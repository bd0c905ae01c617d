import asyncio
import csv
import re
from dataclasses import replace
from functools import partial

import pytest

from bot.features.seasons.scoring import Recounts
from bot.features.tournaments.model.tournament import Entrant, Format, Round, RoundTable, Status
from bot.features.tournaments.running.commits import Commits
from bot.languages import language
from bot.table.people import Person
from engine.game.seats import Points
from engine.game.seed import Seed
from engine.tournament.seating import RoundSeating
from engine.tournament.standings import Moves, TableResult
from tests.bot.features.moderation.test_panels import take, undo
from tests.bot.features.settings.test_preferences import forget
from tests.bot.features.tournaments.directing import Directed, service, within
from tests.bot.kills import Kills
from tests.bot.shortcuts import quick_hard  # noqa: F401

REMOVE = language("en")("mod-button-impose-removal")


async def played(world, *placings):
    """End a tournament with these (person, rank), or (person, rank, "away"), each at a table."""
    entrants, tables, now = {}, [], world.env.now()
    for number, (one, rank, *away) in enumerate(placings, 1):
        entrants[number] = Entrant(number, Person(one.id, one.actor.name, one.actor.name))
        seating = RoundSeating((number, -3 * number), (1 - 3 * number, 2 - 3 * number))
        result = TableResult(seating, (Points(100 - rank, 0),), {number: Moves(0, len(away))})
        tables.append(RoundTable(number, seating, result=result))
    rounds = (Round(1, Seed(bytes(32)), tuple(tables), now, now, ended_at=now),)
    ended = {"status": Status.FINISHED, "ended_at": now, "entrants": entrants, "rounds": rounds}
    made = await Directed.create(world, 0, format=Format.MELEE)
    await within(world, service(world, Commits).change(made.id, partial(replace, **ended)))


def scores(screen):
    return {
        name: int(score)
        for name, score in re.findall(
            r"((?:Former player )?\w+|Former player) · \*\*(\d+)", screen.text
        )
    }


def podiums(world):
    return [one for one in world.public() if "Podium of season" in one.text]


async def season(person):
    await person.slash("leaderboard", period="season")
    return person.last


async def hall(person):
    await person.press(await season(person), "Hall of fame")
    return person.last


async def close(manager):
    board = await season(manager)
    await manager.act(board, "close-season")
    await manager.act(board, "confirm-season")
    return board


@pytest.fixture
async def people(world):
    return [
        await world.person(one, moderator=one == "Ada") for one in ("Ada", "Ben", "Cleo", "Dan")
    ]


async def test_a_season_adds_a_point_for_playing_and_one_for_each_player_behind(world, people):
    ada, ben, cleo, dan = people
    board = await season(ada)
    assert "Nobody is ranked" in board.text and board.labels == []
    await ada.forge(board, "belote:confirm-season:1:0.")
    assert "nothing to close" in ada.last.text
    await played(world, (ada, 1), (ben, 1), (cleo, 3), (dan, 4, "away"))
    await played(world, (cleo, 1), (ben, 2), (ada, 3))
    board = await season(ben)
    assert scores(board) == {"Ada": 3, "Ben": 4, "Cleo": 4}
    assert "After 2 tournaments" in board.text and board.labels == ["Post", "Export"]


@pytest.mark.usefixtures("quick_hard")
async def test_a_closed_season_follows_moderation_and_forgetting(world, people):
    ada, ben, *_ = people
    real = await Directed.create(world, 0)
    for one in people:
        await real.join(Person(one.id, one.actor.name, one.actor.name))
    await real.start()
    await real.play()
    points = scores(await season(ada))
    assert sorted(points.values()) == [1, 1, 3, 3]
    await close(ada)

    await ada.slash("moderate", member=ben.actor)
    await ada.choose(ada.last, f"tournament-{real.id}")
    await ada.press(ada.last, "Confirm")
    assert scores(await hall(ada)) == {}
    await undo(ada, 1)
    assert scores(await hall(ada)) == points
    await take(ada, ben, REMOVE)
    assert scores(await hall(ada)).keys() == {"Ada", "Cleo", "Dan"}
    await undo(ada, 3)
    await forget(ben)
    points["Former player"] = points.pop("Ben")
    assert scores(await hall(ada)) == points
    assert world.sql("SELECT * FROM standings WHERE user_id = ?", ben.id) == []


async def test_forgetting_moves_nobody_elses_points(world, people):
    ada, ben, cleo, dan = people
    await played(world, (ada, 1), (ben, 2), (cleo, 3), (dan, 4))
    await take(ada, dan, REMOVE)
    assert scores(await season(ada)) == {"Ada": 3, "Ben": 2, "Cleo": 1}
    await forget(cleo)
    await forget(dan)
    await world.restart()
    assert scores(await season(ada)) == {"Ada": 3, "Ben": 2, "Former player": 1}
    await take(ada, ben, REMOVE)
    await undo(ada, 2)
    assert scores(await season(ada)) == {"Ada": 3, "Ben": 2, "Former player": 1}


async def test_closing_asks_again_if_the_podium_has_changed_and_two_managers_close_once(
    world, people
):
    ada, ben, cleo, _ = people
    chief = await world.person("Chief", moderator=True)
    await played(world, (ada, 1), (ben, 2), (cleo, 3))
    await ada.act(own := await season(ada), "close-season")
    await take(chief, ben, REMOVE)
    await ada.act(own, "confirm-season")
    assert "still open" in own.text and scores(own) == {"Ada": 2, "Cleo": 1}
    await chief.act(other := await season(chief), "close-season")
    confirm = own.buttons[0]["custom_id"]
    await asyncio.gather(ada.forge(own, confirm), chief.forge(other, confirm))
    assert sorted("already closed" in one.text for one in (own, other)) == [False, True]
    assert len(podiums(world)) == 1


async def test_closing_asks_first_and_closes_one_season_once(world, people):
    ada, ben, cleo, _ = people
    await played(world, (ada, 1), (ben, 2))
    board = await season(ada)
    await ada.press(board, "Close the season")
    assert "Close season 1?" in board.text and "under way" not in board.text
    await ben.forge(await season(ben), "belote:confirm-season:1:1.")
    assert "Manage Server" in ben.last.text

    await played(world, (cleo, 1), (ben, 2), (ada, 3))
    await ada.press(board, "Close the season")
    assert "still open" in board.text and podiums(world) == []
    await world.restart()
    await ada.press(board, "Close the season")
    (podium,) = podiums(world)
    assert "Podium of season 1" in podium.text
    assert scores(podium) == {"Ada": 3, "Ben": 3, "Cleo": 3}

    await played(world, (ben, 1))
    await played(world, (ben, 1))
    for late in ("confirm-season:1:2", "season-podium:1"):
        await ada.forge(board, f"belote:{late}.")
        assert "Season 1 is already closed" in board.text and len(podiums(world)) == 1
    assert scores(await season(ada)) == {"Ben": 2} and "Season 2" in ada.last.text


async def test_the_question_tells_of_a_tournament_under_way(world, people):
    ada = people[0]
    await played(world, (ada, 1))
    await (await Directed.create(world, 4)).start()
    await ada.press(board := await season(ada), "Close the season")
    assert "it counts for season 2" in board.text
    await ada.press(board, "Keep it open")
    assert scores(board) == {"Ada": 1} and world.sql("SELECT * FROM seasons") == []


async def test_a_lost_podium_is_told_and_can_be_posted(world, people):
    ada = people[0]
    await played(world, (ada, 1))
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=403)
    board = await close(ada)
    assert "couldn’t be posted" in board.text and podiums(world) == []
    await ada.press(board, "Hall of fame")
    await ada.choose(board, "1")
    await ada.press(board, "Post its podium")
    assert len(podiums(world)) == 1


async def test_the_hall_of_fame_pages_and_follows_the_placings(world, people):
    ada, ben, *_ = people
    await played(world, (ada, 1), (ben, 2))
    await close(ada)
    for number in range(2, 6):
        world.sql("INSERT INTO seasons VALUES (?, ?, 0)", world.guild.id, number)
    await ben.press(podiums(world)[0], "Hall of fame")
    hall = ben.last
    assert re.findall(r"Season (\d)", hall.text) == list("5432")
    await ben.press(hall, "Next")
    assert scores(hall) == {"Ada": 2, "Ben": 1}

    await take(ada, ada, REMOVE)
    await ben.choose(hall, "1")
    assert "🥇 Ben · **1**" in hall.text and "Final" in hall.text and "Ada" not in hall.text


@pytest.mark.parametrize("name", ["Ben", "Former player"])
async def test_a_champion_who_leaves_or_is_forgotten_keeps_the_title(world, people, name):
    ada, ben, cleo, _ = people
    await played(world, (ben, 1), (cleo, 2), (ada, 3))
    await played(world, (ben, 1), (cleo, 2))
    await close(ada)
    if name == "Ben":
        world.env.backend.remove_member(world.guild.id, ben.id)
    else:
        await forget(ben)
    await world.restart()

    podium = f"🥇 {name} · **5**\n🥈 Cleo · **3**\n🥉 Ada · **1**"
    shown = await hall(ada)
    assert podium in shown.text and "2 tournaments" in shown.text
    await ada.choose(shown, "1")
    assert podium in shown.text and "3 players" in shown.text
    await ada.press(shown, "Export")
    rows = list(csv.reader(world.file(ada.last).decode("utf-8-sig").splitlines()))[1:]
    assert [(row[0], row[3]) for row in rows] == [("1", "5"), ("2", "3"), ("3", "1")]
    assert ("Ben" in rows[0]) == (name == "Ben")

    await take(ada, cleo, REMOVE)
    await world.wait(1)
    assert f"🥇 {name} · **3**\n🥈 Ada · **1**" in (await hall(ada)).text
    await undo(ada, 1)
    await world.wait(1)
    assert podium in (await hall(ada)).text


async def test_two_forgotten_people_keep_a_line_each(world, people):
    ada, ben, cleo, _ = people
    await played(world, (ben, 1), (ada, 2))
    await played(world, (cleo, 1), (ada, 2), (ben, 3))
    await played(world, (cleo, 1), (ada, 2))
    await close(ada)
    await forget(ben)
    await forget(cleo)
    await world.wait(1)
    assert scores(await hall(ada)) == {"Former player 1": 5, "Ada": 4, "Former player 2": 3}


async def test_a_removal_changes_the_title_of_someone_who_has_left(world, people):
    ada, ben, *_ = people
    await played(world, (ben, 1), (ada, 2))
    await close(ada)
    await take(ada, ben, REMOVE)
    world.sql("UPDATE absentees SET present = 0")
    world.env.backend.remove_member(world.guild.id, ben.id)
    assert "🥇 Ada" in (await hall(ada)).text
    await undo(ada, 1)
    assert "🥇 Ben · **2**\n🥈 Ada" in (await hall(ada)).text
    # The simulator can only name a member. The bot still has him as gone.
    world.env.backend.add_member(world.guild.id, ben.id)
    await take(ada, ben, REMOVE)
    assert "🥇 Ada" in (await hall(ada)).text
    assert world.sql("SELECT score, people FROM score_counts") == [(1, 1)]


async def test_a_removal_outlasts_a_restart_and_an_erasure_that_come_before_its_recount(
    world, people, monkeypatch
):
    async def never(self):
        pass

    ada, ben, cleo, _ = people
    await played(world, (ada, 1), (ben, 2), (cleo, 3))
    with monkeypatch.context() as patch:
        patch.setattr(Recounts, "run_after_commit", never)
        await take(ada, cleo, REMOVE)
        await forget(cleo)
    await world.restart()
    assert scores(await season(ada)) == {"Ada": 2, "Ben": 1}


async def test_a_kill_as_a_season_closes_neither_loses_its_podium_nor_repeats_it(
    world, people, monkeypatch
):
    ada = people[0]
    await played(world, (ada, 1))
    await ada.act(board := await season(ada), "close-season")
    kills = Kills(
        world, monkeypatch, lambda db: db.execute("SELECT season FROM seasons").fetchall()
    )
    await ada.act(board, "confirm-season")
    await kills.recover()
    kills.close()
    assert len(kills.stages) == 3 and len(podiums(world)) == 1


async def test_a_podium_that_discord_fails_to_take_is_promised_and_comes_by_itself(world, people):
    ada = people[0]
    await played(world, (ada, 1))
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503, times=3)
    board = await close(ada)
    assert "as soon as Discord answers" in board.text and podiums(world) == []
    await world.wait(180)
    assert len(podiums(world)) == 1
