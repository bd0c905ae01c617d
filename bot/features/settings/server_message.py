"""A server's settings."""

from datetime import date, datetime

from bot.messages.dates import day_name
from bot.messages.ids import button_id
from bot.messages.message import Button, Message, lines, message, row, small
from bot.features.daily.podium_trouble import ChannelFault, podium_trouble, repost_button
from bot.features.settings.player_message import AUTOMATIC
from bot.messages.text import countdown
from bot.features.daily.zone_text import local_time, zone_name
from bot.features.daily.days import Day, end_of
from bot.store.preferences import ServerSettings
from render.style import Say

PACES = {"quick": 0.7, "normal": None, "slow": 2.0}
"""Seconds between shown computer moves. Normal is the host's own pace."""


def settings_message(
    say: Say,
    chosen: ServerSettings,
    local: datetime,
    today: Day,
    *,
    fault: ChannelFault | None,
    lost: date | None,
    saved: bool,
) -> Message:
    """Show a server's settings to someone who may change them. `local` is now, in its zone."""
    channel = chosen.results_channel
    exists = channel and (not fault or fault.missing)
    pace = next((name for name, seconds in PACES.items() if seconds == chosen.pace), "normal")
    at_midnight = local.tzinfo is not None and today.ends_at == end_of(today.date, local.tzinfo)
    ends = say(
        "settings-day-ends", date=day_name(say, today.date), countdown=countdown(today.ends_at)
    )
    return message(
        lines(
            f"### {say('settings-title')}",
            say("settings-saved") if saved else None,
            say("settings-language", value=say(f"choice-{chosen.language or AUTOMATIC}")),
            say("settings-time-zone", value=zone_name(local)),
            small(say("settings-local-time", time=local_time(say, local))),
            say(
                "settings-channel", value=f"<#{channel}>" if exists else say("settings-no-channel")
            ),
            say("settings-rules", value=say(f"choice-{chosen.rules}")),
            say("settings-level", value=say(f"choice-{chosen.level}")),
            say("settings-clock", value=chosen.clock),
            say("settings-pace", value=say(f"choice-{pace}")),
        ),
        podium_trouble(say, fault, lost),
        lines(
            small(ends if at_midnight else f"{ends} {say('settings-zone-next')}"),
            small(say("settings-how")),
        ),
        row(
            repost_button(say, fault, lost),
            Button(say("button-no-podium"), button_id("no-podium")) if channel else None,
        ),
    )
