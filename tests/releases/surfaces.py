"""Today's commands and command line as plain data, and what they lack of a release's."""

import inspect
import math
from enum import EnumType
from typing import get_args

import typer

from bot.cli import app


def slash_commands(world):
    """Return what the bot registered with Discord."""
    return {one["name"]: _slash(one) for one in world.env.backend.commands[None].values()}


def command_line():
    return {"belote": _command(typer.main.get_command(app))}


def breaks(released, today, path=""):
    """Yield each way in which something that could be typed then can't be now."""
    for name, old in released.items():
        where, new = f"{path} {name}".strip(), today.get(name)
        if new is None:
            yield f"{where}: gone"
            continue
        for key in ("type", "french"):
            if new.get(key) != old.get(key):
                yield f"{where}: another {key}"
        if new.get("required") and not old.get("required"):
            yield f"{where}: now required"
        if new.get("min", -math.inf) > old.get("min", -math.inf):
            yield f"{where}: a higher min"
        if new.get("max", math.inf) < old.get("max", math.inf):
            yield f"{where}: a lower max"
        for key in ("choices", "channels"):
            if key in new and key not in old:
                yield f"{where}: now limited to some {key}"
            elif key in new:
                yield from breaks(old[key], new[key], where)
        for added, part in new.get("parts", {}).items():
            if part.get("required") and added not in old.get("parts", {}):
                yield f"{where} {added}: new and required"
        yield from breaks(old.get("parts", {}), new.get("parts", {}), where)


def _slash(item):
    return _given(
        type=item.get("type"),
        french=_french(item),
        required=item.get("required") or None,
        min=item.get("min_value", item.get("min_length")),
        max=item.get("max_value", item.get("max_length")),
        choices={one["value"]: _given(french=_french(one)) for one in item.get("choices", ())},
        channels={str(kind): {} for kind in item.get("channel_types", ())},
        parts={one["name"]: _slash(one) for one in item.get("options", ())},
    )


def _french(item):
    return (item.get("name_localizations") or {}).get("fr")


def _command(command):
    parts = {name: _command(one) for name, one in getattr(command, "commands", {}).items()}
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    parts |= {
        f"argument {place}": _parameter(command, one) for place, one in enumerate(arguments, 1)
    }
    for option in (one for one in command.params if one not in arguments):
        parts |= dict.fromkeys((*option.opts, *option.secondary_opts), _parameter(command, option))
    return _given(parts=parts)


def _parameter(command, parameter):
    # From the annotation, as Typer's own classes for ranges and choices change with its releases.
    annotation = inspect.signature(command.callback).parameters[parameter.name].annotation
    kind, declared = get_args(annotation)
    enums = [one for one in (kind, *get_args(kind)) if isinstance(one, EnumType)]
    return _given(
        type="switch" if getattr(parameter, "is_flag", False) else "value",
        required=parameter.required or None,
        min=declared.min,
        max=declared.max,
        choices={one.value: {} for enum in enums for one in enum},
    )


def _given(**facts):
    return {key: value for key, value in facts.items() if value not in (None, {})}
