"""Each check can fail: a fault is planted in a game that was sound, and the monkey reports it."""

import logging

import pytest

from engine import Seat
from tests.monkey.checks.secrecy import cards_in, spellings
from tests.monkey.features.daily import finish_a_daily
from tests.monkey.features.play import deal, open_lobby, play_turn
from tests.monkey.features.privacy import forget
from tests.monkey.features.tournaments import begin, play
from tests.monkey.monkey import let_loose

ANSWERS_TO_CLICKS = ("POST", "/interactions/*")
EDITS_OF_PRIVATE_MESSAGES = ("PATCH", "/webhooks/*")
EDITS_OF_PUBLIC_MESSAGES = ("PATCH", "/channels/*")


@pytest.fixture
async def monkey(tmp_path):
    async with let_loose(0, tmp_path) as monkey:
        yield monkey


@pytest.fixture
async def table(monkey):
    """A table that is waiting for the one person at it."""
    table_id = await deal(monkey, [], target=501)
    assert not monkey.faults
    return monkey.stored.table(table_id)


@pytest.fixture
def player(monkey, table):
    return monkey.servers.member(table.guild_id, table.awaited)


def a_member(monkey):
    return monkey.pick(monkey.servers.members(monkey.servers.guilds[0].id))


def found(monkey):
    """Return the faults found since the last call."""
    faults, monkey.faults = set(monkey.faults), {}
    return faults


def hand_of(monkey, person):
    return [frame for frame in monkey.servers.sees(person) if frame.is_hand][-1]


def refuse(monkey, calls):
    monkey.env.inject_error(*calls, status=400, times=None)


def edit(monkey, frame, *components):
    monkey.env.backend.edit_message(frame.channel_id, frame.id, {"components": list(components)})


def text(content):
    return {"type": 10, "content": content}


def button(custom_id, label="Press"):
    return {
        "type": 1,
        "components": [{"type": 2, "style": 2, "label": label, "custom_id": custom_id}],
    }


async def test_a_seed_repeats_and_a_report_tells_the_way_to_a_fault(tmp_path_factory):
    async def run(seed):
        shown = []
        async with let_loose(seed, tmp_path_factory.mktemp("run")) as monkey:
            monkey.servers.watchers.append(lambda frame: shown.append((frame.text, frame.ids)))
            # A move may find nothing to do, and each new kind of move changes the draw.
            while min(len(shown), len(monkey.steps)) < 5:
                await monkey.any_move()
            monkey.faults.clear()
            logging.getLogger("bot").error("planted")
        return monkey, shown

    (first, shown), (second, shown_again) = await run(4), await run(4)
    assert shown and (first.steps, shown) == (second.steps, shown_again)
    assert f"Seed 4, step {len(first.steps)}: logged error: planted" in first.report()
    assert first.report().endswith("\n".join(first.steps[-5:]))


async def test_a_logged_exception(monkey):
    monkey.stored.sql("DROP TABLE score_counts")
    await monkey.type(monkey.anyone(), "belote leaderboard")
    assert [kind for kind, _ in found(monkey)] == ["logged error"]


async def test_an_unanswered_click_or_command(monkey, table, player):
    hand = hand_of(monkey, player)
    await monkey.press(player, "refresh")
    assert not found(monkey), "a hand that is up to date may be left as it is"

    refuse(monkey, ("POST", "/webhooks/*"))
    await monkey.click(player, hand, *hand.offers("log"))
    assert found(monkey) == {("unanswered", "log shows nothing")}

    refuse(monkey, EDITS_OF_PRIVATE_MESSAGES)
    await monkey.type(player, "belote help")
    assert found(monkey) == {("unanswered", "/belote help is left thinking")}

    refuse(monkey, ("POST", "/interactions/*"))
    await monkey.press(player, "refresh")
    assert found(monkey) == {("unanswered", "refresh is not acknowledged")}


async def test_computers_that_never_play(monkey, table):
    monkey.stored.sql("UPDATE sitters SET first_deal = 9")
    await monkey.wait(1)
    await monkey.wait(90)
    assert ("stuck table", "the computers don't play") in found(monkey)


async def test_a_lobby_that_never_closes(monkey):
    await open_lobby(monkey, monkey.anyone())
    monkey.stored.sql(
        "CREATE TRIGGER planted BEFORE UPDATE OF stage ON tables BEGIN SELECT raise(IGNORE); END"
    )
    await monkey.wait(500)
    assert not found(monkey)
    await monkey.wait(500)
    assert found(monkey) == {("stuck table", "a lobby never closes")}


async def test_a_hand_that_is_left_behind(monkey, table):
    refuse(monkey, ANSWERS_TO_CLICKS)
    refuse(monkey, EDITS_OF_PRIVATE_MESSAGES)
    await play_turn(monkey, table.id)
    assert found(monkey) >= {
        ("stuck table", "a hand doesn't offer its moves"),
        ("dead button", "move on a hand"),
    }


