import asyncio
import re
from functools import partial

import pytest

from bot.features.daily import challenge
from bot.features.daily import playing as daily
from bot.features.daily.env import Env
from bot.features.play.opening import TableStarter
from engine.game.seats import Team
from engine.players import Level
from tests.bot.shortcuts import DAY, HOUR, finish, jump_to, play_daily, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


def score_of(state):
    return state.match.sheet.total.ns + (500 if state.match.winners is Team.NS else 0)


def attempts(world):
    return world.sql("SELECT day, seed FROM tables ORDER BY id")


async def test_two_players_making_the_same_choices_get_the_same_game_in_private(world):
    ada, ben = await world.person("Ada"), await world.person("Ben")
    await ada.slash("daily")
    await ben.slash("daily")
    for _ in range(4):
        assert ada.hand.moves.keys() == ben.hand.moves.keys() != set()
        await ada.play()
        await ben.play()
    first, second = await finish(ada), await finish(ben)

    moves = "SELECT deal, seat, move FROM moves WHERE table_id = ? ORDER BY deal, number"
    assert world.sql(moves, first.id) == world.sql(moves, second.id)
    assert (first.match.rules.name, first.match.rules.target) == ("classic", 501)
    assert [first.level_of(seat) for seat in Team.EW.seats] == [Level.MEDIUM] * 2
    assert first.level_of(Team.NS.seats[1]) is Level.PARTNER
    assert "Rank **1** of 2" in ben.hand.text
    assert world.posts() == []


async def test_the_end_gives_the_score_rank_streak_par_and_averages_even_after_a_restart(world):
    ada, ben = await world.person("Ada"), await world.person("Ben")
    first = await play_daily(ada)
    # She played as Hard does here, so she made the par exactly.
    assert f"Par **{score_of(first)}** · matched!" in ada.hand.text
    assert f"{score_of(first)} points" in ada.hand.text
    second = await play_daily(ben, Level.EASY)
    assert score_of(second) != score_of(first)

    await world.restart()
    await ada.slash("daily")
    rank = 1 if score_of(first) > score_of(second) else 2
    assert f"Rank **{rank}** of 2 · 🔥 1 day in a row" in ada.hand.text
    ours, theirs = (state.match.sheet.lines[0].score.ns for state in (first, second))
    assert f"Deal 1: **{ours}** · average {round((ours + theirs) / 2)}" in ada.hand.text
    assert len(attempts(world)) == 2

    await world.restart(down=DAY)
    await play_daily(ada)
    assert "2 days in a row" in ada.hand.text
    await world.wait(2 * DAY)
    await ada.slash("stats")
    assert "Streak: **0** · longest: **2**" in ada.last.text


async def test_two_servers_have_their_own_deals_and_boards_beside_a_live_table(world):
    elsewhere = world.env.create_guild("Elsewhere").create_text_channel("cards")
    ada, ben = await world.person("Ada"), await world.person("Ben", channel=elsewhere)
    await ada.slash("start")
    await play_daily(ada)
    await ben.slash("daily")

    _, here, there = attempts(world)
    assert here[0] == there[0] and here[1] != there[1]
    await ben.slash("leaderboard")
    assert "Nobody is on this board yet" in ben.last.text


async def test_an_attempt_resumes_where_it_stopped_and_its_par_is_played_once(world, monkeypatch):
    pars, play_par = [], challenge.play_par
    monkeypatch.setattr(challenge, "play_par", lambda *given: pars.append(1) or play_par(*given))
    ada, ben = await world.person("Ada"), await world.person("Ben")
    await ada.slash("daily")
    await ada.play()
    moves = ada.hand.moves

    await ada.slash("daily")
    assert ada.hand.moves == moves
    monkeypatch.setenv("BELOTE_SECRET", "changed in the middle of the day")
    await world.restart(down=HOUR)
    await ada.slash("daily")
    assert ada.hand.moves == moves
    await ben.slash("daily")
    assert len(set(attempts(world))) == 1
    assert len(pars) == 1


async def test_two_commands_at_once_give_one_attempt(world, monkeypatch):
    open_table, begun = TableStarter.open, []

    async def twice(starter, request, *rest):
        monkeypatch.setattr(TableStarter, "open", open_table)
        again = partial(daily._play_today, world.env.bot.app.services[Env], request)
        begun.extend(await asyncio.gather(again(), again()))
        return await open_table(starter, request, *rest)

    monkeypatch.setattr(TableStarter, "open", twice)
    ada = await world.person("Ada")
    await ada.slash("daily")

    assert len(begun) == 2 and len(attempts(world)) == 1
    assert ada.last.moves


