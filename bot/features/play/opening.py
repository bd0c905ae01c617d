"""Opening a table of any kind."""

import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Literal

from discord.app_commands import Range

from bot import clock
from bot.features.play import limits
from bot.delivery import venues
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.runtime.table import Table
from bot.features.play.questions import thread_offer
from bot.store.tables import Alongside, ChannelTaken
from bot.table import play
from bot.table.state import TableState
from engine.game.match import Match
from engine.game.rules import MAX_TARGET, MIN_TARGET, RULE_SETS, Rules
from engine.game.seats import Team
from engine.game.seed import SEED_BYTES, Seed
from engine.players import Level

LevelName = Literal["easy", "medium", "hard"]
RulesName = Literal["classic", "federation", "casual"]
Target = Range[int, MIN_TARGET, MAX_TARGET]

_claimed: set[int] = set()
"""The channels in which a table is being opened."""


def blank_table(
    request: Request, rules: Rules, levels: Mapping[Team, Level], seed: Seed | None = None
) -> TableState:
    """Lay an empty lobby in the asker's channel, with a fresh seed unless one is given."""
    now = clock.now()
    return TableState(
        guild_id=request.guild_id,
        channel_id=request.channel_id,
        host=request.user_id,
        locale=request.guild_locale,
        opened_at=now,
        since=now,
        levels=levels,
        match=Match.start(rules, seed or Seed(secrets.token_bytes(SEED_BYTES))),
    )


async def open_table(
    request: Request,
    state: TableState,
    *,
    thread_id: int | None = None,
    alongside: Alongside | None = None,
) -> Table:
    """Store a table and, if it is public, post it. Raises ChannelTaken, or refuses at a limit."""

    def check() -> None:
        limits.require_space(request, state.kind)
        if state.public:
            limits.count_opening(request)

    if thread_id:
        state = replace(state, channel_id=thread_id)
    send = partial(request.club.studio.sender.post, thread_id) if thread_id else request.announce
    async with venues.closing_if_unused(request, thread_id):
        table = await request.club.room.open(state, alongside, check)
        request.table_id = table.state.id
        try:
            if state.public:
                await table.audience.post(send)
        except Exception:
            # Nobody has seen it, and it must not hold the channel.
            await table.change(lambda unseen: play.stop(unseen, None))
            raise
    return table


async def open_here(request: Request, state: TableState, offer: str) -> Table | None:
    """Open a public table in the asker's channel. If it is taken, offer a thread by this id."""
    venues.require_postable(request)
    limits.require_space(request, state.kind)
    try:
        with _claiming(request):
            # The table is the command's own answer, so that a hand comes below it.
            await request.acknowledge(public=True)
            return await open_table(request, state)
    except ChannelTaken:
        venues.require_threads(request)
        await request.tell(thread_offer(request.say, offer))
        return None


@contextmanager
def _claiming(request: Request) -> Iterator[None]:
    """Settle a race for the channel at once, so that the loser shows no public placeholder."""
    channel_id = request.channel_id
    if channel_id in _claimed or request.club.room.in_channel(channel_id):
        raise ChannelTaken
    _claimed.add(channel_id)
    try:
        yield
    finally:
        _claimed.remove(channel_id)


async def open_in_thread(request: Request, state: TableState) -> Table:
    """Take up the offer of a thread that was clicked, once however often it is clicked."""
    offer, offers = request.interaction.message, request.club.room.rations.offers
    if offer is None or not request.on_private_message:
        raise Refusal("refuse-unknown-button")
    limits.require_space(request, state.kind)
    if not offers.take(offer.id):
        raise Refusal("refuse-thread-opened")
    try:
        return await open_table(request, state, thread_id=await venues.open_thread(request))
    except Exception:
        offers.give_back(offer.id)
        raise


def chosen_rules(
    name: str, target: int | None, declarations: bool | None, undertrump: bool | None
) -> Rules:
    """Return a rule set with a player's options, or refuse them."""
    if name not in RULE_SETS:
        raise Refusal("refuse-unknown-button")
    if target is not None and not MIN_TARGET <= target <= MAX_TARGET:
        raise Refusal("refuse-target", least=MIN_TARGET, most=MAX_TARGET)
    return RULE_SETS[name].with_options(
        target=target, declarations=declarations, undertrump=undertrump
    )


def rules_arguments(rules: Rules) -> tuple[str, int, int, int]:
    """Return what a button carries for `chosen_rules` to read back."""
    return rules.name, rules.target, int(rules.declarations), int(rules.undertrump)
