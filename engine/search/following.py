"""The conventional card to a trick that has been led, and the rules on discards."""

from engine.search import bits
from engine.search.bits import above, has, highest, lowest, size, suit_of, under, without_lowest
from engine.search.compiling import compiled
from engine.search.position import (
    DIRECT,
    NO_SIGNAL,
    SAFE_RISK,
    Position,
    capot_at_stake,
    guards,
    has_no_trick,
    is_defending,
    may_hold,
    opponents_may_hold,
    partner_is_winning,
    risk,
    signal_suits,
    surest,
    team_of,
)
from engine.search.reasons import Advice, Reason

FEWEST_TO_SIGNAL = 3
"""With fewer cards in hand, partner will have no choice of lead left for a signal to guide."""
CAPOT_THREAT = 4
"""With this many cards in hand and no trick, a capot is a real threat."""
_HIGH_BUT_BEATABLE = bits.TENS | bits.TRUMP_NINE | bits.TRUMP_ACE | bits.TRUMP_TEN
"""The cards that are worth much, and can still be beaten in their suit."""

# Risks are chances in 100 that an opponent takes the trick.
_MAX_RISK = 50
"""The most at which a card is played in order to win the trick."""
_HOPELESS_RISK = 90
_PARTNER_AT_RISK, _MIN_RISK_SAVED = 45, 25
"""Partner's card is overtaken if its risk is over the first, and falls by more than the second."""
_WORTH_A_RUFF = 6
"""The points from which partner's trick is worth protecting with a trump."""

# The costs of parting with a card, in quarter points, were tuned by self-play.
_MASTER_TRUMP, _MASTER = 120, 26
_SPARE_MASTER, _UNOPPOSED_MASTER, _RUFFABLE_TEN = -20, -10, -10
_LOW_TRUMP, _SECOND_BEST_TRUMP = 20, 80
_BARES_TEN, _GUARD, _MAKES_VOID = 50, 8, -14
_READS_AS_SIGNAL, _PROMISES_MISSING_TEN = 8, 20
_CAPOT_GUARD, _GUARD_AGAINST_LEADER = 60, 100


@compiled
def follow(position: Position, hand: int, cards: int) -> Advice:
    """Choose among several legal cards."""
    winners = cards & bits.beating(position.best, bits.TRUMPS)
    if partner_is_winning(position) and winners != cards:
        return _follow_partner(position, hand, cards)
    if winners & bits.TRUMPS and position.led != bits.TRUMPS:
        return _ruff(position, hand, winners)
    if winners:
        return _try_to_win(position, hand, cards, winners)
    return _least_missed(position, hand, cards, Reason.GIVE_NOTHING)


@compiled
def _ruff(position: Position, hand: int, winners: int) -> Advice:
    """Choose among the trumps that would head the trick."""
    low = lowest(winners)
    if risk(position, hand, low) > SAFE_RISK and (
        position.stake >= bits.HIGH_POINTS or capot_at_stake(position)
    ):
        card, card_risk = surest(position, hand, winners)
        if card != low and card_risk <= SAFE_RISK:
            return card, Reason.RUFF_HIGH, 1 << card
    beatable_later = (
        winners & _HIGH_BUT_BEATABLE & above(low) & under(opponents_may_hold(position, hand))
    )
    few_trumps = size(hand & bits.TRUMPS) <= (3 if is_defending(position) else 2)
    if beatable_later and few_trumps and not capot_at_stake(position):
        card = highest(beatable_later)
        if risk(position, hand, card) <= SAFE_RISK:
            return card, Reason.WIN_AND_BANK, 1 << card
    return low, Reason.RUFF_LOW, 1 << low


@compiled
def exposed_tens(position: Position, hand: int) -> int:
    """Return the ten of the suit led, if an opponent still to play may hold its ace."""
    if position.placed == 3 or capot_at_stake(position):
        return 0
    # Shifting down a bit turns each ace into its ten.
    return hand & bits.TENS & position.led & may_hold(position, hand, position.turn + 1) >> 1


