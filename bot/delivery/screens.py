"""All the messages of one table, and which of them a change must reach first."""

from collections.abc import Awaitable, Callable

from bot.runtime.pool import Urgency
from bot.runtime.table import Table
from bot.messages.message import Message
from bot.delivery.hand_writer import HandWriter
from bot.delivery.notice_writer import NoticeWriter
from bot.delivery.public_writer import PublicWriter
from bot.delivery.illustrator import Studio
from bot.store.addresses import Addresses, HandAddress, Post
from bot.store.notices import NoticeStore
from bot.table.state import TableState
from bot.table.terms import Author, Kind, Stage


class Screens:
    def __init__(
        self, studio: Studio, table: Table, addresses: Addresses, notices: NoticeStore
    ) -> None:
        self._studio = studio
        self._table = table
        self._public = PublicWriter(studio, table, addresses.post)
        self._notices = NoticeWriter(studio, table, notices, self._has_live_hand)
        self._hands = {
            hand.user_id: HandWriter(studio, table, hand, saved=True) for hand in addresses.hands
        }

    @property
    def attended(self) -> bool:
        return any(hand.alive for hand in self._hands.values())

    @property
    def lag(self) -> float:
        return self._studio.painters.delay if self._studio.paced else 0

    def show(self, before: TableState) -> None:
        state = self._table.state
        self._notices.touch()
        if state.nudged and not before.nudged:
            return
        if before.stage is Stage.ASIDE and state.stage is Stage.PLAYING:
            self._public.bring_back()
        if state.public:
            self._public.touch(Urgency.LEISURE if state.kind is Kind.WATCH else Urgency.TABLE)
        # Everybody is waiting for the first deal, and for the end.
        news = self._table.over or state.stage not in (before.stage, Stage.FINISHED)
        for user_id, hand in self._hands.items():
            hand.touch(Urgency.AWAITED if news or _awaits(user_id, before, state) else Urgency.HAND)

    async def post(self, send: Callable[[Message], Awaitable[Post]]) -> None:
        await self._public.open(send)

    def chatter(self, message_id: int) -> None:
        self._public.chatter(message_id)

    def deleted(self, message_id: int) -> None:
        self._public.deleted(message_id)

    def lose_channel(self) -> None:
        self._public.lose()

    def hold_hand(
        self, address: HandAddress, shown: int | None = None, clicked: str | None = None
    ) -> None:
        if address.user_id not in self._hands:
            self._hands[address.user_id] = HandWriter(
                self._studio, self._table, address, saved=False
            )
        self._hands[address.user_id].move_to(address, shown, clicked)
        self._notices.touch()

    def redraw_hand(self, user_id: int) -> None:
        if hand := self._hands.get(user_id):
            hand.touch(Urgency.AWAITED)

    def has_hand(self, user_id: int, channel_id: int) -> bool:
        hand = self._hands.get(user_id)
        return hand is not None and hand.alive and hand.address.channel_id == channel_id

    def _has_live_hand(self, user_id: int) -> bool:
        return user_id in self._hands and self._hands[user_id].alive


def _awaits(user_id: int, before: TableState, state: TableState) -> bool:
    """Tell whether a person has just moved, or has to."""
    seat = state.seat_of(user_id)
    moved = state.entries[len(before.entries) :]
    if any(entry.seat is seat and entry.author is Author.PERSON for entry in moved):
        return True
    deal = state.match.deal
    # The last card plays itself.
    return seat in state.present and seat is deal.turn and len(deal.tricks) < 7
