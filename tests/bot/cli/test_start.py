"""A start that fails says whose fault it is."""

import asyncio
import errno
import shutil
import ssl
import subprocess
from types import SimpleNamespace

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli.run import _play
from bot.client import client, connection
from bot.errors import CannotStart
from bot.settings import Settings
from render import warming
from tests.loopback.server import Loopback


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    file = tmp_path_factory.mktemp("tls") / "server.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=elsewhere.test"
    subprocess.run([*request.split(), "-keyout", file, "-out", file], check=True)
    return file


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("darwin", "Install Certificates.command"), ("linux", "ca-certificates")],
)
async def test_missing_root_certificates_get_their_own_advice(
    certificate, monkeypatch, platform, advice
):
    monkeypatch.setattr(connection, "sys", SimpleNamespace(platform=platform))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", 0, ssl=context) as server:
        url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api/v10"
        with pytest.raises(CannotStart, match=rf"certificate of 127\.0\.0\.1 .*{advice}"):
            await connection.check_token(Settings(DISCORD_TOKEN="a-token", api_url=url))


def test_a_missing_token_tells_a_wrong_folder_from_an_unfilled_file(tmp_path, monkeypatch):
    def refusal():
        with pytest.raises(CannotStart) as refused:
            connection.require_token(Settings(DISCORD_TOKEN=None))
        return str(refused.value)

    monkeypatch.chdir(tmp_path)
    assert refusal().endswith(f"there is no .env in {tmp_path}.")
    (tmp_path / ".env").write_text("DISCORD_TOKEN=")
    assert refusal().endswith(f"{tmp_path / '.env'} has none.")


async def test_a_failing_disk_is_not_blamed_on_discord(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(warming, "warm_up", full)
    monkeypatch.setattr(client, "warm_up", client.warm_up.__wrapped__)
    monkeypatch.setitem(_play.__globals__, "_stop_on_signals", lambda: None)
    # The client sets these two for the whole process: have them put back afterwards.
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    async with Loopback() as loopback:
        settings = Settings(
            DISCORD_TOKEN=loopback.token,
            db=tmp_path / "belote.db",
            api_url=loopback.api_url,
            gateway_url=loopback.gateway_url,
        )
        with pytest.raises(CannotStart, match=r"A file that the bot needs.*No space left"):
            await _play(settings, loopback.token)
