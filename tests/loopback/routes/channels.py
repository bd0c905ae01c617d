"""Routes that use the bot's own token and permissions: channels, their messages and threads."""

import time

from tests.loopback.faults import Invalid, Refusal, check_length
from tests.loopback.messages import Message
from tests.loopback.payloads import compose
from tests.loopback.places import FORUM, PRIVATE_THREAD, THREAD_TYPES, VOICE

# Discord says only that a nonce is remembered for "a few minutes".
NONCE_LIFE = 120


def get_channel(call, channel_id):
    return _channel(call, channel_id).payload()


def open_dm(call):
    [person] = [one for one in call.loopback.people if one.id == int(call.payload["recipient_id"])]
    return person.dm.payload() | {"recipients": [person.user]}


def list_messages(call, channel_id):
    channel = _channel(call, channel_id)
    if channel.guild:
        _require(channel, "read_message_history")
    return [one.payload() for one in reversed(channel.messages)][: int(call.query["limit"])]


def _check_recipient(loopback, channel):
    """Nothing tells beforehand that someone can't be written to: only sending fails."""
    [person] = [one for one in loopback.people if one.dm is channel]
    shared = any(guild.has_bot and person in guild.people for guild in loopback.guilds.values())
    if not (shared or person.installed):
        raise Refusal(50278)
    if not person.takes_dms:
        raise Refusal(50007)


def send_message(call, channel_id):
    channel, payload = _channel(call, channel_id), call.payload
    if not channel.guild:
        _check_recipient(call.loopback, channel)
    if channel.type == FORUM:
        raise Refusal(40058, violation=True)
    _require(channel, "send_messages_in_threads" if channel.parent else "send_messages")
    if call.uploads:
        _require(channel, "attach_files")
    channel.check_open(sending=True)
    if payload.get("message_reference") and not channel.permits("read_message_history"):
        raise Refusal(160002)
    nonces, nonce, now = call.loopback.nonces, str(payload.get("nonce") or ""), time.monotonic()
    check_length("nonce", nonce, 0, 25)
    while nonces and next(iter(nonces.values()))[0] < now - NONCE_LIFE:
        nonces.popitem(last=False)
    if payload.get("enforce_nonce") and nonce in nonces:
        return nonces[nonce][1].payload() | {"nonce": nonce}
    message = Message(channel, compose(call.loopback, payload, call.uploads, by_token=False)).post()
    if not nonce:
        return message.payload()
    nonces.setdefault(nonce, (now, message))
    return message.payload() | {"nonce": nonce}


def get_message(call, channel_id, message_id):
    message = _message(call, channel_id, message_id)
    if not message.channel.permits("read_message_history"):
        raise Refusal(50001)
    return message.payload()


def edit_message(call, channel_id, message_id):
    loopback, message = call.loopback, _message(call, channel_id, message_id)
    if message.author:
        raise Refusal(50005, violation=True)
    if call.uploads:
        _require(message.channel, "attach_files")
    message.channel.check_open(sending=False)
    if time.monotonic() - message.created_at > loopback.limits.old_after:
        loopback.limits.spend("old_edit", channel_id)
    previous = message.current
    message.edit(compose(loopback, call.payload, call.uploads, by_token=False, previous=previous))
    return message.payload()


def delete_message(call, channel_id, message_id):
    message = _message(call, channel_id, message_id)
    if message.author:
        _require(message.channel, "manage_messages")
    if message.channel.locked and message.channel.archived:
        raise Refusal(160005)
    message.delete()


def create_thread(call, channel_id, message_id=None):
    channel = _channel(call, channel_id)
    # A forum's threads are posts, which start with a message of their own.
    if channel.type not in THREAD_TYPES or channel.type == FORUM:
        raise Refusal(50024, violation=True)
    kinds = THREAD_TYPES[channel.type]
    # Without a message, a thread is private unless it asks to be public.
    kind = kinds[0] if message_id else call.payload.get("type", PRIVATE_THREAD)
    if kind not in kinds:
        raise Invalid("type", f"Value must be one of {kinds}.")
    public = kind != PRIVATE_THREAD
    _require(channel, "create_public_threads" if public else "create_private_threads")
    check_length("name", call.payload.get("name"), 1, 100)
    if call.payload.get("auto_archive_duration") not in (None, 60, 1440, 4320, 10080):
        raise Invalid("auto_archive_duration", "Value must be one of 60, 1440, 4320, 10080.")
    thread_id = message_id and _message(call, channel_id, message_id).id
    if thread_id in call.loopback.channels:
        raise Refusal(160004)
    name = call.payload["name"]
    return channel.add_thread(name, thread_id, private=not public, by_bot=True).payload()


def edit_thread(call, channel_id):
    thread = _channel(call, channel_id)
    # Anything more takes Manage Threads.
    if not thread.made_by_bot or thread.locked or call.payload.get("locked"):
        raise Refusal(50013)
    archived = call.payload.get("archived", thread.archived)
    if thread.archived and archived:
        raise Refusal(50083)
    name = call.payload.get("name", thread.name)
    check_length("name", name, 1, 100)
    thread.name = name
    thread.archive(archived)
    return thread.payload()


def get_member(call, guild_id, user_id):
    guild = call.loopback.guilds.get(int(guild_id))
    if not guild or not guild.has_bot:
        raise Refusal(10004)
    for user in [call.loopback.user, *(person.user for person in guild.people)]:
        if user["id"] == user_id:
            return guild.member(user)
    raise Refusal(10007)


def _channel(call, channel_id):
    channel = call.loopback.channels.get(int(channel_id))
    if not channel:
        raise Refusal(10003)
    if not channel.in_reach or (channel.type == VOICE and not channel.permits("connect")):
        raise Refusal(50001)
    return channel


def _message(call, channel_id, message_id):
    """Find a public message: an ephemeral one does not exist on these routes."""
    if message := _channel(call, channel_id).by_id.get(int(message_id)):
        return message
    raise Refusal(10008)


def _require(channel, permission):
    if not channel.permits(permission):
        raise Refusal(50013)


ROUTES = [
    ("PATCH /channels/{channel}/messages/{message}", edit_message, "edit"),
    ("POST /channels/{channel}/messages", send_message, "send"),
    ("DELETE /channels/{channel}/messages/{message}", delete_message, "delete"),
    ("GET /channels/{channel}/messages/{message}", get_message, None),
    ("GET /channels/{channel}/messages", list_messages, None),
    ("POST /users/@me/channels", open_dm, None),
    ("GET /channels/{channel}", get_channel, None),
    ("PATCH /channels/{channel}", edit_thread, None),
    ("POST /channels/{channel}/threads", create_thread, None),
    ("POST /channels/{channel}/messages/{message}/threads", create_thread, None),
    ("GET /guilds/{guild}/members/{user}", get_member, None),
]
