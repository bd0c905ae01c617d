"""The host's settings, from the environment or `.env`. `.env.example` explains each."""

import errno
import logging
import os
import re
import stat
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import webencodings
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import CannotStart

log = logging.getLogger(__name__)

_QUOTES = "\"'“”‘’«» \t\r\n"
_TOKEN = "DISCORD_TOKEN"
_SNOWFLAKE_TIME_SHIFT = 22
# BELOTE_PASE is this like a setting's name, and a script's own BELOTE_DIR isn't.
_LIKENESS_OF_A_TYPO = 0.9
_SETTING_NAME = re.compile(r"\b(?:BELOTE_\w+|DISCORD_TOKEN)", re.IGNORECASE | re.ASCII)


def _default_database() -> Path:
    return user_data_path("belote", appauthor=False) / "belote.db"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="BELOTE_", env_ignore_empty=True, extra="ignore", frozen=True
    )

    discord_token: SecretStr | None = Field(default=None, validation_alias=_TOKEN)
    db: Path = Field(default_factory=_default_database)
    # A little over a second: Discord lets a channel's messages be edited about once a second.
    pace: float = Field(default=1.1, ge=0, le=30)
    secret: SecretStr | None = None
    max_tables: int = Field(default=400, ge=1)
    max_server_tables: int = Field(default=50, ge=1)
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    api_url: str | None = None
    gateway_url: str | None = None
    cdn_url: str | None = None
    privacy_url: str | None = Field(default=None, max_length=500)
    contact: str | None = Field(default=None, max_length=200)

    @property
    def share(self) -> float:
        """This process's part of the bot's shards, and so of its rate limit."""
        return len(self.shard_ids) / self.shard_count if self.shard_ids and self.shard_count else 1

    # Docker and systemd hand a file's quotes and line ends on as they are.
    @field_validator("*", mode="before")
    @classmethod
    def _unquote(cls, value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, str) or info.field_name == "secret":
            return value
        text = value.strip(_QUOTES)
        if not text.isprintable():
            raise ValueError("it holds a control character (put a path in single quotes)")
        match info.field_name:
            case "discord_token":
                return _token(text)
            case "db":
                return _with_variables(text)
            case "pace":
                return text.replace(",", ".")
            case "shard_ids":
                return _shard_ids(text)
        return text

    @field_validator("db")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        try:
            os.fsencode(path)
        except UnicodeError:
            raise ValueError("this system's locale can't spell it, so set a UTF-8 one") from None
        path = Path(os.path.expanduser(path))  # noqa: PTH111  (it leaves an unknown ~name alone)
        try:
            if stat.S_ISDIR(path.stat().st_mode):
                raise ValueError(f"it is a folder, so name a file, such as {path / 'belote.db'}")
        except OSError as error:
            # Each command has its own words for a file that is missing or forbidden.
            if error.errno in (errno.ELOOP, errno.ENAMETOOLONG):
                raise ValueError(f"it can't be a file's path ({error.strerror})") from None
        return path

    @field_validator("shard_ids")
    @classmethod
    def _within_count(
        cls, ids: tuple[int, ...] | None, info: ValidationInfo
    ) -> tuple[int, ...] | None:
        if ids and max(ids) >= (info.data.get("shard_count") or 0):
            raise ValueError("BELOTE_SHARD_COUNT must be set too, and be above every id")
        return ids

    @field_validator("api_url", "gateway_url", "cdn_url")
    @classmethod
    def _address(cls, url: str | None, info: ValidationInfo) -> str | None:
        scheme = "ws" if info.field_name == "gateway_url" else "http"
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in (scheme, f"{scheme}s") or not parts.hostname or parts.port == 0:
            raise ValueError(f"it must be an address that starts with {scheme}:// or {scheme}s://")
        return url.rstrip("/")

    @field_validator("privacy_url")
    @classmethod
    def _link(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(r"(?i)https?://[^\s<>/]+[^\s<>]*", url):
            raise ValueError("it must be an address that starts with https://, with no space")
        return url


def _token(text: str) -> str | None:
    token = re.sub(r"(?i)^bot\s+", "", text).strip(_QUOTES)
    if not token.isascii() or " " in token:
        raise ValueError("a token has no spaces or accents, so copy it again")
    return token or None


def _with_variables(path: str) -> str:
    # Release 1.0.0 took `$HOME` for a folder's name, and a database that it made there is kept.
    if os.path.exists(os.path.expanduser(path)):  # noqa: PTH110, PTH111  (these never raise)
        return path
    for braced, bare in re.findall(r"\$(?:\{([^}]*)|([A-Za-z_]\w*))", path, re.ASCII):
        name = braced or bare
        if not os.environ.get(name):
            raise ValueError(f"${name} is not set in the environment, so write the path in full")
    return os.path.expandvars(path)


def _shard_ids(text: str) -> tuple[int, ...]:
    ids: set[int] = set()
    for part in re.split(r"[,; ]+", re.sub(r" *- *", "-", text.strip("[], "))):
        span = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part)
        if not span or int(span[1]) > int(span[2] or span[1]):
            raise ValueError("write it as 0,1,2 or 0-2")
        ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(ids))


