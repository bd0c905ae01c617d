"""What comparisons and the review say, against the true cards.

How often something happens is no fact of one deal: tests/engine/coaching/test_comparison.py
holds those figures to what comes of many.
"""

import re
from dataclasses import replace

from bot.features.learning.commentary import (
    comparison_text,
    departure_text,
    readers_own,
    someone_elses,
)
from bot.features.learning.past import PastDeal
from bot.features.learning.review import departures, match_message, step_message
from bot.table.state import Entry
from bot.table.terms import Author
from engine.coaching.comparison import compare, compare_hint, compare_usual
from engine.coaching.judging import hint
from engine.coaching.review import findings, steps
from engine.game.cards import Card, Rank, Suit
from engine.game.match import Match
from engine.game.moves import DOUBLE, PASS, REDOUBLE, Offer
from engine.game.seats import Seat
from engine.game.seed import Seed
from engine.game.sheet import Sheet
from engine.game.trick import Play
from engine.players import Choice, Convention, Level, Reason, choose
from engine.players.book import breach
from render.style import Style
from tests.bot.features.learning.teaching.games import KEY
from tests.bot.features.learning.teaching.hearing import (
    catalogue_part,
    check,
    claims_nothing,
    speaker,
    subject,
)
from tests.bot.features.learning.teaching.scenes import of_suit
from tests.bot.shortcuts import NOON

CATALOGUES = ["Review", "Gains"]
RARE = [
    "gain-for-the-match",
    "gain-more-tricks",
    "gain-avoids-ruff",
    "gain-more-points",
    "departs-convention",
]
"""Even a long run may not say these."""
SIGNALS = (Reason.CALL_SUIT, Reason.CALL_OTHER_SUIT, Reason.ANSWER_CALL, Reason.GIVE_RUFF)


def keys(catalogue, start):
    text = catalogue_part(catalogue)
    return re.findall(rf"^((?:{start})[\w-]*) =", text, re.MULTILINE)


claims_nothing(*keys("Gains", "named-|with-|odds-|convention-"))
claims_nothing(*keys("Review", "log-|history-|deal-label|button-|command-|refuse-"))
claims_nothing(
    *(f"review-{key}" for key in ("first-round", "second-round", "trick", "count", "title")),
    *(f"review-{key}" for key in ("go-to", "stand-in", "margin", "chart", "chart-own", "working")),
    *(f"review-{key}" for key in ("alt-chart", "match-title", "costliest", "onlooker")),
    *(f"review-{key}" for key in ("latest-only", "choose-deal")),
)


def _a_choice(game, random):
    free = [index for index, deal in enumerate(game.deals) if len(deal.legal) > 1]
    return game.scene(random.choice(free), choice=None)


def _told(say, at, view, comparison, own):
    said = comparison_text(say, view, comparison, (readers_own if own else someone_elses)(say))
    return said, replace(at, move=comparison.better, reader=at.seat if own else None)


@speaker(share=0.015)
def any_two_moves(say, game, random):
    at = _a_choice(game, random)
    view, agreement = game.view(at.seat, at.index), game.agreements[at.seat]
    if random.random() < 0.2:
        view = replace(view, rules=view.rules.with_options(target=101))
    usual = choose(Level.MEDIUM, view, KEY, agreement).move
    near = dict.fromkeys((*view.legal[:8], *view.legal[-2:]))
    pair = [usual, random.choice([one for one in near if one != usual])]
    comparison = compare(view, *pair[:: random.choice([1, 1, 1, -1])], agreement)
    yield _told(say, at, view, comparison, random.random() < 0.5)


@speaker(share=0.03)
def doubles(say, game, random):
    for index, deal in enumerate(game.deals):
        if REDOUBLE in deal.legal or (DOUBLE in deal.legal and random.random() < 0.1):
            at, (call,) = game.scene(index), {DOUBLE, REDOUBLE} & {*deal.legal}
            view = game.view(at.seat, index)
            yield _told(say, at, view, compare(view, *random.sample([call, PASS], 2)), True)


@speaker(share=0.02)
def signals(say, game, random):
    """Calls and ruffs for partner are too rare to leave to chance."""
    for index, choice in enumerate(game.choices):
        if choice and choice.reason in SIGNALS:
            at = game.scene(index)
            view, other = game.view(at.seat, index), random.choice(sorted(at.legal - {at.move}))
            yield _told(
                say, at, view, compare(view, at.move, other, game.agreements[at.seat]), True
            )


@speaker(share=0.005)
def hints_and_departures(say, game, random):
    at = _a_choice(game, random)
    view, agreement = game.view(at.seat, at.index), game.agreements[at.seat]
    yield _told(say, at, view, compare_hint(view, hint(view, KEY, agreement), agreement), True)
    choice = choose(random.choice([Level.PARTNER, Level.EXPERT]), view, KEY, agreement)
    if usual := compare_usual(view, choice, agreement):
        said = departure_text(say, view, usual)
        yield said, replace(at, move=choice.move, choice=choice, reader=None)


