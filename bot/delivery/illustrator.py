"""Drawing a message's pictures, for those who get them."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.delivery.uploads import Uploads
from bot.messages.message import Message, NoPictures, without_pictures
from bot.runtime.painters import Painters
from bot.runtime.pool import Urgency
from bot.store.preferences import Preferences


@dataclass
class Illustrator:
    painters: Painters
    preferences: Preferences
    uploads: Uploads

    def adapt(self, message: Message, channel_id: int, reader: int | None = None) -> Message:
        """Put words for a message's pictures, if its one reader or its channel has none."""
        if reader and not self.preferences.player(reader).pictures:
            return without_pictures(message, NoPictures.CHOSEN)
        if reason := self.uploads.obstacle(channel_id):
            return without_pictures(message, reason)
        return message

    async def draw(
        self,
        compose: Callable[[], Message],
        urgency: Urgency,
        channel_id: int,
        reader: int | None = None,
    ) -> Message:
        """Make and illustrate a message, off the event loop."""
        return await self.painters.paint(
            lambda: self.adapt(compose(), channel_id, reader), urgency, slow=True
        )
