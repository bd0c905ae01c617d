"""How a feature declares its commands, buttons and kinds of table.

A handler takes its feature's `Env` and the request, then a command's options or a button's
arguments. Each feature's `env.py` lists its modules' routes in a `Feature`.
"""

import inspect
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, get_type_hints, overload

from bot.delivery.request import Request
from bot.delivery.table_messages import Presenter, Presenters
from bot.messages.ids import Action
from bot.runtime.services import Services, WiringError
from bot.runtime.table import Table
from bot.store.personal_data import DataInventory, StoredData
from bot.store.tables import TableKind, TableKinds
from bot.table.policy import Policy

P = ParamSpec("P")
E = TypeVar("E")
Handler = Callable[Concatenate[E, Request, P], Awaitable[None]]
TableHandler = Callable[Concatenate[E, Request, Table, P], Awaitable[None]]
"""Its id holds a table's id, and it is given that table."""
ReadPolicy = Callable[[Any, sqlite3.Row], Awaitable[Policy]]
Suggest = Callable[[Request, str], Mapping[str, str]]
"""Completes what has been typed so far for an option. Returns each value by its label."""

H = TypeVar("H", bound=Handler[Any, ...])


class Route(NamedTuple):
    """A command or a button."""

    name: str
    handler: Handler[Any, ...]
    acknowledges: bool
    """The handler acknowledges the request itself, because its answer may be public or a form."""
    needs_server: bool
    suggestions: Mapping[str, Suggest] = {}
    env: type = object
    on_hand: bool = False
    """It only changes the hand that was clicked, whose next frame can answer it."""

    @property
    def parameters(self) -> list[inspect.Parameter]:
        """The command's options, or the button's arguments."""
        return [*inspect.signature(self.handler).parameters.values()][2:]


@dataclass
class _ClickDecorator:
    register: Callable[[Handler[Any, ...]], Action[...]]

    @overload
    def __call__(self, handler: TableHandler[E, P]) -> Action[Concatenate[int, P]]: ...
    @overload
    def __call__(self, handler: Handler[E, P]) -> Action[P]: ...
    def __call__(self, handler: Handler[Any, ...]) -> Action[...]:
        return self.register(handler)


@dataclass
class Routes:
    """Those of one module."""

    needs_server: bool = False
    """All its commands and buttons are refused outside the servers that have the bot."""
    commands: list[Route] = field(default_factory=list)
    clicks: list[Route] = field(default_factory=list)
    kinds: list[tuple[type[Policy], ReadPolicy, Presenter]] = field(default_factory=list)

    def command(
        self,
        name: str,
        *,
        acknowledges: bool = False,
        needs_server: bool = False,
        **suggestions: Suggest,
    ) -> Callable[[H], H]:
        """Make a handler `/belote <name>`. Its names and descriptions are in the catalogue.

        "season close" is in the group `command-season`, and is named by `command-season-close`.
        """

        def register(handler: H) -> H:
            in_server = needs_server or self.needs_server
            self.commands.append(Route(name, handler, acknowledges, in_server, suggestions))
            return handler

        return register

    def click(
        self,
        name: str,
        *,
        acknowledges: bool = False,
        needs_server: bool = False,
        on_hand: bool = False,
    ) -> _ClickDecorator:
        """Turn a handler into the action of a button, a menu or a form, which makes their ids."""

        def register(handler: Handler[Any, ...]) -> Action[...]:
            in_server = needs_server or self.needs_server
            self.clicks.append(Route(name, handler, acknowledges, in_server, on_hand=on_hand))
            return Action(name)

        return _ClickDecorator(register)

    @overload
    def answer(
        self, action: Action[Concatenate[int, P]], *, on_hand: bool = False
    ) -> Callable[[TableHandler[Any, P]], None]: ...
    @overload
    def answer(
        self, action: Action[P], *, on_hand: bool = False
    ) -> Callable[[Handler[Any, P]], None]: ...
    def answer(
        self, action: Action[...], *, on_hand: bool = False
    ) -> Callable[[Handler[Any, ...]], None]:
        """Handle an action of `bot.messages.ids`, whose button is shown by a lower layer."""
        return lambda handler: self.clicks.append(
            Route(action.name, handler, False, self.needs_server, on_hand=on_hand)
        )

    def table_kind(
        self, policy: type[Policy], presenter: Presenter
    ) -> Callable[[ReadPolicy], ReadPolicy]:
        """Declare a kind of table, on the function that reads its policy from a stored row."""

        def register(read: ReadPolicy) -> ReadPolicy:
            self.kinds.append((policy, read, presenter))
            return read

        return register


class Feature(NamedTuple):
    env: type
    """A dataclass of the services that it has or uses."""
    routes: Sequence[Routes]
    data: StoredData | None = None
    """Its rows that are erased with a person or a server."""
    choices: Mapping[tuple[str, str], Sequence[str]] = {}
    """What it adds to the choices of another feature's option, by command and option."""


class Router:
    """Every feature's commands and buttons, by name."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self._features = features
        modules = [(one.env, routes) for one in features for routes in one.routes]
        self.commands = _by_name(
            one._replace(env=env) for env, of in modules for one in of.commands
        )
        self.clicks = _by_name(one._replace(env=env) for env, of in modules for one in of.clicks)
        if unanswered := Action.names - self.clicks.keys():
            raise WiringError(f"no feature lists the routes that answer {sorted(unanswered)}")

    @property
    def services(self) -> list[type]:
        """Each feature's `Env`, and the services that it lists."""
        envs = [feature.env for feature in self._features]
        return [*envs, *(kind for env in envs for kind in get_type_hints(env).values())]

    def choices(self, command: str, option: str) -> list[str]:
        return [one for of in self._features for one in of.choices.get((command, option), ())]

    def install(self, services: Services) -> None:
        """Make each feature's services, and tell the lower layers of its data and its tables."""
        for feature in self._features:
            env: object = services[feature.env]
            for policy, read, presenter in (one for of in feature.routes for one in of.kinds):
                services[TableKinds][policy.kind] = TableKind(policy, partial(read, env))
                services[Presenters][policy.kind] = presenter
            if feature.data:
                services[DataInventory].add(feature.data)


def _by_name(routes: Iterable[Route]) -> dict[str, Route]:
    found: dict[str, Route] = {}
    for route in routes:
        if found.setdefault(route.name, route) is not route:
            raise WiringError(f"two handlers answer {route.name!r}")
    return found
