"""Read a request's JSON or multipart body, without copying the pictures in it."""

import json
import re
from dataclasses import dataclass

from tests.loopback.errors import Invalid, Refusal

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
