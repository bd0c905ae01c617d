import random
from io import BytesIO
from itertools import count

import pytest
from PIL import Image

from bot.languages import language
from engine.game.match import Match
from engine.game.moves import PASS
from engine.game.seats import Seat
from engine.game.seed import Seed
from render import Nameplate, Style
from render.art import deck
from render.drawing import canvas


def positions(rules, number):
    match, chance = Match.start(rules, Seed(number.to_bytes(32))), random.Random(number)
    while True:
        yield match
        if match.winners:
            return
        if match.deal.over:
            match = match.next_deal()
        elif not match.deal.contract and chance.random() < 0.7:
            match = match.play(PASS)
        else:
            match = match.play(chance.choice(match.deal.legal))


@pytest.fixture
def play():
    """Yield each position of a seeded match, played at random."""
    return positions


@pytest.fixture
def find():
    """Find the first position, in seeded matches, that meets a condition."""
    return lambda rules, wanted: next(
        match for number in count() for match in positions(rules, number) if wanted(match)
    )


@pytest.fixture
def french():
    return Style(language("fr"))


@pytest.fixture
def english():
    return Style(language("en"))


@pytest.fixture
def names():
    return {
        Seat.SOUTH: Nameplate("Amélie"),
        Seat.NORTH: Nameplate("Marius", computer=True),
        Seat.WEST: Nameplate("Basile"),
        Seat.EAST: Nameplate("Zoé"),
    }


@pytest.fixture
def opened():
    return lambda picture: Image.open(BytesIO(picture.data))


class Drawn:
    """The words and cards that went onto a picture, with their places."""

    def __init__(self):
        self.words, self.at, self.faces, self.small_faces, self.dimmed = [], {}, [], [], []


@pytest.fixture
def drawn(monkeypatch):
    """Call a picture function, and return what it drew."""
    log, sprites = [], {}
    text, put = canvas.Canvas.text, canvas.Canvas.put

    def note_text(self, words, x, y, *rest, **options):
        log[-1].words.append(words)
        log[-1].at[words] = x, y
        return text(self, words, x, y, *rest, **options)

    def note_sprite(self, sprite, x, y, *rest):
        if noted := sprites.get(id(sprite)):
            _, kind, card, dim = noted
            getattr(log[-1], kind).append(card)
            log[-1].dimmed += [card] * dim
            log[-1].at[card] = x, y
        put(self, sprite, x, y, *rest)

    def watch(name, kind):
        draw = getattr(deck, name)

        def note_card(card, index, colour, width, dim):
            sprite = draw(card, index, colour, width, dim)
            sprites[id(sprite)] = sprite, kind, card, dim
            return sprite

        monkeypatch.setattr(deck, name, note_card)

    watch("_face", "faces")
    watch("_small_face", "small_faces")
    monkeypatch.setattr(canvas.Canvas, "text", note_text)
    monkeypatch.setattr(canvas.Canvas, "put", note_sprite)

    def record(picture, *arguments, **options):
        log.append(Drawn())
        picture(*arguments, **options)
        return log[-1]

    return record
