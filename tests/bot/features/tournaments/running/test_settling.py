"""Who is ranked as away: someone whose stand-in made most of their real choices."""

from collections import Counter

import pytest

from bot import clock
from bot.table import play, scheduled
from engine.players import Level, choose
from tests.bot.features.tournaments.directing import Directed, within
from tests.bot.shortcuts import quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


@pytest.mark.parametrize("forced_by", ["themselves", "the stand-in"])
async def test_only_moves_with_a_choice_count_for_a_person_or_their_stand_in(world, forced_by):
    run = await Directed.create(world, 2)
    await run.start()
    [played] = (await run.now()).round.tables
    entrant = min(played.seating.people)
    seat = next(at for at, one in played.seating.seats.items() if one == entrant)
    choices = Counter()

    def step(state):
        now = clock.now()
        state = scheduled.deal(state, now)
        while not state.stage.ended:
            turn = state.match.deal.turn
            chosen = choose(Level.MEDIUM, state.match.view(turn), state.match.seed.key)
            forced = len(state.match.deal.legal) == 1
            if turn is seat and forced and forced_by == "themselves":
                state = play.forced_move_plays(state, seat, now)
            elif turn is seat and not forced and choices["own"] <= choices["stand-in"] + 1:
                choices["own"] += 1
                person = state.sitters[seat].person.id
                state = play.person_plays(state, person, state.position, chosen.move, now)
            else:
                choices["stand-in"] += turn is seat and not forced
                state = play.computer_plays(state, turn, chosen, now)
        return state

    async def play_it():
        table = await world.env.bot.app.tables.get(played.table_id)
        await table.change(step)

    await within(world, play_it())
    [settled] = (await run.now()).round.tables
    assert settled.result.moves[entrant] == (choices["own"], choices["stand-in"])
    assert choices["own"] > choices["stand-in"] > 0