def load_settings() -> Settings:
    """Read the settings, or raise CannotStart naming the one that is wrong."""
    keys = {f"BELOTE_{key.upper()}": key for key in Settings.model_fields if key != "discord_token"}
    keys[_TOKEN] = _TOKEN
    saved = read_env_file(Path(".env"), keys)
    # Docker hands the file on as the environment, where other programs' names may be too.
    for name in os.environ:
        if name.startswith("BELOTE_") and name.upper() not in keys:
            _refuse_if_misspelt(name, "the environment", keys, _LIKENESS_OF_A_TYPO)
    if _TOKEN in saved and os.environ.get(_TOKEN, "").strip(_QUOTES) not in saved[_TOKEN]:
        log.warning("The environment has another DISCORD_TOKEN, which wins over the one in .env.")
    given: dict[str, Any] = {keys[name]: saved[name] for name in saved if not os.environ.get(name)}
    try:
        return Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        name = _TOKEN if fault["loc"][0] == _TOKEN else f"BELOTE_{fault['loc'][0]}".upper()
        reason = fault["msg"].removeprefix("Value error, ")
        reason = re.sub("^(Input|String)", "it", reason)
        raise CannotStart(f"The setting {name} is wrong: {reason}.") from None


def read_env_file(path: Path, names: Collection[str]) -> dict[str, str]:
    """Return the named settings that a file holds, or raise CannotStart. No error shows a value."""
    found: dict[str, str] = {}
    for entry in parse_stream(StringIO(_read_text(path))):
        name = (entry.key or "").upper()
        if entry.error or (entry.key and (entry.value is None or not name.isidentifier())):
            # Lines that are not ours may be another program's.
            if named := _SETTING_NAME.search(entry.original.string):
                name = named[0].upper()
                raise CannotStart(f"{name} can't be read in {path}: write it as {name}=value.")
        elif name in names:
            if value := (entry.value or "").strip():
                found[name] = value
        elif name.startswith("BELOTE_"):
            _refuse_if_misspelt(name, str(path), names, likeness=0)
    return found


def _refuse_if_misspelt(name: str, place: str, names: Collection[str], likeness: float) -> None:
    if nearest := get_close_matches(name, names, n=1, cutoff=likeness):
        raise CannotStart(f"{name}, in {place}, is not a setting: did you mean {nearest[0]}?")


def _read_text(path: Path) -> str:
    try:
        # A virtual environment is sometimes named .env too.
        data = path.read_bytes() if path.is_file() else b""
        # A byte-order mark overrides UTF-8: Windows PowerShell writes UTF-16, with one.
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
    except OSError as error:
        raise CannotStart(f"{path} can't be read ({error.strerror}).") from None
    except UnicodeError:
        text = None
    # UTF-16 with no mark is valid UTF-8, but full of NULs.
    if text is None or "\0" in text:
        raise CannotStart(f"{path} can't be read as text: save it as UTF-8.")
    return text


@dataclass
class Shards:
    """Which tables this process runs: those whose server's clicks Discord sends to it."""

    settings: Settings

    def owns(self, guild_id: int) -> bool:
        ids, count = self.settings.shard_ids, self.settings.shard_count
        return not ids or shard_of(guild_id, count or 1) in ids


def shard_of(guild_id: int, count: int) -> int:
    return (guild_id >> _SNOWFLAKE_TIME_SHIFT) % count
