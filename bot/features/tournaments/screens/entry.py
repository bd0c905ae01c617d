"""A member's private panel about their entry, and its buttons: join, leave, partners, My table."""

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
from bot.features.tournaments.screens.panels import Panel, PanelKind, PanelView
from bot.features.tournaments.screens.standings import (
    deals_button,
    own_standing,
    standing_lines,
    standings_button,
)
from bot.features.tournaments.wording import EntrantNames, heading, status_line
from bot.messages.ids import CHOSEN
from bot.messages.message import (
    Button,
    MemberMenu,
    Message,
    Part,
    Row,
    Tone,
    lines,
    message,
    row,
    small,
)
from bot.messages.text import escape
from bot.table.people import Person
from render.style import Say

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env

routes = Routes(needs_server=True)


_MOST_INVITATIONS = 3
_WHY_NOT_PLAYING = {
    Presence.MISSED_ROUND: "evening-you-dropped",
    Presence.LEFT: "evening-you-left",
    Presence.BARRED: "evening-you-barred",
    Presence.REMOVED: "evening-you-removed",
}


def join_button(say: Say, tournament: Tournament, tone: Tone = Tone.GO) -> Button:
    return Button(say("evening-button-join"), join.id(tournament.id), tone)


def again_button(say: Say, tournament: Tournament) -> Button:
    return Button(say("evening-button-again"), join_again.id(tournament.id), Tone.MAIN)


def invitation_buttons(say: Say, tournament: Tournament, inviter: Entrant) -> Row:
    key = (tournament.id, inviter.person.id)
    return row(
        Button(say("button-accept"), accept.id(*key), Tone.GO),
        Button(say("button-decline"), decline.id(*key)),
    )


def rejoin_button(say: Say, tournament: Tournament, tone: Tone = Tone.GO) -> Button:
    return Button(say("evening-button-back"), join.id(tournament.id), tone)


def leave_button(say: Say, tournament: Tournament) -> Button:
    return Button(say("evening-button-leave"), leave.id(tournament.id))


def table_button(say: Say, tournament: Tournament) -> Button:
    return Button(say("evening-button-table"), my_table.id(tournament.id), Tone.GO)


def table_in_play(tournament: Tournament, entrant: Entrant | None) -> RoundTable | None:
    """Return the unfinished table at which someone who is still in the tournament has a seat."""
    round_ = tournament.round
    if not (entrant and entrant.presence is Presence.IN and round_) or round_.over:
        return None
    table = round_.table_of(entrant.number)
    return table if table and not table.result else None


def entry_message(
    say: Say,
    tournament: Tournament,
    user_id: int,
    is_organiser: bool,
    refusal: Refusal | None = None,
) -> Message:
    entrant, own_line = tournament.entrant_of(user_id), own_standing(tournament, user_id)
    active = entrant and entrant.presence is Presence.IN
    parts: list[Part | None] = []
    if tournament.status.ended:
        pass
    elif refusal and not active:
        parts.append(say(refusal.key))
    elif entrant is None or entrant.presence is not Presence.IN:
        parts += _invitations(say, tournament, entrant) + _how_to_join(say, tournament, entrant)
    elif tournament.status is Status.SIGN_UP:
        parts += _partner_controls(say, tournament, entrant)
    else:
        parts += _table_or_next_round(say, tournament, entrant)
    awaited = tournament.awaited(user_id) and not refusal
    usual = tournament.usual_partner(user_id) if awaited else None
    if usual and tournament.status is Status.SIGN_UP:
        usual_line = say("evening-your-usual-partner", name=escape(usual.name))
        parts += usual_line, row(again_button(say, tournament))
    may_leave = active and (tournament.has_next_round or table_in_play(tournament, entrant))
    return message(
        lines(heading(say, tournament), status_line(say, tournament)),
        standing_lines(say, tournament, [own_line]) if own_line else None,
        *parts,
        row(
            standings_button(say, tournament),
            deals_button(say, tournament),
            leave_button(say, tournament) if may_leave else None,
            organise_button(say, tournament)
            if is_organiser and not tournament.status.ended
            else None,
        ),
    )


def _how_to_join(say: Say, tournament: Tournament, entrant: Entrant | None) -> list[Part | None]:
    if entrant and entrant.presence in _WHY_NOT_PLAYING:
        rejoin = rejoin_button(say, tournament)
        return [
            say(_WHY_NOT_PLAYING[entrant.presence]),
            row(rejoin if tournament.may_rejoin(entrant) else None),
        ]
    if not tournament.has_room:
        return [lines(say("evening-you-are-out"), say("evening-no-room"))]
    late = say("evening-come-late") if tournament.round else None
    return [lines(say("evening-you-are-out"), late), row(join_button(say, tournament))]


def _partner_controls(say: Say, tournament: Tournament, entrant: Entrant) -> list[Part | None]:
    names, key = EntrantNames(say, tournament), tournament.id
    signed_up = lines(say("evening-you-are-in"), small(say("evening-you-will-be-called")))
    if tournament.plan.format is Format.MELEE:
        return [signed_up]
    unpair_id = drop_partner.id(key)
    if entrant.partner:
        together = say("evening-your-partner", name=names.one(entrant.partner))
        return [signed_up, together, row(Button(say("evening-button-part"), unpair_id))]
    invitations = _invitations(say, tournament, entrant)
    if entrant.invites:
        waiting = say("evening-you-invited", name=names.one(entrant.invites))
        withdraw = Button(say("evening-button-withdraw"), unpair_id)
        return [signed_up, *invitations, waiting, row(withdraw)]
    choice = MemberMenu(say("evening-choose-partner"), invite.id(key, CHOSEN))
    return [signed_up, *(invitations or [say("evening-name-a-partner")]), choice]


