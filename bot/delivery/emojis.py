"""The suits as the application's own emojis, which read on any button in any theme."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

import discord

from bot.delivery.failures import FAILURES, describe
from bot.messages.cards import PLAYED, emblem
from engine.game.cards import Suit
from render.art.icons import played_emoji, suit_emoji

log = logging.getLogger(__name__)

DRAWINGS: dict[str, Callable[[], bytes]] = {
    emblem(suit, four).name: partial(suit_emoji, suit, four)
    for four in (True, False)
    for suit in Suit
} | {PLAYED.name: partial(played_emoji)}
"""How to draw each emoji, by its name."""


async def upload_emojis(
    client: discord.Client, into: dict[str, discord.PartialEmoji], *, shared: bool
) -> None:
    """Find the emojis, uploading those that are missing. Labels work without them."""
    # Another process may be uploading them too, and take a name first.
    for tries_left in reversed(range(len(DRAWINGS) if shared else 1)):
        try:
            have = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            for name in sorted(DRAWINGS.keys() - have.keys()):
                image = await asyncio.to_thread(DRAWINGS[name])
                have[name] = await client.create_application_emoji(name=name, image=image)
        except FAILURES as error:
            if not tries_left:
                log.warning("No emojis, so buttons show plain signs (%s)", describe(error))
        else:
            into |= {name: discord.PartialEmoji(name=name, id=have[name].id) for name in DRAWINGS}
            return
