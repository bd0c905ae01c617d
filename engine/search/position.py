"""The play as the whole table sees it, and what the seat to move can infer of the other hands.

Seats are 0 to 3 from the first player, and team 0 is seats 0 and 2. Sets of cards are as in `bits`.
"""

import numpy as np

from engine.game.cards import Suit, Trumps
from engine.game.scoring import LAST_TRICK_POINTS
from engine.search import bits
from engine.search.bits import above, has, highest, lowest, size, suit_of, without_lowest
from engine.search.compiling import BySeat, ByTeam, compiled

DIRECT, INDIRECT, NO_SIGNAL = range(3)
"""What a low discard asks for: its suit, the other of its colour, or nothing."""


def _same_colour(trumps: Trumps) -> int:
    suits = sorted(Suit, key=lambda suit: suit is not trumps.suit)
    return sum(
        8 * other_index << 8 * index
        for index, suit in enumerate(suits)
        for other_index, other in enumerate(suits)
        if other is not suit and other.red == suit.red
    )


SAME_COLOUR = np.array([_same_colour(trumps) for trumps in Trumps], np.int64)
"""By trumps: in each suit's byte, the lowest card of the other suit of its colour."""


TRUMP_PARTNER, UNDERTRUMP = 1, 2
"""The flags of `PlayRules.duties`."""
_SEVENS, _EIGHTS, _PLAIN_NINES = bits.BOTTOMS, bits.BOTTOMS << 1, bits.BOTTOMS << 2


class PlayRules:
    """How the cards are played, at a table and in a kind of contract."""

    duties: int
    """Flags: whether one must trump a partner's trick, and whether one must undertrump."""
    kind: int
    trumps: int
    """The cards that can ruff."""
    raised: int
    """The suits that rank as trumps, in which a follower must beat the best card if it can."""
    worthless: int
    """The cards of no points."""


class Position:
    """All that is public. It holds no hand, so a rule that reads it can't cheat."""

    rules: PlayRules
    agreed: ByTeam
    """Each team's signal: `DIRECT`, `INDIRECT` or `NO_SIGNAL`."""
    same_colour: int
    """The contract's entry in `SAME_COLOUR`."""
    taker: int
    opener: int
    """The first of the takers to name the trumps, who should hold the best of them."""
    capot_bid: int
    named: BySeat
    """The suits that each seat bid, in an open auction."""
    turn: int
    left: int
    """The cards not yet played."""
    placed: int
    """How many cards the trick on the table has."""
    led: int
    """Its suit, as eight cards."""
    best: int
    """The card that is winning it."""
    winner: int
    stake: int
    """Its points."""
    won: ByTeam
    """The points of the finished tricks."""
    tricks: ByTeam
    opened: int
    """The suits led so far."""
    played: BySeat
    barred: BySeat
    """The cards that each seat can't hold."""
    signalled: BySeat
    """Whether each seat has made its first discard on its partner's trick."""
    asks_for: BySeat
    """The suit that each seat asked for with it, until that suit is led."""
    invited: BySeat
    """The suit of partner's last lead, if trumps or a new suit, until the seat itself leads."""


@compiled
def partner_of(seat: int) -> int:
    return seat ^ 2


@compiled
def team_of(seat: int) -> int:
    return seat & 1


@compiled
def other_team(team: int) -> int:
    return team ^ 1


@compiled
def same_team(seat: int, other: int) -> bool:
    return (seat ^ other) & 1 == 0


@compiled
def seat_after(seat: int, steps: int) -> int:
    return (seat + steps) & 3


@compiled
def partner_is_winning(position: Position) -> bool:
    return position.winner == position.turn ^ 2


@compiled
def is_defending(position: Position) -> bool:
    return not same_team(position.turn, position.taker)


@compiled
def has_no_trick(position: Position) -> bool:
    return position.tricks[position.turn & 1] == 0


@compiled
def set_play_rules(rules: PlayRules, duties: int, kind: int) -> None:
    """Fill in what follows from a kind of contract."""
    rules.duties, rules.kind = duties, kind
    rules.trumps = bits.TRUMPS if kind == bits.IN_SUIT else 0
    rules.raised = bits.PACK if kind == bits.ALL_TRUMPS else rules.trumps
    rules.worthless = _SEVENS | _EIGHTS | (_PLAIN_NINES & ~rules.raised)


