import re

import pytest

from bot.messages.text import signed
from engine.players import Level
from tests.bot.features.challenges.challengers import (
    margins,
    message_of,
    moderate,
    people,
    play_duel,
    play_first_deal,
    run_out,
)
from tests.bot.features.settings.test_preferences import forget, traces
from tests.bot.kills import Kills
from tests.bot.shortcuts import DAY, HOUR, finish, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


@pytest.fixture
async def ada(world):
    return await world.person("Ada")


@pytest.fixture
async def ben(world):
    return await world.person("Ben")


def pinged(world):
    return [set(one.stored.ping_user_ids) for one in world.public() if one.stored.ping_user_ids]


async def whole_duel(ada, ben, **options):
    await ada.slash("challenge", member=ben.actor, **options)
    return await finish(ada), await play_duel(ben, Level.EASY)


async def test_a_duel_goes_from_one_mention_to_a_picture_a_record_and_revenge(world, ada, ben):
    await ada.slash("challenge", member=ben.actor)
    post = message_of(world)
    assert ada.last.moves and post.labels == ["Play", "Decline"] and pinged(world) == [{ben.id}]
    first = await finish(ada)
    assert "Ada has played" in post.text and "Ben has yet to play" in post.text
    assert "when the result is in" in ada.last.text and not ada.last.alt
    await world.restart(down=HOUR)
    second = await play_duel(ben, Level.EASY)

    assert first.match.seed == second.match.seed and len(margins(first)) == 4
    pairs = list(zip(margins(first), margins(second), strict=True))
    won = sum((one > other) + (one == other) / 2 for one, other in pairs)
    assert won > 2, "these deals were chosen for that"
    score = "–".join(f"{one:g}".replace("0.5", "½").replace(".5", "½") for one in (won, 4 - won))
    assert f"Ada wins {score}" in post.text and f"Ada wins {score}" in ben.last.text
    assert "Ada against Ben, in all: **1 – 0**" in post.text and "Deal 4" in post.alt
    assert ada.id in pinged(world)[-1] and len(world.public()) == 2

    for person in (ben, ben, ada):
        await person.press(post, "Revenge")
    assert world.sql("SELECT id, previous_id FROM challenges") == [(1, None), (2, 1)]
    await finish(ben)
    await finish(ada)
    assert "A draw, 2 all" in message_of(world).text
    assert "**0 – 1, and a draw**" in message_of(world).text


@pytest.mark.parametrize("rules", ["classic", "coinche"])
async def test_the_computers_answer_the_same_play_alike_whatever_came_before(
    world, ada, ben, rules
):
    await ada.slash("challenge", member=ben.actor, rules=rules, deals=6)
    first = await finish(ada)
    await ben.act(message_of(world), "duel-play")
    await play_first_deal(ben)
    second = await finish(ben)
    later = "SELECT deal, number, move FROM moves WHERE table_id = ? AND deal > 1"
    assert margins(first)[0] != margins(second)[0]
    assert world.sql(later, first.id) == world.sql(later, second.id)


async def test_anybody_may_play_an_open_duel_for_a_day(world, ada, ben):
    [cleo] = await people(world, "Cleo")
    await ada.slash("challenge", deals=2)
    await finish(ada)
    await play_duel(ben, Level.EASY)
    await play_duel(cleo)
    post = message_of(world)
    assert "So far" in cleo.last.text and "Cleo has played" in post.text and not pinged(world)
    await world.wait(DAY - 120)
    assert post.labels == ["Play"]
    await world.wait(120)
    assert post.labels == ["Revenge", "Compare"] and all(one in post.alt for one in ("Ada", "Cleo"))
    assert pinged(world) == [{ada.id, ben.id, cleo.id}]
    assert "A shared win: Ada, Cleo" in post.text and "A shared win" in world.public()[-1].text
    [dan] = await people(world, "Dan")
    assert "too late" in await dan.refusal(post, "belote:duel-play:1.")


