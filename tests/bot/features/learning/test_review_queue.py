from contextlib import ExitStack
from datetime import timedelta

import pytest

from bot import clock
from bot.errors import Refusal
from bot.features.learning import review_queue as limits
from bot.features.learning.past import PastDeal
from bot.features.learning.review_queue import ReviewQueue
from bot.runtime.pool import Urgency
from bot.table.state import Entry
from bot.table.terms import Author
from engine.game.match import Match
from engine.game.moves import PASS
from engine.game.rules import CLASSIC
from engine.game.scoring import Count
from engine.game.seats import Seat
from engine.game.seed import Seed
from engine.game.sheet import Sheet


class CountingPool:
    def __init__(self):
        self.jobs = []

    def require_compiled(self):
        pass

    async def run(self, job, urgency):
        self.jobs.append(urgency)
        return job()


def refusal(reviews, guild_id, user_id, deals=1):
    try:
        with reviews.admit(guild_id, user_id, deals):
            return None
    except Refusal as refused:
        return refused.key


def test_a_person_a_server_and_the_bot_each_have_so_many_reviews_at_once():
    reviews = ReviewQueue(CountingPool())
    with ExitStack() as waiting:
        for user_id in range(limits.AT_ONCE_A_SERVER):
            waiting.enter_context(reviews.admit(1, user_id, 1))
        assert refusal(reviews, 2, 0) == "refuse-review-yours"
        assert refusal(reviews, 1, 99) == "refuse-review-busy"
        assert refusal(reviews, 2, 99) is None
        for user_id in range(limits.AT_ONCE_A_SERVER, limits.AT_ONCE):
            waiting.enter_context(reviews.admit(user_id, user_id, 1))
        assert refusal(reviews, 2, 99) == "refuse-review-busy"
        assert refusal(reviews, 1, 0, deals=0) is None
    assert refusal(reviews, 1, 0) is None


def test_a_failed_review_gives_its_place_back():
    reviews = ReviewQueue(CountingPool())
    with pytest.raises(OSError, match="lost"), reviews.admit(1, 1, 1):
        raise OSError("lost")
    assert refusal(reviews, 1, 1) is None


def test_a_person_has_so_many_deals_an_hour(monkeypatch):
    reviews, later = ReviewQueue(CountingPool()), clock.monotonic() + 61 * 60
    assert refusal(reviews, 1, 1, limits.DEALS_A_PERSON) is None
    assert (refusal(reviews, 1, 1), refusal(reviews, 1, 2)) == ("refuse-review-spent", None)
    yesterday = clock.now() - timedelta(days=1)
    monkeypatch.setattr(clock, "now", lambda: yesterday)
    monkeypatch.setattr(clock, "monotonic", lambda: later)
    assert refusal(reviews, 1, 1) is None


async def test_a_deal_is_analysed_once_at_leisure_and_only_the_latest_are_kept(monkeypatch):
    monkeypatch.setattr(limits, "REMEMBERED", 2)
    start = Match.start(CLASSIC, Seed(bytes(32)))
    seats = start.deal.auction.order * 2
    entries = tuple(Entry(seat, PASS, clock.now(), Author.COMPUTER) for seat in seats)
    deal, pool = PastDeal(start, entries, Sheet((Count(),))), CountingPool()
    reviews = ReviewQueue(pool)
    for table_id in (1, 2, 1, 3):
        assert len(await reviews.analyse(table_id, deal, Seat.SOUTH, False)) == 2
    assert pool.jobs == [Urgency.LEISURE] * 9
    assert [reviews.knows(one, deal, Seat.SOUTH, False) for one in (1, 2, 3)] == [True, False, True]
