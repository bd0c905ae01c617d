"""Keeping one player's private hand up to date."""

import asyncio
import logging
from datetime import timedelta

from bot import clock
from bot.delivery.failures import FAILURES
from bot.delivery.live_message import LiveMessage, TokenTarget, WriterServices, last_frame_at
from bot.delivery.table_messages import Feed
from bot.messages.ids import read_id
from bot.messages.message import Message
from bot.messages.notices import dormant_hand
from bot.runtime.pool import Urgency
from bot.store.addresses import HandAddress
from bot.table.terms import Stage

log = logging.getLogger(__name__)

# A slightly older token serves as well after a restart, and saves a commit on most clicks.
_SAVE_EVERY = timedelta(minutes=1)
# Discord's apps are reported to undo an edit that closely follows another. Any later frame mends
# that, but none follows a player's turn, so such a turn is sent once more.
_QUICK_SECONDS = 0.75
_REPEAT_SECONDS = 4


class LiveHand:
    def __init__(
        self, services: WriterServices, feed: Feed, address: HandAddress, saved: bool
    ) -> None:
        self._services = services
        self._feed = feed
        self._key = (feed.state.id, address.user_id)
        # One edit is always kept for the frame on which the player has to act.
        self._target = TokenTarget(services.pauses, address, spare=1)
        name = f"table {feed.state.id}: a hand"
        self.live = LiveMessage(
            services, name, self._target, self._compose, send=self._send, on_idle=self._on_idle
        )
        self._saved = address if saved else None
        self._expiry_logged = False
        self._offered: frozenset[str] = frozenset()
        """The enabled buttons of the last frame that was sent."""
        self._arriving: frozenset[str] = frozenset()
        """While a frame is being sent: the enabled buttons that it alone has."""
        self._written_at = float("-inf")
        self._repeat: asyncio.TimerHandle | None = None
        self._last_frame: Message | None = None
        """The frame that says that the hand has stopped updating, once one is made."""

    @property
    def address(self) -> HandAddress:
        return self._target.address

    @property
    def alive(self) -> bool:
        return self._target.reachable

    def move_to(self, address: HandAddress, shown: int | None, clicked: str | None) -> None:
        """Write with a fresh token from now on, to the same message or to a new one."""
        live, moved = self.live, self.address.message_id != address.message_id
        if moved:
            self._target.delete()
        # A frame being drawn may be older than the new message. One that has been clicked on has
        # arrived, though discord.py may still be waiting out the old token's rate limit.
        if live.preparing or clicked in self._arriving:
            live.interrupt()
        self._target.renew(address)
        live.shown, self._expiry_logged = shown, False
        self._cancel_repeat()
        if shown is not None:
            self._written_at = clock.monotonic()
            self._services.outages.turns.end(self._key)
        self._save()
        if live.due or (moved and shown is None):
            live.touch(Urgency.AWAITED)
        elif shown is not None:
            self._on_idle()

    def retire(self) -> None:
        """Leave the message as it is for good, unless a frame is still due."""
        if not self.live.due:
            self._target.dead = True
            self._on_idle()

    def delete(self) -> None:
        """Delete the message, and write no more."""
        if self.alive:
            self.live.interrupt()
        self._target.delete()
        self._on_idle()

    def release(self) -> None:
        """Write no more, and leave the stored token to the process that has the table now."""
        self._target.dead, self._saved = True, None

    def _compose(self) -> Message:
        address = self.address
        style = self._services.preferences.private_style(address.user_id, address.locale)
        table = self._feed.view_for(address.user_id)
        if table.moves_without_reader and clock.now() >= last_frame_at(address):
            self._last_frame = dormant_hand(style.say, table)
            return self._last_frame
        message = self._feed.presenter.hand(table, style)
        return self._services.illustrator.adapt(message, address.channel_id, address.user_id)

    async def _send(self, message: Message) -> None:
        address, offered = self.address, _enabled(message)
        self._arriving, self._offered = offered - self._offered, offered
        self._cancel_repeat()
        turns, to_act = self._services.outages.turns, any(map(_is_move, offered))
        quick = clock.monotonic() - self._written_at < self._services.pauses.of(_QUICK_SECONDS)
        (turns.attempt if to_act else turns.end)(self._key)
        try:
            if not await self._target.send(message, after_try=self._forget_arriving):
                return
        except FAILURES:
            if to_act:
                turns.fail(self._key)
            raise
        turns.end(self._key)
        self._written_at = clock.monotonic()
        if message is self._last_frame and address is self.address:
            self._target.dead = True
            log.info("%s: it rests until a click, as its token is expiring", self.live.name)
        elif to_act and quick:
            loop = asyncio.get_running_loop()
            self._repeat = loop.call_later(_REPEAT_SECONDS, self.live.resend, Urgency.HAND)

    def _forget_arriving(self) -> None:
        # A click may come from the try that has just ended, so it says nothing of a second try.
        self._arriving = frozenset()

    def _cancel_repeat(self) -> None:
        if self._repeat:
            self._repeat.cancel()

    def _on_idle(self) -> None:
        live, alive, stage = self.live, self.alive, self._feed.state.stage
        if live.due and not (alive or self._target.dead or self._expiry_logged):
            self._expiry_logged = True
            log.info("%s: it is out of reach until a click (its token has expired)", live.name)
        if not alive:
            # The nudge has a button that brings the hand back, so the turn's clock may run.
            self._services.outages.turns.end(self._key)
        self._target.schedule_last_frame(wanted=stage.open)
        # A finished match's hand still changes: its phrases go when their reader is forgotten.
        if self._saved and (stage in (Stage.STOPPED, Stage.CLOSED) or not alive):
            self._saved = None
            live.store(self._services.addresses.drop_hand(*self._key))

    def _save(self) -> None:
        address, saved = self.address, self._saved
        if (
            saved is None
            or saved.message_id != address.message_id
            or address.issued_at - saved.issued_at > _SAVE_EVERY
        ):
            self._saved = address
            self.live.store(self._services.addresses.save_hand(self._feed.state.id, address))


def _is_move(custom_id: str) -> bool:
    action, _ = read_id(custom_id) or ("", [])
    return action == "move"


def _enabled(message: Message) -> frozenset[str]:
    rows = (part for part in message.parts if isinstance(part, tuple))
    return frozenset(button.custom_id for row in rows for button in row if not button.disabled)
