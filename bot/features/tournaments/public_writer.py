"""The writer of a tournament's public message."""

from collections.abc import Awaitable, Callable
from datetime import timedelta

from bot import clock
from bot.delivery.post_writer import PostWriter
from bot.delivery.writer import WriterServices
from bot.features.tournaments.model.progress import reminder_time
from bot.features.tournaments.model.tournament import Status, Tournament
from bot.features.tournaments.public_message import Progress, public_message
from bot.features.tournaments.store.messages import ENDED, MAIN, PostStore
from bot.messages.message import Message
from bot.store.addresses import Post
from bot.table.terms import Obstacle
from render.style import Say, Style

# A sign-up with no set time is taken to be for now, but not for ever.
_FRESH = timedelta(minutes=30)


class TournamentWriter(PostWriter):
    # Its players' hands are in the same channel, and each move of it pushes them up.
    _SETTLING_SECONDS = 120

    def __init__(
        self,
        services: WriterServices,
        store: PostStore,
        tournament: Tournament,
        progress: Progress,
        report_loss: Callable[[Tournament, Obstacle], Awaitable[None]],
    ) -> None:
        super().__init__(services, f"tournament {tournament.id}", store.main(tournament.id))
        self.tournament = tournament
        """The latest state."""
        self.obstacle: Obstacle | None = None
        """Why its channel is out of reach, while it is."""
        self._store = store
        self._progress = progress
        self._report_loss = report_loss
        self._end_owed = MAIN in store.of(tournament.id) or not tournament.status.ended
        self._end_sent = False

    @property
    def say(self) -> Say:
        tournament = self.tournament
        return self._services.preferences.public_language(tournament.scope, tournament.venue.locale)

    def try_again(self) -> None:
        """Write to a channel that had refused it."""
        self._lost = self.obstacle = None
        self._redraw()

    @property
    def _channel_id(self) -> int:
        return self.tournament.venue.channel_id

    @property
    def _subject(self) -> str:
        return self._name

    @property
    def _follows_chat(self) -> bool:
        tournament, now = self.tournament, clock.now()
        if tournament.status is not Status.SIGN_UP:
            # The podium is an edit, which can be repeated without making two.
            return tournament.status is Status.PLAYING
        reminder = reminder_time(tournament)
        return reminder <= now if reminder else now < tournament.created_at + _FRESH

    def _compose(self) -> Message:
        message = public_message(Style(self.say), self.tournament, self._progress)
        return self._services.illustrator.adapt(message, self._channel_id)

    async def _send(self, message: Message) -> None:
        # A change since the frame was made has left another one due.
        last = self.tournament.status.ended and self._due is None
        await super()._send(message)
        if last:
            self._end_sent, self._end_owed = True, False

    async def _may_post(self) -> bool:
        if not self.tournament.status.ended:
            return True
        if not (self._end_owed and self.tournament.status is Status.FINISHED):
            return False
        # Noted first: after a kill, a podium that was posted unheard of isn't posted again.
        if self._post:
            await self._store.save(self.tournament.id, ENDED, self._post)
        return True

    def _save(self, post: Post) -> None:
        topic = ENDED if ENDED in self._store.of(self.tournament.id) else MAIN
        self._note_address(self._store.save(self.tournament.id, topic, post))

    async def _when_lost(self, channel_id: int, obstacle: Obstacle) -> None:
        self.obstacle = obstacle
        await self._report_loss(self.tournament, obstacle)

    def _when_idle(self) -> None:
        settled = self._end_sent or (self.obstacle and self.tournament.status.ended)
        if settled and self._post:
            self._note_address(self._store.save(self.tournament.id, ENDED, self._post))
