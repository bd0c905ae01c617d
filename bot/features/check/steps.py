"""`/belote check`: a manager has the bot try, in one channel, all that a match depends on.

Each step makes the same Discord requests as a match does, and records how they went.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import discord

from bot.delivery import venues
from bot.delivery.failures import FAILURES, describe, upload_refusal
from bot.delivery.request import Request
from bot.delivery.sender import edit_window
from bot.delivery.venues import thread_parent
from bot.errors import Refusal
from bot.features.check.report import (
    UPLOAD_ADVICE,
    CheckStep,
    StepResult,
    StepStatus,
    advice_on,
    optional_lines,
    report,
)
from bot.features.routes import Routes
from bot.messages.cards import move_button
from bot.messages.message import Button, Image, Message, Row, Tone, lines, message, note, row, small
from bot.store.addresses import HandAddress
from engine.game.cards import Suit
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from engine.game.seed import SEED_BYTES, Seed
from engine.game.view import view_of
from render import Nameplate, hand_picture, table_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.check.env import Env

log = logging.getLogger(__name__)

T = TypeVar("T")
Compose = Callable[[bool], Message]
"""Makes a message, with its picture or without."""

BURST = 6
"""Edits in a row: one more than Discord is thought to allow in five seconds."""
SLOW_SECONDS = 2.0
_MAX_PACE_SECONDS = 2.0

routes = Routes(needs_server=True)

CLICK_SECONDS = 60


@dataclass
class Check:
    results: dict[CheckStep, StepResult] = field(default_factory=dict)
    waiting_for_click: bool = False
    """The sample hand has its buttons, none has been clicked, and the timeout has not passed."""
    pictures: bool = True
    """False once Discord has refused a picture."""

    def stop_waiting(self) -> bool:
        """Return True only once, so that a click and the timeout can't both run the last steps."""
        waited, self.waiting_for_click = self.waiting_for_click, False
        return waited


