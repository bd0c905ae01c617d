"""The ids of buttons, menus and forms: `belote:<action>:<arguments>`."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, ClassVar, Generic, ParamSpec

from pydantic import PlainValidator

from bot.table.state import Progress
from engine.game.moves import Move, parse_move
from engine.game.rules import OPTIONS, Rules

P = ParamSpec("P")

_PREFIX = "belote"

ClickedMove = Annotated[Move, PlainValidator(parse_move)]
"""The type of a handler's parameter that an id fills with a move."""
CHOSEN: Any = None
"""Stands in an id for the argument that a menu's choice, or a form's text, will fill."""


@dataclass(frozen=True)
class Action(Generic[P]):
    """What a control does. `P` is its handler's arguments, so mypy checks those of each id."""

    name: str
    names: ClassVar[set[str]] = set()
    """Of every action that exists, so that the start can check that each has a handler."""

    def __post_init__(self) -> None:
        self.names.add(self.name)

    def id(self, *arguments: P.args, **named: P.kwargs) -> str:
        """Make an id. Give the arguments in the handler's order, named or not."""
        given = [one for one in (*arguments, *named.values()) if one is not None]
        texts = (f"{one:g}" if isinstance(one, bool | float) else str(one) for one in given)
        # The closing mark keeps it from ever ending as a move's does, in `:S` or `:pass`.
        return ":".join((_PREFIX, self.name, *texts)) + "."


# These are shown by a layer or a module that their handlers import, so they are declared here.
MOVE: Action[[int, int, int, Move]] = Action("move")
ACCEPT_SEAT: Action[[int]] = Action("accept-seat")
ADMIT: Action[[int, int, int]] = Action("admit")
AGREEMENT: Action[[]] = Action("agreement")
ASK_CHANNEL: Action[[int, int, int]] = Action("ask-channel")
CREATE_CALL_ROLE: Action[[]] = Action("create-call-role")
DECLINE: Action[[int, int, int]] = Action("decline")
DECLINE_SEAT: Action[[int]] = Action("decline-seat")
DOWNLOAD: Action[[int]] = Action("download")
HAND: Action[[int]] = Action("hand")
HOST: Action[[int]] = Action("host")
NO_CALL_ROLE: Action[[]] = Action("no-call-role")
PLAYER_CALLS: Action[[bool | None]] = Action("player-calls")
POST_PODIUM: Action[[date]] = Action("post-podium")
REFRESH: Action[[int]] = Action("refresh")
RETRY: Action[[int, int, int]] = Action("retry")
REVIEW_DEAL: Action[[int, int]] = Action("review-deal")
SAVE_RULES: Action[[str]] = Action("save-rules")
SHOW_TABLE: Action[[int]] = Action("show-table")
SIT: Action[[int]] = Action("sit")


def move_id(table: int, position: Progress, move: Move) -> str:
    """Make the id of a bid's or a card's button, good for one position only."""
    return f"{_PREFIX}:{MOVE.name}:{table}:{position.deal}:{position.moves}:{move}"


def played_id(place: int) -> str:
    """Make the id of a card that has been played. It is disabled, so it has no handler."""
    return f"{_PREFIX}:played:{place}."


def rules_argument(rules: Rules) -> str:
    """Return the rules as a button carries them: `classic-t501-d0-u1`."""
    values = (
        f"{OPTIONS[name].letter}{option_number(name, value)}"
        for name, value in rules.options.items()
        if value is not None
    )
    return "-".join((rules.name, *values))


def option_number(name: str, value: int | str) -> int:
    """Return an option's value as a control carries it. A choice's is its place in the list."""
    return OPTIONS[name].choices.index(value) if isinstance(value, str) else int(value)


def read_id(custom_id: str) -> tuple[str, list[str]] | None:
    """Return an id's action and arguments, unless it isn't one of ours."""
    match custom_id.removesuffix(".").split(":"):
        case [prefix, action, *arguments] if prefix == _PREFIX:
            return action, arguments
    return None
