"""A release's matches are played, verified and counted today as they were then."""

import json
from dataclasses import replace

from typer.testing import CliRunner

from bot.cli import app
from tests.releases.play import fingerprints


def run(command, release):
    result = CliRunner().invoke(app, [command, str(release / "match.jsonl")])
    assert result.exit_code == 0, result.output
    then = (release / f"match-{command}.txt").read_text("utf-8")
    return then.splitlines(), result.stdout.splitlines()


def test_its_download_verifies_with_the_same_hash_and_score(release):
    then, today = run("verify", release)
    facts = {line for line in then if line.startswith(("Seed:", "Hash:", "Score:"))}
    assert len(facts) == 3
    assert facts <= set(today)


def test_its_download_gets_the_same_analysis(release):
    for then, today in zip(*run("analyse", release), strict=True):
        assert json.loads(today).items() >= json.loads(then).items()


def test_its_version_of_the_rules_plays_as_it_did(release):
    """If this fails, raise RULES_VERSION and apply the correction only from that version on."""
    then = json.loads((release / "rules.json").read_text("utf-8"))
    today = fingerprints(lambda rules: replace(rules, version=then["version"]))
    assert today == then["fingerprints"]
