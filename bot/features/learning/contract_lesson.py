"""The tutor on a contract that was bid for: how far it has got, and why it scores as it does."""

from collections.abc import Iterator

from engine.coaching.contract import Fate, progress
from engine.game.bid_count import COINCHE_FLAT, MULTIPLIERS
from engine.game.moves import CAPOT_BID
from engine.game.options import VariantName
from engine.game.rules import Rules
from engine.game.scoring import DEAL_POINTS, Count, Outcome
from engine.game.seats import Team
from engine.game.view import View
from render.style import Say


def progress_line(say: Say, view: View) -> str:
    """Say what the takers have, and what they still need."""
    assert view.contract
    now, value = progress(view), view.contract.value
    side = "us" if view.seat and view.seat.team is view.contract.taker.team else "them"
    if now.fate is not Fate.OPEN:
        return say("progress-made" if now.fate is Fate.MADE else "progress-failed", side=side)
    if value == CAPOT_BID:
        return say("progress-capot", side=side)
    return say(
        "progress-open",
        side=side,
        game=view.rules.variant,
        has=now.takers,
        value=value,
        against=now.defenders,
        left=now.left,
    )


def decides(say: Say, view: View, winners: Team, points: int) -> Iterator[str]:
    """Say so if the trick on the table, once won by a team, settles the contract."""
    if not (view.contract and view.contract.value) or progress(view).fate is not Fate.OPEN:
        return
    if (fate := progress(view, (winners, points)).fate) is not Fate.OPEN:
        yield say("prospect-makes" if fate is Fate.MADE else "prospect-breaks")


def why_that_score(say: Say, rules: Rules, count: Count) -> str:
    """Give the rule behind the score. The count itself says what decided the contract."""
    assert count.contract
    contract, made = count.contract, count.outcome is Outcome.MADE
    capot = made and count.capot is not None
    if made and not contract.doubling:
        key = "tutor-bid-capot" if capot else "tutor-bid-made"
        return say(key, value=contract.value, points=rules.capot_points)
    tricks = rules.capot_points if capot else DEAL_POINTS
    if rules.variant is VariantName.COINCHE:
        tricks += COINCHE_FLAT - DEAL_POINTS
    key = "tutor-bid-made-doubled" if made else "tutor-bid-failed"
    told = say(key, game=rules.variant, tricks=tricks, value=contract.value)
    if not contract.doubling:
        return told
    times = MULTIPLIERS[rules.variant][contract.doubling]
    return f"{told} {say('tutor-bid-multiplied', game=rules.variant, times=times)}"
