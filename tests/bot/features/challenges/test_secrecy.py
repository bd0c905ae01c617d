"""Whatever someone who has yet to play reads is the same, however the others played."""

import inspect
import itertools
import re

import pytest

from bot.application import FEATURES
from bot.features.routes import Router
from engine.players import Level
from tests.bot.features.challenges.challengers import people, play_week, run_out
from tests.bot.shortcuts import DAY, finish, play_daily, quick_hard  # noqa: F401
from tests.bot.simulated import button_id
from tests.monkey.checks.secrecy import cards_in

pytestmark = pytest.mark.usefixtures("quick_hard")

# These begin the reader's own attempt, or give up their place.
OWN_PLAY = {"duel-play", "duel-decline", "league-quit"}


@pytest.fixture(autouse=True)
def _short_polls(world, monkeypatch):
    """simcord would sleep 50 ms after each of these hundreds of clicks, to see that it is done."""
    settle = world.env._settle_internal
    monkeypatch.setattr(
        world.env, "_settle_internal", lambda **named: settle(**named | {"idle": 0.001})
    )


async def duel(ada, ben):
    await ada.slash("challenge", member=ben.actor)
    return await finish(ada)


async def week(ada, ben):
    await ben.slash("league")
    return await play_week(ada)


async def daily(ada, ben):
    return await play_daily(ada)


PLAY = {duel: "duel-play:1", week: "league-play", daily: "daily"}


def all_of(world, screen):
    files = () if screen.alt else screen.stored.attachments
    data = (world.env.backend.cdn.get(one["url"]).decode() for one in files)
    options = (one for part in screen.parts for one in part.get("options", ()))
    listed = (one.get(key) or "" for one in options for key in ("label", "description"))
    return " ".join((screen.text, screen.alt, *screen.labels, *listed, *data))


def buttons_naming(number):
    """Yield an id for every button of any feature that names a table or a challenge."""
    for name, route in Router(FEATURES).clicks.items():
        names = [one.name for one in route.parameters]
        if name in OWN_PLAY or not {"table", "challenge_id", "duel_id", "week_id"} & {*names}:
            continue
        required = [one for one in route.parameters if one.default is inspect.Parameter.empty]
        values = ([number] if one.name == "table" else (0, 1) for one in required)
        yield from (button_id(name, *each) for each in itertools.product(*values))


@pytest.mark.parametrize("manager", [False, True])
@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("kind", [duel, week, daily])
async def test_nothing_of_a_deal_reaches_someone_who_has_yet_to_play_it(
    world, kind, begun, manager
):
    ada, ben = await world.person("Ada"), await world.person("Ben", moderator=manager)
    state = await kind(ada, ben)
    await ada.slash("stats")
    own_stats = ada.last.text
    if begun:
        await ben.slash("help")
        await ben.forge(ben.last, f"belote:{PLAY[kind]}.")
    own_hand = {one.id for one in ben.sees() if one.private}

    await ben.slash("history")
    await ben.slash("stats", member=ada.actor)
    stats = ben.last
    for period in ("today", "week", "all-time"):
        await ben.slash("leaderboard", period=period)
        if "Export" in ben.last.labels:
            await ben.press(ben.last, "Export")

    ids = list(buttons_naming(state.id))
    assert len(ids) > 60
    await ben.slash("help")
    carrier, read = ben.last, set()
    for custom_id in ids:
        await ben.forge(carrier, custom_id)
        read.add(all_of(world, carrier))
    read |= {all_of(world, one) for one in ben.sees() if one.id not in own_hand}

    assert f"Matches: **{int(kind is daily)}**" in own_stats and "against par" in own_stats
    assert "Matches: **0**" in stats.text and "against par" not in stats.text
    assert "Contracts taken" not in stats.text
    scores = {abs(one.score.ns - one.score.ew) for one in state.match.sheet.counts} - {0}
    for text in read:
        assert not cards_in(text) and state.match.seed.secret.hex() not in text, text
        assert not {int(one) for one in re.findall(r"(?<=[+−])\d+", text)} & scores, text
        assert not re.search(r"[♠♥♦♣]|Deal \d", text), text


async def test_a_player_reviews_at_once_but_the_seed_and_the_stats_wait_for_the_close(world):
    ada, ben = await people(world, "Ada", "Ben")
    await ada.slash("challenge")
    state = await finish(ada, Level.EASY)
    hand, seed = ada.last, state.match.seed.secret.hex()
    await ada.press(hand, "Review")
    assert "Review" in ada.last.text and "Download" not in hand.labels
    assert "stay secret" in await ada.refusal(hand, f"belote:download:{state.id}.")
    assert not any(seed in one.text for one in ada.sees())

    await ada.slash("stats")
    own_stats = ada.last.text
    await ben.slash("stats", member=ada.actor)
    assert "Contracts taken" in own_stats and "Contracts taken" not in ben.last.text

    await run_out(world)
    await ada.press(hand, "Download")
    assert seed.encode() in world.file(ada.last)
    await ben.slash("stats", member=ada.actor)
    assert ben.last.text == own_stats and "against par" in ben.last.text


@pytest.mark.parametrize("until", ["played", "closed"])
@pytest.mark.parametrize("kind", [duel, week, daily])
async def test_a_manager_moderates_a_result_blind_until_they_could_learn_nothing(
    world, kind, until
):
    ada, ben = await world.person("Ada"), await world.person("Ben", moderator=True)
    state = await kind(ada, ben)
    await ben.slash("help")
    await ben.forge(ben.last, f"belote:{PLAY[kind]}.")

    await ben.slash("moderate", member=ada.actor)
    panel = ben.last
    assert "Hidden until you have played" in panel.text
    read = [all_of(world, panel)]
    for step in (f"result-{state.id}", "mod-confirm", "mod-member", "mod-log", "1", "mod-confirm"):
        await (ben.act if step.startswith("mod-") else ben.choose)(panel, step)
        read.append(all_of(world, panel))
    assert "Voiding undone" in panel.text
    for text in read:
        # Apart from dates and ids, no number is as long as a score.
        undated = re.sub(r"<[t/][^>]+>|\d+ January 2026(, \d\d:\d\d)?", "", text)
        assert not re.search(r"\d\d|\d–|Won|Lost|Drawn", undated), text

    if until == "played":
        await finish(ben)
    else:
        await run_out(world)
        await world.restart(down=2 * DAY)
    await ada.slash("history")
    [result] = re.findall(r"\*\*1\.\*\* (.*) · <t", ada.last.text)
    await ben.slash("moderate", member=ada.actor)
    assert result in ben.last.text and "Hidden" not in all_of(world, ben.last)