class StepRunner:
    def __init__(self, env: "Env", request: Request, check: Check) -> None:
        self._env = env
        self._request = request
        self._check = check
        self._results = check.results
        self._sender = env.sender
        self._say = request.say

    async def send_hand(self) -> HandAddress | None:
        request = self._request
        if not request.interaction.app_permissions.attach_files:
            self._check.pictures = False
            self._record(
                CheckStep.PRIVATE, StepStatus.IMPAIRED, advice=self._say("check-no-attach-files")
            )
        compose = self._hand(0, self._say("check-starting"), buttons=False)
        message_id = await self._send(CheckStep.PRIVATE, compose, request.tell)
        return request.hand_address(message_id) if message_id else None

    async def add_buttons(self, hand: HandAddress, text: str) -> bool:
        """Edit the hand with the token that sent it, and tell whether the edit worked."""
        edit = partial(self._request.interaction.followup.edit_message, hand.message_id)
        uploaded = bool(self._sender.emojis)
        send = partial(self._sender.edit, edit, channel_id=hand.channel_id, key=hand.message_id)
        edited = await self._send(CheckStep.EMOJIS, self._hand(0, text), send)
        # The sender silently falls back on plain signs, so look at what Discord stored.
        if edited and not _all_have_emojis(edited):
            advice = self._say("check-emojis-rejected" if uploaded else "check-emojis-missing")
            self._record(CheckStep.EMOJIS, StepStatus.IMPAIRED, advice=advice)
        return edited is not None

    async def edit_after_click(self, hand: HandAddress) -> None:
        await self._send(
            CheckStep.CLICK, self._progress_hand(1), partial(self._sender.edit_hand, hand)
        )

    async def edit_at_pace(self, hand: HandAddress | None) -> None:
        if hand is None or self._results[CheckStep.CLICK].status is StepStatus.FAILED:
            self._record(CheckStep.BURST, StepStatus.UNTRIED)
        else:
            await self._burst(
                CheckStep.BURST, self._progress_hand, partial(self._sender.edit_hand, hand)
            )

    async def post_and_edit(self) -> None:
        request, post = self._request, None
        try:
            venues.require_postable(request)
        except Refusal as refusal:
            self._record(
                CheckStep.POST, StepStatus.FAILED, advice=self._say(refusal.key, **refusal.values)
            )
        else:
            send = partial(self._sender.post, request.channel_id)
            post = await self._send(CheckStep.POST, self._table(0), send)
        if post is None:
            self._record(CheckStep.EDIT, StepStatus.UNTRIED)
            return
        await self._burst(CheckStep.EDIT, self._table, partial(self._sender.edit_post, post))
        await self._sender.delete_post(post)

    async def open_thread(self) -> None:
        """Try a thread. Only a channel's second table needs one, so nothing here is fatal."""
        request, say, started = self._request, self._say, time.monotonic()
        if thread_parent(request) is None:
            self._record(CheckStep.THREAD, StepStatus.IMPAIRED, advice=say("check-no-threads"))
            return
        thread_id = advice = None
        try:
            name = request.public_say("thread-name-check")
            thread_id = await self._env.threads.open(request, name)
            await self._sender.post(thread_id, note(request.public_say("check-in-thread")))
        except Refusal as refusal:
            advice = say(refusal.key, **refusal.values)
        except FAILURES as error:
            advice = self._log_and_advise(CheckStep.THREAD, error)
        seconds = time.monotonic() - started
        if thread_id and not await self._env.threads.archive(thread_id):
            advice = advice or say("check-thread-left", thread=f"<#{thread_id}>")
        if advice:
            advice = f"{advice} {say('check-thread-matters')}" if not thread_id else advice
            self._record(CheckStep.THREAD, StepStatus.IMPAIRED, seconds, advice)
        else:
            # Two requests, so twice the time.
            self._record_success(CheckStep.THREAD, seconds, 2 * SLOW_SECONDS)

    def _hand(self, frame: int, text: str, buttons: bool = True) -> Compose:
        return partial(sample_hand, self._request.style, frame, text=text, buttons=buttons)

    def _progress_hand(self, frame: int) -> Compose:
        progress = self._say("check-running", done=frame, total=BURST + 1)
        return self._hand(frame, lines(progress, small(self._say("check-if-stuck"))))

    def _table(self, frame: int) -> Compose:
        return partial(sample_table, Style(self._request.public_say), frame)

    async def _burst(
        self,
        step: CheckStep,
        frames: Callable[[int], Compose],
        edit: Callable[[Message], Awaitable[None]],
    ) -> None:
        """Edit a message `BURST` times at the computers' pace, within the limit on edits."""
        window = edit_window(self._env.pauses)
        pace = min(self._env.timings.of(self._request.scope).pace, _MAX_PACE_SECONDS)
        due = time.monotonic()
        for frame in range(2, BURST + 2):
            await asyncio.sleep(max(due - time.monotonic(), window.wait()))
            due = time.monotonic() + pace
            window.spend()
            await self._send(step, frames(frame), edit)
            if self._results[step].status is StepStatus.FAILED:
                return

    async def _send(
        self, step: CheckStep, compose: Compose, send: Callable[[Message], Awaitable[T]]
    ) -> T | None:
        """Time a request. If its picture is refused, go on in text, as a match does."""
        pictures = self._check.pictures
        message = await self._request.draw(partial(compose, pictures))
        started = time.monotonic()
        try:
            result = await send(message)
        except FAILURES as error:
            seconds, advice = time.monotonic() - started, self._log_and_advise(step, error)
            reason = upload_refusal(error) if isinstance(error, discord.HTTPException) else None
            if not (pictures and reason):
                self._record(step, StepStatus.FAILED, seconds, advice)
                return None
            self._check.pictures = False
            self._record(step, StepStatus.IMPAIRED, seconds, self._say(UPLOAD_ADVICE[reason]))
            return await self._send(step, compose, send)
        self._record_success(step, time.monotonic() - started, SLOW_SECONDS)
        return result

    def _log_and_advise(self, step: CheckStep, error: Exception) -> str:
        channel_id = self._request.channel_id
        log.warning("channel %d: a check's step failed: %s (%s)", channel_id, step, describe(error))
        return advice_on(self._say, step, error)

    def _record_success(self, step: CheckStep, seconds: float, max_seconds: float) -> None:
        if seconds > max_seconds:
            self._record(step, StepStatus.IMPAIRED, seconds, self._say("check-slow"))
        else:
            self._record(step, StepStatus.PASSED, seconds)

    def _record(
        self,
        step: CheckStep,
        status: StepStatus,
        seconds: float | None = None,
        advice: str | None = None,
    ) -> None:
        found = StepResult(status, seconds, advice)
        self._results[step] = self._results.get(step, found).worst(found)


def _all_have_emojis(edited: discord.Message) -> bool:
    rows = (part for part in edited.components if isinstance(part, discord.ActionRow))
    return all(one.emoji for row in rows for one in row.children if isinstance(one, discord.Button))


def sample_hand(style: Style, frame: int, pictures: bool, text: str, buttons: bool) -> Message:
    """Imitate a player's hand. Each frame has one more card played."""
    image = None
    if pictures:
        picture = hand_picture(view_of(_sample(frame), Seat.SOUTH), _plates(style.say), style)
        image = Image(picture, style.say("check-alt"))
    return message(image, text, *(_suit_rows(style) if buttons else ()))


