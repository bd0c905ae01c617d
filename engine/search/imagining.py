"""Imagined deals, in proportion to how well they explain the bids and the play.

Random deals that break no known fact, the drafts, are weighted by their odds, resampled into a
batch, and then varied by swapping cards.
"""

from typing import Annotated

import numpy as np

from engine.search import bits, conventions, dealing
from engine.search.auction import CERTAIN, AuctionHistory, open_bids_odds, replay_auction
from engine.search.bits import lowest, size
from engine.search.compiling import BySeat, compiled, entry
from engine.search.conventions import best_suit, conventional_card, hand_strength
from engine.search.dealing import Dealer, Dice, draw, roll
from engine.search.knowledge import Knowledge, replay
from engine.search.position import Position, legal

DEALS = 200
"""How many deals a full batch has."""
_DRAFTS = 2 * DEALS
_MOST_TRIES = 1_000_000
_SWAPS, _QUICK_SWAPS = 10, 8
"""How many swaps are tried on a deal, in a full batch and in a short one."""
_CACHE_SLOTS = 1 << 13
_SURE_ODDS = 1 << 24
_ODDS_BITS = 25
"""An entry of the cache is a hand and its seat, above this many bits of odds."""
_STRICT_PLAYER, _LOOSE_PLAYER = 95, 50
"""The chance in 100 that a strict player, and a loose one, picks the conventional card."""
_TAKE_CHANCES = np.array([2, 3, 4, 6, 10, 18, 30, 50, 70, 84, 92, 96, 97], np.int64)
"""The chance in 100 of a take, by steps of 5 in hand strength around `STRENGTH_TO_TAKE`."""
_FIRST_TAKES_COUNT = conventions.STRENGTH_TO_TAKE - 37


class Imagined:
    dealt: BySeat
    """Hands of eight, played cards included, or of five during the auction."""
    odds: BySeat
    """How likely each seat was to do what it did, with that hand: 1 to `_SURE_ODDS`."""
    is_duplicate: int
    """Whether the deal before it came from the same draft."""


class Imagination:
    """The current batch of imagined deals, and the scratch memory for making it."""

    dice: Dice
    short_batch: int
    """How many deals to imagine, or 0 for a full batch. Short batches reuse `cached_odds`."""
    dealer: Dealer
    history: AuctionHistory
    past: Annotated[list[Position], 32]
    """The position before each card."""
    drafts: Annotated[list[Imagined], _DRAFTS]
    deals: Annotated[list[Imagined], DEALS]
    cached_odds: Annotated[list[int], _CACHE_SLOTS]
    """A cache of `_play_odds`. Its keys omit the view, so an `Imagination` serves one view only."""


@compiled
def batch_size(imagination: Imagination) -> int:
    """Return how many deals are imagined at a time."""
    return imagination.short_batch or DEALS


