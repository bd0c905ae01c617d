"""The score of an imagined deal, and what it is worth to the match."""

from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS
from engine.search.bits import BELOTE
from engine.search.compiling import BySeat, ByTeam, compiled
from engine.search.declarations import declared
from engine.search.knowledge import BEST_TEAM_DECLARES, EVERYONE_DECLARES, Terms
from engine.search.position import Position
from engine.search.prospects import match_chance
from engine.search.solver import LOST_ALL, WON_ALL

NEAR_END = 260
"""How near the target a team must be for the match to count more than the points."""


class Extras:
    """The points that the four hands bring, however they are played."""

    belote: ByTeam
    declared: ByTeam


@compiled
def find_extras(terms: Terms, dealt: BySeat, extras: Extras) -> None:
    """Find the belote and the declarations that count."""
    for team in range(2):
        holds = dealt[team] & BELOTE == BELOTE or dealt[team + 2] & BELOTE == BELOTE
        extras.belote[team] = BELOTE_POINTS if holds else 0
        extras.declared[team] = 0
    if terms.declaring:
        lead = 0
        for team in range(2):
            one = declared(dealt[team], terms.declaring == EVERYONE_DECLARES)
            other = declared(dealt[team + 2], terms.declaring == EVERYONE_DECLARES)
            extras.declared[team] = one.points + other.points
            lead = max(one.strength, other.strength) - lead
        if terms.declaring == BEST_TEAM_DECLARES:
            extras.declared[0] *= lead < 0
            extras.declared[1] *= lead > 0


@compiled
def final_result(position: Position) -> int:
    """Return the result of a finished deal, as the solver gives it."""
    if position.tricks[0] == 0:
        return LOST_ALL
    return WON_ALL if position.tricks[1] == 0 else position.won[0]


@compiled
def _count(terms: Terms, extras: Extras, takers: int, result: int) -> tuple[int, int, int]:
    """Return the takers' score, the defenders', and 1, -1 or 0 for made, dedans or litige."""
    tricks = DEAL_POINTS - result if takers else result
    belote, their_belote = extras.belote[takers], extras.belote[takers ^ 1]
    own, theirs = extras.declared[takers], extras.declared[takers ^ 1]
    if tricks == WON_ALL:
        kept = 0 if terms.capot_takes_declarations else theirs
        return terms.capot_points + belote + own + theirs - kept, their_belote + kept, 1
    total, their_total = tricks + belote + own, DEAL_POINTS - tricks + their_belote + theirs
    if tricks != LOST_ALL:
        if total >= (terms.contract_points or their_total + 1):
            return total, their_total, 1
        if total == their_total and terms.litige and not terms.contract_points:
            return 0, their_total, 0
    kept = belote if terms.belote_safe else 0
    whole = terms.capot_points if tricks == LOST_ALL else DEAL_POINTS
    return kept, whole + own + theirs + their_belote + belote - kept, -1


@compiled
def settle(terms: Terms, extras: Extras, taker: int, result: int, team: int) -> tuple[int, int]:
    """Return a team's margin in a deal, and the deal's worth to it."""
    ours, theirs, made = _count(terms, extras, taker & 1, result)
    if taker & 1 != team:
        ours, theirs, made = theirs, ours, -made
    held = terms.held
    return ours - theirs, worth(terms, team, ours + held * (made > 0), theirs + held * (made < 0))


@compiled
def worth(terms: Terms, team: int, ours: int, theirs: int) -> int:
    """Value two scores for a team: in points, but near the end mostly by its chance to win."""
    if min(terms.needed[0], terms.needed[1]) > NEAR_END:
        return ours - theirs
    chance = match_chance(terms.needed[team] - ours, terms.needed[team ^ 1] - theirs)
    # The points still count a little, so that it plays sensibly in a match as good as decided.
    return chance // 20 + (ours - theirs) // 8
