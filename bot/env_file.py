"""Reading `.env`, however the host's editor saved it."""

import logging
import re
from collections.abc import Collection
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from bs4.dammit import UnicodeDammit
from dotenv.parser import parse_stream

from bot.errors import CannotStart

# It would report an empty file as one that it could not decode.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)

_OURS = re.compile(r"\b(?:BELOTE_\w+|DISCORD_TOKEN)", re.IGNORECASE | re.ASCII)


def read_env_file(path: Path, names: Collection[str]) -> dict[str, str]:
    """Return the named settings that a file holds, or raise CannotStart. No value is quoted."""
    found: dict[str, str] = {}
    for entry in parse_stream(StringIO(_text(path))):
        name = (entry.key or "").upper()
        if entry.error or (entry.key and (entry.value is None or not name.isidentifier())):
            # Lines that are not ours may be another program's.
            if ours := _OURS.search(entry.original.string):
                name = ours[0].upper()
                raise CannotStart(f"{name} can't be read in {path}: write it as {name}=value.")
        elif name in names:
            if value := (entry.value or "").strip():
                found[name] = value
        elif name.startswith("BELOTE_"):
            (nearest,) = get_close_matches(name, names, n=1, cutoff=0)
            raise CannotStart(f"{name}, in {path}, is not a setting: did you mean {nearest}?")
    return found


def _text(path: Path) -> str:
    try:
        # A virtual environment is sometimes named .env too.
        data = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise CannotStart(f"{path} can't be read ({error.strerror}).") from None
    # PowerShell marks its UTF-16. Older Windows editors write their own code page, unmarked.
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise CannotStart(f"{path} can't be read as text: save it as UTF-8.")
    return re.sub("[\ufeff\u200b\x1a]", "", text).replace("\xa0", " ")
