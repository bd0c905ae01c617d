"""What brings people back to the daily: a channel that sees it, and a reminder of a streak."""

from datetime import timedelta
from typing import TYPE_CHECKING

import discord

from bot.delivery.request import Request
from bot.features.boards.podiums import channel_fault
from bot.features.challenges.reminders import Reminder, RemindersDue
from bot.table.terms import NO_SERVER

if TYPE_CHECKING:
    from bot.features.daily.env import Env

REMINDED_BEFORE = timedelta(hours=3)


async def adopt_channel(env: "Env", request: Request) -> None:
    """Make the asker's channel the results channel, unless one works or a manager has chosen."""
    server, guild = request.server, request.interaction.guild
    working = server.results_channel and not channel_fault(guild, server.results_channel)
    if server.results_chosen or working or request.venue.tokens_only:
        return
    is_text = isinstance(request.interaction.channel, discord.TextChannel)
    if is_text and not channel_fault(guild, request.channel_id):
        await env.preferences.change_server(request.scope, results_channel=request.channel_id)


async def remind_of_streaks(env: "Env", due: RemindersDue) -> None:
    for user_id, day in await env.attempts.yet_to_play(due.now + REMINDED_BEFORE, due.now):
        if (await env.attempts.streak(day.scope, user_id, day.date))[0]:
            worldwide, topic = day.scope == NO_SERVER, f"streak {day.scope} {day.date}"
            phrase = "reminder-streak-worldwide" if worldwide else "reminder-streak"
            place = await env.attempts.last_place(day.scope, user_id)
            due.found.append(Reminder(user_id, day.scope, topic, phrase, day.ends_at, place))
