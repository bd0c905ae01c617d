"""What the messages of a tournament's tables share."""

from bot.features.tournaments.running.policy import Fixture, TournamentPolicy
from bot.messages.ids import button_id
from bot.messages.message import Button, small
from bot.messages.text import escape
from bot.table.view import TableView
from render.style import Say


def fixture_of(table: TableView) -> Fixture:
    assert isinstance(table.policy, TournamentPolicy)
    return table.policy.fixture


def heading(say: Say, fixture: Fixture) -> str:
    """Say which tournament, round and table it is."""
    place = say("fixture-place", round=fixture.round, rounds=fixture.rounds, table=fixture.number)
    return small(f"🏆 {escape(fixture.name)}", place) if fixture.name else small(f"🏆 {place}")


def standings_button(say: Say, fixture: Fixture) -> Button:
    return Button(say("fixture-standings"), button_id("tournament-standings", fixture.tournament))
