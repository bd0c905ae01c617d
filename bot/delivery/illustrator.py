"""Drawing a message's pictures, for those who get them."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.delivery.uploads import Uploads
from bot.messages.message import Message
from bot.messages.pictures import NoPictures, with_pictures, without_pictures
from bot.runtime.pool import Painters, Urgency
from bot.store.preferences import Preferences


@dataclass
class Illustrator:
    painters: Painters
    preferences: Preferences
    uploads: Uploads

    def illustrate(self, message: Message, channel_id: int, reader: int | None = None) -> Message:
        """Draw a message's pictures, unless its one reader or its channel goes without them."""
        if reader and not self.preferences.player(reader).pictures:
            return without_pictures(message, NoPictures.CHOSEN)
        if reason := self.uploads.obstacle(channel_id):
            return without_pictures(message, reason)
        return with_pictures(message)

    async def draw(
        self,
        compose: Callable[[], Message],
        urgency: Urgency,
        channel_id: int,
        reader: int | None = None,
    ) -> Message:
        """Make and illustrate a message, off the event loop."""
        return await self.painters.run(
            lambda: self.illustrate(compose(), channel_id, reader), urgency
        )
