import pytest

from engine.arena import duplicate
from engine.arena.duplicate import Unplayable, level_player, pair_seed, play_pair
from engine.game.moves import PASS
from engine.game.rules import CLASSIC
from engine.game.seats import Team
from engine.players import Level

MEDIUMS = (level_player(Level.MEDIUM),) * 2
SEED = pair_seed("tests", 0)


def test_a_side_holds_every_hand_once():
    hands = {"first": {}, "second": {}}

    def passer(name):
        def player(view, key):
            hands[name][view.seat] = view.hand
            return PASS

        return player, player

    play_pair(passer("first"), passer("second"), CLASSIC, SEED, matches=False)
    assert hands["first"] == hands["second"]
    assert len(hands["first"]) == 4


def test_twins_come_out_level_over_a_pair_of_whole_matches():
    one, other = play_pair(MEDIUMS, MEDIUMS, CLASSIC, SEED, matches=True)
    assert (one.team, other.team) == (Team.NS, Team.EW)
    assert one.sheet.winners(CLASSIC)
    assert one.margin == -other.margin != 0


def test_an_illegal_move_is_named():
    cheats = (lambda view, key: "nonsense",) * 2
    with pytest.raises(Unplayable, match=r"returned 'nonsense', not one of [SHDC] pass"):
        play_pair(cheats, cheats, CLASSIC, SEED, matches=False)


def test_a_match_that_nobody_takes_in_is_stopped(monkeypatch):
    monkeypatch.setattr(duplicate, "MOST_DEALS", 5)
    passers = (lambda view, key: "pass",) * 2
    with pytest.raises(Unplayable, match="nobody takes"):
        play_pair(passers, passers, CLASSIC, SEED, matches=True)
