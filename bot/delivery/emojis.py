"""The suits as the application's own emojis, which read on any button in any theme."""

import asyncio
import logging

import discord

from bot.delivery.failures import FAILURES, describe
from bot.messages.cards import emblem
from engine.game.cards import Suit
from render.suits import suit_emoji

log = logging.getLogger(__name__)


async def upload_emojis(
    client: discord.Client, into: dict[str, discord.PartialEmoji], *, shared: bool
) -> None:
    """Find the suits' emojis, uploading those that are missing. Labels work without them."""
    wanted = {emblem(suit, four).name: (suit, four) for four in (True, False) for suit in Suit}
    # Another process may be uploading them too, and take a name first.
    for tries_left in reversed(range(len(wanted) if shared else 1)):
        try:
            have = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            for name in sorted(wanted.keys() - have.keys()):
                image = await asyncio.to_thread(suit_emoji, *wanted[name])
                have[name] = await client.create_application_emoji(name=name, image=image)
        except FAILURES as error:
            if not tries_left:
                log.warning("No emojis, so buttons show plain signs (%s)", describe(error))
        else:
            into |= {name: discord.PartialEmoji(name=name, id=have[name].id) for name in wanted}
            return
