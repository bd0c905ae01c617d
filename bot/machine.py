"""What this machine, or the container on it, gives the bot."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path

_ROOMY_BYTES = 1_500_000_000
_M_ARENA_MAX = -8


def has_memory_to_spare() -> bool:
    """Off Linux it is somebody's own computer, which is taken to have enough."""
    return sys.platform != "linux" or _memory_bytes() > _ROOMY_BYTES


def has_room_for_two() -> bool:
    """Tell whether a second process would have a core and memory of its own."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return cores > 1 and has_memory_to_spare()


def use_one_heap() -> None:
    """glibc would give each thread a heap, whose free memory the others can't use: 20 MB in all."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_M_ARENA_MAX, 1)


def _memory_bytes(root: Path = Path("/")) -> int:
    """Return the least of the machine's memory and the limits of this process's cgroups."""
    limits = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controller, path = line.split(":", 2)
            name = "memory.limit_in_bytes" if controller else "memory.max"
            group = Path(path.lstrip("/"))
            for folder in (group, *group.parents):
                # A limit may be missing, or be "max".
                with suppress(OSError, ValueError):
                    file = root / "sys/fs/cgroup" / controller / folder / name
                    limits.append(int(file.read_text()))
    return min(limits)
