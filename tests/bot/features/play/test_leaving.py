import re

import pytest

from engine.game.seats import Team
from tests.bot.shortcuts import finish, quick_hard  # noqa: F401


def authors(world):
    return [author for (author,) in world.sql("SELECT author FROM moves ORDER BY deal, number")]


def nudges(world):
    return [screen for screen in world.public() if "your turn!" in screen.text]


async def miss_a_turn(world, people, slow):
    await world.play(people, until=lambda: slow.hand.moves)
    await world.wait(90.1)


async def test_a_slow_player_is_nudged_once_then_played_for(world):
    people = await world.deal(4)
    slow = world.to_move(people)
    deadline = int(re.search(r"<t:(\d+):R>", world.table.text)[1])
    assert deadline == int(world.env.now().timestamp()) + 90

    await world.wait(44)
    assert not nudges(world)
    await world.wait(45)
    [nudge] = nudges(world)
    assert nudge.stored.mention_user_ids == [slow.id]
    assert authors(world) == []

    await world.wait(2)
    assert authors(world) == ["stand-in"]
    assert not nudges(world)
    assert "A computer is playing for you" not in slow.hand.text


async def test_after_two_missed_turns_the_computer_keeps_the_seat_until_they_return(world):
    ada, ben = people = await world.deal(2)
    await miss_a_turn(world, people, ben)
    await miss_a_turn(world, people, ben)
    assert "A computer is playing for you" in ben.hand.text

    for _ in range(3):
        await ada.play()
    assert authors(world).count("stand-in") > 2
    assert "<t:" not in ada.hand.text

    await ben.press(ben.hand, "I’m back")
    await world.play(people, until=lambda: ben.hand.moves)
    assert "<t:" in ben.hand.text


async def test_a_move_in_between_forgives_a_missed_turn(world):
    _, ben = people = await world.deal(2)
    await miss_a_turn(world, people, ben)
    await world.play(people, until=lambda: ben.hand.moves)
    await ben.play()
    await miss_a_turn(world, people, ben)
    assert authors(world).count("stand-in") == 2
    assert "I’m back" not in ben.hand.labels


async def test_leave_hands_the_seat_over_and_hand_takes_it_back(world):
    ada, ben = await world.deal(2)
    await ben.slash("leave")
    assert "keeping your seat" in ben.last.text
    for _ in range(2):
        await ada.play()
    assert "stand-in" in authors(world)

    await ben.slash("hand")
    await world.play([ada, ben], until=lambda: ben.hand.moves)
    assert ben.hand.moves


async def test_a_lone_player_has_no_clock_and_an_idle_table_is_put_aside(world):
    [ada] = await world.deal(1)
    moves, made = ada.hand.moves, authors(world)
    await world.wait(599)
    assert ada.hand.moves == moves
    assert not nudges(world)

    await world.wait(2)
    assert "put aside" in world.table.text
    await world.wait(3 * 86400)
    await ada.slash("hand")

    assert ada.hand.moves == moves
    assert authors(world) == made
    assert len(world.public()) == 1
    assert "My hand" in world.table.labels


async def test_a_table_resumes_in_a_thread_if_its_channel_was_taken(world):
    [ada] = await world.deal(1)
    await world.wait(601)
    ben = await world.person("Ben")
    await ben.slash("start")
    assert "Deal" in world.table.labels

    await ada.slash("hand")

    [thread] = world.channel.threads
    assert "My hand" in world.public(thread)[0].labels
    assert ada.hand.moves


async def test_nobody_holds_two_seats_even_after_leaving(world):
    _, ben = await world.deal(2, target=101)
    await ben.slash("leave")
    await ben.press(world.table, "Take a seat")
    assert "already have a seat" in ben.last.text


async def test_only_the_host_or_a_moderator_stops_a_table(world):
    ada, ben = await world.deal(2)
    await ben.slash("stop")
    assert "Only the host" in ben.last.text

    moderator = await world.person("Mo", moderator=True)
    await moderator.slash("stop")
    assert "won’t count for anyone" in moderator.last.text
    await moderator.press(moderator.last, "Stop the match")
    assert "was stopped" in world.table.text
    assert not world.to_move([ada, ben])

    await ada.slash("start")
    await ada.slash("stop")
    assert "closed" in world.public()[-1].text


async def test_a_table_that_was_put_aside_can_be_stopped(world):
    [ada] = await world.deal(1)
    await ada.slash("leave")
    await ada.slash("stop")
    await ada.press(ada.last, ada.last.labels[0])
    await ada.slash("hand")
    assert "no game going" in ada.last.text


async def test_a_click_on_leave_that_comes_after_the_deal_changes_nothing(world):
    ada, ben = await world.seat(2)
    leave = next(one["custom_id"] for one in ben.hand.buttons if one["label"] == "Leave")
    await ada.press(world.table, "Deal")
    await ben.forge(ben.hand, leave)

    assert "already been dealt" in ben.last.text
    assert world.sql("SELECT sum(away + has_left) FROM sitters") == [(0,)]


