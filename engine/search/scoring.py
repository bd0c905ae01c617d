"""The score of an imagined deal, and what it does to a team's chance of winning the match."""

import numpy as np

from engine.game.moves import CAPOT_BID
from engine.game.open_auction import COINCHE_FLAT, TRICKS_MAJORITY
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS
from engine.search.bits import BELOTES, has, size
from engine.search.compiling import BySeat, ByTeam, compiled
from engine.search.declarations import declared
from engine.search.knowledge import (
    BEST_TEAM_DECLARES,
    BID_SCORES,
    BOTH_SCORE,
    COINCHE,
    EVERYONE_DECLARES,
    MADE_SCORES,
    TURNED_CARD,
    Knowledge,
    Terms,
)
from engine.search.position import PlayRules, Position, other_team, team_of
from engine.search.solver import LOST_ALL, WON_ALL

BOTH_TEAMS = 0b11
"""As a set of teams."""
_NEAR_END = 26
"""How near the target a team must be, in `_step`s, for the match to count more than the points."""
_LAST_DEALS = 4
"""The same in deals, for a match of so many."""
_FARTHEST = 50
"""In steps. A team that needs or leads by more is treated as needing or leading by this much."""
_TRICK_SCORES = {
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
_BELOTE_ODDS = {0: 5, 2: 1}
"""The odds on what belote adds for the takers."""
_TAKE_SCORES = [
    (takers + belote, defenders, frequency * odds)
    for (takers, defenders), frequency in _TRICK_SCORES.items()
    for belote, odds in _BELOTE_ODDS.items()
]
_BOTH_SCORES = {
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
_BID_ONLY_SCORES = {
    (0, 9): 10,
    (0, 12): 10,
    (0, 22): 4,
    (8, 0): 14,
    (9, 0): 16,
    (10, 0): 16,
    (12, 0): 22,
    (14, 0): 6,
    (22, 0): 2,
}
_MADE_ONLY_SCORES = {
    (0, 16): 14,
    (0, 19): 4,
    (0, 33): 4,
    (10, 7): 16,
    (12, 5): 24,
    (14, 3): 18,
    (17, 1): 8,
    (26, 0): 12,
}
"""The same in tens, where only the bid scores, and only the points made."""
_OUTCOMES = [
    [*rows, *((other, one, frequency) for one, other, frequency in rows)]
    for rows in (
        _TAKE_SCORES,
        *(
            [(*scores, frequency) for scores, frequency in table.items()]
            for table in (_BOTH_SCORES, _BID_ONLY_SCORES, _MADE_ONLY_SCORES)
        ),
    )
]
"""Either team is as likely to take."""


def _chances(outcomes: list[tuple[int, int, int]]) -> list[list[int]]:
    """Tabulate the chance of winning a match to a target, by what each team still needs."""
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
    """Tabulate the chance of winning a match of so many deals, by deals left and by lead."""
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
    """Return the chance in 10,000 of having won a match that has ended."""
    return 5000 if we_need == they_need else 10_000 if we_need < they_need else 0


_CHANCES = np.array([_chances(outcomes) for outcomes in _OUTCOMES], np.int64)
_BY_LEAD = np.array([_chances_by_lead(outcomes) for outcomes in _OUTCOMES], np.int64)


@compiled
def _step(terms: Terms) -> int:
    """Return the points that the tables count in. A deal is worth double if its bid scores too."""
    return 20 if terms.variant != TURNED_CARD and terms.scoring == BOTH_SCORE else 10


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
    we_need, they_need = terms.needed[team] - ours, terms.needed[other_team(team)] - theirs
    step, table = _step(terms), 0 if terms.variant == TURNED_CARD else 1 + terms.scoring
    if terms.deals_left:
        deals = terms.deals_left - (trickless != BOTH_TEAMS)
        if not deals:
            return _decided(we_need, they_need)
        lead = min(max((they_need - we_need + step // 2) // step, -_FARTHEST), _FARTHEST)
        return int(_BY_LEAD[table, deals, _FARTHEST + lead])
    least = min(we_need, they_need)
    if least <= 0:
        leaders = team if we_need == least else other_team(team)
        if not (terms.trick_to_win and has(trickless, leaders)):
            return _decided(we_need, they_need)
        # Another deal is played, in which the others must overtake the leaders.
        we_need, they_need = we_need + 1 - least, they_need + 1 - least
    steps = min((we_need + step - 1) // step, _FARTHEST)
    return int(_CHANCES[table, steps, min((they_need + step - 1) // step, _FARTHEST)])


class Extras:
    """The points that the four hands bring, however they are played."""

    belote: ByTeam
    declared: ByTeam


@compiled
def find_extras(terms: Terms, rules: PlayRules, dealt: BySeat, extras: Extras) -> None:
    """Find the belote and the declarations that count."""
    # A suit's king is the bit above its queen.
    queens = rules.raised & BELOTES & BELOTES >> 1
    for team in range(2):
        pairs = (dealt[team] & dealt[team] >> 1) | (dealt[team + 2] & dealt[team + 2] >> 1)
        extras.belote[team] = BELOTE_POINTS * size(pairs & queens)
        extras.declared[team] = 0
    if terms.declaring:
        # This ends as the strength of team 1's best declaration, less team 0's.
        strength_gap = 0
        for team in range(2):
            one = declared(dealt[team], terms.declaring == EVERYONE_DECLARES, rules.kind)
            other = declared(dealt[team + 2], terms.declaring == EVERYONE_DECLARES, rules.kind)
            extras.declared[team] = one.points + other.points
            strength_gap = max(one.strength, other.strength) - strength_gap
        if terms.declaring == BEST_TEAM_DECLARES:
            extras.declared[0] *= strength_gap < 0
            extras.declared[1] *= strength_gap > 0


@compiled
def final_result(position: Position) -> int:
    """Return the result of a finished deal, as the solver gives it."""
    if position.tricks[0] == 0:
        return LOST_ALL
    return WON_ALL if position.tricks[1] == 0 else position.won[0]


@compiled
def _score_take(terms: Terms, extras: Extras, takers: int, tricks: int) -> tuple[int, int, int]:
    belote, their_belote = extras.belote[takers], extras.belote[other_team(takers)]
    own, theirs = extras.declared[takers], extras.declared[other_team(takers)]
    if tricks == WON_ALL:
        losers_keep = 0 if terms.capot_takes_declarations else theirs
        return (
            terms.capot_points + belote + own + theirs - losers_keep,
            their_belote + losers_keep,
            1,
        )
    total, their_total = tricks + belote + own, DEAL_POINTS - tricks + their_belote + theirs
    if tricks != LOST_ALL:
        if total == their_total and terms.litige:
            return 0, their_total, 0
        if total >= (terms.contract_points or their_total + 1):
            return total, their_total, 1
    losers_keep = belote if terms.belote_safe else 0
    whole = terms.capot_points if tricks == LOST_ALL else DEAL_POINTS
    return losers_keep, whole + own + theirs + their_belote + belote - losers_keep, -1


@compiled
def _score_bid(
    terms: Terms, extras: Extras, takers: int, value: int, doubling: int, tricks: int
) -> tuple[int, int, int]:
    belote, their_belote = extras.belote[takers], extras.belote[other_team(takers)]
    own, theirs = extras.declared[takers], extras.declared[other_team(takers)]
    coinche, capot = terms.variant == COINCHE, tricks == WON_ALL
    total, their_total = tricks + belote + own, DEAL_POINTS - tricks + their_belote + theirs
    enough = total >= value and (total > their_total or not coinche)
    if terms.tricks_only:
        enough = tricks >= max(value, TRICKS_MAJORITY)
    made = capot or (enough and value != CAPOT_BID and tricks != LOST_ALL)
    times = 1 << doubling if coinche else 1 + doubling
    extra = own + theirs + belote + their_belote
    losers_keep = (their_belote if made else belote) if coinche else 0
    whole = terms.capot_points if capot else DEAL_POINTS
    flat = whole + COINCHE_FLAT - DEAL_POINTS
    if terms.scoring == BID_SCORES:
        won, losers_keep = value * times, 0
    elif made and not doubling:
        won, losers_keep = (
            (whole + extra - their_belote, their_belote) if capot else (total, their_total)
        )
        won += 0 if terms.scoring == MADE_SCORES else value
    elif terms.scoring == MADE_SCORES:
        won = flat * times + extra - losers_keep
    elif coinche:
        won = (flat + extra - losers_keep + value) * times
    else:
        won = whole + extra + value * times
    return (won, losers_keep, 1) if made else (losers_keep, won, -1)


@compiled
def deal_scores(
    terms: Terms, extras: Extras, takers: int, value: int, doubling: int, result: int
) -> tuple[int, int, int]:
    """Return the takers' score, the defenders', and 1, -1 or 0 for made, dedans or litige."""
    tricks = DEAL_POINTS - result if takers else result
    if terms.variant == TURNED_CARD:
        ours, theirs, made = _score_take(terms, extras, takers, tricks)
    else:
        ours, theirs, made = _score_bid(terms, extras, takers, value, doubling, tricks)
    if terms.rounding:
        return (ours + 5) // 10 * 10, (theirs + 5) // 10 * 10, made
    return ours, theirs, made


@compiled
def settle(
    terms: Terms, extras: Extras, taker: int, value: int, doubling: int, result: int, team: int
) -> tuple[int, int]:
    """Return a team's margin in a deal, and the deal's utility to it."""
    ours, theirs, made = deal_scores(terms, extras, team_of(taker), value, doubling, result)
    if team_of(taker) != team:
        ours, theirs, made = theirs, ours, -made
    held = terms.held
    margin, ours, theirs = ours - theirs, ours + held * (made > 0), theirs + held * (made < 0)
    trickless = (result == LOST_ALL) | (result == WON_ALL) << 1
    return margin, _utility(terms, team, ours, theirs, trickless)


@compiled
def settle_contract(knowledge: Knowledge, extras: Extras, result: int) -> tuple[int, int]:
    """Settle the contract that is being played, for the seat's team."""
    taker, value, doubling = knowledge.taker, knowledge.value, knowledge.doubling
    return settle(knowledge.terms, extras, taker, value, doubling, result, team_of(knowledge.seat))


@compiled
def utility(terms: Terms, team: int, ours: int, theirs: int) -> int:
    """Return the utility of two scores: their difference, but near the end the chance to win."""
    return _utility(terms, team, ours, theirs, 0 if ours or theirs else BOTH_TEAMS)


@compiled
def _utility(terms: Terms, team: int, ours: int, theirs: int, trickless: int) -> int:
    if not near_end(terms):
        return ours - theirs
    chance = chance_after(terms, team, ours, theirs, trickless)
    # The points still count a little, so that it plays sensibly in a match as good as decided.
    return chance * _step(terms) // 200 + (ours - theirs) // 8
