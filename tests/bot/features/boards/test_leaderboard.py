import re

import pytest

from bot.features.rankings.career_store import feats_in
from engine.game.seats import Team
from tests.bot.features.boards.members import stand_members
from tests.bot.shortcuts import finish, jump_to, play_daily, quick_hard, stand  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def test_the_longer_boards_add_up_daily_scores(world):
    ada, scores = await world.person("Ada"), []
    for day in ("2026-01-31", "2026-02-01", "2026-02-02", "2026-02-03"):
        await jump_to(world, day)
        scores.append((await play_daily(ada)).policy.result.score)

    await ada.slash("leaderboard")
    board = ada.last
    wanted = {
        "today": scores[3:],
        "yesterday": scores[2:3],
        "week": scores[2:],
        "month": scores[1:],
        "all-time": scores,
    }
    for period, counted in wanted.items():
        await ada.choose(board, period)
        assert f"🥇 Ada · **{sum(counted)}** ← you" in board.text and "1 player" in board.text
        assert f"Rank 1, Ada, {sum(counted)}." in board.alt
    await ada.slash("stats")
    assert "Play today’s daily" not in board.labels
    assert f"Finished: **4** · best score: **{max(scores)}**" in ada.last.text
    assert "Streak: **4**" in ada.last.text


async def test_equal_scores_share_a_rank_across_pages_and_the_callers_row_always_shows(world):
    ada = await world.person("Ada")
    scores = [900, 900, 800, *range(700, 695, -1), *[600] * 4, *range(500, 490, -1)]
    people = [(f"P{key}", score) for key, score in enumerate(scores, 1)]
    stand_members(world, "all", people)
    stand(world, "all", [(ada.id, "Ada", 10)])

    def ranks():
        return list(map(int, re.findall(r"Rank (\d+)", board.alt)))

    await ada.slash("leaderboard", period="all-time")
    board = ada.last
    assert ranks() == [1, 1, 3, 4, 5, 6, 7, 8, 9, 9, 23]
    assert "`23` Ada · **10** ← you" in board.text and "Page 1 of 3" in board.text
    await ada.press(board, "Next")
    assert ranks() == [9, 9, *range(13, 21), 23]
    await ada.press(board, "My page")
    assert ranks() == [21, 22, 23]
    await ada.forge(board, f"belote:board:all-time:{2**62}.")
    assert "Page 3 of 3" in board.text


async def test_an_empty_board_invites_one_to_play(world):
    ada = await world.person("Ada")
    await ada.slash("leaderboard", period="rating")
    assert "/belote start" in ada.last.text
    await ada.choose(ada.last, "week")
    await ada.press(ada.last, "Play today’s daily")
    assert ada.hand.moves


async def test_names_on_a_board_stay_text(world):
    ada = await world.person("Ada")
    stand_members(world, "all", [("*<@1>_" * 5 + str(key), key) for key in range(1, 12)])
    await ada.slash("leaderboard", period="all-time")
    assert r"\*\<@1\>\_" in ada.last.text and "<@1>" not in ada.last.text


async def test_stats_count_a_rated_match_for_each_member(world):
    ada, ben, cleo = await world.deal(3)
    await ben.slash("stats", member=ada.actor)
    assert "Ada hasn’t finished a match" in ben.last.text
    state = await finish(ada)
    await world.restart()

    await ben.slash("stats", member=ada.actor)
    won = int(state.match.winners is Team.NS)
    assert f"Matches: **1** · won: **{won}**" in ben.last.text
    assert ("Best partner: **Cleo** (1 won of 1)" if won else "No best partner") in ben.last.text
    taker = max(
        (ada, ben, cleo), key=lambda one: feats_in(state.match.sheet.counts, state.seat_of(one.id))
    )
    taken, made, capots, belotes, *_ = feats_in(state.match.sheet.counts, state.seat_of(taker.id))
    await taker.slash("stats")
    assert f"taken: **{taken}** · made: **{made}**" in taker.last.text
    assert f"Belotes: **{belotes}** · capots: **{capots}**" in taker.last.text
    await cleo.slash("leaderboard", period="rating")
    ratings = dict(re.findall(r"(\w+) · \*\*(\d+)", cleo.last.text))
    assert ratings["Ada"] == ratings["Cleo"]
    assert (int(ratings["Ada"]) > 1000 > int(ratings["Ben"])) == bool(won)
