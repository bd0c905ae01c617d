"""Keeping puzzles ready: the starter set at first, then new ones as those are used."""

from functools import partial

from bot.features.puzzles.starter import fresh_seeds, starter_set
from bot.features.puzzles.store import PuzzleStore
from bot.runtime.background import Background
from bot.runtime.pool import Thinkers, Urgency
from engine.coaching.puzzles import search
from engine.game.rules import RULE_SETS

RESERVE = {True: 8, False: 4}
"""How many traps, and other puzzles, that nobody has seen are kept for each rule set in use."""


class Stock:
    def __init__(self, store: PuzzleStore, thinkers: Thinkers, background: Background) -> None:
        self._store = store
        self._thinkers = thinkers
        self._background = background
        self._topping_up: set[str] = set()

    async def open(self, game: str) -> None:
        """Give a rule set its starter set, if it has no puzzle yet."""
        if not await self._store.has_stock(game):
            await self._store.add(await self._thinkers.run(partial(starter_set, game)))

    def top_up(self, game: str) -> None:
        """Replace what has been used. Processes that both do so only make one or two too many."""
        if game not in self._topping_up:
            self._topping_up.add(game)
            task = self._background.start(self._fill(game), f"making {game} puzzles")
            task.add_done_callback(lambda _: self._topping_up.discard(game))

    async def _fill(self, game: str) -> None:
        await self._thinkers.until_compiled()
        while lacking := [
            trap for trap, most in RESERVE.items() if await self._store.unseen(game, trap) < most
        ]:
            for trap in lacking:
                step = search(RULE_SETS[game], fresh_seeds(), trap).__next__
                # One position a job, so that a table never waits behind a whole search.
                while not (puzzle := await self._thinkers.run(step, Urgency.LEISURE)):
                    continue
                await self._store.add([puzzle])
