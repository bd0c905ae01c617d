"""`/belote moderate`: the log, a member's panel, and the question before each measure.

A confirming button carries the whole `Order`, so that it works after a restart, and the log's last
number when it was shown, so that it never acts twice.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from datetime import tzinfo
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

import discord
from pydantic import Field

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.learning.history import match_lines, result_text
from bot.features.learning.store import PastMatch
from bot.features.moderation import log_store
from bot.features.moderation.log_store import LogEntry, Measure, MeasureKind, Report
from bot.features.moderation.moderator import (
    Decision,
    DecisionResult,
    Forecast,
    after_measure,
    forecast_of,
    superseding_entry,
)
from bot.features.moderation.target_store import Member, ReportTarget, Target, TournamentTarget
from bot.features.moderation.wording import (
    effect_lines,
    entry_text,
    entry_title,
    local_time,
    member_name,
    option_detail,
    rating_lines,
    report_text,
    signature,
    target_name,
)
from bot.features.rankings.rating_store import next_era
from bot.features.rankings.sanction_store import mark_of
from bot.features.routes import Routes
from bot.features.tournaments.running.prizes import prize_refusal
from bot.messages.ids import CHOSEN
from bot.messages.message import (
    Button,
    Form,
    Menu,
    MenuOption,
    Message,
    Tone,
    lines,
    message,
    row,
    small,
)
from bot.messages.text import game_name
from render.style import Say

if TYPE_CHECKING:
    from bot.features.moderation.env import Env

routes = Routes(needs_server=True)

Sanction = Literal[MeasureKind.BAR, MeasureKind.REMOVAL]


_ENTRIES_A_PAGE = 5
_RESULTS_A_PAGE = 4
REASON_LENGTH = 150

What = MeasureKind | Literal["undo"]
Pick = Annotated[str, Field(pattern=r"^(result|tournament)-[0-9]{1,18}$")]


class MemberRecord(NamedTuple):
    """What a manager is shown of a member."""

    member: Member
    sanctions: Mapping[MeasureKind, LogEntry]
    """Those that have not been undone."""
    matches: Sequence[PastMatch]
    tournaments: Sequence[TournamentTarget]
    page: int
    more: bool


def log_button(say: Say) -> Button:
    return Button(say("mod-button-log"), show_log.id(0))


def member_button(say: Say, user_id: int) -> Button:
    return Button(say("mod-button-member"), show_member.id(user_id, 0))


def log_panel(
    say: Say,
    entries: Sequence[tuple[LogEntry, Target]],
    reports: Sequence[tuple[Report, ReportTarget]],
    newest: int,
    zone: tzinfo,
) -> Message:
    """Show a page of the log, newest first. A page is named by its first entry, or by 0."""
    options = tuple(
        MenuOption(
            f"{entry.number}. {entry_title(say, entry)}",
            str(entry.number),
            option_detail(say, target, zone),
        )
        for entry, target in entries
        if entry.in_force
    )
    texts = {one.number: entry_text(say, one, target) for one, target in entries}
    texts |= {one.number: report_text(say, one, target) for one, target in reports}
    top = max(texts, default=0)
    newer = Button(say("button-newer"), show_log.id(top + _ENTRIES_A_PAGE))
    older = Button(say("button-older"), show_log.id(top - _ENTRIES_A_PAGE))
    return message(
        lines(f"### {say('mod-title')}", small(say("mod-how"))),
        *([texts[number] for number in sorted(texts, reverse=True)] or [say("mod-log-empty")]),
        Menu(say("mod-choose-undo"), ask_to_undo.id(CHOSEN), options) if options else None,
        row(newer if top < newest else None, older if top > _ENTRIES_A_PAGE else None),
        row(Button(say("mod-button-reset"), ask_to_reset.id())),
    )


def member_panel(say: Say, record: MemberRecord, zone: tzinfo) -> Message:
    user_id, page = record.member.id, record.page
    results, options = list[str](), []
    for number, match in enumerate(record.matches, page * _RESULTS_A_PAGE + 1):
        results += match_lines(say, number, match)
        if match.result and not match.voided:
            game = say(match.title) if match.title else game_name(say, match.game, match.deal_limit)
            label = f"{number}. {result_text(say, match)} · {game}"
            when = local_time(say, match.opened_at, zone)
            options.append(MenuOption(label, f"{MeasureKind.RESULT}-{match.table}", when))
    options += [
        MenuOption(
            say("mod-whole-tournament"),
            f"{MeasureKind.TOURNAMENT}-{one.id}",
            option_detail(say, one, zone),
        )
        for one in record.tournaments
        if one.ended and not one.voided
    ]
    voiding = Menu(say("mod-choose-result"), ask_to_void.id(user_id, CHOSEN), tuple(options))
    newer = Button(say("button-newer"), show_member.id(user_id, page - 1))
    older = Button(say("button-older"), show_member.id(user_id, page + 1))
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
        row(
            *(
                _sanction_button(say, record, kind)
                for kind in (MeasureKind.REMOVAL, MeasureKind.BAR)
            )
        ),
        row(log_button(say)),
    )


def _sanction_button(say: Say, record: MemberRecord, kind: Sanction) -> Button:
    if entry := record.sanctions.get(kind):
        return Button(say(f"mod-button-lift-{kind}"), ask_to_undo.id(entry.number))
    custom_id = ask_to_sanction.id(kind, record.member.id)
    return Button(say(f"mod-button-impose-{kind}"), custom_id)


def require_manager(request: Request) -> None:
    request.require_manager("refuse-mod-not-manager")


async def _log_page(env: "Env", request: Request, top: int) -> Message:
    read, scope = env.database.read, request.scope
    newest = await log_store.last_number(read, scope)
    entries = await log_store.read_entries(read, scope, top or newest, _ENTRIES_A_PAGE)
    measures = [
        (one, await env.targets.of(scope, one.measure))
        for one in entries
        if isinstance(one, LogEntry)
    ]
    reports = [
        (one, await env.targets.of_report(scope, one)) for one in entries if isinstance(one, Report)
    ]
    zone = env.challenge.zone(scope, request.venue.locale)
    return log_panel(request.say, measures, reports, newest, zone)


async def _member_page(env: "Env", request: Request, user_id: int, page: int) -> Message:
    read, scope = env.database.read, request.scope
    mark = await mark_of(read, scope, user_id)
    latest = {
        one: await log_store.latest(read, scope, one, mark)
        for one in (MeasureKind.REMOVAL, MeasureKind.BAR)
    }
    positions = range(page * _RESULTS_A_PAGE, (page + 1) * _RESULTS_A_PAGE + 1)
    found = await env.history.past_matches(scope, user_id, clock.now(), positions, request.user_id)
    matches = found[:_RESULTS_A_PAGE]
    record = MemberRecord(
        await env.targets.member(scope, user_id),
        {kind: entry for kind, entry in latest.items() if entry and entry.in_force},
        matches,
        await env.targets.tournaments_of(scope, [one.table for one in matches]),
        page,
        more=len(found) > _RESULTS_A_PAGE,
    )
    return member_panel(request.say, record, env.challenge.zone(scope, request.venue.locale))


@routes.command("moderate")
async def moderate(env: "Env", request: Request, member: discord.User | None = None) -> None:
    require_manager(request)
    panel = _member_page(env, request, member.id, 0) if member else _log_page(env, request, 0)
    await request.tell(await panel)


@routes.click("mod-log")
async def show_log(env: "Env", request: Request, top: int) -> None:
    require_manager(request)
    await request.show(await _log_page(env, request, top))


@routes.click("mod-member")
async def show_member(env: "Env", request: Request, user_id: int, page: int) -> None:
    require_manager(request)
    await request.show(await _member_page(env, request, user_id, page))


def question(say: Say, decision: Decision, forecast: Forecast) -> Message:
    (kind, target, subject_id), log_size, undoes = decision
    key = f"mod-ask-undo-{kind}" if undoes else f"mod-ask-{kind}"
    name = None if kind is MeasureKind.RESET else target_name(say, kind, forecast.target)
    if name and not isinstance(forecast.target, Member):
        name = name[0].upper() + name[1:]
    number = target if isinstance(target, int) else 0
    what: What = "undo" if undoes else kind
    order = (what, undoes, 0, log_size) if undoes else (what, number, subject_id or 0, log_size)
    back_id = show_member.id(subject_id, 0) if subject_id else show_log.id(0)
    return message(
        lines(f"### {say(key)}", name and f"**{name}**"),
        lines(*effect_lines(say, decision, forecast), *rating_lines(say, decision, forecast)),
        lines(
            small(say("mod-ask-recorded-undo" if undoes else "mod-ask-recorded")),
            None if kind is MeasureKind.BAR else small(say("mod-ask-posted")),
        ),
        row(
            Button(say("mod-button-confirm"), confirm.id(*order), Tone.DANGER),
            Button(say("mod-button-reason"), ask_for_reason.id(*order)),
            Button(say("mod-button-back"), back_id),
        ),
    )


def answer(say: Say, outcome: DecisionResult, target: Target) -> Message:
    entry, acted = outcome
    subject_id = entry.measure.subject_id
    return message(
        say("mod-acted" if acted else "mod-overtaken"),
        entry_text(say, entry, target),
        row(log_button(say), member_button(say, subject_id) if subject_id else None),
    )


class Order(NamedTuple):
    """A `Decision` as it is written in a button's id."""

    what: What
    target: int
    """A table, a tournament or an era; for an undoing, the entry."""
    subject_id: int
    log_size: int


