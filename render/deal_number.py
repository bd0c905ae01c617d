"""Which deal it is, in a match of so many deals."""

from engine.game.view import View


def place_in_match(view: View) -> int:
    """Return the 2 of "Deal 2 of 4". A deal that is passed gives its place to the next."""
    return len(view.sheet.played) + (not (view.count and view.count.contract))
