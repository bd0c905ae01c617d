import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.client import connection
from bot.client.connection import TOKEN_REFUSED
from bot.errors import CannotStart
from bot.settings import Settings
from tests.loopback.places import INVITED, bits
from tests.loopback.server import Loopback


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


AUTHORIZE = "https://discord.com/oauth2/authorize?client_id=1"


def installs(scopes, permissions, context="0"):
    params = {"scopes": scopes, "permissions": str(permissions)}
    return {"integration_types_config": {context: {"oauth2_install_params": params}}}


def for_people(*scopes):
    """Both contexts, with these default scopes for a person's account."""
    own = installs(list(scopes), 0, context="1")["integration_types_config"]
    return {"integration_types_config": {"0": {}} | own}


def user_link(scope):
    return {"custom_install_url": f"{AUTHORIZE}&scope={scope}&integration_type=1"}


@pytest.fixture
async def loopback(monkeypatch):
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    async with Loopback() as server:
        yield server
        assert not server.violations
        assert server.gateway.identifies == 0


async def check(loopback, token=None):
    settings = Settings(DISCORD_TOKEN=token or loopback.token, api_url=loopback.api_url)
    return await asyncio.to_thread(connection.check_portal, settings)


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({}, "will reach the bot"),
        (installs(["bot"], bits("administrator")), "will reach the bot"),
        ({"integration_types_config": {"0": {}}}, "tick User Install"),
        ({"integration_types_config": {"0": {}, "1": {}}}, "add it to your account"),
        (for_people("applications.commands") | user_link("applications.commands"), "will reach"),
        ({"bot_public": False}, "Only you"),
        (installs([], 0) | {"custom_install_url": "https://example.org/add"}, "will reach"),
        ({"custom_install_url": f"{AUTHORIZE}&scope=bot&permissions={INVITED}"}, "will reach"),
    ],
)
async def test_sound_settings_pass_with_the_invite_link(loopback, changed, said):
    loopback.application |= changed
    told = await check(loopback)
    assert said in told
    assert f"client_id={loopback.application_id}&scope=bot" in told


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        (installs(["applications.commands"], 0), "lacks the scope `bot` and the permissions View"),
        (installs(["bot"], INVITED & ~bits("attach_files")), "lacks the permission Attach Files:"),
        (installs(["applications.commands"], 0, context="1"), "tick Guild Install"),
        ({"interactions_endpoint_url": "https://example.org"}, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "Code Grant"),
        ({"custom_install_url": f"{AUTHORIZE}&scope=identify&permissions=x"}, "custom install"),
        (for_people(), "gets no command: add the scope `applications.commands`"),
        (for_people() | user_link("identify"), "lacks the scope `applications.commands`"),
        (installs(["bot"], INVITED) | user_link("applications.commands"), "tick User Install"),
    ],
)
async def test_a_wrong_setting_is_named_with_its_page(loopback, changed, said):
    loopback.application |= changed
    with pytest.raises(CannotStart, match=f"{said}.* page.*/{loopback.application_id}$"):
        await check(loopback)


async def test_the_link_for_an_account_is_given_only_where_it_works(loopback):
    loopback.application |= for_people("applications.commands")
    link = f"client_id={loopback.application_id}&scope=applications.commands&integration_type=1"
    told = await check(loopback)
    assert told.endswith(link) and "tick" not in told
    loopback.application |= installs(["bot"], INVITED)
    assert "integration_type" not in await check(loopback)


async def test_every_fault_is_named_at_once(loopback):
    loopback.application |= installs([], 0) | {"interactions_endpoint_url": "https://example.org"}
    with pytest.raises(CannotStart, match=r"Endpoint URL.*scope `bot`"):
        await check(loopback)


async def test_a_wrong_token_or_no_answer_is_one_sentence(loopback):
    with pytest.raises(CannotStart) as refused:
        await check(loopback, "wrong")
    assert str(refused.value) == TOKEN_REFUSED
    loopback.faults.add("GET /oauth2/*", status=503)
    with pytest.raises(CannotStart, match="it answered 503"):
        await check(loopback)
