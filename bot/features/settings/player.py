"""What is a player's own to choose: `/belote preferences`."""

from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.features.settings.server import LanguageName
from bot.messages.message import Message
from bot.features.settings.player_message import AUTOMATIC, preferences_message

routes = Routes()


@routes.command("preferences")
async def preferences(
    request: Request,
    language: LanguageName | None = None,
    four_colours: bool | None = None,
    pictures: bool | None = None,
) -> None:
    await request.tell(
        await _apply(request, language, four_colours=four_colours, pictures=pictures)
    )


@routes.click("language")
async def choose_language(request: Request, language: LanguageName) -> None:
    await request.show(await _apply(request, language))


@routes.click("four-colours")
async def choose_deck(request: Request, four_colours: bool) -> None:
    await request.show(await _apply(request, four_colours=four_colours))


@routes.click("pictures")
async def choose_pictures(request: Request, pictures: bool) -> None:
    await request.show(await _apply(request, pictures=pictures))


async def _apply(request: Request, language: str | None = None, **switches: bool | None) -> Message:
    club = request.club
    changes: dict[str, object] = {name: on for name, on in switches.items() if on is not None}
    if language:
        changes["language"] = None if language == AUTOMATIC else language
    if changes:
        chosen = club.preferences.player(request.user_id).model_copy(update=changes)
        await club.preferences.set_player(request.user_id, chosen)
        for table in club.room.tables:
            table.audience.redraw_hand(request.user_id)
    return preferences_message(request.say, club.preferences.player(request.user_id))
