"""Slash commands and clicks: what the bot registers, what a person sends, and its token."""

import re
import secrets
import time
from contextlib import suppress

from discord import Locale

from tests.loopback.faults import Invalid, check_length
from tests.loopback.messages import snowflake
from tests.loopback.payloads import FILE_LIMIT

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL = range(1, 8)
ENTRY_POINT = 4
_NAME = re.compile(r"[-_'\w]{1,32}")
_LOCALES = {locale.value for locale in Locale}


def check_commands(commands):
    check_length("commands", commands, 0, 100, list)
    _check_siblings("commands", commands, top=True)
    for index, command in enumerate(commands):
        if _size(command) > 8000:
            raise Invalid(f"commands.{index}", "Command exceeds maximum size (8000)")
        if "dm_permission" in command and command.get("contexts"):
            raise Invalid(f"commands.{index}.dm_permission", "Deprecated: use contexts instead.")


def check_installs(commands, supported):
    """A command may name only the installs that the portal has on, and needs one for groups."""
    for index, command in enumerate(commands):
        installs = {str(kind) for kind in command.get("integration_types") or supported}
        if installs - supported.keys():
            raise Invalid(
                f"commands.{index}.integration_types", "Not supported by the application."
            )
        if 2 in (command.get("contexts") or ()) and "1" not in installs:
            raise Invalid(f"commands.{index}.contexts", "PRIVATE_CHANNEL needs USER_INSTALL.")


def _wordings(path, node, key):
    localised = node.get(f"{key}_localizations") or {}
    if unknown := localised.keys() - _LOCALES:
        raise Invalid(f"{path}.{key}_localizations", f"Unknown locales {sorted(unknown)}.")
    return [node.get(key), *localised.values()]


def _check_siblings(path, nodes, top=False):
    for locale in _LOCALES:
        names = [(n.get("name_localizations") or {}).get(locale, n.get("name")) for n in nodes]
        if len(set(names)) < len(names):
            raise Invalid(path, f"Names must be unique ({locale}).")
    if not top:
        check_length(path, nodes, 0, 25, list)
        required = [bool(node.get("required")) for node in nodes]
        if required != sorted(required, reverse=True):
            raise Invalid(path, "Required options must be placed before non-required options")
        if len({node["type"] in (SUBCOMMAND, GROUP) for node in nodes}) > 1:
            raise Invalid(path, "Sub-commands cannot be mixed with other options.")
    for index, node in enumerate(nodes):
        if not top or node.get("type", 1) == 1:
            _check(f"{path}.{index}", node)


def _check(path, node):
    for name in _wordings(path, node, "name"):
        if not _NAME.fullmatch(name or "") or name != name.lower():
            raise Invalid(f"{path}.name", f"Command name is invalid: {name!r}")
    for description in _wordings(path, node, "description"):
        check_length(f"{path}.description", description, 1, 100)
    choices = node.get("choices") or []
    check_length(f"{path}.choices", choices, 0, 0 if node.get("autocomplete") else 25, list)
    check_choices(f"{path}.choices", choices)
    _check_siblings(f"{path}.options", node.get("options") or [])


def check_choices(path, choices):
    check_length(path, choices, 0, 25, list)
    for index, choice in enumerate(choices):
        for name in _wordings(f"{path}.{index}", choice, "name"):
            check_length(f"{path}.{index}.name", name, 1, 100)
        check_length(f"{path}.{index}.value", str(choice.get("value", "")), 1, 100)


def _size(node):
    """Count characters as Discord does: each field in its longest language."""
    words = [_wordings("", node, key) for key in ("name", "description", "value")]
    own = sum(max(len(str(word or "")) for word in wordings) for wordings in words)
    return own + sum(map(_size, [*(node.get("options") or []), *(node.get("choices") or [])]))


def invocation(commands, line, values, channel, focused=None):
    """Build an interaction's data. Raise LookupError for what Discord would not let one type."""
    first, *rest = line.removeprefix("/").split()
    node = _named(commands, first)
    data = {"id": node["id"], "name": first, "type": 1, "options": []}
    options = data["options"]
    for word in rest:
        node = _named(node.get("options") or [], word)
        options.append({"name": word, "type": node["type"], "options": []})
        options = options[0]["options"]
    declared = node.get("options") or []
    for option in declared:
        needed = option["type"] in (SUBCOMMAND, GROUP) or (option.get("required") and not focused)
        if needed and option["name"] not in values:
            raise LookupError(f"/{line} needs {option['name']!r}")
    for name, value in values.items():
        option = _named(declared, name)
        choices = [choice["value"] for choice in option.get("choices") or []]
        if choices and value not in choices:
            raise LookupError(f"{name} must be one of {choices}, not {value!r}")
        if option["type"] in (USER, CHANNEL):
            _resolve(data.setdefault("resolved", {}), option["type"], value, channel)
            value = str(value.id)
        options.append({"name": name, "type": option["type"], "value": value})
        if name == focused:
            options[-1]["focused"] = True
    return data


