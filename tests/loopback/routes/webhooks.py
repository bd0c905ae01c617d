"""Routes that use an interaction's token: its response, follow-ups and their edits."""

import time

from tests.loopback.faults import Invalid, Refusal
from tests.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, check_choices
from tests.loopback.messages import EPHEMERAL, LOADING, Message, Version
from tests.loopback.payloads import compose
from tests.loopback.places import bits

REPLY, DEFER, DEFER_UPDATE, UPDATE, CHOICES = 4, 5, 6, 7, 8
MOST_FOLLOW_UPS = 5
RESPONSES = {
    COMMAND: (REPLY, DEFER),
    COMPONENT: (REPLY, DEFER, DEFER_UPDATE, UPDATE),
    AUTOCOMPLETE: (CHOICES,),
}


def respond(call, interaction_id, token):
    interaction, now = call.loopback.tokens.get(token), time.monotonic()
    if not interaction or interaction.id != int(interaction_id) or interaction.expired:
        raise Refusal(10062)
    if interaction.acknowledged_at:
        raise Refusal(40060)
    if now - interaction.sent_at > call.loopback.deadline:
        raise Refusal(10062)
    kind, data = call.payload.get("type"), call.payload.get("data") or {}
    if kind not in RESPONSES[interaction.type]:
        raise Invalid("type", f"Value must be one of {RESPONSES[interaction.type]}.")
    message = None
    if kind == REPLY:
        version = _compose(call, interaction.channel, data)
        message = _create(interaction, version)
    elif kind == DEFER:
        flags = data.get("flags") or 0
        if flags & ~EPHEMERAL:
            raise Invalid("data.flags", "A deferred response takes only the EPHEMERAL flag.")
        message = _create(interaction, Version(flags=flags | LOADING))
    elif kind == CHOICES:
        check_choices("data.choices", data.get("choices"))
        interaction.choices = data["choices"]
    else:
        message = interaction.source
        version = _revise(call, message, data) if kind == UPDATE else None

    # All is checked: record the response before anyone waiting is shown it.
    interaction.original, interaction.response_type = message, kind
    interaction.acknowledged_at = now
    if kind == UPDATE:
        interaction.edited_at = now
        message.edit(version)
    elif kind in (REPLY, DEFER):
        message.post()
    interaction.person.changed.notify()
    if call.query.get("with_response", "").lower() in ("1", "true"):
        return _response(interaction)
    return None


def follow_up(call, application_id, token):
    interaction = _interaction(call, application_id, token)
    original = interaction.original
    if interaction.response_type == DEFER and original.loading:
        # It edits the loading message, which stays as public or private as it was, or deleted.
        call.loopback.violate("A follow-up stood for an edit of @original, which is deprecated")
        return edit_message(call, application_id, token, "@original")
    if interaction.by_user_install and interaction.follow_ups >= MOST_FOLLOW_UPS:
        raise Refusal(40094, violation=True)
    version = _compose(call, interaction.channel, call.payload)
    interaction.follow_ups += 1
    message = _create(interaction, version).post()
    interaction.person.changed.notify()
    return message.payload()


def get_message(call, application_id, token, which):
    return _message(_interaction(call, application_id, token), which).payload()


def edit_message(call, application_id, token, which):
    interaction = _interaction(call, application_id, token)
    message = _message(interaction, which)
    version = _revise(call, message, call.payload)
    interaction.edited_at = interaction.edited_at or time.monotonic()
    message.edit(version)
    interaction.person.changed.notify()
    return message.payload()


def delete_message(call, application_id, token, which):
    _message(_interaction(call, application_id, token), which).delete()


def _create(interaction, version):
    channel = interaction.channel
    if channel.deleted:
        raise Refusal(10003)
    if interaction.kept_private:
        version.flags |= EPHEMERAL
    if not version.flags & EPHEMERAL:
        channel.check_open(sending=True)
    message = Message(channel, version, interaction=interaction)
    interaction.messages[message.id] = message
    return message


def _revise(call, message, payload):
    if message.gone:
        raise Refusal(10008)
    if not message.owner:
        message.channel.check_open(sending=False)
    return _compose(call, message.channel, payload, message.current)


def _compose(call, channel, payload, previous=None):
    # Nothing promises that a token may upload where `app_permissions` says that it may not.
    if call.uploads and not channel.app_permissions() & bits("attach_files"):
        raise Refusal(50013)
    return compose(call.loopback, payload, call.uploads, by_token=True, previous=previous)


def _interaction(call, application_id, token):
    loopback = call.loopback
    interaction = loopback.tokens.get(token)
    if application_id != loopback.user["id"] or not interaction or not interaction.acknowledged_at:
        raise Refusal(10015)
    if interaction.expired or time.monotonic() - interaction.sent_at > loopback.token_life:
        raise Refusal(interaction.expired or 50027)
    return interaction


def _message(interaction, which):
    """Find a message that the token sent. The clicked one is only ever its `@original`."""
    message = interaction.original if which == "@original" else interaction.messages.get(int(which))
    if not message or (message.owner and message.owner is not interaction.person):
        raise Refusal(10008, violation=True)
    if message.gone:
        raise Refusal(10008)
    return message


def _response(interaction):
    summary = {"id": str(interaction.id), "type": interaction.type}
    resource = {"type": interaction.response_type}
    if message := interaction.original:
        summary |= {
            "response_message_id": str(message.id),
            "response_message_loading": message.loading,
            "response_message_ephemeral": bool(message.owner),
        }
    if interaction.response_type in (REPLY, UPDATE):
        resource["message"] = message.payload()
    return {"interaction": summary, "resource": resource}


ROUTES = [
    ("PATCH /webhooks/{application}/{token}/messages/{which}", edit_message, "token"),
    ("POST /interactions/{interaction}/{token}/callback", respond, None),
    ("POST /webhooks/{application}/{token}", follow_up, "token"),
    ("GET /webhooks/{application}/{token}/messages/{which}", get_message, "token"),
    ("DELETE /webhooks/{application}/{token}/messages/{which}", delete_message, "token"),
]
