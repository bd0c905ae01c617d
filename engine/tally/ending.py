"""What stands between a match and its end."""

from engine.game.rules import Rules
from engine.game.seats import Team
from engine.game.sheet import Sheet


def kept_waiting(rules: Rules, sheet: Sheet) -> tuple[Team, ...]:
    """Return the teams that have the target and are not behind, in a match that goes on.

    Two are level. One alone took no trick in the last deal played, where it takes one to win.
    """
    if rules.deal_limit or sheet.ends_match(rules):
        return ()
    total = sheet.total
    return tuple(team for team in Team if total[team] >= rules.target and total.margin(team) >= 0)
