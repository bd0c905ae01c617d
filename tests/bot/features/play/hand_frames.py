"""Every frame that one player's hand shows over a deal, in each kind of game, with no bot."""

from dataclasses import replace
from datetime import timedelta
from random import Random

from bot.features.daily.playing import daily_hand
from bot.features.daily.policy import DailyPolicy
from bot.features.play.hand_message import hand_message
from bot.features.tournaments.model.tournament import Presence, Status
from bot.features.tournaments.running.policy import Fixture, TournamentPolicy
from bot.features.tournaments.screens.hand import tournament_hand
from bot.table.view import view_for
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.moves import HIGH_VALUES, Offer, parse_move
from engine.game.rules import CLASSIC, COINCHE, CONTREE, FEDERATION
from engine.game.seats import Seat
from tests.bot.messages.tables import seated, table
from tests.bot.shortcuts import NOON

LATER = NOON + timedelta(seconds=90)
ALONE = seated(S="Ada")
FOUR = seated(S="Ada", E="Marie-Madeleine de Montmorency", N="Cleo", W="Dan")
LEARNER = {Seat.SOUTH: replace(ALONE[Seat.SOUTH], tutor=True)}
DAILY = DailyPolicy(day=NOON.date(), closes_at=LATER)
ROUND = TournamentPolicy(
    fixture=Fixture(
        **{"tournament": 1, "name": "Concours du jeudi", "status": Status.PLAYING, "number": 2},
        **{"round": 1, "rounds": 4, "latest_round": 1, "round_over": False, "overtime": False},
        **{"ends_at": LATER, "next_round_at": None, "ranks": {}},
        presences=dict.fromkeys(Seat, Presence.IN),
    )
)
HIGH = COINCHE.with_options(high_bids=True)
TWO_ROUNDS = "pass pass pass pass pass"
# Ada speaks first, and is asked to open, to overcall, to raise her partner, and to redouble.
AUCTION = "80S 90H pass pass 100{0} pass 110{0} pass 120{0} double pass pass pass"

# The rules, the first bids (the rest is random), what words the hand, and the table.
GAMES = {
    "belote": (CLASSIC, TWO_ROUNDS, hand_message, {"sitters": ALONE}),
    "passed": (CLASSIC, "pass " * 8, hand_message, {"sitters": ALONE}),
    "rated": (FEDERATION, TWO_ROUNDS, hand_message, {"sitters": FOUR, "rated": True}),
    "contrée": (CONTREE, AUCTION.format("D"), hand_message, {"sitters": FOUR}),
    "sans atout": (COINCHE, AUCTION.format("N"), hand_message, {"sitters": ALONE}),
    "tout atout": (COINCHE, "pass 160A pass pass pass", hand_message, {"sitters": ALONE}),
    "capot": (COINCHE, "pass 250N pass pass double", hand_message, {"sitters": ALONE}),
    "high bids tutor": (HIGH, "80S 90H pass pass 200H", hand_message, {"sitters": LEARNER}),
    "daily": (CLASSIC, TWO_ROUNDS, daily_hand, {"sitters": ALONE, "policy": DAILY}),
    "tournament": (COINCHE, "80C", tournament_hand, {"sitters": FOUR, "policy": ROUND}),
    "tutor": (CLASSIC, TWO_ROUNDS, hand_message, {"sitters": LEARNER}),
    "coinche tutor": (COINCHE, AUCTION.format("A"), hand_message, {"sitters": LEARNER}),
}


def frames(game, style, seed=1):
    """Yield Ada's sight of the table and her hand, at each move, pick of trumps and count."""
    rules, bids, compose, changes = GAMES[game]
    chance, script = Random(seed), map(parse_move, bids.split())
    deal = Deal.start(rules, Seat.WEST, chance.sample(PACK, len(PACK)))

    def sight(**more):
        state = table(deal, **changes, **more)
        return view_for(state, 1, NOON, LATER if state.timed and deal.turn else None)

    sights = [sight()]
    while not deal.over:
        move = next(script, None) or chance.choice(deal.legal)
        if isinstance(move, Offer) and sights[-1].to_act:
            high = move.value in HIGH_VALUES
            sights.append(replace(sights[-1], picked=Trumps(move.trumps), picked_high=high))
        deal = deal.play(move)
        sights.append(sight())
    for seen in (*sights, sight(counted=True)):
        yield seen, compose(seen, style)
