from dataclasses import replace

import pytest

from bot.languages import language
from bot.runtime import thinking
from bot.store.tables import TableStore
from bot.table.terms import Author
from engine.game.seats import Seat
from engine.players import DEFAULT, Agreement, Convention, Level, Signal, choose
from tests.bot.features.learning.learners import finish_deal, state
from tests.bot.shortcuts import finish, played_by, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")

OWN_WAY = Agreement(Signal.INDIRECT, by_the_book=False)


@pytest.fixture
def asked(monkeypatch):
    """The computers that have been asked for a move at a table."""
    found = set()

    def note(level, view, key, agreement):
        found.add((view.seat, level, agreement))
        return choose(level, view, key, agreement)

    monkeypatch.setattr(thinking, "choose", note)
    return found


def partners(asked):
    return {tuple(rest) for seat, *rest in asked if seat is Seat.NORTH}


async def stored_deals(world):
    with world.env._bot_scope():
        return await world.env.bot.app.services[TableStore].deals(1)


async def test_a_change_waits_for_the_next_deal_and_rewrites_no_move(world, first_to_bid, asked):
    [ada] = await world.deal(1)
    await ada.slash("preferences")
    assert "Call: **direct**" in ada.last.text and "**by the book**" in ada.last.text
    for label in ("Your call and partner", "Indirect", "Freely"):
        await ada.press(ada.last, label)
    assert {"✓ Indirect", "✓ Freely"} < set(ada.last.labels)
    assert "deal 1: **direct call, partner plays by the book**" in ada.last.text

    await world.restart()
    await ada.slash("hand")
    assert "This deal" not in ada.hand.text
    await ada.play()
    assert partners(asked) == {(Level.PARTNER, DEFAULT)}

    await finish_deal(world)
    assert "This deal: indirect call, partner plays freely" in ada.hand.text
    await ada.slash("preferences", call="none", partner="by-the-book")
    await world.restart()
    await ada.slash("hand")
    asked.clear()
    await ada.play()
    await ada.play()
    assert partners(asked) == {(Level.PARTNER, OWN_WAY)}
    assert {one[1:3] for one in asked if one[0] is Seat.EAST} == {(Level.MEDIUM, DEFAULT)}

    for number, deal in enumerate((await stored_deals(world))[:2], 1):
        agreed = DEFAULT if number == 1 else OWN_WAY
        assert {(one.seat, played_by(state(world), number, one)) for one in deal} == {
            (Seat.SOUTH, None),
            (Seat.NORTH, (Level.PARTNER, agreed)),
            (Seat.EAST, (Level.MEDIUM, DEFAULT)),
            (Seat.WEST, (Level.MEDIUM, DEFAULT)),
        }
        assert {one.agreement for one in deal if one.author is Author.PERSON} == {agreed}


async def test_a_choice_made_in_the_lobby_holds_and_the_rules_tell_it(world, first_to_bid):
    [ada] = await world.seat(1, rules="contree")
    await ada.slash("preferences", call="none")
    await ada.act(world.table, "deal")
    assert "opponents: Medium" in world.table.text
    await ada.slash("rules")
    await ada.press(ada.last, "Your partner’s conventions")
    assert "**Its bids**" in ada.last.text and "no trumps" not in ada.last.text
    assert "deal 1: **no call, partner plays by the book**" in ada.last.text


async def test_the_daily_keeps_the_defaults_and_says_so_to_who_prefers_otherwise(world, asked):
    ada, ben = await world.person("Ada"), await world.person("Ben")
    await ada.slash("preferences", call="indirect", partner="freely")
    for person in (ada, ben):
        await person.slash("daily")
        await person.play()
    told = "whatever your preferences: **direct call, partner plays by the book**"
    assert [any(told in one.text for one in who.sees()) for who in (ada, ben)] == [True, False]
    assert partners(asked) == {(Level.PARTNER, DEFAULT)}


async def test_the_choices_outlast_a_restart_but_not_being_forgotten(world):
    ada = await world.person("Ada")
    await ada.slash("preferences", call="indirect", partner="freely")
    await world.restart()
    await ada.press(ada.last, "Other preferences")
    assert "Call: **indirect**" in ada.last.text and "**freely**" in ada.last.text

    await ada.slash("forget")
    await ada.act(ada.last, "erase")
    await ada.slash("preferences")
    assert "Call: **direct**" in ada.last.text and "**by the book**" in ada.last.text
    assert world.sql("SELECT * FROM players") == []


@pytest.mark.parametrize("errors_expected", [True])
async def test_a_move_is_stored_with_who_really_chose_it(world, first_to_bid, monkeypatch):
    def failing(level, *rest):
        if level is Level.PARTNER:
            raise ValueError
        return replace(choose(level, *rest), breaks=Convention.TRUE_CALL)

    monkeypatch.setattr(thinking, "choose", failing)
    [ada] = await world.deal(1)
    await ada.play()
    north = next(one for one in (await stored_deals(world))[0] if one.seat is Seat.NORTH)
    assert played_by(state(world), 1, north).level is Level.MEDIUM
    assert north.choice.breaks is Convention.TRUE_CALL


async def test_no_button_makes_the_partner_a_tables_level(world):
    ada = await world.person("Ada")
    await ada.slash("help")
    for forged in ("thread:partner:classic:0", "watch-thread:easy:partner:classic"):
        told = await ada.refusal(ada.last, f"belote:{forged}.")
        assert told == language("en")("refuse-unknown-button")
    assert world.sql("SELECT * FROM tables") == []
    await ada.forge(ada.last, "belote:thread:easy:classic:0.")
    assert world.sql("SELECT level_ew FROM tables") == [("easy",)]
