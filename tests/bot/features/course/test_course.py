import pytest

from bot.features.course.steps import POSITIONS, Step
from bot.languages import language
from tests.bot.features.learning.learners import state
from tests.bot.simulated import MOVE


def ids(screen):
    return [button["custom_id"] for button in screen.buttons]


async def test_help_leads_through_the_whole_course_to_a_game_with_the_tutor(world):
    ada, say = await world.person("Ada", locale="fr"), language("fr")
    await ada.slash("help")
    await ada.press(ada.last, say("button-learn"))
    for step in Step:
        assert ada.last.alt
        assert not any(map(MOVE.search, ids(ada.last)))
        if answer := POSITIONS[step].answer:
            wanted = f"belote:course-move:{step}:{answer}."
            if wanted not in ids(ada.last):
                await ada.press(ada.last, say(f"suit-{answer.trumps}").capitalize() + "…")
            assert wanted in ids(ada.last)
            await ada.forge(ada.last, wanted)
            assert "✅" in ada.last.text
        await ada.press(ada.last, say("button-course-next"))
    assert (len(ada.sees()), world.sql("SELECT * FROM tables")) == (2, [])
    end = ada.last
    for _ in range(2):
        await ada.press(end, say("button-course-play"))
    assert world.sql("SELECT count(*) FROM tables") == [(1,)]
    await ada.act(ada.hand, "deal")
    assert [one.tutor for one in state(world).sitters.values()] == [True]
    assert say("button-hint") in ada.hand.labels


async def test_a_wrong_card_gets_another_try_and_old_buttons_outlive_a_restart(world):
    ada = await world.person("Ada")
    await ada.slash("learn")
    await ada.press(ada.last, "Next ›")
    asked = ids(ada.last)
    await ada.press(ada.last, "K")
    assert "**The king of diamonds?** You hold spades" in ada.last.text
    assert ids(ada.last) == asked
    await world.restart()
    for _ in range(2):
        await ada.forge(ada.last, "belote:course-move:follow:9S.")
        assert "Last trick" in ada.last.alt
    await ada.press(ada.last, "Lessons")
    await ada.press(ada.last, "4. Taking")
    await ada.press(ada.last, "Pass")
    assert "Try taking" in ada.last.text
    await ada.press(ada.last, "‹ Previous")
    assert "Lesson 3/8" in ada.last.text
    assert len(ada.sees()) == 1


async def test_a_button_that_the_course_never_had_is_refused(world):
    ada = await world.person("Ada")
    await ada.slash("learn")
    screen = ada.last
    forged = ["course:nowhere", "course-play:casual"]
    forged += [f"course-move:{one}" for one in ("table:7H", "win:AS", "take:S", "made:pass")]
    for count, name in enumerate(forged, 2):
        await ada.forge(screen, f"belote:{name}.")
        assert (len(ada.sees()), "doesn’t work" in ada.last.text) == (count, True)


async def test_the_course_follows_the_readers_preferences(world):
    ada = await world.person("Ada")
    await ada.slash("preferences", language="fr", pictures=False, **{"four-colours": True})
    await ada.slash("learn")
    await ada.press(ada.last, "Suite ›")
    assert not ada.last.alt
    assert "as de pique" in ada.last.text
    assert "belote_clubs_4" in ada.last.text
    await ada.forge(ada.last, "belote:course:dedans.")
    assert "Ada est dedans" in ada.last.text


@pytest.mark.parametrize("rules", ["classic", "coinche"])
async def test_the_game_is_the_one_that_was_taught_whatever_the_server_plays(world, rules):
    ada = await world.person("Ada", moderator=True)
    await ada.slash("settings", rules="casual")
    await ada.forge(ada.last, f"belote:course-play:{rules}.")
    assert state(world).match.rules.name == rules


async def test_a_learner_may_stop_before_coinche_and_play_what_was_taught(world):
    ada = await world.person("Ada")
    await ada.slash("learn")
    await ada.forge(ada.last, "belote:course:bonuses.")
    assert "Play coinche with the tutor" not in ada.last.labels
    await ada.press(ada.last, "Play belote with the tutor")
    assert state(world).match.rules.name == "classic"


async def test_the_game_takes_the_place_of_a_lobby_in_which_the_learner_sits_alone(world):
    (ada,) = await world.seat(1)
    await ada.forge(ada.last, "belote:course-play:classic.")
    assert world.sql("SELECT stage, tutor FROM tables") == [("closed", 0), ("lobby", 1)]
    assert ada.last.labels == ["Deal", "Leave"]


@pytest.mark.parametrize("use", ["friend", "guest", "wait", "dealt", "another's"])
async def test_the_game_leaves_a_table_that_is_in_use_and_offers_a_thread(world, use):
    guest = {"partner": (await world.person("Eve")).actor} if use == "guest" else {}
    ada, *_ = await world.seat(2 if use == "friend" else 1, **guest)
    if use == "wait":
        await ada.press(world.table, "Host…")
        await ada.act(ada.last, "host-wait")
    if use == "dealt":
        await ada.act(world.table, "deal")
    learner = await world.person("Zoe") if use == "another's" else ada
    before = world.sql("SELECT stage, host FROM tables")
    await learner.slash("learn")
    await learner.forge(learner.last, "belote:course-play:classic.")
    assert "Open a thread" in learner.last.labels
    assert world.sql("SELECT stage, host FROM tables") == before


async def test_the_values_of_a_bid_come_with_the_trumps_that_were_picked(world):
    ada = await world.person("Ada")
    await ada.slash("learn")
    await ada.forge(ada.last, "belote:course:open.")
    await ada.press(ada.last, "Hearts…")
    assert "How much in hearts?" in ada.last.text


async def test_a_wrong_raise_in_the_right_suit_is_told_to_count_again(world):
    ada = await world.person("Ada")
    await ada.slash("learn")
    await ada.forge(ada.last, "belote:course-move:support:120H.")
    assert "**120 hearts?** Count it up, in hearts: 80, plus 20" in ada.last.text
