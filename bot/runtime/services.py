"""The one instance of each service."""

from collections.abc import Iterable, Mapping
from typing import TypeVar, cast, get_type_hints

T = TypeVar("T")


class WiringError(Exception):
    """A service, a command or a button is declared wrongly. It stops the start."""


class Services:
    """Makes each listed class once, giving its constructor the services that it annotates."""

    def __init__(self, given: Mapping[type, object], listed: Iterable[type]) -> None:
        self._made = dict(given)
        self._listed = set(listed) - set(given)
        if foreign := [one for one in self._listed if not one.__module__.startswith("bot.")]:
            raise WiringError(f"not services: {foreign}")

    def __getitem__(self, kind: type[T]) -> T:
        if kind not in self._made:
            if kind not in self._listed:
                raise WiringError(f"{kind} is in neither an Env nor the shared services")
            needs = get_type_hints(kind.__init__)
            needs.pop("return", None)
            self._made[kind] = kind(**{name: self[one] for name, one in needs.items()})
        return cast(T, self._made[kind])
