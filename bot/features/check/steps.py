"""The steps of `/belote check`. Each makes a match's own calls, and notes how they went."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import discord

from bot.delivery import venues
from bot.delivery.failures import FAILURES, describe
from bot.delivery.rate_limits import edit_window
from bot.delivery.request import Request
from bot.delivery.sender import Sender
from bot.delivery.threads import Threads, thread_parent
from bot.delivery.uploads import upload_refusal
from bot.errors import Refusal
from bot.features.check.advice import UPLOAD_ADVICE, advice_on
from bot.features.check.messages import Finding, Step, Verdict, sample_hand, sample_table
from bot.features.check.progress import Check, Checks
from bot.messages.message import Message, lines, note, small
from bot.runtime.background import Background
from bot.runtime.timings import Pauses, Timings
from bot.store.addresses import HandAddress
from render.style import Style

log = logging.getLogger(__name__)

T = TypeVar("T")
Compose = Callable[[bool], Message]
"""Makes a message, with its picture or without."""

BURST = 6
"""One more than Discord is thought to allow in five seconds."""
SLOW_SECONDS = 2.0
_LONGEST_PACE = 2.0


@dataclass
class CheckServices:
    sender: Sender
    threads: Threads
    timings: Timings
    pauses: Pauses
    background: Background
    checks: Checks


class Steps:
    def __init__(self, request: Request, services: CheckServices, check: Check) -> None:
        self._services = services
        self._request = request
        self._check = check
        self._findings = check.findings
        self._sender = services.sender
        self._say = request.say

    async def send_hand(self) -> HandAddress | None:
        request = self._request
        if not request.interaction.app_permissions.attach_files:
            self._check.pictures = False
            self._note(Step.PRIVATE, Verdict.IMPAIRED, advice=self._say("check-no-attach-files"))
        compose = self._hand(0, self._say("check-starting"), buttons=False)
        message_id = await self._send(Step.PRIVATE, compose, request.tell)
        return request.hand_address(message_id) if message_id else None

    async def add_buttons(self, hand: HandAddress, text: str) -> bool:
        """Edit the hand with the token that sent it, and tell whether its buttons are up."""
        edit = partial(self._request.interaction.followup.edit_message, hand.message_id)
        uploaded = bool(self._sender.emojis)
        send = partial(self._sender.edit, edit, channel_id=hand.channel_id, key=hand.message_id)
        shown = await self._send(Step.EMOJIS, self._hand(0, text), send)
        # A match falls back on plain signs without a word, so see what Discord has kept.
        if shown and not _all_have_emojis(shown):
            advice = self._say("check-emojis-rejected" if uploaded else "check-emojis-missing")
            self._note(Step.EMOJIS, Verdict.IMPAIRED, advice=advice)
        return shown is not None

    async def edit_after_click(self, hand: HandAddress) -> None:
        await self._send(Step.CLICK, self._running(1), partial(self._sender.edit_hand, hand))

    async def edit_at_pace(self, hand: HandAddress | None) -> None:
        if hand is None or self._findings[Step.CLICK].verdict is Verdict.FAILED:
            self._note(Step.BURST, Verdict.UNTRIED)
        else:
            await self._burst(Step.BURST, self._running, partial(self._sender.edit_hand, hand))

    async def post_and_edit(self) -> None:
        request, post = self._request, None
        try:
            venues.require_postable(request)
        except Refusal as refusal:
            self._note(Step.POST, Verdict.FAILED, advice=self._say(refusal.key, **refusal.values))
        else:
            send = partial(self._sender.post, request.channel_id)
            post = await self._send(Step.POST, self._table(0), send)
        if post is None:
            self._note(Step.EDIT, Verdict.UNTRIED)
            return
        await self._burst(Step.EDIT, self._table, partial(self._sender.edit_post, post))
        await self._sender.delete_post(post)

    async def open_thread(self) -> None:
        """Try a thread. Only a channel's second table needs one, so nothing here is fatal."""
        request, say, started = self._request, self._say, time.monotonic()
        if thread_parent(request) is None:
            self._note(Step.THREAD, Verdict.IMPAIRED, advice=say("check-no-threads"))
            return
        thread_id = advice = None
        try:
            name = request.public_say("thread-name-check")
            thread_id = await self._services.threads.open(request, name)
            await self._sender.post(thread_id, note(request.public_say("check-in-thread")))
        except Refusal as refusal:
            advice = say(refusal.key, **refusal.values)
        except FAILURES as error:
            advice = self._explain(Step.THREAD, error)
        seconds = time.monotonic() - started
        if thread_id and not await self._services.threads.archive(thread_id):
            advice = advice or say("check-thread-left", thread=f"<#{thread_id}>")
        if advice:
            advice = f"{advice} {say('check-thread-matters')}" if not thread_id else advice
            self._note(Step.THREAD, Verdict.IMPAIRED, seconds, advice)
        else:
            # Two calls, so twice the time.
            self._note_success(Step.THREAD, seconds, 2 * SLOW_SECONDS)

    def _hand(self, frame: int, text: str, buttons: bool = True) -> Compose:
        return partial(sample_hand, self._request.style, frame, text=text, buttons=buttons)

    def _running(self, frame: int) -> Compose:
        progress = self._say("check-running", done=frame, total=BURST + 1)
        return self._hand(frame, lines(progress, small(self._say("check-if-stuck"))))

    def _table(self, frame: int) -> Compose:
        return partial(sample_table, Style(self._request.public_say), frame)

    async def _burst(
        self,
        step: Step,
        frames: Callable[[int], Compose],
        edit: Callable[[Message], Awaitable[None]],
    ) -> None:
        """Edit as often as computers move, within a writer's own limit."""
        window = edit_window(self._services.pauses)
        pace = min(self._services.timings.of(self._request.scope).pace, _LONGEST_PACE)
        due = time.monotonic()
        for frame in range(2, BURST + 2):
            await asyncio.sleep(max(due - time.monotonic(), window.wait()))
            due = time.monotonic() + pace
            window.spend()
            await self._send(step, frames(frame), edit)
            if self._findings[step].verdict is Verdict.FAILED:
                return

    async def _send(
        self, step: Step, compose: Compose, call: Callable[[Message], Awaitable[T]]
    ) -> T | None:
        """Time a call. If its picture is refused, go on in text, as a match does."""
        pictures = self._check.pictures
        message = await self._request.draw(partial(compose, pictures))
        started = time.monotonic()
        try:
            result = await call(message)
        except FAILURES as error:
            seconds, advice = time.monotonic() - started, self._explain(step, error)
            reason = upload_refusal(error) if isinstance(error, discord.HTTPException) else None
            if not (pictures and reason):
                self._note(step, Verdict.FAILED, seconds, advice)
                return None
            self._check.pictures = False
            self._note(step, Verdict.IMPAIRED, seconds, self._say(UPLOAD_ADVICE[reason]))
            return await self._send(step, compose, call)
        self._note_success(step, time.monotonic() - started, SLOW_SECONDS)
        return result

    def _explain(self, step: Step, error: Exception) -> str:
        channel_id = self._request.channel_id
        log.warning("channel %d: a check's step failed: %s (%s)", channel_id, step, describe(error))
        return advice_on(self._say, step, error)

    def _note_success(self, step: Step, seconds: float, slow: float) -> None:
        if seconds > slow:
            self._note(step, Verdict.IMPAIRED, seconds, self._say("check-slow"))
        else:
            self._note(step, Verdict.PASSED, seconds)

    def _note(
        self, step: Step, verdict: Verdict, seconds: float | None = None, advice: str | None = None
    ) -> None:
        found = Finding(verdict, seconds, advice)
        self._findings[step] = self._findings.get(step, found).worst(found)


def _all_have_emojis(shown: discord.Message) -> bool:
    rows = (part for part in shown.components if isinstance(part, discord.ActionRow))
    return all(one.emoji for row in rows for one in row.children if isinstance(one, discord.Button))
