"""The gateway: stream compression, sessions, shards, intents and resuming."""

import asyncio
import json
import secrets
import zlib
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web


def compressor(name):
    """Return a function from one event's bytes to its frame, or None for plain text."""
    if name == "zlib-stream":
        stream = zlib.compressobj(1)
        return lambda data: stream.compress(data) + stream.flush(zlib.Z_SYNC_FLUSH)
    if name != "zstd-stream":
        return None
    try:
        from compression.zstd import ZstdCompressor
    except ImportError:
        import zstandard

        stream = zstandard.ZstdCompressor(level=1).compressobj()
        return lambda data: stream.compress(data) + stream.flush(zstandard.COMPRESSOBJ_FLUSH_BLOCK)
    stream = ZstdCompressor(level=1)
    return lambda data: stream.compress(data, ZstdCompressor.FLUSH_BLOCK)


HEARTBEAT, IDENTIFY, PRESENCE, RESUME, RECONNECT = 1, 2, 3, 6, 7
REQUEST_MEMBERS, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 8, 9, 10, 11
GUILDS, MEMBERS, GUILD_MESSAGES, DIRECT_MESSAGES = 1, 1 << 1, 1 << 9, 1 << 12
PRIVILEGED = MEMBERS | 1 << 8 | 1 << 15
REPLAYABLE = 2000


class Connection:
    """One socket. Sending never waits, and keeps its order."""

    def __init__(self, socket, request):
        self.socket, self.transport = socket, request.transport
        self.session = None
        self._compress = compressor(request.query.get("compress"))
        self._outbox = asyncio.Queue()

    def send(self, text):
        self._outbox.put_nowait(text)

    def send_op(self, op, data=None):
        self.send(json.dumps({"op": op, "d": data, "s": None, "t": None}))

    def close(self, code):
        self._outbox.put_nowait(code)

    def detach(self):
        if self.session and self.session.connection is self:
            self.session.connection = None

    async def write(self):
        with suppress(ConnectionError):
            while isinstance(item := await self._outbox.get(), str):
                if self._compress:
                    await self.socket.send_bytes(self._compress(item.encode()))
                else:
                    await self.socket.send_str(item)
            # Only the frame: if the socket went too, the bot might never read the code.
            await self.socket.send_frame(item.to_bytes(2), WSMsgType.CLOSE)


class Session:
    def __init__(self, shard, count, intents):
        self.id = secrets.token_hex(16)
        self.shard, self.count, self.intents = shard, count, intents
        self.sequence = 0
        self.sent = deque(maxlen=REPLAYABLE)
        self.connection = None

    def owns(self, guild_id):
        return ((guild_id or 0) >> 22) % self.count == self.shard

    def wants(self, event, guild_id):
        if event.startswith("MESSAGE_"):
            intent = GUILD_MESSAGES if guild_id else DIRECT_MESSAGES
        else:
            intent = {"INTERACTION_CREATE": 0, "GUILD_MEMBER_REMOVE": MEMBERS}.get(event, GUILDS)
        return self.intents & intent == intent and self.owns(guild_id)

    def dispatch(self, event, data):
        self.sequence += 1
        text = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, text))
        if self.connection:
            self.connection.send(text)