@compiled
def start(position: Position, duties: int, kind: int, taker: int, turned: int) -> None:
    """Set a position to the first lead. `turned` is a set: the turned card, or none."""
    set_play_rules(position.rules, duties, kind)
    position.taker = position.opener = taker
    position.left, position.capot_bid = bits.PACK, 0
    position.turn = position.placed = position.stake = position.opened = 0
    for seat in range(4):
        position.won[team_of(seat)] = position.tricks[team_of(seat)] = 0
        position.played[seat] = position.signalled[seat] = position.asks_for[seat] = 0
        position.named[seat] = position.invited[seat] = 0
        position.barred[seat] = 0 if seat == taker else turned


@compiled
def capot_at_stake(position: Position) -> bool:
    """Tell whether a capot was bid and can still be made, so that only tricks matter."""
    return position.capot_bid != 0 and position.tricks[other_team(team_of(position.taker))] == 0


@compiled
def allowed(rules: PlayRules, hand: int, led: int, best: int, partner_wins: bool) -> int:
    """Return the cards of a hand that may be played to a trick that has been led."""
    if hand & led:
        return hand & led & rules.raised & above(best) or hand & led
    if partner_wins and not rules.duties & TRUMP_PARTNER:
        return hand
    higher = hand & bits.beating(best, rules.trumps)
    if higher:
        return higher
    return hand & rules.trumps if hand & rules.trumps and rules.duties & UNDERTRUMP else hand


@compiled
def legal(position: Position, hand: int) -> int:
    """Return the cards that the seat to move may play from a hand."""
    if position.placed == 0:
        return hand
    return allowed(position.rules, hand, position.led, position.best, partner_is_winning(position))


@compiled
def distinct(rules: PlayRules, cards: int, live: int) -> int:
    """Of worthless cards with no live card between them, keep the lowest to stand for all."""
    adjacent = cards << 1 & (_EIGHTS | _PLAIN_NINES)
    past_a_dead_eight = (cards << 1 & ~live) << 1 & _PLAIN_NINES
    return cards & ~((adjacent | past_a_dead_eight) & rules.worthless)


@compiled
def signal_suits(position: Position, cards: int) -> int:
    """Return the suits that the seat to move would ask for, with low discards in some cards' suits.

    It works both ways: given the suits wanted, it returns those to discard from.
    """
    agreed, excluded = position.agreed[team_of(position.turn)], position.rules.trumps | position.led
    suits = bits.suits_of(cards & ~excluded) if agreed == DIRECT else 0
    if agreed == INDIRECT:
        for first in range(0, 32, 8):
            if (cards & ~excluded) >> first & bits.SUIT:
                suits |= bits.SUIT << (position.same_colour >> first & bits.SUIT)
    return suits & ~excluded


@compiled
def play(position: Position, card: int) -> None:
    """Play a card, and note what it tells of the hand it came from."""
    seat = position.turn
    if position.placed == 0:
        position.led, position.best, position.winner = suit_of(card), card, seat
        position.invited[seat] = 0
        position.invited[partner_of(seat)] = position.led & (
            position.rules.trumps | ~position.opened
        )
        position.opened |= position.led
        for each in range(4):
            position.asks_for[each] &= ~position.led
    else:
        _infer(position, card)
        if has(bits.beating(position.best, position.rules.trumps), card):
            position.best, position.winner = card, seat
    position.left ^= 1 << card
    position.played[seat] |= 1 << card
    position.stake += bits.points_as(position.rules.kind, card)
    position.placed += 1
    position.turn = seat_after(seat, 1)
    if position.placed == 4:
        position.won[team_of(position.winner)] += position.stake + (
            0 if position.left else LAST_TRICK_POINTS
        )
        position.tricks[team_of(position.winner)] += 1
        position.turn = position.winner
        position.placed = position.stake = 0