async def test_a_rated_match_says_so_and_a_forfeit_is_shown_as_one(world, first_to_bid):
    ada, ben = people = await world.deal(2)
    assert "Rated match" in ben.hand.text
    await world.play(people, until=lambda: "deal 2" in ada.hand.alt)

    await ben.slash("leave")
    assert "counts as a loss" in ben.last.text
    await ada.slash("stop")

    assert "Ben left during the match" in world.table.text
    for person, verdict in ((ada, "Won by forfeit"), (ben, "Lost by forfeit")):
        await person.slash("history")
        assert verdict in person.last.text


async def test_stop_asks_which_table_when_the_askers_own_is_elsewhere(world):
    await world.deal(2)
    moderator = await world.person("Mo", moderator=True)
    await moderator.slash("watch")
    await moderator.press(moderator.last, "Open a thread")

    await moderator.slash("stop")
    assert [label.split(" · ")[0] for label in moderator.last.labels] == ["In play", "Watched game"]
    await moderator.press(moderator.last, moderator.last.labels[1])
    assert world.sql("SELECT stage FROM tables") == [("playing",), ("stopped",)]


async def test_stopping_a_rated_match_asks_first_and_names_whom_it_costs(world):
    ada, *_ = await world.deal(3)
    await ada.slash("stop")
    assert "a loss for you **and for Cleo**" in ada.last.text
    await ada.press(ada.last, "Play on")
    assert not ada.last.buttons
    assert world.sql("SELECT stage FROM tables") == [("playing",)]

    await ada.slash("stop")
    await ada.press(ada.last, "Stop the match")
    assert not ada.last.buttons
    assert "Ada gave the match up" in world.table.text
    [(rating, change)] = world.sql("SELECT rating, rating_change FROM sitters WHERE name = 'Cleo'")
    assert f"Cleo: rating **{rating}** (−{-change})" in world.table.text


async def test_a_new_host_is_named_and_can_stop_the_table(world):
    ada, ben = await world.deal(2, target=101)
    await ben.slash("leave")
    await ada.slash("leave")
    await ben.slash("hand")
    assert "Ben is now the host" in world.table.text
    await ben.slash("stop")
    assert "was stopped" in world.table.text


async def test_a_nudge_goes_with_its_turn_or_with_a_restart(world):
    people = await world.deal(4)
    await world.wait(46)
    assert nudges(world)
    await world.to_move(people).play()
    assert not nudges(world)

    await world.wait(46)
    assert nudges(world)
    await world.restart()
    assert not nudges(world)


@pytest.mark.usefixtures("quick_hard")
async def test_whoever_is_left_before_any_play_is_told_how_to_earn_the_win(world):
    ada, ben = await world.deal(2, target=501)
    assert "stopping it is a loss" in ada.hand.text
    await ben.slash("leave")
    assert "stopping it is a loss" not in ada.hand.text
    assert "Ben left during the match, and forfeits it." in ada.hand.text
    assert "counts only once the match is played to its end" in ada.hand.text

    state = await finish(ada)

    ours, theirs = (state.match.sheet.total[team] for team in (Team.NS, Team.EW))
    assert "counts only" not in ada.hand.text
    assert f"Us {ours} – Them {theirs}" in ada.hand.text.replace("\u00a0", " ")
    assert world.sql("SELECT won, rating_change FROM sitters WHERE name = 'Ada'") == [(1, 0)]
    assert "themselves played only part of the match" in ada.hand.text


def questions(person):
    return [screen for screen in person.sees() if "Stop this rated match" in screen.text]


async def test_a_question_goes_when_its_match_ends(world, quick_hard):  # noqa: F811
    ada, _ = await world.deal(2)
    await ada.slash("stop")
    assert questions(ada)
    await finish(ada)
    assert not questions(ada)


async def test_the_question_that_is_answered_stays_and_its_twin_goes(world, quick_hard):  # noqa: F811
    ada, _ = await world.deal(2)
    await ada.slash("stop")
    await ada.slash("stop")
    first, _ = questions(ada)
    await ada.act(first, "stop")
    assert not questions(ada)
    assert [one.id for one in ada.sees() if "has been stopped" in one.text] == [first.id]


@pytest.mark.parametrize("command", ["leave", "stop"])
async def test_someone_in_a_daily_is_told_that_it_waits(world, command):
    ada = await world.person("Ada")
    await ada.slash(command)
    assert "aren’t at a table" in ada.last.text
    await ada.slash("daily")
    await ada.slash(command)
    assert "it waits for you" in ada.last.text
    assert world.sql("SELECT stage FROM tables") == [("playing",)]
