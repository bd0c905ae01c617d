"""The words for an open auction: where it stands, and what the bidder is asked."""

from bot.messages.bids import bid_name, contract_name, trumps_name
from bot.messages.names import Names
from engine.game.cards import Trumps
from engine.game.moves import DOUBLE, REDOUBLE, Offer
from engine.game.open_auction import OpenAuction
from engine.game.rules import Rules
from render.style import Say


def standing_bid(names: Names, rules: Rules, auction: OpenAuction) -> str:
    """Name the bid to beat or, once the bidding is over, the contract."""
    if (bid := auction.standing) is None:
        return names.say("auction-no-bid")
    return names.say(
        "auction-contract" if auction.contract else "auction-standing",
        contract=contract_name(names.say, rules, bid),
        name=names.seat(bid.taker),
    )


def call_prompt(say: Say, rules: Rules, auction: OpenAuction, picked: Trumps | None) -> str:
    """Ask for a call, naming only what may be done."""
    if picked:
        return say("turn-value", trumps=trumps_name(say, picked))
    if (standing := auction.standing) is None:
        return say("turn-opening")
    bid, game = bid_name(say, rules, Offer(standing.value, standing.trumps)), rules.variant
    if any(isinstance(one, Offer) for one in auction.legal):
        key = "turn-overcall" if DOUBLE in auction.legal else "turn-raise"
    elif standing.doubling:
        key = "turn-redouble" if REDOUBLE in auction.legal else "turn-partner-doubled"
    else:
        key = "turn-double" if DOUBLE in auction.legal else "turn-partner-capot"
    return say(key, bid=bid, game=game)
