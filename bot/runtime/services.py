"""Handing each part of the bot the other parts that it names."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from typing import Any, TypeVar, cast, get_type_hints

T = TypeVar("T")


class Services:
    """One instance of each class, made when first needed from its constructor's annotations."""

    def __init__(self, given: Mapping[type, object]) -> None:
        self._made = {**given, Services: self}

    def __getitem__(self, kind: type[T]) -> T:
        if kind not in self._made:
            needs = get_type_hints(kind.__init__)
            needs.pop("return", None)
            self._made[kind] = kind(**{name: self[one] for name, one in needs.items()})
        return cast(T, self._made[kind])

    async def call(self, function: Callable[..., Awaitable[T]], /, *given: Any, **named: Any) -> T:
        """Call a function, with a service for each of its keyword-only parameters."""
        services: dict[str, Any] = {name: self[one] for name, one in _services_of(function).items()}
        return await function(*given, **named, **services)


def plain_parameters(function: Callable[..., object]) -> list[inspect.Parameter]:
    """Return the parameters that a function's caller has to think of."""
    every = inspect.signature(function).parameters.values()
    return [one for one in every if one.kind is not one.KEYWORD_ONLY]


@cache
def _services_of(function: Callable[..., object]) -> dict[str, type]:
    every = inspect.signature(function).parameters.values()
    return {one.name: one.annotation for one in every if one.kind is one.KEYWORD_ONLY}
