"""Naming what a measure is aimed at, and an entry of the log."""

from datetime import datetime

from bot.features.moderation.log_store import Entry, Kind, Report
from bot.features.moderation.target_store import (
    Member,
    ReportTarget,
    ResultTarget,
    Target,
    TournamentTable,
    TournamentTarget,
)
from bot.features.tournaments.events import Act
from bot.features.tournaments.model.tournament import Withheld
from bot.features.tournaments.wording import WITHHELD, EntrantNames
from bot.messages.message import lines, small
from bot.messages.text import day_name, escape, mention
from render.style import Say


def member_name(member: Member) -> str:
    return escape(member.name) if member.name else mention(member.id)


def target_name(say: Say, kind: Kind, target: Target) -> str:
    match target:
        case Member():
            return member_name(target)
        case TournamentTarget(name=name, at=at):
            if name is None:
                return say("mod-the-tournament", date=_timestamp(at))
            return say("mod-the-named-tournament", name=escape(name), date=_timestamp(at))
        case ResultTarget():
            names = ", ".join(map(escape, target.players))
            if target.day:
                return say("mod-the-daily", names=names, date=day_name(say, target.day))
            if table := target.table:
                whole = target_name(say, Kind.TOURNAMENT, table.tournament)
                where = say("evening-round-table", round=table.round, table=table.number)
                return say("mod-the-table", tournament=whole, table=where, score=_score(say, table))
            return say("mod-the-match", names=names, date=_timestamp(target.at))
    return say("mod-someone-forgotten" if kind in (Kind.BAR, Kind.REMOVAL) else "mod-erased")


def entry_title(say: Say, entry: Entry) -> str:
    """Say what kind of thing was done, in plain text."""
    kind = entry.measure.kind
    return say(f"mod-undone-{kind}" if entry.undoes else f"mod-done-{kind}")


def entry_text(say: Say, entry: Entry, target: Target) -> str:
    kind, title = entry.measure.kind, f"**{entry.number}. {entry_title(say, entry)}**"
    if kind is not Kind.RESET:
        title = say("mod-entry", title=title, target=target_name(say, kind, target))
    return lines(title, signature(say, entry))


def report_text(say: Say, report: Report, target: ReportTarget) -> str:
    what, (tournament, member) = report.what, target
    role = f"<@&{tournament.role_id}>" if tournament and tournament.role_id else ""
    name = member_name(member) if member else say("mod-someone-forgotten")
    where, why, by = target_name(say, Kind.TOURNAMENT, tournament), None, None
    if isinstance(what, Withheld):
        title, named, why = say("mod-prize-withheld"), [role, where], f"> {say(WITHHELD[what])}"
    elif what is Act.PRIZE_GIVEN:
        title, named = say("mod-prize-given"), [name, role, where]
    elif what is Act.PRIZE_TAKEN:
        title, named = say("mod-prize-taken"), [name, role]
    else:
        title, named = say("mod-entrant-removed"), [name, where]
        by = _by(say, report.actor_name)
    entry = say("mod-entry", title=f"**{report.number}. {title}**", target=" · ".join(named))
    return lines(entry, why, small(by, _timestamp(report.at)))


def signature(say: Say, entry: Entry) -> str:
    """Say why it was done, by whom and when."""
    return lines(
        f"> {escape(entry.reason)}" if entry.reason else None,
        small(
            _by(say, entry.actor_name),
            _timestamp(entry.at),
            say("mod-undoes", number=entry.undoes) if entry.undoes else None,
            say("mod-undone-by", number=entry.undone_by) if entry.undone_by else None,
        ),
    )


def _by(say: Say, actor_name: str | None) -> str:
    return say("mod-by", name=escape(actor_name) if actor_name else say("mod-someone-forgotten"))


def _score(say: Say, table: TournamentTable) -> str:
    """`Ada & 🤖 162 – 0 Ben & Cleo`."""
    names, total = EntrantNames(say, table.whole), table.result.total
    ns, ew = map(names.team, table.result.seating)
    return f"{ns} {total.ns} – {total.ew} {ew}"


def _timestamp(moment: datetime) -> str:
    return f"<t:{int(moment.timestamp())}:f>"
