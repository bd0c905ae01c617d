"""Perfect play with all four hands seen.

A result is team 0's trick points, 0 to 162, stretched by one at each end for a capot: -1 or 163.
Under every rule set, a better result is never a worse score.

An index is often masked, as in `hands[seat & 3]`, to spare numba its check for a negative one.
"""

from typing import Annotated

from engine.game.scoring import DEAL_POINTS, LAST_TRICK_POINTS
from engine.search import bits
from engine.search.bits import above, has, highest, lowest, size, suit_of, under, without_lowest
from engine.search.compiling import BySeat, Numbers, compiled
from engine.search.position import (
    PlayRules,
    Position,
    allowed,
    distinct,
    partner_of,
    seat_after,
    set_play_rules,
    team_of,
)

LOST_ALL, WON_ALL = -1, DEAL_POINTS + 1
EVEN_RESULT = DEAL_POINTS // 2
"""A first guess at a result."""
_BEFORE_LAST_TRICK = 27
"""The depth of the card that ends the seventh trick. A depth is how many cards were played."""
_CARD_BITS, _CARD_MASK = 6, 63
"""Of each card in `Node.untried`."""
_MERIT_BITS, _MERIT_MASK = 7, 127


class Node:
    """A position on the path being searched."""

    left: int
    turn: int
    led: int
    best: int
    winner: int
    stake: int
    won: int
    """Team 0's points so far."""
    untried: int
    """Cards plus one, six bits each, the most promising lowest."""
    card: int
    """The card being tried."""
    value: int
    """The best result so far for the seat to move."""
    slot: int
    """The index of that entry."""
    entry: int
    """The position's entry in the cache, as it was read on the way down."""


class Solver:
    """A search's scratch memory. Its cache, a transposition table, is an array of 2**n entries."""

    hands: BySeat
    rules: PlayRules
    stamp: int
    """Marks the cache's entries for the present deal, so that the others needn't be cleared."""
    path: Annotated[list[Node], 33]


# An entry is, from its lowest bit: the least and the most that team 0 can still win (8 bits each),
# the best lead (5), the cards left (32), the leader (2), the bonus (1) and the stamp (7).
_CEILING, _LEAD, _KEY = 8, 16, 21
"""Where those fields start. The key is all from the cards left on."""
_POINTS_MASK, _LEAD_MASK = 255, 31
_NO_BOUNDS = _POINTS_MASK << _CEILING
_STAMPS = 128


@compiled
def set_deal(solver: Solver, cache: Numbers, hands: BySeat, rules: PlayRules) -> None:
    """Give the solver four hands, and forget the last ones."""
    for seat in range(4):
        solver.hands[seat] = hands[seat]
    set_play_rules(solver.rules, rules.duties, rules.kind)
    solver.stamp += 1
    if solver.stamp == _STAMPS:
        solver.stamp = 1
        for slot in range(len(cache)):
            cache[slot] = 0


@compiled
def _possible_winners(hand: int, led: int, trumps: int) -> int:
    """Return the cards that a hand could win a trick with: the suit led, or else its trumps."""
    return hand & led if hand & led else hand & trumps


@compiled
def _lead_merit(solver: Solver, node: Node, card: int) -> int:
    """Score a lead for move ordering. The weights were tuned on node counts."""
    seat, led, trumps = node.turn, suit_of(card), solver.rules.trumps
    card_points = bits.points_as(solver.rules.kind, card)
    second = solver.hands[seat_after(seat, 1)] & node.left
    partner = solver.hands[seat_after(seat, 2)] & node.left
    fourth = solver.hands[seat_after(seat, 3)] & node.left
    theirs = _possible_winners(second, led, trumps) | _possible_winners(fourth, led, trumps)
    replies = size(_possible_winners(second, led, trumps) or second) + size(
        _possible_winners(fourth, led, trumps) or fourth
    )
    merit = -12 * replies
    if not theirs & bits.beating(card, trumps):
        return merit + 40 + card_points // 4 + (10 if led & trumps and theirs else 0)
    support = _possible_winners(partner, led, trumps)
    if support and not theirs & bits.beating(highest(support), trumps):
        return merit + 30 + card_points
    return merit - 2 * card_points + (5 if not bits.is_trump(card) and theirs & trumps else 0)


