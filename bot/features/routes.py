"""How an action makes itself known: by a command's name, or by a button's."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple, TypeVar

from bot import actions
from bot.delivery.request import Request

Action = Callable[..., Awaitable[None]]
"""Takes the Request, then a command's options or a button's arguments, as annotated."""
Suggest = Callable[[Request, str], list[str]]
"""Completes what has been typed so far for an option."""

A = TypeVar("A", bound=Action)


class Command(NamedTuple):
    action: Action
    acknowledges: bool
    """The action acknowledges by itself, at once, because its answer may be public."""
    suggestions: Mapping[str, Suggest]


@dataclass
class Routes:
    commands: dict[str, Command] = field(default_factory=dict)
    clicks: dict[str, Action] = field(default_factory=dict)

    def command(
        self, name: str, *, acknowledges: bool = False, **suggestions: Suggest
    ) -> Callable[[A], A]:
        """Make an action `/belote <name>`. Its names and descriptions are in the catalogue."""

        def register(action: A) -> A:
            self.commands[name] = Command(action, acknowledges, suggestions)
            return action

        return register

    def click(self, name: str) -> Callable[[A], A]:
        """Make an action answer the controls whose id was made with this name."""

        def register(action: A) -> A:
            self.clicks[name] = action
            return action

        return register


def all_routes() -> Routes:
    """Gather the `routes` of every module of actions."""
    gathered = Routes()
    for found in iter_modules(actions.__path__, f"{actions.__name__}."):
        if routes := getattr(import_module(found.name), "routes", None):
            if taken := gathered.clicks.keys() & routes.clicks.keys():
                raise ValueError(f"two actions answer the buttons {sorted(taken)}")
            gathered.commands |= routes.commands
            gathered.clicks |= routes.clicks
    return gathered
