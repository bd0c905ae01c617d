import pytest

from engine.game.rules import CASUAL, CLASSIC, FEDERATION, RULE_SETS, Rules
from engine.game.seats import Seat, Team


def test_north_south_play_east_west():
    assert [seat.team for seat in map(Seat, "NSEW")] == [Team.NS, Team.NS, Team.EW, Team.EW]
    assert [seat.partner for seat in map(Seat, "NSEW")] == list("SNWE")


def test_classic_is_the_default():
    assert Rules() == RULE_SETS["classic"]


@pytest.mark.parametrize(
    ("rules", "order"), [(CLASSIC, "SENW"), (FEDERATION, "SENW"), (CASUAL, "SWNE")]
)
def test_direction_is_anticlockwise_except_in_casual(rules, order):
    assert "".join(rules.playing_order_from(Seat.SOUTH)) == order


def test_default_target_is_501_in_classic_and_1000_in_the_others():
    targets = {name: rules.target for name, rules in RULE_SETS.items()}
    assert targets.pop("classic") == 501
    assert set(targets.values()) == {1000}


@pytest.mark.parametrize(("allowed", "refused"), [(101, 100), (5000, 5001)])
def test_a_target_is_from_101_to_5000(allowed, refused):
    assert CLASSIC.with_options(target=allowed).target == allowed
    with pytest.raises(ValueError, match="101 to 5000"):
        CLASSIC.with_options(target=refused)


def test_declarations_are_off_by_default_except_at_coinche():
    assert [name for name, rules in RULE_SETS.items() if rules.declarations] == ["coinche"]


def test_an_option_that_is_not_given_keeps_its_value():
    rules = CASUAL.with_options(declarations=True).with_options(target=700)
    assert (rules.name, rules.declarations, rules.undertrump) == ("casual", True, False)
