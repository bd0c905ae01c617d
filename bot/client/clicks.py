"""Routing every click by its id, so that buttons outlive the process that sent them."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any

import discord
from pydantic import Field, TypeAdapter

from bot.client.answering import answer
from bot.delivery.request import Request
from bot.delivery.screens import Screens
from bot.delivery.venues import require_server
from bot.errors import Refusal
from bot.features.routes import Route, Router
from bot.messages.ids import read_id
from bot.runtime.background import Background
from bot.runtime.registry import Tables
from bot.runtime.services import Services
from bot.runtime.table import Table

# What SQLite can hold.
_Number = Annotated[int, Field(ge=0, lt=2**63)]
_BOUNDED: dict[object, Any] = {int: _Number, int | None: _Number, Table: _Number}


async def route_click(services: Services, interaction: discord.Interaction, router: Router) -> None:
    """Acknowledge a click or a filled form, then run the handler that its id names."""
    data: Mapping[str, Any] = interaction.data or {}
    name, texts = read_id(data.get("custom_id", "")) or ("", [])
    route = router.clicks.get(name)
    typed = [one["component"]["value"] for one in data.get("components", ())]

    async def act(request: Request) -> None:
        if route and route.needs_server:
            require_server(request)
        if route and route.on_hand:
            request.leave_open(services[Background])
        elif not (route and route.acknowledges):
            await request.acknowledge()
        if route is None:
            raise Refusal("refuse-unknown-button")
        arguments = _read_arguments(route, texts, data.get("values", typed))
        # A parameter named `table` is given the table whose id the control carries.
        if "table" in arguments:
            request.table_id = arguments["table"]
            table = await services[Tables].find(arguments["table"], request.venue, request.user_id)
            if not table.state.venue.tokens_only:
                require_server(request)
            # Here, so that no button, present or to come, can tell a stranger anything of it.
            table.state.require_unsealed_for(request.user_id)
            arguments["table"] = table
        services[Screens].renew_token(request, arguments.get("table"))
        await route.handler(services[route.env], request, **arguments)

    subject = f"a click on {name if route else 'an unknown button'}"
    await answer(services, interaction, subject, act)


def _read_arguments(route: Route, texts: Sequence[str], chosen: Sequence[str]) -> dict[str, Any]:
    """Read an id's arguments in order. Those that it leaves out keep their defaults.

    A menu's choice or a form's text goes to the last parameter with no default, so optional ones
    can follow it.
    """
    kinds, required = _parameters(route.handler)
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
def _parameters(handler: Callable[..., object]) -> tuple[dict[str, TypeAdapter[Any]], list[str]]:
    """Return the type of each of a handler's arguments, and the names of the required ones."""
    _env, _request, *parameters = inspect.signature(handler).parameters.values()
    kinds = {
        one.name: TypeAdapter(_BOUNDED.get(one.annotation, one.annotation)) for one in parameters
    }
    return kinds, [one.name for one in parameters if one.default is one.empty]
