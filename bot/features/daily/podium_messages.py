"""The podium of a day, and of any longer board that has become final."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from bot.features.daily.board_lines import alt_text, medallists, picture_row, podium_lines
from bot.features.daily.boards import Board
from bot.features.daily.games import GameChange
from bot.features.daily.leaderboard_messages import open_button
from bot.features.daily.messages import daily_game, daily_heading, game_change, play_button
from bot.features.daily.period_boards import dated_board
from bot.features.daily.periods import Period
from bot.features.rankings.standing_store import Standing
from bot.messages.ids import button_id
from bot.messages.message import Button, Illustration, Message, lines, message, row, small
from engine.game.rules import Rules
from render.boards import podium_picture
from render.style import Style


def podium_message(
    day: date,
    rules: Rules,
    change: GameChange | None,
    best: Sequence[Standing],
    players: int,
    style: Style,
) -> Message:
    """Close a day in public, and open the next."""
    say, top = style.say, medallists(style.say, best)
    board, heading = dated_board(say, Period.TODAY, day), daily_heading(say, day, rules)
    subtitle = f"{board.subtitle} · {daily_game(say, rules)}"
    rows = [picture_row(board, one) for one in top]
    draw = partial(podium_picture, board.title, subtitle, rows, style)
    return message(
        Illustration(say, draw, alt_text(say, heading, top)) if top else None,
        lines(
            f"**{heading}**",
            podium_lines(say, top),
            small(say("board-players", count=players)) if top else say("podium-empty"),
            say("podium-new-day"),
            game_change(say, change) if change else None,
        ),
        row(
            play_button(say),
            open_button(say, board),
            Button(say("button-week"), button_id("open-board", Period.WEEK, str(day))),
        ),
    )


def final_podium(
    board: Board, heading: str, best: Sequence[Standing], players: int, style: Style
) -> Message:
    say, top = style.say, medallists(style.say, best)
    rows = [picture_row(board, one) for one in top]
    draw = partial(podium_picture, heading, board.subtitle, rows, style)
    return message(
        Illustration(say, draw, alt_text(say, heading, top)) if top else None,
        lines(
            f"**{heading}**",
            podium_lines(say, top) or board.empty,
            small(board.subtitle, say("board-players", count=players)),
            small(board.scale) if board.scale else None,
        ),
        row(open_button(say, board), *board.buttons),
    )
