"""Declarations in words: those that are shown, and those that don't count."""

from collections import Counter
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from bot.messages.cards import card_signs
from bot.messages.names import Names
from engine.game.declarations import AnnouncementKind
from engine.game.seats import Seat
from engine.game.view import View
from engine.tally import uncounted_declarations


def declaration_sentences(names: Names, view: View) -> Iterator[str]:
    """Tell what has become of every declaration, once they are settled."""
    for one in view.shown:
        kind, cards = names.say(f"call-{one.kind}"), card_signs(names.say, one.cards)
        yield names.say("news-shown", name=names.seat(one.seat), call=kind, cards=cards)
    if lost := uncounted_sentence(names, view):
        yield lost


def uncounted_sentence(names: Names, view: View) -> str | None:
    """Say which declarations were beaten or cancelled out, from what was said aloud alone."""
    if not (lost := uncounted_declarations(view)):
        return None
    named = declarations_of(names, ((said.seat, said.call) for said in lost))
    key = "news-beaten" if view.shown else "news-cancelled"
    return names.say(key, calls=named, number=len(lost))


def declarations_of(names: Names, declared: Iterable[tuple[Seat, AnnouncementKind]]) -> str:
    """`Ada’s tierce and Ben’s quarte`."""
    return names.listed(
        [_declaration_of(names, *one, number) for one, number in Counter(declared).items()]
    )


def _declaration_of(names: Names, seat: Seat, kind: AnnouncementKind, number: int) -> str:
    name, key = names.bare(seat), "calls-of" if number > 1 else "call-of"
    # French elides before a vowel or an h: « la tierce d’Honorine ».
    initial = "vowel" if normalize("NFD", name)[0].lower() in "aeiouh" else "other"
    word = names.say(f"call-{kind}")
    return names.say(key, name=name, initial=initial, call=word, kind=kind, number=number)
