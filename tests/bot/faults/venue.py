"""The real client, in this process, connected to a loopback Discord that has one server."""

import asyncio
from itertools import count

from bot import create_bot
from bot.delivery.components import DRAWINGS
from bot.languages import language
from tests.loopback.audit import Audit, query
from tests.loopback.messages import snowflake
from tests.loopback.party import Party

PATIENCE = 30
say = language("en")


class Venue:
    def __init__(self, loopback, db):
        self.loopback, self.db = loopback, db
        self.faults = loopback.faults
        self.guild = loopback.add_guild()
        self.channel = self.guild.channel
        self.audit = Audit(loopback, db)
        self.client = None
        self._seeds = count()
        # Drawing them takes longer than most tests do.
        loopback.emojis.update({snowflake(): name for name in DRAWINGS})

    @property
    def app(self):
        return self.client.app

    async def start(self):
        self.client = create_bot()
        self.client._connection.guild_ready_timeout = 0.01
        await self.client.login(self.loopback.token)
        self._running = asyncio.create_task(self.client.connect())
        await asyncio.wait_for(self.client.wait_until_ready(), PATIENCE)

    async def stop(self):
        await self.client.close()
        await self._running

    def party(self, size=4, channel=None, **options):
        """Four people by default, so that nothing moves unless the test does."""
        return Party(channel or self.channel, size, seed=next(self._seeds), **options)

    async def deal(self, size=4, channel=None, **options):
        """Deal a match, and wait until all can see that someone has to move."""
        party = self.party(size, channel, **options)
        assert await party.deal(), party.refusal
        await party.turn()
        await self.settled(party)
        return party

    def table(self, party):
        return next(one for one in self.app.tables.loaded if one.state.id == party.table_id)

    def stage(self, party):
        return query(self.db, "SELECT stage FROM tables WHERE id = ?", party.table_id)[0][0]

    def moves(self, party):
        sql = "SELECT move, author FROM moves WHERE table_id = ? ORDER BY deal, number"
        return query(self.db, sql, party.table_id)

    async def until(self, predicate):
        """Wait for something that may happen without a request to Discord."""
        async with asyncio.timeout(PATIENCE):
            while not (value := predicate()):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
        return value

    async def quiet(self):
        """Wait until the bot has nothing left to do by itself, timers apart."""
        await self.until(lambda: not self.app.background._tasks)

    async def settled(self, party):
        """Wait until it is a person's turn, and every message is current."""
        await self.until(lambda: not self.app.background._tasks and party.to_move)

    async def move(self, party):
        """Have the person whose turn it is make a move, and wait for the next."""
        await self.settled(party)
        person = party.to_move
        control = first_move(person)
        click = person.click(person.hand, control)
        await self.until(lambda: control not in person.hand.moves.values())
        await self.settled(party)
        return click

    async def goes_on(self, party):
        """Assert that the table takes moves, and that its public message shows them."""
        before = len(self.moves(party))
        await self.move(party)
        shown = party.table.current
        await self.move(party)
        assert len(self.moves(party)) >= before + 2
        assert party.table.alt_texts != shown.alt_texts


async def answer(interaction):
    """Return the text of an interaction's first private answer."""
    private = await interaction.person.until(
        lambda: [message for message in interaction.replies if message.owner], PATIENCE
    )
    return private[0].text


def first_move(person):
    """Pass if possible, so that the turn goes to the next seat; else take the first legal card."""
    moves = person.hand.moves
    return moves.get("pass") or next(iter(moves.values()))
