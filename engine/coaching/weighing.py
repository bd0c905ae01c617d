"""Whether one move does better than another in the imagined deals, and which gains explain it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.coaching.auction import reaches_target, standing
from engine.coaching.gains import ON_THIS_TRICK, RESULTS, Gain, GainKind
from engine.coaching.outcomes import ByDeal, CardOutcomes, Outcomes
from engine.coaching.prospects import Outlook, prospect_of
from engine.coaching.second_judge import Leaning
from engine.game.cards import Card, Suit
from engine.game.moves import DOUBLE, PASS, REDOUBLE, Offer
from engine.game.scoring import LAST_TRICK_POINTS
from engine.game.trick import Play, Trick
from engine.players import Agreement, Convention
from engine.players.book import breach

_STANDARD_ERRORS = 2
"""How many standard errors a difference must come to."""
_LEAST_SHARE = 0.03
_LEAST_CARD, _LEAST_BID = 1, 4
"""The margin under which two moves are about as good as each other."""
_PLAYABLE_FACTOR = 5
"""If the other move is ahead by this many times that margin, the two are not close."""
_SIGNALS = {
    Convention.GIVE_CALL: GainKind.GIVES_CALL,
    Convention.TRUE_CALL: GainKind.AVOIDS_FALSE_CALL,
    Convention.ANSWER_CALL: GainKind.ANSWERS_CALL,
}
_TRICK_POINTS = 10
"""What a trick is taken to be worth, where its cards aren't known."""
_THIS_TRICK_WEIGHT = 1.6
"""Multiplies a gain on the current trick, which is the easiest for a player to see."""
_OWN_CARD_WEIGHT = 2.4
"""Multiplies a gain on the current trick that concerns one of the two cards compared."""
_SOMETIMES, _LIKELY = 0.3, 0.6
_MORE_TRICKS_WON = 0.15
"""How much more often a card must win the trick on the table for that to be its point."""
_MANY_POINTS = 10
"""The card points that are worth telling of, when no one card or trick accounts for them."""
_LEAST_SHARE_OF_GAP = 0.25
"""The share of the gap in margin that a contract or a capot must account for."""
_BID_SOMETIMES = 0.15
"""How often a side must end with the contract for its chances to be spoken of."""
_ABOUT_HALF, _NEARLY_SURE = 0.45, 0.75
_CLEARLY_MORE = 1.08
"""How many times as much a made contract must pay for that to be a reason."""


class Weighed(NamedTuple):
    weight: float
    """Roughly how much of the gap between the moves it accounts for."""
    gain: Gain


def mean(figures: ByDeal) -> float:
    return float(figures.mean()) if len(figures) else 0.0


def mean_difference(first: ByDeal, second: ByDeal) -> tuple[float, float]:
    """Return the mean difference over the same deals, and its standard error."""
    differences = first.astype(float) - second
    return mean(differences), float(differences.std() / len(differences) ** 0.5)


def more_often(first: ByDeal, second: ByDeal) -> float:
    """Return how much more often the first happens, or 0 if chance could account for that."""
    share, error = mean_difference(first, second)
    return share if share >= max(_STANDARD_ERRORS * error, _LEAST_SHARE) else 0.0


def ranked(found: Iterable[Weighed]) -> list[Weighed]:
    """List those that weigh anything and that a player would notice, the heaviest first."""
    told = (one for one in found if one.weight > 0 and one.gain.telling)
    return sorted(told, key=lambda one: -one.weight)


def between_cards(
    better: CardOutcomes, other: CardOutcomes, agreement: Agreement, second_judge: Leaning
) -> tuple[bool, list[Gain]]:
    """Tell whether both judges find the first card better, and what there is to say."""
    outscores, gains = _outscores(better, other, _LEAST_CARD), []
    if confirmed := outscores and second_judge is Leaning.FOR:
        gains = _for_the_match(better, other, card_gains(better, other))
    if not gains and second_judge is not Leaning.AGAINST and _takes_more_points(better, other):
        # These are there to be counted, so the second judge need only not object.
        seen = ranked(_on_this_trick(better, other))
        gains = [one.gain for one in seen if one.gain.kind in ON_THIS_TRICK][:1]
        confirmed = confirmed or bool(gains)
    view = better.view
    left = None if breach(view, better.move, agreement) else breach(view, other.move, agreement)
    if left is Convention.GIVE_CALL and not _signals(better, agreement):
        # The better card may keep this convention by saving a ten, which is no signal.
        left = None
    if left is Convention.TRUE_CALL and prospect_of(view, better.move, agreement.call).misleads:
        left = None
    if left in _SIGNALS:
        return confirmed, [*gains[:1], Gain(_SIGNALS[left])]
    if gains:
        return confirmed, gains
    if (better.card_points == other.card_points).all() and (better.margin == other.margin).all():
        return False, [Gain(GainKind.SAME)]
    if left:
        return confirmed, [Gain(GainKind.KEEPS_CONVENTION, convention=left)]
    return False, [] if outscores else _level(better, other, _LEAST_CARD, second_judge)


