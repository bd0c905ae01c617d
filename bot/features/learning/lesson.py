"""What the tutor says unasked: the moves just made, and what the rules ask now."""

from collections.abc import Iterator, Mapping

from bot.features.learning.auction_advice import auction_duty, progress_line, why_that_bid_score
from bot.features.learning.commentary import key_of, outcome_line, reading_line, sign, signals_at
from bot.messages.auction import dealt_sentence, turned_card_auction
from bot.messages.cards import card_index, card_signs, suit_name
from bot.messages.deal_text import by_stand_in, move_sentence, news, situation_lines, turn_line
from bot.messages.declarations import declaration_sentences
from bot.messages.message import lines, small
from bot.messages.names import Names, ShortNames
from bot.messages.status import status
from bot.table.view import TableView
from engine.coaching.counting import unseen
from engine.coaching.readings import since_own_move
from engine.game.cards import PLAIN_POINTS, TRUMP_POINTS, Card, Rank, Suit, Trumps
from engine.game.deal import Phase
from engine.game.moves import PASS, Breach
from engine.game.rules import Rules
from engine.game.scoring import Count, Outcome
from engine.game.trick import Duty, Obligation
from engine.game.view import View
from engine.tally import verdict
from render.presentation import in_order
from render.style import Say

_LAST_BID = 7
"""The index of the dealer's bid in the second round."""


def lesson(say: Say, table: TableView, view: View, answer: str | None) -> str:
    """Describe the deal for a hand with no picture. An answer replaces the rule of the turn."""
    names = ShortNames(say, table)
    told = list(_commentary(names, view)) or [news(names, view)]
    if table.counted and view.count:
        why = _why_that_score(say, view.rules, view.count)
        return lines(*map(small, told), status(names, table, view), why)
    turn = turn_line(names, table, view)
    if table.to_act and not answer:
        turn = lines(f"{turn} {_duty(say, view)}", *_illegal_cards(say, view))
    return lines(
        *map(small, told), turn, answer, *_reminders(names, view), situation_lines(names, view)
    )


def lesson_beside_picture(say: Say, table: TableView, view: View, answer: str | None) -> str:
    """Add to a hand's picture. The text is above it, so the most important line comes last."""
    names = ShortNames(say, table)
    told = map(small, _commentary(names, view))
    if table.counted and view.count:
        return lines(*told, _why_that_score(say, view.rules, view.count))
    if table.to_act and not answer:
        answer = lines(f"📘 {_duty(say, view)}", *_illegal_cards(say, view))
    return lines(*_reminders(names, view), *told, answer)


def _commentary(names: Names, view: View) -> Iterator[str]:
    if view.phase is Phase.BIDDING and view.seat not in dict(view.auction.spoken):
        yield dealt_sentence(names, view, sign)
    moves = (*view.auction.spoken, *view.plays)
    # A seat may have passed twice, and it is the later pass that is told.
    move_indexes = {(seat, move): index for index, (seat, move) in enumerate(moves)}
    own = max(
        (index for (seat, _), index in move_indexes.items() if seat is view.seat), default=None
    )
    if own is not None and by_stand_in(names.table, own):
        yield move_sentence(names, view, own)
    for reading in since_own_move(view, signals_at(names.table)):
        if reading.seat is not view.seat:
            helped = by_stand_in(names.table, move_indexes[reading.seat, reading.move])
            yield reading_line(names, view, reading, helped=helped)
        if won := outcome_line(names, view, reading):
            yield won
    if len(view.tricks) == view.rules.tricks_before_showing:
        yield from declaration_sentences(names, view)


def _duty(say: Say, view: View) -> str:
    if view.obligation is None:
        return _bidding_duty(say, view) if view.auction.turned else auction_duty(say, view)
    duty, trick = view.obligation.duty, view.trick
    if trick is None:
        return say("duty-lead")
    key = key_of("duty", duty)
    if trick.led is trick.trumps.suit and duty is not Duty.RAISE:
        key = "duty-follow-trumps" if duty is Duty.FOLLOW else "duty-free-trumps-led"
    suit, card = suit_name(say, trick.led), sign(say, trick.best.card)
    return say(key, suit=suit, card=card, trumps=trick.trumps)


def _bidding_duty(say: Say, view: View) -> str:
    auction, points = turned_card_auction(view), view.rules.contract_points
    told = say(
        "duty-second-round" if auction.second_round else "duty-first-round",
        card=sign(say, auction.turned),
        suit=suit_name(say, auction.turned.suit),
        contract=say(
            "duty-promise-points" if points else "duty-promise-majority", points=points or 0
        ),
    )
    if PASS not in auction.legal:
        return f"{told} {say('duty-forced-take')}"
    return f"{told} {say('duty-last-word')}" if len(auction.bids) == _LAST_BID else told


def _illegal_cards(say: Say, view: View) -> Iterator[str]:
    if (obligation := view.obligation) is None or (trick := view.trick) is None:
        return
    groups: dict[str, list[Card]] = {}
    for card in in_order(view):
        if key := _why_illegal(obligation, card, trick.led, trick.trumps):
            groups.setdefault(key, []).append(card)
    suit = suit_name(say, trick.led)
    for key, cards in groups.items():
        yield small(say(key, suit=suit, cards=card_signs(say, cards), trumps=trick.trumps))


def _why_illegal(obligation: Obligation, card: Card, led: Suit, trumps: Trumps) -> str | None:
    if (breach := obligation.breach(card)) is None:
        return None
    if breach is Breach.MUST_FOLLOW and led is not trumps.suit:
        return "barred-suit"
    return "barred-low" if card.suit in trumps.suits else "barred-plain"


def _reminders(names: Names, view: View) -> Iterator[str]:
    """Give the order of the cards until the first trick is won, then count the trumps."""
    say = names.say
    if view.seat and view.phase is Phase.BIDDING:
        yield small(say("tutor-partner", name=names.seat(view.seat.partner)))
    if view.auction.turned and view.phase is Phase.BIDDING and PASS in view.legal:
        yield small(say("tutor-thumb"))
    contract = view.contract
    if contract and contract.value and view.turn:
        yield small(progress_line(say, view))
    if contract and not contract.trumps.suit:
        # Sans atout and tout atout have no trumps to count, so their order is shown all deal.
        points = contract.trumps.ranking(Suit.SPADES)
        yield small(say("tutor-only-order", trumps=contract.trumps, ranks=_order(say, points)))
    elif not view.tricks:
        kinds = "six" if view.rules.sans_tout_atout and not contract else "four"
        yield small(say("tutor-trump-order", ranks=_order(say, TRUMP_POINTS), kinds=kinds))
        yield small(say("tutor-plain-order", ranks=_order(say, PLAIN_POINTS), kinds=kinds))
    elif view.turn:
        out = sum(card.suit is view.trumps for card in unseen(view))
        yield small(say("tutor-trumps-out", count=out))


def _order(say: Say, points: Mapping[Rank, int]) -> str:
    return " ".join(card_index(say, Card(Suit.SPADES, rank)) for rank in reversed(list(points)))


def _why_that_score(say: Say, rules: Rules, count: Count) -> str | None:
    """Give the rule behind a score. The count itself says what decided the contract."""
    if count.contract is None or count.outcome is Outcome.LITIGE:
        return None
    if count.contract.value:
        return why_that_bid_score(say, rules, count)
    if count.capot:
        return say("tutor-capot", points=rules.capot_points)
    made, needed = count.outcome is Outcome.MADE, verdict(rules, count).needed
    return say("tutor-made" if made else "tutor-dedans", needed=needed)
