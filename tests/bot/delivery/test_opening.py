"""A feature can open a kind of table of its own, with no click."""

import gc
import weakref
from dataclasses import dataclass, replace

import pytest

from bot import application
from bot.delivery.screens import Opener, new_table
from bot.delivery.table_messages import Presenter
from bot.events import Events
from bot.features.play.hand_message import hand_message
from bot.features.play.table_message import table_message
from bot.features.routes import Feature, Routes
from bot.store.tables import MatchEnded
from bot.table.people import Person, Sitter
from bot.table.policy import Policy, Seating
from bot.table.state import Setup
from bot.table.terms import Stage, Venue
from engine.game.rules import CLASSIC
from engine.game.seats import Seat, Team
from engine.players import Level
from tests.bot.shortcuts import HOUR

SCOPE = 42


@dataclass(frozen=True, kw_only=True)
class EveningPolicy(Policy):
    kind = "evening"
    seating = Seating(open=False)
    tutor = False


@pytest.fixture
def ended(monkeypatch):
    """The scope of each match that has ended."""
    ended, routes = [], Routes()

    @routes.table_kind(EveningPolicy, Presenter(hand_message, table_message))
    async def read_policy(env, row):
        return EveningPolicy()

    async def settle(event):
        ended.append(event.state.scope)

    class Env:
        def __init__(self, events: Events):
            events.on(MatchEnded, settle)

    Env.__module__ = "bot.features.evening"
    monkeypatch.setattr(application, "FEATURES", (*application.FEATURES, Feature(Env, [routes])))
    return ended


async def test_a_table_opens_with_no_click_in_a_scope_that_is_not_its_server(ended, world):
    ada, venue = await world.person("Ada"), Venue(world.guild.id, world.channel.id, "en")
    setup = Setup(world.env.now(), dict.fromkeys(Team, Level.EASY))
    state = new_table(
        EveningPolicy(), SCOPE, venue, ada.id, CLASSIC.with_options(target=101), setup
    )
    sitters = {Seat.SOUTH: Sitter(Person(ada.id, "Ada", "ada"))}
    with world.env._bot_scope():
        opener = world.env.bot.app.services[Opener]
        await opener.open(replace(state, stage=Stage.PLAYING, sitters=sitters))
    await world.restart()
    assert world.table.labels == ["My hand", "Log"]

    await ada.press(world.table, "My hand")
    assert "Tutor" not in ada.hand.labels
    await world.play([ada])

    assert ended == [SCOPE]
    assert "Rematch" not in world.table.labels
    assert world.sql("SELECT guild_id, matches FROM careers") == [(SCOPE, 1)]


async def test_a_table_and_its_screens_do_not_hold_each_other(world):
    [ada] = await world.deal(1)
    table = weakref.ref(world.env.bot.app.tables.in_channel(world.channel.id))
    gc.disable()
    try:
        await ada.slash("stop")
        await world.wait(HOUR)
        await ada.slash("start")
        assert table() is None
    finally:
        gc.enable()
