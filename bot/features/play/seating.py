"""What follows sitting down in a lobby, by whichever button."""

from bot.delivery.request import Request
from bot.features.play.opening import TableStarter
from bot.features.rankings.sanction_store import Bars
from bot.messages.message import note
from bot.runtime.table import Step, Table
from bot.table.terms import Stage


async def take_seat(
    request: Request, table: Table, step: Step, starter: TableStarter, bars: Bars
) -> None:
    """Take a step that seats the asker, and give them their hand."""
    if (await table.change(step)).stage is Stage.LOBBY:
        await tell_of_bar(request, bars)
    await starter.rejoin(request, table)


async def tell_of_bar(request: Request, bars: Bars) -> None:
    if await bars.barred(request.scope, request.user_id):
        await request.tell(note(request.say("barred-plays-unrated")))
