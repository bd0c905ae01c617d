"""A tournament's results: the standings, the podium, the CSV export and past rounds."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from babel.numbers import format_decimal

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.learning.review import open_review
from bot.features.routes import Routes
from bot.features.tournaments.model.tournament import Presence, Round, Tournament
from bot.features.tournaments.screens.comparison import compare
from bot.features.tournaments.screens.panels import Panel, PanelKind, PanelView
from bot.features.tournaments.wording import (
    EntrantNames,
    as_many_as_fit,
    fairness,
    heading,
    status_line,
    title,
)
from bot.messages.ids import CHOSEN
from bot.messages.message import (
    ALT_LENGTH,
    Button,
    Download,
    Illustration,
    Menu,
    MenuOption,
    Message,
    Tone,
    lines,
    message,
    row,
    small,
)
from bot.messages.spreadsheet import Cell, spreadsheet
from bot.messages.text import signed
from engine.game.seats import Team
from engine.tournament.standings import Ranking, Standing
from render.boards import Placing, placings_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env

routes = Routes(needs_server=True)

LAST_ROUND = 0
"""In place of a round's number, the last round that is over."""
PAGE = 16
OWN_PAGE = 0
"""In a button's id, the page that the reader is on."""

# In characters.
_ROOM_FOR_COMPUTERS, _ROOM_FOR_VOIDED = 150, 100
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_RANKED_BY = {
    Ranking.POINTS: "evening-by-points",
    Ranking.WINS: "evening-by-wins",
    Ranking.PERCENTAGE: "evening-by-percentage",
}


def ranked_by(say: Say, tournament: Tournament) -> str:
    return say(_RANKED_BY[tournament.plan.ranked_by])


def ranked_lines(tournament: Tournament) -> list[Standing]:
    return [one for one in tournament.standings if one.people]


def footnotes(say: Say, tournament: Tournament, extent: str | None) -> str:
    """Say how much of the standings is shown, how they rank, and what the computers scored."""
    round_ = tournament.round
    live_tables = round_.tables if round_ and not (round_.over or tournament.plan.duplicate) else ()
    provisional = any(one.result for one in live_tables)
    # On one line: a small duplicate mêlée has seven computers, who would crowd its people out.
    scores = [_score_text(say, tournament, one) for one in tournament.standings if not one.people]
    listed = as_many_as_fit(say, list(dict.fromkeys(scores)), _ROOM_FOR_COMPUTERS, " · ")
    return lines(
        small(extent, ranked_by(say, tournament)),
        small(say("evening-provisional")) if provisional else None,
        small(say("evening-unranked", scores=listed)) if scores else None,
        _voided_tables(say, tournament),
    )


def _voided_tables(say: Say, tournament: Tournament) -> str | None:
    voided = [
        say("evening-round-table", round=round_.number, table=table.number)
        for round_ in tournament.rounds
        for table in round_.tables
        if table.void
    ]
    listed = as_many_as_fit(say, voided, _ROOM_FOR_VOIDED, " · ")
    return small(say("evening-voided-tables", tables=listed)) if voided else None


def own_standing(tournament: Tournament, user_id: int) -> Standing | None:
    entrant = tournament.entrant_of(user_id)
    found = (one for one in tournament.standings if entrant and entrant.number in one.entrants)
    return next(found, None)


def standing_lines(
    say: Say, tournament: Tournament, page_lines: Sequence[Standing], own: Standing | None = None
) -> str:
    """List some lines of the standings, then the reader's if it is not among them."""
    names = EntrantNames(say, tournament)
    listed = [*page_lines, own] if own and own not in page_lines else page_lines
    # Only managers are told who is barred.
    gone = (Presence.LEFT, Presence.BARRED)
    people = (one for standing in listed for one in standing.people)
    withdrawn = {one for one in people if tournament.entrants[one].presence in gone}
    texts = []
    for standing in listed:
        score = _score_text(say, tournament, standing)
        medal = None if standing.away else _MEDALS.get(standing.rank or 0)
        mark = medal or f"`{standing.rank or '–':>2}`"
        name = names.team(standing.entrants, withdrawn)
        name += (" 💤" if standing.away else "") + (" ✳️" if standing.voided else "")
        texts.append(
            f"{mark} **{name} · {score}** ◀" if standing == own else f"{mark} {name} · **{score}**"
        )
    if len(listed) > len(page_lines):
        texts.insert(-1, "⋯")
    return lines(
        *texts,
        small(say("evening-away")) if any(one.away for one in listed) else None,
        small(say("evening-made-up")) if any(one.voided and one.rank for one in listed) else None,
        small(say("evening-all-voided")) if any(not one.rank for one in listed) else None,
        small(say("evening-withdrawn")) if withdrawn else None,
    )


