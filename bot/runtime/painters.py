"""Making messages and their pictures, the most pressing first."""

from collections.abc import Callable
from dataclasses import replace

from bot.messages.message import Illustration, Image, Message, Part
from bot.runtime.pool import Pool, Urgency
from bot.runtime.studio import Studio


class Painters(Pool):
    def __init__(self, studio: Studio) -> None:
        # Several at once, so that the studio always has its next picture.
        super().__init__("paint", threads=4, others=3)
        self._studio = studio

    async def paint(
        self, compose: Callable[[], Message], urgency: Urgency = Urgency.AWAITED, slow: bool = False
    ) -> Message:
        """Make a message when its turn comes, and draw its illustrations.

        Only a `slow` one is worded in a thread: a frame takes less than the trip there would.
        """
        async with self.turn(urgency):
            return await self.with_pictures(await self.in_thread(compose) if slow else compose())

    async def with_pictures(self, message: Message) -> Message:
        """Draw the illustrations that are not drawn yet."""
        if not any(isinstance(part, Illustration) for part in message.parts):
            return message
        return replace(message, parts=tuple([await self._drawn(one) for one in message.parts]))

    async def _drawn(self, part: Part) -> Part:
        if not isinstance(part, Illustration):
            return part
        return Image(await self._studio.run(part.draw), part.alt, part)
