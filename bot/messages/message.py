"""A message as a value: text, pictures and controls, from top to bottom."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from render import Picture
from render.style import Say

LABEL_LENGTH = 80
ALT_LENGTH = 1024
EMBLEM_IN_TEXT = re.compile(r"<:(?P<name>\w+):(?P<sign>[^\w>]+)>")
"""What `Emblem.in_text` writes. An escaped name never holds it."""


class Tone(Enum):
    QUIET = auto()
    MAIN = auto()
    GO = auto()
    DANGER = auto()


class Emblem(NamedTuple):
    """One of the bot's own emojis, and the sign that stands for it until it is uploaded."""

    name: str
    sign: str

    @property
    def in_text(self) -> str:
        """A mark that becomes the emoji, or the sign, when its text is sent."""
        return f"<:{self.name}:{self.sign}>"


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    custom_id: str
    tone: Tone = Tone.QUIET
    disabled: bool = False
    emblem: Emblem | None = None


@dataclass(frozen=True, slots=True)
class MenuOption:
    label: str
    value: str
    detail: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """A list to pick one option from. Its value reaches the action as its last argument."""

    prompt: str
    custom_id: str
    options: tuple[MenuOption, ...]


@dataclass(frozen=True, slots=True)
class MemberMenu:
    """Discord's own list of the server's members. The action's last argument is the chosen id."""

    prompt: str
    custom_id: str


@dataclass(frozen=True, slots=True)
class Form:
    """A dialog with one text to type, which reaches the action as its last argument."""

    title: str
    custom_id: str
    label: str
    example: str
    longest: int
    filled: str | None = None
    """What it holds when it opens."""
    multiline: bool = False


@dataclass(frozen=True, slots=True)
class Illustration:
    """A picture that is drawn only if it will be sent. Words can replace it."""

    say: Say
    draw: Callable[[], Picture]
    """It is pickled, for another process to run."""
    alt: str
    words: Callable[[], str] | None = None
    """Makes the text that takes its place. None if the rest of the message is enough.

    Each paragraph is sent as a part, which spaces them less than an empty line would.
    """
    covers: Callable[[], Collection[str]] = tuple
    """Makes the lines that `words` repeats. They are cut from the other parts when it is used."""
    quick: bool = False
    """It is a frame of a game, which takes a millisecond."""


@dataclass(frozen=True, slots=True)
class Image:
    picture: Picture = field(repr=False)
    alt: str
    source: Illustration | None = field(default=None, compare=False)
    """What it was drawn from, for when Discord refuses it."""


@dataclass(frozen=True, slots=True)
class Download:
    filename: str
    data: bytes = field(repr=False)


Row = tuple[Button, ...]
Part = str | Illustration | Image | Download | Row | Menu | MemberMenu


@dataclass(frozen=True, slots=True)
class Message:
    parts: tuple[Part, ...] = field(repr=False)
    pings: tuple[int, ...] = ()
    """The only people whom its mentions notify."""
    plain: bool = False
    """Sent as ordinary content, which a phone's notification can quote. Text and rows only."""
    role_pings: tuple[int, ...] = ()
    """The only roles whose members its mentions notify."""


def message(*parts: Part | None) -> Message:
    """Make a message from the parts that are not empty."""
    return Message(tuple(part for part in parts if part))


def note(*parts: str | Row, pings: tuple[int, ...] = ()) -> Message:
    """Make a short plain message. Discord can't turn a full message into one by an edit."""
    return Message(tuple(part for part in parts if part), pings, plain=True)


def row(*buttons: Button | None) -> Row:
    """Make a row, of five at most, from the buttons that are there."""
    return tuple(button for button in buttons if button)


def lines(*texts: str | None) -> str:
    """Join the lines that are not empty."""
    return "\n".join(text for text in texts if text)


def small(*texts: str | None) -> str:
    """Join facts into one line of small print."""
    return "-# " + " · ".join(text for text in texts if text)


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