def between_bids(
    better: Outcomes, other: Outcomes, second_judge: Leaning
) -> tuple[bool, list[Gain]]:
    """Tell whether both judges find the first bid better, and what there is to say."""
    outscores = _outscores(better, other, _LEAST_BID)
    confirmed = outscores and second_judge is Leaning.FOR
    if confirmed and (gains := _for_the_match(better, other, bid_gains(better, other))):
        return True, gains
    level = [] if outscores else _level(better, other, _LEAST_BID, second_judge)
    return False, _chances_alone(better, other, level) or level


def is_ahead(better: Outcomes, other: Outcomes) -> bool:
    """Tell whether the first judge finds a gain, which the second must then check."""
    if isinstance(better, CardOutcomes) and isinstance(other, CardOutcomes):
        return _outscores(better, other, _LEAST_CARD) or _takes_more_points(better, other)
    return _outscores(better, other, _LEAST_BID)


def _takes_more_points(better: CardOutcomes, other: CardOutcomes) -> bool:
    """Tell whether a card brings in more card points, at no cost to the deal's score."""
    points, error = mean_difference(better.card_points, other.card_points)
    return points >= max(1, _STANDARD_ERRORS * error) and not _outscores(other, better, _LEAST_CARD)


def _outscores(better: Outcomes, other: Outcomes, least: int) -> bool:
    gap, error = mean_difference(better.utility, other.utility)
    return gap >= max(least, 1.5 * error)


def _for_the_match(better: Outcomes, other: Outcomes, gains: list[Gain]) -> list[Gain]:
    if not gains or mean(better.margin - other.margin) > 0:
        return gains
    # Only the fate of a contract can matter more than the points.
    decisive = gains[-1].kind in RESULTS or not better.view.contract
    return [gains[-1], Gain(GainKind.FOR_THE_MATCH)] if decisive else []


def _level(better: Outcomes, other: Outcomes, least: int, second_judge: Leaning) -> list[Gain]:
    """Say that the other move is no worse, as the first judge finds, unless the second objects."""
    if second_judge is Leaning.FOR:
        return []
    close = second_judge is Leaning.NEITHER and not _outscores(
        other, better, _PLAYABLE_FACTOR * least
    )
    return [Gain(GainKind.CLOSE if close else GainKind.PLAYABLE)]


def _signals(outcomes: CardOutcomes, agreement: Agreement) -> bool:
    prospect = prospect_of(outcomes.view, outcomes.move, agreement.call)
    return bool(prospect.asks or prospect.promises) and not prospect.misleads


# Cards. Weights are in card points.


def card_gains(better: CardOutcomes, other: CardOutcomes) -> list[Gain]:
    """Return how the better card gains, and then what that does to the contract or a capot."""
    means = [*_on_this_trick(better, other), *_cards(better, other), *_later(better, other)]
    found, gap = ranked(means)[:1], mean(better.margin - other.margin)
    results = ranked(_results(better, other))[:1]
    found += [one for one in results if one.weight >= _LEAST_SHARE_OF_GAP * gap or not found]
    if found := found or ranked(_more_tricks(better, other))[:1]:
        return [one.gain for one in found]
    points = round(mean(better.card_points - other.card_points))
    return [Gain(GainKind.MORE_POINTS, points=points)] if points >= _MANY_POINTS else []


def _compared(kind: GainKind, value: float, first: ByDeal, second: ByDeal) -> Weighed:
    return Weighed(value * more_often(first, second), Gain(kind, mean(first), mean(second)))


def _any_trick(tricks: ByDeal) -> ByDeal:
    return np.asarray(tricks.any(axis=1))


def _trick(outcomes: CardOutcomes) -> Trick:
    assert outcomes.view.seat
    return outcomes.view.trick_with(Play(outcomes.view.seat, outcomes.move))


def _points(outcomes: CardOutcomes, card: Card) -> int:
    return card.points(_trick(outcomes).trumps)


def _surely(outcomes: CardOutcomes, outlook: Outlook) -> bool:
    return prospect_of(outcomes.view, outcomes.move).outlook is outlook