async def test_the_seed_and_download_wait_until_an_hour_after_midnight(world):
    ada = await world.person("Ada")
    await jump_to(world, "2026-01-01 23:50")
    seed = (await play_daily(ada)).match.seed.secret.hex()
    ending = ada.hand

    await world.wait(HOUR + 9 * 60)
    await ada.press(ending, "Download")
    assert "stay secret" in ada.last.text
    assert not any(seed in screen.text for screen in ada.sees())
    await world.wait(61)
    await ada.press(ending, "Download")
    assert seed.encode() in world.file(ada.last)


async def test_an_attempt_belongs_to_the_day_it_began_across_a_restart_at_midnight(world):
    ada, ben = await world.person("Ada"), await world.person("Ben")
    await jump_to(world, "2026-01-01 23:55")
    await ada.slash("daily")
    await ben.slash("daily")
    await world.restart(down=HOUR)

    await ada.slash("daily")
    assert "yesterday’s attempt" in ada.sees()[-2].text
    await finish(ada)
    assert "1 January 2026" in ada.hand.text
    await ada.press(ada.hand, "Play today’s daily")
    assert [day for day, _ in attempts(world)] == ["2026-01-01", "2026-01-01", "2026-01-02"]

    await world.wait(6 * 60)
    await ben.play()
    assert any("doesn’t rank" in screen.text for screen in ben.sees())
    await ben.slash("leaderboard", period="yesterday")
    assert "Ada" in ben.last.text and "Ben" not in ben.last.text
    await ben.slash("leaderboard")
    assert "Nobody" in ben.last.text


@pytest.mark.parametrize(
    ("midnight", "day", "hours"),
    [("2026-03-28 23:00", "2026-03-29", 23), ("2026-10-24 22:00", "2026-10-25", 25)],
)
async def test_a_french_servers_day_follows_paris_through_a_clock_change(
    world, midnight, day, hours
):
    salon = world.env.create_guild("Café", preferred_locale="fr").create_text_channel("belote")
    ada, ben = [await world.person(name, channel=salon) for name in ("Ada", "Ben")]
    await jump_to(world, midnight)
    await ada.slash("daily")
    await world.wait(hours * HOUR - 1)
    await ben.slash("daily")
    await world.wait(1)
    await ada.act(ada.hand, "refresh")
    await ada.forge(ada.hand, "belote:daily.")

    first, last_second, next_day = (day for day, _ in attempts(world))
    assert first == last_second == day < next_day


async def test_changing_the_zone_gives_no_second_attempt_and_reveals_nothing(world):
    ada = await world.person("Ada", moderator=True)
    await jump_to(world, "2026-01-02 11:00")
    await play_daily(ada)

    for zone in ("Pacific/Kiritimati", "Etc/GMT+12"):
        await ada.slash("settings", **{"time-zone": zone})
        await ada.slash("daily")
        await ada.press(ada.hand, "Download")
        assert "stay secret" in ada.last.text
    assert len(attempts(world)) == 1

    # It is still 2 January in the new zone, but those deals are now open to all.
    await jump_to(world, "2026-01-03 02:00")
    await ada.slash("daily")
    assert [day for day, _ in attempts(world)] == ["2026-01-02", "2026-01-03"]


async def test_a_result_is_shared_once_without_spoilers_and_only_by_its_player(world):
    ada, ben = await world.person("Ada", nick="**@everyone**"), await world.person("Ben")
    await play_daily(ben, Level.EASY)
    state = await play_daily(ada)
    ending, share = ada.hand, f"belote:share:{state.id}."

    await ben.forge(ben.hand, share)
    assert "Only your own daily" in ben.last.text
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await ada.press(ending, "Share")
    await ada.press(ending, "Share")
    await ada.forge(ending, share)

    (summary,) = world.posts()
    assert "already shared" in ada.last.text and "Shared" in ending.labels
    assert rf"\*\*@everyone\*\* scored **{score_of(state)}**" in summary.text
    numbers = set(map(int, re.findall(r"\d+", summary.text)))
    assert numbers <= {score_of(state), 2026, 1, 2} and not summary.alt
    assert len(re.findall("[🟩🟨🟥⬜]", summary.text)) == len(state.match.sheet.lines)
    cleo = await world.person("Cleo")
    await cleo.press(summary, "Play today’s daily")
    assert cleo.hand.moves
