"""What the tutor says of the cards and of a take, against the true cards."""

from dataclasses import replace
from functools import partial

from bot.features.learning import tutor
from bot.features.learning.commentary import outcome_line, reading_line, signals_at
from bot.features.learning.lesson import lesson
from bot.messages.names import ShortNames
from bot.table.state import Question
from engine.coaching.judging import hint
from engine.coaching.readings import readings
from engine.game.cards import Card, Rank, Suit
from engine.game.moves import PASS, parse_move
from engine.game.scoring import Outcome
from engine.game.seats import Seat
from engine.game.trick import Play
from engine.players import Level, choose
from tests.bot.features.learning.teaching.games import KEY
from tests.bot.features.learning.teaching.hearing import check, claims_nothing, speaker, subject
from tests.bot.features.learning.teaching.scenes import (
    PLAIN_ORDER,
    TRUMP_ORDER,
    of_rank,
    of_suit,
    ten_of,
    whole_suit,
)

CATALOGUES = ["Tutor"]

claims_nothing("button-tutor", "button-tutor-off", "button-hint", "refuse-tutor-off")
claims_nothing("tutor-ask-card", "tutor-ask-bid", "tutor-ask-take", "tutor-answer")


def a_turn(game, random):
    """Pick a move that a person is asked for: a last card plays itself."""
    return random.randrange(len(game.moves) - 4 * bool(game.deals[-1].contract))


@speaker(share=0.45)
def lessons(say, game, random):
    index = a_turn(game, random) if random.random() < 0.9 else len(game.moves)
    seat = random.choice([*Seat, *[game.deals[index].turn or Seat.SOUTH] * 12])
    table = game.table(seat, index)
    yield lesson(say, table, table.view, None), game.scene(index, seat=seat, reader=seat, move=None)


@speaker(share=0.7)
def questions(say, game, random):
    at = game.scene(a_turn(game, random), choice=None)
    table, move = game.table(at.seat, at.index), random.choice([at.move, *at.deal.legal[-9:]])
    yield tutor.answer(say, table, table.view, Question(None, move)), replace(at, move=move)


@speaker(share=1)
def rare_moments(say, game, random):
    """The last two bids when the dealer must take, and an ace that could be thrown to partner."""
    last = game.deals[-1]
    if last.rules.forced_take and len(last.auction.bids) == 8:
        at, table = game.scene(6, choice=None), game.table(game.deals[6].turn, 6)
        yield tutor.answer(say, table, table.view, Question(None, PASS)), at
        table = game.table(last.dealer, 7)
        yield lesson(say, table, table.view, None), game.scene(7, move=None)
    if last.contract:
        at = game.scene(len(last.auction.bids) + 4 * random.randrange(5) + 3, choice=None)
        if at.best(at.table).seat is at.partner:
            for ace in sorted(of_rank(at.legal, Rank.ACE) - of_suit(at.legal, at.led)):
                table = game.table(at.seat, at.index)
                said = tutor.answer(say, table, table.view, Question(None, ace))
                yield said, replace(at, move=ace)


@speaker(share=0.07)
def menus(say, game, random):
    at = game.scene(a_turn(game, random), choice=None)
    table = game.table(at.seat, at.index)
    for option in tutor.ask_menu(say, table, table.view).options:
        yield option, replace(at, move=parse_move(option.value))


@speaker(share=0.15)
def hints(say, game, random):
    at = game.scene(a_turn(game, random))
    advise = hint if random.random() < 0.1 else partial(choose, Level.MEDIUM)
    table = game.table(at.seat, at.index)
    choice = advise(table.view, KEY, game.agreements[at.seat])
    trumps = getattr(choice.move, "trumps", None)
    picked = trumps and random.choice([None, trumps, *type(trumps)])
    question = Question(None, choice.move, choice)
    said = tutor.answer(say, replace(table, picked=picked), table.view, question)
    yield said, replace(at, move=choice.move, choice=choice, extra=picked)


