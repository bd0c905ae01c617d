"""The server's events and the winners' role, with results that are written and not played."""

from dataclasses import replace
from datetime import datetime, timedelta
from types import SimpleNamespace

import discord
import pytest
from discord import EventStatus

from bot import clock
from bot.errors import Refusal
from bot.features.privacy.store import Erasures
from bot.features.rankings.results import ResultsChanged
from bot.features.tournaments.model.tournament import Format, Plan, Round, RoundTable, Status
from bot.features.tournaments.running.commits import Commits
from bot.features.tournaments.running.director import Director
from bot.features.tournaments.running.prizes import permission_lines, require_givable
from bot.features.tournaments.store import TournamentStore
from bot.languages import language
from bot.store.database import Database
from bot.table.people import Person
from bot.table.terms import Venue
from engine.game.seats import Points
from engine.game.seed import Seed
from engine.tournament.seating import RoundSeating
from engine.tournament.standings import Moves, TableResult
from tests.bot.features.tournaments.directing import Directed
from tests.bot.simulated import button_id

HOUR = timedelta(hours=1)


class Server:
    def __init__(self, world):
        self.world = world
        self.backend = world.env.backend
        self.stored = self.backend.get_guild(world.guild.id)
        self.bot_role = next(role for role in self.stored.roles.values() if role.managed)

    def __getitem__(self, kind):
        return self.world.env.bot.app.services[kind]

    async def do(self, work):
        with self.world.env._bot_scope():
            result = await work
        await self.world.wait(0.01)
        return result

    async def create(self, **plan):
        venue = Venue(self.stored.id, self.world.channel.id, "en-US")
        organiser = Person.named(self.organiser.id, "Olive", "olive")
        return (
            await self.do(self[Director].create(venue.guild_id, venue, organiser, Plan(**plan)))
        ).id

    async def change(self, key, **changes):
        await self.do(self[Commits].change(key, lambda one: replace(one, **changes)))

    async def finish(self, key, winner, loser, moves=None):
        for one in (winner, loser):
            await self.do(self[Director].join(key, Person.named(one.id, "Someone", "someone")))
        now, seating = clock.now(), RoundSeating((1, -1), (2, -2))
        result = TableResult(seating, (Points(162, 0),), moves or {})
        table = RoundTable(number=1, seating=seating, result=result)
        played = Round(1, Seed(bytes(32)), (table,), now, now, ended_at=now)
        await self.change(key, rounds=(played,), status=Status.FINISHED, ended_at=now)
        return key

    async def won(self, role, winner, loser, moves=None):
        key = await self.create(role_id=role.id, format=Format.MELEE)
        return await self.finish(key, winner, loser, moves)

    async def void(self, key):
        async with self[Database].transaction() as transaction:
            await transaction.run("UPDATE tournaments SET voided = 1 WHERE id = ?", (key,))
            await self.world.env.bot.app.events.emit(ResultsChanged(transaction, self.stored.id))

    async def role(self, name="Champion", position=1, **permissions):
        held = discord.Permissions(**permissions)
        role = self.world.guild.create_role(name, permissions=held, position=position)
        await self.world.env.settle()
        return role

    async def member(self, name, role):
        person = await self.world.person(name)
        self.backend.add_member_role(self.stored.id, person.id, role.id)
        await self.world.env.settle()
        return person

    async def log(self):
        manager = await self.world.person("Reader", moderator=True)
        await manager.slash("moderate")
        return manager.last.text

    @property
    def main(self):
        return [one for one in self.world.public() if "### 🏆" in one.text][-1]

    @property
    def told(self):
        """What the channel has to tell the organiser."""
        calls = (
            one for one in self.world.public() if self.organiser.id in one.stored.ping_user_ids
        )
        return [one.text for one in calls]

    async def edit_role(self, role, **changes):
        self.backend.edit_role(self.stored.id, role.id, changes)
        await self.world.env.settle()

    async def allow(self, allowed):
        held = discord.Permissions(self.bot_role.permissions)
        held.update(create_events=allowed, manage_roles=allowed)
        await self.edit_role(self.bot_role, permissions=held.value)

    def holders(self, role):
        return {key for key, one in self.stored.members.items() if role.id in one.role_ids}

    @property
    def events(self):
        return list(self.stored.scheduled_events.values())

    @property
    def statuses(self):
        return [EventStatus(one.status) for one in self.events]

    def request(self, *roles, owner=False):
        """As much of a request as choosing a role reads."""
        guild = self.world.env.bot.get_guild(self.stored.id)
        user = {"id": guild.owner_id if owner else 5, "username": "a", "discriminator": "0"}
        data = {"user": user | {"avatar": None}, "roles": [one.id for one in roles], "flags": 0}
        member = discord.Member(data=data, guild=guild, state=guild._state)
        interaction = SimpleNamespace(guild=guild, user=member, application_id=7)
        return SimpleNamespace(interaction=interaction, say=language("en"), venue=Venue(5, 6, ""))


