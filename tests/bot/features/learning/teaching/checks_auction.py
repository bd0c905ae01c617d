"""What the tutor says of an auction of values and of its contract, against the true cards."""

from engine.game.cards import Rank, Suit
from engine.game.declarations import AnnouncementKind
from engine.game.moves import DOUBLE, PASS, REDOUBLE, Offer
from engine.game.scoring import Outcome
from engine.game.seats import Team
from engine.players import Level
from tests.bot.features.learning.teaching.checks_tutor import rounded
from tests.bot.features.learning.teaching.hearing import check, claims_nothing
from tests.bot.features.learning.teaching.scenes import least_scores, multiplier, of_suit

CATALOGUES = ["Tutor in an auction"]

claims_nothing("verb-double", "verb-redouble", "review-auction", "tutor-ask-call")
# These two only carry a meaning, which has its own check.
claims_nothing("shows-meaning", "prospect-reads")

_LETTERS = str.maketrans("♠♥♦♣", "".join(Suit), "\ufe0e\u00a0 ")


def _written(text):
    return text.translate(_LETTERS)


def _names_standing(at, contract, name):
    seat, offer = at.last_offer
    return name is seat and _written(contract) == f"{offer}{('', 'x1', 'x2')[at.doubling]}"


def _offers(legal):
    return [bid for bid in legal if isinstance(bid, Offer)]


check("deed-pass")(lambda at: at.move is PASS)
check("deed-bid")(lambda at, bid: _written(bid) == str(at.move))
check("deed-double")(lambda at: at.move is DOUBLE and not _offers(at.next.legal))
check("deed-redouble")(lambda at: at.move is REDOUBLE)


@check("tutor-contract")
def _(at, contract, name):
    return at.deal.contract and _names_standing(at, contract, name)


def meaning(name, holds=lambda at: True):
    """ "Usually" must fit the call and, from a player who keeps to the system, the hand too."""

    def add(fits):
        @check(f"meaning-{name}")
        def _(at):
            by_system = at.choice and at.game.levels[at.seat] is Level.MEDIUM
            return fits(at) and (not by_system or holds(at))

    return add


def _new(at):
    return not at.named(at.seat, at.trumps) and not at.named(at.partner, at.trumps)


def _opens(at, value):
    return not at.offers and at.move.value == value and at.trumps not in "NA"


def _suit_to_bid(at):
    return len(at.own_trumps) >= (3 if at.honours else 5)


def _counts(at, least):
    """Count the hand as the system does. Declarations may make up any shortfall."""
    if at.deal.rules.declarations or at.trumps in "NA":
        return True
    honours = sum(20 if card.rank is Rank.JACK else 10 for card in at.honours)
    return 40 + honours + 10 * (len(at.own_trumps) + len(at.tops) + at.belotes) >= least


def _jumps(at):
    return at.move.value > (at.last_offer[1].value + 10 if at.offers else 80)


meaning("one-honour", _suit_to_bid)(lambda at: _opens(at, 80))
meaning("both-honours", lambda at: _suit_to_bid(at) and (len(at.honours) == 2 or _counts(at, 110)))(
    lambda at: _opens(at, 90)
)
meaning("aces", lambda at: len(at.tops) >= 2)(lambda at: at.trumps == "N" and _new(at))
meaning("jacks", lambda at: len(at.tops) >= 2)(lambda at: at.trumps == "A" and _new(at))
meaning("own-suit", _suit_to_bid)(lambda at: at.offers and _new(at) and at.trumps not in "NA")
meaning("support")(lambda at: isinstance(at.move, Offer) and at.named(at.partner, at.trumps))
meaning("more")(lambda at: isinstance(at.move, Offer) and at.named(at.seat, at.trumps))
meaning("jump", lambda at: _counts(at, at.move.value + 20))(lambda at: _new(at) and _jumps(at))
meaning("capot")(lambda at: at.move.value == 250)
meaning("tricks")(lambda at: at.move is DOUBLE and not at.last_chance)
meaning("last-chance")(lambda at: at.move is DOUBLE and at.last_chance)
meaning("surplus")(lambda at: at.move is REDOUBLE)
meaning("no-opening")(lambda at: at.move is PASS and not at.offers)
meaning("no-support")(lambda at: at.move is PASS and _may_raise(at, ("both", "bid")))


