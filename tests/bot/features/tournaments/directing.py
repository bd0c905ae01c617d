"""A tournament run through its director, with no click, for tests of what lies beneath messages."""

from datetime import timedelta

from bot import clock
from bot.features.tournaments.model.tournament import Plan
from bot.features.tournaments.running.director import Director
from bot.features.tournaments.store import TournamentStore
from bot.table import play, scheduled
from bot.table.people import Person
from bot.table.terms import Stage, Venue
from engine.players import Level
from tests.bot.shortcuts import play_deal


def person(number):
    return Person(number, f"Person{number}", f"person{number}")


async def within(world, work):
    """Await something as the bot would, and let all that follows from it happen."""
    with world.env._bot_scope():
        done = await work
    await world.env.settle()
    return done


class Directed:
    """`await it.join(person(1))` asks the director, for this tournament."""

    def __init__(self, world, tournament_id):
        self.world = world
        self.id = tournament_id

    @classmethod
    async def create(cls, world, people, minutes=None, **plan):
        """People 1 to `people` sign up, and person 999 organises. A round has one deal."""
        starts_at = minutes and world.env.now().replace(microsecond=0) + timedelta(minutes=minutes)
        plan = Plan(**{"deals": 1, "rounds": 1, "starts_at": starts_at, **plan})
        venue, director = Venue(world.guild.id, world.channel.id, "en"), service(world, Director)

        async def sign_up():
            made = await director.create(world.guild.id, venue, person(999), plan)
            for number in range(1, people + 1):
                await director.join(made.id, person(number))
            return made.id

        return cls(world, await within(world, sign_up()))

    def __getattr__(self, name):
        asked = getattr(service(self.world, Director), name)
        return lambda *given, **named: within(self.world, asked(self.id, *given, **named))

    async def now(self):
        return await service(self.world, TournamentStore).get(self.id)

    async def next_week(self):
        [(key,)] = self.world.sql(f"SELECT id FROM tournaments WHERE previous_id = {self.id}")
        return await service(self.world, TournamentStore).get(key)

    async def play(self, number=None, absent=(), level=Level.MEDIUM):
        """Play out one table of the round, or all of them."""
        for one in (await self.now()).round.tables:
            if number in (None, one.number) and one.seating.people and not one.result:
                await within(self.world, self._play(one.table_id, absent, level))

    async def _play(self, table_id, absent, level):
        def step(state):
            for seat, one in state.sitters.items():
                state = state.with_sitter(
                    seat, away=one.person.id in absent or one.person.forgotten
                )
            if state.stage is Stage.LOBBY:
                return scheduled.deal(state, clock.now())
            if state.match.deal.over:
                return state if state.stage.ended else play.next_deal(state, clock.now())
            return play_deal(state, clock.now(), level)

        table = await self.world.env.bot.app.tables.get(table_id)
        while not table.state.stage.ended:
            await table.change(step)


def service(world, kind):
    return world.env.bot.app.services[kind]
