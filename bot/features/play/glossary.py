"""The glossary, in pages that each fit a phone's screen."""

from enum import StrEnum
from typing import TYPE_CHECKING

from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.messages.cards import rows_of
from bot.messages.message import Button, Message, Tone, lines, message
from render.style import Say

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()


class Page(StrEnum):
    PLAY = "play"
    TACTICS = "tactics"
    BIDDING = "bidding"
    COUNT = "count"


@routes.click("glossary")
async def show_glossary(env: "Env", request: Request) -> None:
    await request.tell(glossary_message(request.say, Page.PLAY))


@routes.click("glossary-page")
async def turn_page(env: "Env", request: Request, page: Page) -> None:
    await request.show(glossary_message(request.say, page))


def glossary_button(say: Say) -> Button:
    return Button(say("button-glossary"), show_glossary.id())


def glossary_message(say: Say, page: Page) -> Message:
    tabs = (
        Button(
            say(f"button-glossary-{one}"),
            turn_page.id(one),
            Tone.MAIN if one is page else Tone.QUIET,
        )
        for one in Page
    )
    return message(
        lines(f"### {say('button-glossary')}", say(f"glossary-{page}")), *rows_of(2, tabs)
    )
