"""Moves in words: what each does and shows, and why a computer chose it."""

from collections.abc import Iterator
from enum import Enum

from bot.messages.bids import contract_name, offer_signs
from bot.messages.cards import card_signs, suit_name
from bot.messages.names import Names
from engine.coaching.auction import meaning
from engine.coaching.deeds import Deed
from engine.coaching.readings import Reading
from engine.game.cards import Card, Suit
from engine.game.moves import Double, Move, Offer
from engine.game.scoring import LAST_TRICK_POINTS
from engine.game.view import View
from engine.players import Choice
from render.style import Say


def key_of(prefix: str, member: Enum) -> str:
    """Return the catalogue key of an enum's member."""
    return f"{prefix}-{member.name.lower().replace('_', '-')}"


def sign(say: Say, card: Card) -> str:
    return card_signs(say, [card])


def trumps_of(view: View) -> str:
    """Return the contract's letter, for a phrase that differs in sans atout or tout atout."""
    return view.contract.trumps if view.contract else ""


def deed_sentence(say: Say, view: View, deed: Deed, move: Move, against: Card | None) -> str:
    """Say what a bid or a card does."""
    if isinstance(move, Card):
        return say(
            key_of("deed", deed),
            card=f"**{sign(say, move)}**",
            suit=suit_name(say, move.suit),
            against=sign(say, against) if against else "",
            points=move.points(view.contract.trumps if view.contract else None),
            trumps=trumps_of(view),
        )
    if (turned := view.auction.turned) is None:
        bid = offer_signs(say, move) if isinstance(move, Offer) else ""
        return say(key_of("deed", deed), bid=bid, game=view.rules.variant)
    suit = move if isinstance(move, Suit) else turned.suit
    return say(key_of("deed", deed), card=sign(say, turned), suit=suit_name(say, suit))


def reading_line(names: Names, view: View, reading: Reading, *, helped: bool = False) -> str:
    """Say what a move does and tells of its player's hand. `helped` if a stand-in made it."""
    say = names.say
    deed = deed_sentence(say, view, reading.deed, reading.move, reading.against)
    key = "tutor-move" if isinstance(reading.move, Card) else "tutor-bid"
    name = names.seat(reading.seat)
    told = say(key, name=say("review-stand-in", name=name) if helped else name, deed=deed)
    return " ".join((told, *_shows(say, view, reading), *calls(say, view, reading.move)))


def calls(say: Say, view: View, move: Move) -> list[str]:
    """Give what was said aloud with a card."""
    return [say(f"say-{said.call}") for said in view.announcements if said.card == move]


def outcome_line(names: Names, view: View, reading: Reading) -> str | None:
    """Say who won the trick that a card finished, or the auction that a call ended."""
    if contract := reading.settles:
        name = contract_name(names.say, view.rules, contract, signs=True)
        return names.say("tutor-contract", contract=name, name=names.seat(contract.taker))
    if (trick := reading.closes) is None:
        return None
    key = "tutor-last-trick" if view.tricks[7:] == (trick,) else "tutor-trick"
    name = names.seat(trick.winner)
    return names.say(key, name=name, points=trick.points, bonus=LAST_TRICK_POINTS)


def reason_sentence(say: Say, view: View, choice: Choice) -> str:
    """Give a computer's true reason. It may tell of the computer's hand."""
    return say(
        key_of("reason", choice.reason),
        cards=card_signs(say, choice.cards),
        usual=_usual(say, view, choice.overruled) if choice.overruled else "",
        gain=round(choice.gain),
        trumps=trumps_of(view),
        game=view.rules.variant,
    )


def call_verb(say: Say, view: View, call: Double) -> str:
    """`double`; `contrer`, `surcoincher`."""
    return say(f"verb-{call}", game=view.rules.variant)


def _usual(say: Say, view: View, move: Move) -> str:
    if isinstance(move, Card):
        return sign(say, move)
    if isinstance(move, Suit):
        return say("move-take", suit=suit_name(say, move))
    if isinstance(move, Offer):
        return say("move-bid", bid=offer_signs(say, move))
    if isinstance(move, Double):
        return say("move-call", call=call_verb(say, view, move))
    return say("move-pass")


def _shows(say: Say, view: View, reading: Reading) -> Iterator[str]:
    if not isinstance(reading.move, Card):
        if reading.before and (meant := meaning(reading.before, reading.move)):
            yield say("shows-meaning", meaning=say(key_of("meaning", meant)))
        return
    if reading.void:
        key = "shows-void-no-trumps" if reading.no_trumps else "shows-void"
        yield say(key, suit=suit_name(say, reading.void))
    elif reading.no_trumps:
        yield say("shows-no-trumps")
    if reading.no_higher_trump:
        yield say("shows-no-higher-trump", trumps=trumps_of(view))
