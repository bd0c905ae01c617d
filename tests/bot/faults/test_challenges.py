"""Duels in a group, reminders that Discord refuses, and these and puzzles across two processes."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import timedelta

import pytest

from bot import clock
from bot.features.challenges.reminders import Reminders
from bot.features.puzzles.starter import starter_set
from tests.bot.faults.venue import answer, first_move
from tests.loopback.audit import query
from tests.loopback.process import ForkedBot

OPEN_DM = "POST /users/@me/channels"


@pytest.fixture
async def loopback(loopback):
    loopback.application["integration_types_config"]["1"] = {}
    return loopback


async def press(person, label, where=None):
    return person.click(await person.until(lambda: person.find(label, where), 60), label)


async def play_to_the_end(person):
    while True:
        await person.until(lambda: (person.hand and person.hand.moves) or person.find("Review"), 60)
        if not (person.hand and person.hand.moves):
            return
        control = first_move(person)
        person.click(person.hand, control)
        await person.until(lambda control=control: control not in person.hand.moves.values(), 60)


async def ask_for_reminders(person):
    person.slash("belote preferences")
    await press(person, "Reminders and duels")
    await press(person, "Remind me by DM")
    await person.until(lambda: person.find("Stop the reminders"))


async def challenged(venue, ben):
    """Open a duel against him that is about to close."""
    challenger = venue.guild.add_person("Ada")
    challenger.slash("belote challenge", member=ben, deals=1)
    await challenger.until(lambda: challenger.hand, 30)
    with closing(sqlite3.connect(venue.db)) as connection, connection:
        connection.execute("UPDATE challenges SET closes_at = opened_at + 3600")


async def remind(venue):
    await venue.app.services[Reminders].send_due()


async def test_a_duel_in_a_group_uses_only_tokens_and_waits_for_a_click(venue):
    group = venue.loopback.add_conversation()
    ada, ben = group.add_person("Ada"), group.add_person("Ben")
    ada.installed = True
    ada.slash("belote challenge", member=ben, deals=1)
    await play_to_the_end(ada)
    [post] = group.messages
    await venue.until(lambda: "Ada has played" in post.text)
    await press(ben, "Play")
    await venue.until(lambda: "Ben has begun" in post.text)
    await venue.quiet()
    await venue.stop()
    await venue.start()
    await play_to_the_end(ben)
    await venue.until(lambda: "A draw" in ben.hand.text)
    assert "A draw" not in post.text
    ada.click(post, "Refresh")
    await venue.until(lambda: "A draw" in post.text and post.alt_texts)
    ben.click(post, "Revenge")
    await venue.until(lambda: len(group.messages) == 2)
    assert not venue.loopback.refusals


@pytest.mark.parametrize("code", [50007, 50278])
async def test_a_refusal_is_the_last_try(venue, code):
    ben = venue.guild.add_person("Ben")
    await ask_for_reminders(ben)
    for _ in range(2):
        await challenged(venue, ben)
    if code == 50007:
        ben.takes_dms = False
    else:
        ben.leave()
    await remind(venue)
    await venue.stop()
    await venue.start()
    await remind(venue)
    assert venue.loopback.codes[code] == 1 and ben.dm.messages == []
    if code == 50007:
        ben.slash("belote preferences")
        assert "Discord refused" in await answer(await press(ben, "Reminders and duels"))


async def test_opening_dms_too_fast_stops_them_all_for_a_while(venue, monkeypatch):
    ben = venue.guild.add_person("Ben")
    await ask_for_reminders(ben)
    for _ in range(2):
        await challenged(venue, ben)
    venue.faults.add(OPEN_DM, code=40003)
    await remind(venue)
    await remind(venue)
    assert venue.loopback.codes[40003] == 1 and ben.dm.messages == []
    later = clock.now() + timedelta(minutes=16)
    monkeypatch.setattr(clock, "now", lambda: later)
    await remind(venue)
    assert len(ben.dm.messages) == 2


@pytest.mark.parametrize("delivered", [False, True])
async def test_a_kill_around_a_reminder_neither_loses_nor_doubles_it(venue, delivered):
    ben = venue.guild.add_person("Ben")
    await ask_for_reminders(ben)
    await challenged(venue, ben)
    held = venue.faults.add(f"POST /channels/{ben.dm.id}/messages", hang=True, after=delivered)
    sending = asyncio.create_task(remind(venue))
    await venue.until(lambda: held.hits and len(ben.dm.messages) == delivered)
    sending.cancel()
    await venue.stop()
    venue.faults.clear()
    venue.loopback.nonces.clear()
    await venue.start()
    await venue.until(lambda: query(venue.db, "SELECT sent FROM reminders") == [(1,)])
    assert len(ben.dm.messages) == 1


@asynccontextmanager
async def two_processes(loopback):
    env = {"BELOTE_SHARD_COUNT": 2, "BELOTE_SHARD_IDS": 0}
    async with (
        ForkedBot(loopback, env=env) as first,
        ForkedBot(loopback, db=first.db, env=env | {"BELOTE_SHARD_IDS": 1}) as second,
    ):
        yield first, second


async def test_one_process_runs_a_duel_and_another_reminds_and_erases(loopback):
    loopback.shards = 2
    guild = loopback.add_guild(shard=1)
    ada, ben = guild.add_person("Ada"), guild.add_person("Ben")
    async with two_processes(loopback) as (first, second):
        await second.start(shards=1)
        await ask_for_reminders(ben)
        ada.slash("belote challenge", member=ben, deals=1)
        await play_to_the_end(ada)
        await first.start(shards=1)
        await loopback.until(lambda: ben.dm.messages, 30)
        [post] = guild.channel.messages

        ada.slash("belote forget", ada.dm)
        await press(ada, "Erase my data", ada.dm)
        await loopback.until(lambda: "Former player has played" in post.text, 30)
        await press(ben, "Play")
        await play_to_the_end(ben)
        await loopback.until(lambda: "A draw" in post.text, 30)
        assert len(ben.dm.messages) == 1 and "ERROR" not in first.log + second.log
    assert not loopback.violations


async def test_two_processes_share_the_puzzles_and_count_an_answer_once(loopback):
    loopback.shards = 2
    ada = loopback.add_guild(shard=1).add_person("Ada")
    ben = loopback.add_guild(shard=0).add_person("Ben")
    async with two_processes(loopback) as (first, second):
        await second.start(shards=1)
        await first.start(shards=1)
        # Each finds the stock empty, and fills it.
        asked = [one.slash("belote puzzle") for one in (ada, ben)]
        for one in asked:
            assert "Today’s puzzle" in await answer(one)
        starters = {" ".join(map(str, one.deal.deck)) for one in starter_set("classic")}
        decks = [deck for (deck,) in query(first.db, "SELECT deck FROM puzzles")]
        assert starters <= set(decks) and len(decks) == len(set(decks))

        # Her DM, which the other process serves, is given her server's puzzle.
        with closing(sqlite3.connect(first.db)) as connection, connection:
            connection.execute(
                "INSERT INTO puzzle_days SELECT 0, date(day, shift), puzzle_id FROM puzzle_days,"
                " (SELECT '+0 day' AS shift UNION SELECT '+1 day') WHERE guild_id = ?",
                (ada.channel.guild.id,),
            )
        in_dm = ada.slash("belote puzzle", ada.dm)
        await answer(in_dm)
        screens = [asked[0].replies[-1], in_dm.replies[-1]]
        for screen, which in zip(screens, (0, -1), strict=True):
            ada.click(screen, [one for one in screen.controls if not one.disabled][which])
        await loopback.until(lambda: all(one.control("Another") for one in screens), 60)
        assert screens[0].text == screens[1].text
        [(change,)] = query(first.db, "SELECT rating_change FROM puzzle_answers WHERE move NOTNULL")
        assert query(first.db, "SELECT rating FROM puzzle_ratings") == [(1000 + change,)]

        ada.slash("belote forget", ada.dm)
        await press(ada, "Erase my data", ada.dm)
        await loopback.until(lambda: not query(first.db, "SELECT 1 FROM puzzle_ratings"), 30)
        assert query(first.db, "SELECT user_id FROM puzzle_answers") == [(ben.id,)]
        assert "ERROR" not in first.log + second.log
    assert not loopback.violations
