import pytest

from engine.game.rules import CLASSIC
from engine.game.view import open_view
from render.table.pictures import Chart, review_picture


@pytest.fixture
def view(find):
    deal = find(CLASSIC, lambda match: match.deal.trick).deal
    return open_view(deal, deal.turn)


def test_the_better_card_stands_out_of_its_hand(view, drawn, names, french):
    better = view.legal[0]
    seen = drawn(review_picture, view, names, french, Chart((4, -31.2), 1, ()), better=better)
    assert set(seen.dimmed) == set(view.hand) - {better}
    assert "−31" in seen.words


def test_any_chart_keeps_the_size_and_shows_its_step_and_marks(view, names, french, opened):
    charts = [
        Chart((), 0, ()),
        Chart((0,), 0, (0,)),
        Chart((10, -400, 250), 0, ()),
        Chart((10, -400, 250), 1, ()),
        Chart((10, -400, 250), 1, (2,)),
        Chart((10, -400, 250), 7, (9,)),
    ]
    pictures = {review_picture(view, names, french, chart) for chart in charts}
    assert len(pictures) == len(charts)
    assert {opened(picture).size for picture in pictures} == {(800, 890)}
