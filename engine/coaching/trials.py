"""Playing a move out in imagined deals, and writing down what happens. Compiled.

numba notices edits to this file, and `entry` those to the search, so all of it stays in one file.
"""

from typing import Annotated

from engine.search import playouts
from engine.search.auction import replay_auction
from engine.search.auction_trials import BidScratch, deal_hands, next_deal, try_open_bid
from engine.search.bits import PAST_THE_PACK, lowest, size
from engine.search.compiling import compiled, entry
from engine.search.conventions import PASS, conventional_card
from engine.search.imagining import DEALS, Imagination, imagine_auction
from engine.search.knowledge import Knowledge
from engine.search.playouts import Scratch
from engine.search.position import legal, play, team_of
from engine.search.scoring import deal_scores, final_result, find_extras, settle_contract


class Ending:
    """How one imagined deal ended. Seats are 0 to 3, from the first player."""

    margin: int
    utility: int
    """As the search values the deal: see utility in `engine.search`."""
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


@compiled
def _best_card(scratch: Scratch, hand: int, conventional: int) -> int:
    """Find the best line for the seat to move, as the search does in half of its deals."""
    position = scratch.position[0]
    sign, cards = -1 if team_of(position.turn) else 1, legal(position, hand)
    if size(cards) == 1:
        return conventional
    best, most, card = conventional, -1000, conventional
    while cards:
        result = sign * playouts.best_result_after(scratch.choices, scratch.dealt, position, card)
        if result > most:
            best, most = card, result
        cards ^= 1 << card
        card = lowest(cards | PAST_THE_PACK)
    return best


@compiled
def _play_card(
    imagination: Imagination, knowledge: Knowledge, scratch: Scratch, card: int, endings: Endings
) -> None:
    """Play a card in each of the deals that are already imagined."""
    for number in range(DEALS):
        ending = endings.deals[number]
        for seat in range(4):
            scratch.dealt[seat] = imagination.deals[number].dealt[seat]
        scratch.position[0] = imagination.past[knowledge.played]
        position = scratch.position[0]
        for index in range(knowledge.played, 32):
            hand, chosen = scratch.dealt[position.turn] & position.left, card
            if index > knowledge.played:
                chosen = conventional_card(position, hand)[0]
                if (
                    number % 2
                    and position.turn == knowledge.seat
                    and 32 - index <= playouts.LOOK_AHEAD_CARDS
                ):
                    chosen = _best_card(scratch, hand, chosen)
            play(position, chosen)
            ending.cards[index], ending.winners[index // 4] = chosen, position.winner
        find_extras(knowledge.terms, position.rules, scratch.dealt, scratch.extras)
        result, taker, doubling = final_result(position), knowledge.taker, knowledge.doubling
        ending.margin, ending.utility = settle_contract(knowledge, scratch.extras, result)
        ending.taker, ending.doubling = taker, doubling
        ending.made = deal_scores(
            knowledge.terms, scratch.extras, team_of(taker), knowledge.value, doubling, result
        )[2]


@compiled
def _play_take(
    imagination: Imagination, knowledge: Knowledge, scratch: Scratch, bid: int, endings: Endings
) -> None:
    """Take or pass in fresh deals, which the dice alone decide."""
    imagine_auction(imagination, knowledge)
    for number in range(DEALS):
        ending, first_hands = endings.deals[number], imagination.deals[number].dealt
        playouts.deal_rest(imagination, knowledge, scratch, first_hands)
        taker, trumps = playouts.finish_auction(knowledge, first_hands, bid)
        ending.margin, ending.utility = playouts.try_contract(
            knowledge, scratch, first_hands, taker, trumps
        )
        ending.taker = -1
        if trumps != PASS:
            result, ending.taker = final_result(scratch.position[0]), taker
            ending.made = deal_scores(
                knowledge.terms, scratch.extras, team_of(taker), 0, 0, result
            )[2]


@compiled
def _play_open_bid(
    space: BidScratch, knowledge: Knowledge, scratch: Scratch, bid: int, endings: Endings
) -> None:
    """Make a bid of contrée or coinche in fresh deals, which the dice alone decide."""
    replay_auction(space.history, knowledge)
    deal_hands(space, knowledge)
    for number in range(DEALS):
        next_deal(space, knowledge, number)
        ending = endings.deals[number]
        ending.margin, ending.utility = try_open_bid(space, knowledge, scratch, bid)
        auction, ending.taker = space.auction[0], -1
        if auction.value:
            taker, doubling = auction.taker, auction.doubling
            ending.taker, ending.doubling = taker, doubling
            result = final_result(scratch.position[0])
            ending.made = deal_scores(
                knowledge.terms, scratch.extras, team_of(taker), auction.value, doubling, result
            )[2]


@entry
def play_move(
    imagination: Imagination,
    space: BidScratch,
    knowledge: Knowledge,
    scratch: Scratch,
    move: int,
    endings: Endings,
) -> None:
    """Play any move out. It is one entry point, as each one compiles the conventions again."""
    if not knowledge.bidding:
        _play_card(imagination, knowledge, scratch, move, endings)
    elif knowledge.turned >= 0:
        _play_take(imagination, knowledge, scratch, move, endings)
    else:
        _play_open_bid(space, knowledge, scratch, move, endings)
