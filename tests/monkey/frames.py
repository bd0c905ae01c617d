"""What a message showed at one moment."""

from dataclasses import dataclass
from functools import cached_property

from simcord.components import walk_components

from tests.monkey.internals import LANGUAGES, read_caption

_BUTTON, _MENU, _MEMBERS, _TEXT, _GALLERY = 2, 3, 5, 10, 12
# Any other id that starts with a number starts with its table's.
_OF_NO_TABLE = {
    "history",
    "erase",
    "four-colours",
    "pictures",
    "mod-log",
    "mod-member",
    "mod-void",
    "mod-undo",
    "puzzle-answer",
}
_OF_A_TOURNAMENT = ("tournament-", "compare")


@dataclass(frozen=True)
class Control:
    """An enabled button, or a menu with its values."""

    id: str
    values: tuple[str, ...] = ()
    of_members: bool = False
    """A menu that Discord fills with the server's members."""

    @cached_property
    def action(self):
        return self.id.removesuffix(".").split(":")[1]

    @cached_property
    def arguments(self):
        return self.id.removesuffix(".").split(":")[2:]

    @cached_property
    def table(self):
        first = self.arguments[0] if self.arguments else ""
        other = self.action in _OF_NO_TABLE or self.action.startswith(_OF_A_TOURNAMENT)
        return int(first) if first.isdigit() and not other else None


class Frame:
    def __init__(self, message, files, asked_about):
        """`asked_about` is the table of the click that the message answers, if any."""
        parts = list(walk_components(message.components))
        pressable = [part for part in parts if "custom_id" in part]
        options = [option for part in parts if part["type"] == _MENU for option in part["options"]]
        images = [item for part in parts if part["type"] == _GALLERY for item in part["items"]]
        texts = (part["content"] for part in parts if part["type"] == _TEXT)
        self.id, self.channel_id = message.id, message.channel_id
        self.reader = (
            int(message.interaction_metadata["user"]["id"]) if message.is_ephemeral else None
        )
        """The only person who sees it, unless it is public."""
        self.pings = list(message.ping_user_ids)
        self.text = "\n".join(filter(None, (message.content, *texts))).replace("\u200b", "")
        self.alt = "\n".join(image.get("description") or "" for image in images)
        self.labels = "\n".join(
            f"{one.get('label', '')} {one.get('description', '')}" for one in (*pressable, *options)
        )
        self.ids = [part["custom_id"] for part in pressable] + [one["value"] for one in options]
        """Those of disabled buttons too, and the values of menus."""
        self.controls = [
            Control(
                part["custom_id"],
                tuple(one["value"] for one in part.get("options", ())),
                part["type"] == _MEMBERS,
            )
            for part in pressable
            if not part.get("disabled")
        ]
        self.chosen = [one["value"] for one in options if one.get("default")]
        self.files = files
        self.caption = next(filter(None, map(read_caption, files)), {})
        tables = {control.table for control in self.controls} - {None}
        self.table = tables.pop() if len(tables) == 1 else asked_about

    def __str__(self):
        return f"{'private' if self.reader else 'public'} message {self.text[:70]!r}"

    @property
    def looks(self):
        return self.text, self.alt, self.labels, self.controls

    @cached_property
    def is_hand(self):
        return bool(self.reader and self.offers("refresh", "stand-up"))

    def offers(self, *actions):
        return [control for control in self.controls if control.action in actions]

    def says(self, key):
        """Tell whether it holds a phrase of the catalogue that takes no values, in any language."""
        return any(say(key) in self.text for say in LANGUAGES)
