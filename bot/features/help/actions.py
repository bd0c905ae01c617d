"""`/belote help`, with what is stored about people and where to report a problem."""

from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.features.help.messages import help_message, privacy_message, report_message
from bot.features.privacy.departures import KEPT_FOR

routes = Routes()


@routes.command("help")
async def show_help(request: Request) -> None:
    await request.tell(help_message(request.say, request.club.settings.privacy_url))


@routes.click("privacy")
async def show_privacy(request: Request) -> None:
    settings = request.club.settings
    told = privacy_message(request.say, KEPT_FOR.days, settings.privacy_url, settings.contact)
    await request.tell(told)


@routes.click("report")
async def show_contact(request: Request) -> None:
    await request.tell(report_message(request.say, request.club.settings.contact))