@speaker(share=0.2)
def tricks_face_up(say, game, random):
    """As the review tells the cards of people, the reader's own included."""
    if game.deals[-1].contract:
        seat, end = random.choice(list(Seat)), len(game.moves) - 4 * random.randrange(8)
        table = game.table(seat, end, view=game.view(seat, end, face_up=True))
        names, read = ShortNames(say, table), readings(table.view, end - 4, signals_at(table))
        said = [reading_line(names, table.view, one) for one in read]
        said.append(outcome_line(names, table.view, read[-1]))
        yield said, game.scene(end, seat=seat, reader=seat, move=None, extra="face up")


# What a move does


@subject("tutor-move", "tutor-bid")
def _(at, name, deed):
    game, card = at.game, deed.values["card"] if "against" in deed.values else None
    made = (index for index in range(at.index) if game.deals[index].turn is name)
    bids = [index for index in made if not isinstance(game.moves[index], Card)]
    index = game.moves.index(card) if card else bids[-1]
    return game.scene(index, reader=at.reader, extra=at.extra)


check("tutor-move", "tutor-bid")(lambda at, name: at.deal.turn is name)


def _won(at, trick, name, points):
    return at.best(trick.plays).seat is name and at.points(*trick.cards) == points


@check("tutor-trick")
def _(at, name, points):
    return _won(at, at.deal.tricks[:7][-1], name, points)


@check("tutor-last-trick")
def _(at, name, points, bonus):
    return _won(at, at.deal.tricks[7], name, points) and bonus == 10


def _round(at):
    return len(at.deal.auction.bids) // 4 + 1


def _takes(at, suit, card):
    taken = at.next.contract.trumps == suit == at.move
    return taken and card == at.deal.auction.turned and card in at.next.hand(at.seat)


check("deed-pass-others")(lambda at: at.move is PASS and _round(at) == 2)
check("deed-take-turned")(lambda at, suit, card: _takes(at, suit, card) and suit is card.suit)
check("deed-take-other")(lambda at, suit, card: _takes(at, suit, card) and suit is not card.suit)
check("deed-take-forced")(lambda at, suit, card: _takes(at, suit, card) and PASS not in at.legal)


@check("deed-pass-turned")
def _(at, suit):
    return at.move is PASS and at.legal == {PASS, suit}


def deed(name):
    """Add a check that is given the play that was winning, once the cards named are found true."""

    def add(test):
        @check(f"deed-{name}")
        def _(at, card, suit, against, points):
            best = at.best(at.table) if at.table else None
            named = (card, suit, points) == (at.move, at.move.suit, at.points(at.move))
            return named and against == (best and best.card) and test(at, best)

    return add


def _best_left(at):
    return not at.above(at.move, at.unseen | at.hand)


def _is_trump(at, card):
    return card.suit == at.trumps


def _ruffs(at):
    return _is_trump(at, at.move) and at.led != at.trumps


def _over_partner(at, best):
    return best.seat is at.partner and at.ahead is at.seat


deed("lead-top-trump")(lambda at, best: not best and _is_trump(at, at.move) and _best_left(at))
deed("lead-trump")(lambda at, best: not best and _is_trump(at, at.move))
deed("lead-master")(lambda at, best: not best and not _is_trump(at, at.move) and _best_left(at))
deed("lead-plain")(lambda at, best: not best and not _is_trump(at, at.move))
deed("head")(lambda at, best: at.move.suit is best.card.suit and at.ahead is at.seat)
deed("overtake")(lambda at, best: _over_partner(at, best) and at.move.suit is best.card.suit)
deed("ruff-partner")(lambda at, best: _over_partner(at, best) and _ruffs(at))
deed("raise-partner")(lambda at, best: _over_partner(at, best) and at.winners == at.legal)
deed("ruff")(lambda at, best: _ruffs(at) and not _is_trump(at, best.card))
deed("overruff")(lambda at, best: _ruffs(at) and _is_trump(at, best.card) and at.ahead is at.seat)
deed("undertrump")(lambda at, best: _ruffs(at) and at.above(at.move, [best.card]))
deed("follow-under")(lambda at, best: at.move.suit is at.led and at.above(at.move, [best.card]))
deed("follow-ruffed")(lambda at, best: at.move.suit is at.led != best.card.suit == at.trumps)
deed("discard")(lambda at, best: at.move.suit not in (at.led, at.trumps))
deed("load")(lambda at, best: at.ahead is at.partner and at.points(at.move))
deed("leave")(lambda at, best: at.ahead is at.partner)


