import sys

import pytest

from bot import machine

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads cgroups")


@pytest.mark.parametrize(
    ("groups", "limits"),
    [
        ("0::/", {"memory.max": 512}),
        ("0::/system.slice/belote.service", {"system.slice/belote.service/memory.max": 512}),
        ("0::/a/b", {"a/b/memory.max": "max", "a/memory.max": 512}),
        ("5:cpu:/\n4:memory:/docker/1f\n0::/", {"memory/memory.limit_in_bytes": 512}),
    ],
    ids=["a container", "a service", "its parent's limit", "version 1"],
)
def test_a_cgroups_limit_counts_before_the_machines_memory(tmp_path, groups, limits):
    physical = machine._memory_bytes(tmp_path)
    files = {"proc/self/cgroup": groups} | {f"sys/fs/cgroup/{k}": v for k, v in limits.items()}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert machine._memory_bytes(tmp_path) == 512 < physical


@pytest.mark.parametrize(
    ("cores", "megabytes", "room"), [(1, 8000, False), (4, 512, False), (2, 2000, True)]
)
def test_a_second_process_needs_a_core_and_memory(monkeypatch, cores, megabytes, room):
    monkeypatch.setattr(machine.os, "sched_getaffinity", lambda _: set(range(cores)))
    monkeypatch.setattr(machine, "_memory_bytes", lambda: megabytes * 10**6)
    assert machine.has_room_for_two() is room