def _on_this_trick(better: CardOutcomes, other: CardOutcomes) -> Iterator[Weighed]:
    view, wins, would_win = better.view, better.won[:, 0], other.won[:, 0]
    points, fewer = _points(better, better.move), _points(other, other.move)
    more_wins, stake = more_often(wins, would_win), mean(better.trick_gain(other))
    if view.trick is None:
        yield from _on_leading(better, other, stake)
    elif more_wins >= _MORE_TRICKS_WON:
        gain = Gain(GainKind.WINS_TRICK, mean(wins), mean(would_win))
        if _surely(better, Outlook.SURE) and _surely(other, Outlook.LOST):
            gain = Gain(GainKind.TAKES_TRICK, points=_trick(better).points)
        yield Weighed(_THIS_TRICK_WEIGHT * max(stake, more_wins * _TRICK_POINTS / 2), gain)
    elif points > fewer + 1 and mean(wins) >= _LIKELY:
        lost = ~other.home(better.move)
        gain = Gain(GainKind.LOADS_LIKELY, mean(wins), points=points, fewer=fewer)
        if _surely(better, Outlook.SURE):
            gain = replace(gain, kind=GainKind.LOADS_IN_TIME, often=mean(lost))
            if mean(lost) < _SOMETIMES:
                gain = replace(gain, kind=GainKind.LOADS, often=None)
        # When the points come home either way, they leave room for more on a later trick.
        banked = max(more_often(wins, ~lost), 0.3 * mean(wins) * (mean(lost) >= 0.05))
        yield Weighed(_OWN_CARD_WEIGHT * points * banked, gain)
    if fewer > points and (saved := more_often(~would_win, ~better.home(other.move))):
        yield Weighed(_OWN_CARD_WEIGHT * fewer * saved, _thrown_away(better, other))
    spare = more_often(better.won.sum(axis=1), other.won.sum(axis=1))
    later = better.wins_later(other.move)
    if mean(later) >= _SOMETIMES and view.trick and abs(mean(wins) - mean(would_win)) < 0.1:
        weight = _OWN_CARD_WEIGHT * _TRICK_POINTS * min(spare, mean(later))
        yield Weighed(weight, Gain(GainKind.KEEPS_WINNER, mean(later)))


def _on_leading(better: CardOutcomes, other: CardOutcomes, stake: float) -> Iterator[Weighed]:
    ruffs = [(one.ruffed & one.by_partner)[:, 0] for one in (better, other)]
    if mean(ruffs[0]) >= _SOMETIMES:
        yield _compared(GainKind.PARTNER_RUFFS, _THIS_TRICK_WEIGHT * stake, *ruffs)
    forced = [(one.ruffed & ~one.won)[:, 0] for one in (better, other)]
    defending = not better.ours[0]
    if defending and mean(forced[0]) >= _LIKELY and _points(better, better.move) < _TRICK_POINTS:
        yield _compared(GainKind.FORCES_RUFF, _TRICK_POINTS / 2, *forced)


def _thrown_away(better: CardOutcomes, other: CardOutcomes) -> Gain:
    """Tell how the other card is lost on this trick."""
    lost, kept = ~other.won[:, 0], better.home(other.move)
    points = _points(other, other.move)
    if _surely(other, Outlook.LOST):
        return Gain(GainKind.GIVES, mean(kept), points=points)
    ways: list[tuple[GainKind, ByDeal, Card | None]] = []
    if _trick(other).best.card == other.move and other.move.suit is not other.view.trumps:
        ways.append((GainKind.EXPOSES_TO_RUFF, lost & other.ruffed[:, 0], None))
    winners = other.best_on_this_trick()
    ((card, _),) = Counter(winners[lost].tolist()).most_common(1)
    # A card that is on the table already beats it for certain, so it has no odds to tell.
    still_out = all(play.card != other.pack[card] for play in _trick(other).plays)
    if other.pack[card].suit is other.move.suit and still_out:
        ways.append((GainKind.EXPOSES, lost & (winners == card), other.pack[card]))
    for kind, way, by in ways:
        if mean(way) >= 0.75 * mean(lost) and more_often(way, ~kept):
            return Gain(kind, mean(way), mean(~kept), by, points)
    return Gain(GainKind.GIVES_LIKELY, mean(lost), mean(~kept), points=points)


def _cards(better: CardOutcomes, other: CardOutcomes) -> Iterator[Weighed]:
    view = better.view
    for card in view.hand:
        # A king or a queen seldom accounts for a deal, though it may follow the card that does.
        if (points := _points(better, card)) < 9 and card != better.move:
            continue
        left = [one for one in view.hand if one.suit is card.suit and one != other.move]
        if card == better.move:
            if _trick(better).best.card != card:
                continue
            kind = GainKind.CASHES
        else:
            kind = (
                GainKind.GUARDS
                if left == [card] and other.move.suit is card.suit
                else GainKind.SAVES
            )
        weight, gain = _compared(kind, points, better.home(card), other.home(card))
        yield Weighed(
            weight * (_THIS_TRICK_WEIGHT if kind is GainKind.GUARDS else 1),
            replace(gain, card=card),
        )