def _signal(at):
    return at.signal(at.table, at.after[-1])


check("shows-void")(lambda at, suit: not of_suit(at.kept, suit))
check("shows-no-trumps")(lambda at: at.trumps not in "NA" and not of_suit(at.kept, at.trumps))
check("shows-call", "prospect-call")(lambda at, suit: _signal(at) == (suit, False))


@check("shows-void-no-trumps")
def _(at, suit):
    return not of_suit(at.kept, suit) and not of_suit(at.kept, at.trumps)


@check("shows-no-higher-trump")
def _(at):
    best = at.best(at.table).card
    return at.trumps in ("A", best.suit) and not at.above(best, at.hand)


@check("shows-ten")
def _(at):
    ten = ten_of(at.move)
    unknown = at.extra != "face up" and ten in at.unseen - at.hands[at.reader]
    return _signal(at)[1] and (ten in at.kept or unknown)


# What the rules ask


def _turned(at, card, suit):
    return at.deal.turn is at.seat and card == at.deal.auction.turned and suit is card.suit


@check("duty-first-round")
def _(at, card, suit):
    return _turned(at, card, suit) and at.legal == {suit, PASS}


@check("duty-second-round")
def _(at, card, suit):
    return _turned(at, card, suit) and at.legal - {PASS} == set(Suit) - {suit}


check("duty-last-word")(lambda at: at.deal.play(PASS).over)
check("duty-forced-take")(lambda at: at.seat is at.deal.dealer and PASS not in at.legal)
check("duty-promise-majority")(lambda at: at.deal.rules.contract_points is None)
check("duty-promise-points")(lambda at, points: at.deal.rules.contract_points == points)
check("duty-lead")(lambda at: at.leads and at.deal.turn is at.seat and at.legal == at.hand)


def duty(name):
    """Add a check that is given the hand's cards of the suit led, and its trumps."""

    def add(test):
        @check(f"duty-{name}")
        def _(at, suit, card):
            named = at.deal.turn is at.seat and (suit, card) == (at.led, at.best(at.table).card)
            return named and test(at, of_suit(at.hand, suit), of_suit(at.hand, at.trumps))

    return add


def _ruffed(at):
    return at.led != at.best(at.table).card.suit


def _free(at, led):
    return not led and at.legal == at.hand


def _with_partner(at):
    return at.best(at.table).seat is at.partner


duty("follow")(lambda at, led, _: at.legal == led and not (at.trumps == "A" and at.winners))
duty("follow-trumps")(lambda at, led, trumps: at.legal == led == trumps and not at.winners)
duty("raise")(lambda at, led, _: at.trumps in ("A", at.led) and at.legal == at.winners <= led)
duty("trump")(lambda at, led, trumps: not led and at.legal == trumps)
duty("overtrump")(lambda at, led, _: not led and _ruffed(at) and at.legal == at.winners)
duty("undertrump")(lambda at, led, trumps: not led and at.legal == trumps and not at.winners)
duty("free-no-trumps")(lambda at, led, trumps: _free(at, led) and not trumps and not at.winners)
duty("free-trumps-led")(lambda at, led, trumps: _free(at, led) and not trumps and not at.winners)
duty("free-partner-wins")(lambda at, led, _: _free(at, led) and _with_partner(at))
duty("free-trumps-too-low")(lambda at, led, _: _free(at, led) and _ruffed(at) and not at.winners)


def _barred(at, cards):
    return set() < set(cards) <= at.hand - at.legal


@check("barred-suit")
def _(at, suit, cards):
    return _barred(at, cards) and at.legal == of_suit(at.legal, suit) and not of_suit(cards, suit)


@check("barred-plain")
def _(at, cards):
    only_trumps = at.legal == of_suit(at.legal, at.trumps)
    return _barred(at, cards) and only_trumps and not of_suit(cards, at.trumps)


@check("barred-low")
def _(at, cards):
    return _barred(at, cards) and all(at.above(card, at.legal) == at.legal for card in cards)


