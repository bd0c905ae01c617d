"""Telling a message's illustrations in words, where it can have no pictures."""

from dataclasses import replace
from enum import StrEnum

from bot.messages.message import Illustration, Image, Message, Part, small


class NoPictures(StrEnum):
    """Why a message goes without its pictures."""

    CHOSEN = "chosen"
    """Its reader has turned them off."""
    FORBIDDEN = "forbidden"
    """The bot lacks Attach Files in the channel."""
    LIMITED = "limited"
    """Discord refuses all uploads to the server."""
    FILTERED = "filtered"
    """Discord's content filter has blocked one."""
    REJECTED = "rejected"
    """Discord has found one invalid, or too large."""


def illustrated(message: Message) -> bool:
    """Tell whether a message has a picture that it can do without."""
    return any(map(_illustration, message.parts))


def without_pictures(message: Message, reason: NoPictures) -> Message:
    """Put words in the place of each illustration, drawn or not, and say why at the end."""
    parts: list[Part] = []
    why = ""
    covered = {line for one in map(_illustration, message.parts) if one for line in one.covers()}
    for part in message.parts:
        if illustration := _illustration(part):
            why = small(illustration.say(f"no-pictures-{reason}"))
            parts += illustration.words().split("\n\n") if illustration.words else ()
        elif isinstance(part, str):
            parts.append("\n".join(line for line in part.split("\n") if line not in covered))
        else:
            parts.append(part)
    return replace(message, parts=tuple(filter(None, (*parts, why))))


def _illustration(part: Part) -> Illustration | None:
    if isinstance(part, Image):
        return part.source
    return part if isinstance(part, Illustration) else None
