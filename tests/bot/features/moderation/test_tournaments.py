"""Voiding a tournament's table, or all of it."""

import csv
import re

import pytest

from bot.features.privacy.store import Erasures
from bot.features.tournaments.model.tournament import Format
from bot.features.tournaments.wording import EntrantNames
from bot.languages import language
from bot.messages.names import recalled_names
from bot.table.people import Person
from engine.game.seats import Seat
from engine.tournament.standings import Ranking
from tests.bot.features.moderation.test_panels import ask, boss, options, take, undo  # noqa: F401
from tests.bot.features.settings.test_preferences import forget
from tests.bot.features.tournaments.directing import Directed, service, within
from tests.bot.shortcuts import quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def test_a_table_and_its_tournament_are_voided_and_restored_in_any_order(world, boss):  # noqa: F811
    def totals():
        tables = ("careers", "partners", "standings", "tournament_placings")
        return [set(world.sql(f"SELECT * FROM {table}")) for table in tables]

    ada = await world.person("Ada")
    it = await Directed.create(world, 7, format=Format.MELEE)
    await it.join(Person(ada.id, "Ada", "ada"))
    await it.start()
    await it.play()
    whole = totals()
    assert world.sql("SELECT sum(matches) FROM careers") == [(8,)]

    await take(boss, ada)
    without_table = totals()
    assert world.sql("SELECT sum(matches) FROM careers") == [(4,)] and without_table[3] != whole[3]
    await boss.slash("moderate", member=ada.actor)
    assert options(boss.last) == [f"tournament-{it.id}"]
    await boss.choose(boss.last, f"tournament-{it.id}")
    assert "One table leaves" in boss.last.text
    await boss.press(boss.last, "Confirm")
    nothing = totals()
    assert world.sql("SELECT sum(matches) FROM careers") == [(0,)] and not any(nothing[1:])

    await world.wait(30)
    await undo(boss, 2)
    assert totals() == without_table
    await take(boss, ada)
    await world.wait(30)
    await undo(boss, 1)
    assert totals() == nothing
    await undo(boss, 4)
    assert totals() == whole


async def test_menus_tell_results_apart_and_a_reason_goes_with_any_of_the_players(world, boss):  # noqa: F811
    def details():
        menus = (part for part in boss.last.parts if part["type"] == 3)
        return [one["description"] for part in menus for one in part["options"]]

    people = [await world.person(letter * 32) for letter in "ABCD"]
    it = await Directed.create(world, 0, name="Friday")
    for one in people:
        await it.join(Person(one.id, one.actor.name, one.actor.name))
    await it.start()
    await it.play()
    await take(boss, people[0])
    await boss.slash("moderate")
    (table,) = details()
    assert table.startswith("1 January 2026 · ") and table.endswith("…") and len(table) == 100

    await boss.slash("moderate", member=people[0].actor)
    assert details() == [f"Ended on 1 January 2026, {world.env.now():%H:%M} · Friday"]
    await boss.choose(boss.last, f"tournament-{it.id}")
    form = await boss.press(boss.last, "With a reason…")
    await boss.actor.submit_modal(form, {"text": "B cheated"})
    assert "B cheated" in boss.last.text
    await forget(people[1])
    await boss.slash("moderate")
    assert "Tournament voided" in boss.last.text and "B cheated" not in boss.last.text


async def test_a_voided_duplicate_table_is_named_and_costs_its_players_nothing(world, boss):  # noqa: F811
    ada = await world.person("Ada", nick="*Ada*")
    it = await Directed.create(world, 7, rounds=2, duplicate=True, name="Friday")
    await it.join(Person(ada.id, "*Ada*", "ada"))
    await it.start()
    await it.play()
    first_round = {line.entrants: line.percentage for line in (await it.now()).standings}
    await world.wait(1)
    await it.play()
    table = (await it.now()).round.table_of(8)

    question = await ask(boss, ada)
    total = table.result.total
    assert "“Friday”" in question.text and f"round 2, table {table.number}: " in question.text
    assert f" {total.ns} – {total.ew} " in question.text and r"\*Ada\*" in question.text
    await boss.press(question, "Confirm")
    theirs = [
        line
        for line in (await it.now()).standings
        if line.entrants in table.seating or line.entrants[::-1] in table.seating
    ]
    assert [line.percentage for line in theirs] == [first_round[line.entrants] for line in theirs]
    assert len(theirs) == 2 and any(line.percentage for line in theirs)
    [shown] = [one.text for one in world.public() if "### 🏆" in one.text]
    assert f"Voided: round 2, table {table.number}" in shown and shown.count(" ✳️ ·") == 2