async def test_whoever_never_begins_loses_nothing(world, ada, ben):
    await ada.slash("challenge", member=ben.actor)
    await finish(ada)
    await run_out(world)
    assert "Nobody loses anything" in message_of(world).text
    assert "Nobody loses anything" in world.public()[-1].text and pinged(world)[-1] == {ada.id}
    assert len(world.public()) == 2
    await whole_duel(ada, ben)
    assert "**1 – 0**" in message_of(world).text


async def test_whoever_stops_loses_the_deals_that_are_left(world, ada, ben):
    await ada.slash("challenge", member=ben.actor)
    await finish(ada)
    await ben.act(message_of(world), "duel-play")
    await play_first_deal(ben)
    hand, move = ben.hand, next(iter(ben.hand.moves.values()))
    await run_out(world)
    assert (
        "Ada wins" in hand.text and not hand.moves and message_of(world).alt.count("against –") == 3
    )
    assert pinged(world)[-1] == {ada.id, ben.id}
    assert "over" in await ben.refusal(hand, move)


async def test_someone_who_declines_is_left_in_peace(world, ada, ben):
    await ada.slash("challenge", member=ben.actor)
    post, hand = message_of(world), ada.hand
    assert "Only the person" in await ada.refusal(post, "belote:duel-decline:1.")
    await ben.press(post, "Decline")
    await ben.forge(post, "belote:duel-decline:1.")
    assert "Ben declined" in post.text and "Ben declined" in hand.text and not post.buttons

    await forget(ada)
    await ada.slash("challenge", member=ben.actor)
    assert "Ben declined your last duel" in ada.last.text
    await world.restart(down=7 * DAY)
    assert world.sql("SELECT * FROM declines") == []
    await ben.press(ben.last, "Refuse all duels")
    await ada.slash("challenge", member=ben.actor)
    assert "Ben doesn’t take duels" in ada.last.text
    await ben.press(ben.last, "Accept duels")
    await ada.slash("challenge", member=ben.actor)
    assert ada.last.moves


async def test_wrong_people_and_repeats_open_nothing(world, ada, ben):
    [cleo] = await people(world, "Cleo")
    await ada.slash("challenge", member=ada.actor)
    assert "other than yourself" in ada.last.text
    alone = world.in_dm(ada)
    await alone.slash("challenge")
    assert "Nobody else would see" in alone.last.text

    await ada.slash("challenge", member=ben.actor)
    await ada.slash("challenge", member=ben.actor)
    await ben.slash("challenge", member=ada.actor)
    post = message_of(world)
    assert ben.last.moves and len(world.public()) == 1 and post.labels == ["Play"]
    assert "two other people" in await cleo.refusal(post, "belote:duel-play:1.")
    assert "already begun" in await ben.refusal(post, "belote:duel-decline:1.")
    assert "isn’t over" in await ben.refusal(post, "belote:revenge:1.")
    elsewhere = world.env.create_guild("Elsewhere").create_text_channel("cards")
    dan = await world.person("Dan", channel=elsewhere)
    await dan.slash("help")
    assert "doesn’t exist here" in await dan.refusal(dan.last, "belote:duel-play:1.")
    assert world.sql("SELECT count(*) FROM tables") == [(2,)]


async def test_a_person_has_five_open_duels_at_most(world, ada, ben):
    for _ in range(6):
        await ada.slash("challenge")
    assert "You already have 5" in ada.last.text
    await ben.slash("challenge", member=ada.actor)
    assert "Ada already has 5" in ben.last.text
    await ben.slash("challenge")
    assert "You already have 5" in await ada.refusal(message_of(world), "belote:duel-play:6.")


