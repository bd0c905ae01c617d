"""The organiser's panel, one screen at a time: starting, pausing, announcing, and its people."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot import clock
from bot.delivery.request import Request
from bot.delivery.venues import require_postable
from bot.errors import Refusal
from bot.features.gathering.finding_players import pingable_role
from bot.features.routes import Routes
from bot.features.tournaments.model.entries import partner_of, require_playing
from bot.features.tournaments.model.progress import reminder_time, series_continues
from bot.features.tournaments.model.tournament import (
    FEWEST_PEOPLE,
    Entrant,
    Format,
    Plan,
    Presence,
    Status,
    Tournament,
)
from bot.features.tournaments.running.prizes import permission_lines, prize_refusal
from bot.features.tournaments.screens.panels import Panel, PanelKind, PanelView
from bot.features.tournaments.wording import EntrantNames, heading, status_line, withheld_line
from bot.messages.ids import CHOSEN, Action
from bot.messages.message import (
    Button,
    MemberMenu,
    Menu,
    MenuOption,
    Message,
    Part,
    Tone,
    lines,
    message,
    note,
    row,
    small,
)
from bot.messages.text import mention
from render.style import Say

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env


routes = Routes(needs_server=True)

CHANGE: Action[[int]] = Action("tournament-change")
"""Its screen is in `planning`, which imports this module."""
_MOST_MENU_OPTIONS = 25


Question = Callable[[Say, Tournament], Message | None]
"""Makes a screen that takes the panel's place, or returns None once it no longer applies."""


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
        entered = any(one.person.id == view.user_id for one in tournament.playing)
        return asked or organiser_message(
            say, tournament, view.unreachable, notes, controls, entered
        )

    return Panel(PanelKind.ORGANISER, controls, compose)