def _goal(at):
    rules = at.deal.rules
    return (
        "tricks" if rules.tricks_only else {"coinche": "ahead", "contree": "total"}[rules.variant]
    )


def _needed(at, value):
    return 82 if at.deal.rules.tricks_only and value == 80 else value


def _may_raise(at, scorings):
    return (
        at.last_offer[0] is at.partner and _offers(at.legal) and at.deal.rules.scoring in scorings
    )


check("duty-open")(
    lambda at, goal, scoring: (
        not at.offers
        and _offers(at.legal)
        and (goal, scoring) == (_goal(at), at.deal.rules.scoring)
    )
)
check("duty-raise-partner")(lambda at: _may_raise(at, ("both", "bid")))
check("duty-leave-partner")(lambda at: _may_raise(at, ("made",)))
check("duty-enough")(lambda at: at.last_offer[0] is at.partner and at.reaches_target)
check("duty-outbid")(lambda at: at.last_offer[0] in at.opponents and _offers(at.legal))
check("duty-double")(lambda at: DOUBLE in at.legal)
check("duty-redouble")(lambda at: at.holds_bid and at.legal == {PASS, REDOUBLE})
check("duty-only-pass")(lambda at: at.legal == {PASS})
check("duty-last-call")(lambda at: at.deal.play(PASS).contract)


# Asking about a call


def _times(at, doubling):
    return multiplier(at.deal.rules, doubling)


def _least_scores(at, doubling):
    value = (at.move if isinstance(at.move, Offer) else at.last_offer[1]).value
    return tuple(rounded(at, one) for one in least_scores(at.deal.rules, value, doubling))


def _doubling_after(at):
    return at.doubling + (at.move in (DOUBLE, REDOUBLE))


def _stakes(at, made, failed):
    count = at.played_out
    least = made if count.outcome is Outcome.MADE else failed
    right = (made, failed) == _least_scores(at, _doubling_after(at))
    return right and count.score[count.winners] >= least


check("prospect-stakes")(_stakes)


@check("prospect-call-summary")
def _(at, wins, loses):
    made, failed = (loses, wins) if at.move is DOUBLE else (wins, loses)
    return (made, failed) == _least_scores(at, _doubling_after(at))


def _raises_stakes(at, bid, made, failed, was_made, was_failed):
    before = (was_made, was_failed) == _least_scores(at, at.doubling)
    named = _written(bid) == str(at.last_offer[1])
    return (
        named and before and made > was_made and failed > was_failed and _stakes(at, made, failed)
    )


@check("prospect-double")
def _(at, game, **values):
    return at.move is DOUBLE and REDOUBLE in at.next.legal and _raises_stakes(at, **values)


@check("prospect-redouble")
def _(at, game, **values):
    return at.move is REDOUBLE and at.next.contract and _raises_stakes(at, **values)


@check("prospect-bid")
def _(at, bid, value, goal):
    promised = value == _needed(at, at.move.value) < 250
    return _written(bid) == str(at.move) and promised and goal == _goal(at)


check("prospect-bid-capot")(lambda at, bid: _written(bid) == str(at.move) and at.move.value == 250)
check("prospect-trumps")(lambda at, suit, cards: set() < set(cards) == of_suit(at.hand, suit))
check("prospect-trumps-none")(lambda at, suit: not of_suit(at.hand, suit))
check("prospect-tops")(lambda at, cards: at.trumps in "NA" and set() < set(cards) == at.tops)
check("prospect-tops-none")(lambda at: at.trumps in "NA" and not at.tops)
check("prospect-belotes")(
    lambda at, count, points: points == 20 * count == 20 * at.belotes > 0 and _goal(at) != "tricks"
)
check("prospect-pass-open")(lambda at: at.move is PASS and not at.offers and not at.next.over)
check("prospect-pass-fourth")(lambda at: at.move is PASS and at.next.over)
check("prospect-makes")(lambda at: at.played_out.outcome is Outcome.MADE)
check("prospect-breaks")(lambda at: at.played_out.outcome is Outcome.DEDANS)


@check("prospect-pass-standing")
def _(at, contract, name):
    return not at.next.contract and _names_standing(at, contract, name)


@check("prospect-pass-ends")
def _(at, contract, name):
    return at.next.contract and _names_standing(at, contract, name)


def _taps(at, bid, trumps, value):
    move = at.choice.move
    return _written(bid) == f"{value}{trumps}" == str(move) and move in at.legal