@compiled
def _try_to_win(position: Position, hand: int, cards: int, winners: int) -> Advice:
    """Follow suit, holding a card that can head the trick."""
    low, top = lowest(cards), highest(winners)
    winners &= ~exposed_tens(position, hand)
    if not winners:
        return low, Reason.HOLD_BACK, 1 << top
    cheap = lowest(winners)
    card, card_risk = surest(position, hand, winners)
    # In trumps, second hand doesn't spend its best on a trick with nothing in it.
    wasted = (
        bits.is_trump(card)
        and position.placed == 1
        and position.stake + bits.points(cheap) < bits.HIGH_POINTS
    )
    if card_risk <= _MAX_RISK and (not wasted or card == cheap or capot_at_stake(position)):
        beatable_later = (
            winners & _HIGH_BUT_BEATABLE & above(card) & under(opponents_may_hold(position, hand))
        )
        if beatable_later and position.placed == 3 and not capot_at_stake(position):
            return highest(beatable_later), Reason.WIN_AND_BANK, 1 << highest(beatable_later)
        return card, Reason.WIN_CHEAPLY, 1 << card
    if (
        cheap == low
        or bits.points(cheap) < bits.HIGH_POINTS
        or card_risk < _HOPELESS_RISK
        or capot_at_stake(position)
    ):
        return cheap, Reason.TRY_TO_WIN, 1 << cheap
    return low, Reason.HOLD_BACK, 1 << cheap


@compiled
def _follow_partner(position: Position, hand: int, cards: int) -> Advice:
    """Play to a trick that partner is winning."""
    risk_now = risk(position, hand, position.best)
    winners = cards & bits.beating(position.best, bits.TRUMPS) & ~exposed_tens(position, hand)
    if (
        risk_now > _PARTNER_AT_RISK
        and winners
        and (hand & position.led or position.stake >= _WORTH_A_RUFF or capot_at_stake(position))
    ):
        card, risk_after = surest(position, hand, winners)
        if risk_after <= _MAX_RISK and risk_now - risk_after > _MIN_RISK_SAVED:
            return card, Reason.PROTECT_TRICK, 1 << position.best
    safe = risk_now <= SAFE_RISK
    if cards & bits.PLAIN and not hand & position.led:
        cards &= bits.PLAIN
        signal = _signal(position, hand, safe)
        if signal[0] >= 0:
            return signal
    if not safe:
        return _least_missed(position, hand, cards, Reason.PARTNER_UNSAFE)
    return _add_points(position, hand, cards & ~exposed_tens(position, hand))


@compiled
def _signal(position: Position, hand: int, safe: bool) -> Advice:
    """Return a discard that asks for a suit, or -1: it is too late, or a ten comes first."""
    if position.agreed[team_of(position.turn)] == NO_SIGNAL:
        return -1, Reason.CALL_SUIT, 0
    tens = hand & bits.TENS & under(opponents_may_hold(position, hand))
    # A ten with a guard can wait.
    ten_to_save = safe and tens & ~bits.suits_of(hand ^ tens) != 0
    if not position.signalled[position.turn] and size(hand) > FEWEST_TO_SIGNAL and not ten_to_save:
        aces = hand & bits.ACES & (hand << 1)  # Those whose ten it holds.
        if aces and safe and not capot_at_stake(position):
            return lowest(aces), Reason.SHOW_TEN, 1 << (lowest(aces) - 1)
        signals = hand & bits.LOW & signal_suits(position, hand & bits.ACES)
        if signals:
            card = lowest(signals)
            return card, Reason.CALL_SUIT, bits.ACES & signal_suits(position, 1 << card)
    return -1, Reason.CALL_SUIT, 0


@compiled
def _add_points(position: Position, hand: int, cards: int) -> Advice:
    """Add points to partner's safe trick, preferably from a plain suit."""
    theirs = opponents_may_hold(position, hand)
    choice, best = -1, -1000
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        per_point = 0 if capot_at_stake(position) else 2 if bits.is_trump(card) else 6
        merit = per_point * bits.points(card) - _cost_of_losing(position, hand, theirs, card)
        if merit > best:
            choice, best = card, merit
    return (
        choice,
        Reason.LOAD_PARTNER if bits.points(choice) else Reason.LEAVE_TO_PARTNER,
        1 << choice,
    )


