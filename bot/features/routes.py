"""How a feature makes itself known: its commands, buttons, events, data and kinds of table.

Each function that is registered here is handed a service for each keyword-only parameter.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, NamedTuple, TypeVar

from bot import features
from bot.delivery.request import Request
from bot.delivery.table_messages import Presenter, Presenters
from bot.events import Events
from bot.runtime.services import Services
from bot.store.personal_data import DataInventory, StoredData
from bot.store.tables import TableKind, TableKinds
from bot.table.policy import Policy

Action = Callable[..., Awaitable[None]]
"""Takes the Request, then a command's options or a button's arguments, as annotated."""
Suggest = Callable[[Request, str], Mapping[str, str]]
"""Completes what has been typed so far for an option. Returns each value by its label."""

A = TypeVar("A", bound=Callable[..., Awaitable[object]])


class Command(NamedTuple):
    action: Action
    acknowledges: bool
    """The action acknowledges by itself, at once, because its answer may be public."""
    suggestions: Mapping[str, Suggest]
    choices: Mapping[str, list[str]]
    needs_server: bool


@dataclass
class Routes:
    needs_server: bool = False
    """All its commands and buttons are refused outside the servers that have the bot."""
    commands: dict[str, Command] = field(default_factory=dict)
    clicks: dict[str, Action] = field(default_factory=dict)
    self_acknowledged: set[str] = field(default_factory=set)
    """The clicks whose action acknowledges by itself, because its answer may be a form."""
    server_clicks: set[str] = field(default_factory=set)
    """The clicks that need a server."""
    handlers: list[tuple[type, Action]] = field(default_factory=list)
    kinds: list[tuple[TableKind, Presenter]] = field(default_factory=list)
    data: list[StoredData] = field(default_factory=list)
    choices: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """By command and option, for an option to which several features add choices."""

    def command(
        self,
        name: str,
        *,
        acknowledges: bool = False,
        needs_server: bool = False,
        **suggestions: Suggest,
    ) -> Callable[[A], A]:
        """Make an action `/belote <name>`. Its names and descriptions are in the catalogue.

        "season close" is in the group `command-season`, and is named by `command-season-close`.
        """
        needs_server |= self.needs_server
        return _noting(
            lambda action: self.commands.update(
                {name: Command(action, acknowledges, suggestions, {}, needs_server)}
            )
        )

    def click(
        self, name: str, *, acknowledges: bool = False, needs_server: bool = False
    ) -> Callable[[A], A]:
        """Make an action answer the controls and forms whose id was made with this name."""
        if acknowledges:
            self.self_acknowledged.add(name)
        if needs_server or self.needs_server:
            self.server_clicks.add(name)
        return _noting(lambda action: self.clicks.update({name: action}))

    def on(self, event: type) -> Callable[[A], A]:
        return _noting(lambda handler: self.handlers.append((event, handler)))

    def table_kind(self, policy: type[Policy], presenter: Presenter) -> Callable[[A], A]:
        """Declare a kind of table, on the function that reads its policy from a stored row."""
        return _noting(lambda read: self.kinds.append((TableKind(policy, read), presenter)))

    def install(self, services: Services) -> None:
        """Connect the events, data and kinds of table to the parts beneath the features."""
        for event, handler in self.handlers:
            services[Events].on(event, partial(services.call, handler))
        for (policy, read), presenter in self.kinds:
            services[TableKinds][policy.kind] = TableKind(policy, partial(services.call, read))
            services[Presenters][policy.kind] = presenter
        for data in self.data:
            services[DataInventory].add(data)


def all_routes() -> Routes:
    """Gather the `routes` of every module of every feature."""
    gathered = Routes()
    for found in walk_packages(features.__path__, f"{features.__name__}."):
        if isinstance(routes := getattr(import_module(found.name), "routes", None), Routes):
            if taken := gathered.clicks.keys() & routes.clicks.keys():
                raise ValueError(f"two actions answer the buttons {sorted(taken)}")
            gathered.commands |= routes.commands
            gathered.clicks |= routes.clicks
            gathered.self_acknowledged |= routes.self_acknowledged
            gathered.server_clicks |= routes.server_clicks
            gathered.handlers += routes.handlers
            gathered.kinds += routes.kinds
            gathered.data += routes.data
            for key, values in routes.choices.items():
                gathered.choices.setdefault(key, []).extend(values)
    for (name, option), values in gathered.choices.items():
        command = gathered.commands[name]
        gathered.commands[name] = command._replace(choices={**command.choices, option: values})
    return gathered


def _noting(note: Callable[[Any], None]) -> Callable[[A], A]:
    def register(function: A) -> A:
        note(function)
        return function

    return register