@compiled
def _infer(position: Position, card: int) -> None:
    """Note the cards that a follower can't hold, and any signal that it gives."""
    seat, bit, rules = position.turn, 1 << card, position.rules
    if bit & position.led:
        if bit & rules.raised and card < position.best:
            position.barred[seat] |= above(position.best)
        return
    position.barred[seat] |= position.led
    higher = rules.trumps & bits.beating(position.best, rules.trumps)
    partner_wins, plain = partner_is_winning(position), not bit & rules.trumps
    if not bit & higher and (not partner_wins or rules.duties & TRUMP_PARTNER):
        position.barred[seat] |= rules.trumps if plain and rules.duties & UNDERTRUMP else higher
    if partner_wins and plain:
        if (
            rules.kind == bits.IN_SUIT
            and bit & bits.ACES
            and position.agreed[team_of(seat)] != NO_SIGNAL
        ):
            position.asks_for[seat] = suit_of(card)
        elif bit & rules.worthless and not position.signalled[seat]:
            position.asks_for[seat] = signal_suits(position, bit)
        position.signalled[seat] = 1


SAFE_RISK = 35
"""The chance in 100 of being beaten, up to which a card is trusted to hold the trick."""
_ABOUT_AS_SAFE = 10
# The chance in 100 of holding none of some cards, by how many of them have two possible holders
# and how many three.
_HOLDS_NONE = np.array(
    [100 * 2**three // (2**two * 3**three) for two in range(16) for three in range(16)], np.int64
)


@compiled
def may_hold(position: Position, hand: int, seat: int) -> int:
    """Return the cards that another seat may hold."""
    return position.left & ~hand & ~position.barred[seat & 3]


@compiled
def opponents_may_hold(position: Position, hand: int) -> int:
    """Return the cards that the opponents may hold."""
    return may_hold(position, hand, position.turn + 1) | may_hold(position, hand, position.turn + 3)


@compiled
def chance(position: Position, hand: int, seat: int, cards: int) -> int:
    """Estimate the chance in 100 that another seat holds any of some cards of one suit."""
    cards &= may_hold(position, hand, seat)
    step = (seat - position.turn) & 3
    # The cards that each of the two remaining seats can't hold.
    one = position.barred[seat_after(position.turn, 2 if step == 1 else 1)]
    other = position.barred[seat_after(position.turn, 2 if step == 3 else 3)]
    if cards & one & other:
        return 100
    two_holders, three_holders = size(cards & (one | other)), size(cards & ~(one | other))
    none: int = _HOLDS_NONE[(two_holders * 16 + three_holders) & 255]
    return 100 - none


@compiled
def ruff_chance(position: Position, hand: int, seat: int, suit: int, trumps: int) -> int:
    """Estimate the chance in 100 that a seat is void in a suit, and holds one of some trumps."""
    void = 100 - chance(position, hand, seat, suit)
    return void * chance(position, hand, seat, trumps) // 100


@compiled
def risk(position: Position, hand: int, card: int) -> int:
    """Estimate the chance in 100 that an opponent still to play takes the trick from a card."""
    if position.placed == 3:
        return 0
    seat, led = position.turn + 1, position.led
    if led == bits.TRUMPS or not position.rules.trumps:
        return chance(position, hand, seat, above(card))
    if bits.is_trump(card):
        return ruff_chance(position, hand, seat, led, above(card))
    higher = chance(position, hand, seat, above(card))
    return higher + ruff_chance(position, hand, seat, led, bits.TRUMPS)


@compiled
def surest(position: Position, hand: int, winners: int) -> tuple[int, int]:
    """Return the weakest card that is about as safe as the strongest, and its risk."""
    least = risk(position, hand, highest(winners))
    while True:
        card = lowest(winners)
        card_risk = risk(position, hand, card)
        if card_risk <= least + _ABOUT_AS_SAFE:
            return card, card_risk
        winners = without_lowest(winners)


@compiled
def guards(hand: int, theirs: int, card: int) -> bool:
    """Tell whether a card's suit has just enough cards to outlast the opponents' better ones."""
    cards = hand & suit_of(card)
    return size(cards) == size(theirs & above(highest(cards))) + 1 and theirs & suit_of(card) != 0
