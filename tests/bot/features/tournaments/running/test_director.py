"""What people ask of a tournament, and what is stored of it."""

import asyncio

import pytest

from bot.errors import Refusal
from bot.events import Events
from bot.features.privacy.forgetting import Forgetter
from bot.features.privacy.store import DepartureStore
from bot.features.rankings.results import ResultsChanged
from bot.features.rankings.sanction_store import Sanction, impose
from bot.features.tournaments.events import TournamentChanged
from bot.features.tournaments.model.tournament import MOST_OPEN, EarlyEnd, Format, Presence, Status
from bot.features.tournaments.running.director import Director
from bot.settings import Settings
from bot.store.database import Database
from tests.bot.features.tournaments.directing import Directed, person, service, within
from tests.bot.shortcuts import quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def refusal(request):
    with pytest.raises(Refusal) as raised:
        await request
    return raised.value.key


async def moderate(world, *statements):
    async def change():
        async with service(world, Database).transaction() as transaction:
            for statement in statements:
                await transaction.run(statement)
            await service(world, Events).emit(ResultsChanged(transaction, world.guild.id))

    await within(world, change())


async def bar(world, user_id):
    async with service(world, Database).transaction() as transaction:
        await impose(transaction, Sanction.BAR, world.guild.id, user_id)
    await moderate(world)


def placed(world):
    return dict(world.sql("SELECT entrant, rank FROM tournament_placings"))


@pytest.mark.parametrize(
    ("kind", "duplicate", "people", "tables"),
    [(Format.CONCOURS, False, 7, 2), (Format.MELEE, True, 2, 2)],
)
async def test_it_runs_from_sign_up_to_its_placings(world, kind, duplicate, people, tables):
    it = await Directed.create(world, people, format=kind, duplicate=duplicate, rounds=2)
    await it.start()
    await it.play()
    assert len((await it.now()).rounds) == 2
    assert placed(world) == {}
    await it.play()
    ended = await it.now()
    assert ended.status is Status.FINISHED
    assert placed(world) == {one: line.rank for line in ended.standings for one in line.people}
    assert len(placed(world)) == people
    [(opened, seeds)] = world.sql("SELECT count(*), count(DISTINCT seed) FROM tables")
    assert (opened, seeds) == (2 * tables, 2 if duplicate else 2 * tables)


async def test_two_starts_and_a_join_at_once_make_one_round_that_seats_everybody(world):
    it, director = await Directed.create(world, 4), service(world, Director)

    async def together():
        starts = director.start(it.id), director.start(it.id)
        await asyncio.gather(*starts, director.join(it.id, person(5)))

    await within(world, together())
    [played] = (await it.now()).rounds
    assert sorted(one for table in played.tables for one in table.seating.people) == [1, 2, 3, 4, 5]
    assert world.sql("SELECT count(*) FROM tables") == [(2,)]


async def test_a_server_has_a_few_open_and_a_person_plays_in_one(world):
    first, second, *_ = [await Directed.create(world, 3, rounds=2) for _ in range(MOST_OPEN)]
    assert await refusal(Directed.create(world, 0)) == "refuse-tournament-too-many"
    await first.leave(3)
    await first.start()
    assert await refusal(second.start()) == "refuse-tournament-too-few-free"
    await second.join(person(4))
    assert [one.person.id for one in (await second.start()).playing] == [3, 4]
    assert await refusal(second.join(person(1))) == "refuse-tournament-elsewhere"
    await first.leave(1)
    assert len((await second.join(person(1))).playing) == 3


async def test_a_pause_frees_its_people_and_resumes_without_those_who_play_elsewhere(world):
    first, second = await Directed.create(world, 4, rounds=2), await Directed.create(world, 3)
    await first.start()
    await first.set_paused(True)
    assert await refusal(second.start()) == "refuse-tournament-too-few-free"
    await first.play()
    assert len((await second.start()).playing) == 3

    before = await first.now()
    assert await refusal(first.set_paused(False)) == "refuse-tournament-too-few-free"
    assert await first.now() == before
    await second.leave(3)
    assert [one.person.id for one in (await first.set_paused(False)).playing] == [3, 4]
    assert await refusal(first.join(person(1))) == "refuse-tournament-elsewhere"
    assert await refusal(second.join(person(3))) == "refuse-tournament-elsewhere"


