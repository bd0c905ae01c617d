"""What an organiser can change, through the client, and what the entrants see of it."""

import asyncio
import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from discord import EventStatus
from simcord.results import ResponseMessage

from bot.features.tournaments.model import progress
from bot.features.tournaments.model.tournament import MOST_OPEN, Status
from bot.features.tournaments.running.director import Director
from bot.store.preferences import Preferences
from engine.game.rules import OPTIONS
from tests.bot.features.moderation.test_panels import take
from tests.bot.features.settings.test_preferences import forget
from tests.bot.features.tournaments.directing import Directed, service
from tests.bot.features.tournaments.screens.test_evening import main, pings, signed_up
from tests.bot.shortcuts import quick_hard  # noqa: F401
from tests.bot.simulated import button_id

pytestmark = pytest.mark.usefixtures("quick_hard")

WEEK = timedelta(weeks=1)


async def panel(person, *labels, of=None):
    await person.press(of or main(person.world), "Organise")
    screen = person.last
    for label in labels:
        await person.press(screen, label)
    return screen


async def fill(person, screen, label, text):
    await person.actor.submit_modal(await person.press(screen, label), {"text": text})


async def pick(person, screen, label):
    """Choose the option with this label, in whichever menu has it."""
    menus = (part for part in screen.parts if part["type"] == 3)
    [(custom_id, value)] = [
        (menu["custom_id"], one["value"])
        for menu in menus
        for one in menu["options"]
        if one["label"].startswith(label)
    ]
    message = ResponseMessage(person.world.env, screen.stored)
    await person.actor.select(message, [value], custom_id=custom_id)


def sign_ups(world):
    return [one for one in world.public() if "### 🏆" in one.text and "Join" in one.labels]


def events(world):
    return list(world.env.backend.get_guild(world.guild.id).scheduled_events.values())


def notified(world):
    return [set(one.stored.ping_user_ids) for one in pings(world)]


async def stored(world, key=1):
    return await Directed(world, key).now()


async def test_edits_keep_and_tell_the_entrants_and_the_event_and_reminder_follow(world):
    ada, ben = await signed_up(world, when="in 15 minutes")
    await world.wait(6 * 60)
    [reminder] = pings(world)
    screen = await panel(ada, "Change…")
    await fill(ada, screen, "Day and time…", "in 2 hours")
    [told] = pings(world)
    assert told.id != reminder.id and notified(world) == [{ada.id, ben.id}]
    await fill(ada, screen, "Name…", "@everyone **Cup**")
    await pick(ada, screen, "4 rounds")
    await pick(ada, screen, "2 deals")
    await world.restart()

    assert [one.id for one in pings(world)] == [told.id]
    assert "time, name, rounds, deals" in told.text and "4 rounds of 2 deals" in told.text
    assert "@everyone" not in told.stored.content and "2 players" in main(world).text
    [event], starts_at = events(world), (await stored(world)).plan.starts_at
    assert event.name == "@everyone **Cup**" and "4 rounds of 2 deals" in event.description
    assert datetime.fromisoformat(event.scheduled_start_time) == starts_at
    assert datetime.fromisoformat(event.scheduled_end_time) == starts_at + timedelta(hours=1)
    await world.wait(100 * 60)
    assert [one.id for one in pings(world)] == [told.id]
    await world.wait(11 * 60)
    assert "starts" in pings(world)[-1].text and len(pings(world)) == 2
    await world.wait(10 * 60)
    [call] = pings(world)
    assert "round 1 has begun" in call.text


async def test_someone_who_joined_since_the_last_edit_is_told_of_the_next(world):
    ada, _ = await signed_up(world)
    screen = await panel(ada, "Change…")
    await pick(ada, screen, "4 rounds")
    eve = await world.person("Eve")
    await eve.press(main(world), "Join")
    await pick(ada, screen, "5 rounds")
    [told] = notified(world)
    assert eve.id in told


async def test_a_time_is_taken_away_and_given_back(world):
    ada, _ = await signed_up(world, when="in 15 minutes")
    screen = await panel(ada, "Change…", "No set time")
    assert [EventStatus(one.status) for one in events(world)] == [EventStatus.cancelled]
    await fill(ada, screen, "Day and time…", "in 2 hours")
    assert EventStatus(events(world)[-1].status) is EventStatus.scheduled


