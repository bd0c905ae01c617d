"""Making one of a request's private messages the asker's hand."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from bot.delivery.request import Request
from bot.delivery.screens import Screens
from bot.runtime.table import Table


@dataclass
class Hands:
    screens: Screens

    async def give(self, request: Request, table: Table) -> None:
        """Answer with a new private hand, which then updates in place."""
        before, screens = table.state, self.screens.of(table)
        message = await request.draw(partial(screens.compose_hand, request.user_id, request.style))
        screens.hold_hand(request.hand_address(await request.tell(message)), shown=hash(message))
        if table.state is not before:
            screens.redraw_hand(request.user_id)

    def keep(self, request: Request, table: Table, *, seated: bool = True) -> None:
        """Make the private message that was clicked their hand, and take its fresh token."""
        if seated:
            table.state.require_seat(request.user_id)
        # A hand is never written to a public message, whatever id the click claims.
        address = request.hand_address(request.require_private_message())
        self.screens.of(table).hold_hand(address, clicked=request.custom_id)

    @contextmanager
    def clicked(self, request: Request, table: Table, *, seated: bool = True) -> Iterator[None]:
        """Handle a click on a hand: keep it, and leave it current whatever happens."""
        self.keep(request, table, seated=seated)
        try:
            yield
        finally:
            self.redraw(request, table)

    def adopt(self, request: Request, table: Table, *, seated: bool = True) -> None:
        """Keep the message that was clicked as their hand, and bring it up to date."""
        self.keep(request, table, seated=seated)
        self.redraw(request, table)

    def redraw(self, request: Request, table: Table) -> None:
        self.screens.of(table).redraw_hand(request.user_id)

    def held(self, request: Request, table: Table) -> bool:
        """Tell whether the asker has a hand in this channel that can still be edited."""
        return self.screens.of(table).has_hand(request.user_id, request.channel_id)
