"""What the channel sees of a tournament, and `/belote tournament list`.

One message shows its sign-up, then its rounds, then its podium.
"""

from collections.abc import Sequence
from datetime import tzinfo
from typing import TYPE_CHECKING

from discord.utils import format_dt

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.features.tournaments.model.tournament import (
    FEWEST_PEOPLE,
    Format,
    Round,
    RoundTable,
    Status,
    Tournament,
)
from bot.features.tournaments.screens.entry import (
    again_button,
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
    plan_terms,
    status_line,
    title,
)
from bot.messages.ids import CHOSEN
from bot.messages.message import Button, Menu, MenuOption, Message, Tone, lines, message, row, small
from bot.messages.text import day_name, escape
from bot.store.addresses import Post
from engine.game.seats import Team
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env

routes = Routes(needs_server=True)

_MOST_ENDED_LISTED = 4
_OPTION_LENGTH = 50
_MOST_TABLES_NAMED = 6
_LEADERS_SHOWN = 8
# In characters.
_ROOM_FOR_NAMES, _ROOM_FOR_INVITATIONS, _ROOM_FOR_REGULARS = 1500, 400, 500
_ROOM_FOR_LIST = 3600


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
            say("evening-friendly", most=plan.most_people) if plan.friendly else None,
            say("evening-prize", role=f"<@&{plan.role_id}>") if prize_offered else None,
            plan_terms(
                say,
                tournament,
                ranked_by(say, tournament),
                say("evening-weekly") if plan.weekly else None,
                say("evening-organised-by", name=organiser),
            ),
        ),
        _entrants(say, tournament),
        _regulars(say, tournament),
        row(
            None if tournament.full else join_button(say, tournament),
            again_button(say, tournament) if tournament.awaited_pairs else None,
            leave_button(say, tournament)
            if tournament.playing or tournament.awaited_pairs
            else None,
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


def _regulars(say: Say, tournament: Tournament) -> str | None:
    pairs = [" & ".join(escape(one.name) for one in pair) for pair in tournament.awaited_pairs]
    names = as_many_as_fit(say, pairs, _ROOM_FOR_REGULARS, " · ")
    return small(say("evening-regulars", pairs=names)) if pairs else None


def _round(say: Say, tournament: Tournament, round_: Round, progress: Progress) -> Message:
    within_time = not (round_.over or round_.overtime)
    limit = say("evening-limit", time=format_dt(round_.ends_at, "t"))
    secret = say("evening-secret") if tournament.plan.duplicate and not round_.over else None
    watch_button = Button(say("evening-button-watch"), watch.id(tournament.id))
    entry_button = None
    if tournament.has_room:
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
    count = len(all_lines)
    extent = say("evening-leaders", shown=most, count=count) if count > most else None
    return lines(
        standing_lines(say, tournament, all_lines[:most]), footnotes(say, tournament, extent)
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


def list_message(
    say: Say, listed: Sequence[tuple[Tournament, Post | None]], zone: tzinfo
) -> Message:
    entries, options = [], []
    for number, (tournament, post) in enumerate(listed, 1):
        name, ended_at = title(say, tournament), tournament.ended_at
        day = format_dt(ended_at, "D") if ended_at else None
        status = status_line(say, tournament).partition("\n")[0]
        link = _link(say, tournament, post) if post else None
        entries.append(lines(f"`{number}` **{escape(name)}**", small(status, day, link)))
        # On a phone the open menu hides the list, and the dates of a series share their name.
        starts_at = tournament.plan.starts_at
        date = day_name(say, starts_at.astimezone(zone)) if starts_at else None
        options.append(MenuOption(f"{number}. {name}"[:_OPTION_LENGTH], str(tournament.id), date))
    return message(
        lines(say("evening-list"), as_many_as_fit(say, entries, _ROOM_FOR_LIST)),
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
        listed = [(one.tournament, env.posts.main(one.tournament.id)) for one in writers]
        return list_message(say, listed, env.commits.zone(found[0]))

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
