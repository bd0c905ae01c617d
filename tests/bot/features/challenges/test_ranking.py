from datetime import UTC, datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from bot.features.challenges.challenge import Contender, DealScore, ranking
from bot.features.league.ladder import DEALS, division_sizes, end_of_week, next_week
from bot.table.people import Person
from engine.game.scoring import Outcome


def contender(number, margins, **more):
    deals = (
        None if margins is None else tuple(DealScore(one, Outcome.MADE, None) for one in margins)
    )
    return Contender(
        Person(number, str(number), ""), None if deals is None else number, deals, **more
    )


@given(st.lists(st.lists(st.integers(-2, 2), max_size=3), min_size=1, max_size=6))
def test_a_deal_earns_one_for_each_person_beaten_and_a_half_for_a_tie(fields):
    def earned(own, other, deal):
        if deal >= len(own):
            return 0
        if deal >= len(other) or own[deal] > other[deal]:
            return 1
        return Fraction(own[deal] == other[deal], 2)

    placed = ranking([contender(number, own) for number, own in enumerate(fields)], 3)
    for line in placed:
        own = fields[number := line.contender.person.id]
        others = fields[:number] + fields[number + 1 :]
        assert line.points == sum(earned(own, one, deal) for one in others for deal in range(3))
    assert [one.points for one in placed] == sorted((one.points for one in placed), reverse=True)


def test_the_margin_breaks_a_tie_and_quitting_never_helps_it():
    def ranks(*fields):
        placed = ranking([contender(number, own) for number, own in enumerate(fields)], 2)
        return {line.contender.person.id: line.rank for line in placed}

    assert ranks([10, 0], [0, 20]) == {1: 1, 0: 2}
    assert ranks([10, 0], [0, 10]) == {0: 1, 1: 1}
    assert ranks([10], [0, -160]) == {1: 1, 0: 2}
    assert ranks([10, 10], None) == {0: 1}


def league(*sizes):
    """Everyone has played, and a lower number has beaten a higher one."""
    numbers = iter(range(1, 1000))
    return [
        contender(number := next(numbers), [-number] * DEALS, division=division)
        for division, size in enumerate(sizes, 1)
        for _ in range(size)
    ]


def divisions(members):
    found = {}
    for one in members:
        found.setdefault(one.division, set()).add(one.person.id)
    return list(found.values())


def test_the_top_two_go_up_and_the_bottom_two_down():
    assert divisions(next_week(league(8, 8, 8))) == [
        {1, 2, 3, 4, 5, 6, 9, 10},
        {7, 8, 11, 12, 13, 14, 17, 18},
        {15, 16, 19, 20, 21, 22, 23, 24},
    ]


def test_a_ninth_member_splits_the_league_evenly_and_still_goes_up():
    assert divisions(next_week(league(8, 1))) == [{1, 2, 3, 4, 9}, {5, 6, 7, 8}]


def test_a_place_left_free_saves_someone_from_going_down():
    assert divisions(next_week(league(8, 8, 8), gone={1}))[0] == {2, 3, 4, 5, 6, 7, 9, 10}


def test_nobody_goes_up_without_playing_and_two_missed_weeks_mean_the_bench():
    idle = [contender(number, None, division=2, missed=number % 2) for number in range(9, 17)]
    after = next_week(league(8) + idle)
    assert divisions(after) == [{1, 2, 3, 4, 5, 6}, {7, 8, 10, 12, 14, 16}]
    assert {one.person.id for one in after if one.missed} == {10, 12, 14, 16}


def test_opening_the_hand_and_finishing_no_deal_takes_nobody_up():
    looked = [contender(number, [], division=2) for number in range(9, 17)]
    assert divisions(next_week(league(8) + looked))[0] == set(range(1, 9))


@given(st.integers(1, 1000))
def test_divisions_hold_everyone_and_four_to_eight_each(members):
    sizes = division_sizes(members)
    assert sum(sizes) == members and max(sizes) <= 8 and min(sizes) >= min(4, members)


@given(st.integers(1, 40), st.integers(0, 12))
def test_whoever_tops_a_division_goes_up_however_many_have_joined(members, newcomers):
    sizes = division_sizes(members)
    for _ in range(newcomers):
        sizes[-1:] = [sizes[-1] + 1] if sizes[-1] < 8 else [8, 1]
    before = league(*sizes)
    after = {one.person.id: one.division for one in next_week(before)}
    for number, division in enumerate(divisions(before), 1):
        assert all(after[one] <= max(number - 1, 1) for one in sorted(division)[:2])


def test_a_week_ends_at_midnight_in_the_servers_zone_across_summer_time():
    monday = datetime(2026, 3, 22, 23, tzinfo=UTC)
    assert end_of_week(monday, ZoneInfo("Europe/Paris")) == datetime(2026, 3, 29, 22, tzinfo=UTC)
