"""Tables made up for the tests of what is said and drawn."""

from dataclasses import replace
from random import Random

from bot.features.learning.log import log_message
from bot.table.people import Person, Sitter
from bot.table.view import view_for
from engine.game.match import Match
from engine.game.seats import Seat
from engine.game.sheet import Sheet
from engine.game.view import view_of
from tests.bot.shortcuts import IDS, NOON, live_table
from tests.engine.positions import random_deal


def seated(**people):
    """Seat people, given as `S="Ada"` or `S=("Ada", "ada92")`."""
    pairs = {
        Seat(seat): (name, f"user{seat}".lower()) if isinstance(name, str) else name
        for seat, name in people.items()
    }
    return {seat: Sitter(Person(IDS[seat], *pair)) for seat, pair in pairs.items()}


def table(deal=None, earlier=(), **changes):
    """Return an unrated table for Ada in the south and Ben in the east."""
    state = live_table(**{"rated": False, "sitters": seated(S="Ada", E="Ben"), **changes})
    match = Match(state.match.seed, Sheet(tuple(earlier)), deal or state.match.deal)
    return replace(state, match=match)


def counted(rules, counts, reader=1, **changes):
    """Return a sight of the last of these counts."""
    deal = random_deal(rules, Random(1))[-1]
    seen = view_for(table(deal, counts[:-1], counted=True, **changes), reader, NOON, None)
    view = replace(view_of(deal, seen.seat), sheet=Sheet(tuple(counts)), count=counts[-1])
    return replace(seen, view=view)


def log_text(say, seen):
    view = seen.view
    times = [NOON] * (len(view.auction.bids) + len(view.plays))
    log = log_message(say, seen, view.sheet, view.number, view, times, reviewable=False)
    return "\n".join(part for part in log.parts if isinstance(part, str))
