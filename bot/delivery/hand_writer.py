"""Keeping one player's private hand current."""

import asyncio
import logging
from dataclasses import replace
from datetime import timedelta

import discord

from bot import clock
from bot.delivery.failures import FAILURES, describe
from bot.delivery.sender import again_if_cut_off, edit_window
from bot.delivery.writer import Feed, Writer, WriterServices
from bot.messages.ids import read_id
from bot.messages.message import Message
from bot.messages.notices import dormant_hand
from bot.runtime.pool import Urgency
from bot.store.addresses import TOKEN_LIFE, HandAddress
from bot.table.terms import Stage

log = logging.getLogger(__name__)

# An unknown channel, an unknown message, an unknown webhook, an invalid token.
_DEAD = (10003, 10008, 10015, 50027)
# A slightly older token serves as well after a restart, and saves a commit on most clicks.
_SAVE_EVERY = timedelta(minutes=1)
# Time enough for one last frame, before a token dies.
_LAST_CALL = timedelta(seconds=30)
# Discord's apps are reported to undo an edit that closely follows another. Any later frame mends
# that, but none follows a player's turn, so such a turn is sent once more.
_QUICK_SECONDS = 0.75
_REPEAT_SECONDS = 4


class HandWriter(Writer):
    def __init__(
        self, services: WriterServices, feed: Feed, address: HandAddress, saved: bool
    ) -> None:
        super().__init__(services, f"table {feed.state.id}: a hand")
        self._feed = feed
        self.address = address
        self._saved = address if saved else None
        self._asked: HandAddress | None = None
        """A restored address, once Discord has told how its token names the hand."""
        self._dead = self._expired = False
        self._window = edit_window(self._services.pauses)
        self._offered: frozenset[str] = frozenset()
        """The enabled buttons of the last frame that was sent."""
        self._arriving: frozenset[str] = frozenset()
        """While a frame is being sent: the enabled buttons that it alone has."""
        self._written_at = float("-inf")
        self._repeat: asyncio.TimerHandle | None = None
        self._last_call: asyncio.TimerHandle | None = None
        self._key = (feed.state.id, address.user_id)
        self._last_frame: Message | None = None
        """The frame that says that the hand has stopped updating, once one is made."""

    @property
    def alive(self) -> bool:
        return not self._dead and self.address.alive(clock.now())

    def move_to(self, address: HandAddress, shown: int | None, clicked: str | None) -> None:
        """Write with a fresh token from now on, to the same message or to a new one."""
        moved = self.address.message_id != address.message_id
        if moved and self.alive:
            deletion = self._services.sender.delete_hand(self.address)
            self._services.background.start(deletion, self._name)
        # A frame being drawn may be older than the new message. One that has been clicked on has
        # arrived, though discord.py may still be sleeping off the old token's limit.
        if self._preparing or clicked in self._arriving:
            self._interrupt()
        self.address, self._shown = address, shown
        self._dead = self._expired = False
        self._window = edit_window(self._services.pauses)
        self._cancel_repeat()
        if shown is not None:
            self._written_at = clock.monotonic()
            self._services.outages.turns.end(self._key)
        self._save()
        if self._due or (moved and shown is None):
            self.touch(Urgency.AWAITED)
        elif shown is not None:
            self._when_idle()

    def retire(self) -> None:
        """Leave the message as it is for good, unless it is still owed a frame."""
        if not self._due:
            self._dead = True
            self._when_idle()

    def delete(self) -> None:
        """Take the message down, and write no more."""
        if self.alive:
            self._interrupt()
            deletion = self._services.sender.delete_hand(self.address)
            self._services.background.start(deletion, self._name)
        self._dead = True
        self._when_idle()

    def release(self) -> None:
        """Write no more, and leave the stored token to the process that has the table now."""
        self._dead, self._saved = True, None

    def _wanted(self) -> bool:
        return self.alive

    async def _wait_turn(self, urgency: Urgency) -> None:
        # One edit is always kept for the frame on which the player has to act.
        if delay := self._window.wait(spare=0 if urgency is Urgency.AWAITED else 1):
            await asyncio.sleep(delay)

    def _compose(self) -> Message:
        address = self.address
        style = self._services.preferences.private_style(address.user_id, address.locale)
        table = self._feed.view_for(address.user_id)
        if table.moves_without_reader and self._until_last_call() <= 0:
            self._last_frame = dormant_hand(style.say, table)
            return self._last_frame
        message = self._feed.presenter.hand(table, style)
        return self._services.illustrator.adapt(message, address.channel_id, address.user_id)

    async def _send(self, message: Message) -> None:
        address, offered = self.address, _enabled(message)
        self._arriving, self._offered = offered - self._offered, offered
        self._window.spend()
        self._cancel_repeat()
        turns, to_act = self._services.outages.turns, any(map(_is_move, offered))
        quick = clock.monotonic() - self._written_at < self._services.pauses.of(_QUICK_SECONDS)
        (turns.attempt if to_act else turns.end)(self._key)
        try:
            await again_if_cut_off(lambda: self._edit(address, message))
        except FAILURES as error:
            if isinstance(error, discord.HTTPException) and error.code in _DEAD:
                self._lose(address, error)
                return
            if to_act:
                turns.fail(self._key)
            raise
        turns.end(self._key)
        self._written_at = clock.monotonic()
        if message is self._last_frame and address is self.address:
            self._dead = True
            log.info("%s: it rests until a click, as its token is expiring", self._name)
        elif to_act and quick:
            self._repeat = asyncio.get_running_loop().call_later(_REPEAT_SECONDS, self._send_again)

    def _lose(self, address: HandAddress, error: discord.HTTPException) -> None:
        log.warning("%s: it is out of reach until a click (%s)", self._name, describe(error))
        if address is self.address:
            self._dead = True
        else:
            self._shown = None
            self.touch(Urgency.AWAITED)

    def _send_again(self) -> None:
        self._shown = None
        self.touch(Urgency.HAND)

    def _cancel_repeat(self) -> None:
        if self._repeat:
            self._repeat.cancel()

    def _until_last_call(self) -> float:
        return (self.address.issued_at + TOKEN_LIFE - _LAST_CALL - clock.now()).total_seconds()

    async def _edit(self, address: HandAddress, message: Message) -> None:
        sender = self._services.sender
        try:
            if address.original is None:
                self._asked = self._asked or replace(
                    address, original=await sender.is_original(address)
                )
                address = self._asked
            await sender.edit_hand_once(address, message)
        finally:
            # A click may come from this attempt, so it doesn't prove that a repeat has arrived.
            self._arriving = frozenset()

    def _when_idle(self) -> None:
        if self._due and not (self.alive or self._dead or self._expired):
            self._expired = True
            log.info("%s: it is out of reach until a click (its token has expired)", self._name)
        if not self.alive:
            # The nudge has a button that brings the hand back, so the clock may run.
            self._services.outages.turns.end(self._key)
        if self._last_call:
            self._last_call.cancel()
        if self.alive and self._feed.state.stage.open and (left := self._until_last_call()) > 0:
            self._last_call = asyncio.get_running_loop().call_later(left, self.touch, Urgency.HAND)
        # A finished match's hand still changes: its phrases go when their reader is forgotten.
        stopped = self._feed.state.stage in (Stage.STOPPED, Stage.CLOSED)
        if self._saved and (stopped or not self.alive):
            self._saved = None
            self._note_address(self._services.addresses.drop_hand(*self._key))

    def _save(self) -> None:
        address, saved = self.address, self._saved
        if (
            saved is None
            or saved.message_id != address.message_id
            or address.issued_at - saved.issued_at > _SAVE_EVERY
        ):
            self._saved = address
            saving = self._services.addresses.save_hand(self._feed.state.id, address)
            self._note_address(saving)


def _is_move(custom_id: str) -> bool:
    action, _ = read_id(custom_id) or ("", [])
    return action == "move"


def _enabled(message: Message) -> frozenset[str]:
    rows = (part for part in message.parts if isinstance(part, tuple))
    return frozenset(button.custom_id for row in rows for button in row if not button.disabled)
