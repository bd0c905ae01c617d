import asyncio
from datetime import timedelta

import pytest

from bot.features.learning.commentary import reason_sentence
from bot.features.watch import game as watch
from bot.features.watch.game import WatchPolicy
from bot.languages import language
from bot.table.pacing import AutoStep, Timing, next_step
from engine.game.deal import Deal
from engine.game.seats import Team
from engine.game.view import view_of
from engine.players import Level
from tests.bot.features.learning.learners import finish_deal, id_of, state
from tests.bot.shortcuts import NOON, live_table

MEDIUM = {"north-south": "medium", "east-west": "medium"}


async def watching(world, **options):
    ada = await world.person("Ada")
    await ada.slash("watch", **(MEDIUM | options))
    return ada


def made(world):
    return world.sql("SELECT count(*) FROM moves")[0][0]


async def test_a_watched_game_starts_paused_and_face_up_with_the_chosen_terms(world):
    await watching(world, **{"north-south": "expert"}, rules="casual", target=101)
    await world.wait(60)
    assert made(world) == 0
    assert world.table.labels == ["Next", "Play", "×1", "Log", "Stop"]
    assert world.table.alt.count(" holds ") == 4
    assert state(world).setup.levels == {Team.NS: Level.EXPERT, Team.EW: Level.MEDIUM}
    assert "Casual · to 101" in world.table.text


async def test_next_makes_exactly_one_move_with_its_reason_even_across_deals(world):
    ada, counts = await watching(world, target=1000), 0
    for clicks in range(1, 200):
        await ada.press(world.table, "Next")
        assert made(world) == clicks
        match, last = state(world).match, state(world).entries[-1]
        before = Deal.start(match.rules, match.deal.dealer, match.deal.deck)
        view = view_of(before.replay(match.deal.moves[:-1]), last.seat)
        assert reason_sentence(language("en"), view, last.choice) in world.table.text
        counts += "→ **" in world.table.text
        if counts and len(state(world).entries) == 1:
            break
    assert counts == 1


async def test_a_double_click_on_next_makes_one_move_even_across_deals(world):
    ada = await watching(world, target=1000)
    for deal in (1, 2):
        screen, button = world.table, id_of(world.table, "watch-next")
        await asyncio.gather(ada.forge(screen, button), ada.forge(screen, button))
        await ada.forge(screen, button)
        assert state(world).position == (deal, 1)
        await finish_deal(world)


@pytest.mark.parametrize("pace", [1])
async def test_play_runs_at_the_chosen_speed_until_paused(world):
    ada = await watching(world)
    await ada.act(world.table, "watch-run")
    await world.wait(10)
    slow = made(world)
    await ada.act(world.table, "watch-speed")
    await world.wait(10)
    assert 2 <= slow < made(world) - slow
    await ada.press(world.table, "Pause")
    paused = made(world)
    await world.wait(20)
    assert made(world) == paused
    assert world.table.labels[:3] == ["Next", "Play", "×2"]


async def test_a_game_played_to_its_end_can_be_reviewed_by_anyone(world):
    ada, eve = await watching(world, target=101), await world.person("Eve")
    await ada.press(world.table, "Play")
    assert "🏆" in world.table.text
    await eve.press(world.table, "Review")
    await eve.choose(eve.last, "1")
    assert "Deal 1 · Bidding" in eve.last.text
    assert "✅" not in eve.last.text


async def test_only_the_starter_or_a_moderator_drives_it_even_after_a_restart(world):
    ada = await watching(world)
    eve, max_ = await world.person("Eve"), await world.person("Max", moderator=True)
    await world.restart()
    for label in ("Next", "Play", "×1", "Stop"):
        await eve.press(world.table, label)
        assert f"<@{ada.id}>" in eve.last.text
    assert (made(world), len([one for one in eve.sees() if one.private])) == (0, 4)
    await max_.press(world.table, "Next")
    await max_.press(world.table, "Stop")
    assert made(world) == 1
    assert "stopped" in world.table.text


async def test_the_buttons_of_a_watched_game_do_nothing_to_a_table_of_people(world):
    (ada,) = await world.deal(1)
    before = state(world)
    await ada.forge(world.table, "belote:watch-next:1:{}:{}.".format(*before.position))
    assert state(world).entries == before.entries
    assert "doesn’t work" in ada.last.text


async def test_left_alone_it_ends_and_frees_the_channel(world):
    ada = await watching(world)
    await world.wait(9 * 60)
    await ada.press(world.table, "Next")
    await world.wait(9 * 60)
    assert "Next" in world.table.labels
    await world.wait(2 * 60)
    assert "stopped" in world.table.text
    await ada.slash("start")
    assert "Deal" in world.table.labels


def test_a_game_that_plays_on_is_given_half_an_hour():
    playing = watch.run(live_table(seats="", policy=WatchPolicy()), True, NOON)
    cues = (next_step(playing, Timing(1, 60), NOON + timedelta(minutes=m)) for m in (29, 30))
    assert [cue.step for cue in cues] == [AutoStep.COMPUTER_MOVE, AutoStep.STOP]


async def test_in_a_taken_channel_it_is_offered_one_thread(world):
    await world.seat(1)
    eve = await world.person("Eve")
    await eve.slash("watch", rules="federation")
    offer, button = eve.last, id_of(eve.last, "watch-thread")
    await eve.press(offer, "Open a thread")
    watched = state(world, 2)
    assert f"<#{watched.venue.channel_id}>" in eve.last.text
    assert watched.venue.channel_id != world.channel.id
    assert watched.match.rules.litige
    assert await eve.refusal(offer, button) == language("en")("refuse-thread-opened")
    assert world.sql("SELECT count(*) FROM tables") == [(2,)]
