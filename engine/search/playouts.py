"""Playing each candidate move out in the imagined deals, and adding up how it does.

The package's docstring defines baseline, margin, utility, advantage and result.
"""

from typing import Annotated

from engine.game.scoring import DEAL_POINTS
from engine.search import bits
from engine.search.bits import lowest, points_in, size, under, with_trumps, without_lowest
from engine.search.compiling import BySeat, Numbers, compiled, entry
from engine.search.conventions import LAST_BID, PASS, STRENGTH_TO_TAKE, best_suit, conventional_card
from engine.search.dealing import draw
from engine.search.imagining import Imagination, batch_size, imagine_auction
from engine.search.knowledge import Knowledge, start_contract
from engine.search.position import Position, distinct, legal, other_team, play, team_of
from engine.search.scoring import (
    Extras,
    final_result,
    find_extras,
    settle,
    settle_contract,
    utility,
)
from engine.search.solver import EVEN_RESULT, LOST_ALL, Solver, result_of, set_deal

ByMove = Annotated[list[int], 32]
"""Indexed by a move's number: a card as in `bits`, a bid, or an index in `BidScratch.bids`."""


class MoveStats:
    """Sums over the deals tried so far, which compare each candidate move with the baseline."""

    baseline: int
    """The number of the conventional move."""
    candidates: int
    """A bit for each move that is still being tried. The baseline's is always set."""
    best: int
    """The move that would be chosen if the search stopped now. `Judge` sets it."""
    margin_sum: int
    """The baseline's margins, summed over the unbiased deals."""
    unbiased_deals: int
    """How many deals were played without `best_result_after`, which overstates the margin."""
    baseline_margin: int
    baseline_utility: int
    """The baseline's margin and utility in the latest deal."""
    deals: ByMove
    """In how many deals each move was tried."""
    gains: ByMove
    """Each move's margins less the baseline's, summed."""
    advantages: ByMove
    """Each move's advantages, summed. The choice is made on these."""
    latest_advantages: ByMove
    """Each move's advantage in the latest deal."""
    products: Annotated[list[int], 32 * 32]
    """At `32 * a + b`, for moves b <= a: a's advantage times b's, summed. For covariances."""
    losses: ByMove
    """In how many deals each move's advantage was negative."""


@compiled
def tally(stats: MoveStats, move: int, outcome: tuple[int, int], unbiased: bool) -> None:
    """Add a move's margin and utility in one deal.

    In each deal, call it for the baseline first, then for the other moves in ascending order.
    """
    margin, deal_utility = outcome
    if move == stats.baseline:
        stats.baseline_margin, stats.baseline_utility = margin, deal_utility
        stats.margin_sum += margin * unbiased
        stats.unbiased_deals += unbiased
    advantage = deal_utility - stats.baseline_utility
    stats.deals[move] += 1
    stats.gains[move] += margin - stats.baseline_margin
    stats.advantages[move] += advantage
    stats.losses[move] += advantage < 0
    stats.latest_advantages[move] = advantage
    others = stats.candidates & ((2 << move) - 1)
    while others:
        other = lowest(others)
        others = without_lowest(others)
        stats.products[32 * move + other] += advantage * stats.latest_advantages[other]


LOOK_AHEAD_CARDS = 20
"""`best_result_after` branches once this few cards are unplayed. More was slower, and no better."""


class ChoiceStack:
    """The stack of `best_result_after`: each position where the seat had a choice of cards."""

    positions: Annotated[list[Position], 9]
    untried: Annotated[list[int], 9]
    """The cards still to try in each of those positions."""


@compiled
def _cannot_beat(position: Position, dealt: BySeat, opponents: int, to_beat: int) -> bool:
    """Tell, between tricks, whether the opponents' sure points rule out more than `to_beat`."""
    trumps = position.left & position.rules.trumps
    theirs = trumps & (dealt[opponents] | dealt[opponents + 2])
    sure = points_in(position.rules.kind, theirs & ~under(trumps ^ theirs))
    return position.won[opponents] + sure >= max(DEAL_POINTS - to_beat, 1)


