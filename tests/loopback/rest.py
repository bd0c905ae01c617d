"""A request's way through: faults, token, rate limits, its route, and the count of replies."""

import json
import re
import time
import traceback
from dataclasses import dataclass, field

from aiohttp import web

from tests.loopback.faults import Refusal, TooFast
from tests.loopback.payloads import has_file, read_body
from tests.loopback.routes import application, channels, webhooks


@dataclass
class Limits:
    """Each limit is (requests, seconds), and may be changed at any time."""

    enabled: bool = True
    overall: tuple = (50, 1.0)
    send: tuple = (5, 5.0)  # This and the next three: for each channel.
    edit: tuple = (5, 5.0)
    delete: tuple = (5, 1.0)
    old_edit: tuple = (3, 6.0)
    token: tuple = (5, 2.0)
    old_after: float = 3600
    _windows: dict = field(default_factory=dict, repr=False)
    _sweep_at: float = field(default=0, repr=False)

    def spend(self, name, key=None):
        """Count a request and return its headers, or raise TooFast."""
        if not self.enabled:
            return {}
        now = time.monotonic()
        if now > self._sweep_at:
            self._windows = {k: window for k, window in self._windows.items() if window[0] > now}
            self._sweep_at = now + 30
        most, seconds = getattr(self, name)
        window = self._windows.get((name, key))
        if window is None or window[0] <= now:
            window = self._windows[name, key] = [now + seconds, 0]
        window[1] += 1
        wait, spent = window[0] - now, window[1]
        if name in ("overall", "old_edit"):
            # Neither is announced: a client only learns of them from a 429.
            if spent <= most:
                return {}
            raise TooFast(wait, scope="global") if name == "overall" else TooFast(wait, code=30046)
        headers = {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(max(most - spent, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait + 0.001:.3f}",
            "X-RateLimit-Reset-After": f"{wait + 0.001:.3f}",
        }
        if spent > most:
            refusal = TooFast(wait)
            refusal.headers |= headers
            raise refusal
        return headers


PREFIX = "/api/v10"
# discord.py takes a 429 without Via for a ban, and reads JSON only under this exact type.
HEADERS = {"Via": "1.1 google", "Content-Type": "application/json"}


def _compile(route):
    pattern = re.sub(r"\{(token|which)\}", "([^/]+)", route)
    return re.compile(re.sub(r"\{\w+\}", r"(\\d+)", pattern))


ROUTES = [
    (_compile(route), route, handler, limit)
    for module in (webhooks, channels, application)
    for route, handler, limit in module.ROUTES
]


@dataclass(slots=True)
class Call:
    loopback: object
    payload: dict
    uploads: dict
    query: dict


class Dropped(Exception):
    pass


async def serve(loopback, request):
    line = f"{request.method} {request.path.removeprefix(PREFIX)}"
    try:
        body = await request.content.read()
    except (ConnectionError, web.RequestPayloadError):
        return web.Response(status=400)  # The bot died while sending.
    route, handler, limit, arguments = _match(line)
    content_type = request.headers.get("Content-Type", "")
    faults = loopback.faults.striking(line, uploading=has_file(body, content_type))
    headers = dict(HEADERS)
    try:
        await _suffer(faults, after=False)
        try:
            if not handler or not request.path.startswith(PREFIX):
                raise Refusal(status=404, violation=True)
            _admit(loopback, request, route)
            if limit:
                headers |= loopback.limits.spend(limit, arguments[1 if limit == "token" else 0])
            payload, uploads = read_body(body, content_type, loopback.keep_files)
            result = handler(Call(loopback, payload, uploads, request.query), *arguments)
        except Refusal as refusal:
            if refusal.violation:
                loopback.violate(f"{route}: {refusal if handler else 'unknown route'}")
            raise
        except Exception:
            loopback.violate(f"{route} could not be served: {traceback.format_exc()}")
            raise Refusal(status=400) from None
        await _suffer(faults, after=True)
        status = 204 if result is None else 200
    except Refusal as refusal:
        status, result = refusal.status, refusal.body
        headers |= refusal.headers
        loopback.codes[refusal.code] += 1
        loopback.refusals.append(f"{route}: {status} {refusal.code} {refusal}")
    except Dropped:
        if request.transport:
            request.transport.abort()
        loopback.count(route, "dropped")
        return web.Response(status=500)
    loopback.count(route, status)
    if result is None:
        del headers["Content-Type"]
        return web.Response(status=status, headers=headers)
    return web.Response(status=status, headers=headers, body=json.dumps(result).encode())


def _match(line):
    for pattern, route, handler, limit in ROUTES:
        if found := pattern.fullmatch(line):
            return route, handler, limit, found.groups()
    return line, None, None, ()


def _admit(loopback, request, route):
    if "{token}" in route:
        return  # Interaction routes need no bot token, and the global limit spares them.
    if request.headers.get("Authorization") != f"Bot {loopback.token}":
        raise Refusal(status=401)
    loopback.limits.spend("overall")


async def _suffer(faults, *, after):
    for fault in faults:
        if fault.after == after:
            await fault.hold()
            if fault.drop:
                raise Dropped
            if refusal := fault.refusal():
                raise refusal
