"""Discord's limits on the bot, and the bot's limits on people."""

import re

import pytest

from bot import clock
from bot.features.play.opening import TABLES_A_PERSON, TableLimits
from bot.features.watch.game import WatchPolicy
from bot.runtime import studio
from bot.runtime.pool import Pool
from bot.runtime.rate_limiter import RateLimiter, RequestLimiter, Window
from bot.runtime.studio import Studio
from tests.bot.faults.venue import answer, first_move, say
from tests.loopback.audit import query
from tests.loopback.party import button

paced = pytest.mark.parametrize("pace", [0.01])


@pytest.fixture
def no_windows(loopback, monkeypatch):
    """Spare a test that isn't about Discord's limits the seconds that they take."""
    loopback.limits.enabled = False
    monkeypatch.setattr(Window, "wait", lambda *_, **__: 0)


async def watch(person, channel):
    """Start a watched game, and return its refusal or None."""
    command = person.slash("belote watch", channel)
    reply = await command.reply(30)
    return reply.text if reply.owner else None


async def test_one_person_has_only_so_many_tables(venue):
    anne = venue.guild.add_person("Anne")
    channels = [venue.guild.add_channel() for _ in range(TABLES_A_PERSON + 2)]
    texts = [await answer(start) for start in [anne.slash("belote start", at) for at in channels]]
    assert texts.count(say("refuse-own-tables", most=TABLES_A_PERSON)) == 2
    await venue.until(lambda: sum(len(one.messages) for one in channels) == TABLES_A_PERSON)
    assert await venue.party(1).seat()


@pytest.mark.parametrize("settings", [{"BELOTE_MAX_SERVER_TABLES": 1, "BELOTE_MAX_TABLES": 2}])
async def test_a_server_and_the_whole_bot_have_only_so_many_tables(venue):
    party = await venue.deal()
    neighbour = venue.party(1, venue.guild.add_channel())
    abroad, too_many = (venue.party(1, venue.loopback.add_guild().channel) for _ in range(2))
    assert not await neighbour.seat()
    assert neighbour.refusal == say("refuse-server-tables", most=1)
    assert await abroad.seat()
    assert not await too_many.seat()
    assert too_many.refusal == say("refuse-full-house")
    await venue.goes_on(party)
    question = await party.host.slash("belote stop").reply()
    party.host.click(question, question.controls[0])
    await venue.until(lambda: party.over)
    assert await too_many.seat()


@pytest.mark.parametrize("settings", [{"BELOTE_MAX_SERVER_TABLES": 1}])
async def test_resuming_counts_too_and_leaves_no_empty_thread(venue):
    party = await venue.deal(1)
    await answer(party.host.slash("belote leave"))
    await venue.party(1).seat()
    assert await answer(party.host.slash("belote hand")) == say("refuse-server-tables", most=1)
    assert (venue.stage(party), venue.channel.threads) == ("aside", [])


async def test_watched_games_are_limited_by_person_by_server_and_overall(venue, monkeypatch):
    person, server, overall = WatchPolicy.caps
    lower = (person, server._replace(most=3), overall._replace(most=4))
    monkeypatch.setattr(WatchPolicy, "caps", lower)
    abroad = venue.loopback.add_guild()
    anne, bruno, chloe = (one.add_person("X") for one in (venue.guild, venue.guild, abroad))
    askers = (anne, anne, anne, bruno, bruno, chloe, chloe)
    assert [await watch(one, one.channel.guild.add_channel()) for one in askers] == [
        None,
        None,
        say("refuse-own-watched", most=2),
        None,
        say("refuse-server-watched", most=3),
        None,
        say("refuse-all-watched"),
    ]


@paced
async def test_under_strain_new_tables_are_refused_and_running_ones_go_on(
    venue, monkeypatch, no_windows
):
    party, late = await venue.deal(), venue.party(1, venue.guild.add_channel())
    with monkeypatch.context() as patch:
        patch.setattr(Pool, "delay", 0.6)
        assert not await late.seat()
        assert late.refusal == say("refuse-full-house")
        assert await answer(late.host.slash("belote daily")) == say("refuse-full-house")
        await venue.move(party)
        patch.setattr(Pool, "delay", 0.0)
        assert await late.seat()


@paced
async def test_no_table_is_refused_while_the_second_process_takes_over(
    venue, monkeypatch, no_windows
):
    before, first, second = (venue.party(1, venue.guild.add_channel()) for _ in range(3))
    monkeypatch.setattr(Pool, "delay", 0.6)
    monkeypatch.setattr(studio, "_WARMING_SECONDS", 600)
    drawing = venue.app.services[Studio]
    drawing.allowed = True
    assert await before.seat()
    drawing.start()
    assert await first.seat()
    monkeypatch.setattr(drawing, "_warm_at", clock.monotonic())
    assert not await second.seat()
    assert second.refusal == say("refuse-full-house")


@paced
async def test_someone_who_keeps_asking_for_pictures_is_slowed_down_alone(venue, no_windows):
    party = await venue.deal()
    RateLimiter.__init__(venue.app.services[RequestLimiter], burst=2, seconds=600)
    eve = venue.guild.add_person("Eve")
    texts = [await answer(one) for one in [eve.slash("belote rules") for _ in range(6)]]
    assert texts.count(say("refuse-too-fast")) == 4
    assert sum(bool(message.attachments) for message in eve.ephemerals) == 2
    mover = party.to_move
    await venue.move(party)
    # A move that is played costs nothing.
    texts = [await answer(mover.slash("belote help")) for _ in range(3)]
    assert [text.startswith(say("help", place="shared")) for text in texts] == [True, True, False]
    assert texts[2] == say("refuse-too-fast")


async def test_a_rush_of_tables_is_refused_before_anything_is_drawn(venue):
    venue.app.services[TableLimits]._arrivals = Window(2, 600)
    parties = [venue.party(1, venue.guild.add_channel()) for _ in range(3)]
    assert [await party.seat() for party in parties] == [True, True, False]
    assert parties[2].refusal == say("refuse-rush")
    assert not parties[2].channel.messages


@paced
async def test_someone_who_keeps_opening_and_closing_tables_is_refused(venue):
    venue.app.services[TableLimits].openings = RateLimiter(burst=2, seconds=600)
    party = venue.party(1)
    for _ in range(2):
        assert await party.seat()
        await answer(party.host.slash("belote stop"))
    assert not await party.seat()
    assert party.refusal == say("refuse-many-openings")
    assert query(venue.db, "SELECT count(*) FROM tables") == [(2,)]


@paced
async def test_public_frames_are_dropped_to_stay_within_the_limits_and_hands_go_on(venue):
    party = await venue.deal(2, level="easy")
    for _ in range(4):
        person = await party.turn()
        control = first_move(person)
        person.click(person.hand, control)
        await venue.until(lambda p=person, c=control: c not in p.hand.moves.values())
    await venue.settled(party)
    assert venue.loopback.statuses[429] == 0
    assert button(party.table, "hand")
    # The last frame is the latest state, whatever was dropped before it.
    public, own = party.table.alt_texts[0], party.to_move.hand.alt_texts[0]
    assert (
        public.partition("Over to")[2] == re.sub(r"Your cards: .*?\. ", "", own).split("Over to")[1]
    )
