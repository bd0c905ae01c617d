"""colver, the peer: a contrée engine whose card play is ours with `undertrump` off."""

import argparse
from collections.abc import Iterator
from itertools import count

import colver

from engine.arena.duplicate import level_player, pair_seed
from engine.game.cards import PACK, Card, Suit, Trumps
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.moves import DOUBLE, HIGH_VALUES, OFFERS, PASS, REDOUBLE, Bid
from engine.game.rules import CLASSIC
from engine.game.seats import Seat, Team
from engine.players import Level

RULES = CLASSIC.with_options(undertrump=False)
CARDS = sorted(PACK, key=lambda card: (list(Suit).index(card.suit), card.strength(None)))
"""By colver's numbers."""
BIDS: list[Bid] = [
    PASS,
    *(offer for offer in OFFERS if offer.trumps.suit and offer.value not in HIGH_VALUES),
    DOUBLE,
    REDOUBLE,
]

# Without `source = "uniform"`, colver asks a network service for its deals.
_AGENT = """
[bid]
strategy = "improved"

[play]
method = "{method}"
time_ms = 0
determinizations = 20
parallel = false

[worlds]
source = "uniform"
"""


def parse_options(description: str | None) -> argparse.Namespace:
    """Read the command line of a run that sets a level against colver."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("level", type=Level, choices=list(Level))
    parser.add_argument("peer", choices=("rule", "isdd"))
    parser.add_argument("pairs", type=int)
    parser.add_argument("--seed", default="strength")
    return parser.parse_args()


def contracts(series: str) -> Iterator[Match]:
    """Yield deals at their first lead, bid by four Mediums. Passed deals are left out."""
    bidder = level_player(Level.MEDIUM)
    for number in count():
        match = Match.start(RULES, pair_seed(series, number))
        while match.deal.auction.turn:
            match = match.play(bidder(match.view(match.deal.turn), match.seed.key))
        if match.deal.contract:
            yield match


def table(deal: Deal) -> colver.Env:
    """Set colver up with a deal whose trumps are set. Its seat 0 is the first player."""
    assert deal.contract
    order = deal.auction.order
    hands = [[CARDS.index(card) for card in deal.dealt[seat]] for seat in order]
    env = colver.Env.deal_with_hands(3, hands)
    trumps, taker = list(Trumps).index(deal.contract.trumps), order.index(deal.contract.taker)
    env.set_contract(trumps, 80, taker % 2, 0)
    env.set_phase_playing()
    for play in deal.plays:
        env.step(CARDS.index(play.card))
    return env


def agent(method: str, seat: int, seed: int, env: colver.Env) -> colver.Agent:
    """Seat colver's `rule` or `isdd` player at a table where no card has been played."""
    player = colver.Agent(_AGENT.format(method=method), seat, seed)
    player.init_deal(env)
    return player


def opponents(method: str, match: Match, team: Team, env: colver.Env) -> dict[Seat, colver.Agent]:
    """Seat colver against a team."""
    key, order = match.seed.key, match.deal.auction.order
    return {
        seat: agent(method, order.index(seat), key[order.index(seat)], env)
        for seat in team.other.seats
    }


def facing_north_south(deal: Deal) -> Deal:
    """Turn the table so that North–South are colver's team 0, whose points it reports."""
    if deal.auction.order[0].team is Team.NS:
        return deal
    return Deal.start(deal.rules, deal.rules.after(deal.dealer), deal.deck).replay(deal.moves)


def values(env: colver.Env) -> dict[Card, int]:
    """Solve colver's table: team 0's points after each card."""
    return {CARDS[card]: points for card, points in env.solve_scores()["scores"]}