@pytest.fixture
async def server(world):
    server = Server(world)
    await server.edit_role(server.bot_role, position=10)
    server.staff = await server.role("Staff", position=9, manage_roles=True, manage_guild=True)
    server.organiser = await server.member("Olive", server.staff)
    return server


@pytest.fixture
async def people(world):
    return [await world.person(name) for name in ("Ada", "Ben", "Cleo")]


async def test_an_event_is_listed_moved_and_completed_with_its_tournament(server, people):
    start = clock.now() + HOUR
    key = await server.create(name="Friday", starts_at=start)
    await server.world.restart()
    [event] = server.events
    assert (event.name, datetime.fromisoformat(event.scheduled_start_time)) == ("Friday", start)
    assert "3 rounds of 6 deals" in event.description
    await server.change(key, plan=Plan(name="Friday", starts_at=start + HOUR))
    assert datetime.fromisoformat(event.scheduled_start_time) == start + HOUR
    await server.finish(key, *people[:2])
    assert server.statuses == [EventStatus.completed]


async def test_one_with_no_time_is_listed_once_it_is_under_way(server, people):
    key = await server.create()
    for one in people:
        await server.do(server[Director].join(key, Person.named(one.id, "Someone", "someone")))
    assert server.events == []
    await server.do(server[Director].start(key))
    assert server.statuses == [EventStatus.active]
    await server.do(server[Director].cancel(key))
    assert server.events == []


async def test_a_cancelled_tournament_cancels_its_own_event(server):
    first, _ = [await server.create(starts_at=clock.now() + HOUR) for _ in range(2)]
    await server.do(server[Director].cancel(first))
    assert server.statuses == [EventStatus.cancelled, EventStatus.scheduled]


async def test_an_event_whose_id_was_lost_in_a_crash_is_found_again(server):
    await server.create(starts_at=clock.now() + HOUR)
    [event] = server.events
    server.world.sql("UPDATE tournament_events SET event_id = NULL")
    await server.world.restart()
    assert server.events == [event]
    assert server.world.sql("SELECT event_id FROM tournament_events") == [(event.id,)]


async def test_an_event_that_a_moderator_deletes_stays_deleted(server):
    await server.create(starts_at=clock.now() + HOUR)
    server.backend.delete_scheduled_event(server.stored.id, server.events[0].id)
    await server.world.restart()
    await server.world.restart()
    assert server.events == []


@pytest.mark.parametrize("status", [EventStatus.active, EventStatus.completed])
async def test_a_postponed_tournament_replaces_an_event_that_discord_has_begun(server, status):
    key = await server.create(starts_at=clock.now() + HOUR)
    server.events[0].status = status.value
    await server.change(key, plan=Plan(starts_at=clock.now() + 2 * HOUR))
    assert [one for one in server.statuses if one is not EventStatus.completed] == [
        EventStatus.scheduled
    ]


