"""Quick ways to the end of a match, for tests of what comes after it."""

from dataclasses import replace
from datetime import UTC, datetime
from unittest.mock import patch

import pytest

from bot import clock
from bot.features.play.opening import OrdinaryPolicy
from bot.table import play
from bot.table.computers import Computer, computer_at
from bot.table.people import Person, Sitter
from bot.table.state import Entry, Setup, TableState, Transient
from bot.table.terms import Author, Stage, Venue
from engine.game.match import Match
from engine.game.rules import CLASSIC
from engine.game.seats import Seat, Team
from engine.game.seed import Seed
from engine.players import Level, choose
from engine.players.strategy import Strategy

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
HOUR, DAY = 3600, 86400
IDS = {Seat.SOUTH: 1, Seat.EAST: 2, Seat.NORTH: 3, Seat.WEST: 4}


@pytest.fixture
def quick_hard(monkeypatch):
    """Have Hard, Expert and the partner play Medium's moves, which cost next to nothing."""
    monkeypatch.setattr(Strategy, "choose", lambda _, situation: situation.usual)


def play_deal(state, now, level=Level.MEDIUM):
    """Play the rest of the deal in one step. People play as a computer of this level would."""
    while seat := state.match.deal.turn:
        view, key = state.match.view(seat), state.match.seed.key
        if seat in state.present:
            move = choose(level, view, key).move
            state = play.person_plays(
                state, state.sitters[seat].person.id, state.position, move, now
            )
        else:
            own, agreement = computer_at(state, seat)
            choice = choose(own, view, key, agreement)
            state = play.computer_plays(state, seat, choice, now)
    return state


async def finish(person, level=Level.MEDIUM):
    """Play out a person's newest table in the running bot, a deal at a time."""

    def step(state):
        if state.match.deal.over:
            return play.next_deal(state, clock.now())
        return play_deal(state, clock.now(), level)

    env = person.world.env
    with env._bot_scope():
        table, *_ = await env.bot.app.tables.unfinished(person.scope, person.id)
        # Nothing is drawn until the end: the pictures would cost more than all the rest.
        with (
            patch.object(env.bot.app.screens.of(table), "show"),
            patch.object(table, "start_timer"),
        ):
            while table.state.stage is Stage.PLAYING:
                await table.change(step)
        await table.change(replace)
    await env.settle()
    return table.state


async def play_daily(person, level=Level.MEDIUM):
    await person.slash("daily")
    return await finish(person, level)


async def jump_to(world, moment):
    """Stop the bot, and start it again at a time given as `2026-03-28 12:00`, in UTC."""
    then = datetime.fromisoformat(moment).replace(tzinfo=UTC)
    await world.restart(down=(then - world.env.now()).total_seconds())


def live_table(seats="SE", seed=1, guild_id=7, counted=False, **changes):
    """Return a rated match at its first deal, with a person in each of these seats."""
    sitters = {seat: Sitter(Person(IDS[seat], seat.name, seat.name)) for seat in map(Seat, seats)}
    state = TableState(
        stage=Stage.PLAYING,
        policy=OrdinaryPolicy(),
        scope=guild_id,
        venue=Venue(guild_id, seed, "en"),
        host=1,
        setup=Setup(NOON, dict.fromkeys(Team, Level.MEDIUM)),
        transient=Transient(NOON, counted),
        match=Match.start(CLASSIC, Seed(seed.to_bytes(32))),
        sitters=sitters,
        rated=True,
    )
    return replace(state, **changes)


async def commit(store, state, *steps):
    for step in steps:
        after = step(state)
        await store.save(state, after)
        state = after
    return state


async def play_out(store, state):
    """Play a stored table to its end, with no bot."""
    while True:
        state = await commit(store, state, lambda state: play_deal(state, NOON))
        if state.stage.ended:
            return state
        state = await commit(store, state, lambda state: play.next_deal(state, NOON))


def stand(world, board, lines):
    """Put made-up people on a board, from (id, name, score)."""
    for user_id, name, score in lines:
        world.sql(
            "INSERT OR IGNORE INTO careers"
            " (guild_id, user_id, name, username, matches, wins, taken, made, capots, belotes)"
            " VALUES (?, ?, ?, '', 1, 0, 0, 0, 0, 0)",
            *(world.guild.id, user_id, name),
        )
        world.sql(
            "INSERT INTO standings VALUES (?, ?, ?, ?, 1, 0)", world.guild.id, board, user_id, score
        )


def played_by(state: TableState, deal: int, entry: Entry) -> Computer | None:
    """Return the computer that chose a move in one of a table's deals, if any did."""
    if entry.author not in (Author.COMPUTER, Author.STAND_IN):
        return None
    level = entry.level or state.level_of(entry.seat, deal)
    return Computer(level, entry.agreement)
