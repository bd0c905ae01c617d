"""A tournament's messages at their largest, and what they keep secret."""

from dataclasses import replace
from datetime import UTC

import pytest

from bot.features.tournaments.model.progress import MOST_EMPTY_WEEKS, cancel, next_week
from bot.features.tournaments.model.tournament import (
    MOST_OPEN,
    MOST_OPEN_FRIENDLIES,
    EarlyEnd,
    Edit,
    Entrant,
    Format,
    Plan,
    Round,
    RoundTable,
    Status,
    Tournament,
)
from bot.features.tournaments.screens.following import watch_message
from bot.features.tournaments.screens.organiser import cancel_question, organiser_message
from bot.features.tournaments.screens.pings import current_pings
from bot.features.tournaments.screens.public import list_message, public_message
from bot.features.tournaments.screens.standings import standings_message
from bot.languages import CODES, language
from bot.messages.message import Menu
from bot.messages.text import sent_length
from bot.table.people import Person
from bot.table.terms import Venue
from engine.game.rules import RULE_SETS
from engine.game.seats import Points
from engine.game.seed import Seed
from engine.tournament.seating import RoundSeating
from engine.tournament.standings import TableResult
from render.style import Style
from tests.bot.shortcuts import NOON

FIRST_ID = 10**19


def stages(count, name=lambda number: f"{'<@*🂡' * 7}{number}", **options):
    """Return a sign-up, a round with one table still playing, that round over, and the end."""
    people = {n: Entrant(n, Person(FIRST_ID + n, name(n), f"u{n}")) for n in range(1, count + 1)}
    sign_up = Tournament(
        id=1,
        scope=1,
        venue=Venue(1, 1, "en"),
        organiser=people[1].person,
        plan=Plan(**{"name": "<@" * 30, "starts_at": NOON, "weekly": True} | options),
        created_at=NOON,
        entrants=people,
    )
    tables = []
    for number, first in enumerate(range(1, count, 4), 1):
        seating = RoundSeating((first, first + 1), (first + 2, first + 3))
        result = TableResult(seating, (Points(777 + 13 * (number - 1), 555 - number),), {})
        tables.append(RoundTable(number, seating, number, result))
    played = Round(1, Seed(bytes(32)), tuple(tables), NOON, NOON)
    live = played.with_table(replace(tables[-1], result=None))
    playing = replace(sign_up, status=Status.PLAYING, rounds=(live,))
    between = replace(playing, rounds=(replace(played, ended_at=NOON),), next_round_at=NOON)
    return sign_up, playing, between, replace(between, status=Status.FINISHED, ended_at=NOON)


def text(message):
    return "\n".join(part for part in message.parts if isinstance(part, str))


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("count", [24, 128])
def test_hostile_names_fit_and_only_entrants_are_mentioned(code, count):
    say = language(code)
    for tournament in stages(count):
        public = public_message(Style(say), tournament, {})
        for message in (public, standings_message(Style(say), tournament, FIRST_ID + count, 1)):
            assert sent_length(text(message)) <= 3800
            assert "<@" not in text(message) and not message.pings
    for tournament in stages(count)[:2]:
        pings = list(filter(None, current_pings(say, tournament, NOON).values()))
        assert [one - FIRST_ID for ping in pings for one in ping.pings] == [*range(1, count + 1)]
        assert all(len(ping.pings) <= 100 and sent_length(text(ping)) <= 2000 for ping in pings)


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", RULE_SETS)
def test_the_longest_plan_fits_in_the_ping_that_tells_of_it(code, name):
    usual = RULE_SETS[name]
    flipped = {key: not one for key, one in usual.options.items() if isinstance(one, bool)}
    say, (sign_up, *_) = language(code), stages(128, rules=usual.with_options(**flipped))
    edit = Edit(1, NOON, frozenset({"name", "starts_at", "rounds", "deals", "rules"}), 128)
    regulars = tuple(
        (Person(n, "<" * 32, "u"), Person(n + 99, "<" * 32, "u")) for n in range(1, 65)
    )
    edited = replace(sign_up, last_edit=edit, regulars=regulars)
    pings = [one for topic, one in current_pings(say, edited, NOON).items() if "edit" in topic]
    assert sum(len(one.pings) for one in pings) == 128
    assert all(sent_length(text(one)) <= 2000 for one in pings)
    assert sent_length(text(public_message(Style(say), edited, {}))) <= 3800
    listed = list_message(say, [(edited, None)] * (MOST_OPEN + MOST_OPEN_FRIENDLIES + 4), UTC)
    assert sent_length(text(listed)) <= 3800 and len(listed.parts[-1].options) <= 25


def test_every_table_of_a_full_house_can_be_watched():
    _, playing, *_ = stages(128)
    tables = tuple(replace(one, result=None) for one in playing.round.tables)
    shown = watch_message(language("en"), playing.with_round(replace(playing.round, tables=tables)))
    assert [len(part.options) for part in shown.parts if isinstance(part, Menu)] == [25, 7]


def test_a_duplicate_score_and_seed_wait_for_the_last_table():
    style = Style(language("en"))
    _, playing, between, _ = stages(8, duplicate=True)
    for secret in ("777", bytes(32).hex()):
        assert secret not in text(public_message(style, playing, {}))
        assert secret in text(public_message(style, between, {}))


def test_a_reader_finds_their_own_line_on_any_page():
    *_, finished = stages(128, name=lambda number: f"P{number}", format=Format.MELEE)
    for page in (0, 1, 99):
        shown = text(standings_message(Style(language("en")), finished, FIRST_ID + 64, page))
        assert shown.count("◀") == 1 and "**P64 ·" in shown


def test_only_a_duplicate_round_has_a_hash_and_only_another_has_provisional_standings():
    style = Style(language("en"))
    for duplicate in (False, True):
        _, playing, between, _ = stages(8, duplicate=duplicate)
        shown = text(public_message(style, playing, {}))
        assert (playing.round.seed.hash in shown) is duplicate
        assert ("Provisional" in shown) is not duplicate
        assert "Provisional" not in text(public_message(style, between, {}))
        own = text(standings_message(style, playing, FIRST_ID + 1, 1))
        assert ("wait for the last table" in own) is duplicate


def test_computers_share_one_line_and_push_nobody_out_of_the_leaders():
    _, _, between, _ = stages(8, name=lambda number: f"P{number}", format=Format.MELEE)
    seating = RoundSeating((-1, -2), (-3, -4))
    computers = RoundTable(3, seating, 3, TableResult(seating, (Points(999, 11),), {}))
    played = replace(between.round, tables=(*between.round.tables, computers))
    shown = text(public_message(Style(language("en")), between.with_round(played), {}))
    assert "unranked: 999 · 11" in shown
    assert all(f"P{number} · **" in shown for number in range(1, 9))


def test_the_organiser_is_promised_next_week_only_if_it_will_come():
    say, (untimed, *_) = language("en"), stages(4, starts_at=None)
    timed = replace(untimed, usual_start=NOON.replace(tzinfo=None))
    assert "Next week" in text(cancel_question(say, timed))
    assert "Next week" not in text(cancel_question(say, untimed))
    for weeks in (MOST_EMPTY_WEEKS - 2, MOST_EMPTY_WEEKS - 1):
        ended = cancel(replace(timed, empty_weeks=weeks), EarlyEnd.TOO_FEW, NOON)
        promised = "Next week" in text(organiser_message(say, ended, False))
        assert promised == (weeks + 1 < MOST_EMPTY_WEEKS) == bool(next_week(ended, UTC, NOON))
