"""Private answers that are kept up to date, and private questions that are deleted once moot."""

import sqlite3
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from bot import clock
from bot.clock import Expiring
from bot.delivery.live_message import LiveMessage, TokenTarget, WriterServices
from bot.delivery.request import Request
from bot.delivery.sender import Sender
from bot.events import Events, Starting
from bot.messages.message import Message
from bot.runtime.background import Background
from bot.runtime.pool import Urgency
from bot.runtime.registry import TableChanged
from bot.store.addresses import TOKEN_LIFE, AddressStore, HandAddress
from bot.table.state import TableState

Compose = Callable[[], Message]
"""Words an answer from the latest state."""

# Changes come in bursts, and most of them leave most answers as they are.
_DEBOUNCE_SECONDS = 1

Moot = Callable[[TableState], bool]
"""Tells whether a question about a table can no longer be answered."""


def _ended(state: TableState) -> bool:
    return state.stage.ended


class _Answer:
    def __init__(self, services: WriterServices, address: HandAddress, compose: Compose) -> None:
        def delay(urgency: Urgency) -> float:
            return 0 if urgency is Urgency.AWAITED else services.pauses.of(_DEBOUNCE_SECONDS)

        self.target = TokenTarget(services.pauses, address)
        self.live = LiveMessage(services, "a private answer", self.target, compose, delay=delay)


class LiveAnswers:
    """Private answers that are redrawn when their subject changes.

    One goes stale when its token expires, so each button must validate its action and `show` again.
    """

    def __init__(self, services: WriterServices) -> None:
        self._services = services
        self._by_subject = Expiring[Hashable, dict[tuple[int, str], _Answer]](
            TOKEN_LIFE.total_seconds()
        )

    async def show(
        self, request: Request, subject: Hashable, kind: str, compose: Compose, *, in_place: bool
    ) -> HandAddress:
        """Answer anew, or in the clicked private message. A person has one per kind."""
        services = self._services
        if in_place and request.on_private_message:
            address, sent_hash = request.hand_address(request.require_private_message()), None
        else:
            message = await services.painters.paint(compose)
            address, sent_hash = request.hand_address(await request.tell(message)), hash(message)
        answers = self._by_subject[subject] = self._by_subject.get(subject, {})
        answer = answers.get((request.user_id, kind))
        if answer is None or answer.target.address.message_id != address.message_id:
            if answer:
                answer.target.delete()
            answer = answers[request.user_id, kind] = _Answer(services, address, compose)
            answer.live.sent_hash = sent_hash
        if sent_hash is None:
            answer.target.renew(address)
            answer.live.compose = compose
            answer.live.resend(Urgency.AWAITED)
        else:
            # Its subject may have changed while it was being sent.
            answer.live.touch(Urgency.LEISURE)
        return address

    def resume(self, subject: Hashable, kind: str, address: HandAddress, compose: Compose) -> None:
        """Take up an answer from before a restart, unless a click has brought a newer one."""
        answers = self._by_subject[subject] = self._by_subject.get(subject, {})
        answer = _Answer(self._services, address, compose)
        answers.setdefault((address.user_id, kind), answer).live.touch(Urgency.LEISURE)

    def delete_all(self, user_id: int) -> None:
        """Delete a person's answers, whatever their subject."""
        for answers in self._by_subject.values():
            for key in [key for key in answers if key[0] == user_id]:
                answers.pop(key).target.delete()

    def touch(self, subject: Hashable) -> None:
        """Note that the answers about a subject may be out of date."""
        answers = self._by_subject.get(subject, {})
        for key, answer in list(answers.items()):
            if answer.target.address.alive(clock.now()):
                answer.live.touch(Urgency.LEISURE)
            else:
                del answers[key]


@dataclass
class OpenQuestions:
    """Private questions to delete once moot.

    After a restart, a question is moot only when one of its tables ends, so buttons must validate.
    """

    sender: Sender
    background: Background
    addresses: AddressStore
    events: Events

    def __post_init__(self) -> None:
        life = TOKEN_LIFE.total_seconds()
        self._by_message = Expiring[int, tuple[HandAddress, set[int], Moot]](life)
        self.events.on(Starting, self._load)
        self.events.on(TableChanged, self._delete_moot)

    async def ask(
        self, request: Request, question: Message, table_ids: Iterable[int], moot: Moot = _ended
    ) -> None:
        address, about = request.hand_address(await request.show(question)), set(table_ids)
        self._by_message[address.message_id] = address, about, moot
        # Only a restart reads it, so a full disk is no reason to refuse the question.
        with suppress(sqlite3.Error):
            await self.addresses.save_question(address, about)

    def answered(self, request: Request) -> None:
        """Don't delete the question that was clicked, as its answer is about to replace it."""
        if clicked := request.interaction.message:
            self._close(clicked.id)

    async def _load(self, _: Starting) -> None:
        for address, table_ids in (await self.addresses.questions()).items():
            self._by_message[address.message_id] = address, table_ids, _ended

    async def _delete_moot(self, event: TableChanged) -> None:
        state, before = event.table.state, event.before
        if state.stage.ended or (state.stage, state.host) != (before.stage, before.host):
            for message_id, (address, table_ids, moot) in list(self._by_message.items()):
                if state.id in table_ids and moot(state) and address.alive(clock.now()):
                    self._close(message_id)
                    self.background.start(self.sender.delete_hand(address), "an old question")

    def _close(self, message_id: int) -> None:
        async def drop() -> None:
            with suppress(sqlite3.Error):
                await self.addresses.drop_question(message_id)

        if self._by_message.pop(message_id, None):
            self.background.start(drop(), "an old question")
