"""A server's tournaments, for whoever has lost sight of their messages."""

from collections.abc import Sequence

from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.wording import status_line, title
from bot.messages.ids import button_id
from bot.messages.message import Menu, Message, Option, lines, message, small
from bot.messages.text import escape
from bot.store.addresses import Post
from render.style import Say


def list_message(say: Say, listed: Sequence[tuple[Tournament, Post | None]]) -> Message:
    entries, options = [], []
    for number, (tournament, post) in enumerate(listed, 1):
        name, ended_at = title(say, tournament), tournament.ended_at
        day = f"<t:{int(ended_at.timestamp())}:D>" if ended_at else None
        status = status_line(say, tournament).partition("\n")[0]
        place = _link(say, tournament, post) if post else None
        entries.append(lines(f"`{number}` **{escape(name)}**", small(status, day, place)))
        options.append(Option(f"{number}. {name}"[:50], str(tournament.id)))
    return message(
        lines(say("evening-list"), *entries),
        Menu(say("evening-choose-tournament"), button_id("tournament-open"), tuple(options)),
    )


def _link(say: Say, tournament: Tournament, post: Post) -> str:
    # An open one's message moves with the chat, so a link to it would go dead.
    if not tournament.status.ended:
        return f"<#{post.channel_id}>"
    path = f"{tournament.venue.guild_id}/{post.channel_id}/{post.message_id}"
    return f"[{say('evening-link')}](https://discord.com/channels/{path})"
