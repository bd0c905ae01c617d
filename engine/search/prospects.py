"""A team's chance of winning the match, from the score."""

import numpy as np

from engine.search.compiling import compiled
from engine.search.knowledge import TURNED_CARD, Terms

_NEAR_END = 26
"""How near the target a team must be, in steps, for the match to count more than the points."""
_LAST_DEALS = 4
"""The same in deals, for a match of so many."""
_FARTHEST = 50
"""In steps. A team that needs or leads by more is treated as needing or leading by this much."""
_SCORES = {
    (0, 16): 16,
    (9, 7): 11,
    (10, 6): 11,
    (11, 5): 12,
    (12, 4): 13,
    (13, 3): 12,
    (14, 2): 10,
    (15, 1): 9,
    (25, 0): 6,
}
"""How many of 100 deals between Mediums give the takers and the defenders each score, in tens."""
_BELOTE = {0: 5, 2: 1}
"""The odds on what belote adds for the takers."""
_TAKES = [
    (takers + belote, defenders, often * odds)
    for (takers, defenders), often in _SCORES.items()
    for belote, odds in _BELOTE.items()
]
_BIDS = {
    (0, 13): 12,
    (0, 14): 8,
    (0, 19): 4,
    (9, 4): 6,
    (10, 3): 17,
    (11, 2): 20,
    (12, 1): 14,
    (14, 1): 7,
    (18, 0): 11,
    (20, 0): 1,
}
"""The same, roughly, where contracts are bid for: the two scores in twenties, and how often."""
_OUTCOMES = [
    [*rows, *((other, one, often) for one, other, often in rows)]
    for rows in (_TAKES, [(*scores, often) for scores, often in _BIDS.items()])
]
"""Either team is as likely to take."""


def _chances(outcomes: list[tuple[int, int, int]]) -> list[list[int]]:
    """Work back from the end of a match to a target."""
    total = sum(weight for _, _, weight in outcomes)
    table = [[0] * (_FARTHEST + 1) for _ in range(_FARTHEST + 1)]
    for ours in range(1, _FARTHEST + 1):
        for theirs in range(1, _FARTHEST + 1):
            chance = 0
            for we_score, they_score, weight in outcomes:
                we_need, they_need = ours - we_score, theirs - they_score
                over = we_need <= 0 or they_need <= 0
                chance += weight * (
                    _decided(we_need, they_need) if over else table[we_need][they_need]
                )
            table[ours][theirs] = chance // total
    return table


def _chances_by_lead(outcomes: list[tuple[int, int, int]]) -> list[list[int]]:
    """Work back from the end of a match of so many deals."""
    total = sum(weight for _, _, weight in outcomes)
    leads = range(-_FARTHEST, _FARTHEST + 1)
    table = [[_decided(0, lead) for lead in leads]]
    for _ in range(_LAST_DEALS):
        later = np.pad(table[-1], _FARTHEST, "edge")
        sums = sum(weight * np.roll(later, theirs - ours) for ours, theirs, weight in outcomes)
        table.append(list(np.asarray(sums)[_FARTHEST:-_FARTHEST] // total))
    return table


@compiled
def _decided(we_need: int, they_need: int) -> int:
    return 5000 if we_need == they_need else 10_000 if we_need < they_need else 0


_CHANCES = np.array([_chances(outcomes) for outcomes in _OUTCOMES], np.int64)
_BY_LEAD = np.array([_chances_by_lead(outcomes) for outcomes in _OUTCOMES], np.int64)


@compiled
def _step(terms: Terms) -> int:
    """Return the points that the tables count in. A deal scores about double when it is bid for."""
    return 10 if terms.variant == TURNED_CARD else 20


@compiled
def near_end(terms: Terms) -> bool:
    """Tell whether the match counts more than the points."""
    if terms.deals_left:
        return terms.deals_left <= _LAST_DEALS
    return min(terms.needed[0], terms.needed[1]) <= _NEAR_END * _step(terms)


@compiled
def chance_after(terms: Terms, team: int, ours: int, theirs: int, trickless: int) -> int:
    """Return a team's chance in 10,000 of winning the match, once a deal has scored so.

    `trickless` has a bit for each team that took no trick: both, if the deal was passed.
    """
    we_need, they_need = terms.needed[team] - ours, terms.needed[team ^ 1] - theirs
    step, table = _step(terms), int(terms.variant != TURNED_CARD)
    if terms.deals_left:
        deals = terms.deals_left - (trickless != 3)
        if not deals:
            return _decided(we_need, they_need)
        lead = min(max((they_need - we_need + step // 2) // step, -_FARTHEST), _FARTHEST)
        return int(_BY_LEAD[table, deals, _FARTHEST + lead])
    least = min(we_need, they_need)
    if least <= 0:
        leaders = team if we_need == least else team ^ 1
        if not (terms.trick_to_win and trickless >> leaders & 1):
            return _decided(we_need, they_need)
        # Another deal is played, in which the others must overtake the leaders.
        we_need, they_need = we_need + 1 - least, they_need + 1 - least
    steps = min((we_need + step - 1) // step, _FARTHEST)
    return int(_CHANCES[table, steps, min((they_need + step - 1) // step, _FARTHEST)])