async def test_downtime_is_added_to_a_duel(world, ada, ben):
    await ada.slash("challenge", member=ben.actor)
    [(closes_at,)] = world.sql("SELECT closes_at FROM challenges")
    await world.restart(down=4 * DAY)
    [(later,)] = world.sql("SELECT closes_at FROM challenges")
    assert (
        4 * DAY <= later - closes_at <= 4 * DAY + 60
        and f"<t:{later:.0f}:" in message_of(world).text
    )
    await ada.slash("hand")
    assert "stay secret" in await ada.refusal(ada.hand, "belote:download:1.")
    await finish(ada)
    await play_duel(ben)
    assert "A draw" in message_of(world).text


async def test_compare_shows_where_the_play_parted_and_what_it_cost(world, ada, ben):
    first, second = await whole_duel(ada, ben)
    await ben.press(message_of(world), "Compare")
    gaps = [one - other for one, other in zip(margins(first), margins(second), strict=True)]
    worst = max(gaps, key=abs)
    deal = gaps.index(worst) + 1
    assert f"Deal {deal} of 4" in ben.last.text and f"Ada did **{worst}** better" in ben.last.text
    moves = "SELECT move FROM moves WHERE table_id = ? AND deal = ? ORDER BY number"
    pairs = zip(world.sql(moves, second.id, deal), world.sql(moves, first.id, deal), strict=False)
    (own,), (other,) = next(pair for pair in pairs if pair[0] != pair[1])
    line = next(one for one in ben.last.text.splitlines() if "Ada:" in one)
    signs = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
    for move, words in zip((own, other), line.split("Ada:"), strict=True):
        assert ("pass" if move == "pass" else "tak" if len(move) == 1 else signs[move[-1]]) in words
    assert ben.last.alt


async def test_a_deleted_message_comes_back_without_its_mention(world, ada, ben):
    await ada.slash("challenge", member=ben.actor)
    world.env.backend.delete_message(world.channel.id, message_of(world).id)
    await finish(ada)
    assert "Ada has played" in message_of(world).text and not pinged(world)


async def test_forgetting_gives_no_new_attempt_and_leaves_the_result_nameless(world, ada, ben):
    await ada.slash("challenge", deals=1)
    await finish(ada)
    await play_duel(ben)
    await forget(ada)
    post = message_of(world)
    assert traces(world, ada) == set() and "Ada" not in post.text + ben.last.text
    await world.restart()
    assert "already had your attempt" in await ada.refusal(post, "belote:duel-play:1.")
    await run_out(world)
    assert "Former player" in post.alt and world.sql("SELECT * FROM spent_attempts") == []
    assert "erased their data" in await ben.refusal(post, "belote:revenge:1.")
    assert not {"Compare", "Revenge"} & {*post.labels, *ben.hand.labels}


async def test_a_result_loses_its_revenge_once_the_rival_is_forgotten(world, ada, ben):
    await whole_duel(ada, ben, deals=1)
    post = message_of(world)
    await forget(ada)
    assert "Revenge" not in ben.hand.labels
    assert "erased their data" in await ben.refusal(post, "belote:parting:1.")
    assert "erased their data" in await ben.refusal(post, "belote:revenge:1.")
    assert "Revenge" not in post.labels and len(world.public()) == 2


async def test_every_player_of_a_crowded_duel_is_mentioned_once(world, ada):
    await ada.slash("challenge", deals=1)
    await finish(ada)
    others = await people(world, *(f"P{number}" for number in range(45)))
    for one in others:
        world.sql(
            "INSERT INTO contenders (challenge_id, guild_id, user_id, name, username, deals)"
            """ VALUES (1, ?, ?, ?, '', '[[900, "made", null]]')""",
            *(world.guild.id, one.id, "<" * 32),
        )
    await world.wait(301)
    assert "\nand 36 more\n" in message_of(world).text
    await run_out(world)
    mentioned = [key for post in pinged(world) for key in post]
    assert sorted(mentioned) == sorted(one.id for one in (ada, *others))


async def test_a_duel_ends_when_the_person_challenged_is_forgotten(world, ada, ben):
    await ada.slash("challenge", member=ben.actor)
    await finish(ada)
    await forget(ben)
    assert traces(world, ben) == set() and "Nobody loses" in message_of(world).text


