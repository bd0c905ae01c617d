"""How a match ended, in words."""

from bot.messages.names import Names
from engine.game.view import View


def ending_line(names: Names, view: View) -> str:
    """Name the winners of a match that is over, or call it drawn. A forfeit beats the score."""
    if forfeiters := names.table.forfeiters:
        return names.say("match-won-by-forfeit", names=names.pair(forfeiters.other))
    total, winners = view.sheet.total, view.winners
    if winners is None:
        return names.say("match-drawn", points=total.ns)
    return names.say(
        "match-won", names=names.pair(winners), won=total[winners], lost=total[winners.other]
    )