def podium(style: Style, tournament: Tournament) -> Illustration | None:
    """Return the picture of a finished tournament's best, among those who played."""
    say, names = style.say, EntrantNames(style.say, tournament)
    placings = [
        Placing(one.rank, tuple(map(names.plate, one.entrants)), *_score(say, tournament, one))
        for one in tournament.placed
        if one.rank
    ]
    if not placings:
        return None
    best = (
        f"{one.rank}. {' & '.join(plate.name for plate in one.plates)}, {one.score}."
        for one in placings
        if one.rank in _MEDALS
    )
    name, plan = title(say, tournament), tournament.plan
    subtitle = say("evening-length", rounds=len(tournament.rounds), deals=plan.deals)
    alt = " ".join((say("evening-podium-alt", name=name), *best))[:ALT_LENGTH]
    return Illustration(say, partial(placings_picture, name, subtitle, placings, style), alt)


def standings_message(style: Style, tournament: Tournament, user_id: int, page: int) -> Message:
    say = style.say
    all_lines, own = ranked_lines(tournament), own_standing(tournament, user_id)
    top = lines(heading(say, tournament), status_line(say, tournament))
    if not all_lines:
        sealed = tournament.plan.duplicate and tournament.round and not tournament.round.over
        why = say("evening-secret" if sealed else "evening-no-standings")
        return message(top, lines(why, _voided_tables(say, tournament)))
    pages = -(-len(all_lines) // PAGE)
    page = min(page or (all_lines.index(own) // PAGE + 1 if own else 1), pages)

    def page_button(label: str, to: int) -> Button | None:
        custom_id = turn_page.id(tournament.id, to)
        return Button(label, custom_id, disabled=not 1 <= to <= pages) if pages > 1 else None

    footer = say("board-page", page=page, pages=pages) if pages > 1 else None
    return message(
        # By the end, a player's own hands have pushed the public podium off their screen.
        podium(style, tournament) if page == 1 else None,
        top,
        lines(
            standing_lines(say, tournament, all_lines[(page - 1) * PAGE : page * PAGE], own),
            footnotes(say, tournament, footer),
        ),
        row(page_button(say("board-previous"), page - 1), page_button(say("board-next"), page + 1)),
        row(deals_button(say, tournament), export_button(say, tournament)),
    )


def _score_text(say: Say, tournament: Tournament, standing: Standing) -> str:
    if not standing.rounds:
        return say("evening-no-result")
    score, detail = _score(say, tournament, standing)
    return f"{score}, {detail}" if tournament.plan.ranked_by is Ranking.WINS else score


def _score(say: Say, tournament: Tournament, standing: Standing) -> tuple[str, str]:
    """Return what ranks a line, and a second figure."""
    wins = say("evening-wins", count=standing.wins)
    if standing.percentage is not None:
        share = format_decimal(standing.percentage, "0.#", locale=say("date-locale"))
        return say("evening-percentage", share=share), ""
    if tournament.plan.ranked_by is Ranking.WINS:
        return wins, signed(standing.margin)
    return str(standing.points), wins


def standings_csv(
    say: Say, title: str, lines: Sequence[Standing], name: Callable[[int], str]
) -> Download:
    """`name` gives an entrant's plain name, a computer's too."""
    rows = list(_csv_rows(lines, name))
    columns = ["rank", "player", "points", "wins", "margin", "rounds"]
    for column in ("percentage", "partner", "away", "voided"):
        if any(row[column] is not None for row in rows):
            columns.append(column)
    cells = ([row[column] for column in columns] for row in rows)
    return spreadsheet(say, title, columns, cells)


def _csv_rows(lines: Sequence[Standing], name: Callable[[int], str]) -> Iterator[dict[str, Cell]]:
    for line in lines:
        for person in line.people:
            yield {
                "rank": line.rank,
                "player": name(person),
                "points": line.points,
                "wins": line.wins,
                "margin": line.margin,
                "rounds": line.rounds,
                "percentage": line.percentage,
                "partner": next((name(one) for one in line.entrants if one != person), None),
                "away": 1 if line.away else None,
                "voided": line.voided or None,
            }


def rounds_message(say: Say, tournament: Tournament, user_id: int, number: int) -> Message:
    """Show one of the rounds that are over, with the reader's table."""
    ended_rounds = [one for one in tournament.rounds if one.over]
    if not ended_rounds:
        return message(lines(heading(say, tournament), say("evening-no-round-over")))
    round_ = next((one for one in ended_rounds if one.number == number), ended_rounds[-1])
    entrant = tournament.entrant_of(user_id)
    table = round_.table_of(entrant.number) if entrant else None
    text, review = None if table else say("evening-not-in-round"), None
    if table and table.table_id and table.result and table.result.deals:
        names, total = EntrantNames(say, tournament), table.result.total
        text = lines(
            *(f"{names.team(table.seating.pair(team))} · **{total[team]}**" for team in Team),
            small(say("evening-table-voided")) if table.voided else None,
        )
        review = Button(
            say("button-review"), open_review.id(table.table_id, from_hand=False), Tone.MAIN
        )
    compare_button = Button(say("button-compare"), compare.id(tournament.id, round_.number))
    options = tuple(
        MenuOption(_round_name(say, one), str(one.number), chosen=one is round_)
        for one in ended_rounds
    )
    menu = Menu(_round_name(say, round_), choose_round.id(tournament.id, CHOSEN), options)
    comparable = tournament.plan.duplicate and all(one.result for one in round_.tables)
    return message(
        lines(heading(say, tournament), f"**{_round_name(say, round_)}**", text),
        row(review, compare_button if comparable else None),
        menu if len(ended_rounds) > 1 else None,
        fairness(say, tournament, round_),
    )


def _round_name(say: Say, round_: Round) -> str:
    return say("evening-round-name", round=round_.number)


def standings_button(say: Say, tournament: Tournament) -> Button | None:
    custom_id = open_standings.id(tournament.id)
    return Button(say("evening-button-standings"), custom_id) if tournament.standings else None


def deals_button(say: Say, tournament: Tournament) -> Button | None:
    any_over = any(one.over for one in tournament.rounds)
    return Button(say("evening-button-deals"), open_rounds.id(tournament.id)) if any_over else None


def export_button(say: Say, tournament: Tournament) -> Button | None:
    custom_id = export.id(tournament.id)
    return Button(say("evening-button-export"), custom_id) if tournament.standings else None


def standings_panel(page: int) -> Panel:
    def compose(view: PanelView) -> Message:
        return standings_message(view.style, view.tournament, view.user_id, page)

    return Panel(PanelKind.STANDINGS, page, compose)


def rounds_panel(number: int) -> Panel:
    def compose(view: PanelView) -> Message:
        return rounds_message(view.say, view.tournament, view.user_id, number)

    return Panel(PanelKind.ROUNDS, number, compose)


@routes.click("tournament-standings")
async def open_standings(env: "Env", request: Request, tournament_id: int) -> None:
    tournament = await env.panels.find(request, tournament_id)
    await env.panels.show(request, tournament, standings_panel(OWN_PAGE), in_place=False)


@routes.click("tournament-page")
async def turn_page(env: "Env", request: Request, tournament_id: int, page: int) -> None:
    tournament = await env.panels.find(request, tournament_id)
    await env.panels.show(request, tournament, standings_panel(page))


@routes.click("tournament-deals")
async def open_rounds(env: "Env", request: Request, tournament_id: int) -> None:
    tournament = await env.panels.find(request, tournament_id)
    await env.panels.show(request, tournament, rounds_panel(LAST_ROUND), in_place=False)


@routes.click("tournament-round")
async def choose_round(env: "Env", request: Request, tournament_id: int, number: int) -> None:
    tournament = await env.panels.find(request, tournament_id)
    await env.panels.show(request, tournament, rounds_panel(number))


@routes.click("tournament-export")
async def export(env: "Env", request: Request, tournament_id: int) -> None:
    tournament, say = await env.panels.find(request, tournament_id), request.say
    if not tournament.standings:
        raise Refusal("evening-no-standings")
    names = EntrantNames(say, tournament)
    file = standings_csv(say, title(say, tournament), tournament.standings, names.plain)
    await request.tell(message(heading(say, tournament), file))
    await env.panels.keep(request, tournament)
