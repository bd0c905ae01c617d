"""Routes about the bot itself: its user, gateway, commands and emojis."""

import base64
import re

from tests.loopback.faults import Invalid, Refusal
from tests.loopback.interactions import ENTRY_POINT, check_commands, check_installs
from tests.loopback.messages import snowflake


def get_user(call):
    return call.loopback.user


def get_application(call):
    user = call.loopback.user
    return {
        "id": user["id"],
        "name": user["username"],
        "description": "",
        "icon": None,
        "bot_public": True,
        "owner": user | {"id": "1", "username": "host", "bot": False},
        "verify_key": "0" * 64,
        "flags": 0,
        "approximate_guild_count": sum(guild.has_bot for guild in call.loopback.guilds.values()),
    } | call.loopback.application


def get_gateway(call):
    loopback = call.loopback
    left = 1000 - loopback.gateway.identifies
    starts = {"total": 1000, "remaining": left, "reset_after": 86_400_000, "max_concurrency": 1}
    return {"url": loopback.gateway_url, "shards": loopback.shards, "session_start_limit": starts}


def get_commands(call, application_id):
    _check_application(call, application_id)
    return call.loopback.commands


def put_commands(call, application_id):
    commands = _registered(call, application_id, call.payload)
    if _has_entry_point(call.loopback.commands) and not _has_entry_point(commands):
        raise Refusal(50240)
    call.loopback.commands = commands
    return commands


def post_command(call, application_id):
    [command] = _registered(call, application_id, [call.payload])
    others = [one for one in call.loopback.commands if one["id"] != command["id"]]
    call.loopback.commands = [*others, command]
    return command


def _registered(call, application_id, commands):
    """Check commands and give them ids. One that is there already keeps its own."""
    _check_application(call, application_id)
    check_commands(commands)
    check_installs(commands, call.loopback.application["integration_types_config"])
    ids = {command["name"]: command["id"] for command in call.loopback.commands}
    return [
        {"description": "", "application_id": application_id, "version": str(snowflake())}
        | command
        | {"id": ids.get(command["name"]) or str(snowflake())}
        for command in commands
    ]


def _has_entry_point(commands):
    return any(command.get("type") == ENTRY_POINT for command in commands)


def list_emojis(call, application_id):
    _check_application(call, application_id)
    return {"items": [_emoji(*entry) for entry in call.loopback.emojis.items()]}


def create_emoji(call, application_id):
    _check_application(call, application_id)
    emojis, name = call.loopback.emojis, call.payload.get("name", "")
    if not re.fullmatch(r"\w{2,32}", name, re.ASCII):
        raise Invalid("name", "Must be 2 to 32 letters, digits or underscores.")
    if name in emojis.values():
        # No violation: two processes may race to upload the same one.
        raise Invalid("name", "An emoji with this name already exists.", violation=False)
    image = re.fullmatch(r"data:image/\w+;base64,(.+)", call.payload.get("image", ""))
    if not image or len(base64.b64decode(image[1])) > 256 * 1024:
        raise Invalid("image", "Must be a picture of at most 256 KiB.")
    if call.loopback.faults.rejects_emoji(name, "upload"):
        raise Invalid("image", "Invalid image data", violation=False)
    emoji_id = snowflake()
    emojis[emoji_id] = name
    return _emoji(emoji_id, name)


def _emoji(emoji_id, name):
    return {"id": str(emoji_id), "name": name, "roles": [], "animated": False, "available": True}


def _check_application(call, application_id):
    if application_id != call.loopback.user["id"]:
        raise Refusal(50001, violation=True)


ROUTES = [
    ("GET /users/@me", get_user, None),
    ("GET /oauth2/applications/@me", get_application, None),
    ("GET /applications/@me", get_application, None),
    ("GET /gateway/bot", get_gateway, None),
    ("GET /applications/{application}/commands", get_commands, None),
    ("PUT /applications/{application}/commands", put_commands, None),
    ("POST /applications/{application}/commands", post_command, None),
    ("GET /applications/{application}/emojis", list_emojis, None),
    ("POST /applications/{application}/emojis", create_emoji, None),
]
