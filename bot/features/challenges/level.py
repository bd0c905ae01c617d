"""A person's level: their margin over par in their latest challenge deals, and what costs most.

*Par* is the margin that the computer partner makes with the same cards, so the cards' luck cancels.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import NamedTuple

from pydantic import TypeAdapter

from bot import clock
from bot.features.challenges.attempts import play_alone
from bot.features.challenges.challenge import SEAT
from bot.features.learning.past import Past
from bot.features.rankings.stats import StatsAsked
from bot.messages.message import Illustration, Part, lines, small
from bot.messages.text import margin_text
from bot.runtime.background import Background
from bot.runtime.pool import Thinkers, Urgency
from bot.store.database import Database
from bot.store.tables import TableStore
from bot.table.state import TableState
from engine.coaching.judging import Slip, judge, slip_of
from engine.game.match import Match
from engine.game.rules import AUCTIONED, OPTIONS
from engine.game.sheet import Sheet
from render.challenges import level_picture
from render.style import Style

LEVEL_DEALS = 100
TREND_DEALS = 20
"""Each point of the chart is the mean of this many deals. Fewer make only a provisional level."""
AUCTION_SCALE = 3
"""A margin at contrée or coinche is about this many times a classic one."""
_STATS_WAIT_SECONDS = 2
_MOST_DEALS = max(OPTIONS["deal_limit"].limits or ())


class MeasuredDeal(NamedTuple):
    """It is stored as a list, in this order."""

    over_par: float
    costs: dict[Slip, float]


_MEASURED = TypeAdapter(list[MeasuredDeal])


@dataclass
class Levels:
    database: Database
    tables: TableStore
    thinkers: Thinkers
    background: Background

    def __post_init__(self) -> None:
        self._measuring: dict[tuple[int, int], asyncio.Task[None]] = {}

    def catch_up(self, scope: int, user_id: int) -> asyncio.Task[None]:
        """Measure those of a person's latest attempts that are not yet, in the background."""
        if (key := (scope, user_id)) not in self._measuring:
            task = self.background.start(self._measure_all(*key), "measuring a level")
            self._measuring[key] = task
            task.add_done_callback(lambda _: self._measuring.pop(key))
        return self._measuring[key]

    async def add_to_stats(self, event: StatsAsked) -> None:
        request, person, _, parts = event
        own = person.id == request.user_id
        attempts = await self._latest(request.scope, person.id, own)
        if None in attempts.values():
            with suppress(TimeoutError):
                measuring = asyncio.shield(self.catch_up(request.scope, person.id))
                await asyncio.wait_for(measuring, _STATS_WAIT_SECONDS)
            attempts = await self._latest(request.scope, person.id, own)
        deals = [deal for one in reversed(attempts.values()) for deal in one or ()]
        parts += level_parts(request.style, deals[-LEVEL_DEALS:], None in attempts.values())

    async def _latest(
        self, scope: int, user_id: int, with_secret: bool
    ) -> dict[int, list[MeasuredDeal] | None]:
        """Return by table, newest first, enough ended attempts for a level. None is unmeasured."""
        found = await self.database.read(
            "SELECT table_id, measured.deals,"
            " (SELECT count(*) FROM counts WHERE table_id = tables.id) AS played"
            " FROM contenders CROSS JOIN tables ON tables.id = table_id"
            " LEFT JOIN measured_attempts AS measured USING (table_id)"
            " WHERE user_id = ? AND contenders.guild_id = ? AND stage IN ('finished', 'stopped')"
            " AND NOT voided AND played AND (? OR closes_at <= ?)"
            " ORDER BY challenge_id DESC LIMIT ?",
            (user_id, scope, with_secret, clock.now().timestamp(), LEVEL_DEALS),
        )
        attempts, wanted = {}, LEVEL_DEALS
        for table_id, deals, played in found:
            if wanted > 0:
                attempts[table_id] = deals and _MEASURED.validate_json(deals)
            wanted -= played
        return attempts

    async def _measure_all(self, scope: int, user_id: int) -> None:
        await self.thinkers.until_compiled()
        for table_id, deals in (await self._latest(scope, user_id, with_secret=True)).items():
            if deals is None:
                await self.database.run(
                    "REPLACE INTO measured_attempts SELECT id, ? FROM tables WHERE id = ?",
                    (_MEASURED.dump_json(await self._measure(table_id)).decode(), table_id),
                )

    async def _measure(self, table_id: int) -> list[MeasuredDeal]:
        try:
            state = await self.tables.load(table_id, clock.now())
        except ValueError:
            # Its stored match is damaged.
            return []
        if state is None:
            return []
        sheet, rules = state.match.sheet, state.match.rules
        past = Past(state, sheet, await self.tables.deals(table_id))
        scale = AUCTION_SCALE * rules.deal_worth if rules.variant in AUCTIONED else 1
        measured = []
        for number, par in enumerate(await self._par(state), 1):
            deal, costs = past.deal(number), Counter[Slip]()
            for index in sorted(deal.made_by(SEAT)) if deal.replayable else ():
                view, move = deal.view(SEAT, index), deal.moves[index]
                if len(view.legal) > 1:
                    judging = partial(judge, view, state.match.seed.key, move)
                    if mistake := (await self.thinkers.run(judging, Urgency.LEISURE)).mistake:
                        costs[slip_of(move, mistake)] += mistake.points
            over_par = sheet.counts[number - 1].score.margin(SEAT.team) - par
            scaled = {slip: round(cost / scale, 1) for slip, cost in costs.items()}
            measured.append(MeasuredDeal(round(over_par / scale, 1), scaled))
        return measured

    async def _par(self, state: TableState) -> list[int]:
        """Return par for each deal that an attempt finished. Each is played once a challenge."""
        seed, counts = state.match.seed, state.match.sheet.counts[:_MOST_DEALS]
        stored = await self.database.value(
            "SELECT par FROM challenges WHERE seed = ?", (seed.secret,)
        )
        par: list[int] = json.loads(stored or "[]")
        rules = state.match.rules.for_duplicate(_MOST_DEALS)
        for played in range(len(par), len(counts)):
            start = Match.start(rules, seed, Sheet(counts[:played]))
            sheet = (await play_alone(self.thinkers, state, start)).sheet
            par.append(sheet.counts[-1].score.margin(SEAT.team))
            await self.database.run(
                "UPDATE challenges SET par = ? WHERE seed = ? AND json_array_length(par) < ?",
                (json.dumps(par), seed.secret, len(par)),
            )
        return par[: len(counts)]


