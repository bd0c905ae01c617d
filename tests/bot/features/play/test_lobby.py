import discord
import pytest

from tests.bot.features.gathering.test_host_tools import people, pick
from tests.bot.simulated import MOVE


async def test_playing_alone_is_one_command_and_one_click(world, first_to_bid):
    ada = await world.person("Ada")
    await ada.slash("start")
    assert world.table.labels == ["Partner", "Opponent", "Leave", "Rules", "Host…", "Deal"]
    waiting = ada.hand
    assert waiting.id > world.table.id

    await ada.press(world.table, "Deal")

    assert ada.hand.id == waiting.id
    assert "pass" in ada.hand.moves
    assert all(f"{name} (computer)" in world.table.alt for name in ("Marius", "Fanny", "Honorine"))


async def test_the_lobby_says_what_is_played_and_shows_no_card(world):
    [ada] = await world.seat(1, rules="casual", target=701, declarations=True, level="hard")

    terms = "Casual · to 701 · with declarations · no need to undertrump · opponents: Hard"
    assert terms in world.table.text
    assert not ada.hand.alt
    assert not any(MOVE.search(button["custom_id"]) for button in ada.hand.buttons)


async def test_experts_are_a_servers_level_outlive_a_restart_and_play(world):
    ada = await world.person("Ada", moderator=True)
    await ada.slash("settings", level="expert")
    assert "Computer opponents: **Expert**" in ada.last.text
    await world.restart()
    await ada.slash("start", deals=1)
    assert "opponents: Expert" in world.table.text
    await ada.press(world.table, "Deal")
    await world.restart()
    await ada.slash("hand")
    await world.play([ada])
    levels = world.sql("SELECT DISTINCT level FROM moves WHERE seat IN ('E', 'W')")
    assert levels == [("expert",)]


async def test_a_partner_sits_opposite_the_host_and_may_change_sides(world):
    ada, ben = await world.seat(2)
    assert "East (Ben)" in world.table.alt

    await ben.press(world.table, "Partner")

    assert "North (Ben), East (free), South (Ada)" in world.table.alt
    assert len([screen for screen in ben.sees() if screen.private]) == 1
    assert "Ada, Ben" in ada.hand.text


async def test_a_full_side_cannot_be_pressed_and_a_late_click_is_refused(world):
    await world.seat(3)
    dan, eve = await world.person("Dan"), await world.person("Eve")
    partner, opponent = world.table.buttons[:2]
    assert partner["disabled"]
    await dan.forge(world.table, partner["custom_id"])
    assert "That side is full" in dan.last.text

    await dan.press(world.table, "Opponent")
    await eve.forge(world.table, opponent["custom_id"])
    assert "Every seat at this table is taken" in eve.last.text


async def test_a_second_tap_on_deal_gets_no_answer(world):
    [ada] = await world.seat(1)
    deal = ada.hand.buttons[0]["custom_id"]
    for _ in range(2):
        await ada.forge(ada.hand, deal)
    assert ada.last.moves


async def test_a_guest_whose_hand_has_expired_is_called_at_the_deal(world):
    ada, ben = await world.seat(2)
    await world.wait(500)
    await (await world.person("Cleo")).press(world.table, "Partner")
    await world.wait(500)
    await ada.press(world.table, "Deal")

    call = world.public()[-1]
    assert call.stored.mention_user_ids == [ben.id]
    await ben.press(call, "My hand")
    assert ben.last.alt
    assert len(world.public()) == 1


async def test_only_the_host_deals(world):
    ada, ben = await world.seat(2)
    await ben.press(world.table, "Deal")
    assert f"Only the host, <@{ada.id}>" in ben.last.text
    assert "Deal" in world.table.labels


async def test_when_the_host_leaves_the_next_person_hosts_and_the_last_closes_the_lobby(world):
    ada, ben = await world.seat(2)
    await ada.press(world.table, "Leave")
    assert ada.last.text == "You have left the table."
    assert "Deal" in ben.hand.labels
    assert world.public()[-1].stored.mention_user_ids == [ben.id]

    await ben.slash("leave")
    assert "closed before its first deal" in world.public()[-1].text


async def test_a_lobby_that_nobody_deals_closes_and_frees_the_channel(world):
    [ada] = await world.seat(1)
    await world.wait(599)
    assert "Deal" in world.table.labels

    await world.wait(2)
    assert "closed" in world.public()[0].text
    assert "closed" in ada.last.text
    await ada.slash("start")
    assert "Deal" in world.table.labels


async def test_a_second_start_offers_a_thread_and_keeps_its_options(world):
    await world.seat(1)
    ben = await world.person("Ben")
    await ben.slash("start", rules="federation", level="easy", undertrump=False)
    await ben.press(ben.last, "Open a thread")

    [thread] = world.channel.threads
    [table] = world.public(thread)
    assert "Federation · to 1000 · no declarations · no need to undertrump" in table.text
    assert "Easy" in table.text
    assert f"<#{thread.id}>" in ben.hand.text

    await ben.press(table, "Deal")
    ben.channel = thread
    assert ben.hand.moves


