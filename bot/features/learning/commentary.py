"""Moves in words: what each does and reveals, why a computer chose it, and what it gains."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from bot.messages.cards import card_signs, contract_name, offer_signs, suit_name
from bot.messages.names import Names
from bot.table.view import TableView
from engine.coaching.auction import meaning, standing
from engine.coaching.comparison import Comparison
from engine.coaching.explaining import explain
from engine.coaching.gains import Gain, GainKind
from engine.coaching.readings import Deed, Reading, Signals
from engine.game.cards import Card, Suit, Trumps
from engine.game.moves import PASS, Double, Move, Offer
from engine.game.scoring import LAST_TRICK_POINTS
from engine.game.seats import Seat
from engine.game.view import View
from engine.players import Choice, Signal
from render.style import Say

TRICKS_A_DEAL = 8


def key_of(prefix: str, member: Enum) -> str:
    """Return the catalogue key of an enum's member."""
    return f"{prefix}-{member.name.lower().replace('_', '-')}"


def sign(say: Say, card: Card) -> str:
    return card_signs(say, [card])


def trumps_of(view: View) -> str:
    """Return the contract's letter, for a phrase that differs in sans atout or tout atout."""
    return view.contract.trumps if view.contract else ""


def signals_at(table: TableView) -> Signals:
    return {seat.team: agreement.call for seat, agreement in table.agreements.items()}


class Whose(NamedTuple):
    """The mover's partner and side, in words that suit the reader."""

    partner: str
    side: str


def readers_own(say: Say) -> Whose:
    return Whose(say("partner-own"), say("side-own"))


def someone_elses(say: Say) -> Whose:
    return Whose(say("partner-other"), say("side-other"))


def whose_move(names: Names, mover: Seat) -> Whose:
    """A reader who is the mover's partner is called by name."""
    say, reader = names.say, names.table.seat
    if reader is mover.partner:
        return Whose(names.seat(mover.partner), say("side-own"))
    return readers_own(say) if reader is mover else someone_elses(say)


def deed_sentence(
    say: Say, view: View, deed: Deed, move: Move, against: Card | None, whose: Whose
) -> str:
    """Say what a bid or a card does."""
    if isinstance(move, Card):
        return say(
            key_of("deed", deed),
            card=f"**{sign(say, move)}**",
            suit=suit_name(say, move.suit),
            against=sign(say, against) if against else "",
            points=move.points(view.contract.trumps if view.contract else None),
            trumps=trumps_of(view),
            partner=whose.partner,
        )
    if (turned := view.auction.turned) is None:
        bid = offer_signs(say, move) if isinstance(move, Offer) else ""
        return say(key_of("deed", deed), bid=bid, game=view.rules.variant)
    suit = move if isinstance(move, Suit) else turned.suit
    return say(key_of("deed", deed), card=sign(say, turned), suit=suit_name(say, suit))


def reading_line(names: Names, view: View, reading: Reading, *, helped: bool = False) -> str:
    """Say what a move does and reveals of the hand. `helped` if a stand-in made it."""
    say = names.say
    whose = whose_move(names, reading.seat)
    deed = deed_sentence(say, view, reading.deed, reading.move, reading.against, whose)
    key = "tutor-move" if isinstance(reading.move, Card) else "tutor-bid"
    name = names.seat(reading.seat)
    told = say(key, name=say("review-stand-in", name=name) if helped else name, deed=deed)
    return " ".join(
        (told, *_revealed(say, view, reading), *announced_with(say, view, reading.move))
    )


def announced_with(say: Say, view: View, move: Move) -> list[str]:
    """Return the announcements made with a card."""
    return [say(f"say-{said.call}") for said in view.announcements if said.card == move]


def outcome_line(names: Names, view: View, reading: Reading) -> str | None:
    """Say who won the trick that a card finished, or the auction that a bid ended."""
    if contract := reading.settles:
        name = contract_name(names.say, view.rules, contract, signs=True)
        return names.say("tutor-contract", contract=name, name=names.seat(contract.taker))
    if (trick := reading.closes) is None:
        return None
    key = "tutor-last-trick" if view.tricks[TRICKS_A_DEAL - 1 :] == (trick,) else "tutor-trick"
    name = names.seat(trick.winner)
    return names.say(key, name=name, points=trick.points, bonus=LAST_TRICK_POINTS)


