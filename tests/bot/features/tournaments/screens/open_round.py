"""A round whose tables are open, and members who use them through their hands."""

from bot.features.tournaments.model.tournament import Plan
from bot.features.tournaments.running.director import Director
from bot.table.people import Person
from bot.table.terms import Venue
from tests.bot.features.tournaments.directing import Directed, person, service, within
from tests.bot.simulated import button_id

NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eve", "Fred", "Gus", "Hana")


async def begin(world, count, locale=None, **plan):
    """Return a started tournament, and its members table by table."""
    members = [await world.person(name, locale=locale) for name in NAMES[:count]]
    plan = Plan(**{"name": "Friday *club*", "deals": 1, "rounds": 1, **plan})
    venue, director = Venue(world.guild.id, world.channel.id, "en"), service(world, Director)
    made = await within(world, director.create(world.guild.id, venue, person(999), plan))
    run = Directed(world, made.id)
    for member, name in zip(members, NAMES, strict=False):
        await run.join(Person(member.id, name, name.lower()))
    await run.start()
    tournament, by_id = await run.now(), {one.id: one for one in members}
    seated = (tournament.people_at(table).values() for table in tournament.round.tables)
    return run, [[by_id[one.id] for one in people] for people in seated if people]


async def come(*members):
    for member in members:
        await member.slash("hand")


async def table_ids(run):
    return [table.table_id for table in (await run.now()).round.tables]


async def forged(member, *arguments):
    """Click an id that no message offered, and return the answer."""
    if not any(one.private for one in member.sees()):
        await member.slash("help")
    before = member.last.id, member.last.text
    await member.forge(member.last, button_id(*arguments))
    assert (member.last.id, member.last.text) != before, f"no answer to {arguments}"
    return member.last
