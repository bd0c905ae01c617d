from itertools import islice
from random import Random

import pytest

from benchmarks import teacher
from bot.features.course.steps import POSITIONS
from engine.coaching import judging, second_judge
from engine.coaching.basics import is_taught
from engine.coaching.comparison import Comparison
from engine.coaching.gains import Gain, GainKind
from engine.coaching.judging import Judgement, hint, judge
from engine.coaching.second_judge import Leaning
from engine.game.rules import CLASSIC, COINCHE
from engine.players import Choice, Convention, Reason, Signal
from tests.engine.coaching.test_comparison import after, holding, turn
from tests.engine.positions import cards, moves

ANSWERED = [step for step, position in POSITIONS.items() if position.answer]


def hinting(monkeypatch, move):
    monkeypatch.setattr(judging, "hint", lambda *_: Choice(move, Reason.SEARCH_POINTS))


def gifts(rules):
    """Yield an ace or a ten that could be thrown on a lost trick, in deals that Mediums play."""
    for match in teacher.positions(rules, "tests"):
        deal = match.deal
        if deal.trick and len(deal.trick.plays) == 3:
            last = teacher.LastSeat(deal)
            lost = not last.partners and not last.winners
            if lost and last.points(last.cards[-1]) >= 10 and not last.points(last.cards[0]):
                yield match.view(deal.turn), last.cards[-1]


@pytest.mark.parametrize("rules", [CLASSIC, COINCHE], ids=lambda rules: rules.name)
def test_ten_points_thrown_on_a_lost_trick_always_get_a_word(rules):
    for view, card in islice(gifts(rules), 25):
        judgement = judge(view, b"", card)
        assert judgement.mistake or judgement.cheaper or hint(view, b"").move == card


def test_they_are_marked_in_card_points_when_the_contract_is_lost_anyway():
    def capot_has_failed(deal):
        return any(trick.winner.team is not deal.contract.taker.team for trick in deal.tricks)

    deal, found = (
        holding("JH 9H 8H AS 7S 8D AD 7C", COINCHE, "").replay(moves("250C pass pass pass")),
        [],
    )
    for seed in range(12):
        end, random = deal, Random(seed)
        while end.turn:
            if end.trick and len(end.trick.plays) == 3 and capot_has_failed(end):
                last = teacher.LastSeat(end)
                if not (last.partners or last.winners) and last.points(last.cards[-1]) >= 10:
                    found.append(judge(turn(end), b"", last.cards[-1]).mistake)
            end = end.play(random.choice(end.legal))
    marks = [mistake for mistake in found if mistake]
    assert marks
    assert all(one.in_tricks and abs(one.comparison.margin) < 15 for one in marks)


@pytest.mark.parametrize(("leaning", "marked"), [(Leaning.FOR, True), (Leaning.AGAINST, False)])
def test_nothing_is_said_of_a_move_that_the_second_judge_defends(monkeypatch, leaning, marked):
    monkeypatch.setattr(second_judge, "leaning", lambda *_, **__: leaning)
    judgement = judge(turn(holding("7S 8S 7D 8D 7C")), b"", *moves("H"))
    assert judgement.mistake if marked else judgement == Judgement()


@pytest.mark.parametrize("step", ANSWERED)
def test_what_the_course_asks_for_is_never_marked(step):
    position = POSITIONS[step]
    assert not judge(turn(position.before), b"", position.answer).mistake


def test_a_ten_on_partners_sure_trick_is_not_marked_whatever_the_judges_find(monkeypatch):
    view, (ten, king) = (
        after("JH 8H", N="AS 9S TS KS 9C 8C QS JS", W="KD QD 7D TH QH KH AC JC"),
        cards("TS KS"),
    )
    hinting(monkeypatch, king)
    gains = (Gain(GainKind.MAKES, 0.9, 0.5),)
    monkeypatch.setattr(
        judging, "compare", lambda _, *pair: Comparison(*pair[:2], gains, margin=50, confirmed=True)
    )
    assert judge(view, b"", ten) == Judgement()
    assert judge(view, b"", *cards("JS")).mistake


def test_a_hint_keeps_a_convention_that_the_partner_would_leave(monkeypatch):
    (ace, jack), choose = cards("AD JH"), judging.choose
    bold = Choice(ace, Reason.SEARCH_POINTS, (ace,), jack, 30, Convention.DRAW_TRUMPS)
    monkeypatch.setattr(
        judging, "choose", lambda level, *rest: bold if level == "partner" else choose(level, *rest)
    )
    assert hint(after(""), b"").move == jack


def test_a_hint_is_no_false_call_when_another_card_will_do(monkeypatch):
    view = after("JH 8H", N="AS 9S TS KS 9C 8C QS JS", W="KD QD 7D TH QH KH AC JC")
    monkeypatch.setattr(judging, "choose", lambda *_: Choice(*cards("8C"), Reason.SEARCH_POINTS))
    assert hint(view, b"").move not in cards("8C 9C")


def test_a_raise_is_judged_even_if_the_courses_count_would_pass_a_capot():
    deal = holding("JH 9H AS AD AC 7S 7D 7C", COINCHE.with_options(high_bids=True), "")
    deal = deal.replay(moves("pass pass 230H pass"))
    assert not is_taught(turn(deal), *moves("240H pass"), Signal.DIRECT)
