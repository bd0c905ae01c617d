"""Running analyses one move at a time, within limits, and caching the latest."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from cachetools import LRUCache

from bot import clock
from bot.clock import Expiring
from bot.errors import Refusal
from bot.features.learning.past import PastDeal
from bot.messages.text import countdown
from bot.runtime.pool import Thinkers, Urgency
from bot.runtime.rate_limiter import Window
from engine.coaching.review import ReviewedMove, findings
from engine.game.seats import Seat

AT_ONCE_A_SERVER = 4
AT_ONCE = 12
"""The most reviews being analysed at once. Each person may have only one."""
DEALS_A_PERSON = 120
"""The most deals analysed for one person in an hour."""
_HOUR = 3600
REMEMBERED = 512
"""How many analysed deals are cached."""

_Key = tuple[int, int, Seat, frozenset[int]]


class ReviewQueue:
    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._cache = LRUCache[_Key, tuple[ReviewedMove, ...]](REMEMBERED)
        self._scope_by_user: dict[int, int] = {}
        """The server of each person whose review is being analysed."""
        self._quotas = Expiring[int, Window](_HOUR)
        """By person, the deals analysed in the last hour."""

    def knows(self, table_id: int, deal: PastDeal, seat: Seat, judged: bool) -> bool:
        return _key(table_id, deal, seat, judged) in self._cache

    @contextmanager
    def admit(self, scope: int, user_id: int, deals: int) -> Iterator[None]:
        """Reserve a slot to analyse this many deals for a person, or refuse if a limit is hit."""
        if not deals:
            yield
            return
        self._thinkers.require_compiled()
        if user_id in self._scope_by_user:
            raise Refusal("refuse-review-yours")
        servers = list(self._scope_by_user.values())
        if len(servers) >= AT_ONCE or servers.count(scope) >= AT_ONCE_A_SERVER:
            raise Refusal("refuse-review-busy")
        self._spend_quota(user_id, deals)
        self._scope_by_user[user_id] = scope
        try:
            yield
        finally:
            del self._scope_by_user[user_id]

    async def analyse(
        self, table_id: int, deal: PastDeal, seat: Seat, judged: bool
    ) -> tuple[ReviewedMove, ...]:
        """Analyse a finished deal for a seat, judging its person's own moves if asked to."""
        key = _key(table_id, deal, seat, judged)
        if key not in self._cache:
            work = findings(deal.start, deal.moves, seat, key[-1], deal.agreement_of(seat))
            found = []
            # One move a job, so that a table never waits behind a whole deal.
            while finding := await self._thinkers.run(lambda: next(work, None), Urgency.LEISURE):
                found.append(finding)
            self._cache[key] = tuple(found)
        return self._cache[key]

    def _spend_quota(self, user_id: int, deals: int) -> None:
        hour = self._quotas[user_id] = self._quotas.get(user_id) or Window(DEALS_A_PERSON, _HOUR)
        if wait := hour.wait(spare=deals - 1):
            again = clock.now() + timedelta(seconds=wait)
            raise Refusal("refuse-review-spent", countdown=countdown(again))
        hour.spend(deals)


def _key(table_id: int, deal: PastDeal, seat: Seat, judged: bool) -> _Key:
    return table_id, deal.number, seat, deal.made_by(seat if judged else None)
