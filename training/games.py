"""Many deals at once, under mixed rules, for the trainer to play a move in each.

The rules are the engine's own compiled ones. Medium stands in for a person at some seats.
"""

from enum import IntEnum
from random import Random
from typing import Annotated, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from engine.game.cards import PACK
from engine.game.deal import Deal
from engine.game.rules import AUCTIONED, CASUAL, CLASSIC, COINCHE, CONTREE, Rules, Scoring
from engine.game.seats import Seat
from engine.game.view import view_of
from engine.network import table as tables
from engine.network.inputs import WORDS, Sight, as_seen, observe, usual_score
from engine.network.table import Table
from engine.search.auction import conventional_open_bid, declarations_worth
from engine.search.bits import PACK as EVERY_CARD
from engine.search.bits import lowest
from engine.search.compiling import BySeat, compiled, record
from engine.search.conventions import conventional_bid, conventional_card
from engine.search.dealing import Dice, draw, roll
from engine.search.knowledge import Knowledge, encode
from engine.search.position import same_team, seat_after, team_of


class Holder(IntEnum):
    """Who holds a seat."""

    NETWORK = 0
    MEDIUM = 1
    BOLD_STRANGER = 2
    """The network, unaware of who the others are, and not learned from."""


LEGAL, HANDS, HOLDERS, ROW = WORDS, WORDS + 4, WORDS + 7, WORDS + 8
"""A row is the network's input, then its legal actions, then two things for the critic alone."""
_NETWORK, _MEDIUM, _BOLD_STRANGER = map(int, Holder)
_RULE_MIX = 4096
"""How many tables' rules and scores are drawn, for the deals to draw theirs from."""


class Game:
    table: Table
    sight: Sight
    dice: Dice
    holders: BySeat


class Seen(NamedTuple):
    """For each game: the mover's row, and what the last step came to."""

    rows: NDArray[np.uint32]
    conventional: NDArray[np.int64]
    """Medium's action, or -1 if the network has no such action."""
    rewards: NDArray[np.float32]
    """For the team that moved, in about standard deviations of a deal's margin."""
    sides: NDArray[np.float32]
    """1 if the next mover is of that team, -1 if not, and 0 if the deal ended."""


def draw_rules(random: Random) -> Rules:
    rules = random.choices((CLASSIC, CASUAL, CONTREE, COINCHE), (7, 1, 6, 6))[0]
    flips = {"declarations": 0.2, "undertrump": 0.2, "trump_partner": 0.06}
    if rules.variant in AUCTIONED:
        flips |= {"sans_tout_atout": 0.12, "tricks_only": 0.17}
        rules = rules.with_options(scoring=random.choices(list(Scoring), (7, 2, 1))[0])
    flipped = (name for name, chance in flips.items() if random.random() < chance)
    return rules.with_options(**{name: not getattr(rules, name) for name in flipped})


def _starts(random: Random) -> NDArray[np.void]:
    """Return what the first player knows before the cards are dealt, at many tables."""
    starts = []
    for _ in range(_RULE_MIX):
        deal = Deal.start(draw_rules(random).with_options(target=5000), Seat.NORTH, PACK)
        starts.append(knowledge := encode(view_of(deal, deal.turn)))
        if random.random() < 0.25:
            usual = usual_score(knowledge.terms)
            needed = [random.randint(1, 3 * usual), random.randint(1, 6 * usual)]
            knowledge.terms.needed = random.sample(needed, 2)
    return np.array(starts)


class Games:
    def __init__(self, count: int, seed: int) -> None:
        random = Random(seed)
        self._starts, self.games = _starts(random), np.array([record(Game)] * count)
        self.games["dice"]["state"] = [random.getrandbits(63) for _ in range(count)]
        self.seen = Seen(
            np.zeros((count, ROW), np.uint32),
            np.zeros(count, np.int64),
            *np.zeros((2, count), np.float32),
        )
        self.step(np.full(count, -1))

    def step(self, actions: NDArray[np.int64]) -> None:
        """Make each game's action and any forced moves. Deal again if it ends, or for -1."""
        _step_all(self.games, self._starts, actions, self.seen)


