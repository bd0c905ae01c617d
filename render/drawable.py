"""What people wrote, made safe to draw."""

import unicodedata
from functools import lru_cache

from render import lettering
from render.style import Nameplate

_LONGEST = 80
_MOST_ACCENTS = 2
_JOINERS = "\u200c\u200d"
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Hebrew to Myanmar, and the presentation forms: wrong unless Raqm lays them out.
_SHAPED = (("\u0590", "\u109f"), ("\ufb1d", "\ufefc"))


def drawable(text: str) -> str:
    """Return a text without what would harm a picture; empty if the font lacks a letter of it."""
    return _drawable(text[: 4 * _LONGEST], lettering.can_shape())


def drawn_name(plate: Nameplate) -> str:
    """Return a person's own name if it can be drawn, else their username; empty if neither can."""
    name = drawable(plate.name)
    return name if any(map(str.isalnum, name)) else drawable(plate.username) or name


def legible(text: str) -> str:
    """Return the words of a caption that can be drawn."""
    return " ".join(filter(None, map(drawable, text.split())))


@lru_cache(maxsize=4096)
def _drawable(text: str, can_shape: bool) -> str:
    kept, accents = "", 0
    for character in unicodedata.normalize("NFC", text):
        kind = unicodedata.category(character)
        if character.isspace() or character in BLANKS:
            kept += " "
        elif kind[0] == "C":
            if character in _JOINERS and _is_shaped(kept[-1:]):
                kept += character
        elif kind[0] == "M":
            accents += 1
            if accents <= _MOST_ACCENTS and kept[-1:].strip() and lettering.has_glyph(character):
                kept += character
        elif (plain := _with_glyphs(character)) or kind[0] not in "LN":
            # Emoji and ornaments are left out, but a missing letter would change the name.
            kept, accents = kept + plain, 0
        else:
            return ""
    if not can_shape and any(_is_shaped(character) for character in kept):
        return ""
    return " ".join(kept.split())[:_LONGEST]


def _is_shaped(character: str) -> bool:
    return any(first <= character <= last for first, last in _SHAPED)


def _with_glyphs(character: str) -> str:
    """Return the character, or the plain letters that a fancy one stands for, or nothing."""
    for form in (character, unicodedata.normalize("NFKC", character)):
        if all(map(lettering.has_glyph, form)):
            return form
    return ""
