"""People's names: made safe to draw, told apart when they look alike, and cut to fit."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count, takewhile

from engine.game.seats import Seat, Team
from render.drawing import lettering
from render.drawing.lettering import has_glyph, measure
from render.style import Nameplate, Style

_MAX_LENGTH = 80
_MAX_ACCENTS = 2
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Hebrew to Myanmar, and the presentation forms: wrong unless Raqm lays them out.
_SHAPED = (("\u0590", "\u109f"), ("\ufb1d", "\ufefc"))

# Cyrillic and Greek letters that are drawn as Latin ones are.
_LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТХУЅІЈаеорсхуѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEKMHOPCTXYSIJaeopcxysijABEZHIKMNOPTYXov"
)
_ENDING_LENGTH = 3

# Lettering is narrowed by this much before a name, or a caption, is cut.
_NARROWING, _CAPTION_NARROWING = 1.15, 1.4


def drawable(text: str) -> str:
    """Drop control characters, emojis and stacked accents. Empty if the font lacks a letter."""
    return _drawable(text[: 4 * _MAX_LENGTH], lettering.can_shape())


def drawn_name(plate: Nameplate) -> str:
    """Return a person's own name if it can be drawn, else their username; empty if neither can."""
    name = drawable(plate.name)
    return name if any(map(str.isalnum, name)) else drawable(plate.username) or name


def legible(text: str) -> str:
    """Return the words of a caption that can be drawn."""
    return " ".join(filter(None, map(drawable, text.split())))


@lru_cache(maxsize=4096)
def _drawable(text: str, can_shape: bool) -> str:
    result, accents = "", 0
    for character in unicodedata.normalize("NFC", text):
        kind = unicodedata.category(character)
        if character.isspace() or character in _BLANKS:
            result += " "
        elif kind[0] == "C":
            if character in _JOINERS and _is_shaped(result[-1:]):
                result += character
        elif kind[0] == "M":
            accents += 1
            if accents <= _MAX_ACCENTS and result[-1:].strip() and has_glyph(character):
                result += character
        elif (plain := _with_glyphs(character)) or kind[0] not in "LN":
            # Emoji and ornaments are left out, but a missing letter would change the name.
            result, accents = result + plain, 0
        else:
            return ""
    if not can_shape and any(_is_shaped(character) for character in result):
        return ""
    return " ".join(result.split())[:_MAX_LENGTH]


def _is_shaped(character: str) -> bool:
    return any(first <= character <= last for first, last in _SHAPED)


def _with_glyphs(character: str) -> str:
    """Return the character, or the plain letters that a fancy one stands for, or nothing."""
    for form in (character, unicodedata.normalize("NFKC", character)):
        if all(map(has_glyph, form)):
            return form
    return ""


@lru_cache(maxsize=4096)
def look(name: str) -> str:
    """Return what is left of a name without its case, ornaments and invisible characters."""
    plain = unicodedata.normalize("NFKC", name).translate(_LOOKALIKES).casefold()
    seen = [one for one in plain if one not in _BLANKS and unicodedata.category(one)[0] in "LNPS"]
    return "".join(filter(str.isalnum, seen)) or "".join(seen)


def looks(plate: Nameplate) -> set[str]:
    """Return the `look` of a name as written in text, and as drawn in a picture."""
    return {look(plate.name), look(drawn_name(plate) or plate.name)}


def told_apart(plates: Sequence[Nameplate], reserved: Iterable[str] = ()) -> list[Nameplate]:
    """Return the plates with no two names alike, nor any like a reserved one.

    Namesakes go by their usernames, which Discord keeps unique. Failing that, they are numbered.
    """
    taken, named = {look(name) for name in reserved}, list(plates)
    renamed: set[int] = set()
    # A username may in turn be a third person's nickname.
    while clashes := _alike([looks(plate) for plate in named], taken) - renamed:
        for index in clashes:
            named[index] = replace(plates[index], name=plates[index].username or plates[index].name)
        renamed |= clashes
    left = _alike([looks(plate) for plate in named], taken)
    taken = taken.union(*map(looks, named))
    for index in sorted(left):
        plate = plates[index]
        numbered = (
            replace(plate, name=f"{plate.name} {n}", username=f"{plate.username} {n}".strip())
            for n in count(1)
        )
        named[index] = next(one for one in numbered if not looks(one) & taken)
        taken |= looks(named[index])
    return named


