"""Have a full tournament of 128 people press each button at once, against the real bot.

Run with `python -m benchmarks.tournament [--format melee] [--duplicate]`, on Linux. It fails if a
click misses its deadline, a hand never comes, a request gets a 429, or a pairing takes a second.
With `--pairings` it only times the pairings, for every size of field.
"""

import argparse
import asyncio
import gc
import os
import platform
import random
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from benchmarks.load import spread
from bot.features.tournaments.model.tournament import MOST_PEOPLE, MOST_ROUNDS, Format
from engine.game.seats import Points
from engine.tournament.pairing import pair_concours, pair_melee
from engine.tournament.standings import Ranking, TableResult, standings
from tests.loopback.interactions import Interaction
from tests.loopback.messages import Message
from tests.loopback.party import Player, button
from tests.loopback.people import Person
from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback

SLOWEST_PAIRING = 1.0
SIZES = (*range(2, 25), MOST_PEOPLE)
"""Small fields are the hard ones to pair, since they run out of new meetings."""
# Four times as fast as people play, so that the second round comes soon.
THINK_SECONDS = 0.75
PATIENCE = 30


def steady(size: int, _: random.Random) -> list[Sequence[int]]:
    return [range(size)] * MOST_ROUNDS


def changing_once(size: int, chance: random.Random) -> list[Sequence[int]]:
    """Have up to four people come or go after one of the rounds."""
    before = min(max(2, size + chance.randint(-4, 4)), MOST_PEOPLE)
    change = chance.randrange(1, MOST_ROUNDS)
    return [range(before if number < change else size) for number in range(MOST_ROUNDS)]


