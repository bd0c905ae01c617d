"""A wiring mistake stops the start."""

from dataclasses import dataclass
from importlib import import_module
from pkgutil import walk_packages

import pytest

from bot import features
from bot.application import FEATURES
from bot.features.routes import Feature, Router, Routes
from bot.messages.ids import Action
from bot.runtime.background import Background, Scheduler
from bot.runtime.services import Services, WiringError


async def handler(env, request): ...


@pytest.mark.parametrize(("kind", "name"), [("command", "start"), ("click", "deal")])
def test_a_name_is_answered_once(kind, name):
    getattr(routes := Routes(), kind)(name)(handler)
    with pytest.raises(WiringError, match=f"two handlers answer '{name}'"):
        Router([*FEATURES, Feature(object, [routes])])


def test_a_button_whose_routes_are_not_listed_is_named(monkeypatch):
    monkeypatch.setattr(Action, "names", set(Action.names))
    Routes().click("stray")(handler)
    with pytest.raises(WiringError, match="stray"):
        Router(FEATURES)


def test_every_feature_lists_all_its_routes():
    listed = [id(routes) for feature in FEATURES for routes in feature.routes]
    modules = [one.name for one in walk_packages(features.__path__, "bot.features.")]
    found = {name: getattr(import_module(name), "routes", None) for name in modules}
    assert any(isinstance(one, Routes) for one in found.values())
    assert not [
        name for name, one in found.items() if isinstance(one, Routes) and id(one) not in listed
    ]


def test_a_service_that_is_not_listed_is_not_made():
    with pytest.raises(WiringError, match="Background"):
        Services({}, [Scheduler])[Scheduler]
    assert Services({}, [Scheduler, Background])[Scheduler]


def test_a_plain_value_is_no_service():
    @dataclass
    class Env:
        limit: int = 10

    with pytest.raises(WiringError, match="int"):
        Services({}, Router([*FEATURES, Feature(Env, [])]).services)
