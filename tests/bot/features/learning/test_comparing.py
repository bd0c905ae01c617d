import re
from random import Random

import pytest

from bot.features.learning.commentary import (
    comparison_text,
    departure_text,
    readers_own,
    someone_elses,
)
from bot.languages import CODES, language
from engine.coaching.comparison import Comparison
from engine.coaching.gains import Gain, GainKind
from engine.game.rules import CLASSIC, COINCHE
from engine.game.view import view_of
from engine.players import Convention
from tests.engine.positions import cards, moves, random_deal

VIEW = view_of(random_deal(COINCHE, Random(1))[0], None)


def told(code, pair, *gains, own=True):
    say, whose = language(code), readers_own if own else someone_elses
    text = comparison_text(say, VIEW, Comparison(*moves(pair), gains), whose(say))
    return text.replace("\ufe0e", "").replace("\u00a0", " ")


@pytest.mark.parametrize("code", CODES)
def test_each_gain_has_a_sentence_of_its_own_and_each_frequency_is_an_estimate(code):
    figures = (0.8, 0.5, *cards("TD"), 11, 2, Convention.DRAW_TRUMPS)
    sentences = [told(code, "AS 7S", Gain(kind, *figures)) for kind in GainKind]
    assert len(set(sentences)) == len(GainKind)
    for sentence in sentences:
        assert re.fullmatch(r"[A-ZÀ].+\.", sentence), sentence
        assert not re.search(r"(?<!about )(?<!environ )8 (times|fois)", sentence), sentence
        assert not re.search(r"\b(de|à) le\b|\bque (A|a)", sentence), sentence


def test_the_eleven_points_and_the_contract_are_told_as_a_player_would():
    gains = Gain(GainKind.LOADS, points=11), Gain(GainKind.MAKES, 0.81, 0.48)
    assert told("en", "AS 7S", *gains) == (
        "The A♠ puts 11 points on a safe trick, where the 7♠ puts none."
        " The contract is made about 8 times in 10, against 5 in 10 with the 7♠."
    )
    assert told("fr", "AS 7S", *gains) == (
        "L’A♠ met 11 points dans un pli assuré, alors que le 7♠ n’en met aucun."
        " Le contrat passe environ 8 fois sur 10, contre 5 fois sur 10 avec le 7♠."
    )


def test_no_estimate_is_told_as_a_certainty_and_a_side_is_someones():
    gain = Gain(GainKind.LAST_TRICK, 1, 0)
    assert told("fr", "7S QS", gain, own=False) == (
        "Son équipe fait le dix de der presque à tous les coups, et presque jamais avec la D♠."
    )
    assert told("fr", "pass 90H", Gain(GainKind.BID_FALLS, 0.62)) == (
        "En disant 90♥, ton équipe chute environ 6 fois sur 10."
    )


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("kind", [GainKind.SHUTS_OUT, GainKind.LETS_THEM_FALL])
def test_the_opponents_chance_of_a_contract_is_compared_only_in_an_auction(code, kind):
    say, comparison = language(code), Comparison(*moves("H pass"), (Gain(kind, 0.6, 0.0),))
    turned = view_of(random_deal(CLASSIC, Random(1))[0], None)
    short, full = (
        comparison_text(say, one, comparison, readers_own(say)) for one in (turned, VIEW)
    )
    assert say("odds-against", count=0) in full
    assert short.endswith(say("odds-about", count=6) + ".")


@pytest.mark.parametrize("code", CODES)
def test_a_convention_that_is_left_is_named_with_what_that_gains(code):
    say, gains = language(code), (Gain(GainKind.BEATS, 0.6, 0.2),)
    texts = {
        departure_text(say, VIEW, Comparison(*cards("AS 7S"), gains, one, confirmed=True))
        for one in Convention
    }
    assert len(texts) == len(Convention)
    assert all("convention" in text and re.search(r"6 \w+ \w+ 10", text) for text in texts)


def test_a_departure_that_the_judges_do_not_confirm_claims_no_gain():
    gains = (Gain(GainKind.BEATS, 0.6, 0.2),)
    assert departure_text(language("en"), VIEW, Comparison(*cards("AS 7S"), gains)) == ""
    left = Comparison(*cards("AS 7S"), gains, Convention.DRAW_TRUMPS)
    text = departure_text(language("en"), VIEW, left)
    assert text.startswith("By convention") and "in 10" not in text
