import json

import pytest

from bot.application import FEATURES
from bot.features.routes import Router
from engine.records.audit import audit_match
from engine.tournament.standings import Ranking
from tests.bot.features.tournaments.screens.open_round import begin, come, forged, table_ids
from tests.bot.shortcuts import quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")

SECRET = "stay secret until the round ends"
# For the parameters that take no number: a click that can't be read never reaches the guard.
ARGUMENTS = {"chosen": "pass", "move": "pass", "name": "classic", "phrase": "thanks", "seat": "N"}


def clicks_on(table_id):
    """Yield an id for every action that takes a table, so that a new one is tried too."""
    for name, route in Router(FEATURES).clicks.items():
        required = [one for one in route.parameters if one.default is one.empty]
        if any(one.name == "table" for one in required):
            values = ARGUMENTS | {"table": table_id}
            yield name, *(values.get(one.name, 1) for one in required)


async def test_nothing_of_a_deal_leaves_its_table_until_the_round_ends(world):
    run, [quick, slow] = await begin(world, 8, duplicate=True)
    first, _, computers = await table_ids(run)
    seed = (await run.now()).round.seed.secret.hex()
    await come(*quick, *slow)
    await run.play(1)
    player, rival, onlooker = quick[0], slow[0], await world.person("Zoe", moderator=True)

    for member, table in ((rival, first), (onlooker, computers)):
        for click in clicks_on(table):
            told = (await forged(member, *click)).text
            assert SECRET in told, click
    assert not {"Review", "Download", "Compare"} & set(player.hand.labels)
    for click in (
        ("download", first),
        ("review", first, 0),
        ("review-deal", first, 1),
        ("history-open", first),
        ("retry", first, 1, 0),
        ("retry-move", first, 1, 0, "pass"),
        ("ask-channel", first, 1, 0),
        ("compare", run.id, 1),
        ("compare-deal", run.id, 1, 1),
    ):
        assert SECRET in (await forged(player, *click)).text, click
    assert "Review" not in (await forged(player, "log", first, 0)).labels
    await world.restart()
    await player.slash("history")
    assert "haven’t finished a match" in player.last.text
    assert not world.sql("SELECT 1 FROM careers UNION SELECT 1 FROM sitters WHERE won NOT NULL")
    assert not any(seed in one.text for member in (player, rival) for one in member.sees())

    await run.play(2)
    assert seed in (await forged(onlooker, "log", first, 0)).text
    lines = world.file(await forged(player, "download", first)).decode().splitlines()
    assert json.loads(lines[0])["duplicate"] and not audit_match(enumerate(lines, 1)).findings
    await player.slash("history")
    assert "round 1" in player.last.text
    await world.restart()
    assert world.sql("SELECT matches FROM careers") == [(1,)] * 8


@pytest.mark.parametrize(("ranking", "for_points"), [("points", 1), ("wins", None)])
async def test_computers_play_for_what_ranks(world, ranking, for_points):
    run, tables = await begin(world, 2, ranking=Ranking(ranking), deals=1)
    await come(*(one for table in tables for one in table))
    await run.play()
    agreed = "SELECT DISTINCT agreement ->> 'for_points' FROM moves WHERE author = 'computer'"
    assert world.sql(agreed) == [(for_points,)]


async def test_every_table_has_the_same_cards_and_computers_and_can_be_compared(world):
    run, tables = await begin(world, 5, duplicate=True, deals=2)
    people = [one for table in tables for one in table]
    await come(*people)
    await run.play()
    assert len(world.sql("SELECT DISTINCT seed, rules FROM tables")) == 1
    computers = "SELECT DISTINCT level, agreement FROM moves WHERE author = 'computer'"
    assert world.sql(computers) == [("partner", None)]

    reader = people[0]
    await reader.press(reader.hand, "Compare")
    compared = reader.last
    assert "Deal 1 of 2" in compared.text and compared.text.count("%**") == 3
    [own] = [line for line in compared.text.splitlines() if line.startswith("👉")]
    assert reader.actor.name in own and compared.alt
    await reader.press(compared, "Deal 2 ›")
    assert "Deal 2 of 2" in compared.text
    await reader.choose(compared, str((await table_ids(run))[-1]))
    assert "Deal 2" in reader.last.text and "Review" in reader.last.labels
