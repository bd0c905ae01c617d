"""The bot's own direct messages."""

from bot.features.privacy.departures import Departures


async def test_what_needs_a_server_says_so(world):
    ada = world.in_dm("Ada", locale="fr")
    for command in ("settings", "check", "moderate", "tournament list", "tournament create"):
        await ada.slash(command)
    await ada.forge(ada.last, "belote:hall-of-fame")
    assert [one.text.startswith("Il faut un serveur") for one in ada.sees()] == [True] * 6


async def dealt(world, **options):
    ada = world.in_dm("Ada")
    await ada.slash("start", level="easy", **options)
    await ada.act(ada.table, "deal")
    return ada


def only_post(person):
    [post] = person.world.public(person.channel)
    return post


def channel_calls(world):
    return [one for one in world.env.backend.http_requests if one.path.startswith("/channels/")]


async def test_the_table_rests_before_its_token_dies_and_any_click_wakes_it(world):
    ada = await dealt(world)
    for _ in range(2):
        assert "Live until" in only_post(ada).text
        await world.wait(7.2 * 60)
        await ada.play()
    resting = only_post(ada)
    assert resting.labels == ["Show the table", "My hand"]
    assert not resting.alt
    await world.wait(5 * 60)
    await ada.play()
    assert only_post(ada).labels == resting.labels
    await ada.press(resting, "My hand")
    shown = ada.table.alt
    await ada.play()
    assert ada.table.alt != shown
    assert channel_calls(world) == []


async def test_a_table_put_aside_rests_even_after_a_restart_and_wakes_to_its_end(world):
    ada = await dealt(world)
    await world.wait(11 * 60)
    assert "Resume" in only_post(ada).labels
    await world.restart()
    await world.env.bot.app.services[Departures].check()
    assert world.sql("SELECT * FROM departures") == []
    await world.wait(5 * 60)
    assert "Show the table" in only_post(ada).labels
    await ada.slash("stop")
    await ada.act(ada.last, "stop")
    await world.restart()
    await ada.press(only_post(ada), "Show the table")
    assert "Rematch" in ada.table.labels
    assert "Live until" not in ada.table.text
    assert world.sql("SELECT * FROM post_tokens") == []

    await ada.press(ada.table, "Rematch")
    await ada.act(ada.table, "deal")
    assert ada.hand.moves
    assert channel_calls(world) == []


async def test_a_deleted_table_is_left_alone_and_the_hand_carries_the_game(world):
    ada = await dealt(world)
    world.env.backend.delete_message(ada.channel.id, ada.table.id)
    await ada.play()
    world.env.backend.http_requests.clear()
    cards = ada.hand.moves
    await ada.play()
    assert {one.path.rpartition("/")[2] for one in world.env.backend.http_requests} == {"callback"}
    assert ada.hand.moves != cards
    assert world.public(ada.channel) == []


async def test_the_lobby_speaks_its_hosts_language_and_expects_nobody(world):
    ada = world.in_dm("Ada")
    await ada.slash("preferences", language="fr")
    await ada.slash("start")
    assert ada.table.labels == ["Quitter", "Règles", "Distribuer"]
    assert "trois ordinateurs" in ada.hand.text


async def test_a_game_is_not_found_from_another_place(world):
    member = await world.person("Ada")
    ada, ben = world.in_dm(member), world.in_dm("Ben")
    await ada.slash("start")
    await member.slash("hand")
    assert member.last.text.startswith("You have no game going here")
    await ben.slash("help")
    await ben.forge(ben.last, "belote:partner:1.")
    assert ben.last.text.startswith("That table no longer exists")
    assert world.sql("SELECT count(*) FROM sitters") == [(1,)]


async def test_learning_watching_and_looking_back_need_no_server(world):
    ada = world.in_dm("Ada")
    for command in ("help", "rules", "preferences", "learn"):
        answered = len(ada.sees())
        await ada.slash(command)
        assert ada.last.buttons
        assert len(ada.sees()) == answered + 1
    for _ in range(2):
        await ada.forge(ada.last, "belote:course-play:classic.")
    await ada.act(ada.hand, "deal")
    await world.play([ada], until=world.played_out)
    await ada.slash("stop")
    await ada.slash("history")
    await ada.choose(ada.last, "1")
    assert "belote:review-" in str(ada.last.parts)

    await ada.slash("watch", **{"north-south": "easy", "east-west": "easy"})
    before = ada.table.text
    await ada.act(ada.table, "watch-next")
    assert ada.table.text != before
    assert world.sql("SELECT kind FROM tables") == [("live",), ("watch",)]
    assert channel_calls(world) == []