@compiled
def _play_to_choice(position: Position, dealt: BySeat, card: int, to_beat: int) -> int:
    """Play a card, then on to the same seat's next choice, and return the cards it has then.

    Return no cards if the deal is over, or if the seat's team can no longer exceed `to_beat`.
    """
    seat = position.turn
    opponents = other_team(team_of(seat))
    while True:
        play(position, card)
        if not position.left or (
            not position.placed and _cannot_beat(position, dealt, opponents, to_beat)
        ):
            return 0
        hand = dealt[position.turn] & position.left
        if position.turn != seat or size(position.left) > LOOK_AHEAD_CARDS:
            card = conventional_card(position, hand)[0]
            continue
        live = position.left | (1 << position.best if position.placed else 0)
        cards = distinct(position.rules, legal(position, hand), live)
        if size(cards) > 1:
            return cards
        card = lowest(cards)


@compiled
def best_result_after(choices: ChoiceStack, dealt: BySeat, now: Position, card: int) -> int:
    """Return the best result that the seat to move can reach after a card, in a known deal.

    The others keep to the conventions. A plain playout undervalues a card that needs a follow-up
    which Medium's rules would never find.
    """
    team = team_of(now.turn)
    choices.positions[0], choices.untried[0] = now, 1 << card
    depth, best_result = 0, LOST_ALL
    while depth >= 0:
        if not choices.untried[depth]:
            depth -= 1
            continue
        card = lowest(choices.untried[depth])
        choices.untried[depth] ^= 1 << card
        choices.positions[depth + 1] = choices.positions[depth]
        position = choices.positions[depth + 1]
        cards = _play_to_choice(position, dealt, card, best_result)
        if cards:
            depth += 1
            choices.untried[depth] = cards
        elif not position.left:
            result = final_result(position)
            best_result = max(best_result, DEAL_POINTS - result if team else result)
    return DEAL_POINTS - best_result if team else best_result


SOLVED_CARDS = 12
"""How many of a playout's last cards the solver plays, in one deal of four."""
DEEPLY_SOLVED_CARDS = 20
"""The same in another deal of four, in a deep search that is within a trick of it."""


class Scratch:
    """Scratch memory for playouts, as compiled code allocates nothing."""

    position: Annotated[list[Position], 1]
    """In a list, so that a whole position can be copied in."""
    last_cards: BySeat
    """The three cards that each seat gets after a take: the taker's first, then in playing order.
    """
    hands: BySeat
    """The hands of eight after a take, in the auction's card numbering (see `bits`)."""
    dealt: BySeat
    """The hands being played, played cards included, in the contract's card numbering."""
    deep: int
    """Whether to solve more endings. It is slower, and depends less on the conventions."""
    extras: Extras
    solver: Solver
    choices: ChoiceStack


@compiled
def play_out(
    scratch: Scratch, cache: Numbers, card: int, solved_cards: int, result_guess: int
) -> int:
    """Play a card, then by the conventions, then perfectly once `solved_cards` cards are left.

    Return the result. The solver starts from `result_guess`, which affects only its speed.
    """
    position = scratch.position[0]
    while size(position.left) > solved_cards or size(position.left) <= 4:
        play(position, card)
        if not position.left:
            return final_result(position)
        hand = scratch.dealt[position.turn] & position.left
        if size(position.left) == solved_cards:
            return result_of(scratch.solver, cache, position, -1, result_guess)
        card = conventional_card(position, hand)[0]
    return result_of(scratch.solver, cache, position, card, result_guess)


@compiled
def try_cards(
    imagination: Imagination,
    knowledge: Knowledge,
    scratch: Scratch,
    cache: Numbers,
    stats: MoveStats,
) -> None:
    """Try each candidate card in each of the imagined deals."""
    now, terms = imagination.past[knowledge.played], knowledge.terms
    for number in range(batch_size(imagination)):
        for seat in range(4):
            scratch.dealt[seat] = imagination.deals[number].dealt[seat]
        find_extras(terms, now.rules, scratch.dealt, scratch.extras)
        set_deal(scratch.solver, cache, scratch.dealt, now.rules)
        # Each kind of playout has its own bias, so they take turns: conventional, with
        # look-ahead, with a solved ending, with look-ahead.
        looks_ahead, solved_cards = number % 2 == 1, SOLVED_CARDS if number % 4 == 2 else 0
        left = size(now.left)
        if scratch.deep and (number % 4 == 0 or (number % 4 == 3 and left <= 16)):
            looks_ahead, solved_cards = (
                False,
                DEEPLY_SOLVED_CARDS * (left <= DEEPLY_SOLVED_CARDS + 4),
            )
        cards, card, result = stats.candidates, stats.baseline, EVEN_RESULT
        while cards:
            if looks_ahead:
                result = best_result_after(scratch.choices, scratch.dealt, now, card)
            else:
                scratch.position[0] = now
                result = play_out(scratch, cache, card, solved_cards, result)
            tally(stats, card, settle_contract(knowledge, scratch.extras, result), not looks_ahead)
            cards ^= 1 << card
            card = lowest(cards | bits.PAST_THE_PACK)