async def _ask(env: "Env", request: Request, what: What, target: int, subject_id: int) -> None:
    require_manager(request)
    read, scope = env.database.read, request.scope
    order = Order(what, target, subject_id, await log_store.last_number(read, scope))
    decision = await _decision(env, scope, order)
    await _require_prize_rights(env, request, decision.measure)
    if entry := await superseding_entry(read, scope, decision):
        await _answer(env, request, DecisionResult(entry, acted=False))
        return
    forecast = await forecast_of(env, scope, decision)
    if what is MeasureKind.RESET and not forecast.ratings_moved:
        raise Refusal("refuse-mod-no-ratings")
    await request.show(question(request.say, decision, forecast))


async def _confirm(env: "Env", request: Request, order: Order, reason: str | None) -> None:
    require_manager(request)
    decision = await _decision(env, request.scope, order)
    await _require_prize_rights(env, request, decision.measure)
    outcome = await env.moderator.decide(request.scope, decision, request.person, reason)
    if outcome.acted:
        after_measure(env, request.scope)
    await _answer(env, request, outcome)


async def _require_prize_rights(env: "Env", request: Request, measure: Measure) -> None:
    for role_id in await env.targets.prizes_at_stake(request.scope, measure):
        if refusal := prize_refusal(request, role_id):
            raise refusal


