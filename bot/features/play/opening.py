"""Opening or resuming a table, within the limits: here, or in a thread if the channel is taken."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from bot import clock
from bot.delivery import venues
from bot.delivery.hands import Hands
from bot.delivery.request import Request
from bot.delivery.screens import Opener, new_table
from bot.delivery.venues import Threads, require_threads
from bot.errors import Refusal
from bot.messages import ids
from bot.messages.message import Button, Message, Tone, note, row
from bot.messages.text import mention
from bot.runtime.pool import Painters
from bot.runtime.rate_limiter import RateLimiter, Window
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.runtime.timings import Pauses
from bot.settings import Settings
from bot.store.tables import Alongside, ChannelTaken
from bot.table import presence
from bot.table.policy import Cap, Policy
from bot.table.state import Setup, TableState
from bot.table.terms import Stage
from engine.game.rules import Rules
from engine.game.seed import Seed
from render.style import Say

# A hand must follow a click within a second, and waiting for a painter is only part of that.
_STRAINED_SECONDS = 0.25
# A table's first pictures cost the most, and the painters' delay rises too late to stop a rush.
_RUSH_TABLES, _RUSH_SECONDS = 50, 5
TABLES_A_PERSON = 5


class TableLimits:
    def __init__(
        self, tables: Tables, painters: Painters, settings: Settings, pauses: Pauses
    ) -> None:
        self._tables = tables
        self._painters = painters
        self._caps = (
            Cap(settings.max_server_tables, "scope", "refuse-server-tables"),
            Cap(settings.max_tables, "process", "refuse-full-house"),
        )
        self._pauses = pauses
        self.openings = RateLimiter(burst=10, seconds=pauses.of(60))
        """Limits the public tables that each person opens or resumes."""
        self._arrivals = Window(_RUSH_TABLES, pauses.of(_RUSH_SECONDS))

    def require_capacity(self, request: Request, policy: Policy) -> None:
        """Refuse one more table of this kind, if it would pass a limit or slow the others down."""
        if self._pauses.of(self._painters.lasting_delay) > _STRAINED_SECONDS:
            raise Refusal("refuse-full-house")
        if not policy.public:
            return
        if self._arrivals.wait():
            raise Refusal("refuse-rush")
        states = [table.state for table in self._tables.public]
        alike = [state for state in states if state.policy.kind == policy.kind]
        for cap in policy.caps:
            _require_below(cap, alike, request)
        for cap in self._caps:
            _require_below(cap, states, request)

    def count_opening(self, request: Request) -> None:
        """Refuse someone who keeps opening and closing tables, as each is a public message."""
        if not self.openings.take(request.user_id):
            raise Refusal("refuse-many-openings")
        self._arrivals.spend()


def _require_below(cap: Cap, states: list[TableState], request: Request) -> None:
    if cap.per == "person":
        states = [state for state in states if _is_at(state, request.user_id)]
    elif cap.per == "scope":
        # Everywhere outside servers shares one scope, so count by the venue's server.
        guild_id = request.venue.guild_id
        states = [state for state in states if guild_id and state.venue.guild_id == guild_id]
    if len(states) >= cap.most:
        raise Refusal(cap.refusal, most=cap.most)


def _is_at(state: TableState, user_id: int) -> bool:
    if not state.sitters:
        return state.host == user_id
    return any(one.person.id == user_id and not one.away for one in state.sitters.values())


def blank_table(
    request: Request, policy: Policy, rules: Rules, setup: Setup, seed: Seed | None = None
) -> TableState:
    """Make an empty lobby in the asker's channel."""
    return new_table(policy, request.scope, request.venue, request.user_id, rules, setup, seed)


