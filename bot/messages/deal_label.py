"""What follows the word "Deal" in a title, a button or a menu."""

from engine.game.rules import Rules
from engine.game.sheet import Sheet
from render.presentation import shown_number
from render.style import Say


def deal_label(say: Say, rules: Rules, sheet: Sheet, number: int) -> str:
    """`3`, or `3 (passed)` for a deal that shares its number with the next."""
    shown = shown_number(rules, sheet, number)
    shared = shown == shown_number(rules, sheet, number + 1)
    return say("deal-label-passed", number=shown) if shared else str(shown)