def reason_sentence(
    say: Say, view: View, choice: Choice, signal: Signal = Signal.DIRECT, whose: Whose | None = None
) -> str:
    """Give the reasons for a choice, from its player's view before it. They reveal the hand."""
    move, highest_bid, whose = choice.move, standing(view.auction), whose or someone_elses(say)
    trumps = Trumps(move) if isinstance(move, Suit) else highest_bid.trumps if highest_bid else None
    trumps = move.trumps if isinstance(move, Offer) else trumps
    told = (
        say(
            f"reason-{name}",
            cards=card_signs(say, cards),
            suit=suit_name(say, cards[0].suit) if cards else "",
            points=move.points(trumps) if isinstance(move, Card) else 0,
            value=highest_bid.value if highest_bid else 0,
            partner=whose.partner,
            trumps=trumps or "",
            game=view.rules.variant,
        )
        for name, cards in explain(view, choice, signal)
    )
    return " ".join(one[0].upper() + one[1:] for one in told)


def _revealed(say: Say, view: View, reading: Reading) -> Iterator[str]:
    if not isinstance(reading.move, Card):
        if reading.before and (bid_meaning := meaning(view, reading.before, reading.move)):
            yield say("shows-meaning", meaning=say(key_of("meaning", bid_meaning)))
        return
    if reading.asks:
        yield say("shows-call", suit=suit_name(say, reading.asks))
    if reading.promises:
        yield say("shows-ten")
    if reading.void:
        key = "shows-void-no-trumps" if reading.no_trumps else "shows-void"
        yield say(key, suit=suit_name(say, reading.void))
    elif reading.no_trumps:
        yield say("shows-no-trumps")
    if reading.no_higher_trump:
        yield say("shows-no-higher-trump", trumps=trumps_of(view))


def comparison_text(say: Say, view: View, comparison: Comparison, whose: Whose) -> str:
    """Say what the better move gains, if there is anything to say. It reveals the mover's hand."""
    return " ".join(_gain(say, view, comparison, gain, whose) for gain in comparison.gains)


def departure_text(say: Say, view: View, comparison: Comparison, whose: Whose | None = None) -> str:
    """Say which usual move or convention a computer departed from, and why.

    With no gain to tell, only a convention is worth naming: the text is empty otherwise.
    """
    usual = move_name(say, view, comparison.other)
    rule = say(key_of("convention", comparison.leaves)) if comparison.leaves else ""
    if not comparison.proven:
        return say("departs-convention-narrowly", rule=rule, usual=usual) if rule else ""
    gain = comparison_text(say, view, comparison, whose or someone_elses(say))
    told = say("departs-convention" if rule else "departs-usual", rule=rule, usual=usual)
    return f"{told} {gain}"


def named_card(say: Say, card: Card) -> str:
    """`the J♥`; `le V♥`, `l’A♠`."""
    return say("named-card", card=sign(say, card), rank=card.rank.letter)


def move_name(say: Say, view: View, move: Move) -> str:
    """`the J♥`, `a pass`; `le V♥`, `passer`."""
    if isinstance(move, Card):
        return named_card(say, move)
    if isinstance(move, Suit):
        return say("named-take", suit=suit_name(say, move))
    if isinstance(move, Offer):
        return say("named-bid", bid=offer_signs(say, move))
    if isinstance(move, Double):
        return say(f"named-{move}", game=view.rules.variant)
    return say("named-pass")


def _with_move(say: Say, view: View, move: Move) -> str:
    """`with the J♥`, `after a pass`; `avec le V♥`, `en passant`."""
    if isinstance(move, Card):
        return say("with-card", card=move_name(say, view, move))
    if isinstance(move, Suit):
        return say("with-take", suit=suit_name(say, move))
    if isinstance(move, Offer):
        return say("with-bid", bid=offer_signs(say, move))
    if isinstance(move, Double):
        return say(f"with-{move}", game=view.rules.variant)
    return say("with-pass")


def _gain(say: Say, view: View, comparison: Comparison, gain: Gain, whose: Whose) -> str:
    better, other = comparison.better, comparison.other
    often, against = (round(10 * (share or 0)) for share in (gain.often, gain.against))
    bid = other if gain.kind is GainKind.CLOSE_BID and better is PASS else better
    told = say(
        key_of("gain", gain.kind),
        better=move_name(say, view, better),
        other=move_name(say, view, other),
        with_better=_with_move(say, view, bid),
        with_other=_with_move(say, view, other),
        often=_odds(say, often),
        versus=say("odds-against", count=against),
        rarely=_odds(say, against),
        which=named_card(say, gain.card) if gain.card else "",
        points=gain.points,
        fewer=gain.fewer,
        rule=say(key_of("convention", gain.convention)) if gain.convention else "",
        side=whose.side,
        partner=whose.partner,
        game=view.rules.variant,
    )
    return told[0].upper() + told[1:]


def _odds(say: Say, tenths: int) -> str:
    return say("odds-always") if tenths == 10 else say("odds-about", count=tenths)