async def played_by_ada(world, others, **plan):
    ada = await world.person("Ada")
    it = await Directed.create(world, others, format=Format.MELEE, **plan)
    await it.join(Person(ada.id, "Ada", "ada"))
    await it.start()
    for _ in range(plan.get("rounds", 1)):
        await it.play()
        await world.wait(1)
    return ada, it


async def shown_and_exported(world, reader):
    [shown] = [one for one in world.public() if "### 🏆" in one.text]
    await reader.press(shown, "Export")
    return shown.text, list(
        csv.DictReader(world.file(reader.last).decode("utf-8-sig").splitlines())
    )


async def test_the_wins_shown_after_a_void_are_those_that_rank(world, boss):  # noqa: F811
    ada, _ = await played_by_ada(world, 7, rounds=3, ranking=Ranking.WINS)
    await take(boss, ada)
    await world.wait(1)
    text, rows = await shown_and_exported(world, ada)
    figures = [(float(row["wins"]), int(row["margin"])) for row in rows]
    assert figures == sorted(figures, reverse=True)
    assert re.findall(r"([\d.]+) wins?,", text) == [row["wins"] for row in rows]
    made_up = [float(row["wins"]) for row in rows if row["voided rounds"] == "1"]
    assert len(made_up) == 4 and set(made_up) <= {0, 1.5, 3}


@pytest.mark.parametrize("others", [3, 7])
async def test_those_whose_only_round_is_voided_stay_listed_and_keep_a_point(world, boss, others):  # noqa: F811
    ada, _ = await played_by_ada(world, others)
    question = await ask(boss, ada)
    assert "listed with no rank" in question.text
    await boss.press(question, "Confirm")
    await world.wait(1)
    text, rows = await shown_and_exported(world, ada)
    assert text.count("✳️ · **no result**") == 4 and ("🥇" in text) == (others == 7)
    assert len(rows) == others + 1
    assert [(row["rank"], row["voided rounds"]) for row in rows[-4:]] == [("", "1")] * 4
    season = "SELECT score, wins FROM standings WHERE board LIKE 'season%' AND user_id = ?"
    assert world.sql(season, ada.id) == [(1, 0)]


async def test_the_question_names_the_forgotten_as_the_standings_do(world, boss):  # noqa: F811
    ada, it = await played_by_ada(world, 3)
    for number in (1, 2):
        await within(world, service(world, Erasures).erase(number))
    text, names = (await ask(boss, ada)).text, EntrantNames(language("en"), await it.now())
    assert all(names.team(pair) in text for pair in (await it.now()).round.table(1).seating)
    assert "Former player 1" in text and "Former player 2" in text
    recalled = recalled_names(language("en"), {Seat.SOUTH: "", Seat.NORTH: ""})
    assert {"Former player 1", "Former player 2"} < set(recalled.values())


async def test_an_unended_tournament_is_named_by_its_start(world, boss):  # noqa: F811
    it = await Directed.create(world, 3, minutes=7 * 24 * 60, name="Friday")
    await it.remove(3, Person(boss.id, "Boss", "boss"))

    async def named_by(moment):
        await boss.slash("moderate")
        return f"“Friday”, <t:{int(moment.timestamp())}:f>" in boss.last.text

    assert await named_by((await it.now()).plan.starts_at)
    await world.wait(3600)
    assert await named_by((await it.start()).round.started_at)
