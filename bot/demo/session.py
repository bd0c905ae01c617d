"""Running the bot on a simulated server, and serving its channel as a web page."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
from simcord.backend.cdn import CDN_BASE

from bot.client.client import BeloteClient
from bot.delivery.components import DRAWINGS
from bot.delivery.sender import Sender
from bot.demo.page import LivePage
from bot.demo.simulation import Members, Simulation
from bot.settings import Settings

_PLAYERS = ("Alice", "Bruno", "Chloé", "David")
_SHORT_TOURNAMENT = {"format": "melee", "rounds": 2, "deals": 1}


@asynccontextmanager
async def demo(
    locale: str, pace: float, port: int | None, tournament: bool = False, duel: bool = False
) -> AsyncIterator[LivePage]:
    """Have one of four players open a lobby, a tournament or a duel, and serve the channel."""
    with TemporaryDirectory(prefix="belote-demo-") as folder:
        settings = Settings.model_construct(db=Path(folder) / "demo.db", pace=pace)
        client = BeloteClient(settings)
        simulation = Simulation(client)
        simulation.backend.advance_clock((datetime.now(UTC) - simulation.now()).total_seconds())
        simulation.backend.bot_user.name = "Belote"
        await simulation.start()
        try:
            guild = simulation.create_guild("Belote", preferred_locale=locale)
            channel = guild.create_text_channel("belote")
            admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
            players = [
                guild.add_member(simulation.create_user(name), roles=[] if place else [admin])
                for place, name in enumerate(_PLAYERS)
            ]
            members = Members(simulation, guild, client.app)
            await simulation.settle()
            if tournament:
                await players[0].slash(channel, "belote tournament create", **_SHORT_TOURNAMENT)
            elif duel:
                await players[0].slash(channel, "belote challenge", member=members.first, deals=2)
            else:
                await players[0].slash(channel, "belote start")
            simulation.translate_commands(locale)
            preview = simulation.preview(
                channel,
                viewers=players,
                layout="channel",
                locale=locale,
                assets=_emoji_files(client.app.services[Sender].emojis),
            )
            page = LivePage(simulation, preview, members, port)
            async with preview:
                yield page
        finally:
            await client.app.close()
            await simulation.shutdown()


def _emoji_files(emojis: Mapping[str, discord.PartialEmoji]) -> dict[str, tuple[str, bytes]]:
    """Give the page the emojis' pictures, which it would otherwise ask Discord for."""
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{name}.png", DRAWINGS[name]())
        for name, emoji in emojis.items()
    }
