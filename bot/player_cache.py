"""The computer players' files: the network's weights, and numba's cache, which it never checks.

Run as a program, it fills the cache for a bot that holds the lock, and ends with that bot.
"""

import gc
import logging
import os
import pickletools
import signal
import sys
import threading
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cache
from hashlib import sha256
from io import BytesIO
from itertools import dropwhile
from pathlib import Path
from typing import Any

from filelock import FileLock

from bot.errors import CannotStart, Refusal
from bot.machine import has_room_for_two
from engine import players
from engine.players import Tier

log = logging.getLogger(__name__)

ELSEWHERE = "set NUMBA_CACHE_DIR, in the environment, to a folder that this user can write to"

# An index is numba's version and then its entries; a data file is the code.
_PICKLES = {".nbi": 2, ".nbc": 1}
_CHECKSUM_BYTES = 32
_NICENESS = 10
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class NotCompiled(Refusal):
    """What was asked for needs code that is still being compiled."""

    def __init__(self) -> None:
        super().__init__("refuse-warming-up")


def compile_all() -> None:
    """Load the players, and compile here those that are missing or damaged, or raise CannotStart.

    If a bot is compiling them, wait for it.
    """
    try:
        with lock() if folder() else nullcontext():
            _compile()
    except OSError as error:
        raise _unusable(error) from None


def load_at_start() -> list[Tier]:
    """Load the tiers that are compiled, and return the others, or raise CannotStart."""
    if folder() is None:
        # Another process would have no way to hand them over.
        log.warning(
            "No folder can keep the computer players, so each start compiles them first: %s",
            ELSEWHERE,
        )
        compile_all()
        return []
    require_weights()
    mend()
    return list(dropwhile(load, Tier))


def load(tier: Tier) -> bool:
    """Load a tier if it is compiled for these sources and this processor, and tell if it was."""
    try:
        with cache_only():
            _load_once(tier)
    except NotCompiled:
        return False
    return True


def cache_only() -> AbstractContextManager[None]:
    """In every thread, have code that the cache lacks raise NotCompiled instead of compiling."""
    from engine.search import compiling

    return compiling.cache_only(NotCompiled)


def lock() -> FileLock:
    """Return the lock that is held while the players are compiled."""
    kept_in = folder()
    assert kept_in
    return FileLock(kept_in / "compiling.lock")


@cache
def _load_once(tier: Tier) -> None:
    from engine.search import compiling

    players.warm_up(tier)
    compiling.free_bitcode()


def _compile() -> None:
    require_weights()
    mend()
    for tier in Tier:
        players.warm_up(tier)
        for file in _all_files():
            # A cache that can't be written to still serves.
            with suppress(OSError):
                _add_checksum(file)


def require_weights() -> None:
    """Load the network's weights, or raise CannotStart."""
    from engine.network import layers

    try:
        layers.trained()
    # A damaged archive fails in zipfile, zlib or NumPy, which have no error in common.
    except Exception as error:
        fault = f"can't be read ({error.strerror})" if isinstance(error, OSError) else "is damaged"
        raise CannotStart(
            f"The computer players' weights.npz, in {Path(layers.__file__).parent}, {fault}:"
            " install belote again."
        ) from None


def mend() -> None:
    """Delete the damaged files, so that numba compiles their players again."""
    for file in damaged():
        try:
            file.unlink(missing_ok=True)
        except OSError as error:
            raise _unusable(error) from None
        log.warning("%s was damaged, so it will be compiled again", file)


def folder() -> Path | None:
    """Return the folder that numba chose, or None if it can write to none. It compiles nothing."""
    from engine.search import conventions

    return _folder_of(conventions.advise)


def _folder_of(compiled: Any) -> Path | None:
    return Path(path) if (path := compiled.stats.cache_path) else None


def files(cache: Path) -> list[Path]:
    return sorted(file for suffix in _PICKLES for file in cache.glob(f"*{suffix}"))


def damaged() -> list[Path]:
    """Return the files that were cut short, have changed since their checksum, or can't be read."""
    return [file for file in _all_files() if not _is_whole(file)]


def _all_files() -> list[Path]:
    from engine.coaching import trials
    from engine.network import layers

    # numba keeps a folder for each package.
    caches = filter(None, (folder(), _folder_of(layers.consider), _folder_of(trials.play_move)))
    return [file for cache in caches for file in files(cache)]


def _is_whole(file: Path) -> bool:
    try:
        data = file.read_bytes()
    except OSError:
        return False
    return _has_checksum(data) or _is_as_numba_wrote(data, file)


def _add_checksum(file: Path) -> None:
    """Append a checksum, which pickle ignores, and which goes when numba writes the file anew."""
    with file.open("r+b") as opened:
        data = opened.read()
        if not _has_checksum(data) and _is_as_numba_wrote(data, file):
            opened.write(sha256(data).digest())


def _has_checksum(data: bytes) -> bool:
    return sha256(data[:-_CHECKSUM_BYTES]).digest() == data[-_CHECKSUM_BYTES:]


def _is_as_numba_wrote(data: bytes, file: Path) -> bool:
    """Tell whether it is complete pickles, with nothing after them."""
    stream = BytesIO(data)
    try:
        for _ in range(_PICKLES[file.suffix]):
            # This reads a pickle to its end without running it.
            list(pickletools.genops(stream))
    except ValueError:
        return False
    return not stream.read()


def _unusable(error: OSError) -> CannotStart:
    return CannotStart(
        f"The compiled computer players can't be kept in {folder()} ({error.strerror}):"
        f" put that right, or {ELSEWHERE}."
    )


def _serve() -> None:
    # A terminal and systemd signal all of the bot's processes, and the bot ends this one.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    with suppress(OSError):
        # If memory runs out, Linux kills this process and spares the bot.
        Path("/proc/self/oom_score_adj").write_text("1000")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Two processes share what the default table needs, and the first does the rest.
    second = sys.platform == "linux" and has_room_for_two() and os.fork() == 0
    threading.Thread(target=_end_with_input, daemon=True).start()
    try:
        if second:
            players.warm_up_ahead()
        else:
            _compile()
    except OSError as error:
        sys.exit(str(_unusable(error)))


def _end_with_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    _serve()
