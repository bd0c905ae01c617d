"""The daily of those who play outside a server."""

import sqlite3
from contextlib import closing

import pytest

from bot.features.boards import leaderboard
from bot.features.daily import challenge
from bot.languages import language
from engine.players import Level
from tests.bot.shortcuts import DAY, HOUR, jump_to, play_daily, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


@pytest.fixture(autouse=True)
def _no_par_played(monkeypatch):
    async def play_par(*_):
        return 500

    monkeypatch.setattr(challenge, "play_par", play_par)


def crowd(world, board, scores):
    """Put strangers on a worldwide board, under names that the bot would never have stored."""
    for user_id, score in enumerate(scores, 7001):
        world.sql(
            "INSERT OR IGNORE INTO careers"
            " (guild_id, user_id, name, username, matches, wins, taken, made, capots, belotes)"
            " VALUES (0, ?, 'Stranger', 'stranger', 1, 0, 0, 0, 0, 0)",
            user_id,
        )
        world.sql("INSERT INTO standings VALUES (0, ?, ?, ?, 1, 0)", board, user_id, score)


async def test_it_has_its_own_deals_rank_and_streak_and_touches_no_server(world):
    await jump_to(world, "2031-01-10 12:00")
    member = await world.person("Ada")
    ada, ben = world.in_dm(member), world.in_dm("Ben", locale="fr")
    await member.slash("daily")
    await ada.slash("daily")
    await ada.play()
    moves = ada.hand.moves
    await world.restart()
    await ada.slash("daily")
    assert ada.hand.moves == moves
    await play_daily(ada)
    await play_daily(ben, Level.EASY)
    (_, at_home), (_, hers), (_, his) = world.sql("SELECT id, seed FROM tables ORDER BY id")
    assert hers == his != at_home
    assert "sur 2" in ben.hand.text and "moyenne mondiale" in ben.hand.text
    assert world.sql("SELECT DISTINCT guild_id FROM standings") == [(0,)]
    assert world.sql("SELECT guild_id, name, username FROM careers") == [(0, "", "")] * 2

    await ben.act(ben.hand, "share")
    [shared] = world.public(ben.channel)
    assert "Défi mondial" in shared.text and "Ben" in shared.text and "Ada" not in shared.text
    assert "Personne d’autre ne le voit" in ben.last.text and "Partager" in ben.hand.labels
    await member.slash("stats")
    assert "haven’t finished a match on this server" in member.last.text

    # It is tomorrow in Paris, and not yet on the server.
    await jump_to(world, "2031-01-10 23:30")
    await play_daily(ada)
    assert (
        "Worldwide Daily · 11 January 2031" in ada.hand.text and "2 days in a row" in ada.hand.text
    )
    await ada.slash("stats")
    for said in ("outside servers", "Matches: **2**", "Streak: **2**", "rank **1** of 2"):
        assert said in ada.last.text
    assert "rated" not in ada.last.text
    assert world.sql("SELECT day FROM days WHERE guild_id = 0 AND settled") == [("2031-01-10",)]
    assert world.public() == [] == world.sql("SELECT * FROM period_podiums WHERE guild_id = 0")


@pytest.mark.parametrize("every_picture", [True])
async def test_no_board_picture_post_file_or_button_names_a_stranger(world, monkeypatch):
    drawn, draw = [], leaderboard.board_picture
    monkeypatch.setattr(
        leaderboard, "board_picture", lambda *all: drawn.append(all[2]) or draw(*all)
    )
    ada, ben = world.in_dm("Ada"), world.in_dm("Ben")
    state = await play_daily(ada)
    crowd(world, "all", range(5000, 5012))
    await ada.slash("leaderboard", period="all-time")
    board = ada.last
    assert "`13` Ada" in board.text and "13 players" in board.text
    assert board.text.count("Anonymous ·") == 10
    await ada.press(board, "Post")
    [posted] = world.public(ada.channel)
    assert "`13` Ada" in posted.text
    await ada.press(board, "Export")
    file = world.file(ada.last).decode("utf-8-sig").splitlines()
    assert file[:2] == ["rank,points,played,wins", "1,5011,1,0"] and len(file) == 14
    assert "tranger" not in repr([drawn, *((one.text, one.alt) for one in (board, posted))])

    await ben.slash("leaderboard", period="all-time")
    await ben.press(ben.last, "Next")
    assert "`13` Anonymous" in ben.last.text
    await ben.slash("stats", member=ada.actor)
    assert "private" in ben.last.text
    for period in ("rating", "season"):
        await ben.slash("leaderboard", period=period)
        assert "kept by each server" in ben.last.text
    # Her deals are public by now, but not that she played them.
    await world.restart(down=2 * DAY)
    for action in ("log:{}:0", "review:{}:0", "download:{}", "refresh:{}"):
        told = await ben.refusal(ben.last, f"belote:{action.format(state.id)}")
        assert told == language("en")("refuse-stranger"), action
    assert "Ada" not in repr([drawn[2:], [(one.text, one.alt) for one in ben.sees()]])


async def test_forgetting_erases_it_and_gives_no_second_attempt(world):
    await jump_to(world, "2031-01-10 12:00")
    ada = world.in_dm("Ada")
    await play_daily(ada)
    await ada.slash("forget")
    await ada.act(ada.last, "erase")
    with closing(sqlite3.connect(world.path)) as connection:
        stored = "".join(connection.iterdump())
    assert str(ada.id) not in stored and "'Ada'" not in stored
    assert world.sql("SELECT 1 FROM tables") == []
    kept = [(board,) for board in ("day 2031-01-10", "month 2031-01-01", "week 2031-01-06")]
    assert world.sql("SELECT board FROM score_counts ORDER BY 1") == kept
    await ada.slash("daily")
    assert "already had today’s attempt" in ada.last.text
    await ada.slash("stats")
    assert "worldwide daily is spent" in ada.last.text
    await world.restart(down=DAY)
    assert world.sql("SELECT * FROM spent_attempts") == []


async def test_an_outage_keeps_the_streak_and_no_sweep_or_manager_reaches_it(world):
    await jump_to(world, "2031-01-10 12:00")
    manager = await world.person("Ada", moderator=True)
    ada = world.in_dm(manager)
    state = await play_daily(ada)
    await manager.slash("moderate", member=manager.actor)
    told = await manager.refusal(manager.last, f"belote:mod-void:{ada.id}:result-{state.id}")
    assert told == language("en")("refuse-mod-result-gone")
    assert "Confirm" not in manager.last.labels
    await manager.forge(manager.last, f"belote:mod-sanction:removal:{ada.id}")
    await manager.press(manager.last, "Confirm")
    for _ in range(2):
        await world.restart(down=31 * DAY + HOUR)
    assert world.sql("SELECT * FROM departures") == []
    await ada.slash("stats")
    assert "Streak: **1**" in ada.last.text and "rank **1** of 1" in ada.last.text
