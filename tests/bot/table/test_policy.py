from dataclasses import dataclass, replace
from datetime import timedelta

import pytest

from bot.table.policy import Policy, Secret, Visibility
from bot.table.terms import Stage
from engine.game.seats import Seat
from tests.bot.shortcuts import IDS, NOON, live_table

LATER = NOON + timedelta(hours=1)
STRANGER = 999
OPEN = "TABLE CURRENT_DEAL LOG REVIEW"


@dataclass(frozen=True, kw_only=True)
class Showing(Policy):
    shown: Visibility

    @property
    def visibility(self):
        return self.shown


def seen(state, reader, now):
    return " ".join(what.name for what in Secret if state.may_see(reader, what, now))


@pytest.mark.parametrize(
    ("visibility", "stage", "by_player", "by_others"),
    [
        (Visibility(), Stage.PLAYING, OPEN, OPEN),
        (Visibility(), Stage.STOPPED, f"{OPEN} SEED", f"{OPEN} SEED"),
        (Visibility(face_up=True), Stage.PLAYING, *["TABLE CURRENT_DEAL ALL_CARDS LOG REVIEW"] * 2),
        (Visibility(sealed=True), Stage.PLAYING, "TABLE CURRENT_DEAL LOG", ""),
        (Visibility(sealed=True), Stage.FINISHED, "TABLE CURRENT_DEAL LOG", ""),
        (
            Visibility(secret_until=LATER),
            Stage.PLAYING,
            "TABLE CURRENT_DEAL LOG",
            "TABLE CURRENT_DEAL",
        ),
        (Visibility(secret_until=LATER), Stage.FINISHED, OPEN, "TABLE CURRENT_DEAL"),
        (Visibility(secret_until=NOON), Stage.PLAYING, f"{OPEN} SEED", f"{OPEN} SEED"),
    ],
)
def test_who_may_see_what(visibility, stage, by_player, by_others):
    state = replace(live_table("S"), policy=Showing(shown=visibility), stage=stage)
    assert seen(state, IDS[Seat.SOUTH], NOON) == by_player
    assert seen(state, STRANGER, NOON) == seen(state, None, NOON) == by_others


def test_a_confidential_table_answers_only_its_player_even_once_its_deals_are_known():
    policy = Showing(shown=Visibility(secret_until=NOON, confidential=True))
    state = replace(live_table("S"), policy=policy, stage=Stage.FINISHED)
    assert state.may_see(IDS[Seat.SOUTH], Secret.TABLE, LATER)
    assert not state.may_see(STRANGER, Secret.TABLE, LATER)


def test_without_the_time_a_secret_is_kept():
    state = replace(live_table("S"), policy=Showing(shown=Visibility(secret_until=NOON)))
    assert not state.may_see(IDS[Seat.SOUTH], Secret.SEED)
