"""What a manager can do about each way in which a step of the check fails."""

import discord

from bot.delivery.failures import is_temporary
from bot.features.check.messages import Step
from bot.messages.pictures import NoPictures
from render.style import Say

UPLOAD_ADVICE = {
    NoPictures.FILTERED: "check-upload-filtered",
    NoPictures.FORBIDDEN: "check-no-attach-files",
    NoPictures.LIMITED: "check-uploads-limited",
    NoPictures.REJECTED: "check-upload-rejected",
}

_ADVICE = {
    50001: "check-no-access",
    50013: "check-no-permission",
    160005: "refuse-locked",
    200000: "check-automod",
}
_UNKNOWN_MESSAGE = 10008


def advice_on(say: Say, step: Step, error: Exception) -> str:
    if not isinstance(error, discord.HTTPException):
        return say("check-no-answer")
    if is_temporary(error):
        return say("check-discord-down", status=error.status)
    if error.code in _ADVICE:
        return say(_ADVICE[error.code])
    if error.code == _UNKNOWN_MESSAGE and step is Step.EDIT:
        return say("check-post-deleted")
    return say("check-unexpected", code=error.code or error.status)
