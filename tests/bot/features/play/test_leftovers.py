import re

import pytest

from bot.events import Events
from bot.store.tables import MatchEnded
from tests.bot.shortcuts import DAY, HOUR, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def test_a_rated_match_left_aside_is_forfeited_after_three_days(world):
    ada, ben = await world.deal(2)
    await ben.slash("leave")
    await ada.slash("leave")
    await ada.slash("start")
    await ada.act(world.table, "deal")
    await ada.slash("leave")

    await world.restart(down=3 * DAY - HOUR)
    assert world.sql("SELECT stage FROM tables") == [("aside",), ("aside",)]
    await world.wait(HOUR)
    assert world.sql("SELECT stage FROM tables") == [("stopped",), ("aside",)]
    await ada.slash("leaderboard", period="rating")
    assert "Ben" in ada.last.text and "Ada" not in ada.last.text


async def test_a_daily_that_closed_while_the_bot_was_down_is_stopped(world):
    await (await world.person("Ada")).slash("daily")
    await world.restart(down=2 * DAY)
    assert world.sql("SELECT stage FROM tables") == [("stopped",)]
    assert world.sql("SELECT * FROM hands") == []


async def test_the_end_of_such_a_daily_is_told_once(world, monkeypatch):
    emit, ended = Events.emit, []

    async def note(events, event):
        if isinstance(event, MatchEnded):
            ended.append((event.state.id, event.state.stage))
        await emit(events, event)

    monkeypatch.setattr(Events, "emit", note)
    await (await world.person("Ada")).slash("daily")
    await world.restart(down=2 * DAY)
    assert ended == [(1, "stopped")]
    await world.wait(2 * HOUR)
    assert ended == [(1, "stopped")]


def stage(world):
    return world.sql("SELECT stage FROM tables WHERE id = 1")[0][0]


def moves(world):
    return world.sql("SELECT count(*) FROM moves")[0][0]


def calls(world, channel=None):
    return [one for one in world.public(channel) if "would like to resume" in one.text]


def results(world):
    return dict(world.sql("SELECT name, won FROM sitters"))


async def gone_quiet(world, count=2):
    """Play one deal of a rated match and leave it. Return its people, a leader and one behind."""
    people = await world.deal(count)
    await world.play(people, until=world.played_out)
    await world.wait(4 * HOUR)
    assert stage(world) == "aside"
    ours, theirs = map(int, re.search(r"Us (\d+) – Them (\d+)", _plain(people[0].hand)).groups())
    return people, *(people[:2] if ours > theirs else people[1::-1])


def _plain(screen):
    return screen.text.replace("\u00a0", " ")


@pytest.mark.parametrize("first", [0, 1])
async def test_a_rated_match_resumes_only_when_both_teams_are_back(world, first):
    people, *_ = await gone_quiet(world)
    one, other, made = people[first], people[1 - first], moves(world)
    assert "only when both teams are back" in world.table.text

    for _ in range(2):
        await one.slash("hand")
    assert "needs both teams" in one.hand.text and not one.hand.moves
    [call] = calls(world)
    assert call.stored.mention_user_ids == [other.id]
    await world.restart()
    await world.wait(300)
    assert (stage(world), moves(world)) == ("aside", made)

    await other.press(call, "Resume")
    assert stage(world) == "playing" and not calls(world)
    await world.play(people, until=lambda: moves(world) > made + 8)
    since = world.sql("SELECT author FROM moves ORDER BY deal, number")[made:]
    assert len(since) > 8 and ("stand-in",) not in since


async def test_someone_who_came_back_long_ago_is_called_in_their_turn(world):
    (ada, ben), *_ = await gone_quiet(world)
    await ada.slash("hand")
    [first] = calls(world)
    await world.wait(601)
    await ada.slash("hand")
    assert [one.id for one in calls(world)] == [first.id]

    await world.wait(601)
    await ben.slash("hand")
    [call] = calls(world)
    assert (stage(world), call.stored.mention_user_ids) == ("aside", [ada.id])


async def play_alone(world, person, rounds=6):
    for _ in range(rounds):
        await world.play([person])
        await world.wait(91)


async def test_whoever_came_first_and_has_gone_again_is_not_played_for(world):
    (ada, ben), *_ = await gone_quiet(world)
    await ada.slash("hand")
    await world.wait(590)
    await ben.slash("hand")
    await assert_nobody_is_played_for(world, ben)


async def assert_nobody_is_played_for(world, person):
    query = "SELECT count(*) FROM moves WHERE author = 'stand-in'"
    before = world.sql(query)
    assert stage(world) == "playing"
    await play_alone(world, person)
    assert (stage(world), world.sql(query)) == ("aside", before)


async def test_after_a_restart_a_team_that_has_gone_is_not_played_for(world):
    ada, ben = people = await world.deal(2)
    await world.play(people, until=lambda: ben.hand.moves)
    await world.restart(down=4 * HOUR)
    await ada.slash("hand")
    await world.wait(46)
    assert "The table is put aside" in world.public()[-1].text
    await assert_nobody_is_played_for(world, ada)


async def test_a_rated_match_dealt_while_a_team_is_out_of_sight_is_not_played_for_it(world):
    ada, _ = await world.seat(2)
    for _ in range(2):
        await world.wait(400)
        await ada.act(world.table, "host")
    await ada.press(world.table, "Deal")
    await assert_nobody_is_played_for(world, ada)

    await ada.slash("hand")
    await world.restart(down=3 * DAY + HOUR)
    assert (stage(world), results(world)) == ("stopped", {"Ada": None, "Ben": None})


