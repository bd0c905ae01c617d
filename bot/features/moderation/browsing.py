"""`/belote moderate`, and moving between its panels."""

from dataclasses import dataclass

import discord

from bot import clock
from bot.delivery.request import Request
from bot.features.daily.challenge import Challenge
from bot.features.learning.history_store import HistoryStore
from bot.features.moderation import log
from bot.features.moderation.log import Entry, Kind, Report
from bot.features.moderation.panels import ENTRIES, RESULTS, Record, log_panel, member_panel
from bot.features.moderation.targets import Targets
from bot.features.rankings.bars import mark_of
from bot.features.routes import Routes
from bot.messages.message import Message
from bot.store.database import Database

routes = Routes(needs_server=True)


def require_manager(request: Request) -> None:
    request.require_manager("refuse-mod-not-manager")


@dataclass
class Panels:
    database: Database
    history: HistoryStore
    targets: Targets
    challenge: Challenge

    async def log(self, request: Request, top: int) -> Message:
        read, scope = self.database.read, request.scope
        newest = await log.last_number(read, scope)
        entries = await log.read_entries(read, scope, top or newest, ENTRIES)
        shown = [
            (one, await self.targets.of(scope, one.measure))
            for one in entries
            if isinstance(one, Entry)
        ]
        reports = [
            (one, await self.targets.of_report(scope, one))
            for one in entries
            if isinstance(one, Report)
        ]
        zone = self.challenge.zone(scope, request.venue.locale)
        return log_panel(request.say, shown, reports, newest, zone)

    async def member(self, request: Request, user_id: int, page: int) -> Message:
        read, scope = self.database.read, request.scope
        mark = await mark_of(read, scope, user_id)
        latest = {one: await log.latest(read, scope, one, mark) for one in (Kind.REMOVAL, Kind.BAR)}
        wanted = range(page * RESULTS, (page + 1) * RESULTS + 1)
        found = await self.history.past_matches(scope, user_id, clock.now(), wanted)
        matches = found[:RESULTS]
        record = Record(
            await self.targets.member(scope, user_id),
            {kind: entry for kind, entry in latest.items() if entry and entry.stands},
            matches,
            await self.targets.tournaments_of(scope, [one.table for one in matches]),
            page,
            more=len(found) > RESULTS,
        )
        return member_panel(request.say, record, self.challenge.zone(scope, request.venue.locale))


@routes.command("moderate")
async def moderate(request: Request, member: discord.User | None = None, *, panels: Panels) -> None:
    require_manager(request)
    panel = panels.member(request, member.id, 0) if member else panels.log(request, 0)
    await request.tell(await panel)


@routes.click("mod-log")
async def show_log(request: Request, top: int, *, panels: Panels) -> None:
    require_manager(request)
    await request.show(await panels.log(request, top))


@routes.click("mod-member")
async def show_member(request: Request, user_id: int, page: int, *, panels: Panels) -> None:
    require_manager(request)
    await request.show(await panels.member(request, user_id, page))