def level_parts(style: Style, deals: Sequence[MeasuredDeal], pending: bool) -> list[Part]:
    """Word and draw a level, from its deals in the order played."""
    say = style.say
    heading, waiting = f"### {say('level-title')}", small(say("level-pending")) if pending else None
    if not deals:
        return [lines(heading, waiting)] if pending else []
    gaps = [deal.over_par for deal in deals]
    level, costs = margin_text(round(fmean(gaps))), Counter[Slip]()
    for deal in deals:
        costs.update(deal.costs)
    text = lines(
        heading,
        say("level", level=level, deals=len(deals)),
        *(
            say(
                "level-costliest", slip=say(f"slip-{slip}"), points=max(1, round(cost / len(deals)))
            )
            for slip, cost in costs.most_common(1)
        ),
        small(say("level-provisional" if len(deals) < TREND_DEALS else "level-about")),
        waiting,
    )
    window = min(TREND_DEALS, (len(gaps) + 1) // 2)
    trend = [fmean(gaps[end - window : end]) for end in range(window, len(gaps) + 1)]
    if len(trend) < 2:
        return [text]
    first, last = (margin_text(round(one)) for one in (trend[0], trend[-1]))
    told = say("level-trend", first=first, last=last, deals=window)
    draw = partial(level_picture, say("level-chart", deals=window), trend, style)
    return [text, Illustration(say, draw, told, lambda: told)]