async def test_a_bad_value_is_named_and_changes_nothing(world):
    ada, ben = await signed_up(world, when="in 2 hours", duplicate=True)
    before, screen = await stored(world), await panel(ada, "Change…")
    for label, typed, answer in (
        ("Day and time…", "**soon**", r"“\*\*soon\*\*”"),
        ("Day and time…", "samedi 2h", "more than one way"),
        ("Day and time…", "3 January 2020 9pm", "past"),
        ("Name…", "\u200b", "blank"),
    ):
        await fill(ada, screen, label, typed)
        assert answer in ada.last.text
    for who, arguments, answer in (
        (ada, ("length", 1, "rounds", 11), "10 rounds, not 11"),
        (ada, ("length", 1, "deals", 0), "16 deals, not 0"),
        (ada, ("rule", 1, OPTIONS["litige"].letter, 1), "**litige** has no effect"),
        (ada, ("rule", 1, OPTIONS["scoring"].letter, 1), "scoring"),
        (ada, ("pair", 1, ben.id, ben.id), "chosen twice"),
        (ada, ("pair", 1, ben.id, 5), "<@5> isn’t signed up"),
        (ada, ("pause", 1, 1), "hasn’t started"),
        (ada, ("announce", 1), "no role to call"),
        (ben, ("length", 1, "rounds", 2), "for the organiser"),
        (ben, ("ask", 1, "name"), "for the organiser"),
        (ben, ("pair", 1, ada.id, ben.id), "for the organiser"),
        (ben, ("again", 1), "no chosen partner"),
    ):
        custom_id = button_id(f"tournament-{arguments[0]}", *arguments[1:])
        assert answer in await who.refusal(main(world), custom_id)
    assert await stored(world) == before and not pings(world)

    form = await ada.press(screen, "Name…")
    await Directed(world, 1).start()
    await ada.actor.submit_modal(form, {"text": "Late"})
    assert "has started" in ada.last.text and (await stored(world)).plan == before.plan


async def test_the_command_names_a_time_that_it_refuses(world):
    ada = await world.person("Ada", moderator=True)
    for typed, why in (("soonish", "can’t read"), ("samedi 2h", "Send the command again")):
        await ada.slash("tournament create", when=typed)
        assert f"“{typed}”" in ada.last.text and why in ada.last.text and not world.public()


async def test_a_start_that_is_moved_while_it_is_being_paired_does_not_happen(world, monkeypatch):
    await signed_up(world, when="in 2 minutes")
    later, to_thread = world.env.now() + WEEK, asyncio.to_thread

    async def moved_meanwhile(work, *arguments):
        if work is progress.pair:
            await service(world, Director).edit(1, lambda plan: replace(plan, starts_at=later))
        return await to_thread(work, *arguments)

    monkeypatch.setattr(asyncio, "to_thread", moved_meanwhile)
    await world.wait(130)
    now = await stored(world)
    assert (now.status, now.plan.starts_at) == (Status.SIGN_UP, later)


async def test_its_tables_play_by_the_house_rules_of_the_panel(world):
    ada, ben = await signed_up(world)
    screen = await panel(ada, "Change…", "House rules…", "✗ Litige")
    await pick(ada, screen, "Coinche")
    await pick(ada, screen, "Points bid")
    assert "litige" in screen.text and notified(world) == [{ada.id, ben.id}]
    await world.restart()
    await Directed(world, 1).start()
    await Directed(world, 1).play()
    [(table_id,)] = world.sql("SELECT id FROM tables")
    match = (await world.env.bot.app.tables.get(table_id)).state.match
    assert (match.rules.name, match.rules.scoring, match.rules.deal_limit) == ("coinche", "bid", 1)
    [(result,)] = world.sql("SELECT result FROM tournament_tables")
    contract = match.deal.contract
    assert sum(json.loads(result)["deals"][-1]) == contract.value * 2**contract.doubling


async def test_house_rules_outlast_a_rule_set_that_has_no_use_for_them(world):
    ada, _ = await signed_up(world)
    screen = await panel(ada, "Change…", "House rules…", "✗ Litige")
    await pick(ada, screen, "Coinche")
    await pick(ada, screen, "Classic")
    assert "✓ Litige" in screen.labels and "litige" in main(world).text
    await ada.act(screen, "tournament-rules-reset")
    assert "litige" not in main(world).text


