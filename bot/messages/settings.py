"""A server's settings."""

from datetime import datetime

from bot.messages.ids import button_id
from bot.messages.message import Button, Message, lines, message, row, small
from bot.messages.preferences import AUTOMATIC, forget_question, preferences_message  # noqa: F401
from bot.messages.text import countdown
from bot.store.preferences import ServerSettings
from render.style import Say

PACES = {"quick": 0.7, "normal": None, "slow": 2.0}
"""Seconds between shown computer moves. Normal is the host's own pace."""


def settings_message(
    say: Say, chosen: ServerSettings, zone: str, day_ends_at: datetime, saved: bool
) -> Message:
    """Show a server's settings to someone who may change them."""
    channel = chosen.results_channel
    pace = next((name for name, seconds in PACES.items() if seconds == chosen.pace), "normal")
    return message(
        lines(
            f"### {say('settings-title')}",
            say("settings-saved") if saved else None,
            say("settings-language", value=say(f"choice-{chosen.language or AUTOMATIC}")),
            say("settings-time-zone", value=zone.replace("_", " ")),
            say(
                "settings-channel", value=f"<#{channel}>" if channel else say("settings-no-channel")
            ),
            say("settings-rules", value=say(f"choice-{chosen.rules}")),
            say("settings-level", value=say(f"choice-{chosen.level}")),
            say("settings-clock", value=chosen.clock),
            say("settings-pace", value=say(f"choice-{pace}")),
        ),
        lines(
            small(say("settings-day-ends", countdown=countdown(day_ends_at))),
            small(say("settings-how")),
        ),
        row(Button(say("button-no-podium"), button_id("no-podium")) if channel else None),
    )
