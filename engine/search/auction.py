"""An auction of contrée or coinche as numbers, the club system's bid in it, and a bid's odds.

The system's bid is Medium's, and everyone's in the auctions that Hard imagines. A hand's count is
the bid value that `auction_system` gives it.
"""

from collections.abc import Callable, Set
from typing import Annotated

import numpy as np

from engine.game.cards import PLAIN_POINTS, Rank
from engine.game.moves import CAPOT_BID, HIGH_VALUES
from engine.game.scoring import DEAL_POINTS
from engine.search import auction_system as system
from engine.search.auction_system import OPENING, STEP, Counted
from engine.search.bits import IN_SUIT, SANS_ATOUT, SUIT, has, size, with_trumps
from engine.search.compiling import ByTeam, compiled, entry
from engine.search.declarations import declared
from engine.search.knowledge import (
    BID_SCORES,
    COINCHE,
    EVERYONE_DECLARES,
    KINDS,
    MADE_SCORES,
    MOST_BIDS,
    OPEN_DOUBLE,
    OPEN_PASS,
    OPEN_REDOUBLE,
    Knowledge,
    Terms,
    is_offer,
    trumps_named,
    value_of,
)
from engine.search.position import other_team, partner_of, same_team, seat_after, team_of
from engine.search.reasons import Reason

HIGHEST, HIGHEST_OF_ALL = HIGH_VALUES[0] - STEP, HIGH_VALUES[-1]
"""The highest value short of a capot: as a rule, and with `high_bids`."""


class AuctionState:
    """All that is public. Seats are 0 to 3, from the first player."""

    kinds: int
    """How many kinds of trumps may be bid: the suits come first."""
    highest: int
    """The highest value that may be bid, short of a capot."""
    tricks_only: int
    must_end_ahead: int
    """Whether the takers need more than the defenders, declarations included."""
    bid_scores: int
    """Whether a higher bid scores more."""
    winning_bid: ByTeam
    """The least value that is sure to win each team the match, if it is made."""
    turn: int
    passes: int
    """How many more passes would end the auction: 0 once it is over."""
    value: int
    """Of the last offer, or 0."""
    trumps: int
    taker: int
    doubling: int
    """1 if doubled, 2 if redoubled, else 0."""
    shown: Annotated[list[int], 4 * KINDS]
    """By seat, then trumps: the value of its last offer in them, less what its partner showed."""
    responding: Annotated[list[int], 4]
    """For each seat, the set of trumps that its partner named first."""
    named: ByTeam
    """The set of trumps that each team has bid."""