check("tutor-partner")(lambda at, name: name is at.partner)
check("tutor-trumps-out")(lambda at, count: count == len(of_suit(at.unseen, at.trumps)))


def _order(at, ranks, kinds):
    offered = kinds == "four" or at.deal.rules.sans_tout_atout
    return offered and ranks.replace(" ", "")


check("tutor-trump-order")(lambda at, ranks, kinds: _order(at, ranks, kinds) == TRUMP_ORDER)
check("tutor-plain-order")(lambda at, ranks, kinds: _order(at, ranks, kinds) == PLAIN_ORDER)


@check("tutor-only-order")
def _(at, ranks):
    return ranks.replace(" ", "") == {"A": TRUMP_ORDER, "N": PLAIN_ORDER}[at.trumps]


# The score


def rounded(at, points):
    return (points + 5) // 10 * 10 if at.deal.rules.rounding else points


def _needed(at):
    totals = at.deal.count.totals
    return at.deal.rules.contract_points or (totals.ns + totals.ew) // 2 + 1


@check("tutor-made")
def _(at, needed):
    count, takers = at.deal.count, at.deal.contract.taker.team
    own = all(
        count.score[team] == rounded(at, count.totals[team]) for team in (takers, takers.other)
    )
    return count.totals[takers] >= needed == _needed(at) and own


@check("tutor-dedans")
def _(at, needed):
    count, takers = at.deal.count, at.deal.contract.taker.team
    short = count.totals[takers] < needed == _needed(at)
    return (
        short and count.outcome is Outcome.DEDANS and count.score[takers.other] >= rounded(at, 162)
    )


@check("tutor-capot")
def _(at, points):
    teams = {at.best(trick.plays).seat.team for trick in at.deal.tricks}
    worth = points == at.deal.rules.capot_points
    return len(teams) == 1 and worth and at.deal.count.score[teams.pop()] >= rounded(at, points)


# Asking about a card


def _ours(at):
    return at.ahead.team is at.seat.team


def _only_trumps_win(at):
    return _ours(at) and all(at.led != card.suit == at.trumps for card in at.lost_to())


def _lost(at):
    return all(play.seat in at.opponents for play in at.endings())


def _now_ruffed(at):
    return at.best(at.after).card.suit is not at.led


def _feared(at):
    return at.feared(at.best(at.after).card)


check("outlook-sure")(lambda at: not at.lost_to())
check("outlook-unless-trumped")(lambda at: _only_trumps_win(at) and not _now_ruffed(at))
check("outlook-unless-overtrumped")(lambda at: _only_trumps_win(at) and _now_ruffed(at))
check("outlook-at-risk")(lambda at: _ours(at) and _feared(at))
check("outlook-lost")(_lost)


@check("outlook-up-to-partner")
def _(at):
    best = at.best(at.after).card
    hope = any(at.beats(card, best) and at.could_hold(at.partner, card) for card in at.unseen)
    return not _ours(at) and at.partner in at.to_play and hope


@check("prospect-stake")
def _(at, points):
    return points == at.points(*(play.card for play in at.after))


@check("prospect-higher")
def _(at, cards):
    return of_suit(at.lost_to(), at.led) <= set(cards) <= _feared(at) and cards


@check("prospect-ruffer")
def _(at, name, suit):
    could = any(at.could_hold(name, card) for card in of_suit(_feared(at), at.trumps))
    void = suit is at.led and not of_suit(at.hands[name], suit)
    return name in at.to_play and name in at.opponents and void and could


def _others_have(at, count, suit):
    return suit is at.led and count == len(of_suit(at.unseen, suit)) and _feared(at)


check("prospect-suit-short")(lambda at, count, suit: _others_have(at, count, suit) and count <= 3)
check("prospect-suit-long")(lambda at, count, suit: _others_have(at, count, suit) and count > 3)


def _by_choice(at):
    """No card may be reproached when there was no other."""
    return len(at.legal) > 1


def _gives(at, points):
    return _by_choice(at) and not _ours(at) and points == at.points(at.move)