@compiled
def _reply_merit(solver: Solver, node: Node, placed: int, card: int) -> int:
    """Score a follower's card for move ordering, with weights tuned in the same way."""
    trumps, card_points = solver.rules.trumps, bits.points_as(solver.rules.kind, card)
    seat, heads = node.turn, has(bits.beating(node.best, trumps), card)
    best = card if heads else node.best
    ours = heads or node.winner == partner_of(seat)
    if placed < 3:
        better = bits.beating(best, trumps)
        theirs = (
            _possible_winners(solver.hands[seat_after(seat, 1)] & node.left, node.led, trumps)
            & better
        )
        ours = ours and not theirs
        if placed == 1 and not ours:
            support = (
                _possible_winners(solver.hands[partner_of(seat)] & node.left, node.led, trumps)
                & better
            )
            ours = support != 0 and not theirs & bits.beating(highest(support), trumps)
    others = (solver.hands[seat_after(seat, 1)] | solver.hands[seat_after(seat, 3)]) & node.left
    merit = 0 if others & above(card) else -10 - card_points
    if has(trumps, card):
        merit -= 6 + card * 3
    if ours:
        return merit + 75 + card_points * 2
    return merit - card_points * 2


@compiled
def _ordered(solver: Solver, node: Node, placed: int, first: int) -> int:
    """List the cards worth trying, the most promising first."""
    hand = solver.hands[node.turn & 3] & node.left
    cards = hand
    if placed:
        cards = allowed(
            solver.rules, hand, node.led, node.best, node.winner == partner_of(node.turn)
        )
    if not without_lowest(cards):
        return lowest(cards) + 1
    cards = distinct(solver.rules, cards, node.left | (1 << node.best if placed else 0))
    # An insertion sort, inside two integers.
    order = merits = 0
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if placed:
            merit = _reply_merit(solver, node, placed, card)
        else:
            merit = 150 if card == first else _lead_merit(solver, node, card)
        merit = min(max((merit + 160) // 2, 1), _MERIT_MASK)  # Scaled to fit its bits.
        index = 0
        while merits >> _MERIT_BITS * index & _MERIT_MASK > merit:
            index += 1
        lower_bits = (1 << _MERIT_BITS * index) - 1
        merits = (
            merits & lower_bits
            | merit << _MERIT_BITS * index
            | (merits & ~lower_bits) << _MERIT_BITS
        )
        lower_bits = (1 << _CARD_BITS * index) - 1
        order = (
            order & lower_bits
            | (card + 1) << _CARD_BITS * index
            | (order & ~lower_bits) << _CARD_BITS
        )
    return order


@compiled
def _pop_card(order: int) -> tuple[int, int]:
    """Split a list from `_ordered` into its first card and the rest."""
    return (order & _CARD_MASK) - 1, order >> _CARD_BITS


@compiled
def _worst_for(seat: int) -> int:
    """Return a value that any result improves on. Team 0 maximises, and team 1 minimises."""
    return _POINTS_MASK if team_of(seat) else -1


@compiled
def _last_trick(solver: Solver, left: int, leader: int) -> int:
    """Return the team that wins the last trick."""
    contenders = left & solver.rules.trumps or left & suit_of(
        lowest(solver.hands[leader & 3] & left)
    )
    return int(has(solver.hands[1] | solver.hands[3], highest(contenders)))


@compiled
def _search(solver: Solver, cache: Numbers, root: int, card: int, target: int, bonus: int) -> int:
    """Tell whether team 0 reaches a target once a card is played at `path[root]`.

    Return a floor on its points if it does, else a ceiling. A card of -1 is the best one. Each
    trick is worth `bonus` more. This is alpha-beta with a null window, on an explicit stack.
    """
    team0, team1 = solver.hands[0] | solver.hands[2], solver.hands[1] | solver.hands[3]
    kind, trumps = solver.rules.kind, solver.rules.trumps
    depth, top = root, root
    if card < 0:
        node, top = solver.path[root], root - 1
        node.value = _worst_for(node.turn)
        order = _ordered(solver, node, root % 4, -1)
        card, node.untried = _pop_card(order)
    while True:
        node, child = solver.path[depth & 31], solver.path[(depth & 31) + 1]
        node.card, placed = card, depth % 4
        left, stake = node.left ^ 1 << card, node.stake + bits.points_as(kind, card)
        best, winner, won = node.best, node.winner, node.won
        if placed == 0 or has(bits.beating(best, trumps), card):
            best, winner = card, node.turn
        value, first = -1, -1
        if placed < 3:
            child.led = node.led if placed else suit_of(card)
            child.turn, child.best, child.winner = seat_after(node.turn, 1), best, winner
        else:
            won += 0 if team_of(winner) else stake + bonus
            stake, child.turn = 0, winner
            rest = bits.points_in(kind, left) + LAST_TRICK_POINTS + bonus * (7 - depth // 4)
            if trumps:
                # A trump above all of the other team's is won by its own.
                sure = (
                    left
                    & trumps
                    & ((team0 & ~under(left & team1)) | (team1 & ~under(left & team0)))
                )
            else:
                # With no ruffs, the leader can cash every card that is above all the others'.
                hand = solver.hands[winner & 3]
                sure = left & hand & ~under(left & ~hand)
            floor = won + bits.points_in(kind, sure & team0)
            ceiling = won + rest - bits.points_in(kind, sure & team1)
            if depth == _BEFORE_LAST_TRICK:
                value = won if _last_trick(solver, left, winner) else won + rest
            elif floor >= target:
                value = floor
            elif ceiling < target:
                value = ceiling
            else:
                key = left | winner << 32 | bonus << 34 | solver.stamp << 35
                child.slot = bits.hash_slot(key, len(cache))
                entry = cache[child.slot]
                if entry >> _KEY != key:
                    entry = key << _KEY | _NO_BOUNDS
                else:
                    first = entry >> _LEAD & _LEAD_MASK
                    floor = won + (entry & _POINTS_MASK)
                    ceiling = won + (entry >> _CEILING & _POINTS_MASK)
                    if floor >= target:
                        value = floor
                    elif ceiling < target:
                        value = ceiling
                child.entry = entry
        if value < 0:
            # Not settled yet: go down to the next card.
            depth += 1
            child.left, child.stake, child.won = left, stake, won
            child.value = _worst_for(child.turn)
            order = _ordered(solver, child, depth % 4, first)
            card, child.untried = _pop_card(order)
            continue
        # Go back up, to the first node that has another card worth trying.
        while True:
            if depth == top:
                return value
            node = solver.path[depth & 31]
            card = _next_card(node, kind, depth % 4, value, target)
            if card >= 0:
                break
            value = node.value
            if depth % 4 == 0 and depth != root:
                _store_bound(cache, node, target)
            depth -= 1


@compiled
def _next_card(node: Node, kind: int, placed: int, value: int, target: int) -> int:
    """Take in a card's result, and return the next card to try, or -1 if the node is settled."""
    sign = -1 if team_of(node.turn) else 1
    if sign * value > sign * node.value:
        node.value = value
    if (value >= target) == (sign > 0):
        return -1
    between = node.left | (1 << node.best if placed else 0)
    while node.untried:
        card, node.untried = _pop_card(node.untried)
        low, high = min(card, node.card), max(card, node.card)
        if not bits.same_suit(low, high) or between & (-2 << low) & ((1 << high) - 1):
            return card
        # Cards with none between them win the same tricks, and differ only by their points.
        bound = value + sign * (bits.points_as(kind, high) - bits.points_as(kind, low))
        if (bound >= target) == (sign > 0):
            return card
        if sign * bound > sign * node.value:
            node.value = bound
        value, node.card = bound, card
    return -1


@compiled
def _store_bound(cache: Numbers, node: Node, target: int) -> None:
    entry, ahead = node.entry, node.value - node.won
    bound = 0 if node.value >= target else _CEILING
    entry = entry & ~(_POINTS_MASK << bound) | ahead << bound
    if (node.value >= target) != team_of(node.turn):
        # The leader's team got what it wanted, so try this lead first next time.
        entry = entry & ~(_LEAD_MASK << _LEAD) | node.card << _LEAD
    cache[node.slot] = entry


@compiled
def result_of(solver: Solver, cache: Numbers, position: Position, card: int, guess: int) -> int:
    """Return the result of perfect play after a card, with two or more tricks to finish.

    A card of -1 stands for the best one. A `guess` near the result makes the search faster.
    """
    root = 32 - size(position.left)
    node = solver.path[root]
    node.left, node.turn, node.led = position.left, position.turn, position.led
    node.best, node.winner = position.best, position.winner
    node.stake, node.won = position.stake, position.won[0]
    low, high = position.won[0], DEAL_POINTS - position.won[1]
    # Close in on the result with null-window searches, in growing steps from the guess.
    step = 0
    while low < high:
        target = min(max(guess, low + 1), high)
        value = _search(solver, cache, root, card, target, 0)
        if value >= target:
            low, guess = value, min(value + 1 + step, (value + high + 2) // 2)
        else:
            high, guess = value, max(value - step, (value + low + 1) // 2)
        step = 2 * step + 2
    # With a bonus for each trick, even a worthless one shows in the points.
    if low == DEAL_POINTS and position.tricks[1] == 0:
        everything = DEAL_POINTS + 8 - position.tricks[0]
        return DEAL_POINTS + (_search(solver, cache, root, card, everything, 1) >= everything)
    if low == 0 and position.tricks[0] == 0:
        return LOST_ALL + (_search(solver, cache, root, card, 1, 1) >= 1)
    return low
