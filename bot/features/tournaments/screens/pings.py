"""The short posts that mention people about a tournament. Each is deleted once it is outdated.

Their topics are stored, so the wording of those must not change.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from bot.features.tournaments.model.progress import reminder_time
from bot.features.tournaments.model.tournament import MOST_PEOPLE, Entrant, Status, Tournament
from bot.features.tournaments.screens.entry import (
    invitation_buttons,
    join_button,
    leave_button,
    table_button,
)
from bot.features.tournaments.screens.writers import PARTNER
from bot.features.tournaments.wording import (
    EntrantNames,
    plan_terms,
    status_line,
    title,
    withheld_line,
)
from bot.messages import ids
from bot.messages.message import Button, Message, Row, lines, note, row, small
from bot.messages.text import countdown, escape, mention, timestamp
from render.style import Say

# Discord takes 100 people and 2,000 characters, and a mention has up to 24.
_PEOPLE_PER_CALL = 64
_PEOPLE_PER_EDIT = 43
"""Fewer, to leave room for the plan."""
_EDITED = {
    "starts_at": "evening-edited-time",
    "name": "evening-edited-name",
    "rounds": "evening-edited-rounds",
    "deals": "evening-edited-deals",
    "rules": "evening-edited-rules",
}

Pings = Iterator[tuple[str, Message | None]]


def current_pings(say: Say, tournament: Tournament, now: datetime) -> dict[str, Message | None]:
    """Return the pings that should be posted now, by topic. One with nobody to mention is None."""
    if withheld := withheld_line(say, tournament):
        organiser_ids = () if tournament.organiser.forgotten else (tournament.organiser.id,)
        notice = note(withheld, *map(mention, organiser_ids), pings=organiser_ids)
        return {f"prize {tournament.prize_withheld}": notice}
    if tournament.status.ended:
        return {}
    name = escape(title(say, tournament))
    news = _sign_up_news(say, tournament, name) if tournament.status is Status.SIGN_UP else ()
    return dict((*_calls(say, tournament, name, now), *news, *_partners(say, tournament, name)))


def _calls(say: Say, tournament: Tournament, name: str, now: datetime) -> Pings:
    """Call the entrants before the start, and as each round begins."""
    starts_at, reminder = tournament.plan.starts_at, reminder_time(tournament)
    round_ = tournament.round
    if starts_at and reminder and reminder <= now:
        topic, pinged = f"soon {int(starts_at.timestamp())}", tournament.playing
        text = say("evening-call-soon", name=name, time=countdown(starts_at))
    elif round_ and not (round_.over or round_.overtime):
        if not all(table.table_id or table.result for table in round_.tables):
            return
        seated = {one for table in round_.tables for one in table.seating.people}
        topic = f"round {round_.number}"
        pinged = [one for one in tournament.playing if one.number in seated]
        text = say("evening-call-round", name=name, round=round_.number)
    else:
        return
    buttons = row(table_button(say, tournament))
    yield from _in_batches(f"call {topic}", text, pinged, buttons, _PEOPLE_PER_CALL)


def _sign_up_news(say: Say, tournament: Tournament, name: str) -> Pings:
    plan = lines(status_line(say, tournament), plan_terms(say, tournament))
    if edit := tournament.last_edit:
        what = ", ".join(say(key) for field, key in _EDITED.items() if field in edit.fields)
        text = lines(say("evening-edited", name=name, what=what), plan)
        buttons = row(leave_button(say, tournament))
        topic = f"edit {edit.number}"
        yield from _in_batches(topic, text, tournament.playing, buttons, _PEOPLE_PER_EDIT)
    if call := tournament.announcement:
        text = lines(say("evening-announcement", name=name, role=f"<@&{call.role_id}>"), plan)
        calls_button = Button(say("button-player-calls"), ids.PLAYER_CALLS.id(None))
        posted = note(text, row(join_button(say, tournament), calls_button))
        yield f"announcement {call.at.timestamp()}", replace(posted, role_pings=(call.role_id,))


def _partners(say: Say, tournament: Tournament, name: str) -> Pings:
    """Mention whoever is named as a partner, or has theirs changed by someone else."""
    names, entrants = EntrantNames(say, tournament), tournament.entrants
    starts_at = tournament.plan.starts_at if tournament.status is Status.SIGN_UP else None
    when = small(timestamp(starts_at, "F")) if starts_at else None
    for one in tournament.playing:
        own, other = one.number, entrants.get(one.partner or 0)
        if one.invites:
            text = lines(say("evening-ping-invited", name=name, inviter=names.one(own)), when)
            buttons = invitation_buttons(say, tournament, one)
            yield (
                f"{PARTNER} {own} invites {one.invites}",
                _ping(text, [entrants[one.invites]], buttons),
            )
        elif one.reassigned and other is None:
            yield f"{PARTNER} {own} alone", _ping(say("evening-ping-parted", name=name), [one], ())
        elif one.reassigned and other and not (other.reassigned and other.number < own):
            pair = names.team(sorted((own, other.number)))
            text = lines(say("evening-ping-paired", name=name, pair=pair), when)
            told = [each for each in (one, other) if each.reassigned]
            buttons = () if tournament.round else row(leave_button(say, tournament))
            yield f"{PARTNER} {own} with {other.number}", _ping(text, told, buttons)


def _in_batches(topic: str, text: str, people: Sequence[Entrant], buttons: Row, most: int) -> Pings:
    for first in range(0, MOST_PEOPLE, most):
        yield f"{topic} {first}", _ping(text, people[first : first + most], buttons)


def _ping(text: str, people: Sequence[Entrant], buttons: Row) -> Message | None:
    pings = tuple(one.person.id for one in people)
    return note(text, " ".join(map(mention, pings)), buttons, pings=pings) if pings else None
