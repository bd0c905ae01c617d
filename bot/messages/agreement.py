"""What a player and their partner have agreed at a table, in words."""

from collections.abc import Iterable
from dataclasses import replace

from bot.messages.message import lines, small
from bot.messages.text import deal_label
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.seats import Seat
from engine.players import DEFAULT
from render.style import Say


def agreement_terms(say: Say, table: TableView, seat: Seat) -> str:
    """Name a seat's signal and, if its partner is a computer, how that plays."""
    agreed = table.agreement_of(seat)
    signal = say("agreement-call", call=agreed.call)
    if (partner := table.sitters.get(seat.partner)) and not partner.away:
        return signal
    return say("agreement-book" if agreed.by_the_book else "agreement-free", call=signal)


def agreement_reminder(say: Say, table: TableView) -> str | None:
    """Recall an agreement that is not the usual one, until each deal's first trick is over."""
    early = (
        table.stage is Stage.PLAYING and table.view and not (table.view.tricks or table.view.count)
    )
    agreed = table.seat and replace(table.agreement_of(table.seat), for_points=False)
    if not early or table.seat is None or agreed == DEFAULT:
        return None
    return small(say("agreement-reminder", terms=agreement_terms(say, table, table.seat)))


def agreements_in_force(say: Say, tables: Iterable[TableView]) -> str:
    """Say what is agreed at a reader's tables. Each line names its deal, so it stays true."""
    return lines(*(_in_force(say, table) for table in tables))


def _in_force(say: Say, table: TableView) -> str | None:
    if table.view is None or table.seat is None:
        return None
    terms = agreement_terms(say, table, table.seat)
    if not table.policy.own_agreements:
        return say(
            "fixture-agreement" if table.rules.duplicate else "agreement-for-all", terms=terms
        )
    # A table outside servers is listed only in its own conversation.
    channel = table.venue.channel_mention or say("table-here")
    deal = deal_label(say, table.rules, table.view.sheet, table.view.number)
    return say("agreement-in-force", channel=channel, deal=deal, terms=terms)
