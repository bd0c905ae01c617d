"""Measure the computers' card play against colver's, on duplicate contracts.

Run with `python -m benchmarks.strength LEVEL PEER PAIRS`, as in `hard isdd 600`. It uses one core,
and times the cards that each side had a choice of. It prints the standing every 25 pairs.
`belote arena` measures the levels against one another.

Four Mediums fix each contract, passed deals are left out, and `undertrump` is off, as colver plays.
colver is told neither the bids nor who took the turned card, and supposes an 80-point contrée
contract. Our search knows how Medium bids.
"""

from itertools import islice

from benchmarks import peer
from benchmarks.stopwatch import Stopwatch
from engine.arena.duplicate import Game, level_player
from engine.arena.standings import standings
from engine.game.cards import Card
from engine.game.match import Match
from engine.game.seats import Team
from engine.players import Player, warm_up


def play(
    match: Match, team: Team, player: Player, method: str, ours: Stopwatch, theirs: Stopwatch
) -> Game:
    """Play a contract out, with a level in one team's seats and colver in the other's."""
    env, key = peer.table(match.deal), match.seed.key
    agents = peer.opponents(method, match, team, env)
    while seat := match.deal.turn:
        view = match.view(seat)
        if len(view.legal) == 1:
            card = view.legal[0]
        elif seat in agents:
            with theirs:
                card = peer.CARDS[agents[seat].action(env)]
        else:
            with ours:
                card = player(view, key)
        assert isinstance(card, Card)
        for agent in agents.values():
            agent.observe(env, peer.CARDS.index(card))
        env.step(peer.CARDS.index(card))
        match = match.play(card)
    return Game(team, match.sheet)


def main() -> None:
    options = peer.parse_options(__doc__)
    warm_up()
    player = level_player(options.level)
    ours, theirs, pairs = Stopwatch(), Stopwatch(), []
    for match in islice(peer.contracts(options.seed), options.pairs):
        north_south, east_west = (
            play(match, team, player, options.peer, ours, theirs) for team in Team
        )
        pairs.append((north_south, east_west))
        if len(pairs) % 25 == 0 or len(pairs) == options.pairs:
            margin = standings(pairs).margin
            print(
                f"{len(pairs)} pairs: {margin.value:+.1f} points a deal"
                f" ({margin.low:+.1f} to {margin.high:+.1f})."
                f" {options.level}: {ours}. {options.peer}: {theirs}.",
                flush=True,
            )


if __name__ == "__main__":
    main()
