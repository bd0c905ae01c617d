import gc

from bot.runtime import registry
from tests.bot.simulated import fix_seeds

# Whoever speaks first takes, and somebody then holds the king and queen of trumps.
BELOTE_SEED = 1


def in_mid_trick(world):
    return "On the table" in world.table.alt


async def test_a_restart_in_mid_trick_loses_nothing_and_old_buttons_work(world):
    people = await world.deal(2, target=101)
    await world.play(people, until=lambda: in_mid_trick(world))
    mover, alt = world.to_move(people), world.table.alt
    hand, moves = mover.hand.id, mover.hand.moves

    await world.restart()

    assert (world.table.alt, mover.hand.id, mover.hand.moves) == (alt, hand, moves)
    await world.play(people)
    assert "🏆" in world.table.text
    assert len(world.public()) == 1


async def test_hands_follow_the_game_after_a_restart_without_a_click(world):
    people = await world.deal(4)
    await world.restart()
    mover = world.to_move(people)
    await mover.play("pass")
    assert all(f"{mover.actor.name} passes" in person.hand.alt for person in people)


async def test_the_clock_does_not_run_while_the_bot_is_down(world):
    await world.deal(4)
    await world.wait(80)
    await world.restart(down=3600)
    await world.wait(89)
    assert world.sql("SELECT author FROM moves") == []
    await world.wait(2)
    assert world.sql("SELECT author FROM moves") == [("stand-in",)]


async def test_a_lobby_survives_a_restart(world):
    ada, ben = await world.seat(2)
    await world.restart()
    await ada.press(world.table, "Deal")
    assert "Your cards" in ben.hand.alt


async def test_a_restart_does_not_announce_or_score_belote_twice(world, monkeypatch):
    fix_seeds(monkeypatch, first=BELOTE_SEED)
    people = await world.deal(4)
    await world.to_move(people).play(next(iter(world.to_move(people).hand.moves)))
    await world.play(people, until=lambda: "Belote!" in world.table.text)

    await world.restart()
    assert world.table.alt.count("said belote") == 1
    await world.play(people, until=lambda: "Rebelote!" in world.table.text)
    await world.restart()
    assert world.table.alt.count("said belote") == world.table.alt.count("said rebelote") == 1

    await world.play(people, until=world.played_out)
    await world.restart()
    sheet = world.env.bot.app.tables.in_channel(world.channel.id).state.match.sheet
    assert sheet.total.ns + sheet.total.ew == 162 + 20
    assert "Us 20 – Them 162" in people[0].hand.alt


async def test_only_the_latest_ended_matches_stay_in_memory_and_the_rest_still_answer(
    world, monkeypatch
):
    monkeypatch.setattr(registry, "_MOST_ENDED", 1)
    await world.restart()
    [ada] = await world.deal(1, target=101)
    await world.play([ada])
    first = ada.hand
    for _ in range(2):
        await ada.slash("start")
        await ada.slash("stop")
    gc.collect()
    assert [table.state.id for table in world.env.bot.app.tables.loaded] == [3]

    await ada.press(first, "Rematch")
    assert world.sql("SELECT id FROM tables WHERE rematch_of = 1") == [(4,)]
