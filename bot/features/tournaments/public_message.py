"""The one public message of a tournament: its sign-up, then its rounds, then its podium."""

from collections.abc import Mapping

from bot.features.tournaments import buttons
from bot.features.tournaments.model.tournament import (
    FEWEST_PEOPLE,
    Format,
    Round,
    RoundTable,
    Status,
    Tournament,
)
from bot.features.tournaments.standings_message import (
    PAGE,
    footnotes,
    podium,
    ranked_by,
    ranked_lines,
    standing_lines,
)
from bot.features.tournaments.wording import (
    EntrantNames,
    as_many_as_fit,
    fairness,
    heading,
    status_line,
)
from bot.messages.ids import button_id
from bot.messages.message import Button, Message, Tone, lines, message, row, small
from bot.messages.terms import house_line
from bot.messages.text import escape
from engine.game.seats import Team
from render.style import Say, Style

Progress = Mapping[int, int]
"""By table id: the deal that it is playing, or 0 while it waits for its people."""

_MOST_TABLES_NAMED = 6
_LEADERS = 8
_ROOM_FOR_NAMES, _ROOM_FOR_INVITATIONS = 1800, 500


def public_message(style: Style, tournament: Tournament, progress: Progress) -> Message:
    if tournament.status.ended:
        return _ending(style, tournament)
    if played := tournament.round:
        return _round(style.say, tournament, played, progress)
    return _sign_up(style.say, tournament)


def watchable(tournament: Tournament) -> list[RoundTable]:
    """Return the tables that an onlooker can follow now."""
    played = tournament.round
    if tournament.plan.duplicate or played is None or played.over:
        return []
    return [one for one in played.tables if one.table_id and not one.result]


def _sign_up(say: Say, tournament: Tournament) -> Message:
    plan = tournament.plan
    organiser = escape(tournament.organiser.name or say("name-forgotten"))
    promised = plan.role_id and not tournament.prize_withheld
    return message(
        lines(
            heading(say, tournament),
            status_line(say, tournament),
            say("evening-melee" if plan.format is Format.MELEE else "evening-concours"),
            say("evening-duplicate") if plan.duplicate else None,
            say("evening-prize", role=f"<@&{plan.role_id}>") if promised else None,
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
            None if tournament.full else buttons.join_button(say, tournament),
            buttons.leave_button(say, tournament) if tournament.playing else None,
        ),
        row(
            Button(say("evening-button-start"), button_id("tournament-start", tournament.id)),
            buttons.organise_button(say, tournament),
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


def _round(say: Say, tournament: Tournament, played: Round, progress: Progress) -> Message:
    running = not (played.over or played.overtime)
    limit = say("evening-limit", time=f"<t:{int(played.ends_at.timestamp())}:t>")
    secret = say("evening-secret") if tournament.plan.duplicate and not played.over else None
    watch = Button(say("evening-button-watch"), button_id("tournament-watch", tournament.id))
    way_in = None
    if tournament.takes_latecomer:
        way_in = buttons.join_button(say, tournament, Tone.QUIET)
    elif any(map(tournament.takes_back, tournament.entrants.values())):
        way_in = buttons.back_button(say, tournament, Tone.QUIET)
    return message(
        lines(heading(say, tournament), status_line(say, tournament)),
        lines(
            _tables(say, tournament, played, progress),
            small(limit) if running else None,
            small(secret) if secret else None,
        ),
        lines(say("evening-standings"), _leaders(say, tournament, _LEADERS))
        if tournament.standings
        else None,
        fairness(say, tournament, played),
        row(
            buttons.table_button(say, tournament),
            watch if watchable(tournament) else None,
            buttons.standings_button(say, tournament),
        ),
        row(
            way_in,
            buttons.deals_button(say, tournament),
            buttons.organise_button(say, tournament),
        ),
    )


def _tables(say: Say, tournament: Tournament, played: Round, progress: Progress) -> str:
    names, plan = EntrantNames(say, tournament), tournament.plan
    if len(played.tables) > _MOST_TABLES_NAMED:
        cells = []
        for table in played.tables:
            deal = progress.get(table.table_id or 0, 0)
            state = "✓" if table.result else f"{deal}/{plan.deals}" if deal else "…"
            cells.append(f"`{table.number:>2}`\u00a0{state}")
        done = sum(one.result is not None for one in played.tables)
        count = say("evening-tables-done", done=done, count=len(played.tables))
        return lines(count, None if played.over else "\u2003".join(cells))
    return lines(
        *(
            f"**{say('evening-table', table=one.number)}** · "
            f"{_state(say, tournament, one, progress)}"
            f"\n-# {names.team(one.seating.ns)} – {names.team(one.seating.ew)}"
            for one in played.tables
        )
    )


def _state(say: Say, tournament: Tournament, table: RoundTable, progress: Progress) -> str:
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
    every = ranked_lines(tournament)
    more = say("evening-more", count=len(every) - most) if len(every) > most else None
    return lines(standing_lines(say, tournament, every[:most]), footnotes(say, tournament, more))


def _ending(style: Style, tournament: Tournament) -> Message:
    say, played = style.say, tournament.round
    won = tournament.status is Status.FINISHED and not tournament.voided
    return message(
        podium(style, tournament),
        lines(heading(say, tournament), status_line(say, tournament)),
        _leaders(say, tournament, PAGE) if won else None,
        fairness(say, tournament, played) if played else None,
        row(
            buttons.standings_button(say, tournament),
            buttons.deals_button(say, tournament),
            buttons.export_button(say, tournament),
        ),
    )
