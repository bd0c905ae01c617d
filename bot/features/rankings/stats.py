"""`/belote stats`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import discord

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.rankings.career_store import Career, as_shown, has_voided_match, read_career
from bot.features.routes import Routes
from bot.messages.cards import value_name
from bot.messages.message import Part, lines, message, small
from bot.messages.text import escape, signed
from bot.table.people import Person
from bot.table.terms import NO_SERVER
from render.style import Say

if TYPE_CHECKING:
    from bot.features.rankings.env import Env

routes = Routes()


class StatsAsked(NamedTuple):
    """Other features add what they know of a person to `parts`."""

    request: Request
    person: Person
    played: bool
    parts: list[Part]


@routes.command("stats")
async def stats(env: "Env", request: Request, member: discord.User | None = None) -> None:
    person = Person.named(member.id, member.display_name, member.name) if member else request.person
    worldwide = request.scope == NO_SERVER
    if worldwide and person.id != request.user_id:
        raise Refusal("refuse-worldwide-stats")
    # So that the boards show the name that the stats do. A plain user has left the server.
    if member is None or isinstance(member, discord.Member):
        await env.members.note_present(request.scope, person)
    say, career = request.say, await read_career(env.database, request.scope, person.id)
    parts: list[Part] = []
    if career:
        own = person.id == request.user_id
        career = await as_shown(env.database, request.scope, person.id, career, clock.now(), own)
        parts.append(
            _worldwide_text(say, career) if worldwide else career_text(say, person.name, career)
        )
    if career is None and await has_voided_match(env.database, request.scope, person.id):
        parts.append(say("stats-all-voided", name=escape(person.name)))
    await env.events.emit(StatsAsked(request, person, career is not None, parts))
    if worldwide and career:
        parts.append(small(say("worldwide-stats-about")))
    told = message(*parts or [say("stats-none", name=escape(person.name))])
    await request.tell(await request.draw(lambda: told))


def career_text(say: Say, name: str, career: Career) -> str:
    partner = _partner(say, career) or say("stats-no-partner")
    title = say("stats-title", name=escape(name))
    return lines(f"### {title}", *_matches(say, career), partner, _rating(say, career))


def _worldwide_text(say: Say, career: Career) -> str:
    title = say("worldwide-stats-title")
    return lines(f"### {title}", *_matches(say, career), _partner(say, career))


def _matches(say: Say, career: Career) -> Iterator[str]:
    share = _share(say, career.wins, career.matches)
    matches = say("stats-matches", matches=career.matches, wins=career.wins, share=share)
    yield say("stats-draws", matches=matches, draws=career.draws) if career.draws else matches
    if career.taken:
        share = _share(say, career.made, career.taken)
        yield say("stats-contracts", taken=career.taken, made=career.made, share=share)
    else:
        yield say("stats-no-contract")
    if career.bids:
        highest = say("stats-best-bid", value=value_name(say, career.best_bid))
        bids = say("stats-bids", bids=career.bids, made=career.bids_made)
        yield small(bids, highest if career.best_bid else None)
    yield say("stats-feats", belotes=career.belotes, capots=career.capots)


def _partner(say: Say, career: Career) -> str | None:
    if (best := career.best_partner) is None:
        return None
    name = escape(best.partner.name)
    return say("stats-partner", name=name, wins=best.wins, matches=best.matches)


def _rating(say: Say, career: Career) -> str:
    if (rating := career.rating) is None:
        return say("stats-off-boards" if career.removed else "stats-unrated")
    change = signed(career.rating_change)
    return say("stats-rating", rating=rating.score, change=change, rank=rating.rank)


def _share(say: Say, part: int, whole: int) -> str:
    return say("stats-percent", percent=round(100 * part / max(whole, 1)))
