"""Moves in words: what each does and shows, and why a computer chose it."""

from collections.abc import Iterator
from enum import Enum

from bot.messages.cards import card_signs, suit_name
from bot.messages.names import Names
from bot.messages.turned_card import turned_card_auction
from engine.coaching.deeds import Deed
from engine.coaching.readings import Reading
from engine.game.cards import Card, Suit
from engine.game.moves import Move
from engine.game.scoring import LAST_TRICK_POINTS
from engine.game.view import View
from engine.players import Choice
from render.style import Say


def key_of(prefix: str, member: Enum) -> str:
    """Return the catalogue key of an enum's member."""
    return f"{prefix}-{member.name.lower().replace('_', '-')}"


def sign(say: Say, card: Card) -> str:
    return card_signs(say, [card])


def deed_sentence(say: Say, view: View, deed: Deed, move: Move, against: Card | None) -> str:
    """Say what a bid or a card does."""
    if isinstance(move, Card):
        return say(
            key_of("deed", deed),
            card=f"**{sign(say, move)}**",
            suit=suit_name(say, move.suit),
            against=sign(say, against) if against else "",
            points=move.points(view.contract.trumps if view.contract else None),
        )
    turned = turned_card_auction(view).turned
    suit = move if isinstance(move, Suit) else turned.suit
    return say(key_of("deed", deed), card=sign(say, turned), suit=suit_name(say, suit))


def reading_line(names: Names, view: View, reading: Reading, *, helped: bool = False) -> str:
    """Say what a move does and tells of its player's hand. `helped` if a stand-in made it."""
    say = names.say
    deed = deed_sentence(say, view, reading.deed, reading.move, reading.against)
    key = "tutor-move" if isinstance(reading.move, Card) else "tutor-bid"
    name = names.seat(reading.seat)
    told = say(key, name=say("review-stand-in", name=name) if helped else name, deed=deed)
    return " ".join((told, *_shows(say, reading), *calls(say, view, reading.move)))


def calls(say: Say, view: View, move: Move) -> list[str]:
    """Give what was said aloud with a card."""
    return [say(f"say-{said.call}") for said in view.announcements if said.card == move]


def trick_line(names: Names, view: View, reading: Reading) -> str | None:
    """Say who won the trick that a card finished."""
    if (trick := reading.closes) is None:
        return None
    key = "tutor-last-trick" if view.tricks[7:] == (trick,) else "tutor-trick"
    name = names.seat(trick.winner)
    return names.say(key, name=name, points=trick.points, bonus=LAST_TRICK_POINTS)


def reason_sentence(say: Say, choice: Choice) -> str:
    """Give a computer's true reason. It may tell of the computer's hand."""
    return say(
        key_of("reason", choice.reason),
        cards=card_signs(say, choice.cards),
        usual=_usual(say, choice.overruled) if choice.overruled else "",
        gain=round(choice.gain),
    )


def _usual(say: Say, move: Move) -> str:
    if isinstance(move, Card):
        return sign(say, move)
    if isinstance(move, Suit):
        return say("move-take", suit=suit_name(say, move))
    return say("move-pass")


def _shows(say: Say, reading: Reading) -> Iterator[str]:
    if reading.void:
        key = "shows-void-no-trumps" if reading.no_trumps else "shows-void"
        yield say(key, suit=suit_name(say, reading.void))
    elif reading.no_trumps:
        yield say("shows-no-trumps")
    if reading.no_higher_trump:
        yield say("shows-no-higher-trump")