# The scene's extra is the trumps whose values are on screen.
check("hint-bid")(lambda at, reason, **named: _taps(at, **named) and at.extra is not at.trumps)
check("hint-bid-value")(lambda at, reason, **named: _taps(at, **named) and at.extra is at.trumps)
check("hint-call")(lambda at, call: call.key == f"bid-{at.choice.move}" and at.move in at.legal)


# The contract in play


def _side(at, side):
    return (side == "us") == (at.deal.contract.taker.team is at.seat.team)


def _tricks_of(at, team):
    return [trick for trick in at.deal.tricks if at.best(trick.plays).seat.team is team]


def _known_points(at, team):
    tricks = sum(at.points(*trick.cards) for trick in _tricks_of(at, team))
    if at.deal.rules.tricks_only:
        return tricks
    belotes = [one for one in at.deal.announcements if one.call is AnnouncementKind.BELOTE]
    declared = sum(one.points for one in at.deal.shown if one.seat.team is team)
    return tricks + declared + 20 * sum(one.seat.team is team for one in belotes)


@check("progress-open")
def _(at, side, has, value, against, left, goal):
    takers, won = at.deal.contract.taker.team, (trick.cards for trick in at.deal.tricks)
    counted = (has, against) == (_known_points(at, takers), _known_points(at, takers.other))
    rest = 162 - sum(at.points(*cards) for cards in won)
    needed = (value, goal) == (_needed(at, at.deal.contract.value), _goal(at))
    return _side(at, side) and counted and needed and left == rest


@check("progress-capot")
def _(at, side):
    contract = at.deal.contract
    return (
        _side(at, side) and contract.value == 250 and not _tricks_of(at, contract.taker.team.other)
    )


def _ends(at, outcome):
    return at.game.deals[-1].count.outcome is outcome


check("progress-made")(lambda at, side: _side(at, side) and _ends(at, Outcome.MADE))
check("progress-failed")(lambda at, side: _side(at, side) and _ends(at, Outcome.DEDANS))


def _scored(at, tricks, value):
    """The winners score what is said, and whatever was announced."""
    count, times = at.deal.count, _times(at, at.doubling)
    coinche = at.deal.rules.variant == "coinche"
    announced = count.totals.ns + count.totals.ew - 162
    least, most = (
        rounded(at, (tricks + more + value) * times if coinche else tricks + more + value * times)
        for more in (0, announced)
    )
    return value == count.contract.value and least <= count.score[count.winners] <= most


@check("tutor-bid-made")
def _(at, value):
    count, takers = at.deal.count, at.deal.contract.taker.team
    theirs = count.score[takers.other] == rounded(at, count.totals[takers.other])
    return theirs and count.score[takers] == rounded(at, count.totals[takers] + value)


@check("tutor-bid-capot")
def _(at, points, value):
    return len(_tricks_of(at, at.deal.contract.taker.team)) == 8 and _scored(at, points, value)


@check("tutor-bid-failed")
def _(at, tricks, value):
    return _ends(at, Outcome.DEDANS) and _scored(at, tricks, value)


@check("tutor-bid-made-doubled")
def _(at, tricks, value):
    return _ends(at, Outcome.MADE) and at.doubling and _scored(at, tricks, value)


@check("tutor-bid-only")
def _(at, value):
    count = at.deal.count
    scores = count.score[count.winners], count.score[count.winners.other]
    return scores == (value * _times(at, at.doubling), 0)


@check("tutor-points-only")
def _(at):
    count = at.deal.count
    own = all(count.score[team] == rounded(at, count.totals[team]) for team in Team)
    return _ends(at, Outcome.MADE) and at.deal.rules.scoring == "made" and (own or count.capot)


@check("tutor-points-flat")
def _(at, tricks):
    count, least = at.deal.count, tricks * _times(at, at.doubling)
    announced = count.totals.ns + count.totals.ew - 162
    flat = at.doubling or _ends(at, Outcome.DEDANS)
    return flat and least <= count.score[count.winners] <= least + announced


@check("tutor-bid-multiplied")
def _(at, times, what):
    rules = at.deal.rules
    usual = "all" if rules.variant == "coinche" else "bid"
    multiplied = {"both": usual, "bid": "bid", "made": "tricks"}[rules.scoring]
    return times == _times(at, at.doubling) > 1 and what == multiplied
