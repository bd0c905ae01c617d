"""Faults that a test asks for."""

import asyncio
import random
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from tests.loopback.errors import Invalid, Refusal, TooFast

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
