"""The text between a hand's picture and its buttons. Each of its lines fits a phone unwrapped."""

from bot.messages.bids import offer_signs
from bot.messages.deal_text import prompt
from bot.messages.message import lines, small
from bot.messages.names import ShortNames
from bot.messages.open_auction import call_question
from bot.messages.text import countdown
from bot.table.view import TableView
from engine.game.moves import Offer
from engine.game.open_auction import OpenAuction
from engine.game.public_deal import Phase
from engine.game.view import View
from render.style import Say

# Discord trims a line that is empty, or only spaces.
_BLANK = "\u2800"


def cue(say: Say, table: TableView, view: View) -> str:
    """Say what the table waits for. Where moves are timed, the clock has a line of its own."""
    running = table.deadline if view.turn else None
    clock = small(say("cue-clock", countdown=countdown(running)) if running else _BLANK)
    return lines(_awaited(say, table, view), clock if table.timed else None)


def _awaited(say: Say, table: TableView, view: View) -> str:
    if table.counted:
        return _next_deal(say, table)
    if view.phase is Phase.PASSED:
        return say("cue-passed")
    auction = view.auction
    if table.to_act and isinstance(auction, OpenAuction) and not (view.contract or table.picked):
        standing = auction.standing
        bid = offer_signs(say, Offer(standing.value, standing.trumps)) if standing else ""
        return say("cue-call", question=call_question(auction), bid=bid, game=view.rules.variant)
    return prompt(ShortNames(say, table), table, view)


def _next_deal(say: Say, table: TableView) -> str:
    """Once someone has asked for the next deal, say who has yet to."""
    reading = table.still_reading
    if table.count_waits and reading == (table.seat,):
        return say("cue-when-ready")
    if len(reading) in (0, sum(not one.away for one in table.sitters.values())):
        return say("match-next-deal")
    if reading == (table.seat,):
        return say("cue-only-you")
    return say("cue-reading", count=len(reading), name=ShortNames(say, table).seat(reading[0]))
