import itertools

import pytest


@pytest.fixture(autouse=True)
def _known_deals(monkeypatch):
    numbers = itertools.count(1001)

    class Secrets:
        @staticmethod
        def token_bytes(length):
            return next(numbers).to_bytes(length)

    monkeypatch.setattr("bot.features.duels.store.secrets", Secrets)
    monkeypatch.setattr("bot.features.league.weeks.secrets", Secrets)
