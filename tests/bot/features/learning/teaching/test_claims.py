"""Every sentence that teaches is true of the cards, over thousands of deals under every rule set.

TEACHING_DEALS=20000 adds a longer run on other deals, in which every check must also be reached.
"""

import os
from collections import Counter
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from fluent.syntax import FluentParser, ast

from engine.coaching import card_claims, readings
from engine.coaching.card_claims import CardFacts
from engine.coaching.prospects import Outlook
from engine.game.cards import PACK
from engine.game.rules import RULE_SETS
from engine.players import Signal
from tests.bot.features.learning.teaching.games import Game, with_house_rules
from tests.bot.features.learning.teaching.hearing import (
    CHECKS,
    LABELS,
    SPEAKERS,
    Hearing,
    Recorder,
    catalogue_part,
)

MODULES = [
    import_module(f"tests.bot.features.learning.teaching.{path.stem}")
    for path in sorted(Path(__file__).parent.glob("checks_*.py"))
]
DEALS = 200
"""For each rule set, in each of two halves."""
LONG_RUN = int(os.environ.get("TEACHING_DEALS", "0"))


@cache
def taught():
    texts = (catalogue_part(title) for module in MODULES for title in module.CATALOGUES)
    entries = (one for text in texts for one in FluentParser().parse(text).body)
    return {entry.id.name for entry in entries if isinstance(entry, ast.Message)}


def heard_in(rule_sets, deals, seed, speakers=SPEAKERS, enough=lambda hearing: False):
    hearing = Hearing(Recorder(), taught())
    for number in range(deals):
        random = Random(f"{seed} {number}")
        rules = rule_sets[number % len(rule_sets)]
        game = Game(with_house_rules(rules, random) if random.random() < 0.5 else rules, random)
        for speak, share in speakers:
            for said, scene in speak(hearing.say, game, random) if random.random() < share else ():
                hearing.hear(said, scene)
        if enough(hearing):
            break
    return hearing


def false_keys(hearing):
    return Counter(fault[0] for fault in hearing.faults)


def assert_all_true(hearing):
    examples = {fault[0]: fault for fault in hearing.faults}
    if examples:
        pytest.fail("\n".join(map(str, (false_keys(hearing), *examples.values()))), pytrace=False)


def test_every_teaching_phrase_has_a_check_or_claims_nothing():
    assert sorted(taught() ^ {*CHECKS, *LABELS}) == []
    assert sorted(LABELS & CHECKS.keys()) == []


@pytest.mark.parametrize("half", [1, 2])
@pytest.mark.parametrize("name", RULE_SETS)
def test_all_that_is_said_is_true(name, half):
    hearing = heard_in([RULE_SETS[name]], DEALS, f"{name} {half}")
    assert_all_true(hearing)
    assert hearing.heard.total() > 5 * DEALS
    assert len(hearing.heard) > 100


@pytest.mark.skipif(not LONG_RUN, reason="set TEACHING_DEALS")
def test_in_a_long_run_all_is_true_and_every_check_is_reached():
    hearing = heard_in(list(RULE_SETS.values()), LONG_RUN, "long")
    print(f"{hearing.heard.total()} phrases; the rarest: {hearing.heard.most_common()[-8:]}")
    assert_all_true(hearing)
    rare = {key for module in MODULES for key in getattr(module, "RARE", ())}
    assert sorted(CHECKS.keys() - hearing.heard.keys() - rare) == []


def _blind_to_ruffs(monkeypatch):
    weigh = card_claims.prospects

    def hopeful(*known):
        leads = known[0].trick is None
        hope = {"outlook": Outlook.UNLESS_TRUMPED} if leads else {}
        return [replace(one, **hope) for one in weigh(*known)]

    monkeypatch.setattr(card_claims, "prospects", hopeful)


def _blind_to_higher_trumps(monkeypatch):
    above = CardFacts.above
    monkeypatch.setattr(CardFacts, "above", lambda it, card: () if it.is_trump else above(it, card))


def _every_suit_ruled_out(monkeypatch):
    monkeypatch.setattr(readings, "ruled_out", lambda *_: frozenset(PACK))


def _deaf_to_the_agreement(monkeypatch):
    asks_for = readings.asks_for
    monkeypatch.setattr(readings, "asks_for", lambda _, *rest: asks_for(Signal.DIRECT, *rest))


@pytest.mark.parametrize(
    ("plant", "speaker", "key"),
    [
        (_blind_to_ruffs, "reasons", "reason-cash-master"),
        (_blind_to_higher_trumps, "reasons", "reason-draw-trumps"),
        (_every_suit_ruled_out, "tricks_face_up", "shows-void-no-trumps"),
        (_deaf_to_the_agreement, "tricks_face_up", "shows-call"),
    ],
)
def test_a_false_sentence_is_caught(monkeypatch, plant, speaker, key):
    plant(monkeypatch)
    speakers = [(speak, 1) for speak, _ in SPEAKERS if speak.__name__ == speaker] * 8
    rules = [RULE_SETS["classic"]]
    hearing = heard_in(rules, 100, "planted", speakers, lambda so_far: key in false_keys(so_far))
    assert key in false_keys(hearing)


def test_a_teaching_phrase_with_no_check_is_caught():
    hearing = Hearing(Recorder(), {"reason-new"})
    scene = Game(RULE_SETS["classic"], Random(1)).scene(0)
    hearing.hear(hearing.say("hint-pass", reason=hearing.say("reason-new")), scene)
    assert hearing.faults == [("reason-new", "has no check")]
