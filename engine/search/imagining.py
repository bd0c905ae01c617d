"""Imagined deals, in proportion to how well they explain the bids and the play."""

from typing import Annotated

import numpy as np

from engine.search.auction import (
    HIGHEST,
    AuctionState,
    conventional_open_bid,
    counted,
    declarations_worth,
    least_bid,
    may_name,
    set_auction,
    side_count,
)
from engine.search.auction_system import REDOUBLE_SURPLUS, STEP
from engine.search.bits import (
    PACK,
    hash_slot,
    lowest,
    points_as,
    same_suit,
    size,
    with_trumps,
    without_trumps,
)
from engine.search.compiling import BySeat, compiled, entry, inlined
from engine.search.conventions import ENOUGH, LAST_BID, best_suit, conventional_card, count_hand
from engine.search.dealing import (
    Dealer,
    Dice,
    deal,
    draw,
    fits_declarations,
    prepare,
    roll,
    two_other_seats,
)
from engine.search.knowledge import (
    MOST_BIDS,
    OPEN_DOUBLE,
    OPEN_PASS,
    OPEN_REDOUBLE,
    Knowledge,
    replay,
    trumps_named,
    value_of,
)
from engine.search.position import Position, legal

# The odds of the bids in an open auction

CERTAIN = 1 << 16
_STRICT_BIDDER, _LOOSE_BIDDER = 95, 30
"""The chance in 100 that each kind of player makes a bid by the system, and not by feel."""
_DOUBLES_WITH = 50
"""What a hand that doubles by feel would add to the bid, if it were its partner's."""
_BID_CHANCES = np.array([2, 4, 8, 16, 32, 65, 130, 270, 500, 720, 870, 950], np.int64)
"""The chance in 1,000 that a player makes a bid, by tens from 80 too little to 30 to spare."""
_NO_SURPLUS = 8
"""The place in `_BID_CHANCES` of a hand that counts just enough."""


class AuctionHistory:
    before: Annotated[list[AuctionState], MOST_BIDS + 1]
    """The auction before each bid, and as it is now."""


@compiled
def replay_auction(history: AuctionHistory, knowledge: Knowledge) -> None:
    """Fill in the auction as it stood before each bid."""
    for number in range(knowledge.spoken + 1):
        set_auction(history.before[number], knowledge, number)


