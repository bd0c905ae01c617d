"""Telling apart people whose names look alike, in full or once shortened."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count, takewhile

from render.drawable import BLANKS, drawn_name
from render.style import Nameplate

# Cyrillic and Greek letters that are drawn as Latin ones are.
_TWINS = str.maketrans(
    "АВЕКМНОРСТХУЅІЈаеорсхуѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEKMHOPCTXYSIJaeopcxysijABEZHIKMNOPTYXov"
)
_ENDING = 3


@lru_cache(maxsize=4096)
def look(name: str) -> str:
    """Return what is left of a name without its case, ornaments and invisible characters."""
    plain = unicodedata.normalize("NFKC", name).translate(_TWINS).casefold()
    seen = [one for one in plain if one not in BLANKS and unicodedata.category(one)[0] in "LNPS"]
    return "".join(filter(str.isalnum, seen)) or "".join(seen)


def looks(plate: Nameplate) -> set[str]:
    """Return how a name looks in text, and in a picture."""
    return {look(plate.name), look(drawn_name(plate) or plate.name)}


def told_apart(plates: Sequence[Nameplate], reserved: Iterable[str] = ()) -> list[Nameplate]:
    """Return the plates with no two names alike, nor any like a reserved one.

    Namesakes go by their usernames, which Discord keeps unique. Failing that, they are numbered.
    """
    taken, named = {look(name) for name in reserved}, list(plates)
    renamed: set[int] = set()
    # A username may in turn be a third person's nickname.
    while fresh := _alike([looks(plate) for plate in named], taken) - renamed:
        for place in fresh:
            named[place] = replace(plates[place], name=plates[place].username or plates[place].name)
        renamed |= fresh
    left = _alike([looks(plate) for plate in named], taken)
    taken = taken.union(*map(looks, named))
    for place in sorted(left):
        plate = plates[place]
        numbered = (
            replace(plate, name=f"{plate.name} {n}", username=f"{plate.username} {n}".strip())
            for n in count(1)
        )
        named[place] = next(one for one in numbered if not looks(one) & taken)
        taken |= looks(named[place])
    return named


def shortened(names: Sequence[str], fits: Callable[[str], bool]) -> list[str]:
    """Cut each name until it fits, so that no two look alike: `Jean-C…A`, `Jean-C…B`."""
    short = [_cut(name, "", fits) for name in names]
    plain = [look(name) for name in short]
    for place in _alike([{one} for one in plain]):
        twins = [name for name, one in zip(names, plain, strict=True) if one == plain[place]]
        if short[place] != names[place]:
            letters = zip(*twins, strict=False)
            parting = len(list(takewhile(lambda column: len(set(column)) == 1, letters)))
            ending = names[place][parting:].strip()[:_ENDING].strip()
            short[place] = _cut(names[place], ending, fits)
    numbered: set[int] = set()
    while fresh := _alike([{look(name)} for name in short]) - numbered:
        for place in fresh:
            short[place] = _cut(f"{names[place]} {place + 1}", str(place + 1), fits)
        numbered |= fresh
    return short


def _alike(each: Sequence[set[str]], taken: Iterable[str] = ()) -> set[int]:
    """Return the places of those that share a look with another, or with one that is taken."""
    seen = Counter((*taken, *(one for own in each for one in own)))
    return {place for place, own in enumerate(each) if any(seen[one] > 1 for one in own)}


def _cut(name: str, ending: str, fits: Callable[[str], bool]) -> str:
    if fits(name):
        return name
    kept, too_long = 0, len(name)
    while too_long - kept > 1:
        middle = (kept + too_long) // 2
        if fits(f"{name[:middle].rstrip()}…{ending}"):
            kept = middle
        else:
            too_long = middle
    return f"{name[:kept].rstrip()}…{ending}"
