"""The tables of the load benchmark, and what their people saw and when."""

import asyncio
import random
import re
import time
from bisect import bisect
from collections import Counter, defaultdict
from itertools import pairwise

from bot.languages import language
from bot.messages.cards import card_name
from engine.game.cards import PACK
from tests.loopback.audit import query
from tests.loopback.messages import Control, Message
from tests.loopback.party import Party, Player, button
from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback

THINK_SECONDS = 3.0
# As long as a count lasts with several people.
COUNT_SECONDS = 7.7
TABLES_A_SERVER = 5
# Short matches too, so that many end and are replaced during the run.
TARGETS = (501, 101, 301)
RETRY_SECONDS = 20
_BIDS_MADE = 0.25
_AUCTION_BUTTON = re.compile(r"belote:(pick|move):[\d:]+:((?:\d{2,3})?[SHDCNA])\.?")
_NAMES = {str(card): [card_name(language(code), card) for code in ("en", "fr")] for card in PACK}
# A frame that arrives this soon after a card may have been drawn before it.
_IN_FLIGHT_SECONDS = 1


class Bidder(Player):
    """In an open auction, mostly passes, and else bids the least in any trumps: two taps."""

    def __init__(self, like: Player, seed: int) -> None:
        super().__init__(like.person, think=like.think, seed=seed, choose=self._pick)
        self._whim = random.Random(seed)
        self._chosen_from: dict[str, Control] = {}

    def _offered(self) -> dict[str, Control]:
        controls = self.person.hand.controls if self.person.hand else ()
        found = {one: _AUCTION_BUTTON.fullmatch(one.custom_id) for one in controls}
        bids = {bid[2]: one for one, bid in found.items() if bid and not one.disabled}
        return bids | super()._offered()

    def _moved_on(self, clicked: Control) -> bool:
        # The first tap's button is still there once the values are shown.
        return self._offered() != self._chosen_from

    def _pick(self, moves: list[str]) -> str:
        self._chosen_from = self._offered()
        if "pass" not in moves:
            return self._whim.choice(moves)
        if moves[0][0].isdigit():
            return moves[0]
        return self._whim.choice(moves) if self._whim.random() < _BIDS_MADE else "pass"


async def _play(party: Party) -> None:
    """Play a match out. A lone player's count waits for them, so they press Next deal."""

    async def ask_for_deals() -> None:
        host = party.host
        while len(party.people) == 1:
            await host.until(lambda: button(host.hand, "next-deal"), 3600)
            await asyncio.sleep(COUNT_SECONDS)
            if onward := button(host.hand, "next-deal"):
                host.click(host.hand, onward)
            await host.until(lambda: not button(host.hand, "next-deal"), 3600)

    asking = asyncio.create_task(ask_for_deals())
    try:
        await party.play(within=3600)
    finally:
        asking.cancel()