check("prospect-gives")(lambda at, points: _gives(at, points) and points and _lost(at))
check("prospect-may-give")(lambda at, points: _gives(at, points) and points)
check("prospect-gives-nothing")(lambda at: _gives(at, 0))
check("prospect-only-card")(lambda at: at.legal == {at.move})
check("prospect-ten")(lambda at, card: _signal(at)[1] and ten_of(at.move) == card in at.kept)


@check("prospect-spends-master")
def _(at):
    return _by_choice(at) and _best_left(at) and at.ahead is not at.seat


@check("prospect-bares")
def _(at, card):
    (first,) = at.above(card, whole_suit(card.suit))
    alone = of_suit(at.kept, at.move.suit) == {card}
    return _by_choice(at) and alone and at.could_be_theirs([first])


@check("prospect-false-call")
def _(at, suit):
    beaten = all(at.above(card, at.unseen) for card in of_suit(at.kept, suit))
    return _by_choice(at) and _signal(at) == (suit, False) and beaten


@check("prospect-no-way-round")
def _(at):
    def harmless(card):
        calls = any(at.signal(at.table, Play(at.seat, card)))
        guard = len(of_suit(at.hand, card.suit)) == 2
        dear = card.suit == at.trumps or at.points(card) >= 10 or not at.above(card, at.unseen)
        return not (calls or guard or dear)

    return _by_choice(at) and _signal(at)[0] and not any(map(harmless, at.legal))


@check("prospect-false-ten")
def _(at, card):
    return _by_choice(at) and _signal(at)[1] and ten_of(at.move) == card in at.unseen


# Asking about a take


@check("prospect-take")
def _(at, suit, cards):
    to_come = len(at.next.hand(at.seat)) - len(at.with_turned)
    return suit is at.move and set() < set(cards) == at.own_trumps and to_come == 2


@check("prospect-take-missing")
def _(at, cards):
    best = of_rank(whole_suit(at.trumps), Rank.JACK, Rank.NINE)
    return set() < set(cards) == best - at.with_turned


@check("prospect-take-risk")
def _(at, points):
    count = at.played_out
    return count.outcome is not Outcome.DEDANS or count.score[at.seat.team.other] >= points >= 160


check("prospect-take-label")(lambda at, suit: suit is at.move)
check("prospect-take-none")(lambda at, suit: suit is at.move and not at.own_trumps)
check("prospect-take-aces")(lambda at, cards: set() < set(cards) == at.tops and at.trumps != "A")
check("prospect-take-belote")(lambda at, points: at.belotes == 1 and points == 20)
check("prospect-take-best")(lambda at: len(at.honours) == 2)
check("prospect-pass")(lambda at: at.move is PASS and at.next.turn in at.opponents)
check("prospect-pass-last")(lambda at: at.move is PASS and at.next.count.contract is None)


@check("prospect-pass-forces")
def _(at):
    return at.next.turn is at.deal.dealer in at.opponents and PASS not in at.next.legal


def thumb_count(at, suit):
    trumps = of_suit(at.with_turned, suit)
    honours = 2 * len(of_rank(trumps, Rank.JACK)) + len(of_rank(trumps, Rank.NINE))
    belote = len(of_rank(trumps, Rank.KING, Rank.QUEEN)) == 2
    return len(trumps) + honours + belote + len(of_rank(at.with_turned - trumps, Rank.ACE))


def _counts(at, count):
    suits = at.legal - {PASS} if at.move is PASS else [at.move]
    return count == max(thumb_count(at, suit) for suit in suits)


@check("thumb-count")
def _(at, count, verdict):
    contradicted = at.choice and verdict == ("take" if at.move is PASS else "pass")
    right = verdict == ("pass" if count < 4 else "close" if count == 4 else "take")
    return _counts(at, count) and right and not contradicted


# test_hints.py holds the rule itself to the hints.
check("tutor-thumb")(
    lambda at: at.deal.turn is at.seat and PASS in at.legal and at.deal.auction.turned
)
check("hint-card")(lambda at, card: card == at.choice.move in at.legal)
check("hint-take")(lambda at, suit: suit is at.choice.move in at.legal)
check("hint-pass")(lambda at: PASS is at.choice.move in at.legal)
