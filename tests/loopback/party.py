"""Scripted people who play from their hands, and one to four of them at a table."""

import asyncio
import random
import time
from contextlib import suppress
from functools import partial


class Player:
    """Plays a random legal move after thinking `think` seconds, give or take half.

    `choose(moves)` picks a move instead of chance. If the hand stays as it is for `patience`
    seconds, they click again, or with no move to click, await `when_idle()`: that is where a test
    reopens a lost hand or asks for the next deal.
    """

    def __init__(self, person, *, think=0.0, seed=0, patience=5.0, choose=None, when_idle=None):
        self.person, self.think, self.patience = person, think, patience
        self._chance = random.Random(seed)
        self._choose = choose or self._chance.choice
        self._when_idle = when_idle
        self._stopped = False
        self.clicks = []  # Their interactions, with the timings.
        self.played = []  # The moves of the clicks that were acknowledged.
        self.updates = []  # The seconds from each of those until the hand showed its effect.
        self.turns = []  # For each click: the button, and when it appeared by `time.time()`.

    def stop(self):
        self._stopped = True
        self.person.changed.notify()
        self.person.loopback.changed.notify()

    async def play(self, *, moves=None, done=None, clicks=2000, within=60.0):
        """Play until `moves` more are acknowledged, `done()` holds or `stop()` is called.

        Raise TimeoutError after `within` seconds, and AssertionError after `clicks` clicks.
        """
        goal = None if moves is None else len(self.played) + moves
        most = len(self.clicks) + clicks
        self._stopped = False
        # Public messages can end the game too, but watching for them costs more.
        signal = self.person.loopback.changed if done else self.person.changed

        def over():
            return self._stopped or len(self.played) == goal or bool(done and done())

        async def wait(predicate, seconds):
            with suppress(TimeoutError):
                return await signal.until(lambda: over() or predicate(), seconds)
            return False

        ends = time.monotonic() + within
        while not over():
            if (left := ends - time.monotonic()) <= 0:
                seen = f"{self.person.hand!r}. {self.person.loopback.describe()}"
                raise TimeoutError(f"{self.person.name} ran out of time, holding {seen}")
            if not await wait(self._offered, min(self.patience, left)):
                if self._when_idle:
                    async with asyncio.timeout(left):
                        await self._when_idle()
                continue
            appeared = time.time()
            if not over():
                await asyncio.sleep(min(self.think * self._chance.uniform(0.5, 1.5), left))
            if over() or not (offered := self._offered()):
                continue
            assert len(self.clicks) < most, f"{self.person.name} has clicked {clicks} times"
            move = self._choose(list(offered))
            click = self.person.click(self.person.hand, offered[move])
            self.clicks.append(click)
            self.turns.append((offered[move].custom_id, appeared))
            if await click.acknowledged():
                self.played.append(move)
                self.person.loopback.changed.notify()
                await wait(partial(self._moved_on, offered[move]), min(self.patience, left))
                self.updates.append(time.monotonic() - click.sent_at)
        return self.played

    def _offered(self):
        hand = self.person.hand
        return hand.moves if hand else {}

    def _moved_on(self, clicked):
        return clicked not in self._offered().values()


_SIDES = ("opponent", "partner", "opponent")


def button(shown, action):
    """Find a message's enabled control by its action, such as `deal`, in any language."""
    controls = shown.controls if shown else ()
    start = f"belote:{action}:"
    return next((c for c in controls if c.custom_id.startswith(start) and not c.disabled), None)


class Party:
    """`options` are those of `/belote start`. The first person is the host."""

    def __init__(self, channel, size, *, think=0.0, seed=0, locale="en-US", names=(), **options):
        self.channel, self.options = channel, options
        names = names or [f"{name} {seed}" for name in ("Anne", "Bruno", "Chloé", "Denis")]
        self.people = [channel.add_person(name, locale=locale) for name in names[:size]]
        self.players = [
            Player(person, think=think, seed=4 * seed + place)
            for place, person in enumerate(self.people)
        ]
        self.host = self.people[0]
        # Where the server lacks the app, only the host has it.
        self.host.installed = not (channel.guild and channel.guild.has_commands)
        self.table_id = None
        self.refusal = None
        self._hands = {}

    @property
    def table(self):
        """The newest public message with a picture, or a table in text."""
        shown = reversed(self.channel.messages)
        return next(
            (m for m in shown if m.attachments or button(m, "log") or button(m, "deal")), None
        )

    @property
    def over(self):
        """Whether every hand shows the end of the match."""
        hands = [self._hands.get(person) for person in self.people]
        return all(button(hand, "rematch") for hand in hands)

    @property
    def to_move(self):
        return next((one for one in self.people if one.hand and one.hand.moves), None)

    async def seat(self, within=30):
        """Open a lobby and seat everyone. Return False, keeping `refusal`, if the bot refuses."""
        start = self.host.slash("belote start", **self.options)
        first = await self.host.until(lambda: [m for m in start.replies if m.owner], within)
        if not (deal := button(first[0], "deal")):
            self.refusal = first[0].text
            return False
        self.table_id = int(deal.custom_id.rstrip(".").split(":")[2])
        self._hands = {self.host: first[0]}
        for person, side in zip(self.people[1:], _SIDES, strict=False):
            click = person.click(self.table, button(self.table, side))
            self._hands[person] = await click.reply(within)
        return True

    async def deal(self, within=30):
        """Seat everyone and deal. Return False if the bot refuses the table."""
        if not await self.seat(within):
            return False
        hand = self._hands[self.host]
        self.host.click(hand, button(hand, "deal"))
        await self.host.until(lambda: self.host.hand is hand, within)
        return True

    async def turn(self, within=30):
        """Wait until one of them has a move to make, and return them."""
        return await self.host.loopback.until(lambda: self.to_move, within)

    async def play(self, *, moves=None, within=60.0):
        """Play until the match is over, or until they have made that many more moves."""
        goal = None if moves is None else self.played + moves
        playing = [asyncio.create_task(one.play(within=within)) for one in self.players]
        if goal is None:
            ending = asyncio.create_task(self._ending(within))
        else:
            reached = self.host.loopback.until(lambda: self.played >= goal or self.over, within)
            ending = asyncio.create_task(reached)
        try:
            done, _ = await asyncio.wait([ending, *playing], return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in (ending, *playing):
                task.cancel()
            await asyncio.gather(ending, *playing, return_exceptions=True)

    @property
    def played(self):
        return sum(len(player.played) for player in self.players)

    def follow_hands(self):
        """Take note of hands that have been asked for again."""
        self._hands = {person: person.hand for person in self.people}

    async def _ending(self, within):
        for person, hand in self._hands.items():
            await person.until(lambda hand=hand: button(hand, "rematch"), within)
