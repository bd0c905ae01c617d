import re

from bot.table.view import view_for
from tests.bot.features.learning.learners import (
    finish_deal,
    id_of,
    leave_the_take_to_people,
    options,
    play_first,
    state,
)
from tests.bot.shortcuts import finish


def tricks(screen):
    return [int(number) for number in re.findall(r"Trick (\d) · <t:\d+:T> · ", screen.text)]


async def test_a_live_deal_shows_its_last_trick_only_unless_the_tutor_is_on(world, monkeypatch):
    leave_the_take_to_people(monkeypatch)
    (ada,) = await world.deal(1)
    eve = await world.person("Eve")
    await play_first(ada, 4)
    await ada.press(ada.hand, "Log")
    assert tricks(ada.last) == [3]
    assert re.search(r"<t:\d+:T> Ada takes in", ada.last.text)
    seed = state(world).match.seed
    assert seed.hash in ada.last.text
    assert seed.secret.hex() not in ada.last.text

    await ada.press(ada.hand, "Tutor")
    await ada.press(ada.hand, "Log")
    await eve.press(world.table, "Log")
    assert (tricks(ada.last), tricks(eve.last)) == ([1, 2, 3], [3])
    assert len(world.public()) == 1


async def test_a_watched_game_shows_every_trick(world):
    ada = await world.person("Ada")
    await ada.slash("watch", **{"north-south": "easy", "east-west": "easy"})
    while len(state(world).match.deal.tricks) < 2:
        await ada.press(world.table, "Next")
    await ada.press(world.table, "Log")
    assert tricks(ada.last) == [1, 2]


async def test_a_finished_deal_shows_in_full_with_its_times_and_the_seed_comes_at_the_end(
    world, monkeypatch
):
    leave_the_take_to_people(monkeypatch)
    (ada,) = await world.deal(1)
    await play_first(ada, 4)
    await world.wait(90)
    await finish_deal(world)
    await ada.press(world.table, "Log")
    await ada.press(ada.last, "‹ Deal 1")
    assert tricks(ada.last) == list(range(1, 9))
    times = [int(at) for at in re.findall(r"Trick \d · <t:(\d+)", ada.last.text)]
    assert times[-1] - times[0] >= 90
    total = state(world).match.sheet.total
    assert f"→ **{total.ns}–{total.ew}**" in ada.last.text

    await ada.forge(ada.last, "belote:log-deal:1:3.")
    assert "no such deal" in ada.last.text
    await ada.slash("stop")
    await ada.press(world.table, "Log")
    assert state(world).match.seed.secret.hex() in ada.last.text


async def test_opening_the_log_from_a_hand_keeps_that_hand_alive(world):
    ada, ben = await world.deal(2)
    await ada.press(ada.hand, "Log")
    hand, log = ada.hand.id, ada.last
    text = log.text
    await world.play([ada, ben], until=lambda: len(state(world).entries) > 5)
    assert (ada.hand.id, log.text) == (hand, text)
    assert id_of(ada.hand, "move").split(":")[3:5] == list(map(str, state(world).position))


async def test_history_lists_a_persons_own_past_matches_by_pages(world, monkeypatch):
    leave_the_take_to_people(monkeypatch)
    monkeypatch.setattr("bot.features.learning.history.PAGE", 1)
    (ada,) = await world.deal(1, target=101)
    await ada.slash("history")
    assert "haven’t finished a match" in ada.last.text
    total = (await finish(ada)).match.sheet.total
    await ada.slash("start")
    await ada.act(world.table, "deal")
    await finish_deal(world)
    await ada.slash("stop")
    await world.restart()

    await ada.slash("history")
    assert "Stopped at" in ada.last.text
    await ada.press(ada.last, "Older ›")
    assert f"{'Won' if total.ns > total.ew else 'Lost'} {total.ns}–{total.ew}" in ada.last.text
    assert ([one["value"] for one in options(ada.last)], ada.last.labels) == (["1"], ["‹ Newer"])
    await ada.choose(ada.last, "1")
    assert "Review of the match" in ada.last.text

    eve = await world.person("Eve")
    await eve.slash("history")
    assert "haven’t finished a match" in eve.last.text


async def test_the_seed_waits_for_the_last_count(world):
    people = await world.deal(1, target=101)
    [table] = world.env.bot.app.tables.loaded
    await world.play(people)

    last_trick = table.state.with_transient(counted=False)
    assert view_for(last_trick, None, last_trick.transient.since, None).seed is None
    assert table.view_for(None).seed == table.state.match.seed.secret.hex()
