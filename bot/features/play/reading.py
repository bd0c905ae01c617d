"""What there is to read: the rules, and a match's records."""

from functools import partial

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.messages.message import Download, message
from bot.messages.rules import rules_message
from bot.messages.text import countdown
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.store.tables import TableStore
from engine.game.rules import RULE_SETS, Rules
from engine.records import write_match

routes = Routes()


@routes.command("rules")
async def show_rules(request: Request, *, tables: Tables) -> None:
    compose = partial(rules_message, await _rules_in_play(request, tables), request.style)
    await request.tell(await request.draw(compose))


@routes.click("download")
async def download(request: Request, table: Table, *, store: TableStore) -> None:
    state = table.state
    if not state.revealed(clock.now()):
        if state.policy.closes_at:
            raise Refusal("refuse-still-secret", countdown=countdown(state.policy.closes_at))
        raise Refusal("refuse-not-over")
    deals = [[entry.move for entry in deal] for deal in await store.deals(state.id)]
    if not deals:
        raise Refusal("refuse-nothing-played")
    records = write_match(state.match.rules, state.match.seed, deals)
    file = Download(f"belote-{state.id}.jsonl", records.encode())
    await request.tell(message(request.say("download"), file))


async def _rules_in_play(request: Request, tables: Tables) -> Rules:
    """Return the rules of the asker's table, else this channel's, else the server's default."""
    unfinished = await tables.unfinished(request.scope, request.user_id)
    own = [one for one in unfinished if one.state.stage.open]
    here = tables.in_channel(request.channel_id)
    # A private table's rules give way to those of one that the channel can see.
    elsewhere = [one for one in own if one is not here and (one.state.policy.public or not here)]
    table = elsewhere[0] if elsewhere and here not in own else here
    return table.state.match.rules if table else RULE_SETS[request.server.rules]