def _resolve(resolved, kind, target, channel):
    key = str(target.id)
    if kind == CHANNEL:
        permissions = {"permissions": str(target.permissions())}
        resolved.setdefault("channels", {})[key] = target.payload() | permissions
        return
    resolved.setdefault("users", {})[key] = target.user
    if channel.guild and target in channel.guild.people:
        resolved.setdefault("members", {})[key] = target.member(channel)


def _named(nodes, name):
    for node in nodes:
        if node["name"] == name:
            return node
    raise LookupError(f"The bot has no {name!r}, only {[node['name'] for node in nodes]}")


COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4


class Interaction:
    """Times are on `time.monotonic()`, and None until they happen."""

    def __init__(self, person, channel, kind, data, source=None):
        self.person, self.channel, self.type, self.data = person, channel, kind, data
        self.loopback = person.loopback
        self.id = snowflake()
        self.token = f"loopback-interaction-{secrets.token_hex(16)}"
        self.source = source
        self.owners = _owners(person, channel, source)
        self.follow_ups = 0
        self.original = None
        self.messages = {}  # All that the token has sent, by id.
        self.response_type = None
        self.choices = None
        self.expired = False
        self.sent_at = time.monotonic()
        self.acknowledged_at = None
        self.edited_at = None

    def __repr__(self):
        what = self.data.get("custom_id") or self.data.get("name")
        return f"<{self.person.name}: {what}, response {self.response_type}>"

    @property
    def ack_delay(self):
        return self.acknowledged_at and self.acknowledged_at - self.sent_at

    @property
    def edit_delay(self):
        """Seconds to the first edit made with this token, an updating response included."""
        return self.edited_at and self.edited_at - self.sent_at

    @property
    def replies(self):
        """The messages that it created and that have finished loading."""
        shown = self.messages.values()
        return [m for m in shown if not m.gone and not m.loading]

    async def acknowledged(self):
        """Wait out the deadline at most, and say whether the bot met it."""
        left = self.sent_at + self.loopback.deadline - time.monotonic()
        with suppress(TimeoutError):
            await self.person.changed.until(lambda: self.acknowledged_at, max(left, 0))
        return self.acknowledged_at is not None

    async def reply(self, within=10):
        """Wait for the first message that it creates."""
        return (await self.person.changed.until(lambda: self.replies, within))[0]

    def offers(self, command):
        """Tell whether Discord would list a command for this person, in this place."""
        installs = {str(kind) for kind in command.get("integration_types") or [0]}
        contexts = command.get("contexts") or [0, 1, 2]
        return bool(installs & self.owners.keys()) and self.channel.context in contexts

    @property
    def by_user_install(self):
        """Whether a person's own install is all that authorises it."""
        return "0" not in self.owners

    @property
    def kept_private(self):
        """Whether all its answers are ephemeral, whatever the bot asks for."""
        channel = self.channel
        on_server = channel.guild and self.by_user_install
        return bool(on_server and not channel.permits("use_external_apps", self.person))

    def origin(self):
        """Give the fields that mark a message as this interaction's."""
        metadata = {"id": str(self.id), "type": self.type, "user": self.person.user}
        metadata["authorizing_integration_owners"] = self.owners
        application = self.loopback.user["id"]
        return {
            "interaction_metadata": metadata,
            "application_id": application,
            "webhook_id": application,
        }

    def payload(self):
        channel, guild = self.channel, self.channel.guild
        data = {
            "id": str(self.id),
            "application_id": self.loopback.user["id"],
            "type": self.type,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel_id": str(channel.id),
            "channel": channel.payload(),
            "locale": self.person.locale,
            "app_permissions": str(channel.app_permissions()),
            "attachment_size_limit": FILE_LIMIT,
            "entitlements": [],
            "authorizing_integration_owners": self.owners,
            "context": channel.context,
        }
        if self.source:
            data["message"] = self.source.payload()
        if not guild:
            return data | {"user": self.person.user}
        return data | {
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "member": self.person.member(channel),
        }


def _owners(person, channel, source):
    """Give the installs that authorise an interaction. A message lends its own to any click."""
    owners = {}
    if channel.context == 1 and (not person.installed or person.channel.guild):
        owners["0"] = "0"
    elif channel.guild and channel.guild.has_commands:
        owners["0"] = str(channel.guild.id)
    if source and source.installer:
        owners["1"] = source.installer
    elif person.installed and not source:
        owners["1"] = str(person.id)
    return owners