@pytest.mark.parametrize("first", [0, 1])
async def test_when_both_go_quiet_a_late_click_does_not_go_on_alone(world, first):
    people = await world.deal(2)
    await world.play(people, until=world.played_out)
    await world.wait(12 * 60)
    made = moves(world)
    await people[first].slash("hand")
    await play_alone(world, people[first])
    assert (stage(world), moves(world)) == ("aside", made)


async def test_after_a_lost_channel_the_others_are_called_where_the_first_came_back(world):
    ada, ben = people = await world.deal(2)
    await world.play(people, until=world.played_out)
    ada.channel = ben.channel = other = world.guild.create_text_channel("other")
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()

    await ada.slash("hand")
    [call] = calls(world, other)
    assert stage(world) == "aside" and "If a team is behind, it loses" in call.text
    await ben.press(call, "Resume")
    assert stage(world) == "playing" and world.to_move(people)


async def test_a_call_from_elsewhere_is_posted_where_the_match_was_played(world):
    (ada, _), *_ = await gone_quiet(world)
    ada.channel = other = world.guild.create_text_channel("other")
    await ada.slash("hand")
    assert calls(world) and not world.public(other)


async def test_a_partner_is_called_too_and_has_a_stand_in_until_they_come(world):
    (ada, ben, cleo), *_ = await gone_quiet(world, 3)
    await ada.slash("hand")
    assert set(calls(world)[0].stored.mention_user_ids) == {ben.id, cleo.id}
    await ben.slash("hand")
    assert world.sql("SELECT name FROM sitters WHERE away") == [("Cleo",)]
    await cleo.slash("hand")
    assert (stage(world), world.sql("SELECT name FROM sitters WHERE away")) == ("playing", [])


async def test_two_partners_are_not_both_teams_and_one_who_leaves_waits_no_more(world):
    (ada, ben, cleo), *_ = await gone_quiet(world, 3)
    await cleo.slash("hand")
    await ada.slash("hand")
    assert stage(world) == "aside"
    await world.wait(601)
    await cleo.slash("hand")
    await leave_aside(cleo)
    await ben.slash("hand")
    assert stage(world) == "aside"


@pytest.mark.parametrize("came", ["nobody", "behind", "both"])
async def test_the_team_that_never_answers_loses_and_otherwise_the_one_behind(world, came):
    _, ahead, behind = await gone_quiet(world)
    await world.restart(down=3 * DAY - 5 * HOUR)
    if came != "nobody":
        await behind.slash("hand")
        assert "their team forfeits" in calls(world)[0].text
        await world.restart(down=3 * DAY - HOUR)
    if came == "both":
        await behind.slash("hand")
        await world.wait(660)
        await ahead.slash("hand")
    assert stage(world) == "aside"
    await world.wait(2 * HOUR)

    [(winner,)] = world.sql("SELECT user_id FROM sitters WHERE won")
    assert winner == (behind if came == "behind" else ahead).id
    assert ("didn’t answer" in world.table.text) == (came == "behind")
    assert not calls(world)


async def leave_aside(person):
    await person.slash("leave")
    await person.act(person.last, "leave")
    assert "counts as a loss" in person.last.text


@pytest.mark.parametrize("friendly", [True, False])
async def test_a_friendly_match_or_one_that_a_team_has_left_resumes_for_one(world, friendly):
    ada, ben = await world.deal(2, friendly=friendly)
    await world.wait(HOUR)
    if not friendly:
        await leave_aside(ben)
        assert "ratings change when the match is finished or stopped" in world.table.text
    await ada.slash("hand")
    assert stage(world) == "playing"


async def test_a_call_that_could_not_be_posted_makes_nobody_forfeit(world):
    _, ahead, behind = await gone_quiet(world)
    behind.channel = other = world.guild.create_text_channel("other")
    await world.restart()
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()

    await behind.slash("hand")
    assert "needs both teams" not in behind.hand.text
    await world.wait(5)
    await behind.press(behind.hand, "Resume")
    assert calls(world, other)[0].stored.mention_user_ids == [ahead.id]
    await world.restart(down=3 * DAY + HOUR)
    assert world.sql("SELECT user_id FROM sitters WHERE won") == [(ahead.id,)]


async def test_one_late_answer_does_not_excuse_a_leader_from_every_later_call(world):
    _, leader, behind = await gone_quiet(world)
    await behind.slash("hand")
    await world.wait(660)
    await leader.slash("hand")
    await world.restart(down=3 * DAY - 2 * HOUR)
    await behind.slash("hand")

    await world.wait(4 * HOUR)
    assert stage(world) == "aside", "the leader is given time to answer"
    await world.restart(down=3 * DAY)
    assert results(world) == {leader.actor.name: 0, behind.actor.name: 1}


async def test_a_match_that_is_won_on_the_score_says_so(world):
    _, leader, _ = await gone_quiet(world)
    await world.restart(down=3 * DAY)
    assert re.search(rf"not resumed, so .*{leader.actor.name}.* win on the score", world.table.text)


async def test_whoever_forfeited_cannot_resume_against_the_winners_stand_in(world):
    ada, ben = await world.deal(2)
    await ben.slash("leave")
    await world.wait(HOUR)
    assert stage(world) == "aside"

    await ben.slash("hand")
    assert "only the other team can resume" in ben.last.text and stage(world) == "aside"
    await ada.slash("hand")
    assert stage(world) == "playing"
