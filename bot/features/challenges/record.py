"""A person's duels and league weeks, in `/belote stats`."""

import asyncio
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from bot.features.challenges.challenge import final_placing
from bot.features.challenges.store import ChallengeStore, read_contender
from bot.features.rankings.stats import StatsAsked
from bot.messages.message import lines
from bot.table.policy import Placing
from render.style import Say


async def add_record(store: ChallengeStore, event: StatsAsked) -> None:
    request, person, _, parts = event
    if rows := await store.past_fields(request.scope, person.id):
        # Off the event loop, as a keen player has hundreds.
        by_kind = await asyncio.to_thread(_placings, rows)
        if by_kind:
            parts.append(lines(*_record_lines(request.say, by_kind)))


def _placings(rows: Iterable[sqlite3.Row]) -> dict[str, list[Placing]]:
    by_kind: dict[str, list[Placing]] = {}
    for (table_id, kind, deals), field in groupby(
        rows, itemgetter("own_table", "kind", "deal_limit")
    ):
        if (placing := final_placing(map(read_contender, field), deals, table_id)).rank:
            by_kind.setdefault(kind, []).append(placing)
    return by_kind


def _record_lines(say: Say, by_kind: dict[str, list[Placing]]) -> Iterator[str]:
    yield f"### {say('stats-challenges-title')}"
    for kind, placings in sorted(by_kind.items()):
        wins = sum(one.won for one in placings)
        told = say("stats-challenges", kind=kind, played=len(placings), wins=wins)
        draws = sum(one.drawn for one in placings)
        yield say("stats-challenge-draws", record=told, draws=draws) if draws else told