async def test_a_kill_at_any_stage_loses_and_doubles_nothing(world, ada, ben, monkeypatch):
    await ada.slash("challenge", member=ben.actor)
    await finish(ada)
    await ben.act(message_of(world), "duel-play")
    await play_first_deal(ben)

    def stage(db):
        return (
            db.execute("SELECT closed, shown = revision, told FROM challenges").fetchall(),
            db.execute("SELECT stage FROM tables").fetchall(),
        )

    kills = Kills(world, monkeypatch, stage)
    await run_out(world)
    await kills.recover()
    kills.close()
    assert len(kills.stages) >= 5
    assert "Ada wins" in message_of(world).text and "**1 – 0**" in message_of(world).text
    assert len(world.public()) == 2 and world.sql("SELECT sum(matches) FROM careers") == [(1,)]


async def test_a_voided_player_is_told_and_is_compared_with_nobody(world, ada, ben):
    cleo, manager = await people(world, "Cleo", "Mo", moderator=True)
    await ada.slash("challenge", deals=1)
    table = (await finish(ada)).id
    await play_duel(ben)
    await moderate(manager, ada, table)
    assert "set your result aside" in ada.last.text and "Compare" not in ben.last.labels
    await play_duel(cleo)
    await ben.press(ben.last, "Compare")
    assert "you and Cleo" in ben.last.text
    await run_out(world)
    assert "set your result aside" in ada.last.text and "aside" not in cleo.last.text


async def test_nobody_plays_a_duel_that_could_not_count(world, ada, ben):
    [manager] = await people(world, "Mo", moderator=True)
    await ben.slash("challenge", deals=1)
    await finish(ben)
    await ada.slash("challenge")
    await moderate(manager, ben, "Remove from boards")
    assert "removed you" in await ben.refusal(message_of(world), "belote:duel-play:2.")
    await ben.slash("challenge")
    assert "removed you" in ben.last.text
    await ada.slash("challenge", member=ben.actor)
    assert "Ben doesn’t take duels" in ada.last.text


async def test_a_duel_whose_channel_is_deleted_moves_to_where_it_is_taken_up(world, ben):
    doomed = world.guild.create_text_channel("doomed")
    ada = await world.person("Ada", channel=doomed)
    await ada.slash("challenge", member=ben.actor, deals=1)
    await finish(ada)
    await ben.slash("challenge", member=ada.actor)
    assert world.public() == []
    world.env.backend.delete_channel(doomed.id)
    await world.env.settle()
    await ben.slash("challenge", member=ada.actor)
    await finish(ben)
    assert "A draw" in message_of(world).text and pinged(world) == [{ada.id}]


async def test_the_history_and_the_stats_give_the_duels_result_not_the_computers(world, ada, ben):
    async def shown(person, command):
        await person.slash(command)
        return person.last.text

    await ada.slash("challenge", member=ben.actor)
    first = await finish(ada)
    assert f"Result to come, margin {signed(sum(margins(first)))}" in await shown(ada, "history")
    second = await play_duel(ben, Level.EASY)
    assert first.match.winners == second.match.winners, "both did alike against the computers"
    won, lost = re.search(r"Ada wins (\S+)–(\S+)", message_of(world).text).groups()
    assert f"🏆 Won {won}–{lost} ·" in await shown(ada, "history")
    assert f"Lost {lost}–{won} ·" in await shown(ben, "history")

    await ada.slash("challenge", member=ben.actor, deals=1)
    await finish(ada)
    await play_duel(ben)
    await ada.slash("challenge", deals=1)
    await finish(ada)
    await run_out(world)
    history = await shown(ada, "history")
    assert "**1.** Unranked" in history and "**2.** 🤝 Drawn ½–½" in history
    for person, wins in ((ada, 1), (ben, 0)):
        stats = await shown(person, "stats")
        assert f"Duels: **2** · won: **{wins}** · drawn: **1**" in stats
        assert "Matches: **0** · won: **0**" in stats