async def test_a_full_bot_holds_a_start_back_but_no_later_round(world):
    settings = service(world, Settings)
    object.__setattr__(settings, "max_tables", 1)
    running, waiting = await Directed.create(world, 5, rounds=2), await Directed.create(world, 0)
    await waiting.invite(person(6), person(7))
    await waiting.accept(person(7), 6)
    await running.start()
    assert await refusal(waiting.start()) == "refuse-full-house"
    await running.play()
    await running.play()
    assert (await waiting.start()).status is Status.PLAYING


async def test_cancelling_stops_the_tables_and_places_nobody(world):
    it = await Directed.create(world, 8)
    await it.start()
    await it.play(1)
    assert (await it.cancel()).early_end is EarlyEnd.ORGANISER
    assert world.sql("SELECT 1 FROM tables WHERE stage IN ('lobby', 'playing', 'aside')") == []
    assert (placed(world), (await it.now()).round.table(2).result) == ({}, None)
    assert await refusal(it.cancel()) == await refusal(it.start()) == "refuse-tournament-cancelled"


async def test_a_barred_person_comes_off_the_list_or_out_of_the_next_round(world):
    it = await Directed.create(world, 4, rounds=2)
    await bar(world, 4)
    assert len((await it.now()).entrants) == 3
    assert await refusal(it.join(person(4))) == "refuse-barred"
    await it.start()
    await bar(world, 3)
    await it.play()
    later = await it.now()
    assert later.entrants[3].presence is Presence.BARRED
    assert sorted(later.round.table(1).seating.people) == [1, 2]


async def test_placings_follow_a_void_and_its_undoing(world):
    it = await Directed.create(world, 8)
    await it.start()
    await it.play()
    whole, (_, second) = placed(world), (await it.now()).round.tables
    await moderate(world, "UPDATE tournament_tables SET voided = 1 WHERE number = 1")
    assert placed(world).keys() == set(second.seating.people)
    assert min(placed(world).values()) == 1
    await moderate(world, "UPDATE tournaments SET voided = 1")
    assert placed(world) == {}
    world.sql("UPDATE tournament_tables SET voided = 0")
    await moderate(world, "UPDATE tournaments SET voided = 0")
    assert placed(world) == whole


async def test_forgetting_at_each_stage_leaves_no_name_and_the_tournament_whole(world):
    it, told = await Directed.create(world, 6, rounds=2, weekly=True), []

    async def note(event):
        told.append(event.tournament)

    async def forget(user_id):
        await within(world, service(world, Forgetter).forget_person(user_id))
        latest = next(one for one in reversed(told) if one.id == it.id)
        assert f"Person{user_id}'" not in repr(latest)
        assert world.sql("SELECT 1 FROM tournament_people WHERE user_id = ?", user_id) == []
        return latest

    service(world, Events).on(TournamentChanged, note)
    await it.invite(person(5), person(6))
    await it.accept(person(6), 5)
    assert (await forget(6)).entrants[5].partner is None
    assert (await forget(999)).organiser.forgotten
    await it.start()
    await forget(5)
    await it.play()
    assert sorted((await it.now()).round.table(1).seating.people) == [1, 2, 3, 4]
    await it.play()
    final = placed(world)
    await forget(4)
    assert placed(world) == final and final.keys() == {1, 2, 3, 4}
    assert (await it.next_week()).organiser.forgotten


async def test_erasing_a_server_leaves_nothing_of_its_tournaments(world):
    it, departures = await Directed.create(world, 2), service(world, DepartureStore)
    assert await departures.servers() == [world.guild.id]
    await it.start()
    await it.play()
    await within(world, departures.note(world.guild.id, world.env.now()))
    await within(world, departures.erase(world.guild.id))
    names = world.sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'tourn%'")
    assert len(names) > 5
    assert [name for (name,) in names if world.sql(f"SELECT 1 FROM {name}")] == []
