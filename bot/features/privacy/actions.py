"""`/belote forget`: erasing all that is stored about a person."""

from bot import clock
from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.errors import Refusal
from bot.messages.message import message
from bot.features.settings.player_message import forget_question
from bot.features.privacy.forgetting import forget_person

routes = Routes()


@routes.command("forget")
async def forget(request: Request) -> None:
    await request.tell(forget_question(request.say, request.user_id))


@routes.click("erase")
async def erase(request: Request, user_id: int) -> None:
    if user_id != request.user_id:
        raise Refusal("refuse-unknown-button")
    # Worded first, while their language is still known.
    club, done = request.club, message(request.say("forget-done"))
    try:
        await forget_person(club.database, club.room, club.preferences, user_id)
    finally:
        club.schedule.erasures.expect(clock.now())
    await request.show(done)


@routes.click("keep-data")
async def keep_data(request: Request) -> None:
    await request.show(message(request.say("forget-kept")))
