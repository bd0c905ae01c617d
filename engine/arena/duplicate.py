"""Playing the same cards twice, with the sides swapped."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from traceback import extract_tb

from engine.game.match import Match
from engine.game.moves import Move
from engine.game.rules import Rules
from engine.game.seats import Seat, Team
from engine.game.seed import Seed
from engine.game.sheet import Sheet
from engine.game.view import View
from engine.players import Level, Player, choose

Side = tuple[Player, Player]
"""Two partners."""

MOST_DEALS = 1000
_AUCTION_ADVICE = (
    "Does this player know contree and coinche? They turn no card, a bid is an Offer, "
    "and view.trumps is None in sans atout and tout atout."
)


class Unplayable(ValueError):
    """A player made a move that isn't legal, or a match can't end."""


@dataclass(frozen=True, slots=True)
class Game:
    """A deal or a match, as played from one side."""

    team: Team
    """Where the first side sat."""
    sheet: Sheet

    @property
    def margin(self) -> int:
        return self.sheet.total.margin(self.team)


Pair = tuple[Game, Game]


def level_player(level: Level) -> Player:
    """Return a level as a player."""
    return lambda view, key: choose(level, view, key).move


def pair_seed(series: str, number: int) -> Seed:
    """Return the seed of one pair of a named series."""
    return Seed(sha256(f"belote/arena/{series}/{number}".encode(errors="replace")).digest())


def play_pair(first: Side, second: Side, rules: Rules, seed: Seed, *, matches: bool) -> Pair:
    """Play a seed's first deal, or its whole match, from both sides."""

    def game(team: Team) -> Game:
        players = dict(zip(team.seats + team.other.seats, first + second, strict=True))
        match = play_deal(Match.start(rules, seed), players)
        while matches and not match.over:
            if match.number == MOST_DEALS:
                raise Unplayable(f"a match had not ended after {MOST_DEALS} deals: nobody takes")
            match = play_deal(match.next_deal(), players)
        return Game(team, match.sheet)

    return game(Team.NS), game(Team.EW)


def play_deal(match: Match, players: Mapping[Seat, Player]) -> Match:
    """Play out the deal on the table."""
    key = match.seed.key
    while seat := match.deal.turn:
        view = match.view(seat)
        move, legal = _ask(players[seat], view, key), view.legal
        if move not in legal:
            problem = f"{seat} returned {move!r}, not one of {' '.join(map(str, legal))}"
            bidding = view.contract is None and view.auction.turned is None
            raise Unplayable(f"{problem}. {_AUCTION_ADVICE}" if bidding else problem)
        match = match.play(legal[legal.index(move)])
    return match


def _ask(player: Player, view: View, key: bytes) -> Move:
    try:
        return player(view, key)
    except Exception as error:
        if view.auction.turned:
            raise
        # Most likely it was written for a turned card, which a traceback would not say.
        place = extract_tb(error.__traceback__)[-1]
        problem = f"{view.seat} raised {error!r} at {place.filename}:{place.lineno}"
        raise Unplayable(f"{problem}. {_AUCTION_ADVICE}") from error
