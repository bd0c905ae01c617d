"""The button that shows how the computers bid."""

from bot.delivery.request import Request
from bot.features.play.options import clicked_rules
from bot.features.routes import Routes
from bot.messages.bidding_system import bidding_system_message

routes = Routes()


@routes.click("bidding-system")
async def show_bidding_system(request: Request, rules: str) -> None:
    await request.tell(bidding_system_message(clicked_rules(rules), request.say))
