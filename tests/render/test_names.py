import pytest

from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from render import Nameplate
from render.drawing import lettering
from render.names import fitted_apart, legible, name_of
from render.table.pictures import lobby_picture


@pytest.mark.parametrize("name", ["Éloïse", "Nguyễn Thị", "Дмитрий", "Σοφία", "Łukasz_99", ":-)"])
def test_a_name_keeps_its_accents_and_script(name, french):
    assert name_of(Nameplate(name), french) == name


@pytest.mark.parametrize("name", ["李雷", "Li 雷", "🎉🎉", "", "\u3164", "\u202e\u200b", "\u0301"])
def test_a_name_that_cannot_be_drawn_falls_back_to_the_username(name, french):
    assert name_of(Nameplate(name, "lilei"), french) == "lilei"


def test_with_no_drawable_username_either_a_plain_word_stands_in(french):
    assert name_of(Nameplate("李雷", "雷"), french) == "Joueur"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Ada 🎉", "Ada"),
        ("𝓐𝓭𝓪", "Ada"),
        ("\u202eAda\u202c\x00\ud800", "Ada"),
        ("Ada\n\tKing", "Ada King"),
        ("Zoe\u0301", "Zoé"),
        ("x" + "\u0301" * 50 + "y", "x\u0301\u0301y"),
    ],
)
def test_ornaments_and_control_characters_are_left_out(name, expected, french):
    assert name_of(Nameplate(name, "other"), french) == expected


@pytest.mark.parametrize("name", ["محمد علي", "שרה"])
@pytest.mark.parametrize("raqm", [True, False])
def test_right_to_left_names_are_drawn_only_with_raqm(name, raqm, french, monkeypatch):
    monkeypatch.setattr(lettering, "can_shape", lambda: raqm)
    assert name_of(Nameplate(name, "user"), french) == (name if raqm else "user")


def test_a_long_name_is_cut_to_fit(french):
    (name,) = fitted_apart([Nameplate("W" * 500)], french, 28, 160)
    assert name.endswith("W…")
    assert lettering.lettering(name, 28, 160).width <= 160


def test_a_caption_loses_only_the_words_that_cannot_be_drawn():
    assert legible("Classement 李雷 du jour") == "Classement du jour"


def test_a_fallback_looks_just_like_the_username(french):
    fallen, plain = Nameplate("李雷", "lilei"), Nameplate("lilei")
    pictures = {lobby_picture(CLASSIC, {Seat.SOUTH: plate}, french) for plate in (fallen, plain)}
    assert len(pictures) == 1