@compiled
def _deal(game: Game, starts: Annotated[list[Knowledge], _RULE_MIX]) -> None:
    table, dice, left = game.table, game.dice, EVERY_CARD
    table.knowledge[0] = starts[roll(dice, len(starts))]
    knowledge, turned = table.knowledge[0], 0
    if knowledge.turned >= 0:
        turned = draw(dice, left, 1)
        knowledge.turned, left = lowest(turned), left ^ turned
    mixed, kept = roll(dice, 10) >= 3, roll(dice, 4)
    for seat in range(4):
        table.dealt[seat] = draw(dice, left, 5 if turned else 8)
        left ^= table.dealt[seat]
        if turned:
            table.last_cards[seat] = draw(dice, left, 3 if seat else 2)
            left ^= table.last_cards[seat]
        game.holders[seat] = _NETWORK
        if mixed and seat != kept and roll(dice, 5) < 3:
            game.holders[seat] = _BOLD_STRANGER if roll(dice, 10) < 3 else _MEDIUM
    table.last_cards[0] |= turned
    tables.resume(table)


@compiled
def _look(game: Game) -> None:
    seat, strangers = game.table.knowledge[0].seat, 0
    for step in range(1, 4):
        strangers |= (game.holders[seat_after(seat, step)] != _NETWORK) << step
    observe(game.sight, game.table.knowledge[0], strangers * (game.holders[seat] == _NETWORK))


@compiled
def _play_to_choice(game: Game) -> None:
    while not game.table.over:
        _look(game)
        if game.sight.count > 1:
            return
        tables.make_move(game.table, game.sight.moves[0])


@compiled
def _conventional(table: Table) -> int:
    knowledge = table.knowledge[0]
    if not knowledge.bidding:
        return conventional_card(table.position, knowledge.hand)[0]
    if knowledge.turned >= 0:
        return conventional_bid(knowledge)[0]
    declarations = declarations_worth(knowledge.hand, knowledge.terms.declaring)
    return conventional_open_bid(table.auction, knowledge.hand, declarations)[0]


@compiled
def _write(game: Game, seen: Seen, number: int) -> None:
    table, sight, row = game.table, game.sight, seen.rows[number]
    knowledge, usual = table.knowledge[0], _conventional(table)
    for word in range(ROW):
        row[word] = sight.words[word] if word < WORDS else 0
    seen.conventional[number] = -1
    for index in range(sight.count):
        action = sight.actions[index]
        row[LEGAL + action // 32] |= 1 << action % 32
        if sight.moves[index] == usual:
            seen.conventional[number] = action
    left = EVERY_CARD if knowledge.bidding else table.position.left
    for step in range(4):
        other = seat_after(knowledge.seat, step)
        row[HOLDERS] |= game.holders[other] << 2 * step
        if step:
            row[HANDS + step - 1] = as_seen(sight, knowledge, table.dealt[other] & left)


@compiled
def _step(
    game: Game, starts: Annotated[list[Knowledge], _RULE_MIX], action: int, seen: Seen, number: int
) -> None:
    table, sight, mover = game.table, game.sight, game.table.knowledge[0].seat
    for index in range(sight.count):
        if sight.actions[index] == action:
            tables.make_move(table, sight.moves[index])
    if action >= 0:
        _play_to_choice(game)
    seen.rewards[number] = 0
    seen.sides[number] = 1 if same_team(mover, table.knowledge[0].seat) else -1
    if action >= 0 and table.over:
        utility = tables.outcome(table, team_of(mover))[1]
        utility -= tables.outcome(table, 1 - team_of(mover))[1]
        seen.rewards[number] = utility / (3 * usual_score(table.knowledge[0].terms))
    table.over |= action < 0
    while table.over:
        seen.sides[number] = 0
        _deal(game, starts)
        _play_to_choice(game)
    _write(game, seen, number)


@numba.njit(parallel=True)
def _step_all(
    games: NDArray[np.void], starts: NDArray[np.void], actions: NDArray[np.int64], seen: Seen
) -> None:
    for number in numba.prange(len(games)):
        _step(games[number], starts, actions[number], seen, number)
