"""What would cost each test the same work again is done once."""

import gc
from functools import cache

import pytest

from bot.delivery import components


@pytest.fixture(autouse=True, scope="session")
def _emojis_drawn_once():
    with pytest.MonkeyPatch.context() as patch:
        for name, draw in components.DRAWINGS.items():
            patch.setitem(components.DRAWINGS, name, cache(draw))
        yield


def pytest_collection_finish():
    """Spare the collector from walking the libraries and the tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)
