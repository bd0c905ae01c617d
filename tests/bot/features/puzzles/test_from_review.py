import asyncio
import re

import discord
import pytest

from bot.delivery.request import Request
from bot.features.puzzles import from_review
from bot.features.puzzles.store import PuzzleStore
from engine.game.moves import parse_move
from tests.bot.features.learning.learners import (
    finish_deal,
    id_of,
    leave_the_take_to_people,
    play_first,
)
from tests.bot.features.puzzles.solvers import choices, forget
from tests.bot.shortcuts import DAY, finish, play_daily, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def reviewing(world, monkeypatch, step=1):
    """Have Ada play a deal, and open a step of its review during the next."""
    leave_the_take_to_people(monkeypatch)
    (ada,) = await world.deal(1)
    await play_first(ada, 2)
    await finish_deal(world)
    await ada.press(ada.hand, "Review")
    await ada.choose(ada.last, str(step))
    return ada


def dump(world):
    names = world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
    # Any click renews a token.
    kept = (name for (name,) in names if name not in ("hands", "post_tokens", "last_served"))
    return {name: world.sql(f"SELECT * FROM {name}") for name in kept}


def own_moves(world, table=1):
    query = "SELECT number, move FROM moves WHERE table_id = ? AND deal = 1 AND seat = 'S'"
    return world.sql(query + " ORDER BY number", table)


async def test_a_retry_survives_a_restart_ends_on_the_comparison_and_stores_nothing(
    world, monkeypatch
):
    ada = await reviewing(world, monkeypatch, step=0)
    screen, endings = ada.last, []
    await ada.press(screen, "Retry")
    for restart in (False, True):
        before = dump(world)
        while moves := choices(screen, "retry-move"):
            await ada.forge(screen, moves[max(moves.keys() - {"pass"})])
            if restart and re.search(r"\n3[ ›].*\n```", screen.text):
                await world.restart()
                before, restart = dump(world), False
        assert dump(world) == before and not restart
        endings.append(screen.text)
        await ada.press(screen, "Start over")
    assert endings[0] == endings[1] and re.search(r"\n8[ ›]", endings[0]) and screen.private
    new, real = re.findall(r"(\d+)–(\d+)\.", endings[0])
    [(ours, theirs)] = world.sql(
        "SELECT count ->> '$.score.ns', count ->> '$.score.ew' FROM counts"
    )
    assert real == (str(ours), str(theirs)) != new
    gain = int(new[0]) - int(new[1]) - (ours - theirs)
    assert f"{abs(gain)} points {'better' if gain > 0 else 'worse'}" in endings[0]
    await ada.press(screen, "Back to the review")
    assert "Retry" in screen.labels


async def test_the_same_moves_come_to_the_same_score_and_a_bad_path_is_explained(
    world, monkeypatch
):
    ada = await reviewing(world, monkeypatch, step=0)
    screen, ((index, _), *_) = ada.last, own_moves(world)
    await ada.press(screen, "Retry")
    for _, move in own_moves(world)[:-1]:
        await ada.forge(screen, choices(screen, "retry-move")[move])
    assert "the same as at the table" in screen.text
    for path in ("AS", "nonsense"):
        assert "Start over" in await ada.refusal(screen, f"belote:retry-move:1:1:{index}:{path}.")
    for other in (index + 1, 99):
        assert "any more" in await ada.refusal(screen, f"belote:retry:1:1:{other}.")


async def test_a_retry_can_bid_in_an_open_auction(world):
    (ada,) = await world.deal(1, rules="coinche")
    await finish_deal(world)
    await ada.press(ada.hand, "Review")
    screen = ada.last
    await ada.press(screen, "Retry")
    await ada.press(screen, "Hearts…")
    await ada.press(screen, "160")
    assert "Ada\xa0160♥" in screen.text


async def test_the_channel_is_asked_once_and_each_person_answers_once(world, monkeypatch):
    ada, ben = await reviewing(world, monkeypatch, step=0), await world.person("Ben")
    review, ask = ada.last, id_of(ada.last, "ask-channel")
    await asyncio.gather(ada.forge(review, ask), ada.forge(review, ask))
    [post] = (one for one in world.public() if "Ada asks" in one.text)
    assert "Try again in a minute" in ada.last.text
    await world.restart()
    assert "already been put" in await ada.refusal(review, ask)
    first, second, *_ = choices(post).values()
    question = post.text
    await ben.forge(post, first)
    answered = ben.last.text
    await ben.forge(post, second)
    assert ben.last.text == answered and "At the table" in answered and post.text == question
    await ada.forge(post, second)
    assert "One other person" in ada.last.text
    assert world.sql("SELECT * FROM puzzle_ratings") == []

    cleo = await world.person("Cleo", channel=world.guild.create_text_channel("other"))
    await cleo.slash("help")
    assert "has closed" in await cleo.refusal(cleo.last, first)
    await forget(ada)
    assert world.sql("SELECT 1 FROM puzzles UNION SELECT 1 FROM puzzle_answers") == []
    assert "has closed" in await ben.refusal(post, first)


async def test_with_no_clear_best_move_no_answer_is_wrong(world, monkeypatch):
    monkeypatch.setattr(from_review, "judge_moves", lambda view, *_: dict.fromkeys(view.legal))
    ada = await reviewing(world, monkeypatch, step=0)
    await ada.press(ada.last, "Ask the channel")
    post = world.public()[-1]
    await ada.forge(post, choices(post)["pass"])
    assert "No move is clearly best" in ada.last.text and not {"✅", "❌"} & set(ada.last.text)
    await world.restart(down=7 * DAY + 1)
    assert world.sql("SELECT * FROM puzzles") == []


