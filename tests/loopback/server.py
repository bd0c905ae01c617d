"""A strict Discord on 127.0.0.1, REST and gateway, for tests and benchmarks.

    async with Loopback(history=True) as discord, BotProcess(discord) as bot:
        anne = discord.add_guild().add_person("Anne", locale="fr")
        await bot.start()
        lobby = await anne.slash("belote start", level="easy").reply()
        discord.faults.add(CHANNEL_EDIT, status=502, times=2)
        ...
        await Player(anne).play(moves=8)
        assert not discord.violations

It follows Discord's documentation and, where that is silent, takes the stricter reading.
"""

import time
from collections import Counter, OrderedDict, deque

from aiohttp import web

from tests.loopback import rest
from tests.loopback.faults import Faults
from tests.loopback.gateway import Gateway
from tests.loopback.interactions import ENTRY_POINT
from tests.loopback.messages import snowflake, snowflake_on_shard
from tests.loopback.places import INVITED, Conversation, Guild
from tests.loopback.rest import Limits
from tests.loopback.routes.cdn import Cdn
from tests.loopback.waiting import Signal


class Loopback:
    """`history` keeps every version of every message; `keep_files` keeps the uploaded bytes."""

    def __init__(self, *, shards=1, limits=True, history=False, keep_files=False):
        self.shards, self.history, self.keep_files = shards, history, keep_files
        self.deadline = 3.0
        self.token_life = 900.0
        self.token = "MTIzNDU2Nzg5MDEyMzQ1Njc4.loopback.not-a-real-token"
        self.application_id = snowflake()
        self.user = {
            "id": str(self.application_id),
            "username": "Belote",
            "discriminator": "0",
            "avatar": None,
            "bot": True,
        }
        # The developer portal's settings, as docs/hosting.md has a host leave them.
        install = {"scopes": ["applications.commands", "bot"], "permissions": str(INVITED)}
        self.application = {
            "bot_require_code_grant": False,
            "interactions_endpoint_url": None,
            "integration_types_config": {"0": {"oauth2_install_params": install}},
        }
        self.limits = Limits(enabled=limits)
        self.faults = Faults()
        self.gateway = Gateway(self)
        self.cdn = Cdn(self)
        self.changed = Signal(self.describe)
        self.on_show = lambda message: None  # Told of each new version of any message.

        self.guilds, self.channels, self.people = {}, {}, []
        self.commands, self.emojis = [], {}
        self.tokens, self.nonces = OrderedDict(), OrderedDict()

        self.statuses = Counter()  # By HTTP status, or "dropped".
        self.requests = Counter()  # By (route, status).
        self.codes = Counter()  # By Discord's error code.
        self.refusals = deque(maxlen=200)  # The latest error replies, in words.
        self.violations = []  # What a correct bot never does; each once.

    async def __aenter__(self):
        server = web.Server(self._serve, access_log=None, read_bufsize=2**20)
        self._runner = web.ServerRunner(server, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        port = self._runner.addresses[0][1]
        self.origin = f"http://127.0.0.1:{port}"
        self.api_url = self.origin + rest.PREFIX
        self.gateway_url = f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.faults.clear()
        self.cdn.open.set()
        self.gateway.close()
        await self._runner.cleanup()

    def enable_activities(self):
        """Switch Activities on in the portal, which makes a command of Discord's own."""
        launch = {"name": "launch", "description": "Launch an activity", "handler": 2}
        self.commands.append(launch | {"id": str(snowflake()), "type": ENTRY_POINT})

    def add_guild(self, name="Club", *, locale="en-US", shard=None, bot=True, commands=True):
        """Add a server with one channel, `guild.channel`. Servers go to each shard in turn.

        Without `bot` it has only the commands, as after the portal's default install, and without
        `commands` nothing: there, only people who have `installed` the app can call it.
        """
        shard = len(self.guilds) % self.shards if shard is None else shard
        guild = Guild(self, snowflake_on_shard(shard, self.shards), name, locale, bot)
        guild.has_commands = commands
        self.guilds[guild.id] = guild
        guild.dispatch("GUILD_CREATE", guild.payload())
        return guild

    def add_conversation(self, name="friends", *, group=True):
        """Add a group, or two people's direct messages."""
        return Conversation(self, name, group=group)

    @property
    def interactions(self):
        """Those whose token is still young, oldest first; with history, all."""
        return list(self.tokens.values())

    def expire_tokens(self, person=None, *, code=50027):
        """Kill every token given so far, or one person's. Using one gets 50027, or 10015."""
        for interaction in self.tokens.values():
            if person in (None, interaction.person):
                interaction.expired = code

    async def until(self, predicate, within=10):
        """Return the predicate's first true value, or raise TimeoutError.

        It is tried after every request: under load, keep it cheap or use `Person.until`.
        """
        return await self.changed.until(predicate, within)

    def deliver(self, interaction):
        oldest = time.monotonic() - self.token_life - 60
        tokens = self.tokens
        while not self.history and tokens and next(iter(tokens.values())).sent_at < oldest:
            tokens.popitem(last=False)
        tokens[interaction.token] = interaction
        guild = interaction.channel.guild
        # An application that has an endpoint gets no interaction over the gateway.
        if interaction.owners and not self.application["interactions_endpoint_url"]:
            self.gateway.dispatch("INTERACTION_CREATE", interaction.payload(), guild and guild.id)
        return interaction

    def count(self, route, status):
        self.statuses[status] += 1
        self.requests[route, status] += 1
        self.changed.notify()

    def violate(self, what):
        if what not in self.violations and len(self.violations) < 100:
            self.violations.append(what)

    def describe(self):
        return f"Violations: {self.violations}. Last refusals: {list(self.refusals)[-5:]}."

    async def _serve(self, request):
        if request.path.rstrip("/") == "/gateway":
            return await self.gateway.serve(request)
        if "/avatars/" in request.path:
            return await self.cdn.serve(request)
        return await rest.serve(self, request)
