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
    for command in (
        ("-c", "from engine.players import warm_up; warm_up()"),
        ("-m", f"benchmarks.{name}", *map(str, arguments)),
    ):
        subprocess.run([*_python(commit), *command], check=True)


def install(commit: str) -> tuple[Path, str]:
    """Return a commit's folder, and a Python that has its dependencies and their bytecode."""
    script = "import sys, bot.cli, bot.client.client, numba; print(sys.executable)"
    python = subprocess.check_output([*_python(commit), "-c", script], text=True)
    return _checkout(commit), python.strip()


def _python(commit: str) -> list[str]:
    folder = str(_checkout(commit))
    return ["uv", "run", "--quiet", "--directory", folder, "--python", sys.executable, "python"]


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
