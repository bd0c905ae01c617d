"""Check a message's components, and collect what they show."""

import unicodedata

from tests.loopback.faults import Invalid, check_length
from tests.loopback.messages import COMPONENTS_V2, Control

ROW, BUTTON, SELECT, SECTION, TEXT, THUMBNAIL, GALLERY, FILE = 1, 2, 3, 9, 10, 11, 12, 13
SEPARATOR, CONTAINER = 14, 17
SELECTS = {SELECT, 5, 6, 7, 8}
IN_CONTAINER = {ROW, SECTION, TEXT, GALLERY, FILE, SEPARATOR}
LINK = 5


class Layout:
    """One walk over a Version's components, which fills in its texts and controls."""

    def __init__(self, loopback, version):
        self.loopback = loopback
        self.version = version
        self.nodes = []
        self.shown_files = set()

    def check(self):
        version = self.version
        if version.flags & COMPONENTS_V2:
            self._children("components", version.components, IN_CONTAINER | {CONTAINER}, 0, 40)
        else:
            self._children("components", version.components, {ROW}, 0, 5)
        if len(self.nodes) > 40:
            raise Invalid("components", "Total number of components cannot exceed 40")
        if sum(map(len, version.texts)) > 4000:
            raise Invalid("components", "Displayable text size exceeds maximum size of 4000")
        if len({control.custom_id for control in version.controls}) < len(version.controls):
            raise Invalid("components", "Component custom id cannot be duplicated")
        ids = [node["id"] for node in self.nodes if node.get("id")]
        if len(set(ids)) < len(ids):
            raise Invalid("components", "Component id cannot be duplicated")
        free = (number for number in range(1, 82) if number not in ids)
        for node in self.nodes:
            node["id"] = node.get("id") or next(free)

    def _children(self, path, nodes, kinds, least, most):
        check_length(path, nodes, least, most, list)
        for index, node in enumerate(nodes):
            self._node(f"{path}.{index}", node, kinds)

    def _node(self, path, node, kinds):
        kind = node.get("type") if isinstance(node, dict) else None
        if kind not in kinds:
            raise Invalid(f"{path}.type", f"Value must be one of {sorted(kinds)}.")
        self.nodes.append(node)
        children = node.get("components")
        if kind == BUTTON:
            self._button(path, node)
        elif kind == TEXT:
            check_length(f"{path}.content", _trimmed(node.get("content")), 1, 4000)
            self.version.texts.append(node["content"])
        elif kind == ROW:
            self._children(f"{path}.components", children, SELECTS | {BUTTON}, 1, 5)
            if len(children) > 1 and any(child["type"] != BUTTON for child in children):
                raise Invalid(f"{path}.components", "A select menu takes a whole row.")
        elif kind == CONTAINER:
            self._children(f"{path}.components", children, IN_CONTAINER, 1, 40)
            if not 0 <= (node.get("accent_color") or 0) <= 0xFFFFFF:
                raise Invalid(f"{path}.accent_color", "Not a colour.")
        elif kind == SECTION:
            self._children(f"{path}.components", children, {TEXT}, 1, 3)
            self._node(f"{path}.accessory", node.get("accessory"), {BUTTON, THUMBNAIL})
        elif kind == GALLERY:
            check_length(f"{path}.items", node.get("items"), 1, 10, list)
            for index, item in enumerate(node["items"]):
                self._media(f"{path}.items.{index}", item, "media")
        elif kind in (THUMBNAIL, FILE):
            self._media(path, node, "file" if kind == FILE else "media")
        elif kind in SELECTS:
            self._select(path, node)

    def _button(self, path, node):
        label, style = node.get("label") or "", node.get("style")
        check_length(f"{path}.label", label, 0, 80)
        emoji = self._emoji(path, node)
        if not label.strip() and not emoji:
            raise Invalid(f"{path}.label", "This field is required")
        if style not in range(1, 6):
            raise Invalid(f"{path}.style", "Not a button style.")
        if node.get("custom_id" if style == LINK else "url"):
            raise Invalid(path, "A link button has a url, and any other a custom id.")
        if style == LINK:
            check_length(f"{path}.url", node.get("url"), 1, 512)
            return
        check_length(f"{path}.custom_id", node.get("custom_id"), 1, 100)
        disabled = bool(node.get("disabled"))
        self.version.controls.append(Control(node["custom_id"], label, disabled, emoji))

    def _select(self, path, node):
        label, options = node.get("placeholder") or "", node.get("options", [])
        check_length(f"{path}.custom_id", node.get("custom_id"), 1, 100)
        check_length(f"{path}.placeholder", label, 0, 150)
        if node["type"] == SELECT:
            check_length(f"{path}.options", options, max(node.get("max_values", 1), 1), 25, list)
        for index, option in enumerate(options):
            where = f"{path}.options.{index}"
            check_length(f"{where}.label", option.get("label"), 1, 100)
            check_length(f"{where}.value", option.get("value"), 1, 100)
            check_length(f"{where}.description", option.get("description") or "", 0, 100)
            self._emoji(where, option)
        values = tuple(option["value"] for option in options)
        if len(set(values)) < len(values):
            raise Invalid(f"{path}.options", "The specified option value is already used")
        if sum(bool(option.get("default")) for option in options) > node.get("max_values", 1):
            raise Invalid(f"{path}.options", "Too many default values.")
        disabled = bool(node.get("disabled"))
        control = Control(node["custom_id"], label, disabled, None, node["type"], values)
        self.version.controls.append(control)

    def _emoji(self, path, node):
        if not (emoji := node.get("emoji")):
            return None
        if emoji.get("id"):
            name = self.loopback.emojis.get(int(emoji["id"]))
            if name and not self.loopback.faults.rejects_emoji(name, "use"):
                return name
            field, violation = "id", not name
        elif _could_be_emoji(emoji.get("name") or ""):
            return emoji["name"]
        else:
            field, violation = "name", True
        kind = "COMPONENT_INVALID_EMOJI"
        raise Invalid(f"{path}.emoji.{field}", "Invalid emoji", kind=kind, violation=violation)

    def _media(self, path, node, key):
        if description := node.get("description"):
            check_length(f"{path}.description", description, 1, 1024)
            self.version.alt_texts.append(description)
        url = (node.get(key) or {}).get("url", "")
        if key == "media" and url.startswith(("http://", "https://")):
            return
        for attachment in self.version.attachments:
            if url == f"attachment://{attachment.filename}":
                if key == "media" and not attachment.is_picture:
                    raise Invalid(f"{path}.media.url", f"{attachment.filename} is not a picture.")
                self.shown_files.add(attachment.filename)
                node[key]["attachment_id"] = attachment.id
                return
        raise Invalid(f"{path}.{key}.url", f"The referenced attachment ({url}) was not found.")


def _trimmed(text):
    return text.strip() if isinstance(text, str) else text


def _could_be_emoji(name):
    """Tell an emoji from a word or a playing card. Kinder than Discord, which has the full list."""
    if not name or (name[0] != "🃏" and 0x1F0A0 <= ord(name[0]) <= 0x1F0FF):
        return False
    return "\ufe0f" in name or unicodedata.category(name[0]) in ("So", "Cn")