@compiled
def _least_missed(position: Position, hand: int, cards: int, reason: Reason) -> Advice:
    """Play the card that is least missed."""
    if cards & suit_of(lowest(cards)) == cards:
        return lowest(cards), reason, 1 << lowest(cards)
    theirs = opponents_may_hold(position, hand)
    fears_capot = has_no_trick(position)
    winners_cards = 0
    if fears_capot and size(hand) <= CAPOT_THREAT and not partner_is_winning(position):
        winners_cards = may_hold(position, hand, position.winner)
    choice, least, cheapest, cheapest_cost = -1, 1000, -1, 1000
    while cards:
        card = lowest(cards)
        cards &= ~suit_of(card)
        cost = 4 * bits.points(card) + _cost_of_losing(position, hand, theirs, card)
        if cost < cheapest_cost:
            cheapest, cheapest_cost = card, cost
        if fears_capot and guards(hand, theirs, card):
            cost += _CAPOT_GUARD
        if winners_cards and guards(hand, winners_cards, card):
            cost += _GUARD_AGAINST_LEADER
        if cost < least:
            choice, least = card, cost
    if choice != cheapest:
        return choice, Reason.KEEP_GUARD, hand & suit_of(cheapest)
    return choice, reason, 1 << choice


@compiled
def _cost_of_losing(position: Position, hand: int, theirs: int, card: int) -> int:
    """Estimate, in quarter points, what is lost by no longer holding a card."""
    bit, cards = 1 << card, hand & suit_of(card)
    cost = 0
    if not theirs & above(card):
        cost += _MASTER_TRUMP if bits.is_trump(card) else _MASTER + 4 * bits.points(card)
        cost += _SPARE_MASTER * (size(cards & ~under(theirs)) > 1)
        cost += _UNOPPOSED_MASTER * (theirs & suit_of(card) == 0)
        if bit & bits.TENS & position.led and theirs & bits.TRUMPS:
            # The next round of this suit may well be ruffed.
            cost += _RUFFABLE_TEN
    elif bits.is_trump(card):
        second_best = card == highest(cards) and size(theirs & above(card)) == 1
        cost += _LOW_TRUMP + _SECOND_BEST_TRUMP * second_best
    elif size(cards) == 2 and cards & bits.TENS & ~bit & under(theirs):
        cost += _BARES_TEN
    elif guards(hand, theirs, card):
        cost += _GUARD
    if not bits.is_trump(card) and not bit & position.led:
        if size(cards) == 1 and hand & bits.TRUMPS:
            cost += _MAKES_VOID
        if partner_is_winning(position) and position.agreed[team_of(position.turn)] != NO_SIGNAL:
            # A signal that it doesn't mean would mislead partner.
            if bit & bits.LOW and not position.signalled[position.turn]:
                cost += _READS_AS_SIGNAL
            if bit & bits.ACES and not hand & (bit >> 1):
                cost += _PROMISES_MISSING_TEN
    return cost


# Discards


@compiled
def false_signals(position: Position, hand: int) -> int:
    """Return the discards on partner's trick that would promise what a hand doesn't hold."""
    rules, agreed = position.rules, position.agreed[team_of(position.turn)]
    if agreed == NO_SIGNAL:
        return 0
    unseen = position.left & ~hand
    # An ace promises its ten, the next bit down.
    cards = bits.ACES & unseen << 1 if rules.kind == bits.IN_SUIT else 0
    if not position.signalled[position.turn]:
        masters = hand & ~under(unseen)
        wanted = signal_suits(position, masters)
        if agreed == DIRECT:
            # A suit's only master can't be both thrown and promised.
            wanted &= ~masters | bits.suits_of(masters & under(masters))
        cards |= rules.worthless & signal_suits(position, bits.PACK) & ~wanted
    return hand & cards


@compiled
def honest_discards(position: Position, hand: int, cards: int) -> int:
    """Drop the false signals from some legal cards, unless that costs a master or a ten."""
    misleading = false_signals(position, hand) & cards
    if not misleading or size(hand) < FEWEST_TO_SIGNAL:
        return cards
    trumps = position.rules.trumps
    spare = cards & ~misleading & ~trumps & under(position.left & ~hand)
    if risk(position, hand, position.best) > SAFE_RISK:
        return spare & ~bits.SECONDS | cards & trumps if spare & ~bits.SECONDS else cards
    return cards & ~misleading if spare else cards


@compiled
def last_stopper(position: Position, hand: int) -> int:
    """Of two cards, return a master that is the likelier to stop the opponent on lead, or -1."""
    one, other = lowest(hand), highest(hand)
    masters = hand & ~under(opponents_may_hold(position, hand))
    winners_cards = may_hold(position, hand, position.winner)
    stops, other_stops = size(winners_cards & suit_of(one)), size(winners_cards & suit_of(other))
    stopper = one if stops > other_stops else other
    if stops != other_stops and has(masters, stopper):
        return stopper if masters == hand or not min(stops, other_stops) else -1
    return -1