def organiser_message(
    say: Say,
    tournament: Tournament,
    unreachable: bool,
    notes: Sequence[str] = (),
    controls: bool = True,
    entered: bool = False,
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
    signing_up, paused = tournament.status is Status.SIGN_UP, tournament.paused
    may_announce = signing_up and not tournament.plan.friendly
    pause_label = say("evening-button-resume" if paused else "evening-button-pause")
    pause_button = Button(pause_label, pause.id(key, not paused), Tone.GO if paused else Tone.QUIET)
    pair_button = Button(say("evening-button-pair"), ask_to_pair.id(key))
    removal_id = ask_to_remove.id(key, CHOSEN)
    return message(
        top,
        lines(
            say(
                "evening-signed-up" if signing_up else "evening-still-in",
                count=len(tournament.playing),
            ),
            say("evening-unreachable" if unreachable else "evening-shown-in", channel=channel),
            say("evening-is-weekly") if weekly else None,
            small(say("evening-organiser-joins")) if signing_up and not entered else None,
        ),
        lines(*notes),
        row(
            start_button if _can_start(tournament) else None,
            Button(say("evening-button-change"), CHANGE.id(key)) if signing_up else None,
            pause_button if tournament.round and tournament.has_next_round else None,
        ),
        row(
            Button(say("evening-button-announce"), announce.id(key)) if may_announce else None,
            pair_button if _can_pair(tournament) else None,
        ),
        _menu(say, tournament, removable(tournament), say("evening-choose-removal"), removal_id),
        row(end_series_button if weekly else None, cancel),
    )


def start_question(say: Say, tournament: Tournament) -> Message | None:
    if not _can_start(tournament):
        return None
    yes = Button(say("evening-button-start"), start.id(tournament.id), Tone.GO)
    return screen(say, tournament, say("evening-ask-start", count=len(tournament.playing)), yes)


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
    return screen(say, tournament, text, yes, whole_series if weekly else None)


def end_series_question(say: Say, tournament: Tournament) -> Message | None:
    if tournament.status.ended or not tournament.plan.weekly:
        return None
    yes = Button(say("evening-button-end-series"), end_series.id(tournament.id), Tone.DANGER)
    return screen(say, tournament, say("evening-ask-last"), yes)


def removal_question(say: Say, tournament: Tournament, user_id: int) -> Message | None:
    entrant = tournament.entrant_of(user_id)
    if tournament.status.ended or entrant is None or entrant not in removable(tournament):
        return None
    name = EntrantNames(say, tournament).one(entrant.number)
    text = say(
        "evening-ask-remove-playing" if tournament.round else "evening-ask-remove", name=name
    )
    yes = Button(say("evening-button-remove"), remove.id(tournament.id, user_id), Tone.DANGER)
    return screen(say, tournament, text, yes)


def pairing_question(say: Say, tournament: Tournament, user_id: int = 0) -> Message | None:
    """Ask for the first person of a pair or, given that one, for the second."""
    if not _can_pair(tournament):
        return None
    first = next((one for one in tournament.playing if one.person.id == user_id), None)
    # Those who have no partner come first.
    people = sorted(tournament.playing, key=lambda one: partner_of(tournament, one) is not None)
    if first:
        text = say("evening-ask-second", name=EntrantNames(say, tournament).one(first.number))
        custom_id = pair.id(tournament.id, user_id, CHOSEN)
        people.remove(first)
    else:
        text, custom_id = say("evening-ask-first"), choose_first.id(tournament.id, CHOSEN)
    how = small(say("evening-pair-playing" if tournament.round else "evening-pair-how"))
    menu = _menu(say, tournament, people, say("evening-choose-entrant"), custom_id)
    return screen(say, tournament, lines(text, how), controls=[menu])


def removable(tournament: Tournament) -> list[Entrant]:
    not_entered = (Presence.INVITED, Presence.REMOVED)
    return [one for one in tournament.entrants.values() if one.presence not in not_entered]


def _can_start(tournament: Tournament) -> bool:
    return tournament.status is Status.SIGN_UP and len(tournament.playing) >= FEWEST_PEOPLE


def _can_pair(tournament: Tournament) -> bool:
    in_pairs = tournament.plan.format is Format.CONCOURS
    return in_pairs and tournament.has_next_round and len(tournament.playing) > 1


def screen(
    say: Say,
    tournament: Tournament,
    text: str,
    *answers: Button | None,
    controls: Sequence[Part | None] = (),
) -> Message:
    """Make one of the panel's screens, with a way back."""
    top = lines(heading(say, tournament), status_line(say, tournament))
    back = Button(say("evening-button-no"), return_to_panel.id(tournament.id))
    return message(top, text, *controls, row(*answers, back))


def _menu(
    say: Say, tournament: Tournament, people: Sequence[Entrant], prompt: str, custom_id: str
) -> Menu | MemberMenu | None:
    if len(people) > _MOST_MENU_OPTIONS:
        return MemberMenu(prompt, custom_id)
    names = EntrantNames(say, tournament)
    options = tuple(
        MenuOption(
            names.plain(one.number),
            str(one.person.id),
            say("evening-with", name=names.plain(partner))
            if (partner := partner_of(tournament, one))
            else None,
        )
        for one in people
    )
    return Menu(prompt, custom_id, options) if options else None


async def find_to_edit(env: "Env", request: Request, tournament_id: int) -> Tournament:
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


async def show_panel(
    env: "Env",
    request: Request,
    tournament: Tournament,
    question: Question | None = None,
    notes: Sequence[str] = (),
    *,
    in_place: bool = True,
) -> None:
    """Show a question for as long as it applies, and otherwise the panel."""
    if not tournament.plan.friendly:
        notes = [*notes, *permission_lines(request, tournament.plan.role_id)]
    allowed = not prize_refusal(request, tournament.plan.role_id)
    panel = organiser_panel(allowed, notes, question)
    await env.panels.show(request, tournament, panel, in_place=in_place)


@asynccontextmanager
async def refreshing_panel(
    env: "Env", request: Request, tournament: Tournament, question: Question | None = None
) -> AsyncIterator[list[str]]:
    """Refresh the clicked panel afterwards, even after a refusal. Yields its notes, to add to."""
    notes: list[str] = []
    try:
        yield notes
    finally:
        if request.on_private_message:
            await show_panel(env, request, tournament, question, notes)


async def edit_plan(
    env: "Env",
    request: Request,
    tournament_id: int,
    change: Callable[[Plan], Plan],
    then: Question,
) -> None:
    async with refreshing_panel(
        env, request, await find_to_edit(env, request, tournament_id), then
    ):
        await env.director.edit(tournament_id, change)


@routes.click("tournament-organise")
async def open_panel(env: "Env", request: Request, tournament_id: int) -> None:
    tournament = await _find_to_read(env, request, tournament_id)
    notes = await _take_over(env, request, tournament)
    await show_panel(env, request, tournament, notes=notes, in_place=False)


@routes.click("tournament-panel")
async def return_to_panel(env: "Env", request: Request, tournament_id: int) -> None:
    await show_panel(env, request, await _find_to_read(env, request, tournament_id))


@routes.click("tournament-start")
async def start(env: "Env", request: Request, tournament_id: int) -> None:
    tournament = await find_to_edit(env, request, tournament_id)
    reminder, public = reminder_time(tournament), not request.on_private_message
    # On the public message, Start is next to Join: a slip could start a tournament days early.
    before_reminder = reminder is not None and clock.now() < reminder
    if public and before_reminder and start_question(request.say, tournament):
        await show_panel(env, request, tournament, start_question)
        return
    async with refreshing_panel(env, request, tournament):
        await env.director.start(tournament_id)
        notes = await _take_over(env, request, tournament)
    if notes:
        await request.tell(note(*notes))
    if public and tournament.status is not Status.SIGN_UP:
        await request.tell(note(request.say("evening-already-started")))


@routes.click("tournament-ask-cancel")
async def ask_to_cancel(env: "Env", request: Request, tournament_id: int) -> None:
    await show_panel(env, request, await find_to_edit(env, request, tournament_id), cancel_question)


@routes.click("tournament-cancel")
async def cancel(env: "Env", request: Request, tournament_id: int, series: bool) -> None:
    tournament = await find_to_edit(env, request, tournament_id)
    async with refreshing_panel(env, request, tournament):
        if tournament.status is not Status.CANCELLED:
            await env.director.cancel(tournament_id, end_series=series)


@routes.click("tournament-ask-last")
async def ask_to_end_series(env: "Env", request: Request, tournament_id: int) -> None:
    await show_panel(
        env, request, await find_to_edit(env, request, tournament_id), end_series_question
    )


@routes.click("tournament-last")
async def end_series(env: "Env", request: Request, tournament_id: int) -> None:
    async with refreshing_panel(env, request, await find_to_edit(env, request, tournament_id)):
        await env.director.end_series(tournament_id)


@routes.click("tournament-ask-remove")
async def ask_to_remove(env: "Env", request: Request, tournament_id: int, user_id: int) -> None:
    tournament = await find_to_edit(env, request, tournament_id)
    await show_panel(env, request, tournament, partial(removal_question, user_id=user_id))
    if tournament.entrant_of(user_id) not in removable(tournament):
        raise Refusal("refuse-tournament-no-such-entrant", person=mention(user_id))


@routes.click("tournament-remove")
async def remove(env: "Env", request: Request, tournament_id: int, user_id: int) -> None:
    async with refreshing_panel(env, request, await find_to_edit(env, request, tournament_id)):
        await env.director.remove(tournament_id, user_id, request.person)


@routes.click("tournament-pause")
async def pause(env: "Env", request: Request, tournament_id: int, paused: bool) -> None:
    async with refreshing_panel(env, request, await find_to_edit(env, request, tournament_id)):
        await env.director.set_paused(tournament_id, paused)


@routes.click("tournament-announce")
async def announce(env: "Env", request: Request, tournament_id: int) -> None:
    tournament = await find_to_edit(env, request, tournament_id)
    async with refreshing_panel(env, request, tournament) as notes:
        tournament.require_sign_up("evening-already-started")
        if tournament.plan.friendly:
            raise Refusal("refuse-friendly-announce")
        # Only a click in its channel shows what a mention there would do.
        if request.channel_id != tournament.venue.channel_id:
            raise Refusal("refuse-announce-elsewhere", channel=f"<#{tournament.venue.channel_id}>")
        require_postable(request)
        role = pingable_role(request)
        async with env.cooldowns.spend(request.scope, clock.now()):
            await env.director.announce(tournament_id, role.id)
        notes.append(request.say("evening-announced", role=role.mention))


@routes.click("tournament-ask-pair")
async def ask_to_pair(env: "Env", request: Request, tournament_id: int) -> None:
    tournament = await find_to_edit(env, request, tournament_id)
    await show_panel(env, request, tournament, pairing_question)


@routes.click("tournament-pair-first")
async def choose_first(env: "Env", request: Request, tournament_id: int, user_id: int) -> None:
    tournament = await find_to_edit(env, request, tournament_id)
    await show_panel(env, request, tournament, partial(pairing_question, user_id=user_id))
    require_playing(tournament, user_id)


@routes.click("tournament-pair")
async def pair(env: "Env", request: Request, tournament_id: int, first: int, second: int) -> None:
    tournament = await find_to_edit(env, request, tournament_id)
    async with refreshing_panel(env, request, tournament) as notes:
        await env.director.pair(tournament_id, (first, second), request.person)
        notes.append(request.say("evening-paired", one=mention(first), other=mention(second)))
