"""A person's stats."""

from collections.abc import Iterator

from bot.features.daily.messages import play_button, signed
from bot.messages.message import Message, lines, message, row
from bot.messages.text import escape
from bot.ranking.career import Career
from render.style import Say


def stats_message(
    say: Say, name: str, career: Career | None, own: bool, daily_spent: bool
) -> Message:
    """Show what a person has played on this server."""
    if career is None and own and daily_spent:
        return message(say("stats-none-spent"))
    if career is None and own:
        return message(say("stats-none-own"), row(play_button(say)))
    if career is None:
        return message(say("stats-none", name=escape(name)))
    return message(
        lines(f"### {say('stats-title', name=escape(name))}", *_matches(say, career)),
        lines(f"### {say('daily-title')}", *_dailies(say, career)),
    )


def _matches(say: Say, career: Career) -> Iterator[str]:
    share = _share(say, career.wins, career.matches)
    yield say("stats-matches", matches=career.matches, wins=career.wins, share=share)
    if career.taken:
        share = _share(say, career.made, career.taken)
        yield say("stats-contracts", taken=career.taken, made=career.made, share=share)
    else:
        yield say("stats-no-contract")
    yield say("stats-feats", belotes=career.belotes, capots=career.capots)
    if best := career.best_partner:
        name = escape(best.partner.name)
        yield say("stats-partner", name=name, wins=best.wins, matches=best.matches)
    else:
        yield say("stats-no-partner")
    if rating := career.rating:
        change = signed(career.rating_change)
        yield say("stats-rating", rating=rating.score, change=change, rank=rating.rank)
    else:
        yield say("stats-unrated")


def _dailies(say: Say, career: Career) -> Iterator[str]:
    if career.dailies:
        yield say("stats-daily", count=career.dailies, best=career.daily_best)
        yield say("stats-streak", streak=career.streak, best=career.best_streak)
    else:
        yield say("stats-no-daily")


def _share(say: Say, part: int, whole: int) -> str:
    return say("stats-percent", percent=round(100 * part / whole))