@speaker(share=0.01)
def conventions_left(say, game, random):
    """The partner leaves a convention too seldom to leave that to chance."""
    at = _a_choice(game, random)
    view, agreement = game.view(at.seat, at.index), game.agreements[at.seat]
    usual = choose(Level.MEDIUM, view, KEY, agreement).move
    for card in view.legal:
        if left := breach(view, card, agreement):
            choice = Choice(card, Reason.SEARCH_POINTS, overruled=usual, breaks=left)
            said = departure_text(say, view, compare_usual(view, choice, agreement))
            yield said, replace(at, move=card, choice=choice, reader=None)


@speaker(share=0.002)
def reviews(say, game, random):
    seat, entries, end = random.choice(list(Seat)), [], game.deals[-1]
    for deal, move, choice in zip(game.deals, game.moves, game.choices, strict=False):
        choice = None if deal.turn is seat else choice
        author = Author.COMPUTER if choice else Author.PERSON
        entries.append(Entry(deal.turn, move, NOON, author, choice, game.agreements[deal.turn]))
    start = replace(Match.start(end.rules, Seed(KEY)), deal=game.deals[0])
    past = PastDeal(start, tuple(entries), Sheet((end.count,)))
    found = list(findings(start, past.moves, seat, past.made_by(seat), past.agreement_of(seat)))
    game.marks = {one.step: one.mistake for one in found if one.mistake}
    table = game.table(seat, len(game.moves))
    for step, span in enumerate(steps(game.moves)):
        page = step_message(Style(say), table, past, found, departures(past, step), step)
        yield (
            page.parts[0],
            game.scene(span.stop, seat=seat, reader=seat, move=None, extra="face up"),
        )
    page = match_message(say, table, past.sheet, range(1, 2), {1: found})
    # The line under each costly choice is a comparison, whose scene is that choice's.
    text = page.parts[0].replace("\n-# ", " ")
    yield text, game.scene(len(game.moves), seat=seat, reader=seat, move=None)


@speaker(share=0.015)
def bids_and_passes(say, game, random):
    """A deal has few bids beside its cards, so a move drawn evenly is seldom one."""
    for index, choice in enumerate(game.choices):
        if choice and isinstance(choice.move, Suit | Offer) and PASS in game.deals[index].legal:
            at = game.scene(index)
            view = game.view(at.seat, index)
            yield _told(say, at, view, compare(view, at.move, PASS), True)


@speaker(share=0.015)
def tens_at_risk(say, game, random):
    """Playing a ten or its guard is too rare a rival to leave to chance."""
    at = _a_choice(game, random)
    view, agreement = game.view(at.seat, at.index), game.agreements[at.seat]
    usual = choose(Level.MEDIUM, view, KEY, agreement).move
    for card in view.legal if view.contract else ():
        if card != usual and Card(card.suit, Rank.TEN) in view.hand:
            yield _told(say, at, view, compare(view, usual, card, agreement), True)


# Reading a phrase back


def move_of(phrase):
    """Read `named-…` or `with-…`."""
    kind, values = phrase.key.partition("-")[2], phrase.values
    if kind == "card":
        return values["card"]
    if kind == "bid":
        value, sign = re.fullmatch(r"(\d+)\s?(.)\ufe0e?", values["bid"]).groups()
        return Offer(int(value), sign.translate(str.maketrans("♠♥♦♣", "SHDC")))
    return (
        values["suit"] if kind == "take" else {"pass": PASS, "double": DOUBLE}.get(kind, REDOUBLE)
    )


def gain(*names):
    """Check what all gains say, and then the rest with `(at, other, **values)`."""

    def add(test):
        def whole(at, better, other, which, **values):
            better, other = move_of(better), move_of(other)
            return (
                at.move == better != other
                and {better, other} <= at.legal
                and test(at, other, which=which and move_of(which), **values)
            )

        check(*(f"gain-{name}" for name in names))(whole)
        return test

    return add


def instead(at, move):
    return replace(at, move=move)


def surely_won(at):
    return not at.lost_to()


def surely_lost(at):
    return all(play.seat in at.opponents for play in at.endings())


def taking(at):
    return at.deal.contract.taker.team is at.seat.team


def trick_winners(at):
    return {at.best(trick.plays).seat.team for trick in at.deal.tricks}


def is_bid(move):
    return isinstance(move, Suit | Offer)


# Cards


@gain("loads-likely")
def adds_points(at, other, points, fewer, **_):
    return not at.leads and at.points(at.move) == points > fewer == at.points(other)


