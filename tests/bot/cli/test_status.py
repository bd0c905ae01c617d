"""What `belote status` makes of the locks and reports. tests/bot/faults has it beside a bot."""

import subprocess
import sys
import time
import tomllib
from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from bot.cli import app, maintenance
from bot.cli.status import Report, _write, report_start
from bot.settings import Settings
from bot.store.claims import claim_names, claim_shards
from bot.store.schema import backups_folder
from tests.loopback.process import ROOT


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BELOTE_DB", str(path := tmp_path / "belote.db"))
    return path


def status():
    result = CliRunner().invoke(app, ["status"], catch_exceptions=False)
    return result.exit_code, " ".join(result.output.split())


def report(path, claims=("all",), age=0, **fields):
    _write(path, Report(time.monotonic() - age, claims, ready=True, **fields))


def test_the_version_is_the_projects():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.output) == (0, f"belote {version}\n")


def test_a_missing_database_suggests_a_wrong_folder(path):
    assert "is its .env here?" in status()[1]
    path.touch()
    assert f"not running on {path}. " in status()[1]


def test_it_loads_nothing_heavy_and_creates_nothing(path):
    command = [sys.executable, "-X", "importtime", "-m", "bot", "status"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1 and "not running" in done.stdout
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert loaded & {"typer", "discord", "numba", "numpy", "PIL", "aiohttp"} == {"typer"}
    assert not list(path.parent.iterdir())


@pytest.mark.parametrize(
    ("fields", "code", "words"),
    [
        ({"tables": 3, "lag": 0.012}, 0, "Tables ok 3 open. Lag ok 12 ms"),
        ({"age": 31}, 1, "Bot FAIL It is hung"),
        ({"offline_shards": [2]}, 1, "Bot FAIL It has lost Discord (shard 2)"),
        ({"lag": 3.5}, 1, "Lag FAIL 3500 ms"),
        ({"write_error": "database or disk is full"}, 1, "Database FAIL"),
        ({"compiling": True}, 0, "Players warn They are being compiled"),
        ({"compiling": True, "compile_error": "No space left"}, 1, "again: No space left"),
    ],
)
def test_each_fault_is_named(path, fields, code, words):
    with claim_shards(path):
        report(path, **fields)
        found, output = status()
    assert found == code and words in output


def test_a_good_report_counts_only_while_its_process_lives(path):
    settings = Settings(db=path)
    with claim_shards(path):
        assert status()[0] == 1 and "no report" in status()[1]
        report(path)
        assert status()[0] == 0 and maintenance._running(settings)[0] == "on"
    assert status()[0] == 1 and maintenance._running(settings)[0] == "off"
    with claim_shards(path):
        report_start(settings)
        assert status()[0] == 1 and "starting" in status()[1]


def test_every_shard_must_be_run_and_well(path):
    low, high = range(10), [10, 11]
    with claim_shards(path, 12, low):
        # Left by a process that had other shards.
        report(path, ["2-of-12"], age=500)
        report(path, claim_names(12, low), tables=4)
        assert status()[0] == 1 and "FAIL None runs shards 10, 11 of 12" in status()[1]
        with claim_shards(path, 12, high):
            report(path, claim_names(12, high), tables=5)
            code, output = status()
            assert code == 0 and output.count("Tables") == 2 and "5 open" in output
            report(path, claim_names(12, high), age=60)
            assert status()[0] == 1


@pytest.mark.parametrize(("hours", "verdict"), [(3, "ok"), (50, "warn")])
def test_a_late_backup_is_a_warning(path, hours, verdict):
    taken_at = datetime.now(UTC) - timedelta(hours=hours)
    backups_folder(path).mkdir()
    (backups_folder(path) / f"{taken_at:%Y-%m-%dT%H%M%SZ}.db").touch()
    with claim_shards(path):
        report(path)
        code, output = status()
    assert code == 0 and f"Backup {verdict} {hours} h ago" in output
