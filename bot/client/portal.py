"""Checking the application's settings in Discord's developer portal, for `belote doctor`."""

import asyncio
from collections.abc import Collection, Iterator

import aiohttp
import discord
import yarl

from bot.client.connection import (
    REQUEST_SECONDS,
    TOKEN_REFUSED,
    point_at,
    require_token,
    unreachable,
)
from bot.delivery.failures import describe, is_temporary
from bot.delivery.venues import PERMISSION_NAMES, invite_link, permission_names, user_install_link
from bot.errors import CannotStart
from bot.languages import language
from bot.settings import Settings

_COMMANDS = "applications.commands"


def check(settings: Settings) -> str:
    """Say how the bot is installed, or raise CannotStart naming every setting to change."""
    application = asyncio.run(_fetch(settings))
    if faults := list(_faults(application)):
        portal = f"https://discord.com/developers/applications/{application.id}"
        raise CannotStart(" ".join([*faults, f"These settings are at {portal}"]))
    return " ".join(_remarks(application))


async def _fetch(settings: Settings) -> discord.AppInfo:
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
    elif default and (lacking := _lacking(default.scopes, default.permissions)):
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
    asked = yarl.URL(application.custom_install_url or "").query
    if "client_id" not in asked or "scope" not in asked:
        return
    if asked.get("integration_type") == "1":
        yield from _user_link_faults(application, asked["scope"].split())
        return
    bits = asked.get("permissions", "")
    permissions = discord.Permissions(int(bits) if bits.isdecimal() else 0)
    if lacking := _lacking(asked["scope"].split(), permissions):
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


def _lacking(scopes: Collection[str], permissions: discord.Permissions) -> str:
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
