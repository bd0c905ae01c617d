"""A folder for copies that aren't finished, which is cleared even after a kill."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

_PREFIX = "belote-partial-copy-"


@contextmanager
def partial_copy(beside: Path) -> Iterator[Path]:
    """Yield an empty file that only its owner can read, which can be renamed to `beside`."""
    _clear_abandoned(beside.parent)
    with (
        TemporaryDirectory(prefix=_PREFIX, dir=beside.parent, ignore_cleanup_errors=True) as folder,
        FileLock(Path(folder, "lock")),
    ):
        # Made once the lock is held, so that it is never taken for abandoned.
        copy = Path(folder, "copy")
        copy.touch(mode=0o600)
        yield copy


def _clear_abandoned(parent: Path) -> None:
    for copy in list(parent.glob(f"{_PREFIX}*/copy")):
        # The lock is refused if the copy is still being made, or is another user's.
        with suppress(OSError):
            with FileLock(copy.with_name("lock"), timeout=0):
                copy.unlink()
            shutil.rmtree(copy.parent)