def _later(better: CardOutcomes, other: CardOutcomes) -> Iterator[Weighed]:
    view = better.view
    yield _compared(GainKind.LAST_TRICK, LAST_TRICK_POINTS, better.won[:, -1], other.won[:, -1])
    suffered = [one.ruffed & ~one.won for one in (other, better)]
    would_be, still = (_any_trick(ruffs) for ruffs in suffered)
    if more_often(would_be, still):
        lost = (other.plain_points * suffered[0] - better.plain_points * suffered[1]).sum(axis=1)
        draws = view.trick is None and better.move.suit is view.trumps is not other.move.suit
        kind, value = GainKind.AVOIDS_RUFF, 0.5
        if draws and better.ours[0]:
            kind, value = GainKind.DRAWS_TRUMPS, 2 * _THIS_TRICK_WEIGHT
        gain = Gain(kind, mean(would_be), mean(still))
        yield Weighed(value * mean(lost), gain)
    made = [_any_trick(one.ruffed & one.won) for one in (better, other)]
    if view.trick is None or _trick(other).best.card != other.move:
        yield _compared(GainKind.RUFFS_LATER, _TRICK_POINTS / 2, *made)


def _more_tricks(better: CardOutcomes, other: CardOutcomes) -> Iterator[Weighed]:
    won = [one.won.sum(axis=1) for one in (better, other)]
    for count in range(1, better.won.shape[1] + 1):
        weight, gain = _compared(
            GainKind.MORE_TRICKS, _TRICK_POINTS, won[0] >= count, won[1] >= count
        )
        yield Weighed(weight, replace(gain, points=count))


def _results(better: CardOutcomes, other: CardOutcomes) -> Iterator[Weighed]:
    """Weigh the contract and the capots, by the margin that changes hands with them."""
    view = better.view
    assert view.seat
    winners = {trick.winner.team for trick in view.tricks}
    events = [(GainKind.MAKES, better.made, other.made)]
    if mean(other.made) >= _NEARLY_SURE:
        events.append((GainKind.RISKS_CONTRACT, other.fell, better.fell))
    if not better.ours[0]:
        events = [(GainKind.BEATS, better.fell, other.fell)]
    if view.seat.team.other not in winners:
        events.append((GainKind.MAKES_CAPOT, ~_any_trick(~better.won), ~_any_trick(~other.won)))
    if view.seat.team not in winners:
        events.append((GainKind.AVOIDS_CAPOT, ~_any_trick(other.won), ~_any_trick(better.won)))
    for kind, first, second in events:
        swing = mean(abs(better.margin - other.margin)[first != second])
        yield _compared(kind, swing, first, second)


# Bids. Weights are in points of margin.


def bid_gains(better: Outcomes, other: Outcomes) -> list[Gain]:
    """Return how often the contract is made or falls, and then what else makes the difference."""
    chances = next(_chances(better, other), None)
    others = ranked(_others(better, other))[:1]
    if chances is None:
        return [one.gain for one in others]
    if chances.kind is GainKind.DOUBLE_LOSES:
        return [chances]
    if chances.kind is GainKind.BID_MADE and _names_trumps(other) and not others:
        # The other bid is made as often, so the chances alone would explain nothing.
        return []
    gap = mean(better.margin - other.margin)
    enough = chances.kind in (
        GainKind.BID_SAFER,
        GainKind.BID_FALLS,
        GainKind.BID_COSTS,
    ) or not _names_trumps(better)
    return [chances, *(one.gain for one in others if not enough or one.weight >= gap / 2)]


def _chances_alone(better: Outcomes, other: Outcomes, level: list[Gain]) -> list[Gain]:
    """Give a bid's odds against a pass. It is called close only if the odds are too."""
    bid, passed = (other, better) if better.move is PASS else (better, other)
    if not (passed.move is PASS and _names_trumps(bid) and _often_takes(bid)):
        return []
    made = _share_made(bid)
    if made < _ABOUT_HALF:
        falls = mean(bid.fell[bid.ours])
        return [Gain(GainKind.UNLIKELY_BID, falls)] if bid is other else []
    if made < _NEARLY_SURE and level == [Gain(GainKind.CLOSE)]:
        return [Gain(GainKind.CLOSE_BID, made)]
    return [Gain(GainKind.BID_MADE, made)] if bid is better else []


