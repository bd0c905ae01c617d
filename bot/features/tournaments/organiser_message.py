"""The organiser's private panel, and the questions that it asks before what can't be undone."""

from collections.abc import Sequence

from bot.features.tournaments.model.progress import series_continues
from bot.features.tournaments.model.tournament import (
    FEWEST_PEOPLE,
    Entrant,
    Presence,
    Status,
    Tournament,
)
from bot.features.tournaments.wording import EntrantNames, heading, status_line, withheld_line
from bot.messages.ids import button_id
from bot.messages.message import (
    Button,
    MemberMenu,
    Menu,
    Message,
    Option,
    Tone,
    lines,
    message,
    row,
    small,
)
from render.style import Say

_MENU_HOLDS = 25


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
    start = Button(say("evening-button-start"), button_id("tournament-start", key), Tone.GO)
    last = Button(say("evening-button-end-series"), button_id("tournament-ask-last", key))
    cancel = Button(
        say("evening-button-cancel"), button_id("tournament-ask-cancel", key), Tone.DANGER
    )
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
        row(start if _can_start(tournament) else None, last if weekly else None, cancel),
    )


def start_question(say: Say, tournament: Tournament) -> Message | None:
    """Each question is None once it no longer arises."""
    if not _can_start(tournament):
        return None
    yes = Button(say("evening-button-start"), button_id("tournament-start", tournament.id), Tone.GO)
    return _question(say, tournament, say("evening-ask-start", count=len(tournament.playing)), yes)


def cancel_question(say: Say, tournament: Tournament) -> Message | None:
    if tournament.status.ended:
        return None
    weekly, key = series_continues(tournament), tournament.id
    text = lines(
        say("evening-ask-cancel-playing" if tournament.round else "evening-ask-cancel"),
        say("evening-ask-cancel-weekly") if weekly else None,
    )
    this = say("evening-button-cancel-week" if weekly else "evening-button-cancel-yes")
    every = Button(
        say("evening-button-cancel-series"), button_id("tournament-cancel", key, 1), Tone.DANGER
    )
    yes = Button(this, button_id("tournament-cancel", key, 0), Tone.DANGER)
    return _question(say, tournament, text, yes, every if weekly else None)


def last_question(say: Say, tournament: Tournament) -> Message | None:
    if tournament.status.ended or not tournament.plan.weekly:
        return None
    custom_id = button_id("tournament-last", tournament.id)
    yes = Button(say("evening-button-end-series"), custom_id, Tone.DANGER)
    return _question(say, tournament, say("evening-ask-last"), yes)


def removal_question(say: Say, tournament: Tournament, user_id: int) -> Message | None:
    entrant = tournament.entrant_of(user_id)
    if tournament.status.ended or entrant is None or entrant not in removable(tournament):
        return None
    name = EntrantNames(say, tournament).one(entrant.number)
    text = say(
        "evening-ask-remove-playing" if tournament.round else "evening-ask-remove", name=name
    )
    custom_id = button_id("tournament-remove", tournament.id, user_id)
    return _question(
        say, tournament, text, Button(say("evening-button-remove"), custom_id, Tone.DANGER)
    )


def removable(tournament: Tournament) -> list[Entrant]:
    out = (Presence.INVITED, Presence.REMOVED)
    return [one for one in tournament.entrants.values() if one.presence not in out]


def _can_start(tournament: Tournament) -> bool:
    return tournament.status is Status.SIGN_UP and len(tournament.playing) >= FEWEST_PEOPLE


def _question(say: Say, tournament: Tournament, text: str, *answers: Button | None) -> Message:
    back = Button(say("evening-button-no"), button_id("tournament-panel", tournament.id))
    return message(
        lines(heading(say, tournament), status_line(say, tournament)), text, row(*answers, back)
    )


def _removal_menu(say: Say, tournament: Tournament) -> Menu | MemberMenu | None:
    people, names = removable(tournament), EntrantNames(say, tournament)
    prompt, custom_id = (
        say("evening-choose-removal"),
        button_id("tournament-ask-remove", tournament.id),
    )
    if len(people) > _MENU_HOLDS:
        return MemberMenu(prompt, custom_id)
    options = tuple(Option(names.plain(one.number), str(one.person.id)) for one in people)
    return Menu(prompt, custom_id, options) if options else None
