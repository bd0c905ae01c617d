"""A tournament's steps, with no bot and no database."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.errors import Refusal
from bot.features.tournaments.model import entries, planning, progress
from bot.features.tournaments.model.progress import pair
from bot.features.tournaments.model.tournament import (
    EarlyEnd,
    Format,
    Plan,
    Presence,
    Status,
    Tournament,
)
from bot.table.people import Person
from bot.table.terms import Venue
from engine.game.seats import Points
from engine.game.seed import Seed
from engine.tournament.standings import Moves, TableResult

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
PARIS = ZoneInfo("Europe/Paris")
MINUTE = timedelta(minutes=1)
SEED = Seed(bytes(32))


def person(number):
    return Person(number, f"P{number}", f"p{number}")


def signed_up(count, **plan):
    """People 1 to `count` are entrants 1 to `count`."""
    tournament = Tournament(
        scope=1, venue=Venue(1, 2, "en"), organiser=person(999), plan=Plan(**plan), created_at=NOON
    )
    for number in range(1, count + 1):
        tournament = entries.join(tournament, person(number))
    return tournament


def dealt(tournament):
    tournament = progress.close_sign_up(tournament)
    return progress.begin_round(tournament, pair(tournament, SEED), SEED, NOON)


def with_result(tournament, table, absent=()):
    moves = {one: Moves(0, 9) if one in absent else Moves(9, 0) for one in table.seating.people}
    result = TableResult(table.seating, (Points(100 + table.number, 62 - table.number),), moves)
    return progress.record(tournament, replace(table, result=result), NOON, MINUTE)


def played(tournament, absent=()):
    tournament = dealt(tournament)
    for table in tournament.round.tables:
        tournament = with_result(tournament, table, absent)
    return tournament


def refusal(step, *arguments):
    with pytest.raises(Refusal) as raised:
        step(*arguments)
    return raised.value.key


def partner_of(tournament, number):
    seating = tournament.round.table_of(number).seating
    return next(sum(two) - number for two in seating if number in two)


def test_the_129th_person_is_refused_even_as_a_named_partner():
    full = entries.invite(signed_up(128), person(1), person(200))
    assert refusal(entries.join, full, person(129)) == "refuse-tournament-full"
    assert refusal(entries.accept, full, person(200), 1) == "refuse-tournament-full"
    assert len(entries.accept(entries.leave(full, 2), person(200), 1).playing) == 128


def test_a_named_partner_is_signed_up_only_by_accepting():
    asked = entries.invite(signed_up(0), person(1), person(2))
    assert [one.person.id for one in asked.playing] == [1]
    assert entries.decline(asked, 2, 1) == signed_up(1)
    assert list(dealt(entries.join(asked, person(3))).entrants) == [1, 3]
    agreed = entries.accept(asked, person(2), 1)
    assert [one.partner for one in agreed.playing] == [2, 1]
    assert entries.accept(agreed, person(2), 1) == agreed


def test_crossing_invitations_make_a_pair_and_void_the_others():
    tournament = signed_up(3)
    for one, other in ((3, 1), (1, 2), (2, 1)):
        tournament = entries.invite(tournament, person(one), person(other))
    ties = [(one.partner, one.invites) for one in tournament.playing]
    assert ties == [(2, None), (1, None), (None, None)]
    assert refusal(entries.accept, tournament, person(1), 3) == "refuse-partner-already"
    assert refusal(entries.invite, tournament, person(3), person(2)) == "refuse-partner-taken"
    assert refusal(entries.accept, tournament, person(3), 1) == "refuse-partner-no-invitation"


def test_a_partner_is_named_only_in_a_concours_that_has_not_started():
    melee, one, two = signed_up(2, format=Format.MELEE), person(1), person(2)
    assert refusal(entries.invite, melee, one, two) == "refuse-partner-in-melee"
    assert refusal(entries.invite, signed_up(2), one, one) == "refuse-partner-self"
    assert refusal(entries.invite, dealt(signed_up(2)), one, two) == "refuse-tournament-started"


@pytest.mark.parametrize("seed", range(20))
def test_any_order_of_requests_leaves_every_tie_sound(seed):
    chance, tournament = random.Random(seed), signed_up(0)
    for _ in range(80):
        one, other = chance.randint(1, 7), chance.randint(1, 7)
        step, *arguments = chance.choices(
            [
                (entries.invite, person(one), person(other)),
                (entries.accept, person(one), other),
                (entries.decline, one, other),
                (entries.drop_partner, one),
                (entries.join, person(one)),
                (entries.leave, one),
                (entries.remove, one),
            ],
            [12, 12, 6, 3, 3, 3, 1],
        )[0]
        with suppress(Refusal):
            tournament = step(tournament, *arguments)
        everyone = tournament.entrants
        assert len({one.person.id for one in everyone.values()}) == len(everyone)
        for one in everyone.values():
            if one.partner:
                assert (everyone[one.partner].partner, one.invites) == (one.number, None)
            if one.invites:
                assert everyone[one.invites].partner is None
            if one.partner or one.invites:
                assert one.presence is Presence.IN
            assert one.presence is not Presence.INVITED or tournament.inviters_of(one)


def test_a_no_show_is_dropped_and_gets_their_partner_back():
    tournament = entries.invite(signed_up(8, rounds=3), person(1), person(2))
    tournament = played(entries.accept(tournament, person(2), 1), absent={2})
    assert tournament.entrants[2].presence is Presence.MISSED_ROUND
    assert tournament.standings[-1].people == (2,)
    tournament = played(tournament)
    assert tournament.round.table_of(2) is None
    assert partner_of(tournament, 1) < 0
    assert partner_of(dealt(entries.join(tournament, person(2))), 1) == 2


def test_a_latecomer_takes_a_computers_place_and_needs_a_round_to_come():
    late = entries.join(dealt(signed_up(3, rounds=2)), person(4))
    assert (late.entrants[4].first_round, late.round.table_of(4)) == (2, None)
    last = dealt(with_result(late, late.round.table(1)))
    assert len(last.round.table(1).seating.people) == 4
    assert (
        refusal(entries.join, entries.leave(last, 1), person(5)) == "refuse-tournament-last-round"
    )


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize(("on_time", "late"), [(8, 1), (8, 2), (12, 3), (11, 3), (8, 5)])
def test_latecomers_with_no_place_get_their_own_table_and_displace_nobody(kind, on_time, late):
    tournament = played(signed_up(on_time, format=kind))
    for number in range(on_time + 1, on_time + late + 1):
        tournament = entries.join(tournament, person(number))
    tables = [set(one.seating.people) for one in dealt(tournament).round.tables]
    assert sorted(one for table in tables for one in table) == [*range(1, on_time + late + 1)]
    assert all(len(table) == 4 for table in tables if min(table) <= on_time)


@pytest.mark.parametrize(("kind", "rounds"), [(Format.CONCOURS, 2), (Format.MELEE, 4)])
def test_a_latecomer_sits_with_the_others_if_that_spares_them_a_repeat(kind, rounds):
    tournament = signed_up(4, format=kind, rounds=rounds)
    for _ in range(rounds - 1):
        tournament = played(tournament)
    last = dealt(entries.join(tournament, person(5))).round
    assert len(last.table_of(5).seating.people) > 1


@pytest.mark.parametrize(
    ("on_time", "late", "rounds"), [(4, 1, 5), (3, 2, 5), (4, 2, 5), (4, 3, 5)]
)
def test_a_latecomers_table_forces_no_repeat_in_a_later_round(on_time, late, rounds):
    tournament = played(signed_up(on_time, format=Format.MELEE, rounds=rounds))
    for number in range(on_time + 1, on_time + late + 1):
        tournament = entries.join(tournament, person(number))
    for _ in range(rounds - 1):
        tournament = played(tournament)
    seatings = [table.seating for one in tournament.rounds for table in one.tables]
    partners = [frozenset(two) for one in seatings for two in one if min(two) > 0]
    alone = [one.people for one in seatings if len(one.people) == 1]
    assert len(set(partners)) == len(partners) and len(set(alone)) == len(alone)


def test_a_friendly_one_holds_sixteen_and_a_pair_needs_two_places():
    regulars = ((person(20), person(21)),)
    nearly = replace(signed_up(15, friendly=True), regulars=regulars)
    assert refusal(entries.join_again, nearly, person(20)) == "refuse-tournament-one-place"
    full = entries.join(entries.leave(entries.join(nearly, person(20)), 20), person(16))
    for tournament in (full, dealt(full)):
        assert refusal(entries.join, tournament, person(20)) == "refuse-tournament-full"


@pytest.mark.parametrize("days", [-5, -1, 3])
def test_moving_a_weekly_one_moves_no_other_week(days):
    week, day = timedelta(weeks=1), timedelta(days=1)
    first = planning.keep_time(signed_up(0, starts_at=NOON, weekly=True), PARIS)
    second = progress.next_week(first, PARIS, NOON)
    moved_to = NOON + week + days * day
    moved = planning.edit(second, replace(second.plan, starts_at=moved_to), PARIS, NOON)
    assert progress.next_week(moved, PARIS, moved_to).plan.starts_at == NOON + 2 * week
    kept = planning.keep_time(moved, PARIS)
    assert progress.next_week(kept, PARIS, moved_to).plan.starts_at == moved_to + week


def test_a_leaver_keeps_their_score_and_someone_removed_does_not():
    tournament = entries.remove(entries.leave(played(signed_up(4)), 1), 2)
    assert {one for line in tournament.standings for one in line.people} == {1, 3, 4}
    assert refusal(entries.join, tournament, person(2)) == "refuse-tournament-removed"
    assert refusal(entries.leave, tournament, 2) == "refuse-tournament-not-entered"


def test_a_result_counts_once():
    tournament = dealt(signed_up(8))
    once = with_result(tournament, tournament.round.table(1))
    assert with_result(once, tournament.round.table(1), absent=range(9)) is once
    assert not once.round.over


def test_a_duplicate_round_enters_the_standings_only_with_its_last_table():
    tournament = dealt(signed_up(2, duplicate=True))
    ours, computers = tournament.round.tables
    assert not computers.seating.people
    tournament = with_result(tournament, ours)
    assert tournament.standings == []
    assert with_result(tournament, computers).standings


@pytest.mark.parametrize(("absent", "status"), [({1}, Status.FINISHED), ({1, 2}, Status.CANCELLED)])
def test_with_everybody_gone_it_waits_once_and_then_ends(absent, status):
    gone = entries.leave(played(signed_up(2), absent), 2)
    waiting = progress.wait_for_anybody(gone, NOON + MINUTE)
    assert (waiting.status, waiting.next_round_at) == (Status.PLAYING, NOON + 6 * MINUTE)
    ended = progress.wait_for_anybody(waiting, NOON + 6 * MINUTE)
    assert (ended.status, ended.early_end) == (status, EarlyEnd.EVERYBODY_GONE)


def test_someone_who_comes_back_to_an_empty_room_gets_their_round_soon():
    waiting = progress.wait_for_anybody(played(signed_up(2), {1, 2}), NOON + MINUTE)
    back = progress.resume(entries.join(waiting, person(1)), NOON + 2 * MINUTE)
    assert back.next_round_at == NOON + 2 * MINUTE + progress.BREAK


@pytest.mark.parametrize(
    ("minutes_late", "is_weekly", "minutes_on"),
    [(30, False, 41), (600, False, None), (600, True, 7 * 24 * 60)],
)
def test_a_start_that_was_missed_is_put_off(minutes_late, is_weekly, minutes_on):
    tournament = signed_up(2, starts_at=NOON, weekly=is_weekly)
    tournament = replace(tournament, usual_start=progress.local_time(NOON, PARIS))
    after = progress.postpone(tournament, PARIS, NOON + minutes_late * MINUTE)
    assert after.plan.starts_at == (None if minutes_on is None else NOON + minutes_on * MINUTE)
    assert after.entrants == tournament.entrants


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("2026-03-20 21:00", ["03-27 21:00", "04-03 21:00"]),
        ("2026-10-16 21:00", ["10-23 21:00", "10-30 21:00"]),
        ("2026-03-22 02:30", ["03-29 03:30", "04-05 02:30"]),
    ],
)
def test_a_weekly_one_keeps_its_local_time_as_the_clocks_change(first, later):
    usual = datetime.fromisoformat(first)
    start = usual.replace(tzinfo=PARIS).astimezone(UTC)
    tournament = replace(signed_up(0, starts_at=start, weekly=True), usual_start=usual)
    for expected in later:
        # An hour early, which must not give the same evening again.
        tournament = progress.next_week(tournament, PARIS, tournament.plan.starts_at - 60 * MINUTE)
        assert f"{tournament.plan.starts_at.astimezone(PARIS):%m-%d %H:%M}" == expected


def test_a_weekly_one_with_no_time_repeats_when_it_was_started():
    following = progress.next_week(played(signed_up(2, weekly=True)), PARIS, NOON + 60 * MINUTE)
    assert following.plan.starts_at == NOON + timedelta(weeks=1)
    assert following.entrants == {}


def test_a_series_that_nobody_comes_to_ends_after_four_weeks():
    tournament, weeks = signed_up(0, starts_at=NOON, weekly=True), 0
    tournament = replace(tournament, usual_start=progress.local_time(NOON, PARIS))
    while tournament and weeks < 9:
        now, weeks = tournament.plan.starts_at, weeks + 1
        tournament = progress.next_week(
            progress.cancel(tournament, EarlyEnd.TOO_FEW, now), PARIS, now
        )
    assert weeks == 4
