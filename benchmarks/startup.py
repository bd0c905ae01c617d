"""Start the real bot on a database of live tables, and watch what it sends to Discord.

Run with `python -m benchmarks.startup [--tables 2000]`, on Linux. The baseline is the same start
on an empty database.
"""

import argparse
import asyncio
import random
import time
from collections import Counter
from pathlib import Path

from bot import clock
from bot.features.play.opening import OrdinaryPolicy
from bot.store.addresses import AddressStore, HandAddress, Post
from bot.store.database import Database
from bot.store.tables import TableStore
from bot.table import play
from bot.table.people import Person as Named
from bot.table.people import Sitter
from bot.table.state import Entry, Setup, TableState, Transient
from bot.table.terms import Author, Stage, Venue
from engine.game.match import Match
from engine.game.rules import CLASSIC
from engine.game.seats import Seat, Team
from engine.game.seed import SEED_BYTES, Seed
from engine.players import Level
from tests.bot.parts import part
from tests.loopback.interactions import COMMAND, Interaction
from tests.loopback.messages import COMPONENTS_V2, EPHEMERAL, Message, Version
from tests.loopback.people import Person
from tests.loopback.places import Channel
from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback

TABLES_A_SERVER = 5
MOST_MOVES = 70
WATCH_SECONDS = 600


def live_hand(person: Person) -> HandAddress:
    """Give a person a private message, and a token that can edit it."""
    interaction = Interaction(person, person.channel, COMMAND, {})
    interaction.acknowledged_at = interaction.sent_at
    person.loopback.tokens[interaction.token] = interaction
    version = Version(flags=EPHEMERAL | COMPONENTS_V2)
    hand = Message(person.channel, version, interaction=interaction).post()
    interaction.messages[hand.id] = hand
    return HandAddress(
        person.id, person.channel.id, hand.id, interaction.token, clock.now(), "fr", original=False
    )


async def store_table(database: Database, channel: Channel, number: int) -> Message:
    """Store a match of one to four people at a random point, and return its public message."""
    store, addresses, chance = (
        part(database, TableStore),
        AddressStore(database),
        random.Random(number),
    )
    seats = list(Seat)[: 1 + number % 4]
    people = {seat: channel.guild.add_person(f"{seat} {number}", channel=channel) for seat in seats}
    state = await store.add(
        TableState(
            stage=Stage.PLAYING,
            policy=OrdinaryPolicy(),
            scope=channel.guild.id,
            venue=Venue(channel.guild.id, channel.id, "fr"),
            host=people[seats[0]].id,
            setup=Setup(clock.now(), dict.fromkeys(Team, Level.MEDIUM)),
            transient=Transient(clock.now()),
            match=Match.start(CLASSIC, Seed(number.to_bytes(SEED_BYTES))),
            sitters={at: Sitter(Named(one.id, one.name, "user")) for at, one in people.items()},
        )
    )
    saves = []
    for _ in range(chance.randrange(MOST_MOVES)):
        before, deal = state, state.match.deal
        if deal.turn is None:
            state = play.next_deal(state, clock.now())
        else:
            entry = Entry(deal.turn, chance.choice(deal.legal), clock.now(), Author.PERSON)
            state = play.record(state, entry)
        if state.stage is not Stage.PLAYING:
            break
        saves.append(store.save(before, state))
    table = Message(channel, Version(flags=COMPONENTS_V2)).post()
    saves.append(addresses.save_post(state.id, Post(channel.id, table.id)))
    saves += [addresses.save_hand(state.id, live_hand(person)) for person in people.values()]
    await asyncio.gather(*saves)
    return table


async def store_tables(loopback: Loopback, path: Path, count: int) -> list[Message]:
    database = await Database.open(path)
    servers = [loopback.add_guild() for _ in range(0, count, TABLES_A_SERVER)]
    tables = [
        await store_table(database, servers[number // TABLES_A_SERVER].add_channel(), number)
        for number in range(count)
    ]
    await database.close()
    return tables


async def timed_start(bot: BotProcess) -> float:
    """Return the seconds from the command until it answers a slash command."""
    asker = bot.loopback.add_guild().add_person("Anne")
    began = time.monotonic()
    await bot.start(within=300)
    await asker.slash("belote help").reply()
    return time.monotonic() - began


async def main(tables: int) -> None:
    async with Loopback() as loopback, BotProcess(loopback, env={"BELOTE_PACE": None}) as bot:
        # The first start compiles the computer players and the bytecode, as after an install.
        bot.env |= {"PYTHONDONTWRITEBYTECODE": None, "PYTHONPYCACHEPREFIX": bot.folder / "bytecode"}
        for _ in range(2):
            empty = await timed_start(bot)
            await bot.terminate()
        print(f"Empty database: answers after {empty:.1f} s")
        posts = await store_tables(loopback, bot.db, tables)
        print(f"{tables} live tables: answers after {await timed_start(bot):.1f} s", flush=True)
        assert f"Tables restored: {tables}" in bot.log
        began, peaks, memory = time.monotonic(), Counter[str](), 0.0
        while not all(post.edits for post in posts):
            assert time.monotonic() - began < WATCH_SECONDS, "Some tables never carried on"
            before = loopback.requests.copy()
            await asyncio.sleep(1)
            sent = Counter[str]()
            for (route, _), count in (loopback.requests - before).items():
                sent["hands" if "{token}" in route else "public"] += count
            peaks |= sent
            memory = max(memory, bot.usage()[1])
        print(f"Every table shown again after {time.monotonic() - began:.0f} s")
        print(f"Most requests in a second: {peaks['public']} public, {peaks['hands']} to hands")
        print(f"Replies of 429: {loopback.statuses[429]} of {loopback.statuses.total()}")
        print(f"Memory at most: {memory:.0f} MB")
        assert await bot.terminate() == 0
        assert not loopback.violations, loopback.violations


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=2000)
    asyncio.run(main(parser.parse_args().tables))
