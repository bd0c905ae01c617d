"""Playing a move out in imagined deals, and writing down what happens. Compiled.

numba notices edits to this file, and `entry` those to the search, so all of it stays in one file.
"""

from typing import Annotated

from engine.search.auction_trials import BidTrial, deal_hands, next_deal, try_open_bid
from engine.search.bits import PAST_THE_PACK, lowest, size
from engine.search.compiling import entry, inlined
from engine.search.conventions import PASS, conventional_card
from engine.search.imagining import DEALS, Imagination, imagine_auction, replay_auction
from engine.search.knowledge import Knowledge
from engine.search.playouts import (
    FORESEEN,
    Trial,
    deal_rest,
    finish_auction,
    foreseen_result,
    try_contract,
)
from engine.search.position import legal, play, team_of
from engine.search.scoring import count, final_result, find_extras, settle_contract


class Ending:
    """How one imagined deal ended. Seats are 0 to 3, from the first player."""

    margin: int
    worth: int
    taker: int
    """-1 if all passed."""
    doubling: int
    made: int
    """1, -1 or 0 for made, dedans or litige."""
    cards: Annotated[list[int], 32]
    """In the order played, from the move that was tried on."""
    winners: Annotated[list[int], 8]
    """Of each trick, from the one on the table on."""


class Endings:
    deals: Annotated[list[Ending], DEALS]


@inlined
def _best_card(trial: Trial, hand: int, usual: int) -> int:
    """Find the best line for the seat to move, as the search does in half of its deals."""
    position = trial.position[0]
    sign, cards = -1 if team_of(position.turn) else 1, legal(position, hand)
    if size(cards) == 1:
        return usual
    best, most, card = usual, -1000, usual
    while cards:
        result = sign * foreseen_result(trial.forks, trial.dealt, position, card)
        if result > most:
            best, most = card, result
        cards ^= 1 << card
        card = lowest(cards | PAST_THE_PACK)
    return best


@inlined
def _play_card(
    imagination: Imagination, knowledge: Knowledge, trial: Trial, card: int, endings: Endings
) -> None:
    """Play a card in each of the deals that are already imagined."""
    for number in range(DEALS):
        ending = endings.deals[number]
        for seat in range(4):
            trial.dealt[seat] = imagination.deals[number].dealt[seat]
        trial.position[0] = imagination.past[knowledge.played]
        position = trial.position[0]
        for place in range(knowledge.played, 32):
            hand, chosen = trial.dealt[position.turn] & position.left, card
            if place > knowledge.played:
                chosen = conventional_card(position, hand)[0]
                if number % 2 and position.turn == knowledge.seat and 32 - place <= FORESEEN:
                    chosen = _best_card(trial, hand, chosen)
            play(position, chosen)
            ending.cards[place], ending.winners[place // 4] = chosen, position.winner
        find_extras(knowledge.terms, position.rules, trial.dealt, trial.extras)
        result, taker, doubling = final_result(position), knowledge.taker, knowledge.doubling
        ending.margin, ending.worth = settle_contract(knowledge, trial.extras, result)
        ending.taker, ending.doubling = taker, doubling
        ending.made = count(
            knowledge.terms, trial.extras, team_of(taker), knowledge.value, doubling, result
        )[2]


@inlined
def _play_take(
    imagination: Imagination, knowledge: Knowledge, trial: Trial, bid: int, endings: Endings
) -> None:
    """Take or pass in fresh deals, which the dice alone decide."""
    imagine_auction(imagination, knowledge)
    for number in range(DEALS):
        ending, fives = endings.deals[number], imagination.deals[number].dealt
        deal_rest(imagination, knowledge, trial, fives)
        taker, trumps = finish_auction(knowledge, fives, bid)
        ending.margin, ending.worth = try_contract(knowledge, trial, fives, taker, trumps)
        ending.taker = -1
        if trumps != PASS:
            result, ending.taker = final_result(trial.position[0]), taker
            ending.made = count(knowledge.terms, trial.extras, team_of(taker), 0, 0, result)[2]


@inlined
def _play_open_bid(
    space: BidTrial, knowledge: Knowledge, trial: Trial, bid: int, endings: Endings
) -> None:
    """Make a bid of contrée or coinche in fresh deals, which the dice alone decide."""
    replay_auction(space.history, knowledge)
    deal_hands(space, knowledge)
    for number in range(DEALS):
        next_deal(space, knowledge, number)
        ending = endings.deals[number]
        ending.margin, ending.worth = try_open_bid(space, knowledge, trial, bid)
        auction, ending.taker = space.auction[0], -1
        if auction.value:
            taker, doubling = auction.taker, auction.doubling
            ending.taker, ending.doubling = taker, doubling
            result = final_result(trial.position[0])
            ending.made = count(
                knowledge.terms, trial.extras, team_of(taker), auction.value, doubling, result
            )[2]


@entry
def play_move(
    imagination: Imagination,
    space: BidTrial,
    knowledge: Knowledge,
    trial: Trial,
    move: int,
    endings: Endings,
) -> None:
    """Play any move out. It is one entry point, as each one compiles the conventions again."""
    if not knowledge.bidding:
        _play_card(imagination, knowledge, trial, move, endings)
    elif knowledge.turned >= 0:
        _play_take(imagination, knowledge, trial, move, endings)
    else:
        _play_open_bid(space, knowledge, trial, move, endings)
