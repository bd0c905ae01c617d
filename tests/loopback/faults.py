"""Discord's error replies, and the faults that a test asks for."""

import asyncio
import random
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

ERRORS = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    20009: (400, "Explicit content cannot be sent to the desired recipient(s)"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40003: (400, "You are opening direct messages too fast"),
    40005: (413, "Request entity too large"),
    40058: (400, "Cannot send a message in a forum channel"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50045: (400, "File uploaded exceeds the maximum size"),
    50046: (400, "Invalid file uploaded"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON."),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation."),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160002: (403, "Cannot reply without permission to read message history"),
    160004: (400, "A thread has already been created for this message"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
    200000: (400, "Message was blocked by automatic moderation"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}


class Refusal(Exception):
    """An error reply. A `violation` is one that a correct bot never earns."""

    def __init__(self, code=0, *, status=None, violation=False):
        usual, message = ERRORS.get(code, (400, f"{status or 400}: Error"))
        super().__init__(message)
        self.code = code
        self.status = status or usual
        self.violation = violation
        self.body = {"code": code, "message": message}
        self.headers = {}


class Invalid(Refusal):
    """A bad payload, with the dotted path of the field at fault."""

    def __init__(self, path, reason, *, kind="BASE_TYPE_INVALID", violation=True):
        super().__init__(50035, violation=violation)
        self.args = (f"{path}: {reason}",)
        errors = {"_errors": [{"code": kind, "message": reason}]}
        for key in reversed(path.split(".")):
            errors = {key: errors}
        self.body["errors"] = errors


class TooFast(Refusal):
    def __init__(self, retry_after, *, scope="user", code=0):
        super().__init__(code, status=429)
        if not code:
            self.body["message"] = "You are being rate limited."
        self.args = (f"rate limited ({scope})",)
        self.body |= {"retry_after": round(retry_after + 0.001, 3), "global": scope == "global"}
        self.headers = {"Retry-After": str(int(retry_after) + 1), "X-RateLimit-Scope": scope}
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"


def check_length(path, value, least, most, of=str):
    if not isinstance(value, of) or not least <= len(value) <= most:
        reason = f"Must be between {least} and {most} in length."
        raise Invalid(path, reason, kind="BASE_TYPE_BAD_LENGTH")


CALLBACK = "POST /interactions/*"
FOLLOW_UP = "POST /webhooks/*"
TOKEN_EDIT = "PATCH /webhooks/*"
CHANNEL_SEND = "POST /channels/*/messages"
CHANNEL_EDIT = "PATCH /channels/*/messages/*"


@dataclass(eq=False)
class Fault:
    pattern: str
    times: float
    rate: float
    chance: random.Random
    after: bool
    delay: float | None
    drop: bool
    status: int | None
    code: int
    retry_after: float
    scope: str
    uploads: bool
    invalid: str | None
    hits: int = 0
    _stopped: asyncio.Event = field(default_factory=asyncio.Event)

    def stop(self):
        """Strike no more, and let go of the requests being held."""
        self.times = 0
        self._stopped.set()

    async def hold(self):
        if self.delay != 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopped.wait(), self.delay)

    def refusal(self):
        if self.invalid:
            return Invalid(self.invalid, "This field was refused.", violation=False)
        if self.status == 429 or self.code == 30046:
            return TooFast(self.retry_after, scope=self.scope, code=self.code)
        return Refusal(self.code, status=self.status) if self.status or self.code else None


class Faults:
    def __init__(self):
        self._faults = []
        self._emojis = []

    def add(
        self,
        pattern="*",
        *,
        status=None,
        code=0,
        delay=0,
        drop=False,
        hang=False,
        after=False,
        times=None,
        rate=None,
        seed=0,
        retry_after=0.05,
        scope="user",
        uploads=False,
        invalid=None,
    ):
        """Spoil the requests that match a glob such as `PATCH /channels/*`.

        The request waits `delay` seconds, then gets `status` or the error `code`, or its
        connection drops, or it hangs until `clear()` and then drops. With `after`, it takes effect
        first and only its reply is spoiled. A fault strikes once, or `times` times, or for ever
        at a seeded `rate` (1 for every request). With `uploads`, it spares those with no file.
        With `invalid`, the dotted path of a field, the error is a 50035 about that field.
        """
        if times is None:
            times = 1 if rate is None else float("inf")
        fault = Fault(
            pattern=pattern,
            times=times,
            rate=1 if rate is None else rate,
            chance=random.Random(seed),
            after=after,
            delay=None if hang else delay,
            drop=drop or hang,
            status=status,
            code=code,
            retry_after=retry_after,
            scope=scope,
            uploads=uploads,
            invalid=invalid,
        )
        self._faults.append(fault)
        return fault

    def refuse_uploads(self, code=400001, pattern="*", *, times=float("inf")):
        """Refuse each request that has a file: 400001 is a server's ban, 20009 the filter's."""
        return self.add(pattern, code=code, times=times, uploads=True)

    def reject_emoji(self, name="*", *, on="use"):
        """Refuse the application emojis that match a glob, on "use" in a button or on "upload"."""
        self._emojis.append((name, on))

    def rejects_emoji(self, name, on):
        return any(on == when and fnmatchcase(name, glob) for glob, when in self._emojis)

    def clear(self):
        for fault in self._faults:
            fault.stop()
        self._faults.clear()
        self._emojis.clear()

    def striking(self, request, *, uploading):
        """Return the faults that strike `METHOD /path`, in the order they were added."""
        struck = []
        for fault in self._faults:
            live = fault.hits < fault.times and fnmatchcase(request, fault.pattern)
            if live and (uploading or not fault.uploads) and fault.chance.random() < fault.rate:
                fault.hits += 1
                struck.append(fault)
        return struck
