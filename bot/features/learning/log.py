"""The log of a table, and the history of a person's matches."""

from dataclasses import replace

from bot import clock
from bot.features.play.hand import keep_hand
from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.errors import Refusal
from bot.features.learning.history_message import PAGE, history_message
from bot.features.learning.log_message import log_message
from bot.messages.message import Message
from bot.messages.text import countdown
from bot.features.learning.history_store import past_matches, stored_sheet
from bot.features.learning.past import Past, attempt_goes_on, secret_from
from bot.table.terms import Stage
from engine.game.sheet import Sheet

routes = Routes()

_MOST_PAGES = 10**6


async def look_back(request: Request, table_id: int, from_hand: bool = False) -> Past:
    """Return what was played at a table. Every log and review comes through here."""
    table = await request.table(table_id)
    state = table.state
    if secret_from(state, request.user_id, clock.now()):
        raise Refusal("refuse-still-secret", countdown=countdown(state.closes_at or clock.now()))
    if state.stage in (Stage.LOBBY, Stage.CLOSED):
        raise Refusal("refuse-not-dealt")
    if from_hand and not state.stage.ended:
        keep_hand(request, table)
        table.audience.redraw_hand(request.user_id)
    sheet = await stored_sheet(request.club.database, table_id)
    deals = await request.club.store.deals(table_id)
    # The table may have moved on while these were read.
    return Past(state, Sheet(sheet.counts[: len(state.match.sheet.counts)]), deals)


@routes.click("log")
async def open_log(request: Request, table_id: int, from_hand: bool) -> None:
    past = await look_back(request, table_id, from_hand)
    await request.tell(_log(request, past, past.state.match.number))


@routes.click("log-deal")
async def turn_log(request: Request, table_id: int, number: int) -> None:
    await request.show(_log(request, await look_back(request, table_id), number))


@routes.command("history")
async def history(request: Request) -> None:
    await request.tell(await _history(request, 0))


@routes.click("history")
async def turn_history(request: Request, page: int) -> None:
    await request.show(await _history(request, min(page, _MOST_PAGES)))


def _log(request: Request, past: Past, number: int) -> Message:
    now, deal = clock.now(), past.deal(number)
    authors = tuple(entry.author for entry in deal.entries)
    table = replace(past.view_for(request.user_id, number, now), authors=authors)
    view = deal.view(table.seat, len(deal.entries)) if deal.replayable else None
    reviewable = view is not None and deal.over and not attempt_goes_on(past.state, now)
    times = [entry.at for entry in deal.entries]
    return log_message(request.say, table, past.sheet, number, view, times, reviewable=reviewable)


async def _history(request: Request, page: int) -> Message:
    # One more than a page tells whether there is another.
    wanted = range(page * PAGE, (page + 1) * PAGE + 1)
    matches = await past_matches(
        request.club.database, request.guild_id, request.user_id, clock.now(), wanted
    )
    return history_message(request.say, matches[:PAGE], page, more=len(matches) > PAGE)
