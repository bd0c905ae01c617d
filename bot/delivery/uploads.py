"""Where files can't be uploaded for now, as interactions and refusals have told."""

import re
from http import HTTPStatus
from threading import Lock

import discord

from bot.messages.message import NoPictures
from bot.runtime.caches import Expiring
from bot.store.addresses import TOKEN_LIFE

PAUSE_SECONDS = 300
"""How long to go without pictures before trying one again."""

_REASONS = {
    50013: NoPictures.FORBIDDEN,
    400001: NoPictures.LIMITED,
    20009: NoPictures.FILTERED,
    # A file that is too large, and two kinds of invalid file.
    **dict.fromkeys((50045, 50046, 50110), NoPictures.REJECTED),
}
# discord.py words each fault of a bad payload as "In components.0.items.0.media: ...".
_FIELD_OF_A_FILE = re.compile(r"^In \S*\b(attachments|files?|items|media)\b", re.MULTILINE)


def upload_refusal(error: discord.HTTPException) -> NoPictures | None:
    """Tell why a call with a file was refused, if the file may be the cause."""
    # Discord's own 413 has the code 40005, but a proxy's has none.
    if error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE or _FIELD_OF_A_FILE.search(error.text):
        return NoPictures.REJECTED
    return _REASONS.get(error.code)


class Uploads:
    def __init__(self) -> None:
        self._unpermitted = Expiring[int, NoPictures](PAUSE_SECONDS)
        """Channels whose last interaction showed no Attach Files."""
        self._withheld = Expiring[int, NoPictures](TOKEN_LIFE.total_seconds())
        """The same outside servers, where it holds for all that the interaction's token sends."""
        self._refused = Expiring[int, NoPictures](PAUSE_SECONDS)
        self._lock = Lock()

    def obstacle(self, channel_id: int) -> NoPictures | None:
        """Tell why a channel gets no pictures, if so. Any thread may ask."""
        with self._lock:
            return (
                self._unpermitted.get(channel_id)
                or self._withheld.get(channel_id)
                or self._refused.get(channel_id)
            )

    def note_permission(self, channel_id: int, held: bool, tokens_only: bool = False) -> None:
        """Note whether an interaction shows Attach Files in its channel."""
        with self._lock:
            if not held:
                lacking = self._withheld if tokens_only else self._unpermitted
                lacking[channel_id] = NoPictures.FORBIDDEN
            elif self._withheld.pop(channel_id, None) or self._unpermitted.pop(channel_id, None):
                # It has just been granted. Otherwise a refusal outweighs what interactions show.
                self._refused.pop(channel_id, None)

    def note_refusal(self, channel_id: int, reason: NoPictures) -> None:
        with self._lock:
            self._refused[channel_id] = reason