def _leaves_partners_bid(outcomes: Outcomes) -> bool:
    view = outcomes.view
    last_offer = standing(view.auction)
    return bool(last_offer and view.seat and last_offer.taker.team is view.seat.team)


def _wins_the_match(outcomes: Outcomes) -> bool:
    """Tell whether a call leaves its side a contract that needs to pay no more."""
    view, bid = outcomes.view, outcomes.move
    assert not isinstance(bid, Card)
    ours = isinstance(bid, Offer) or _leaves_partners_bid(outcomes)
    contract = standing(view.auction.bid(bid))
    return ours and contract is not None and reaches_target(view, contract)


def _names_trumps(outcomes: Outcomes) -> bool:
    return isinstance(outcomes.move, Suit | Offer)


def _often_takes(outcomes: Outcomes) -> bool:
    return mean(outcomes.ours) >= _BID_SOMETIMES


def _share_made(outcomes: Outcomes) -> float:
    return mean(outcomes.made[outcomes.ours])


def _margin(outcomes: Outcomes, when: ByDeal) -> float:
    return mean(outcomes.margin[when])


def _chances(better: Outcomes, other: Outcomes) -> Iterator[Gain]:
    """Yield what can be said of the contract's chances, the most telling first."""
    if better.move is DOUBLE:
        yield Gain(GainKind.DOUBLE_WINS, mean(better.fell))
    if better.move is REDOUBLE:
        yield Gain(GainKind.REDOUBLE_WINS, mean(better.made))
    if other.move is DOUBLE:
        yield Gain(GainKind.DOUBLE_LOSES, mean(other.made))
    if other.move is REDOUBLE:
        yield Gain(GainKind.REDOUBLE_LOSES, mean(other.fell))
    both = all(
        _often_takes(one) and (_names_trumps(one) or _leaves_partners_bid(one))
        for one in (better, other)
    )
    safer = Gain(GainKind.BID_SAFER, _share_made(better), _share_made(other))
    if both and safer.telling:
        yield safer
    if _names_trumps(better) and _often_takes(better):
        if _share_made(better) >= _ABOUT_HALF:
            yield Gain(GainKind.BID_MADE, _share_made(better))
        elif _margin(better, better.ours) > _margin(other, better.ours):
            yield Gain(GainKind.BID_SACRIFICE, mean(better.fell[better.ours]))
    if _names_trumps(other) and _often_takes(other):
        falls = mean(other.fell[other.ours])
        won, lost = (_margin(other, other.ours & end) for end in (other.made, other.fell))
        if falls >= _BID_SOMETIMES:
            yield Gain(
                GainKind.BID_COSTS if falls < _ABOUT_HALF and -lost > won else GainKind.BID_FALLS,
                falls,
            )


def _others(better: Outcomes, other: Outcomes) -> Iterator[Weighed]:
    gained = better.margin - other.margin

    def compared(kind: GainKind, first: ByDeal, second: ByDeal) -> Weighed:
        tells = mean(first) >= _BID_SOMETIMES and more_often(first, second)
        weight = mean(gained * (first != second)) if tells else 0
        return Weighed(weight, Gain(kind, mean(first), mean(second)))

    yield compared(GainKind.SHUTS_OUT, other.theirs & other.made, better.theirs & better.made)
    if better.move is not DOUBLE:
        yield compared(
            GainKind.LETS_THEM_FALL, better.theirs & better.fell, other.theirs & other.fell
        )
    if other.move is PASS and mean(other.passed) >= _BID_SOMETIMES:
        yield Weighed(mean(gained * other.passed), Gain(GainKind.KEEPS_DEAL, mean(other.passed)))
    if _names_trumps(other):
        punished = [one.ours & one.doubled & one.fell for one in (other, better)]
        yield compared(GainKind.AVOIDS_DOUBLE, *punished)
    ours, would_be = better.ours & better.made, other.ours & other.made
    if better.move is PASS and mean(ours) >= _BID_SOMETIMES and not _leaves_partners_bid(better):
        yield Weighed(mean(gained * better.ours), Gain(GainKind.STILL_OURS, mean(ours)))
    if _names_trumps(better) and mean(ours & would_be) >= 2 * _BID_SOMETIMES:
        more, fewer = (5 * round(_margin(one, ours & would_be) / 5) for one in (better, other))
        if fewer > 0 and more >= _CLEARLY_MORE * fewer and not _wins_the_match(other):
            gain = Gain(GainKind.BID_PAYS_MORE, points=more, fewer=fewer)
            yield Weighed(mean(gained * (ours & would_be)), gain)