class Crowd:
    def __init__(self, loopback: Loopback, bot: BotProcess, tables: int, coinche: bool) -> None:
        """With `coinche`, a third of the tables play it."""
        self.loopback, self.bot = loopback, bot
        servers = [loopback.add_guild() for _ in range(0, tables, TABLES_A_SERVER)]
        self.parties = [
            Party(
                servers[number // TABLES_A_SERVER].add_channel(),
                1 + number % 4,
                think=THINK_SECONDS,
                seed=number,
                locale="fr" if number % 5 else "en-US",
                level="hard",
                target=TARGETS[number % len(TARGETS)],
            )
            for number in range(tables)
        ]
        for number, party in enumerate(self.parties):
            if coinche and number // len(TARGETS) % 3 == 0:
                party.options |= {"rules": "coinche", "target": 2 * party.options["target"]}
                party.players = [
                    Bidder(one, 4 * number + place) for place, one in enumerate(party.players)
                ]
        self.players = [player for party in self.parties for player in party.players]
        for player in self.players:
            player.patience = 30
        self.seated: set[Party] = set()
        self.events: Counter[str] = Counter()
        self.refusals: Counter[str] = Counter()
        self._party_at: dict[int, Party] = {}
        self._frames: dict[object, list[tuple[float, str]]] = defaultdict(list)
        """By person, or by channel: when each picture arrived, and its alt text."""
        loopback.on_show = self._note

    async def keep_playing(self, party: Party, after: float) -> None:
        await asyncio.sleep(after)
        while True:
            try:
                if not await party.deal():
                    self.refusals[party.refusal] += 1
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                self.seated.add(party)
                self._party_at[party.table_id] = party
                await _play(party)
            except TimeoutError:
                self.events["gave up"] += 1
                return
            finally:
                self.seated.discard(party)
            self.events["ended"] += 1

    def turn_delays(self, since: float) -> list[float]:
        """Give the time from each stored move until the next player's hand offered theirs."""
        rows = query(self.bot.db, "SELECT table_id, deal, number + 1, at FROM moves")
        stored = {tuple(row[:3]): row[3] for row in rows}
        # Backwards, so that the first of a bid's two taps is the one that is kept.
        offered = {
            tuple(map(int, custom_id.split(":")[2:5])): appeared
            for player in self.players
            for custom_id, appeared in reversed(player.turns)
        }
        return [shown - at for key, shown in offered.items() if (at := stored.get(key, 0)) > since]

    def computer_delays(self, since: float) -> list[float]:
        """Give the time that each computer's move came after the one before, pauses included."""
        sql = (
            "SELECT at - lag(at) OVER (PARTITION BY table_id, deal ORDER BY number), author"
            " FROM moves WHERE at > ?"
        )
        return [
            gap for gap, author in query(self.bot.db, sql, since) if gap and author == "computer"
        ]

    def public_lags(self, since: float, until: float) -> list[float]:
        """At the tables with several people, give the time from each card until the public table
        had caught up with it."""
        lags = []
        for party, card, at, _ in self._cards(since, until):
            if len(party.people) > 1:
                caught_up = (
                    shown
                    for shown, alt in self._after(party.channel, at)
                    if shown - at > _IN_FLIGHT_SECONDS or _names(alt, card)
                )
                lags.append(next(caught_up, time.time()) - at)
        return lags

    def tricks_shown(self, since: float, until: float) -> tuple[int, int]:
        """Count the finished tricks that a hand showed before the next card, and all of them."""
        cards, shown = self._cards(since, until), []
        for (party, card, at, place), (_, _, next_at, _) in pairwise(cards):
            if place % 4 == 0 and place < len(PACK) and next_at > at:
                for person in party.people:
                    frames = self._after(person, at)
                    shown.append(any(t < next_at and _names(alt, card) for t, alt in frames))
        return sum(shown), len(shown)

    def frames(self, since: float) -> tuple[int, int]:
        """Count the pictures shown in hands, and in channels."""
        channels, counts = {party.channel for party in self.parties}, Counter[bool]()
        for place, frames in self._frames.items():
            counts[place in channels] += len(frames) - bisect(frames, (since, ""))
        return counts[False], counts[True]

    def _note(self, message: Message) -> None:
        if message.alt_texts:
            frame = time.time(), message.alt_texts[0]
            self._frames[message.owner or message.channel].append(frame)

    def _after(self, place: object, at: float) -> list[tuple[float, str]]:
        frames = self._frames[place]
        first = bisect(frames, (at, ""))
        return frames[first : first + 10]

    def _cards(self, since: float, until: float) -> list[tuple[Party, str, float, int]]:
        """List the cards played, by table and in order, each with its place in its deal."""
        rows = query(
            self.bot.db,
            "SELECT table_id, move, at,"
            " row_number() OVER (PARTITION BY table_id, deal ORDER BY number)"
            " FROM moves WHERE length(move) = 2 ORDER BY table_id, deal, number",
        )
        return [
            (self._party_at[table], card, at, place)
            for table, card, at, place in rows
            if since < at < until and table in self._party_at
        ]


def _names(alt: str, card: str) -> bool:
    return any(name in alt for name in _NAMES[card])
