import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.client import connection
from bot.settings import Settings


def test_discord_py_still_keeps_its_addresses_where_they_are_set(monkeypatch):
    # These two lines fail if either name is gone, and put the values back afterwards.
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    settings = Settings.model_construct(api_url="http://api.test", gateway_url="ws://gateway.test")
    connection.point_at(settings)
    assert Route("GET", "/gateway").url == "http://api.test/gateway"
    assert DiscordWebSocket.DEFAULT_GATEWAY.host == "gateway.test"


@pytest.mark.parametrize("headers_first", [False, True])
async def test_an_answer_that_stalls_is_given_up(monkeypatch, headers_first):
    async def stall(request):
        if headers_first:
            await web.StreamResponse().prepare(request)
        await asyncio.Event().wait()

    monkeypatch.setattr(connection, "REQUEST_SECONDS", 0.1)
    app = web.Application()
    app.router.add_get("/", stall)
    hooks = [connection.request_deadline()]
    async with TestServer(app) as server, aiohttp.ClientSession(trace_configs=hooks) as session:
        with pytest.raises(TimeoutError):
            await session.get(server.make_url("/"))
    assert not asyncio.current_task().cancelling()
