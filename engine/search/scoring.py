"""The score of an imagined deal, and what it is worth to the match."""

from engine.game.bid_count import COINCHE_FLAT
from engine.game.moves import CAPOT_BID
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS
from engine.search.bits import BELOTES, size
from engine.search.compiling import BySeat, ByTeam, compiled
from engine.search.declarations import declared
from engine.search.knowledge import (
    BEST_TEAM_DECLARES,
    COINCHE,
    EVERYONE_DECLARES,
    TURNED_CARD,
    Knowledge,
    Terms,
)
from engine.search.position import Law, Position
from engine.search.prospects import chance_after, near_end
from engine.search.solver import LOST_ALL, WON_ALL


class Extras:
    """The points that the four hands bring, however they are played."""

    belote: ByTeam
    declared: ByTeam


@compiled
def find_extras(terms: Terms, law: Law, dealt: BySeat, extras: Extras) -> None:
    """Find the belote and the declarations that count."""
    queens = law.raised & BELOTES & BELOTES >> 1
    for team in range(2):
        pairs = (dealt[team] & dealt[team] >> 1) | (dealt[team + 2] & dealt[team + 2] >> 1)
        extras.belote[team] = BELOTE_POINTS * size(pairs & queens)
        extras.declared[team] = 0
    if terms.declaring:
        lead = 0
        for team in range(2):
            one = declared(dealt[team], terms.declaring == EVERYONE_DECLARES, law.kind)
            other = declared(dealt[team + 2], terms.declaring == EVERYONE_DECLARES, law.kind)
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
def _count_take(terms: Terms, extras: Extras, takers: int, tricks: int) -> tuple[int, int, int]:
    belote, their_belote = extras.belote[takers], extras.belote[takers ^ 1]
    own, theirs = extras.declared[takers], extras.declared[takers ^ 1]
    if tricks == WON_ALL:
        kept = 0 if terms.capot_takes_declarations else theirs
        return terms.capot_points + belote + own + theirs - kept, their_belote + kept, 1
    total, their_total = tricks + belote + own, DEAL_POINTS - tricks + their_belote + theirs
    if tricks != LOST_ALL:
        if total == their_total and terms.litige:
            return 0, their_total, 0
        if total >= (terms.contract_points or their_total + 1):
            return total, their_total, 1
    kept = belote if terms.belote_safe else 0
    whole = terms.capot_points if tricks == LOST_ALL else DEAL_POINTS
    return kept, whole + own + theirs + their_belote + belote - kept, -1


@compiled
def _count_bid(
    terms: Terms, extras: Extras, takers: int, value: int, doubling: int, tricks: int
) -> tuple[int, int, int]:
    belote, their_belote = extras.belote[takers], extras.belote[takers ^ 1]
    own, theirs = extras.declared[takers], extras.declared[takers ^ 1]
    coinche, capot = terms.variant == COINCHE, tricks == WON_ALL
    total, their_total = tricks + belote + own, DEAL_POINTS - tricks + their_belote + theirs
    enough = value != CAPOT_BID and total >= value and (total > their_total or not coinche)
    made = capot or (enough and tricks != LOST_ALL)
    if made and not doubling:
        if capot:
            return terms.capot_points + belote + own + theirs + value, their_belote, 1
        return total + value, their_total, 1
    won = (terms.capot_points if capot else DEAL_POINTS) + own + theirs + belote + their_belote
    kept = 0
    if coinche:
        kept = their_belote if made else belote
        won = (won + COINCHE_FLAT - DEAL_POINTS - kept + value) << doubling
    else:
        won += value * (1 + doubling)
    return (won, kept, 1) if made else (kept, won, -1)


@compiled
def count(
    terms: Terms, extras: Extras, takers: int, value: int, doubling: int, result: int
) -> tuple[int, int, int]:
    """Return the takers' score, the defenders', and 1, -1 or 0 for made, dedans or litige."""
    tricks = DEAL_POINTS - result if takers else result
    if terms.variant == TURNED_CARD:
        ours, theirs, made = _count_take(terms, extras, takers, tricks)
    else:
        ours, theirs, made = _count_bid(terms, extras, takers, value, doubling, tricks)
    if terms.rounding:
        return (ours + 5) // 10 * 10, (theirs + 5) // 10 * 10, made
    return ours, theirs, made


@compiled
def settle(
    terms: Terms, extras: Extras, taker: int, value: int, doubling: int, result: int, team: int
) -> tuple[int, int]:
    """Return a team's margin in a deal, and the deal's worth to it."""
    ours, theirs, made = count(terms, extras, taker & 1, value, doubling, result)
    if taker & 1 != team:
        ours, theirs, made = theirs, ours, -made
    held = terms.held
    margin, ours, theirs = ours - theirs, ours + held * (made > 0), theirs + held * (made < 0)
    trickless = (result == LOST_ALL) | (result == WON_ALL) << 1
    return margin, _worth(terms, team, ours, theirs, trickless)


@compiled
def settle_contract(knowledge: Knowledge, extras: Extras, result: int) -> tuple[int, int]:
    """Settle the contract that is being played, for the seat's team."""
    taker, value, doubling = knowledge.taker, knowledge.value, knowledge.doubling
    return settle(knowledge.terms, extras, taker, value, doubling, result, knowledge.seat & 1)


@compiled
def worth(terms: Terms, team: int, ours: int, theirs: int) -> int:
    """Value two scores for a team: in points, but near the end mostly by its chance to win."""
    return _worth(terms, team, ours, theirs, 0 if ours or theirs else 3)


@compiled
def _worth(terms: Terms, team: int, ours: int, theirs: int, trickless: int) -> int:
    if not near_end(terms):
        return ours - theirs
    chance = chance_after(terms, team, ours, theirs, trickless)
    # The points still count a little, so that it plays sensibly in a match as good as decided.
    return chance // (20 if terms.variant == TURNED_CARD else 10) + (ours - theirs) // 8
