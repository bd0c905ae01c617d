import pytest

from engine.game.seats import Team
from tests.bot.shortcuts import finish, quick_hard  # noqa: F401


@pytest.mark.usefixtures("quick_hard")
async def test_whoever_is_left_before_any_play_is_told_how_to_earn_the_win(world):
    ada, ben = await world.deal(2, target=501)
    assert "stopping it is a loss" in ada.hand.text
    await ben.slash("leave")
    assert "stopping it is a loss" not in ada.hand.text
    assert "Ben left during the match, and forfeits it." in ada.hand.text
    assert "counts only once the match is played to its end" in ada.hand.text

    state = await finish(ada)

    ours, theirs = (state.match.sheet.total[team] for team in (Team.NS, Team.EW))
    assert "counts only" not in ada.hand.text
    assert f"Us {ours} – Them {theirs}" in ada.hand.text.replace("\u00a0", " ")
    assert world.sql("SELECT won, rating_change FROM sitters WHERE name = 'Ada'") == [(1, 0)]
    assert "themselves played only part of the match" in ada.hand.text
