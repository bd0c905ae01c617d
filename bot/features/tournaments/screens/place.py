"""A member's own panel in a tournament, and its buttons: join, leave, partners, My table."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.features.tournaments.model.tournament import (
    Entrant,
    Format,
    Presence,
    RoundTable,
    Status,
    Tournament,
)
from bot.features.tournaments.running.director import entry_refusal
from bot.features.tournaments.screens.organiser import may_organise, organise_button
from bot.features.tournaments.screens.panels import Panel, PanelKind, PanelView, TournamentPanels
from bot.features.tournaments.screens.standings import (
    deals_button,
    own_standing,
    standing_lines,
    standings_button,
)
from bot.features.tournaments.wording import EntrantNames, heading, status_line
from bot.messages.ids import CHOSEN
from bot.messages.message import Button, MemberMenu, Message, Part, Tone, lines, message, row, small
from bot.table.people import Person
from render.style import Say

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env

routes = Routes(needs_server=True)


_MOST_INVITATIONS = 3
_OUT = {
    Presence.DROPPED: "evening-you-dropped",
    Presence.LEFT: "evening-you-left",
    Presence.BARRED: "evening-you-barred",
    Presence.REMOVED: "evening-you-removed",
}


def join_button(say: Say, tournament: Tournament, tone: Tone = Tone.GO) -> Button:
    return Button(say("evening-button-join"), join.id(tournament.id), tone)


def back_button(say: Say, tournament: Tournament, tone: Tone = Tone.GO) -> Button:
    return Button(say("evening-button-back"), join.id(tournament.id), tone)


def leave_button(say: Say, tournament: Tournament) -> Button:
    return Button(say("evening-button-leave"), leave.id(tournament.id))


def table_button(say: Say, tournament: Tournament) -> Button:
    custom_id = my_table.id(tournament.id)
    return Button(say("evening-button-table"), custom_id, Tone.GO)


def table_in_play(tournament: Tournament, entrant: Entrant | None) -> RoundTable | None:
    """Return the unfinished table at which someone who is still in the tournament has a seat."""
    played = tournament.round
    if not (entrant and entrant.presence is Presence.IN and played) or played.over:
        return None
    table = played.table_of(entrant.number)
    return table if table and not table.result else None


def place_message(
    say: Say, tournament: Tournament, user_id: int, organises: bool, refusal: Refusal | None = None
) -> Message:
    entrant, own = tournament.entrant_of(user_id), own_standing(tournament, user_id)
    parts: list[Part | None] = []
    if tournament.status.ended:
        pass
    elif refusal and not (entrant and entrant.presence is Presence.IN):
        parts.append(say(refusal.key))
    elif entrant is None or entrant.presence is not Presence.IN:
        parts += _invitations(say, tournament, entrant) + _outside(say, tournament, entrant)
    elif tournament.status is Status.SIGN_UP:
        parts += _signed_up(say, tournament, entrant)
    else:
        parts += _playing(say, tournament, entrant)
    inside = entrant and entrant.presence is Presence.IN
    to_play = inside and (tournament.has_next_round or table_in_play(tournament, entrant))
    return message(
        lines(heading(say, tournament), status_line(say, tournament)),
        standing_lines(say, tournament, [own]) if own else None,
        *parts,
        row(
            standings_button(say, tournament),
            deals_button(say, tournament),
            leave_button(say, tournament) if to_play else None,
            organise_button(say, tournament) if organises and not tournament.status.ended else None,
        ),
    )


def _outside(say: Say, tournament: Tournament, entrant: Entrant | None) -> list[Part | None]:
    if entrant and entrant.presence in _OUT:
        back = back_button(say, tournament)
        return [say(_OUT[entrant.presence]), row(back if tournament.takes_back(entrant) else None)]
    room = tournament.takes_latecomer if tournament.round else not tournament.full
    if not room:
        return [lines(say("evening-you-are-out"), say("evening-no-room"))]
    late = say("evening-come-late") if tournament.round else None
    return [lines(say("evening-you-are-out"), late), row(join_button(say, tournament))]


def _signed_up(say: Say, tournament: Tournament, entrant: Entrant) -> list[Part | None]:
    names, key = EntrantNames(say, tournament), tournament.id
    signed_up = lines(say("evening-you-are-in"), small(say("evening-you-will-be-called")))
    if tournament.plan.format is Format.MELEE:
        return [signed_up]
    alone = go_alone.id(key)
    if entrant.partner:
        together = say("evening-your-partner", name=names.one(entrant.partner))
        return [signed_up, together, row(Button(say("evening-button-part"), alone))]
    invitations = _invitations(say, tournament, entrant)
    if entrant.invites:
        waiting = say("evening-you-invited", name=names.one(entrant.invites))
        withdraw = Button(say("evening-button-withdraw"), alone)
        return [signed_up, *invitations, waiting, row(withdraw)]
    choice = MemberMenu(say("evening-choose-partner"), invite.id(key, CHOSEN))
    return [signed_up, *(invitations or [say("evening-name-a-partner")]), choice]


def _invitations(say: Say, tournament: Tournament, entrant: Entrant | None) -> list[Part | None]:
    if entrant is None:
        return []
    names, parts = EntrantNames(say, tournament), list[Part | None]()
    for inviter in tournament.inviters_of(entrant)[:_MOST_INVITATIONS]:
        key = (tournament.id, inviter.person.id)
        parts += (
            say("evening-invited-by", name=names.one(inviter.number)),
            row(
                Button(say("button-accept"), accept.id(*key), Tone.GO),
                Button(say("button-decline"), decline.id(*key)),
            ),
        )
    return parts


def _playing(say: Say, tournament: Tournament, entrant: Entrant) -> list[Part | None]:
    played = tournament.rounds[-1]
    if table := table_in_play(tournament, entrant):
        names, seating = EntrantNames(say, tournament), table.seating
        seat = lines(
            say("evening-your-table", table=table.number),
            small(f"{names.team(seating.ns)} – {names.team(seating.ew)}"),
        )
        custom_id = my_table.id(tournament.id, on_panel=True)
        return [seat, row(Button(say("evening-button-table"), custom_id, Tone.GO))]
    done = not played.over and played.table_of(entrant.number)
    coming = say("evening-you-play-next", round=played.number + 1)
    return [
        lines(
            say("evening-your-table-done") if done else None,
            coming if tournament.has_next_round else None,
        )
    ]


def place_panel(organises: bool, refusal: Refusal | None) -> Panel:
    """`refusal` is why its reader can't join, if that is for a reason outside the tournament."""

    def compose(view: PanelView) -> Message:
        return place_message(view.say, view.tournament, view.user_id, organises, refusal)

    return Panel(PanelKind.PLACE, organises, compose)


