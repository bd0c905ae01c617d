"""Where one member stands in a tournament, and what they can do about it."""

from bot.errors import Refusal
from bot.features.tournaments import buttons
from bot.features.tournaments.model.tournament import (
    Entrant,
    Format,
    Presence,
    RoundTable,
    Status,
    Tournament,
)
from bot.features.tournaments.standings_message import own_standing, standing_lines
from bot.features.tournaments.wording import EntrantNames, heading, status_line
from bot.messages.ids import button_id
from bot.messages.message import Button, MemberMenu, Message, Part, Tone, lines, message, row, small
from render.style import Say

_MOST_INVITATIONS = 3
_OUT = {
    Presence.DROPPED: "evening-you-dropped",
    Presence.LEFT: "evening-you-left",
    Presence.BARRED: "evening-you-barred",
    Presence.REMOVED: "evening-you-removed",
}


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
            buttons.standings_button(say, tournament),
            buttons.deals_button(say, tournament),
            buttons.leave_button(say, tournament) if to_play else None,
            buttons.organise_button(say, tournament)
            if organises and not tournament.status.ended
            else None,
        ),
    )


def _outside(say: Say, tournament: Tournament, entrant: Entrant | None) -> list[Part | None]:
    if entrant and entrant.presence in _OUT:
        back = buttons.back_button(say, tournament)
        return [say(_OUT[entrant.presence]), row(back if tournament.takes_back(entrant) else None)]
    room = tournament.takes_latecomer if tournament.round else not tournament.full
    if not room:
        return [lines(say("evening-you-are-out"), say("evening-no-room"))]
    late = say("evening-come-late") if tournament.round else None
    return [lines(say("evening-you-are-out"), late), row(buttons.join_button(say, tournament))]


def _signed_up(say: Say, tournament: Tournament, entrant: Entrant) -> list[Part | None]:
    names, key = EntrantNames(say, tournament), tournament.id
    signed_up = lines(say("evening-you-are-in"), small(say("evening-you-will-be-called")))
    if tournament.plan.format is Format.MELEE:
        return [signed_up]
    alone = button_id("tournament-alone", key)
    if entrant.partner:
        together = say("evening-your-partner", name=names.one(entrant.partner))
        return [signed_up, together, row(Button(say("evening-button-part"), alone))]
    invitations = _invitations(say, tournament, entrant)
    if entrant.invites:
        waiting = say("evening-you-invited", name=names.one(entrant.invites))
        withdraw = Button(say("evening-button-withdraw"), alone)
        return [signed_up, *invitations, waiting, row(withdraw)]
    choice = MemberMenu(say("evening-choose-partner"), button_id("tournament-invite", key))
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
                Button(say("button-accept"), button_id("tournament-accept", *key), Tone.GO),
                Button(say("button-decline"), button_id("tournament-decline", *key)),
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
        custom_id = button_id("tournament-table", tournament.id, 1)
        return [seat, row(Button(say("evening-button-table"), custom_id, Tone.GO))]
    done = not played.over and played.table_of(entrant.number)
    coming = say("evening-you-play-next", round=played.number + 1)
    return [
        lines(
            say("evening-your-table-done") if done else None,
            coming if tournament.has_next_round else None,
        )
    ]
