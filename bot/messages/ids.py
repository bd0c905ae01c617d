"""Button ids: `belote:<action>:<arguments>`. Old messages keep theirs, so none may change."""

import re
from typing import Annotated

from pydantic import PlainValidator

from bot.table.state import Progress
from engine.game.moves import Move, parse_move
from engine.game.rules import OPTIONS, Rules

_PREFIX = "belote"
# The first release's offers of a thread give the rules as four arguments.
_OLD_RULES = re.compile(r"(:(?:classic|federation|casual)):(\d+):([01]):([01])")

ClickedMove = Annotated[Move, PlainValidator(parse_move)]
"""The type of an action's parameter that an id fills with a move."""


def button_id(action: str, *arguments: int | str) -> str:
    """Make the id of a control that is not a move."""
    # The closing mark keeps it from ever ending as a move's does, in `:S` or `:pass`.
    return ":".join(map(str, (_PREFIX, action, *arguments))) + "."


def move_id(table: int, position: Progress, move: Move) -> str:
    """Make the id of a bid's or a card's button, good for one position only."""
    return f"{_PREFIX}:move:{table}:{position.deal}:{position.moves}:{move}"


def rules_argument(rules: Rules) -> str:
    """Return the rules as a button carries them: `classic-t501-d0-u1`."""
    values = ((OPTIONS[name].letter, value) for name, value in rules.options.items())
    return "-".join((rules.name, *(f"{key}{one:d}" for key, one in values if one is not None)))


def read_id(custom_id: str) -> tuple[str, list[str]] | None:
    """Return an id's action and arguments, unless it isn't one of ours."""
    match _OLD_RULES.sub(r"\1-t\2-d\3-u\4", custom_id).removesuffix(".").split(":"):
        case [prefix, action, *arguments] if prefix == _PREFIX:
            return action, arguments
    return None
