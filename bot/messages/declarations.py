"""Declarations in words: those that are shown, and those that don't count."""

from collections import Counter
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from bot.messages.cards import card_signs
from bot.messages.names import Names
from engine.game.declarations import Call, Declaration
from engine.game.seats import Seat
from engine.game.view import View
from engine.tally.uncounted import uncounted


def declaration_sentences(names: Names, view: View) -> Iterator[str]:
    """Tell what has become of every declaration, once they are settled."""
    yield from (shown_sentence(names, declaration) for declaration in view.shown)
    if lost := uncounted_sentence(names, view):
        yield lost


def shown_sentence(names: Names, declaration: Declaration) -> str:
    return names.say(
        "news-shown",
        name=names.seat(declaration.seat),
        call=names.say(f"call-{declaration.kind}"),
        cards=card_signs(names.say, declaration.cards),
    )


def uncounted_sentence(names: Names, view: View) -> str | None:
    """Say which declarations were beaten or cancelled out, from what was said aloud alone."""
    if not (lost := uncounted(view)):
        return None
    calls = calls_of(names, ((said.seat, said.call) for said in lost))
    key = "news-beaten" if view.shown else "news-cancelled"
    return names.say(key, calls=calls, number=len(lost))


def calls_of(names: Names, calls: Iterable[tuple[Seat, Call]]) -> str:
    """`Ada’s tierce and Ben’s quarte`."""
    told = Counter(_call_of(names, seat, call) for seat, call in calls)
    return names.listed([f"{one} (×{times})" if times > 1 else one for one, times in told.items()])


def _call_of(names: Names, seat: Seat, call: Call) -> str:
    name = names.bare(seat)
    # French elides before a vowel or an h: « la tierce d’Honorine ».
    initial = "vowel" if normalize("NFD", name)[0].lower() in "aeiouh" else "other"
    return names.say(
        "call-of", name=name, initial=initial, call=names.say(f"call-{call}"), kind=call
    )
