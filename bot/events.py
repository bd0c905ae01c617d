"""How one part of the bot tells the parts above it that something happened."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

E = TypeVar("E")
_Handler = Callable[[Any], Awaitable[None]]


class Events:
    def __init__(self) -> None:
        self._handlers: defaultdict[type, list[_Handler]] = defaultdict(list)

    def on(self, kind: type[E], handler: Callable[[E], Awaitable[None]]) -> None:
        self._handlers[kind].append(handler)

    async def emit(self, event: object) -> None:
        """Run an event's handlers in order. An exception skips the rest, and is raised here."""
        for handler in self._handlers[type(event)]:
            await handler(event)


class Starting:
    """The database is open, and no table has been read yet."""


class Ready:
    """Discord is connected, so clicks can arrive."""


class ServerJoined(NamedTuple):
    guild_id: int


class ServerLeft(NamedTuple):
    guild_id: int


class MessagePosted(NamedTuple):
    """Anyone, the bot included, has written in a channel."""

    channel_id: int
    message_id: int
    fills_screen: bool = False
    """It uses Components V2, as a table's message does, so it may fill a phone's screen."""


class MessagesDeleted(NamedTuple):
    channel_id: int
    message_ids: set[int]
