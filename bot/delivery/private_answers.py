"""Private answers that are kept true for as long as their tokens last."""

import asyncio
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

import discord

from bot import clock
from bot.clock import Expiring
from bot.delivery.failures import is_temporary
from bot.delivery.request import Request
from bot.delivery.sender import Sender, edit_window
from bot.delivery.writer import Writer, WriterServices
from bot.events import Events
from bot.messages.message import Message
from bot.runtime.background import Background
from bot.runtime.pool import Urgency
from bot.runtime.registry import TableChanged
from bot.store.addresses import TOKEN_LIFE, HandAddress
from bot.table.state import TableState

Compose = Callable[[], Message]
"""Words an answer from the latest state. It runs in a thread."""

# Changes come in bursts, and most of them leave most answers as they are.
_GATHERING_SECONDS = 1


class _AnswerWriter(Writer):
    def __init__(
        self, services: WriterServices, address: HandAddress, compose: Compose, shown: int | None
    ) -> None:
        super().__init__(services, "a private answer")
        self.address = address
        self.gone = False
        self._wording = compose
        self._shown = shown
        self._window = edit_window(services.pauses)

    def move_to(self, address: HandAddress, compose: Compose) -> None:
        """Take the fresh token of a click, and answer that click."""
        self.address, self._wording, self._shown, self.gone = address, compose, None, False
        self._window = edit_window(self._services.pauses)
        self.touch(Urgency.AWAITED)

    def _wanted(self) -> bool:
        return not self.gone and self.address.alive(clock.now())

    async def _wait_turn(self, urgency: Urgency) -> None:
        gathering = 0 if urgency is Urgency.AWAITED else _GATHERING_SECONDS
        await asyncio.sleep(max(self._window.wait(), self._services.pauses.of(gathering)))

    def _compose(self) -> Message:
        return self._wording()

    async def _send(self, message: Message) -> None:
        address = self.address
        self._window.spend()
        try:
            await self._services.sender.edit_hand(address, message)
        except discord.HTTPException as error:
            if is_temporary(error) or error.status == 400:
                raise
            self.gone = address is self.address

    def _when_idle(self) -> None:
        pass


class LiveAnswers:
    """Each of their buttons must check its case, and `show` again: a token may have died."""

    def __init__(self, services: WriterServices) -> None:
        self._services = services
        self._by_subject = Expiring[Hashable, dict[tuple[int, str], _AnswerWriter]](
            TOKEN_LIFE.total_seconds()
        )

    async def show(
        self, request: Request, subject: Hashable, kind: str, compose: Compose, *, in_place: bool
    ) -> HandAddress:
        """Answer anew or in the private message that was clicked. Each has one of a kind."""
        services = self._services
        if in_place and request.on_private_message:
            address, shown = request.hand_address(request.require_private_message()), None
        else:
            message = await services.painters.paint(compose)
            address, shown = request.hand_address(await request.tell(message)), hash(message)
        writers = self._by_subject[subject] = self._by_subject.get(subject, {})
        writer = writers.get((request.user_id, kind))
        if writer is None or writer.address.message_id != address.message_id:
            if writer and writer.address.alive(clock.now()) and not writer.gone:
                writer.gone = True
                deleting = services.sender.delete_hand(writer.address)
                services.background.start(deleting, "an old answer")
            writer = _AnswerWriter(services, address, compose, shown)
            writers[request.user_id, kind] = writer
        if shown is None:
            writer.move_to(address, compose)
        else:
            # Its subject may have changed while it was being sent.
            writer.touch(Urgency.LEISURE)
        return address

    def resume(self, subject: Hashable, kind: str, address: HandAddress, compose: Compose) -> None:
        """Take up an answer from before a restart, unless a click has brought a newer one."""
        writers = self._by_subject[subject] = self._by_subject.get(subject, {})
        writer = _AnswerWriter(self._services, address, compose, None)
        writers.setdefault((address.user_id, kind), writer).touch(Urgency.LEISURE)

    def touch(self, subject: Hashable) -> None:
        """Note that the answers about a subject may be out of date."""
        writers = self._by_subject.get(subject, {})
        for key, writer in list(writers.items()):
            if writer.address.alive(clock.now()):
                writer.touch(Urgency.LEISURE)
            else:
                del writers[key]


Moot = Callable[[TableState], bool]
"""Tells whether a question about a table can no longer be answered."""


@dataclass
class OpenQuestions:
    """A restart forgets them, so each button must still check that its table goes on."""

    sender: Sender
    background: Background
    events: Events

    def __post_init__(self) -> None:
        life = TOKEN_LIFE.total_seconds()
        self._by_message = Expiring[int, tuple[HandAddress, set[int], Moot]](life)
        self.events.on(TableChanged, self._take_down)

    async def ask(
        self,
        request: Request,
        question: Message,
        table_ids: Iterable[int],
        moot: Moot = lambda state: state.stage.ended,
    ) -> None:
        message_id = await request.show(question)
        self._by_message[message_id] = request.hand_address(message_id), set(table_ids), moot

    def answered(self, request: Request) -> None:
        """Keep the question that was clicked, as its answer is about to take its place."""
        if clicked := request.interaction.message:
            self._by_message.pop(clicked.id, None)

    async def _take_down(self, event: TableChanged) -> None:
        state, before = event.table.state, event.before
        if state.stage.ended or (state.stage, state.host) != (before.stage, before.host):
            for message_id, (address, table_ids, moot) in list(self._by_message.items()):
                if state.id in table_ids and moot(state):
                    self._by_message.pop(message_id, None)
                    self.background.start(self.sender.delete_hand(address), "an old question")
