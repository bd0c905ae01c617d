"""The words for a measure's target, its effects, and its entry in the log."""

from collections.abc import Iterator
from datetime import datetime, tzinfo

from bot.features.moderation.log_store import LogEntry, MeasureKind, Report
from bot.features.moderation.moderator import Decision, Forecast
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
from bot.messages.text import day_name, escape, mention, sent_length
from render.style import Say

_DETAIL_LENGTH = 100
_DONE_TO_ENTRANT = {
    Act.ENTRANT_REMOVED: "mod-entrant-removed",
    Act.ENTRANT_PAIRED: "mod-entrant-paired",
    Act.ENTRANT_PARTED: "mod-entrant-parted",
}


def member_name(member: Member) -> str:
    return escape(member.name) if member.name else mention(member.id)


def target_name(say: Say, kind: MeasureKind, target: Target) -> str:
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
                whole = target_name(say, MeasureKind.TOURNAMENT, table.tournament)
                where = say("evening-round-table", round=table.round, table=table.number)
                return say("mod-the-table", tournament=whole, table=where, score=_score(say, table))
            return say("mod-the-match", names=names, date=_timestamp(target.at))
    return say(
        "mod-someone-forgotten" if kind in (MeasureKind.BAR, MeasureKind.REMOVAL) else "mod-erased"
    )


def entry_title(say: Say, entry: LogEntry) -> str:
    """Say what kind of thing was done, in plain text."""
    kind = entry.measure.kind
    return say(f"mod-undone-{kind}" if entry.undoes else f"mod-done-{kind}")


def entry_text(say: Say, entry: LogEntry, target: Target) -> str:
    kind, title = entry.measure.kind, f"**{entry.number}. {entry_title(say, entry)}**"
    if kind is not MeasureKind.RESET:
        title = say("mod-entry", title=title, target=target_name(say, kind, target))
    return lines(title, signature(say, entry))


def report_text(say: Say, report: Report, target: ReportTarget) -> str:
    what, (tournament, member) = report.what, target
    role = f"<@&{tournament.role_id}>" if tournament and tournament.role_id else ""
    name = member_name(member) if member else say("mod-someone-forgotten")
    where, why, by = target_name(say, MeasureKind.TOURNAMENT, tournament), None, None
    if isinstance(what, Withheld):
        title, named, why = say("mod-prize-withheld"), [role, where], f"> {say(WITHHELD[what])}"
    elif what is Act.PRIZE_GIVEN:
        title, named = say("mod-prize-given"), [name, role, where]
    elif what is Act.PRIZE_TAKEN:
        title, named = say("mod-prize-taken"), [name, role]
    else:
        title, named = say(_DONE_TO_ENTRANT[what]), [name, where]
        by = _by(say, report.actor_name)
    entry = say("mod-entry", title=f"**{report.number}. {title}**", target=" · ".join(named))
    return lines(entry, why, small(by, _timestamp(report.at)))


def signature(say: Say, entry: LogEntry) -> str:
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


def option_detail(say: Say, target: Target, zone: tzinfo) -> str | None:
    """Tell a menu's options apart. On a phone, an open menu hides the message."""
    match target:
        case Member():
            return target.name
        case TournamentTarget():
            ended = say("mod-tournament-of", date=local_time(say, target.at, zone))
            text = f"{ended} · {target.name}" if target.name else ended
        case ResultTarget():
            day = target.day or target.at.astimezone(zone).date()
            text = f"{day_name(say, day)} · {', '.join(target.players)}"
        case None:
            return None
    while sent_length(text) > _DETAIL_LENGTH:
        text = f"{text[:-2]}…"
    return text


def local_time(say: Say, moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    time = say("date-time", hour=f"{local:%H}", minute=f"{local:%M}")
    return f"{day_name(say, local.date())}, {time}"


def effect_lines(say: Say, decision: Decision, forecast: Forecast) -> Iterator[str]:
    kind, target = decision.measure.kind, forecast.target
    way = "back" if decision.undoes else "out"
    if kind is MeasureKind.TOURNAMENT:
        yield say(f"mod-tournament-{way}", count=forecast.tables)
        if isinstance(target, TournamentTarget) and target.role_id:
            yield say("mod-role-back" if decision.undoes else "mod-role-out")
    elif kind is MeasureKind.RESET:
        yield say(f"mod-reset-{way}")
    elif kind is not MeasureKind.RESULT:
        yield say(f"mod-bar-{way}" if kind is MeasureKind.BAR else f"mod-removal-{way}")
    elif not isinstance(target, ResultTarget):
        yield say("mod-result-erased")
    elif not forecast.tables:
        yield say("mod-result-with-tournament")
    else:
        yield say(f"mod-stats-{way}", count=len(target.players))
        if target.scored:
            yield say(f"mod-daily-{way}")
        if target.table:
            yield say(f"mod-table-{way}")


def rating_lines(say: Say, decision: Decision, forecast: Forecast) -> Iterator[str]:
    count = forecast.ratings_moved
    if decision.measure.kind is MeasureKind.RESET and not decision.undoes:
        yield say("mod-ratings-cleared", count=count)
    elif count:
        yield say("mod-ratings-moved", count=count)
        for member, before, after in forecast.largest_moves:
            old, new = (say("mod-unrated") if one is None else one for one in (before, after))
            yield f"  - {say('mod-rating-move', name=member_name(member), old=old, new=new)}"
        if more := count - len(forecast.largest_moves):
            yield f"  - {say('mod-ratings-more', count=more)}"
    elif decision.measure.kind in (MeasureKind.RESULT, MeasureKind.RESET):
        yield say("mod-ratings-kept")
