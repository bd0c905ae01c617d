from pathlib import Path

import pytest

from bot.languages import language
from tests.bot.shortcuts import DAY, finish, play_daily, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def forget(person):
    await person.slash("forget")
    await person.act(person.last, "erase")


def traces(world, person):
    """Return the tables in which a person's id or name stands."""
    tables = world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    dumps = {name: repr(world.sql(f"SELECT * FROM {name}")) for (name,) in tables}
    return {
        name for name, dump in dumps.items() if str(person.id) in dump or person.actor.name in dump
    }


def on_disk(world):
    """Return the database's bytes, in which a name is followed by its username."""
    return b"".join(Path(f"{world.path}{suffix}").read_bytes() for suffix in ("", "-wal"))


@pytest.mark.parametrize("every_picture", [True])
async def test_a_players_language_and_deck_are_their_own(world):
    ada, ben = await world.deal(2)
    hand, table, other = ada.hand, world.table.text, ben.hand.text
    await ada.slash("preferences", language="fr")
    assert "Tes préférences" in ada.last.text and "Actualiser" in hand.labels
    two_colours = world.file(hand)
    await ada.press(ada.last, "Passer à quatre couleurs")
    assert world.file(hand) != two_colours
    assert (world.table.text, ben.hand.text) == (table, other)

    await world.restart()
    await ada.slash("preferences")
    await ada.choose(ada.last, "automatic")
    assert "Deck: **four colours**" in ada.last.text


async def test_nothing_is_erased_without_the_persons_own_confirmation(world):
    ada, ben = await world.person("Ada"), await world.person("Ben")
    await ada.slash("preferences", language="en")
    await ada.slash("forget")
    await ada.press(ada.last, "Keep it")
    assert ada.last.text == language("en")("forget-kept")
    await ben.slash("forget")
    told = await ben.refusal(ben.last, f"belote:erase:{ada.id}.")
    assert told == language("en")("refuse-unknown-button")
    assert traces(world, ada) == {"players"}


async def test_forgetting_leaves_no_trace_and_others_matches_whole(world):
    ada, ben, cleo = await world.deal(3)
    old = await finish(ada)
    await play_daily(ada)
    await play_daily(ben)
    await ada.slash("preferences", language="fr")
    await ada.slash("watch")
    await ada.slash("stop")
    await ada.slash("start")
    await ben.act(world.table, "opponent")
    await ada.act(world.table, "deal")
    moves = world.sql("SELECT * FROM moves WHERE table_id = ?", old.id)
    assert traces(world, ada) >= {"tables", "hands", "standings", "partners", "attempts"}
    assert b"AdaAda" in on_disk(world)

    await forget(ada)
    assert ada.last.text == "Tes données ont été effacées."
    await ben.play()
    assert traces(world, ada) == set()
    assert b"AdaAda" not in on_disk(world)
    assert "Former player" in world.table.text + world.table.alt
    assert "Ada" not in world.table.text + world.table.alt
    assert world.sql("SELECT * FROM moves WHERE table_id = ?", old.id) == moves
    assert world.sql("SELECT people FROM score_counts WHERE board = 'all'") == [(1,)]
    assert world.sql("SELECT max(players) FROM deal_totals") == [(1,)]

    await world.restart()
    await ben.slash("hand")
    await finish(ben)
    await cleo.slash("stats", member=ben.actor)
    assert "Matches: **2**" in cleo.last.text  # His daily is still a secret.
    await ben.slash("stats")
    assert "Matches: **3**" in ben.last.text
    assert traces(world, ada) == set()


async def test_forgetting_gives_no_fresh_attempt_until_tomorrow(world):
    ada = await world.person("Ada")
    await ada.slash("daily")
    await forget(ada)
    await forget(ada)
    await ada.slash("daily")
    assert "already had today’s attempt" in ada.last.text
    assert traces(world, ada) == set() and world.sql("SELECT * FROM tables") == []

    await world.wait(DAY)
    assert world.sql("SELECT * FROM spent_attempts") == []
    await ada.slash("daily")
    assert ada.last.moves


async def test_a_forgotten_host_hands_the_lobby_on(world):
    ada, ben = await world.seat(2)
    await forget(ada)
    assert traces(world, ada) == set()
    await ben.act(world.table, "deal")
    assert ben.hand.moves
