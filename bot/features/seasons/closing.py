"""Closing a season. Its confirmation names the season and its podium, and closes no other."""

from dataclasses import dataclass

from bot import clock
from bot.delivery.request import Request
from bot.delivery.venues import require_postable
from bot.errors import Refusal
from bot.features.daily.board_lines import MOST_LEVEL, medallists
from bot.features.daily.podium_posts import PodiumPosts
from bot.features.daily.podium_trouble import channel_fault
from bot.features.rankings.members import Members
from bot.features.rankings.standing_store import Standing, StandingStore
from bot.features.routes import Routes
from bot.features.seasons import closing_messages as messages
from bot.features.seasons.scoring import Recounts
from bot.features.seasons.store import Season, SeasonStore, podium_key

routes = Routes(needs_server=True)


@dataclass
class Closing:
    seasons: SeasonStore
    standings: StandingStore
    members: Members
    posts: PodiumPosts
    recounts: Recounts

    async def ask(self, request: Request, number: int, changed: bool = False) -> None:
        await self.recounts.finish_season(request.scope, number)
        season = await self.seasons.find(request.scope, number)
        if season.closed_at:
            await request.show(messages.already_closed(request.say, season))
            return
        top, channel_id = (
            medallists(request.say, await self._best(request, season)),
            _podium_channel(request),
        )
        playing = await self.seasons.under_way(request.scope)
        await request.show(
            messages.question(request.say, season, top, channel_id, playing, changed)
        )

    async def close(self, request: Request, number: int, seen: int) -> None:
        await self.recounts.finish_season(request.scope, number)
        season = await self.seasons.find(request.scope, number)
        if not season.closed_at:
            top, channel_id = (
                medallists(request.say, await self._best(request, season)),
                _podium_channel(request),
            )
            as_seen = messages.fingerprint(season, top) == seen
            if as_seen and await self.seasons.close(request.scope, season, clock.now(), channel_id):
                await self.post_podium(request, season, channel_id)
                return
        await self.ask(request, number, changed=True)

    async def post_podium(self, request: Request, season: Season, channel_id: int) -> None:
        """Post a podium that is owed, and tell the manager how that went."""
        key, store = podium_key(request.scope, season.number), self.posts.store
        await self.posts.backlog.attempt(request.scope)
        owed, lost = key in await store.owed(request.scope), await store.is_lost(key)
        await request.show(messages.closed(request.say, season, channel_id, lost=lost, owed=owed))

    async def _best(self, request: Request, season: Season) -> tuple[Standing, ...]:
        """Return the top of a season's board, or refuse to close an empty one."""
        await self.members.check(request.interaction.guild, season.board)
        if best := await self.standings.standings(request.scope, season.board, 0, MOST_LEVEL):
            return best
        raise Refusal("refuse-season-empty", number=season.number)


@routes.click("close-season")
async def ask_to_close(request: Request, number: int, *, closing: Closing) -> None:
    request.require_manager("refuse-season-not-manager")
    await closing.ask(request, number)


@routes.click("confirm-season")
async def confirm(request: Request, number: int, seen: int, *, closing: Closing) -> None:
    request.require_manager("refuse-season-not-manager")
    await closing.close(request, number, seen)


@routes.click("season-podium")
async def post_lost_podium(request: Request, number: int, *, closing: Closing) -> None:
    request.require_manager("refuse-season-not-manager")
    season = await closing.seasons.find(request.scope, number)
    if not season.closed_at:
        raise Refusal("refuse-unknown-button")
    channel_id = _podium_channel(request)
    if await closing.posts.store.owe_again(podium_key(request.scope, number), channel_id):
        await closing.post_podium(request, season, channel_id)
    else:
        await request.show(messages.already_closed(request.say, season))


def _podium_channel(request: Request) -> int:
    """Return the results channel if it works, else this one. Refuse if neither does."""
    channel_id = request.server.results_channel
    if channel_id and not channel_fault(request.interaction.guild, channel_id):
        return channel_id
    require_postable(request)
    return request.channel_id
