"""Planning a tournament: `/belote tournament create`, changing it, and publishing more dates."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, timedelta, tzinfo
from functools import partial
from typing import TYPE_CHECKING, Literal

import discord
from discord.app_commands import Range

from bot import clock
from bot.delivery.request import Request
from bot.delivery.venues import require_postable
from bot.errors import Refusal
from bot.features.play.options import RulesName, chosen_rules
from bot.features.routes import Routes
from bot.features.tournaments.model.progress import local_time
from bot.features.tournaments.model.tournament import (
    LONGEST_NAME,
    MOST_DEALS,
    MOST_OPEN,
    MOST_ROUNDS,
    Format,
    Plan,
    Status,
    Tournament,
)
from bot.features.tournaments.running.prizes import require_givable
from bot.features.tournaments.screens.organiser import (
    CHANGE,
    edit_plan,
    find_to_edit,
    may_create,
    refreshing_panel,
    screen,
    show_panel,
)
from bot.features.tournaments.screens.rules import open_rules
from bot.features.tournaments.screens.when import (
    FURTHEST,
    LONGEST_TEXT,
    read_typed_date,
    suggest_when,
    typed_date,
)
from bot.features.tournaments.wording import plan_terms
from bot.features.zones import server_zone
from bot.messages.ids import CHOSEN
from bot.messages.message import Button, Form, Menu, MenuOption, Message, Part, lines, row, small
from bot.table.people import tidy_name
from engine.tournament.standings import Ranking
from render.style import Say

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env

routes = Routes(needs_server=True)

Length = Literal["rounds", "deals"]
Typed = Literal["name", "time", "dates"]

_DEFAULTS = Plan()
_MOST: dict[Length, int] = {"rounds": MOST_ROUNDS, "deals": MOST_DEALS}
_WEEKS_OFFERED = 4


def change_screen(say: Say, tournament: Tournament, zone: tzinfo) -> Message | None:
    if tournament.status is not Status.SIGN_UP:
        return None
    plan, key = tournament.plan, tournament.id
    moved = (
        plan.weekly
        and plan.starts_at
        and local_time(plan.starts_at, zone) != tournament.usual_start
    )
    text = lines(
        say("evening-moved-once") if moved else None,
        plan_terms(say, tournament),
        small(say("evening-change-how")),
    )
    controls: list[Part] = [
        row(Button(say("evening-button-keep-time"), keep_time.id(key)) if moved else None),
        row(
            Button(say("evening-button-time"), ask.id(key, "time")),
            Button(say("evening-button-no-time"), clear_time.id(key)) if plan.starts_at else None,
        ),
        row(
            Button(say("evening-button-name"), ask.id(key, "name")),
            Button(say("evening-button-rules"), open_rules.id(key)),
        ),
        _length_menu(say, key, "rounds", plan.rounds),
        _length_menu(say, key, "deals", plan.deals),
    ]
    dates = None if plan.friendly else Button(say("evening-button-dates"), ask.id(key, "dates"))
    return screen(say, tournament, text, dates, controls=controls)


def _length_menu(say: Say, tournament_id: int, what: Length, current: int) -> Menu:
    options = tuple(
        MenuOption(say(f"evening-count-{what}", count=one), str(one), chosen=one == current)
        for one in range(1, _MOST[what] + 1)
    )
    return Menu(options[current - 1].label, set_length.id(tournament_id, what, CHOSEN), options)


def _form(say: Say, tournament: Tournament, what: Typed, zone: tzinfo) -> Form:
    plan, key, now = tournament.plan, tournament.id, clock.now()
    form = partial(Form, say(f"evening-form-{what}"), label=say(f"evening-form-{what}-label"))
    if what == "name":
        example = say("fixture-unnamed")
        return form(rename.id(key, CHOSEN), example=example, longest=LONGEST_NAME, filled=plan.name)
    example = say("evening-form-example")
    if what == "time":
        filled = typed_date(plan.starts_at, zone, now, say) if plan.starts_at else None
        return form(move.id(key, CHOSEN), example=example, longest=LONGEST_TEXT, filled=filled)
    first = tournament.usual_start or (plan.starts_at and local_time(plan.starts_at, zone))
    weeks = [first + timedelta(weeks=one + 1) for one in range(_WEEKS_OFFERED)] if first else []
    free = (one for one in weeks if one.date() not in tournament.days_taken)
    starts = (one.replace(tzinfo=zone, second=0).astimezone(UTC) for one in free)
    offered = lines(
        *(typed_date(one, zone, now, say) for one in starts if now < one < now + FURTHEST)
    )
    return form(
        publish.id(key, CHOSEN),
        example=example,
        longest=MOST_OPEN * LONGEST_TEXT,
        filled=offered or None,
        multiline=True,
    )


def _zone(request: Request) -> tzinfo:
    return server_zone(request.server.time_zone, request.public_say.code)


def _suggest_when(request: Request, typed: str) -> dict[str, str]:
    return suggest_when(typed, _zone(request), clock.now(), request.say)


@routes.command("tournament create", when=_suggest_when)
async def create(
    env: "Env",
    request: Request,
    name: Range[str, 1, LONGEST_NAME] | None = None,
    when: Range[str, 1, 100] | None = None,
    format: Literal["concours", "melee"] = "concours",  # noqa: A002
    rounds: Range[int, 1, MOST_ROUNDS] = _DEFAULTS.rounds,
    deals: Range[int, 1, MOST_DEALS] = _DEFAULTS.deals,
    rules: RulesName | None = None,
    duplicate: bool = False,
    ranking: Literal["points", "wins"] = "points",
    weekly: bool = False,
    role: discord.Role | None = None,
    friendly: bool | None = None,
) -> None:
    if friendly is False and not may_create(request):
        raise Refusal("evening-refuse-create")
    friendly = friendly or not may_create(request)
    require_postable(request)
    if role and friendly:
        raise Refusal("refuse-friendly-prize", role=role.mention)
    # In a series, Same pair signs someone else up.
    if weekly and not may_create(request):
        raise Refusal("refuse-friendly-weekly")
    if role:
        require_givable(request, role.id)
    zone, now = _zone(request), clock.now()
    starts_at = read_typed_date(when, zone, now, request.say, in_form=False) if when else None
    plan = Plan(
        name=tidy_name(name or "", LONGEST_NAME) or None,
        starts_at=starts_at,
        format=Format(format),
        rounds=rounds,
        deals=deals,
        rules=chosen_rules(request, rules, {}),
        duplicate=duplicate,
        ranking=Ranking(ranking),
        weekly=weekly,
        role_id=role.id if role else None,
        friendly=friendly,
    )
    await env.preferences.keep_zone(request.scope, zone)
    tournament = await env.director.create(request.scope, request.venue, request.person, plan)
    notes = [request.say("evening-friendly", most=plan.most_people)] if friendly else []
    if when:
        notes.append(request.say("evening-default-zone", zone=str(zone)))
    if duplicate and plan.ranking is Ranking.WINS:
        notes.append(request.say("evening-duplicate-ranks"))
    await show_panel(env, request, tournament, notes=notes)


async def _edit(
    env: "Env", request: Request, tournament_id: int, change: Callable[[Plan], Plan]
) -> None:
    await edit_plan(
        env, request, tournament_id, change, partial(change_screen, zone=_zone(request))
    )


@routes.click(CHANGE.name)
async def open_changes(env: "Env", request: Request, tournament_id: int) -> None:
    await _edit(env, request, tournament_id, lambda plan: plan)


@routes.click("tournament-ask", acknowledges=True)
async def ask(env: "Env", request: Request, tournament_id: int, what: Typed) -> None:
    tournament = await find_to_edit(env, request, tournament_id)
    if tournament.status is Status.SIGN_UP:
        await request.ask(_form(request.say, tournament, what, _zone(request)))
    else:
        await request.acknowledge()
        await _edit(env, request, tournament_id, lambda plan: plan)


@routes.click("tournament-name")
async def rename(env: "Env", request: Request, tournament_id: int, text: str) -> None:
    def change(plan: Plan) -> Plan:
        if not (name := tidy_name(text, LONGEST_NAME)):
            raise Refusal("refuse-tournament-blank-name")
        return replace(plan, name=name)

    await _edit(env, request, tournament_id, change)


@routes.click("tournament-time")
async def move(env: "Env", request: Request, tournament_id: int, text: str) -> None:
    def change(plan: Plan) -> Plan:
        starts_at = read_typed_date(text, _zone(request), clock.now(), request.say)
        return replace(plan, starts_at=starts_at)

    await _edit(env, request, tournament_id, change)


@routes.click("tournament-no-time")
async def clear_time(env: "Env", request: Request, tournament_id: int) -> None:
    await _edit(env, request, tournament_id, partial(replace, starts_at=None))


@routes.click("tournament-keep-time")
async def keep_time(env: "Env", request: Request, tournament_id: int) -> None:
    tournament = await find_to_edit(env, request, tournament_id)
    then = partial(change_screen, zone=_zone(request))
    async with refreshing_panel(env, request, tournament, then):
        await env.director.keep_time(tournament_id)


@routes.click("tournament-length")
async def set_length(
    env: "Env", request: Request, tournament_id: int, what: Length, count: int
) -> None:
    def change(plan: Plan) -> Plan:
        if not 1 <= count <= _MOST[what]:
            raise Refusal(f"refuse-tournament-{what}", count=count, most=_MOST[what])
        return replace(plan, rounds=count) if what == "rounds" else replace(plan, deals=count)

    await _edit(env, request, tournament_id, change)


@routes.click("tournament-dates")
async def publish(env: "Env", request: Request, tournament_id: int, text: str) -> None:
    tournament = await find_to_edit(env, request, tournament_id)
    async with refreshing_panel(env, request, tournament) as notes:
        if not may_create(request):
            raise Refusal("evening-refuse-create")
        say, zone, now = request.say, _zone(request), clock.now()
        typed = filter(None, map(str.strip, text.replace(";", "\n").splitlines()))
        if not (starts := {read_typed_date(one, zone, now, say) for one in typed}):
            raise Refusal("refuse-tournament-no-dates")
        await env.director.publish(tournament, list(starts), request.person)
        notes.append(say("evening-published", count=len(starts)))
