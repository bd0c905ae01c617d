"""Who won a match that has ended, forfeits included, and what each seat did in it."""

from typing import NamedTuple

from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.scoring import Outcome
from engine.game.seats import Seat, Team


class Feats(NamedTuple):
    taken: int
    made: int
    capots: int
    belotes: int


def verdicts(state: TableState) -> dict[Seat, bool]:
    """Tell, for each person for whom the match counts, whether they won it.

    A team that walks out settles the match: nobody has to play on against stand-ins.
    """
    if not state.rated:
        finished = state.stage is Stage.FINISHED
        return {seat: seat.team is state.match.winners for seat in state.playing if finished}
    gone = state.leavers
    losers = state.team_gone(gone) or _losers(state)
    if losers is None:
        return dict.fromkeys(gone, False)
    return {seat: seat.team is not losers and seat not in gone for seat in state.playing}


def feats(state: TableState, seat: Seat) -> Feats:
    """Count what a seat did, from its person's first deal on."""
    counts = state.match.sheet.counts[state.sitters[seat].first_deal - 1 :]
    taken = [count for count in counts if count.contract and count.contract.taker is seat]
    return Feats(
        taken=len(taken),
        made=sum(count.outcome is Outcome.MADE for count in taken),
        capots=sum(count.capot is seat.team for count in counts),
        belotes=sum(count.belote is seat for count in counts),
    )


def _losers(state: TableState) -> Team | None:
    if winners := state.match.winners:
        return winners.other
    if state.stopped_by is not None:
        return state.stopper.team if state.stopper else None
    # Missed turns prove nothing here: anyone can resume a match while the others are asleep.
    total = state.match.sheet.total
    return next((team for team in Team if total.margin(team) < 0), None)
