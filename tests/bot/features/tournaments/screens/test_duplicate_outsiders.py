"""All that outsiders can read of a duplicate round is the same, whatever another table plays.

test_table_secrets.py tries the buttons that name that table. This reads everything else.
"""

import re

import pytest

from tests.bot.features.tournaments.screens.open_round import forged
from tests.bot.features.tournaments.whole_tournament import (
    WholeTournament,
    _prompt_timers,  # noqa: F401
    cheap,  # noqa: F401
)
from tests.bot.shortcuts import finish, quick_hard  # noqa: F401
from tests.bot.simulated import Screen

pytestmark = pytest.mark.usefixtures("cheap")

PROGRESS = re.compile(r"\*\*Table \d\*\* · (deal 1 of 1|✓ finished)", re.IGNORECASE)


def shown(world, screen):
    """Return the lines of a message: its words, its controls, its pictures and its files."""
    controls = [str(one | {"id": 0}) for one in screen.parts if "custom_id" in one]
    files = [world.env.backend.cdn.get(one["url"]) for one in screen.stored.attachments]
    return {*screen.text.splitlines(), screen.alt, *controls, *map(str, files)}


def record(world, monkeypatch, readers):
    """Return a set that gains the lines of every frame written for any of these people."""
    lines, backend = set(), world.env.backend

    def noting(write):
        def noted(*given, **named):
            message = write(*given, **named)
            if any(message.visible_to(one.id) for one in readers):
                lines.update(shown(world, Screen(message)))
            return message

        return noted

    for name in ("commit_message", "edit_message"):
        monkeypatch.setattr(backend, name, noting(getattr(backend, name)))
    return lines


async def pry(it, rival, player):
    for label in ("My table", "Standings", "My deals"):
        await it.press(rival, label)
    for click in (("watch", 1), ("round", 1, 2), ("export", 1), ("open", 1)):
        await forged(rival, f"tournament-{click[0]}", *click[1:])
    await rival.slash("tournament list")
    await rival.slash("stats", member=player.actor)
    await rival.slash("leaderboard", period="season")
    await it.press(it.organiser, "Organise")
    await it.organiser.slash("moderate", member=player.actor)


async def test_a_rival_and_a_manager_learn_only_that_a_table_has_finished(world, monkeypatch):
    it = await WholeTournament.start(world, 5, duplicate=True, format="melee")
    # The second round has standings and an export to leak through.
    await it.play()
    tournament, by_id = await it.directed.now(), {one.id: one for one in it.people}
    seated = (tournament.people_at(table).values() for table in tournament.round.tables)
    quick, slow = ([by_id[one.id] for one in people] for people in seated if people)
    seen = record(world, monkeypatch, [slow[0], it.organiser])
    await pry(it, slow[0], quick[0])
    before = seen | shown(world, it.message)

    await it.come(quick)
    await world.to_move(quick).play()
    await finish(quick[0])
    await pry(it, slow[0], quick[0])
    learnt = seen - before
    assert len(learnt) == 2 and all(map(PROGRESS.fullmatch, learnt)), learnt
    assert not any(tournament.round.seed.secret.hex() in line for line in seen)

    await it.play()
    assert any(tournament.round.seed.secret.hex() in line for line in seen)
    await it.check_the_end()
