"""Turning a message into discord.py's components and files, and uploading the suits' emojis."""

import asyncio
import logging
import re
from collections.abc import Callable, Mapping
from functools import partial
from io import BytesIO
from typing import Any

import discord
from discord import ButtonStyle, ComponentType, ui

from bot.delivery.failures import FAILURES, describe
from bot.messages.cards import PLAYED, emblem
from bot.messages.message import (
    EMBLEM_IN_TEXT,
    Button,
    Download,
    Form,
    Image,
    MemberMenu,
    Menu,
    Message,
    Part,
    Tone,
)
from engine.game.cards import Suit
from render.art.icons import played_emoji, suit_emoji

log = logging.getLogger(__name__)

Emojis = Mapping[str, discord.PartialEmoji]
_Component = dict[str, Any]

_STYLES = {
    Tone.QUIET: ButtonStyle.secondary.value,
    Tone.MAIN: ButtonStyle.primary.value,
    Tone.GO: ButtonStyle.success.value,
    Tone.DANGER: ButtonStyle.danger.value,
}

DRAWINGS: dict[str, Callable[[], bytes]] = {
    emblem(suit, four).name: partial(suit_emoji, suit, four)
    for four in (True, False)
    for suit in Suit
} | {PLAYED.name: partial(played_emoji)}
"""How to draw each emoji, by its name."""


class _Upload(BytesIO):
    """A file that stays open for a retry, and is freed as soon as it has been sent."""

    def close(self) -> None:
        pass

    def __setattr__(self, name: str, value: object) -> None:
        """discord.py would store the file's own `close` on it, which makes a reference cycle."""


class _Layout(ui.LayoutView):
    """Components as ready JSON: building discord.py's items takes as long as sending them."""

    def __init__(self, components: list[_Component]) -> None:
        super().__init__(timeout=None)
        self._components = components

    def to_components(self) -> list[_Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


class _Rows(_Layout):
    """The buttons under ordinary content."""

    def has_components_v2(self) -> bool:
        return False


def to_send(message: Message, emojis: Emojis) -> dict[str, Any]:
    """Return the arguments that send a message."""
    arguments = _arguments(message, emojis)
    return {name: value for name, value in arguments.items() if value is not None and value != []}


def to_edit(message: Message, emojis: Emojis) -> dict[str, Any]:
    """Return the arguments that turn an existing message into this one."""
    arguments = _arguments(message, emojis)
    arguments["attachments"] = arguments.pop("files")
    return arguments


def to_modal(form: Form) -> ui.Modal:
    """Return a form as a dialog that is already stopped, as its answer is routed by id."""
    modal = ui.Modal(title=form.title, custom_id=form.custom_id)
    line: ui.TextInput[Any] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph if form.multiline else discord.TextStyle.short,
        placeholder=form.example,
        default=form.filled,
        max_length=form.longest,
    )
    modal.add_item(ui.Label(text=form.label, component=line))
    modal.stop()
    return modal


def _arguments(message: Message, emojis: Emojis) -> dict[str, Any]:
    files: list[discord.File] = []
    view: _Layout | None
    if message.plain:
        rows = [_component(one, emojis, files) for one in message.parts if isinstance(one, tuple)]
        view = _Rows(rows) if rows else None
    else:
        view = _Layout([_component(one, emojis, files) for one in message.parts])
    if view:
        # A running view would time out, and take its clicks: they are all routed by id instead.
        view.stop()
    pinged = [discord.Object(user_id) for user_id in message.pings]
    roles = [discord.Object(role_id) for role_id in message.role_pings]
    text = "\n".join(part for part in message.parts if isinstance(part, str))
    return {
        "content": _text(text, emojis) if message.plain else None,
        "view": view,
        "files": files,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=roles or False, users=pinged, replied_user=False
        ),
    }


def _component(part: Part, emojis: Emojis, files: list[discord.File]) -> _Component:
    match part:
        case tuple():
            return _row(*(_button(button, emojis) for button in part))
        case str():
            return {"type": ComponentType.text_display.value, "content": _text(part, emojis)}
        case Image(picture, alt):
            name = f"belote{len(files) or ''}.{picture.extension}"
            files.append(discord.File(_Upload(picture.data), name, description=alt))
            item = discord.MediaGalleryItem(f"attachment://{name}", description=alt)
            return {"type": ComponentType.media_gallery.value, "items": [item.to_dict()]}
        case Download(name, data):
            files.append(discord.File(_Upload(data), name))
            return {"type": ComponentType.file.value, "file": {"url": f"attachment://{name}"}}
        case Menu():
            return _row(dict(_select(part).to_component_dict()))
        case MemberMenu(prompt, custom_id):
            members: ui.UserSelect[Any] = ui.UserSelect(custom_id=custom_id, placeholder=prompt)
            return _row(dict(members.to_component_dict()))
    raise TypeError("an illustration has not been drawn")


def _row(*controls: _Component) -> _Component:
    return {"type": ComponentType.action_row.value, "components": list(controls)}


def _text(text: str, emojis: Emojis) -> str:
    def emoji_or_sign(emblem: re.Match[str]) -> str:
        return str(emojis.get(emblem["name"], emblem["sign"]))

    return EMBLEM_IN_TEXT.sub(emoji_or_sign, text)


def _button(button: Button, emojis: Emojis) -> _Component:
    emoji = emojis.get(button.emblem.name) if button.emblem else None
    label = f"{button.label} {button.emblem.sign}" if button.emblem and not emoji else button.label
    component = {
        "type": ComponentType.button.value,
        "style": _STYLES[button.tone],
        "disabled": button.disabled,
        "label": label,
        "custom_id": button.custom_id,
    }
    return component | {"emoji": emoji.to_dict()} if emoji else component


def _select(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=option.label, value=option.value, description=option.detail, default=option.chosen
        )
        for option in menu.options
    ]
    return ui.Select(custom_id=menu.custom_id, placeholder=menu.prompt, options=options)


async def upload_emojis(
    client: discord.Client, into: dict[str, discord.PartialEmoji], *, shared: bool
) -> None:
    """Find the emojis, uploading those that are missing. Labels work without them."""
    # Another process may be uploading them too, and take a name first.
    for tries_left in reversed(range(len(DRAWINGS) if shared else 1)):
        try:
            uploaded = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            for name in sorted(DRAWINGS.keys() - uploaded.keys()):
                image = await asyncio.to_thread(DRAWINGS[name])
                uploaded[name] = await client.create_application_emoji(name=name, image=image)
        except FAILURES as error:
            if not tries_left:
                log.warning("No emojis, so buttons show plain signs (%s)", describe(error))
        else:
            into |= {
                name: discord.PartialEmoji(name=name, id=uploaded[name].id) for name in DRAWINGS
            }
            return
