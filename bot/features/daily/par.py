"""The par: what Hard scores from the player's seat."""

from functools import partial

from bot.features.daily.score import daily_score
from bot.runtime.pool import Pool, Urgency
from bot.table.state import TableState
from engine.game.match import Match
from engine.players import choose


async def play_par(thinkers: Pool, attempt: TableState) -> int:
    """Play an attempt's deals with computers alone, one move a job, giving way to real tables."""
    match = Match.start(attempt.match.rules, attempt.match.seed)
    while not match.over:
        if (seat := match.deal.turn) is None:
            match = match.next_deal()
            continue
        # In the player's seat this is their stand-in's level, which is Hard.
        think = partial(choose, attempt.level_of(seat), match.view(seat), match.seed.key)
        match = match.play((await thinkers.run(think, Urgency.LEISURE)).move)
    return daily_score(match.rules, match.sheet).total
