"""What would cost each test the same work again is done once."""

import gc
from functools import cache

import pytest

from bot import player_cache
from bot.delivery import components


@pytest.fixture(autouse=True, scope="session")
def _emojis_drawn_once():
    with pytest.MonkeyPatch.context() as patch:
        for name, draw in components.DRAWINGS.items():
            patch.setitem(components.DRAWINGS, name, cache(draw))
        yield


@pytest.fixture(autouse=True, scope="session")
def _players_compiled_before_a_start():
    """No table waits for its computers, even just after an edit to them."""

    @cache
    def load_at_start():
        player_cache.compile_all()
        return []

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(player_cache, "load_at_start", load_at_start)
        yield


def pytest_collection_finish():
    """Spare the collector from walking the libraries and the tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
