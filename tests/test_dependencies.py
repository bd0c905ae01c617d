"""A fresh install gets the versions that were tested."""

import tomllib
from importlib.metadata import requires, version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

TEXT = (Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8")
PYPROJECT = tomllib.loads(TEXT)
PROJECT = PYPROJECT["project"]
DIRECT = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["demo"]]
PINS = list(map(Requirement, PYPROJECT["tool"]["uv"]["constraint-dependencies"]))


def applying(texts, extras=()):
    return [
        one
        for one in map(Requirement, texts)
        if not one.marker or any(one.marker.evaluate({"extra": extra}) for extra in ("", *extras))
    ]


def needed_by(requirements):
    for one in requirements:
        yield one
        yield from needed_by(applying(requires(one.name) or (), one.extras))


def test_every_package_that_is_needed_is_pinned_at_the_version_under_test():
    pins = {one.name: str(one.specifier) for one in applying(map(str, PINS))}
    needed = list(needed_by(applying(PYPROJECT["dependency-groups"]["dev"])))
    names = {canonicalize_name(one.name) for one in needed} - {PROJECT["name"]}

    assert {"llvmlite", "linkify-it-py"} <= names
    assert {name: pins.get(name) for name in names} == {
        name: f"=={version(name)}" for name in names
    }


@pytest.mark.parametrize("text", [one for one in DIRECT if not one.startswith("tzdata")])
def test_a_range_stops_before_the_next_release_that_may_break_it(text):
    requirement = Requirement(text)
    [floor] = (Version(one.version) for one in requirement.specifier if one.operator != "<")
    breaking = f"{floor.major + 1}" if floor.major else f"0.{floor.minor + 1}"

    assert not requirement.specifier.contains(breaking)


def test_the_pins_name_no_index():
    assert "://" not in TEXT
