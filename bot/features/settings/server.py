"""`/belote settings`."""

from datetime import date
from typing import Literal

import discord
from discord.app_commands import Range

from bot import clock
from bot.features.play.opening import LevelName, RulesName
from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.daily.results_channel import channel_fault
from bot.features.daily.zones import find_zones, misspelt_zones, server_zone, suggest_zones
from bot.errors import Refusal
from bot.messages.message import Message
from bot.features.daily.podium_trouble import missing_permissions
from bot.features.settings.player_message import AUTOMATIC
from bot.features.settings.server_message import PACES, settings_message
from bot.features.daily.zone_text import clock_time
from engine.players import Level

routes = Routes()

LanguageName = Literal["automatic", "en", "fr"]
PaceName = Literal["quick", "normal", "slow"]

_SHORTEST_CLOCK, _LONGEST_CLOCK = 20, 300
_Seconds = Range[int, _SHORTEST_CLOCK, _LONGEST_CLOCK]


@routes.command("settings", time_zone=lambda request, typed: suggest_zones(typed))
async def settings(
    request: Request,
    language: LanguageName | None = None,
    time_zone: str | None = None,
    results_channel: discord.TextChannel | None = None,
    rules: RulesName | None = None,
    level: LevelName | None = None,
    turn_clock: _Seconds | None = None,
    pace: PaceName | None = None,
) -> None:
    _require_manager(request)
    given = {
        "time_zone": None if time_zone is None else _zone(request, time_zone),
        "results_channel": results_channel and _channel(request, results_channel),
        "rules": rules,
        "level": level and Level(level),
        "clock": None if turn_clock is None else _clock(turn_clock),
    }
    changes: dict[str, object] = {name: value for name, value in given.items() if value}
    if language:
        changes["language"] = None if language == AUTOMATIC else language
    if pace:
        changes["pace"] = PACES[pace]
    await request.tell(await _apply(request, changes))


@routes.click("no-podium")
async def no_podium(request: Request) -> None:
    _require_manager(request)
    await request.show(await _apply(request, {"results_channel": None}))


@routes.click("post-podium")
async def post_podium(request: Request, day: date) -> None:
    _require_manager(request)
    guild, channel_id = request.interaction.guild, request.server.results_channel
    lost = await request.club.challenge.days.lost_podium(request.guild_id)
    if guild and channel_id and day == lost and not channel_fault(guild, channel_id):
        await request.club.schedule.podiums.post_again(guild, day, channel_id)
    await request.show(await _apply(request, {}))


async def _apply(request: Request, changes: dict[str, object]) -> Message:
    club, guild_id, now = request.club, request.guild_id, clock.now()
    days, zone = club.challenge.days, club.challenge.zone(guild_id, request.guild_locale)
    if changes:
        # Stored under the old zone first, so that the new one can't skip it.
        await days.pencil_in(guild_id, zone, now)
        await club.preferences.set_server(guild_id, request.server.model_copy(update=changes))
        zone = club.challenge.zone(guild_id, request.guild_locale)
    today = await days.pencil_in(guild_id, zone, now)
    club.schedule.day_ends.expect(today.ends_at)
    channel_id = request.server.results_channel
    return settings_message(
        request.say,
        request.server,
        now.astimezone(zone),
        today,
        fault=channel_fault(request.interaction.guild, channel_id),
        lost=await days.lost_podium(guild_id) if channel_id else None,
        saved=bool(changes),
    )


def _require_manager(request: Request) -> None:
    allowed = request.interaction.permissions
    if not (allowed.manage_guild or allowed.administrator):
        raise Refusal("refuse-not-manager")


def _zone(request: Request, typed: str) -> str:
    found = find_zones(typed)
    if len(found) == 1:
        return found[0]
    times = {
        key: clock.now().astimezone(server_zone(key, "")) for key in found or misspelt_zones(typed)
    }
    if not times:
        raise Refusal("refuse-time-zone")
    in_order = sorted(times, key=lambda key: times[key].replace(tzinfo=None))
    choices = "\n".join(f"- `{key}` · {clock_time(request.say, times[key])}" for key in in_order)
    raise Refusal("refuse-several-zones" if found else "refuse-misspelt-zone", choices=choices)


def _clock(seconds: int) -> int:
    if not _SHORTEST_CLOCK <= seconds <= _LONGEST_CLOCK:
        raise Refusal("refuse-turn-clock", least=_SHORTEST_CLOCK, most=_LONGEST_CLOCK)
    return seconds


def _channel(request: Request, channel: discord.TextChannel) -> int:
    if fault := channel_fault(channel.guild, channel.id):
        names = missing_permissions(request.say, fault)
        raise Refusal("refuse-results-channel", channel=channel.mention, names=names)
    return channel.id
