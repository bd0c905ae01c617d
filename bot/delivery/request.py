"""One command or click, and the ways to answer it."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial

import discord

from bot import clock
from bot.delivery.components import to_modal
from bot.delivery.edits import OpenClick
from bot.delivery.failures import Code, again_if_cut_off, try_to_delete, upload_refusal
from bot.delivery.pictures import Illustrator
from bot.delivery.sender import Sender
from bot.errors import Refusal
from bot.languages import Language
from bot.messages.message import Download, Form, Message, NoPictures
from bot.runtime.background import Background
from bot.runtime.pool import Urgency
from bot.store.addresses import HandAddress, Post
from bot.store.preferences import Preferences, ServerSettings
from bot.table.people import Person
from bot.table.terms import Venue
from render.style import Say, Style


class Request:
    def __init__(
        self,
        interaction: discord.Interaction,
        sender: Sender,
        illustrator: Illustrator,
        preferences: Preferences,
    ) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.channel_id = interaction.channel_id or 0
        guild_id = interaction.guild_id or 0
        # A server may install only the commands, so test for the bot's membership itself.
        outside = interaction.client.get_guild(guild_id) is None
        locale = str(interaction.guild_locale or interaction.locale)
        if outside:
            # Nobody there can choose the channel's language, so a table speaks its host's.
            locale = preferences.player(self.user_id).language or str(interaction.locale)
        self.venue = Venue(guild_id, self.channel_id, locale, tokens_only=outside)
        self.scope = self.venue.scope
        """Whose settings and rankings apply: NO_SERVER outside the servers that have the bot."""
        self.table_id: int | None = None
        """The table that it is about, once known, for the log."""
        self.acknowledged = False
        self.open_click: OpenClick | None = None
        self.on_table = False
        """It is a click on a table's own message, which is no hand even if it is private."""
        self._forced_ephemeral = False
        # By the host's clock, which may not agree with Discord's.
        self._arrived_at = clock.now()
        self._sender = sender
        self._illustrator = illustrator
        self._preferences = preferences
        self._placeholder_public: bool | None = None
        """While Discord shows a placeholder for the answer: whether that is public."""
        self._original_id = interaction.message.id if interaction.message else None
        """The message that the token calls `@original`: the clicked one, or a command's answer."""
        # Outside servers, the permission applies to all that the token sends, for its whole life.
        illustrator.uploads.note_permission(
            self.channel_id, interaction.app_permissions.attach_files, whole_token_life=outside
        )

    @cached_property
    def person(self) -> Person:
        user = self.interaction.user
        return Person.named(user.id, user.display_name, user.name)

    @property
    def style(self) -> Style:
        """The asker's own language and deck."""
        return self._preferences.private_style(self.user_id, str(self.interaction.locale))

    @property
    def say(self) -> Say:
        return self.style.say

    @property
    def public_say(self) -> Language:
        return self._preferences.public_language(self.scope, self.venue.locale)

    @property
    def server(self) -> ServerSettings:
        return self._preferences.server(self.scope)

    @property
    def manager(self) -> bool:
        permissions = self.interaction.permissions
        return not self.venue.tokens_only and (
            permissions.administrator or permissions.manage_guild
        )

    @property
    def moderator(self) -> bool:
        return self.manager or self.interaction.permissions.manage_messages

    @property
    def on_private_message(self) -> bool:
        """Whether this is a click on a message that only the asker sees."""
        clicked = self.interaction.message
        return clicked is not None and clicked.flags.ephemeral and not self.on_table

    @property
    def seen_by_asker_only(self) -> bool:
        """Whether nobody else sees what it announced, or the table that it is a click on.

        True in the bot's DM, and where a server makes a user-installed app's answers ephemeral.
        """
        clicked = self.interaction.message
        on_private_table = self.on_table and clicked is not None and clicked.flags.ephemeral
        return self.interaction.context.dm_channel or self._forced_ephemeral or on_private_table

    @property
    def custom_id(self) -> str:
        """The id of the control that was clicked."""
        data: Mapping[str, object] = self.interaction.data or {}
        return str(data.get("custom_id", ""))

    async def draw(
        self, compose: Callable[[], Message], urgency: Urgency = Urgency.AWAITED
    ) -> Message:
        """Make a private message that has a picture, off the event loop."""
        return await self._illustrator.draw(compose, urgency, self.channel_id, self.user_id)

    async def acknowledge(self, *, public: bool = False) -> None:
        """Meet Discord's three seconds. A click shows nothing; a command shows a placeholder."""
        if self.open_click:
            await self.open_click.acknowledge()
            self.acknowledged = True
        else:
            await self._defer(public=public)

    def leave_open(self, background: Background) -> None:
        """Let the hand's next frame answer this click, in place of an acknowledgement."""
        self.open_click = OpenClick(self.interaction.id, self._defer, background)

    async def _defer(self, *, public: bool = False) -> None:
        if self.acknowledged or self.interaction.response.is_done():
            return
        click = self.interaction.type is not discord.InteractionType.application_command
        options = {} if click else {"ephemeral": not public, "thinking": True}
        defer = self._sender.monitored(self.interaction.response.defer, self.channel_id)
        try:
            await again_if_cut_off(partial(defer, **options))
        except discord.HTTPException as error:
            # An earlier try worked, and only its reply was lost.
            if error.code != Code.ALREADY_ACKNOWLEDGED:
                raise
        self.acknowledged, self._placeholder_public = True, None if click else public

    async def ask(self, form: Form) -> None:
        """Open a form. It must be the first answer, in place of an acknowledgement."""
        send = self._sender.monitored(self.interaction.response.send_modal, self.channel_id)
        await send(to_modal(form))
        self.acknowledged = True

    async def tell(self, message: Message) -> int:
        """Answer privately, with a new message, and return its id."""
        await self.acknowledge()
        download = any(isinstance(part, Download) for part in message.parts)
        if download and not self.interaction.app_permissions.attach_files:
            raise Refusal(f"refuse-download-{NoPictures.FORBIDDEN}")
        try:
            return await self._answer(message, public=False)
        except discord.HTTPException as error:
            if download and (reason := upload_refusal(error)):
                raise Refusal(f"refuse-download-{reason}") from None
            raise

    async def announce(self, message: Message) -> Post:
        """Post in the channel, as the command's own answer if it was acknowledged in public."""
        if not (self._placeholder_public or self.venue.tokens_only):
            return await self._sender.post(self.channel_id, message)
        await self.acknowledge(public=True)
        return Post(self.channel_id, await self._answer(message, public=True))

    async def replace(self, message: Message) -> None:
        """Edit the message that was clicked."""
        await self.acknowledge()
        await self._edit_original(message)

    async def edit(self, message_id: int, message: Message) -> None:
        """Edit a private message that this request has sent."""
        await self._sender.edit_hand(self.hand_address(message_id), message)

    async def show(self, message: Message) -> int:
        """Answer in place of the private message that was clicked, or else anew. Return the id."""
        if not self.on_private_message:
            return await self.tell(message)
        await self.replace(message)
        return self.require_private_message()

    def hand_address(self, message_id: int) -> HandAddress:
        """Return what it takes to edit one of this request's private messages later."""
        interaction = self.interaction
        return HandAddress(
            user_id=self.user_id,
            channel_id=self.channel_id,
            message_id=message_id,
            token=interaction.token,
            issued_at=self._arrived_at,
            locale=str(interaction.locale),
            original=message_id == self._original_id,
        )

    def require_manager(self, refusal: str = "refuse-not-manager") -> None:
        if not self.manager:
            raise Refusal(refusal)

    def require_private_message(self) -> int:
        """Return the id of the private message that was clicked, or refuse any other click."""
        if self.interaction.message is None or not self.on_private_message:
            raise Refusal("refuse-unknown-button")
        return self.interaction.message.id

    async def _edit_original(self, message: Message) -> discord.InteractionMessage:
        edit = self.interaction.edit_original_response
        key = self._original_id or self.interaction.id
        return await self._sender.edit(edit, message, self.channel_id, key)

    async def _follow_up(self, message: Message, *, public: bool) -> int:
        follow_up = partial(self.interaction.followup.send, ephemeral=not public, wait=True)
        sent: discord.WebhookMessage = await self._sender.send(follow_up, message, self.channel_id)
        self._forced_ephemeral |= public and sent.flags.ephemeral
        return sent.id

    async def _answer(self, message: Message, *, public: bool) -> int:
        if self._placeholder_public is None:
            return await self._follow_up(message, public=public)
        if self._placeholder_public == public:
            return await self._fill_placeholder(message)
        # The placeholder has the wrong visibility, which can't be changed. A follow-up would take
        # its place and its visibility, so fill it first, and delete it afterwards.
        try:
            await self._fill_placeholder(Message(("…",)))
            return await self._follow_up(message, public=public)
        finally:
            await try_to_delete(self.interaction.delete_original_response)

    async def _fill_placeholder(self, message: Message) -> int:
        answer = await self._edit_original(message)
        self._forced_ephemeral |= bool(self._placeholder_public) and answer.flags.ephemeral
        self._placeholder_public, self._original_id = None, answer.id
        return answer.id
