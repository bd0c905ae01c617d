"""What there is to read: the help, the rules, and a match's records."""

from functools import partial

from bot import clock
from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.errors import Refusal
from bot.messages.message import Download, message
from bot.messages.rules import rules_message
from bot.messages.text import countdown
from engine.game.rules import RULE_SETS, Rules
from engine.records import write_match

routes = Routes()


@routes.command("rules")
async def show_rules(request: Request) -> None:
    compose = partial(rules_message, await _rules_in_play(request), request.style)
    await request.tell(await request.draw(compose))


@routes.click("download")
async def download(request: Request, table_id: int) -> None:
    state = (await request.table(table_id)).state
    if not state.revealed(clock.now()):
        if state.closes_at:
            raise Refusal("refuse-still-secret", countdown=countdown(state.closes_at))
        raise Refusal("refuse-not-over")
    deals = [[entry.move for entry in deal] for deal in await request.club.store.deals(state.id)]
    if not deals:
        raise Refusal("refuse-nothing-played")
    records = write_match(state.match.rules, state.match.seed, deals)
    file = Download(f"belote-{state.id}.jsonl", records.encode())
    await request.tell(message(request.say("download"), file))


async def _rules_in_play(request: Request) -> Rules:
    """Return the rules of the asker's table, else this channel's, else the server's default."""
    room = request.club.room
    own = [
        one
        for one in await room.unfinished(request.guild_id, request.user_id)
        if one.state.stage.open
    ]
    here = room.in_channel(request.channel_id)
    # The daily's rules never vary, so they give way to those of a table in sight.
    elsewhere = [one for one in own if one is not here and (one.state.public or not here)]
    table = elsewhere[0] if elsewhere and here not in own else here
    return table.state.match.rules if table else RULE_SETS[request.server.rules]