async def test_a_position_that_was_stored_but_never_posted_can_be_asked_again(world, monkeypatch):
    ada = await reviewing(world, monkeypatch, step=0)
    review, ask, get = ada.last, id_of(ada.last, "ask-channel"), PuzzleStore.get

    async def killed(*_):
        raise asyncio.CancelledError

    monkeypatch.setattr(PuzzleStore, "get", killed)
    await ada.forge(review, ask)
    monkeypatch.setattr(PuzzleStore, "get", get)
    await world.restart()
    await ada.forge(review, ask)
    assert sum("Ada asks" in one.text for one in world.public()) == 1
    [(tried,)] = world.sql("SELECT tried FROM puzzles")
    assert parse_move(tried) == parse_move(own_moves(world)[0][1])


@pytest.mark.parametrize("delivered", [False, True])
async def test_a_kill_around_the_post_neither_doubles_nor_loses_it(world, monkeypatch, delivered):
    ada = await reviewing(world, monkeypatch, step=0)
    review, ask, announce = ada.last, id_of(ada.last, "ask-channel"), Request.announce

    async def killed(*arguments):
        if delivered:
            await announce(*arguments)
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(Request, "announce", killed)
        await ada.forge(review, ask)
    await world.restart()
    assert "If it isn’t in the channel" in await ada.refusal(review, ask)
    if not delivered:
        await ada.forge(review, ask)
    [post] = (one for one in world.public() if "Ada asks" in one.text)
    await ada.forge(post, choices(post)["pass"])
    assert "At the table" in ada.last.text


async def test_nobody_posts_through_the_bot_where_they_may_not_write(world, monkeypatch):
    ada = await reviewing(world, monkeypatch, step=0)
    channel = world.env.bot.get_channel(world.channel.id)
    with world.env._bot_scope():
        member = await channel.guild.fetch_member(ada.id)
        await channel.set_permissions(
            member, overwrite=discord.PermissionOverwrite(send_messages=False)
        )
    assert "can’t write" in await ada.refusal(ada.last, id_of(ada.last, "ask-channel"))


def buttons_of(world, table, deal=1):
    """Return every id that could lead to a position of a deal, at each of South's turns."""
    query = "SELECT number FROM moves WHERE table_id = ? AND deal = ? AND seat = 'S'"
    places = [f"{table}:{deal}:{index}" for (index,) in world.sql(query, table, deal)[:2]]
    assert places
    forms = ("retry:{}", "retry-move:{}:", "retry-move:{}:pass", "ask-channel:{}")
    return [f"belote:{form.format(place)}." for place in places for form in forms]


async def assert_nothing_is_given(world, person, ids):
    await person.slash("help")
    screen, posts = person.last, len(world.public(person.channel))
    unchanged = screen.text
    for custom_id in ids:
        await person.refusal(screen, custom_id)
        assert not (person.last.alt or person.last.buttons or set("♠♥♦♣") & set(person.last.text))
    assert screen.text == unchanged and len(world.public(person.channel)) == posts
    assert world.sql("SELECT * FROM puzzles WHERE guild_id IS NOT NULL") == []


async def test_no_button_gives_anything_of_a_live_deal(world, monkeypatch):
    ada = await reviewing(world, monkeypatch)
    await play_first(ada, 2)
    for person in (ada, await world.person("Ben")):
        await assert_nothing_is_given(world, person, buttons_of(world, 1, deal=2))


async def test_no_button_gives_a_daily_away_before_its_close(world):
    ada, ben = await world.person("Ada"), await world.person("Ben")
    first = await play_daily(ada)
    await ben.slash("daily")
    await assert_nothing_is_given(world, ben, buttons_of(world, first.id))
    # Nor may he try his own attempt's first deal again before he has finished.
    while not world.sql("SELECT 1 FROM counts WHERE table_id = 2"):
        await ben.play()
    await assert_nothing_is_given(world, ben, buttons_of(world, 2))
    retry, *_, ask = buttons_of(world, first.id)[:4]
    await assert_nothing_is_given(world, ada, [ask])
    await ada.forge(ada.last, f"belote:review-deal:{first.id}:1.")
    assert "Retry" in ada.last.labels and "Ask the channel" not in ada.last.labels
    await ada.forge(ada.last, retry)
    assert "for practice" in ada.last.text
    await ben.slash("puzzle")
    decks = {deck for (deck,) in world.sql("SELECT deck FROM puzzles")}
    assert not decks & {" ".join(map(str, first.match.seed.deck(one))) for one in range(1, 20)}

    await world.restart(down=2 * DAY)
    await ada.forge(ada.last, ask)
    assert "Ada asks" in world.public()[-1].text


async def test_the_worldwide_daily_is_never_posted_nor_retried_by_another(world):
    ada, ben = world.in_dm("Ada"), world.in_dm("Ben")
    await ada.slash("daily")
    ids = buttons_of(world, (await finish(ada)).id)
    await world.restart(down=2 * DAY)
    await assert_nothing_is_given(world, ben, ids)
    await assert_nothing_is_given(world, ada, [one for one in ids if "ask-channel" in one])