async def test_a_failed_call_is_tried_again(server):
    server.world.env.inject_error("POST", "/guilds/*/scheduled-events", status=503)
    await server.create(starts_at=clock.now() + HOUR)
    assert server.events == []
    await server.world.wait(61)
    assert server.statuses == [EventStatus.scheduled]


async def test_permissions_that_come_late_are_used(server, people):
    role = await server.role()
    await server.allow(False)
    await server.create(starts_at=clock.now() + 5 * HOUR)
    await server.won(role, *people[:2])
    assert (server.events, server.holders(role)) == ([], set())
    await server.allow(True)
    await server.world.wait(3601)
    assert (server.statuses, server.holders(role)) == ([EventStatus.scheduled], {people[0].id})


async def test_the_role_passes_on_and_comes_back_when_a_result_is_voided(server, people):
    (ada, ben, cleo), role = people, await server.role()
    await server.won(role, ada, ben)
    assert server.holders(role) == {ada.id}
    await server.world.restart()
    second = await server.won(role, cleo, ada)
    assert server.holders(role) == {cleo.id}
    await server.do(server.void(second))
    assert server.holders(role) == {ada.id}


async def test_what_a_moderator_gives_or_takes_is_left_alone(server, people):
    (ada, ben, _), role = people, await server.role()
    server.backend.add_member_role(server.stored.id, ada.id, role.id)
    await server.won(role, ada, ben)
    await server.won(role, ben, ada)
    assert server.holders(role) == {ada.id, ben.id}
    server.backend.remove_member_role(server.stored.id, ben.id, role.id)
    await server.world.restart()
    assert server.holders(role) == {ada.id}


async def test_nobody_gets_it_who_has_left_or_stayed_away(server, people):
    (ada, ben, cleo), role = people, await server.role()
    server.world.guild.remove_member(cleo.actor)
    await server.won(role, cleo, ada)
    await server.won(role, ada, ben, dict.fromkeys((1, 2), Moves(0, 9)))
    assert server.holders(role) == set()
    await server.won(role, ada, ben)
    assert server.holders(role) == {ada.id}


async def test_a_role_that_has_gained_powers_is_not_given(server, people):
    role = await server.role()
    key = await server.create(role_id=role.id)
    await server.edit_role(role, permissions=discord.Permissions(ban_members=True).value)
    await server.finish(key, *people[:2])
    assert server.holders(role) == set()
    await server.edit_role(role, permissions=0)
    await server.won(role, *people[:2])
    assert server.holders(role) == {people[0].id}


async def test_a_forgotten_winner_leaves_neither_a_row_nor_the_role(server, people):
    (ada, ben, _), role = people, await server.role()
    await server.won(role, ben, ada)
    await server.won(role, ada, ben)
    assert server.holders(role) == {ada.id}
    await server.do(server[Erasures].erase(ada.id))
    assert server.world.sql("SELECT * FROM tournament_prizes WHERE user_id = ?", ada.id) == []
    await server.world.wait(3601)
    assert server.holders(role) == set()


async def test_a_role_is_given_as_soon_as_its_server_has_loaded(server, people):
    (ada, ben, _), role = people, await server.role()
    guild = server.world.env.bot.get_guild(server.stored.id)
    guild.unavailable = True
    await server.won(role, ada, ben)
    guild.unavailable = False
    await server.world.wait(16)
    assert server.holders(role) == {ada.id}


async def test_an_organiser_chooses_only_a_role_that_they_could_give(server):
    low, high = await server.role(), await server.role(position=5)
    staff = await server.role(position=3, manage_roles=True)
    manager = await server.role(position=6, manage_guild=True)

    def refusal(role_id, *roles, **asker):
        try:
            require_givable(server.request(*roles, **asker), role_id)
        except Refusal as refused:
            assert language("fr")(refused.key, **refused.values)
            return refused.key.removeprefix("refuse-prize-")

    assert refusal(low.id, staff) is refusal(high.id, owner=True) is None
    assert refusal(high.id, staff) == refusal(staff.id, staff) == "too-high"
    assert refusal(low.id, manager) == "not-allowed"
    assert refusal(staff.id, owner=True) == "powers"
    assert refusal(server.bot_role.id, owner=True) == "managed"
    assert refusal(server.stored.id, owner=True) == "everyone"
    assert refusal(99, owner=True) == "unknown"


