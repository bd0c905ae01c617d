"""Keeping one player's private hand current."""

import asyncio
import logging
from dataclasses import replace
from datetime import timedelta

import discord

from bot import clock
from bot.live.pool import Urgency
from bot.live.table import Table
from bot.messages.hand import hand_message
from bot.messages.message import Message
from bot.screens.allowance import Window
from bot.screens.courier import again_if_cut_off
from bot.screens.failures import describe
from bot.screens.studio import Studio
from bot.screens.writer import Writer
from bot.store.addresses import HandAddress

log = logging.getLogger(__name__)

# An unknown channel, an unknown message, an unknown webhook, an invalid token.
_DEAD = (10003, 10008, 10015, 50027)
# A slightly older token serves as well after a restart, and saves a commit on most clicks.
_SAVE_EVERY = timedelta(minutes=1)


class HandScreen(Writer):
    def __init__(self, studio: Studio, table: Table, address: HandAddress, saved: bool) -> None:
        super().__init__(studio, f"table {table.state.id}: a hand")
        self._table = table
        self.address = address
        self._saved = address if saved else None
        self._asked: HandAddress | None = None
        """A restored address, once Discord has told how its token names the hand."""
        self._dead = self._expired = False
        self._window = Window()
        self._offered: frozenset[str] = frozenset()
        """The enabled buttons of the last frame that was sent."""
        self._arriving: frozenset[str] = frozenset()
        """While a frame is being sent: the enabled buttons that it alone has."""

    @property
    def alive(self) -> bool:
        return not self._dead and self.address.alive(clock.now())

    def move_to(self, address: HandAddress, shown: int | None, clicked: str | None) -> None:
        """Write with a fresh token from now on, to the same message or to a new one."""
        moved = self.address.message_id != address.message_id
        if moved and self.alive:
            deletion = self._studio.courier.delete_hand(self.address)
            self._studio.background.start(deletion, self._name)
        # A frame being drawn may be older than the new message. One that has been clicked on has
        # arrived, though discord.py may still be sleeping off the old token's limit.
        if self._preparing or clicked in self._arriving:
            self._interrupt()
        self.address, self._shown, self._dead, self._window = address, shown, False, Window()
        self._expired = False
        self._save()
        if self._due or (moved and shown is None):
            self.touch(Urgency.AWAITED)
        elif shown is not None:
            self._rest()

    def _wanted(self) -> bool:
        return self.alive

    async def _wait_turn(self, urgency: Urgency) -> None:
        # One edit is always kept for the frame on which the player has to act.
        if delay := self._window.wait(spare=0 if urgency is Urgency.AWAITED else 1):
            await asyncio.sleep(delay)

    def _compose(self) -> Message:
        address = self.address
        style = self._studio.private_style(address.user_id, address.locale)
        return hand_message(self._table.sight(address.user_id), style)

    async def _send(self, message: Message) -> None:
        address, offered = self.address, _enabled(message)
        self._arriving, self._offered = offered - self._offered, offered
        self._window.spend()
        try:
            await again_if_cut_off(lambda: self._edit(address, message))
        except discord.HTTPException as error:
            if error.code not in _DEAD:
                raise
            log.warning("%s: it is out of reach until a click (%s)", self._name, describe(error))
            if address is self.address:
                self._dead = True
            else:
                self._shown = None
                self.touch(Urgency.AWAITED)

    async def _edit(self, address: HandAddress, message: Message) -> None:
        courier = self._studio.courier
        try:
            if address.original is None:
                self._asked = self._asked or replace(
                    address, original=await courier.is_original(address)
                )
                address = self._asked
            await courier.edit_hand_once(address, message)
        finally:
            # A click may come from this attempt, so it doesn't prove that a repeat has arrived.
            self._arriving = frozenset()

    def _rest(self) -> None:
        if self._due and not (self.alive or self._dead or self._expired):
            self._expired = True
            log.info("%s: it is out of reach until a click (its token has expired)", self._name)
        if self._saved and (self._table.over or not self.alive):
            self._saved = None
            self._studio.note(
                self._studio.addresses.drop_hand(self._table.state.id, self.address.user_id),
                self._name,
            )

    def _save(self) -> None:
        address, saved = self.address, self._saved
        if (
            saved is None
            or saved.message_id != address.message_id
            or address.issued_at - saved.issued_at > _SAVE_EVERY
        ):
            self._saved = address
            saving = self._studio.addresses.save_hand(self._table.state.id, address)
            self._studio.note(saving, self._name)


def _enabled(message: Message) -> frozenset[str]:
    rows = (part for part in message.parts if isinstance(part, tuple))
    return frozenset(button.custom_id for row in rows for button in row if not button.disabled)
