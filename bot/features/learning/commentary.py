"""Moves in words: what each does and reveals, why a computer chose it, and what it gains."""

from collections.abc import Iterator
from enum import Enum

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


def partner_name(say: Say, *, own: bool) -> str:
    """`your partner`, `their partner`."""
    return say("partner-own" if own else "partner-other")


def deed_sentence(
    say: Say, view: View, deed: Deed, move: Move, against: Card | None, *, own: bool
) -> str:
    """Say what a bid or a card does. `own` if it is the reader's."""
    if isinstance(move, Card):
        return say(
            key_of("deed", deed),
            card=f"**{sign(say, move)}**",
            suit=suit_name(say, move.suit),
            against=sign(say, against) if against else "",
            points=move.points(view.contract.trumps if view.contract else None),
            trumps=trumps_of(view),
            partner=partner_name(say, own=own),
        )
    if (turned := view.auction.turned) is None:
        bid = offer_signs(say, move) if isinstance(move, Offer) else ""
        return say(key_of("deed", deed), bid=bid, game=view.rules.variant)
    suit = move if isinstance(move, Suit) else turned.suit
    return say(key_of("deed", deed), card=sign(say, turned), suit=suit_name(say, suit))


def reading_line(names: Names, view: View, reading: Reading, *, helped: bool = False) -> str:
    """Say what a move does and reveals of the hand. `helped` if a stand-in made it."""
    say = names.say
    own = reading.seat is view.seat
    deed = deed_sentence(say, view, reading.deed, reading.move, reading.against, own=own)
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
    say: Say, view: View, choice: Choice, signal: Signal = Signal.DIRECT, *, own: bool = False
) -> str:
    """Give the reasons for a choice, from its player's view before it. They reveal the hand."""
    move, highest_bid = choice.move, standing(view.auction)
    trumps = Trumps(move) if isinstance(move, Suit) else highest_bid.trumps if highest_bid else None
    trumps = move.trumps if isinstance(move, Offer) else trumps
    told = (
        say(
            f"reason-{name}",
            cards=card_signs(say, cards),
            suit=suit_name(say, cards[0].suit) if cards else "",
            points=move.points(trumps) if isinstance(move, Card) else 0,
            value=highest_bid.value if highest_bid else 0,
            partner=partner_name(say, own=own),
            trumps=trumps or "",
            game=view.rules.variant,
        )
        for name, cards in explain(view, choice, signal)
    )
    return " ".join(one[0].upper() + one[1:] for one in told)


def _revealed(say: Say, view: View, reading: Reading) -> Iterator[str]:
    if not isinstance(reading.move, Card):
        if reading.before and (bid_meaning := meaning(view.rules, reading.before, reading.move)):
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


def comparison_text(say: Say, view: View, comparison: Comparison, *, own: bool = False) -> str:
    """Say what the better move gains. It reveals the mover's hand; `own` if they read it."""
    told = [_gain(say, view, comparison, gain, own) for gain in comparison.gains]
    if comparison.leaves:
        rule = say(key_of("convention", comparison.leaves))
        if not comparison.explained:
            return say(
                "departs-convention-narrowly",
                rule=rule,
                usual=move_name(say, view, comparison.other),
            )
        told.insert(0, say("departs-convention", rule=rule))
    return " ".join(told)


def departure_text(say: Say, view: View, comparison: Comparison) -> str:
    """Say which usual move or convention a computer departed from, and why."""
    usual = move_name(say, view, comparison.other)
    if comparison.leaves:
        return comparison_text(say, view, comparison)
    if not comparison.explained:
        return say("departs-narrowly", usual=usual)
    return f"{say('departs-usual', usual=usual)} {comparison_text(say, view, comparison)}"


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


def _gain(say: Say, view: View, comparison: Comparison, gain: Gain, own: bool) -> str:
    better, other, whose = comparison.better, comparison.other, "own" if own else "other"
    often, against = (round(gain.out_of * (share or 0)) for share in (gain.often, gain.against))
    bid = other if gain.kind is GainKind.CLOSE_BID and better is PASS else better
    told = say(
        key_of("gain", gain.kind),
        better=move_name(say, view, better),
        other=move_name(say, view, other),
        with_better=_with_move(say, view, bid),
        with_other=_with_move(say, view, other),
        often=_odds(say, often, gain.out_of),
        versus=say("odds-against", count=against, out_of=gain.out_of),
        rarely=_odds(say, against, gain.out_of),
        which=named_card(say, gain.card) if gain.card else "",
        points=gain.points,
        fewer=gain.fewer,
        rule=say(key_of("convention", gain.convention)) if gain.convention else "",
        side=say("whose-side", whose=whose),
        partner=say("whose-partner", whose=whose),
        game=view.rules.variant,
    )
    return told[0].upper() + told[1:]


def _odds(say: Say, count: int, out_of: int) -> str:
    return say("odds-always") if count == out_of else say("odds-about", count=count, out_of=out_of)
