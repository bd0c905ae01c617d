import re
from collections import Counter
from hashlib import sha256
from itertools import pairwise
from math import sqrt
from pathlib import Path

import pytest

from engine.game.cards import PACK
from engine.game.seed import Seed

DOC = Path(__file__).parents[3] / "docs" / "records.md"
SEED = Seed(bytes(range(32)))
DECKS = {
    1: "KH KD JS QC QD AS 8C TD JD 8S TC QH TH 7D 7C KS "
    "8H AD 7S AH 8D TS 9S 9C KC JH 9D AC 9H JC 7H QS",
    2: "KD AH AC QC 8C 8S TS AD QD 8H 7D 9C KC JH JD 9S "
    "TH 9D QS KH TC QH 9H JS KS TD JC 7H 8D 7C 7S AS",
    300: "JS KH QH 7C 9C TD JD AH AC 9H AD TS 9D JH 7D JC "
    "QS 7H 7S 9S 8C TC KS QC KD 8H 8D KC 8S QD TH AS",
}


def numbered_seeds(many):
    return [Seed(sha256(str(number).encode()).digest()) for number in range(many)]


def spelt(deck):
    return " ".join(map(str, deck))


def test_what_a_seed_gives_never_changes():
    assert SEED.hash == "ab30de0479ff9d12210f1354babe428a90dae810096645b8d2c95c8a4d174fa8"
    assert SEED.key.hex() == "3a341ec0724f4310a36fe17fc06e82233f3bd28a8180239cc6633f5dc86999dc"
    assert SEED.first_dealer == "W"
    assert {number: spelt(SEED.deck(number)) for number in DECKS} == DECKS


def test_the_docs_give_those_test_vectors():
    doc = DOC.read_text("utf-8")
    assert all(value in doc for value in (SEED.secret.hex(), SEED.hash, *DECKS.values()))


def test_the_checker_in_the_docs_deals_the_same_cards():
    checker = {}
    exec(re.search(r"```python\n(.*?)```", DOC.read_text("utf-8"), re.DOTALL)[1], checker)
    for number, seed in enumerate(numbered_seeds(300), 1):
        assert checker["published_hash"](seed.secret) == seed.hash
        assert checker["dealer"](seed.secret, 1, clockwise=False) == seed.first_dealer
        assert checker["deck"](seed.secret, number) == spelt(seed.deck(number))


@pytest.fixture(scope="module")
def decks():
    return [seed.deck(number) for seed in numbered_seeds(800) for number in range(1, 21)]


def assert_even(observations, cells):
    """Pearson's test, which a fair draw fails far less than once in a thousand."""
    counts = Counter(observations)
    expected = counts.total() / cells
    chi_square = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == cells
    assert chi_square < cells + 5 * sqrt(2 * cells)


def test_every_card_is_equally_likely_in_every_place(decks):
    assert_even((placed for deck in decks for placed in enumerate(deck)), 32 * 32)


def test_every_card_is_equally_likely_to_follow_every_other(decks):
    assert_even((pair for deck in decks for pair in pairwise(deck)), 32 * 31)


def test_a_deck_tells_nothing_of_the_next(decks):
    assert_even(((one[0], other[0]) for one, other in pairwise(decks)), 32 * 32)


def test_no_byte_value_favours_a_place(monkeypatch):
    # Bias from `byte % 31` is too slight for the counts above, so try every byte as second draw.
    places = Counter()
    for byte in range(256):
        monkeypatch.setattr(Seed, "_stream", lambda *_, byte=byte: iter([31, byte, *[0] * 30]))
        places[SEED.deck(1)[30]] += 1
    # The eight skipped bytes fall through to the zero that follows them.
    assert places == {PACK[0]: 8 + 8} | dict.fromkeys(PACK[1:31], 8)


def test_the_first_dealer_is_drawn_by_lot():
    assert_even((seed.first_dealer for seed in numbered_seeds(4000)), 4)


def test_a_seed_is_256_bits_and_never_printed():
    assert repr(SEED) == "Seed()"
    with pytest.raises(ValueError, match="32 bytes"):
        Seed(bytes(31))
