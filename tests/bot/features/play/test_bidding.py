"""Bidding from a hand, in contrée and coinche."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.features.play.hand_message import hand_message
from bot.features.play.table_message import table_message
from bot.languages import language
from bot.messages.ids import read_id
from bot.messages.message import Illustration, Menu, NoPictures, Tone, without_pictures
from bot.table import pacing, play
from bot.table.play import pick_trumps
from bot.table.state import Question
from bot.table.view import view_for
from engine.game.cards import PACK, Trumps
from engine.game.deal import Deal
from engine.game.match import Match
from engine.game.moves import PASS, Offer, parse_move
from engine.game.rules import CLASSIC, COINCHE, CONTREE
from engine.game.seats import Seat
from engine.players import Choice, Reason
from render import Style
from tests.bot.messages.tables import seated, table
from tests.bot.shortcuts import IDS, NOON
from tests.bot.simulated import MOVE
from tests.bot.table.steps import refused

FOUR = seated(S="Ada", E="Ben", N="Cleo", W="Dan")
HIGH = COINCHE.with_options(high_bids=True)


def after(calls="", rules=COINCHE, deck=PACK, **changes):
    """Return a table of four people at which Ada spoke first."""
    return then(table(Deal.start(rules, Seat.WEST, deck), sitters=FOUR, **changes), calls)


def then(state, moves):
    for move in moves.split():
        state = play.person_plays(state, mover(state), state.position, parse_move(move), NOON)
    return state


def mover(state):
    return IDS[state.match.deal.turn]


def picking(state, trumps, high=False):
    return pick_trumps(state, mover(state), state.position, trumps, NOON, high)


def hand(state, code="en", reader=None):
    return hand_message(view_for(state, reader or mover(state), NOON, None), Style(language(code)))


def public(state, code="en"):
    return table_message(view_for(state, None, NOON, None), Style(language(code)))


def rows(message):
    return [part for part in message.parts if isinstance(part, tuple)]


def enabled(message):
    return [button for row in rows(message) for button in row if not button.disabled]


def moves(message):
    found = (MOVE.search(button.custom_id) for button in enabled(message))
    return {parse_move(one[1]) for one in found if one}


def picks(message):
    ids = (read_id(button.custom_id) for button in enabled(message))
    return [Trumps(given[3]) for action, given in ids if action == "pick" and given[3:]]


def text(message):
    return "\n".join(part for part in message.parts if isinstance(part, str))


def words(message):
    return re.sub(r"<:\w+:[^>]+>\s", "", text(without_pictures(message, NoPictures.CHOSEN)))


def alt(message):
    return next(part.alt for part in message.parts if isinstance(part, Illustration))


@pytest.mark.parametrize("rules", [CONTREE, COINCHE], ids=lambda rules: rules.name)
@pytest.mark.parametrize(
    "calls", ["", "80H", "90H pass", "160S", "250D", "250D pass", "80H double", "80H double pass"]
)
def test_every_legal_call_and_no_other_is_within_two_taps(rules, calls):
    state = after(calls, rules)
    legal, first = set(state.match.deal.legal), hand(state)
    assert moves(first) == {call for call in legal if not isinstance(call, Offer)}

    reached = moves(first)
    for trumps in picks(first):
        second = hand(picking(state, trumps))
        assert {call.trumps for call in moves(second) - moves(first)} == {trumps}
        assert parse_move("pass") in moves(second)
        assert max(map(len, rows(second))) <= 4
        reached |= moves(second)
    assert reached == legal

    for waiting in set(IDS.values()) - {mover(state)}:
        assert not moves(seen := hand(state, reader=waiting))
        assert not picks(seen)


def tapped(state, button):
    """Return the table after a tap on a button that is no move."""
    _, (_, _, _, *given) = read_id(button.custom_id)
    return picking(state, Trumps(given[0]) if given else None, high=given[1:] == ["1"])


@pytest.mark.parametrize("rules", [CONTREE, COINCHE, HIGH], ids=["contree", "coinche", "high"])
@pytest.mark.parametrize("calls", ["", "140H", "150H pass", "160S"])
def test_every_call_can_be_reached_and_no_tap_leaves_a_move_under_the_thumb(rules, calls):
    def from_the_foot(state):
        return rows(hand(state))[::-1]

    start = after(calls, rules)
    waiting, seen, reached = [start], set(), set()
    while waiting:
        state = waiting.pop()
        seen.add(state.transient.pick)
        reached |= moves(hand(state))
        for height, row in enumerate(from_the_foot(state)):
            assert len(row) <= 4
            for across, button in enumerate(row):
                if ":pick:" in button.custom_id and not button.disabled:
                    later = tapped(state, button)
                    [under] = from_the_foot(later)[height : height + 1] or [()]
                    # Widths follow the labels, so those to its left must be as they were.
                    left = [one.label for one in under[:across]]
                    assert not under or left == [one.label for one in row[:across]]
                    assert not any(MOVE.search(one.custom_id) for one in under[across:])
                    waiting += [later] * (later.transient.pick not in seen)
    assert reached == set(start.match.deal.legal)


def test_the_high_values_come_first_once_the_low_ones_are_outbid():
    shown = hand(picking(after("150S", HIGH), Trumps.HEARTS))
    assert {one.value for one in moves(shown) if isinstance(one, Offer)} == {*range(160, 251, 10)}
    assert not any(one.label.endswith("+") for one in enabled(shown))
    with refused("breach-bid-too-high"):
        after("170S")


def test_a_pick_is_private_and_lapses_with_the_turn():
    before = after("80S")
    state = picking(before, Trumps.NONE)

    assert "How much in no trumps?" in text(hand(state))
    for reader in (None, 1, 3, 4):
        assert view_for(state, reader, NOON, None) == view_for(before, reader, NOON, None)
    timing = pacing.Timing(1, 90)
    assert pacing.next_step(state, timing, NOON) == pacing.next_step(before, timing, NOON)
    assert picking(state, Trumps.NONE) is state
    assert picking(state, None) == before
    assert len(picks(hand(then(state, "pass 90S pass pass")))) == 6
    assert not moves(hand(state.with_sitter(Seat.EAST, away=True)))


def test_a_pick_is_refused_when_a_bid_would_be():
    state = after("80S", CONTREE)
    with refused("refuse-stale"):
        pick_trumps(state, 2, after().position, Trumps.HEARTS, NOON)
    with refused("refuse-out-of-turn"):
        pick_trumps(state, 1, state.position, Trumps.HEARTS, NOON)
    with refused("refuse-stranger"):
        pick_trumps(state, 99, state.position, Trumps.HEARTS, NOON)
    for where, trumps in ((state, "N"), (then(state, "double"), "H"), (after("", CLASSIC), "H")):
        with refused("refuse-unknown-button"):
            picking(where, Trumps(trumps))


@pytest.mark.parametrize("calls", ["", "80H"])
def test_the_fullest_hand_is_within_discords_limit(calls):
    passed = after("pass pass pass pass").match.deal.count
    state = after(calls, HIGH, earlier=[passed])
    state = picking(state.with_sitter(state.match.deal.turn, tutor=True), Trumps.ALL)

    parts = without_pictures(hand(state), NoPictures.CHOSEN).parts

    inside = sum(len(one) if isinstance(one, tuple) else isinstance(one, Menu) for one in parts)
    assert 25 < len(parts) + inside <= 40


def test_a_hint_lights_the_way_to_its_bid():
    state, bid = after("80S").with_sitter(Seat.EAST, tutor=True), parse_move("100H")
    choice = Choice(bid, next(iter(Reason)))
    state = state.with_transient(question=Question(state.position, bid, choice))

    def lit(state):
        return [button.label for button in enabled(hand(state)) if button.tone is Tone.GO]

    assert lit(state) == ["Hearts…"]
    assert lit(picking(state, Trumps.HEARTS)) == ["100"]
    assert lit(picking(state, Trumps.CLUBS)) == ["Hearts…"]

    state, bid = after("80S", HIGH).with_sitter(Seat.EAST, tutor=True), parse_move("180H")
    state = state.with_transient(question=Question(state.position, bid, replace(choice, move=bid)))
    assert lit(picking(state, Trumps.HEARTS)) == ["170+"]
    assert lit(picking(state, Trumps.HEARTS, high=True)) == ["180"]


@pytest.mark.parametrize(("rules", "verb"), [(CONTREE, "contr"), (COINCHE, "coinch")])
def test_french_is_the_tables_own(rules, verb):
    bid = after("90H", rules)
    doubled = then(bid, "double")
    redoubled = then(doubled, "redouble")

    assert f"{verb}er".capitalize() in [button.label for button in enabled(hand(bid, "fr"))]
    assert f"Sur{verb}er" in [button.label for button in enabled(hand(doubled, "fr"))]
    assert f"Ben {verb}e\u00a0!" in text(public(doubled, "fr"))
    assert f"Enchère\u00a0: 90 cœur {verb}é, par Ada" in alt(public(doubled, "fr"))
    assert f"Contrat\u00a0: 90 cœur sur{verb}é, par Ada" in text(public(redoubled, "fr"))
    assert f"Pli 1 · 90 cœur sur{verb}é" in words(public(redoubled, "fr"))


def test_words_give_each_seats_last_call_and_the_bid_behind_it():
    state = after("80H 90S 100N pass pass 250A")

    assert words(public(state)).splitlines()[:6] == [
        "### Bid: capot all trumps",
        "-# Dealer: Dan",
        "> Ada: 80 hearts, pass",
        "> Ben: capot all trumps",
        "> Cleo: 100 no trumps, *thinking…*",
        "> Dan: pass",
    ]
    assert (
        "Ada bids 80 hearts. Cleo bids 100 no trumps. Dan passes. Ada passes."
        " Ben bids capot all trumps."
    ) in alt(public(state))


def test_a_stand_ins_calls_are_told_as_the_computers():
    state = after()
    for call, told in (("80H", "bids 80 hearts for Ada."), ("double", "doubles for Ben!")):
        choice = Choice(parse_move(call), next(iter(Reason)))
        state = play.computer_plays(state, state.match.deal.turn, choice, NOON)
        assert f"The computer {told}" in text(public(state))


def test_in_tout_atout_a_belote_names_only_the_suit_that_was_played():
    pairs = [parse_move(card) for card in ("KH", "QH", "KS", "QS")]
    rest = [card for card in PACK if card not in pairs]
    deck = [*pairs[:3], *rest[:9], pairs[3], *rest[9:]]
    rules = COINCHE.with_options(declarations=False)

    shown = public(after("80A pass pass pass KH", rules, deck))

    for told in (alt(shown), words(shown)):
        assert "Ada said belote in hearts." in told
        assert told.count("said") == 1
        assert "spades" not in told


@pytest.mark.parametrize("trumps", "NA")
def test_a_deal_without_a_suit_can_be_followed_to_its_last_card(trumps):
    chance = Random(1)
    state = after(f"80{trumps} pass pass pass", deck=chance.sample(PACK, 32))
    while len((deal := state.match.deal).tricks) < 7:
        shown = hand(state, "fr")
        assert moves(shown) == set(deal.legal)
        assert re.search("Pli . · 80 (sans|tout) atout", words(shown))
        state = then(state, str(chance.choice(deal.legal)))
    assert not moves(hand(state))
    assert pacing.play_step(state, pacing.Timing(1, 90)).step is pacing.AutoStep.LAST_CARD


def test_a_passed_deal_keeps_its_place_in_a_match_of_so_many_deals():
    rules = CONTREE.with_options(deal_limit=4)
    match = Match(after().match.seed, after().match.earlier, after("", rules).match.deal)
    match = match.play("80H")
    while not match.deal.over:
        match = match.play(match.deal.legal[-1])
    match = match.next_deal()
    for _ in range(4):
        match = match.play(PASS)

    for one in (match, match.next_deal()):
        shown = public(replace(after(), match=one))
        assert "deal 2 of 4" in alt(shown)
        assert "Deal 2 of 4" in words(shown)
        assert "1000" not in alt(shown) + words(shown)


def test_a_dealer_who_must_take_is_told_so_and_has_no_pass():
    state = after("pass " * 7, CLASSIC.with_options(forced_take=True))

    assert "You must take" in text(hand(state))
    assert len(moves(hand(state))) == 3
    assert PASS not in moves(hand(state))
    with refused("breach-must-take"):
        then(state, "pass")


async def test_a_bid_is_two_taps_and_survives_a_slip_and_a_restart(world):
    people = await world.deal(4, rules="coinche")
    bidder = world.to_move(people)
    requests = world.env.backend.http_requests
    requests.clear()

    await bidder.press(bidder.hand, "Spades…")
    assert len(requests) == 1, "only their own hand is redrawn"
    await bidder.press(bidder.hand, "‹ Back")
    [pick] = (one["custom_id"] for one in bidder.hand.buttons if one["label"] == "No trumps…")
    await bidder.forge(bidder.hand, pick)
    await bidder.forge(bidder.hand, pick)
    assert bidder.last.id == bidder.hand.id
    assert world.sql("SELECT move FROM moves") == []

    bid = bidder.hand.moves["90N"]
    await world.restart()
    await bidder.forge(bidder.hand, bid)
    assert f"{bidder.actor.name} bids 90 no trumps." in world.table.text

    await bidder.forge(bidder.hand, pick)
    assert "moved on" in bidder.last.text
    opponent = world.to_move(people)
    await opponent.forge(opponent.hand, opponent.hand.moves["pass"].replace("pass", "80H"))
    assert "higher than the last bid" in opponent.last.text
    await opponent.play("double")
    await world.restart()
    assert "90 no trumps doubled" in world.table.text
    assert set(world.to_move(people).hand.moves) == {"pass", "redouble"}


async def test_a_high_bid_is_a_page_away(world):
    people = await world.deal(4, rules="contree", **{"high-bids": True})
    bidder = world.to_move(people)
    for label in ("Hearts…", "Hearts…", "170+", "80+", "170+", "240"):
        assert world.sql("SELECT move FROM moves") == []
        await bidder.press(bidder.hand, label)
    assert f"{bidder.actor.name} bids 240 hearts." in world.table.text


async def test_the_clock_runs_through_a_pick_and_the_computer_then_calls(world):
    people = await world.deal(4, rules="contree")
    slow = world.to_move(people)
    await world.wait(80)
    await slow.press(slow.hand, "Clubs…")
    await world.wait(10.1)

    assert re.search(f"The computer (passes|bids .+) for {slow.actor.name}", world.table.text)
    assert "‹ Back" not in slow.hand.labels
    assert not slow.hand.moves
