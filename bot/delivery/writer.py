"""The one writer of a message. It sends only the latest state, one edit at a time."""

import asyncio
import logging
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.delivery.avatars import Avatars
from bot.delivery.crowding import Crowding
from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.delivery.pictures import Illustrator
from bot.delivery.sender import Budget, ChannelWindows, Sender
from bot.events import Events
from bot.messages.message import Message
from bot.runtime.background import Background, Backoff
from bot.runtime.outages import Outages
from bot.runtime.pool import Painters, Urgency
from bot.runtime.timings import Pauses, Timings
from bot.store.addresses import AddressStore, NoticeStore
from bot.store.preferences import Preferences
from bot.table.state import TableState
from bot.table.view import TableView
from render.style import Style

log = logging.getLogger(__name__)

# A frame that Discord refuses, or that can't be drawn, is unlikely to do better.
_TRIES_AT_A_BAD_FRAME = 3


class Presenter(NamedTuple):
    """How a feature shows its kind of table: to one of its players, and to its channel."""

    hand: Callable[[TableView, Style], Message]
    public: Callable[[TableView, Style], Message]


class Presenters(dict[str, Presenter]):
    """By kind of table."""


@dataclass
class Feed:
    """What a table last told its screens. They read it, and never hold the table itself."""

    state: TableState
    presenter: Presenter
    timings: Timings
    avatars: Avatars
    shared: bool = True
    """Whether others can see the public message. Outside servers, its writer finds that out."""

    def view_for(self, user_id: int | None) -> TableView:
        state = self.state
        table = self.timings.view_for(state, user_id)
        return replace(table, avatars=self.avatars.at(state), shared=self.shared)


@dataclass
class WriterServices:
    sender: Sender
    illustrator: Illustrator
    painters: Painters
    background: Background
    addresses: AddressStore
    notices: NoticeStore
    preferences: Preferences
    budget: Budget
    channels: ChannelWindows
    crowding: Crowding
    outages: Outages
    pauses: Pauses
    events: Events


class Writer(ABC):
    def __init__(self, services: WriterServices, name: str) -> None:
        self._services = services
        self._name = name
        self._task: asyncio.Task[None] | None = None
        self._due: Urgency | None = None
        """How pressing the frame that is owed is, if one is."""
        self._preparing: Urgency | None = None
        """The urgency of the frame being waited for or drawn, which can still be dropped."""
        self._touched = False
        """A change that comes while a frame is drawn is owed a frame of its own."""
        self._shown: int | None = None

    def touch(self, urgency: Urgency) -> None:
        """Note that the message is out of date."""
        self._touched = True
        if self._preparing and urgency.value < self._preparing.value:
            self._interrupt()
        if self._due is None or urgency.value < self._due.value:
            self._due = urgency
        if self._task is None or self._task.done():
            self._task = self._services.background.start(self._write(), self._name)

    @abstractmethod
    def _wanted(self) -> bool:
        """Tell whether there is a message to write to."""

    @abstractmethod
    async def _wait_turn(self, urgency: Urgency) -> None:
        """Wait until the rate limits have room for a frame."""

    @abstractmethod
    def _compose(self) -> Message:
        """Make the message from the latest state, with its pictures still to be drawn."""

    @abstractmethod
    async def _send(self, message: Message) -> None:
        """Put a frame on Discord."""

    @abstractmethod
    def _when_idle(self) -> None:
        """Note that the message is as current as it can be made."""

    def _note_address(self, saving: Coroutine[Any, Any, None]) -> None:
        """Store where the message is, without waiting. Only a restart needs it."""

        async def save() -> None:
            try:
                await saving
            except sqlite3.Error as error:
                log.warning("%s: its address could not be saved (%s)", self._name, error)

        # A task that is cancelled before it starts would leave the coroutine never awaited.
        task = self._services.background.start(save(), self._name)
        task.add_done_callback(lambda _: saving.close())

    def _interrupt(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._preparing = None

    async def _write(self) -> None:
        backoff, delay = Backoff(), 0.0
        while (urgency := self._due) and self._wanted():
            try:
                await self._write_frame(urgency, delay)
                backoff, delay = Backoff(), 0
            except Exception as error:
                self._preparing = self._shown = None
                delay = backoff.fail()
                if backoff.failures == 1:
                    self._report(error)
                hopeful = isinstance(error, FAILURES) and is_temporary(error)
                if backoff.exhausted or (not hopeful and backoff.failures >= _TRIES_AT_A_BAD_FRAME):
                    # The table's next change tries again.
                    log.warning("%s: left as it is after %d tries", self._name, backoff.failures)
                    self._due = None
                else:
                    self._due = self._due or urgency
        self._when_idle()

    async def _write_frame(self, urgency: Urgency, delay: float) -> None:
        self._preparing = urgency
        if delay:
            await asyncio.sleep(delay)
        await self._wait_turn(urgency)
        message = await self._services.painters.paint(self._take_frame, urgency)
        self._preparing = None
        if not self._touched:
            self._due = None
        if (mark := hash(message)) != self._shown and self._wanted():
            self._shown = mark
            await self._send(message)

    def _take_frame(self) -> Message:
        self._touched = False
        return self._compose()

    def _report(self, error: Exception) -> None:
        if isinstance(error, FAILURES):
            log.warning("%s: an edit failed (%s)", self._name, describe(error))
        else:
            log.error("%s: a frame could not be made", self._name, exc_info=error)
