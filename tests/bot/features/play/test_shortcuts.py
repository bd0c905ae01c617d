from dataclasses import replace

import pytest

from bot.features.learning.past import Past
from bot.runtime.timings import Timings
from bot.store.tables import TableStore
from bot.table.policy import Policy, Scheduled
from engine.game.seats import Seat
from tests.bot.conftest import draw_only_the_first
from tests.bot.features.play.lone_player import LonePlayer
from tests.bot.shortcuts import live_table, quick_hard  # noqa: F401
from tests.bot.simulated import fix_seeds

pytestmark = [pytest.mark.usefixtures("quick_hard"), pytest.mark.parametrize("pace", [1.1])]

# A deal whose last tricks are all the host's, if they pass and play their first legal card.
CLAIMABLE = 92


@pytest.fixture
def every_picture(monkeypatch):
    draw_only_the_first(monkeypatch, 0)
    return True


@pytest.mark.parametrize("forced_cards", [False, True])
async def test_every_finished_trick_is_seen_at_the_quickest_pace(world, monkeypatch, forced_cards):
    ada = await world.person("Ada")
    await ada.slash("preferences", pace="quickest", **{"forced-cards": forced_cards})
    sitting = await LonePlayer(ada, monkeypatch, taps_forced=not forced_cards).play(deals=1)
    assert len(sitting.tricks) == 8
    assert min(filter(None, sitting.tricks.values())) >= 1.39
    assert bool(world.sql("SELECT 1 FROM moves WHERE author = 'forced'")) == forced_cards


async def test_all_mine_outlasts_a_restart_and_next_deal_skips_its_count(world, monkeypatch):
    fix_seeds(monkeypatch, CLAIMABLE)
    [ada] = await world.deal(1)
    while "All mine" not in ada.hand.labels:
        await (ada.play() if ada.hand.moves else world.wait(10))
    [claim] = (one["custom_id"] for one in ada.hand.buttons if one["label"] == "All mine")
    hand, messages = ada.hand, len(ada.sees())
    await ada.forge(hand, claim)
    await ada.forge(hand, claim)
    assert "The rest is yours" in hand.text and not hand.moves and len(ada.sees()) == messages

    await world.restart()
    while "Next deal" not in hand.labels:
        await world.wait(2)
    await ada.press(hand, "Next deal")
    assert world.sql("SELECT deal FROM tables") == [(2,)] and "Next deal" not in hand.labels
    own = world.sql(
        "SELECT number, author FROM moves WHERE seat = 'S' AND deal = 1 ORDER BY number"
    )
    assert [author for _, author in own[-3:]] == ["all-mine"] * 3
    with world.env._bot_scope():
        [table] = world.env.bot.app.tables.loaded
        deals = await world.env.bot.app.services[TableStore].deals(table.state.id)
    past = Past(table.state, table.state.match.sheet, deals)
    judged = past.deal(1).made_by(Seat.SOUTH)
    assert judged == {number for number, author in own if author == "person"}


async def test_a_pace_is_a_players_own_only_when_they_play_alone(world):
    ada = await world.person("Ada")
    await ada.slash("preferences")
    await ada.press(ada.last, "Your pace and forced cards")
    await ada.choose(ada.last, "slow")
    await ada.press(ada.last, "Play them for me")
    assert "**Slow**" in ada.last.text and "**played for you**" in ada.last.text

    await ada.slash("daily")
    [daily] = world.env.bot.app.tables.loaded
    assert daily.timing.pace == 2
    shared = live_table("SE").with_sitter(Seat.SOUTH, person=daily.state.sitters[Seat.SOUTH].person)
    timing = world.env.bot.app.services[Timings].at(shared)
    assert (timing.pace, timing.forced) == (1.1, {Seat.SOUTH})

    class Awaited(Policy):
        time_control = Scheduled()

    awaited_by_others = replace(daily.state, policy=Awaited())
    assert world.env.bot.app.services[Timings].at(awaited_by_others).pace == 1.1


async def test_a_lone_players_count_waits_for_them(world):
    [ada] = await world.deal(1)
    while not (world.played_out() and "Next deal" in ada.hand.labels):
        await (ada.play() if ada.hand.moves else world.wait(2))
    [(deal,)] = world.sql("SELECT deal FROM tables")

    await world.wait(300)
    assert world.sql("SELECT deal FROM tables") == [(deal,)]
    assert "when you are ready" in ada.hand.text and "waits for Ada" in world.table.text
    await ada.press(ada.hand, "Next deal")
    assert world.sql("SELECT deal FROM tables") == [(deal + 1,)]


async def test_cards_are_not_lit_under_the_tap_that_took(world, first_to_bid):
    [ada] = await world.deal(1)
    await ada.play(next(move for move in ada.hand.moves if move != "pass"))
    assert "Trumps" in ada.hand.alt and not ada.hand.moves
    await world.wait(1.2)
    assert len(ada.hand.moves) == 8