async def test_a_hidden_card_wherever_it_is_shown(monkey, table, player):
    hand, cards = hand_of(monkey, player), table.match.deal
    own, hidden = (
        next(str(card) for card in cards.hand(seat) if card != cards.auction.turned)
        for seat in (Seat.SOUTH, Seat.NORTH)
    )
    refresh = button(f"belote:refresh:{table.id}.")
    for spelling in spellings(own):
        edit(monkey, hand, text(spelling), refresh)
    assert not found(monkey)

    for spelling in (hidden, *spellings(hidden)):
        edit(monkey, hand, text(f"{spelling}."), refresh)
        assert found(monkey) == {("hidden card", "in the text")}, spelling
        logging.getLogger("bot.planted").debug("North holds %s", spelling)
        assert found(monkey) == {("hidden card", "in the log")}, spelling

    picture = {"media": {"url": "https://example.invalid/a.jpg"}, "description": spelling}
    for place, planted in {
        "in the alt text": {"type": 12, "items": [picture]},
        "in the ids": button(f"belote:move:{table.id}:{table.deal}:0:{hidden}"),
        "in the labels": button("belote:daily.", spelling),
        "the seed": text(table.seed.hex()),
    }.items():
        edit(monkey, hand, planted, refresh)
        assert found(monkey) == {("hidden card", place)}


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_every_card_of_a_hand_without_pictures_is_read(monkey, table, player, language):
    await monkey.type(player, "belote preferences", pictures=False, language=language)
    hand = hand_of(monkey, player)
    assert not hand.files and not found(monkey)
    assert cards_in(hand.text) >= set(map(str, table.match.deal.hand(Seat.SOUTH)))


async def test_a_hand_that_is_shown_to_the_channel(monkey, table, player):
    backend, hand = monkey.env.backend, hand_of(monkey, player)
    private = backend.get_message(hand.channel_id, hand.id)
    private.flags &= ~64
    backend.edit_message(hand.channel_id, hand.id, {})
    assert found(monkey) >= {("hidden card", "in the picture"), ("hidden card", "in the alt text")}


async def test_boards_that_differ_from_the_moves(monkey):
    person, sql = a_member(monkey), monkey.stored.sql
    await finish_a_daily(monkey, person)
    assert "a daily is finished" in monkey.reached and not found(monkey)
    for plant, expected in {
        "UPDATE standings SET score = 1 WHERE board LIKE 'week%'": {"daily boards", "as shown"},
        "UPDATE careers SET matches = 2": {"careers"},
        "UPDATE sitters SET won = NOT won": {"winners"},
        "UPDATE tables SET rated = 1": {"rated matches"},
    }.items():
        before = set(monkey.faults)
        sql(plant)
        await monkey.type(person, "belote leaderboard", period="week")
        assert set(monkey.faults) - before == {("wrong board", what) for what in expected}


async def test_a_rating_that_differs_from_the_results(monkey):
    table = monkey.stored.table(await deal(monkey, ["opponent"], target=501))
    host = monkey.servers.member(table.guild_id, table.host)
    await monkey.type(host, "belote stop")
    for frame in list(monkey.servers.changes):
        if frame.reader and frame.controls and not monkey.stored.table(table.id).ended:
            await monkey.click(host, frame, frame.controls[0])
    assert monkey.stored.sql("SELECT 1 FROM standings") and not found(monkey)
    monkey.stored.sql("UPDATE standings SET score = score + 1")
    await monkey.wait(1)
    assert found(monkey) == {("wrong board", "ratings")}


async def test_buttons_that_are_left_on_a_lobby(monkey):
    host = a_member(monkey)
    table_id = await open_lobby(monkey, host)
    refuse(monkey, EDITS_OF_PUBLIC_MESSAGES)
    await monkey.press(host, "deal", table=table_id)
    assert found(monkey) == {("dead button", "partner on a public message")}


async def test_a_dead_button_is_a_fault_only_while_its_token_lasts(monkey, table, player):
    hand, unknown = hand_of(monkey, player), button("belote:planted.")
    await monkey.wait(1000)
    edit(monkey, hand, unknown)
    await monkey.press(player, "planted")
    assert not found(monkey)
    edit(monkey, hand, unknown)
    await monkey.press(player, "planted")
    assert found(monkey) == {("dead button", "planted on a private message")}


async def test_a_false_answer(monkey, table, player):
    hand = hand_of(monkey, player)
    edit(monkey, hand, button(f"belote:rematch:{table.id}."))
    await monkey.press(player, "rematch")
    assert not any(kind == "false answer" for kind, _ in found(monkey))
    monkey.stored.sql("UPDATE tables SET stage = 'stopped'")
    await monkey.press(player, "rematch")
    assert ("false answer", "rematch gets refuse-not-over") in found(monkey)


async def test_a_person_who_is_not_forgotten(monkey):
    person = monkey.anyone()
    monkey.stored.sql(f"CREATE TABLE planted AS SELECT {person.id} AS user_id")
    await forget(monkey, person)
    assert found(monkey) == {("not forgotten", "planted.user_id")}


async def test_faults_of_a_tournament(monkey):
    async def planted(query):
        monkey.stored.sql(query)
        await monkey.wait(1)
        return found(monkey)

    key = await begin(monkey, 2, rounds=1, duplicate=True)
    [public, *_] = (
        one
        for one in monkey.servers.frames()
        if one.offers("tournament-organise") and not one.reader
    )
    computers = monkey.stored.tables("stage = 'finished' AND sealed")[0]
    assert not found(monkey)
    dealt = text(str(computers.match.deal.deck[0]))
    edit(monkey, public, dealt, button(f"belote:log:{computers.id}:0."))
    assert found(monkey) == {("hidden card", "in the text")}
    edit(monkey, public, button(f"belote:tournament-start:{key}."))
    await monkey.wait(1)
    assert found(monkey) == {("dead button", "tournament-start once playing")}

    await play(monkey, key)
    assert not found(monkey)
    wrong = await planted("UPDATE tournament_placings SET points = points + 1")
    assert wrong == {("wrong board", "placings")}
    assert not await planted("UPDATE tournament_placings SET points = points - 1")
    wrong = await planted("UPDATE tournament_rounds SET seed = zeroblob(32)")
    assert wrong == {("wrong round", "a duplicate table has other cards")}