@pytest.mark.parametrize("in_the_break", [False, True])
async def test_a_pause_outlasts_a_restart_and_its_event(world, monkeypatch, in_the_break):
    monkeypatch.setattr(type(service(world, Director).rounds), "break_length", progress.BREAK)
    ada, ben = await signed_up(world, rounds=2)
    it = Directed(world, 1)
    await it.start()
    await ben.press(main(world), "My table")
    if in_the_break:
        await it.play()
    screen = await panel(ada, "⏸️ Pause")
    assert ("A pause follows" in main(world).text) is not in_the_break
    await it.play()
    assert "pause before round 2" in ben.hand.text and "Resume" in screen.labels
    await world.restart(down=60)
    await world.wait(3 * 3600)
    [event] = events(world)
    assert "Paused" in main(world).text and "Paused" in event.description and not pings(world)
    assert datetime.fromisoformat(event.scheduled_end_time) > world.env.now() + timedelta(hours=1)
    assert len((await it.now()).rounds) == 1

    screen = await panel(ada, "Resume")
    await world.wait(31)
    assert notified(world) == [{ada.id, ben.id}] and "Paused" not in event.description
    assert "Round 2 of 2" in main(world).text and screen.labels == ["Cancel…"]


async def test_a_pair_made_by_hand_is_told_logged_and_seated(world):
    ada, ben, cleo, dan = await signed_up(world, 4)
    await ben.choose(ben.last, cleo.actor)
    await cleo.press(cleo.last, "Accept")
    screen = await panel(ada, "Make a pair…")
    await ada.choose(screen, str(dan.id))
    await ada.choose(screen, str(ben.id))
    await ada.forge(screen, button_id("tournament-pair", 1, dan.id, ben.id))
    assert "Ben & Dan" in main(world).text and "Name them" in cleo.last.text
    assert notified(world) == [{ben.id, dan.id}, {cleo.id}]
    await ada.slash("moderate")
    log = ada.last.text
    assert (log.count("Paired by an"), log.count("Parted from"), log.count("by Ada")) == (2, 1, 3)
    started = await Directed(world, 1).start()
    assert {2, 4} in map(set, started.round.table(1).seating) and len(pings(world)) == 1


async def test_a_named_partner_is_notified_once_and_answers_from_the_mention(world):
    [ada] = await signed_up(world, 1)
    ben, eve = await world.person("Ben"), await world.person("Eve")
    await ada.choose(ada.last, eve.actor)
    assert notified(world) == [{eve.id}]
    await ada.press(ada.last, "Withdraw the invitation")
    await ada.choose(ada.last, eve.actor)
    assert not pings(world) and f"<@{eve.id}>" in world.public()[-1].text
    await eve.press(world.public()[-1], "Decline")
    await ada.choose(ada.last, ben.actor)
    [ping] = pings(world)
    await eve.press(ping, "Accept")
    assert "No such invitation" in eve.last.text
    await ben.press(ping, "Accept")
    assert "Ada & Ben" in main(world).text and len(world.public()) == 1


async def test_the_call_role_is_mentioned_once_and_only_from_its_channel(world):
    ada, _ = await signed_up(world)
    role = world.guild.create_role("Players", mentionable=True)
    await world.env.settle()
    await service(world, Preferences).change_server(world.guild.id, call_role=role.id)
    screen = await panel(ada, "📣 Announce", "📣 Announce")
    assert "a short while ago" in ada.last.text and "Announce" in str(screen.labels)
    await world.restart()
    [call] = [one for one in world.public() if f"<@&{role.id}>" in one.text]
    assert list(call.stored.mention_role_ids) == [role.id]
    eve = await world.person("Eve")
    await eve.press(call, "Join")
    assert "3 players" in main(world).text

    ada.channel = world.guild.create_text_channel("other")
    await ada.slash("tournament list")
    await ada.choose(ada.last, "1")
    await panel(ada, "📣 Announce", of=ada.last)
    assert "its own channel" in ada.last.text
    await Directed(world, 1).start()
    assert call.id not in [one.id for one in world.public()]


@pytest.mark.parametrize("locale", ["en-GB", "fr"])
async def test_a_month_is_published_as_offered_and_a_weekly_goes_on_after_it(world, locale):
    ada, _ = await signed_up(world, when="samedi 10h", weekly=True, name="Club")
    first, screen = (await stored(world)).plan, await panel(ada, "Change…")
    world.env.locales[ada.id] = locale
    form = await ada.press(screen, "More dates…")
    offered = form.modal["components"][0]["component"]["value"]
    await ada.actor.submit_modal(form, {"text": offered})
    await world.restart()
    plans = [(await stored(world, key)).plan for key in range(2, 6)]
    assert plans == [
        replace(first, starts_at=first.starts_at + week * WEEK, weekly=False)
        for week in range(1, 5)
    ]
    assert len(sign_ups(world)) == len(events(world)) == 5
    await Directed(world, 1).cancel()
    assert (await stored(world, 6)).plan.starts_at == first.starts_at + 5 * WEEK


