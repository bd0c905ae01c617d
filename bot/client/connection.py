"""Reaching Discord: its addresses and time limits, and the checks of the token and the portal."""

import asyncio
import sys
from collections.abc import Collection, Iterator
from http import HTTPStatus
from pathlib import Path
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.delivery.failures import describe, is_temporary, on_unanswered
from bot.delivery.venues import PERMISSION_NAMES, invite_link, permission_names, user_install_link
from bot.errors import CannotStart
from bot.languages import language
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

_COMMANDS = "applications.commands"


def require_token(settings: Settings) -> str:
    """Return the token, or raise CannotStart saying where to find one."""
    if settings.discord_token:
        return settings.discord_token.get_secret_value()
    if Path(".env.txt").is_file():
        raise CannotStart("DISCORD_TOKEN is not set: rename .env.txt to .env.")
    file = Path(".env").absolute()
    cause = f"{file} has none" if file.is_file() else f"there is no .env in {file.parent}"
    raise CannotStart(
        "Set DISCORD_TOKEN, in the environment or in .env, to the token on your application's"
        f" Bot page at {_PORTAL} (or try `belote demo`): {cause}."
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
            if response.status == HTTPStatus.UNAUTHORIZED:
                raise CannotStart(TOKEN_REFUSED)
            if response.status != HTTPStatus.OK:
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


def check_portal(settings: Settings) -> str:
    """Say how the bot is installed, or raise CannotStart naming every setting to change."""
    application = asyncio.run(_fetch_application(settings))
    if faults := list(_faults(application)):
        portal = f"{_PORTAL}/{application.id}"
        raise CannotStart(" ".join([*faults, f"These settings are at {portal}"]))
    return " ".join(_remarks(application))


async def _fetch_application(settings: Settings) -> discord.AppInfo:
    token = require_token(settings)
    point_at(settings)
    try:
        # Without the gateway: this is not one of the day's 1,000 logins.
        async with (
            discord.Client(intents=discord.Intents(guilds=True)) as client,
            asyncio.timeout(REQUEST_SECONDS),
        ):
            await client.login(token)
            return await client.application_info()
    except discord.LoginFailure:
        raise CannotStart(TOKEN_REFUSED) from None
    except discord.HTTPException as error:
        if not is_temporary(error):
            raise CannotStart(
                f"Discord refused to show the application ({describe(error)})."
            ) from None
        raise unreachable(settings, f"it answered {error.status}") from None
    except (aiohttp.ClientError, OSError, ValueError, KeyError, TypeError) as error:
        raise unreachable(settings, type(error).__name__) from None


def _faults(application: discord.AppInfo) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield (
            "Every command and click goes to the Interactions Endpoint URL instead of the bot:"
            " empty it on the General Information page."
        )
    if application.bot_require_code_grant:
        yield "No link can add the bot: turn off Requires OAuth2 Code Grant on the Bot page."
    servers = application.guild_integration_config
    default = servers.oauth2_install_params if servers else application.install_params
    if application.user_integration_config and not servers:
        yield "No server can install it: tick Guild Install on the Installation page."
    elif application.custom_install_url:
        yield from _custom_link_faults(application)
    elif default and (lacking := _missing_from_link(default.scopes, default.permissions)):
        yield (
            f"The install link lacks {lacking}: put that right on the Installation page,"
            " under Default Install Settings for Guild Install."
        )
    people = application.user_integration_config
    own = people.oauth2_install_params if people else None
    if own and not application.custom_install_url and _COMMANDS not in own.scopes:
        yield (
            f"A person who adds it gets no command: add the scope `{_COMMANDS}` on the"
            " Installation page, under Default Install Settings for User Install."
        )


def _custom_link_faults(application: discord.AppInfo) -> Iterator[str]:
    # Only an OAuth2 address says what it asks for. A page of the host's own is left alone.
    query = yarl.URL(application.custom_install_url or "").query
    if "client_id" not in query or "scope" not in query:
        return
    if query.get("integration_type") == "1":
        yield from _user_link_faults(application, query["scope"].split())
        return
    bits = query.get("permissions", "")
    permissions = discord.Permissions(int(bits) if bits.isdecimal() else 0)
    if lacking := _missing_from_link(query["scope"].split(), permissions):
        yield (
            f"The custom install link lacks {lacking}: put {invite_link(application.id)} in its"
            " place on the Installation page."
        )


def _user_link_faults(application: discord.AppInfo, scopes: Collection[str]) -> Iterator[str]:
    if not application.user_integration_config:
        yield (
            "The custom install link is for a person's account, which can't add it:"
            " tick User Install on the Installation page."
        )
    if _COMMANDS not in scopes:
        yield (
            f"The custom install link lacks the scope `{_COMMANDS}`:"
            f" put {user_install_link(application.id)} in its place on the Installation page."
        )


def _missing_from_link(scopes: Collection[str], permissions: discord.Permissions) -> str:
    """Name what an install link should ask for and doesn't."""
    names = [name for name in PERMISSION_NAMES if not getattr(permissions, name)]
    # The commands come with this scope, so it is the only one needed.
    lacking = [] if "bot" in scopes else ["the scope `bot`"]
    if names and not permissions.administrator:
        worded = permission_names(language("en"), names)
        lacking.append(f"the permission{'s' if len(names) > 1 else ''} {worded}")
    return " and ".join(lacking)


def _remarks(application: discord.AppInfo) -> Iterator[str]:
    yield "Commands and clicks will reach the bot."
    if not application.user_integration_config:
        yield (
            "It plays only in its servers and its own DM: to let people take it anywhere, tick"
            " User Install on the Installation page, and restart the bot."
        )
    if not application.bot_public:
        yield "Only you can add it to a server."
    yield f"Invite it with {invite_link(application.id)}"
    if application.user_integration_config:
        yield f"or add it to your account with {user_install_link(application.id)}"