async def show_place(
    panels: TournamentPanels, request: Request, tournament: Tournament, *, in_place: bool = True
) -> None:
    refusal = await entry_refusal(panels.database.read, tournament, request.user_id)
    panel = place_panel(may_organise(request, tournament), refusal)
    await panels.show(request, tournament, panel, in_place=in_place)


@asynccontextmanager
async def _changing_place(
    panels: TournamentPanels, request: Request, tournament_id: int
) -> AsyncIterator[Tournament]:
    """Handle a member's click, and refresh their panel afterwards, even after a refusal."""
    tournament = await panels.find(request, tournament_id)
    try:
        yield tournament
    except Refusal:
        if request.on_private_message:
            await show_place(panels, request, tournament)
        raise
    await show_place(panels, request, tournament)


@routes.click("tournament-table")
async def my_table(
    env: "Env", request: Request, tournament_id: int, on_panel: bool = False
) -> None:
    tournament = await env.tournament_panels.find(request, tournament_id)
    entrant = tournament.entrant_of(request.user_id)
    # Someone who missed a round has shown that they are back.
    if entrant and entrant.presence is Presence.DROPPED and tournament.has_next_round:
        tournament = await env.director.join(tournament_id, request.person)
    seat = table_in_play(tournament, tournament.entrant_of(request.user_id))
    if seat and seat.table_id:
        await env.starter.rejoin(request, await env.tables.find(seat.table_id, request.venue))
    else:
        await show_place(env.tournament_panels, request, tournament, in_place=on_panel)


@routes.click("tournament-join")
async def join(env: "Env", request: Request, tournament_id: int) -> None:
    async with _changing_place(env.tournament_panels, request, tournament_id):
        await env.director.join(tournament_id, request.person)


@routes.click("tournament-leave")
async def leave(env: "Env", request: Request, tournament_id: int) -> None:
    async with _changing_place(env.tournament_panels, request, tournament_id) as tournament:
        entrant = tournament.entrant_of(request.user_id)
        if entrant and entrant.presence is Presence.IN:
            await env.director.leave(tournament_id, request.user_id)


@routes.click("tournament-invite")
async def invite(env: "Env", request: Request, tournament_id: int, user_id: int) -> None:
    async with _changing_place(env.tournament_panels, request, tournament_id):
        await env.director.invite(tournament_id, request.person, _chosen_member(request, user_id))


@routes.click("tournament-accept")
async def accept(env: "Env", request: Request, tournament_id: int, inviter_id: int) -> None:
    async with _changing_place(env.tournament_panels, request, tournament_id):
        await env.director.accept(tournament_id, request.person, inviter_id)


@routes.click("tournament-decline")
async def decline(env: "Env", request: Request, tournament_id: int, inviter_id: int) -> None:
    async with _changing_place(env.tournament_panels, request, tournament_id):
        await env.director.decline(tournament_id, request.user_id, inviter_id)


@routes.click("tournament-alone")
async def go_alone(env: "Env", request: Request, tournament_id: int) -> None:
    async with _changing_place(env.tournament_panels, request, tournament_id):
        await env.director.go_alone(tournament_id, request.user_id)


def _chosen_member(request: Request, user_id: int) -> Person:
    data: Mapping[str, Any] = request.interaction.data or {}
    resolved, key = data.get("resolved", {}), str(user_id)
    user, member = resolved.get("users", {}).get(key), resolved.get("members", {}).get(key)
    if user is None or member is None:
        raise Refusal("evening-refuse-not-member")
    if user.get("bot"):
        raise Refusal("evening-refuse-bot")
    name = member.get("nick") or user.get("global_name") or user["username"]
    return Person.named(user_id, name, user["username"])
