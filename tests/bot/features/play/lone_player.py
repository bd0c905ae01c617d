"""One person who never thinks, against the computers, on the simulated clock."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bot.delivery.sender import Sender

_GLANCE_SECONDS = 1


@dataclass
class Sitting:
    waited: float = 0
    """Seconds from each tap to the frame that offered the next."""
    played: int = 0
    passed: int = 0
    taps: Counter = field(default_factory=Counter)
    tricks: dict = field(default_factory=dict)
    """The seconds for which each finished trick was on the hand, or None if a tap cleared it."""


class LonePlayer:
    """Passes, plays the first legal card, and presses the given shortcuts when they are offered."""

    def __init__(self, person, monkeypatch, shortcuts=("next-deal",), taps_forced=True):
        self.person, self.world = person, person.world
        self.shortcuts, self.taps_forced = shortcuts, taps_forced
        self.sitting = Sitting()
        self._trick = self._offered_at = None
        edit = Sender.edit_hand_once

        async def edit_and_look(sender, *arguments):
            await edit(sender, *arguments)
            self._look()

        monkeypatch.setattr(Sender, "edit_hand_once", edit_and_look)

    async def play(self, deals):
        """Play a match of so many played deals, up to its last count."""
        env, sitting = self.world.env, self.sitting
        await self.person.slash("start", deals=deals)
        await self.person.act(self.world.table, "deal")
        [table] = env.bot.app.tables.loaded
        tapped_at = env.now()
        self._look()
        while not any(":download:" in one["custom_id"] for one in self.person.hand.buttons):
            if not (offer := self._offer()):
                await self.world.wait(_GLANCE_SECONDS)
                continue
            sitting.waited += (self._offered_at - tapped_at).total_seconds()
            sitting.taps[offer] += 1
            tapped_at, self._offered_at, self._trick = env.now(), None, None
            person = self.person
            await (person.play() if offer == "move" else person.act(person.hand, offer))
            env.forget_history()
        sitting.waited += (self._shown_at - tapped_at).total_seconds()
        sitting.played = sum(bool(count.contract) for count in table.state.match.sheet.counts)
        sitting.passed = table.state.match.number - sitting.played
        return sitting

    def _offer(self):
        hand = self.person.hand
        actions = {
            one["custom_id"].split(":")[1] for one in hand.buttons if not one.get("disabled")
        }
        shortcut = next((one for one in self.shortcuts if one in actions), None)
        return shortcut or ("move" if len(hand.moves) >= 2 - self.taps_forced else None)

    def _look(self):
        now, alt = self.world.env.now(), self.person.hand.alt
        self._shown_at = now
        self._offered_at = (self._offered_at or now) if self._offer() else None
        found = "On the table" not in alt and re.search(r"(deal \d+).*(Last trick.*?\)\.)", alt)
        trick = found.groups() if found else None
        if self._trick and self._trick[0] != trick:
            self.sitting.tricks[self._trick[0]] = (now - self._trick[1]).total_seconds()
            self._trick = None
        if trick and trick not in self.sitting.tricks:
            self.sitting.tricks[trick], self._trick = None, (trick, now)