async def test_what_the_bot_lacks_is_explained_to_the_organiser_and_by_the_check(server):
    low, high = await server.role(), await server.role(position=20)
    assert permission_lines(server.request(), low.id) == []
    assert "my own role is above it" in permission_lines(server.request(), high.id)[0]
    await server.allow(False)
    assert "Manage Roles" not in " ".join(permission_lines(server.request(), None))
    manager = await server.world.person("Max", moderator=True)
    await manager.slash("check")
    await manager.act(manager.last, "check")
    await server.world.wait(30)
    for text in (" ".join(permission_lines(server.request(), low.id)), manager.last.text):
        assert "**Create Events**" in text
        assert "**Manage Roles**" in text
        assert "https://discord.com/oauth2/authorize" in text


@pytest.mark.parametrize("who", ["events", "too low", "first organiser"])
async def test_only_someone_who_could_give_the_role_runs_its_tournament(server, people, who):
    role = await server.role(position=5)
    key = await server.create(role_id=role.id, weekly=True, starts_at=clock.now() + HOUR)
    if who == "first organiser":
        asker = server.organiser
        await asker.press(server.main, "Organise")
        assert "Cancel…" in asker.last.labels
        server.backend.remove_member_role(server.stored.id, asker.id, server.staff.id)
    else:
        held = await server.role("Events", 2, manage_events=True, manage_roles=who == "too low")
        asker = await server.member("Eve", held)
    for one in (asker, *people):
        await one.press(server.main, "Join")
    before = await server[TournamentStore].get(key)

    await asker.press(server.main, "Start")
    assert "it takes Manage Roles" in asker.last.text
    await asker.press(server.main, "Organise")
    panel = asker.last
    assert "it takes Manage Roles" in panel.text and not panel.buttons
    for click in (("start",), ("remove", people[0].id), ("cancel", 1), ("last",)):
        answered = asker.last.id
        await asker.forge(panel, button_id(f"tournament-{click[0]}", key, *click[1:]))
        assert asker.last.id != answered and "it takes Manage Roles" in asker.last.text
    assert await server[TournamentStore].get(key) == before


async def test_a_removal_is_logged_once_and_cannot_be_undone_from_the_log(server, people):
    (ada, _, _), olive, role = people, server.organiser, await server.role()
    await server.create(role_id=role.id, name="Friday")
    await ada.press(server.main, "Join")
    await olive.press(server.main, "Organise")
    await olive.choose(olive.last, str(ada.id))
    await olive.press(olive.last, "Remove")
    await olive.forge(olive.last, button_id("tournament-remove", 1, ada.id))
    await olive.slash("moderate")
    log = olive.last
    assert f"**1. Removed from a tournament**: <@{ada.id}> · “Friday”" in log.text
    assert "by Olive" in log.text and "**2." not in log.text and "Undo…" not in str(log.parts)
    await olive.forge(log, button_id("mod-confirm", "undo", 1, 0, 1))
    assert olive.last.text == language("en")("refuse-unknown-button")


async def test_giving_and_taking_back_are_in_both_logs(server, people):
    (ada, ben, _), role = people, await server.role()
    await server.won(role, ada, ben)
    await server.won(role, ada, ben)
    await server.won(role, ben, ada)
    await server.world.restart()
    assert server.world.sql("SELECT kind, subject_id FROM moderation_log") == [
        ("prize-given", ada.id),
        ("prize-taken", ada.id),
        ("prize-given", ben.id),
    ]
    log = await server.log()
    assert "**3. Winners’ role given**" in log and "**2. Winners’ role taken back**" in log
    audit = server.world.env.bot.get_guild(server.stored.id).audit_logs
    with server.world.env._bot_scope():
        reasons = [one.reason async for one in audit(oldest_first=True) if one.reason]
    assert [reason.split()[0] for reason in reasons] == ["Won", "No", "Won"]


