"""Who won a match that has ended, forfeits included."""

from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.seats import Seat, Team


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


def _losers(state: TableState) -> Team | None:
    if winners := state.match.winners:
        return winners.other
    if state.stopped_by is not None:
        return state.stopper.team if state.stopper else None
    # Missed turns prove nothing here: anyone can resume a match while the others are asleep.
    total = state.match.sheet.total
    return next((team for team in Team if total.margin(team) < 0), None)