async def test_dates_are_published_all_or_none(world):
    ada, _ = await signed_up(world, when="in 2 hours")
    screen = await panel(ada, "Change…")
    await fill(ada, screen, "More dates…", "9 January 9pm; 10 January 9pm\n\n9 January 21:00")
    assert "2 more dates" in screen.text
    too_many = "\n".join(f"{day} February 9pm" for day in range(1, MOST_OPEN - 1))
    for typed, answer in (
        ("11 January 9pm\n31 February 9pm", "“31 February 9pm”"),
        ("8 January 9pm\n10 January 9pm", "already published"),
        (too_many, f"{MOST_OPEN} tournaments"),
        (" ; ", "no date"),
    ):
        await ada.press(screen, "Change…")
        await fill(ada, screen, "More dates…", typed)
        assert answer in ada.last.text and len(sign_ups(world)) == 3


async def weekly_pair(world):
    """Return next week's sign-up, after a week in which Ben and Cleo were a pair."""
    people = await signed_up(world, 3, when="in 2 hours", weekly=True)
    _, ben, cleo = people
    await ben.choose(ben.last, cleo.actor)
    await cleo.press(cleo.last, "Accept")
    await Directed(world, 1).start()
    await Directed(world, 1).play()
    return *people, sign_ups(world)[0]


async def test_one_tap_signs_a_pair_up_again_even_after_a_week_away(world):
    _, ben, cleo, _ = await weekly_pair(world)
    await Directed(world, 2).cancel()
    await world.restart()
    [sign_up] = sign_ups(world)
    assert "again: Ben & Cleo" in sign_up.text and "0 players" in sign_up.text
    await ben.press(sign_up, "Same pair")
    await ben.forge(sign_up, button_id("tournament-again", 3))
    assert "2 players" in sign_up.text and "with **Cleo**" in ben.last.text
    assert notified(world) == [{cleo.id}] and "Same pair" not in sign_up.labels

    await cleo.press(pings(world)[0], "Leave")
    await ben.forge(sign_up, button_id("tournament-again", 3))
    assert "has withdrawn" in ben.last.text and "1 player" in sign_up.text and not pings(world)
    await cleo.press(sign_up, "Join")
    await cleo.press(cleo.last, "Same pair")
    assert "with **Ben**" in cleo.last.text


async def test_a_regular_who_leaves_beforehand_is_not_signed_up_by_their_partner(world):
    _, ben, cleo, sign_up = await weekly_pair(world)
    await cleo.press(sign_up, "Leave")
    assert "You have left" in cleo.last.text and "Same pair" not in sign_up.labels
    assert "has withdrawn" in await ben.refusal(sign_up, button_id("tournament-again", 2))
    assert "0 players" in sign_up.text and not pings(world)


async def test_a_usual_partner_who_is_barred_or_forgotten_is_not_signed_up(world):
    ada, ben, cleo, sign_up = await weekly_pair(world)
    await take(ada, cleo, "Bar from ranked play")
    await ben.press(sign_up, "Same pair")
    assert "can’t play in this" in ben.last.text and "0 players" in sign_up.text
    await forget(cleo)
    await world.wait(1)
    assert "Cleo" not in sign_up.text and "Same pair" not in sign_up.labels


async def test_a_member_runs_a_friendly_one_with_no_season_prize_or_event(world):
    ben, cleo, dan = [await world.person(name) for name in ("Ben", "Cleo", "Dan")]
    await ben.slash("tournament create", role=world.guild.create_role("Champion"))
    assert "has no prize" in ben.last.text and not world.public()
    await ben.slash("tournament create", rounds=1, deals=1, when="in 2 hours", format="melee")
    assert "Friendly: up to 16" in main(world).text
    await ben.slash("tournament create")
    assert "already have a friendly" in ben.last.text
    for one in (ben, cleo, dan):
        await one.press(main(world), "Join")
    screen = await panel(ben, "Change…")
    assert "More dates…" not in screen.labels
    await panel(ben, "Start")
    await world.restart()
    assert not events(world)
    await Directed(world, 1).play()
    assert "podium" in main(world).alt
    assert not world.sql("SELECT * FROM standings WHERE board LIKE 'season%'")

    ranks = [(line.people, line.rank) for line in (await stored(world)).standings]
    await forget((ben, cleo, dan)[next(people for people, rank in ranks if rank)[0] - 1])
    await world.wait(1)
    assert [(line.people, line.rank) for line in (await stored(world)).standings] == ranks


async def test_friendly_ones_have_their_own_limit(world):
    for name in "ABCDEF":
        member = await world.person(name)
        await member.slash("tournament create")
    assert "5 friendly tournaments" in member.last.text
    boss = await world.person("Boss", moderator=True)
    await boss.slash("tournament create")
    assert len(sign_ups(world)) == 6


