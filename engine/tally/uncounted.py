"""Declarations that were announced and don't count."""

from engine.game.announcements import Announcement
from engine.game.declarations import Call
from engine.game.view import View


def uncounted(view: View) -> tuple[Announcement, ...]:
    """Return them once the first trick is over: beaten if any were shown, else cancelled out.

    Only their kinds were ever said, and their cards stay hidden.
    """
    if not view.tricks:
        return ()
    showing = {declaration.seat for declaration in view.shown}
    return tuple(
        said
        for said in view.announcements
        if said.call not in (Call.BELOTE, Call.REBELOTE) and said.seat not in showing
    )
