"""What is said for a chosen move, against the true cards."""

from dataclasses import replace

from bot.features.learning.commentary import readers_own, reason_sentence
from engine.game.cards import Card, Rank, Suit
from engine.game.moves import DOUBLE, PASS, REDOUBLE, Offer
from engine.game.trick import Play
from engine.players import Choice, Reason
from tests.bot.features.learning.teaching.hearing import check, speaker
from tests.bot.features.learning.teaching.scenes import SAME_COLOUR, of_rank, of_suit, ten_of

CATALOGUES = ["Reasons"]
RARE = ["reason-pass-no-trump"]
"""It takes six cards of one suit, so test_examples.py deals them."""
REASONS = list(Reason)


@speaker(share=1)
def reasons(say, game, random):
    """A computer's own choice; then a move with any motive, as none may make a sentence false."""
    chosen = [index for index, choice in enumerate(game.choices) if choice]
    free = [index for index, deal in enumerate(game.deals[:-4]) if len(deal.legal) > 1]
    for index in random.sample(chosen, (len(chosen) + 4) // 10):
        yield _explained(say, game.scene(index, reader=None))
    for index in random.sample(free, min(len(free), 1)):
        at = game.scene(index)
        move = random.choice([at.move, random.choice(at.deal.legal)])
        cards = tuple(random.sample(at.deal.hand(at.seat), 1))
        choice = Choice(move, random.choice(REASONS), cards)
        yield _explained(say, replace(at, move=move, choice=choice))


def _explained(say, at):
    view, call = at.game.view(at.seat, at.index), at.game.calls[at.seat.team]
    return reason_sentence(
        say, view, at.choice, call, readers_own(say) if at.reader is at.seat else None
    ), at


def reason(name):
    return check(f"reason-{name}")


check("partner-own")(lambda at: at.seat is at.reader)
check("partner-other")(lambda at: at.reader not in (at.seat, at.partner))
check("side-own")(lambda at: at.reader in (at.seat, at.partner))
check("side-other")(lambda at: at.reader not in (at.seat, at.partner))
check("reason-only-card", "reason-only-pass")(lambda at: at.legal == {at.move})
reason("whim")(lambda at: at.choice.reason is Reason.WHIM)


@reason("keep-guard")
def _(at, cards):
    winners = {at.best(trick.plays).seat.team for trick in at.deal.tricks}
    return at.seat.team not in winners and set() < set(cards) <= at.kept


@reason("keep-last-trump")
def _(at, cards):
    return at.kept == set(cards) and len(cards) == 1 and _master_trump(at, cards[0])


# Leads


def _master_trump(at, card):
    return card.suit == at.trumps and at.is_master(card)


def _taking(at):
    return at.deal.contract.taker.team is at.seat.team


def _draws(at):
    may_be_out = any(at.could_be_theirs([card]) for card in of_suit(at.unseen, at.trumps))
    return at.leads and at.move.suit == at.trumps and _taking(at) and may_be_out


def _plain_lead(at):
    return at.leads and at.move.suit != at.trumps


def _leaders(at, suit):
    return [trick.plays[0].seat for trick in at.deal.tricks if trick.plays[0].card.suit == suit]


def _all_that_may_beat(at, card, cards):
    named = set(cards) and set(cards) == at.above(card, cards)
    return named and at.could_be_theirs(cards) and at.above(card, at.theirs) <= set(cards)


def _out_of_suit(at, seat):
    could_trump = any(at.could_hold(seat, card) for card in of_suit(at.unseen, at.trumps))
    return not of_suit(at.hands[seat], at.move.suit) and could_trump


reason("draw-trumps")(lambda at: _draws(at) and at.is_master(at.move))
reason("return-trumps")(lambda at: _draws(at) and at.partner in _leaders(at, at.trumps))
reason("trumps-for-partner")(lambda at: _draws(at) and at.named(at.partner, at.trumps))
reason("only-trumps")(lambda at: at.hand == of_suit(at.hand, at.trumps))
reason("master-trump")(lambda at: _master_trump(at, at.move) and not at.lost_to())
reason("lead-master")(lambda at: at.leads and at.is_master(at.move) and not at.lost_to())
reason("give-ruff")(lambda at: _plain_lead(at) and _out_of_suit(at, at.partner))
reason("lead-bid-suit")(lambda at: at.leads and at.named(at.partner, at.move.suit))
reason("return-lead")(lambda at: at.leads and _leaders(at, at.move.suit)[:1] == [at.partner])
reason("lead-under")(lambda at, cards: at.leads and _all_that_may_beat(at, at.move, cards))


@reason("force-out-trump")
def _(at, cards):
    return at.leads and at.move.suit == at.trumps and _all_that_may_beat(at, at.move, cards)


@reason("answer-call")
def _(at):
    asked = [at.signal(before, play)[0] for before, play in at.history if play.seat is at.partner]
    return at.leads and at.move.suit in asked


@reason("cash-master")
def _(at):
    void = [seat for seat in at.opponents if at.showed_out(seat, at.move.suit)]
    ruffers = [seat for seat in void if of_suit(at.hands[seat], at.trumps)]
    return _plain_lead(at) and at.is_master(at.move) and not ruffers and not _short(at)


def _short(at):
    return len(of_suit(at.unseen, at.led)) <= 3


reason("master-of-short-suit")(
    lambda at: _plain_lead(at) and at.is_master(at.move) and _short(at) and _only_trumps_win(at)
)


@reason("master-into-ruff")
def _(at):
    void = any(_out_of_suit(at, seat) for seat in at.opponents)
    return at.leads and at.is_master(at.move) and void and _only_trumps_win(at)


@reason("force-ruff")
def _(at):
    cheap = _plain_lead(at) and at.points(at.move) < 10
    return cheap and not _taking(at) and _out_of_suit(at, at.deal.contract.taker)


@reason("lead-singleton")
def _(at):
    alone = _plain_lead(at) and not of_suit(at.kept, at.move.suit)
    return alone and of_suit(at.kept, at.trumps) and len(of_suit(at.unseen, at.move.suit)) > 3


@reason("establish-suit")
def _(at, cards):
    best = min(of_suit(at.kept, at.move.suit), key=at.place)
    return (
        at.leads and _all_that_may_beat(at, at.move, cards) and _all_that_may_beat(at, best, cards)
    )


@reason("lead-low")
def _(at, points):
    lowest = max(of_suit(at.hand, at.move.suit), key=at.place)
    return at.leads and at.move == lowest and points == at.points(at.move) < 10


# Cards that go ahead


def _goes_ahead(at):
    return not at.leads and at.ahead is at.seat


def _ruffs(at):
    return _goes_ahead(at) and at.led != at.move.suit == at.trumps


def _over_partner(at, cards):
    return _goes_ahead(at) and at.best(at.table) == (at.partner, *cards)


def _lower(at):
    return {card for card in at.winners if at.beats(at.move, card)}


def _harder_to_beat(at, cards):
    return any(at.feared(at.move) < at.feared(card) for card in cards)


def _only_trumps_win(at):
    return all(at.led != card.suit == at.trumps for card in at.lost_to())


reason("take-over")(_over_partner)
reason("protect-trick")(lambda at, cards: _over_partner(at, cards) and _harder_to_beat(at, cards))
reason("ruff-low")(lambda at: _ruffs(at) and not _lower(at) and at.above(at.move, at.kept))
reason("ruff-high")(lambda at: _ruffs(at) and _harder_to_beat(at, _lower(at)))
reason("ruff")(lambda at: _ruffs(at) and at.feared(at.move))
reason("win-surely")(lambda at: _goes_ahead(at) and not at.lost_to())
reason("go-high")(lambda at: _goes_ahead(at) and _harder_to_beat(at, _lower(at)))
reason("try-to-win")(lambda at: _goes_ahead(at) and not _lower(at) and at.feared(at.move))
reason("go-ahead")(lambda at: _goes_ahead(at) and at.feared(at.move))


@reason("forced-over-partner")
def _(at, cards):
    return _over_partner(at, cards) and at.winners == at.legal and not _lower(at)


@reason("win-and-bank")
def _(at, points, cards):
    wins = _goes_ahead(at) and not at.lost_to()
    return wins and points == at.points(at.move) > 0 and _all_that_may_beat(at, at.move, cards)


@reason("win-cheaply")
def _(at):
    return _goes_ahead(at) and not at.lost_to() and all(at.feared(card) for card in _lower(at))


@reason("win-unless-trumped")
def _(at):
    return _goes_ahead(at) and at.move.suit != at.trumps and _only_trumps_win(at)


# Cards that leave partner ahead


def _asks(at, card):
    return at.signal(at.table, Play(at.seat, card))


def _calls_for_master(at, suit, cards):
    backed = set() < set(cards) <= of_suit(at.kept, suit) and all(map(at.is_master, cards))
    return _asks(at, at.move) == (suit, False) and backed


def _loads(at, points):
    return at.ahead is at.partner and points == at.points(at.move) > 0


def _partner_may_lose(at):
    return at.ahead is at.partner and at.feared(at.best(at.table).card)


def _cheapest(at):
    return at.points(at.move) == min(map(at.points, at.legal))


reason("load-partner")(lambda at, points: _loads(at, points) and not at.lost_to())
reason("load-unless-trumped")(lambda at, points: _loads(at, points) and _only_trumps_win(at))
reason("load-at-risk")(lambda at, points: _loads(at, points) and _partner_may_lose(at))
reason("partner-unsafe")(lambda at: _partner_may_lose(at) and _cheapest(at))
reason("leave-to-partner")(lambda at: at.ahead is at.partner and not at.points(at.move))


@reason("unmeant-call")
def _(at):
    suit, by_ace = _asks(at, at.move)
    if by_ace:
        return ten_of(at.move) not in at.hand
    return suit and all(at.above(card, at.unseen) for card in of_suit(at.kept, suit))


@reason("call-suit")
def _(at, suit, cards):
    return suit is at.move.suit and _calls_for_master(at, suit, cards)


@reason("call-other-suit")
def _(at, suit, cards):
    return suit is SAME_COLOUR[at.move.suit] and _calls_for_master(at, suit, cards)


@reason("show-ten")
def _(at, cards):
    shown = _asks(at, at.move)[1] and at.points(at.move) == 11
    return shown and cards == (ten_of(at.move),) and cards[0] in at.kept


@reason("avoid-false-call")
def _(at, cards):
    suits = {_asks(at, card)[0] for card in cards}
    held = (one for suit in suits for one in of_suit(at.hand, suit) - set(cards))
    return (
        set(cards) <= at.legal
        and None not in suits
        and all(at.above(one, at.unseen) for one in held)
    )


# Cards that leave the opponents ahead


def _stays_under(at, cards):
    return at.ahead in at.opponents and set() < set(cards) <= at.winners


def _cannot_win(at):
    return at.ahead in at.opponents and not at.winners


reason("duck")(_stays_under)
reason("hold-back")(lambda at, cards: _stays_under(at, cards) and all(map(at.feared, cards)))


@reason("give-nothing")
def _(at, points):
    return _cannot_win(at) and _cheapest(at) and points == at.points(at.move)


@reason("keep-second-guarded")
def _(at, cards):
    def guarded_by_a_cheaper_card(card):
        others = of_suit(at.hand, card.suit) - {card}
        cheaper = all(one in at.legal and at.points(one) < at.points(at.move) for one in others)
        return card in at.kept and len(others) == 1 and cheaper and at.above(card, at.unseen)

    return _cannot_win(at) and cards and all(map(guarded_by_a_cheaper_card, cards))


@reason("shed-suit")
def _(at):
    last = not of_suit(at.kept, at.move.suit) and of_suit(at.unseen, at.move.suit)
    return _cannot_win(at) and last and of_suit(at.kept, at.trumps)


@reason("bet-on-partner")
def _(at, points):
    return _cannot_win(at) and at.partner in at.to_play and points == at.points(at.move) > 0


@reason("give-up")
def _(at, points, cards):
    lost = all(play.seat in at.opponents for play in at.endings())
    return _cannot_win(at) and lost and points == at.points(at.move) > 0 and set(cards) <= at.kept


# Takes and bids


def _names(at):
    return isinstance(at.move, Suit | Offer)


def _with_trumps(at, cards):
    return _names(at) and set() < set(cards) == at.own_trumps


def _with_best_cards(at, cards):
    return _names(at) and set(cards) in (at.own_trumps, at.tops) and cards


def _honours(at):
    return {card.rank for card in at.honours}


def _nothing_for_it(at):
    return not (at.tops if at.trumps in "NA" else at.own_trumps)


def _opens(at, cards, value):
    return _with_trumps(at, cards) and not at.offers and at.move.value == value and len(cards) >= 3


reason("bid-capot")(lambda at, cards: _with_best_cards(at, cards) and at.move.value == 250)
reason("open-both-honours")(lambda at, cards: _opens(at, cards, 90) and len(at.honours) == 2)
reason("open-one-honour")(lambda at, cards: _opens(at, cards, 80) and at.honours)
reason("name-both-honours")(lambda at, cards: _with_trumps(at, cards) and len(at.honours) == 2)
reason("name-jack")(lambda at, cards: _with_trumps(at, cards) and Rank.JACK in _honours(at))
reason("name-nine")(lambda at, cards: _with_trumps(at, cards) and _honours(at) == {Rank.NINE})
reason("name-no-honour")(lambda at, cards: _with_trumps(at, cards) and not at.honours)
reason("name-blind")(lambda at: _names(at) and _nothing_for_it(at))
reason("raise-on-trust")(lambda at: at.named(at.partner, at.trumps) and _nothing_for_it(at))
reason("side-aces")(lambda at, cards: _names(at) and set() < set(cards) == at.tops)
reason("belote")(lambda at: _names(at) and at.belotes == 1)


@reason("jump")
def _(at, cards):
    least = at.last_offer[1].value + 10 if at.offers else 80
    fit = len(at.tops) >= 2 if at.trumps in "NA" else len(cards) >= (3 if at.honours else 5)
    return at.move.value > least and fit and _with_best_cards(at, cards)


@reason("longest-suit")
def _(at, cards):
    longest = max(len(of_suit(at.with_turned, suit)) for suit in Suit)
    return set(cards) == of_suit(at.with_turned, cards[0].suit) and len(cards) == longest


@reason("take-forced")
def _(at, cards):
    return at.seat is at.deal.dealer and PASS not in at.legal and _with_trumps(at, cards)


@reason("compete")
def _(at, cards):
    return at.named(at.seat, at.trumps) and not at.holds_bid and _with_best_cards(at, cards)


@reason("raise-partner")
def _(at, cards):
    return at.named(at.partner, at.trumps) and _with_best_cards(at, cards)


@reason("bid-on-top-cards")
def _(at, cards):
    best = all(at.place(card) == 0 for card in cards)
    return at.trumps in "NA" and best and _with_best_cards(at, cards)


@reason("declaration")
def _(at, cards):
    def in_a_run(card):
        ranks = {int(one.rank) for one in of_suit(cards, card.suit)}
        return any({low, low + 1, low + 2} <= ranks for low in range(card.rank - 2, card.rank + 1))

    declared = all(in_a_run(card) or len(of_rank(cards, card.rank)) == 4 for card in cards)
    return at.deal.rules.declarations and set() < set(cards) <= at.with_turned and declared


# Doubles and passes


def _assets(at, cards):
    return set() < set(cards) == at.own_trumps | at.tops


def _passes_on_partners_bid(at):
    return at.move is PASS and at.last_offer[0] is at.partner


def _nameable(at):
    return [bid for bid in at.legal if isinstance(bid, Suit)] or list(Suit)


def _would_be_trumps(at, cards):
    """They are all the hand's cards of a suit that it could have named."""
    suit = cards[0].suit
    return at.move is PASS and suit in _nameable(at) and set(cards) == of_suit(at.with_turned, suit)


reason("double-capot")(lambda at: at.move is DOUBLE and at.last_offer[1].value == 250)
reason("double")(lambda at, value: at.move is DOUBLE and at.last_offer[1].value == value < 250)
reason("against-trumps")(lambda at, cards: not at.holds_bid and _assets(at, cards))
reason("redouble")(lambda at: at.move is REDOUBLE)
reason("for-trumps")(lambda at, cards: at.holds_bid and _assets(at, cards))
reason("pass-no-redouble")(lambda at: at.move is PASS and at.holds_bid and at.doubling == 1)
reason("pass-already-bid")(
    lambda at, cards: (
        at.holds_bid and at.named(at.seat, at.trumps) and set(cards) in (at.own_trumps, at.tops)
    )
)
reason("pass-enough")(
    lambda at, value: (
        _passes_on_partners_bid(at) and at.last_offer[1].value == value and at.reaches_target
    )
)
reason("pass-scores-no-more")(
    lambda at: _passes_on_partners_bid(at) and at.deal.rules.scoring == "made"
)
reason("double-for-match")(
    lambda at, value: at.move is DOUBLE and at.last_offer[1].value == value and at.last_chance
)
reason("leave-partners-bid")(lambda at: _passes_on_partners_bid(at) and len(at.legal) > 1)
reason("pass-on-capot")(lambda at: at.legal == {PASS, DOUBLE} and at.last_offer[1].value == 250)
reason("pass-safe")(lambda at, cards: _would_be_trumps(at, cards) and len(cards) >= 3)


@reason("pass-nothing-to-add")
def _(at):
    return _passes_on_partners_bid(at) and not at.honours and not at.tops


@reason("pass-no-suit")
def _(at):
    suits = [of_suit(at.hand, suit) for suit in Suit]
    good = [cards for cards in suits if len(cards) >= 3 and of_rank(cards, Rank.JACK, Rank.NINE)]
    return at.move is PASS and not good and all(seat is not at.partner for seat, _ in at.offers)


def _outbid(at, value):
    return at.move is PASS and not at.holds_bid and at.last_offer[1].value == value < 250


reason("pass-too-high")(lambda at, value, cards: _outbid(at, value) and _would_be_trumps(at, cards))
reason("pass-too-weak")(
    lambda at, cards: not at.offers and not at.deal.auction.turned and _would_be_trumps(at, cards)
)
reason("outbid-for-match")(
    lambda at, value: (
        isinstance(at.move, Offer) and at.last_offer[1].value == value and at.last_chance
    )
)
reason("pass-their-suit")(
    lambda at, value, cards: _outbid(at, value) and set() < set(cards) == at.own_trumps
)


@reason("pass-little-support")
def _(at, value, cards):
    partners = [bid for seat, bid in at.offers if seat is at.partner][-1]
    return _outbid(at, value) and _assets(replace(at, move=partners), cards)


@reason("pass-no-trump")
def _(at):
    return not any(of_suit(at.with_turned, suit) for suit in _nameable(at))


@reason("pass-few-trumps")
def _(at, cards):
    return _would_be_trumps(at, cards) and len(cards) < 3


@reason("pass-no-jack")
def _(at, cards):
    return _would_be_trumps(at, cards) and Card(cards[0].suit, Rank.JACK) not in at.with_turned


@reason("pass-no-ace")
def _(at, cards):
    return _would_be_trumps(at, cards) and not of_rank(at.with_turned - set(cards), Rank.ACE)


@reason("no-ace")
def _(at):
    return not of_rank(at.with_turned, Rank.ACE)
