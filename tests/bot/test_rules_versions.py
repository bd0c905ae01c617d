"""A correction of the rules reaches new matches only. Each test makes one, as a release would."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.game import deal, rules
from engine.game.seats import Points
from engine.game.trick import Duty, Obligation
from tests.bot.shortcuts import finish, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")

BONUS = 1000
RECORD = {
    "dealer": "W",
    "deck": "JH 9H AS 7H 8S KD TH QS 7C 8H TS AD AH 7D KS 9C JS TD 9S QC KH QH 8D 8C AC JD 7S KC"
    " 9D TC QD JC",
    "moves": "H",
}


@pytest.fixture
def correct(monkeypatch):
    """Release version 2, where only a hand's first card may be led and the count is turned over."""

    def correct(since=2):
        obligation, count_deal = deal.obligation, deal.count_deal

        def corrected_obligation(played_by, seat, hand, trick):
            if played_by.version >= since and trick is None:
                return Obligation(Duty.FOLLOW, hand[:1])
            return obligation(played_by, seat, hand, trick)

        def corrected_count(played_by, *rest):
            count = count_deal(played_by, *rest)
            turned = Points(count.score.ew + BONUS, count.score.ns + BONUS)
            return replace(count, score=turned) if played_by.version >= since else count

        monkeypatch.setattr(deal, "obligation", corrected_obligation)
        monkeypatch.setattr(deal, "count_deal", corrected_count)
        monkeypatch.setattr(rules, "RULES_VERSION", 2)

    return correct


async def started(world):
    [ada] = await world.deal(1, target=101)
    return ada


async def ending(world, ada):
    """Return a new hand of the first table, and its download."""
    await ada.forge(world.table, "belote:hand:1.")
    hand = ada.hand
    await ada.act(hand, "download")
    return hand.text, hand.alt, world.file(ada.last).decode()


def run(command, *lines):
    text = "".join(line if isinstance(line, str) else json.dumps(line) + "\n" for line in lines)
    return CliRunner().invoke(app, [command, "-"], input=text)


@pytest.mark.parametrize("since", [2, 1], ids=["from version 2", "to every version by mistake"])
async def test_a_finished_match_keeps_its_count_and_winners(world, correct, since):
    ada = await started(world)
    await finish(ada)
    before = await ending(world, ada)
    correct(since)
    await world.restart()
    assert await ending(world, ada) == before


async def test_an_unfinished_match_ends_by_its_own_rules_and_its_rematch_is_corrected(
    world, correct
):
    ada = await started(world)
    await world.play([ada], until=lambda: len(world.sql("SELECT 1 FROM moves")) > 20)
    correct()
    await world.restart()
    total = (await finish(ada)).match.sheet.total
    assert max(total.ns, total.ew) < BONUS

    *_, download = await ending(world, ada)
    assert {json.loads(line)["rules_version"] for line in download.splitlines()} == {1}
    unnamed = download.replace('"rules_version": 1, ', "")
    assert unnamed != download
    for text in (download, unnamed):
        assert f"North-South {total.ns}, East-West {total.ew}" in run("verify", text).stdout
        assert run("analyse", text).exit_code == 0
    assert "is illegal" in run("verify", download.replace('version": 1', 'version": 2')).stdout
    await ada.forge(world.table, "belote:review-deal:1:1.")
    assert "belote:review-go:1:1." in [part.get("custom_id") for part in ada.last.parts]

    await ada.forge(world.table, "belote:rematch:1.")
    assert world.sql("SELECT rules_version FROM tables ORDER BY id") == [(1,), (2,)]


def test_a_record_is_analysed_by_its_own_version_or_else_the_latest(correct):
    correct()
    result = run("analyse", RECORD | {"rules_version": 1}, RECORD | {"rules_version": 2}, RECORD)
    assert [len(json.loads(line)["legal"]) for line in result.stdout.splitlines()] == [8, 1, 1]


def test_an_unknown_version_is_named_before_anything_else_that_is_unknown():
    later = RECORD | {"rules_version": 9, "rules": "tarot", "deal": 1}
    later |= {"seed": "0" * 64, "hash": "0" * 64}
    for command in ("analyse", "verify"):
        result = run(command, later)
        assert result.exit_code == 1
        assert "rules_version: 9 is from a later release" in result.stdout
    assert "can't check a match played by later rules" in result.stdout


@pytest.mark.parametrize("version", [0, -1, 1.5, "one", True, [1]])
def test_what_is_no_version_is_refused(version):
    result = run("analyse", RECORD | {"rules_version": version})
    assert "rules_version: expected a whole number from 1" in result.stdout
