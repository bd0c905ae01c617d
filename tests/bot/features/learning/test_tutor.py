import pytest

from bot.languages import language
from bot.messages.cards import card_signs
from engine.game.seats import Seat
from engine.game.seed import Seed
from engine.players import Level, choose
from tests.bot.features.learning.learners import (
    id_of,
    leave_the_take_to_people,
    options,
    play_first,
    state,
)
from tests.bot.shortcuts import finish
from tests.bot.simulated import MOVE, fix_seeds

GREEN = 3


@pytest.fixture(autouse=True)
def _people_take(monkeypatch):
    leave_the_take_to_people(monkeypatch)


@pytest.mark.parametrize("every_picture", [True])
async def test_the_switch_on_a_hand_turns_the_tutor_on_and_off(world):
    (ada,) = await world.deal(1)
    assert (id_of(ada.hand, "hint"), options(ada.hand)) == (None, [])
    plain = world.file(world.table)

    await ada.press(ada.hand, "Tutor")
    assert "To take is to pick up" in ada.hand.text
    assert world.file(world.table) != plain

    await ada.press(ada.hand, "Tutor off")
    assert "To take is to pick up" not in ada.hand.text
    assert world.file(world.table) == plain


async def test_a_tutored_deal_explains_every_other_move_and_every_barred_card(world):
    (ada,) = await world.deal(1, tutor=True)
    say, explained = language("en"), 0
    for _ in range(7):
        before = len(state(world).entries)
        await play_first(ada, 1)
        hand, view = ada.hand, state(world).match.view(Seat.SOUTH)
        for entry in state(world).entries[before + 1 :]:
            assert f"**{card_signs(say, [entry.move])}** " in hand.text
            explained += 1
        barred = "".join(line for line in hand.text.split("\n") if "Not allowed" in line)
        for card in view.hand:
            assert (card_signs(say, [card]) in barred) == (card not in view.legal)
        assert {option["value"] for option in options(hand)} == set(hand.moves)
        assert len(hand.parts) <= 40
        assert sum(bool(MOVE.search(one.get("custom_id", ""))) for one in hand.parts) == len(
            view.hand
        )
    assert explained >= 18


async def test_a_hint_is_the_partners_move_and_a_question_plays_nothing(world):
    (ada,) = await world.deal(1, tutor=True)
    await play_first(ada, 1)
    before, messages = state(world), len(ada.sees())
    best = choose(Level.PARTNER, before.match.view(Seat.SOUTH), before.match.seed.key)

    await ada.act(ada.hand, "hint")
    lit = [one["custom_id"] for one in ada.hand.buttons if one["style"] == GREEN]
    assert lit == [ada.hand.moves[str(best.move)]]
    assert f"**Play {card_signs(language('en'), [best.move])}.**" in ada.hand.text

    await ada.choose(ada.hand, str(best.move))
    assert "🔎" in ada.hand.text
    assert (state(world).entries, len(ada.sees())) == (before.entries, messages)

    await ada.play()
    assert "🔎" not in ada.hand.text


async def test_the_last_moves_of_a_match_and_its_count_are_explained(world):
    (ada,) = await world.deal(1, tutor=True, target=101)
    await finish(ada)
    assert "🏆" in ada.hand.text
    assert "and 10 more as it is the last" in ada.hand.text
    assert "The takers needed" in ada.hand.text
    # A phone shows the foot of a message, so the result comes after the lesson and the picture.
    lesson, picture, result = (one for one in ada.hand.parts if one["type"] in (10, 12))
    assert "The takers needed" in lesson["content"] and "items" in picture
    assert "🏆" in result["content"] and "as it is the last" not in result["content"]


async def test_a_hint_stays_in_the_askers_hand_alone_until_the_next_move(world):
    people = await world.deal(4, tutor=True)
    asker = world.to_move(people)
    before = {person: person.hand.text for person in people}
    table = world.table.text

    await asker.act(asker.hand, "hint")
    hinted = asker.hand.text
    await asker.press(asker.hand, "Refresh")

    assert asker.hand.text == hinted != before[asker]
    assert all(one.hand.text == before[one] for one in people if one is not asker)
    assert world.table.text == table
    [advice] = [line for line in hinted.splitlines() if "💡" in line]
    await asker.play()
    assert all(advice not in one.hand.text for one in people)


async def test_a_hint_needs_the_tutor_a_seat_and_the_present_position(world):
    (ada,) = await world.deal(1, tutor=True)
    eve, hint = await world.person("Eve"), id_of(ada.hand, "hint")
    await eve.forge(world.table, hint)
    assert "no seat" in eve.last.text
    await ada.play()
    await ada.forge(ada.hand, hint)
    assert "moved on" in ada.last.text
    hint = id_of(ada.hand, "hint")
    await ada.press(ada.hand, "Tutor off")
    await ada.forge(ada.hand, hint)
    assert "Switch the tutor on" in ada.last.text
    assert "💡" not in ada.hand.text


@pytest.mark.parametrize("kind", ["rated", "daily"])
async def test_there_is_no_tutor_in_a_rated_match_or_the_daily(world, kind):
    if kind == "rated":
        ada, _ = await world.deal(2)
    else:
        ada = await world.person("Ada")
        await ada.slash("daily")
    assert id_of(ada.hand, "tutor") is None
    deal, moves = id_of(ada.hand, "move").split(":")[3:5]
    for forged in ("belote:tutor:1:1.", f"belote:hint:1:{deal}:{moves}."):
        before = ada.last.id
        await ada.forge(ada.hand, forged)
        assert ada.last.id != before
        assert "There is no tutor" in ada.last.text


async def test_a_player_is_told_the_same_when_two_hidden_cards_change_hands(world, monkeypatch):
    people = await world.seat(4, tutor=True, target=101)
    ada, told, script = people[0], [], []
    for table_id in (1, 2):
        await ada.act(world.table, "deal")
        for turn in range(20):
            mover = world.to_move(people)
            if turn > 4 and mover is ada:
                break
            script += [next(iter(mover.hand.moves))] * (table_id == 1)
            await mover.play(script[turn])
        told.append([ada.hand.text, options(ada.hand)])
        await ada.act(ada.hand, "hint")
        told[-1].append(ada.hand.text)
        await ada.act(ada.hand, "log")
        told[-1].append(ada.last.text)
        deal = state(world, table_id).match.deal
        if table_id == 2:
            break
        first = deal
        one, other = next(
            (one, other)
            for one in deal.hand(Seat.EAST)
            for other in deal.hand(Seat.WEST)
            if one.suit is other.suit is not deal.contract.trumps
        )
        deck = tuple({one: other, other: one}.get(card, card) for card in deal.deck)
        monkeypatch.setattr(Seed, "deck", lambda self, number, deck=deck: deck)
        fix_seeds(monkeypatch)
        await ada.slash("stop")
        await ada.slash("start", tutor=True, target=101)
        for person, side in zip(people[1:], ("opponent", "partner", "opponent"), strict=True):
            await person.act(world.table, side)
    assert deal.dealt != first.dealt
    assert told[0] == told[1]
