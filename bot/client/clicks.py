"""Routing every click by its id, so that buttons outlive the process that sent them."""

import inspect
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from bot.delivery.request import Request
from bot.features.routes import Action
from bot.client.answering import answer
from bot.errors import Refusal
from bot.messages.ids import read_id

# What SQLite can hold.
_Number = Annotated[int, Field(ge=0, lt=2**63)]
_BOUNDED: dict[object, Any] = {int: _Number, int | None: _Number}


async def route_click(request: Request, actions: Mapping[str, Action]) -> None:
    """Acknowledge a click, then run the action that its id names."""
    data: Mapping[str, Any] = request.interaction.data or {}
    name, arguments = read_id(request.custom_id) or ("", [])

    async def act() -> None:
        await request.acknowledge()
        if name not in actions:
            raise Refusal("refuse-unknown-button")
        action = actions[name]
        await action(request, **_read_arguments(action, arguments, data.get("values", ())))

    await answer(request, f"a click on {name if name in actions else 'an unknown button'}", act)


def _read_arguments(action: Action, texts: Sequence[str], chosen: Sequence[str]) -> dict[str, Any]:
    """Read an id's arguments in order. Those that an older id lacks keep their defaults.

    A menu's choice goes to the last parameter with no default, so optional ones can follow it.
    """
    kinds, required = _parameters(action)
    by_menu = required[-1:] if chosen else []
    by_id = [name for name in kinds if name not in by_menu][: len(texts)]
    try:
        given = dict(zip(by_id, texts, strict=True)) | dict(zip(by_menu, chosen, strict=True))
        if given.keys() >= set(required):
            return {name: kinds[name].validate_python(text) for name, text in given.items()}
    except ValueError:
        pass
    raise Refusal("refuse-unknown-button")


@cache
def _parameters(action: Action) -> tuple[dict[str, TypeAdapter[Any]], list[str]]:
    """Return the type of each of an action's parameters, and the names of the required ones."""
    _, *parameters = inspect.signature(action).parameters.values()
    kinds = {
        one.name: TypeAdapter(_BOUNDED.get(one.annotation, one.annotation)) for one in parameters
    }
    return kinds, [one.name for one in parameters if one.default is one.empty]