async def test_a_missing_permission_is_named(world):
    denied = {world.env.bot.user: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("strict", overwrites=denied)
    ada = await world.person("Ada", channel=channel)
    await ada.slash("start")

    assert "Send Messages" in ada.last.text
    assert not world.public(channel)


async def test_the_level_is_shown_only_while_it_applies_to_a_team(world):
    await world.seat(1, level="easy")
    assert "opponents: Easy" in world.table.text
    ben = await world.person("Ben")
    await ben.press(world.table, "Opponent")
    assert "computers:" not in world.table.text


async def test_a_second_start_by_a_player_also_leads_back_to_their_hand(world):
    (ada,) = await world.deal(1)
    ben = await world.person("Ben")
    for person in (ada, ben):
        await person.slash("start")
    assert ben.last.labels == ["Open a thread"]
    assert "You already have a seat" in ada.last.text
    await ada.press(ada.last, "My hand")
    assert "Your cards" in ada.last.alt


async def test_a_threads_rematch_opens_in_that_thread(world):
    await world.seat(1)
    ben = await world.person("Ben")
    await ben.slash("start")
    await ben.press(ben.last, "Open a thread")
    await ben.press(ben.hand, "Deal")
    await ben.slash("stop")
    await ben.press(ben.last, ben.last.labels[0])

    await ben.press(ben.hand, "Rematch")

    [thread] = world.channel.threads
    assert "Deal" in world.public(thread)[-1].labels


@pytest.mark.parametrize(("count", "told"), [(2, "You have left"), (1, "This table closed")])
async def test_leave_typed_in_a_lobby_is_answered_once(world, count, told):
    *_, last = await world.seat(count)
    await last.slash("leave")
    [answer] = (one.text for one in last.sees() if one.private)
    assert answer.startswith(told)


async def test_the_invited_who_decline_then_accept_get_the_side_that_they_were_offered(world):
    ada, ben, cleo, dan, eve = await people(world, "Ada", "Ben", "Cleo", "Dan", "Eve")
    await ada.slash(
        "start", partner=ben.actor, opponent=cleo.actor, **{"other-opponent": dan.actor}
    )
    call = world.public()[-1]
    for guest in (ben, cleo):
        await guest.press(call, "Decline")
    await world.restart()
    await ben.press(call, "Accept")
    assert "North (Ben), East (free)" in world.table.alt

    await ben.press(world.table, "Leave")
    await eve.press(world.table, "Opponent")
    await dan.press(call, "Decline")
    await cleo.forge(world.table, "belote:accept-seat:1.")
    assert "North (free), East (Eve), South (Ada), West (Cleo)" in world.table.alt


async def test_someone_removed_and_let_back_is_told_that_they_can_sit_again(world):
    ada, ben = await world.seat(2)
    await ada.act(world.table, "host")
    await pick(ada, "host-remove", ben.id)
    await pick(ada, "host-let-back", ben.id)
    await world.restart()
    assert "has let you back" in ben.last.text
    await ben.act(world.table, "partner")
    await ben.act(world.table, "stand-up")
    assert ben.last.text == "You have left the table."


@pytest.mark.parametrize("wait", [0, 890])
async def test_someone_who_stood_up_is_left_in_peace(world, wait):
    ada, ben = await world.seat(2)
    await ada.act(world.table, "host")
    await ada.act(ada.last, "host-wait")
    await ben.act(ben.hand, "stand-up")
    await world.wait(wait)
    await ada.act(world.table, "deal")
    await world.restart()
    await ada.slash("stop")
    assert [one.text for one in ben.sees() if one.private] == ["You have left the table."]


async def test_the_rules_panel_goes_at_the_deal(world):
    [ada] = await world.seat(1)
    await ada.act(world.table, "table-rules")
    panel = ada.last.id
    await ada.act(world.table, "deal")
    assert panel not in [one.id for one in ada.sees()]
    assert ada.last.id == ada.hand.id


async def test_the_lobby_warns_of_a_match_that_can_be_rated(world):
    ada, ben = await world.seat(2)
    assert "can be rated" in world.table.text
    await ben.act(world.table, "partner")
    assert "can be rated" not in world.table.text
    await ben.act(world.table, "opponent")
    await ada.act(world.table, "host")
    await ada.act(ada.last, "host-friendly")
    assert "can be rated" not in world.table.text


async def test_a_guest_who_presses_deal_too_late_is_told_so(world):
    _, ben = await world.deal(2)
    await ben.forge(world.table, "belote:deal:1.")
    assert ben.last.text == "The cards have already been dealt."


async def test_so_is_one_who_has_since_become_the_host(world):
    ada, ben = await world.deal(2)
    await ada.slash("leave")
    await ben.forge(world.table, "belote:deal:1.")
    assert ben.last.text == "The cards have already been dealt."
