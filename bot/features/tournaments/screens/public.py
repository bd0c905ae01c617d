"""What the channel sees of a tournament, and `/belote tournament list`.

One message shows its sign-up, then its rounds, then its podium. Short pings mention its people
before it starts and as each round does, and its organiser while the winners' role is withheld.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from discord.utils import format_dt

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.features.tournaments.model.progress import reminder_time
from bot.features.tournaments.model.tournament import (
    FEWEST_PEOPLE,
    MOST_PEOPLE,
    Format,
    Round,
    RoundTable,
    Status,
    Tournament,
)
from bot.features.tournaments.screens.entry import (
    entry_panel,
    join_button,
    leave_button,
    rejoin_button,
    show_entry,
    table_button,
)
from bot.features.tournaments.screens.following import watch, watch_panel, watchable
from bot.features.tournaments.screens.organiser import organise_button, organiser_panel, start
from bot.features.tournaments.screens.panels import Panel, PanelKind
from bot.features.tournaments.screens.standings import (
    PAGE,
    deals_button,
    export_button,
    footnotes,
    podium,
    ranked_by,
    ranked_lines,
    rounds_panel,
    standing_lines,
    standings_button,
    standings_panel,
)
from bot.features.tournaments.screens.writers import Progress
from bot.features.tournaments.wording import (
    EntrantNames,
    as_many_as_fit,
    fairness,
    heading,
    status_line,
    title,
    withheld_line,
)
from bot.messages.ids import CHOSEN
from bot.messages.message import (
    Button,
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
from bot.messages.terms import house_line
from bot.messages.text import countdown, escape, mention
from bot.store.addresses import Post
from engine.game.seats import Team
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env

routes = Routes(needs_server=True)

_MOST_ENDED_LISTED = 4
# Discord takes 100 people and 2,000 characters, and a mention has up to 24.
_PEOPLE_PER_PING = 64
_OPTION_LENGTH = 50
_MOST_TABLES_NAMED = 6
_LEADERS_SHOWN = 8
# In characters.
_ROOM_FOR_NAMES, _ROOM_FOR_INVITATIONS = 1800, 500


def public_message(style: Style, tournament: Tournament, progress: Progress) -> Message:
    if tournament.status.ended:
        return _ending(style, tournament)
    if round_ := tournament.round:
        return _round(style.say, tournament, round_, progress)
    return _sign_up(style.say, tournament)


def _sign_up(say: Say, tournament: Tournament) -> Message:
    plan = tournament.plan
    organiser = escape(tournament.organiser.name or say("name-forgotten"))
    prize_offered = plan.role_id and not tournament.prize_withheld
    return message(
        lines(
            heading(say, tournament),
            status_line(say, tournament),
            say("evening-melee" if plan.format is Format.MELEE else "evening-concours"),
            say("evening-duplicate") if plan.duplicate else None,
            say("evening-prize", role=f"<@&{plan.role_id}>") if prize_offered else None,
            small(
                say("evening-length", rounds=plan.rounds, deals=plan.deals),
                say(f"choice-{plan.rules.name}"),
                house_line(say, plan.rules, length_stated=True),
                ranked_by(say, tournament),
                say("evening-weekly") if plan.weekly else None,
                say("evening-organised-by", name=organiser),
            ),
        ),
        _entrants(say, tournament),
        row(
            None if tournament.full else join_button(say, tournament),
            leave_button(say, tournament) if tournament.playing else None,
        ),
        row(
            Button(say("evening-button-start"), start.id(tournament.id)),
            organise_button(say, tournament),
        ),
    )


def _entrants(say: Say, tournament: Tournament) -> str:
    names, playing = EntrantNames(say, tournament), tournament.playing
    teams = [
        names.team((one.number, one.partner) if one.partner else (one.number,))
        for one in playing
        if not one.partner or one.number < one.partner
    ]
    invitations = [
        small(say("evening-invitation", name=names.one(one.number), other=names.one(one.invites)))
        for one in playing
        if one.invites
    ]
    return lines(
        say("evening-signed-up", count=len(playing)),
        as_many_as_fit(say, teams, _ROOM_FOR_NAMES, " · "),
        as_many_as_fit(say, invitations, _ROOM_FOR_INVITATIONS),
        small(say("evening-fewest", count=FEWEST_PEOPLE)) if len(playing) < FEWEST_PEOPLE else None,
        small(say("evening-full")) if tournament.full else None,
    )


def _round(say: Say, tournament: Tournament, round_: Round, progress: Progress) -> Message:
    within_time = not (round_.over or round_.overtime)
    limit = say("evening-limit", time=format_dt(round_.ends_at, "t"))
    secret = say("evening-secret") if tournament.plan.duplicate and not round_.over else None
    watch_button = Button(say("evening-button-watch"), watch.id(tournament.id))
    entry_button = None
    if tournament.takes_latecomer:
        entry_button = join_button(say, tournament, Tone.QUIET)
    elif any(map(tournament.may_rejoin, tournament.entrants.values())):
        entry_button = rejoin_button(say, tournament, Tone.QUIET)
    return message(
        lines(heading(say, tournament), status_line(say, tournament)),
        lines(
            _tables(say, tournament, round_, progress),
            small(limit) if within_time else None,
            small(secret) if secret else None,
        ),
        lines(say("evening-standings"), _leaders(say, tournament, _LEADERS_SHOWN))
        if tournament.standings
        else None,
        fairness(say, tournament, round_),
        row(
            table_button(say, tournament),
            watch_button if watchable(tournament) else None,
            standings_button(say, tournament),
        ),
        row(entry_button, deals_button(say, tournament), organise_button(say, tournament)),
    )


def _tables(say: Say, tournament: Tournament, round_: Round, progress: Progress) -> str:
    names, plan = EntrantNames(say, tournament), tournament.plan
    if len(round_.tables) > _MOST_TABLES_NAMED:
        cells = []
        for table in round_.tables:
            deal = progress.get(table.table_id or 0, 0)
            state = "✓" if table.result else f"{deal}/{plan.deals}" if deal else "…"
            cells.append(f"`{table.number:>2}`\u00a0{state}")
        done = sum(one.result is not None for one in round_.tables)
        count = say("evening-tables-done", done=done, count=len(round_.tables))
        return lines(count, None if round_.over else "\u2003".join(cells))
    return lines(
        *(
            f"**{say('evening-table', table=one.number)}** · "
            f"{_table_status(say, tournament, one, progress)}"
            f"\n-# {names.team(one.seating.ns)} – {names.team(one.seating.ew)}"
            for one in round_.tables
        )
    )


def _table_status(say: Say, tournament: Tournament, table: RoundTable, progress: Progress) -> str:
    if table.result is None:
        deal = progress.get(table.table_id or 0)
        if not deal:
            return say("evening-table-waiting")
        return say("evening-table-deal", deal=deal, deals=tournament.plan.deals)
    if table.voided:
        return say("evening-table-voided")
    if tournament.plan.duplicate and not tournament.rounds[-1].over:
        return say("evening-table-done")
    return f"✓ {table.result.total[Team.NS]} – {table.result.total[Team.EW]}"


def _leaders(say: Say, tournament: Tournament, most: int) -> str:
    all_lines = ranked_lines(tournament)
    more = say("evening-more", count=len(all_lines) - most) if len(all_lines) > most else None
    return lines(
        standing_lines(say, tournament, all_lines[:most]), footnotes(say, tournament, more)
    )


def _ending(style: Style, tournament: Tournament) -> Message:
    say, round_ = style.say, tournament.round
    has_winners = tournament.status is Status.FINISHED and not tournament.voided
    return message(
        podium(style, tournament),
        lines(heading(say, tournament), status_line(say, tournament)),
        _leaders(say, tournament, PAGE) if has_winners else None,
        fairness(say, tournament, round_) if round_ else None,
        row(
            standings_button(say, tournament),
            deals_button(say, tournament),
            export_button(say, tournament),
        ),
    )


def current_pings(say: Say, tournament: Tournament, now: datetime) -> dict[str, Message | None]:
    """Return the pings that should be posted now, by topic. One with nobody to mention is None."""
    if withheld := withheld_line(say, tournament):
        organiser_ids = () if tournament.organiser.forgotten else (tournament.organiser.id,)
        notice = note(withheld, *map(mention, organiser_ids), pings=organiser_ids)
        return {f"prize {tournament.prize_withheld}": notice}
    name, round_ = escape(title(say, tournament)), tournament.round
    starts_at, reminder = tournament.plan.starts_at, reminder_time(tournament)
    if starts_at and reminder and reminder <= now:
        topic, pinged = f"soon {int(starts_at.timestamp())}", tournament.playing
        text = say("evening-call-soon", name=name, time=countdown(starts_at))
    elif round_ and not (round_.over or round_.overtime) and _all_tables_opened(round_):
        seated = {one for table in round_.tables for one in table.seating.people}
        topic = f"round {round_.number}"
        pinged = [one for one in tournament.playing if one.number in seated]
        text = say("evening-call-round", name=name, round=round_.number)
    else:
        return {}
    messages: dict[str, Message | None] = {}
    for first in range(0, MOST_PEOPLE, _PEOPLE_PER_PING):
        pings = tuple(one.person.id for one in pinged[first : first + _PEOPLE_PER_PING])
        parts = (text, " ".join(map(mention, pings)), row(table_button(say, tournament)))
        # Topics are stored, so their wording must not change.
        messages[f"call {topic} {first}"] = note(*parts, pings=pings) if pings else None
    return messages


def _all_tables_opened(round_: Round) -> bool:
    return all(table.table_id or table.result for table in round_.tables)


def list_message(say: Say, listed: Sequence[tuple[Tournament, Post | None]]) -> Message:
    entries, options = [], []
    for number, (tournament, post) in enumerate(listed, 1):
        name, ended_at = title(say, tournament), tournament.ended_at
        day = format_dt(ended_at, "D") if ended_at else None
        status = status_line(say, tournament).partition("\n")[0]
        link = _link(say, tournament, post) if post else None
        entries.append(lines(f"`{number}` **{escape(name)}**", small(status, day, link)))
        options.append(MenuOption(f"{number}. {name}"[:_OPTION_LENGTH], str(tournament.id)))
    return message(
        lines(say("evening-list"), *entries),
        Menu(say("evening-choose-tournament"), open_listed.id(CHOSEN), tuple(options)),
    )


def _link(say: Say, tournament: Tournament, post: Post) -> str:
    # Until the end, the message is deleted and reposted below new chat, which would break a link.
    if not tournament.status.ended:
        return f"<#{post.channel_id}>"
    path = f"{tournament.venue.guild_id}/{post.channel_id}/{post.message_id}"
    return f"[{say('evening-link')}](https://discord.com/channels/{path})"


@routes.command("tournament list")
async def list_tournaments(env: "Env", request: Request) -> None:
    store, say = env.tournaments, request.say
    found = await store.open_in(request.scope) + await store.ended_in(
        request.scope, _MOST_ENDED_LISTED
    )
    if not found:
        raise Refusal("evening-refuse-none")
    writers = [env.screens.writer(one) for one in found]
    for tournament in found:
        env.screens.retry_on_click(request, tournament)

    def compose() -> Message:
        return list_message(
            say, [(one.tournament, env.posts.main(one.tournament.id)) for one in writers]
        )

    subject = ("tournaments", request.scope)
    await env.answers.show(request, subject, "list", compose, in_place=False)


@routes.click("tournament-open")
async def open_listed(env: "Env", request: Request, tournament_id: int) -> None:
    await show_entry(env, request, await env.panels.find(request, tournament_id), in_place=False)


def saved_panel(kind: PanelKind, number: int, refusal: Refusal | None) -> Panel:
    match kind:
        case PanelKind.ENTRY:
            return entry_panel(bool(number), refusal)
        case PanelKind.ORGANISER:
            return organiser_panel(bool(number))
        case PanelKind.STANDINGS:
            return standings_panel(number)
        case PanelKind.ROUNDS:
            return rounds_panel(number)
        case PanelKind.WATCH:
            return watch_panel()
