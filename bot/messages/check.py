"""What `/belote check` finds, and its messages."""

from enum import StrEnum
from typing import NamedTuple


class Step(StrEnum):
    PRIVATE = "private"
    EMOJIS = "emojis"
    CLICK = "click"
    BURST = "burst"
    POST = "post"
    EDIT = "edit"
    THREAD = "thread"


class Verdict(StrEnum):
    PASSED = "✅"
    IMPAIRED = "⚠️"
    """A match can be played, but not at its best."""
    FAILED = "❌"
    SKIPPED = "➖"


class Finding(NamedTuple):
    verdict: Verdict
    seconds: float | None = None
    advice: str | None = None
