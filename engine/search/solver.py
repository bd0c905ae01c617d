"""Perfect play with all four hands seen.

A result is team 0's trick points, 0 to 162, stretched by one at each end for a capot: -1 or 163.
Under every rule set, a better result is never a worse score.
"""

from typing import Annotated

from engine.search.bits import (
    above,
    beating,
    highest,
    lowest,
    points_as,
    points_in,
    size,
    suit_of,
    under,
)
from engine.search.compiling import BySeat, Numbers, compiled
from engine.search.position import Law, Position, allowed, distinct, set_law

LOST_ALL, WON_ALL = -1, 163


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
    memory: int
    """What the memory held for this position."""


class Solver:
    """A search's working space. Its memory is a separate array, whose length is a power of 2."""

    hands: BySeat
    law: Law
    stamp: int
    """Marks the memories of the present deal, so that the others needn't be cleared."""
    path: Annotated[list[Node], 33]


# A memory is, from its lowest bit: the least and the most that team 0 can still win (8 bits each),
# the best lead (5), the cards left (32), the leader (2), the bonus (1) and the stamp (7).
_KEY = 21
_UNKNOWN = 255 << 8


@compiled
def set_deal(solver: Solver, memory: Numbers, hands: BySeat, law: Law) -> None:
    """Give the solver four hands, and forget the last ones."""
    for seat in range(4):
        solver.hands[seat] = hands[seat]
    set_law(solver.law, law.duties, law.kind)
    solver.stamp += 1
    if solver.stamp == 128:
        solver.stamp = 1
        for slot in range(len(memory)):
            memory[slot] = 0


@compiled
def _answer(hand: int, led: int, trumps: int) -> int:
    """Return the cards that a hand could hope to win a trick with."""
    return hand & led if hand & led else hand & trumps


@compiled
def _lead_merit(solver: Solver, node: Node, card: int) -> int:
    """Guess how soon a lead would settle the search. The weights were tuned on node counts."""
    seat, led, trumps = node.turn, suit_of(card), solver.law.trumps
    worth = points_as(solver.law.kind, card)
    second = solver.hands[(seat + 1) & 3] & node.left
    partner = solver.hands[(seat + 2) & 3] & node.left
    fourth = solver.hands[(seat + 3) & 3] & node.left
    theirs = _answer(second, led, trumps) | _answer(fourth, led, trumps)
    replies = size(_answer(second, led, trumps) or second) + size(
        _answer(fourth, led, trumps) or fourth
    )
    merit = -12 * replies
    if not theirs & beating(card, trumps):
        return merit + 40 + worth // 4 + (10 if led & trumps and theirs else 0)
    support = _answer(partner, led, trumps)
    if support and not theirs & beating(highest(support), trumps):
        return merit + 30 + worth
    return merit - 2 * worth + (5 if card >= 8 and theirs & trumps else 0)


@compiled
def _reply_merit(solver: Solver, node: Node, placed: int, card: int) -> int:
    trumps, worth = solver.law.trumps, points_as(solver.law.kind, card)
    seat, heads = node.turn, beating(node.best, trumps) >> card & 1
    best = card if heads else node.best
    ours = heads or node.winner == seat ^ 2
    if placed < 3:
        better = beating(best, trumps)
        theirs = _answer(solver.hands[(seat + 1) & 3] & node.left, node.led, trumps) & better
        ours = ours and not theirs
        if placed == 1 and not ours:
            support = _answer(solver.hands[seat ^ 2] & node.left, node.led, trumps) & better
            ours = support != 0 and not theirs & beating(highest(support), trumps)
    others = (solver.hands[(seat + 1) & 3] | solver.hands[(seat + 3) & 3]) & node.left
    merit = 0 if others & above(card) else -10 - worth
    if trumps >> card & 1:
        merit -= 6 + card * 3
    if ours:
        return merit + 75 + worth * 2
    return merit - worth * 2


@compiled
def _ordered(solver: Solver, node: Node, placed: int, first: int) -> int:
    """List the cards worth trying, the most promising first."""
    hand = solver.hands[node.turn & 3] & node.left
    cards = hand
    if placed:
        cards = allowed(solver.law, hand, node.led, node.best, node.winner == node.turn ^ 2)
    if cards & (cards - 1) == 0:
        return lowest(cards) + 1
    cards = distinct(solver.law, cards, node.left | (1 << node.best if placed else 0))
    # An insertion sort, inside two integers.
    order = merits = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if placed:
            merit = _reply_merit(solver, node, placed, card)
        else:
            merit = 150 if card == first else _lead_merit(solver, node, card)
        merit = min(max(merit + 160 >> 1, 1), 127)
        place = 0
        while merits >> 7 * place & 127 > merit:
            place += 1
        kept = (1 << 7 * place) - 1
        merits = merits & kept | merit << 7 * place | (merits & ~kept) << 7
        kept = (1 << 6 * place) - 1
        order = order & kept | (card + 1) << 6 * place | (order & ~kept) << 6
    return order


@compiled
def _last_trick(solver: Solver, left: int, leader: int) -> int:
    """Return the team that wins the last trick."""
    contenders = left & solver.law.trumps or left & suit_of(lowest(solver.hands[leader & 3] & left))
    return (solver.hands[1] | solver.hands[3]) >> highest(contenders) & 1