async def test_a_friendly_one_cannot_hold_its_place_with_a_distant_date(world):
    ben = await world.person("Ben")
    await ben.slash("tournament create", when="9 January 9pm")
    assert "8 days ahead at most" in ben.last.text and not world.public()
    await ben.slash("tournament create", when="8 January 9pm")
    before = await stored(world)
    await fill(ben, await panel(ben, "Change…"), "Day and time…", "1 February 9pm")
    assert "8 days ahead at most" in ben.last.text and await stored(world) == before


async def test_a_members_friendly_one_mentions_no_role_and_starts_no_series(world):
    ben, role = await world.person("Ben"), world.guild.create_role("Players", mentionable=True)
    await world.env.settle()
    await service(world, Preferences).change_server(world.guild.id, call_role=role.id)
    await ben.slash("tournament create", weekly=True)
    assert "Leave `weekly` out" in ben.last.text and not world.public()
    await ben.slash("tournament create")
    assert "Announce" not in str(ben.last.labels)
    assert "to a role" in await ben.refusal(main(world), button_id("tournament-announce", 1))
    assert not any(one.stored.mention_role_ids for one in world.public())


async def test_a_friendly_one_that_nobody_starts_frees_its_place_after_a_day(world):
    ben = await world.person("Ben")
    official = await Directed.create(world, 2)
    await ben.slash("tournament create")
    assert "ends by itself" in sign_ups(world)[-1].text
    await world.wait(12 * 3600)
    await pick(ben, await panel(ben, "Change…", of=sign_ups(world)[-1]), "4 rounds")
    await world.restart(down=23 * 3600)
    assert (await stored(world, 2)).status is Status.SIGN_UP
    await world.wait(3601)
    assert any("waited too long" in one.text for one in world.public())
    assert (await official.now()).status is Status.SIGN_UP
    await ben.slash("tournament create")
    assert len(sign_ups(world)) == 2


async def test_a_friendly_one_whose_start_the_bot_missed_still_waits_a_day(world):
    it = await Directed.create(world, 2, minutes=48 * 60, friendly=True)
    await world.restart(down=50 * 3600)
    await world.wait(23 * 3600)
    assert (await it.now()).status is Status.SIGN_UP
    await world.wait(3700)
    assert (await it.now()).status is Status.CANCELLED


async def test_a_friendly_one_left_paused_ends_on_its_rounds_and_downtime_is_not_counted(world):
    it = await Directed.create(world, 2, rounds=2, friendly=True)
    await it.start()
    await it.set_paused(True)
    await it.play()
    await world.restart(down=3 * 3600)
    await world.wait(119 * 60)
    assert "Paused" in main(world).text and "ends by itself" in main(world).text
    await world.wait(2 * 60)
    assert "podium" in main(world).alt and "waited too long" in main(world).text


async def test_a_partner_by_lot_who_is_left_by_a_pair_made_by_hand_is_told_and_logged(world):
    ada, *_ = people = await signed_up(world, 4, rounds=2)
    it = Directed(world, 1)
    await it.start()
    await it.set_paused(True)
    await it.play()
    (a, b), (c, d) = (
        [people[number - 1].id for number in team]
        for team in (await it.now()).round.table(1).seating
    )
    await ada.forge(await panel(ada), button_id("tournament-pair", 1, a, c))
    assert sorted(map(sorted, notified(world))) == sorted([sorted([a, c]), [b], [d]])
    await ada.slash("moderate")
    assert (ada.last.text.count("Paired by an"), ada.last.text.count("Parted from")) == (2, 2)


async def test_the_menu_of_pairs_knows_those_drawn_by_lot_and_puts_a_latecomer_first(world):
    ada, *_ = await signed_up(world, 4, rounds=2)
    await Directed(world, 1).start()
    await (await world.person("Late")).press(main(world), "Join")
    [menu] = (one for one in (await panel(ada, "Make a pair…")).parts if one["type"] == 3)
    late, *others = menu["options"]
    assert late["label"] == "Late" and not late.get("description")
    partners = {one["label"]: one["description"].removeprefix("with ") for one in others}
    assert len(partners) == 4 and all(partners[other] == one for one, other in partners.items())


async def test_only_an_organiser_who_is_not_signed_up_is_told_how_to_play(world):
    ada, _ = await signed_up(world)
    screen = await panel(ada)
    assert "To play as well" not in screen.text
    await ada.press(main(world), "Leave")
    assert "To play as well" in screen.text