class TableStarter:
    def __init__(
        self, opener: Opener, tables: Tables, limits: TableLimits, threads: Threads, hands: Hands
    ) -> None:
        self._opener = opener
        self._tables = tables
        self._limits = limits
        self._threads = threads
        self._hands = hands
        self._reserved_channels: set[int] = set()
        """The channels in which a table is being opened."""
        self._thread_offers = RateLimiter(burst=1, seconds=60)
        """Allows one thread for each message that offered one."""

    async def open(
        self, request: Request, state: TableState, alongside: Alongside | None = None
    ) -> Table:
        """Open a table at its venue. Raises ChannelTaken, or refuses at a limit."""

        def require_within_limits() -> None:
            self._limits.require_capacity(request, state.policy)
            if state.policy.public:
                self._limits.count_opening(request)

        here = state.venue.channel_id == request.channel_id
        table = await self._opener.open(
            state, alongside, require_within_limits, request if here else None
        )
        request.table_id = table.state.id
        return table

    async def open_here(self, request: Request, state: TableState, offer: str) -> Table | None:
        """Open a public table in the asker's channel. If it is taken, offer a thread by this id."""
        venues.require_postable(request)
        self._limits.require_capacity(request, state.policy)
        try:
            # Outside a server there is no thread to offer, so tables share their channel.
            with self._reserving(request.channel_id) if request.venue.can_post else nullcontext():
                # The table is the command's own answer, so that a hand comes below it.
                await request.acknowledge(public=True)
                return await self.open(request, state)
        except ChannelTaken:
            require_threads(request)
            guests = [] if state.setup.rematch_of else [one.id for one in state.held.values()]
            taken = self._tables.in_channel(request.channel_id)
            own = taken.state.id if taken and taken.state.seat_of(request.user_id) else None
            await request.tell(thread_offer(request.say, offer, guests, own))
            return None

    async def open_in_thread(self, request: Request, state: TableState) -> Table:
        """Take up the offer of a thread that was clicked, once however often it is clicked."""
        offer = request.require_private_message()
        self._limits.require_capacity(request, state.policy)
        if not self._thread_offers.take(offer):
            raise Refusal("refuse-thread-opened")
        try:
            async with self._threads.opened_for_table(request) as thread_id:
                return await self.open(request, state.in_channel(thread_id))
        except Exception:
            self._thread_offers.give_back(offer)
            raise

    async def rejoin(self, request: Request, table: Table) -> None:
        """Bring a person back to their seat, and give them their hand."""
        table.state.require_seat(request.user_id)
        await self.resume(request, table)
        await self._hands.give(request, table)

    async def resume(self, request: Request, table: Table) -> None:
        """Give the asker their seat back. A table that was aside resumes here or in a thread."""

        async def resume_in(channel_id: int) -> None:
            await table.change(
                lambda state: presence.resume(state, request.user_id, channel_id, now)
            )

        async with table.resuming:
            now = clock.now()
            if presence.must_wait(table.state, request.user_id, now):
                if table.state.gathering.channel_lost:
                    venues.require_postable(request)
                    self._limits.count_opening(request)
            elif table.state.stage is Stage.ASIDE and table.state.policy.public:
                can_post = table.state.venue.can_post
                if can_post:
                    venues.require_postable(request)
                self._limits.require_capacity(request, table.state.policy)
                self._limits.count_opening(request)
                if can_post and self._tables.in_channel(request.channel_id):
                    async with self._threads.opened_for_table(request) as thread_id:
                        await resume_in(thread_id)
                    return
            await resume_in(request.channel_id)

    @contextmanager
    def _reserving(self, channel_id: int) -> Iterator[None]:
        """Reserve the channel at once: of two starts together, the second must post nothing."""
        if channel_id in self._reserved_channels or self._tables.in_channel(channel_id):
            raise ChannelTaken
        self._reserved_channels.add(channel_id)
        try:
            yield
        finally:
            self._reserved_channels.remove(channel_id)


@dataclass(frozen=True, kw_only=True)
class OrdinaryPolicy(Policy):
    kind = "live"
    caps = (Cap(TABLES_A_PERSON, "person", "refuse-own-tables"),)


def thread_offer(
    say: Say, custom_id: str, guests: Sequence[int] = (), own_table: int | None = None
) -> Message:
    """Offer a thread to someone who found the channel taken. Its only mentions are the guests.

    `own_table` is the table that holds the channel, if they have a seat at it.
    """
    invited = say("thread-offer-guests", names=", ".join(map(mention, guests))) if guests else ""
    button = Button(say("button-thread"), custom_id, Tone.GO)
    hand = Button(say("button-hand"), ids.HAND.id(own_table), Tone.MAIN) if own_table else None
    return note(say("thread-offer-own" if hand else "thread-offer"), invited, row(button, hand))