def _invitations(say: Say, tournament: Tournament, entrant: Entrant | None) -> list[Part | None]:
    if entrant is None:
        return []
    names, parts = EntrantNames(say, tournament), list[Part | None]()
    for inviter in tournament.inviters_of(entrant)[:_MOST_INVITATIONS]:
        parts += (
            say("evening-invited-by", name=names.one(inviter.number)),
            invitation_buttons(say, tournament, inviter),
        )
    return parts


def _table_or_next_round(say: Say, tournament: Tournament, entrant: Entrant) -> list[Part | None]:
    round_ = tournament.rounds[-1]
    if table := table_in_play(tournament, entrant):
        names, seating = EntrantNames(say, tournament), table.seating
        table_text = lines(
            say("evening-your-table", table=table.number),
            small(f"{names.team(seating.ns)} – {names.team(seating.ew)}"),
        )
        custom_id = my_table.id(tournament.id, on_panel=True)
        return [table_text, row(Button(say("evening-button-table"), custom_id, Tone.GO))]
    table_finished = not round_.over and round_.table_of(entrant.number)
    next_round_line = say("evening-you-play-next", round=round_.number + 1)
    return [
        lines(
            say("evening-your-table-done") if table_finished else None,
            next_round_line if tournament.has_next_round else None,
        )
    ]


def entry_panel(is_organiser: bool, refusal: Refusal | None) -> Panel:
    """`refusal` is set if the reader is barred, or is playing in another tournament."""

    def compose(view: PanelView) -> Message:
        return entry_message(view.say, view.tournament, view.user_id, is_organiser, refusal)

    return Panel(PanelKind.ENTRY, is_organiser, compose)


async def show_entry(
    env: "Env", request: Request, tournament: Tournament, *, in_place: bool = True
) -> None:
    refusal = await entry_refusal(env.database.read, tournament, request.user_id)
    panel = entry_panel(may_organise(request, tournament), refusal)
    await env.panels.show(request, tournament, panel, in_place=in_place)


@asynccontextmanager
async def _changing_entry(
    env: "Env", request: Request, tournament_id: int
) -> AsyncIterator[Tournament]:
    """Handle a member's click, and refresh their panel afterwards, even after a refusal."""
    tournament = await env.panels.find(request, tournament_id)
    try:
        yield tournament
    except Refusal:
        if request.on_private_message:
            await show_entry(env, request, tournament)
        raise
    await show_entry(env, request, tournament)


@routes.click("tournament-table")
async def my_table(
    env: "Env", request: Request, tournament_id: int, on_panel: bool = False
) -> None:
    tournament = await env.panels.find(request, tournament_id)
    entrant = tournament.entrant_of(request.user_id)
    # Pressing My table re-enters someone who was dropped for missing a round.
    if entrant and entrant.presence is Presence.MISSED_ROUND and tournament.has_next_round:
        tournament = await env.director.join(tournament_id, request.person)
    table = table_in_play(tournament, tournament.entrant_of(request.user_id))
    if table and table.table_id:
        await env.starter.rejoin(request, await env.tables.find(table.table_id, request.venue))
        await env.panels.keep(request, tournament)
    else:
        await show_entry(env, request, tournament, in_place=on_panel)


@routes.click("tournament-join")
async def join(env: "Env", request: Request, tournament_id: int) -> None:
    async with _changing_entry(env, request, tournament_id):
        await env.director.join(tournament_id, request.person)


@routes.click("tournament-again")
async def join_again(env: "Env", request: Request, tournament_id: int) -> None:
    async with _changing_entry(env, request, tournament_id):
        await env.director.join_again(tournament_id, request.person)


@routes.click("tournament-leave")
async def leave(env: "Env", request: Request, tournament_id: int) -> None:
    async with _changing_entry(env, request, tournament_id) as tournament:
        entrant = tournament.entrant_of(request.user_id)
        # A regular may say so before their usual partner signs them up.
        if entrant.presence is Presence.IN if entrant else tournament.awaited(request.user_id):
            await env.director.leave(tournament_id, request.user_id)


@routes.click("tournament-invite")
async def invite(env: "Env", request: Request, tournament_id: int, user_id: int) -> None:
    async with _changing_entry(env, request, tournament_id):
        await env.director.invite(tournament_id, request.person, _chosen_member(request, user_id))


@routes.click("tournament-accept")
async def accept(env: "Env", request: Request, tournament_id: int, inviter_id: int) -> None:
    async with _changing_entry(env, request, tournament_id):
        await env.director.accept(tournament_id, request.person, inviter_id)


@routes.click("tournament-decline")
async def decline(env: "Env", request: Request, tournament_id: int, inviter_id: int) -> None:
    async with _changing_entry(env, request, tournament_id):
        await env.director.decline(tournament_id, request.user_id, inviter_id)


@routes.click("tournament-alone")
async def drop_partner(env: "Env", request: Request, tournament_id: int) -> None:
    async with _changing_entry(env, request, tournament_id):
        await env.director.drop_partner(tournament_id, request.user_id)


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
