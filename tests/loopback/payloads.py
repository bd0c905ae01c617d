"""Read a request's body, and turn a new message or an edit into a Version, or refuse it."""

import json
import re
from dataclasses import dataclass

from tests.loopback.components import Layout
from tests.loopback.faults import Invalid, Refusal, check_length
from tests.loopback.messages import COMPONENTS_V2, EPHEMERAL, Attachment, Version, snowflake

FILE_LIMIT = 10 * 2**20
_FIELD = re.compile(rb' name="([^"]*)"(?:; filename="([^"]*)")?')
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8")


@dataclass(slots=True)
class Upload:
    filename: str
    size: int
    is_picture: bool
    data: bytes | None


def has_file(body, content_type):
    return content_type.startswith("multipart/form-data") and b' name="files[' in body


def read_body(body, content_type, keep_files):
    """Return the payload, and the uploads by their index as text."""
    if not content_type.startswith("multipart/form-data"):
        return (_json(body) if body else {}), {}
    boundary = b"\r\n--" + content_type.partition("boundary=")[2].strip('"').encode()
    payload, uploads = {}, {}
    at = len(boundary) - 2
    while not body.startswith(b"--", at):
        start = body.find(b"\r\n\r\n", at) + 4
        end = body.find(boundary, start)
        field = _FIELD.search(body, at, start)
        if end < 0 or not field:
            raise Invalid("body", "Malformed multipart body.")
        name = field[1].decode()
        if name == "payload_json":
            payload = _json(body[start:end])
        elif name.startswith("files[") and field[2]:
            if end - start > FILE_LIMIT:
                raise Refusal(40005, violation=True)
            data = body[start:end] if keep_files else None
            is_picture = body.startswith(_PICTURES, start)
            uploads[name[6:-1]] = Upload(field[2].decode(), end - start, is_picture, data)
        at = end + len(boundary)
    return payload, uploads


def _json(text):
    try:
        return json.loads(text)
    except ValueError:
        raise Refusal(50109, violation=True) from None


_MENTION = re.compile(r"<@([!&]?)(\d+)>|@everyone|@here")


def resolve_mentions(text, allowed, *, by_token):
    if allowed is None:
        allowed = {"parse": ["users"] if by_token else ["users", "roles", "everyone"]}
    parse = allowed.get("parse") or []
    listed = {}
    for kind in ("users", "roles"):
        listed[kind] = [int(each) for each in allowed.get(kind) or []]
        check_length(f"allowed_mentions.{kind}", listed[kind], 0, 100, list)
        if listed[kind] and kind in parse:
            raise Invalid("allowed_mentions", f'parse:["{kind}"] and {kind} exclude each other.')
    mentions = set()
    for found in _MENTION.finditer(text):
        if not found[2]:
            if "everyone" in parse:
                mentions.add(found[0])
            continue
        kind = "roles" if found[1] == "&" else "users"
        if kind in parse or int(found[2]) in listed[kind]:
            mentions.add(f"&{found[2]}" if kind == "roles" else int(found[2]))
    return frozenset(mentions)


SUPPRESS_EMBEDS, SILENT = 1 << 2, 1 << 12
_COMMAND_MENTION = re.compile(r"</([^:>]+):(\d+)>")
_UNSAFE_IN_FILENAME = re.compile(r"[^A-Za-z0-9_.-]")


def compose(loopback, payload, uploads, *, by_token, previous=None):
    """Build a message's next Version. An edit keeps the fields that it leaves out."""
    before = previous or Version()
    version = Version(
        flags=_flags(payload.get("flags") or 0, previous, by_token),
        content=payload.get("content", before.content) or "",
        embeds=payload.get("embeds", before.embeds) or [],
        components=payload.get("components", before.components) or [],
        attachments=_attachments(payload.get("attachments"), uploads, before.attachments),
    )
    check_length("content", version.content, 0, 2000)
    check_length("embeds", version.embeds, 0, 10, list)
    layout = Layout(loopback, version)
    layout.check()
    if version.flags & COMPONENTS_V2:
        for name in ("content", "embeds"):
            if getattr(version, name):
                raise Invalid(name, f"The '{name}' field cannot be used with IS_COMPONENTS_V2")
        for attachment in version.attachments:
            if attachment.filename not in layout.shown_files:
                # Discord takes it and shows nothing.
                loopback.violate(f"No component refers to the file {attachment.filename}")
        if not version.components:
            raise Refusal(50006, violation=True)
    elif not any(
        [version.content.strip(), version.embeds, version.components, version.attachments]
    ):
        raise Refusal(50006, violation=True)
    version.alt_texts += [each.description for each in version.attachments if each.description]
    _check_command_mentions(loopback, version)
    allowed = payload.get("allowed_mentions")
    version.mentions = resolve_mentions(version.text, allowed, by_token=by_token)
    return version


def _full_names(command):
    """Name what can be run under a command: itself, or its subcommands and its groups'."""
    below = [one for one in command.get("options") or () if one["type"] in (1, 2)]
    names = [f"{command['name']} {name}" for one in below for name in _full_names(one)]
    return names or [command["name"]]


def _check_command_mentions(loopback, version):
    """Discord takes a mention that names nothing, or stands where it is shown as typed."""
    known = {(name, one["id"]) for one in loopback.commands for name in _full_names(one)}
    for mention in _COMMAND_MENTION.findall(version.text):
        if mention not in known:
            loopback.violate(f"A mention names no command: {mention}")
    for text in (*version.alt_texts, *(control.label for control in version.controls)):
        if _COMMAND_MENTION.search(text):
            loopback.violate(f"A mention can't be shown in a label or an alt text: {text}")


def _flags(asked, previous, by_token):
    if previous:
        # An edit cannot change who sees a message, nor leave Components V2.
        kept = previous.flags & (EPHEMERAL | COMPONENTS_V2 | SILENT)
        return kept | asked & (SUPPRESS_EMBEDS | COMPONENTS_V2)
    if asked & ~(SUPPRESS_EMBEDS | SILENT | COMPONENTS_V2 | (EPHEMERAL if by_token else 0)):
        raise Invalid("flags", f"The flags {asked} cannot be set here.")
    return asked


def _attachments(listed, uploads, before):
    attachments = list(before) if listed is None else []
    unlisted = dict(uploads)
    for index, entry in enumerate(listed or []):
        key = str(entry.get("id"))
        check_length(f"attachments.{index}.description", entry.get("description") or "", 0, 1024)
        if key in unlisted:
            attachments.append(_attach(unlisted.pop(key), entry))
        elif kept := [attachment for attachment in before if attachment.id == key]:
            attachments += kept
        else:
            raise Invalid(f"attachments.{index}", "Attachment data not found")
    attachments += [_attach(upload, {}) for upload in unlisted.values()]
    check_length("attachments", attachments, 0, 10, list)
    return attachments


def _attach(upload, entry):
    filename = _UNSAFE_IN_FILENAME.sub("_", entry.get("filename") or upload.filename)
    description = entry.get("description")
    return Attachment(
        str(snowflake()), filename, description, upload.size, upload.is_picture, upload.data
    )