@compiled
def _take_chance(strength: int) -> int:
    chance: int = _TAKE_CHANCES[
        min(max((strength - _FIRST_TAKES_COUNT) // 5, 0), len(_TAKE_CHANCES) - 1)
    ]
    return chance


@compiled
def _bids_odds(knowledge: Knowledge, seat: int, five: int, turned: int) -> int:
    """Return the chance in 10,000 that a seat would have bid as it did with five cards."""
    odds, declarations = 10_000, knowledge.terms.declaring
    for spoken in range(seat, knowledge.spoken, 4):
        if spoken == knowledge.spoken - 1 and not knowledge.bidding:
            hand = bits.with_trumps(five | 1 << turned, knowledge.trumps)
            chance = _take_chance(hand_strength(hand, declarations))
            if spoken == conventions.LAST_BID and knowledge.terms.forced_take:
                # A dealer who may not pass shows only which suit was its best.
                best = best_suit(five, turned, spoken, declarations)[0]
                chance = 90 if best == knowledge.trumps else max(chance // 2, 5)
            odds = odds * chance // 100
        else:
            odds = (
                odds * (100 - _take_chance(best_suit(five, turned, spoken, declarations)[1])) // 100
            )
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
                conventional = conventional_card(position, hand)[0]
                kind = position.rules.kind
                alike = bits.same_suit(conventional, card) and bits.points_as(
                    kind, conventional
                ) == bits.points_as(kind, card)
                strict = (
                    strict
                    * (_STRICT_PLAYER * alike * choices + 100 - _STRICT_PLAYER)
                    // (100 * choices)
                )
                loose = (
                    loose
                    * (_LOOSE_PLAYER * alike * choices + 100 - _LOOSE_PLAYER)
                    // (100 * choices)
                )
    if knowledge.turned < 0:
        bids = open_bids_odds(
            imagination.history, knowledge, seat, bits.without_trumps(dealt, knowledge.trumps)
        )
        return (strict + loose) * bids // CERTAIN
    return strict + loose


@compiled
def _hand_odds(imagination: Imagination, knowledge: Knowledge, seat: int, dealt: int) -> int:
    """Weigh a hand of eight by its seat's bids and cards."""
    if seat == knowledge.seat:
        return _SURE_ODDS
    key = dealt << 2 | seat
    slot = bits.hash_slot(key, _CACHE_SLOTS)
    if not imagination.short_batch or imagination.cached_odds[slot] >> _ODDS_BITS != key:
        imagination.cached_odds[slot] = key << _ODDS_BITS | _play_odds(
            imagination, knowledge, seat, dealt
        )
    odds = imagination.cached_odds[slot] & ((1 << _ODDS_BITS) - 1)
    if knowledge.turned < 0 or seat >= knowledge.spoken:
        return odds + 1
    turned = bits.without_trumps(1 << knowledge.turned, knowledge.trumps)
    cards = bits.without_trumps(dealt, knowledge.trumps) & ~turned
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
    step = max(total // batch_size(imagination), 1)
    number, weight_left = -1, -1 - roll(imagination.dice, step)
    for index in range(batch_size(imagination)):
        is_duplicate = weight_left >= 0
        while weight_left < 0:
            number = (number + 1) % drafts
            weight_left += _weight(imagination.drafts[number])
        weight_left -= step
        imagination.deals[index] = imagination.drafts[number]
        imagination.deals[index].is_duplicate = is_duplicate


@compiled
def _try_swap(imagination: Imagination, knowledge: Knowledge, imagined: Imagined) -> None:
    """Try swapping two hidden cards: a Metropolis step, which keeps the deals' distribution."""
    one, other = dealing.two_other_seats(imagination.dice, knowledge.seat)
    dice, dealt = imagination.dice, imagined.dealt
    swappable = imagination.dealer.possible[one] & imagination.dealer.possible[other]
    if not (dealt[one] & swappable and dealt[other] & swappable):
        return
    swap = draw(dice, dealt[one] & swappable, 1) | draw(dice, dealt[other] & swappable, 1)
    dealt[one] ^= swap
    dealt[other] ^= swap
    if dealing.fits_declarations(knowledge, dealt):
        one_odds = _hand_odds(imagination, knowledge, one, dealt[one])
        other_odds = _hand_odds(imagination, knowledge, other, dealt[other])
        if roll(dice, imagined.odds[one] * imagined.odds[other]) < one_odds * other_odds:
            imagined.odds[one], imagined.odds[other] = one_odds, other_odds
            return
    dealt[one] ^= swap
    dealt[other] ^= swap


@entry
def imagine_play(imagination: Imagination, knowledge: Knowledge) -> bool:
    """Imagine a batch of deals once trumps are set. Return False if no deal fits the view."""
    for number in range(knowledge.played + 1):
        replay(knowledge, imagination.past[number], number)
    if knowledge.turned < 0:
        replay_auction(imagination.history, knowledge)
    dealing.prepare(imagination.dealer, knowledge, imagination.past[knowledge.played])
    drafts, wanted = 0, 2 * batch_size(imagination)
    for tries in range(_MOST_TRIES):
        draft = imagination.drafts[drafts]
        if dealing.deal(imagination.dealer, knowledge, imagination.dice, draft.dealt):
            for seat in range(4):
                draft.odds[seat] = _hand_odds(imagination, knowledge, seat, draft.dealt[seat])
            drafts += 1
        if drafts == wanted or (drafts and tries >= 4 * wanted):
            break
    if not drafts:
        return False
    _resample(imagination, drafts)
    # An auction says far more of the hands than a take does, so few drafts fit it well.
    swaps = (_QUICK_SWAPS if imagination.short_batch else _SWAPS) * (1 + (knowledge.turned < 0))
    for number in range(batch_size(imagination)):
        # The first copy of a draft is a fair sample as it is.
        if imagination.deals[number].is_duplicate or not imagination.short_batch:
            for _ in range(swaps):
                _try_swap(imagination, knowledge, imagination.deals[number])
    return True


@compiled
def imagine_auction(imagination: Imagination, knowledge: Knowledge) -> None:
    """Imagine the other hands of five, during the auction."""
    drafts = 2 * batch_size(imagination)
    for number in range(drafts):
        draft, unseen = (
            imagination.drafts[number],
            bits.PACK ^ knowledge.hand ^ 1 << knowledge.turned,
        )
        for seat in range(4):
            five, odds = knowledge.hand, 10_000
            if seat != knowledge.seat:
                five = draw(imagination.dice, unseen, 5)
                odds = _bids_odds(knowledge, seat, five, knowledge.turned)
            draft.dealt[seat], draft.odds[seat] = five, odds << 10  # To about `_SURE_ODDS`.
            unseen &= ~five
    _resample(imagination, drafts)