class Gateway:
    def __init__(self, loopback):
        self.loopback = loopback
        self.heartbeat_interval = 41.25
        self.identifies = self.resumes = 0
        self.sessions = {}
        self._connections = set()

    @property
    def shards(self):
        """The ids of the shards that are connected now."""
        return sorted(session.shard for session in self.sessions.values() if session.connection)

    def wants(self, event, guild_id):
        return any(session.wants(event, guild_id) for session in self.sessions.values())

    def dispatch(self, event, data, guild_id):
        for session in self.sessions.values():
            if session.wants(event, guild_id):
                session.dispatch(event, data)

    def drop(self, shard=None, code=None):
        """Cut a shard's connection, or all: abruptly, or with a close code."""
        for connection in self._detach(shard):
            connection.close(code) if code else connection.transport.abort()

    def reconnect(self, shard=None):
        """Ask the bot to reconnect and resume."""
        for connection in self._detach(shard):
            connection.send_op(RECONNECT)

    def invalidate(self, shard=None):
        """End the session: the bot must identify again, and loses what happens meanwhile."""
        for connection in self._detach(shard):
            del self.sessions[connection.session.id]
            connection.send_op(INVALID_SESSION, False)

    def close(self):
        for connection in self._connections:
            connection.transport.abort()

    def _detach(self, shard):
        sessions = [s for s in self.sessions.values() if shard in (None, s.shard)]
        connections = [session.connection for session in sessions if session.connection]
        for connection in connections:
            connection.detach()
        return connections

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket, request)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send_op(HELLO, {"heartbeat_interval": int(self.heartbeat_interval * 1000)})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                self._receive(connection, json.loads(frame.data))
                self.loopback.changed.notify()
            session = connection.session
            attached = session and session.connection is connection
            if attached and frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001):
                del self.sessions[session.id]
        finally:
            writer.cancel()
            connection.detach()
            self._connections.remove(connection)
            self.loopback.changed.notify()
        return socket

    def _receive(self, connection, frame):
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            # discord.py takes an answer that beats its own bookkeeping for a very late one.
            asyncio.get_running_loop().call_later(0.05, connection.send_op, HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self.loopback.token:
            connection.close(4004)
        elif op == IDENTIFY:
            self._identify(connection, data)
        elif op == RESUME:
            self._resume(connection, data)
        elif op == REQUEST_MEMBERS:
            self._send_members(connection.session, data)
        elif op != PRESENCE:
            self.loopback.violate(f"Unknown gateway opcode {op}")
            connection.close(4001)

    def _identify(self, connection, data):
        shard, count = data.get("shard", (0, 1))
        if not 0 <= shard < count or data["intents"] & PRIVILEGED:
            connection.close(4014 if 0 <= shard < count else 4010)
            return
        self.sessions = {
            key: old for key, old in self.sessions.items() if old.connection or old.shard != shard
        }
        session = connection.session = Session(shard, count, data["intents"])
        session.connection = connection
        self.sessions[session.id] = session
        self.identifies += 1
        guilds = [g for g in self.loopback.guilds.values() if g.has_bot and session.owns(g.id)]
        ready = {
            "v": 10,
            "user": self.loopback.user,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.loopback.gateway_url,
            "shard": [shard, count],
            "application": {"id": self.loopback.user["id"], "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if session.wants("GUILD_CREATE", guild.id):
                session.dispatch("GUILD_CREATE", guild.payload())

    def _send_members(self, session, data):
        guild, asked = self.loopback.guilds.get(int(data["guild_id"])), data.get("user_ids") or ()
        if not 0 < len(asked) <= 100:
            self.loopback.violate("Members are asked for by their ids, 100 at most")
        elif guild and guild.has_bot and session.owns(guild.id):
            users = {person.id: person.user for person in guild.people}
            chunk = {
                "guild_id": str(guild.id),
                "members": [guild.member(users[int(one)]) for one in asked if int(one) in users],
                "not_found": [one for one in asked if int(one) not in users],
                "chunk_index": 0,
                "chunk_count": 1,
                "nonce": data.get("nonce"),
            }
            session.dispatch("GUILD_MEMBERS_CHUNK", chunk)

    def _resume(self, connection, data):
        session, last = self.sessions.get(data["session_id"]), data["seq"] or 0
        if not session or session.sent[0][0] > last + 1:
            connection.send_op(INVALID_SESSION, False)
            return
        connection.session, session.connection = session, connection
        self.resumes += 1
        for sequence, text in session.sent:
            if sequence > last:
                connection.send(text)
        session.dispatch("RESUMED", {})
