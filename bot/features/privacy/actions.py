"""`/belote forget`: erasing all that is stored about a person."""

from datetime import timedelta

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.events import Ready
from bot.features.privacy.forgetting import Forgetter
from bot.features.routes import Routes
from bot.messages.ids import button_id
from bot.messages.message import Button, Message, Tone, message, row
from bot.runtime.scheduler import HOURLY, Scheduler
from bot.settings import Settings
from render.style import Say

routes = Routes()


ERASURES = "finishing erasures"
_CATCH_UP = timedelta(seconds=2)


@routes.on(Ready)
async def begin(
    _: Ready, *, scheduler: Scheduler, forgetter: Forgetter, settings: Settings
) -> None:
    scheduler.repeat(ERASURES, forgetter.finish_erasures, HOURLY)
    if settings.shard_ids:
        scheduler.repeat("catching up with other processes", forgetter.catch_up, _CATCH_UP)


@routes.command("forget")
async def forget(request: Request) -> None:
    await request.tell(forget_question(request.say, request.user_id))


@routes.click("erase")
async def erase(
    request: Request, user_id: int, *, forgetter: Forgetter, scheduler: Scheduler
) -> None:
    if user_id != request.user_id:
        raise Refusal("refuse-unknown-button")
    # Worded first, while their language is still known.
    done = message(request.say("forget-done"))
    try:
        await forgetter.forget_person(user_id)
    finally:
        scheduler.expect(ERASURES, clock.now())
    await request.show(done)


@routes.click("keep-data")
async def keep_data(request: Request) -> None:
    await request.show(message(request.say("forget-kept")))


def forget_question(say: Say, user_id: int) -> Message:
    """Say what would be erased, and ask."""
    return message(
        say("forget-question"),
        row(
            Button(say("button-erase"), button_id("erase", user_id), Tone.DANGER),
            Button(say("button-keep"), button_id("keep-data")),
        ),
    )
