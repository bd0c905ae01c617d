"""A manager's two private panels: the log, and a member."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Annotated, Literal, NamedTuple

import discord
from pydantic import Field

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.daily.challenge import Challenge
from bot.features.learning.history import details_text, result_text
from bot.features.learning.store import HistoryStore, PastMatch
from bot.features.moderation import log_store
from bot.features.moderation.log_store import Entry, Kind, Measure, Report
from bot.features.moderation.moderator import (
    Aftermath,
    Decision,
    Forecast,
    Forecaster,
    Moderator,
    Outcome,
    overtaken,
)
from bot.features.moderation.target_store import (
    Member,
    ReportTarget,
    ResultTarget,
    Target,
    Targets,
    TournamentTarget,
)
from bot.features.moderation.wording import (
    entry_text,
    entry_title,
    member_name,
    report_text,
    signature,
    target_name,
)
from bot.features.rankings.sanction_store import mark_of
from bot.features.routes import Routes
from bot.features.tournaments.running.prizes import prize_refusal
from bot.messages.ids import button_id
from bot.messages.message import (
    Button,
    Form,
    Menu,
    Message,
    Option,
    Tone,
    lines,
    message,
    row,
    small,
)
from bot.messages.text import day_name, game_name, occasion_name, sent_length
from bot.store.database import Database
from render.style import Say

routes = Routes(needs_server=True)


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


def require_manager(request: Request) -> None:
    request.require_manager("refuse-mod-not-manager")


@dataclass
class Panels:
    database: Database
    history: HistoryStore
    targets: Targets
    challenge: Challenge

    async def log(self, request: Request, top: int) -> Message:
        read, scope = self.database.read, request.scope
        newest = await log_store.last_number(read, scope)
        entries = await log_store.read_entries(read, scope, top or newest, ENTRIES)
        shown = [
            (one, await self.targets.of(scope, one.measure))
            for one in entries
            if isinstance(one, Entry)
        ]
        reports = [
            (one, await self.targets.of_report(scope, one))
            for one in entries
            if isinstance(one, Report)
        ]
        zone = self.challenge.zone(scope, request.venue.locale)
        return log_panel(request.say, shown, reports, newest, zone)

    async def member(self, request: Request, user_id: int, page: int) -> Message:
        read, scope = self.database.read, request.scope
        mark = await mark_of(read, scope, user_id)
        latest = {
            one: await log_store.latest(read, scope, one, mark) for one in (Kind.REMOVAL, Kind.BAR)
        }
        wanted = range(page * RESULTS, (page + 1) * RESULTS + 1)
        found = await self.history.past_matches(scope, user_id, clock.now(), wanted)
        matches = found[:RESULTS]
        record = Record(
            await self.targets.member(scope, user_id),
            {kind: entry for kind, entry in latest.items() if entry and entry.stands},
            matches,
            await self.targets.tournaments_of(scope, [one.table for one in matches]),
            page,
            more=len(found) > RESULTS,
        )
        return member_panel(request.say, record, self.challenge.zone(scope, request.venue.locale))


@routes.command("moderate")
async def moderate(request: Request, member: discord.User | None = None, *, panels: Panels) -> None:
    require_manager(request)
    panel = panels.member(request, member.id, 0) if member else panels.log(request, 0)
    await request.tell(await panel)


@routes.click("mod-log")
async def show_log(request: Request, top: int, *, panels: Panels) -> None:
    require_manager(request)
    await request.show(await panels.log(request, top))


@routes.click("mod-member")
async def show_member(request: Request, user_id: int, page: int, *, panels: Panels) -> None:
    require_manager(request)
    await request.show(await panels.member(request, user_id, page))


def question(say: Say, decision: Decision, forecast: Forecast) -> Message:
    (kind, target, subject_id), seen, undoes = decision
    key = f"mod-ask-undo-{kind}" if undoes else f"mod-ask-{kind}"
    name = None if kind is Kind.RESET else target_name(say, kind, forecast.target)
    if name and not isinstance(forecast.target, Member):
        name = name[0].upper() + name[1:]
    number = target if isinstance(target, int) else 0
    order = ("undo", undoes, 0, seen) if undoes else (kind, number, subject_id or 0, seen)
    back = button_id("mod-member", subject_id, 0) if subject_id else button_id("mod-log", 0)
    return message(
        lines(f"### {say(key)}", name and f"**{name}**"),
        lines(*_effects(say, decision, forecast), *_rating_moves(say, decision, forecast)),
        lines(
            small(say("mod-ask-recorded-undo" if undoes else "mod-ask-recorded")),
            None if kind is Kind.BAR else small(say("mod-ask-posted")),
        ),
        row(
            Button(say("mod-button-confirm"), button_id("mod-confirm", *order), Tone.DANGER),
            Button(say("mod-button-reason"), button_id("mod-reason", *order)),
            Button(say("mod-button-back"), back),
        ),
    )


def answer(say: Say, outcome: Outcome, target: Target) -> Message:
    entry, acted = outcome
    subject_id = entry.measure.subject_id
    return message(
        say("mod-acted" if acted else "mod-overtaken"),
        entry_text(say, entry, target),
        row(log_button(say), member_button(say, subject_id) if subject_id else None),
    )


def _effects(say: Say, decision: Decision, forecast: Forecast) -> Iterator[str]:
    kind, target = decision.measure.kind, forecast.target
    way = "back" if decision.undoes else "out"
    if kind is Kind.TOURNAMENT:
        yield say(f"mod-tournament-{way}", count=forecast.tables)
        if isinstance(target, TournamentTarget) and target.role_id:
            yield say("mod-role-back" if decision.undoes else "mod-role-out")
    elif kind is Kind.RESET:
        yield say(f"mod-reset-{way}")
    elif kind is not Kind.RESULT:
        yield say(f"mod-bar-{way}" if kind is Kind.BAR else f"mod-removal-{way}")
    elif not isinstance(target, ResultTarget):
        yield say("mod-result-erased")
    elif not forecast.tables:
        yield say("mod-result-with-tournament")
    else:
        yield say(f"mod-stats-{way}", count=len(target.players))
        if target.score is not None:
            yield say(f"mod-daily-{way}", score=target.score)
        if target.table:
            yield say(f"mod-table-{way}")


def _rating_moves(say: Say, decision: Decision, forecast: Forecast) -> Iterator[str]:
    count = forecast.ratings_moved
    if decision.measure.kind is Kind.RESET and not decision.undoes:
        yield say("mod-ratings-cleared", count=count)
    elif count:
        yield say("mod-ratings-moved", count=count)
        for member, before, after in forecast.largest_moves:
            old, new = (say("mod-unrated") if one is None else one for one in (before, after))
            yield f"  - {say('mod-rating-move', name=member_name(member), old=old, new=new)}"
        if more := count - len(forecast.largest_moves):
            yield f"  - {say('mod-ratings-more', count=more)}"
    elif decision.measure.kind in (Kind.RESULT, Kind.RESET):
        yield say("mod-ratings-kept")


REASON_LENGTH = 150

What = Kind | Literal["undo"]
Pick = Annotated[str, Field(pattern=r"^(result|tournament)-[0-9]{1,18}$")]


class Order(NamedTuple):
    what: What
    target: int
    """A table, a tournament or an era; for an undoing, the entry."""
    subject_id: int
    seen: int


@dataclass
class Decisions:
    database: Database
    targets: Targets
    forecaster: Forecaster
    moderator: Moderator
    aftermath: Aftermath

    async def ask(self, request: Request, what: What, target: int, subject_id: int) -> None:
        require_manager(request)
        read, scope = self.database.read, request.scope
        order = Order(what, target, subject_id, await log_store.last_number(read, scope))
        decision = await self._decision(scope, order)
        await self._require_prize_rights(request, decision.measure)
        if entry := await overtaken(read, scope, decision):
            await self._answer(request, Outcome(entry, acted=False))
            return
        forecast = await self.forecaster.forecast(scope, decision)
        if what is Kind.RESET and not forecast.ratings_moved:
            raise Refusal("refuse-mod-no-ratings")
        await request.show(question(request.say, decision, forecast))

    async def confirm(self, request: Request, order: Order, reason: str | None) -> None:
        require_manager(request)
        decision = await self._decision(request.scope, order)
        await self._require_prize_rights(request, decision.measure)
        outcome = await self.moderator.decide(request.scope, decision, request.person, reason)
        if outcome.acted:
            self.aftermath.follow(request.scope)
        await self._answer(request, outcome)

    async def _require_prize_rights(self, request: Request, measure: Measure) -> None:
        for role_id in await self.targets.prizes_at_stake(request.scope, measure):
            if refusal := prize_refusal(request, role_id):
                raise refusal

    async def _answer(self, request: Request, outcome: Outcome) -> None:
        target = await self.targets.of(request.scope, outcome.entry.measure)
        await request.show(answer(request.say, outcome, target))

    async def _decision(self, scope: int, order: Order) -> Decision:
        what, target, subject_id, seen = order
        read = self.database.read
        if not isinstance(what, Kind):
            entry = await log_store.read_entry(read, scope, target)
            if entry is None or entry.undoes:
                raise Refusal("refuse-unknown-button")
            return Decision(entry.measure, seen, undoes=target)
        if what is Kind.RESET:
            return Decision(Measure(what, target, None), seen)
        if what in (Kind.BAR, Kind.REMOVAL):
            return Decision(Measure(what, await mark_of(read, scope, subject_id), subject_id), seen)
        if not await self.targets.counted_for(scope, subject_id, what, target):
            raise Refusal("refuse-mod-result-gone")
        return Decision(Measure(what, target, subject_id), seen)


@routes.click("mod-void")
async def ask_to_void(request: Request, user_id: int, pick: Pick, *, decisions: Decisions) -> None:
    kind, target = pick.split("-")
    await decisions.ask(request, Kind(kind), int(target), user_id)


@routes.click("mod-sanction")
async def ask_to_sanction(
    request: Request, kind: Literal["bar", "removal"], user_id: int, *, decisions: Decisions
) -> None:
    await decisions.ask(request, Kind(kind), 0, user_id)


@routes.click("mod-reset")
async def ask_to_reset(request: Request, *, decisions: Decisions, database: Database) -> None:
    query = "SELECT coalesce(max(era), 0) + 1 FROM rating_resets WHERE guild_id = ?"
    await decisions.ask(request, Kind.RESET, await database.value(query, (request.scope,)), 0)


@routes.click("mod-undo")
async def ask_to_undo(request: Request, number: int, *, decisions: Decisions) -> None:
    await decisions.ask(request, "undo", number, 0)


@routes.click("mod-confirm")
async def confirm(
    request: Request, what: What, target: int, subject_id: int, seen: int, *, decisions: Decisions
) -> None:
    await decisions.confirm(request, Order(what, target, subject_id, seen), None)


@routes.click("mod-reason", acknowledges=True)
async def ask_for_reason(
    request: Request, what: What, target: int, subject_id: int, seen: int
) -> None:
    require_manager(request)
    say, form_id = request.say, button_id("mod-explained", what, target, subject_id, seen)
    label, example = say("mod-reason-label"), say("mod-reason-example")
    await request.ask(Form(say("mod-reason-title"), form_id, label, example, REASON_LENGTH))


@routes.click("mod-explained")
async def confirm_with_reason(
    request: Request,
    what: What,
    target: int,
    subject_id: int,
    seen: int,
    typed: str,
    *,
    decisions: Decisions,
) -> None:
    if len(typed) > REASON_LENGTH:
        raise Refusal("refuse-mod-long-reason", most=REASON_LENGTH)
    await decisions.confirm(
        request, Order(what, target, subject_id, seen), _one_line(typed) or None
    )


def _one_line(typed: str) -> str:
    """Drop line breaks, control characters and direction marks, but keep an emoji whole."""
    shown = (
        char
        for char in " ".join(typed.split())
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char == "\u200d"
    )
    return "".join(shown).strip()
