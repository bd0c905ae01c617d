"""The report of `/belote check`: each step's result, and advice on what failed."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

import discord

from bot.delivery.failures import Code, is_temporary
from bot.delivery.request import Request
from bot.delivery.venues import granting_link, held_in
from bot.messages.message import Message, NoPictures, lines, message, small
from render.style import Say

UPLOAD_ADVICE = {
    NoPictures.FILTERED: "check-upload-filtered",
    NoPictures.FORBIDDEN: "check-no-attach-files",
    NoPictures.LIMITED: "check-uploads-limited",
    NoPictures.REJECTED: "check-upload-rejected",
}

_ADVICE_BY_ERROR_CODE: dict[int, str] = {
    Code.MISSING_ACCESS: "check-no-access",
    Code.MISSING_PERMISSIONS: "check-no-permission",
    Code.THREAD_LOCKED: "refuse-locked",
    Code.BLOCKED_BY_AUTOMOD: "check-automod",
}


class CheckStep(StrEnum):
    PRIVATE = "private"
    EMOJIS = "emojis"
    CLICK = "click"
    BURST = "burst"
    POST = "post"
    EDIT = "edit"
    THREAD = "thread"


class StepStatus(StrEnum):
    """From the worst to the best."""

    FAILED = "failed"
    UNTRIED = "untried"
    IMPAIRED = "impaired"
    """A match can be played, but not at its best."""
    PASSED = "passed"


class StepResult(NamedTuple):
    status: StepStatus
    seconds: float | None = None
    advice: str | None = None

    def worst(self, other: "StepResult") -> "StepResult":
        """Combine two requests of one step: the worse status, and the longer time."""
        times = (one.seconds for one in (self, other) if one.seconds is not None)
        return min(self, other, key=_status_rank)._replace(seconds=max(times, default=None))


def _status_rank(result: StepResult) -> int:
    return list(StepStatus).index(result.status)


_MARKS = dict(zip(StepStatus, ("❌", "❔", "⚠️", "✅"), strict=True))


def report(say: Say, results: Mapping[CheckStep, StepResult], optional_permissions: str) -> Message:
    """Give a line to each step, and the conclusion last, where a phone shows it."""
    worst = min(results.values(), key=_status_rank).status
    summary = f"**{say(f'check-summary-{worst}')}**"
    return message(lines(*_report_lines(say, results)), optional_permissions, summary)


def _report_lines(say: Say, results: Mapping[CheckStep, StepResult]) -> Iterator[str]:
    earlier_advice = set()
    for step in CheckStep:
        status, seconds, advice = results[step]
        line = f"{_MARKS[status]} {say(f'check-step-{step}')}"
        yield line if seconds is None else f"{line} · {round(seconds * 1000)}\u00a0ms"
        if advice:
            yield small(say("check-same-cause") if advice in earlier_advice else advice)
            earlier_advice.add(advice)


def advice_on(say: Say, step: CheckStep, error: Exception) -> str:
    if not isinstance(error, discord.HTTPException):
        return say("check-no-answer")
    if is_temporary(error):
        return say("check-discord-down", status=error.status)
    if error.code in _ADVICE_BY_ERROR_CODE:
        return say(_ADVICE_BY_ERROR_CODE[error.code])
    if error.code == Code.UNKNOWN_MESSAGE and step is CheckStep.EDIT:
        return say("check-post-deleted")
    return say("check-unexpected", code=error.code or error.status)


def optional_lines(request: Request) -> str:
    """List the missing permissions that no match needs. They don't affect the conclusion."""
    say, permissions = request.say, held_in(request.interaction.guild)
    if permissions.create_events and permissions.manage_roles:
        return small(say("optional-all-held"))
    return lines(
        None if permissions.create_events else small(say("optional-no-events")),
        None if permissions.manage_roles else small(say("optional-no-roles")),
        small(say("optional-how", link=granting_link(request))),
    )
