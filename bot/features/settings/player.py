"""What is a player's own to choose: `/belote preferences`."""

from dataclasses import dataclass
from typing import Literal

from bot.delivery.request import Request
from bot.delivery.screens import Screens
from bot.features.routes import Routes
from bot.languages import CODES
from bot.messages.ids import button_id
from bot.messages.message import Button, Menu, Message, Option, lines, message, row, small
from bot.runtime.registry import Tables
from bot.store.preferences import PlayerSettings, Preferences
from render.style import Say

routes = Routes()


AUTOMATIC = "automatic"
LanguageName = Literal["automatic", "en", "fr"]


@dataclass
class PlayerChoices:
    preferences: Preferences
    tables: Tables
    screens: Screens

    async def apply(
        self, request: Request, language: str | None = None, **switches: bool | None
    ) -> Message:
        changes: dict[str, object] = {name: on for name, on in switches.items() if on is not None}
        if language:
            changes["language"] = None if language == AUTOMATIC else language
        if changes:
            chosen = self.preferences.player(request.user_id).model_copy(update=changes)
            await self.preferences.set_player(request.user_id, chosen)
            for table in self.tables.loaded:
                self.screens.of(table).redraw_hand(request.user_id)
        return preferences_message(request.say, self.preferences.player(request.user_id))


@routes.command("preferences")
async def preferences(
    request: Request,
    language: LanguageName | None = None,
    four_colours: bool | None = None,
    pictures: bool | None = None,
    *,
    choices: PlayerChoices,
) -> None:
    await request.tell(
        await choices.apply(request, language, four_colours=four_colours, pictures=pictures)
    )


@routes.click("language")
async def choose_language(
    request: Request, language: LanguageName, *, choices: PlayerChoices
) -> None:
    await request.show(await choices.apply(request, language))


@routes.click("four-colours")
async def choose_deck(request: Request, four_colours: bool, *, choices: PlayerChoices) -> None:
    await request.show(await choices.apply(request, four_colours=four_colours))


@routes.click("pictures")
async def choose_pictures(request: Request, pictures: bool, *, choices: PlayerChoices) -> None:
    await request.show(await choices.apply(request, pictures=pictures))


def preferences_message(say: Say, chosen: PlayerSettings) -> Message:
    """Show a player's preferences, with the controls that change them."""
    current, four = chosen.language or AUTOMATIC, chosen.four_colours
    languages = (
        Option(say(f"choice-{code}"), code, chosen=code == current) for code in (AUTOMATIC, *CODES)
    )
    deck = say("preferences-four-colours" if four else "preferences-two-colours")
    other_deck = say("button-two-colours" if four else "button-four-colours")
    switch = say("button-pictures-off" if chosen.pictures else "button-pictures-on")
    return message(
        lines(
            f"### {say('preferences-title')}",
            say("settings-language", value=say(f"choice-{current}")),
            say("preferences-deck", value=deck),
            say("preferences-pictures-on" if chosen.pictures else "preferences-pictures-off"),
            small(say("preferences-where")),
        ),
        Menu(say("option-language-in-preferences"), button_id("language"), tuple(languages)),
        row(Button(other_deck, button_id("four-colours", int(not four)))),
        row(Button(switch, button_id("pictures", int(not chosen.pictures)))),
    )
