"""What each estimate of a comparison is about, read from the true deal once it is played out."""

from engine.coaching.gains import GainKind
from engine.game.scoring import Outcome
from engine.game.view import view_of
from engine.players import Level, choose


class Ending:
    """The true deal after a move, played on by four Mediums."""

    def __init__(self, deal, move):
        self.seat, done = deal.turn, len(deal.tricks)
        deal = deal.play(move)
        while deal.turn:
            deal = deal.play(choose(Level.MEDIUM, view_of(deal, deal.turn), b"").move)
        self.contract, self.tricks, team = deal.contract, deal.tricks[done:], self.seat.team
        self.margin = deal.count.score.margin(team)
        self.won = [trick.winner.team is team for trick in self.tricks]
        self.all_won = [trick.winner.team is team for trick in deal.tricks]
        self.ours = bool(self.contract) and self.contract.taker.team is team
        self.theirs = bool(self.contract) and not self.ours
        self.made = deal.count.outcome is Outcome.MADE
        self.fell = deal.count.outcome is Outcome.DEDANS

    def winner_of(self, card):
        return next(trick.best for trick in self.tricks if card in trick.cards)

    def home(self, card):
        return self.winner_of(card).seat.team is self.seat.team

    def ruffed(self, place):
        return self.tricks[place].best.card.suit is not self.tricks[place].led

    def ruffs(self, by_us):
        return any(self.ruffed(place) and won == by_us for place, won in enumerate(self.won))

    def if_ours(self, happened):
        return happened if self.ours else None


def happened(comparison, gain, better, other):
    """Tell whether what `often` and `against` count did happen; None where it doesn't apply."""
    played, kept = comparison.better, comparison.other

    def good(event):
        return event(better), event(other)

    def bad(event):
        return event(other), event(better)

    match gain.kind:
        case GainKind.LOADS_IN_TIME:
            return not other.home(played), None
        case GainKind.LOADS_LIKELY | GainKind.WINS_TRICK:
            return good(lambda end: end.won[0])
        case GainKind.GIVES:
            return better.home(kept), None
        case GainKind.GIVES_LIKELY:
            return bad(lambda end: not end.home(kept))
        case GainKind.EXPOSES:
            return other.tricks[0].best.card == gain.card, not better.home(kept)
        case GainKind.EXPOSES_TO_RUFF:
            return other.ruffed(0) and not other.won[0], not better.home(kept)
        case GainKind.PARTNER_RUFFS:
            return good(lambda end: end.ruffed(0) and end.tricks[0].winner is end.seat.partner)
        case GainKind.FORCES_RUFF:
            return good(lambda end: end.ruffed(0) and not end.won[0])
        case GainKind.CASHES | GainKind.SAVES | GainKind.GUARDS:
            return good(lambda end: end.home(gain.card))
        case GainKind.KEEPS_WINNER:
            return better.winner_of(kept).card == kept, None
        case GainKind.DRAWS_TRUMPS | GainKind.AVOIDS_RUFF:
            return bad(lambda end: end.ruffs(False))
        case GainKind.RUFFS_LATER:
            return good(lambda end: end.ruffs(True))
        case GainKind.LAST_TRICK:
            return good(lambda end: end.won[-1])
        case GainKind.MORE_TRICKS:
            return good(lambda end: sum(end.won) >= gain.points)
        case GainKind.MAKES | GainKind.REDOUBLE_WINS:
            return good(lambda end: end.made)
        case GainKind.BEATS | GainKind.DOUBLE_WINS:
            return good(lambda end: end.fell)
        case GainKind.MAKES_CAPOT:
            return good(lambda end: all(end.all_won))
        case GainKind.AVOIDS_CAPOT:
            return bad(lambda end: not any(end.all_won))
        case GainKind.BID_MADE | GainKind.BID_SAFER:
            return good(lambda end: end.if_ours(end.made))
        case GainKind.CLOSE_BID:
            end = other if played == "pass" else better
            return end.if_ours(end.made), None
        case GainKind.BID_SACRIFICE:
            return better.if_ours(better.fell), None
        case GainKind.BID_FALLS | GainKind.BID_COSTS | GainKind.UNLIKELY_BID:
            return other.if_ours(other.fell), None
        case GainKind.SHUTS_OUT:
            return bad(lambda end: end.theirs and end.made)
        case GainKind.LETS_THEM_FALL:
            return good(lambda end: end.theirs and end.fell)
        case GainKind.KEEPS_DEAL:
            return other.contract is None, None
        case GainKind.STILL_OURS:
            return better.ours and better.made, None
        case GainKind.AVOIDS_DOUBLE:
            return bad(lambda end: end.ours and end.fell and end.contract.doubling > 0)
        case GainKind.DOUBLE_LOSES:
            return other.made, None
        case GainKind.RISKS_CONTRACT:
            return bad(lambda end: end.fell)
        case GainKind.REDOUBLE_LOSES:
            return other.fell, None
    assert gain.often is None, f"{gain.kind} has no reading"
    return None, None


def forecasts(deal, comparison):
    """Yield each frequency of a comparison, with whether it came true."""
    endings = Ending(deal, comparison.better), Ending(deal, comparison.other)
    for gain in comparison.gains:
        truths = happened(comparison, gain, *endings)
        for share, truth in zip((gain.often, gain.against), truths, strict=True):
            if share is not None and truth is not None:
                yield gain.kind, share, truth