@compiled
def _search(solver: Solver, memory: Numbers, root: int, card: int, target: int, bonus: int) -> int:
    """Tell whether team 0 reaches a target once a card is played at `path[root]`.

    Return a floor on its points if it does, else a ceiling. A card of -1 is the best one. Each
    trick is worth `bonus` more. This is alpha-beta with a null window, on an explicit stack.
    """
    team0, team1 = solver.hands[0] | solver.hands[2], solver.hands[1] | solver.hands[3]
    kind, trumps = solver.law.kind, solver.law.trumps
    depth, top = root, root
    if card < 0:
        node, top = solver.path[root], root - 1
        node.value = 255 if node.turn & 1 else -1
        order = _ordered(solver, node, root & 3, -1)
        card, node.untried = (order & 63) - 1, order >> 6
    while True:
        node, child = solver.path[depth & 31], solver.path[(depth & 31) + 1]
        node.card = card
        left, stake = node.left ^ 1 << card, node.stake + points_as(kind, card)
        best, winner, won = node.best, node.winner, node.won
        if depth & 3 == 0 or beating(best, trumps) >> card & 1:
            best, winner = card, node.turn
        value, first = -1, -1
        if depth & 3 != 3:
            child.led = node.led if depth & 3 else suit_of(card)
            child.turn, child.best, child.winner = (node.turn + 1) & 3, best, winner
        else:
            won += 0 if winner & 1 else stake + bonus
            stake, child.turn = 0, winner
            rest = points_in(kind, left) + 10 + bonus * (7 - (depth >> 2))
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
            floor = won + points_in(kind, sure & team0)
            ceiling = won + rest - points_in(kind, sure & team1)
            if depth == 27:
                value = won if _last_trick(solver, left, winner) else won + rest
            elif floor >= target:
                value = floor
            elif ceiling < target:
                value = ceiling
            else:
                key = left | winner << 32 | bonus << 34 | solver.stamp << 35
                child.slot = (key * 0x2545F4914F6CDD1D >> 40) & (len(memory) - 1)
                known = memory[child.slot]
                if known >> _KEY != key:
                    known = key << _KEY | _UNKNOWN
                else:
                    first = known >> 16 & 31
                    if won + (known & 255) >= target:
                        value = won + (known & 255)
                    elif won + (known >> 8 & 255) < target:
                        value = won + (known >> 8 & 255)
                child.memory = known
        if value < 0:
            depth += 1
            child.left, child.stake, child.won = left, stake, won
            child.value = 255 if child.turn & 1 else -1
            order = _ordered(solver, child, depth & 3, first)
            card, child.untried = (order & 63) - 1, order >> 6
            continue
        while True:
            if depth == top:
                return value
            node = solver.path[depth & 31]
            card = _next_card(node, kind, depth & 3, value, target)
            if card >= 0:
                break
            value = node.value
            if depth & 3 == 0 and depth != root:
                _remember(memory, node, target)
            depth -= 1


@compiled
def _next_card(node: Node, kind: int, placed: int, value: int, target: int) -> int:
    """Take in a card's result, and return the next card to try, or -1 if the node is settled."""
    sign = -1 if node.turn & 1 else 1
    if sign * value > sign * node.value:
        node.value = value
    if (value >= target) == (sign > 0):
        return -1
    between = node.left | (1 << node.best if placed else 0)
    while node.untried:
        card, node.untried = (node.untried & 63) - 1, node.untried >> 6
        low, high = min(card, node.card), max(card, node.card)
        if (low ^ high) & 24 or between & (-2 << low) & ((1 << high) - 1):
            return card
        # Cards with none between them win the same tricks, and differ only by their points.
        hope = value + sign * (points_as(kind, high) - points_as(kind, low))
        if (hope >= target) == (sign > 0):
            return card
        if sign * hope > sign * node.value:
            node.value = hope
        value, node.card = hope, card
    return -1


@compiled
def _remember(memory: Numbers, node: Node, target: int) -> None:
    known, ahead = node.memory, node.value - node.won
    known = known & ~255 | ahead if node.value >= target else known & ~(255 << 8) | ahead << 8
    if (node.value >= target) != node.turn & 1:
        known = known & ~(31 << 16) | node.card << 16
    memory[node.slot] = known


@compiled
def result_of(solver: Solver, memory: Numbers, position: Position, card: int, guess: int) -> int:
    """Return the result of perfect play after a card, with two or more tricks to finish."""
    root = 32 - size(position.left)
    node = solver.path[root]
    node.left, node.turn, node.led = position.left, position.turn, position.led
    node.best, node.winner = position.best, position.winner
    node.stake, node.won = position.stake, position.won[0]
    low, high = position.won[0], 162 - position.won[1]
    step = 0
    while low < high:
        target = min(max(guess, low + 1), high)
        value = _search(solver, memory, root, card, target, 0)
        if value >= target:
            low, guess = value, min(value + 1 + step, (value + high + 2) // 2)
        else:
            high, guess = value, max(value - step, (value + low + 1) // 2)
        step = 2 * step + 2
    # With a bonus for each trick, even a worthless one shows in the points.
    if low == 162 and position.tricks[1] == 0:
        everything = 170 - position.tricks[0]
        return 162 + (_search(solver, memory, root, card, everything, 1) >= everything)
    if low == 0 and position.tricks[0] == 0:
        return -1 + (_search(solver, memory, root, card, 1, 1) >= 1)
    return low
