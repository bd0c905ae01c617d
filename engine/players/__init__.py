"""The computer players. Each sees one seat's view; numba loads when the first of them plays."""

from collections.abc import Callable, Collection
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING

from engine.game.cards import PACK
from engine.game.deal import Deal
from engine.game.moves import Move
from engine.game.rules import CLASSIC, CONTREE
from engine.game.seats import Seat
from engine.game.view import View, view_of
from engine.players.choice import Choice
from engine.players.conventions import DEFAULT, Agreement, Convention, Signal
from engine.search import solve
from engine.search.reasons import Reason

if TYPE_CHECKING:
    from engine.players.learned import Opinion

__all__ = [
    "DEFAULT",
    "Agreement",
    "Choice",
    "Convention",
    "Level",
    "Player",
    "Reason",
    "Signal",
    "Tier",
    "appraise",
    "choose",
    "second_opinion",
    "tier_for",
    "warm_up",
    "warm_up_ahead",
]

Player = Callable[[View, bytes], Move]
"""A player: from the view of the seat to move and a key for its randomness, to a legal move."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    PARTNER = "partner"
    """The computer that sits beside a person, and keeps the club conventions."""


class Tier(Enum):
    """A part of the compiled code, which needs those before it. The default table's come first."""

    MEDIUM = auto()
    BID_SEARCH = auto()
    CARD_SEARCH = auto()
    OPEN_AUCTION = auto()
    EXPERT = auto()
    TEACHER = auto()


def choose(level: Level, view: View, key: bytes, agreement: Agreement = DEFAULT) -> Choice:
    """Choose a move for the view's seat. The same view and key always give the same choice."""
    from engine.players import easy, expert, hard, medium, partner
    from engine.players.strategy import Situation

    _require_turn(view)
    match Level(level):
        case Level.EASY:
            return easy.choose(view, key, medium.know(view, agreement))
        case Level.MEDIUM:
            return medium.choose(view, medium.know(view, agreement))
        case Level.HARD:
            return hard.HARD.choose(Situation(view, key, agreement))
        case Level.EXPERT:
            return expert.choose(Situation(view, key, agreement))
        case Level.PARTNER:
            situation = Situation(view, key, agreement)
            return partner.choose(situation, by_the_book=agreement.by_the_book)


def appraise(
    view: View,
    key: bytes,
    moves: Collection[Move] = (),
    agreement: Agreement = DEFAULT,
) -> dict[Move, float]:
    """Return the deal's margin that Hard expects for the seat's team after each legal move.

    At contrée and coinche, a bid is left out unless Hard would consider it or it is in `moves`.
    """
    from engine.players import hard
    from engine.players.strategy import Situation

    _require_turn(view)
    return hard.appraise(Situation(view, key, agreement), moves)


def second_opinion(view: View, key: bytes, agreement: Agreement = DEFAULT) -> "Opinion":
    """Return the network's opinion of the view's moves, which no rule of Medium's has shaped."""
    from engine.players.learned import Opinion
    from engine.players.strategy import Situation

    _require_turn(view)
    return Opinion(Situation(view, key, agreement))


def tier_for(level: Level, view: View) -> Tier:
    """Return the last tier that a level needs for the next move. Any reader's view will do."""
    if level is Level.EXPERT:
        return Tier.EXPERT
    if not view.auction.turned:
        return Tier.OPEN_AUCTION
    if level in (Level.EASY, Level.MEDIUM):
        return Tier.MEDIUM
    return Tier.CARD_SEARCH if view.contract else Tier.BID_SEARCH


def warm_up(*tiers: Tier) -> None:
    """Compile some tiers, by default all, or load them from the cache on disk."""
    from engine.coaching.comparison import compare
    from engine.search.compiling import record
    from engine.search.conventions import looks_safe
    from engine.search.position import Position

    deal, contree = (Deal.start(rules, Seat.NORTH, PACK) for rules in (CLASSIC, CONTREE))
    taken = deal.play(deal.legal[0])
    to_take, to_bid, to_lead = (view_of(one, one.turn) for one in (deal, contree, taken))
    for tier in tiers or Tier:
        match tier:
            case Tier.MEDIUM:
                choose(Level.MEDIUM, to_take, b"")
            case Tier.BID_SEARCH:
                appraise(to_take, b"")
                second_opinion(to_take, b"")
            case Tier.CARD_SEARCH:
                looks_safe(record(Position), 0)
                appraise(to_lead, b"")
            case Tier.OPEN_AUCTION:
                appraise(to_bid, b"")
            case Tier.EXPERT:
                second_opinion(to_lead, b"").play_out(taken.legal[:1], 1)
            case Tier.TEACHER:
                compare(to_lead, taken.legal[0], taken.legal[-1])
                solve(taken)


def warm_up_ahead() -> None:
    """Compile the half of the default table's code that `warm_up` comes to last, and no more."""
    from engine.network.inputs import EVERYONE
    from engine.network.layers import consider, trained
    from engine.network.playouts import Mind
    from engine.players.medium import know
    from engine.search.compiling import record
    from engine.search.imagining import Imagination, imagine_play

    deal = Deal.start(CLASSIC, Seat.NORTH, PACK)
    taken, mind = deal.play(deal.legal[0]), record(Mind)
    knowledge = know(view_of(taken, taken.turn))
    consider(trained(), mind.neurons, mind.sight, knowledge, EVERYONE)
    imagine_play(record(Imagination), knowledge)


def _require_turn(view: View) -> None:
    if view.seat is None or view.turn is not view.seat:
        raise ValueError("a computer needs the view of the seat whose turn it is")
