"""A page of a leaderboard, and a day's podium."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from bot.features.daily.games import GameChange
from bot.features.daily.messages import daily_game, daily_heading, game_change, play_button
from bot.features.daily.periods import Period
from bot.features.rankings.standings import PAGE, Page, Standing
from bot.messages.dates import day_name, month_name
from bot.messages.ids import button_id
from bot.messages.message import (
    ALT_LENGTH,
    Button,
    Illustration,
    Menu,
    Message,
    Option,
    Row,
    lines,
    message,
    row,
    small,
)
from bot.messages.text import escape
from bot.table.people import Person
from engine.game.rules import Rules
from render.leaderboards import BoardRow, board_picture, podium_picture
from render.namesakes import told_apart
from render.style import Nameplate, Say, Style

OWN_PAGE = 0
"""In a button's id, the page that the reader is on."""

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_PAST_TITLES = {
    Period.TODAY: "daily-title",
    Period.YESTERDAY: "daily-title",
    Period.WEEK: "board-past-week",
    Period.MONTH: "board-past-month",
}


def board_message(
    period: Period,
    today: date,
    page: Page,
    style: Style,
    day: date | None = None,
    spent: bool = False,
) -> Message:
    """Show a page of a period's board, as of a day or of today, with the reader's line.

    A reader whose daily is `spent` isn't invited to play it.
    """
    say, own, day = style.say, page.own, day or today
    # Today's board of an earlier day may be yesterday's by now, or none in the menu.
    current = next((one for one in Period if one.board(today) == period.board(day)), None)
    title = say(f"choice-{current}") if current else say(_PAST_TITLES[period])
    subtitle = _subtitle(say, period, day, past=current is None)
    apart = [own] if own and own not in page.standings else []
    standings = _told_apart([*page.standings, *apart])
    reader = own.person.id if own else None
    rows = [_board_row(say, period, one, own=one.person.id == reader) for one in standings]
    text = [_line(say, one, own=one.person.id == reader) for one in standings]
    if apart:
        text.insert(-1, "⋯")
    pages = say("board-page", page=page.number, pages=page.pages) if page.pages > 1 else None
    footer = small(subtitle, say("board-players", count=page.players), pages)
    options = (Option(say(f"choice-{one}"), one, chosen=one is current) for one in Period)
    draw = partial(board_picture, title, subtitle, rows, style)
    heading = None if standings else lambda: lines(f"**{title}**", small(subtitle))
    return message(
        Illustration(say, draw, _alt(say, title, standings), heading),
        lines(f"**{title}**", *text, footer) if standings else _invitation(say, current, spent),
        _page_buttons(say, period, day, page, lost=bool(apart)),
        Menu(say("board-choose"), button_id("choose-board"), tuple(options)),
        row(None if spent or period is Period.RATING else play_button(say)),
    )


def podium_message(
    day: date,
    rules: Rules,
    change: GameChange | None,
    best: Sequence[Standing],
    players: int,
    style: Style,
) -> Message:
    """Close a day in public, and open the next."""
    say, top = style.say, _told_apart([one for one in best if one.rank in _MEDALS])
    rows = [_board_row(say, Period.TODAY, one, own=False) for one in top]
    heading, title = daily_heading(say, day, rules), say("daily-title")
    subtitle = f"{day_name(say, day)} · {daily_game(say, rules)}"
    draw = partial(podium_picture, title, subtitle, rows, style)
    more = say("podium-more", count=len(top) - PAGE) if len(top) > PAGE else None
    return message(
        Illustration(say, draw, _alt(say, heading, top)) if top else None,
        lines(
            f"**{heading}**",
            *(_line(say, one, own=False) for one in top[:PAGE]),
            more,
            small(say("board-players", count=players)) if top else say("podium-empty"),
            say("podium-new-day"),
            game_change(say, change) if change else None,
        ),
        row(
            play_button(say),
            Button(say("button-leaderboard"), button_id("open-board", Period.TODAY, str(day))),
            Button(say("button-week"), button_id("open-board", Period.WEEK, str(day))),
        ),
    )


def _told_apart(standings: Sequence[Standing]) -> list[Standing]:
    plates = told_apart([Nameplate(one.person.name, one.person.username) for one in standings])
    return [
        one._replace(person=Person(one.person.id, plate.name, plate.username))
        for one, plate in zip(standings, plates, strict=True)
    ]


def _subtitle(say: Say, period: Period, day: date, past: bool) -> str:
    first = period.first_day(day)
    match period:
        case Period.TODAY | Period.YESTERDAY:
            return day_name(say, first)
        case Period.WEEK:
            return say("board-week-of" if past else "board-since", date=day_name(say, first))
        case Period.MONTH:
            return month_name(say, first)
    return say(f"board-{period}")


def _board_row(say: Say, period: Period, standing: Standing, own: bool) -> BoardRow:
    if period in (Period.TODAY, Period.YESTERDAY):
        detail = say("board-won") if standing.wins else ""
    else:
        key = "board-matches" if period is Period.RATING else "board-days"
        detail = say(key, count=standing.played)
    plate = Nameplate(standing.person.name, standing.person.username)
    return BoardRow(standing.rank, plate, str(standing.score), detail, own)


def _line(say: Say, standing: Standing, own: bool) -> str:
    place = _MEDALS.get(standing.rank, f"`{standing.rank}`")
    line = f"{place} {escape(standing.person.name)} · **{standing.score}**"
    return f"{line} {say('board-you')}" if own else line


def _alt(say: Say, title: str, standings: Sequence[Standing]) -> str:
    told = " ".join(
        say("board-alt-line", rank=one.rank, name=one.person.name, score=one.score)
        for one in standings
    )
    return say("board-alt", title=title, lines=told or say("picture-board-empty"))[:ALT_LENGTH]


def _invitation(say: Say, period: Period | None, spent: bool) -> str:
    if period is None or (spent and period is not Period.RATING):
        return say("board-empty-past")
    special = period in (Period.YESTERDAY, Period.RATING)
    return say(f"board-empty-{period}" if special else "board-empty")


def _page_buttons(say: Say, period: Period, day: date, page: Page, lost: bool) -> Row:
    if page.pages == 1:
        return ()

    def turn(label: str, number: int) -> Button:
        # A disabled button keeps this page's number, so that no two ids are the same.
        exists = 1 <= number <= page.pages
        custom_id = button_id("board", period, number if exists else page.number, str(day))
        return Button(say(label), custom_id, disabled=not exists)

    mine = Button(say("button-my-page"), button_id("board", period, OWN_PAGE, str(day)))
    return row(
        turn("board-previous", page.number - 1),
        turn("board-next", page.number + 1),
        mine if lost else None,
    )
