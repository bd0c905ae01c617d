"""A match's stored deals, and who may read them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot import clock
from bot.delivery.hands import Hands
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.learning.store import HistoryStore
from bot.messages.text import countdown
from bot.runtime.table import Table
from bot.store.tables import TableStore
from bot.table.policy import Secret
from bot.table.state import Entry, TableState
from bot.table.terms import Author, Stage
from bot.table.view import TableView, view_for
from engine.game.match import Match
from engine.game.moves import IllegalMove, Move
from engine.game.seats import Seat
from engine.game.sheet import Sheet
from engine.game.view import View, open_view, view_of
from engine.players import DEFAULT, Agreement


@dataclass(frozen=True)
class PastDeal:
    """One deal of a match, which may still be on the table. Show only its views."""

    start: Match
    entries: tuple[Entry, ...]
    sheet: Sheet
    """The stored counts up to this deal, and its own once it is over."""

    @property
    def number(self) -> int:
        return self.start.number

    @property
    def over(self) -> bool:
        return len(self.sheet.counts) == self.number

    @property
    def moves(self) -> list[Move]:
        return [entry.move for entry in self.entries]

    @property
    def replayable(self) -> bool:
        """Whether the rules that it was played by, as this release has them, allow its moves."""
        try:
            return self.start.deal.replay(self.moves).over == self.over
        except IllegalMove:
            return False

    def agreement_of(self, seat: Seat) -> Agreement:
        """Return what a seat's team had agreed for this deal, whatever has been chosen since."""
        return next((one.agreement for one in self.entries if one.seat.team is seat.team), DEFAULT)

    def made_by(self, seat: Seat | None) -> frozenset[int]:
        """Return the indexes of the moves that the person in a seat chose themself."""
        return frozenset(
            index
            for index, entry in enumerate(self.entries)
            if entry.seat is seat and entry.author is Author.PERSON
        )

    def view(self, seat: Seat | None, moves: int, *, face_up: bool = False) -> View:
        """Return a view after some of the moves. The count is the stored one, never a new one."""
        deal = self.start.deal.replay(self.moves[:moves])
        view = (open_view if face_up else view_of)(deal, seat, self.start.earlier)
        return replace(view, sheet=self.sheet, count=self.sheet.counts[-1]) if deal.over else view


@dataclass(frozen=True)
class Past:
    """All that has been played at a table, as read from the store."""

    state: TableState
    sheet: Sheet
    deals: Sequence[tuple[Entry, ...]]

    def deal(self, number: int) -> PastDeal:
        """Return a deal, or refuse one that was never dealt."""
        match, counts = self.state.match, self.sheet.counts
        if not 1 <= number <= match.number:
            raise Refusal("refuse-no-such-deal")
        return PastDeal(
            Match.start(match.rules, match.seed, Sheet(counts[: number - 1])),
            self.state.entries if number == match.number else self.deals[number - 1],
            Sheet(counts[:number]),
        )

    def is_public(self, now: datetime) -> bool:
        """Tell whether its finished deals are no secret to anybody."""
        return all(self.state.may_see(None, one, now) for one in (Secret.TABLE, Secret.REVIEW))

    def finished_deal(self, number: int) -> PastDeal:
        """Return a deal that can be gone over with its cards face up, or refuse."""
        deal = self.deal(number)
        if not deal.over:
            raise Refusal("refuse-deal-live")
        if not deal.replayable:
            raise Refusal("log-unplayable")
        return deal

    def view_for(self, user_id: int, number: int, now: datetime) -> TableView:
        """Return a reader's view of the table, seated as it was for a deal."""
        table = view_for(self.state, user_id, now, None)
        sitters = {
            seat: replace(one, away=False)
            for seat, one in table.sitters.items()
            if one.first_deal <= number
        }
        later_sitters = {
            seat: one for seat, one in self.state.sitters.items() if seat not in sitters
        }
        own = table.seat if table.seat in sitters else None
        if number < self.state.match.number:
            deal = self.deal(number)
            table = replace(table, agreements={one: deal.agreement_of(one) for one in Seat})
        return replace(table, sitters=sitters, joining=later_sitters, seat=own)


@dataclass
class Archive:
    history: HistoryStore
    store: TableStore
    hands: Hands

    async def look_back(self, request: Request, table: Table, from_hand: bool = False) -> Past:
        """Return what was played at a table. Every log and review has its access checked here."""
        state = table.state
        if not state.may_see(request.user_id, Secret.LOG, clock.now()):
            visibility = state.policy.visibility
            raise visibility.refusal or Refusal(
                "refuse-still-secret", countdown=countdown(visibility.secret_until or clock.now())
            )
        if state.stage in (Stage.LOBBY, Stage.CLOSED):
            raise Refusal("refuse-not-dealt")
        if from_hand and not state.stage.ended:
            self.hands.adopt(request, table)
        sheet = await self.history.sheet(state.id)
        deals = await self.store.deals(state.id)
        # The table may have moved on while these were read.
        return Past(state, Sheet(sheet.counts[: len(state.match.sheet.counts)]), deals)

    async def reviewable(self, request: Request, table: Table, from_hand: bool = False) -> Past:
        past = await self.look_back(request, table, from_hand)
        if not past.state.may_see(request.user_id, Secret.REVIEW, clock.now()):
            raise past.state.policy.visibility.refusal or Refusal("refuse-attempt-live")
        if not past.sheet.counts:
            raise Refusal("refuse-deal-live")
        return past
