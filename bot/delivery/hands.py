"""Making one of a request's private messages the asker's hand."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from bot.clock import Expiring
from bot.delivery.failures import FAILURES, describe
from bot.delivery.request import Request
from bot.delivery.screens import Screens
from bot.runtime.background import Background
from bot.runtime.table import Table

log = logging.getLogger(__name__)

# How long clicks may still arrive from a hand after it has been replaced.
_REPLACED_SECONDS = 10


@dataclass
class Hands:
    screens: Screens
    background: Background

    def __post_init__(self) -> None:
        self._replaced_ids: Expiring[int, None] = Expiring(_REPLACED_SECONDS)
        """The ids of buried hands that are being replaced, or just have been."""

    async def give(self, request: Request, table: Table) -> None:
        """Answer with a new private hand, which then updates in place."""
        before, screens = table.state, self.screens.of(table)
        message = await request.draw(partial(screens.compose_hand, request.user_id, request.style))
        screens.track_hand(
            request.hand_address(await request.tell(message)), sent_hash=hash(message)
        )
        if table.state is not before:
            screens.redraw_hand(request.user_id)

    def keep(self, request: Request, table: Table, *, seated: bool = True) -> None:
        """Make the private message that was clicked their hand, and take its fresh token."""
        if seated:
            table.state.require_seat(request.user_id)
        # A hand is never written to a public message, whatever id the click claims.
        address = request.hand_address(request.require_private_message())
        self.screens.of(table).track_hand(
            address, clicked_id=request.custom_id, click=request.open_click
        )

    @contextmanager
    def clicked(self, request: Request, table: Table, *, seated: bool = True) -> Iterator[None]:
        """Wrap a click on a hand: take its token, then redraw it, and resend it if buried."""
        if seated:
            table.state.require_seat(request.user_id)
        hand_id, buried = request.require_private_message(), False
        # A second click must not make the message that is being deleted their hand again.
        if hand_id not in self._replaced_ids:
            self.keep(request, table, seated=False)
            if buried := self.screens.chatter.buries(request.channel_id, hand_id):
                self._replaced_ids[hand_id] = None
        elif request.open_click:
            request.open_click.stop_waiting()
        try:
            yield
        finally:
            self.redraw(request, table)
            if buried:
                self.background.start(
                    self._move_below_chat(request, table), f"table {table.state.id}"
                )

    async def _move_below_chat(self, request: Request, table: Table) -> None:
        """Give a new hand at the foot of the chat. Only then is the old one deleted."""
        try:
            await self.give(request, table)
        except FAILURES as error:
            self._replaced_ids.pop(request.require_private_message(), None)
            log.warning("table %d: a hand stays buried (%s)", table.state.id, describe(error))

    def adopt(self, request: Request, table: Table, *, seated: bool = True) -> None:
        """Keep the message that was clicked as their hand, and bring it up to date."""
        self.keep(request, table, seated=seated)
        self.redraw(request, table)

    def redraw(self, request: Request, table: Table) -> None:
        self.screens.of(table).redraw_hand(request.user_id)

    def held(self, request: Request, table: Table) -> bool:
        """Tell whether the asker has a hand in this channel that can still be edited."""
        return self.screens.of(table).has_hand(request.user_id, request.channel_id)
