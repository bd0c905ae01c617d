"""Posting the podiums of final boards, and checking the channel that they go to.

A podium stays in the store until Discord accepts it, so a crash loses none. Every try has the same
nonce, so a retry after a lost response makes no duplicate, unless Discord has forgotten the nonce.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord

from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.delivery.pictures import Illustrator
from bot.delivery.reconciling import Backlog, loaded_guild
from bot.delivery.request import Request
from bot.delivery.sender import Sender, nonce_of
from bot.delivery.venues import permission_names
from bot.errors import Refusal
from bot.features.boards.board import (
    MAX_PODIUM_LINES,
    Board,
    alt_text,
    medallists,
    picture_row,
    podium_lines,
)
from bot.features.boards.leaderboard import open_button
from bot.features.boards.store import PodiumKey, PodiumStore
from bot.features.rankings.members import MemberChecker
from bot.features.rankings.standing_store import BoardStanding, StandingStore
from bot.messages.message import Illustration, Message, lines, message, row, small
from bot.runtime.background import Scheduler
from bot.runtime.pool import Urgency
from bot.store.preferences import Preferences
from render.boards import podium_picture
from render.style import Style

log = logging.getLogger(__name__)

_PERMISSIONS_TO_POST = ("view_channel", "send_messages")


Compose = Callable[[], Message]
PreparePodium = Callable[[discord.Guild, str, Style], Awaitable[Compose | None]]
"""Takes a board's `period_id`, and reads what its podium shows. None if it has no podium."""


@dataclass
class PodiumPosts:
    client: discord.Client
    store: PodiumStore
    standings: StandingStore
    members: MemberChecker
    preferences: Preferences
    illustrator: Illustrator
    sender: Sender
    scheduler: Scheduler

    def __post_init__(self) -> None:
        self.kinds: dict[str, PreparePodium] = {}
        """By kind of board. Each feature adds its own as the bot starts."""
        self.backlog = Backlog("posting podiums", self.scheduler, self._post_queued)
        """The servers with podiums to post."""
        self._locks = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._posted_keys: set[PodiumKey] = set()
        """Posted, but still in `owed_podiums` because the delete has not succeeded."""

    async def top(self, guild: discord.Guild, board: str) -> tuple[tuple[BoardStanding, ...], int]:
        """Return a board's best lines, with members' current names, and how many are on it."""
        await self.members.refresh_page(guild, board)
        best = await self.standings.standings(guild.id, board, 0, MAX_PODIUM_LINES)
        return best, await self.standings.players(guild.id, board)

    async def _post_queued(self, scope: int) -> bool:
        async with self._locks[scope]:
            for key, own_channel in (await self.store.owed(scope)).items():
                guild = loaded_guild(self.client, scope)
                channel_id = own_channel or self.preferences.server(scope).results_channel
                # A podium has its own channel only if a manager asked for it, and is waiting.
                urgency = Urgency.AWAITED if own_channel else Urgency.LEISURE
                try:
                    if guild and channel_id and key not in self._posted_keys:
                        await self._post(guild, key, channel_id, urgency)
                except FAILURES as error:
                    if is_temporary(error):
                        raise
                    log.warning("server %d: its podium was refused (%s)", scope, describe(error))
                    await self.store.mark_lost(key)
                else:
                    self._posted_keys.add(key)
                    await self.store.drop(key)
                    self._posted_keys.remove(key)
        return True

    async def _post(
        self, guild: discord.Guild, key: PodiumKey, channel_id: int, urgency: Urgency
    ) -> None:
        say = self.preferences.public_language(guild.id, str(guild.preferred_locale))
        if compose := await self.kinds[key.kind](guild, key.period_id, Style(say)):
            message = await self.illustrator.draw(compose, urgency, channel_id)
            nonce = nonce_of(f"podium {key.kind} {key.period_id} {channel_id}")
            await self.sender.post(channel_id, message, nonce)


def final_podium(
    board: Board, heading: str, best: Sequence[BoardStanding], players: int, style: Style
) -> Message:
    say, top = style.say, medallists(style.say, best)
    rows = [picture_row(board, one) for one in top]
    draw = partial(podium_picture, heading, board.subtitle, rows, style)
    return message(
        Illustration(say, draw, alt_text(say, heading, top)) if top else None,
        lines(
            f"**{heading}**",
            podium_lines(say, top) or board.empty,
            small(board.subtitle, say("board-players", count=players)),
            small(board.scale) if board.scale else None,
        ),
        row(open_button(say, board), *board.buttons),
    )


class ChannelFault(NamedTuple):
    """Why the bot can't post in a results channel."""

    channel_id: int
    missing_permissions: tuple[str, ...]
    """The permissions that the bot lacks there. Empty if the channel has been deleted."""


def channel_fault(guild: discord.Guild | None, channel_id: int | None) -> ChannelFault | None:
    """Return what is wrong with a server's results channel, as far as Discord has said."""
    if guild is None or guild.unavailable or channel_id is None:
        return None
    if (channel := guild.get_channel(channel_id)) is None:
        return ChannelFault(channel_id, missing_permissions=())
    permissions = channel.permissions_for(guild.me)
    missing = tuple(name for name in _PERMISSIONS_TO_POST if not getattr(permissions, name))
    return ChannelFault(channel_id, missing) if missing else None


def read_results_channel(request: Request, channel: discord.TextChannel) -> int:
    if fault := channel_fault(channel.guild, channel.id):
        names = permission_names(request.say, fault.missing_permissions)
        raise Refusal("refuse-results-channel", channel=channel.mention, names=names)
    return channel.id
