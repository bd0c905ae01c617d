"""Measure whole deals of contrée, auction included, against colver's `improved` bidder.

Run with `python -m benchmarks.auctions LEVEL PEER PAIRS`, as in `hard isdd 200`, where PEER plays
colver's cards. It uses one core, checks each score against colver's, and prints the standing every
10 pairs. `improved` is colver's best bidder that needs no neural weights.
"""

from collections.abc import Sequence

import colver

from benchmarks import peer
from benchmarks.stopwatch import Stopwatch
from engine.arena.duplicate import Game, level_player, pair_seed
from engine.arena.standings import standings
from engine.game.match import Match
from engine.game.moves import Move
from engine.game.rules import CONTREE
from engine.game.seats import Team
from engine.players import Player, warm_up


def play(
    match: Match, team: Team, player: Player, method: str, calls: Stopwatch, cards: Stopwatch
) -> Game:
    """Play a deal, with a level in one team's seats and colver in the other's."""
    key, order = match.seed.key, match.deal.auction.order
    hands = [[peer.CARDS.index(card) for card in match.deal.dealt[seat]] for seat in order]
    env = colver.Env.deal_with_hands(3, hands)
    agents = peer.opponents(method, match, team, env)
    while seat := match.deal.turn:
        view = match.view(seat)
        actions: Sequence[Move] = peer.CARDS if view.contract else peer.BIDS
        if len(view.legal) == 1:
            move = view.legal[0]
        elif seat in agents:
            move = actions[agents[seat].action(env)]
        else:
            with cards if view.contract else calls:
                move = player(view, key)
        for agent in agents.values():
            agent.observe(env, actions.index(move))
        env.step(actions.index(move))
        match = match.play(move)
    assert list(env.rewards()) == [match.sheet.total[seat.team] for seat in order[:2]]
    return Game(team, match.sheet)


def main() -> None:
    options = peer.parse_options(__doc__)
    warm_up()
    player = level_player(options.level)
    calls, cards, pairs = Stopwatch(), Stopwatch(), []
    for number in range(options.pairs):
        match = Match.start(CONTREE, pair_seed(options.seed, number))
        north_south, east_west = (
            play(match, team, player, options.peer, calls, cards) for team in Team
        )
        pairs.append((north_south, east_west))
        if len(pairs) % 10 == 0 or len(pairs) == options.pairs:
            result = standings(pairs)
            margin, (ours, theirs) = result.margin, result.contracts
            print(
                f"{len(pairs)} pairs: {margin.value:+.1f} points a deal"
                f" ({margin.low:+.1f} to {margin.high:+.1f})."
                f" Made {ours.made} of {ours.taken}, and colver {theirs.made} of {theirs.taken}."
                f" A call: {calls}. A card: {cards}.",
                flush=True,
            )


if __name__ == "__main__":
    main()