@compiled
def play_contract(
    knowledge: Knowledge, scratch: Scratch, hands: BySeat, taker: int, trumps: int, capot: int
) -> int:
    """Play four hands of eight, in the auction's card numbering, out by the conventions.

    Return the result, which `settle` turns into a score with `scratch.extras`.
    """
    position = scratch.position[0]
    for seat in range(4):
        scratch.dealt[seat] = with_trumps(hands[seat], trumps)
    turned = with_trumps(1 << knowledge.turned, trumps) if knowledge.turned >= 0 else 0
    start_contract(knowledge, position, taker, trumps, turned)
    position.capot_bid = capot
    find_extras(knowledge.terms, position.rules, scratch.dealt, scratch.extras)
    while position.left:
        play(position, conventional_card(position, scratch.dealt[position.turn] & position.left)[0])
    return final_result(position)


@compiled
def finish_auction(knowledge: Knowledge, first_hands: BySeat, bid: int) -> tuple[int, int]:
    """Return the taker and trumps after a bid, if all bid conventionally from there."""
    if bid != PASS:
        return knowledge.seat, bid
    for spoken in range(knowledge.spoken + 1, LAST_BID + 1):
        five = first_hands[spoken % 4]
        suit, strength = best_suit(five, knowledge.turned, spoken, knowledge.terms.declaring)
        if strength >= STRENGTH_TO_TAKE or (spoken == LAST_BID and knowledge.terms.forced_take):
            return spoken % 4, suit
    return 0, PASS


@compiled
def try_contract(
    knowledge: Knowledge, scratch: Scratch, first_hands: BySeat, taker: int, trumps: int
) -> tuple[int, int]:
    """Complete the hands of five and play them out. Return the seat's margin and utility."""
    terms, team = knowledge.terms, team_of(knowledge.seat)
    if trumps == PASS:
        return 0, utility(terms, team, 0, 0)
    for seat in range(4):
        scratch.hands[seat] = first_hands[seat] | scratch.last_cards[(seat - taker) & 3]
    result = play_contract(knowledge, scratch, scratch.hands, taker, trumps, 0)
    return settle(terms, scratch.extras, taker, 0, 0, result, team)


@compiled
def deal_rest(
    imagination: Imagination, knowledge: Knowledge, scratch: Scratch, first_hands: BySeat
) -> None:
    """Draw the three cards that each seat gets after a take, into `scratch.last_cards`."""
    pack = (
        bits.PACK
        ^ first_hands[0]
        ^ first_hands[1]
        ^ first_hands[2]
        ^ first_hands[3]
        ^ 1 << knowledge.turned
    )
    for step in range(4):
        scratch.last_cards[step] = draw(imagination.dice, pack, 3 - (step == 0))
        pack ^= scratch.last_cards[step]
    scratch.last_cards[0] |= 1 << knowledge.turned


@compiled
def try_bids(
    imagination: Imagination, knowledge: Knowledge, scratch: Scratch, stats: MoveStats
) -> None:
    """Try each candidate bid on a turned card in each of the imagined deals."""
    for number in range(batch_size(imagination)):
        first_hands = imagination.deals[number].dealt
        deal_rest(imagination, knowledge, scratch, first_hands)
        bids, bid = stats.candidates, stats.baseline
        while bids:
            taker, trumps = finish_auction(knowledge, first_hands, bid)
            tally(stats, bid, try_contract(knowledge, scratch, first_hands, taker, trumps), True)
            bids ^= 1 << bid
            bid = lowest(bids | bits.PAST_THE_PACK)


@entry
def try_batch(
    imagination: Imagination,
    knowledge: Knowledge,
    scratch: Scratch,
    cache: Numbers,
    stats: MoveStats,
) -> None:
    """Try the candidates in one batch of deals. For a card, call `imagine_play` first."""
    if knowledge.bidding:
        imagine_auction(imagination, knowledge)
        try_bids(imagination, knowledge, scratch, stats)
    else:
        try_cards(imagination, knowledge, scratch, cache, stats)