gain("loads", "loads-in-time")(lambda at, *a, **k: adds_points(at, *a, **k) and surely_won(at))
gain("gives")(
    lambda at, other, points, **_: (
        surely_lost(instead(at, other)) and at.points(other) == points > 0
    )
)
gain("gives-likely")(lambda at, other, **_: at.points(other) > at.points(at.move))


@gain("exposes")
def _(at, other, which, **_):
    laid = Play(at.opponents[0], which) in at.table or Play(at.opponents[1], which) in at.table
    threat = laid or at.could_be_theirs([which])
    return threat and which.suit is other.suit and at.beats(which, other)


@gain("exposes-to-ruff")
def _(at, other, **_):
    return other.suit != at.trumps not in "NA" and instead(at, other).ahead is at.seat


@gain("takes-trick")
def _(at, other, points, **_):
    worth = at.points(*(play.card for play in at.after))
    return surely_won(at) and surely_lost(instead(at, other)) and worth == points


gain("wins-trick", "keeps-winner")(lambda at, other, **_: not at.leads)
gain("partner-ruffs", "forces-ruff")(
    lambda at, other, **_: at.leads and at.move.suit != at.trumps not in "NA"
)
gain("cashes")(lambda at, other, **_: at.ahead is at.seat)
gain("last-trick")(lambda at, other, **_: len(at.hand) > 1)
gain("saves")(lambda at, other, which, **_: which in at.kept)


@gain("guards")
def _(at, other, which, **_):
    return of_suit(at.hand, which.suit) == {which, other} == of_suit(at.kept, which.suit)


gain("draws-trumps")(
    lambda at, other, **_: at.leads and taking(at) and at.move.suit == at.trumps != other.suit
)
gain("avoids-ruff", "ruffs-later")(lambda at, other, **_: at.trumps not in "NA")
gain("more-tricks")(lambda at, other, points, **_: 1 <= points <= len(at.hand))
gain("more-points")(lambda at, other, points, **_: at.deal.contract and points >= 10)
gain("makes", "risks-contract")(lambda at, other, **_: taking(at))
gain("beats")(lambda at, other, **_: not taking(at))
gain("makes-capot")(lambda at, other, **_: at.seat.team.other not in trick_winners(at))
gain("avoids-capot")(lambda at, other, **_: at.seat.team not in trick_winners(at))


# Conventions, each read of a move that leaves it


def asks_for(at):
    return at.signal(at.table, Play(at.seat, at.move))[0]


def misleads(at):
    suit, by_ace = at.signal(at.table, Play(at.seat, at.move))
    if by_ace:
        return Card(suit, Rank.TEN) not in at.hand
    held = of_suit(at.kept, suit)
    return bool(suit) and all(at.above(card, at.unseen) for card in held)


def partner_called(at):
    return {at.signal(*one)[0] for one in at.history if one[1].seat is at.partner} - {None}


def ignores_call(at):
    return at.leads and any(of_suit(at.kept, suit) for suit in partner_called(at) - {at.move.suit})


def leads_trump(at):
    return at.leads and at.move.suit == at.trumps


def partner_led_trumps(at):
    leads = (play for before, play in at.history if not before)
    return any(play.seat is at.partner and play.card.suit == at.trumps for play in leads)


LEAVES = {
    Convention.DRAW_TRUMPS: lambda at: (
        at.leads
        and taking(at)
        and at.own_trumps - {at.move}
        and not (leads_trump(at) and not at.above(at.move, at.unseen))
    ),
    Convention.RETURN_TRUMPS: lambda at: (
        at.leads and not leads_trump(at) and at.own_trumps and partner_led_trumps(at)
    ),
    Convention.STOP_DRAWING: lambda at: (
        leads_trump(at) and taking(at) and not of_suit(at.theirs, at.trumps)
    ),
    Convention.NO_TRUMP_LEAD: lambda at: leads_trump(at) and not taking(at),
    Convention.PROTECT_HONOUR: lambda at: at.place(at.move) == 1 and at.above(at.move, at.unseen),
    Convention.GIVE_NOTHING: lambda at: at.points(at.move) >= 10 and at.ahead is not at.seat,
    Convention.SPARE_PARTNER: lambda at: (
        at.best(at.table).seat is at.partner and at.move.suit == at.trumps != at.led
    ),
    Convention.GIVE_CALL: lambda at: (
        at.best(at.table).seat is at.partner and at.move.suit != at.led
    ),
    Convention.TRUE_CALL: misleads,
    Convention.ANSWER_CALL: ignores_call,
    Convention.KEEP_GUARD: lambda at: at.seat.team not in trick_winners(at),
    Convention.KEEP_LAST_TRUMP: lambda at: leads_trump(at) and len(at.hand) == 2,
}


def leaves(at, rule):
    return LEAVES[Convention(rule.key.removeprefix("convention-").replace("-", "_"))](at)


