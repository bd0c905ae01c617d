"""Discord's CDN, for avatars. It takes no token, and is outside the rate limits."""

import asyncio
from hashlib import md5

from aiohttp import web


class Cdn:
    def __init__(self, loopback):
        self.loopback = loopback
        self.files = {}
        self.asked = []  # The path of every request.
        self.open = asyncio.Event()  # Clear it, and answers wait.
        self.open.set()

    def give(self, person, data, *, guild=None, animated=False, compressed=False):
        """Give a person an avatar, everywhere or in one server, and return its path."""
        name = "a_" * animated + md5(data).hexdigest()
        person.avatars[guild and guild.id] = name
        folder = f"guilds/{guild.id}/users/{person.id}/avatars" if guild else f"avatars/{person.id}"
        self.files[path := f"/{folder}/{name}.png"] = data, compressed
        return path

    async def serve(self, request):
        self.asked.append(request.path)
        self.loopback.changed.notify()
        if "Authorization" in request.headers:
            self.loopback.violate("The token was sent to the CDN")
        if int(request.query.get("size", 16)) not in [2**power for power in range(4, 13)]:
            return web.Response(status=400)
        await self.open.wait()
        if request.path not in self.files:
            return web.Response(status=404)
        data, compressed = self.files[request.path]
        response = web.Response(body=data, content_type="image/png")
        # Nothing promises a length ahead of the body.
        response.enable_chunked_encoding()
        if compressed:
            response.enable_compression()
        return response
