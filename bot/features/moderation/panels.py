"""A manager's two private panels: the log, and a member."""

from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from bot.features.learning.history_message import details_text, result_text
from bot.features.learning.history_store import PastMatch
from bot.features.moderation.log import Entry, Kind, Report
from bot.features.moderation.targets import (
    Member,
    ReportTarget,
    ResultTarget,
    Target,
    TournamentTarget,
)
from bot.features.moderation.wording import (
    entry_text,
    entry_title,
    member_name,
    report_text,
    signature,
)
from bot.messages.dates import day_name
from bot.messages.games import game_name
from bot.messages.ids import button_id
from bot.messages.message import Button, Menu, Message, Option, lines, message, row, small
from bot.messages.occasions import occasion_name
from bot.messages.text import sent_length
from render.style import Say

ENTRIES = 5
RESULTS = 6

_DETAIL_LENGTH = 100


class Record(NamedTuple):
    """What a manager is shown of a member."""

    member: Member
    sanctions: Mapping[Kind, Entry]
    """Those that stand."""
    matches: Sequence[PastMatch]
    tournaments: Sequence[TournamentTarget]
    page: int
    more: bool


def log_button(say: Say) -> Button:
    return Button(say("mod-button-log"), button_id("mod-log", 0))


def member_button(say: Say, user_id: int) -> Button:
    return Button(say("mod-button-member"), button_id("mod-member", user_id, 0))


def log_panel(
    say: Say,
    entries: Sequence[tuple[Entry, Target]],
    reports: Sequence[tuple[Report, ReportTarget]],
    newest: int,
    zone: tzinfo,
) -> Message:
    """Show a page of the log, newest first. A page is named by its first entry, or by 0."""
    options = tuple(
        Option(
            f"{entry.number}. {entry_title(say, entry)}",
            str(entry.number),
            _detail(say, target, zone),
        )
        for entry, target in entries
        if entry.stands
    )
    texts = {one.number: entry_text(say, one, target) for one, target in entries}
    texts |= {one.number: report_text(say, one, target) for one, target in reports}
    top = max(texts, default=0)
    newer = Button(say("button-newer"), button_id("mod-log", top + ENTRIES))
    older = Button(say("button-older"), button_id("mod-log", top - ENTRIES))
    return message(
        lines(f"### {say('mod-title')}", small(say("mod-how"))),
        *([texts[number] for number in sorted(texts, reverse=True)] or [say("mod-log-empty")]),
        Menu(say("mod-choose-undo"), button_id("mod-undo"), options) if options else None,
        row(newer if top < newest else None, older if top > ENTRIES else None),
        row(Button(say("mod-button-reset"), button_id("mod-reset"))),
    )


def member_panel(say: Say, record: Record, zone: tzinfo) -> Message:
    user_id, page = record.member.id, record.page
    results, options = [], []
    for number, match in enumerate(record.matches, page * RESULTS + 1):
        result, date = result_text(say, match), f"<t:{int(match.opened_at.timestamp())}:f>"
        game = game_name(say, match.game, match.deal_limit)
        results.append(say("history-line", number=number, result=result, date=date))
        if occasion := match.occasion:
            name = occasion_name(say, occasion)
            results.append(small(say("history-occasion", name=name, round=occasion.round)))
        results.append(small(game, details_text(say, match)))
        if match.result and not match.voided:
            label = f"{number}. {result} · {say(match.title) if match.title else game}"
            when = _when(say, match.opened_at, zone)
            options.append(Option(label, f"{Kind.RESULT}-{match.table}", when))
    options += [
        Option(say("mod-whole-tournament"), f"{Kind.TOURNAMENT}-{one.id}", _detail(say, one, zone))
        for one in record.tournaments
        if one.ended and not one.voided
    ]
    voiding = Menu(say("mod-choose-result"), button_id("mod-void", user_id), tuple(options))
    newer = Button(say("button-newer"), button_id("mod-member", user_id, page - 1))
    older = Button(say("button-older"), button_id("mod-member", user_id, page + 1))
    return message(
        lines(
            f"### {say('mod-title')} · {member_name(record.member)}",
            *(
                f"⛔ {say(f'mod-is-{kind}')}\n{signature(say, entry)}"
                for kind, entry in record.sanctions.items()
            ),
        ),
        lines(*results) or say("mod-no-results"),
        voiding if options else None,
        row(newer if page else None, older if record.more else None),
        row(*(_sanction_button(say, record, kind) for kind in (Kind.REMOVAL, Kind.BAR))),
        row(log_button(say)),
    )


def _detail(say: Say, target: Target, zone: tzinfo) -> str | None:
    """Tell a menu's options apart. On a phone, an open menu hides the message."""
    match target:
        case Member():
            return target.name
        case TournamentTarget():
            ended = say("mod-tournament-of", date=_when(say, target.at, zone))
            text = f"{ended} · {target.name}" if target.name else ended
        case ResultTarget():
            day = target.day or target.at.astimezone(zone).date()
            text = f"{day_name(say, day)} · {', '.join(target.players)}"
        case None:
            return None
    while sent_length(text) > _DETAIL_LENGTH:
        text = f"{text[:-2]}…"
    return text


def _when(say: Say, moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    time = say("date-time", hour=f"{local:%H}", minute=f"{local:%M}")
    return f"{day_name(say, local.date())}, {time}"


def _sanction_button(say: Say, record: Record, kind: Kind) -> Button:
    if entry := record.sanctions.get(kind):
        return Button(say(f"mod-button-lift-{kind}"), button_id("mod-undo", entry.number))
    custom_id = button_id("mod-sanction", kind, record.member.id)
    return Button(say(f"mod-button-impose-{kind}"), custom_id)