@compiled
def _winning_bid(terms: Terms, team: int) -> int:
    if terms.deals_left > 1:
        return 2 * CAPOT_BID
    needed = 0 if terms.deals_left else terms.needed[team]
    behind = terms.needed[team] - terms.needed[other_team(team)]
    # The takers score at least the bid, for the bid and for their points. The rest is the others'.
    for_bid, for_points = int(terms.scoring != MADE_SCORES), int(terms.scoring != BID_SCORES)
    to_reach = (needed - 1) // (for_bid + for_points) + 1
    return max(to_reach, (behind + DEAL_POINTS * for_points) // (for_bid + 2 * for_points) + 1)


@compiled
def set_auction(auction: AuctionState, knowledge: Knowledge, spoken: int) -> None:
    """Set an auction to what it was after that many bids."""
    terms = knowledge.terms
    auction.kinds, auction.passes = KINDS if terms.sans_tout_atout else SANS_ATOUT, 4
    auction.highest = HIGHEST_OF_ALL if terms.high_bids else HIGHEST
    auction.tricks_only, auction.bid_scores = terms.tricks_only, terms.scoring != MADE_SCORES
    auction.must_end_ahead = terms.variant == COINCHE and not terms.tricks_only
    for team in range(2):
        auction.named[team], auction.winning_bid[team] = 0, _winning_bid(terms, team)
    auction.turn = auction.value = auction.trumps = auction.taker = auction.doubling = 0
    for seat in range(4):
        auction.responding[seat] = 0
        for trumps in range(KINDS):
            auction.shown[seat * KINDS + trumps] = 0
    for number in range(spoken):
        speak(auction, knowledge.bids[number])


@compiled
def offer(value: int, trumps: int) -> int:
    """Return the number of an offer."""
    return (value - OPENING) // STEP * KINDS + trumps


@compiled
def least_bid(auction: AuctionState) -> int:
    """Return the least value that is over the last offer. Past the highest, only a capot is."""
    return max(auction.value + STEP, OPENING)


@compiled
def holds_bid(auction: AuctionState) -> bool:
    """Tell whether the last offer is by the side of the seat to speak."""
    return auction.value > 0 and same_team(auction.taker, auction.turn)


@compiled
def may_bid(auction: AuctionState, bid: int) -> bool:
    """Tell whether a bid is legal."""
    if not is_offer(bid):
        doubling = OPEN_DOUBLE + auction.doubling
        answers = auction.value > 0 and holds_bid(auction) == (auction.doubling > 0)
        return bid == OPEN_PASS or (bid == doubling and answers)
    value = value_of(bid)
    offered = trumps_named(bid) < auction.kinds and (value <= auction.highest or value == CAPOT_BID)
    return offered and value > auction.value and not auction.doubling


@compiled
def speak(auction: AuctionState, bid: int) -> None:
    """Apply a legal bid."""
    seat = auction.turn
    auction.turn = seat_after(seat, 1)
    if bid == OPEN_PASS:
        auction.passes -= 1
    elif not is_offer(bid):
        auction.doubling += 1
        auction.passes = 3 if bid == OPEN_DOUBLE else 0
    else:
        trumps = trumps_named(bid)
        auction.value, auction.trumps, auction.taker = value_of(bid), trumps, seat
        auction.passes = 3
        auction.named[team_of(seat)] |= 1 << trumps
        partners = auction.shown[partner_of(seat) * KINDS + trumps]
        auction.shown[seat * KINDS + trumps] = auction.value - partners
        if not partners:
            auction.responding[partner_of(seat)] |= 1 << trumps


_FIELD_BITS = 10


def _packed(count: Callable[[Set[Rank]], Counted], cards: int) -> int:
    """Pack a suit's `Counted` into one integer, so that one sum adds up all its fields."""
    ranks = {rank for index, rank in enumerate(PLAIN_POINTS) if cards >> index & 1}
    return sum(figure << _FIELD_BITS * index for index, figure in enumerate(count(ranks)))


_ROLES = (system.as_side_suit, system.as_trumps, system.in_sans_atout, system.in_tout_atout)
_SUITS = np.array([_packed(role, cards) for role in _ROLES for cards in range(256)], np.int64)


@compiled
def _field(packed: int, index: int) -> int:
    return packed >> _FIELD_BITS * index & (1 << _FIELD_BITS) - 1


@compiled
def holds(hand: int, trumps: int) -> bool:
    """Tell whether a hand has the shape to name some trumps: length in a suit, and else none."""
    if trumps < SANS_ATOUT:
        return size(hand >> 8 * trumps & SUIT) >= system.FEWEST_TRUMPS
    longest = 0
    for suit in range(4):
        longest = max(longest, size(hand >> 8 * suit & SUIT))
    return longest < system.LONG_TRUMPS


@compiled
def counted(auction: AuctionState, hand: int, trumps: int, declarations: int) -> Counted:
    """Count a hand in some trumps, given what its declarations add."""
    total = 0
    for suit in range(4):
        role = int(suit == trumps) if trumps < SANS_ATOUT else 2 + trumps - SANS_ATOUT
        total += _SUITS[role * 256 + (hand >> 8 * suit & SUIT)]
    extras = 0 if auction.tricks_only else _field(total, 5) + declarations
    declared_tricks = system.DECLARED_SHARE * declarations // system.DECLARED_FOR_TRICKS
    return Counted(
        system.BASE + _field(total, 0) + extras,
        _field(total, 1) + extras,
        _field(total, 2) + system.DECLARED_TRICKS * declared_tricks * auction.must_end_ahead,
        _field(total, 3) if holds(hand, trumps) else 0,
        _field(total, 4),
        extras,
    )


@compiled
def declarations_worth(hand: int, declaring: int) -> int:
    """Return what a hand's declarations add. They count only in part, as a better one may show."""
    if not declaring:
        return 0
    points = declared(with_trumps(hand, 0), declaring == EVERYONE_DECLARES, IN_SUIT).points
    return points // (system.DECLARED_SHARE * STEP) * STEP


@compiled
def responds(auction: AuctionState, trumps: int) -> bool:
    """Tell whether the partner of the seat to speak named some trumps first."""
    return has(auction.responding[auction.turn], trumps)


@compiled
def side_count(auction: AuctionState, trumps: int, count: Counted) -> int:
    """Add what the seat to speak counts in some trumps to what its partner has shown."""
    partners = auction.shown[partner_of(auction.turn) * KINDS + trumps]
    return partners + (count.support if responds(auction, trumps) else count.opening)


@compiled
def reach(auction: AuctionState, trumps: int, count: Counted) -> int:
    """Return the most that may be bid: tricks stop at 162, and the rest takes belotes or runs."""
    partners = auction.shown[partner_of(auction.turn) * KINDS + trumps]
    return min(max(partners, HIGHEST) + count.extras, auction.highest)


@compiled
def are_theirs(auction: AuctionState, trumps: int) -> bool:
    """Tell whether only the opponents of the seat to speak have bid some trumps."""
    team = team_of(auction.turn)
    return has(auction.named[other_team(team)] & ~auction.named[team], trumps)


@compiled
def may_name(auction: AuctionState, trumps: int, count: Counted) -> bool:
    """Tell whether the seat to speak has the cards to name some trumps, or needs none."""
    fewest = 1 if trumps < SANS_ATOUT else system.FEWEST_TOP_CARDS
    has_cards = count.honours >= fewest and count.opening >= system.LEAST_COUNT
    return responds(auction, trumps) or (has_cards and not are_theirs(auction, trumps))


@compiled
def enough(auction: AuctionState) -> int:
    """Return the value past which a bid gains nothing for the side of the seat to speak."""
    winning = auction.winning_bid[team_of(auction.turn)]
    return (winning + STEP - 1) // STEP * STEP if auction.bid_scores else 0


@compiled
def last_chance(auction: AuctionState) -> bool:
    """Tell whether a pass would leave the opponents a contract that wins them the match."""
    theirs = auction.value > 0 and not (holds_bid(auction) or auction.doubling)
    winning = auction.winning_bid[team_of(auction.taker)]
    return theirs and auction.passes == 1 and auction.value >= winning


@compiled
def conventional_open_bid(
    auction: AuctionState, hand: int, declarations: int
) -> tuple[int, Reason]:
    """Choose a bid for the seat to speak, from its hand and what is public."""
    our_bid = holds_bid(auction)
    current_count = counted(auction, hand, auction.trumps, declarations)
    if auction.doubling:
        if not our_bid:
            return OPEN_PASS, Reason.ONLY_PASS
        spare = side_count(auction, auction.trumps, current_count) - auction.value
        if spare >= system.REDOUBLE_SURPLUS:
            return OPEN_REDOUBLE, Reason.REDOUBLE_ON_SURPLUS
        return OPEN_PASS, Reason.PASS_NO_REDOUBLE
    if our_bid and auction.value == CAPOT_BID:
        return OPEN_PASS, Reason.ONLY_PASS
    best, most = 0, 0
    for trumps in range(auction.kinds):
        count = counted(auction, hand, trumps, declarations)
        wanted = auction.value < CAPOT_BID and enough(auction) > auction.highest
        if (
            count.losers <= _covered_losers(auction, trumps)
            and wanted
            and not are_theirs(auction, trumps)
        ):
            return offer(CAPOT_BID, trumps), Reason.BID_CAPOT
        if may_name(auction, trumps, count):
            # Between equal counts, partner's trumps come first.
            merit = 2 * side_count(auction, trumps, count) + responds(auction, trumps)
            if merit > most:
                best, most = trumps, merit
    if auction.value and not our_bid and current_count.tricks >= _tricks_to_double(auction):
        return OPEN_DOUBLE, Reason.DOUBLE_ON_TRICKS
    bid, reason = _bid_in(auction, best, most // 2, counted(auction, hand, best, declarations))
    if bid == OPEN_PASS and last_chance(auction):
        return OPEN_DOUBLE, Reason.DOUBLE_FOR_MATCH
    return bid, reason


@compiled
def _covered_losers(auction: AuctionState, trumps: int) -> int:
    raised_by = auction.shown[partner_of(auction.turn) * KINDS + trumps]
    return int(raised_by >= system.RAISE_FOR_A_LOSER and not responds(auction, trumps))


@compiled
def _tricks_to_double(auction: AuctionState) -> int:
    if auction.value == CAPOT_BID:
        return 1
    needed = system.TRUMP_TRICKS if auction.trumps < SANS_ATOUT else system.TOP_TRICKS
    return needed + (auction.value < system.HIGH_BID)


@compiled
def _bid_in(auction: AuctionState, trumps: int, total: int, count: Counted) -> tuple[int, Reason]:
    """Bid in the best trumps, if the side's total in them allows."""
    least, spoke = least_bid(auction), auction.shown[auction.turn * KINDS + trumps] > 0
    most, same = min(total, reach(auction, trumps, count)), trumps == auction.trumps
    if holds_bid(auction) and (most < least or (spoke and same)):
        return OPEN_PASS, Reason.PASS_NOTHING_TO_ADD
    if holds_bid(auction) and same and auction.value >= enough(auction):
        return OPEN_PASS, Reason.PASS_ENOUGH
    if most < least:
        return OPEN_PASS, Reason.PASS_NO_OPENING if most < OPENING else Reason.PASS_TOO_HIGH
    most = min(most, max(enough(auction), least))
    if spoke:
        return offer(least, trumps), Reason.COMPETE
    if responds(auction, trumps):
        return offer(most, trumps), Reason.RAISE_PARTNER
    worth = min(total - system.RESERVE, most)
    both_honours = trumps < SANS_ATOUT and count.honours == 2
    if both_honours and max(least, worth) <= system.STRONG_OPENING <= most:
        return offer(system.STRONG_OPENING, trumps), Reason.OPEN_BOTH_HONOURS
    if worth > least:
        return offer(worth, trumps), Reason.OPEN_ON_COUNT
    if least > OPENING:
        return offer(least, trumps), Reason.OVERCALL
    if trumps < SANS_ATOUT:
        return offer(OPENING, trumps), Reason.OPEN_ONE_HONOUR
    reason = Reason.OPEN_SANS_ATOUT if trumps == SANS_ATOUT else Reason.OPEN_TOUT_ATOUT
    return offer(OPENING, trumps), reason


@compiled
def system_bid(auction: AuctionState, trumps: int, count: Counted) -> int:
    """Return the bid that the system allows in some trumps, or a pass."""
    if not may_name(auction, trumps, count):
        return OPEN_PASS
    return _bid_in(auction, trumps, side_count(auction, trumps, count), count)[0]


@compiled
def _strength_for(auction: AuctionState, hand: int, declaring: int, bid: int) -> int:
    """Return the count, or for a double the tricks, that justifies a bid."""
    trumps = trumps_named(bid) if is_offer(bid) else auction.trumps
    count = counted(auction, hand, trumps, declarations_worth(hand, declaring))
    return count.tricks if bid == OPEN_DOUBLE else side_count(auction, trumps, count)


@entry
def advise_open_bid(knowledge: Knowledge, auction: AuctionState) -> tuple[int, int, int]:
    """Return the conventional bid, its reason, and the cards that counted towards it."""
    hand, declaring = knowledge.hand, knowledge.terms.declaring
    set_auction(auction, knowledge, knowledge.spoken)
    bid, reason = conventional_open_bid(auction, hand, declarations_worth(hand, declaring))
    cards = hand if reason == Reason.BID_CAPOT else 0
    if bid != OPEN_PASS:
        whole = _strength_for(auction, hand, declaring, bid)
        for card in range(32):
            if _strength_for(auction, hand & ~(1 << card), declaring, bid) < whole:
                cards |= 1 << card
    return bid, reason.value, cards


# The odds of the bids in an open auction

CERTAIN = 1 << 16
"""A probability of 1, in the units of `open_bids_odds`."""
_STRICT_BIDDER, _LOOSE_BIDDER = 95, 30
"""The chance in 100 that each kind of player makes a bid by the system, and not by feel."""
_DOUBLES_WITH = 50
"""What a hand that doubles by feel would add to the bid, if it were its partner's."""
_BID_CHANCES = np.array([2, 4, 8, 16, 32, 65, 130, 270, 500, 720, 870, 950], np.int64)
"""The chance in 1,000 that a player makes a bid, by tens from 80 too little to 30 to spare."""
_NO_SURPLUS = 8
"""The index in `_BID_CHANCES` of a hand that counts just enough."""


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
    """Return by how much the side's count in some trumps exceeds a bid's value."""
    count = counted(auction, hand, trumps, declarations)
    spare = side_count(auction, trumps, count) - min(value, auction.highest + 2 * STEP)
    return spare if may_name(auction, trumps, count) else spare - STEP


@compiled
def _by_feel(auction: AuctionState, hand: int, declarations: int, bid: int) -> int:
    """Return the chance in 1,000 of a bid, from a player who bids higher with a stronger hand."""
    if bid == OPEN_DOUBLE:
        return _bid_chance(counted(auction, hand, auction.trumps, 0).support - _DOUBLES_WITH)
    if bid == OPEN_REDOUBLE:
        needed = auction.value + system.REDOUBLE_SURPLUS // 2
        return _bid_chance(_surplus(auction, hand, declarations, auction.trumps, needed))
    if bid != OPEN_PASS:
        surplus = _surplus(auction, hand, declarations, trumps_named(bid), value_of(bid))
        return _bid_chance(surplus) // 2
    if auction.doubling or auction.value >= auction.highest:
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
        conventional = 1000 * (conventional_open_bid(auction, hand, declarations)[0] == bid)
        by_feel = _by_feel(auction, hand, declarations, bid)
        strict = (
            strict * (_STRICT_BIDDER * conventional + (100 - _STRICT_BIDDER) * by_feel) // 100_000
        )
        loose = loose * (_LOOSE_BIDDER * conventional + (100 - _LOOSE_BIDDER) * by_feel) // 100_000
    return max((strict + loose) >> 9, 1)
