"""A page of a leaderboard, for one reader or for the channel."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import partial

from bot.features.daily.board_lines import alt_text, picture_row, shown_lines, text_line
from bot.features.daily.boards import Board
from bot.features.daily.messages import play_button
from bot.features.rankings.standing_store import Page
from bot.messages.ids import button_id
from bot.messages.message import (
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
from render.boards import board_picture
from render.style import Say, Style

OWN_PAGE = 0
"""In a button's id, the page that the reader is on."""


def board_message(
    board: Board, page: Page, kinds: Iterable[str], style: Style, removed: bool = False
) -> Message:
    """Show a page with the reader's line, unless they have been `removed` from the boards."""
    say, own = style.say, None if removed else page.own
    apart = [own] if own and own not in page.standings else []
    standings = shown_lines(say, board, [*page.standings, *apart])
    reader = own.person.id if own else None
    rows = [picture_row(board, one, own=one.person.id == reader) for one in standings]
    text = [text_line(say, one, own=one.person.id == reader) for one in standings]
    if apart:
        text.insert(-1, "⋯")
    pages = say("board-page", page=page.number, pages=page.pages) if page.pages > 1 else None
    footer = small(board.subtitle, say("board-players", count=page.players), pages)
    options = (Option(say(f"choice-{one}"), one, chosen=one == board.choice) for one in kinds)
    draw = partial(board_picture, board.title, board.subtitle, rows, style)
    heading = lines(f"**{board.title}**", small(board.subtitle))
    alt = alt_text(say, board.title, standings)
    picture = Illustration(say, draw, alt, None if standings else lambda: heading)
    play = replace(play_button(say), label=say("button-board-daily"))
    return message(
        # An empty board's picture invites one to take first place.
        heading if board.closed and not standings else picture,
        lines(
            lines(f"**{board.title}**", *text, footer) if standings else board.empty,
            small(board.scale) if board.scale else None,
            say("board-removed") if removed else None,
        ),
        _page_buttons(say, board, page, lost=bool(apart)),
        Menu(say("board-choose"), button_id("choose-board"), tuple(options)),
        row(
            *(_sharing_buttons(say, board) if standings else ()),
            play if board.offers_daily else None,
        ),
        board.buttons,
    )


def posted_message(board: Board, page: Page, poster: str, now: datetime, style: Style) -> Message:
    """Show the top of a board to the channel. It is never edited, so it says when it was taken."""
    # Among strangers, the poster's own line is the one that the channel knows.
    say, own = style.say, page.own if board.anonymous else None
    apart = [own] if own and own not in page.standings else []
    standings = shown_lines(say, board, [*page.standings, *apart])
    rows = [picture_row(board, one, own=one == own) for one in standings]
    draw = partial(board_picture, board.title, board.subtitle, rows, style)
    taken = say("board-taken", time=f"<t:{int(now.timestamp())}:f>", name=escape(poster))
    return message(
        Illustration(say, draw, alt_text(say, board.title, standings)),
        lines(
            f"**{board.title}**",
            *(text_line(say, one) for one in standings),
            small(board.subtitle, say("board-players", count=page.players)),
            small(board.scale) if board.scale else None,
            small(taken),
        ),
        row(open_button(say, board)),
    )


def open_button(say: Say, board: Board) -> Button:
    return Button(say("button-leaderboard"), button_id("open-board", board.kind, board.at))


def _sharing_buttons(say: Say, board: Board) -> Row:
    return row(
        Button(say("button-post-board"), button_id("post-board", board.kind, board.at)),
        Button(say("button-export-board"), button_id("export-board", board.kind, board.at)),
    )


def _page_buttons(say: Say, board: Board, page: Page, lost: bool) -> Row:
    if page.pages == 1:
        return ()

    def turn(label: str, number: int) -> Button:
        # A disabled button keeps this page's number, so that no two ids are the same.
        exists = 1 <= number <= page.pages
        custom_id = button_id("board", board.kind, number if exists else page.number, board.at)
        return Button(say(label), custom_id, disabled=not exists)

    mine = Button(say("button-my-page"), button_id("board", board.kind, OWN_PAGE, board.at))
    return row(
        turn("board-previous", page.number - 1),
        turn("board-next", page.number + 1),
        mine if lost else None,
    )
