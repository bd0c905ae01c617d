"""What a manager reads when closing a season."""

import zlib
from collections.abc import Sequence

from bot.features.daily.board_lines import podium_lines
from bot.features.rankings.standing_store import Standing
from bot.features.seasons.board import hall_button, repost_button
from bot.features.seasons.store import SEASON, Season
from bot.messages.ids import button_id
from bot.messages.message import Button, Message, Tone, lines, message, row, small
from render.style import Say


def fingerprint(season: Season, top: Sequence[Standing]) -> int:
    """Sum up what the question shows, in a number that a button can carry."""
    shown = season.tournaments, [(one.person.id, one.score) for one in top]
    return zlib.crc32(repr(shown).encode())


def question(
    say: Say, season: Season, top: Sequence[Standing], channel_id: int, playing: int, changed: bool
) -> Message:
    number, following = season.number, season.number + 1
    confirm = button_id("confirm-season", number, fingerprint(season, top))
    return message(
        say("season-changed") if changed else None,
        lines(
            say("season-ask", number=number),
            podium_lines(say, top),
            small(say("season-so-far", count=season.tournaments)),
        ),
        lines(
            say("season-ask-effects", channel=f"<#{channel_id}>", following=following),
            say("season-ask-playing", count=playing, following=following) if playing else None,
        ),
        row(
            Button(say("button-close-season"), confirm, Tone.DANGER),
            Button(say("button-keep-season"), button_id("board", SEASON, 1, number)),
        ),
    )


def closed(say: Say, season: Season, channel_id: int, *, lost: bool, owed: bool) -> Message:
    podium = say("season-posting" if owed else "season-posted", channel=f"<#{channel_id}>")
    return message(
        lines(say("season-closed", number=season.number), say("season-lost") if lost else podium),
        row(repost_button(say, season) if lost else None, hall_button(say)),
    )


def already_closed(say: Say, season: Season) -> Message:
    return message(say("season-already-closed", number=season.number), row(hall_button(say)))
