"""Reminders by direct message, for those who ask, and the page on which they ask.

Only the process that runs the first shard sends them, so no other can write after a refusal.
"""

import asyncio
import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

import discord

from bot import clock
from bot.delivery.failures import FAILURES, Code, describe, is_temporary
from bot.delivery.request import Request
from bot.delivery.sender import Budget, Sender, nonce_of
from bot.events import Events
from bot.features.challenges.challenge import Challenge
from bot.features.rankings.sanction_store import SanctionStore
from bot.features.routes import Routes
from bot.languages import language
from bot.messages.message import Button, Message, Tone, lines, message, note, row, small
from bot.messages.text import countdown
from bot.runtime.timings import Pauses
from bot.store.database import Database
from bot.store.preferences import PlayerSettings, Preferences
from render.style import Say

if TYPE_CHECKING:
    from bot.features.challenges.env import Env

log = logging.getLogger(__name__)
routes = Routes()

REMINDERS_JOB = "sending reminders"
REMINDED_EVERY = timedelta(minutes=5)
ASKED = "(SELECT user_id FROM players WHERE json_extract(settings, '$.reminders'))"
"""SQL: the people who have asked for reminders."""
_REMEMBERED_FOR = timedelta(days=30)
_SECONDS_APART = 1
_WAIT_WHEN_TOO_FAST = timedelta(minutes=15)


class Reminder(NamedTuple):
    user_id: int
    scope: int
    topic: str
    """A person gets one reminder on a topic."""
    phrase: str
    """Its key in the catalogue, which is given `countdown` and `place`."""
    deadline: datetime
    place: str
    """A link, or nothing."""


class RemindersDue(NamedTuple):
    """Features add those that are due now, for every server, whether sent yet or not."""

    now: datetime
    found: list[Reminder]

    def add(self, user_id: int, challenge: Challenge, topic: str, phrase: str) -> None:
        """Remind someone of a challenge that they have yet to finish."""
        about = f"{topic} {challenge.id}", phrase, challenge.closes_at, challenge.link
        self.found.append(Reminder(user_id, challenge.scope, *about))


@dataclass
class Reminders:
    client: discord.Client
    database: Database
    preferences: Preferences
    bars: SanctionStore
    sender: Sender
    budget: Budget
    pauses: Pauses
    events: Events

    def __post_init__(self) -> None:
        self._resume_at: datetime | None = None
        self._refused: set[int] = set()
        """Those whose refusal could not be stored yet."""

    async def send_due(self) -> None:
        for user_id in list(self._refused):
            await self._stop(user_id)
        due = RemindersDue(clock.now(), [])
        if not await self.database.read(f"SELECT 1 FROM {ASKED} LIMIT 1") or (
            self._resume_at and due.now < self._resume_at
        ):
            return
        await self.events.emit(due)
        for reminder in due.found:
            try:
                await self._send_once(reminder)
            except FAILURES as error:
                log.warning("A reminder was not sent (%s)", describe(error))
                if getattr(error, "code", None) == Code.OPENING_DMS_TOO_FAST:
                    self._resume_at = clock.now() + _WAIT_WHEN_TOO_FAST
                    return
                if is_temporary(error):
                    return
                await self._stop(reminder.user_id)

    async def _send_once(self, reminder: Reminder) -> None:
        key, where = (reminder.user_id, reminder.topic), "WHERE user_id = ? AND topic = ?"
        tried = await self.database.read(f"SELECT sent, at FROM reminders {where}", key)
        if (tried and tried[0]["sent"]) or await self.bars.barred(reminder.scope, reminder.user_id):
            return
        await asyncio.sleep(self.pauses.of(_SECONDS_APART))
        async with self.database.transaction() as transaction:
            # Read here, as they may just have changed their mind through another process.
            if not await transaction.run(f"SELECT 1 FROM {ASKED} WHERE user_id = ?", key[:1]):
                return
            await transaction.run(
                "DELETE FROM reminders WHERE user_id = ? AND at < ?",
                (reminder.user_id, (clock.now() - _REMEMBERED_FOR).timestamp()),
            )
            claim = "INSERT OR IGNORE INTO reminders VALUES (?, ?, 0, ?)"
            await transaction.run(claim, (*key, clock.now().timestamp()))
        await self.budget.spend()
        channel = await self.client.create_dm(discord.Object(reminder.user_id))
        nonce = nonce_of(f"reminder {key}")
        if not (tried and await self._holds(channel, stop_reminders.id(nonce))):
            player = self.preferences.player(reminder.user_id)
            say = language(player.language or player.reminder_locale)
            await self.sender.post(channel.id, _message(say, reminder, nonce), nonce)
        await self.database.run(f"UPDATE reminders SET sent = 1 {where}", key)

    async def _holds(self, channel: discord.DMChannel, custom_id: str) -> bool:
        """Tell whether a try that was cut short got through: Discord soon forgets a nonce."""
        await self.budget.spend()
        async for sent in channel.history(limit=20):
            controls = (one for each in sent.components for one in getattr(each, "children", ()))
            if any(getattr(one, "custom_id", None) == custom_id for one in controls):
                return True
        return False

    async def _stop(self, user_id: int) -> None:
        """Write to them no more until they ask again: each refusal counts towards a ban."""
        self._refused.add(user_id)
        if (player := self.preferences.player(user_id)).reminders:
            changes = {"reminders": False, "reminders_refused": True}
            await self.preferences.set_player(user_id, player.model_copy(update=changes))
        self._refused.discard(user_id)


def _message(say: Say, reminder: Reminder, nonce: str) -> Message:
    text = say(reminder.phrase, countdown=countdown(reminder.deadline), place=reminder.place)
    return note(text, row(Button(say("button-reminders-off"), stop_reminders.id(nonce))))


def reminders_button(say: Say) -> Button:
    return Button(say("button-reminders"), open_reminders.id())


def reminders_message(say: Say, player: PlayerSettings) -> Message:
    """Explain each choice above its button."""
    on, duels = player.reminders, player.duels
    switch = say("button-reminders-off" if on else "button-reminders-on")
    return message(
        lines(
            f"### {say('reminders-title')}",
            say("reminders-on" if on else "reminders-off"),
            say("reminders-refused") if player.reminders_refused else None,
            small(say("reminders-about")),
        ),
        row(Button(switch, choose_reminders.id(not on), Tone.QUIET if on else Tone.GO)),
        say("duels-accepted" if duels else "duels-refused"),
        row(
            Button(
                say("button-duels-off" if duels else "button-duels-on"), allow_duels.id(not duels)
            )
        ),
    )


async def _save(env: "Env", request: Request, **changes: object) -> Message:
    player = env.preferences.player(request.user_id).model_copy(update=changes)
    await env.preferences.set_player(request.user_id, player)
    return reminders_message(request.say, player)


@routes.click("reminders")
async def open_reminders(env: "Env", request: Request) -> None:
    await request.tell(reminders_message(request.say, env.preferences.player(request.user_id)))


@routes.click("remind")
async def choose_reminders(env: "Env", request: Request, on: bool) -> None:
    locale = str(request.interaction.locale) if on else None
    page = await _save(env, request, reminders=on, reminder_locale=locale, reminders_refused=False)
    await request.show(page)


@routes.click("stop-reminders")
async def stop_reminders(env: "Env", request: Request, _reminder: str) -> None:
    await request.tell(await _save(env, request, reminders=False, reminder_locale=None))


@routes.click("allow-duels")
async def allow_duels(env: "Env", request: Request, on: bool) -> None:
    await request.show(await _save(env, request, duels=on))