@compiled
def _bid_chance(surplus: int) -> int:
    chance: int = _BID_CHANCES[min(max(surplus // STEP + _NO_SURPLUS, 0), len(_BID_CHANCES) - 1)]
    return chance


@compiled
def _surplus(auction: AuctionState, hand: int, declarations: int, trumps: int, value: int) -> int:
    count = counted(hand, trumps, declarations)
    spare = side_count(auction, trumps, count) - min(value, HIGHEST + 2 * STEP)
    return spare if may_name(auction, trumps, count) else spare - STEP


@compiled
def _by_feel(auction: AuctionState, hand: int, declarations: int, bid: int) -> int:
    """Return the chance in 1,000 of a bid, from a player who bids higher with a stronger hand."""
    if bid == OPEN_DOUBLE:
        return _bid_chance(counted(hand, auction.trumps, 0).support - _DOUBLES_WITH)
    if bid == OPEN_REDOUBLE:
        needed = auction.value + REDOUBLE_SURPLUS // 2
        return _bid_chance(_surplus(auction, hand, declarations, auction.trumps, needed))
    if bid != OPEN_PASS:
        surplus = _surplus(auction, hand, declarations, trumps_named(bid), value_of(bid))
        return _bid_chance(surplus) // 2
    if auction.doubling or auction.value >= HIGHEST:
        return 1000
    least, best = least_bid(auction), -HIGHEST
    for trumps in range(auction.kinds):
        best = max(best, _surplus(auction, hand, declarations, trumps, least))
    return 1000 - _bid_chance(best - STEP) * 9 // 10


@compiled
def open_bids_odds(history: AuctionHistory, knowledge: Knowledge, seat: int, hand: int) -> int:
    """Return the chance, from 1 to `CERTAIN`, that a seat would have made its bids with a hand."""
    declarations = declarations_worth(hand, knowledge.terms.declaring)
    # A player may keep strictly to the system, or only loosely: each is as likely.
    # Eight spare bits keep the precision. The last shift drops them, and averages the two.
    strict = loose = CERTAIN << 8
    for number in range(seat, knowledge.spoken, 4):
        auction, bid = history.before[number], knowledge.bids[number]
        usual = 1000 * (conventional_open_bid(auction, hand, declarations)[0] == bid)
        felt = _by_feel(auction, hand, declarations, bid)
        strict = strict * (_STRICT_BIDDER * usual + (100 - _STRICT_BIDDER) * felt) // 100_000
        loose = loose * (_LOOSE_BIDDER * usual + (100 - _LOOSE_BIDDER) * felt) // 100_000
    return max((strict + loose) >> 9, 1)


# Imagining deals

DEALS = 200
"""How many deals are imagined at a time, at most."""
_DRAFTS = 2 * DEALS
_MOST_TRIES = 1_000_000
_SWAPS, _QUICK_SWAPS = 10, 8
"""How many swaps are tried on a deal, in a full round and in a short one."""
_CACHE_SLOTS = 1 << 13
_SURE_ODDS = 1 << 24
_ODDS_BITS = 25
"""An entry of the cache is a hand and its seat, above this many bits of odds."""
_STRICT, _LOOSE = 95, 50
"""The chance in 100 that each kind of player picks a card by convention."""
_TAKES = np.array([2, 3, 4, 6, 10, 18, 30, 50, 70, 84, 92, 96, 97], np.int64)
"""The chance in 100 that a player takes, by steps of 5 in the hand's count around `ENOUGH`."""
_FIRST_TAKES_COUNT = ENOUGH - 37


class Imagined:
    dealt: BySeat
    """Hands of eight, played cards included, or of five during the auction."""
    odds: BySeat
    """How likely each seat was to do what it did, with that hand: 1 to `_SURE_ODDS`."""
    copy: int
    """Whether the deal before it came from the same draft."""


class Imagination:
    """The deals that one choice rests on, and the space to make them in."""

    dice: Dice
    short_round: int
    """How many deals to imagine, if not a full round's. Short rounds share their work."""
    dealer: Dealer
    history: AuctionHistory
    past: Annotated[list[Position], 32]
    """The position before each card."""
    drafts: Annotated[list[Imagined], _DRAFTS]
    deals: Annotated[list[Imagined], DEALS]
    cached_odds: Annotated[list[int], _CACHE_SLOTS]
    """A cache of `_play_odds`. Short rounds read it, so an `Imagination` serves one view only."""


@compiled
def round_size(imagination: Imagination) -> int:
    """Return how many deals are imagined at a time."""
    return imagination.short_round or DEALS


@compiled
def _takes(worth: int) -> int:
    chance: int = _TAKES[min(max((worth - _FIRST_TAKES_COUNT) // 5, 0), len(_TAKES) - 1)]
    return chance


@compiled
def _bids_odds(knowledge: Knowledge, seat: int, five: int, turned: int) -> int:
    """Return the chance in 10,000 that a seat would have bid as it did with five cards."""
    odds, declarations = 10_000, knowledge.terms.declaring
    for spoken in range(seat, knowledge.spoken, 4):
        if spoken == knowledge.spoken - 1 and not knowledge.bidding:
            hand = with_trumps(five | 1 << turned, knowledge.trumps)
            chance = _takes(count_hand(hand, declarations))
            if spoken == LAST_BID and knowledge.terms.forced_take:
                # A dealer who may not pass shows only which suit was its best.
                best = best_suit(five, turned, spoken, declarations)[0]
                chance = 90 if best == knowledge.trumps else max(chance // 2, 5)
            odds = odds * chance // 100
        else:
            odds = odds * (100 - _takes(best_suit(five, turned, spoken, declarations)[1])) // 100
    return odds


@compiled
def _play_odds(imagination: Imagination, knowledge: Knowledge, seat: int, dealt: int) -> int:
    """Weigh a hand of eight by its seat's cards, and by its bids in an open auction."""
    # A player may keep strictly to the conventions, or only loosely: each is as likely.
    strict = loose = _SURE_ODDS // 2
    for number in range(knowledge.played):
        position = imagination.past[number]
        if position.turn == seat:
            card, hand = knowledge.plays[number], dealt & position.left
            choices = size(legal(position, hand))
            if choices > 1:
                usual = conventional_card(position, hand)[0]
                kind = position.rules.kind
                alike = same_suit(usual, card) and points_as(kind, usual) == points_as(kind, card)
                strict = strict * (_STRICT * alike * choices + 100 - _STRICT) // (100 * choices)
                loose = loose * (_LOOSE * alike * choices + 100 - _LOOSE) // (100 * choices)
    if knowledge.turned < 0:
        bids = open_bids_odds(
            imagination.history, knowledge, seat, without_trumps(dealt, knowledge.trumps)
        )
        return (strict + loose) * bids // CERTAIN
    return strict + loose


@compiled
def _hand_odds(imagination: Imagination, knowledge: Knowledge, seat: int, dealt: int) -> int:
    """Weigh a hand of eight by its seat's bids and cards."""
    if seat == knowledge.seat:
        return _SURE_ODDS
    key = dealt << 2 | seat
    slot = hash_slot(key, _CACHE_SLOTS)
    if not imagination.short_round or imagination.cached_odds[slot] >> _ODDS_BITS != key:
        imagination.cached_odds[slot] = key << _ODDS_BITS | _play_odds(
            imagination, knowledge, seat, dealt
        )
    odds = imagination.cached_odds[slot] & ((1 << _ODDS_BITS) - 1)
    if knowledge.turned < 0 or seat >= knowledge.spoken:
        return odds + 1
    turned = without_trumps(1 << knowledge.turned, knowledge.trumps)
    cards = without_trumps(dealt, knowledge.trumps) & ~turned
    # Which five of the cards it bid on is unknown, so average two guesses.
    bids = 0
    for _ in range(2):
        five = cards ^ draw(imagination.dice, cards, size(cards) - 5)
        bids += _bids_odds(knowledge, seat, five, lowest(turned))
    return odds * bids // 20_000 + 1


@compiled
def _weight(imagined: Imagined) -> int:
    """Multiply the four seats' odds, scaled down so that a sum of weights can't overflow."""
    odds = imagined.odds
    return ((odds[0] * odds[1] >> 20) * (odds[2] * odds[3] >> 20) >> 6) + 1


@compiled
def _resample(imagination: Imagination, drafts: int) -> None:
    """Copy drafts into the deals in proportion to their weights: systematic resampling."""
    total = 0
    for number in range(drafts):
        total += _weight(imagination.drafts[number])
    step = max(total // round_size(imagination), 1)
    number, owed = -1, -1 - roll(imagination.dice, step)
    for place in range(round_size(imagination)):
        copy = owed >= 0
        while owed < 0:
            number = (number + 1) % drafts
            owed += _weight(imagination.drafts[number])
        owed -= step
        imagination.deals[place] = imagination.drafts[number]
        imagination.deals[place].copy = copy


@inlined
def _try_swap(imagination: Imagination, knowledge: Knowledge, imagined: Imagined) -> None:
    """Try swapping two hidden cards: a Metropolis step, which keeps the deals' distribution."""
    one, other = two_other_seats(imagination.dice, knowledge.seat)
    dealt, either = (
        imagined.dealt,
        imagination.dealer.possible[one] & imagination.dealer.possible[other],
    )
    if not (dealt[one] & either and dealt[other] & either):
        return
    swap = draw(imagination.dice, dealt[one] & either, 1) | draw(
        imagination.dice, dealt[other] & either, 1
    )
    dealt[one] ^= swap
    dealt[other] ^= swap
    if fits_declarations(knowledge, dealt):
        one_odds = _hand_odds(imagination, knowledge, one, dealt[one])
        other_odds = _hand_odds(imagination, knowledge, other, dealt[other])
        if (
            roll(imagination.dice, imagined.odds[one] * imagined.odds[other])
            < one_odds * other_odds
        ):
            imagined.odds[one], imagined.odds[other] = one_odds, other_odds
            return
    dealt[one] ^= swap
    dealt[other] ^= swap


@entry
def imagine_play(imagination: Imagination, knowledge: Knowledge) -> bool:
    """Imagine deals once trumps are set. Tell whether any fits the view, as a true one's must."""
    for number in range(knowledge.played + 1):
        replay(knowledge, imagination.past[number], number)
    if knowledge.turned < 0:
        replay_auction(imagination.history, knowledge)
    prepare(imagination.dealer, knowledge, imagination.past[knowledge.played])
    drafts, wanted = 0, 2 * round_size(imagination)
    for tries in range(_MOST_TRIES):
        draft = imagination.drafts[drafts]
        if deal(imagination.dealer, knowledge, imagination.dice, draft.dealt):
            for seat in range(4):
                draft.odds[seat] = _hand_odds(imagination, knowledge, seat, draft.dealt[seat])
            drafts += 1
        if drafts == wanted or (drafts and tries >= 4 * wanted):
            break
    if not drafts:
        return False
    _resample(imagination, drafts)
    # An auction says far more of the hands than a take does, so few drafts fit it well.
    swaps = (_QUICK_SWAPS if imagination.short_round else _SWAPS) * (1 + (knowledge.turned < 0))
    for number in range(round_size(imagination)):
        # The first copy of a draft is a fair sample as it is.
        if imagination.deals[number].copy or not imagination.short_round:
            for _ in range(swaps):
                _try_swap(imagination, knowledge, imagination.deals[number])
    return True


@compiled
def imagine_auction(imagination: Imagination, knowledge: Knowledge) -> None:
    """Imagine the other hands of five, during the auction."""
    drafts = 2 * round_size(imagination)
    for number in range(drafts):
        draft, unseen = imagination.drafts[number], PACK ^ knowledge.hand ^ 1 << knowledge.turned
        for seat in range(4):
            five, odds = knowledge.hand, 10_000
            if seat != knowledge.seat:
                five = draw(imagination.dice, unseen, 5)
                odds = _bids_odds(knowledge, seat, five, knowledge.turned)
            draft.dealt[seat], draft.odds[seat] = five, odds << 10  # To about `_SURE_ODDS`.
            unseen &= ~five
    _resample(imagination, drafts)
