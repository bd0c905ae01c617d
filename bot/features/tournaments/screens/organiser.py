"""Organising: `/belote tournament create`, the organiser's panel, and its confirmations."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import tzinfo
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
from bot.features.tournaments.model.progress import reminder_time, series_continues
from bot.features.tournaments.model.tournament import (
    FEWEST_PEOPLE,
    LONGEST_NAME,
    MOST_DEALS,
    MOST_ROUNDS,
    Entrant,
    Format,
    Plan,
    Presence,
    Status,
    Tournament,
)
from bot.features.tournaments.running.prizes import permission_lines, prize_refusal, require_givable
from bot.features.tournaments.screens.panels import Panel, PanelKind, PanelView
from bot.features.tournaments.screens.when import read_when, suggest_when
from bot.features.tournaments.wording import EntrantNames, heading, status_line, withheld_line
from bot.features.zones import server_zone
from bot.messages.ids import CHOSEN
from bot.messages.message import (
    Button,
    MemberMenu,
    Menu,
    MenuOption,
    Message,
    Tone,
    lines,
    message,
    note,
    row,
    small,
)
from bot.messages.text import mention
from bot.table.people import tidy_name
from engine.tournament.standings import Ranking
from render.style import Say

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env


routes = Routes(needs_server=True)

_DEFAULTS = Plan()
_MOST_MENU_OPTIONS = 25


Question = Callable[[Say, Tournament], Message | None]
"""Asks for confirmation, or returns None if the action is no longer possible."""


def may_create(request: Request) -> bool:
    return request.manager or request.interaction.permissions.manage_events


def may_organise(request: Request, tournament: Tournament) -> bool:
    return may_create(request) or request.user_id == tournament.organiser.id


def organise_button(say: Say, tournament: Tournament) -> Button:
    return Button(say("evening-button-organise"), open_panel.id(tournament.id))


def organiser_panel(
    controls: bool, notes: Sequence[str] = (), question: Question | None = None
) -> Panel:
    def compose(view: PanelView) -> Message:
        say, tournament = view.say, view.tournament
        asked = question(say, tournament) if question else None
        return asked or organiser_message(say, tournament, view.unreachable, notes, controls)

    return Panel(PanelKind.ORGANISER, controls, compose)


def organiser_message(
    say: Say,
    tournament: Tournament,
    unreachable: bool,
    notes: Sequence[str] = (),
    controls: bool = True,
) -> Message:
    top, key = lines(heading(say, tournament), status_line(say, tournament)), tournament.id
    weekly = tournament.plan.weekly
    if tournament.status.ended:
        series = say("evening-series-goes-on") if series_continues(tournament) else None
        return message(top, withheld_line(say, tournament), series)
    if not controls:
        return message(top, say("refuse-prize-at-stake", role=f"<@&{tournament.plan.role_id}>"))
    channel = f"<#{tournament.venue.channel_id}>"
    start_button = Button(say("evening-button-start"), start.id(key), Tone.GO)
    end_series_button = Button(say("evening-button-end-series"), ask_to_end_series.id(key))
    cancel = Button(say("evening-button-cancel"), ask_to_cancel.id(key), Tone.DANGER)
    signing_up = tournament.status is Status.SIGN_UP
    return message(
        top,
        lines(
            say("evening-signed-up", count=len(tournament.playing)),
            say("evening-unreachable" if unreachable else "evening-shown-in", channel=channel),
            say("evening-is-weekly") if weekly else None,
            small(say("evening-organiser-joins")) if signing_up else None,
        ),
        lines(*notes),
        _removal_menu(say, tournament),
        row(
            start_button if _can_start(tournament) else None,
            end_series_button if weekly else None,
            cancel,
        ),
    )


def start_question(say: Say, tournament: Tournament) -> Message | None:
    if not _can_start(tournament):
        return None
    yes = Button(say("evening-button-start"), start.id(tournament.id), Tone.GO)
    return _question(say, tournament, say("evening-ask-start", count=len(tournament.playing)), yes)


def cancel_question(say: Say, tournament: Tournament) -> Message | None:
    if tournament.status.ended:
        return None
    weekly, key = series_continues(tournament), tournament.id
    text = lines(
        say("evening-ask-cancel-playing" if tournament.round else "evening-ask-cancel"),
        say("evening-ask-cancel-weekly") if weekly else None,
    )
    label = say("evening-button-cancel-week" if weekly else "evening-button-cancel-yes")
    whole_series = Button(
        say("evening-button-cancel-series"), cancel.id(key, series=True), Tone.DANGER
    )
    yes = Button(label, cancel.id(key, series=False), Tone.DANGER)
    return _question(say, tournament, text, yes, whole_series if weekly else None)


def end_series_question(say: Say, tournament: Tournament) -> Message | None:
    if tournament.status.ended or not tournament.plan.weekly:
        return None
    yes = Button(say("evening-button-end-series"), end_series.id(tournament.id), Tone.DANGER)
    return _question(say, tournament, say("evening-ask-last"), yes)


def removal_question(say: Say, tournament: Tournament, user_id: int) -> Message | None:
    entrant = tournament.entrant_of(user_id)
    if tournament.status.ended or entrant is None or entrant not in removable(tournament):
        return None
    name = EntrantNames(say, tournament).one(entrant.number)
    text = say(
        "evening-ask-remove-playing" if tournament.round else "evening-ask-remove", name=name
    )
    yes = Button(say("evening-button-remove"), remove.id(tournament.id, user_id), Tone.DANGER)
    return _question(say, tournament, text, yes)


def removable(tournament: Tournament) -> list[Entrant]:
    not_entered = (Presence.INVITED, Presence.REMOVED)
    return [one for one in tournament.entrants.values() if one.presence not in not_entered]


def _can_start(tournament: Tournament) -> bool:
    return tournament.status is Status.SIGN_UP and len(tournament.playing) >= FEWEST_PEOPLE


def _question(say: Say, tournament: Tournament, text: str, *answers: Button | None) -> Message:
    no = Button(say("evening-button-no"), return_to_panel.id(tournament.id))
    return message(
        lines(heading(say, tournament), status_line(say, tournament)), text, row(*answers, no)
    )


def _removal_menu(say: Say, tournament: Tournament) -> Menu | MemberMenu | None:
    people, names = removable(tournament), EntrantNames(say, tournament)
    prompt, custom_id = say("evening-choose-removal"), ask_to_remove.id(tournament.id, CHOSEN)
    if len(people) > _MOST_MENU_OPTIONS:
        return MemberMenu(prompt, custom_id)
    options = tuple(MenuOption(names.plain(one.number), str(one.person.id)) for one in people)
    return Menu(prompt, custom_id, options) if options else None


async def _find_to_edit(env: "Env", request: Request, tournament_id: int) -> Tournament:
    """Return a tournament that the asker may change: changes affect who wins its role."""
    tournament = await _find_to_read(env, request, tournament_id)
    if refusal := prize_refusal(request, tournament.plan.role_id):
        raise refusal
    return tournament


async def _find_to_read(env: "Env", request: Request, tournament_id: int) -> Tournament:
    tournament = await env.panels.find(request, tournament_id)
    if not may_organise(request, tournament):
        raise Refusal("evening-refuse-not-organiser")
    return tournament


async def _take_over(env: "Env", request: Request, tournament: Tournament) -> list[str]:
    """Make the asker the organiser, if the present one may no longer give the role."""
    guild, role_id = request.interaction.guild, tournament.plan.role_id
    if guild and not prize_refusal(request, role_id):
        with suppress(discord.HTTPException):
            if await env.prizes.take_over(tournament, guild, request.person):
                return [request.say("prize-taken-over", role=f"<@&{role_id}>")]
    return []


async def _show(
    env: "Env",
    request: Request,
    tournament: Tournament,
    question: Question | None = None,
    notes: Sequence[str] = (),
    *,
    in_place: bool = True,
) -> None:
    """Show a question for as long as it applies, and otherwise the panel."""
    notes = [*notes, *permission_lines(request, tournament.plan.role_id)]
    allowed = not prize_refusal(request, tournament.plan.role_id)
    panel = organiser_panel(allowed, notes, question)
    await env.panels.show(request, tournament, panel, in_place=in_place)


@asynccontextmanager
async def _refreshing_panel(
    env: "Env", request: Request, tournament: Tournament
) -> AsyncIterator[None]:
    """Refresh the clicked panel afterwards, even after a refusal."""
    try:
        yield
    finally:
        if request.on_private_message:
            await _show(env, request, tournament)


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
) -> None:
    if not may_create(request):
        raise Refusal("evening-refuse-create")
    require_postable(request)
    if role:
        require_givable(request, role.id)
    zone = _zone(request)
    plan = Plan(
        name=tidy_name(name or "", LONGEST_NAME) or None,
        starts_at=read_when(when, zone, clock.now(), request.say) if when else None,
        format=Format(format),
        rounds=rounds,
        deals=deals,
        rules=chosen_rules(request, rules, {}),
        duplicate=duplicate,
        ranking=Ranking(ranking),
        weekly=weekly,
        role_id=role.id if role else None,
    )
    await env.preferences.keep_zone(request.scope, zone)
    tournament = await env.director.create(request.scope, request.venue, request.person, plan)
    notes = []
    if when:
        notes.append(request.say("evening-default-zone", zone=str(zone)))
    if duplicate and plan.ranking is Ranking.WINS:
        notes.append(request.say("evening-duplicate-ranks"))
    await _show(env, request, tournament, notes=notes)


@routes.click("tournament-organise")
async def open_panel(env: "Env", request: Request, tournament_id: int) -> None:
    tournament = await _find_to_read(env, request, tournament_id)
    notes = await _take_over(env, request, tournament)
    await _show(env, request, tournament, notes=notes, in_place=False)


@routes.click("tournament-panel")
async def return_to_panel(env: "Env", request: Request, tournament_id: int) -> None:
    await _show(env, request, await _find_to_read(env, request, tournament_id))


@routes.click("tournament-start")
async def start(env: "Env", request: Request, tournament_id: int) -> None:
    tournament = await _find_to_edit(env, request, tournament_id)
    reminder, public = reminder_time(tournament), not request.on_private_message
    # On the public message, Start is next to Join: a slip could start a tournament days early.
    before_reminder = reminder is not None and clock.now() < reminder
    if public and before_reminder and start_question(request.say, tournament):
        await _show(env, request, tournament, start_question)
        return
    async with _refreshing_panel(env, request, tournament):
        await env.director.start(tournament_id)
        notes = await _take_over(env, request, tournament)
    if notes:
        await request.tell(note(*notes))
    if public and tournament.status is not Status.SIGN_UP:
        await request.tell(note(request.say("evening-already-started")))


@routes.click("tournament-ask-cancel")
async def ask_to_cancel(env: "Env", request: Request, tournament_id: int) -> None:
    await _show(env, request, await _find_to_edit(env, request, tournament_id), cancel_question)


@routes.click("tournament-cancel")
async def cancel(env: "Env", request: Request, tournament_id: int, series: bool) -> None:
    tournament = await _find_to_edit(env, request, tournament_id)
    async with _refreshing_panel(env, request, tournament):
        if tournament.status is not Status.CANCELLED:
            await env.director.cancel(tournament_id, end_series=series)


@routes.click("tournament-ask-last")
async def ask_to_end_series(env: "Env", request: Request, tournament_id: int) -> None:
    await _show(env, request, await _find_to_edit(env, request, tournament_id), end_series_question)


@routes.click("tournament-last")
async def end_series(env: "Env", request: Request, tournament_id: int) -> None:
    async with _refreshing_panel(env, request, await _find_to_edit(env, request, tournament_id)):
        await env.director.end_series(tournament_id)


@routes.click("tournament-ask-remove")
async def ask_to_remove(env: "Env", request: Request, tournament_id: int, user_id: int) -> None:
    tournament = await _find_to_edit(env, request, tournament_id)
    await _show(env, request, tournament, partial(removal_question, user_id=user_id))
    if tournament.entrant_of(user_id) not in removable(tournament):
        raise Refusal("refuse-tournament-no-such-entrant", person=mention(user_id))


@routes.click("tournament-remove")
async def remove(env: "Env", request: Request, tournament_id: int, user_id: int) -> None:
    async with _refreshing_panel(env, request, await _find_to_edit(env, request, tournament_id)):
        await env.director.remove(tournament_id, user_id, request.person)
