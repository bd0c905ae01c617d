import pytest

from bot.application import FEATURES
from bot.features.routes import Router
from bot.features.tournaments.screens import following
from bot.store.preferences import ServerSettings
from tests.bot.features.tournaments.directing import person
from tests.bot.features.tournaments.screens.open_round import begin, come, forged, table_ids
from tests.bot.shortcuts import quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


def stages(world):
    return [stage for (stage,) in world.sql("SELECT stage FROM tables ORDER BY id")]


def stand_in_moves(world):
    return world.sql("SELECT level FROM moves WHERE author = 'stand-in'")


async def test_a_table_deals_when_its_people_have_come(world):
    _, [[first, second]] = await begin(world, 2)
    await come(first)
    waiting = first.hand
    assert "Friday \\*club\\* · Round 1 of 1 · Table 1" in waiting.text
    assert f"Waiting for {second.actor.name}" in waiting.text and "<t:" in waiting.text
    assert not waiting.alt and not waiting.moves
    await come(second)
    assert first.hand.id == waiting.id and "Your cards" in first.hand.alt
    assert not stand_in_moves(world)


async def test_a_latecomer_takes_their_seat_from_medium_and_one_alone_has_a_clock(world):
    _, [[early, late]] = await begin(world, 2, deals=2)
    await come(early)
    await world.wait(100)
    await world.restart(down=200)
    await world.wait(100)
    assert stages(world) == ["lobby"]
    await world.wait(25)
    assert early.hand.moves and "<t:" in early.hand.text
    await world.wait(ServerSettings().clock + 1)
    assert "You ran out of time" in early.hand.text
    assert set(stand_in_moves(world)) == {("medium",)}
    await come(late)
    assert "A computer is playing for you" not in late.hand.text
    assert not [one for one in world.public() if "belote:hand:" in str(one.buttons)]


async def test_it_plays_on_with_nobody_there(world):
    run, _ = await begin(world, 2)
    await world.wait(121)
    assert stages(world) == ["finished"] and (await run.now()).round.over


async def test_leave_and_stop(world):
    _, [[first, second]] = await begin(world, 2, deals=2)
    await come(first, second)
    await first.slash("stop")
    assert "can’t be stopped" in first.last.text
    refusals = dict.fromkeys(("stand-up", "deal", "partner", "free-seats"), "doesn’t work any more")
    refusals |= {"rematch": "isn’t over yet", "stop": "can’t be stopped"}
    seats = world.sql("SELECT * FROM sitters")
    for action, refusal in refusals.items():
        assert action in Router(FEATURES).clicks
        assert refusal in (await forged(first, action, 1)).text, action
    assert world.sql("SELECT * FROM sitters") == seats
    await first.slash("leave")
    assert "You are still in the tournament" in first.last.text
    assert stages(world) == ["playing"] and "A computer is playing" in first.hand.text
    await first.press(first.hand, "I’m back")
    assert "A computer is playing" not in first.hand.text


@pytest.mark.parametrize("pace", [1])
async def test_the_hand_leads_to_the_next_round_and_the_history_names_it(world):
    run, [people] = await begin(world, 2, rounds=2)
    await come(*people)
    await run.play()
    await world.wait(3)
    ada = people[0]
    ended = ada.hand
    assert "Round 2 starts <t:" in ended.text
    assert "Next table" in ended.labels and "Rematch" not in ended.labels
    await world.wait(90)
    assert "Round 2 has started" in ended.text
    await ada.slash("history")
    assert "Friday \\*club\\* · round 1" in ada.last.text
    assert world.sql("SELECT matches FROM careers") == [(1,), (1,)]


async def test_at_the_time_limit_computers_finish(world):
    run, [people] = await begin(world, 2)
    await come(*people)
    world.sql("UPDATE tournament_rounds SET overtime_at = started_at")
    await world.restart()
    assert stages(world) == ["finished"] and (await run.now()).round.over
    assert all("ran out of time, and computers finished" in one.hand.text for one in people)


async def test_a_removed_player_and_a_cancelled_tournament_are_told(world):
    run, [[removed, other]] = await begin(world, 2, deals=2)
    await come(removed, other)
    hands = removed.hand, other.hand
    await run.remove(removed.id, person(999))
    assert "removed you" in hands[0].text and not hands[0].buttons
    await come(removed)
    assert world.sql("SELECT away FROM sitters WHERE user_id = ?", removed.id) == [(1,)]
    await run.cancel()
    assert "cancelled" in hands[1].text and not hands[1].moves
    assert stages(world) == ["stopped"]


@pytest.mark.parametrize("dealt", [False, True])
async def test_forgetting_everybody_keeps_the_table_going(world, dealt):
    _, [people] = await begin(world, 2)
    await come(*people[: 1 + dealt])
    for one in people:
        await one.slash("forget")
        await one.press(one.last, one.last.labels[0])
    assert stages(world) == ["finished"]
    assert world.sql("SELECT name FROM sitters") == [("",), ("",)]


async def test_watching_stays_current_and_is_bounded(world, monkeypatch):
    monkeypatch.setattr(following, "MOST_AT_A_TABLE", 1)
    run, [people] = await begin(world, 2)
    [table] = await table_ids(run)
    zoe, yan = await world.person("Zoe"), await world.person("Yan")
    assert "Your own table is in play" in (await forged(people[0], "follow", table)).text
    watched = await forged(zoe, "follow", table)
    assert "waiting for its players" in watched.text
    assert "already has its" in (await forged(yan, "follow", table)).text
    await come(*people)
    assert "deal 1 of 1" in watched.alt and "Your cards" not in watched.alt and not watched.moves
    await zoe.press(watched, "Stop watching")
    second = await forged(yan, "follow", table)
    await run.play()
    assert "no longer watching" in watched.text and "Download" in second.labels


async def test_the_time_limit_excuses_nobody_who_had_stopped_playing(world):
    run, [people] = await begin(world, 4, deals=2, rounds=1)
    await come(*people)
    await world.to_move(people).play()
    for _ in range(30):
        await world.wait(30)
    ended = await run.now()
    assert ended.round.overtime and ended.status.ended
    assert {line.away for line in ended.standings} == {True}
    assert world.sql("SELECT * FROM season_points") == []
