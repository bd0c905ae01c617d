"""An earlier commit of this project, to measure beside the present code."""

import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.loopback.process import ROOT


def run_benchmark(commit: str, name: str, *arguments: object) -> None:
    """Run a commit's own benchmark, with its own loopback server and its own dependencies."""
    python = ("uv", "run", "--quiet", "--directory", _checkout(commit), "--python", sys.executable)
    for command in (
        ("-c", "from engine.players import warm_up; warm_up()"),
        ("-m", f"benchmarks.{name}", *map(str, arguments)),
    ):
        subprocess.run([*python, "python", *command], check=True)


def _checkout(commit: str) -> Path:
    """Unpack a commit. It is kept between runs, as its computers take a minute to compile."""
    git = ("git", "-C", str(ROOT))
    name = subprocess.check_output([*git, "rev-parse", commit], text=True).strip()
    folder = Path(tempfile.gettempdir(), f"belote-{name}")
    if not folder.exists():
        archive = io.BytesIO(subprocess.check_output([*git, "archive", name]))
        with tarfile.open(fileobj=archive) as files:
            files.extractall(folder, filter="data")
    return folder
