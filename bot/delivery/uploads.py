"""Where files can't be uploaded for now, as interactions and refusals have told."""

import discord

from bot import clock
from bot.messages.pictures import NoPictures

PAUSE_SECONDS = 300
"""How long to go without pictures before trying one again."""

_REASONS = {50013: NoPictures.FORBIDDEN, 400001: NoPictures.LIMITED, 20009: NoPictures.FILTERED}


def upload_refusal(error: discord.HTTPException) -> NoPictures | None:
    """Tell why a call with a file was refused, if the file may be the cause."""
    return _REASONS.get(error.code)


class Uploads:
    def __init__(self) -> None:
        self._unpermitted: dict[int, float] = {}
        """Channels whose last interaction showed no Attach Files, and until when that holds."""
        self._refused: dict[int, tuple[NoPictures, float]] = {}

    def obstacle(self, channel_id: int) -> NoPictures | None:
        """Tell why a channel gets no pictures, if so. Any thread may ask."""
        now = clock.monotonic()
        if self._unpermitted.get(channel_id, now) > now:
            return NoPictures.FORBIDDEN
        reason, until = self._refused.get(channel_id, (None, now))
        return reason if until > now else None

    def note_permission(self, channel_id: int, held: bool) -> None:
        """Note whether an interaction shows Attach Files in its channel."""
        if not held:
            self._unpermitted[channel_id] = self._pause()
        elif self._unpermitted.pop(channel_id, None):
            # It has just been granted. Otherwise a refusal outweighs what interactions show.
            self._refused.pop(channel_id, None)

    def note_refusal(self, channel_id: int, reason: NoPictures) -> None:
        until = self._pause()
        self._refused[channel_id] = (reason, until)

    def _pause(self) -> float:
        """Forget the pauses that are over, and return the end of one that starts now."""
        now = clock.monotonic()
        self._unpermitted = {key: end for key, end in self._unpermitted.items() if end > now}
        self._refused = {key: one for key, one in self._refused.items() if one[1] > now}
        return now + PAUSE_SECONDS
