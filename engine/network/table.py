"""A deal in which all four hands are known, and each seat is told only its own."""

from typing import Annotated

from engine.search import bits
from engine.search.auction import AuctionState, set_auction, speak
from engine.search.bits import with_trumps
from engine.search.compiling import BySeat, compiled
from engine.search.conventions import LAST_BID, PASS
from engine.search.declarations import declared, from_run_order
from engine.search.knowledge import EVERYONE_DECLARES, Knowledge, replay
from engine.search.position import Position, play, seat_after, team_of
from engine.search.scoring import Extras, final_result, find_extras, settle, utility


class Table:
    knowledge: Annotated[list[Knowledge], 1]
    """That of the seat to move. It is in a list, so that a whole one can be copied in."""
    dealt: BySeat
    """The hands, played cards included, numbered as `knowledge` numbers them."""
    last_cards: BySeat
    """With a turned card, what each seat gets after a take: the taker's first."""
    over: int
    auction: AuctionState
    position: Position
    extras: Extras


@compiled
def resume(table: Table) -> None:
    """Make ready to go on from `knowledge`, with the hands in `dealt`."""
    knowledge, table.over = table.knowledge[0], 0
    if not knowledge.bidding:
        replay(knowledge, table.position, knowledge.played)
        find_extras(knowledge.terms, table.position.rules, table.dealt, table.extras)
    elif knowledge.turned < 0:
        set_auction(table.auction, knowledge, knowledge.spoken)
    _next_turn(table)


@compiled
def make_move(table: Table, move: int) -> None:
    """Make a legal move, with whatever its player then announces."""
    knowledge = table.knowledge[0]
    if not knowledge.bidding:
        _play_card(table, move)
    elif knowledge.turned >= 0:
        _take_or_pass(table, move)
    else:
        _bid(table, move)
    _next_turn(table)


@compiled
def outcome(table: Table, team: int) -> tuple[int, int]:
    """Return a team's margin in a deal that is over, and the deal's utility to it."""
    knowledge = table.knowledge[0]
    if knowledge.bidding:
        return 0, utility(knowledge.terms, team, 0, 0)
    taker, value, doubling = knowledge.taker, knowledge.value, knowledge.doubling
    result = final_result(table.position)
    return settle(knowledge.terms, table.extras, taker, value, doubling, result, team)


@compiled
def _next_turn(table: Table) -> None:
    knowledge = table.knowledge[0]
    knowledge.seat = knowledge.spoken % 4 if knowledge.bidding else table.position.turn
    left = bits.PACK if knowledge.bidding else table.position.left
    knowledge.hand = table.dealt[knowledge.seat] & left


@compiled
def _take_or_pass(table: Table, bid: int) -> None:
    knowledge = table.knowledge[0]
    table.over = bid == PASS and knowledge.spoken == LAST_BID
    knowledge.spoken += 1
    if bid != PASS:
        knowledge.taker, knowledge.trumps = knowledge.seat, bid
        knowledge.turned = bits.lowest(with_trumps(1 << knowledge.turned, bid))
        for step in range(4):
            table.dealt[seat_after(knowledge.taker, step)] |= table.last_cards[step]
        _begin_play(table)


@compiled
def _bid(table: Table, bid: int) -> None:
    knowledge, auction = table.knowledge[0], table.auction
    knowledge.bids[knowledge.spoken] = bid
    knowledge.spoken += 1
    speak(auction, bid)
    if auction.value:
        knowledge.taker, knowledge.trumps = auction.taker, auction.trumps
        knowledge.value, knowledge.doubling = auction.value, auction.doubling
    table.over = not (auction.passes or auction.value)
    if auction.value and not auction.passes:
        _begin_play(table)


@compiled
def _begin_play(table: Table) -> None:
    knowledge = table.knowledge[0]
    knowledge.bidding = 0
    for seat in range(4):
        table.dealt[seat] = with_trumps(table.dealt[seat], knowledge.trumps)
        if knowledge.terms.declaring:
            knowledge.announced[seat] = knowledge.shown[seat] = -1
    resume(table)
    if knowledge.terms.declaring == EVERYONE_DECLARES:
        _show_declarations(table)


@compiled
def _show_declarations(table: Table) -> None:
    knowledge, kind = table.knowledge[0], table.position.rules.kind
    for seat in range(4):
        found = declared(table.dealt[seat], knowledge.terms.declaring == EVERYONE_DECLARES, kind)
        counts = table.extras.declared[team_of(seat)] > 0
        knowledge.shown[seat] = from_run_order(found.cards, kind) if counts else 0


@compiled
def _play_card(table: Table, card: int) -> None:
    knowledge, position = table.knowledge[0], table.position
    seat, pair = knowledge.seat, bits.BELOTES & position.rules.raised & bits.suit_of(card)
    if bits.has(pair, card) and position.left & pair == pair:
        knowledge.holds[seat] |= pair & knowledge.hand & ~(1 << card)
        knowledge.lacks[seat] |= pair & ~knowledge.hand
    knowledge.plays[knowledge.played] = card
    knowledge.played += 1
    play(position, card)
    table.over = not position.left
    if knowledge.terms.declaring > 0 and knowledge.played <= 4:
        knowledge.announced[seat] = declared(table.dealt[seat], False, position.rules.kind).kinds
        if knowledge.played == 4:
            _show_declarations(table)
