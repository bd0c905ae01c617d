"""The hints agree with the tutor's own rules of thumb. TEACHING_DEALS also lengthens these."""

import os
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.features.learning import tutor
from bot.features.learning.commentary import sign
from bot.languages import language
from bot.messages.names import ShortNames
from bot.table.state import Question
from engine.coaching.comparison import compare_hint
from engine.coaching.judging import hint, judge
from engine.game.cards import PACK, Suit
from engine.game.deal import Deal
from engine.game.moves import PASS, Offer
from engine.game.rules import CLASSIC, COINCHE, CONTREE
from engine.game.seats import Seat
from engine.game.trick import Play
from engine.game.view import view_of
from tests.bot.features.learning.teaching.checks_tutor import thumb_count
from tests.bot.features.learning.teaching.games import KEY, Game
from tests.bot.features.learning.teaching.scenes import Scene, of_suit, ten_of

TIMES = 10 if os.environ.get("TEACHING_DEALS") else 1


def hinted(at):
    agreement = at.game.agreements[at.seat]
    choice = hint(view_of(at.deal, at.seat), KEY, agreement)
    return replace(at, move=choice.move, choice=choice)


def test_a_hint_to_take_or_pass_follows_the_count_or_shows_what_it_gains():
    random, hints = Random("takes"), Counter()
    while hints.total() < 200 * TIMES:
        deal = Deal.start(CLASSIC, Seat.WEST, random.sample(PACK, 32))
        deal = deal.replay([PASS] * random.randrange(8))
        at = Scene(game=None, index=0, deal=deal, seat=deal.turn, reader=deal.turn)
        count = max(thumb_count(at, suit) for suit in at.legal if isinstance(suit, Suit))
        if count < 3:
            continue
        view = view_of(deal, deal.turn)
        choice = hint(view, KEY)
        against = count >= 5 if choice.move is PASS else thumb_count(at, choice.move) <= 3
        assert ("rule of thumb" in tutor.hint(language("en"), view, choice)) != against
        assert not against or compare_hint(view, choice).proven
        hints[min(count, 6), "against" if against else choice.move is not PASS] += 1
    print(sorted(hints.items(), key=str))
    assert hints[3, "against"] + hints[6, "against"] <= hints.total() / 100
    assert hints[5, True] > 4 * hints[5, "against"]
    assert hints[4, False] > hints[4, True] > 0


@pytest.mark.parametrize("rules", [CONTREE, COINCHE], ids=lambda rules: rules.name)
def test_a_hinted_bid_has_the_cards_that_the_tutor_says_to_look_for(rules):
    random, bids = Random("bids"), Counter()
    for _ in range(20 * TIMES):
        game = Game(rules, random)
        for at in (hinted(game.scene(index)) for index in range(4)):
            if not isinstance(at.move, Offer) or at.move.value == 250:
                continue
            if at.named(at.partner, at.trumps):
                bids["raise"] += 1
                assert at.own_trumps or at.tops or at.belotes or rules.declarations
            elif at.trumps in "NA":
                assert len(at.tops) >= 2
            else:
                bids["suit"] += 1
                assert len(at.own_trumps) >= 3
                assert at.honours or len(at.own_trumps) >= 5
    print(bids)
    assert bids["suit"] >= 10


def warnings(at):
    """Return what "What if" would hold against the card, where another card has no such fault."""

    def faults(card):
        suit, ten = at.signal(at.table, Play(at.seat, card))
        backed = any(at.is_master(one) for one in of_suit(at.hand - {card}, suit))
        if (ten and ten_of(card) in at.unseen) or (not ten and suit and not backed):
            yield "false call"
        holder, wins = at.best(at.table).seat, card in at.winners
        lost = holder in at.opponents and not wins and at.partner not in at.to_play
        if lost and at.points(card) >= 10:
            yield "gift"
        if holder is at.partner and not at.to_play and wins and card.suit is not at.led:
            yield "trumps partner"

    clean = any(not set(faults(card)) for card in at.legal)
    return set(faults(at.move)) if clean else set()


def test_a_hinted_card_is_seldom_one_that_the_tutor_warns_against():
    random, hints = Random("cards"), Counter()
    for number in range(30 * TIMES):
        game = Game((CLASSIC, CONTREE)[number % 2], random)
        free = [game.scene(index) for index, deal in enumerate(game.deals) if deal.trick]
        for at in (at for at in free if len(at.hand) > 2):
            if any(warnings(replace(at, move=card)) for card in at.legal):
                at = hinted(at)
                hints["chances"] += 1
                hints.update(warnings(at))
    print(hints)
    assert hints["chances"] >= 40
    assert hints.total() - hints["chances"] <= hints["chances"] * 3 / 100


@pytest.mark.parametrize("rules", [CLASSIC, COINCHE], ids=lambda rules: rules.name)
def test_a_hint_names_a_card_in_sight_and_agrees_with_what_if_and_the_review(rules):
    random, say, seen = Random("agree"), language("en"), Counter()
    for _ in range(8 * TIMES):
        game = Game(rules, random)
        for index in (index for index, deal in enumerate(game.deals) if len(deal.legal) > 1):
            at = hinted(game.scene(index))
            table, agreement = game.table(at.seat, index), game.agreements[at.seat]
            comparison = compare_hint(table.view, at.choice, agreement)
            question = Question(None, at.move, at.choice, comparison)
            told = tutor.answer(say, table, table.view, question)
            what_if = tutor.what_if(ShortNames(say, table), table.view, at.move)
            assert any(sign(say, card) in told for card in at.with_turned), told
            assert "exception" not in told
            if re.search("would take it", what_if):
                seen["false call"] += 1
                assert "worth keeping" in what_if
                assert "isn’t meant as a call" in told
            assert not ("risk is high" in what_if and "time to" in told)
            assert judge(table.view, KEY, at.move, agreement).sound
            if not comparison.proven:
                seen["level"] += 1
                assert not judge(table.view, KEY, comparison.other, agreement).mistake
    assert seen["level"] >= 20
