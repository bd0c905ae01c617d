"""The game, and all else that has a picture, in words."""

import re
from unittest.mock import Mock

import pytest

from bot.delivery.pictures import PAUSE_SECONDS
from bot.features.play import hand_message as hand_messages
from bot.features.play import table_message as table_messages
from tests.bot.features.learning.learners import (
    finish_deal,
    leave_the_take_to_people,
    play_first,
    state,
)
from tests.bot.shortcuts import finish, jump_to, play_daily, quick_hard  # noqa: F401

RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
LIMITED = "Discord is refusing uploads"

pytestmark = pytest.mark.usefixtures("quick_hard")


def named(card):
    rank, suit = str(card)
    return f"{RANKS.get(rank, rank)} of {SUITS[suit]}"


def held(screen):
    """Read a hand from its words alone, as a screen reader gives them."""
    lines = re.findall(r"> (\w+)(?: \(trumps\))?: \*\*(.+)\*\*$", screen.text, re.MULTILINE)
    suits = [(suit.lower(), ranks) for suit, ranks in lines if suit.lower() in SUITS.values()]
    return sorted(f"{rank} of {suit}" for suit, ranks in suits for rank in ranks.split(", "))


def refuse_uploads(world):
    """Have the first picture refused, as it is on a server whose uploads are limited."""
    world.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)


def public(world):
    return world.public()[-1]


async def test_a_whole_deal_can_be_followed_in_words_and_nothing_hidden_is_named(world):
    refuse_uploads(world)
    ada = await world.person("Ada")
    await ada.slash("start")
    people = [ada, *[await world.person(name) for name in ("Ben", "Cleo", "Dan")]]
    assert "**North–South:** *free seat*, Ada" in public(world).text
    for person, side in zip(people[1:], ("opponent", "partner", "opponent"), strict=True):
        await person.act(public(world), side)
    await ada.act(ada.hand, "deal")

    while (now := state(world)).match.number == 1:
        deal = now.match.deal
        tricks = (*deal.tricks, deal.trick) if deal.trick else deal.tricks
        on_table = tricks[-1].cards if tricks else [] if deal.contract else [deal.auction.turned]
        for person in (*people, None):
            screen = person.hand if person else public(world)
            own = deal.hand(now.seat_of(person.id)) if person else ()
            assert held(screen) == sorted(map(named, own))
            assert sorted(re.findall(r">\xa0(\w+ of \w+)", screen.text)) == sorted(
                map(named, on_table)
            )
            assert LIMITED in screen.text
            assert not screen.stored.attachments
            if tricks:
                [best] = re.findall(r"\xa0(\w+ of \w+)\*\*\xa0👑", screen.text)
                assert best == named(tricks[-1].best.card)
            if len(on_table) < 4:
                assert ("*your turn*" in screen.text) == bool(screen.moves)
        await play_first(world.to_move(people), 1)
    assert world.played_out()


async def test_pictures_are_tried_again_after_a_while_and_not_drawn_meanwhile(world, monkeypatch):
    (ada,) = await world.seat(1)
    refuse_uploads(world)
    await ada.act(ada.hand, "deal")
    with monkeypatch.context() as patch:
        patch.setattr(hand_messages, "hand_picture", draw := Mock())
        patch.setattr(table_messages, "table_picture", draw)
        await ada.play()
        assert not draw.called
        assert LIMITED in ada.hand.text
        assert LIMITED in public(world).text

    await world.wait(PAUSE_SECONDS + 1)
    await ada.play()
    assert ada.hand.alt
    assert public(world).alt
    assert LIMITED not in ada.hand.text


async def test_a_player_turns_pictures_off_for_themselves_alone_and_it_is_kept(world):
    ada, ben = await world.deal(2)
    await ada.slash("preferences", pictures=False)
    panel = ada.last
    await world.restart()
    assert len(held(ada.hand)) >= 5
    assert "Pictures off" in ada.hand.text
    assert (bool(ada.hand.alt), bool(ben.hand.alt), bool(public(world).alt)) == (False, True, True)

    await ada.press(panel, "Show pictures")
    assert ada.hand.alt
    assert not held(ada.hand)
    await ada.press(panel, "Play without pictures")
    assert not ada.hand.alt


async def test_a_move_that_the_computer_made_for_a_person_is_marked(world):
    people = await world.deal(4)
    await people[0].slash("preferences", pictures=False)
    await world.to_move(people).play("pass")
    await world.wait(46)
    await world.wait(46)
    assert re.findall(r": pass(.*)", people[0].hand.text) == ["", "\xa0🤖"]


async def test_a_watched_game_lists_all_four_hands(world):
    refuse_uploads(world)
    await (await world.person("Ada")).slash("watch")
    hands = re.findall(r"^\*\*\w+\*\* (<:belote.*)$", public(world).text, re.MULTILINE)
    assert [len(re.sub(r"<.*?>", "", hand).split()) for hand in hands] == [5] * 4


async def test_the_rules_a_board_and_a_daily_make_sense_in_words(world):
    ada = await world.person("Ada")
    await ada.slash("preferences", pictures=False)
    await ada.slash("rules")
    assert "In trumps: jack\xa0(20) · 9\xa0(14) · ace\xa0(11)" in ada.last.text
    await play_daily(ada)
    assert "Trumps:" in ada.hand.text
    assert "Share" in ada.hand.labels
    await ada.slash("leaderboard")
    assert "🥇 Ada" in ada.last.text
    assert not any(screen.stored.attachments for screen in ada.sees())


async def test_a_podium_arrives_though_its_picture_is_refused(world):
    await jump_to(world, "2026-01-01 23:50")
    ada = await world.person("Ada", moderator=True)
    await ada.slash("settings", **{"results-channel": world.channel})
    await play_daily(ada)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await world.wait(600)
    assert "🥇 Ada" in public(world).text
    assert "Attach Files" in public(world).text


async def test_a_review_shows_the_open_hands_in_words(world, monkeypatch):
    leave_the_take_to_people(monkeypatch)
    (ada,) = await world.deal(1)
    await ada.slash("preferences", pictures=False)
    await play_first(ada, 2)
    await finish_deal(world)
    await ada.act(ada.hand, "review")
    assert len(re.findall(r"^\*\*\w+\*\* <:belote", ada.last.text, re.MULTILINE)) == 4
    assert "Expected margin at this point" in ada.last.text
    assert not ada.last.alt


@pytest.mark.parametrize(("code", "why"), [(400001, "refusing uploads"), (20009, "content filter")])
async def test_a_download_that_is_refused_says_so_and_can_be_had_later(world, code, why):
    (ada,) = await world.deal(1, target=101)
    await ada.slash("preferences", pictures=False)
    await finish(ada)
    assert "🏆" in ada.hand.text
    world.env.inject_error("POST", "/webhooks/*", status=400, code=code)
    await ada.act(ada.hand, "download")
    assert why in ada.last.text
    await ada.act(ada.hand, "download")
    assert world.file(ada.last)


async def test_a_name_cannot_pass_for_an_emoji(world):
    ada = await world.person("Ada", nick="<:belote_hearts:!>")
    await ada.slash("start")
    assert "belote\\_hearts:!" in ada.hand.text
