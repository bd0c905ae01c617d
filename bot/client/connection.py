"""Reaching Discord: its addresses, the time it is given to answer, and whether it takes a token."""

import asyncio
import sys
from http import HTTPStatus
from pathlib import Path
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.delivery.failures import describe, on_unanswered
from bot.errors import CannotStart
from bot.settings import Settings

REQUEST_SECONDS = 10.0
AVATAR_BYTES = 256_000
_CDN = "https://cdn.discordapp.com"

# OpenSSL's reasons for refusing a certificate.
_NOT_YET_VALID, _EXPIRED, _OTHER_HOST = 9, 10, 62

_PORTAL = "https://discord.com/developers/applications"
TOKEN_REFUSED = (
    f"Discord refused DISCORD_TOKEN: reset the token on your application's Bot page at {_PORTAL}"
    " and set it again."
)


def require_token(settings: Settings) -> str:
    """Return the token, or raise CannotStart saying where to find one."""
    if settings.discord_token:
        return settings.discord_token.get_secret_value()
    if Path(".env.txt").is_file():
        raise CannotStart("DISCORD_TOKEN is not set: rename .env.txt to .env.")
    raise CannotStart(
        "Set DISCORD_TOKEN, in the environment or in .env, to the token on your application's"
        f" Bot page at {_PORTAL} (or try `belote demo`)."
    )


def point_at(settings: Settings) -> None:
    """Use the host's own addresses, if any. discord.py keeps them for the whole process."""
    # It has no option for any, which is why its version is bounded.
    if settings.api_url:
        Route.BASE = settings.api_url
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    discord.Asset.BASE = cdn_address(settings)


def cdn_address(settings: Settings) -> str:
    """Return where avatars are. A bot that is pointed away from Discord asks it for nothing."""
    if settings.cdn_url:
        return settings.cdn_url
    api = yarl.URL(settings.api_url or "")
    return _CDN if api.host in (None, "discord.com") else str(api.origin())


def request_deadline() -> aiohttp.TraceConfig:
    """Return hooks that give up on a request that hangs, where discord.py waits five minutes."""
    # Not around discord.py's own call: cancelling that in its global rate limit blocks all others.
    hooks = aiohttp.TraceConfig()

    @hooks.on_request_start
    async def start(_: object, request: Any, started: aiohttp.TraceRequestStartParams) -> None:
        request.avatar = "/avatars/" in started.url.path
        request.deadline = await asyncio.timeout(REQUEST_SECONDS).__aenter__()

    @hooks.on_request_end
    async def end(_: object, request: Any, ended: aiohttp.TraceRequestEndParams) -> None:
        if ended.response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            on_unanswered.get()()
        if request.avatar:
            await _limit_body(ended.response, AVATAR_BYTES)
        # Only the headers have come. The gateway's answer has no end.
        if ended.response.status != HTTPStatus.SWITCHING_PROTOCOLS:
            await ended.response.read()
        await request.deadline.__aexit__(None, None, None)

    @hooks.on_request_exception
    async def fail(_: object, request: Any, failed: aiohttp.TraceRequestExceptionParams) -> None:
        on_unanswered.get()()
        await request.deadline.__aexit__(type(failed.exception), failed.exception, None)

    return hooks


async def _limit_body(response: aiohttp.ClientResponse, most: int) -> None:
    """Hang up on a body that is too long, where discord.py would read it whatever its size."""
    body, length = asyncio.StreamReader(), 0
    try:
        async for chunk in response.content.iter_any():
            if (length := length + len(chunk)) > most:
                raise aiohttp.ClientPayloadError(f"more than {most} bytes")
            body.feed_data(chunk)
    except BaseException:
        response.close()
        raise
    body.feed_eof()
    response.content = body  # type: ignore[assignment]


async def check_token(settings: Settings) -> int:
    """Return the number of shards that Discord advises, or raise CannotStart."""
    token, timeout = require_token(settings), aiohttp.ClientTimeout(total=REQUEST_SECONDS)
    agent = f"DiscordBot (https://github.com/Rapptz/discord.py {discord.__version__})"
    headers = {"Authorization": f"Bot {token}", "User-Agent": agent}
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout, headers=headers) as session,
            session.get(f"{settings.api_url or Route.BASE}/gateway/bot") as response,
        ):
            if response.status == 401:
                raise CannotStart(TOKEN_REFUSED)
            if response.status != 200:
                raise unreachable(settings, f"it answered {response.status}")
            return int((await response.json())["shards"])
    except aiohttp.ClientConnectorCertificateError as error:
        raise _untrusted(error) from None
    except (aiohttp.ClientError, OSError, ValueError, KeyError, TypeError) as error:
        raise unreachable(settings, type(error).__name__) from None


def unreachable(settings: Settings, cause: str) -> CannotStart:
    """Say that Discord did not answer as it should."""
    suspect = "BELOTE_API_URL" if settings.api_url else "this machine's connection"
    return CannotStart(f"Discord can't be reached ({cause}): check {suspect}, then try again.")


def refused(what: str, error: discord.HTTPException) -> CannotStart:
    """Say that Discord was reached, and why it said no."""
    if error.status == HTTPStatus.UNAUTHORIZED:
        return CannotStart(TOKEN_REFUSED)
    return CannotStart(
        f"Discord refused {what} ({describe(error)}): `belote doctor` checks the application's"
        " settings."
    )


def _untrusted(error: aiohttp.ClientConnectorCertificateError) -> CannotStart:
    """Say why an answer could not be trusted. The connection itself is sound."""
    code = getattr(error.certificate_error, "verify_code", None)
    reason = getattr(error.certificate_error, "verify_message", "no reason given").rstrip(".")
    if code in (_NOT_YET_VALID, _EXPIRED):
        advice = "check this machine's date and time"
    elif code == _OTHER_HOST:
        advice = "check BELOTE_API_URL, and any proxy or sign-in page on this network"
    elif sys.platform == "darwin":
        advice = (
            "run `Install Certificates.command`, in Python's folder under Applications,"
            " or set SSL_CERT_FILE=/etc/ssl/cert.pem in the environment"
        )
    else:
        advice = (
            "install this system's root certificates (`ca-certificates` on Linux),"
            " or name a file of them with SSL_CERT_FILE in the environment"
        )
    return CannotStart(f"The certificate of {error.host} can't be verified ({reason}): {advice}.")