@gain("gives-call")
def _(at, other, **_):
    return asks_for(at) not in (None, asks_for(instead(at, other))) and not misleads(at)


gain("avoids-false-call")(lambda at, other, **_: misleads(instead(at, other)) and not misleads(at))
gain("answers-call")(lambda at, other, **_: ignores_call(instead(at, other)))
gain("keeps-convention")(lambda at, other, rule, **_: leaves(instead(at, other), rule))
check("departs-convention", "departs-convention-narrowly")(leaves)


@check("departs-usual")
def _(at, usual):
    return at.move != move_of(usual) == at.choice.overruled and move_of(usual) in at.legal


# Bids

gain("bid-made", "bid-sacrifice")(lambda at, other, **_: is_bid(at.move))
gain("bid-falls", "unlikely-bid", "bid-costs", "avoids-double")(
    lambda at, other, **_: is_bid(other)
)
gain("bid-safer", "shuts-out", "lets-them-fall")(lambda at, other, **_: not at.deal.contract)
gain("bid-pays-more")(lambda at, other, points, fewer, **_: is_bid(at.move) and points > fewer > 0)
gain("keeps-deal")(lambda at, other, **_: other is PASS and not at.offers)
gain("still-ours")(lambda at, other, **_: at.move is PASS and at.next.turn and not at.next.contract)
gain("double-wins")(lambda at, other, **_: at.move is DOUBLE)
gain("double-loses")(lambda at, other, **_: other is DOUBLE)
gain("redouble-wins")(lambda at, other, **_: at.move is REDOUBLE)
gain("redouble-loses")(lambda at, other, **_: other is REDOUBLE)
gain("close-bid")(lambda at, other, with_better, **_: is_bid(move_of(with_better)))
gain("same", "close", "playable", "for-the-match")(lambda at, other, **_: True)


# The review


def in_step(at, seat):
    """Return the scene of a seat's move in the step that ends at this one."""
    (span,) = (one for one in steps(at.game.moves) if one.stop == at.index)
    (index,) = (one for one in span if at.game.deals[one].turn is seat)
    return at.game.scene(index, reader=at.reader, extra=at.extra)


def mark_of(at):
    (step,) = (n for n, span in enumerate(steps(at.game.moves)) if at.index in span)
    return at.game.marks.get(step)


subject("review-move")(lambda at, name, **_: in_step(at, name))
subject("review-cost", "review-gift", "review-sound", *keys("Review", "review-sight"))(
    lambda at, **_: in_step(at, at.reader)
)
check("review-move")(lambda at: at.choice)
check("review-takes")(lambda at, suit: at.move is suit)
check("review-passes")(lambda at: at.move is PASS)


@subject("review-costly")
def _(at, better, **_):
    own = in_step(at, at.reader)
    return replace(own, move=move_of(better), choice=mark_of(own).better)


@subject("review-decision")
def _(at, played, better, points, **_):
    game = at.game
    own = (game.scene(index) for index, deal in enumerate(game.deals) if deal.turn is at.reader)
    marked = (one for one in own if one.move == move_of(played) and mark_of(one))
    return replace(
        next(one for one in marked if mark_of(one).points == points), move=move_of(better)
    )


@check("review-costly", "review-decision")
def is_the_hint(at, kind):
    agreement, view = at.game.agreements[at.seat], at.game.view(at.seat, at.index)
    move = hint(view, Seed(KEY).key, agreement).move
    return move == at.move != at.game.moves[at.index] and (kind == "card") == isinstance(move, Card)


@check("review-gift")
def _(at, points, cheaper, fewer):
    counted = at.points(at.move) == points > fewer == at.points(move_of(cheaper))
    return counted and at.ahead in at.opponents and move_of(cheaper) in at.legal


check("review-cost")(
    lambda at, points, unit: mark_of(at).points == points >= (6 if unit == "margin" else 2)
)
check("review-sound")(lambda at: len(at.legal) > 1 and not mark_of(at))
check("review-tally")(lambda at, count: count == len(at.game.marks))
check("review-flawless")(lambda at: not at.game.marks)


def perfect(deal, team):
    if deal.over:
        return deal.count.score.margin(team)
    best = max if deal.turn.team is team else min
    return best(perfect(deal.play(card), team) for card in deal.legal)


def short_of(at, cards):
    """Return what the move gives up to the best of some cards, by trying every way to play on."""
    best = max(perfect(at.deal.play(card), at.seat.team) for card in cards)
    return best - perfect(at.next, at.seat.team)


# Any earlier, trying every way is too slow. The solver has tests of its own.
check("review-sight-same", "review-sight-lucky")(
    lambda at: len(at.hand) > 2 or short_of(at, at.legal) == 0
)


@check("review-sight-better")
def _(at, points):
    return points > 0 and (len(at.hand) > 2 or short_of(at, at.legal - {at.move}) == points)
