import pytest

from bot.languages import language
from bot.messages.ids import read_id
from engine.game.moves import parse_card, parse_move
from engine.game.view import view_of
from render.presentation import in_order
from tests.bot.shortcuts import finish
from tests.bot.simulated import MOVE


def moves_made(world):
    return world.sql("SELECT count(*) FROM moves")[0][0]


def card_buttons(screen):
    found = ((MOVE.search(button["custom_id"]), button) for button in screen.buttons)
    return {move[1]: button for move, button in found if move and len(move[1]) == 2}


def deal_of(world):
    return world.env.bot.app.tables.in_channel(world.channel.id).state.match.deal


async def test_a_hand_updates_in_place_when_others_move(world):
    people = await world.deal(4)
    mover = world.to_move(people)
    other = next(person for person in people if person is not mover)
    before = other.hand.id

    await mover.play("pass")

    assert other.hand.id == before
    assert f"{mover.actor.name} passes." in other.hand.alt
    assert len([screen for screen in other.sees() if screen.private]) == 1


async def test_cards_are_sorted_and_only_the_legal_ones_are_enabled(world):
    people = await world.deal(4)

    def some_card_is_barred():
        deal = deal_of(world)
        return deal.contract and len(deal.legal) < len(deal.hand(deal.turn))

    await world.play(people, until=some_card_is_barred)

    deal, mover = deal_of(world), world.to_move(people)
    shown = [parse_card(card) for card in card_buttons(mover.hand)]
    assert shown == list(in_order(view_of(deal, deal.turn)))
    assert {parse_move(move) for move in mover.hand.moves} == set(deal.legal)
    assert [person for person in people if person.hand.moves] == [mover]


async def test_a_barred_card_is_refused_with_its_rule(world):
    people = await world.deal(4)

    def barred():
        mover = world.to_move(people)
        cards = card_buttons(mover.hand).values()
        return [button["custom_id"] for button in cards if button.get("disabled")]

    await world.play(people, until=barred)
    mover, made = world.to_move(people), moves_made(world)
    told = await mover.refusal(mover.hand, barred()[0])

    assert told == language("en")("breach-must-raise")
    assert moves_made(world) == made


async def test_the_last_card_plays_itself(world):
    [ada] = await world.deal(1)
    await world.play([ada], until=world.played_out)

    authors = world.sql("SELECT author FROM moves WHERE seat = 'S' AND length(move) = 2")
    assert authors == [("person",)] * 7 + [("last-card",)]


async def test_a_double_click_plays_once_and_needs_no_answer(world):
    people = await world.deal(4)
    mover = world.to_move(people)
    hand, button = mover.hand, mover.hand.moves["pass"]

    await mover.forge(hand, button)
    await mover.forge(hand, button)

    assert moves_made(world) == 1
    assert mover.last.id == hand.id


async def test_a_strangers_click_changes_nothing_and_shows_nothing(world):
    [ada] = await world.deal(1)
    eve, made = await world.person("Eve"), moves_made(world)

    await eve.press(world.table, "My hand")
    await eve.forge(world.table, next(iter(ada.hand.moves.values())))

    assert [screen.text[:16] for screen in eve.sees() if screen.private] == ["You have no seat"] * 2
    assert moves_made(world) == made


async def test_a_hand_is_never_written_to_the_public_table(world):
    [ada] = await world.deal(1)
    await ada.forge(world.table, next(iter(ada.hand.moves.values())))

    assert "Your cards" not in world.table.alt
    assert "doesn’t work" in ada.last.text


@pytest.mark.parametrize(
    "custom_id",
    [
        "",
        "belote",
        "other:move:1",
        "belote:move:1:1",
        "belote:move:1:1:0:ZZ",
        f"belote:hand:{2**70}.",
    ],
)
async def test_a_button_that_is_not_ours_gets_an_answer(world, custom_id):
    [ada] = await world.deal(1)
    await ada.forge(ada.hand, custom_id)
    assert "doesn’t work any more" in ada.last.text


async def test_only_a_moves_button_ends_like_a_move(world):
    [ada] = await world.deal(1)
    eve = await world.person("Eve")
    await eve.press(world.table, "Take a seat")

    ids = [b["custom_id"] for one in (ada, eve) for screen in one.sees() for b in screen.buttons]
    assert all(bool(MOVE.search(one)) == (read_id(one)[0] == "move") for one in ids)
    assert any(":ask-seat:" in one for one in ids)


async def test_my_hand_replaces_the_old_one(world):
    [ada] = await world.deal(1)
    old, moves = ada.hand.id, ada.hand.moves

    await ada.press(world.table, "My hand")

    assert [screen.id for screen in ada.sees() if screen.private] == [ada.hand.id]
    assert ada.hand.id != old
    assert ada.hand.moves == moves


async def test_an_expired_token_is_left_alone_and_any_click_revives_the_hand(world, caplog):
    ada, ben = await world.seat(2)
    await world.wait(9 * 60)
    cleo = await world.person("Cleo")
    await cleo.press(world.table, "Partner")
    await world.wait(7 * 60)

    await ada.press(world.table, "Deal")
    assert ada.hand.alt
    assert not ben.hand.alt

    await ben.press(ben.hand, "Refresh")
    assert "Your cards" in ben.hand.alt
    assert "failed" not in caplog.text


async def test_someone_with_several_games_is_offered_a_choice(world):
    [ada] = await world.deal(1)
    other = world.guild.create_text_channel("other")
    await ada.slash("start", other)

    await ada.slash("hand")
    assert ada.last.labels == ["Not dealt yet · Ada", "In play · Us 0 – Them 0 · Ada"]
    await ada.press(ada.last, ada.last.labels[1])
    assert ada.last.moves


async def test_someone_with_no_game_is_told_how_to_start(world):
    ada = await world.person("Ada")
    await ada.slash("hand")
    assert "/belote start" in ada.last.text


async def test_each_reads_in_their_own_language_and_the_table_in_the_servers(world, first_to_bid):
    zoe = await world.person("Zoé", locale="fr")
    await zoe.slash("start")
    await zoe.press(zoe.hand, "Distribuer")

    assert "Tes cartes" in zoe.hand.alt
    assert "Passer" in zoe.hand.labels
    assert "My hand" in world.table.labels


async def test_a_phrase_reaches_everyone_and_goes_away_by_itself(world):
    ada, ben = await world.deal(2, deals=1, level="easy")
    await finish(ada)
    await ada.press(ada.hand, "Thanks")
    assert all("Ada says “Thanks”." in one.alt for one in (ada.hand, ben.hand, world.table))
    await world.wait(7)
    assert not any("says" in one.alt for one in (ada.hand, ben.hand, world.table))

    # A table that a moderator has deleted stays deleted.
    world.env.backend.delete_message(world.channel.id, world.table.id)
    await ben.press(ben.hand, "Sorry")
    assert "Ben says “Sorry”." in ada.hand.alt
    assert not world.public()
