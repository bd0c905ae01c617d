"""A player's preferences, and the question before forgetting them."""

from bot.languages import CODES
from bot.messages.ids import button_id
from bot.messages.message import Button, Menu, Message, Option, Tone, lines, message, row, small
from bot.store.preferences import PlayerSettings
from render.style import Say

AUTOMATIC = "automatic"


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


def forget_question(say: Say, user_id: int) -> Message:
    """Say what would be erased, and ask."""
    return message(
        say("forget-question"),
        row(
            Button(say("button-erase"), button_id("erase", user_id), Tone.DANGER),
            Button(say("button-keep"), button_id("keep-data")),
        ),
    )
