"""A player's private message at a tournament's table: while it waits, in play, and after it."""

import sqlite3
from typing import TYPE_CHECKING

from discord.utils import format_dt

from bot.delivery.table_messages import Presenter
from bot.features.play.hand_message import Additions, hand_message
from bot.features.play.table_message import closing_row
from bot.features.routes import Routes
from bot.features.tournaments import store
from bot.features.tournaments.model.tournament import Presence, Status
from bot.features.tournaments.running.policy import (
    DuplicatePolicy,
    Fixture,
    TournamentPolicy,
    policy_for,
)
from bot.features.tournaments.screens.comparison import compare
from bot.features.tournaments.screens.entry import my_table
from bot.features.tournaments.screens.standings import open_standings
from bot.messages import ids
from bot.messages.count import ending_line, sheet_line
from bot.messages.message import Button, Message, Row, Tone, lines, message, row, small
from bot.messages.names import Names
from bot.messages.status import over
from bot.messages.terms import all_terms, fairness
from bot.messages.text import countdown, escape
from bot.table.policy import Policy
from bot.table.terms import Stage
from bot.table.view import TableView
from engine.game.seats import Seat
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env

routes = Routes()


def tournament_hand(table: TableView, style: Style) -> Message:
    say, fixture, seat = style.say, fixture_of(table), table.seat
    if seat is None:
        return message(say("hand-no-seat"))
    title, presence = table_heading(say, fixture), fixture.presences[seat]
    if presence is Presence.REMOVED:
        return message(lines(title, say("fixture-removed")))
    if table.stage is Stage.LOBBY and not fixture.cancelled:
        return _waiting(say, table, seat)
    ending = _what_next(say, table, presence)
    if table.view is None or table.stage is Stage.STOPPED:
        stopped = None if fixture.cancelled else say("match-stopped")
        any_deal = table.view and table.view.sheet.counts
        return message(
            lines(title, stopped), *ending, closing_row(say, table) if any_deal else None
        )
    if over(table) and fixture.latest_round > fixture.round:
        # No picture: every old hand is edited just as the new round needs its own drawn.
        names = Names(say, table)
        result = lines(ending_line(names, table.view), sheet_line(names, table.view.sheet))
        return message(lines(title, result), *ending, closing_row(say, table))
    additions = Additions(title, _why_away(say, fixture, presence), ending)
    return hand_message(table, style, _time_limit(say, fixture), additions)


def _waiting(say: Say, table: TableView, seat: Seat) -> Message:
    fixture, names = fixture_of(table), Names(say, table)
    absent_names = [
        names.seat(other_seat)
        for other_seat, one in table.sitters.items()
        if one.away and not (one.left or other_seat in table.policy.seating.locked_out)
    ]
    opponents = names.listed([names.seat(one) for one in seat.team.other.seats])
    text = [say("fixture-company", partner=names.seat(seat.partner), opponents=opponents)]
    if absent_names and table.deadline:
        who, start = names.listed(absent_names), countdown(table.deadline)
        text.append(say("fixture-waiting", names=who, countdown=start))
    away = table.sitters[seat].away
    if away:
        text.append(_why_away(say, fixture, fixture.presences[seat]) or say("fixture-stood-down"))
    may_return = away and seat not in table.policy.seating.locked_out
    label, tone = (
        (say("button-back"), Tone.GO) if may_return else (say("button-refresh"), Tone.QUIET)
    )
    terms = all_terms(say, table.rules) + [say("fixture-duplicate")] * table.rules.duplicate
    return message(
        lines(table_heading(say, fixture), *text),
        row(Button(label, ids.REFRESH.id(table.id), tone)),
        lines(small(*terms), small(fairness(say, table))),
    )


def _time_limit(say: Say, fixture: Fixture) -> str | None:
    if fixture.overtime:
        return None
    return small(say("fixture-time-limit", time=format_dt(fixture.ends_at, "t")))


def _why_away(say: Say, fixture: Fixture, presence: Presence) -> str | None:
    if fixture.overtime:
        return say("fixture-overtime")
    return say("fixture-left") if presence is Presence.LEFT else None


def _what_next(say: Say, table: TableView, presence: Presence) -> tuple[str | Row, ...]:
    fixture = fixture_of(table)
    more_rounds = fixture.status is Status.PLAYING and fixture.round < fixture.rounds
    next_table = Button(say("fixture-next-table"), my_table.id(fixture.tournament), Tone.GO)
    compare_button = Button(say("button-compare"), compare.id(fixture.tournament, fixture.round))
    refresh = Button(say("button-refresh"), ids.REFRESH.id(table.id))
    comparable = table.rules.duplicate and fixture.round_over and table.stage is Stage.FINISHED
    if more_rounds and presence is not Presence.IN:
        text = say(f"fixture-out-{presence}")
    else:
        text = _next_line(say, fixture)
    if table.seat and (rank := fixture.ranks.get(table.seat)):
        text = f"{text} {say('fixture-rank', rank=rank)}"
    return (
        lines(
            small(say("fixture-ran-out")) if _finished_by_computers(table) else None,
            text,
            small(say("fixture-sealed")) if table.policy.visibility.sealed else None,
        ),
        row(
            next_table if more_rounds and presence is Presence.IN else None,
            # A sealed round changes no standing, and may outlast the hand's token.
            refresh if table.policy.visibility.sealed else table_standings_button(say, fixture),
            compare_button if comparable else None,
        ),
    )


def _finished_by_computers(table: TableView) -> bool:
    return fixture_of(table).overtime and all(one.away for one in table.sitters.values())


def _next_line(say: Say, fixture: Fixture) -> str:
    if fixture.status.ended:
        return say(f"fixture-{fixture.status}")
    if fixture.latest_round > fixture.round:
        return say("fixture-next-begun", round=fixture.latest_round)
    if fixture.round == fixture.rounds:
        return say("fixture-last")
    if fixture.paused:
        return say("fixture-paused", round=fixture.round + 1)
    if fixture.round_over and fixture.next_round_at:
        start = countdown(fixture.next_round_at)
        return say("fixture-next-at", round=fixture.round + 1, countdown=start)
    return say("fixture-next-waits", round=fixture.round + 1)


# A tournament's table has no public message.
_PRESENTER = Presenter(tournament_hand, tournament_hand)


@routes.table_kind(TournamentPolicy, _PRESENTER)
@routes.table_kind(DuplicatePolicy, _PRESENTER)
async def read_policy(env: "Env", row: sqlite3.Row) -> Policy:
    tournament = await store.load_for_table(env.database.read, row["id"])
    if not (tournament and (found := tournament.find_table(row["id"]))):
        raise LookupError("no round has this table")
    return policy_for(tournament, found[0].number, found[1].number)


def fixture_of(table: TableView) -> Fixture:
    assert isinstance(table.policy, TournamentPolicy)
    return table.policy.fixture


def table_heading(say: Say, fixture: Fixture) -> str:
    """Say which tournament, round and table it is."""
    position = say(
        "fixture-place", round=fixture.round, rounds=fixture.rounds, table=fixture.number
    )
    return (
        small(f"🏆 {escape(fixture.name)}", position) if fixture.name else small(f"🏆 {position}")
    )


def table_standings_button(say: Say, fixture: Fixture) -> Button:
    return Button(say("fixture-standings"), open_standings.id(fixture.tournament))
