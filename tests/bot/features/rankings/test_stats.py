import pytest

from bot.table import play
from tests.bot.features.settings.test_preferences import forget
from tests.bot.shortcuts import DAY, finish, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def test_a_forfeit_before_any_count_is_in_the_stats_and_the_history_alike(world):
    ada, ben = await world.deal(2)
    with world.env._bot_scope():
        await world.env.bot.app.tables.loaded[0].change(lambda state: play.stop(state, ada.id))
    await ada.slash("stats")
    assert "Matches: **1** · won: **0**" in ada.last.text
    await ada.slash("history")
    assert "Lost by forfeit, at 0–0" in ada.last.text and "rating\u00a0−" in ada.last.text
    assert not any(part["type"] == 3 for part in ada.last.parts), "there is nothing to review"
    for command in ("stats", "history"):
        await ben.slash(command)
        assert "haven’t finished a match" in ben.last.text


async def test_a_best_partner_has_won_a_match_and_has_not_been_forgotten(world):
    ada, ben, cleo, dan = await world.deal(4)
    state = await finish(ada)
    (winner, partner), loser = (
        ((ada, cleo), ben) if state.match.winners == "NS" else ((ben, dan), ada)
    )
    await winner.slash("stats")
    assert f"Best partner: **{partner.actor.name}** (1 won of 1)" in winner.last.text
    await forget(partner)
    for person in (winner, loser):
        await person.slash("stats")
        assert "No best partner" in person.last.text


async def test_stats_offer_the_daily_only_while_it_can_be_played(world):
    ada = await world.person("Ada")
    await ada.slash("daily")
    await ada.slash("stats")
    assert ada.last.labels == ["Play today’s daily"]
    await forget(ada)
    await ada.slash("stats")
    assert "is spent" in ada.last.text and not ada.last.buttons
    await world.restart(down=DAY)
    await ada.slash("stats")
    assert ada.last.labels == ["Play today’s daily"]