def shortened(names: Sequence[str], fits: Callable[[str], bool]) -> list[str]:
    """Cut each name until it fits, so that no two look alike: `Jean-C…A`, `Jean-C…B`."""
    short = [_cut(name, "", fits) for name in names]
    plain = [look(name) for name in short]
    for index in _alike([{one} for one in plain]):
        alike = [name for name, one in zip(names, plain, strict=True) if one == plain[index]]
        if short[index] != names[index]:
            letters = zip(*alike, strict=False)
            common = len(list(takewhile(lambda column: len(set(column)) == 1, letters)))
            ending = names[index][common:].strip()[:_ENDING_LENGTH].strip()
            short[index] = _cut(names[index], ending, fits)
    numbered: set[int] = set()
    while clashes := _alike([{look(name)} for name in short]) - numbered:
        for index in clashes:
            short[index] = _cut(f"{names[index]} {index + 1}", str(index + 1), fits)
        numbered |= clashes
    return short


def caption(text: str, size: int, room: int) -> str:
    """Return the words of a title or a score that can be drawn, cut to fit once narrowed."""
    return _cut(legible(text), "", lambda part: measure(part, size) <= room * _CAPTION_NARROWING)


def _alike(each: Sequence[set[str]], taken: Iterable[str] = ()) -> set[int]:
    """Return the indexes of those that share a look with another, or with one that is taken."""
    seen = Counter((*taken, *(one for own in each for one in own)))
    return {index for index, own in enumerate(each) if any(seen[one] > 1 for one in own)}


def _cut(name: str, ending: str, fits: Callable[[str], bool]) -> str:
    """Keep as much of a name as fits before an ellipsis and an ending."""
    if fits(name):
        return name
    fitting, too_long = 0, len(name)
    while too_long - fitting > 1:
        middle = (fitting + too_long) // 2
        if fits(f"{name[:middle].rstrip()}…{ending}"):
            fitting = middle
        else:
            too_long = middle
    return f"{name[:fitting].rstrip()}…{ending}"


def name_of(plate: Nameplate, style: Style) -> str:
    """Return the name to draw: the person's own, else their username, else a plain word."""
    return drawn_name(plate) or style.word("picture-player")


def fitted_apart(
    plates: Iterable[Nameplate], style: Style, size: int, width: float
) -> tuple[str, ...]:
    """Return the names of one picture, cut to fit and no two alike."""
    return _fitted(tuple(name_of(plate, style) for plate in plates), size, width)


def seat_name(
    seat: Seat, names: Mapping[Seat, Nameplate], style: Style, size: int, width: float
) -> str:
    """Return a seat's name, cut to fit and unlike the other seats'."""
    return _by_seat(tuple(names.items()), style, size, width)[seat]


@lru_cache(maxsize=4096)
def _by_seat(
    plates: tuple[tuple[Seat, Nameplate], ...], style: Style, size: int, width: float
) -> dict[Seat, str]:
    seats, ordered = zip(*sorted(plates), strict=True)
    return dict(zip(seats, fitted_apart(ordered, style, size, width), strict=True))


@lru_cache(maxsize=4096)
def _fitted(names: tuple[str, ...], size: int, width: float) -> tuple[str, ...]:
    return tuple(shortened(names, lambda name: measure(name, size) <= width * _NARROWING))


def team_label(
    team: Team,
    reader: Seat | None,
    names: Mapping[Seat, Nameplate],
    style: Style,
    size: int,
    width: int,
) -> str:
    """Return Us or Them for someone seated, and the players' names for anyone else."""
    if reader:
        return style.word("picture-us" if reader.team is team else "picture-them")
    room = width * 1.2 - measure(" & ", size)
    shorter = min(measure(name_of(names[seat], style), size) for seat in team.seats)
    share = max(room / 2, room - shorter) / _NARROWING
    return " & ".join(seat_name(seat, names, style, size, share) for seat in team.seats)