@pytest.mark.parametrize("how", ["demoted", "gone", "forgotten"])
async def test_the_role_is_withheld_if_whoever_chose_it_could_no_longer_give_it(
    server, people, how
):
    olive, role = server.organiser, await server.role()
    key = await server.create(role_id=role.id, format=Format.MELEE)
    if how == "demoted":
        server.backend.remove_member_role(server.stored.id, olive.id, server.staff.id)
    elif how == "gone":
        server.world.guild.remove_member(olive.actor)
    else:
        await server.do(server[Erasures].erase(olive.id))
    await server.finish(key, *people[:2])
    await server.world.wait(3601)
    assert server.holders(role) == set()
    log = await server.log()
    assert log.count("Winners’ role withheld") == 1 and "no longer has the right" in log
    assert any("no longer has the right" in one.text for one in server.world.public())

    server.backend.add_member_role(server.stored.id, people[0].id, role.id)
    await server.world.wait(3601)
    assert not any("no longer has the right" in one.text for one in server.world.public())


@pytest.mark.parametrize("taking_back", [False, True])
async def test_two_factor_is_explained_once_and_the_role_passes_on_later(
    server, people, taking_back
):
    (ada, ben, _), role = people, await server.role()
    if taking_back:
        await server.won(role, ben, ada)
    server.world.env.inject_error("*", "/guilds/*/roles/*", status=403, code=60003, times=None)
    await server.won(role, ada, ben)
    await server.world.restart()
    await server.world.wait(3601)
    [told] = server.told
    assert "two-factor authentication" in told and ada.id not in server.holders(role)
    assert (await server.log()).count("two-factor") == 1

    server.backend.faults.clear()
    await server.world.wait(3601)
    assert (server.holders(role), server.told) == ({ada.id}, [])


async def test_forgetting_takes_the_role_back_at_once_and_the_log_names_nobody(server, people):
    (ada, ben, _), role = people, await server.role()
    await server.won(role, ada, ben)
    await server.world.restart()
    await ada.slash("forget")
    await ada.press(ada.last, "Erase my data")
    await server.world.wait(1)
    assert ada.id not in server.holders(role)
    assert "taken back**: someone since forgotten" in await server.log()
    assert server.world.sql("SELECT * FROM moderation_log WHERE subject_id = ?", ada.id) == []


@pytest.mark.parametrize("label", ["Start", "Organise"])
async def test_someone_entitled_takes_over_a_prize_no_longer_promised(server, people, label):
    (ada, ben, _), role, world = people, await server.role(), server.world
    starts_at = clock.now() + 2 * HOUR
    key = await server.create(role_id=role.id, weekly=True, rounds=1, deals=1, starts_at=starts_at)
    heir = await server.member("Hal", server.staff)
    await heir.press(server.main, "Organise")
    assert "The winners get" in server.main.text and "by Olive" in server.main.text
    server.backend.remove_member_role(server.stored.id, server.organiser.id, server.staff.id)
    await world.wait(3605)
    assert "The winners get" not in server.main.text and server.told == []

    for one in (ada, ben):
        await one.press(server.main, "Join")
    await heir.press(server.main, label)
    if label == "Start":
        await heir.press(heir.last, "Start")
    assert "you are now the organiser" in heir.last.text
    await world.restart()
    if label == "Start":
        await Directed(world, key).play(absent=[ben.id])
    else:
        assert "The winners get" in server.main.text
        await server.finish(key, ada, ben)
    await world.wait(5)
    assert server.holders(role) == {ada.id}
    assert "The winners get" in server.main.text and "by Hal" in server.main.text
