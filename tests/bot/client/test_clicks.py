"""How an id's arguments, and a menu's choice, reach a handler."""

from datetime import date

import pytest
from simcord.actors import _component_interaction

from bot.features.play import table_message
from bot.features.routes import Route

DAY = date(2026, 1, 2)


@pytest.fixture
def calls(monkeypatch):
    calls = []

    async def grown(
        env, request, table_id: int, number: int, day: date | None = None, page: int = 1
    ):
        calls.append((table_id, number, day, page))

    async def paged(env, request, page: int | None = None):
        calls.append((page,))

    added = [Route(one.__name__, one, False, False) for one in (grown, paged)]
    monkeypatch.setattr(table_message.routes, "clicks", table_message.routes.clicks + added)
    return calls


@pytest.fixture
async def click(calls, world):
    ada = await world.person("Ada")
    await ada.slash("help")
    screen = ada.last

    async def click(custom_id, *values):
        menu = {"component_type": 3, "values": list(values)} if values else {"component_type": 2}
        await _component_interaction(ada.actor, screen.stored, {"custom_id": custom_id} | menu)
        return ada.last.id != screen.id

    return click


async def test_missing_arguments_keep_their_defaults(click, calls):
    for custom_id in ("grown:4:7.", "grown:4:7:2026-01-02.", "grown:4:7:2026-01-02:3.", "paged."):
        assert not await click(f"belote:{custom_id}")
    assert calls == [(4, 7, None, 1), (4, 7, DAY, 1), (4, 7, DAY, 3), (None,)]


async def test_a_menus_choice_is_never_taken_for_an_optional_argument(click, calls):
    await click("belote:grown:4.", "7")
    await click("belote:grown:4:2026-01-02.", "7")
    assert calls == [(4, 7, None, 1), (4, 7, DAY, 1)]


async def test_too_few_too_many_or_wrong_arguments_are_refused(click, calls, world):
    wrong = [
        ("belote:grown:4.",),
        ("belote:grown.", "7"),
        ("belote:grown:4.", "7", "8"),
        ("belote:grown:4:7:2026-01-02:3:5.",),
        ("belote:grown:4:7:soon.",),
        ("belote:paged.", "7"),
        (f"belote:paged:{2**63}.",),
    ]
    for one in wrong:
        await click(*one)
    assert not calls
    assert len(world.env.backend.messages[world.channel.id]) == 1 + len(wrong)