def changing_always(size: int, chance: random.Random) -> list[Sequence[int]]:
    """Have a fifth of the people miss each round, which also breaks up the pairs."""
    return [chance.sample(range(size + size // 4 + 1), size) for _ in range(MOST_ROUNDS)]


def pairing_times(form: Format, fields: Sequence[Sequence[int]], seed: int) -> list[float]:
    """Time each round's standings and pairing, given who plays in each."""
    chance, key = random.Random(seed), bytes([seed] * 16)
    results: list[list[TableResult]] = []
    times = []
    for number, people in enumerate(fields, 1):
        began = time.perf_counter()
        earlier = [[table.seating for table in played] for played in results]
        if form is Format.MELEE:
            seatings = pair_melee(people, earlier, key, len(fields) - number)
        else:
            ranked = standings(results, Ranking.POINTS, pairs=True)
            seatings = pair_concours(people, (), earlier, ranked, key, len(fields) - number)
        times.append(time.perf_counter() - began)
        scores = [Points(ns, 972 - ns) for ns in chance.choices(range(200, 773), k=len(seatings))]
        results.append(
            [TableResult(one, (score,)) for one, score in zip(seatings, scores, strict=True)]
        )
    return times


def measure_pairings(sizes: Sequence[int]) -> list[str]:
    """Print the pairings' times over the longest tournament, and return what has failed."""
    print(f"\nPairing, ms (the slowest of {MOST_ROUNDS} rounds)")
    failures = []
    for form, attendance in product(Format, (steady, changing_once, changing_always)):
        times = {
            size: max(pairing_times(form, attendance(size, random.Random(size)), size))
            for size in sizes
        }
        slowest = max(times, key=times.__getitem__)
        show(
            f"{form}, {attendance.__name__.replace('_', ' ')}",
            f"{times[MOST_PEOPLE] * 1000:.0f} for {MOST_PEOPLE} people,"
            f" at worst {times[slowest] * 1000:.0f} for {slowest}",
        )
        if times[slowest] >= SLOWEST_PAIRING:
            failures.append(f"pairing a {form} of {slowest} took {times[slowest]:.2f} s")
    return failures


class Hall:
    """One channel, with a tournament's organiser and its people."""

    def __init__(self, loopback: Loopback) -> None:
        guild = loopback.add_guild(locale="fr")
        self.loopback, self.channel = loopback, guild.channel
        self.organiser = guild.add_person("Odile", permissions=["manage_events"])
        self.people = [
            guild.add_person(f"Joueur {number}", locale="fr" if number % 5 else "en-US")
            for number in range(1, MOST_PEOPLE + 1)
        ]
        self._calls: dict[Person, Message] = {}

    async def sign_up(self, **options: object) -> None:
        self.organiser.slash("belote tournament create", rounds=2, deals=1, **options)
        post = await self._public(lambda one: button(one, "tournament-join"))
        join = button(post, "tournament-join")
        clicks = [person.click(post, join) for person in self.people]
        await self._report_answers("Join", clicks)
        await self._public(lambda one: f"**{MOST_PEOPLE}" in one.text)

    async def start(self) -> None:
        post = await self._public(lambda one: button(one, "tournament-start"))
        click = self.organiser.click(post, button(post, "tournament-start"))
        await self.called(PATIENCE)
        show("From Start until everyone is mentioned, ms", f"{since(click) * 1000:.0f}")

    async def called(self, within: float) -> None:
        """Wait until a new message has mentioned each of them."""
        earlier = set(self._calls.values())

        def new_calls() -> list[Message]:
            calls = [one for one in self.channel.messages if one.pings and one not in earlier]
            return calls if sum(len(one.pings) for one in calls) >= MOST_PEOPLE else []

        calls = await self.loopback.until(new_calls, within)
        self._calls = {one: call for call in calls for one in self.people if one.id in call.pings}

    async def sit_down(self, label: str) -> None:
        clicks = [
            person.click(call, button(call, "tournament-table"))
            for person, call in self._calls.items()
        ]

        async def dealt(click: Interaction) -> float:
            await click.person.until(lambda: click.person.hand in click.replies, PATIENCE)
            return since(click)

        _, *cards = await asyncio.gather(self._report_answers(label, clicks), *map(dealt, clicks))
        show(f"{label}: click to one's cards, ms", spread(cards))

    async def play_until_called(self) -> None:
        players = [
            Player(person, think=THINK_SECONDS, seed=seed, patience=PATIENCE)
            for seed, person in enumerate(self.people)
        ]
        playing = [asyncio.create_task(one.play(within=600)) for one in players]
        await self.called(300)
        for player in players:
            player.stop()
        await asyncio.gather(*playing)
        clicks = [click for one in players for click in one.clicks]
        show("Moves made", len(clicks))
        show("A move: acknowledgement, ms", acknowledgements(clicks))
        show("A move: click to own hand, ms", spread([t for one in players for t in one.updates]))

    async def _public(self, wanted: Callable[[Message], object]) -> Message:
        return await self.loopback.until(
            lambda: next(filter(wanted, self.channel.messages), None), PATIENCE
        )

    async def _report_answers(self, label: str, clicks: list[Interaction]) -> None:
        async def answered(click: Interaction) -> float:
            await click.reply(PATIENCE)
            return since(click)

        answers = await asyncio.gather(*map(answered, clicks))
        show(f"{label}: acknowledgement, ms", acknowledgements(clicks))
        show(f"{label}: click to its answer, ms", spread(answers))


def since(click: Interaction) -> float:
    return time.monotonic() - click.sent_at


def acknowledgements(clicks: Iterable[Interaction]) -> str:
    return spread([click.ack_delay for click in clicks if click.ack_delay])


def show(label: str, figure: object) -> None:
    print(f"  {label}: {figure}", flush=True)


async def measure_evening(latency: float, **options: object) -> list[str]:
    """Print the figures of a round and the start of the next, and return what has failed."""
    print(f"\n{MOST_PEOPLE} people at once, {options} (median / 99% / worst)")
    failures = []
    async with Loopback() as loopback, BotProcess(loopback, env={"BELOTE_PACE": None}) as bot:
        hall = Hall(loopback)
        await bot.start(within=300)
        if latency:
            loopback.faults.add(delay=latency / 2, rate=1)
            loopback.faults.add(delay=latency / 2, rate=1, after=True)
        # A pause of the stand-in for Discord would be charged to the bot.
        gc.freeze()
        gc.disable()
        try:
            await hall.sign_up(**options)
            await hall.start()
            await hall.sit_down("My table, round 1")
            await hall.play_until_called()
            await hall.sit_down("My table, round 2")
        except TimeoutError as error:
            failures.append(f"someone was left waiting: {error}")
        gc.enable()
        clicks = loopback.interactions
        missed = [one for one in clicks if not await one.acknowledged()]
        limited = loopback.statuses[429]
        troubles = bot.troubles
        show("Clicks that missed the deadline", f"{len(missed)} of {len(clicks)}")
        show("Replies of 429", f"{limited} of {loopback.statuses.total()}")
        show("The bot's CPU and memory", "{:.0f} s, {:.0f} MB".format(*bot.usage()))
        show("Warnings and errors in the log", "\n".join([str(len(troubles)), *troubles[:50]]))
        if missed:
            failures.append(f"clicks missed the deadline, such as {missed[0]}")
        if limited:
            routes = [route for route, status in loopback.requests if status == 429]
            failures.append(f"requests got a 429: {routes}")
        return failures + loopback.violations


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=[one.value for one in Format], default="concours")
    parser.add_argument("--duplicate", action="store_true")
    parser.add_argument("--latency", type=float, default=0, help="seconds added to each request")
    parser.add_argument("--pairings", action="store_true", help="only pair, at every size")
    asked = vars(parser.parse_args())
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.platform()}")
    if asked.pop("pairings"):
        failed = measure_pairings(range(2, MOST_PEOPLE + 1))
    else:
        failed = measure_pairings(SIZES) + asyncio.run(measure_evening(**asked))
    sys.exit("\n".join(f"Failed: {one}" for one in failed) or 0)