async def _answer(env: "Env", request: Request, outcome: DecisionResult) -> None:
    target = await env.targets.of(request.scope, outcome.entry.measure)
    await request.show(answer(request.say, outcome, target))


async def _decision(env: "Env", scope: int, order: Order) -> Decision:
    what, target, subject_id, log_size = order
    read = env.database.read
    if not isinstance(what, MeasureKind):
        entry = await log_store.read_entry(read, scope, target)
        if entry is None or entry.undoes:
            raise Refusal("refuse-unknown-button")
        return Decision(entry.measure, log_size, undoes=target)
    if what is MeasureKind.RESET:
        return Decision(Measure(what, target, None), log_size)
    if what in (MeasureKind.BAR, MeasureKind.REMOVAL):
        return Decision(Measure(what, await mark_of(read, scope, subject_id), subject_id), log_size)
    if not await env.targets.counted_for(scope, subject_id, what, target):
        raise Refusal("refuse-mod-result-gone")
    return Decision(Measure(what, target, subject_id), log_size)


@routes.click("mod-void")
async def ask_to_void(env: "Env", request: Request, user_id: int, pick: Pick) -> None:
    kind, target = pick.split("-")
    await _ask(env, request, MeasureKind(kind), int(target), user_id)


@routes.click("mod-sanction")
async def ask_to_sanction(env: "Env", request: Request, kind: Sanction, user_id: int) -> None:
    await _ask(env, request, MeasureKind(kind), 0, user_id)


@routes.click("mod-reset")
async def ask_to_reset(env: "Env", request: Request) -> None:
    await _ask(env, request, MeasureKind.RESET, await next_era(env.database.read, request.scope), 0)


@routes.click("mod-undo")
async def ask_to_undo(env: "Env", request: Request, number: int) -> None:
    await _ask(env, request, "undo", number, 0)


@routes.click("mod-confirm")
async def confirm(
    env: "Env", request: Request, what: What, target: int, subject_id: int, log_size: int
) -> None:
    await _confirm(env, request, Order(what, target, subject_id, log_size), None)


@routes.click("mod-reason", acknowledges=True)
async def ask_for_reason(
    env: "Env", request: Request, what: What, target: int, subject_id: int, log_size: int
) -> None:
    require_manager(request)
    say, form_id = request.say, confirm_with_reason.id(what, target, subject_id, log_size, CHOSEN)
    label, example = say("mod-reason-label"), say("mod-reason-example")
    await request.ask(Form(say("mod-reason-title"), form_id, label, example, REASON_LENGTH))


@routes.click("mod-explained")
async def confirm_with_reason(
    env: "Env", request: Request, what: What, target: int, subject_id: int, log_size: int, text: str
) -> None:
    if len(text) > REASON_LENGTH:
        raise Refusal("refuse-mod-long-reason", most=REASON_LENGTH)
    await _confirm(env, request, Order(what, target, subject_id, log_size), _one_line(text) or None)


def _one_line(typed: str) -> str:
    """Drop line breaks, control characters and direction marks, but keep an emoji whole."""
    visible = (
        char
        for char in " ".join(typed.split())
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char == "\u200d"
    )
    return "".join(visible).strip()
