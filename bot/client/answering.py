"""Running an action. The one place where a failure becomes an answer."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable

import discord

from bot.delivery.avatars import Avatars
from bot.delivery.failures import FAILURES, describe, is_unanswerable
from bot.delivery.pictures import Illustrator
from bot.delivery.request import Request
from bot.delivery.sender import Sender
from bot.errors import Refusal
from bot.messages.message import note
from bot.runtime.background import Background
from bot.runtime.rate_limiter import RequestLimiter
from bot.runtime.services import Services
from bot.store.preferences import Preferences

log = logging.getLogger(__name__)


async def answer(
    services: Services,
    interaction: discord.Interaction,
    name: str,
    act: Callable[[Request], Awaitable[None]],
) -> None:
    """Run an action, and tell the asker privately if it is refused or fails."""
    request = Request(interaction, services[Sender], services[Illustrator], services[Preferences])
    try:
        if not services[RequestLimiter].take(request.user_id):
            raise Refusal("refuse-too-fast")
        services[Avatars].note(request.venue.guild_id, interaction.user)
        await act(request)
        return
    except Refusal as refusal:
        text = request.say(refusal.key, **refusal.values)
    except sqlite3.OperationalError as error:
        log.error("%s: the database refused (%s)", _subject(request, name), error)
        text = request.say("refuse-database")
    except FAILURES as error:
        log.warning(
            "%s: a request to Discord failed (%s)", _subject(request, name), describe(error)
        )
        if is_unanswerable(error) or not request.acknowledged:
            return
        text = request.say("refuse-discord")
    except Exception:
        if services[Background].closed:
            return
        log.exception("%s failed", _subject(request, name))
        text = request.say("refuse-fault")
    try:
        await request.tell(note(text))
    except FAILURES as error:
        log.warning("%s: no refusal could be sent (%s)", _subject(request, name), describe(error))


def _subject(request: Request, name: str) -> str:
    return f"table {request.table_id}: {name}" if request.table_id else name