def sample_table(style: Style, frame: int, pictures: bool) -> Message:
    """Imitate a public table. Its button deletes it, in case a restart leaves it behind."""
    say, image = style.say, None
    if pictures:
        picture = table_picture(view_of(_sample(frame), None), _plates(say), style)
        image = Image(picture, say("check-alt"))
    remove = Button(say("button-check-remove"), remove_sample.id())
    return message(image, say("check-public"), row(remove))


def _suit_rows(style: Style) -> list[Row]:
    buttons = tuple(
        move_button(style, suit, check_click.id(suit), Tone.QUIET, disabled=False) for suit in Suit
    )
    return [buttons[:2], buttons[2:]]


def _plates(say: Say) -> dict[Seat, Nameplate]:
    return {seat: Nameplate(say(f"seat-{seat}")) for seat in Seat}


def _sample(cards_played: int) -> Deal:
    deal = Match.start(CLASSIC, Seed(bytes(SEED_BYTES))).deal
    deal = deal.play(deal.legal[0])
    for _ in range(cards_played):
        deal = deal.play(deal.legal[0])
    return deal


@routes.command("check")
async def check_command(env: "Env", request: Request) -> None:
    request.require_manager("refuse-check")
    await _begin(env, request, request.say("check-heading"))


@routes.click("check")
async def check_click(env: "Env", request: Request, suit: Suit) -> None:
    request.require_manager("refuse-check")
    message_id = request.require_private_message()
    check = env.checks.get(message_id)
    if check is None:
        # A restart lost this check. Register the message, so a second tap can't restart it again.
        env.checks[message_id] = Check()
        try:
            await _begin(env, request, request.say("check-restarted"))
        except FAILURES:
            env.checks.pop(message_id, None)
            raise
    elif check.stop_waiting():
        steps, hand = StepRunner(env, request, check), request.hand_address(message_id)
        await steps.edit_after_click(hand)
        await _finish(env, request, check, hand)


@routes.click("check-remove")
async def remove_sample(env: "Env", request: Request) -> None:
    request.require_manager("refuse-check")
    await request.interaction.delete_original_response()


async def _begin(env: "Env", request: Request, heading: str) -> None:
    """Send a sample hand, as a follow-up like a match's first, and wait for a click on it."""
    await request.show(message(heading))
    check = Check()
    steps = StepRunner(env, request, check)
    hand = await steps.send_hand()
    if hand is None:
        check.results |= dict.fromkeys(
            (CheckStep.EMOJIS, CheckStep.CLICK), StepResult(StepStatus.UNTRIED)
        )
        await _finish(env, request, check, None)
        return
    # Set before adding the buttons: a click may arrive before Discord answers the edit.
    check.waiting_for_click = True
    env.checks[hand.message_id] = check

    def go_on_without_click(advice: str | None) -> None:
        if check.stop_waiting():
            check.results[CheckStep.CLICK] = StepResult(StepStatus.UNTRIED, advice=advice)
            finishing = _finish(env, request, check, hand)
            env.background.start(finishing, f"channel {request.channel_id}: a check")

    if await steps.add_buttons(hand, request.say("check-press", seconds=CLICK_SECONDS)):
        advice = request.say("check-no-click", seconds=CLICK_SECONDS)
        asyncio.get_running_loop().call_later(CLICK_SECONDS, go_on_without_click, advice)
    else:
        go_on_without_click(None)


async def _finish(env: "Env", request: Request, check: Check, hand: HandAddress | None) -> None:
    steps = StepRunner(env, request, check)
    # Concurrently, as in a match.
    await asyncio.gather(steps.edit_at_pace(hand), steps.post_and_edit())
    await steps.open_thread()
    statuses = ", ".join(f"{step} {check.results[step].status}" for step in CheckStep)
    log.info("channel %d: checked (%s)", request.channel_id, statuses)
    try:
        await _deliver_report(env, request, check, hand)
    except FAILURES as error:
        log.warning("channel %d: a check's report failed (%s)", request.channel_id, describe(error))


async def _deliver_report(
    env: "Env", request: Request, check: Check, hand: HandAddress | None
) -> None:
    """Put the report in the sample's place, or in a new message if the edit fails."""
    content, sender = report(request.say, check.results, optional_lines(request)), env.sender
    if hand is None:
        await request.replace(content)
        return
    try:
        await sender.edit_hand(hand, content)
    except FAILURES:
        await request.tell(content)
        await sender.delete_hand(hand)
