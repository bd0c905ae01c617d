"""Keeping one player's private hand up to date."""

import asyncio
import logging
from datetime import timedelta

from bot import clock
from bot.delivery.edits import OpenClick
from bot.delivery.failures import FAILURES
from bot.delivery.live_message import LiveMessage, TokenTarget, WriterServices, expiry_frame_at
from bot.delivery.table_messages import FrameSource
from bot.messages.ids import read_id
from bot.messages.message import Message
from bot.messages.notices import expired_hand
from bot.runtime.pool import Urgency
from bot.store.addresses import HandAddress
from bot.table.terms import Stage

log = logging.getLogger(__name__)

# A new token is stored at most this often: after a restart, one a minute older works as well.
_SAVE_EVERY = timedelta(minutes=1)
# Discord's apps are reported to lose an edit that closely follows another. The next frame repairs
# that, but none follows the frame that asks for the player's move, so that one is sent twice.
_CLOSE_EDITS_SECONDS = 0.75
_RESEND_AFTER_SECONDS = 4


class LiveHand:
    """The private message with a player's cards. Each click on it brings a fresh token to edit it.

    Once the token has expired, the message stays as it is until the player's next click.
    """

    def __init__(
        self, services: WriterServices, source: FrameSource, address: HandAddress, stored: bool
    ) -> None:
        self._services = services
        self._source = source
        self._key = (source.state.id, address.user_id)
        self._turn_delays = services.outages.turn_delays
        # One edit of the rate limit is reserved for the frame that asks for the player's move.
        self._target = TokenTarget(services.pauses, address, reserved_edits=1)
        name = f"table {source.state.id}: a hand"
        self.live = LiveMessage(
            services, name, self._target, self._compose, send=self._send, on_idle=self._on_idle
        )
        self._stored_address = address if stored else None
        self._store_due = False
        """A token is stored once its click has been answered: till then, a kill leaves it dead."""
        self._expiry_logged = False
        self._button_ids: frozenset[str] = frozenset()
        """The enabled buttons of the latest frame that was sent."""
        self._new_button_ids: frozenset[str] = frozenset()
        """While an edit is in flight: the buttons that it enables and the previous frame didn't."""
        self._edited_at = float("-inf")
        self._resend_timer: asyncio.TimerHandle | None = None
        self._expiry_frame: Message | None = None

    @property
    def address(self) -> HandAddress:
        return self._target.address

    @property
    def editable(self) -> bool:
        return self._target.writable

    def use_address(
        self,
        address: HandAddress,
        sent_hash: int | None,
        clicked_id: str | None,
        click: OpenClick | None,
    ) -> None:
        """Edit with a fresh token from now on. If it is for another message, delete the old one.

        `sent_hash` is given for a message that has just been sent, and `clicked_id` for a click.
        """
        live, new_message = self.live, self.address.message_id != address.message_id
        if new_message:
            self._target.delete()
        # Cancel a frame that is being drawn: it may be older than the new message. Also cancel an
        # edit whose new button has been clicked: Discord has applied it, and discord.py is only
        # waiting out the old token's rate limit.
        if live.preparing or clicked_id in self._new_button_ids:
            live.interrupt()
        self._target.renew(address, click)
        live.sent_hash, self._expiry_logged = sent_hash, False
        self._cancel_resend()
        if sent_hash is not None:
            self._edited_at = clock.monotonic()
            self._turn_delays.end(self._key)
        self._store_due = True
        if self._target.confirmed:
            self._store_address()
        if live.due or (new_message and sent_hash is None):
            live.touch(Urgency.AWAITED)
        elif sent_hash is not None:
            self._on_idle()

    def stop_if_up_to_date(self) -> None:
        """Stop editing the message and delete its stored token, unless a frame is still due."""
        if not self.live.due:
            self._target.stopped = True
            self._on_idle()

    def stop_for_takeover(self) -> None:
        """Stop editing, but leave the stored token for the process that now runs the table."""
        self._target.stopped, self._stored_address = True, None

    def delete(self) -> None:
        if self.editable:
            self.live.interrupt()
        self._target.delete()
        self._on_idle()

    def _compose(self) -> Message:
        address = self.address
        style = self._services.preferences.private_style(address.user_id, address.locale)
        table = self._source.view_for(address.user_id)
        if table.changes_unprompted and clock.now() >= expiry_frame_at(address):
            self._expiry_frame = expired_hand(style.say, table)
            return self._expiry_frame
        message = self._source.compose_hand(table, style)
        return self._services.illustrator.adapt(message, address.channel_id, address.user_id)

    async def _send(self, message: Message) -> None:
        address, button_ids = self.address, _enabled_button_ids(message)
        # A frame that answers a click has no rate limit to wait out, so nothing need cancel it.
        answers_click = not self._target.confirmed
        self._new_button_ids = frozenset() if answers_click else button_ids - self._button_ids
        self._button_ids = button_ids
        self._cancel_resend()
        since_edit = clock.monotonic() - self._edited_at
        # While the frame that asks for a move is delayed, the player's turn must not time out.
        delays, asks_for_move = self._turn_delays, any(map(_is_move, button_ids))
        (delays.start_wait if asks_for_move else delays.end)(self._key)
        try:
            if not await self._target.send(message, after_try=self._clear_new_buttons):
                return
        except FAILURES:
            if asks_for_move:
                delays.fail(self._key)
            raise
        delays.end(self._key)
        self._edited_at = clock.monotonic()
        if self._store_due and self.editable and self._target.confirmed:
            self._store_address()
        if message is self._expiry_frame and address is self.address:
            self._target.stopped = True
            log.info("%s: no edits until a click, as its token is expiring", self.live.name)
        elif asks_for_move and since_edit < self._services.pauses.of(_CLOSE_EDITS_SECONDS):
            self._resend_timer = asyncio.get_running_loop().call_later(
                _RESEND_AFTER_SECONDS, self.live.resend, Urgency.HAND
            )

    def _clear_new_buttons(self) -> None:
        # During a retry, a click may be on what the first try showed, so it must cancel nothing.
        self._new_button_ids = frozenset()

    def _cancel_resend(self) -> None:
        if self._resend_timer:
            self._resend_timer.cancel()

    def _on_idle(self) -> None:
        live, editable, stage = self.live, self.editable, self._source.state.stage
        if live.due and not (editable or self._target.stopped or self._expiry_logged):
            self._expiry_logged = True
            log.info("%s: no edits until a click, as its token has expired", live.name)
        if not editable:
            # The turn may now time out: the nudge in the channel has a button for a new hand.
            self._turn_delays.end(self._key)
        self._target.schedule_expiry_frame(wanted=stage.open)
        # A finished match keeps its token, to remove the phrases of a person who is later erased.
        if self._stored_address and (stage in (Stage.STOPPED, Stage.CLOSED) or not editable):
            self._stored_address = None
            live.store(self._services.addresses.drop_hand(*self._key))

    def _store_address(self) -> None:
        new, old, self._store_due = self.address, self._stored_address, False
        if (
            not old
            or old.message_id != new.message_id
            or new.issued_at - old.issued_at > _SAVE_EVERY
        ):
            self._stored_address = new
            self.live.store(self._services.addresses.save_hand(self._source.state.id, new))


def _is_move(custom_id: str) -> bool:
    action, _ = read_id(custom_id) or ("", [])
    return action == "move"


def _enabled_button_ids(message: Message) -> frozenset[str]:
    rows = (part for part in message.parts if isinstance(part, tuple))
    return frozenset(button.custom_id for row in rows for button in row if not button.disabled)
